// The types of item that `edits` can contain. The parser, the tool description and the error messages
// are all generated from `ITEM_DEFINITIONS`. `item-handlers.ts` has the behaviour of each type.
import * as z from 'zod/mini'
import type { Destination, EditItem, ItemKind, MoveOrCopyItem, ValidItem } from './edit-item.ts'

interface SyntaxDocumentation {
  /** The syntax as the tool description and the error messages print it. */
  readonly usage: string
  /** Follows `usage` in the tool description. If absent, the description omits this syntax. */
  readonly description?: string
  /** Follows `usage` in the error for a malformed item. */
  readonly errorHint?: string
  /** The syntax is accepted, but an error does not list it among the forms to use. */
  readonly isAlias?: boolean
}

/** One JSON array syntax of an item. */
export interface ItemSyntax<Item extends ValidItem = ValidItem> extends SyntaxDocumentation {
  /** The accepted values of the first array element. Empty for `[from, to, text]`, which has no verb. */
  readonly verbs: readonly string[]
  /** Returns undefined if `fields`, the elements after the verb, do not match this syntax. */
  parse(verb: string | undefined, fields: readonly unknown[]): Item | undefined
}

export interface ItemDefinition<Item extends ValidItem = ValidItem> {
  /** Tried in order. If none matches, the error quotes the first syntax that has the item's verb. */
  readonly syntaxes: readonly ItemSyntax<Item>[]
  /** Returns the anchors that must belong to the edited file. They identify the file if `file_path` is missing. */
  getTargetAnchors(item: Item): string[]
}

function defineSyntax<const Verb extends string, Fields, const Item extends ValidItem>(
  options: SyntaxDocumentation & {
    readonly verbs: readonly Verb[]
    readonly fields: z.ZodMiniType<Fields>
    createItem(fields: Fields, verb: Verb): Item
  },
): ItemSyntax<Item> {
  const { fields: schema, createItem, ...syntax } = options
  return {
    ...syntax,
    parse(verb, fields) {
      const result = schema.safeParse(fields)
      // The caller selects a syntax by its verb, so `verb` is one of `verbs`.
      return result.success ? createItem(result.data, verb as Verb) : undefined
    },
  }
}

const DELETION_HINT = '; to delete, text is ""'

/** A number is accepted here so that verification can report it as a line number. */
const ANCHOR = z.pipe(
  z.custom<string | number>((value) => typeof value === 'string' || typeof value === 'number'),
  z.transform(String),
)
const TEXT = z.string()
const NON_EMPTY_TEXT = TEXT.check(z.minLength(1))
const WHITESPACE = TEXT.check(z.regex(/^[ \t]+$/))

const getDestinationAnchors = ({ destination: { anchor } }: { destination: Destination }): string[] =>
  anchor === undefined ? [] : [anchor]

/** The order of the entries is the order of the tool description. */
export const ITEM_DEFINITIONS: { readonly [Item in ValidItem as Item['kind']]: ItemDefinition<Item> } = {
  replace: {
    syntaxes: [
      defineSyntax({
        verbs: [],
        fields: z.tuple([ANCHOR, ANCHOR, TEXT]),
        usage: '[from, to, text]',
        description: 'replaces those lines, ends included; "" deletes',
        errorHint: DELETION_HINT,
        createItem: ([from, to, text]) => ({ kind: 'replace', from, to, text }),
      }),
      defineSyntax({
        verbs: ['replace'],
        fields: z.tuple([ANCHOR, ANCHOR, TEXT]),
        usage: '["replace", from, to, text]',
        errorHint: DELETION_HINT,
        isAlias: true,
        createItem: ([from, to, text]) => ({ kind: 'replace', from, to, text }),
      }),
      defineSyntax({
        verbs: ['delete'],
        fields: z.tuple([ANCHOR, z.optional(ANCHOR), z.optional(z.literal(''))]),
        usage: '["delete", from, to]',
        isAlias: true,
        createItem: ([from, to]) => ({ kind: 'replace', from, to: to || from, text: '' }),
      }),
    ],
    getTargetAnchors: ({ from, to }) => [from, to],
  },
  insert: {
    syntaxes: [
      defineSyntax({
        verbs: ['after', 'before'],
        fields: z.tuple([ANCHOR, NON_EMPTY_TEXT]),
        usage: '["after"|"before", anchor, text]',
        description: '',
        errorHint: '; a blank line is "\\n"',
        createItem: ([anchor, text], side) => ({ kind: 'insert', destination: { side, anchor }, text }),
      }),
      defineSyntax({
        verbs: ['append', 'prepend'],
        fields: z.tuple([NON_EMPTY_TEXT]),
        usage: '["append"|"prepend", text]',
        description: '',
        createItem: ([text], side) => ({ kind: 'insert', destination: { side }, text }),
      }),
    ],
    getTargetAnchors: getDestinationAnchors,
  },
  replaceInLine: {
    syntaxes: [
      defineSyntax({
        verbs: ['in'],
        fields: z.tuple([ANCHOR, NON_EMPTY_TEXT, TEXT]),
        usage: '["in", anchor, old, new]',
        description: 'part of a line',
        errorHint: ', with old not empty',
        createItem: ([anchor, oldText, newText]) => ({ kind: 'replaceInLine', anchor, oldText, newText }),
      }),
    ],
    getTargetAnchors: ({ anchor }) => [anchor],
  },
  replaceAll: {
    syntaxes: [
      defineSyntax({
        verbs: ['every', 'word'],
        fields: z.tuple([NON_EMPTY_TEXT, TEXT]),
        usage: '["every"|"word", old, new]',
        description: 'all matches, or whole names; needs no read',
        errorHint: ', with old not empty',
        createItem: ([oldText, newText], verb) => ({
          kind: 'replaceAll',
          oldText,
          newText,
          isWholeWord: verb === 'word',
        }),
      }),
    ],
    getTargetAnchors: () => [],
  },
  moveOrCopy: {
    syntaxes: [
      defineSyntax({
        verbs: ['move', 'copy'],
        fields: z.tuple([ANCHOR, ANCHOR, z.enum(['after', 'before']), ANCHOR]),
        usage: '["move"|"copy", from, to, "after"|"before", anchor]',
        description: 'or "append"; from any file, which items may also edit',
        createItem: ([from, to, side, anchor], operation) => ({
          kind: 'moveOrCopy',
          operation,
          from,
          to,
          destination: { side, anchor },
        }),
      }),
      defineSyntax({
        verbs: ['move', 'copy'],
        fields: z.tuple([ANCHOR, ANCHOR, z.enum(['append', 'prepend'])]),
        usage: '["move"|"copy", from, to, "append"|"prepend"]',
        createItem: ([from, to, side], operation) => ({
          kind: 'moveOrCopy',
          operation,
          from,
          to,
          destination: { side },
        }),
      }),
    ],
    getTargetAnchors: getDestinationAnchors,
  },
  indent: {
    syntaxes: [
      defineSyntax({
        verbs: ['indent', 'dedent'],
        fields: z.tuple([ANCHOR, ANCHOR, WHITESPACE]),
        usage: '["indent"|"dedent", from, to, "    "]',
        description: 'not new text or strings',
        errorHint: '; the last is the spaces or tabs to add or remove',
        createItem: ([from, to, whitespace], direction) => ({
          kind: 'indent',
          direction,
          from,
          to,
          whitespace,
        }),
      }),
    ],
    // The range may be in the source file of a move.
    getTargetAnchors: () => [],
  },
  oldString: { syntaxes: [], getTargetAnchors: () => [] },
}

/** Every syntax of `ITEM_DEFINITIONS`, with the kind of item that it produces. */
export const ITEM_SYNTAXES: readonly (ItemSyntax & { readonly kind: ItemKind })[] = Object.entries(
  ITEM_DEFINITIONS,
).flatMap(([kind, { syntaxes }]) => syntaxes.map((syntax) => ({ ...syntax, kind: kind as ItemKind })))

/** Returns the usage of every syntax on one line, for error messages. */
export function listItemSyntaxes(): string {
  return ITEM_SYNTAXES.filter(({ isAlias }) => !isAlias)
    .map(({ usage }) => usage)
    .join(', ')
}

/** Returns one line for each syntax that has a `description`, for the tool description. */
export function describeItemSyntaxes(): string {
  return ITEM_SYNTAXES.filter(({ description }) => description !== undefined)
    .map(({ usage, description }) => `${usage} ${description}`.trim())
    .join('\n')
}

function getIntendedKind(item: EditItem): ItemKind {
  return item.kind === 'invalid' ? item.intendedKind : item.kind
}

/** Returns true if `item` also applies to the files in `also_in`. */
export function supportsAlsoIn(item: EditItem): boolean {
  return item.kind === 'oldString' ? item.replacesAll : getIntendedKind(item) === 'replaceAll'
}

/** Returns true for a valid `move` item. */
export function isMoveItem(item: EditItem): item is MoveOrCopyItem & { readonly operation: 'move' } {
  return item.kind === 'moveOrCopy' && item.operation === 'move'
}

/** Returns the anchors of `items` that must belong to the edited file, in item order. */
export function getTargetAnchors(items: readonly EditItem[]): string[] {
  const hasMove = items.some(isMoveItem)
  return items.flatMap((item) => {
    // In a call with a move, any anchor but a destination may belong to the source file.
    if (item.kind === 'invalid' || (hasMove && item.kind !== 'moveOrCopy')) return []
    const definition: ItemDefinition = ITEM_DEFINITIONS[item.kind]
    return definition.getTargetAnchors(item)
  })
}
