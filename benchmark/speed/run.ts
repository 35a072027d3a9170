// Times the plugin's tools and dsh's alternately, in one process, through the tool registry.
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { getItem, requireDefined } from '../../test/support/lookup.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { createSeededRandom, formatMarkdownTable, getMedian, publishFigures } from '../shared.ts'
import { BenchmarkContext } from './benchmark-context.ts'
import { CHECKS, type Figure } from './checks.ts'
import { FEATURES, type Feature, MINOR_FEATURES } from './features.ts'
import { encodeInput, INPUTS, type Input } from './inputs.ts'

const PAGE = 'benchmark-speed.md'

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    inputs: { type: 'string', default: '^[\\d,]+( plain)?$|2 MB' },
    all: { type: 'boolean' },
    publish: { type: 'boolean' },
  },
})
const isSelected = (name: string): boolean => new RegExp(options.only).test(name)
const formatMilliseconds = (value: number): string => value.toFixed(value < 20 ? 1 : 0)

/** Returns the median time of each side, excluding the first quarter of the iterations as warm-up. */
async function compareSides(feature: Feature, input: Input): Promise<(number | undefined)[]> {
  const disk = new TempWorkspace()
  const contexts = [
    await BenchmarkContext.start(disk, true),
    ...(input.encoding ? [] : [await BenchmarkContext.start(disk, false)]),
  ]
  const times = contexts.map((): number[] => [])
  const iterationCount = encodeInput(input).length > 1 << 20 ? 20 : 80
  const random = createSeededRandom(1)
  try {
    for (const context of contexts) await context.resetSession(input).then(() => context.readWindow())
    for (let iteration = 0; iteration < iterationCount; iteration++) {
      // The order is random, so that garbage collection is not correlated with one side.
      for (const context of random(2) ? contexts.toReversed() : contexts) {
        const time = await feature(context, iteration)
        if (time !== undefined && iteration >= iterationCount / 4)
          getItem(times, contexts.indexOf(context)).push(time)
      }
    }
  } finally {
    for (const context of contexts) await context.host.stop()
    disk.remove()
  }
  return times.map((side) => (side.length > 0 ? getMedian(side) : undefined))
}

const inputs = Object.keys(INPUTS).filter((name) => options.all || new RegExp(options.inputs).test(name))
const features = { ...FEATURES, ...((options.all || options.only) && MINOR_FEATURES) }
const rows: string[][] = []
for (const [name, feature] of Object.entries(features).filter(([name]) => isSelected(name))) {
  console.error(name)
  const row = [name]
  for (const input of inputs) {
    const [pluginResult, builtInResult] = await compareSides(
      feature,
      requireDefined(INPUTS[input], 'the input')(),
    )
    if (pluginResult === undefined) row.push('')
    else
      row.push(
        builtInResult
          ? `**${(pluginResult / builtInResult).toFixed(2)}** ${formatMilliseconds(pluginResult)}/${formatMilliseconds(builtInResult)}`
          : formatMilliseconds(pluginResult),
      )
  }
  rows.push(row)
}
const machine = `Measured on ${cpus().length} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}.`
if (rows.length > 0)
  publishFigures(PAGE, 'calls', `${machine}\n\n${formatMarkdownTable(['', ...inputs], rows)}`)

const figures: Figure[] = []
for (const [name, check] of Object.entries(CHECKS).filter(([name]) => isSelected(name))) {
  console.error(name)
  figures.push(...(await check()))
}
if (figures.length > 0) publishFigures(PAGE, 'checks', formatMarkdownTable(['', 'Measured'], figures))
