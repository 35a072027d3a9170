// `npm run benchmark`. A missed target is reported; only an incorrect replay fails the run.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { formatPrices, PRICES_HELP, parsePrices } from '../../scripts/pricing.ts'
import { requireDefined } from '../../test/support/lookup.ts'
import { replaceTables } from '../shared.ts'
import { renderChart } from './chart.ts'
import { createTokenCounter, TOKENIZER_NAMES, type TokenizerName } from './count.ts'
import { collectEditCalls, computeFigures, type Figures } from './figures.ts'
import { recordSessions } from './measure.ts'
import { Planner } from './scripted-agent.ts'
import { formatTables } from './tables.ts'
import { evaluateTargets } from './targets.ts'

const ROOT = join(import.meta.dirname, '../..')
const PAGE = 'docs/benchmark-tokens.md'

function writeOutputFile(path: string, content: string): void {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true })
  writeFileSync(join(ROOT, path), content)
  console.error(`Wrote ${path}`)
}

const reportProgress = (message: string): void =>
  console.error(`[${Math.round(process.uptime())} s] ${message}`)

const prices = parsePrices(parseArgs({ options: { prices: { type: 'string' } } }).values.prices)
if (!prices) throw new Error(PRICES_HELP)

// Plans use one tokenizer, so that all three count the same calls.
const planner = new Planner(createTokenCounter('o200k'))
const recordings = await recordSessions(planner, reportProgress)

reportProgress('Counting')
const calls = collectEditCalls(recordings, planner)
const figures = Object.fromEntries(
  TOKENIZER_NAMES.map((name) => [name, computeFigures(recordings, calls, createTokenCounter(name), prices)]),
) as Record<TokenizerName, Figures>

const tables = formatTables(recordings, figures)
const { targets, ...details } = tables
for (const [name, table] of Object.entries({ ...details, targets })) console.log(`\n## ${name}\n\n${table}`)
console.log(`\nTables without a column for each tokenizer use ${TOKENIZER_NAMES[0]}.`)

const { packages, excluded } = recordings.corpus
const results = {
  corpus: { packages, files: recordings.tasks.length, excluded, unformatted: recordings.unformatted },
  prices,
  figures,
  targets: Object.fromEntries(
    TOKENIZER_NAMES.map((name) => [name, evaluateTargets(figures[name], recordings)]),
  ),
}
writeOutputFile('benchmark/results/tokens.json', `${JSON.stringify(results, null, 2)}\n`)
// For analysing token costs: the plugin's edits and searches in the short sessions.
const exchanges = recordings.scenarioResults
  .filter(({ size }) => size === 'short')
  .flatMap(({ scenario, ours }) =>
    ours
      .flat(2)
      .flatMap(({ tool, call, result }) =>
        tool === 'read' ? [] : JSON.stringify({ scenario, call, result }),
      ),
  )
writeOutputFile('benchmark/results/tokens-edits.jsonl', `${exchanges.join('\n')}\n`)
writeOutputFile('assets/tokens.svg', renderChart(figures.deepseek, 'DeepSeek V3'))
writeOutputFile(
  PAGE,
  replaceTables(readFileSync(join(ROOT, PAGE), 'utf8'), {
    totals: `${requireDefined(tables.totals, 'the table')}\n\nCost is at ${formatPrices(prices)}.`,
    calls: requireDefined(tables.calls, 'the table'),
    costs: requireDefined(tables.costs, 'the table'),
    corpus: requireDefined(tables.corpus, 'the table'),
  }),
)
reportProgress('Done')
