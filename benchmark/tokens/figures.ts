// Computes the figures from the recordings, for one tokenizer.

import { type ByTokenClass, computeCost } from '../../scripts/pricing.ts'
import type { TokenCounter } from '../../scripts/tokenizers.ts'
import { getValue, requireDefined } from '../../test/support/lookup.ts'
import { getMedian } from '../shared.ts'
import { createOhMyPiPatch, createPlainItemCalls, ROW_LABELS, relabelRows } from './baseline-formats.ts'
import type { FileKind } from './corpus.ts'
import { formatCallText, sumBy } from './count.ts'
import { planDshCalls } from './dsh-calls.ts'
import type { BySide, Recordings, SessionSize } from './measure.ts'
import type { Exchange, Transcript } from './replay.ts'
import type { ScenarioName, Task } from './scenarios.ts'
import type { Planner, Side } from './scripted-agent.ts'

export interface TokenUsage {
  readonly prompt: number
  /** Tokens in the results of `read` and `grep`. */
  readonly reads: number
  /** Tokens in the calls of all tools. */
  readonly calls: number
  /** Tokens in the results of `edit`, including refusals. */
  readonly results: number
  /** The sum of the four counts above. */
  readonly total: number
  /** The total when every request counts its whole context. */
  readonly resent: number
  /** In dollars, without reasoning. */
  readonly cost: number
  readonly toolCalls: number
  readonly roundTrips: number
  readonly refusals: number
}

export const FORMATS = {
  ours: 'dsh-better-edit',
  dsh: 'dsh, with the shortest `old_string`',
  wholeLines: 'dsh, quoting whole lines (counted)',
  plain: '`[from, to, text]`, random anchors (counted)',
  ohMyPi: 'oh-my-pi patch (counted)',
} as const
export type Format = keyof typeof FORMATS

export interface Figures {
  readonly prompt: BySide<Record<string, number>>
  readonly calls: Record<FileKind, Record<Format, number>>
  /** Tokens in the added lines, encoded as JSON strings. */
  readonly addedText: Record<FileKind, number>
  readonly reading: { lines: number; tokens: BySide<number> & Record<string, number> }[]
  readonly oneLineResult: BySide<number>
  readonly reread: BySide<number>
  readonly resultParts: Record<string, number>
  readonly sessions: ({ scenario: ScenarioName; size: SessionSize } & BySide<TokenUsage>)[]
}

const RESULT_PART_PATTERNS: Record<string, RegExp> = {
  'Ends of new text': /^\+/,
  Rows: /^(\d+ )?\w{3}│/,
  Deletions: /^-/,
  Notes: /^Note:/,
  'Summary lines': /^/,
}

const mapSides = <Value>(value: (side: Side) => Value): BySide<Value> => ({
  ours: value('ours'),
  dsh: value('dsh'),
})

const isRefusal = ({ result }: Exchange): boolean => result.startsWith('Error: ')

/** Returns each real edit once, from the short read-and-edit sessions. */
export function getEditExchanges({ scenarioResults }: Recordings, side: Side): Exchange[] {
  const sessions = requireDefined(
    scenarioResults.find(({ scenario, size }) => scenario === 'edit' && size === 'short'),
    'the sessions of the scenario',
  )
  return sessions[side].flat(2).filter(({ tool }) => tool === 'edit')
}

export const isOneLine = ({ revision: { hunks } }: Task): boolean =>
  hunks.length === 1 &&
  hunks.every(({ start, end, newStart, newEnd }) => end - start === 1 && newEnd - newStart === 1)

/** Totals `sessions`, each of which starts with `promptTokens` tokens of prompt. */
export function computeTokenUsage(
  sessions: readonly Transcript[],
  {
    promptTokens: prompt,
    count,
    prices,
  }: { promptTokens: number; count: TokenCounter; prices: ByTokenClass },
): TokenUsage {
  const usage = { prompt: prompt * sessions.length, reads: 0, calls: 0, results: 0, resent: 0 }
  for (const steps of sessions) {
    let context = prompt
    for (const step of steps) {
      const callTokens = sumBy(step, ({ call }) => count(call))
      usage.calls += callTokens
      context += callTokens
      usage.resent += context
      for (const { tool, result } of step) {
        const tokens = count(result)
        usage[tool === 'edit' ? 'results' : 'reads'] += tokens
        context += tokens
      }
    }
    // The last request produces the final answer.
    usage.resent += context
  }
  const total = usage.prompt + usage.reads + usage.calls + usage.results
  // Each token is a cache miss or output when it first occurs, and a cache hit in every later request.
  const tokenCounts = { cacheHit: usage.resent - total, cacheMiss: total - usage.calls, output: usage.calls }
  return {
    ...usage,
    total,
    cost: computeCost(tokenCounts, prices),
    toolCalls: sessions.flat(2).length,
    roundTrips: sumBy(sessions, (steps) => steps.length + 1),
    refusals: sessions.flat(2).filter(isRefusal).length,
  }
}

export type EditCalls = Record<Format, string[]> & { readonly task: Task }

/**
 * Returns each file's edit calls in every format: replayed if possible, otherwise built from its
 * documentation.
 */
export function collectEditCalls(recordings: Recordings, { count }: Planner): EditCalls[] {
  // The key is the file, because each scenario has its own copy of a task that was moved to a subdirectory.
  const getFileKey = ({ change }: Task): string => `${change.release} ${change.path}`
  const dsh = Map.groupBy(getEditExchanges(recordings, 'dsh'), ({ task }) => getFileKey(task))
  return Array.from(
    Map.groupBy(getEditExchanges(recordings, 'ours'), ({ task }) => task),
    ([task, ours]) => ({
      task,
      ours: ours.map(({ call }) => call),
      dsh: getValue(dsh, getFileKey(task)).map(({ call }) => call),
      wholeLines: planDshCalls(task.revision, count).calls.map((call) => formatCallText('edit', call)),
      plain: createPlainItemCalls(task.revision, count),
      ohMyPi: [formatCallText('edit', { input: createOhMyPiPatch(task.revision, count) })],
    }),
  )
}

export function computeFigures(
  recordings: Recordings,
  calls: readonly EditCalls[],
  count: TokenCounter,
  prices: ByTokenClass,
): Figures {
  const mapFileKinds = <Value>(value: (files: EditCalls[]) => Value): Record<FileKind, Value> => ({
    code: value(calls.filter(({ task }) => task.change.kind === 'code')),
    markdown: value(calls.filter(({ task }) => task.change.kind === 'markdown')),
  })
  const getMeanReadTokens = (sessions: Transcript[], render = (page: string): string => page): number =>
    sumBy(sessions.flat(2), ({ result }) => count(render(result))) / sessions.length

  const resultParts = Object.fromEntries(Object.keys(RESULT_PART_PATTERNS).map((part) => [part, 0]))
  for (const line of getEditExchanges(recordings, 'ours').flatMap(({ result }) => result.split(/(?<=\n)/))) {
    const [part] = requireDefined(
      Object.entries(RESULT_PART_PATTERNS).find(([, pattern]) => pattern.test(line)),
      'a matching pattern',
    )
    resultParts[part] = (resultParts[part] ?? 0) + count(line)
  }

  return {
    prompt: mapSides((side) =>
      Object.fromEntries(
        recordings.prompt[side].map(({ name, textWithoutSandbox }) => [name, count(textWithoutSandbox)]),
      ),
    ),
    calls: mapFileKinds(
      (files) =>
        Object.fromEntries(
          (Object.keys(FORMATS) as Format[]).map((format) => [
            format,
            sumBy(
              files.flatMap((file) => file[format]),
              count,
            ),
          ]),
        ) as Record<Format, number>,
    ),
    addedText: mapFileKinds((files) =>
      sumBy(files, ({ task: { revision } }) =>
        sumBy(revision.hunks, ({ newStart, newEnd }) =>
          count(JSON.stringify(revision.newLines.slice(newStart, newEnd).join('\n')).slice(1, -1)),
        ),
      ),
    ),
    reading: recordings.reading.map((read) => ({
      lines: read.lines,
      tokens: {
        ...mapSides((side) => getMeanReadTokens(read[side])),
        ...Object.fromEntries(
          Object.entries(ROW_LABELS).map(([name, label]) => [
            name,
            getMeanReadTokens(read.dsh, (page) => relabelRows(page, label)),
          ]),
        ),
      },
    })),
    oneLineResult: mapSides((side) =>
      getMedian(
        getEditExchanges(recordings, side)
          .filter(({ task }) => isOneLine(task))
          .map(({ result }) => count(result)),
      ),
    ),
    reread: mapSides((side) => count(recordings.reread[side])),
    resultParts,
    sessions: recordings.scenarioResults.map((scenarioResults) => ({
      scenario: scenarioResults.scenario,
      size: scenarioResults.size,
      ...mapSides((side) =>
        computeTokenUsage(scenarioResults[side], {
          promptTokens: sumBy(recordings.prompt[side], ({ text }) => count(text)),
          count,
          prices,
        }),
      ),
    })),
  }
}
