import { getItem, requireDefined } from '../../test/support/lookup.ts'
import type { FileKind } from './corpus.ts'
import { sumBy } from './count.ts'
import { type Figures, type Format, getEditExchanges, type TokenUsage } from './figures.ts'
import { READ_LINE_COUNTS, REREAD_LINES, type Recordings, type SessionSize } from './measure.ts'
import { SCENARIO_TITLES, type ScenarioName } from './scenarios.ts'

export interface Target {
  readonly name: string
  readonly goal: string
  readonly value: number
  readonly formattedValue: string
  readonly isMet: boolean
}

const MISTAKE_NOTE_PREFIXES = {
  syntax: 'Note: syntax',
  'dropped definition': 'Note: The new text no longer',
  'repeated line': 'Note: The new text repeats',
  'tabs and spaces': 'Note: The new text indents',
}

const createRatioTarget = (name: string, value: number, maximum: number): Target => ({
  name,
  goal: `≤ ${maximum.toFixed(2)}`,
  value,
  formattedValue: value.toFixed(3),
  isMet: value <= maximum,
})

const createBelowOneTarget = (name: string, value: number): Target => ({
  ...createRatioTarget(name, value, 1),
  goal: '< 1',
  isMet: value < 1,
})

const createTokenTarget = (name: string, value: number, maximum: number): Target => ({
  ...createRatioTarget(name, value, maximum),
  goal: `≤ ${maximum}`,
  formattedValue: String(value),
})

export function getSessionRatio(
  figures: Figures,
  scenario: ScenarioName,
  size: SessionSize,
  part: keyof TokenUsage,
): number {
  const { ours, dsh } = requireDefined(
    figures.sessions.find((session) => session.scenario === scenario && session.size === size),
    'the sessions of the scenario',
  )
  return ours[part] / dsh[part]
}

export function evaluateTargets(figures: Figures, recordings: Recordings): Target[] {
  const getCallRatio = (kind: FileKind, baseline: Format): number =>
    figures.calls[kind].ours / figures.calls[kind][baseline]
  const createReadTarget = (index: number, maximum: number): Target => {
    const { ours, dsh } = getItem(figures.reading, index).tokens
    return createRatioTarget(
      `Read tokens, first ${getItem(READ_LINE_COUNTS, index).toLocaleString('en')} lines ÷ dsh`,
      ours / dsh,
      maximum,
    )
  }
  const createToolCallTarget = (scenario: ScenarioName, maximum: number): Target =>
    createRatioTarget(
      `Tool calls, ${SCENARIO_TITLES[scenario].toLowerCase()} ÷ dsh`,
      getSessionRatio(figures, scenario, 'short', 'toolCalls'),
      maximum,
    )
  const totals = (['edit', 'formatter', 'search', 'definitions'] as const).flatMap((scenario) =>
    (['short', 'long'] as const).map((size) => {
      const name = `Total, ${SCENARIO_TITLES[scenario].toLowerCase()}, ${size} ÷ dsh`
      const value = getSessionRatio(figures, scenario, size, 'total')
      return scenario === 'definitions'
        ? createRatioTarget(name, value, 0.75)
        : createBelowOneTarget(name, value)
    }),
  )
  const edits = getEditExchanges(recordings, 'ours')
  const noteTargets = Object.entries(MISTAKE_NOTE_PREFIXES).map(([name, prefix]): Target => {
    const noteCount = edits.filter(({ result }) => result.includes(`\n${prefix}`)).length
    const value = noteCount / edits.length
    const formattedValue = `${(value * 100).toFixed(2)}% (${noteCount}/${edits.length})`
    return {
      name: `Edit calls with the slip note "${name}"`,
      goal: '< 1%',
      value,
      formattedValue,
      isMet: value < 0.01,
    }
  })
  return [
    createBelowOneTarget('Call tokens, code ÷ plain anchored items', getCallRatio('code', 'plain')),
    createBelowOneTarget('Call tokens, code ÷ oh-my-pi', getCallRatio('code', 'ohMyPi')),
    createReadTarget(0, 1),
    createReadTarget(1, 1.04),
    createTokenTarget(
      'Schemas and guidance, four tools',
      sumBy(Object.values(figures.prompt.ours), Number),
      750,
    ),
    createTokenTarget('Result of a one-line edit, median', figures.oneLineResult.ours, 45),
    createTokenTarget(
      'Edit results, read and edit, short',
      getItem(figures.sessions, 0).ours.results,
      45_900,
    ),
    createTokenTarget(`Re-read of an unchanged ${REREAD_LINES}-line file`, figures.reread.ours, 100),
    createToolCallTarget('formatter', 1 / 2),
    createToolCallTarget('search', 2 / 3),
    ...totals,
    ...noteTargets,
  ]
}
