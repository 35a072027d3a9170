// Counts the features that the simulations exercise, so that a generator that stops producing one is detected.

import { getValue } from '../support/lookup.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { type Call, type EditCall, type EditItem, parseItem } from './calls.ts'
import type { ReferenceModel } from './oracle/reference-model.ts'

/** The minimum counts apply once for each whole batch of this many seeds. */
export const SEEDS_PER_BATCH = 20

const REFUSABLE_FEATURES = [
  ...[
    'range',
    'delete',
    'after',
    'before',
    'in',
    'every',
    'word',
    'indent',
    'dedent',
    'indent of moved lines',
  ],
  ...['move within a file', 'move across files', 'move to the start or end'],
  ...['copy within a file', 'copy across files', 'copy to the start or end'],
  ...['replacement in moved lines', 'insertion in moved lines', 'item for the source file'],
  ...['replacement in reindented lines', 'range edited earlier in the step'],
  ...['batch', 'also_in', 'old_string', 'replace_all', 'write', 'undo', 'undo without a path'],
]
/** These item forms depend on no line, so they are refused only with another item of their call. */
const UNANCHORED_FEATURES = ['append', 'prepend']
const READ_FEATURES = ['read', 'offset', 'outline', 'symbol', 'grep', 'grep with context', 'grep with whole']

/** The cases that are recognized by the text of a result. */
const RESULT_PATTERNS = {
  fold: /^\[Lines \d/m,
  'undo of several files': /^Reverted.*^Reverted/ms,
  'repeated undo within a step': /is already reverted/,
  'undo refused after a sub-agent': /A sub-agent or another agent/,
  'restoration by a stale undo': /The previous text is restored/,
  'conflict within a step': /earlier call of this step/,
  'old_string matching a duplicate': /Now it matches only/,
}
const EVENTS = [
  'advised retry',
  'externalChange',
  'restart',
  'context pruned',
  'context summarized',
  'store deleted',
  'store full',
]

const MINIMUM_COUNTS_PER_BATCH = new Map<string, number>([
  ...[...REFUSABLE_FEATURES, ...UNANCHORED_FEATURES, ...READ_FEATURES].map(
    (feature) => [`${feature} succeeded`, 5] as const,
  ),
  ...REFUSABLE_FEATURES.map((feature) => [`${feature} refused`, 5] as const),
  ...[...EVENTS, ...Object.keys(RESULT_PATTERNS)].map((event) => [event, 2] as const),
])

function getItemFeatures(
  model: ReferenceModel,
  path: string,
  item: EditItem,
  previousItem: EditItem | undefined,
): string[] {
  switch (item.kind) {
    case 'range':
      return [item.text ? 'range' : 'delete']
    case 'insert':
      return [item.destination.side]
    case 'indent':
    case 'dedent':
      return [
        previousItem?.kind === 'move' && previousItem.from === item.from
          ? 'indent of moved lines'
          : item.kind,
      ]
    case 'move':
    case 'copy': {
      const scope = getValue(model.anchors, item.from).path === path ? 'within a file' : 'across files'
      const features = [`${item.kind} ${scope}`]
      if (!item.destination.anchor) features.push(`${item.kind} to the start or end`)
      return features
    }
    default:
      return [item.kind]
  }
}

/** Returns the ways in which `item`, if it has one anchor or a range, combines with the other `items`. */
function getCompositionFeatures(
  model: ReferenceModel,
  path: string,
  item: EditItem,
  items: readonly EditItem[],
): string[] {
  const anchor = getEditedAnchor(item)
  if (anchor === undefined) return []
  const features = getValue(model.anchors, anchor).path === path ? [] : ['item for the source file']
  const itemLabel = item.kind === 'insert' ? 'insertion' : 'replacement'
  for (const otherItem of items) {
    if (otherItem.kind !== 'move' && otherItem.kind !== 'indent') continue
    // `anchors` is in the order in which they were first reported, so this approximates the range.
    const anchors = model.getIssuedAnchors(getValue(model.anchors, otherItem.from).path)
    if (anchors.slice(anchors.indexOf(otherItem.from), anchors.indexOf(otherItem.to) + 1).includes(anchor))
      features.push(`${itemLabel} in ${otherItem.kind === 'move' ? 'moved' : 'reindented'} lines`)
  }
  return features
}

function getEditedAnchor(item: EditItem): string | undefined {
  if (item.kind === 'range') return item.from
  if (item.kind === 'insert') return item.destination.anchor
  return item.kind === 'in' ? item.anchor : undefined
}

function getEditFeatures(model: ReferenceModel, { args, followsEditOfRange }: EditCall): string[] {
  if ('old_string' in args) return [args.replace_all ? 'replace_all' : 'old_string']
  const items = args.edits.map(parseItem)
  const features = items.flatMap((item, index) =>
    getItemFeatures(model, args.file_path, item, items[index - 1]),
  )
  features.push(...items.flatMap((item) => getCompositionFeatures(model, args.file_path, item, items)))
  if (followsEditOfRange) features.push('range edited earlier in the step')
  if (items.length > 1) features.push('batch')
  if (args.also_in) features.push('also_in')
  return features
}

function getCallFeatures(model: ReferenceModel, call: Call): string[] {
  switch (call.name) {
    case 'edit':
      return getEditFeatures(model, call)
    case 'write':
      return ['write']
    case 'undo_last_edit':
      return [call.args.file_path ? 'undo' : 'undo without a path']
    case 'grep':
      if (call.args.whole) return ['grep with whole']
      return [call.args.context ? 'grep with context' : 'grep']
    case 'read':
      return [['outline', 'symbol', 'offset'].find((key) => key in call.args) ?? 'read']
  }
}

export class CoverageCounter {
  readonly counts = new Map<string, number>()

  increment(key: string): void {
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1)
  }

  countCall(model: ReferenceModel, call: Call, reply: ParsedToolResult): void {
    const status = reply.isError ? 'refused' : 'succeeded'
    for (const feature of new Set(getCallFeatures(model, call))) this.increment(`${feature} ${status}`)
    if (call.isAdvisedRetry) this.increment('advised retry')
    for (const [key, pattern] of Object.entries(RESULT_PATTERNS)) {
      if (pattern.test(reply.text)) this.increment(key)
    }
  }

  /** Returns a description of each count that is below its minimum for `seedCount` seeds. */
  findCountsBelowMinimum(seedCount: number): string[] {
    return [...MINIMUM_COUNTS_PER_BATCH].flatMap(([key, minimumPerBatch]) => {
      const count = this.counts.get(key) ?? 0
      const minimum = minimumPerBatch * Math.floor(seedCount / SEEDS_PER_BATCH)
      return count < minimum ? `${key}: ${count}, expected at least ${minimum}` : []
    })
  }
}
