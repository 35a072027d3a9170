// Generated from src/ by `npm run build`. Do not edit.
import {
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/lines.ts
var Lines = class _Lines {
  text;
  /** A final newline ends the last line, and does not start another. */
  lineCount;
  #startOffsets = [0];
  constructor(text) {
    for (let offset = text.indexOf("\n"); offset >= 0; offset = text.indexOf("\n", offset + 1))
      this.#startOffsets.push(offset + 1);
    this.text = text;
    this.lineCount = this.#startOffsets.length - (this.#startOffsets.at(-1) === text.length ? 1 : 0);
  }
  /** An index outside the text is clamped to its start or end. */
  getStartOffset(lineIndex) {
    return this.#startOffsets[Math.max(lineIndex, 0)] ?? this.text.length;
  }
  /** Returns the offset of the line's newline, or the length of the text if it has none. */
  getEndOffset(lineIndex) {
    return (this.#startOffsets[lineIndex + 1] ?? this.text.length + 1) - 1;
  }
  /** Returns the offset after the line's indentation. */
  getContentOffset(lineIndex) {
    let offset = this.getStartOffset(lineIndex);
    while (this.text[offset] === " " || this.text[offset] === "	") offset++;
    return offset;
  }
  /** Returns the offset of the line's last character that is not whitespace. */
  getLastCharacterOffset(lineIndex) {
    return this.getStartOffset(lineIndex) + this.getLineText(lineIndex).trimEnd().length - 1;
  }
  /** Returns the line without its newline, or '' for an index outside the text. */
  getLineText(lineIndex) {
    return lineIndex < 0 ? "" : this.text.slice(this.getStartOffset(lineIndex), this.getEndOffset(lineIndex));
  }
  /** Returns the lines of a span, with their newlines. */
  getSpanText({ start, end }) {
    return this.text.slice(this.getStartOffset(start), this.getStartOffset(end));
  }
  /** Returns the index of the line that contains `offset`. */
  getLineIndex(offset) {
    let low = 0;
    let high = this.#startOffsets.length - 1;
    while (low < high) {
      const middle = low + high + 1 >> 1;
      if (this.getStartOffset(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
  /** Returns the number of spaces and tabs at the start of the line. */
  getIndentLength(lineIndex) {
    return this.getContentOffset(lineIndex) - this.getStartOffset(lineIndex);
  }
  /** Returns the first character after the indentation, or '' for a blank line. */
  getFirstCharacter(lineIndex) {
    const character = this.text.charAt(this.getContentOffset(lineIndex));
    return character === "\n" ? "" : character;
  }
  /** Scans from `startIndex` for a line that is not blank and does not start with `commentCharacter`. */
  findNonBlankLine(startIndex, direction, commentCharacter) {
    for (let index = startIndex; index >= 0 && index < this.lineCount; index += direction) {
      const character = this.getFirstCharacter(index);
      if (character !== "" && character !== commentCharacter) return index;
    }
    return void 0;
  }
  /** Returns a copy in which the line at each index of `replacements` has the mapped text. */
  replaceLines(replacements) {
    let text = "";
    let offset = 0;
    for (const lineIndex of sortNumbers(replacements.keys())) {
      text += this.text.slice(offset, this.getStartOffset(lineIndex)) + replacements.get(lineIndex);
      offset = this.getEndOffset(lineIndex);
    }
    return new _Lines(text + this.text.slice(offset));
  }
};
function sortNumbers(numbers) {
  return [...numbers].sort((left, right) => left - right);
}
function splitHunkSpans(hunks) {
  return { before: hunks.map(({ before }) => before), after: hunks.map(({ after }) => after) };
}
function getDistanceToHunks(lineIndex, hunks) {
  return hunks.reduce(
    (minimum, { after }) => Math.min(minimum, Math.max(after.start - lineIndex, lineIndex - after.end + 1, 0)),
    Infinity
  );
}
var MAX_COMPARED_ITEMS = 200;
function findNearestToHunks(items, hunks) {
  const distances = items.slice(0, MAX_COMPARED_ITEMS).map(({ lineIndex }) => getDistanceToHunks(lineIndex, hunks));
  return items[distances.indexOf(Math.min(...distances))];
}
function scanEnclosingLines(lines, startIndex, direction) {
  const lineIndexes = [];
  let minIndentLength = Infinity;
  for (let index = startIndex; index >= 0 && index < lines.lineCount && minIndentLength > 0; index += direction) {
    const indentLength = lines.getIndentLength(index);
    if (indentLength >= minIndentLength || /^[#/*]?$/.test(lines.getFirstCharacter(index))) continue;
    lineIndexes.push(index);
    if (!/[)\]]/.test(lines.getFirstCharacter(index))) minIndentLength = indentLength;
  }
  return lineIndexes;
}
function findEnclosingLines(lines, spans) {
  const lineIndexes = /* @__PURE__ */ new Set();
  for (const { start, end } of spans) {
    for (const index of scanEnclosingLines(lines, start - 1, -1)) lineIndexes.add(index);
    for (const index of scanEnclosingLines(lines, end, 1)) lineIndexes.add(index);
    for (let index = Math.max(start - 1, 0); index <= end && index < lines.lineCount; index++)
      lineIndexes.add(index);
  }
  return sortNumbers(lineIndexes);
}

// src/syntax/diagnostics.ts
var INDENTATION_MESSAGE = "the indent does not match its block";
var REASON_MESSAGES = {
  unclosedString: "a string is not closed",
  unclosedComment: "a comment is not closed",
  hyphensInComment: 'a comment contains "--"',
  misplacedDeclaration: "the XML declaration must come first",
  unquotedAttribute: "an attribute needs a value in quotes",
  jsonComment: "this kind of JSON allows no comments",
  jsonTrailingComma: "this kind of JSON allows no trailing comma",
  unexpectedEnd: "the text ends too soon",
  mismatchedContext: "the new text does not fit the code around it",
  emptyBlock: "a block is empty",
  incompleteCode: "the code is incomplete"
};
function formatToken(token) {
  const article = /^[aeiou]/.test(token) ? "an" : "a";
  return token.includes('"') ? `${article} '${token}'` : `${article} "${token}"`;
}
function createMissingTokenDiagnostic(lineIndex, token) {
  return { kind: "missing-token", lineIndex, token, message: `${formatToken(token)} is missing` };
}
function createExtraTokenDiagnostic(lineIndex, token) {
  return { kind: "extra-token", lineIndex, token, message: `${formatToken(token)} is one too many` };
}
function createUnexpectedTextDiagnostic(lineIndex, text) {
  const token = truncateSignature(text.trim());
  return { kind: "unexpected-text", lineIndex, token, message: `"${token}" does not fit here` };
}
function createGenericDiagnostic(lineIndex, reason) {
  return { kind: "invalid-syntax", lineIndex, reason, message: REASON_MESSAGES[reason] };
}
function createParserDiagnostic(lineIndex, message) {
  return { kind: "invalid-syntax", lineIndex, message };
}
function createDuplicateKeyDiagnostic(lineIndex) {
  return { kind: "duplicate-key", lineIndex, message: "this key is repeated" };
}
function findAddedDiagnostic(oldDiagnostics, newDiagnostics, hunks) {
  const nearestDiagnostic = newDiagnostics.length > oldDiagnostics.length ? findNearestToHunks(newDiagnostics, hunks) : void 0;
  if (!nearestDiagnostic || getDistanceToHunks(nearestDiagnostic.lineIndex, hunks) <= 3)
    return nearestDiagnostic;
  const hunk = hunks.findLast((other) => other.after.start <= nearestDiagnostic.lineIndex) ?? hunks[0];
  return { ...nearestDiagnostic, lineIndex: hunk?.after.start ?? nearestDiagnostic.lineIndex };
}

export {
  Lines,
  sortNumbers,
  splitHunkSpans,
  getDistanceToHunks,
  findNearestToHunks,
  findEnclosingLines,
  INDENTATION_MESSAGE,
  createMissingTokenDiagnostic,
  createExtraTokenDiagnostic,
  createUnexpectedTextDiagnostic,
  createGenericDiagnostic,
  createParserDiagnostic,
  createDuplicateKeyDiagnostic,
  findAddedDiagnostic
};
