// The tool calls that the generators produce and the oracle checks.
import { getItem } from '../support/lookup.ts'
import type { ExpectedLine } from './oracle/expected-file.ts'

export interface ReadArguments {
  readonly file_path: string
  readonly offset?: number
  readonly limit?: number
  readonly numbers?: boolean
  readonly outline?: boolean
  readonly symbol?: string
}

/** An item of `edits` as it is sent, such as `['after', anchor, text]`. */
export type RawItem = readonly string[]

export interface ItemArguments {
  readonly file_path: string
  readonly edits: readonly RawItem[]
  readonly also_in?: readonly string[]
}

export interface OldStringArguments {
  readonly file_path: string
  readonly old_string: string
  readonly new_string: string
  readonly replace_all?: boolean
}

interface ToolCall<Name, Arguments> {
  readonly name: Name
  readonly args: Arguments
  /** The call follows the advice of a refusal, so it must succeed. */
  readonly isAdvisedRetry?: boolean
}

export interface EditCall<Arguments = ItemArguments | OldStringArguments>
  extends ToolCall<'edit', Arguments> {
  /** The first of the lines from which `old_string` was copied. */
  readonly sourceLine?: ExpectedLine | undefined
  /** The previous call of the step edits lines in or next to the range of this one. */
  readonly followsEditOfRange?: boolean
}

export type ReadCall = ToolCall<'read', ReadArguments>
export type GrepCall = ToolCall<
  'grep',
  { pattern: string; context?: number; whole?: boolean; file_path?: never }
>
export type WriteCall = ToolCall<'write', { file_path: string; content: string }>
export type UndoCall = ToolCall<'undo_last_edit', { file_path?: string }>
export type Call = ReadCall | GrepCall | EditCall | WriteCall | UndoCall

export type Side = 'prepend' | 'after' | 'before' | 'append'

/** Where lines are inserted. `prepend` and `append` have no anchor. */
export interface Destination {
  readonly side: Side
  readonly anchor?: string | undefined
}

export interface AnchorRange {
  readonly from: string
  readonly to: string
}

export interface Substitution {
  readonly oldText: string
  readonly newText: string
}

export type MoveOrCopyItem = AnchorRange & {
  readonly kind: 'move' | 'copy'
  readonly destination: Destination
}
export type IndentItem = AnchorRange & { readonly kind: 'indent' | 'dedent'; readonly prefix: string }
export type ReplaceAllItem = Substitution & { readonly kind: 'every' | 'word' }
export type InLineItem = Substitution & { readonly kind: 'in'; readonly anchor: string }

export type EditItem =
  | (AnchorRange & { readonly kind: 'range'; readonly text: string })
  | { readonly kind: 'insert'; readonly destination: Destination; readonly text: string }
  | InLineItem
  | ReplaceAllItem
  | MoveOrCopyItem
  | IndentItem

/** Parses a well-formed item. Throws if a required part is missing. */
export function parseItem(parts: RawItem): EditItem {
  const getPart = (index: number): string => getItem(parts, index)
  const verb = getPart(0)
  switch (verb) {
    case 'after':
    case 'before':
      return { kind: 'insert', destination: { side: verb, anchor: getPart(1) }, text: getPart(2) }
    case 'append':
    case 'prepend':
      return { kind: 'insert', destination: { side: verb }, text: getPart(1) }
    case 'in':
      return { kind: verb, anchor: getPart(1), oldText: getPart(2), newText: getPart(3) }
    case 'every':
    case 'word':
      return { kind: verb, oldText: getPart(1), newText: getPart(2) }
    case 'move':
    case 'copy': {
      const destination = { side: getPart(3) as Side, anchor: parts[4] }
      return { kind: verb, from: getPart(1), to: getPart(2), destination }
    }
    case 'indent':
    case 'dedent':
      return { kind: verb, from: getPart(1), to: getPart(2), prefix: getPart(3) }
    default:
      return { kind: 'range', from: verb, to: getPart(1), text: getPart(2) }
  }
}

/** Returns a `read` call with `args`. */
export function createReadCall(args: ReadArguments): ReadCall {
  return { name: 'read', args }
}
