// A scripted agent that reads, searches and edits one file, using only the content of tool results.
import type { TokenCounter } from '../../scripts/tokenizers.ts'
import { READ_LIMITS } from '../../src/hashline/render/page.ts'
import { getItem, getValue } from '../../test/support/lookup.ts'
import type { ParsedToolResult } from '../../test/support/parsed-tool-result.ts'
import type { ScriptedModel, ToolCall } from '../../test/support/script.ts'
import { type DshPlan, planDshCalls } from './dsh-calls.ts'
import { computeHunks, getIndices, mapNewToOldIndices, type Revision, type Span } from './hunks.ts'
import { type ItemPlan, planItems, resolveAnchors } from './items.ts'

export type Side = 'ours' | 'dsh'

/** A line that a result has shown. dsh's rows have no anchor. */
interface ShownLine {
  readonly anchor: string
  /** False after a formatter has changed its whitespace. */
  readonly isExact: boolean
}

/** A second `read` and its wrapper cost about as much as this many rows. */
const MAX_WINDOW_GAP = 6

function groupIntoWindows(lines: readonly number[]): Span[] {
  const windows: Span[] = []
  for (const line of lines.toSorted((first, second) => first - second)) {
    const previousWindow = windows.at(-1)
    if (previousWindow && line - previousWindow.end <= MAX_WINDOW_GAP)
      windows[windows.length - 1] = { start: previousWindow.start, end: line + 1 }
    else windows.push({ start: line, end: line + 1 })
  }
  return windows
}

/** Caches plans, because every revision is replayed in several sessions. */
export class Planner {
  readonly count: TokenCounter
  readonly #dshPlans = new WeakMap<Revision, DshPlan>()
  readonly #itemPlans = new WeakMap<Revision, Map<string, ItemPlan>>()

  constructor(count: TokenCounter) {
    this.count = count
  }

  getDshPlan(revision: Revision): DshPlan {
    if (!this.#dshPlans.has(revision)) this.#dshPlans.set(revision, planDshCalls(revision, this.count, true))
    return getValue(this.#dshPlans, revision)
  }

  getItemPlan(revision: Revision, isShown: (line: number) => boolean): ItemPlan {
    const plans = this.#itemPlans.get(revision) ?? new Map<string, ItemPlan>()
    this.#itemPlans.set(revision, plans)
    const key = revision.oldLines.map((_, line) => Number(isShown(line))).join('')
    if (!plans.has(key)) plans.set(key, planItems(revision, this.count, isShown))
    return getValue(plans, key)
  }
}

export class ScriptedAgent {
  readonly side: Side
  readonly #model: ScriptedModel
  readonly #planner: Planner
  readonly #path: string
  #shownLines: (ShownLine | undefined)[] = []
  /** dsh edits only a file that was read since its latest external change. */
  #isObserved = false

  constructor(side: Side, model: ScriptedModel, planner: Planner, path: string) {
    this.side = side
    this.#model = model
    this.#planner = planner
    this.#path = path
  }

  /** Reads the first `maxLineCount` lines, continuing at the offset in each footer. */
  async read(maxLineCount = Infinity): Promise<void> {
    await this.#readWindows([{ start: 0, end: maxLineCount }])
  }

  async readLines(lines: readonly number[]): Promise<void> {
    await this.#readWindows(groupIntoWindows(lines))
  }

  /** Reads definitions by name: whole, or their first `limit` rows. */
  async readSymbols(symbols: readonly { name: string; limit: number | undefined }[]): Promise<void> {
    const calls = Array.from(
      Map.groupBy(symbols, ({ limit }) => limit),
      ([limit, group]): ToolCall => [
        'read',
        { file_path: this.#path, symbol: group.map(({ name }) => name).join(','), ...(limit && { limit }) },
      ],
    )
    for (const { text, isError } of await this.#model.step(...calls)) {
      if (isError) throw new Error(text)
      this.#recordRows(text, /^\[Showing (\d+)-/)
    }
  }

  async grep(pattern: string): Promise<void> {
    const reply = await this.#model.call('grep', { pattern, path: this.#path })
    if (reply.isError) throw new Error(reply.text)
    for (const [, plain, number, anchor = ''] of reply.text.matchAll(/^(?:Line (\d+): |(\d+) (\w{3})│)/gm))
      this.#shownLines[Number(plain ?? number) - 1] = { anchor, isExact: true }
  }

  /** Applies `revision`, after reading the required lines that were not shown. */
  async edit(revision: Revision): Promise<void> {
    const replies = await (this.side === 'ours' ? this.#editOurs(revision) : this.#editDsh(revision))
    const refusal = replies.find(({ isError }) => isError)
    if (refusal) throw new Error(`${this.side} refused an edit of ${this.#path}: ${refusal.text}`)
    const newLine = this.side === 'dsh' ? { anchor: '', isExact: true } : undefined
    this.#shownLines = mapNewToOldIndices(revision.hunks, revision.newLines.length).map((line) =>
      line === undefined ? newLine : this.#shownLines[line],
    )
    // The result's line numbers are final only if the step made exactly one call.
    if (replies.length !== 1) return
    for (const { first, last, from, to } of getItem(replies, 0).writtenRanges) {
      this.#shownLines[first - 1] = { anchor: from, isExact: true }
      this.#shownLines[last - 1] = { anchor: to, isExact: true }
    }
  }

  /** Records, at no token cost, which lines a formatter changed, but not their new text. */
  recordFormatterRun(oldLines: readonly string[], newLines: readonly string[]): void {
    const ignoresWhitespace = this.side === 'ours' && !this.#path.endsWith('.md')
    const getComparisonKeys = (lines: readonly string[]): readonly string[] =>
      ignoresWhitespace ? lines.map((line) => line.replace(/\s/g, '')) : lines
    this.#shownLines = mapNewToOldIndices(
      computeHunks(getComparisonKeys(oldLines), getComparisonKeys(newLines)),
      newLines.length,
    ).map((oldIndex, line) => {
      if (oldIndex === undefined) return undefined
      const shownLine = this.#shownLines[oldIndex]
      return shownLine && { ...shownLine, isExact: oldLines[oldIndex] === newLines[line] }
    })
    this.#isObserved = false
  }

  #filterUnshown(lines: readonly number[]): number[] {
    return lines.filter((line) => !this.#shownLines[line])
  }

  async #editOurs(revision: Revision): Promise<ParsedToolResult[]> {
    const isShown = (line: number): boolean => this.#shownLines[line]?.isExact === true
    // Every line in `requiredLines` is read first, so the final plan can quote it.
    const { requiredLines } = this.#planner.getItemPlan(revision, isShown)
    // A range's boundaries are verified too, so the lines adjacent to an unshown line are read with it.
    const unshownLines = new Set(this.#filterUnshown(requiredLines))
    await this.readLines(
      requiredLines.filter((line) =>
        [line - 1, line, line + 1].some((neighbour) => unshownLines.has(neighbour)),
      ),
    )
    const plan = this.#planner.getItemPlan(revision, isShown)
    await this.readLines(this.#filterUnshown(plan.requiredLines))

    const sendEdits = (): Promise<ParsedToolResult[]> =>
      this.#model.step(
        ...plan.batches.map((items): ToolCall => {
          const edits = items.map((item) =>
            resolveAnchors(item, (line) => getItem(this.#shownLines, line).anchor),
          )
          return ['edit', { file_path: this.#path, edits }]
        }),
      )
    // After a formatter run, the plugin may refuse lines that it cannot verify. Refused calls are counted
    // too.
    const isStale = ({ isError, text }: ParsedToolResult): boolean => isError && text.includes('E_STALE_')
    let replies = await sendEdits()
    if (!replies.every(isStale)) return replies
    for (const { text } of replies) this.#recordRows(text, /^Now at line (\d+):/)
    replies = await sendEdits()
    if (!replies.every(isStale)) return replies
    await this.readLines(plan.requiredLines)
    return sendEdits()
  }

  #recordRows(text: string, heading: RegExp): void {
    let line = Number.NaN
    for (const row of text.split('\n')) {
      const anchor = /^(\w{3})│/.exec(row)?.[1]
      if (anchor === undefined) line = Number(heading.exec(row)?.[1]) - 1
      else if (line >= 0) this.#shownLines[line++] = { anchor, isExact: true }
    }
  }

  async #editDsh(revision: Revision): Promise<ParsedToolResult[]> {
    const { calls, requiredLines } = this.#planner.getDshPlan(revision)
    await this.readLines(this.#filterUnshown(requiredLines))
    // Any read satisfies dsh's observation policy, and it can be in the same step as the edits.
    const requiredReads: ToolCall[] = this.#isObserved ? [] : [['read', { file_path: this.#path, limit: 1 }]]
    this.#isObserved = true
    return this.#model.step(...requiredReads, ...calls.map((call): ToolCall => ['edit', call]))
  }

  async #readWindows(windows: readonly Span[]): Promise<void> {
    if (windows.length === 0) return
    const replies = await this.#model.step(
      ...windows.map(({ start, end }): ToolCall => {
        const window = {
          ...(start > 0 && { offset: start + 1 }),
          ...(end - start < READ_LIMITS.maxRowCount && { limit: end - start }),
        }
        return ['read', { file_path: this.#path, ...window }]
      }),
    )
    this.#isObserved = true
    const remainingWindows = replies.flatMap((reply, index) => {
      if (reply.isError) throw new Error(reply.text)
      const { start, end } = getItem(windows, index)
      const anchors =
        this.side === 'ours' ? reply.anchors : (reply.text.match(/^\d+: /gm) ?? []).map(() => '')
      // A folded page omits rows, so its anchors cannot be mapped to indices.
      if (!/^\[Lines \d/m.test(reply.text)) {
        for (const line of getIndices({ start, end: start + anchors.length }))
          this.#shownLines[line] = { anchor: getItem(anchors, line - start), isExact: true }
      }
      const nextLineIndex = Number(/^[[(].* offset=(\d+)\D*\n<\/content>$/m.exec(reply.text)?.[1]) - 1
      return nextLineIndex < end ? [{ start: nextLineIndex, end }] : []
    })
    await this.#readWindows(remainingWindows)
  }
}
