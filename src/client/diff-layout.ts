// Decides which rows of a diff are visible before the user expands anything.
import type { CodeRow, DiffRow, FileDiff } from './diff-rows.ts'

/** Rows at each end of a moved block that are visible while it is collapsed. */
const MOVE_EDGE_ROW_COUNT = 2
const EXPANDED_FILE_COUNT = 5

/** A row, or the collapsed middle of a moved block. */
export type DisplayRow = DiffRow | { readonly kind: 'middle'; readonly rows: readonly DiffRow[] }

export interface DiffLayout {
  readonly rows: readonly DisplayRow[]
  /** The row at the other end of each moved line that was also changed, unless that row was omitted. */
  readonly counterparts: ReadonlyMap<CodeRow, CodeRow>
  /** A card shows at least this many of `rows`, so that it never hides a moved line that was also changed. */
  readonly minVisibleRowCount: number
}

const getLineKey = (kind: CodeRow['kind'], lineNumber: number | undefined): string => `${kind} ${lineNumber}`

/** Returns a function that finds the row at the other end of a moved row of `file`. */
function createCounterpartFinder(
  file: FileDiff,
  files: readonly FileDiff[],
): (row: CodeRow) => CodeRow | undefined {
  const rowIndexes = new Map<string, Map<string, CodeRow>>()
  const indexRows = (path: string): Map<string, CodeRow> => {
    const rows = files.find((candidate) => candidate.path === path)?.getRows() ?? []
    const movedRows = rows.filter((row) => 'text' in row).filter((row) => row.move)
    return new Map(
      movedRows.map((row) => [getLineKey(row.kind, row.oldLineNumber ?? row.newLineNumber), row]),
    )
  }
  return ({ kind, move }) => {
    if (!move) return undefined
    const path = move.path ?? file.path
    const rowIndex = rowIndexes.get(path) ?? indexRows(path)
    rowIndexes.set(path, rowIndex)
    return rowIndex.get(getLineKey(kind === 'added' ? 'removed' : 'added', move.lineNumber))
  }
}

/** Whether `row` is a line that was moved and is otherwise unchanged. */
export const isOnlyMoved = (row: DisplayRow | undefined): boolean =>
  row !== undefined && 'text' in row && row.move?.isChanged === false

/** Version 0.2.0 saved a moved line that was also changed as if it were only moved. */
function markChangedMove(row: CodeRow, counterpart: CodeRow | undefined): CodeRow {
  const isComparable = counterpart && !counterpart.truncation && !row.truncation
  if (!row.move || !isComparable || row.text === counterpart.text) return row
  return { ...row, move: { ...row.move, isChanged: true } }
}

function collapseMovedBlocks(rows: readonly DiffRow[]): DisplayRow[] {
  const displayRows: DisplayRow[] = []
  for (let start = 0; start < rows.length;) {
    let end = start
    while (isOnlyMoved(rows[end])) end++
    const runRows = rows.slice(start, Math.max(end, start + 1))
    const middleRows = runRows.slice(MOVE_EDGE_ROW_COUNT, -MOVE_EDGE_ROW_COUNT)
    if (middleRows.length <= MOVE_EDGE_ROW_COUNT) displayRows.push(...runRows)
    else
      displayRows.push(
        ...runRows.slice(0, MOVE_EDGE_ROW_COUNT),
        { kind: 'middle', rows: middleRows },
        ...runRows.slice(-MOVE_EDGE_ROW_COUNT),
      )
    start += runRows.length
  }
  return displayRows
}

/** Returns the rows of `file`, which is one of the `files` of a call, with its moved blocks collapsed. */
export function layOutDiff(file: FileDiff, files: readonly FileDiff[]): DiffLayout {
  const findCounterpart = createCounterpartFinder(file, files)
  const counterparts = new Map<CodeRow, CodeRow>()
  const markedRows = file.getRows().map((row) => {
    if (!('text' in row)) return row
    const counterpart = findCounterpart(row)
    const markedRow = markChangedMove(row, counterpart)
    if (counterpart && markedRow.move?.isChanged) counterparts.set(markedRow, counterpart)
    return markedRow
  })
  const rows = collapseMovedBlocks(markedRows)
  const minVisibleRowCount = rows.findLastIndex((row) => 'text' in row && row.move?.isChanged) + 1
  return { rows, counterparts, minVisibleRowCount }
}

/** Whether a card shows the rows of `file`, which is at `index` among its files, without being asked. */
export function isFileInitiallyExpanded(file: FileDiff, index: number): boolean {
  return index < EXPANDED_FILE_COUNT || Boolean(file.movedAndChanged)
}

/** Counts the lines of the file that `rows` have or declare omitted: in total, and those added and removed. */
export function countLines(rows: readonly DisplayRow[]): { total: number; added: number; removed: number } {
  const counts = { total: 0, added: 0, removed: 0 }
  for (const row of rows.flatMap((row) => (row.kind === 'middle' ? row.rows : row))) {
    if (row.kind === 'kept') counts.total++
    else if (row.kind === 'added' || row.kind === 'removed') counts[row.kind]++
    else if (row.kind === 'linesOmitted' || row.kind === 'hunksOmitted') {
      counts.added += row.added ?? 0
      counts.removed += row.removed ?? 0
    }
  }
  return { ...counts, total: counts.total + counts.added + counts.removed }
}
