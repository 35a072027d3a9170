const COLLAPSED_ROW_COUNT = 16
/** A button is not worth hiding fewer rows. */
const MIN_HIDDEN_ROW_COUNT = 5

/** Returns how many of its `rowCount` rows a card shows until it is expanded. */
export function getCollapsedRowCount(rowCount: number, minVisibleRowCount = 0): number {
  const visibleRowCount = Math.max(COLLAPSED_ROW_COUNT, minVisibleRowCount)
  return rowCount - visibleRowCount < MIN_HIDDEN_ROW_COUNT ? rowCount : visibleRowCount
}
