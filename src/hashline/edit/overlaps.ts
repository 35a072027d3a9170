import { argumentErrors } from '../errors/error-messages.ts'
import type { ToolError } from '../errors/tool-error.ts'
import type { Span } from '../span.ts'

/** The errors of a call, by item index. */
export type ItemErrors = Map<number, ToolError>

/** Adds an error for each edit that starts inside a preceding edit, unless its item already has an error. */
export function recordOverlapErrors<Edit extends { itemIndex: number }>(
  sortedEdits: readonly Edit[],
  getRange: (edit: Edit) => Span,
  errors: ItemErrors,
): void {
  let maxEnd = 0
  let itemWithMaxEnd = 0
  for (const edit of sortedEdits) {
    const { start, end } = getRange(edit)
    if (start < maxEnd && !errors.has(edit.itemIndex))
      errors.set(edit.itemIndex, argumentErrors.overlappingItem(itemWithMaxEnd))
    if (end > maxEnd) {
      maxEnd = end
      itemWithMaxEnd = edit.itemIndex
    }
  }
}
