// Generated from src/ by `npm run build`. Do not edit.
import {
  JsonDocument,
  visit
} from "./chunk-JYEVVZM6.js";
import "./chunk-K3WTOLX2.js";
import "./chunk-AK6U6T2D.js";
import {
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/formats/notebook.ts
var CELL_DEPTH = 2;
function findCells(text) {
  const cells = [];
  let openCell;
  let objectDepth = 0;
  visit(text, {
    onObjectBegin(offset, _length, _line, _column, getPath) {
      if (++objectDepth !== CELL_DEPTH || getPath()[0] !== "cells") return;
      openCell = { startOffset: offset, endOffset: offset, type: "", firstLine: "" };
    },
    onObjectEnd(offset) {
      if (objectDepth-- !== CELL_DEPTH || !openCell) return;
      cells.push({ ...openCell, endOffset: offset + 1 });
      openCell = void 0;
    },
    onLiteralValue(value, _offset, _length, _line, _column, getPath) {
      if (!openCell || objectDepth !== CELL_DEPTH || typeof value !== "string") return;
      const key = getPath()[CELL_DEPTH];
      if (key === "cell_type") openCell.type = value;
      if (key === "source") openCell.firstLine ||= /\S.*/.exec(value)?.[0] ?? "";
    }
  });
  return cells;
}
function createCellDefinition(lines, cell, cellIndex) {
  const start = lines.getLineIndex(cell.startOffset);
  const lastLineIndex = lines.getLineIndex(cell.endOffset - 1);
  const trailingText = lines.text.slice(cell.endOffset, lines.getEndOffset(lastLineIndex));
  if (lines.getContentOffset(start) < cell.startOffset || !/^[\s,]*$/.test(trailingText)) return void 0;
  const name = `cell ${cellIndex + 1}`;
  const signature = `${name} (${cell.type}) ${truncateSignature(cell.firstLine)}`.trim();
  return { start, end: lastLineIndex + 1, name, signature, children: [] };
}
var NotebookDocument = class extends JsonDocument {
  getOutline() {
    return findCells(this.lines.text).flatMap(
      (cell, index) => createCellDefinition(this.lines, cell, index) ?? []
    );
  }
  /** A cell's name is its position, so an edit never reports it as removed. */
  findNamesInSpan(_span) {
    return [];
  }
};
var notebookParser = {
  maxLineCount: 1e6,
  parse: (lines) => new NotebookDocument(lines, "json")
};
export {
  notebookParser
};
