// A mask is a `tools/post-execute` listener that rewrites or blocks the result of a `read`. This module passes the
// masks the result of a read that is never made, and compares their decision with that result.
import type { Context } from '@deepseek-ai/cordis'
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { SEPARATOR } from '../hashline/anchors/anchor.ts'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import type { QuotedLines, QuoteSource } from '../hashline/render/quote.ts'
import { type Redaction, WITHHELD } from '../hashline/render/redaction.ts'
import type { Span } from '../hashline/span.ts'
import { joinText } from './compatibility.ts'
import { excludePlugins, markSyntheticCall } from './guards.ts'

/** dsh's listeners that count calls or save results. They mask nothing, and must receive only real calls. */
const BOOKKEEPING_PLUGIN_NAME = /(?:repeat-tool-reminder|spill-policy)$/
const ANCHOR_RADIX = 36
const ANCHOR_LENGTH = 3

/** Returns undefined for a line that the masks did not modify. */
export type MaskResult = (lineIndex: number) => Redaction | undefined

/** Returns the text that one form of the masks' decision has for a line, or undefined if it lacks the line. */
type LineReader = (lineIndex: number) => string | undefined

/** Wraps the text of a page as dsh's `read` does. */
export function formatReadContent(path: string, content: string): string {
  return `<path>${path}</path>\n<type>file</type>\n<content>\n${content}\n</content>`
}

/** The model never receives these anchors, so they are not allocated. */
function formatRowPrefix(lineIndex: number): string {
  const digits = lineIndex.toString(ANCHOR_RADIX).padStart(ANCHOR_LENGTH, '0')
  return digits.slice(-ANCHOR_LENGTH) + SEPARATOR
}

function createReadResult({ file, text }: QuoteSource, spans: readonly Span[]): ToolExecutionResult {
  const createValue = () => {
    const lines = spans.flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, offset) => ({
        number: start + offset + 1,
        text: text.getLineText(start + offset),
      })),
    )
    const content = lines.map((line) => formatRowPrefix(line.number - 1) + line.text).join('\n')
    return { path: file.path, offset: lines[0]?.number ?? 1, totalLines: text.lineCount, content, lines }
  }
  // The lines are decoded only if a listener accesses them.
  let value: ReturnType<typeof createValue> | undefined
  const getValue = () => {
    value ??= createValue()
    return value
  }
  return {
    isError: false,
    get value() {
      return getValue()
    },
    get content() {
      return [{ type: 'text' as const, text: formatReadContent(file.path, getValue().content) }]
    },
  }
}

function createRowReader(content: string, { text }: QuoteSource): LineReader {
  const prefixLength = formatRowPrefix(0).length
  const rowsByPrefix = Map.groupBy(content.split('\n'), (row) => row.slice(0, prefixLength))
  return (lineIndex) => {
    const texts = rowsByPrefix.get(formatRowPrefix(lineIndex))?.map((row) => row.slice(prefixLength)) ?? []
    // In a very long file, several lines have the same prefix.
    return texts.length === 1 ? texts[0] : texts.find((rowText) => rowText === text.getLineText(lineIndex))
  }
}

function createObjectReader(lines: readonly unknown[]): LineReader {
  const textsByNumber = new Map(lines.filter(isRecord).map(({ number, text }) => [number, text]))
  return (lineIndex) => {
    const text = textsByNumber.get(lineIndex + 1)
    return typeof text === 'string' && !text.includes('\n') ? text : undefined
  }
}

function compareDecision(decision: PostToolDecision, source: QuoteSource): MaskResult {
  if (decision.kind !== 'accept') return () => WITHHELD
  if (decision.content === undefined && decision.value === undefined) return () => undefined
  const { content, lines } = isRecord(decision.value) ? decision.value : {}
  const readers: LineReader[] = []
  if (decision.content !== undefined) readers.push(createRowReader(joinText(decision.content), source))
  if (typeof content === 'string') readers.push(createRowReader(content, source))
  if (Array.isArray(lines)) readers.push(createObjectReader(lines))
  if (readers.length === 0) return () => WITHHELD
  return (lineIndex) => {
    const changedTexts = new Set(readers.map((readLine) => readLine(lineIndex)))
    changedTexts.delete(source.text.getLineText(lineIndex))
    if (changedTexts.size === 0) return undefined
    const [maskedText] = changedTexts
    return changedTexts.size === 1 ? { maskedText } : WITHHELD
  }
}

/**
 * Returns the redactions that the masks apply to `spans` of `source` in the result of `readCall`. A mask that
 * blocks the result or
 * throws withholds every line. `scope` is the listeners' `this`.
 */
export async function probeMasks(
  ctx: Context,
  scope: unknown,
  readCall: ToolExecution,
  { source, spans }: QuotedLines,
): Promise<MaskResult> {
  try {
    const decision = await ctx.waterfall(
      excludePlugins(scope, BOOKKEEPING_PLUGIN_NAME) as never,
      'tools/post-execute',
      markSyntheticCall(readCall),
      createReadResult(source, spans),
      async (): Promise<PostToolDecision> => ({ kind: 'accept' }),
    )
    return compareDecision(decision, source)
  } catch {
    return () => WITHHELD
  }
}
