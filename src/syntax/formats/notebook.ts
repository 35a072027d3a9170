// A Jupyter notebook: JSON whose outline lists its cells.
import { visit } from 'jsonc-parser'
import type { Definition } from '../../hashline/syntax.ts'
import type { LanguageParser } from '../document.ts'
import type { Lines, Span } from '../lines.ts'
import { truncateSignature } from '../outline-entries.ts'
import { JsonDocument } from './json.ts'

interface Cell {
  readonly startOffset: number
  readonly endOffset: number
  type: string
  /** The first line of its source that is not blank. */
  firstLine: string
}

/** The depth of a cell: in the notebook's object, and in its `cells` array. */
const CELL_DEPTH = 2

function findCells(text: string): Cell[] {
  const cells: Cell[] = []
  let openCell: Cell | undefined
  let objectDepth = 0
  visit(text, {
    onObjectBegin(offset, _length, _line, _column, getPath) {
      if (++objectDepth !== CELL_DEPTH || getPath()[0] !== 'cells') return
      openCell = { startOffset: offset, endOffset: offset, type: '', firstLine: '' }
    },
    onObjectEnd(offset) {
      if (objectDepth-- !== CELL_DEPTH || !openCell) return
      cells.push({ ...openCell, endOffset: offset + 1 })
      openCell = undefined
    },
    onLiteralValue(value, _offset, _length, _line, _column, getPath) {
      if (!openCell || objectDepth !== CELL_DEPTH || typeof value !== 'string') return
      const key = getPath()[CELL_DEPTH]
      if (key === 'cell_type') openCell.type = value
      if (key === 'source') openCell.firstLine ||= /\S.*/.exec(value)?.[0] ?? ''
    },
  })
  return cells
}

function createCellDefinition(lines: Lines, cell: Cell, cellIndex: number): Definition | undefined {
  const start = lines.getLineIndex(cell.startOffset)
  const lastLineIndex = lines.getLineIndex(cell.endOffset - 1)
  const trailingText = lines.text.slice(cell.endOffset, lines.getEndOffset(lastLineIndex))
  if (lines.getContentOffset(start) < cell.startOffset || !/^[\s,]*$/.test(trailingText)) return undefined
  const name = `cell ${cellIndex + 1}`
  const signature = `${name} (${cell.type}) ${truncateSignature(cell.firstLine)}`.trim()
  return { start, end: lastLineIndex + 1, name, signature, children: [] }
}

class NotebookDocument extends JsonDocument {
  override getOutline(): Definition[] {
    return findCells(this.lines.text).flatMap(
      (cell, index) => createCellDefinition(this.lines, cell, index) ?? [],
    )
  }

  /** A cell's name is its position, so an edit never reports it as removed. */
  override findNamesInSpan(_span: Span): string[] {
    return []
  }
}

export const notebookParser: LanguageParser = {
  maxLineCount: 1_000_000,
  parse: (lines) => new NotebookDocument(lines, 'json'),
}
