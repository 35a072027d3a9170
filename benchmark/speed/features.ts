// Each feature runs its setup untimed, and returns the duration of its measured call in milliseconds.
import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FsVersion } from '@deepseek-ai/dsh-fs'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { getLastItem, requireDefined } from '../../test/support/lookup.ts'
import { type BenchmarkContext, measureTime } from './benchmark-context.ts'
import { encodeInput, MARKER } from './inputs.ts'

export type Feature = (context: BenchmarkContext, iteration: number) => Promise<number | undefined>

const BATCH_SIZE = 32
/**
 * A lower bound on a model's latency between a result and its next call. The file is parsed during this
 * delay.
 */
const MODEL_LATENCY_MS = 250

/** Times one edit of `BATCH_SIZE` evenly spaced lines. Returns undefined if the file has fewer lines. */
export async function timeBatch(context: BenchmarkContext): Promise<number | undefined> {
  const step = Math.floor(context.input.lines.length / BATCH_SIZE)
  if (step === 0) return undefined
  for (let index = context.batchAnchors.length; index < BATCH_SIZE; index++) {
    context.batchAnchors.push(...(await context.read({ offset: index * step + 2, limit: 1 })).anchors)
  }
  const edits = context.batchAnchors.map((anchor) => [anchor, anchor, `// in place of ${anchor}`])
  return measureTime(async () => {
    context.batchAnchors = (await context.call('edit', { edits })).writtenRanges.map(({ from }) => from)
  })
}

/** Compares an item form that dsh lacks with dsh's one-line edit. */
const createItemFeature =
  (...items: ((context: BenchmarkContext) => string[])[]): Feature =>
  async (context) => {
    if (!context.hasPlugin) return measureTime(() => context.editLine())
    const time = await measureTime(() => context.call('edit', { edits: items.map((item) => item(context)) }))
    await context.call('undo_last_edit')
    return time
  }

/** Times the `ctx.fs` operations that any version-checked edit needs, without changing the text. */
function timeMinimalEdit({ host, disk, path }: BenchmarkContext): Promise<number> {
  const { fs } = host.ctx
  return measureTime(async () => {
    const target = await fs.resolve(disk.getPath(path))
    const version = requireDefined(await fs.stat(target), 'the file status').version as FsVersion
    const bytes = await fs.readBytes(target, undefined, Number.MAX_SAFE_INTEGER)
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()
    await fs.writeText(target, text, { kind: 'replaceIfVersion', version })
  })
}

/** Times a session's first edit of a new file, `delayMs` after it read that file. */
function createFirstEditFeature(delayMs: number): Feature {
  return async (context) => {
    rmSync(context.disk.getPath(context.path))
    await context.resetSession(context.input).then(() => context.readWindow())
    if (delayMs > 0) await sleep(delayMs)
    return measureTime(() => context.editLine())
  }
}

export const FEATURES: Record<string, Feature> = {
  async 'first read'(context) {
    rmSync(context.disk.getPath(context.path))
    await context.resetSession(context.input)
    return measureTime(() => context.read())
  },
  'paged read': (context) => measureTime(() => context.readWindow()),
  'one-line edit': (context) => measureTime(() => context.editLine()),
  'first edit, 250 ms after the read': createFirstEditFeature(MODEL_LATENCY_MS),
  'first edit, at once after the read': createFirstEditFeature(0),
  '32 items, against one edit': (context) =>
    context.hasPlugin ? timeBatch(context) : measureTime(() => context.editLine()),
  async 'undo, against an edit'(context) {
    if (!context.hasPlugin) return measureTime(() => context.editLine())
    await context.call('edit', { edits: [[context.anchor, context.anchor, '']] })
    return measureTime(() => context.call('undo_last_edit'))
  },
  async 'edit after an outside insert'(context, iteration) {
    const insertedLine = Buffer.from(`// outside ${iteration}${context.input.ending ?? '\n'}`)
    context.disk.write(context.path, Buffer.concat([insertedLine, context.disk.readBytes(context.path)]))
    return measureTime(() => context.editAfterExternalChange())
  },
  async 'edit after a reformat'(context, iteration) {
    const indent = iteration % 2 ? '' : '  '
    const lines = context.input.lines.map((line) => indent + line)
    context.disk.write(context.path, encodeInput({ ...context.input, lines }, indent + context.marker))
    const time = await measureTime(() => context.editAfterExternalChange())
    await context.readWindow()
    return time
  },
  async write(context, iteration) {
    if (context.input.encoding) return undefined
    const content = encodeInput(context.input, `${MARKER} ${iteration + 1}`).toString()
    return measureTime(() => context.call('write', { content }))
  },
  'outline, against a first read': async (context) => {
    rmSync(context.disk.getPath(context.path))
    await context.resetSession(context.input)
    return measureTime(() => context.read(context.hasPlugin ? { outline: true } : {}))
  },
  grep: (context) => measureTime(() => context.agent.call('grep', { pattern: MARKER, path: context.path })),
  'grep with whole, against a grep and a read': (context) =>
    measureTime(async () => {
      const pluginArguments = context.hasPlugin ? { whole: true, exclude: '*test*' } : {}
      await context.agent.call('grep', { pattern: MARKER, path: context.path, ...pluginArguments })
      if (!context.hasPlugin) await context.readWindow()
    }),
  async 'edit after a restart'(context) {
    const id: SessionId = context.agent.agent.id
    await context.agent.dispose()
    context.agent = await context.host.agent({ id })
    return measureTime(() => context.editAfterExternalChange())
  },
}

/** These features have about the latency of a one-line edit, so they run only with `--all` or `--only`. */
export const MINOR_FEATURES: Record<string, Feature> = {
  'floor, against an edit': async (context) => {
    if (context.input.encoding) return undefined
    return context.hasPlugin ? timeMinimalEdit(context) : measureTime(() => context.editLine())
  },
  after: createItemFeature(({ anchor }) => ['after', anchor, '// added']),
  before: createItemFeature(({ anchor }) => ['before', anchor, '// added']),
  in: createItemFeature(({ anchor }) => ['in', anchor, 'marker', 'mark']),
  every: createItemFeature(() => ['every', MARKER, '// mark']),
  word: createItemFeature(() => ['word', MARKER, '// mark']),
  append: createItemFeature(() => ['append', '// added']),
  indent: createItemFeature(({ anchor, windowAnchors }) => [
    'indent',
    anchor,
    getLastItem(windowAnchors),
    '  ',
  ]),
  move: createItemFeature(({ anchor, windowAnchors }) => [
    'move',
    anchor,
    anchor,
    'after',
    getLastItem(windowAnchors),
  ]),
  'move with a rename': createItemFeature(
    ({ anchor, windowAnchors }) => ['move', anchor, anchor, 'after', getLastItem(windowAnchors)],
    () => ['word', MARKER, '// mark'],
  ),
  copy: createItemFeature(({ anchor, windowAnchors }) => [
    'copy',
    anchor,
    anchor,
    'after',
    getLastItem(windowAnchors),
  ]),
  old_string: (context) => measureTime(() => context.incrementMarker()),
}
