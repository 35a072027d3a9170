// Generated from src/ by `npm run build`. Do not edit.
import {
  createExtraTokenDiagnostic,
  createMissingTokenDiagnostic,
  getDistanceToHunks
} from "./chunk-AK6U6T2D.js";

// src/syntax/brackets.ts
var BRACES = { open: "{", close: "}" };
var PARENTHESES = { open: "(", close: ")" };
var SQUARE_BRACKETS = { open: "[", close: "]" };
var BRACKET_PAIRS = [BRACES, PARENTHESES, SQUARE_BRACKETS];
var BLOCK_START_PATTERN = /([{([]|(?<!elif .*)\b(do|then)( ?\|.*\|)?)\s*((\/\/|#) .*)?$|(^\s*|= )(def|class|module|if|unless|case|begin|while)\b(?!.*\bend$)[^{;]*$/;
var BLOCK_END_PATTERN = /^\s*([})\]]|(end|fi|done|esac)\b(?![=:]))/;
var UNINDENTED_LINE_PATTERN = /^\s*($|[#/*{]|(case|default|else|elsif|elif|when|in|rescue|ensure|then|do)\b|[\w ]+:\s*$)/;
var MAX_MATCHED_LENGTH = 300;
function countOccurrences(text, character) {
  let count = 0;
  for (let offset = text.indexOf(character); offset >= 0; offset = text.indexOf(character, offset + 1))
    count++;
  return count;
}
function countUnclosedBrackets(text, pair, ignoredPattern) {
  const countedText = ignoredPattern ? text.replace(ignoredPattern, "") : text;
  return countOccurrences(countedText, pair.open) - countOccurrences(countedText, pair.close);
}
function countUnclosedBlocks(text, keywordPattern) {
  if (keywordPattern)
    return text.matchAll(keywordPattern).reduce(
      (count, { groups }) => count + Number(Boolean(groups?.open)) - Number(Boolean(groups?.close)),
      0
    );
  return text.split("\n").reduce((count, line) => {
    const code = /^\s*#/.test(line) ? "" : line.slice(0, MAX_MATCHED_LENGTH);
    return count + Number(BLOCK_START_PATTERN.test(code)) - Number(BLOCK_END_PATTERN.test(code));
  }, 0);
}
function countOpenConditionals(text) {
  const directives = text.match(/^[ \t]*#[ \t]*(if|endif)/gm) ?? [];
  return directives.reduce((count, directive) => count + (directive.endsWith("endif") ? -1 : 1), 0);
}
function getHunkDeltas({ before, after, hunks }, countUnclosed) {
  return hunks.map(
    (hunk) => countUnclosed(after.lines.getSpanText(hunk.after)) - countUnclosed(before.lines.getSpanText(hunk.before))
  );
}
function findImbalance(edit, countUnclosed) {
  const deltas = getHunkDeltas(edit, countUnclosed);
  const total = deltas.reduce((sum, delta) => sum + delta, 0);
  const hunk = edit.hunks[deltas.findIndex((delta) => delta * total > 0)];
  return hunk && { kind: total > 0 ? "missing-token" : "extra-token", hunk };
}
function findIndentMismatches(lines, span, kind) {
  const lineIndexes = [];
  const openBlockIndents = [];
  for (let lineIndex = span.start; lineIndex < span.end; lineIndex++) {
    const text = lines.getLineText(lineIndex).slice(0, MAX_MATCHED_LENGTH);
    const indentLength = lines.getIndentLength(lineIndex);
    const isBlockStart = BLOCK_START_PATTERN.test(text);
    const isBlockEnd = BLOCK_END_PATTERN.test(text);
    const mayBeUnindented = UNINDENTED_LINE_PATTERN.test(text);
    if (mayBeUnindented && !isBlockEnd && !isBlockStart) continue;
    const minClosedIndent = indentLength + (isBlockEnd || mayBeUnindented ? 1 : 0);
    while ((openBlockIndents.at(-1) ?? -1) >= minClosedIndent) {
      openBlockIndents.pop();
      if (kind === "missing-token") lineIndexes.push(lineIndex);
    }
    if (openBlockIndents.at(-1) === indentLength) openBlockIndents.pop();
    else if (isBlockEnd && kind === "extra-token") lineIndexes.push(lineIndex);
    if (isBlockStart) openBlockIndents.push(indentLength);
  }
  return lineIndexes;
}
function findIndentMismatchNearHunk(lines, { kind, hunk }) {
  const { start, end } = hunk.after;
  const scannedSpan = {
    start: Math.max(start - 2e3, 0),
    end: Math.min(end + 2, start + 8e3, lines.lineCount)
  };
  return findIndentMismatches(lines, scannedSpan, kind).find(
    (lineIndex) => getDistanceToHunks(lineIndex, [hunk]) <= 2
  );
}
function createImbalanceDiagnostic(lines, imbalance, closingToken) {
  const { start, end } = imbalance.hunk.after;
  const lineIndex = findIndentMismatchNearHunk(lines, imbalance) ?? Math.max(end - 1, start);
  return imbalance.kind === "missing-token" ? createMissingTokenDiagnostic(lineIndex, closingToken) : createExtraTokenDiagnostic(lineIndex, closingToken);
}

export {
  BRACES,
  PARENTHESES,
  SQUARE_BRACKETS,
  BRACKET_PAIRS,
  countUnclosedBrackets,
  countUnclosedBlocks,
  countOpenConditionals,
  getHunkDeltas,
  findImbalance,
  findIndentMismatchNearHunk,
  createImbalanceDiagnostic
};
