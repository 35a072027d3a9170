// Generated from src/ by `npm run build`. Do not edit.
import {
  getCommonAffixLengths
} from "./chunk-T4GNVVVV.js";

// src/hashline/text/truncate.ts
function truncateText(text, maxLength) {
  return text.slice(0, maxLength).replace(/[\uD800-\uDBFF]$/, "");
}
function truncateWithEllipsis(text, maxLength) {
  return text.length > maxLength ? `${truncateText(text, maxLength)}\u2026` : text;
}

// src/hashline/errors/remediations.ts
var REMEDIATIONS = {
  E_BAD_PAYLOAD: "Correct the call and send it again.",
  E_BAD_ANCHOR: "Send the three characters before \u2502 of a row you were shown.",
  E_SERVED_ECHO: 'Send the text without the anchor and \u2502. If it is intended, add "literal": true to the call.',
  E_SUSPECT_TEXT: 'Send only file content. If it is intended, add "literal": true to the call.',
  E_NOT_OBSERVED: "Read the file first.",
  E_STALE_ANCHOR: "Retry with an anchor from the current rows of this file.",
  E_STALE_RANGE: "Check the current rows, then retry with their anchors.",
  E_UNSERVED_RANGE: "If you mean these lines, send the same call again.",
  E_BATCH_ABORT: "Merge the items that overlap.",
  E_EMPTY_RANGE: "To empty a file, use write.",
  E_NOOP_LOOP: "The file already has this text. Continue, or send different text.",
  E_NOT_FOUND: "Check the path. To create a file, use write; an edit may follow in the same step.",
  E_ACCESS: "Ask the user for access, or use another file.",
  E_WRITE_FAILED: "Tell the user, or fix the cause and send the call again.",
  E_UNSUPPORTED_FILE: "Name a text file.",
  E_LARGE_FILE: "Change it with a shell command.",
  E_BAD_ENCODING: "Use other characters, or an escape sequence.",
  E_DECODE_FAILED: 'Read it with the encoding argument, such as "gbk", "shift_jis" or "windows-1252".',
  E_UNDO_STALE: "To undo it all the same, send the same call again.",
  E_UNDO_UNAVAILABLE: "Use edit to change the file."
};

// src/hashline/errors/tool-error.ts
var ToolError = class extends Error {
  code;
  remediation;
  /** The equivalent of `message` for the card of the call. */
  causes;
  contexts = [];
  /** The path of the affected file, if it differs from the call's `file_path`. */
  path;
  /** Some files were written and could not be rolled back. */
  isPartiallyWritten = false;
  /** The remediation is to send the same call again, unchanged. */
  isRetryable = false;
  /** Required if `message`, `causes` or `remediation` contains text of a file. */
  quote;
  /** For E_BATCH_ABORT: the error of each failed item, in item order. */
  itemErrors = [];
  constructor(code, causes, message, remediation = REMEDIATIONS[code]) {
    super(message);
    this.code = code;
    this.causes = [causes].flat();
    this.remediation = remediation;
  }
  /**
   * Records that this error quotes `lines`, and that `fallback` is the equivalent message without `lines`.
   * Returns the error.
   */
  withQuote(lines, fallback) {
    this.quote = { lines, fallback };
    return this;
  }
  /** Sets the file and the `ErrorContext` of this error, and returns the error. */
  withContext({ file }, spans, acknowledgement, summarizedSpan) {
    this.path = file.path;
    this.contexts = [{ fileKey: file.key, spans, acknowledgement, summarizedSpan }];
    return this;
  }
};
function mergeErrors(firstError, secondError) {
  const { code, remediation, isRetryable } = firstError.isRetryable ? secondError : firstError;
  const message = [.../* @__PURE__ */ new Set([firstError.message, secondError.message])].join(" ");
  const merged = new ToolError(code, [...firstError.causes, ...secondError.causes], message, remediation);
  merged.isRetryable = isRetryable;
  if (firstError.path === secondError.path) merged.path = firstError.path;
  merged.contexts = [...firstError.contexts, ...secondError.contexts];
  if (!firstError.quote && !secondError.quote) return merged;
  return merged.withQuote(
    [firstError, secondError].flatMap(({ quote }) => quote?.lines ?? []),
    mergeErrors(firstError.quote?.fallback ?? firstError, secondError.quote?.fallback ?? secondError)
  );
}
function catchToolError(action) {
  try {
    action();
    return void 0;
  } catch (error) {
    if (error instanceof ToolError) return error;
    throw error;
  }
}
function withErrorPath(path, action) {
  const rethrowWithPath = (error) => {
    if (error instanceof ToolError) error.path ??= path;
    throw error;
  };
  try {
    const result = action();
    return result instanceof Promise ? result.catch(rethrowWithPath) : result;
  } catch (error) {
    return rethrowWithPath(error);
  }
}
var MAX_QUOTE_LENGTH = 40;
function quoteText(text) {
  return JSON.stringify(truncateWithEllipsis(text, MAX_QUOTE_LENGTH));
}

// src/hashline/errors/refusal.ts
var Refusal = class extends Error {
  name = "Refusal";
  code;
  constructor(code, message) {
    super(message);
    this.code = code;
  }
};

// src/hashline/arguments/parse-arguments.ts
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isAbsent(value) {
  return value === void 0 || value === null || value === "";
}
function parseIfJson(value) {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
var normalizeKey = (key) => key.toLowerCase().replace(/[_-]/g, "");
function createAliasMap(aliasesByName) {
  const nameByAlias = /* @__PURE__ */ new Map();
  for (const [name, aliases] of Object.entries(aliasesByName)) {
    for (const alias of `${name} ${aliases}`.trim().split(" ")) nameByAlias.set(normalizeKey(alias), name);
  }
  return nameByAlias;
}
function resolveAliases(args, nameByAlias) {
  const known = {};
  const unknown2 = [];
  for (const [key, value] of Object.entries(args)) {
    const name = nameByAlias.get(normalizeKey(key));
    if (name !== void 0 && (isAbsent(known[name]) || known[name] === 0)) {
      known[name] = value ?? known[name];
      continue;
    }
    const isDuplicate = name !== void 0 && known[name] === value;
    if (!isAbsent(value) && value !== false && value !== 0 && !isDuplicate) unknown2.push(key);
  }
  return { known, unknown: unknown2 };
}

// src/hashline/state/line-flags.ts
var LineFlag = {
  /** The line's text is not in the model's context. */
  TEXT_NOT_SHOWN: 1,
  /** Only a truncated row of the line was shown. */
  TRUNCATED: 2,
  /** The line's whitespace, and nothing else, changed externally. */
  WHITESPACE_CHANGED: 4,
  /** The line was added or modified. */
  CONTENT_CHANGED: 8,
  /** The preceding line is not the one that the model was shown above this line. */
  PREDECESSOR_CHANGED: 16,
  /** The line's anchor is not in the model's context. */
  ANCHOR_NOT_SHOWN: 32,
  /** The line replaced a line that the model was shown. */
  REPLACES_SHOWN_LINE: 64,
  /** No `read` of the current turn has shown the line in its current state. */
  NOT_FOLDABLE: 128
};
var PERSISTENT_FLAGS_MASK = 255;
var CHANGE_FLAGS = LineFlag.WHITESPACE_CHANGED | LineFlag.CONTENT_CHANGED | LineFlag.PREDECESSOR_CHANGED;
var NO_FLAGS = 0;
var INITIAL_FLAGS = LineFlag.TEXT_NOT_SHOWN | LineFlag.ANCHOR_NOT_SHOWN | LineFlag.NOT_FOLDABLE;
var EXTERNAL_LINE_FLAGS = INITIAL_FLAGS | LineFlag.CONTENT_CHANGED | LineFlag.PREDECESSOR_CHANGED;
var hasAnyFlag = (flags, mask) => (flags & mask) !== 0;
var toPendingFlags = (flags) => (flags & PERSISTENT_FLAGS_MASK) << 8;
function getPersistentFlags(flags) {
  return flags & PERSISTENT_FLAGS_MASK;
}
function getEffectiveFlags(flags, time2) {
  return getPersistentFlags(time2 === "afterStep" ? flags : flags | flags >> 8);
}
function combineFlags(firstFlags, secondFlags) {
  return firstFlags | secondFlags;
}
var isTextShown = (flags) => !hasAnyFlag(flags, LineFlag.TEXT_NOT_SHOWN);
var isAnchorShown = (flags) => !hasAnyFlag(flags, LineFlag.ANCHOR_NOT_SHOWN);
var isTruncated = (flags) => hasAnyFlag(flags, LineFlag.TRUNCATED);
var hasWhitespaceChanged = (flags) => hasAnyFlag(flags, LineFlag.WHITESPACE_CHANGED);
var hasPredecessorChanged = (flags) => hasAnyFlag(flags, LineFlag.PREDECESSOR_CHANGED);
var replacesShownLine = (flags) => hasAnyFlag(flags, LineFlag.REPLACES_SHOWN_LINE);
function hasUnshownChange(flags) {
  return hasAnyFlag(flags, CHANGE_FLAGS);
}
function isCurrentTextShown(flags) {
  return !hasAnyFlag(
    flags,
    LineFlag.TEXT_NOT_SHOWN | LineFlag.TRUNCATED | LineFlag.CONTENT_CHANGED | LineFlag.WHITESPACE_CHANGED
  );
}
function lacksContent(flags) {
  return hasAnyFlag(flags, LineFlag.TEXT_NOT_SHOWN | LineFlag.TRUNCATED | LineFlag.CONTENT_CHANGED);
}
function isPositionShown(flags) {
  return isTextShown(flags) || replacesShownLine(flags);
}
function isShownTextStale(flags) {
  return replacesShownLine(flags) || isTextShown(flags) && hasUnshownChange(flags);
}
function isUnshownOriginalLine(flags) {
  return !isTextShown(flags) && !hasAnyFlag(flags, LineFlag.CONTENT_CHANGED);
}
function isUnshownAddedLine(flags) {
  return !isTextShown(flags) && hasAnyFlag(flags, LineFlag.CONTENT_CHANGED);
}
function isFoldable(flags) {
  return !hasAnyFlag(flags, PERSISTENT_FLAGS_MASK);
}
function followsDeletion(flags, previousLineFlags) {
  return hasPredecessorChanged(flags) && !hasAnyFlag(flags | previousLineFlags, LineFlag.CONTENT_CHANGED);
}
function wasAnchorShownInStep(flags) {
  return !isAnchorShown(getEffectiveFlags(flags, "duringStep")) && isAnchorShown(getEffectiveFlags(flags, "afterStep"));
}
var CLEARED_BY_ANCHOR = LineFlag.ANCHOR_NOT_SHOWN;
var CLEARED_BY_END_OF_FILE = LineFlag.PREDECESSOR_CHANGED;
function getMaskClearedByRow(row) {
  let mask = PERSISTENT_FLAGS_MASK;
  if (!row.allowsFolding) mask &= ~LineFlag.NOT_FOLDABLE;
  if (!row.showsPredecessor) mask &= ~LineFlag.PREDECESSOR_CHANGED;
  return mask;
}
function getClearedFlags(flags, mask) {
  return getPersistentFlags(flags & mask);
}
function clearFlags(flags, mask, time2) {
  const clearedFlags = getClearedFlags(flags, mask);
  if (time2 === "atStepEnd") return flags & ~clearedFlags | toPendingFlags(clearedFlags);
  return flags & ~(clearedFlags | toPendingFlags(mask));
}
function markTruncated(flags) {
  return flags | LineFlag.TRUNCATED;
}
function persistPendingFlags(flags) {
  return flags | flags >> 8;
}
function markTextPruned(flags) {
  return flags | LineFlag.TEXT_NOT_SHOWN | LineFlag.NOT_FOLDABLE;
}
function markLinePruned(flags) {
  return flags | INITIAL_FLAGS;
}
function markNotFoldable(flags) {
  return flags | LineFlag.NOT_FOLDABLE;
}
function markPredecessorChanged(flags) {
  return flags | LineFlag.PREDECESSOR_CHANGED;
}
function markWhitespaceChanged(flags) {
  return flags | LineFlag.WHITESPACE_CHANGED | LineFlag.NOT_FOLDABLE;
}
function markReplacesShownLine(flags) {
  return flags | LineFlag.REPLACES_SHOWN_LINE;
}
function getRewrittenLineFlags(hunk) {
  return toPendingFlags(
    hunk.replacesShownLine ? LineFlag.CONTENT_CHANGED | LineFlag.REPLACES_SHOWN_LINE : LineFlag.CONTENT_CHANGED
  );
}
function getFlagsInHunk(flags, line) {
  const keptFlags = line.isFirst ? flags & ~LineFlag.PREDECESSOR_CHANGED : flags;
  return keptFlags | LineFlag.NOT_FOLDABLE | (line.hasAnchor ? NO_FLAGS : LineFlag.ANCHOR_NOT_SHOWN);
}
function inheritPredecessorChanged(flags, oldLineFlags) {
  return flags | oldLineFlags & (LineFlag.PREDECESSOR_CHANGED | toPendingFlags(LineFlag.PREDECESSOR_CHANGED));
}
function markHunkBoundary(flags) {
  return flags | toPendingFlags(LineFlag.PREDECESSOR_CHANGED);
}
function acceptWhitespaceChange(flags) {
  return isTextShown(flags) ? flags & ~LineFlag.WHITESPACE_CHANGED : flags;
}
function getFlagsAfterIndent(flags) {
  return acceptWhitespaceChange(flags) | toPendingFlags(LineFlag.CONTENT_CHANGED);
}
function getFlagsAfterReplacement(flags) {
  return acceptWhitespaceChange(flags) & ~LineFlag.PREDECESSOR_CHANGED;
}
function getFlagsOfModifiedMovedLine(flags) {
  return flags | getRewrittenLineFlags({ replacesShownLine: true });
}
function getFlagsOfCopy(sourceFlags, operation) {
  let flags = sourceFlags & (LineFlag.TEXT_NOT_SHOWN | LineFlag.TRUNCATED) | toPendingFlags(LineFlag.CONTENT_CHANGED);
  if (hasWhitespaceChanged(sourceFlags)) flags |= LineFlag.TEXT_NOT_SHOWN;
  if (operation === "move") flags |= toPendingFlags(LineFlag.TEXT_NOT_SHOWN);
  return flags;
}
function getFlagsAfterWrite(flags) {
  return flags & (toPendingFlags(PERSISTENT_FLAGS_MASK) | LineFlag.ANCHOR_NOT_SHOWN | LineFlag.NOT_FOLDABLE);
}
function getFlagsAfterUndoneMove(recordedFlags, destinationFlags) {
  return (INITIAL_FLAGS | recordedFlags) & ~LineFlag.ANCHOR_NOT_SHOWN | destinationFlags;
}
function ignorePredecessorChange(flags) {
  return flags & ~LineFlag.PREDECESSOR_CHANGED;
}
function ignoreWhitespaceChange(flags) {
  return flags & ~LineFlag.WHITESPACE_CHANGED;
}

// src/hashline/text/row-text.ts
var DEFAULT_MAX_ROW_LENGTH = 2e3;
var MAX_BYTES_PER_CHARACTER = 4;
var ROW_OVERHEAD_BYTES = Buffer.byteLength("abc\u2502\n");
var TRUNCATION_SUFFIX = "\u2026 [line truncated]";
var TRUNCATION_PATTERN = /… \[line (?:truncated|cut)\]/;
var TRUNCATION_SUFFIX_PATTERN = new RegExp(`${TRUNCATION_PATTERN.source}$`);
function hasTruncationSuffix(rowText) {
  return TRUNCATION_SUFFIX_PATTERN.test(rowText);
}
var getRowBytes = (text) => Buffer.byteLength(text) + ROW_OVERHEAD_BYTES;
function createTruncatedRowText(fragment, suffix = TRUNCATION_SUFFIX) {
  const text = fragment + suffix;
  return { text, isTruncated: true, sizeBytes: getRowBytes(text) };
}
function createRowText(lineText, maxLength, keptLength = Math.min(maxLength, DEFAULT_MAX_ROW_LENGTH), suffix) {
  if (lineText.length > maxLength) return createTruncatedRowText(truncateText(lineText, keptLength), suffix);
  return { text: lineText, isTruncated: false, sizeBytes: getRowBytes(lineText) };
}
function getLinePrefix(text, lineIndex, maxLength) {
  return text.getLineText(lineIndex, MAX_BYTES_PER_CHARACTER * (maxLength + 2));
}
function getRowText(text, lineIndex, maxLength, keptLength, suffix) {
  return createRowText(getLinePrefix(text, lineIndex, maxLength), maxLength, keptLength, suffix);
}

// src/hashline/arrays.ts
function getElement(array2, index) {
  const element = array2[index];
  if (element === void 0)
    throw new RangeError(`Index ${index} is outside an array of length ${array2.length}.`);
  return element;
}
function getLastElement(array2) {
  return getElement(array2, array2.length - 1);
}

// src/hashline/span.ts
var getSpanLength = ({ start, end }) => end - start;
var createLineSpan = (lineIndex) => ({ start: lineIndex, end: lineIndex + 1 });
function listLineIndexes({ start, end }) {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}
function formatLineNumbers({ start, end }) {
  return end - start === 1 ? `${end}` : `${start + 1}-${end}`;
}
function expandSpan({ start, end }, lineCount) {
  return { start: start - lineCount, end: end + lineCount };
}
function mergeSpans(spans, lineCount) {
  const merged = [];
  for (const span of spans.toSorted((firstSpan, secondSpan) => firstSpan.start - secondSpan.start)) {
    const start = Math.max(0, span.start);
    const end = Math.min(span.end, lineCount);
    const previous = merged.at(-1);
    if (previous && start <= previous.end) {
      merged[merged.length - 1] = { start: previous.start, end: Math.max(previous.end, end) };
    } else if (start < end) merged.push({ start, end });
  }
  return merged;
}
function findMatchingSpans(span, predicate) {
  const spans = [];
  for (let lineIndex = span.start; lineIndex < span.end; lineIndex++) {
    const start = lineIndex;
    while (lineIndex < span.end && predicate(lineIndex)) lineIndex++;
    if (lineIndex > start) spans.push({ start, end: lineIndex });
  }
  return spans;
}
var WINDOW_LINE_COUNT = 24;
function getWindowInSpan(span, offset) {
  const centeredStart = span.start + offset - WINDOW_LINE_COUNT / 2;
  const start = Math.max(span.start, Math.min(centeredStart, span.end - WINDOW_LINE_COUNT));
  return { start, end: Math.min(span.end, start + WINDOW_LINE_COUNT) };
}
function subtractRuns(hunk, runs) {
  return Array.from({ length: runs.length + 1 }, (_, index) => ({
    before: {
      start: runs[index - 1]?.before.end ?? hunk.before.start,
      end: runs[index]?.before.start ?? hunk.before.end
    },
    after: {
      start: runs[index - 1]?.after.end ?? hunk.after.start,
      end: runs[index]?.after.start ?? hunk.after.end
    }
  })).filter(({ before, after }) => getSpanLength(before) + getSpanLength(after) > 0);
}
function mapBoundary(replacements, lineIndex, edge) {
  let low = 0;
  let high = replacements.length;
  while (low < high) {
    const middle = low + high >> 1;
    if (getElement(replacements, middle).before.start < lineIndex) low = middle + 1;
    else high = middle;
  }
  const replacement = replacements[low - 1];
  if (!replacement) return lineIndex;
  const { before, after } = replacement;
  return lineIndex < before.end ? after[edge] : lineIndex - before.end + after.end;
}
function mergeHunks(hunks, isMergeable) {
  const merged = [];
  for (const hunk of hunks) {
    const previous = merged.at(-1);
    if (previous?.itemIndex === hunk.itemIndex && previous.kind === hunk.kind && isMergeable(hunk.kind)) {
      merged[merged.length - 1] = {
        ...previous,
        before: { start: previous.before.start, end: hunk.before.end },
        after: { start: previous.after.start, end: hunk.after.end }
      };
    } else merged.push(hunk);
  }
  return merged;
}

// src/hashline/text/format-list.ts
function formatList(items, maxCount) {
  const completeList = items.join(", ");
  if (items.length <= maxCount) return completeList;
  const truncatedList = `${items.slice(0, maxCount).join(", ")} and ${items.length - maxCount} more`;
  return completeList.length <= truncatedList.length ? completeList : truncatedList;
}

// src/hashline/card-message.ts
var DEFAULT_MAX_LIST_LENGTH = 10;
function truncateList(items, maxCount = DEFAULT_MAX_LIST_LENGTH) {
  return { items: items.slice(0, maxCount), omittedCount: Math.max(0, items.length - maxCount) };
}
function toNumberedRange({ start, end }) {
  return { first: start + 1, last: end };
}
function isSyntaxError({ kind }) {
  return kind === "syntaxError" || kind === "moreSyntaxErrors";
}

// src/hashline/errors/error-messages.ts
var createErrorFactory = (code) => (cause, message, remediation) => new ToolError(code, cause, message, remediation);
var createPayloadError = createErrorFactory("E_BAD_PAYLOAD");
var createStaleRangeError = createErrorFactory("E_STALE_RANGE");
var createStaleAnchorError = createErrorFactory("E_STALE_ANCHOR");
var createBadAnchorError = createErrorFactory("E_BAD_ANCHOR");
var createUnservedRangeError = createErrorFactory("E_UNSERVED_RANGE");
var createEncodingError = createErrorFactory("E_BAD_ENCODING");
var createDecodeError = createErrorFactory("E_DECODE_FAILED");
var createLargeFileError = createErrorFactory("E_LARGE_FILE");
var createAccessError = createErrorFactory("E_ACCESS");
var createUnsupportedFileError = createErrorFactory("E_UNSUPPORTED_FILE");
var createUndoUnavailableError = createErrorFactory("E_UNDO_UNAVAILABLE");
function terminateSentence(reason) {
  const text = reason.trimEnd();
  return new RegExp("\\p{Sentence_Terminal}$", "u").test(text) ? text : `${text}.`;
}
function markRetryable(error) {
  error.isRetryable = true;
  return error;
}
var formatLineRange = ({ start, end }) => end - start === 1 ? `Line ${end}` : `The range of lines ${start + 1}-${end}`;
function formatDifference(difference) {
  if (!difference) return "";
  return ` Where you sent ${formatCharacter(difference.requested)}, the file has ${formatCharacter(difference.actual)}.`;
}
var RETRY_REMEDIATION = "If that is intended, send the same call again.";
var argumentErrors = {
  unknownArguments: (names, knownNames) => createPayloadError(
    { kind: "unknownArguments", names: truncateList(names) },
    `${names.map(quoteText).join(", ")} cannot be used here.`,
    `The arguments are ${knownNames.join(", ")}.`
  ),
  unknownItemSyntax: (subject, usages) => createPayloadError(
    { kind: "malformedItem" },
    `${subject} is not an item form.`,
    `The forms are ${usages}. To delete, text is "".`
  ),
  invalidJson: () => createPayloadError(
    { kind: "invalidJson" },
    "edits is a string that is not valid JSON.",
    "Send it as a list, with line breaks in its texts as \\n."
  ),
  alsoInWithoutReplaceAll: () => createPayloadError(
    { kind: "alsoInWithoutReplaceAll" },
    'also_in applies only "every" and "word" items, and the call has none.'
  ),
  tooManyFiles: (count, maxCount) => createPayloadError(
    { kind: "tooManyFiles", count, maxCount },
    `also_in names ${count} files; the maximum is ${maxCount}.`
  ),
  indentOutsideMovedLines: (path) => createPayloadError(
    { kind: "indentOutsideMovedLines", path },
    `It reindents lines of ${path} that the call does not move or copy here.`
  ),
  notAnObject: () => createPayloadError({ kind: "invalidJson" }, "The arguments are not a valid JSON object."),
  invalidArgument: (name, expected) => createPayloadError({ kind: "invalidArgument", name }, `${name} must be ${expected}.`),
  missingPath: () => createPayloadError({ kind: "missingArgument", name: "file_path" }, "file_path is missing."),
  conflictingPaths: () => createPayloadError(
    { kind: "conflictingArguments", names: ["file_path", "path"] },
    "file_path and path name different files."
  ),
  invalidItemCount: (count, maxCount) => createPayloadError(
    { kind: "invalidItemCount", count, maxCount },
    `edits has ${count} items; expected 1 to ${maxCount}.`
  ),
  malformedItem: (usage) => createPayloadError({ kind: "malformedItem" }, `Expected the strings ${usage}.`),
  editsWithOldString: () => createPayloadError(
    { kind: "conflictingArguments", names: ["edits", "old_string"] },
    "Send edits or old_string, not both."
  ),
  missingOldString: () => createPayloadError(
    { kind: "missingArgument", name: "old_string" },
    "new_string needs an old_string that is not empty."
  ),
  missingJustification: () => createPayloadError(
    { kind: "missingArgument", name: "justification" },
    "sandbox_permissions requires a justification."
  ),
  offsetPastEnd: (offset, lineCount) => createPayloadError(
    { kind: "offsetPastEnd", offset, lineCount },
    `offset ${offset} is past the end; the file has ${lineCount} lines.`
  ),
  replacesMovedRange: (moveItemIndex) => createPayloadError(
    { kind: "replacesMovedRange", itemNumber: moveItemIndex + 1 },
    `It replaces all lines that item ${moveItemIndex + 1} moves.`,
    'A move already removes its lines. To leave text in their place, insert it "before" the first of them.'
  ),
  circularMoves: () => createPayloadError(
    { kind: "circularMoves" },
    "Its destination is in lines that the call moves into its own range."
  ),
  destinationInsideSource: (anchorName, source) => createPayloadError(
    { kind: "destinationInsideSource", ...toNumberedRange(source) },
    `The destination ${anchorName} is inside the lines to move.`
  ),
  batchAborted: (itemErrors, itemCount) => {
    const isRetryable = itemErrors.every(([, itemError]) => itemError.isRetryable);
    const error = new ToolError(
      "E_BATCH_ABORT",
      { kind: "batchAborted", failedCount: itemErrors.length, itemCount },
      `${itemErrors.length} of ${itemCount} items failed.`,
      isRetryable ? RETRY_REMEDIATION : "Then send the whole batch again."
    );
    error.itemErrors = itemErrors;
    return isRetryable ? markRetryable(error) : error;
  },
  overlappingItem: (itemIndex) => new ToolError(
    "E_BATCH_ABORT",
    { kind: "overlappingItem", itemNumber: itemIndex + 1 },
    `It overlaps item ${itemIndex + 1}.`
  ),
  emptiesFile: () => new ToolError("E_EMPTY_RANGE", { kind: "emptiesFile" }, "The edit would leave the file empty."),
  noopLoop: (count) => new ToolError(
    "E_NOOP_LOOP",
    { kind: "noopLoop", count },
    `This edit changes nothing, and was sent ${count} times.`
  )
};
var searchErrors = {
  notUniqueInLine: (oldText, { anchorName, lineIndex }, matchCount, difference) => createPayloadError(
    matchCount > 0 ? { kind: "ambiguousInLine", text: oldText, line: lineIndex + 1 } : { kind: "textNotFound", text: oldText, line: lineIndex + 1, difference },
    `${quoteText(oldText)} ${matchCount > 0 ? "occurs more than once" : "was not found"} in the line at ${anchorName}.${formatDifference(difference)}`,
    "Send text that occurs exactly once in that line."
  ),
  notFound: (oldText, difference) => createPayloadError(
    { kind: "textNotFound", text: oldText, difference },
    `${quoteText(oldText)} was not found.${formatDifference(difference)}`,
    "Send the exact text, without anchors, or edit by anchor."
  ),
  nameNotFound: (oldText, closestName) => createPayloadError(
    { kind: "nameNotFound", text: oldText, closestName },
    `${quoteText(oldText)} was not found as a whole name.${closestName ? ` The nearest name is ${quoteText(closestName)}.` : ""}`,
    'Send the exact name, or use "every" for other text.'
  ),
  onlyInLongerNames: (oldText, nameList, names) => createPayloadError(
    { kind: "onlyInLongerNames", text: oldText, names },
    `${quoteText(oldText)} was not found as a whole name, only in ${nameList}.`,
    'Send a whole name, or use "every" to replace parts of names.'
  ),
  lacksIndent: (lineIndex, prefix) => createPayloadError(
    { kind: "lacksIndent", line: lineIndex + 1 },
    `Line ${lineIndex + 1} does not start with ${quoteText(prefix)}.`,
    "Dedent by less, or the lines around it."
  ),
  ambiguousMatch: (count) => createPayloadError(
    { kind: "ambiguousMatch", count },
    `old_string matched ${count} times.`,
    "Edit the one you mean by its anchor, send a longer old_string, or set replace_all."
  )
};
var suspectTextErrors = {
  copiedRow: (prefix) => new ToolError(
    "E_SERVED_ECHO",
    { kind: "copiedRows" },
    `The text repeats the row ${prefix}\u2026 with its anchor.`
  ),
  anchorPrefix: (prefix) => createBadAnchorError(
    { kind: "copiedRows" },
    `A line of the new text starts with the anchor ${prefix}.`,
    REMEDIATIONS.E_SERVED_ECHO
  ),
  suspectContent: (cause, subject, sample) => new ToolError("E_SUSPECT_TEXT", cause, `The text ${subject}: ${quoteText(sample)}.`),
  placeholderComment: (comment, deletedLineCount) => new ToolError(
    "E_SUSPECT_TEXT",
    { kind: "placeholderComment", comment, deletedLineCount },
    `${quoteText(comment)} would be saved literally, and ${deletedLineCount} lines would be lost.`
  )
};
var anchorErrors = {
  positionWord: (name) => createBadAnchorError(
    { kind: "malformedAnchor" },
    `${quoteText(name)} is not an anchor.`,
    'For the end or the start of the file, send ["append", text] or ["prepend", text].'
  ),
  wrongCase: (name, variant, ownerPath) => createStaleAnchorError(
    { kind: "anchorCaseMismatch", line: variant.lineIndex + 1 },
    `Anchor ${name} ${ownerPath ? `belongs to ${ownerPath}` : "is not in this file"}; anchors are case-sensitive.`,
    `If you mean ${variant.name}, send that.`
  ),
  ambiguousSource: (name, { isReused }) => markRetryable(
    createStaleAnchorError(
      { kind: "ambiguousSource" },
      `Anchor ${name} ${isReused ? "was used in several files" : "is another file's, and differs from one here only in case"}; it names the lines below.`,
      RETRY_REMEDIATION
    )
  ),
  fileNotRead: () => new ToolError("E_NOT_OBSERVED", { kind: "fileNotRead" }, "You have not read this file in this session."),
  unreadMatches: ({ hasMoreMatches }) => markRetryable(
    new ToolError(
      "E_NOT_OBSERVED",
      { kind: "fileNotRead" },
      `You have not read this file. old_string matches in the rows below${hasMoreMatches ? ", and in later ones" : ""}.`,
      RETRY_REMEDIATION
    )
  ),
  unreadLine: () => new ToolError(
    "E_NOT_OBSERVED",
    { kind: "fileNotRead" },
    "You have not read this file.",
    REMEDIATIONS.E_STALE_ANCHOR
  ),
  otherFile: (name, path) => createStaleAnchorError(
    { kind: "anchorOfOtherFile", path },
    `Anchor ${name} belongs to ${path}, not to this file.`
  ),
  otherAgent: (name, { wasFileShown }) => new ToolError(
    wasFileShown ? "E_STALE_ANCHOR" : "E_NOT_OBSERVED",
    { kind: "anchorOfOtherAgent" },
    `Anchor ${name} was shown to another agent, not to you.`
  ),
  lineNumber: (name) => createBadAnchorError(
    { kind: "lineNumberAsAnchor", line: name },
    `${quoteText(name)} is a line number, not an anchor.`
  ),
  malformed: (name) => createBadAnchorError({ kind: "malformedAnchor" }, `${quoteText(name)} is not a bare anchor.`),
  unknown: (name, { wasAllocated }) => createStaleAnchorError(
    { kind: "unknownAnchor", wasAllocated },
    `Anchor ${name} ${wasAllocated ? "is no longer in use" : "was never allocated"}.`,
    "Read the file for its current anchors."
  ),
  replacedByOwnChange: (name, lineIndex) => createStaleAnchorError(
    { kind: "lineReplaced", line: lineIndex + 1, isExternal: false },
    `Anchor ${name} named a line that your own change replaced.`
  ),
  deletedExternally: (name, lineIndex) => createStaleRangeError(
    { kind: "lineReplaced", line: lineIndex + 1, isExternal: true },
    `The line at ${name} was changed or deleted externally, or has an ambiguous duplicate.`
  )
};
var rangeErrors = {
  changed: (span, { isExternal, unshownLineCount }) => createStaleRangeError(
    { kind: "rangeChanged", ...toNumberedRange(span), isExternal },
    `${formatLineRange(span)} ${isExternal ? "changed externally since it was shown" : "was changed by an earlier call of this step"}${unshownLineCount > 8 ? `, and has ${unshownLineCount} lines not shown to you` : ""}.`
  ),
  staleMatches: (count, oldText) => markRetryable(
    createStaleRangeError(
      { kind: "staleMatches", text: oldText, count },
      `${quoteText(oldText)} matches ${count} ${count === 1 ? "time" : "times"} in lines that changed since they were shown.`,
      RETRY_REMEDIATION
    )
  ),
  duplicateMatchChanged: (match, { isCertain }) => createStaleRangeError(
    { kind: "duplicateMatchChanged", line: match.start + 1 },
    `old_string ${isCertain ? "matched" : "may have matched"} lines that changed since they were shown. Now it matches only at line ${match.start + 1}.`,
    "Edit the one you mean by its anchor."
  ),
  notShown: (span, count) => markRetryable(
    createUnservedRangeError(
      { kind: "rangeNotShown", ...toNumberedRange(span), unshownLineCount: count },
      count > 0 && getSpanLength(span) > 1 ? `${formatLineRange(span)} has ${count} not shown to you.` : `${formatLineRange(span)} was not shown to you, or has left your context.`
    )
  ),
  extentChanged: (span, extent) => createStaleRangeError(
    { kind: "extentChanged", ...toNumberedRange(extent) },
    `${formatLineRange(span)} is no longer at the edge of its definition, which changed outside and now spans lines ${extent.start + 1}-${extent.end}.`
  ),
  dropsPrefix: () => markRetryable(
    createUnservedRangeError(
      { kind: "dropsPrefix" },
      "The range includes decorators, annotations or comments that you have not seen, and your text lacks them.",
      "Add these rows to your text. To drop them, send the same call again."
    )
  ),
  dropsSharedLines: () => markRetryable(
    createUnservedRangeError(
      { kind: "dropsSharedLines" },
      "The range includes lines that you have not seen, and that other sections depend on.",
      "Keep these rows in the file. To drop them, send the same call again."
    )
  ),
  changedDuringApproval: () => markRetryable(
    createStaleRangeError(
      { kind: "changedDuringApproval" },
      "The file changed during approval, so the change is not the one approved.",
      "Send the same call again."
    )
  ),
  truncated: (span) => createUnservedRangeError(
    { kind: "rangeTruncated", ...toNumberedRange(span) },
    `${formatLineRange(span)} was shown truncated, so it cannot be rewritten.`,
    'Change it with an "in" item, or read that line with limit 1 first.'
  ),
  concurrentChange: (attemptCount) => markRetryable(
    createStaleRangeError(
      { kind: "changedDuringWrite" },
      `Another program rewrote the file during each of ${attemptCount} attempts.`,
      "Send the same call again when it has finished."
    )
  ),
  staleVersion: () => createStaleRangeError(
    { kind: "staleVersion" },
    "The file was created, changed or deleted since you last read it.",
    "Read it, then write again."
  ),
  overwrite: ({ isExternal, wasRead }) => createStaleRangeError(
    { kind: "overwritesChanges", isExternal },
    `The file ${isExternal ? "changed externally" : "changed"}, and that was not shown to you before this call.`,
    `${wasRead ? "Check these rows" : "Read the file"}, then write again with the lines to keep.`
  )
};
var DISK_ERROR_MESSAGES = {
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk quota is exceeded.",
  EROFS: "The disk is read-only.",
  EFBIG: "The file would exceed the system's size limit.",
  EIO: "The disk reported an I/O error."
};
function listWriteCauses(writeError) {
  if (writeError instanceof ToolError) return writeError.causes;
  return [writeError ? { kind: "hostError", detail: writeError.message } : { kind: "changedDuringWrite" }];
}
var fileErrors = {
  missing: (similarPaths) => new ToolError(
    "E_NOT_FOUND",
    { kind: "fileNotFound", similarPaths },
    "The file does not exist.",
    similarPaths.length > 0 ? `Did you mean ${similarPaths.map((path) => JSON.stringify(path)).join(" or ")}?` : void 0
  ),
  unreadableAfterExternalChange: () => createUnsupportedFileError(
    { kind: "unreadableAfterExternalChange" },
    "The file changed externally, and is now too large or no longer text in its encoding.",
    "Inspect it with the shell. To replace it, delete it first."
  ),
  markdownLinkPath: (labelPath) => createPayloadError(
    { kind: "markdownLinkPath" },
    "file_path is a Markdown link, not a path.",
    `Send ${JSON.stringify(labelPath)}.`
  ),
  hostFailure: (code, detail) => new ToolError(
    code,
    code === "E_NOT_FOUND" ? { kind: "fileNotFound", similarPaths: [] } : { kind: "hostError", detail },
    `${detail}.`
  ),
  cannotWrite: (code) => new ToolError("E_WRITE_FAILED", { kind: "diskError", code }, DISK_ERROR_MESSAGES[code]),
  win32Failure: (code) => new ToolError("E_WRITE_FAILED", { kind: "win32Error", code }, `Windows reported Win32 error ${code}.`),
  lockTimeout: (path, timeoutSeconds) => new ToolError(
    "E_WRITE_FAILED",
    { kind: "lockTimeout", timeoutSeconds },
    `Another dsh process did not release the write lock of ${path} within ${timeoutSeconds} seconds.`,
    "Send the call again. If it fails again, ask the user to resume or stop that process."
  ),
  /** `writeError` is undefined if the write failed because a file had another version. */
  rollbackFailed: (writeError, paths) => {
    const message = writeError?.message ?? "Another program changed a file meanwhile.";
    const error = new ToolError(
      "E_WRITE_FAILED",
      { kind: "rollbackFailed", paths: truncateList(paths, paths.length) },
      `${terminateSentence(message)} These files were already changed and could not be rolled back: ${paths.join(", ")}.`,
      "Read them before continuing."
    );
    error.causes = [...listWriteCauses(writeError), ...error.causes];
    error.isPartiallyWritten = true;
    return error;
  },
  totalSizeExceeded: () => createLargeFileError(
    { kind: "totalSizeExceeded" },
    "The files of one call can total 128 MiB at most.",
    "Send it for fewer files at a time."
  ),
  notRegularFile: (path, { isDirectory }) => createUnsupportedFileError(
    { kind: "notRegularFile", isDirectory },
    `${path} is ${isDirectory ? "a directory" : "not a regular file"}.`
  ),
  binary: () => createUnsupportedFileError(
    { kind: "binaryFile" },
    "The file is binary.",
    'Use read_image for an image, or encoding "utf-16le" for UTF-16 text with no BOM.'
  ),
  tooLarge: () => createLargeFileError({ kind: "fileTooLarge" }, "Files over 32 MiB or 1,000,000 lines cannot be edited."),
  tooManyMatches: () => createLargeFileError({ kind: "tooManyMatches" }, "One call can replace at most 250,000 matches."),
  largeNotUtf8: () => createLargeFileError(
    { kind: "largeNotUtf8" },
    "A file of this size can be read only as UTF-8.",
    "Convert or split it with a shell command."
  )
};
var encodingErrors = {
  unknown: (name) => createEncodingError(
    { kind: "unknownEncoding", name },
    `${quoteText(name)} is not a known text encoding.`,
    'Name one such as "gbk", "big5", "shift_jis" or "windows-1252".'
  ),
  unsupportedCharacter: (character, encoding) => createEncodingError(
    { kind: "unsupportedCharacter", character, encoding },
    `${formatCharacter(character)} cannot be saved in ${encoding}.`
  ),
  onlyInSuperset: (character, encoding, superset) => createEncodingError(
    { kind: "unsupportedCharacter", character, encoding },
    `${formatCharacter(character)} cannot be saved in ${encoding}.`,
    `${REMEDIATIONS.E_BAD_ENCODING} If the file may be ${superset}, read or write it with that encoding.`
  ),
  invalid: (lineIndex, encoding) => createDecodeError(
    { kind: "invalidBytes", line: lineIndex + 1, encoding },
    `Line ${lineIndex + 1} is not valid ${encoding === "utf8" ? "UTF-8" : encoding}.`
  ),
  becameUtf8: (previousEncoding) => createDecodeError(
    { kind: "becameUtf8", previousEncoding },
    `The file was ${previousEncoding}, but now it is valid UTF-8.`,
    'Read it with encoding "utf-8", or with the encoding that it has.'
  ),
  onlyUtf8: () => createEncodingError(
    { kind: "onlyUtf8" },
    "This file system can save only UTF-8.",
    "Convert the file to UTF-8, or change it with a shell command."
  )
};
var APPROVAL_OUTCOME_PHRASES = {
  rejected: "The user rejected",
  cancelled: "The user cancelled",
  unavailable: "No user is available to approve"
};
var accessErrors = {
  /** dsh's system prompt instructs the model to detect this exact string. */
  sandbox: (mode) => createAccessError(
    { kind: "sandboxDenied", mode },
    `[sandbox: file access denied under ${mode ?? "the current"} mode]`,
    "\n[sandbox: escalation available \u2014 retry this exact operation once with sandbox_permissions (the narrowest wider mode that suffices) + justification; the approval prompt asks the user]"
  ),
  approval: (outcome, subject) => createAccessError(
    { kind: "approvalFailed", outcome },
    `${APPROVAL_OUTCOME_PHRASES[outcome]} ${subject}.`
  ),
  readOnlyFile: () => createAccessError(
    { kind: "readOnlyFile" },
    "The file is read-only: its permissions do not allow writing.",
    "If the user intends it to change, make it writable with the shell, and send the call again."
  ),
  lockedFile: (systemCode) => createAccessError(
    { kind: "lockedFile" },
    `The file is locked: another program has it open (${systemCode}).`,
    "Send the call again. If it fails again, ask the user to close the file in that program."
  ),
  openDatabase: () => createAccessError(
    { kind: "openDatabase" },
    "The file is a store or lock that dsh-better-edit has open, and opening it here would release its locks.",
    "Inspect it with the shell."
  ),
  deniedByGuard: (reason) => createAccessError({ kind: "deniedByGuard", reason }, terminateSentence(reason)),
  cancelledByGuard: () => createAccessError({ kind: "deniedByGuard" }, "A guard cancelled the call."),
  guardsUnavailable: () => createAccessError(
    { kind: "guardsUnavailable" },
    "The guards of this dsh cannot be consulted for other files.",
    "Change one file a call."
  ),
  maskedTransfer: (path, lineNumbers) => createAccessError(
    { kind: "maskedTransfer", path, lines: truncateList(lineNumbers) },
    `A mask on read hides ${lineNumbers.length === 1 ? "line" : "lines"} ${formatList(lineNumbers, MAX_RANGES_LISTED)} of ${path}, and this call would expose that text in another file.`,
    "Move or copy only the other lines, or ask the user."
  ),
  deniedByPlugin: (reason) => createAccessError(
    { kind: "deniedByPlugin", reason },
    `Another plugin refused the change: ${terminateSentence(reason)}`
  )
};
var undoErrors = {
  nothingToUndo: () => createUndoUnavailableError(
    { kind: "nothingToUndo" },
    "You have no change left to undo, or it has expired."
  ),
  ownerStillRunning: () => createUndoUnavailableError(
    { kind: "undoOwnerRunning" },
    "The latest change of this file belongs to a session that is still running."
  ),
  corruptRecord: () => createUndoUnavailableError({ kind: "undoRecordCorrupt" }, "The record of the latest change is corrupt."),
  unrecorded: () => createUndoUnavailableError(
    { kind: "undoUnrecorded" },
    "The latest change could not be recorded, and undo never reverts an older one instead."
  ),
  otherTool: (toolName) => createUndoUnavailableError(
    { kind: "undoOtherTool", toolName },
    `The latest change was made by dsh's own ${toolName}, which keeps no undo record, and undo never reverts an older one instead.`
  ),
  revertedElsewhere: () => createUndoUnavailableError(
    { kind: "undoRevertedElsewhere" },
    "Another branch of this conversation has reverted the latest change, and undo never reverts an older one instead."
  ),
  revertedByUser: () => createUndoUnavailableError(
    { kind: "undoRevertedByUser" },
    "The user has reverted the latest change, and undo never reverts an older one instead."
  ),
  rolledBack: () => createUndoUnavailableError(
    { kind: "undoRolledBack" },
    "The latest change was interrupted, and its files have since been rolled back.",
    "Undo again only to revert the change before it."
  ),
  fileCreation: () => createUndoUnavailableError(
    { kind: "undoFileCreation" },
    "write created this file, and undo does not delete files.",
    "To remove it, use the shell."
  ),
  concurrentChange: (path) => {
    const error = createUndoUnavailableError(
      { kind: "undoLaterChange" },
      "That call also changed this file, which you have changed again since.",
      "Undo that first."
    );
    error.path = path;
    return error;
  },
  fileDeleted: () => new ToolError("E_UNDO_STALE", { kind: "undoFileDeleted" }, "The file was deleted since that change."),
  unconfirmed: () => new ToolError(
    "E_UNDO_STALE",
    { kind: "undoUnconfirmed" },
    "Undo would revert the older change, in the lines below."
  ),
  formatConverted: () => new ToolError(
    "E_UNDO_STALE",
    { kind: "undoFormatConverted" },
    "The file was converted to another encoding or line ending since that change."
  ),
  changed: (removedLinesQuote) => new ToolError(
    "E_UNDO_STALE",
    { kind: "undoLinesChanged" },
    "The lines of that change have changed since.",
    `${REMEDIATIONS.E_UNDO_STALE}
${removedLinesQuote}`
  )
};
var MAX_RANGES_LISTED = 8;
var undoWarnings = {
  otherAgent: (path) => ({
    cause: { kind: "undoOtherAgent", path },
    text: `A sub-agent or another agent of this conversation changed ${path} after you did, and only that agent can undo its change.`
  }),
  otherSession: () => ({
    cause: { kind: "undoOtherSession" },
    text: "You have no change to undo: the latest recorded one was made by an earlier session, and the file has changed since by other means, such as a shell command."
  }),
  createsFile: (path) => ({
    cause: { kind: "undoCreatesFile", path },
    text: `Undo would create ${path} with only the lines that the change removed.`
  }),
  skipsFile: (path) => ({
    cause: { kind: "undoSkipsFile", path },
    text: `${path} would stay deleted.`
  }),
  replacesLines: (path, spans) => {
    const ranges = spans.map(formatLineNumbers);
    return {
      cause: { kind: "undoReplacesLines", path, ranges: truncateList(ranges) },
      text: spans.length === 0 ? `No line of ${path} would be lost.` : `These lines of ${path} would be lost: ${formatList(ranges, MAX_RANGES_LISTED)}.`
    };
  },
  moreFiles: (count) => ({
    cause: { kind: "undoMoreFiles", count },
    text: `The number of other stale files is ${count}.`
  })
};
function formatCharacter(character) {
  const codePoint = character.codePointAt(0) ?? 0;
  return `${quoteText(character)} (U+${codePoint.toString(16).toUpperCase().padStart(4, "0")})`;
}

// src/hashline/text/codec.ts
import { isUtf8 } from "node:buffer";

// scripts/lazy-packages/iconv-lite.ts
import { createRequire } from "node:module";
var iconv;
var iconv_lite_default = new Proxy(
  {},
  {
    get(_target, property) {
      iconv ??= createRequire(import.meta.url)("./iconv-lite.cjs").default;
      return Reflect.get(iconv, property);
    }
  }
);

// src/hashline/text/codec.ts
var UTF8 = "utf8";
var RAW_BYTES = "ISO-8859-1";
var BYTE_ORDER_MARKS = [
  { encoding: "utf32le", mark: Buffer.of(255, 254, 0, 0) },
  { encoding: "utf32be", mark: Buffer.of(0, 0, 254, 255) },
  { encoding: UTF8, mark: Buffer.of(239, 187, 191) },
  { encoding: "utf16le", mark: Buffer.of(255, 254) },
  { encoding: "utf16be", mark: Buffer.of(254, 255) }
];
var ENCODING_ALIASES = {
  utf16: "utf16le",
  ucs2: "utf16le",
  utf32: "utf32le",
  ucs4: "utf32le",
  unicode11utf8: UTF8,
  cp65001: UTF8
};
var TRANSFER_ENCODINGS = /base64|hex|utf7/;
function detectEncoding(bytes, fallbackEncoding) {
  const match = BYTE_ORDER_MARKS.find(({ mark }) => mark.equals(bytes.subarray(0, mark.length)));
  return { encoding: match?.encoding ?? fallbackEncoding, bomLength: match?.mark.length ?? 0 };
}
function parseEncoding(name) {
  const normalizedName = name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const alias = Object.hasOwn(ENCODING_ALIASES, normalizedName) ? ENCODING_ALIASES[normalizedName] : void 0;
  const encoding = alias ?? normalizedName;
  if (iconv_lite_default.encodingExists(encoding) && !TRANSFER_ENCODINGS.test(encoding)) return encoding;
  throw encodingErrors.unknown(name);
}
function decode(bytes, encoding) {
  return encoding === UTF8 ? bytes.toString() : iconv_lite_default.decode(bytes, encoding, { stripBOM: false });
}
function isValidInEncoding(bytes, encoding) {
  if (encoding === UTF8) return isUtf8(bytes);
  try {
    return iconv_lite_default.decode(bytes, encoding, { fatal: true }).isWellFormed();
  } catch {
    return false;
  }
}
function encodeLossy(text, encoding) {
  return encoding === UTF8 ? Buffer.from(text) : iconv_lite_default.encode(text, encoding, { addBOM: false });
}
function isRoundTrip(text, bytes, encoding) {
  return text.isWellFormed() && (encoding === UTF8 || decode(bytes, encoding) === text);
}
function encode(text, encoding) {
  const bytes = encodeLossy(text, encoding);
  if (isRoundTrip(text, bytes, encoding)) return bytes;
  const unsupportedCharacter = [...text].find(
    (character) => !isRoundTrip(character, encodeLossy(character, encoding), encoding)
  );
  throw encodingErrors.unsupportedCharacter(unsupportedCharacter ?? text, encoding);
}
function isCanonicalEncoding(bytes, encoding) {
  return encoding === UTF8 || encodeLossy(decode(bytes, encoding), encoding).equals(bytes);
}
function collectByteSequences(bytes, encoding) {
  const sequencesByCharacter = /* @__PURE__ */ new Map();
  const decoder = iconv_lite_default.getDecoder(encoding, { stripBOM: false });
  let start = 0;
  for (let end = 1; end <= bytes.length; end++) {
    const character = decoder.write(bytes.subarray(end - 1, end));
    if (!character) continue;
    const sequences = sequencesByCharacter.get(character) ?? [];
    sequences.push(bytes.subarray(start, end));
    sequencesByCharacter.set(character, sequences);
    start = end;
  }
  for (const sequences of sequencesByCharacter.values()) sequences.reverse();
  return sequencesByCharacter;
}
function createPreservingEncoder(originalBytes, encoding) {
  if (isCanonicalEncoding(originalBytes, encoding)) return (text) => encode(text, encoding);
  const originalSequences = collectByteSequences(originalBytes, encoding);
  const defaultSequences = /* @__PURE__ */ new Map();
  const encodeCharacter = (character) => {
    const originalSequence = originalSequences.get(character)?.pop();
    if (originalSequence) return originalSequence;
    const defaultSequence = defaultSequences.get(character) ?? encode(character, encoding);
    defaultSequences.set(character, defaultSequence);
    return defaultSequence;
  };
  return (text) => {
    const bytes = Buffer.concat(Array.from(text, encodeCharacter));
    return isRoundTrip(text, bytes, encoding) ? bytes : encode(text, encoding);
  };
}

// src/hashline/text/text.ts
import { isAscii, isUtf8 as isUtf82 } from "node:buffer";

// src/hashline/text/line-fingerprint.ts
var SPACE = 32;
var MAX_BYTE = 255;
var FNV_OFFSET_BASIS = 2166136261 | 0;
var FNV_PRIME = 16777619;
var isWhitespace = (byte) => byte === SPACE || byte >= 9 && byte <= 13;
function computeFingerprint(bytes, start = 0, end = bytes.length) {
  let hash = FNV_OFFSET_BASIS;
  for (let offset = start; offset < end; offset++) {
    const byte = bytes[offset] ?? 0;
    if (byte > SPACE || byte !== 0 && !isWhitespace(byte)) hash = Math.imul(hash ^ byte, FNV_PRIME);
  }
  return hash;
}
function writeSpacingPattern(bytes, start, end, output, outputStart) {
  let outputEnd = outputStart;
  let lastByte = 0;
  for (let offset = start; offset < end; offset++) {
    const byte = bytes[offset] ?? 0;
    if (byte <= SPACE && isWhitespace(byte)) {
      lastByte = byte;
      outputEnd++;
    } else if (lastByte > SPACE && lastByte < MAX_BYTE) {
      lastByte++;
    } else {
      lastByte = SPACE + 1;
      outputEnd++;
    }
    output[outputEnd - 1] = lastByte;
  }
  return outputEnd;
}
function applySpacingPattern(line, pattern) {
  const content = line.filter((byte) => !isWhitespace(byte));
  const output = Buffer.allocUnsafe(content.length + pattern.length);
  let contentOffset = 0;
  let outputEnd = 0;
  for (const patternByte of pattern) {
    if (patternByte <= SPACE) output[outputEnd++] = patternByte;
    for (let remainingCount = patternByte - SPACE; remainingCount > 0; remainingCount--)
      output[outputEnd++] = content[contentOffset++] ?? 0;
  }
  return contentOffset === content.length ? output.subarray(0, outputEnd) : void 0;
}
var BLANK_FINGERPRINT = computeFingerprint(Buffer.alloc(0));

// src/hashline/text/text.ts
function getPersistentEncoding({ encoding, bomLength }) {
  return bomLength > 0 ? UTF8 : encoding;
}
var MAX_BYTES = 32 * 1024 * 1024;
var MAX_LINES = 1e6;
var BINARY_SAMPLE_BYTES = 8192;
var LF = 10;
var CR = 13;
function findCodeUnit(bytes, codeUnit, start) {
  if (codeUnit.length === 1) return bytes.indexOf(codeUnit[0] ?? 0, start);
  let offset = bytes.indexOf(codeUnit, start);
  while (offset > 0 && offset % codeUnit.length !== 0) offset = bytes.indexOf(codeUnit, offset + 1);
  return offset;
}
function hasNulInSample(bytes, encoding, bomLength) {
  return findCodeUnit(bytes.subarray(0, BINARY_SAMPLE_BYTES), encode("\0", encoding), bomLength) >= 0;
}
var isNonAsciiUtf8 = (bytes) => !isAscii(bytes) && isUtf82(bytes);
function findLineOffsets(bytes, format) {
  const terminator = encode(format.usesBareCr ? "\r" : "\n", format.encoding);
  let offsets = new Uint32Array(16 + (bytes.length >> 5));
  let lineCount = 0;
  let offset = format.bomLength;
  offsets[0] = offset;
  do {
    if (lineCount === MAX_LINES) throw fileErrors.tooLarge();
    if (lineCount + 1 === offsets.length) {
      const largerOffsets = new Uint32Array(offsets.length * 2);
      largerOffsets.set(offsets);
      offsets = largerOffsets;
    }
    const terminatorOffset = findCodeUnit(bytes, terminator, offset);
    offset = terminatorOffset < 0 ? bytes.length : terminatorOffset + terminator.length;
    offsets[++lineCount] = offset;
  } while (offset < bytes.length);
  return offsets.slice(0, lineCount + 1);
}
var Text = class _Text {
  bytes;
  format;
  /** The byte offset of each line, followed by the length of `bytes`. An empty text has one empty line. */
  lineOffsets;
  #lf;
  #cr;
  #fingerprints;
  /** Weak, so that a cached text does not keep a second copy of its file in memory. */
  #decodedBytes;
  constructor(bytes, format, lineOffsets = findLineOffsets(bytes, format)) {
    this.bytes = bytes;
    this.format = format;
    this.lineOffsets = lineOffsets;
    this.#lf = encode("\n", format.encoding);
    this.#cr = encode("\r", format.encoding);
  }
  /**
   * Detects the format of `bytes`. A BOM takes precedence over `fallbackEncoding`.
   * Throws a `ToolError` if the bytes are binary, are invalid in the encoding, or have over `MAX_LINES` lines.
   */
  static parse(bytes, fallbackEncoding = UTF8, { allowsNul = false } = {}) {
    const { encoding, bomLength } = detectEncoding(bytes, fallbackEncoding);
    if (hasNulInSample(bytes, encoding, bomLength) && !(allowsNul && isValidInEncoding(bytes, encoding)))
      throw fileErrors.binary();
    const hasCharacter = (character) => findCodeUnit(bytes, encode(character, encoding), bomLength) >= 0;
    const text = new _Text(bytes, {
      encoding,
      bomLength,
      usesBareCr: !hasCharacter("\n") && hasCharacter("\r")
    });
    if (isValidInEncoding(bytes, encoding)) return text;
    let lineIndex = 0;
    while (lineIndex < text.lineCount - 1 && isValidInEncoding(text.slice(lineIndex, lineIndex + 1), encoding))
      lineIndex++;
    throw encodingErrors.invalid(lineIndex, encoding);
  }
  get lineCount() {
    return this.lineOffsets.length - 1;
  }
  get isEmpty() {
    return this.bytes.length === this.format.bomLength;
  }
  /** Also true for an empty text. */
  get lacksFinalNewline() {
    return this.getLineEnding(this.lineCount - 1) === "";
  }
  /** Whether any byte has the value of CR. */
  get hasCr() {
    return this.bytes.includes(CR);
  }
  get hasNul() {
    return hasNulInSample(this.bytes, this.format.encoding, this.format.bomLength);
  }
  get isNonAsciiUtf8() {
    return this.format.encoding !== UTF8 && isNonAsciiUtf8(this.bytes);
  }
  /** The fingerprint of each line, computed on first use. It does not depend on the encoding. */
  get fingerprints() {
    this.#fingerprints ??= this.#computeFingerprints(new Int32Array(this.lineCount), {
      start: 0,
      end: this.lineCount
    });
    return this.#fingerprints;
  }
  /** Copies the fingerprints of the lines outside `changes` from `oldText`, so that they are not hashed again. */
  inheritFingerprints(oldText, changes) {
    if (!oldText.#fingerprints || this.#fingerprints) return this;
    const fingerprints = new Int32Array(this.lineCount);
    let oldStart = 0;
    let newStart = 0;
    for (const { before, after } of changes) {
      fingerprints.set(oldText.#fingerprints.subarray(oldStart, before.start), newStart);
      this.#computeFingerprints(fingerprints, after);
      oldStart = before.end;
      newStart = after.end;
    }
    fingerprints.set(oldText.#fingerprints.subarray(oldStart), newStart);
    this.#fingerprints = fingerprints;
    return this;
  }
  /** Returns a span of each text outside which the two have identical bytes. The spans need not be minimal. */
  findChangedRegion(newText) {
    let prefixLineCount = 0;
    let suffixLineCount = 0;
    if (this.hasSameFormat(newText)) {
      const [prefixLength, suffixLength] = getCommonAffixLengths(this.bytes, newText.bytes);
      prefixLineCount = Math.min(this.getLineIndexAt(prefixLength), newText.getLineIndexAt(prefixLength));
      suffixLineCount = Math.max(
        0,
        this.lineCount - this.getLineIndexAt(this.bytes.length - suffixLength) - 2
      );
    }
    return {
      before: { start: prefixLineCount, end: this.lineCount - suffixLineCount },
      after: { start: prefixLineCount, end: newText.lineCount - suffixLineCount }
    };
  }
  /** Returns true if this text's line at `lineIndex` and the line of `other` have the same bytes, excluding endings. */
  hasEqualLine(other, otherLineIndex, lineIndex) {
    const start = this.getLineOffset(lineIndex);
    const end = this.getContentEndOffset(lineIndex);
    const otherStart = other.getLineOffset(otherLineIndex);
    const otherEnd = other.getContentEndOffset(otherLineIndex);
    return end - start === otherEnd - otherStart && this.bytes.compare(other.bytes, otherStart, otherEnd, start, end) === 0;
  }
  /** Decodes all of `bytes`, including the BOM and the original endings. Repeated calls usually decode once. */
  decodeBytes() {
    const decoded = this.#decodedBytes?.deref() ?? { text: decode(this.bytes, this.format.encoding) };
    this.#decodedBytes = new WeakRef(decoded);
    return decoded.text;
  }
  /** Decodes the lines from `start` to `end`, with each ending converted to LF. */
  toString(start = 0, end = this.lineCount) {
    const bytes = this.slice(start, end);
    const text = bytes.length === this.bytes.length ? this.decodeBytes() : decode(bytes, this.format.encoding);
    return text.includes("\r") ? text.replaceAll(this.format.usesBareCr ? "\r" : "\r\n", "\n") : text;
  }
  /** Returns the bytes of the lines from `start` to `end`, including their endings. */
  slice(start, end) {
    return this.bytes.subarray(this.lineOffsets[start], this.lineOffsets[end]);
  }
  /** Returns the offset of the line's first byte. For the index `lineCount`, that is the end of the text. */
  getLineOffset(lineIndex) {
    return this.lineOffsets[lineIndex] ?? this.bytes.length;
  }
  /** Returns the offset at which the line's ending starts. */
  getContentEndOffset(lineIndex) {
    return this.getLineOffset(lineIndex + 1) - this.getLineEnding(lineIndex).length * this.#lf.length;
  }
  /** Returns the bytes of a line without its ending. */
  getLineBytes(lineIndex) {
    return this.bytes.subarray(this.lineOffsets[lineIndex], this.getContentEndOffset(lineIndex));
  }
  /** Decodes a line without its ending. If `maxBytes` truncates it, the last character may be U+FFFD. */
  getLineText(lineIndex, maxBytes = Number.POSITIVE_INFINITY) {
    const start = this.getLineOffset(lineIndex);
    const end = Math.min(this.getContentEndOffset(lineIndex), start + maxBytes);
    const { encoding } = this.format;
    return encoding === UTF8 ? this.bytes.toString(UTF8, start, end) : decode(this.bytes.subarray(start, end), encoding);
  }
  getLineEnding(lineIndex) {
    const end = this.getLineOffset(lineIndex + 1);
    if (this.format.usesBareCr) return this.#endsWith(lineIndex, end, this.#cr) ? "\r" : "";
    if (!this.#endsWith(lineIndex, end, this.#lf)) return "";
    return this.#endsWith(lineIndex, end - this.#lf.length, this.#cr) ? "\r\n" : "\n";
  }
  /** Returns the ending for a new line at `lineIndex`: that line's, or else the previous line's, or else the default. */
  getEndingForNewLine(lineIndex) {
    const ownEnding = this.getLineEnding(lineIndex);
    if (ownEnding !== "") return ownEnding;
    if (lineIndex > 0 && this.getLineEnding(lineIndex - 1) !== "") return this.getLineEnding(lineIndex - 1);
    return this.format.usesBareCr ? "\r" : "\n";
  }
  /** Returns the index of the line that contains the byte at `offset`. */
  getLineIndexAt(offset) {
    let low = 0;
    let high = this.lineCount - 1;
    while (low < high) {
      const middle = low + high + 1 >> 1;
      if (this.getLineOffset(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
  /** Returns the same lines in UTF-8 with LF endings, which is the form that searches use. */
  toNormalizedText() {
    if (this.format.encoding === UTF8 && !this.hasCr) return this;
    return new _Text(Buffer.from(this.toString()), { encoding: UTF8, bomLength: 0, usesBareCr: false });
  }
  hasSameFormat({ format }) {
    const { encoding, bomLength, usesBareCr } = this.format;
    return encoding === format.encoding && bomLength === format.bomLength && usesBareCr === format.usesBareCr;
  }
  #computeFingerprints(fingerprints, { start, end }) {
    if (this.format.encoding === UTF8) {
      for (let lineIndex = start; lineIndex < end; lineIndex++) {
        fingerprints[lineIndex] = computeFingerprint(
          this.bytes,
          this.getLineOffset(lineIndex),
          this.getLineOffset(lineIndex + 1)
        );
      }
      return fingerprints;
    }
    const utf8Bytes = Buffer.from(this.toString(start, end));
    let lineStart = 0;
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const newlineOffset = utf8Bytes.indexOf(LF, lineStart);
      const lineEnd = newlineOffset < 0 ? utf8Bytes.length : newlineOffset + 1;
      fingerprints[lineIndex] = computeFingerprint(utf8Bytes, lineStart, lineEnd);
      lineStart = lineEnd;
    }
    return fingerprints;
  }
  /** Returns true if the line's bytes before the offset `end` end with `codeUnit`. */
  #endsWith(lineIndex, end, codeUnit) {
    const start = end - codeUnit.length;
    if (start < this.getLineOffset(lineIndex)) return false;
    for (let offset = 0; offset < codeUnit.length; offset++) {
      if (this.bytes[start + offset] !== codeUnit[offset]) return false;
    }
    return true;
  }
};

// node_modules/xxhash-wasm/esm/xxhash-wasm.js
var t = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 48, 8, 96, 3, 127, 127, 127, 1, 127, 96, 3, 127, 127, 127, 0, 96, 2, 127, 127, 0, 96, 1, 127, 1, 127, 96, 3, 127, 127, 126, 1, 126, 96, 3, 126, 127, 127, 1, 126, 96, 2, 127, 126, 0, 96, 1, 127, 1, 126, 3, 11, 10, 0, 0, 2, 1, 3, 4, 5, 6, 1, 7, 5, 3, 1, 0, 1, 7, 85, 9, 3, 109, 101, 109, 2, 0, 5, 120, 120, 104, 51, 50, 0, 0, 6, 105, 110, 105, 116, 51, 50, 0, 2, 8, 117, 112, 100, 97, 116, 101, 51, 50, 0, 3, 8, 100, 105, 103, 101, 115, 116, 51, 50, 0, 4, 5, 120, 120, 104, 54, 52, 0, 5, 6, 105, 110, 105, 116, 54, 52, 0, 7, 8, 117, 112, 100, 97, 116, 101, 54, 52, 0, 8, 8, 100, 105, 103, 101, 115, 116, 54, 52, 0, 9, 10, 251, 22, 10, 242, 1, 1, 4, 127, 32, 0, 32, 1, 106, 33, 3, 32, 1, 65, 16, 79, 4, 127, 32, 3, 65, 16, 107, 33, 6, 32, 2, 65, 168, 136, 141, 161, 2, 106, 33, 3, 32, 2, 65, 137, 235, 208, 208, 7, 107, 33, 4, 32, 2, 65, 207, 140, 162, 142, 6, 106, 33, 5, 3, 64, 32, 3, 32, 0, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 3, 32, 4, 32, 0, 65, 4, 106, 34, 0, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 4, 32, 2, 32, 0, 65, 4, 106, 34, 0, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 2, 32, 5, 32, 0, 65, 4, 106, 34, 0, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 5, 32, 6, 32, 0, 65, 4, 106, 34, 0, 79, 13, 0, 11, 32, 2, 65, 12, 119, 32, 5, 65, 18, 119, 106, 32, 4, 65, 7, 119, 106, 32, 3, 65, 1, 119, 106, 5, 32, 2, 65, 177, 207, 217, 178, 1, 106, 11, 32, 1, 106, 32, 0, 32, 1, 65, 15, 113, 16, 1, 11, 146, 1, 0, 32, 1, 32, 2, 106, 33, 2, 3, 64, 32, 1, 65, 4, 106, 32, 2, 75, 69, 4, 64, 32, 0, 32, 1, 40, 2, 0, 65, 189, 220, 202, 149, 124, 108, 106, 65, 17, 119, 65, 175, 214, 211, 190, 2, 108, 33, 0, 32, 1, 65, 4, 106, 33, 1, 12, 1, 11, 11, 3, 64, 32, 1, 32, 2, 79, 69, 4, 64, 32, 0, 32, 1, 45, 0, 0, 65, 177, 207, 217, 178, 1, 108, 106, 65, 11, 119, 65, 177, 243, 221, 241, 121, 108, 33, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 32, 0, 32, 0, 65, 15, 118, 115, 65, 247, 148, 175, 175, 120, 108, 34, 0, 65, 13, 118, 32, 0, 115, 65, 189, 220, 202, 149, 124, 108, 34, 0, 65, 16, 118, 32, 0, 115, 11, 63, 0, 32, 0, 65, 8, 106, 32, 1, 65, 168, 136, 141, 161, 2, 106, 54, 2, 0, 32, 0, 65, 12, 106, 32, 1, 65, 137, 235, 208, 208, 7, 107, 54, 2, 0, 32, 0, 65, 16, 106, 32, 1, 54, 2, 0, 32, 0, 65, 20, 106, 32, 1, 65, 207, 140, 162, 142, 6, 106, 54, 2, 0, 11, 195, 4, 1, 6, 127, 32, 1, 32, 2, 106, 33, 6, 32, 0, 65, 24, 106, 33, 4, 32, 0, 65, 40, 106, 40, 2, 0, 33, 3, 32, 0, 32, 0, 40, 2, 0, 32, 2, 106, 54, 2, 0, 32, 0, 65, 4, 106, 34, 5, 32, 5, 40, 2, 0, 32, 2, 65, 16, 79, 32, 0, 40, 2, 0, 65, 16, 79, 114, 114, 54, 2, 0, 32, 2, 32, 3, 106, 65, 16, 73, 4, 64, 32, 3, 32, 4, 106, 32, 1, 32, 2, 252, 10, 0, 0, 32, 0, 65, 40, 106, 32, 2, 32, 3, 106, 54, 2, 0, 15, 11, 32, 3, 4, 64, 32, 3, 32, 4, 106, 32, 1, 65, 16, 32, 3, 107, 34, 2, 252, 10, 0, 0, 32, 0, 65, 8, 106, 34, 3, 32, 3, 40, 2, 0, 32, 4, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 54, 2, 0, 32, 0, 65, 12, 106, 34, 3, 32, 3, 40, 2, 0, 32, 4, 65, 4, 106, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 54, 2, 0, 32, 0, 65, 16, 106, 34, 3, 32, 3, 40, 2, 0, 32, 4, 65, 8, 106, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 54, 2, 0, 32, 0, 65, 20, 106, 34, 3, 32, 3, 40, 2, 0, 32, 4, 65, 12, 106, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 54, 2, 0, 32, 0, 65, 40, 106, 65, 0, 54, 2, 0, 32, 1, 32, 2, 106, 33, 1, 11, 32, 1, 32, 6, 65, 16, 107, 77, 4, 64, 32, 6, 65, 16, 107, 33, 8, 32, 0, 65, 8, 106, 40, 2, 0, 33, 2, 32, 0, 65, 12, 106, 40, 2, 0, 33, 3, 32, 0, 65, 16, 106, 40, 2, 0, 33, 5, 32, 0, 65, 20, 106, 40, 2, 0, 33, 7, 3, 64, 32, 2, 32, 1, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 2, 32, 3, 32, 1, 65, 4, 106, 34, 1, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 3, 32, 5, 32, 1, 65, 4, 106, 34, 1, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 5, 32, 7, 32, 1, 65, 4, 106, 34, 1, 40, 2, 0, 65, 247, 148, 175, 175, 120, 108, 106, 65, 13, 119, 65, 177, 243, 221, 241, 121, 108, 33, 7, 32, 8, 32, 1, 65, 4, 106, 34, 1, 79, 13, 0, 11, 32, 0, 65, 8, 106, 32, 2, 54, 2, 0, 32, 0, 65, 12, 106, 32, 3, 54, 2, 0, 32, 0, 65, 16, 106, 32, 5, 54, 2, 0, 32, 0, 65, 20, 106, 32, 7, 54, 2, 0, 11, 32, 1, 32, 6, 73, 4, 64, 32, 4, 32, 1, 32, 6, 32, 1, 107, 34, 1, 252, 10, 0, 0, 32, 0, 65, 40, 106, 32, 1, 54, 2, 0, 11, 11, 97, 1, 1, 127, 32, 0, 65, 16, 106, 40, 2, 0, 33, 1, 32, 0, 65, 4, 106, 40, 2, 0, 4, 127, 32, 1, 65, 12, 119, 32, 0, 65, 20, 106, 40, 2, 0, 65, 18, 119, 106, 32, 0, 65, 12, 106, 40, 2, 0, 65, 7, 119, 106, 32, 0, 65, 8, 106, 40, 2, 0, 65, 1, 119, 106, 5, 32, 1, 65, 177, 207, 217, 178, 1, 106, 11, 32, 0, 40, 2, 0, 106, 32, 0, 65, 24, 106, 32, 0, 65, 40, 106, 40, 2, 0, 16, 1, 11, 255, 3, 2, 3, 126, 1, 127, 32, 0, 32, 1, 106, 33, 6, 32, 1, 65, 32, 79, 4, 126, 32, 6, 65, 32, 107, 33, 6, 32, 2, 66, 214, 235, 130, 238, 234, 253, 137, 245, 224, 0, 124, 33, 3, 32, 2, 66, 177, 169, 172, 193, 173, 184, 212, 166, 61, 125, 33, 4, 32, 2, 66, 249, 234, 208, 208, 231, 201, 161, 228, 225, 0, 124, 33, 5, 3, 64, 32, 3, 32, 0, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 3, 32, 4, 32, 0, 65, 8, 106, 34, 0, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 4, 32, 2, 32, 0, 65, 8, 106, 34, 0, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 2, 32, 5, 32, 0, 65, 8, 106, 34, 0, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 5, 32, 6, 32, 0, 65, 8, 106, 34, 0, 79, 13, 0, 11, 32, 2, 66, 12, 137, 32, 5, 66, 18, 137, 124, 32, 4, 66, 7, 137, 124, 32, 3, 66, 1, 137, 124, 32, 3, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 32, 4, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 32, 2, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 32, 5, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 5, 32, 2, 66, 197, 207, 217, 178, 241, 229, 186, 234, 39, 124, 11, 32, 1, 173, 124, 32, 0, 32, 1, 65, 31, 113, 16, 6, 11, 134, 2, 0, 32, 1, 32, 2, 106, 33, 2, 3, 64, 32, 2, 32, 1, 65, 8, 106, 79, 4, 64, 32, 1, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 32, 0, 133, 66, 27, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 33, 0, 32, 1, 65, 8, 106, 33, 1, 12, 1, 11, 11, 32, 1, 65, 4, 106, 32, 2, 77, 4, 64, 32, 0, 32, 1, 53, 2, 0, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 23, 137, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 249, 243, 221, 241, 153, 246, 153, 171, 22, 124, 33, 0, 32, 1, 65, 4, 106, 33, 1, 11, 3, 64, 32, 1, 32, 2, 73, 4, 64, 32, 0, 32, 1, 49, 0, 0, 66, 197, 207, 217, 178, 241, 229, 186, 234, 39, 126, 133, 66, 11, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 0, 32, 1, 65, 1, 106, 33, 1, 12, 1, 11, 11, 32, 0, 32, 0, 66, 33, 136, 133, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 34, 0, 32, 0, 66, 29, 136, 133, 66, 249, 243, 221, 241, 153, 246, 153, 171, 22, 126, 34, 0, 32, 0, 66, 32, 136, 133, 11, 77, 0, 32, 0, 65, 8, 106, 32, 1, 66, 214, 235, 130, 238, 234, 253, 137, 245, 224, 0, 124, 55, 3, 0, 32, 0, 65, 16, 106, 32, 1, 66, 177, 169, 172, 193, 173, 184, 212, 166, 61, 125, 55, 3, 0, 32, 0, 65, 24, 106, 32, 1, 55, 3, 0, 32, 0, 65, 32, 106, 32, 1, 66, 249, 234, 208, 208, 231, 201, 161, 228, 225, 0, 124, 55, 3, 0, 11, 244, 4, 2, 3, 127, 4, 126, 32, 1, 32, 2, 106, 33, 5, 32, 0, 65, 40, 106, 33, 4, 32, 0, 65, 200, 0, 106, 40, 2, 0, 33, 3, 32, 0, 32, 0, 41, 3, 0, 32, 2, 173, 124, 55, 3, 0, 32, 2, 32, 3, 106, 65, 32, 73, 4, 64, 32, 3, 32, 4, 106, 32, 1, 32, 2, 252, 10, 0, 0, 32, 0, 65, 200, 0, 106, 32, 2, 32, 3, 106, 54, 2, 0, 15, 11, 32, 3, 4, 64, 32, 3, 32, 4, 106, 32, 1, 65, 32, 32, 3, 107, 34, 2, 252, 10, 0, 0, 32, 0, 65, 8, 106, 34, 3, 32, 3, 41, 3, 0, 32, 4, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 55, 3, 0, 32, 0, 65, 16, 106, 34, 3, 32, 3, 41, 3, 0, 32, 4, 65, 8, 106, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 55, 3, 0, 32, 0, 65, 24, 106, 34, 3, 32, 3, 41, 3, 0, 32, 4, 65, 16, 106, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 55, 3, 0, 32, 0, 65, 32, 106, 34, 3, 32, 3, 41, 3, 0, 32, 4, 65, 24, 106, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 55, 3, 0, 32, 0, 65, 200, 0, 106, 65, 0, 54, 2, 0, 32, 1, 32, 2, 106, 33, 1, 11, 32, 1, 65, 32, 106, 32, 5, 77, 4, 64, 32, 5, 65, 32, 107, 33, 2, 32, 0, 65, 8, 106, 41, 3, 0, 33, 6, 32, 0, 65, 16, 106, 41, 3, 0, 33, 7, 32, 0, 65, 24, 106, 41, 3, 0, 33, 8, 32, 0, 65, 32, 106, 41, 3, 0, 33, 9, 3, 64, 32, 6, 32, 1, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 6, 32, 7, 32, 1, 65, 8, 106, 34, 1, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 7, 32, 8, 32, 1, 65, 8, 106, 34, 1, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 8, 32, 9, 32, 1, 65, 8, 106, 34, 1, 41, 3, 0, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 124, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 33, 9, 32, 2, 32, 1, 65, 8, 106, 34, 1, 79, 13, 0, 11, 32, 0, 65, 8, 106, 32, 6, 55, 3, 0, 32, 0, 65, 16, 106, 32, 7, 55, 3, 0, 32, 0, 65, 24, 106, 32, 8, 55, 3, 0, 32, 0, 65, 32, 106, 32, 9, 55, 3, 0, 11, 32, 1, 32, 5, 73, 4, 64, 32, 4, 32, 1, 32, 5, 32, 1, 107, 34, 1, 252, 10, 0, 0, 32, 0, 65, 200, 0, 106, 32, 1, 54, 2, 0, 11, 11, 188, 2, 1, 5, 126, 32, 0, 65, 24, 106, 41, 3, 0, 33, 1, 32, 0, 41, 3, 0, 34, 2, 66, 32, 90, 4, 126, 32, 0, 65, 8, 106, 41, 3, 0, 34, 3, 66, 1, 137, 32, 0, 65, 16, 106, 41, 3, 0, 34, 4, 66, 7, 137, 124, 32, 1, 66, 12, 137, 32, 0, 65, 32, 106, 41, 3, 0, 34, 5, 66, 18, 137, 124, 124, 32, 3, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 32, 4, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 32, 1, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 32, 5, 66, 207, 214, 211, 190, 210, 199, 171, 217, 66, 126, 66, 31, 137, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 133, 66, 135, 149, 175, 175, 152, 182, 222, 155, 158, 127, 126, 66, 157, 163, 181, 234, 131, 177, 141, 138, 250, 0, 125, 5, 32, 1, 66, 197, 207, 217, 178, 241, 229, 186, 234, 39, 124, 11, 32, 2, 124, 32, 0, 65, 40, 106, 32, 2, 66, 31, 131, 167, 16, 6, 11]);
async function e() {
  return (function(t2) {
    const { exports: { mem: e2, xxh32: n, xxh64: r, init32: i, update32: a, digest32: o, init64: s, update64: u, digest64: c } } = t2;
    let h = new Uint8Array(e2.buffer);
    function g(t3, n2) {
      if (e2.buffer.byteLength < t3 + n2) {
        const r2 = Math.ceil((t3 + n2 - e2.buffer.byteLength) / 65536);
        e2.grow(r2), h = new Uint8Array(e2.buffer);
      }
    }
    function f(t3, e3, n2, r2, i2, a2) {
      g(t3);
      const o2 = new Uint8Array(t3);
      return h.set(o2), n2(0, e3), o2.set(h.subarray(0, t3)), { update(e4) {
        let n3;
        return h.set(o2), "string" == typeof e4 ? (g(3 * e4.length, t3), n3 = w.encodeInto(e4, h.subarray(t3)).written) : (g(e4.byteLength, t3), h.set(e4, t3), n3 = e4.byteLength), r2(0, t3, n3), o2.set(h.subarray(0, t3)), this;
      }, digest: () => (h.set(o2), a2(i2(0))) };
    }
    function y(t3) {
      return t3 >>> 0;
    }
    const b = 2n ** 64n - 1n;
    function d(t3) {
      return t3 & b;
    }
    const w = new TextEncoder(), l = 0, p = 0n;
    function x(t3, e3 = l) {
      return g(3 * t3.length, 0), y(n(0, w.encodeInto(t3, h).written, e3));
    }
    function L(t3, e3 = p) {
      return g(3 * t3.length, 0), d(r(0, w.encodeInto(t3, h).written, e3));
    }
    return { h32: x, h32ToString: (t3, e3 = l) => x(t3, e3).toString(16).padStart(8, "0"), h32Raw: (t3, e3 = l) => (g(t3.byteLength, 0), h.set(t3), y(n(0, t3.byteLength, e3))), create32: (t3 = l) => f(48, t3, i, a, o, y), h64: L, h64ToString: (t3, e3 = p) => L(t3, e3).toString(16).padStart(16, "0"), h64Raw: (t3, e3 = p) => (g(t3.byteLength, 0), h.set(t3), d(r(0, t3.byteLength, e3))), create64: (t3 = p) => f(88, t3, s, u, c, d) };
  })((await WebAssembly.instantiate(t)).instance);
}

// src/hashline/anchors/anchor.ts
var NO_ANCHOR = 0;
var ANCHOR_COUNT = 62 ** 3;
var SEPARATOR = "\u2502";
var DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
var BASE = DIGITS.length;
var LETTER_COUNT = 26;
var { h32, h32Raw } = await e();
function combineDigits(firstDigit, secondDigit, thirdDigit) {
  return (firstDigit * BASE + secondDigit) * BASE + thirdDigit;
}
var getDigit = (anchor, exponent) => Math.floor(anchor / BASE ** exponent) % BASE;
function formatAnchor(anchor) {
  return DIGITS.charAt(getDigit(anchor, 2)) + DIGITS.charAt(getDigit(anchor, 1)) + DIGITS.charAt(getDigit(anchor, 0));
}
function parseAnchor(name) {
  if (!/^[A-Za-z0-9]{3}$/.test(name)) return void 0;
  return combineDigits(
    DIGITS.indexOf(name.charAt(0)),
    DIGITS.indexOf(name.charAt(1)),
    DIGITS.indexOf(name.charAt(2))
  );
}
function toUpperCaseDigit(digit) {
  const isLowerCase = digit >= LETTER_COUNT && digit < 2 * LETTER_COUNT;
  return isLowerCase ? digit - LETTER_COUNT : digit;
}
function foldAnchorCase(anchor) {
  return combineDigits(
    toUpperCaseDigit(getDigit(anchor, 2)),
    toUpperCaseDigit(getDigit(anchor, 1)),
    toUpperCaseDigit(getDigit(anchor, 0))
  );
}
function hashAcknowledgement(seed, bytes) {
  return h32Raw(bytes, h32(seed)) | 0;
}
function stripWhitespace(lineText) {
  return lineText.replace(/[ \t-\r]+/g, "");
}
function hashLine(lineText) {
  return h32(stripWhitespace(lineText));
}

// src/hashline/text/text-fingerprint.ts
var LF2 = 10;
var MAX_UTF8_EXPANSION = 3;
function getMaxSpacingBytes(text, spans, overrides) {
  let byteCount = 0;
  for (const { start, end } of spans)
    byteCount += end - start + text.getLineOffset(end) - text.getLineOffset(start);
  if (text.format.encoding !== UTF8) byteCount *= MAX_UTF8_EXPANSION;
  for (const lineText of overrides.values()) byteCount += MAX_UTF8_EXPANSION * lineText.length;
  return byteCount;
}
function createTextFingerprint(text, spans, overrides = /* @__PURE__ */ new Map()) {
  const { format, isEmpty, fingerprints, hasNul, isNonAsciiUtf8: isNonAsciiUtf82 } = text;
  const spacing = Buffer.allocUnsafe(getMaxSpacingBytes(text, spans, overrides));
  let offset = 0;
  for (const { start, end } of spans) {
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const override = overrides.get(lineIndex);
      if (override === void 0 && format.encoding === UTF8) {
        offset = writeSpacingPattern(
          text.bytes,
          text.getLineOffset(lineIndex),
          text.getContentEndOffset(lineIndex),
          spacing,
          offset
        );
      } else {
        const utf8Bytes = Buffer.from(override ?? text.getLineText(lineIndex));
        offset = writeSpacingPattern(utf8Bytes, 0, utf8Bytes.length, spacing, offset);
      }
      spacing[offset++] = LF2;
    }
  }
  return {
    format,
    isEmpty,
    fingerprints,
    hasNul,
    isNonAsciiUtf8: isNonAsciiUtf82,
    spans,
    spacing: spacing.subarray(0, offset)
  };
}
function getSpacingPatterns({ spans, spacing }) {
  const patterns = /* @__PURE__ */ new Map();
  let patternStart = 0;
  for (const { start, end } of spans) {
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const patternEnd = spacing.indexOf(LF2, patternStart);
      patterns.set(lineIndex, spacing.subarray(patternStart, patternEnd));
      patternStart = patternEnd + 1;
    }
  }
  return patterns;
}

// src/hashline/align/align.ts
var NO_LINE = -1;
var AMBIGUOUS = -2;
var START_SENTINEL = 0;
var END_SENTINEL = 1;
var HASH_MULTIPLIER = 2654435761;
function createInterner(lineCount) {
  const maxSymbolCount = lineCount + 2;
  const hashShift = Math.clz32(maxSymbolCount + (maxSymbolCount >> 2));
  const symbolBySlot = new Int32Array(2 ** (32 - hashShift));
  const fingerprintBySymbol = new Int32Array(maxSymbolCount);
  let symbolCount = END_SENTINEL + 1;
  return (fingerprints) => {
    const symbols = new Int32Array(fingerprints.length + 2);
    const indexBySymbol = new Int32Array(maxSymbolCount).fill(NO_LINE);
    for (let lineIndex = 0; lineIndex < fingerprints.length; lineIndex++) {
      const fingerprint = fingerprints[lineIndex];
      let slot = Math.imul(fingerprint, HASH_MULTIPLIER) >>> hashShift;
      while (symbolBySlot[slot] !== 0 && fingerprintBySymbol[symbolBySlot[slot]] !== fingerprint) {
        slot = slot + 1 & symbolBySlot.length - 1;
      }
      if (symbolBySlot[slot] === 0) {
        fingerprintBySymbol[symbolCount] = fingerprint;
        symbolBySlot[slot] = symbolCount++;
      }
      const symbol = symbolBySlot[slot];
      symbols[lineIndex + 1] = symbol;
      indexBySymbol[symbol] = indexBySymbol[symbol] === NO_LINE ? lineIndex + 1 : AMBIGUOUS;
    }
    symbols[0] = START_SENTINEL;
    symbols[fingerprints.length + 1] = END_SENTINEL;
    indexBySymbol[START_SENTINEL] = 0;
    indexBySymbol[END_SENTINEL] = fingerprints.length + 1;
    return { symbols, indexBySymbol };
  };
}
function isUnique(symbol, oldText, newText) {
  return oldText.indexBySymbol[symbol] >= 0 && newText.indexBySymbol[symbol] >= 0;
}
function findUniqueLineRuns(oldText, newText) {
  const oldSymbols = oldText.symbols;
  const newSymbols = newText.symbols;
  const runs = [];
  for (let index = 0; index < oldSymbols.length; index++) {
    const symbol = oldSymbols[index];
    if (!isUnique(symbol, oldText, newText)) continue;
    const delta = newText.indexBySymbol[symbol] - index;
    let start = index;
    while (start > 0 && oldSymbols[start - 1] === newSymbols[start - 1 + delta]) start--;
    while (index + 1 < oldSymbols.length && oldSymbols[index + 1] === newSymbols[index + 1 + delta]) index++;
    runs.push({ oldStart: start, newStart: start + delta, length: index + 1 - start });
  }
  return runs;
}
function matchRuns(oldText, newText, runs) {
  const matchOfOld = new Int32Array(oldText.symbols.length).fill(NO_LINE);
  const matchOfNew = new Int32Array(newText.symbols.length).fill(NO_LINE);
  for (const { oldStart, newStart, length } of runs) {
    for (let offset = 0; offset < length; offset++) {
      addMatch(matchOfOld, oldStart + offset, newStart + offset);
      addMatch(matchOfNew, newStart + offset, oldStart + offset);
    }
  }
  const newToOldIndex = new Int32Array(matchOfNew.length).fill(NO_LINE);
  for (let newIndex = 0; newIndex < matchOfNew.length; newIndex++) {
    const oldIndex = matchOfNew[newIndex];
    if (oldIndex >= 0 && matchOfOld[oldIndex] === newIndex) newToOldIndex[newIndex] = oldIndex - 1;
  }
  return newToOldIndex;
}
function addMatch(matches, index, otherIndex) {
  matches[index] = matches[index] === NO_LINE || matches[index] === otherIndex ? otherIndex : AMBIGUOUS;
}
function createGapReader({ symbols }, runs, getStart) {
  const isCovered = new Uint8Array(symbols.length);
  for (const run of runs) isCovered.fill(1, getStart(run), getStart(run) + run.length);
  return (firstIndex, step) => {
    const gapSymbols = [];
    for (let index = firstIndex; isCovered[index] === 0; index += step) gapSymbols.push(symbols[index]);
    return gapSymbols;
  };
}
function unmatchAmbiguousEdges(oldText, newText, runs, newToOldIndex) {
  const readOldGap = createGapReader(oldText, runs, (run) => run.oldStart);
  const readNewGap = createGapReader(newText, runs, (run) => run.newStart);
  const unmatchEdge = (run, edgeOffset, outwardStep) => {
    if (isUnique(newText.symbols[run.newStart + edgeOffset], oldText, newText)) return;
    const deletedSymbols = readOldGap(run.oldStart + edgeOffset + outwardStep, outwardStep);
    const addedSymbols = readNewGap(run.newStart + edgeOffset + outwardStep, outwardStep);
    if (deletedSymbols.length === addedSymbols.length) return;
    const gapSymbols = new Set(deletedSymbols.concat(addedSymbols));
    for (let index = run.newStart + edgeOffset; ; index -= outwardStep) {
      const symbol = newText.symbols[index];
      if (isUnique(symbol, oldText, newText)) break;
      if (gapSymbols.has(symbol)) newToOldIndex[index] = NO_LINE;
    }
  };
  for (const run of runs) {
    unmatchEdge(run, 0, -1);
    unmatchEdge(run, run.length - 1, 1);
  }
}
function alignLines(oldFingerprints, newFingerprints, { isStrict = false } = {}) {
  let equalCount = 0;
  while (equalCount < oldFingerprints.length && oldFingerprints[equalCount] === newFingerprints[equalCount])
    equalCount++;
  if (equalCount === oldFingerprints.length && equalCount === newFingerprints.length) {
    const identity = new Int32Array(equalCount);
    for (let lineIndex = 0; lineIndex < equalCount; lineIndex++) identity[lineIndex] = lineIndex;
    return identity;
  }
  const internText = createInterner(oldFingerprints.length + newFingerprints.length);
  const oldText = internText(oldFingerprints);
  const newText = internText(newFingerprints);
  const runs = findUniqueLineRuns(oldText, newText);
  const newToOldIndex = matchRuns(oldText, newText, runs);
  if (isStrict) unmatchAmbiguousEdges(oldText, newText, runs, newToOldIndex);
  return newToOldIndex.subarray(1, -1);
}

// src/hashline/align/line-map.ts
var MAX_DECODED_LINE_BYTES = 16e3;
var MIN_NATIVE_COMPARE_BYTES = 64;
function visitMatchedRuns(newToOldIndex, visit) {
  let newStart = 0;
  while (newStart < newToOldIndex.length) {
    const oldStart = newToOldIndex[newStart] ?? NO_LINE;
    let length = 1;
    if (oldStart !== NO_LINE) {
      while (newToOldIndex[newStart + length] === oldStart + length) length++;
      visit(oldStart, newStart, length);
    }
    newStart += length;
  }
}
function findMatchedRuns(newToOldIndex) {
  const runs = [];
  visitMatchedRuns(newToOldIndex, (oldStart, newStart, length) => {
    runs.push({
      before: { start: oldStart, end: oldStart + length },
      after: { start: newStart, end: newStart + length }
    });
  });
  return runs;
}
function selectOrderedRuns(runs) {
  const forwardRuns = [];
  for (const run of runs) {
    const previousRun = forwardRuns.at(-1);
    if (!previousRun || run.before.start >= previousRun.before.start) forwardRuns.push(run);
  }
  const backwardRuns = [];
  for (const run of runs.toReversed()) {
    const nextRun = backwardRuns.at(-1);
    if (!nextRun || run.before.start < nextRun.before.start) backwardRuns.push(run);
  }
  const countLines2 = (selectedRuns) => selectedRuns.reduce((sum, run) => sum + getSpanLength(run.after), 0);
  return countLines2(forwardRuns) >= countLines2(backwardRuns) ? forwardRuns : backwardRuns.reverse();
}
function haveEqualBytes(firstBytes, firstRange, secondBytes, secondRange) {
  const length = getSpanLength(firstRange);
  if (length !== getSpanLength(secondRange)) return false;
  if (length >= MIN_NATIVE_COMPARE_BYTES)
    return firstBytes.compare(
      secondBytes,
      secondRange.start,
      secondRange.end,
      firstRange.start,
      firstRange.end
    ) === 0;
  for (let offset = 0; offset < length; offset++) {
    if (firstBytes[firstRange.start + offset] !== secondBytes[secondRange.start + offset]) return false;
  }
  return true;
}
var LineMap = class {
  /** For each new line, the index of its old line, or `NO_LINE`. */
  newToOldIndex;
  /** For each old line, the index of its new line, or `NO_LINE`. */
  oldToNewIndex;
  /** The indexes of the new lines whose whitespace differs from that of their old line. */
  whitespaceChangedIndexes = [];
  /** By new line index: the old text of those lines, where it is available and was requested. */
  textBeforeWhitespaceChange = /* @__PURE__ */ new Map();
  /** The run of deleted old lines that `mapLine` found last, which consecutive calls reuse. */
  #lastDeletedSpan = { start: 0, end: 0 };
  /** `needsOldText` selects, by old line index, the lines to record in `textBeforeWhitespaceChange`. */
  constructor(oldText, newText, needsOldText = () => false) {
    if (oldText instanceof Text) newText.inheritFingerprints(oldText, [oldText.findChangedRegion(newText)]);
    this.newToOldIndex = alignLines(oldText.fingerprints, newText.fingerprints, { isStrict: true });
    if (oldText.isEmpty !== newText.isEmpty) this.newToOldIndex.fill(NO_LINE);
    this.oldToNewIndex = new Int32Array(oldText.fingerprints.length).fill(NO_LINE);
    for (let newIndex = 0; newIndex < this.newToOldIndex.length; newIndex++) {
      const oldIndex = this.newToOldIndex[newIndex] ?? NO_LINE;
      if (oldIndex !== NO_LINE) this.oldToNewIndex[oldIndex] = newIndex;
    }
    if (oldText instanceof Text) this.#compareTexts(oldText, newText, needsOldText);
    else this.#compareSpacing(oldText, newText);
  }
  /** Returns the new span that corresponds to `oldSpan`. */
  mapSpan(oldSpan) {
    const { start } = this.mapLine(oldSpan.start);
    const end = getSpanLength(oldSpan) > 0 ? this.mapLine(oldSpan.end - 1).end : start;
    return { start, end: Math.max(start, Math.min(end, start + 2 * getSpanLength(oldSpan))) };
  }
  /** Returns the new span of an old line or, if the line was deleted, a window of the lines that replaced it. */
  mapLine(oldIndex) {
    const { oldToNewIndex, newToOldIndex } = this;
    const newIndex = oldToNewIndex[oldIndex];
    if (newIndex === void 0) return { start: newToOldIndex.length, end: newToOldIndex.length };
    if (newIndex !== NO_LINE) return createLineSpan(newIndex);
    return getWindowInSpan(this.mapDeletedLine(oldIndex), oldIndex - this.#findDeletedSpan(oldIndex).start);
  }
  /** Returns the new lines between the nearest matched lines above and below a deleted old line. */
  mapDeletedLine(oldIndex) {
    const { oldToNewIndex, newToOldIndex } = this;
    const deletedSpan = this.#findDeletedSpan(oldIndex);
    const start = (oldToNewIndex[deletedSpan.start - 1] ?? NO_LINE) + 1;
    return { start, end: Math.max(start, oldToNewIndex[deletedSpan.end] ?? newToOldIndex.length) };
  }
  #findDeletedSpan(oldIndex) {
    if (oldIndex < this.#lastDeletedSpan.start || oldIndex >= this.#lastDeletedSpan.end) {
      let start = oldIndex;
      let end = oldIndex + 1;
      while (this.oldToNewIndex[start - 1] === NO_LINE) start--;
      while (this.oldToNewIndex[end] === NO_LINE) end++;
      this.#lastDeletedSpan = { start, end };
    }
    return this.#lastDeletedSpan;
  }
  #compareTexts(oldText, newText, needsOldText) {
    const isSameEncoding = oldText.format.encoding === newText.format.encoding;
    visitMatchedRuns(this.newToOldIndex, (oldStart, newStart, length) => {
      const oldOffsets = {
        start: oldText.getLineOffset(oldStart),
        end: oldText.getLineOffset(oldStart + length)
      };
      const newOffsets = {
        start: newText.getLineOffset(newStart),
        end: newText.getLineOffset(newStart + length)
      };
      if (isSameEncoding && haveEqualBytes(oldText.bytes, oldOffsets, newText.bytes, newOffsets)) return;
      for (let oldIndex = oldStart; oldIndex < oldStart + length; oldIndex++) {
        const newIndex = oldIndex - oldStart + newStart;
        const isEqual = isSameEncoding ? newText.hasEqualLine(oldText, oldIndex, newIndex) : oldText.getLineText(oldIndex) === newText.getLineText(newIndex);
        if (isEqual) continue;
        if (!needsOldText(oldIndex) || oldText.getLineBytes(oldIndex).length > MAX_DECODED_LINE_BYTES) {
          this.whitespaceChangedIndexes.push(newIndex);
        } else if (stripWhitespace(oldText.getLineText(oldIndex)) === stripWhitespace(newText.getLineText(newIndex))) {
          this.#addWhitespaceChange(newIndex, oldText.getLineText(oldIndex));
        } else this.#unmatchCollision(oldIndex, newIndex);
      }
    });
  }
  #compareSpacing(oldText, newText) {
    for (const [oldIndex, oldPattern] of getSpacingPatterns(oldText)) {
      const newIndex = this.oldToNewIndex[oldIndex] ?? NO_LINE;
      if (newIndex === NO_LINE) continue;
      const lineBytes = newText.format.encoding === UTF8 ? newText.getLineBytes(newIndex) : Buffer.from(newText.getLineText(newIndex));
      const newPattern = Buffer.allocUnsafe(lineBytes.length);
      const newPatternLength = writeSpacingPattern(lineBytes, 0, lineBytes.length, newPattern, 0);
      if (oldPattern.compare(newPattern, 0, newPatternLength) === 0) continue;
      const oldLineBytes = applySpacingPattern(lineBytes, oldPattern);
      if (oldLineBytes) this.#addWhitespaceChange(newIndex, oldLineBytes.toString());
      else this.#unmatchCollision(oldIndex, newIndex);
    }
  }
  #addWhitespaceChange(newIndex, oldLineText) {
    this.whitespaceChangedIndexes.push(newIndex);
    this.textBeforeWhitespaceChange.set(newIndex, oldLineText);
  }
  /** Unmatches two lines that have the same fingerprint but different content. */
  #unmatchCollision(oldIndex, newIndex) {
    this.newToOldIndex[newIndex] = NO_LINE;
    this.oldToNewIndex[oldIndex] = NO_LINE;
  }
};

// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
  const all = Object.values(entries);
  const numericValues = all.filter((v) => typeof v === "number");
  if (!numericValues.length)
    return all;
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
function stringifyIssues(issues) {
  try {
    return JSON.stringify(issues, null, 2);
  } catch {
    const path = [];
    return JSON.stringify(issues, function(key, value) {
      path.length = path.indexOf(this) + 1;
      if (path.includes(value))
        return "[Circular]";
      path.push(value);
      return jsonStringifyReplacer(key, value);
    }, 2);
  }
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
function shadowsMember(key, optin) {
  return optin !== void 0 && key in Object.prototype;
}
function keySource(input, key) {
  if (Object.prototype.hasOwnProperty.call(input, key))
    return input;
  const value = input[key];
  const root = typeof value === "function" && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {});
  return root && root[key] === value ? /* @__PURE__ */ Object.create(null) : input;
}
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: (_a2, _b, _c) => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string") {
    return { ...params, error: (_a2, _b, _c) => params.error };
  }
  return params;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function pushPrefixed(target, path, issues) {
  var _d;
  for (const iss of issues) {
    (_d = iss).path ?? (_d.path = []);
    iss.path.unshift(path);
    target.push(iss);
  }
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (d.check === "overwrite" || d.check === "custom" && !d.fn)
      break;
    if (!/_(length|size)$|_equals$/.test(d.check))
      continue;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  for (let i = start; i < issues.length; i++) {
    const iss = issues[i];
    iss.schema ?? (iss.schema = inst);
    if (iss.path)
      iss.path = iss.path.slice();
  }
}
function ownPaths(issues, start) {
  for (let i = start; i < issues.length; i++) {
    const iss = issues[i];
    if (iss.path)
      iss.path = iss.path.slice();
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _d;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_d = iss).schema ?? (_d.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count--;
      i++;
    }
  }
  return count;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return iss.path ? { ...iss, path: [...iss.path] } : { ...iss };
}
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  let Definition;
  if (params?.Parent) {
    Definition = class extends params.Parent {
    };
    Object.defineProperty(Definition, "name", { value: name });
  }
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const zod = inst._zod;
    if (zod.run === void 0 && zod.parse !== void 0)
      zod.run = zod.parse;
    const deferred = zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  // `dropped` is the promise nobody will await, so its rejection can't go unhandled
  constructor(dropped) {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
    dropped?.catch(() => {
    });
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/regexes.js
var anyString = /^[\s\S]{0,}$/;
var bigint = /^-?\d+n?$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a2;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a2 = inst._zod).onattach ?? (_a2.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && typeof val.length === "number";
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a2;
  $ZodCheck.init(inst, def);
  (_a2 = inst._zod.def).when ?? (_a2.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a2, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a2 = inst._zod).check ?? (_a2.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = stringifyIssues(internals.def));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});

// node_modules/zod/v4/core/parse.js
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError(result);
    }
    if (result.issues.length) {
      const e2 = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e2, _params?.callee ?? fn);
      throw e2;
    }
    return result.value;
  };
  return fn;
};
var parse = /* @__PURE__ */ _parse($ZodRealError);
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e2 = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e2, params?.callee ?? fn);
      throw e2;
    }
    return result.value;
  };
  return fn;
};
var parseAsync = /* @__PURE__ */ _parseAsync($ZodRealError);
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError(result);
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParse = /* @__PURE__ */ _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
  let error;
  return {
    success: false,
    get error() {
      if (!error) {
        error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error;
    },
    set error(e2) {
      error = e2;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParseAsync = /* @__PURE__ */ _safeParseAsync($ZodRealError);

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 7,
  patch: 3
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length) {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload) || payload.stopped && ctx?.abortEarly)
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          payload.stopped = true;
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise) {
          if (ctx?.async === false)
            throw new $ZodAsyncError(_);
          _.catch(() => {
          });
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
          asyncResult.catch(() => {
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary))
        return canary;
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError(checkResult);
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError(result);
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
        r.catch(() => {
        });
      } catch (_) {
      }
      return validateAsync(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodBigInt = /* @__PURE__ */ $constructor("$ZodBigInt", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = bigint;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = BigInt(payload.value);
      } catch (_) {
      }
    if (typeof payload.value === "bigint")
      return payload;
    payload.issues.push({
      expected: "bigint",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodDate = /* @__PURE__ */ $constructor("$ZodDate", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) {
      try {
        payload.value = new Date(payload.value);
      } catch (_err) {
      }
    }
    const input = payload.value;
    const isDate = input instanceof Date;
    const isValidDate = isDate && !Number.isNaN(input.getTime());
    if (isValidDate)
      return payload;
    payload.issues.push({
      expected: "date",
      code: "invalid_type",
      input,
      ...isDate ? { received: "Invalid Date" } : {},
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse2 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && ctx?.direction === "backward" === !!ctx?.skipChecks) {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse2(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    pushPrefixed(final.issues, index, result.issues);
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result)) {
          payload.stopped = true;
          break;
        }
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    pushPrefixed(final.issues, key, result.issues);
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys),
    inherited: allKeys.some((k) => k in Object.prototype)
  };
}
var normalizedDefs = /* @__PURE__ */ new WeakMap();
function normalized(def) {
  let value = normalizedDefs.get(def);
  if (!value) {
    value = normalizeDef(def);
    normalizedDefs.set(def, value);
  }
  return value;
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t2 = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen)) {
        payload.stopped = true;
        break;
      }
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t2 === "never")
        unrecognized.push(key);
      continue;
    }
    if (t2 === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = /* @__PURE__ */ Object.create(null);
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        propValues[key] = new Set(field.values);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject2 = isObject;
  const catchall = def.catchall;
  let value;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = normalized(def));
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const { shape, inherited } = value;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen)) {
          payload.stopped = true;
          break;
        }
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const source = inherited && shadowsMember(key, optin) ? keySource(input, key) : input;
      const r = el._zod.run({ value: source[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, source, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, source, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, value, inst, abortEarly === true);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  let matched = results.filter((r) => !aborted(r));
  if (!matched.length) {
    matched = results.filter((r) => !r.aborted && r.issues.every((iss) => iss.continue !== void 0));
  }
  if (matched.length === 1) {
    final.value = matched[0].value;
    if (final.issues.length)
      matched[0].issues = [...final.issues, ...matched[0].issues];
    return matched[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise)
        async = true;
      else if (result.issues.length === 0) {
        if (!async || !ctx.async) {
          if (async)
            void Promise.allSettled(results);
          if (payload.issues.length)
            result.issues = payload.issues;
          return result;
        }
        results.push(result);
        break;
      }
      results.push(result);
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodTuple = /* @__PURE__ */ $constructor("$ZodTuple", (inst, def) => {
  $ZodType.init(inst, def);
  const items = def.items;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        input,
        inst,
        expected: "tuple",
        code: "invalid_type"
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
    const proms = [];
    const optinStart = getTupleOptStart(items, "optin");
    const optoutStart = getTupleOptStart(items, "optout");
    if (!def.rest) {
      if (input.length < optinStart) {
        payload.issues.push({
          code: "too_small",
          minimum: optinStart,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
        return payload;
      }
      if (input.length > items.length) {
        payload.issues.push({
          code: "too_big",
          maximum: items.length,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
      }
    }
    const itemResults = new Array(items.length);
    const abortEarly = def.rest ? ctx?.abortEarly : void 0;
    let itemAborted = false;
    for (let i = 0; i < items.length; i++) {
      const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((rr) => {
          itemResults[i] = rr;
        }));
      } else {
        itemResults[i] = r;
        if (abortEarly && !itemAborted && r.issues.length)
          itemAborted = aborted(r);
      }
    }
    const restStart = payload.issues.length;
    if (def.rest && !itemAborted) {
      let seen = restStart;
      for (let i = items.length; i < input.length; i++) {
        if (abortEarly && payload.issues.length !== seen) {
          if (aborted(payload, seen)) {
            payload.stopped = true;
            break;
          }
          seen = payload.issues.length;
        }
        const result = def.rest._zod.run({ value: input[i], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((r) => handleTupleResult(r, payload, i)));
        } else {
          handleTupleResult(result, payload, i);
        }
      }
    } else if (itemAborted && input.length > items.length) {
      payload.stopped = true;
    }
    if (proms.length) {
      return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart, restStart));
    }
    return handleTupleResults(itemResults, payload, items, input, optoutStart, restStart);
  };
});
function getTupleOptStart(items, key) {
  for (let i = items.length - 1; i >= 0; i--) {
    const omittable = key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional";
    if (!omittable)
      return i + 1;
  }
  return 0;
}
function handleTupleResult(result, final, index) {
  if (result.issues.length) {
    pushPrefixed(final.issues, index, result.issues);
  }
  final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart, restStart) {
  const restIssues = final.issues.length > restStart ? final.issues.splice(restStart) : void 0;
  for (let i = 0; i < items.length; i++) {
    const r = itemResults[i];
    const isPresent = i < input.length;
    if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
      final.value.length = i;
      break;
    }
    if (r.issues.length) {
      if (!isPresent && i >= optoutStart) {
        final.value.length = i;
        break;
      }
      pushPrefixed(final.issues, i, r.issues);
    }
    final.value[i] = r.value;
  }
  if (restIssues)
    for (const iss of restIssues)
      final.issues.push(iss);
  for (let i = final.value.length - 1; i >= input.length; i--) {
    if (items[i]._zod.optout === "optional" && final.value[i] === void 0) {
      final.value.length = i;
    } else {
      break;
    }
  }
  return final;
}
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const start = payload.issues.length;
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        if (payload.issues.length !== start)
          ownPaths(payload.issues, start);
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError(_out);
    }
    payload.value = _out;
    if (payload.issues.length !== start)
      ownPaths(payload.issues, start);
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.stopped || left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodCodec = /* @__PURE__ */ $constructor("$ZodCodec", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
      const left = def.in._zod.run(payload, ctx);
      if (left instanceof Promise) {
        return left.then((left2) => handleCodecAResult(left2, def, ctx));
      }
      return handleCodecAResult(left, def, ctx);
    } else {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handleCodecAResult(right2, def, ctx));
      }
      return handleCodecAResult(right, def, ctx);
    }
  };
});
function handleCodecAResult(result, def, ctx) {
  if (result.issues.length) {
    result.aborted = true;
    return result;
  }
  const direction = ctx.direction || "forward";
  if (direction === "forward") {
    const transformed = def.transform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
    }
    return handleCodecTxResult(result, transformed, def.out, ctx);
  } else {
    const transformed = def.reverseTransform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
    }
    return handleCodecTxResult(result, transformed, def.in, ctx);
  }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
  if (left.issues.length) {
    left.aborted = true;
    ownPaths(left.issues, 0);
    return left;
  }
  return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
  return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class, params) {
  return new Class(snapshotChecks({ type: "string", coerce: true, ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
  return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class, params) {
  return new Class(snapshotChecks({ type: "number", coerce: true, checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
  return new Class({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
  return new Class({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class, params) {
  return new Class({
    type: "boolean",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class, params) {
  return new Class({
    type: "bigint",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
  return new Class({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class, params) {
  return new Class({
    type: "date",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
  const norm = normalizeParams(_params);
  norm.abort ?? (norm.abort = true);
  const schema = new Class({
    type: "custom",
    check: "custom",
    fn,
    ...norm
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
  const schema = new Class({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
  const params = normalizeParams(_params);
  let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
  let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
  if (params.case !== "sensitive") {
    truthyArray = truthyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
    falsyArray = falsyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
  }
  const truthySet = new Set(truthyArray);
  const falsySet = new Set(falsyArray);
  const _Codec = Classes.Codec ?? $ZodCodec;
  const _Boolean = Classes.Boolean ?? $ZodBoolean;
  const _String = Classes.String ?? $ZodString;
  const stringSchema = new _String({ type: "string", error: params.error });
  const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
  const codec = new _Codec({
    type: "pipe",
    in: stringSchema,
    out: booleanSchema,
    transform: ((input, payload) => {
      let data = input;
      if (params.case !== "sensitive")
        data = data.toLowerCase();
      if (truthySet.has(data)) {
        return true;
      } else if (falsySet.has(data)) {
        return false;
      } else {
        payload.issues.push({
          code: "invalid_value",
          expected: "stringbool",
          values: [...truthySet, ...falsySet],
          input: payload.value,
          inst: codec,
          continue: false
        });
        return {};
      }
    }),
    reverseTransform: ((input, _payload) => {
      if (input === true) {
        return truthyArray[0] || "true";
      } else {
        return falsyArray[0] || "false";
      }
    }),
    error: params.error
  });
  codec._zod.bag.truthy = truthyArray;
  codec._zod.bag.falsy = falsyArray;
  codec._zod.bag.case = params.case ?? "insensitive";
  return codec;
}

// node_modules/zod/v4/mini/schemas.js
var ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod)
    throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, {
  // `with` is an alias for `check`: the same function object, not a wrapper.
  get with() {
    return this.check;
  },
  set with(value) {
    own(this, "with", value);
  },
  parse(data, params) {
    return parse(this, data, params, { callee: this.parse });
  },
  parseAsync(data, params) {
    return parseAsync(this, data, params, { callee: this.parseAsync });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  check(...checks) {
    const def = this.def;
    return this.clone({
      ...def,
      checks: [
        ...def.checks ?? [],
        ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }, { parent: true });
  },
  clone(_def, params) {
    return clone(this, _def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  }
});
var ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number2(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniNumberFormat = /* @__PURE__ */ $constructor("ZodMiniNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodMiniNumber.init(inst, def);
});
function int(params) {
  return _int(ZodMiniNumberFormat, params);
}
var ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean2(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniBigInt = /* @__PURE__ */ $constructor("ZodMiniBigInt", (inst, def) => {
  $ZodBigInt.init(inst, def);
  ZodMiniType.init(inst, def);
});
var ZodMiniUnknown = /* @__PURE__ */ $constructor("ZodMiniUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _unknown(ZodMiniUnknown);
}
var ZodMiniDate = /* @__PURE__ */ $constructor("ZodMiniDate", (inst, def) => {
  $ZodDate.init(inst, def);
  ZodMiniType.init(inst, def);
});
var ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
var ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...normalizeParams(params)
  };
  return new ZodMiniObject(def);
}
var ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
var ZodMiniTuple = /* @__PURE__ */ $constructor("ZodMiniTuple", (inst, def) => {
  $ZodTuple.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
  const hasRest = _paramsOrRest instanceof $ZodType;
  const params = hasRest ? _params : _paramsOrRest;
  const rest = hasRest ? _paramsOrRest : null;
  return new ZodMiniTuple({
    type: "tuple",
    items,
    rest,
    ...normalizeParams(params)
  });
}
var ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodMiniType.init(inst, def);
  inst.options = getEnumValues(def.entries);
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
var ZodMiniLiteral = /* @__PURE__ */ $constructor("ZodMiniLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
  return new ZodMiniLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...normalizeParams(params)
  });
}
var ZodMiniTransform = /* @__PURE__ */ $constructor("ZodMiniTransform", (inst, def) => {
  $ZodTransform.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
  return new ZodMiniTransform({
    type: "transform",
    transform: fn
  });
}
var ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniPipe = /* @__PURE__ */ $constructor("ZodMiniPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
  return new ZodMiniPipe({
    type: "pipe",
    in: in_,
    out
  });
}
var ZodMiniCodec = /* @__PURE__ */ $constructor("ZodMiniCodec", (inst, def) => {
  ZodMiniPipe.init(inst, def);
  $ZodCodec.init(inst, def);
});
var ZodMiniCustom = /* @__PURE__ */ $constructor("ZodMiniCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function custom(fn, _params) {
  return _custom(ZodMiniCustom, fn ?? (() => true), _params);
}
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
  return _refine(ZodMiniCustom, fn, _params);
}
var stringbool = (...args) => _stringbool({
  Codec: ZodMiniCodec,
  Boolean: ZodMiniBoolean,
  String: ZodMiniString
}, ...args);

// src/hashline/render/row-format.ts
var ROW_PATTERN = /(?<![^\n])\uFEFF?[ \t]*(?:[-+] ?)?(?:\d+:? )?([A-Za-z0-9]{3})│([^\n]*)/g;
var STRICT_ROW_PATTERN = /^[-+ ]?(?:\d+ )?(?!\d{3})[A-Za-z\d]{3}│/m;
var PIPE_ROW_PATTERN = /^[-+ ]?(?:\d+ )?([A-Za-z\d]{3})\|(.*)$/gm;
var SPAN_ANCHORS_PATTERN = /^(?: *\+?\d+-\d+ ([A-Za-z\d]{3})\.\.|\+\d+ )([A-Za-z\d]{3})(?= |$)/gm;
var ANCHOR_RANGE_PATTERN = /\+?\d+-\d+ \w{3}\.\.\w{3}(?: |$)/;
function formatRow(anchor, text, lineNumber) {
  return `${lineNumber === void 0 ? "" : `${lineNumber} `}${formatAnchor(anchor)}${SEPARATOR}${text}`;
}
function formatOptionalAnchor(anchor) {
  return anchor === NO_ANCHOR ? "???" : formatAnchor(anchor);
}
function formatAnchorRange(span, firstAnchor, lastAnchor) {
  return `${span.start + 1}-${span.end} ${formatOptionalAnchor(firstAnchor)}..${formatOptionalAnchor(lastAnchor)}`;
}
function stripLineNumber(resultLine) {
  return resultLine.replace(/^\d+ (?=\w{3}│)/, "");
}
function matchRows(text, pattern) {
  return Array.from(text.matchAll(pattern), ([, name = "", rowText = ""]) => ({
    anchor: parseAnchor(name) ?? NO_ANCHOR,
    text: rowText
  }));
}
function parseRows(text) {
  return text.includes(SEPARATOR) ? matchRows(text, ROW_PATTERN) : [];
}
function parsePipeRows(text) {
  return text.includes("|") ? matchRows(text, PIPE_ROW_PATTERN) : [];
}
function containsRow(text) {
  return STRICT_ROW_PATTERN.test(text);
}
function parseResultAnchors(results) {
  const rowTextsByAnchor = /* @__PURE__ */ new Map();
  const addAnchor = (anchor) => {
    const rowTexts = rowTextsByAnchor.get(anchor) ?? [];
    rowTextsByAnchor.set(anchor, rowTexts);
    return rowTexts;
  };
  for (const result of results) {
    for (const { anchor, text } of parseRows(result)) addAnchor(anchor).push(text);
    for (const [, firstName, lastName = ""] of result.matchAll(SPAN_ANCHORS_PATTERN)) {
      for (const name of [firstName ?? lastName, lastName]) addAnchor(parseAnchor(name) ?? NO_ANCHOR);
    }
  }
  return rowTextsByAnchor;
}

// src/hashline/render/markers.ts
function formatPageMarker({ start, end }, total) {
  return `[Showing ${start + 1}-${end} of ${total}]`;
}
var PAGE_PATTERN = /\[Showing \d+-\d+ of /;
function formatFoldMarker({ start, end }, firstAnchor, lastAnchor) {
  const anchors = `${formatOptionalAnchor(firstAnchor)} to ${formatOptionalAnchor(lastAnchor)}`;
  return `[Lines ${start + 1}-${end} (${anchors}) are as you read them; offset=${start + 1} shows them.]`;
}
var FOLD_PATTERN = /\[Lines \d+-\d+ \(\w{3} to \w{3}\)/;
function formatWithheldMarker({ start, end }) {
  return end - start === 1 ? `[Line ${end} is withheld.]` : `[Lines ${start + 1}-${end} are withheld.]`;
}
var WITHHELD_PATTERN = /\[Lines? [\d-]+ (?:is|are) withheld/;
var DELETED_LINES_MARKER = "[Lines were removed here.]";
var DELETED_LINES_PATTERN = /\[Lines were removed here/;
var TRUNCATED_ROWS_MARKER = "[limit=1 shows a whole truncated line.]";
var TRUNCATED_ROWS_PATTERN = /\[limit=1 shows a (?:whole truncated|cut) line/;
var ANCHORS_EXHAUSTED_MARKER = "[This file has exhausted the anchors. Change numbered lines with old_string and new_string.]";
var ANCHORS_EXHAUSTED_PATTERN = /\[This file has (?:exhausted|used up) the anchors/;
var LARGE_FILE_MARKER = "[This file is too large to edit, so it has no anchors.]";
var LARGE_FILE_PATTERN = /\[This file is too large to edit/;
var BUILT_IN_FOOTER_PATTERN = /\((?:End of file - total \d+ lines|Showing lines \d+-\d+ of )/;
var LINE_START_SOURCE = [
  PAGE_PATTERN,
  FOLD_PATTERN,
  WITHHELD_PATTERN,
  DELETED_LINES_PATTERN,
  TRUNCATED_ROWS_PATTERN,
  ANCHORS_EXHAUSTED_PATTERN,
  LARGE_FILE_PATTERN,
  BUILT_IN_FOOTER_PATTERN,
  ANCHOR_RANGE_PATTERN
].map(({ source }) => source).join("|");
var MARKER_PATTERN = new RegExp(
  String.raw`^[ \t]*(?:${LINE_START_SOURCE})|${TRUNCATION_PATTERN.source}`,
  "m"
);

// src/hashline/render/segments.ts
function createPlainNote(text) {
  return { kind: "note", noteKind: "plain", text, messages: [] };
}
function createCardNote(noteKind, text, message) {
  return { kind: "note", noteKind, text, messages: [message] };
}
function createQuotingNote(noteKind, content, quote) {
  return { kind: "note", noteKind, ...content, quote };
}
function getCardNotes(segments) {
  return segments.filter((segment) => segment.kind === "note").filter(({ messages }) => messages.length > 0);
}
function getCardMessages(segments) {
  return segments.flatMap((segment) => segment.kind === "note" ? segment.messages : []);
}
function formatNote({ noteKind, text }) {
  switch (noteKind) {
    case "plain":
      return text;
    case "advisory":
    case "syntax":
      return `Note: ${text}`;
    case "noResult":
      return `[${text}]`;
  }
}
function createRowsSegment(fileState, { start, end }, maxLength = DEFAULT_MAX_ROW_LENGTH) {
  const rowTexts = Array.from(
    { length: end - start },
    (_, offset) => getRowText(fileState.text, start + offset, maxLength)
  );
  return { kind: "rows", fileState, start, rowTexts };
}
function getShownLines(segments, fileKey) {
  const linesByIndex = /* @__PURE__ */ new Map();
  for (const segment of segments) {
    if (segment.kind !== "rows" || segment.fileState.file.key !== fileKey) continue;
    for (const [offset, { text }] of segment.rowTexts.entries()) {
      const lineIndex = segment.start + offset;
      const anchor = segment.fileState.lineTable.getAnchor(lineIndex);
      linesByIndex.set(lineIndex, {
        number: lineIndex + 1,
        ...anchor !== NO_ANCHOR && { anchor: formatAnchor(anchor) },
        text
      });
    }
  }
  return [...linesByIndex.values()].sort((firstLine, secondLine) => firstLine.number - secondLine.number);
}
function formatRows({ fileState, start, rowTexts, isNumbered }) {
  const resultLines = rowTexts.map(({ text }, offset) => {
    const anchor = fileState.lineTable.getAnchor(start + offset);
    const lineNumber = start + offset + 1;
    if (anchor === NO_ANCHOR) return `${lineNumber}: ${text}`;
    return formatRow(anchor, text, isNumbered ? lineNumber : void 0);
  });
  const lacksLastAnchor = fileState.lineTable.getAnchor(start + rowTexts.length - 1) === NO_ANCHOR;
  if (rowTexts.length > 1 && lacksLastAnchor) resultLines.push(ANCHORS_EXHAUSTED_MARKER);
  return resultLines;
}
function formatSpanSegment(segment) {
  const { kind, fileState, start, end, text, depth = 0 } = segment;
  const firstAnchor = fileState.lineTable.getAnchor(start);
  const lastAnchor = fileState.lineTable.getAnchor(end - 1);
  if (kind === "fold") return formatFoldMarker(segment, firstAnchor, lastAnchor);
  const isSingleNewLine = kind === "new" && end - start === 1;
  const range = isSingleNewLine ? `${end} ${formatOptionalAnchor(firstAnchor)}` : formatAnchorRange(segment, firstAnchor, lastAnchor);
  return `${kind === "new" ? "+" : " ".repeat(depth)}${range} ${text}`.trimEnd();
}
function formatSegments(segments) {
  return segments.flatMap((segment) => {
    if (segment.kind === "note") return formatNote(segment);
    if (segment.kind === "rows") return segment.isCodeModeOnly ? [] : formatRows(segment);
    return segment.kind === "acknowledgement" ? [] : formatSpanSegment(segment);
  }).join("\n");
}

// src/hashline/render/page.ts
var WRAPPER_BYTES = 600;
var READ_LIMITS = {
  maxRowCount: 2e3,
  maxLineLength: DEFAULT_MAX_ROW_LENGTH,
  maxBytes: 50 * 1024 - WRAPPER_BYTES,
  maxSingleLineBytes: 200 * 1024 + 16
};
var MAX_RESULT_BYTES = 48e3;
var MIN_PAGING_LIMIT = 200;
var MIN_FOLD_LINES = 20;
var MARKER_BYTES = 100;
var SINGLE_ROW_OVERHEAD_BYTES = 8;
var Page = class {
  start;
  /** The index after the last line that was added or skipped. */
  end;
  rowTexts = [];
  isNumbered;
  #maxRowCount;
  #limits;
  #isSingleLineRead;
  #byteCount = 0;
  constructor({ offset = 1, limit }, limits, { isNumbered = false, lineCount = 0 } = {}) {
    this.start = offset < 0 ? Math.max(0, lineCount + offset) : offset - 1;
    this.end = this.start;
    this.isNumbered = isNumbered;
    this.#maxRowCount = Math.min(limit ?? limits.maxRowCount, limits.maxRowCount);
    this.#limits = limits;
    this.#isSingleLineRead = limit === 1;
  }
  /** Adds the next line, or returns false if it does not fit. The first line always fits. */
  addLine(lineText) {
    if (this.rowTexts.length === this.#maxRowCount) return false;
    const { maxLineLength, maxSingleLineBytes, maxBytes } = this.#limits;
    const isShownWhole = this.#isSingleLineRead && Buffer.byteLength(lineText) <= maxSingleLineBytes - SINGLE_ROW_OVERHEAD_BYTES;
    const row = createRowText(lineText, isShownWhole ? maxSingleLineBytes : maxLineLength, maxLineLength);
    this.#byteCount += row.sizeBytes + (this.isNumbered ? `${this.end + 1} `.length : 0);
    if (this.#byteCount > maxBytes && this.rowTexts.length > 0) return false;
    this.rowTexts.push(row);
    this.end++;
    return true;
  }
  /** Calls `addLine` with the line of `text` at `end`. */
  addNextLine(text) {
    const maxLength = this.#isSingleLineRead ? this.#limits.maxSingleLineBytes : this.#limits.maxLineLength;
    return this.addLine(getLinePrefix(text, this.end, maxLength));
  }
  /** Continues at the line index `end`, and counts the size of one marker. */
  skipTo(end) {
    this.#byteCount += MARKER_BYTES;
    this.end = end;
  }
  /** Adds lines of `text` until the page is full or reaches the line index `end`. */
  fill(text, end = text.lineCount) {
    while (this.end < end) if (!this.addNextLine(text)) break;
    return this;
  }
  /** The marker that explains how to read a truncated line, if the page has one. */
  get truncationMarkers() {
    return !this.#isSingleLineRead && this.rowTexts.some(({ isTruncated: isTruncated2 }) => isTruncated2) ? [TRUNCATED_ROWS_MARKER] : [];
  }
  /**
   * Returns the lines that follow the rows. Throws E_BAD_PAYLOAD if the page starts past the end of the file.
   * If `isExact` is false, `lineCount` is a lower bound. `hint` is appended to the next offset.
   */
  formatFooter(lineCount, { isExact = true, hint = "", alwaysShowsRange = false } = {}) {
    if (this.end === this.start) throw argumentErrors.offsetPastEnd(this.start + 1, lineCount);
    if (this.start === 0 && this.end === lineCount && !alwaysShowsRange) return this.truncationMarkers;
    const isCompleteSmallWindow = this.#maxRowCount < Math.min(MIN_PAGING_LIMIT, this.#limits.maxRowCount) && this.rowTexts.length === this.#maxRowCount;
    const continuation = this.end < lineCount && !isCompleteSmallWindow ? ` Continue with offset=${this.end + 1}${hint}.` : "";
    return [
      ...this.truncationMarkers,
      formatPageMarker(this, isExact ? lineCount : `over ${lineCount}`) + continuation
    ];
  }
};
function buildPageSegments(fileState, page, hint = "") {
  const { start, rowTexts, isNumbered } = page;
  return [
    { kind: "rows", fileState, start, rowTexts, isNumbered },
    ...page.formatFooter(fileState.text.lineCount, { hint }).map(createPlainNote)
  ];
}
function buildFoldedSegments(fileState, unfoldedPage, limits) {
  const { text, lineTable } = fileState;
  const page = new Page({}, limits);
  const segments = [];
  const isAfterDeletion = (lineIndex) => followsDeletion(lineTable.getFlags(lineIndex), lineTable.getFlags(lineIndex - 1));
  let hasFold = false;
  let foldableEnd = 0;
  while (page.end < text.lineCount) {
    const lineIndex = page.end;
    foldableEnd = Math.max(foldableEnd, lineIndex);
    while (foldableEnd < text.lineCount && isFoldable(lineTable.getFlags(foldableEnd))) foldableEnd++;
    if (foldableEnd - lineIndex >= MIN_FOLD_LINES) {
      segments.push({ kind: "fold", fileState, start: lineIndex, end: foldableEnd, text: "" });
      page.skipTo(foldableEnd);
      hasFold = true;
      continue;
    }
    const isPastUnfoldedPage = lineIndex >= unfoldedPage.end;
    if (isPastUnfoldedPage && (!hasFold || isUnshownOriginalLine(lineTable.getFlags(lineIndex)))) break;
    if (!page.addNextLine(text)) break;
    if (isAfterDeletion(lineIndex)) {
      segments.push(createPlainNote(DELETED_LINES_MARKER));
      page.skipTo(page.end);
    }
    segments.push({ kind: "rows", fileState, start: lineIndex, rowTexts: page.rowTexts.slice(-1) });
  }
  if (!hasFold) return void 0;
  if (page.end === text.lineCount && isAfterDeletion(page.end))
    segments.push(createPlainNote(DELETED_LINES_MARKER));
  return [...segments, ...page.formatFooter(text.lineCount, { alwaysShowsRange: true }).map(createPlainNote)];
}
function formatReadCall(start, end) {
  return `read offset=${start + 1} limit=${Math.min(end - start, READ_LIMITS.maxRowCount)}`;
}

// src/hashline/state/conversation-position.ts
function isSameStep(firstPosition, secondPosition) {
  return firstPosition.turn === secondPosition.turn && firstPosition.step === secondPosition.step;
}

// src/hashline/state/line-table-data.ts
function createLineTableData(lineCount) {
  return {
    anchors: new Uint32Array(lineCount),
    flags: new Uint16Array(lineCount + 1).fill(INITIAL_FLAGS, 0, lineCount),
    deletedAnchors: [],
    textBeforeWhitespaceChange: /* @__PURE__ */ new Map(),
    acknowledgements: /* @__PURE__ */ new Map(),
    status: {
      wasShown: false,
      wasRead: false,
      wasEdited: false,
      wasFolded: false,
      hasUnreportedExternalChange: false,
      externalChangeCount: 0,
      position: { generation: 0 }
    }
  };
}
function getLineFlags(table, lineIndex) {
  return table.flags[lineIndex] ?? NO_FLAGS;
}
function updateLineFlags(table, lineIndex, transition) {
  table.flags[lineIndex] = transition(getLineFlags(table, lineIndex));
}
var MAX_DELETED_ANCHORS = 4096;
function limitDeletedAnchors(deletedAnchors) {
  return deletedAnchors.slice(-MAX_DELETED_ANCHORS);
}

// src/hashline/state/written-lines.ts
var MAX_WRITTEN_SPANS = 1e3;
function mapSpansThroughRuns(spans, runs) {
  const newSpans = [];
  let firstSpanIndex = 0;
  for (const { before, after } of runs) {
    const lineDelta = after.start - before.start;
    for (let spanIndex = firstSpanIndex; ; spanIndex++) {
      const span = spans[spanIndex];
      if (!span || span.start >= before.end) break;
      if (span.end <= before.end) firstSpanIndex = spanIndex + 1;
      const start = Math.max(span.start, before.start);
      const end = Math.min(span.end, before.end);
      if (start < end) newSpans.push({ start: start + lineDelta, end: end + lineDelta });
    }
  }
  return mergeSpans(newSpans, Infinity).slice(0, MAX_WRITTEN_SPANS);
}
function mapWrittenSpans(spans, { oldToNewIndex }) {
  const newSpans = [];
  for (const newIndex of spans.values().flatMap(({ start, end }) => oldToNewIndex.subarray(start, end))) {
    if (newIndex === NO_LINE) continue;
    const lastSpan = newSpans.at(-1);
    if (lastSpan?.end === newIndex) lastSpan.end++;
    else if (newSpans.length === MAX_WRITTEN_SPANS) break;
    else newSpans.push({ start: newIndex, end: newIndex + 1 });
  }
  return mergeSpans(newSpans, Infinity);
}
function addWrittenSpans({ status, anchors }, hunks) {
  const runs = [];
  let oldStart = 0;
  let newStart = 0;
  const addRun = (oldEnd) => {
    runs.push({
      before: { start: oldStart, end: oldEnd },
      after: { start: newStart, end: newStart + oldEnd - oldStart }
    });
  };
  for (const { before, after, kind } of hunks) {
    if (kind === "ending") continue;
    addRun(before.start);
    oldStart = before.end;
    newStart = after.end;
  }
  addRun(anchors.length);
  const newSpans = hunks.filter(({ kind, after }) => kind !== "ending" && kind !== "inserted" && getSpanLength(after) > 0).map(({ after }) => after);
  const spans = [...newSpans, ...mapSpansThroughRuns(status.writtenSpans ?? [], runs)];
  return mergeSpans(spans.slice(0, MAX_WRITTEN_SPANS), Infinity);
}
function countMissingLines(oldFingerprints, newText, lineMap) {
  const counts = /* @__PURE__ */ new Map();
  for (const [oldIndex, fingerprint] of oldFingerprints.entries()) {
    if (lineMap.oldToNewIndex[oldIndex] === NO_LINE)
      counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1);
  }
  for (const [newIndex, fingerprint] of newText.fingerprints.entries()) {
    const count = lineMap.newToOldIndex[newIndex] === NO_LINE ? counts.get(fingerprint) : void 0;
    if (count !== void 0) counts.set(fingerprint, count - 1);
  }
  return counts;
}
function findLostLines(oldTable, oldText, newText, lineMap) {
  const lostLines = [];
  let missingCounts;
  for (const { start, end } of oldTable.status.writtenSpans ?? []) {
    for (let oldIndex = start; oldIndex < end; oldIndex++) {
      const fingerprint = oldText.fingerprints[oldIndex] ?? BLANK_FINGERPRINT;
      if (lineMap.oldToNewIndex[oldIndex] !== NO_LINE || fingerprint === BLANK_FINGERPRINT) continue;
      missingCounts ??= countMissingLines(oldText.fingerprints, newText, lineMap);
      const missingCount = missingCounts.get(fingerprint) ?? 0;
      if (missingCount <= 0) continue;
      missingCounts.set(fingerprint, missingCount - 1);
      const flags = getEffectiveFlags(getLineFlags(oldTable, oldIndex), "duringStep");
      const isShown = oldText instanceof Text && isCurrentTextShown(flags);
      const replacement = lineMap.mapLine(oldIndex);
      lostLines.push({
        oldIndex,
        fingerprint,
        isRemoved: newText.fingerprints.subarray(replacement.start, replacement.end).every((newFingerprint) => newFingerprint === BLANK_FINGERPRINT),
        shownSource: isShown ? oldText : void 0
      });
    }
  }
  return lostLines;
}

// src/hashline/state/external-change.ts
function mapThroughExternalChange(oldTable, oldText, newText) {
  const lineMap = new LineMap(oldText, newText, (lineIndex) => isTextShown(getLineFlags(oldTable, lineIndex)));
  const newTable = {
    anchors: new Uint32Array(newText.lineCount),
    flags: new Uint16Array(newText.lineCount + 1).fill(EXTERNAL_LINE_FLAGS),
    deletedAnchors: [],
    textBeforeWhitespaceChange: /* @__PURE__ */ new Map(),
    acknowledgements: new Map(oldTable.acknowledgements),
    status: { ...oldTable.status }
  };
  copyMatchedLines(oldTable, newTable, lineMap.newToOldIndex);
  const areAllLinesMatched = newText.lineCount === oldTable.anchors.length && lineMap.newToOldIndex.every((oldIndex, newIndex) => oldIndex === newIndex);
  const hasNewWhitespaceChange = lineMap.whitespaceChangedIndexes.some(
    (lineIndex) => !hasWhitespaceChanged(getLineFlags(newTable, lineIndex))
  );
  if (!areAllLinesMatched || hasNewWhitespaceChange) {
    newTable.status.hasUnreportedExternalChange = true;
    newTable.status.wasFolded = false;
    newTable.status.externalChangeCount++;
  }
  const { writtenSpans, lostLines = [] } = oldTable.status;
  if (writtenSpans) {
    newTable.status.writtenSpans = mapWrittenSpans(writtenSpans, lineMap);
    newTable.status.lostLines = [...lostLines, ...findLostLines(oldTable, oldText, newText, lineMap)];
  }
  recordWhitespaceChanges(oldTable, newTable, lineMap, oldText);
  markReplacementsOfShownLines(oldTable, newTable, lineMap);
  return { ...newTable, deletedAnchors: collectDeletedAnchors(oldTable, lineMap) };
}
function copyMatchedLines(oldTable, newTable, newToOldIndex) {
  for (let newIndex = 0; newIndex < newToOldIndex.length; newIndex++) {
    const oldIndex = newToOldIndex[newIndex] ?? NO_LINE;
    if (oldIndex === NO_LINE) continue;
    const flags = getLineFlags(oldTable, oldIndex);
    const hasSamePredecessor = oldIndex === 0 ? newIndex === 0 : newToOldIndex[newIndex - 1] === oldIndex - 1;
    newTable.anchors[newIndex] = oldTable.anchors[oldIndex] ?? NO_ANCHOR;
    newTable.flags[newIndex] = hasSamePredecessor ? flags : markPredecessorChanged(flags);
  }
  const oldLineCount = oldTable.anchors.length;
  const hasSameLastLine = newToOldIndex.at(-1) === oldLineCount - 1;
  newTable.flags[newToOldIndex.length] = hasSameLastLine ? getLineFlags(oldTable, oldLineCount) : markPredecessorChanged(NO_FLAGS);
}
function recordWhitespaceChanges(oldTable, newTable, lineMap, oldText) {
  for (const [oldIndex, shownText] of oldTable.textBeforeWhitespaceChange) {
    const newIndex = lineMap.oldToNewIndex[oldIndex] ?? NO_LINE;
    if (newIndex !== NO_LINE) newTable.textBeforeWhitespaceChange.set(newIndex, shownText);
  }
  for (const lineIndex of lineMap.whitespaceChangedIndexes) {
    const isOldTextAsShown = !(oldText instanceof Text) || !hasWhitespaceChanged(getLineFlags(newTable, lineIndex));
    const oldLineText = lineMap.textBeforeWhitespaceChange.get(lineIndex);
    if (isOldTextAsShown && oldLineText !== void 0)
      newTable.textBeforeWhitespaceChange.set(lineIndex, oldLineText);
    updateLineFlags(newTable, lineIndex, markWhitespaceChanged);
  }
}
function* listDeletedIndexes({ oldToNewIndex }) {
  let oldIndex = oldToNewIndex.indexOf(NO_LINE);
  while (oldIndex >= 0) {
    yield oldIndex;
    oldIndex = oldToNewIndex.indexOf(NO_LINE, oldIndex + 1);
  }
}
function markReplacementsOfShownLines(oldTable, newTable, lineMap) {
  const gapEndByStart = new Uint32Array(lineMap.newToOldIndex.length + 1);
  for (const oldIndex of listDeletedIndexes(lineMap)) {
    if (!isPositionShown(getLineFlags(oldTable, oldIndex))) continue;
    const { start, end } = lineMap.mapDeletedLine(oldIndex);
    gapEndByStart[start] = Math.max(gapEndByStart[start] ?? 0, end);
  }
  let gapEnd = 0;
  for (let newIndex = 0; newIndex < lineMap.newToOldIndex.length; newIndex++) {
    gapEnd = Math.max(gapEnd, gapEndByStart[newIndex] ?? 0);
    if (newIndex < gapEnd && lineMap.newToOldIndex[newIndex] === NO_LINE)
      updateLineFlags(newTable, newIndex, markReplacesShownLine);
  }
}
function collectDeletedAnchors(oldTable, lineMap) {
  const deletedAnchors = oldTable.deletedAnchors.map((deleted) => ({
    ...deleted,
    ...lineMap.mapSpan(deleted)
  }));
  for (const oldIndex of listDeletedIndexes(lineMap)) {
    const anchor = oldTable.anchors[oldIndex] ?? NO_ANCHOR;
    if (anchor !== NO_ANCHOR) deletedAnchors.push({ anchor, isExternal: true, ...lineMap.mapLine(oldIndex) });
  }
  return limitDeletedAnchors(deletedAnchors);
}

// src/hashline/state/own-change.ts
function mapThroughOwnChange(oldTable, lineCount, hunks, newLines) {
  const newTable = {
    anchors: new Uint32Array(lineCount),
    flags: new Uint16Array(lineCount + 1),
    deletedAnchors: collectDeletedAnchors2(oldTable, hunks, newLines),
    textBeforeWhitespaceChange: /* @__PURE__ */ new Map(),
    acknowledgements: new Map(oldTable.acknowledgements),
    status: {
      ...oldTable.status,
      wasShown: true,
      wasFolded: false,
      writtenSpans: addWrittenSpans(oldTable, hunks)
    }
  };
  copyUnchangedLines(oldTable, newTable, hunks);
  setNewLines(oldTable, newTable, hunks, newLines);
  for (const hunk of hunks) markHunkEdges(oldTable, newTable, hunk);
  copyTextBeforeWhitespaceChange(oldTable, newTable, hunks);
  return newTable;
}
function copyUnchangedLines(oldTable, newTable, hunks) {
  let oldStart = 0;
  let newStart = 0;
  const copyUpTo = (oldEnd) => {
    newTable.anchors.set(oldTable.anchors.subarray(oldStart, oldEnd), newStart);
    newTable.flags.set(oldTable.flags.subarray(oldStart, oldEnd), newStart);
  };
  for (const { before, after } of hunks) {
    copyUpTo(before.start);
    oldStart = before.end;
    newStart = after.end;
  }
  copyUpTo(oldTable.flags.length);
}
function getHunkFlags(oldTable, { before, kind }) {
  if (kind === "moved" || kind === "ending") return NO_FLAGS;
  const oldFlags = oldTable.flags.subarray(before.start, before.end);
  return getRewrittenLineFlags({
    replacesShownLine: oldFlags.some(isPositionShown)
  });
}
function setNewLines(oldTable, newTable, hunks, newLines) {
  let newLineOffset = 0;
  for (const hunk of hunks) {
    const hunkFlags = getHunkFlags(oldTable, hunk);
    for (let lineIndex = hunk.after.start; lineIndex < hunk.after.end; lineIndex++) {
      const line = getElement(newLines, newLineOffset++);
      const lineFlags = getFlagsInHunk(line.flags, {
        isFirst: lineIndex === hunk.after.start,
        hasAnchor: line.anchor !== NO_ANCHOR
      });
      newTable.anchors[lineIndex] = line.anchor;
      newTable.flags[lineIndex] = combineFlags(lineFlags, hunkFlags);
    }
  }
}
function markHunkEdges(oldTable, newTable, { before, after, kind }) {
  const oldFlags = getLineFlags(oldTable, before.start);
  updateLineFlags(newTable, after.start, (flags) => inheritPredecessorChanged(flags, oldFlags));
  if (kind === "ending") return;
  if (after.start > 0) updateLineFlags(newTable, after.start - 1, markNotFoldable);
  if (after.end < newTable.anchors.length) updateLineFlags(newTable, after.end, markNotFoldable);
  if (kind === "replaceAll") return;
  updateLineFlags(newTable, after.start, markHunkBoundary);
  updateLineFlags(newTable, after.end, markHunkBoundary);
}
function collectDeletedAnchors2(oldTable, hunks, newLines) {
  const keptAnchors = new Set(newLines.map(({ anchor }) => anchor));
  const deletedAnchors = oldTable.deletedAnchors.filter(({ anchor }) => !keptAnchors.has(anchor)).map((deleted) => ({
    ...deleted,
    start: mapBoundary(hunks, deleted.start, "start"),
    end: mapBoundary(hunks, deleted.end, "end")
  }));
  for (const { before, after } of hunks) {
    for (let lineIndex = before.start; lineIndex < before.end; lineIndex++) {
      const anchor = oldTable.anchors[lineIndex] ?? NO_ANCHOR;
      if (anchor === NO_ANCHOR || keptAnchors.has(anchor)) continue;
      deletedAnchors.push({ anchor, isExternal: false, ...getWindowInSpan(after, lineIndex - before.start) });
    }
  }
  return limitDeletedAnchors(deletedAnchors);
}
function copyTextBeforeWhitespaceChange(oldTable, newTable, hunks) {
  for (const [oldIndex, shownText] of oldTable.textBeforeWhitespaceChange) {
    const newIndex = mapBoundary(hunks, oldIndex + 1, "end") - 1;
    const isSameLine = mapBoundary(hunks, oldIndex, "start") <= newIndex && newTable.anchors[newIndex] === oldTable.anchors[oldIndex];
    if (isSameLine && hasWhitespaceChanged(getLineFlags(newTable, newIndex)))
      newTable.textBeforeWhitespaceChange.set(newIndex, shownText);
  }
}

// src/hashline/state/line-table.ts
var MAX_ACKNOWLEDGEMENTS = 4096;
var LineTable = class _LineTable {
  #data;
  /** The index after the last line shown. A row at this index directly follows its predecessor's row. */
  #nextShownIndex = 0;
  /** Takes ownership of `data`. */
  constructor(data) {
    this.#data = data;
  }
  get lineCount() {
    return this.#data.anchors.length;
  }
  get status() {
    return this.#data.status;
  }
  get deletedAnchors() {
    return this.#data.deletedAnchors;
  }
  get hasAcknowledgements() {
    return this.#data.acknowledgements.size > 0;
  }
  get textBeforeWhitespaceChange() {
    return this.#data.textBeforeWhitespaceChange;
  }
  /** The arrays are not copied, so the snapshot is valid only until the table is next modified. */
  getSnapshot() {
    const { anchors, flags, acknowledgements } = this.#data;
    return { anchors, flags, acknowledgementHashes: [...acknowledgements.keys()] };
  }
  /** Returns `NO_ANCHOR` if the line has no anchor yet, or if `lineIndex` is out of range. */
  getAnchor(lineIndex) {
    return this.#data.anchors[lineIndex] ?? NO_ANCHOR;
  }
  /** Returns the flags that apply at `time`. The index `lineCount` addresses the end of the file. */
  getFlags(lineIndex, time2 = "duringStep") {
    return getEffectiveFlags(getLineFlags(this.#data, lineIndex), time2);
  }
  getLineState(lineIndex) {
    return { anchor: this.getAnchor(lineIndex), flags: getLineFlags(this.#data, lineIndex) };
  }
  /** Returns the index of the line that has `anchor`, if there is one. */
  findLineIndex(anchor) {
    const lineIndex = anchor === NO_ANCHOR ? -1 : this.#data.anchors.indexOf(anchor);
    return lineIndex < 0 ? void 0 : lineIndex;
  }
  /** Returns the index of the first line that has an anchor for which `predicate` is true. */
  findLineIndexWhere(predicate) {
    const lineIndex = this.#data.anchors.findIndex((anchor) => anchor !== NO_ANCHOR && predicate(anchor));
    return lineIndex < 0 ? void 0 : lineIndex;
  }
  /** Returns true if any line has a change that the model has not been shown at `time`. */
  hasUnshownChanges(time2) {
    let allFlags = NO_FLAGS;
    for (let lineIndex = 0; lineIndex <= this.lineCount; lineIndex++) {
      allFlags = combineFlags(allFlags, getLineFlags(this.#data, lineIndex));
    }
    return hasUnshownChange(getEffectiveFlags(allFlags, time2));
  }
  /** Returns true if the model has received a result with this acknowledgement. */
  isAcknowledged(hash) {
    const isPending = this.#data.acknowledgements.get(hash);
    return isPending === false;
  }
  /** Returns the table for the text after the session's own change. */
  mapThroughOwnChange(lineCount, hunks, newLines) {
    return new _LineTable(mapThroughOwnChange(this.#data, lineCount, hunks, newLines));
  }
  /** Returns the table for `newText`, which replaced this table's `oldText` externally. */
  mapThroughExternalChange(oldText, newText) {
    return new _LineTable(mapThroughExternalChange(this.#data, oldText, newText));
  }
  setPosition(position) {
    this.#data.status.position = position;
  }
  /** The model has received the results of the step: clears pending flags and activates pending acknowledgements. */
  endStep({ endsTurn }) {
    const { flags, acknowledgements } = this.#data;
    const { lineCount } = this;
    for (let lineIndex = 0; lineIndex <= lineCount; lineIndex++) {
      const lineFlags = getPersistentFlags(flags[lineIndex] ?? NO_FLAGS);
      flags[lineIndex] = endsTurn && lineIndex < lineCount ? markNotFoldable(lineFlags) : lineFlags;
    }
    for (const [hash, isPending] of acknowledgements) if (isPending) acknowledgements.set(hash, false);
  }
  /** Flags each line of `text` whose row or anchor is no longer in the model's context. */
  invalidatePrunedLines(text, findRowsInContext) {
    for (let lineIndex = 0; lineIndex < this.lineCount; lineIndex++) {
      const lineFlags = this.getFlags(lineIndex, "afterStep");
      if (!isTextShown(lineFlags) && !isAnchorShown(lineFlags)) continue;
      const rowTexts = findRowsInContext(this.getAnchor(lineIndex));
      if (!rowTexts) updateLineFlags(this.#data, lineIndex, markLinePruned);
      else if (!rowTexts.some((rowText) => isRowOfLine(rowText, text.getLineText(lineIndex), lineFlags))) {
        updateLineFlags(this.#data, lineIndex, markTextPruned);
      }
    }
    this.#data.acknowledgements.clear();
  }
  /** Records that a result shows the line as a row. Returns the flags that this clears. */
  markLineShown(lineIndex, row) {
    const { allowsFolding, showsFileEdges, clearTime } = row;
    const wasCurrentTextShown = isCurrentTextShown(this.getFlags(lineIndex, "afterStep"));
    const showsPredecessor = lineIndex === 0 ? showsFileEdges : lineIndex === this.#nextShownIndex;
    const clearedFlags = this.#clearFlags(
      lineIndex,
      getMaskClearedByRow({ allowsFolding, showsPredecessor }),
      clearTime
    );
    if (row.isTruncated && !wasCurrentTextShown) updateLineFlags(this.#data, lineIndex, markTruncated);
    if (showsFileEdges && lineIndex + 1 === this.lineCount)
      this.#clearFlags(this.lineCount, CLEARED_BY_END_OF_FILE, clearTime);
    this.#data.anchors[lineIndex] = row.anchor;
    this.#data.textBeforeWhitespaceChange.delete(lineIndex);
    this.#nextShownIndex = lineIndex + 1;
    return clearedFlags;
  }
  /** Records that a result shows the line's anchor without a row. Returns the flags that this clears. */
  markAnchorShown(lineIndex, anchor, clearTime) {
    this.#data.anchors[lineIndex] = anchor;
    return this.#clearFlags(lineIndex, CLEARED_BY_ANCHOR, clearTime);
  }
  /** Records that a result shows a fold which ends before the line at `endIndex`. */
  markFoldShown(endIndex, clearTime) {
    this.#nextShownIndex = endIndex;
    this.#data.status.wasFolded = true;
    if (endIndex === this.lineCount) this.#clearFlags(endIndex, CLEARED_BY_END_OF_FILE, clearTime);
  }
  /** Records that a result describes the range or match set that has this `hash`. */
  addAcknowledgement(hash, clearTime) {
    const { acknowledgements, status } = this.#data;
    const isPending = clearTime === "atStepEnd" && !this.isAcknowledged(hash);
    acknowledgements.delete(hash);
    acknowledgements.set(hash, isPending);
    const [oldestHash] = acknowledgements.keys();
    if (acknowledgements.size > MAX_ACKNOWLEDGEMENTS && oldestHash !== void 0)
      acknowledgements.delete(oldestHash);
    status.wasShown = true;
  }
  /** Makes the refusal that added the acknowledgement `hash` apply again. */
  deleteAcknowledgement(hash) {
    this.#data.acknowledgements.delete(hash);
  }
  /** Restores the flags that an undelivered result had cleared, and drops all acknowledgements. */
  restoreFlags(clearedFlagsByAnchor, { isChangeResultLost }) {
    for (let lineIndex = 0; lineIndex <= this.lineCount; lineIndex++) {
      const clearedFlags = clearedFlagsByAnchor.get(this.getAnchor(lineIndex)) ?? NO_FLAGS;
      updateLineFlags(this.#data, lineIndex, (lineFlags) => combineFlags(lineFlags, clearedFlags));
      if (isChangeResultLost) updateLineFlags(this.#data, lineIndex, persistPendingFlags);
    }
    this.#data.acknowledgements.clear();
  }
  markRead() {
    const { status } = this.#data;
    status.wasShown = true;
    status.wasRead = true;
    status.wasFolded = false;
    status.hasUnreportedExternalChange = false;
  }
  markEdited() {
    this.#data.status.wasEdited = true;
  }
  markExternalChangeReported() {
    this.#data.status.hasUnreportedExternalChange = false;
  }
  /** Returns the written lines that external changes removed or altered, each only once. */
  takeLostLines() {
    const { lostLines = [] } = this.#data.status;
    this.#data.status.lostLines = void 0;
    return lostLines;
  }
  /** Records that the model wrote the whole text. */
  markWritten() {
    for (let lineIndex = 0; lineIndex <= this.lineCount; lineIndex++) {
      updateLineFlags(this.#data, lineIndex, getFlagsAfterWrite);
    }
    this.#data.textBeforeWhitespaceChange.clear();
    this.markEdited();
    this.markRead();
  }
  #clearFlags(lineIndex, mask, clearTime) {
    const oldFlags = getLineFlags(this.#data, lineIndex);
    this.#data.flags[lineIndex] = clearFlags(oldFlags, mask, clearTime);
    this.#data.status.wasShown = true;
    return getClearedFlags(oldFlags, mask);
  }
};
function isRowOfLine(rowText, lineText, lineFlags) {
  if (isTruncated(lineFlags)) return hasTruncationSuffix(rowText);
  if (hasWhitespaceChanged(lineFlags)) return stripWhitespace(rowText) === stripWhitespace(lineText);
  return rowText === lineText;
}

// src/hashline/state/file-state.ts
var MAX_PREVIOUS_VERSIONS = 4;
var FileState = class _FileState {
  text;
  lineTable;
  #file;
  #previousVersions = [];
  #stepEdits;
  #source;
  constructor(file, text, lineTable = new LineTable(createLineTableData(text.lineCount))) {
    this.#file = file;
    this.text = text;
    this.lineTable = lineTable;
  }
  /** Returns the state for `newText`, which replaced the text of `record` externally. */
  static rebase(record, newText) {
    const fileState = new _FileState(
      record.file,
      newText,
      record.lineTable.mapThroughExternalChange(record.text, newText)
    );
    fileState.#previousVersions = record instanceof _FileState ? record.#getVersionsIncludingThis() : void 0;
    return fileState;
  }
  get file() {
    return this.#file;
  }
  get status() {
    return this.lineTable.status;
  }
  /** The path and the decoded text, as input for a parser. */
  get source() {
    this.#source ??= { path: this.file.path, text: this.text.toString() };
    return this.#source;
  }
  /** The versions that may still be the latest in the model's context, oldest first. Undefined if not retained. */
  get previousVersions() {
    return this.#previousVersions;
  }
  /** Undefined unless an `edit` call of the current step produced this version. */
  get stepEdits() {
    return this.#stepEdits;
  }
  /** Records that an `edit` call produced this version by applying `hunks` to `before`. */
  recordEdit(before, hunks) {
    const { base, hunkLists } = before.#stepEdits ?? { base: before, hunkLists: [] };
    this.#stepEdits = { base, hunkLists: [...hunkLists, hunks] };
  }
  /** Sets the path that results print. The previous path may be a symbolic link whose target has changed. */
  setPath(path) {
    if (path !== this.#file.path) {
      this.#file = { ...this.#file, path };
      this.#source = void 0;
    }
    return this;
  }
  /** Returns true if any line has a change that the model has not been shown at `time`. */
  hasUnshownChanges(time2) {
    return this.lineTable.hasUnshownChanges(time2);
  }
  /** Updates the flags for a call at `position`, which may be in a new step, a new turn or a pruned context. */
  advanceToPosition(position, findRowsInContext) {
    const previousPosition = this.status.position;
    this.lineTable.setPosition(position);
    if (position.step === void 0 || !isSameStep(position, previousPosition)) {
      this.#stepEdits = void 0;
      this.lineTable.endStep({ endsTurn: position.turn !== previousPosition.turn });
      if (this.#previousVersions?.length !== 0 && !this.hasUnshownChanges("afterStep"))
        this.#previousVersions = [];
    }
    if (position.generation !== previousPosition.generation && this.status.wasShown) {
      this.#stepEdits = void 0;
      this.lineTable.invalidatePrunedLines(this.text, findRowsInContext);
    }
    return this;
  }
  /**
   * Restores the flags that an undelivered result had cleared. With `isChangeResultLost`, the model may not
   * know that its change was applied, so the flags of that change persist too.
   */
  restoreFlags(clearedFlagsByAnchor, options) {
    this.lineTable.restoreFlags(clearedFlagsByAnchor, options);
    this.#stepEdits = void 0;
    if (options.isChangeResultLost) this.#previousVersions = void 0;
  }
  /** Records that the model has read the file. */
  markRead() {
    this.lineTable.markRead();
  }
  /** Records that a result has reported the file's external change. */
  markExternalChangeReported() {
    this.lineTable.markExternalChangeReported();
  }
  /** Records that the session has changed the file. */
  markEdited() {
    this.lineTable.markEdited();
  }
  /** Returns the state after the session's own change. `newLines` has the new lines of all `hunks`, in order. */
  mapThroughOwnChange(newText, hunks, newLines) {
    const fileState = new _FileState(
      this.file,
      newText,
      this.lineTable.mapThroughOwnChange(newText.lineCount, hunks, newLines)
    );
    fileState.#previousVersions = this.#mayModelAssumeThisVersion() ? this.#getVersionsIncludingThis() : this.#previousVersions;
    return fileState;
  }
  /** Of the versions that one step's own changes replace, only the first can be in the model's context. */
  #mayModelAssumeThisVersion() {
    const { position, externalChangeCount } = this.status;
    if (position.step === void 0) return false;
    const lastStatus = this.#previousVersions?.at(-1)?.lineTable.status;
    return !lastStatus || !isSameStep(lastStatus.position, position) || lastStatus.externalChangeCount !== externalChangeCount;
  }
  #getVersionsIncludingThis() {
    const versions = this.#previousVersions;
    if (!versions || versions.length >= MAX_PREVIOUS_VERSIONS) return void 0;
    return [...versions, { file: this.file, text: this.text, lineTable: this.lineTable }];
  }
};
function findAnchorSpan({ lineTable }, anchor) {
  const lineIndex = lineTable.findLineIndex(anchor);
  if (lineIndex !== void 0) return createLineSpan(lineIndex);
  return lineTable.deletedAnchors.find((deleted) => deleted.anchor === anchor);
}
function findChangedSpans({ lineTable }) {
  return findMatchingSpans(
    { start: 0, end: lineTable.lineCount + 1 },
    (lineIndex) => hasUnshownChange(lineTable.getFlags(lineIndex))
  );
}

// src/hashline/text/confusables.ts
function normalizeConfusables(text) {
  return text.replace(/[‘’‚ʼ′]/g, "'").replace(/[“”„″]/g, '"').replace(/[‐‑‒–—−]/g, "-").replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ");
}
function normalizeName(name) {
  const isAscii2 = /^[ -~]*$/.test(name);
  const normalizedName = isAscii2 ? name : normalizeConfusables(name.normalize("NFKC"));
  return normalizedName.toLowerCase().replace(/[\s_]/g, "");
}

// src/hashline/render/mistakes.ts
var MAX_CHECKED_HUNKS = 64;
var MAX_CHECKED_HUNK_BYTES = 2e4;
var MAX_DUPLICATED_LINES = 8;
var INDENT_CONTEXT_LINES = 5;
var MAX_INDENT_SAMPLE_LINES = 200;
var LINE_PREFIX_BYTES = 400;
function findNonBlankLines(text, firstIndex, step) {
  const lineIndexes = [];
  for (let distance = 0; distance < 2 * MAX_DUPLICATED_LINES; distance++) {
    const lineIndex = firstIndex + step * distance;
    if (lineIndex < 0 || lineIndex >= text.lineCount) break;
    if (text.fingerprints[lineIndex] !== BLANK_FINGERPRINT) lineIndexes.push(lineIndex);
  }
  return lineIndexes;
}
function countDuplicatedLines(text, boundaryIndex) {
  const indexesAbove = findNonBlankLines(text, boundaryIndex - 1, -1);
  const indexesBelow = findNonBlankLines(text, boundaryIndex, 1);
  const maxCount = Math.min(indexesAbove.length, indexesBelow.length, MAX_DUPLICATED_LINES);
  for (let count = 1; count <= maxCount; count++) {
    const isDuplicated = indexesBelow.slice(0, count).every(
      (lineIndex, offset) => text.hasEqualLine(text, getElement(indexesAbove, count - 1 - offset), lineIndex)
    );
    if (isDuplicated) return count;
  }
  return 0;
}
function detectDuplicatedLines({ before, after }, hunk) {
  for (const edge of ["start", "end"]) {
    const lineCount = countDuplicatedLines(after.text, hunk.after[edge]);
    if (lineCount === 0 || countDuplicatedLines(before.text, hunk.before[edge]) > 0) continue;
    const subject = lineCount === 1 ? "line" : `${lineCount} lines`;
    const side = edge === "start" ? "above" : "below";
    const line = edge === "start" ? hunk.after.start + 1 : hunk.after.end;
    return {
      text: `The new text repeats the ${subject} ${side} it. Delete one if that was a mistake.`,
      note: { kind: "duplicatedLines", line, lineCount, side }
    };
  }
  return void 0;
}
function decodeSpan(text, { start, end }) {
  return text.slice(start, end).length > MAX_CHECKED_HUNK_BYTES ? "" : text.toString(start, end);
}
function detectEscapedNewlines({ before, after }, hunk) {
  if (getSpanLength(hunk.after) !== 1) return void 0;
  const codeWithoutStringsOrComments = decodeSpan(after.text, hunk.after).replace(
    /(["'`/]).*\1|(\/\/|#).*/g,
    ""
  );
  if (!/\\n(?:[ \t]{2}|\\t|\t)|\\n.*\\n/.test(codeWithoutStringsOrComments)) return void 0;
  if (decodeSpan(before.text, hunk.before).includes("\\n")) return void 0;
  return {
    text: `Line ${hunk.after.end} has \\n as two characters, not as a line break.`,
    note: { kind: "escapedNewline", line: hunk.after.end }
  };
}
function detectReplacedConfusable({ before, after }, hunk) {
  const oldText = decodeSpan(before.text, hunk.before);
  const newText = decodeSpan(after.text, hunk.after);
  for (const { index, 0: confusable } of oldText.matchAll(/[‘’“”\u00a0\u202f]/g)) {
    const context = oldText.slice(Math.max(0, index - 2), index + 3).trim();
    if (context.length > 2 && !newText.includes(context) && newText.includes(normalizeConfusables(context))) {
      const replacement = normalizeConfusables(confusable);
      return {
        text: `${formatCharacter(confusable)} was retyped as ${quoteText(replacement)}.`,
        note: { kind: "retypedCharacter", line: hunk.after.start + 1, original: confusable, replacement }
      };
    }
  }
  return void 0;
}
function findIndentStyle(text, span) {
  const styles = /* @__PURE__ */ new Set();
  const end = Math.min(span.end, text.lineCount, span.start + MAX_INDENT_SAMPLE_LINES);
  for (let lineIndex = Math.max(0, span.start); lineIndex < end; lineIndex++) {
    const indent = /^(\t| {2})\s*\S/.exec(text.getLineText(lineIndex, LINE_PREFIX_BYTES))?.[1];
    if (indent) styles.add(indent === "	" ? "tabs" : "spaces");
  }
  return styles.size === 1 ? [...styles][0] : void 0;
}
function detectMixedIndent({ before, after }, hunk) {
  const newStyle = findIndentStyle(after.text, hunk.after);
  if (!newStyle) return void 0;
  const surroundingStyle = findIndentStyle(before.text, expandSpan(hunk.before, INDENT_CONTEXT_LINES));
  if (!surroundingStyle || surroundingStyle === newStyle) return void 0;
  return {
    text: `The new text indents with ${newStyle}; the lines around it use ${surroundingStyle}.`,
    note: { kind: "mixedIndent", line: hunk.after.start + 1, newStyle, surroundingStyle }
  };
}
function detectEscapedTag({ before, after }, hunk) {
  const newText = decodeSpan(after.text, hunk.after);
  if (!newText.includes("&lt;")) return void 0;
  const oldText = decodeSpan(before.text, hunk.before);
  if (oldText.includes("&lt;") || !/<\/?[A-Za-z]/.test(oldText) || /<\/?[A-Za-z]/.test(newText))
    return void 0;
  const escapedTag = /&lt;\/?[A-Za-z][^\n]{0,200}?&gt;/.exec(newText)?.[0];
  if (!escapedTag) return void 0;
  return {
    text: `The new text has ${quoteText(escapedTag)} where the old text had tags. If you meant a tag, send < and >.`,
    note: { kind: "escapedTag", line: hunk.after.start + 1, tag: escapedTag }
  };
}
var DETECTORS = [
  detectDuplicatedLines,
  detectMixedIndent,
  detectEscapedNewlines,
  detectReplacedConfusable,
  detectEscapedTag
];
function findMistakes(change, path) {
  return runDetectors(change, DETECTORS).map(
    ({ text, note }) => createCardNote("advisory", text, path === void 0 ? note : { kind: "inFile", path, messages: [note] })
  );
}
function findOverwriteMistakes(change) {
  return runDetectors(change, [detectEscapedTag]).map(
    ({ text, note }) => createCardNote("advisory", text, note)
  );
}
function runDetectors(change, detectors) {
  const literalHunks = (change.itemHunks ?? change.hunks).filter(({ kind, after }) => kind === "literal" && getSpanLength(after) > 0).slice(0, MAX_CHECKED_HUNKS);
  return detectors.flatMap(
    (detectMistake) => literalHunks.flatMap((hunk) => detectMistake(change, hunk) ?? []).slice(0, 1)
  );
}

// src/hashline/file-support.ts
function getFileSupportStatus(syntax, { file, text }, sizeBytes = text.bytes.length) {
  const getFirstLine = () => text.toString(0, Math.min(text.lineCount, 1));
  return syntax?.getSupportStatus(file.path, sizeBytes, getFirstLine) ?? "not loaded";
}

// src/hashline/render/syntax-notes.ts
var MAX_ROW_LENGTH = 400;
var DIAGNOSTIC_CONTEXT_LINES = 2;
var QUOTED_NODE_LINES = 100;
var MAX_DEFINITIONS_LISTED = 5;
var MAX_DEFINITION_LIST_LENGTH = 400;
var MAX_CHECKED_BYTES = 4 * 1024 * 1024;
var MAX_FILES_WITH_ROWS = 5;
var MAX_ERROR_FILES_LISTED = 25;
var MAX_UNCHECKED_FILES_LISTED = 5;
function getSyntaxEdit(change) {
  change.syntaxEdit ??= {
    before: change.before.source,
    after: change.after.source,
    // An indentation change has one hunk per line, and the parser examines the context of every hunk.
    hunks: mergeHunks(change.itemHunks ?? change.hunks, (kind) => kind === "indent")
  };
  return change.syntaxEdit;
}
function checkChanges(syntax, changes) {
  const checked = [];
  const unchecked = [];
  let remainingBytes = MAX_CHECKED_BYTES;
  for (const change of changes) {
    const sizeBytes = Math.max(change.before.text.bytes.length, change.after.text.bytes.length);
    const status = getFileSupportStatus(syntax, change.after, sizeBytes);
    if (status === "no grammar") continue;
    const isWithinBudget = status === "supported" && sizeBytes <= remainingBytes;
    if (isWithinBudget) remainingBytes -= sizeBytes;
    if (isWithinBudget && syntax.canCheckEdit(getSyntaxEdit(change))) checked.push(change);
    else unchecked.push(change);
  }
  return { checked, unchecked };
}
function getRemovedLines({ before, hunks }) {
  return { source: before, spans: hunks.map((hunk) => hunk.before) };
}
function formatFileSuffix(path) {
  return path === void 0 ? "" : ` in ${path}`;
}
function buildRemovedDefinitionNotes(syntax, change, path) {
  if (!change.hunks.some(({ kind }) => kind === "literal")) return [];
  const names = syntax.findRemovedDefinitions(getSyntaxEdit(change));
  if (names.length === 0) return [];
  const list = truncateText(formatList(names, MAX_DEFINITIONS_LISTED), MAX_DEFINITION_LIST_LENGTH);
  const fileSuffix = formatFileSuffix(path);
  const content = {
    text: `The new text no longer defines ${list}${fileSuffix}.`,
    messages: [{ kind: "removedDefinitions", names: truncateList(names), path }]
  };
  const fallback = {
    text: `The new text drops a definition${fileSuffix}.`,
    messages: [{ kind: "removedDefinitions", path }]
  };
  return [createQuotingNote("advisory", content, { lines: [getRemovedLines(change)], fallback })];
}
function getErrorLineIndex({ after }, diagnostic) {
  return Math.min(diagnostic.lineIndex, after.text.lineCount - 1);
}
function buildDiagnosticNotes(change, diagnostic, path) {
  const fileSuffix = formatFileSuffix(path);
  const lineIndex = getErrorLineIndex(change, diagnostic);
  const start = Math.max(0, lineIndex - DIAGNOSTIC_CONTEXT_LINES);
  const end = Math.min(change.after.text.lineCount, lineIndex + DIAGNOSTIC_CONTEXT_LINES + 1);
  const heading = `syntax error near line ${lineIndex + 1}${fileSuffix}`;
  const nodeLines = { source: change.after, spans: [{ start, end: lineIndex + QUOTED_NODE_LINES }] };
  const lines = diagnostic.kind === "missing-token" ? [] : [nodeLines, getRemovedLines(change)];
  const note = { kind: "syntaxError", line: lineIndex + 1, path };
  const detail = { kind: diagnostic.kind, token: diagnostic.token, reason: diagnostic.reason };
  const content = { text: `${heading}: ${diagnostic.message}.`, messages: [{ ...note, detail }] };
  return [
    createQuotingNote("syntax", content, { lines, fallback: { text: `${heading}.`, messages: [note] } }),
    createPlainNote(`Now at line ${start + 1}${fileSuffix}:`),
    createRowsSegment(change.after, { start, end }, MAX_ROW_LENGTH)
  ];
}
function buildSyntaxNotes(syntax, changes, shortenPath = (path) => path) {
  const getPath = ({ after }) => shortenPath(after.file.path);
  const { checked, unchecked } = checkChanges(syntax, changes);
  const segments = [];
  const furtherErrors = [];
  let errorFileCount = 0;
  for (const change of checked) {
    const path = changes.length === 1 ? void 0 : getPath(change);
    const diagnostic = syntax.findNewDiagnostic(getSyntaxEdit(change));
    if (!diagnostic) segments.push(...buildRemovedDefinitionNotes(syntax, change, path));
    else if (++errorFileCount <= MAX_FILES_WITH_ROWS)
      segments.push(...buildDiagnosticNotes(change, diagnostic, path));
    else furtherErrors.push(`${getPath(change)}:${getErrorLineIndex(change, diagnostic) + 1}`);
  }
  if (furtherErrors.length > 0)
    segments.push(
      createCardNote(
        "syntax",
        `syntax errors also in ${formatList(furtherErrors, MAX_ERROR_FILES_LISTED)}.`,
        { kind: "moreSyntaxErrors", locations: truncateList(furtherErrors, MAX_ERROR_FILES_LISTED) }
      )
    );
  if (changes.length > 1 && unchecked.length > 0) {
    const paths = unchecked.map(getPath);
    const text = `The syntax was not checked in ${formatList(paths, MAX_UNCHECKED_FILES_LISTED)}.`;
    segments.push(createCardNote("advisory", text, { kind: "syntaxNotChecked", paths: truncateList(paths) }));
  }
  return segments;
}

// src/hashline/render/overlong-lines.ts
var MIN_WIDTH = 80;
var COMMON_WIDTHS = [MIN_WIDTH, 88, 100, 120];
var LINE_PREFIX_BYTES2 = MAX_BYTES_PER_CHARACTER * (getLastElement(COMMON_WIDTHS) + 1);
var NEAR_LIMIT_COLUMNS = 8;
var MIN_LINES_NEAR_LIMIT = 5;
var LINES_PER_EXCEPTION = 200;
var MAX_CHECKED_LINES = 2e4;
var PRETTIER_PATH_PATTERN = /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|less)$/i;
function inferMaxWidth({ text, file }) {
  const lineCount = Math.min(text.lineCount, MAX_CHECKED_LINES);
  const lengths = Array.from(
    { length: lineCount },
    (_, lineIndex) => text.getLineText(lineIndex, LINE_PREFIX_BYTES2).length
  );
  const countLongerLines = (width) => lengths.filter((length) => length > width).length;
  if (PRETTIER_PATH_PATTERN.test(file.path) && countLongerLines(MIN_WIDTH) * LINES_PER_EXCEPTION <= lineCount)
    return MIN_WIDTH;
  return COMMON_WIDTHS.find((width) => {
    const exceptionCount = countLongerLines(width);
    const nearLimitCount = countLongerLines(width - NEAR_LIMIT_COLUMNS) - exceptionCount;
    return exceptionCount * LINES_PER_EXCEPTION <= lineCount && nearLimitCount >= MIN_LINES_NEAR_LIMIT * (exceptionCount + 1);
  });
}
function findWideLines(text, span) {
  const wideLines = [];
  const end = Math.min(span.end, span.start + MAX_CHECKED_LINES);
  for (let lineIndex = span.start; lineIndex < end; lineIndex++) {
    const prefix = text.getLineText(lineIndex, LINE_PREFIX_BYTES2);
    if (prefix.length > MIN_WIDTH) wideLines.push({ lineIndex, prefix });
  }
  return wideLines;
}
function findMovedWidePrefixes(changes) {
  const wideLines = changes.flatMap(
    ({ before, hunks }) => hunks.filter(({ kind }) => kind === "moved").flatMap((hunk) => findWideLines(before.text, hunk.before))
  );
  return new Set(wideLines.map(({ prefix }) => prefix));
}
function findResizedLines({ before, after, hunks }, movedPrefixes) {
  const resizedLines = [];
  for (const hunk of hunks.slice(0, MAX_CHECKED_LINES)) {
    const isInPlace = (hunk.kind === "replaceAll" || hunk.kind === "indent") && getSpanLength(hunk.before) === getSpanLength(hunk.after);
    if (!isInPlace && hunk.kind !== "moved") continue;
    for (const { lineIndex, prefix } of findWideLines(after.text, hunk.after)) {
      if (isInPlace) {
        const oldLength = before.text.getLineText(
          hunk.before.start + lineIndex - hunk.after.start,
          LINE_PREFIX_BYTES2
        ).length;
        resizedLines.push({ lineIndex, oldLength, newLength: prefix.length });
      } else if (!movedPrefixes.has(prefix))
        resizedLines.push({ lineIndex, oldLength: 0, newLength: prefix.length });
    }
  }
  return resizedLines;
}
function findOverlongLines(change, movedPrefixes) {
  const resizedLines = findResizedLines(change, movedPrefixes);
  if (!resizedLines.some(({ oldLength, newLength }) => newLength > oldLength)) return void 0;
  const width = inferMaxWidth(change.before);
  if (width === void 0) return void 0;
  const lineIndexes = resizedLines.filter(({ oldLength, newLength }) => oldLength <= width && newLength > width).map(({ lineIndex }) => lineIndex);
  return lineIndexes.length > 0 ? { width, lineIndexes } : void 0;
}

// src/hashline/render/notes.ts
var MAX_ROW_LENGTH2 = 400;
var MAX_OVERLONG_ROWS = 8;
var MAX_OVERLONG_FILES = 3;
function createAdvisoryNote(text, note) {
  return createCardNote("advisory", text, note);
}
function buildWidthNotes(changes, findPathLabel) {
  const segments = [];
  const movedPrefixes = findMovedWidePrefixes(changes);
  let fileCount = 0;
  for (const change of changes) {
    const overlongLines = findOverlongLines(change, movedPrefixes);
    if (!overlongLines) continue;
    if (++fileCount > MAX_OVERLONG_FILES)
      return [...segments, createAdvisoryNote("More files have such lines.", { kind: "moreOverlongLines" })];
    const { width, lineIndexes } = overlongLines;
    const path = findPathLabel(change);
    const subject = lineIndexes.length === 1 ? "1 line is" : `${lineIndexes.length} lines are`;
    segments.push(
      createAdvisoryNote(
        `${subject} now wider than the ${width} columns of the rest${formatFileSuffix(path)}.`,
        {
          kind: "overlongLines",
          lines: truncateList(lineIndexes.map((lineIndex) => lineIndex + 1)),
          width,
          path
        }
      )
    );
    for (const lineIndex of lineIndexes.slice(0, MAX_OVERLONG_ROWS)) {
      segments.push({
        ...createRowsSegment(change.after, createLineSpan(lineIndex), MAX_ROW_LENGTH2),
        isNumbered: true
      });
    }
  }
  return segments;
}
function buildEditNotes(plan, syntax, shortenPath = (path) => path) {
  const { changes } = plan;
  const findPathLabel = (change) => changes.length === 1 ? void 0 : shortenPath(change.after.file.path);
  return [
    ...plan.notes,
    ...changes.flatMap((change) => findMistakes(change, findPathLabel(change))),
    ...syntax ? buildSyntaxNotes(syntax, changes, shortenPath) : [],
    ...buildWidthNotes(changes, findPathLabel)
  ];
}

// src/hashline/anchors/reserved.ts
var parseWordSet = (wordList) => new Set(wordList.split(/\s+/));
var PLACEHOLDERS = parseWordSet("abc bcd cde def ghi jkl mno pqr xyz foo bar baz qux tbd 1a2 a1b");
var POSITION_WORDS = parseWordSet("end top eof all new old add cut del");
var OFFENSIVE_WORDS = parseWordSet(`ass bum cok cum dic dik die fag fap fck fuc fuk fuq fux gay gyp hoe jap jew kik kys
  nig pee poo sex sht suc suk tit twa vag wog wop wtf`);
var KEYWORDS = parseWordSet(`and any asm del dim div dyn end enc env eof err for fun get has inc int len let map max
  min mod mut new nil not num obj old out pub put raw ref rem ret row run set src std str sub sum try use val
  var xor yes`);
function isReservedAnchorName(name) {
  const lowerCaseName = name.toLowerCase();
  return /^(\d+|(.)\2\2)$/.test(lowerCaseName) || PLACEHOLDERS.has(lowerCaseName) || POSITION_WORDS.has(lowerCaseName) || OFFENSIVE_WORDS.has(lowerCaseName) || KEYWORDS.has(name);
}

// src/hashline/edit/range-check.ts
var MAX_FULLY_SHOWN_LINES = 40;
var MAX_UNSHOWN_LINES_AS_ROWS = 8;
var MAX_CHANGED_SPANS_SHOWN = 3;
var CONTEXT_LINES = 2;
function hashRangeAcknowledgement({ text }, { start, end }) {
  return hashAcknowledgement("range", text.slice(start, end));
}
function findSpans(range, predicate) {
  return findMatchingSpans(range.span, (lineIndex) => predicate(range.getFlags(lineIndex)));
}
function findUnshownSpans(range) {
  return range.use === "keep" ? [] : findSpans(range, (flags) => !isTextShown(flags));
}
function areEndpointsShown({ endpoints, getFlags }) {
  return endpoints.every(({ start }) => isAnchorShown(getFlags(start)));
}
function isExempt(range) {
  const { fileState, span, use, isSingleAnchor } = range;
  if (use === "keep" && isSingleAnchor && !isTextShown(range.getFlags(span.start))) return true;
  return findSpans(range, isShownTextStale).length === 0 && fileState.lineTable.isAcknowledged(hashRangeAcknowledgement(fileState, span));
}
function classifyRange(range) {
  const hasChanges = findSpans(range, hasUnshownChange).length > 0;
  const hasUnshownText = findUnshownSpans(range).length > 0;
  const isRefused = !areEndpointsShown(range) || (hasChanges || hasUnshownText) && !isExempt(range);
  if (isRefused) return hasChanges ? "changed" : "notShown";
  if (range.use === "rewrite" && findSpans(range, isTruncated).length > 0) return "truncated";
  return "valid";
}
function createRangeError(range, status) {
  switch (status) {
    case "changed":
      return createChangedError(range);
    case "notShown":
      return createNotShownError(range);
    case "truncated":
      return rangeErrors.truncated(range.span).withContext(range.fileState, findSpans(range, isTruncated));
  }
}
function addRangeContext(anchorError, range) {
  const error = anchorError.withContext(
    range.fileState,
    selectSpansToShow(range, findSpans(range, hasUnshownChange))
  );
  const omitsUnshownLines = getSpanLength(range.span) > MAX_FULLY_SHOWN_LINES && findUnshownSpans(range).length > 0;
  return omitsUnshownLines && error.code === "E_STALE_RANGE" ? mergeErrors(error, createNotShownError(range)) : error;
}
function countLines(spans) {
  return spans.reduce((sum, span) => sum + getSpanLength(span), 0);
}
function createChangedError(range) {
  const { fileState, span } = range;
  const staleSpans = findSpans(range, isShownTextStale);
  const firstChangedLines = findSpans(range, hasUnshownChange).slice(0, MAX_CHANGED_SPANS_SHOWN).map(({ start }) => createLineSpan(start));
  const spansToShow = selectSpansToShow(range, staleSpans.length > 0 ? staleSpans : firstChangedLines);
  const isExternal = fileState.status.hasUnreportedExternalChange || fileState.hasUnshownChanges("afterStep");
  return rangeErrors.changed(span, { isExternal, unshownLineCount: countLines(findUnshownSpans(range)) }).withContext(fileState, spansToShow, hashRangeAcknowledgement(fileState, span));
}
function createNotShownError(range) {
  const { fileState, span } = range;
  const unshownSpans = findUnshownSpans(range);
  const unshownLineCount = countLines(unshownSpans);
  const endpointsToShow = areEndpointsShown(range) ? [] : range.endpoints;
  const error = rangeErrors.notShown(span, unshownLineCount);
  if (unshownLineCount > MAX_UNSHOWN_LINES_AS_ROWS) {
    return error.withContext(fileState, endpointsToShow, hashRangeAcknowledgement(fileState, span), span);
  }
  const endpointContexts = endpointsToShow.map((endpoint) => expandSpan(endpoint, CONTEXT_LINES));
  return error.withContext(
    fileState,
    [...endpointContexts, ...unshownSpans],
    hashRangeAcknowledgement(fileState, span)
  );
}
function selectSpansToShow(range, flaggedSpans) {
  if (getSpanLength(range.span) <= MAX_FULLY_SHOWN_LINES) return [expandSpan(range.span, CONTEXT_LINES)];
  const spans = [
    ...range.endpoints.map((endpoint) => expandSpan(endpoint, CONTEXT_LINES)),
    ...flaggedSpans.map((span) => expandSpan(span, 1))
  ];
  const startIndexes = new Set(spans.map(({ start }) => start));
  for (const flaggedRun of findSpans(range, hasPredecessorChanged)) {
    const lastStart = findMatchingSpans(flaggedRun, (lineIndex) => startIndexes.has(lineIndex)).at(-1);
    if (lastStart) spans.push({ start: flaggedRun.start - 1, end: lastStart.end });
  }
  return spans;
}

// src/hashline/render/definitions.ts
var UNAVAILABLE_REASONS = {
  "no grammar": "there is no grammar for this kind of file",
  "too large": "it is too large to parse",
  "not loaded": "its grammar is not loaded"
};
var MAX_SIMILAR_DEFINITIONS = 5;
var MAX_QUALIFIER_LENGTH = 200;
var MAX_COMPARED_NAME_LENGTH = 100;
function getDefinitions(syntax, fileState, query = "getOutline") {
  if (!syntax) return "not loaded";
  const supportStatus = getFileSupportStatus(syntax, fileState);
  if (supportStatus !== "supported") return supportStatus;
  const outline = syntax[query](fileState.source);
  if (typeof outline === "string") return outline;
  const definitions = [];
  const addDefinition = (definition, depth, prefix) => {
    const qualifiedName = prefix + definition.name;
    definitions.push({
      ...definition,
      end: Math.min(definition.end, fileState.text.lineCount),
      depth,
      qualifiedName
    });
    for (const child of definition.children) addDefinition(child, depth + 1, `${qualifiedName}.`);
  };
  for (const definition of outline) addDefinition(definition, 0, "");
  return definitions;
}
function listDefinitions(syntax, fileState) {
  const definitions = getDefinitions(syntax, fileState);
  return typeof definitions === "string" ? [] : definitions;
}
function getPrefixLines(text, { start, end, prefixLength = 0 }) {
  const prefixLines = [];
  for (let remainingLength = prefixLength; remainingLength >= 0 && start + prefixLines.length < end; ) {
    const lineText = text.getLineText(start + prefixLines.length);
    prefixLines.push(lineText.slice(0, remainingLength));
    remainingLength -= lineText.length + 1;
  }
  return prefixLines;
}
function getSignatureLineIndex(text, definition) {
  return definition.start + getPrefixLines(text, definition).length - 1;
}
function findEnclosingDefinition(definitions, lineIndex) {
  return definitions.findLast(({ start, end }) => start <= lineIndex && lineIndex < end);
}
function findDefinitionsInSpan(definitions, span) {
  const outermostDefinitions = [];
  for (const definition of definitions) {
    const minStart = outermostDefinitions.at(-1)?.end ?? span.start;
    if (definition.start >= minStart && definition.end <= span.end) outermostDefinitions.push(definition);
  }
  return outermostDefinitions;
}
function convertSeparators(name) {
  return name.replace(/::|->|[#/>]/g, ".").replaceAll(".prototype.", ".");
}
function normalizeQualifiedName(name) {
  return normalizeName(convertSeparators(name.replace(/^#+ |\(\)$/g, "")).replace(/(?<=^|\.)[$@]+/g, ""));
}
function isQualifiedSuffix(qualifiedName, suffix) {
  return qualifiedName === suffix || qualifiedName.endsWith(`.${suffix}`);
}
function findDefinitionsByName(definitions, name) {
  const exactMatches = definitions.filter(({ qualifiedName }) => isQualifiedSuffix(qualifiedName, name));
  if (exactMatches.length > 0) return exactMatches;
  const normalizedName = normalizeQualifiedName(name);
  return definitions.filter(
    ({ qualifiedName }) => isQualifiedSuffix(normalizeQualifiedName(qualifiedName), normalizedName)
  );
}
function findParentDefinitions(definitions, name) {
  for (let dotIndex = name.lastIndexOf(".", MAX_QUALIFIER_LENGTH); dotIndex > 0; dotIndex = name.lastIndexOf(".", dotIndex - 1)) {
    const qualifier = name.slice(0, dotIndex);
    const parents = definitions.filter(({ qualifiedName }) => isQualifiedSuffix(qualifiedName, qualifier));
    if (parents.length > 0) return { parents, memberName: name.slice(dotIndex + 1) };
  }
  return void 0;
}
function getBigrams(name) {
  const paddedName = ` ${normalizeName(name)} `;
  const bigrams = /* @__PURE__ */ new Set();
  for (let index = 1; index < paddedName.length; index++)
    bigrams.add(paddedName.charCodeAt(index - 1) << 16 | paddedName.charCodeAt(index));
  return bigrams;
}
function findSimilarDefinitions(definitions, name) {
  const requestedBigrams = getBigrams(truncateText(name, MAX_COMPARED_NAME_LENGTH).split(".").at(-1) ?? "");
  const getSimilarity = (definition) => {
    const bigrams = getBigrams(truncateText(definition.name, MAX_COMPARED_NAME_LENGTH));
    return bigrams.intersection(requestedBigrams).size / (bigrams.size + requestedBigrams.size);
  };
  return definitions.map((definition) => ({ definition, similarity: getSimilarity(definition) })).sort((firstCandidate, secondCandidate) => secondCandidate.similarity - firstCandidate.similarity).slice(0, MAX_SIMILAR_DEFINITIONS).map(({ definition }) => definition);
}

// src/hashline/render/outline.ts
var LARGE_FILE_LINES = 1e3;
var MAX_OUTLINE_FRACTION = 0.083;
var ROW_OVERHEAD_COST = 10;
var MIN_ENTRY_COUNT = 10;
function createOutlineEntry(fileState, { start, end, signature }, depth = 0, label = signature) {
  return { kind: "entry", fileState, start, end, text: label, depth };
}
var estimateEntryCost = (label) => 44 + 1.25 * Buffer.byteLength(label) + 6 * (label.match(/\d{1,3}/g)?.length ?? 0);
function getBudget(fileState, maxBytes) {
  if (fileState.text.lineCount < LARGE_FILE_LINES) return maxBytes;
  const rowsCost = fileState.source.text.replace(/^[ \t]+/gm, "").length + ROW_OVERHEAD_COST * fileState.text.lineCount;
  return Math.min(maxBytes, MAX_OUTLINE_FRACTION * rowsCost);
}
function filterByDepth(definitions, maxDepth) {
  return definitions.filter(({ depth }) => depth <= maxDepth);
}
function findOverflowIndex(definitions, label, budget) {
  let cost = 0;
  return definitions.findIndex((definition) => {
    cost += estimateEntryCost(definition[label]);
    return cost > budget;
  });
}
function selectDetailLevel(definitions, budget) {
  const minEntryCount = Math.min(definitions.length, MIN_ENTRY_COUNT);
  const levels = [...new Set(definitions.map(({ depth }) => depth))].sort((firstDepth, secondDepth) => secondDepth - firstDepth).filter((maxDepth) => filterByDepth(definitions, maxDepth).length >= minEntryCount).flatMap((maxDepth) => [
    { maxDepth, label: "signature" },
    { maxDepth, label: "name" }
  ]);
  return levels.find(
    (level) => findOverflowIndex(filterByDepth(definitions, level.maxDepth), level.label, budget) < 0
  ) ?? getLastElement(levels);
}
function buildOutlineSegments(fileState, allDefinitions, sortedSpans, maxBytes) {
  if (sortedSpans.length === 0) return [];
  const lineCount = fileState.text.lineCount;
  const isRequested = new Uint8Array(lineCount);
  for (const { start, end } of sortedSpans) isRequested.fill(1, start, end);
  const definitions = allDefinitions.filter(({ start }) => isRequested[start]);
  if (definitions.length === 0) {
    const first = getElement(sortedSpans, 0).start + 1;
    const last = getLastElement(sortedSpans).end;
    const text = `No definitions in lines ${first}-${last} of ${lineCount}.`;
    return [createCardNote("noResult", text, { kind: "noDefinitionsInRange", first, last })];
  }
  const budget = getBudget(fileState, maxBytes);
  const { maxDepth, label } = selectDetailLevel(definitions, budget);
  const levelDefinitions = filterByDepth(definitions, maxDepth);
  const overflowIndex = findOverflowIndex(levelDefinitions, label, budget);
  const entryCount = overflowIndex < 0 ? levelDefinitions.length : Math.max(overflowIndex, 1);
  const entries = levelDefinitions.slice(0, entryCount).map((definition) => createOutlineEntry(fileState, definition, definition.depth, definition[label]));
  const innerCount = definitions.length - levelDefinitions.length;
  return [...entries, createFooter(lineCount, levelDefinitions, entryCount, innerCount)];
}
function createFooter(lineCount, definitions, shownCount, innerCount) {
  let text = `Outline of ${lineCount} lines.`;
  const messages = [];
  if (innerCount > 0) {
    text += " For inner definitions, add symbol.";
    messages.push({ kind: "innerDefinitionsOmitted", count: innerCount });
  }
  const nextDefinition = definitions[shownCount];
  if (nextDefinition) {
    const nextLine = nextDefinition.start + 1;
    text += ` Continue with offset=${nextLine}.`;
    messages.push({ kind: "outlinePage", shownCount, totalCount: definitions.length, nextLine });
  }
  return { ...createPlainNote(`[${text}]`), messages };
}

// src/hashline/arguments/item-definitions.ts
function defineSyntax(options) {
  const { fields: schema, createItem, ...syntax } = options;
  return {
    ...syntax,
    parse(verb, fields) {
      const result = schema.safeParse(fields);
      return result.success ? createItem(result.data, verb) : void 0;
    }
  };
}
var DELETION_HINT = '; to delete, text is ""';
var ANCHOR = pipe(
  custom((value) => typeof value === "string" || typeof value === "number"),
  transform(String)
);
var TEXT = string2();
var NON_EMPTY_TEXT = TEXT.check(_minLength(1));
var WHITESPACE = TEXT.check(_regex(/^[ \t]+$/));
var getDestinationAnchors = ({ destination: { anchor } }) => anchor === void 0 ? [] : [anchor];
var ITEM_DEFINITIONS = {
  replace: {
    syntaxes: [
      defineSyntax({
        verbs: [],
        fields: tuple([ANCHOR, ANCHOR, TEXT]),
        usage: "[from, to, text]",
        description: 'replaces those lines, ends included; "" deletes',
        errorHint: DELETION_HINT,
        createItem: ([from, to, text]) => ({ kind: "replace", from, to, text })
      }),
      defineSyntax({
        verbs: ["replace"],
        fields: tuple([ANCHOR, ANCHOR, TEXT]),
        usage: '["replace", from, to, text]',
        errorHint: DELETION_HINT,
        isAlias: true,
        createItem: ([from, to, text]) => ({ kind: "replace", from, to, text })
      }),
      defineSyntax({
        verbs: ["delete"],
        fields: tuple([ANCHOR, optional(ANCHOR), optional(literal(""))]),
        usage: '["delete", from, to]',
        isAlias: true,
        createItem: ([from, to]) => ({ kind: "replace", from, to: to || from, text: "" })
      })
    ],
    getTargetAnchors: ({ from, to }) => [from, to]
  },
  insert: {
    syntaxes: [
      defineSyntax({
        verbs: ["after", "before"],
        fields: tuple([ANCHOR, NON_EMPTY_TEXT]),
        usage: '["after"|"before", anchor, text]',
        description: "",
        errorHint: '; a blank line is "\\n"',
        createItem: ([anchor, text], side) => ({ kind: "insert", destination: { side, anchor }, text })
      }),
      defineSyntax({
        verbs: ["append", "prepend"],
        fields: tuple([NON_EMPTY_TEXT]),
        usage: '["append"|"prepend", text]',
        description: "",
        createItem: ([text], side) => ({ kind: "insert", destination: { side }, text })
      })
    ],
    getTargetAnchors: getDestinationAnchors
  },
  replaceInLine: {
    syntaxes: [
      defineSyntax({
        verbs: ["in"],
        fields: tuple([ANCHOR, NON_EMPTY_TEXT, TEXT]),
        usage: '["in", anchor, old, new]',
        description: "part of a line",
        errorHint: ", with old not empty",
        createItem: ([anchor, oldText, newText]) => ({ kind: "replaceInLine", anchor, oldText, newText })
      })
    ],
    getTargetAnchors: ({ anchor }) => [anchor]
  },
  replaceAll: {
    syntaxes: [
      defineSyntax({
        verbs: ["every", "word"],
        fields: tuple([NON_EMPTY_TEXT, TEXT]),
        usage: '["every"|"word", old, new]',
        description: "all matches, or whole names; needs no read",
        errorHint: ", with old not empty",
        createItem: ([oldText, newText], verb) => ({
          kind: "replaceAll",
          oldText,
          newText,
          isWholeWord: verb === "word"
        })
      })
    ],
    getTargetAnchors: () => []
  },
  moveOrCopy: {
    syntaxes: [
      defineSyntax({
        verbs: ["move", "copy"],
        fields: tuple([ANCHOR, ANCHOR, _enum(["after", "before"]), ANCHOR]),
        usage: '["move"|"copy", from, to, "after"|"before", anchor]',
        description: 'or "append"; from any file, which items may also edit',
        createItem: ([from, to, side, anchor], operation) => ({
          kind: "moveOrCopy",
          operation,
          from,
          to,
          destination: { side, anchor }
        })
      }),
      defineSyntax({
        verbs: ["move", "copy"],
        fields: tuple([ANCHOR, ANCHOR, _enum(["append", "prepend"])]),
        usage: '["move"|"copy", from, to, "append"|"prepend"]',
        createItem: ([from, to, side], operation) => ({
          kind: "moveOrCopy",
          operation,
          from,
          to,
          destination: { side }
        })
      })
    ],
    getTargetAnchors: getDestinationAnchors
  },
  indent: {
    syntaxes: [
      defineSyntax({
        verbs: ["indent", "dedent"],
        fields: tuple([ANCHOR, ANCHOR, WHITESPACE]),
        usage: '["indent"|"dedent", from, to, "    "]',
        description: "not new text or strings",
        errorHint: "; the last is the spaces or tabs to add or remove",
        createItem: ([from, to, whitespace], direction) => ({
          kind: "indent",
          direction,
          from,
          to,
          whitespace
        })
      })
    ],
    // The range may be in the source file of a move.
    getTargetAnchors: () => []
  },
  oldString: { syntaxes: [], getTargetAnchors: () => [] }
};
var ITEM_SYNTAXES = Object.entries(
  ITEM_DEFINITIONS
).flatMap(([kind, { syntaxes }]) => syntaxes.map((syntax) => ({ ...syntax, kind })));
function listItemSyntaxes() {
  return ITEM_SYNTAXES.filter(({ isAlias }) => !isAlias).map(({ usage }) => usage).join(", ");
}
function describeItemSyntaxes() {
  return ITEM_SYNTAXES.filter(({ description }) => description !== void 0).map(({ usage, description }) => `${usage} ${description}`.trim()).join("\n");
}
function getIntendedKind(item) {
  return item.kind === "invalid" ? item.intendedKind : item.kind;
}
function supportsAlsoIn(item) {
  return item.kind === "oldString" ? item.replacesAll : getIntendedKind(item) === "replaceAll";
}
function isMoveItem(item) {
  return item.kind === "moveOrCopy" && item.operation === "move";
}
function getTargetAnchors(items) {
  const hasMove = items.some(isMoveItem);
  return items.flatMap((item) => {
    if (item.kind === "invalid" || hasMove && item.kind !== "moveOrCopy") return [];
    const definition = ITEM_DEFINITIONS[item.kind];
    return definition.getTargetAnchors(item);
  });
}

export {
  NO_ANCHOR,
  ANCHOR_COUNT,
  SEPARATOR,
  LETTER_COUNT,
  combineDigits,
  formatAnchor,
  parseAnchor,
  foldAnchorCase,
  hashAcknowledgement,
  stripWhitespace,
  hashLine,
  formatRow,
  stripLineNumber,
  parseRows,
  parsePipeRows,
  containsRow,
  parseResultAnchors,
  isRecord,
  isAbsent,
  parseIfJson,
  createAliasMap,
  resolveAliases,
  LineFlag,
  NO_FLAGS,
  INITIAL_FLAGS,
  getPersistentFlags,
  combineFlags,
  isTextShown,
  isTruncated,
  replacesShownLine,
  hasUnshownChange,
  isCurrentTextShown,
  lacksContent,
  isShownTextStale,
  isUnshownAddedLine,
  wasAnchorShownInStep,
  getRewrittenLineFlags,
  getFlagsAfterIndent,
  getFlagsAfterReplacement,
  getFlagsOfModifiedMovedLine,
  getFlagsOfCopy,
  getFlagsAfterUndoneMove,
  ignorePredecessorChange,
  ignoreWhitespaceChange,
  truncateText,
  truncateWithEllipsis,
  DEFAULT_MAX_ROW_LENGTH,
  createTruncatedRowText,
  createRowText,
  getRowText,
  NO_LINE,
  alignLines,
  getElement,
  getLastElement,
  getSpanLength,
  createLineSpan,
  listLineIndexes,
  formatLineNumbers,
  expandSpan,
  mergeSpans,
  findMatchingSpans,
  subtractRuns,
  mergeHunks,
  truncateList,
  toNumberedRange,
  isSyntaxError,
  formatList,
  ToolError,
  mergeErrors,
  catchToolError,
  withErrorPath,
  quoteText,
  argumentErrors,
  searchErrors,
  suspectTextErrors,
  anchorErrors,
  rangeErrors,
  DISK_ERROR_MESSAGES,
  fileErrors,
  encodingErrors,
  accessErrors,
  undoErrors,
  undoWarnings,
  UTF8,
  RAW_BYTES,
  detectEncoding,
  parseEncoding,
  decode,
  encode,
  isCanonicalEncoding,
  createPreservingEncoder,
  computeFingerprint,
  BLANK_FINGERPRINT,
  getPersistentEncoding,
  MAX_BYTES,
  MAX_LINES,
  isNonAsciiUtf8,
  Text,
  createTextFingerprint,
  findMatchedRuns,
  selectOrderedRuns,
  LineMap,
  LineTable,
  isSameStep,
  POSITION_WORDS,
  isReservedAnchorName,
  _coercedString,
  _coercedNumber,
  _coercedBoolean,
  _coercedBigint,
  _coercedDate,
  _gte,
  _regex,
  ZodMiniString,
  string2 as string,
  ZodMiniNumber,
  number2 as number,
  int,
  ZodMiniBoolean,
  boolean2 as boolean,
  ZodMiniBigInt,
  unknown,
  ZodMiniDate,
  array,
  object,
  union,
  transform,
  optional,
  pipe,
  refine,
  stringbool,
  formatPageMarker,
  formatWithheldMarker,
  LARGE_FILE_MARKER,
  MARKER_PATTERN,
  createPlainNote,
  createCardNote,
  createQuotingNote,
  getCardNotes,
  getCardMessages,
  createRowsSegment,
  getShownLines,
  formatSpanSegment,
  formatSegments,
  Refusal,
  hashRangeAcknowledgement,
  classifyRange,
  createRangeError,
  addRangeContext,
  getFileSupportStatus,
  normalizeConfusables,
  normalizeName,
  UNAVAILABLE_REASONS,
  getDefinitions,
  listDefinitions,
  getPrefixLines,
  getSignatureLineIndex,
  findEnclosingDefinition,
  findDefinitionsInSpan,
  findDefinitionsByName,
  findParentDefinitions,
  findSimilarDefinitions,
  createOutlineEntry,
  buildOutlineSegments,
  WRAPPER_BYTES,
  READ_LIMITS,
  MAX_RESULT_BYTES,
  Page,
  buildPageSegments,
  buildFoldedSegments,
  formatReadCall,
  FileState,
  findAnchorSpan,
  findChangedSpans,
  findOverwriteMistakes,
  buildSyntaxNotes,
  createAdvisoryNote,
  buildEditNotes,
  ITEM_SYNTAXES,
  listItemSyntaxes,
  describeItemSyntaxes,
  supportsAlsoIn,
  isMoveItem,
  getTargetAnchors
};
