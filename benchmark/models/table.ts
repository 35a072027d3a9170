// Renders a summary as Markdown that is also legible in a terminal.

import { getItem, requireDefined } from '../../test/support/lookup.ts'
import { ARMS, type Setup } from './results.ts'
import { type ArmSummary, type Success, type Summary, sum } from './summary.ts'

type Row = [label: string, cell: (arm: ArmSummary) => string | number]

function formatArmTable(title: string, rows: readonly Row[], summary: Summary): string {
  const header = [title, ...ARMS]
  const body = rows.map(([label, cell]) => [label, ...ARMS.map((arm) => String(cell(summary[arm])))])
  const widths = header.map((_, column) =>
    Math.max(...[header, ...body].map((cells) => getItem(cells, column).length)),
  )
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(getItem(widths, column))).join(' | ')} |`)
    .join('\n')
}

function formatSuccess({ solved, sessions, interval: [low, high] }: Success): string {
  const formatPercent = (rate: number): string => (100 * rate).toFixed(1)
  return `${solved}/${sessions} = ${formatPercent(solved / sessions)}% (${formatPercent(low)} to ${formatPercent(high)})`
}

function createCountRows(summary: Summary, field: 'refusals' | 'endings'): Row[] {
  const names = new Set(ARMS.flatMap((arm) => Object.keys(summary[arm][field])))
  return [...names].sort().map((name) => [name, (arm) => arm[field][name] ?? 0])
}

function createTokenRow(label: string, field: 'tokensIn' | 'tokensCached' | 'tokensOut'): Row {
  return [label, (arm) => (arm.metered === 0 ? 'not reported' : Math.round(arm[field] / arm.metered))]
}

const MEANS: readonly Row[] = [
  ['model requests', ({ steps, sessions }) => (steps / sessions).toFixed(2)],
  ['tool calls', ({ calls, sessions }) => (sum(Object.values(calls)) / sessions).toFixed(2)],
  createTokenRow('tokens in', 'tokensIn'),
  createTokenRow('of which cached', 'tokensCached'),
  createTokenRow('tokens out', 'tokensOut'),
]

const TOTALS: readonly Row[] = [
  ['solved in this arm alone', (arm) => arm.solvedAlone],
  ['edits through the shell', (arm) => arm.shellEdits],
  ['sessions with such an edit', (arm) => arm.sessionsWithShellEdits],
  ['outside changes made', (arm) => arm.disturbed],
  ['sessions without token counts', (arm) => arm.sessions - arm.metered],
]

export function formatTable({ model, endpoint, seed }: Setup, summary: Summary): string {
  const heading = `# ${model} at ${endpoint}, seed ${seed}`
  if (summary.plugin.sessions === 0) return `${heading}\n\nNo task has run in both arms yet.\n`
  const success = Object.keys(summary.plugin.success).map(
    (name): Row => [name, (arm) => formatSuccess(requireDefined(arm.success[name], 'the success rate'))],
  )
  const allRefusals: Row = ['all', ({ refusals }) => sum(Object.values(refusals))]
  const parts = [
    heading,
    formatArmTable('Byte-exact (95% interval)', success, summary),
    formatArmTable('Mean per session', MEANS, summary),
    formatArmTable('Totals', TOTALS, summary),
    formatArmTable('Refusals', [...createCountRows(summary, 'refusals'), allRefusals], summary),
    formatArmTable('How sessions ended', createCountRows(summary, 'endings'), summary),
  ]
  return `${parts.join('\n\n')}\n`
}
