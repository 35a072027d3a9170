// Renders the README's chart. It has no background, so its colours must be legible on white and on black.
import type { Figures } from './figures.ts'
import { SCENARIO_TITLES } from './scenarios.ts'
import { getSessionRatio } from './targets.ts'

const WIDTH = 720
const PLOT_LEFT = 250
const PLOT_WIDTH = 400
const PLOT_TOP = 72
const ROW_HEIGHT = 24
const BAR_HEIGHT = 15
const TEXT_COLOR = '#737d88'
const CHEAPER_COLOR = '#2f81d8'
const COSTLIER_COLOR = '#cf7a1f'

type Group = [title: string, bars: [label: string, ratio: number][]]

function buildGroups(figures: Figures): Group[] {
  const { calls, reading } = figures
  const getTotalBars = (size: 'short' | 'long'): Group[1] =>
    (['edit', 'formatter', 'search', 'definitions'] as const).map((name) => [
      SCENARIO_TITLES[name],
      getSessionRatio(figures, name, size, 'cost'),
    ])
  return [
    ['Cost, short session', getTotalBars('short')],
    ['Cost, long session', getTotalBars('long')],
    [
      'Tokens of parts',
      [
        ['Edit calls, code', calls.code.ours / calls.code.dsh],
        ['Edit calls, Markdown', calls.markdown.ours / calls.markdown.dsh],
        ...reading.map(({ lines, tokens }): Group[1][0] => [
          `Reads, first ${lines.toLocaleString('en')} lines`,
          tokens.ours / tokens.dsh,
        ]),
      ],
    ],
  ]
}

const formatTextElement = (x: number, y: number, content: string, attributes = ''): string =>
  `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${content}</text>`

export function renderChart(figures: Figures, tokenizer: string): string {
  const groups = buildGroups(figures)
  const maxRatio = Math.max(1, ...groups.flatMap(([, bars]) => bars.map(([, ratio]) => ratio)))
  const getBarWidth = (ratio: number): number => Math.round((ratio / maxRatio) * PLOT_WIDTH)
  const shapes: string[] = []
  let y = PLOT_TOP
  for (const [title, bars] of groups) {
    shapes.push(formatTextElement(16, y, title, 'font-weight="bold"'))
    for (const [label, ratio] of bars) {
      y += ROW_HEIGHT
      const fill = ratio < 1 ? CHEAPER_COLOR : COSTLIER_COLOR
      shapes.push(
        formatTextElement(32, y, label),
        `<rect x="${PLOT_LEFT}" y="${y - BAR_HEIGHT + 3}" width="${getBarWidth(ratio)}" height="${BAR_HEIGHT}" rx="2" fill="${fill}"/>`,
        formatTextElement(
          WIDTH - 16,
          y,
          ratio.toFixed(2),
          `text-anchor="end" font-weight="bold" fill="${fill}"`,
        ),
      )
    }
    y += ROW_HEIGHT + 8
  }
  const baselineX = PLOT_LEFT + getBarWidth(1)
  const height = y - 12
  const title = "Cost and tokens as a share of dsh's own tools"
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="${TEXT_COLOR}">`,
    `<title>${title}</title>`,
    formatTextElement(16, 24, title, 'font-size="17" font-weight="bold"'),
    formatTextElement(
      16,
      44,
      `Real edits in a scripted replay, ${tokenizer} tokenizer. Shorter is cheaper.`,
      'font-size="13"',
    ),
    ...shapes,
    `<line x1="${baselineX}" x2="${baselineX}" y1="${PLOT_TOP + 4}" y2="${height - 8}" stroke="${TEXT_COLOR}" stroke-width="1.5" stroke-dasharray="4 3"/>`,
    formatTextElement(baselineX, PLOT_TOP - 2, 'dsh = 1', 'text-anchor="middle" font-size="13"'),
    '</svg>',
  ].join('\n')}\n`
}
