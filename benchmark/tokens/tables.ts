// Formats the Markdown tables for the terminal and for the docs.

import { getItem, requireDefined } from '../../test/support/lookup.ts'
import { type Cell, formatMarkdownTable } from '../shared.ts'
import { sumBy, TOKENIZER_NAMES, type TokenizerName } from './count.ts'
import { type Figures, FORMATS, type Format } from './figures.ts'
import type { Recordings } from './measure.ts'
import { SCENARIO_TITLES } from './scenarios.ts'
import { evaluateTargets } from './targets.ts'

const SIDE_LABELS = { ours: 'dsh-better-edit', dsh: 'dsh' } as const

const formatRatio = (part: number, whole: number): string => (part / whole).toFixed(3)

function formatCorpusTables({ corpus, tasks, unformatted }: Recordings): string {
  const packages = Object.entries(corpus.packages).map(([name, versions]) => {
    const files = tasks.filter(({ change }) => change.release.startsWith(`${name} `))
    const code = files.filter(({ change }) => change.kind === 'code').length
    return [
      name,
      `${versions[0]} to ${versions.at(-1)}`,
      code,
      files.length - code,
      sumBy(files, ({ revision }) => revision.hunks.length),
    ]
  })
  const totals = [2, 3, 4].map((column) => sumBy(packages, (row) => Number(row[column])))
  const createExclusionRows = (scope: string, reasons: Record<string, number>): Cell[][] =>
    Object.entries(reasons).map(([reason, files]) => [`${scope}: ${reason}`, files])
  return [
    formatMarkdownTable(
      ['Package', 'Releases', 'Code files', 'Markdown files', 'Hunks'],
      [...packages, ['All', '', ...totals]],
    ),
    formatMarkdownTable(
      ['Left out', 'Files'],
      [
        ...createExclusionRows('Everywhere', corpus.excluded),
        ...createExclusionRows('Formatter session', unformatted),
      ],
    ),
  ].join('\n\n')
}

function formatSessionTables({ scenarioResults }: Recordings, { sessions }: Figures): Record<string, string> {
  const titles = sessions.map(({ scenario, size }) => `${SCENARIO_TITLES[scenario]}, ${size}`)
  return {
    totals: formatMarkdownTable(
      [
        'Session',
        'Sessions',
        'Cost',
        'All tokens',
        'With context re-sent',
        'Tokens written',
        'Tool calls',
        'Round trips',
      ],
      sessions.map(({ ours, dsh }, index) => [
        getItem(titles, index),
        getItem(scenarioResults, index).lines.length,
        ...(['cost', 'total', 'resent', 'calls', 'toolCalls', 'roundTrips'] as const).map((part) =>
          formatRatio(ours[part], dsh[part]),
        ),
      ]),
    ),
    parts: formatMarkdownTable(
      [
        'Session',
        'Side',
        'Prompt',
        'Reads',
        'Calls',
        'Results',
        'Total',
        'Tool calls',
        'Round trips',
        'Refusals',
        'Cost, $',
      ],
      sessions.flatMap((usages, index) =>
        (['ours', 'dsh'] as const).map((side) => {
          const { prompt, reads, calls, results, total, toolCalls, roundTrips, refusals, cost } = usages[side]
          return [
            side === 'ours' ? getItem(titles, index) : '',
            side,
            prompt,
            reads,
            calls,
            results,
            total,
            toolCalls,
            roundTrips,
            refusals,
            cost.toFixed(4),
          ]
        }),
      ),
    ),
  }
}

/** The targets have a column for each tokenizer; the other tables use the first. */
export function formatTables(
  recordings: Recordings,
  figuresByTokenizer: Record<TokenizerName, Figures>,
): Record<string, string> {
  const figures = figuresByTokenizer[TOKENIZER_NAMES[0]]
  const { calls, addedText, reading, prompt, resultParts, oneLineResult, reread } = figures
  const targets = TOKENIZER_NAMES.map((name) => evaluateTargets(figuresByTokenizer[name], recordings))
  const createCallRow = (name: string, code: number, markdown: number): Cell[] => [
    name,
    code,
    formatRatio(code, calls.code.dsh),
    markdown,
    formatRatio(markdown, calls.markdown.dsh),
  ]
  const resultTotal = sumBy(Object.values(resultParts), Number)
  return {
    corpus: formatCorpusTables(recordings),
    targets: formatMarkdownTable(
      ['Target', 'Goal', ...TOKENIZER_NAMES, 'Verdict'],
      getItem(targets, 0).map(({ name, goal }, index) => {
        const measuredTargets = targets.map((list) => getItem(list, index))
        const metCount = measuredTargets.filter(({ isMet }) => isMet).length
        const missLabel = metCount > 0 ? '**missed by some**' : '**missed**'
        const verdict = metCount === measuredTargets.length ? 'met' : missLabel
        return [name, goal, ...measuredTargets.map(({ formattedValue }) => formattedValue), verdict]
      }),
    ),
    ...formatSessionTables(recordings, figures),
    calls: formatMarkdownTable(
      ['Format', 'Code', '÷ dsh', 'Markdown', '÷ dsh'],
      [
        ...(Object.keys(FORMATS) as Format[]).map((format) =>
          createCallRow(FORMATS[format], calls.code[format], calls.markdown[format]),
        ),
        createCallRow('The added lines alone, with no call around them', addedText.code, addedText.markdown),
      ],
    ),
    reads: formatMarkdownTable(
      ['Rows', ...reading.flatMap(({ lines }) => [`First ${lines.toLocaleString('en')} lines`, '÷ dsh'])],
      Object.keys(getItem(reading, 0).tokens).map((name) => [
        SIDE_LABELS[name as keyof typeof SIDE_LABELS] ?? `${name} (counted)`,
        ...reading.flatMap(({ tokens }) => [
          requireDefined(tokens[name], 'the token count'),
          formatRatio(requireDefined(tokens[name], 'the token count'), tokens.dsh),
        ]),
      ]),
    ),
    prompt: formatMarkdownTable(
      ['Part', SIDE_LABELS.ours, SIDE_LABELS.dsh],
      [
        ...Object.entries(prompt.ours).map(([name, tokens]) => [name, tokens, prompt.dsh[name] ?? '']),
        ['All', sumBy(Object.values(prompt.ours), Number), sumBy(Object.values(prompt.dsh), Number)],
      ],
    ),
    resultParts: formatMarkdownTable(
      ['Part of our edit results', 'Tokens', 'Share'],
      Object.entries(resultParts).map(([part, tokens]) => [part, tokens, formatRatio(tokens, resultTotal)]),
    ),
    costs: formatMarkdownTable(
      ['Tokens of', SIDE_LABELS.ours, SIDE_LABELS.dsh],
      [
        [
          'Schemas and guidance, without the sandbox fields',
          sumBy(Object.values(prompt.ours), Number),
          sumBy(Object.values(prompt.dsh), Number),
        ],
        ...reading.map(({ lines, tokens }) => [
          `Reading ${lines.toLocaleString('en')} lines in one session`,
          tokens.ours,
          tokens.dsh,
        ]),
        ['Reading an unchanged 400-line file again', reread.ours, reread.dsh],
        ['The result of a one-line edit, median', oneLineResult.ours, oneLineResult.dsh],
        [
          `The results of all ${recordings.tasks.length} file changes`,
          getItem(figures.sessions, 0).ours.results,
          getItem(figures.sessions, 0).dsh.results,
        ],
      ],
    ),
  }
}
