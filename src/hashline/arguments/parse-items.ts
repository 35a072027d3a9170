// Parses the `edits` argument into `EditItem`s.

import { getElement } from '../arrays.ts'
import { argumentErrors } from '../errors/error-messages.ts'
import { quoteText } from '../errors/tool-error.ts'
import type { EditItem, InvalidItem, OldStringItem } from './edit-item.ts'
import { ITEM_SYNTAXES, listItemSyntaxes } from './item-definitions.ts'
import { convertToElements, OBJECT_ITEM_FIELDS } from './object-items.ts'
import { type Arguments, isAbsent, isRecord, parseIfJson } from './parse-arguments.ts'

export const MAX_ITEMS = 32

/** A word that is too long to be an anchor. */
const VERB_PATTERN = /^[a-z_]{4,}$/i

function createUnknownSyntaxItem(subject: string): InvalidItem {
  return {
    kind: 'invalid',
    intendedKind: 'replace',
    error: argumentErrors.unknownItemSyntax(subject, listItemSyntaxes()),
  }
}

/** Returns the item for a call in the shape of dsh's own `edit`. Throws E_BAD_PAYLOAD if `text` is not a string. */
export function createOldStringItem(fields: {
  old: string
  text: unknown
  replace_all: boolean | undefined
}): OldStringItem {
  const { old: oldText, text: newText, replace_all: replacesAll = false } = fields
  if (typeof newText !== 'string')
    throw argumentErrors.invalidArgument('new_string', 'a string; to delete, it is ""')
  return { kind: 'oldString', oldText, newText, replacesAll }
}

function parseObjectItem(rawItem: Arguments): EditItem {
  const fields = OBJECT_ITEM_FIELDS.parse(rawItem)
  if (OBJECT_ITEM_FIELDS.findUnknownKeys(rawItem).length === 0) {
    const { op, old, text, replace_all, ...otherFields } = fields
    const namesNoLine = (isAbsent(op) || op === 'replace') && Object.values(otherFields).every(isAbsent)
    if (old !== undefined && namesNoLine) return createOldStringItem({ old, text, replace_all })
    const elements = convertToElements(fields)
    if (elements) return parseArrayItem(elements)
  }
  return createUnknownSyntaxItem(`An item with ${Object.keys(rawItem).map(quoteText).join(', ')}`)
}

/** Some providers pad `["move", from, to, "append"]` with an empty anchor. */
function removePadding(elements: readonly unknown[]): readonly unknown[] {
  const hasAnchorlessDestination = elements[3] === 'append' || elements[3] === 'prepend'
  const isPadded = elements.length === 5 && hasAnchorlessDestination && isAbsent(elements[4])
  return isPadded ? elements.slice(0, 4) : elements
}

function parseArrayItem(rawElements: readonly unknown[]): EditItem {
  const elements = removePadding(rawElements)
  const firstWord = typeof elements[0] === 'string' ? elements[0] : ''
  const verb = ITEM_SYNTAXES.some(({ verbs }) => verbs.includes(firstWord)) ? firstWord : undefined
  if (verb === undefined && VERB_PATTERN.test(firstWord)) return createUnknownSyntaxItem(quoteText(firstWord))

  const fields = verb === undefined ? elements : elements.slice(1)
  const candidates = ITEM_SYNTAXES.filter(({ verbs }) =>
    verb === undefined ? verbs.length === 0 : verbs.includes(verb),
  )
  for (const syntax of candidates) {
    const item = syntax.parse(verb, fields)
    if (item) return item
  }
  const { kind, usage, errorHint = '' } = getElement(candidates, 0)
  return { kind: 'invalid', intendedKind: kind, error: argumentErrors.malformedItem(usage + errorHint) }
}

function parseItem(rawItem: unknown): EditItem {
  const value = parseIfJson(rawItem)
  if (isRecord(value)) return parseObjectItem(value)
  return parseArrayItem(Array.isArray(value) ? value : [])
}

/**
 * Parses `edits`: a list of items or a single item, either of which may be a JSON string.
 * A malformed item becomes an `InvalidItem`; a malformed list throws E_BAD_PAYLOAD.
 */
export function parseItems(edits: unknown): EditItem[] {
  const value = parseIfJson(edits)
  if (typeof value === 'string' && /^\s*[[{]/.test(value)) throw argumentErrors.invalidJson()
  if (!Array.isArray(value) && !isRecord(value)) {
    throw argumentErrors.invalidArgument('edits', 'a list of items such as [from, to, text]')
  }
  const isSingleItem = isRecord(value) || (value.length > 0 && typeof parseIfJson(value[0]) !== 'object')
  const rawItems: unknown[] = isSingleItem ? [value] : value
  if (rawItems.length < 1 || rawItems.length > MAX_ITEMS)
    throw argumentErrors.invalidItemCount(rawItems.length, MAX_ITEMS)
  return rawItems.map(parseItem)
}
