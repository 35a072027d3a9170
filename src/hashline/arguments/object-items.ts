// Converts an item that was sent as an object with named fields into the elements of its array form.

import { ARGUMENT_TYPES, type ArgumentField, ArgumentParser } from './argument-parser.ts'
import { type Arguments, isAbsent } from './parse-arguments.ts'

const defineField = (aliases: string): ArgumentField => ({ ...ARGUMENT_TYPES.unknown, aliases })

const FIELDS = {
  op: { ...ARGUMENT_TYPES.string, aliases: 'operation type kind action verb' },
  from: defineField('anchor_from from_anchor remove_from start start_anchor'),
  to: defineField('anchor_to to_anchor remove_to end end_anchor'),
  anchor: defineField('at pos target'),
  side: defineField('position where'),
  after: defineField('insert_after'),
  before: defineField('insert_before'),
  text: defineField('replacement_text replacement replace_with new_string new_text new_str new content'),
  old: { ...ARGUMENT_TYPES.string, aliases: 'old_string old_text old_str' },
  whitespace: defineField('prefix indent indentation by'),
  replace_all: ARGUMENT_TYPES.boolean,
}

/** The fields, with their aliases, of an item that was sent as an object. */
export const OBJECT_ITEM_FIELDS = new ArgumentParser(FIELDS)

type ItemKey = keyof typeof FIELDS

/** Returns the value of a field, and records that the item's form uses it. */
type FieldReader = (key: ItemKey) => unknown

/**
 * Returns the array form of the item with the canonical `fields`. Returns undefined if the item is ambiguous:
 * it has no recognizable form, or has a field that its form does not use.
 */
export function convertToElements(fields: Arguments): unknown[] | undefined {
  const unusedKeys = new Set(
    Object.keys(fields).filter((key) => !isAbsent(fields[key]) && fields[key] !== false),
  )
  const elements = readElements(fields, (key) => {
    unusedKeys.delete(key)
    return fields[key]
  })
  return unusedKeys.size === 0 ? elements : undefined
}

function readElements(fields: Arguments, readField: FieldReader): unknown[] | undefined {
  const operation = readField('op')
  const verb = isAbsent(operation)
    ? inferVerb(fields)
    : String(operation)
        .toLowerCase()
        .replace(/^insert[ _-]?(?=.)/, '')
  const readFields = (...keys: ItemKey[]): unknown[] => keys.map(readField)
  const readRange = (): unknown[] =>
    isAbsent(fields.anchor) ? readFields('from', 'to') : readFields('anchor', 'anchor')
  switch (verb) {
    case 'replace':
      if (!isAbsent(fields.old)) return ['in', ...readFields('anchor', 'old', 'text')]
      return [verb, ...readRange(), readField('text')]
    case 'delete':
      return [verb, ...readRange()]
    case 'insert':
      return [...readDestination(fields, readField), readField('text')]
    case 'after':
    case 'before':
      return [verb, ...readFields('anchor', 'text')]
    case 'append':
    case 'prepend':
      return [verb, readField('text')]
    case 'in':
      return [verb, ...readFields('anchor', 'old', 'text')]
    case 'every':
    case 'word':
      return [verb, ...readFields('old', 'text')]
    case 'move':
    case 'copy':
      return [verb, ...readFields('from', 'to'), ...readDestination(fields, readField)]
    case 'indent':
    case 'dedent':
      return [verb, ...readRange(), readField(isAbsent(fields.whitespace) ? 'text' : 'whitespace')]
    default:
      return undefined
  }
}

/** An `anchor` with only a `text` has no verb, because it may mean a replacement or an insertion. */
function inferVerb(fields: Arguments): string | undefined {
  if (!isAbsent(fields.old)) return 'in'
  if ([fields.after, fields.before, fields.side].some((value) => !isAbsent(value))) return 'insert'
  return isAbsent(fields.anchor) ? 'replace' : undefined
}

function readDestination(fields: Arguments, readField: FieldReader): unknown[] {
  if (!isAbsent(fields.after)) return ['after', readField('after')]
  if (!isAbsent(fields.before)) return ['before', readField('before')]
  const side = readField('side')
  if (side === 'append' || side === 'prepend') return [side]
  // Any other value would be parsed as a verb or an anchor.
  return side === 'after' || side === 'before' ? [side, readField('anchor')] : ['insert']
}
