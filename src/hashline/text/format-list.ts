/**
 * Joins the first `maxCount` of `items` with commas and counts the rest, unless the complete list is at most
 * as long.
 */
export function formatList(items: readonly (string | number)[], maxCount: number): string {
  const completeList = items.join(', ')
  if (items.length <= maxCount) return completeList
  const truncatedList = `${items.slice(0, maxCount).join(', ')} and ${items.length - maxCount} more`
  return completeList.length <= truncatedList.length ? completeList : truncatedList
}
