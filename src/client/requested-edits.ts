// Describes the items of a pending `edit` from its arguments. The browser cannot resolve anchors to lines, so a
// description has only an item's operation and texts. No other field is copied, because it may be an anchor.
import type { Arguments } from './call.ts'
import { tryOrUndefined } from './host.ts'

/** For each verb of the array form: the indexes of its old and new text among the elements after the verb. */
const TEXT_INDEXES = {
  replace: { newText: 2 },
  delete: {},
  after: { newText: 1 },
  before: { newText: 1 },
  append: { newText: 0 },
  prepend: { newText: 0 },
  in: { oldText: 1, newText: 2 },
  every: { oldText: 0, newText: 1 },
  word: { oldText: 0, newText: 1 },
  move: {},
  copy: {},
  indent: {},
  dedent: {},
} as const

export type Operation = keyof typeof TEXT_INDEXES | 'other'

export interface RequestedEdit {
  readonly operation: Operation
  readonly oldText?: string
  readonly newText?: string
}

const ITEM_LIST_KEY_PATTERN = /^(edits?|items|changes)$/
const VERB_KEY_PATTERN = /^(op|operation|type|kind|action|verb)$/
const OLD_TEXT_KEY_PATTERN = /^old/
const NEW_TEXT_KEY_PATTERN = /^(text|new|content|replacement|replace_?with)/i

const isVerb = (value: unknown): value is keyof typeof TEXT_INDEXES =>
  typeof value === 'string' && Object.hasOwn(TEXT_INDEXES, value)

const toText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

function findField(fields: object, keyPattern: RegExp): unknown {
  return Object.entries(fields).find(([key]) => keyPattern.test(key))?.[1]
}

function describeArrayItem(elements: readonly unknown[]): RequestedEdit {
  const [firstElement, ...otherElements] = elements
  const hasVerb = isVerb(firstElement)
  // `[from, to, text]` is the only form without a verb.
  if (!hasVerb && (elements.length !== 3 || String(firstElement).length > 3)) return { operation: 'other' }
  const operation = hasVerb ? firstElement : 'replace'
  const fields = hasVerb ? otherElements : elements
  const indexes: { oldText?: number; newText?: number } = TEXT_INDEXES[operation]
  const getText = (index: number | undefined): string | undefined =>
    index === undefined ? undefined : toText(fields[index])
  const newText = getText(indexes.newText)
  if (operation === 'replace' && newText === '') return { operation: 'delete' }
  return { operation, oldText: getText(indexes.oldText), newText }
}

function describeItem(item: unknown): RequestedEdit {
  if (Array.isArray(item)) return describeArrayItem(item)
  if (typeof item !== 'object' || item === null) return { operation: 'other' }
  const verb = findField(item, VERB_KEY_PATTERN)
  return {
    operation: isVerb(verb) ? verb : 'other',
    oldText: toText(findField(item, OLD_TEXT_KEY_PATTERN)),
    newText: toText(findField(item, NEW_TEXT_KEY_PATTERN)),
  }
}

const parseIfJson = (value: unknown): unknown =>
  typeof value === 'string' ? tryOrUndefined(() => JSON.parse(value)) : value

/** Returns a description of each item in `args`, in any form that the tool accepts. */
export function describeRequestedEdits(args: Arguments): RequestedEdit[] {
  const items = parseIfJson(findField(args, ITEM_LIST_KEY_PATTERN))
  if (!items) return findField(args, OLD_TEXT_KEY_PATTERN) === undefined ? [] : [describeItem(args)]
  const isSingleItem = !Array.isArray(items) || typeof parseIfJson(items[0]) !== 'object'
  return isSingleItem ? [describeItem(items)] : items.map(parseIfJson).map(describeItem)
}

/** Returns the further files of a replace-all. */
export function listAlsoInPaths({ also_in: paths }: Arguments): string[] {
  return [paths].flat().filter((path) => typeof path === 'string')
}
