import type { EditItem, ValidItem } from '../arguments/edit-item.ts'
import { changeIndent, insertLines, moveOrCopyLines, replaceLines } from './line-handlers.ts'
import type { Resolver } from './resolver.ts'
import { replaceAllMatches, replaceInLine, replaceOldString } from './text-handlers.ts'

/** Verifies `item` and adds its edits to `resolver`. Throws a `ToolError` if the item must be refused. */
type ItemHandler<Item extends ValidItem> = (resolver: Resolver, item: Item) => void

const ITEM_HANDLERS: { readonly [Item in ValidItem as Item['kind']]: ItemHandler<Item> } = {
  replace: replaceLines,
  insert: insertLines,
  replaceInLine,
  replaceAll: replaceAllMatches,
  moveOrCopy: moveOrCopyLines,
  indent: changeIndent,
  oldString: replaceOldString,
}

/** Runs the handler of `item`, which is at `itemIndex` in the call. Throws the parse error of an invalid item. */
export function resolveItem(resolver: Resolver, item: EditItem, itemIndex: number): void {
  if (item.kind === 'invalid') throw item.error
  resolver.itemIndex = itemIndex
  // The type of ITEM_HANDLERS pairs each kind with its item type, but indexing by a union type erases that correlation.
  const handler = ITEM_HANDLERS[item.kind] as ItemHandler<ValidItem>
  handler(resolver, item)
}
