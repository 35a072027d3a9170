// The measurements other than the comparison of single calls.
import { execFileSync } from 'node:child_process'
import { globSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Cli } from '../../test/support/cli.ts'
import { getItem, requireDefined } from '../../test/support/lookup.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { createSeededRandom, getMedian } from '../shared.ts'
import { BenchmarkContext, measureTime } from './benchmark-context.ts'
import { timeBatch } from './features.ts'
import { encodeInput, type Input, loadLargeInput, loadMediumInput, loadSmallInput } from './inputs.ts'

export type Figure = [what: string, measured: string]

const formatFixed = (value: number, digits = 0): string => value.toFixed(digits)

async function withContext<T>(action: (context: BenchmarkContext) => Promise<T>): Promise<T> {
  const disk = new TempWorkspace()
  const context = await BenchmarkContext.start(disk, true)
  try {
    return await action(context)
  } finally {
    await context.host.stop()
    disk.remove()
  }
}

function measureRetainedMegabytes(): number {
  for (let pass = 0; pass < 3; pass++) requireDefined(globalThis.gc, 'gc (run node with --expose-gc)')()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 2 ** 20
}

async function measureScaling(): Promise<Figure[]> {
  const realLines = loadLargeInput().lines
  const random = createSeededRandom(1)
  const shuffleLines = (lines: readonly string[]): string[] =>
    lines
      .map((line) => ({ line, key: random(2 ** 30) }))
      .sort((first, second) => first.key - second.key)
      .map(({ line }) => line)
  const kinds = {
    'real lines, one inserted': {
      lines: realLines,
      change: (lines: string[]) => lines.toSpliced(5, 0, '// outside'),
    },
    'identical lines, one inserted': {
      lines: realLines.map(() => '  }'),
      change: (lines: string[]) => lines.toSpliced(5, 0, '  }'),
    },
    'real lines, shuffled': { lines: realLines, change: shuffleLines },
    '50 distinct lines, shuffled': {
      lines: realLines.map((_, index) => `call(${index % 50})`),
      change: shuffleLines,
    },
  }

  const figures: Figure[] = []
  for (const [name, { lines, change }] of Object.entries(kinds)) {
    const measureSize = (count: number): Promise<{ time: number; memory: number }> =>
      withContext(async (context) => {
        // Every tenth line, so that both input sizes have lines of the same length.
        const input = {
          lines: lines.filter((_, index) => index % (lines.length / count) === 0),
          extension: 'txt',
        }
        const changedBytes = encodeInput({ lines: change(input.lines) })
        const times: number[] = []
        const memorySizes: number[] = []
        for (let iteration = 0; iteration < 7; iteration++) {
          await context.resetSession(input)
          const initialMegabytes = measureRetainedMegabytes()
          const firstReadTime = await measureTime(() => context.readWindow())
          context.disk.write(context.path, changedBytes)
          times.push(
            firstReadTime +
              (await measureTime(async () => context.readWindow().then(() => context.editLine()))),
          )
          memorySizes.push(measureRetainedMegabytes() - initialMegabytes)
        }
        return { time: getMedian(times), memory: getMedian(memorySizes) }
      })
    const smallResult = await measureSize(20_000)
    const largeResult = await measureSize(200_000)
    figures.push([
      `Read, outside change, read and edit; 200,000 lines ÷ 20,000: ${name}`,
      `time ${formatFixed(largeResult.time / smallResult.time, 1)} (${formatFixed(largeResult.time)} ms), memory kept ${formatFixed(largeResult.memory / smallResult.memory, 1)}`,
    ])
  }
  return figures
}

async function measureBatches(): Promise<Figure[]> {
  const measureRatio = (input: Input): Promise<string> =>
    withContext(async (context) => {
      await context.resetSession(input).then(() => context.readWindow())
      // The order is random, so that garbage collection is not correlated with one kind of call.
      const random = createSeededRandom(1)
      const batchTimes: number[] = []
      const singleItemTimes: number[] = []
      for (let iteration = 0; iteration < 120; iteration++) {
        if (random(2)) batchTimes.push(requireDefined(await timeBatch(context), 'the batch time'))
        else singleItemTimes.push(await measureTime(() => context.editLine()))
      }
      return formatFixed(getMedian(batchTimes) / getMedian(singleItemTimes), 2)
    })
  return [
    [
      '32 items ÷ one item',
      `${await measureRatio(loadMediumInput())} at 12,000 lines; ${await measureRatio(loadLargeInput())} at 200,000`,
    ],
  ]
}

/** The reads that dsh's edit requires are not timed. */
async function measureRename(): Promise<Figure[]> {
  const disk = new TempWorkspace()
  const contexts = [await BenchmarkContext.start(disk, true), await BenchmarkContext.start(disk, false)]
  const times: [number[], number[]] = [[], []]
  const bytes = encodeInput({ lines: loadSmallInput().lines.slice(0, 300) })
  for (let iteration = 0; iteration < 9; iteration++) {
    for (const [index, context] of contexts.entries()) {
      await context.resetSession(loadSmallInput())
      const paths = Array.from({ length: 100 }, (_, file) => `${iteration}-${index}/${file}.js`)
      for (const path of paths) disk.write(path, bytes)
      if (!context.hasPlugin) {
        for (const path of paths) await context.call('read', { file_path: path, limit: 1 })
      }
      const [file_path, ...also_in] = paths
      const calls = context.hasPlugin
        ? [{ file_path, also_in, edits: [['word', 'ReactDOMInput', 'InputHost']] }]
        : paths.map((path) => ({
            file_path: path,
            old_string: 'ReactDOMInput',
            new_string: 'InputHost',
            replace_all: true,
          }))
      getItem(times, index).push(
        await measureTime(async () => {
          for (const args of calls) await context.call('edit', args)
        }),
      )
    }
  }
  for (const context of contexts) await context.host.stop()
  disk.remove()
  const pluginResult = getMedian(times[0])
  const builtInResult = getMedian(times[1])
  return [
    [
      "A rename in 100 files of 300 lines, in one call ÷ dsh's 100 calls",
      `${formatFixed(pluginResult / builtInResult, 2)}; ${formatFixed(pluginResult)} ms`,
    ],
  ]
}

async function measureFootprint(): Promise<Figure[]> {
  const measureSide = (side: string): { megabytes: number; stall: number } => {
    const runs = Array.from({ length: 3 }, (): { megabytes: number; stall: number } =>
      JSON.parse(
        execFileSync(process.execPath, [join(import.meta.dirname, 'footprint.ts'), side], {
          encoding: 'utf8',
        }),
      ),
    )
    return {
      megabytes: getMedian(runs.map((run) => run.megabytes)),
      stall: getMedian(runs.map((run) => run.stall)),
    }
  }
  const pluginResult = measureSide('ours')
  const builtInResult = measureSide('theirs')
  return [
    [
      'Peak memory at 200,000 lines',
      `${formatFixed(pluginResult.megabytes)} MB; dsh's ${formatFixed(builtInResult.megabytes)} MB`,
    ],
    [
      'Longest event-loop stall at 200,000 lines',
      `${formatFixed(pluginResult.stall)} ms; dsh's ${formatFixed(builtInResult.stall)} ms`,
    ],
  ]
}

const measureStoreGrowth = (): Promise<Figure[]> =>
  withContext(async (context) => {
    const getCheckpointedSize = async (): Promise<number> => {
      const { id } = context.agent.agent
      await context.agent.dispose()
      context.agent = await context.host.agent({ id })
      return statSync(getItem(globSync(join(context.disk.pluginHome, 'runtime/*/hash-store.sqlite')), 0)).size
    }
    await context.resetSession(loadMediumInput())
    await context.readWindow()
    const initialBytes = await getCheckpointedSize()
    for (let count = 0; count < 200; count++) await context.editLine()
    const size = formatFixed(context.disk.readBytes(context.path).length / 1000)
    return [
      [
        `Store growth over 200 one-line edits of a ${size} kB file`,
        `${formatFixed(((await getCheckpointedSize()) - initialBytes) / 1000)} kB`,
      ],
    ]
  })

/** Alternates between `loadedContext` and `freshContext`, so that JIT warm-up affects both equally. */
const measureManyFiles = (): Promise<Figure[]> =>
  withContext((freshContext) =>
    withContext(async (loadedContext) => {
      const input = { lines: loadSmallInput().lines.slice(0, 100) }
      for (const context of [freshContext, loadedContext]) await context.resetSession(input)
      const initialMegabytes = measureRetainedMegabytes()
      for (let count = 0; count < 2000; count++) {
        loadedContext.createFile(input)
        await loadedContext.read()
      }
      const memory = measureRetainedMegabytes() - initialMegabytes

      const times: [number[], number[]] = [[], []]
      for (let iteration = 0; iteration < 25; iteration++) {
        for (const [index, context] of [freshContext, loadedContext].entries()) {
          context.createFile(input)
          getItem(times, index).push(
            await measureTime(() => context.readWindow().then(() => context.editLine())),
          )
        }
      }
      const formattedValue = `${formatFixed(getMedian(times[1]) / getMedian(times[0]), 2)}; ${formatFixed(memory)} MB kept`
      return [['A read and an edit after 2,000 files of 100 lines ÷ in a fresh session', formattedValue]]
    }),
  )

const measureManySessions = (): Promise<Figure[]> =>
  withContext(async (firstContext) => {
    const contexts = [firstContext, ...Array.from({ length: 19 }, () => firstContext.createSibling())]
    const initialMegabytes = measureRetainedMegabytes()
    for (const context of contexts)
      await context.resetSession(loadSmallInput()).then(() => context.readWindow())
    const concurrentTimes: number[] = []
    const serialTimes: number[] = []
    for (let iteration = 0; iteration < 25; iteration++) {
      concurrentTimes.push(
        (await measureTime(() => Promise.all(contexts.map((context) => context.editLine())))) /
          contexts.length,
      )
      serialTimes.push(await measureTime(() => firstContext.editLine()))
    }
    const formattedValue = `${formatFixed(getMedian(concurrentTimes) / getMedian(serialTimes), 2)}; ${formatFixed(measureRetainedMegabytes() - initialMegabytes)} MB kept`
    return [['Time per edit with 20 sessions editing at once ÷ one editing alone', formattedValue]]
  })

async function measureBoot(): Promise<Figure[]> {
  const disks = [new TempWorkspace(), new TempWorkspace()]
  const times: [number[], number[]] = [[], []]
  await new Cli(getItem(disks, 0)).addPlugin()
  for (let iteration = 0; iteration < 21; iteration++) {
    for (const [index, disk] of disks.entries()) {
      const start = performance.now()
      await new Cli(disk).runTask(async () => getItem(times, index).push(performance.now() - start))
    }
  }
  for (const disk of disks) disk.remove()
  const pluginResult = getMedian(times[0])
  const builtInResult = getMedian(times[1])
  return [
    [
      "Added to dsh's time to its first request",
      `${formatFixed(pluginResult - builtInResult)} ms, on ${formatFixed(builtInResult)} ms`,
    ],
  ]
}

export const CHECKS = {
  batches: measureBatches,
  rename: measureRename,
  scaling: measureScaling,
  footprint: measureFootprint,
  growth: measureStoreGrowth,
  manyFiles: measureManyFiles,
  manySessions: measureManySessions,
  boot: measureBoot,
}
