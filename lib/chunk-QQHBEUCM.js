// Generated from src/ by `npm run build`. Do not edit.
import {
  DEFAULT_MAX_ROW_LENGTH,
  NO_ANCHOR,
  NO_FLAGS,
  combineFlags,
  createOutlineEntry,
  createPlainNote,
  createQuotingNote,
  findDefinitionsInSpan,
  findMatchingSpans,
  formatReadCall,
  formatRow,
  formatSpanSegment,
  getDefinitions,
  getRowText,
  hashRangeAcknowledgement,
  isTextShown,
  lacksContent,
  mergeSpans,
  stripLineNumber,
  truncateText
} from "./chunk-7OWVN4U7.js";

// src/hashline/render/delivery.ts
function markSegmentsShown(anchorAllocator, segments, delivery) {
  const fileStates = new Set(
    segments.flatMap((segment) => segment.kind === "note" ? [] : segment.fileState)
  );
  for (const { lineTable } of fileStates) {
    if (delivery.resultKind === "read") lineTable.markRead();
    else if (delivery.resultKind !== "search") lineTable.markExternalChangeReported();
  }
  const recorder = new DeliveryRecorder(anchorAllocator, delivery);
  for (const segment of segments) recorder.addSegment(segment);
  return recorder.record;
}
var DeliveryRecorder = class {
  record = { allocations: [], lines: [] };
  #anchorAllocator;
  #delivery;
  /** The time at which acknowledgements and folds take effect. */
  #clearTime;
  /** The time at which rows and anchors take effect. A program has not yet inspected the result of its own change. */
  #lineClearTime;
  constructor(anchorAllocator, delivery) {
    this.#anchorAllocator = anchorAllocator;
    this.#delivery = delivery;
    this.#clearTime = delivery.isImmediate ? "immediately" : "atStepEnd";
    this.#lineClearTime = delivery.resultKind === "change" ? "atStepEnd" : this.#clearTime;
  }
  addSegment(segment) {
    if (segment.kind === "note") return;
    if (segment.kind === "acknowledgement")
      segment.fileState.lineTable.addAcknowledgement(segment.acknowledgement, this.#clearTime);
    else if (segment.kind === "rows") this.#addRows(segment);
    else this.#addSpan(segment);
  }
  #addRows({ fileState, start, rowTexts, isMasked }) {
    const { resultKind, isImmediate } = this.#delivery;
    for (const [offset, row] of rowTexts.entries()) {
      const anchor = this.#getOrAllocateAnchor(fileState, start + offset, row.text);
      const clearedFlags = isMasked ? fileState.lineTable.markAnchorShown(start + offset, anchor, this.#lineClearTime) : fileState.lineTable.markLineShown(start + offset, {
        anchor,
        isTruncated: row.isTruncated,
        allowsFolding: resultKind === "read" && !isImmediate,
        showsFileEdges: resultKind !== "search",
        clearTime: this.#lineClearTime
      });
      if (anchor !== NO_ANCHOR)
        this.record.lines.push({ file: fileState.file, anchor, clearedFlags, shownAs: row.text });
    }
  }
  #addSpan(segment) {
    const { fileState } = segment;
    for (const lineIndex of [segment.start, segment.end - 1]) {
      const anchor = this.#getOrAllocateAnchor(fileState, lineIndex);
      const clearedFlags = fileState.lineTable.markAnchorShown(lineIndex, anchor, this.#lineClearTime);
      if (anchor !== NO_ANCHOR)
        this.record.lines.push({ file: fileState.file, anchor, clearedFlags, shownAs: segment });
    }
    if (segment.kind === "fold") fileState.lineTable.markFoldShown(segment.end, this.#clearTime);
    if (segment.kind === "entry")
      fileState.lineTable.addAcknowledgement(hashRangeAcknowledgement(fileState, segment), this.#clearTime);
  }
  /** Returns `NO_ANCHOR` if the file has exhausted the anchors. */
  #getOrAllocateAnchor(fileState, lineIndex, rowText) {
    const anchor = fileState.lineTable.getAnchor(lineIndex);
    if (this.#anchorAllocator.isAllocatedTo(fileState.file, anchor))
      return this.#anchorAllocator.markRecentlyShown(anchor);
    const allocation = this.#anchorAllocator.allocateAnchor(
      fileState.file,
      rowText ?? getRowText(fileState.text, lineIndex, DEFAULT_MAX_ROW_LENGTH).text
    );
    if (!allocation) return NO_ANCHOR;
    this.record.allocations.push(allocation);
    return allocation.anchor;
  }
};
function findUndeliveredLines({ lines }, deliveredText) {
  const deliveredLines = new Set(deliveredText.split("\n").map(stripLineNumber));
  const flagsByFile = /* @__PURE__ */ new Map();
  for (const { file, anchor, shownAs, clearedFlags } of lines) {
    const resultLine = typeof shownAs === "string" ? formatRow(anchor, shownAs) : formatSpanSegment(shownAs);
    if (deliveredLines.has(resultLine)) continue;
    const flagsByAnchor = flagsByFile.get(file.key) ?? /* @__PURE__ */ new Map();
    flagsByAnchor.set(anchor, combineFlags(clearedFlags, flagsByAnchor.get(anchor) ?? NO_FLAGS));
    flagsByFile.set(file.key, flagsByAnchor);
  }
  return flagsByFile;
}

// src/hashline/render/refusal.ts
var MAX_REFUSAL_LENGTH = 7600;
var MAX_ROW_LENGTH = 5e3;
var MAX_MESSAGE_LENGTH = 1e3;
var MAX_TOTAL_ITEM_MESSAGE_LENGTH = 4400;
var MAX_PATH_LENGTH = 200;
var MAX_ITEM_PATH_LENGTH = 60;
var MAX_READ_CALL_SUFFIX_LENGTH = 40;
var MAX_ENTRIES_SHOWN = 12;
var MAX_READ_CALLS_LISTED = 4;
var SAMPLE_ROW_COUNT = 3;
var ESTIMATED_ENTRY_LENGTH = 80;
var ESTIMATED_ROW_OVERHEAD = 10;
function formatPath({ shortenPath }, path, maxLength = MAX_PATH_LENGTH) {
  return truncateText(shortenPath?.(path) ?? path, maxLength);
}
function formatSubject(error, context) {
  const fullPath = error.path ?? context.path;
  const path = fullPath && formatPath(context, fullPath);
  if (context.isWrite && !error.isPartiallyWritten) return ` Nothing was written${path ? ` to ${path}` : ""}.`;
  return path ? ` ${path}:` : "";
}
function findOtherFilePath({ path }, context) {
  const [target] = context.fileStates.values();
  return path === target?.file.path ? void 0 : path;
}
function shortenCausePath(cause, context) {
  const hasAbsolutePath = cause.kind === "anchorOfOtherFile" || cause.kind === "indentOutsideMovedLines";
  return hasAbsolutePath ? { ...cause, path: formatPath(context, cause.path) } : cause;
}
function listCauses(error, context, getWording) {
  const getCauses = (ownError) => getWording(ownError).causes.map((cause) => shortenCausePath(cause, context));
  const itemCauses = error.itemErrors.map(([itemIndex, itemError]) => {
    const path = findOtherFilePath(itemError, context);
    const causes = getCauses(itemError);
    return { kind: "itemFailed", itemNumber: itemIndex + 1, path: path && formatPath(context, path), causes };
  });
  return [...getCauses(error), ...itemCauses];
}
function formatExplanation(error, context, getWording) {
  const firstLine = `[${error.code}]${formatSubject(error, context)} ${truncateText(getWording(error).message, MAX_MESSAGE_LENGTH)}`;
  if (error.itemErrors.length === 0)
    return `${firstLine} ${getWording(error).remediation}`.replace(" \n", "\n");
  const maxItemLength = Math.floor(MAX_TOTAL_ITEM_MESSAGE_LENGTH / error.itemErrors.length);
  const itemLines = error.itemErrors.map(([itemIndex, itemError]) => {
    const { message } = getWording(itemError);
    const path = findOtherFilePath(itemError, context);
    const filePrefix = path === void 0 ? "" : ` In ${formatPath(context, path, MAX_ITEM_PATH_LENGTH)}:`;
    return `Item ${itemIndex + 1}: [${itemError.code}]${filePrefix} ${truncateText(message, maxItemLength - filePrefix.length)}`;
  });
  const { retryable = [], invalid = [] } = Object.groupBy(
    error.itemErrors,
    ([, { isRetryable }]) => isRetryable ? "retryable" : "invalid"
  );
  const remediations = new Set(invalid.map(([, itemError]) => getWording(itemError).remediation));
  if (retryable.length > 0 && invalid.length > 0) {
    const itemNumbers = retryable.map(([itemIndex]) => itemIndex + 1).join(", ");
    remediations.add(`If intended, keep ${retryable.length > 1 ? "items" : "item"} ${itemNumbers} unchanged.`);
  }
  return [firstLine, ...itemLines, [...remediations, error.remediation].join(" ")].join("\n");
}
function summarizeSpan(fileState, span, syntax) {
  const allDefinitions = getDefinitions(syntax, fileState);
  const definitions = typeof allDefinitions === "string" ? [] : findDefinitionsInSpan(allDefinitions, span);
  if (definitions.length === 0) {
    const { start } = findMatchingSpans(span, (lineIndex) => !isTextShown(fileState.lineTable.getFlags(lineIndex)))[0] ?? span;
    return { entries: [], rowSpans: [{ start, end: start + SAMPLE_ROW_COUNT }] };
  }
  const entries = definitions.slice(0, MAX_ENTRIES_SHOWN).map((definition) => createOutlineEntry(fileState, definition));
  if (definitions.length > MAX_ENTRIES_SHOWN)
    entries.push(createPlainNote(`and ${definitions.length - MAX_ENTRIES_SHOWN} more`));
  return { entries, rowSpans: [] };
}
var RefusalBuilder = class {
  #segments;
  #syntax;
  #readCallsForTruncatedRows = [];
  #readCallsForOmittedRows = [];
  #length;
  constructor(explanation, syntax) {
    this.#segments = [explanation];
    this.#syntax = syntax;
    this.#length = explanation.text.length;
  }
  /** `fileSuffix` is ` in <path>` for any file except the target file. */
  addFile(fileState, errorContexts, fileSuffix) {
    const spans = errorContexts.flatMap((errorContext) => errorContext.spans);
    for (const { acknowledgement, summarizedSpan } of errorContexts) {
      if (acknowledgement !== void 0)
        this.#segments.push({ kind: "acknowledgement", fileState, acknowledgement });
      if (!summarizedSpan || this.#length > MAX_REFUSAL_LENGTH / 2) continue;
      const { entries, rowSpans } = summarizeSpan(fileState, summarizedSpan, this.#syntax);
      this.#segments.push(...entries);
      this.#length += ESTIMATED_ENTRY_LENGTH * entries.length;
      spans.push(...rowSpans);
    }
    for (const span of mergeSpans(spans, fileState.text.lineCount)) this.#addRows(fileState, span, fileSuffix);
  }
  build() {
    const readCalls = [...this.#readCallsForTruncatedRows, ...this.#readCallsForOmittedRows];
    if (readCalls.length === 0) return this.#segments;
    const unlistedCount = readCalls.length - MAX_READ_CALLS_LISTED;
    const suffix = unlistedCount > 0 ? `; and ${unlistedCount} more ranges below` : "";
    return [
      ...this.#segments,
      createPlainNote(
        `For the remaining rows: ${readCalls.slice(0, MAX_READ_CALLS_LISTED).join("; ")}${suffix}`
      )
    ];
  }
  #addRows(fileState, { start, end }, fileSuffix) {
    const heading = `Now at line ${start + 1}${fileSuffix}:`;
    const readCallSuffix = truncateText(fileSuffix, MAX_READ_CALL_SUFFIX_LENGTH);
    const isFull = this.#readCallsForOmittedRows.length > 0;
    const rowTexts = [];
    this.#length += heading.length + 1;
    for (let lineIndex = start; lineIndex < end && !isFull; lineIndex++) {
      const row = getRowText(fileState.text, lineIndex, MAX_ROW_LENGTH);
      this.#length += row.text.length + ESTIMATED_ROW_OVERHEAD;
      if (this.#length > MAX_REFUSAL_LENGTH) break;
      rowTexts.push(row);
      if (row.isTruncated && lacksContent(fileState.lineTable.getFlags(lineIndex))) {
        this.#readCallsForTruncatedRows.push(formatReadCall(lineIndex, lineIndex + 1) + readCallSuffix);
      }
    }
    if (rowTexts.length > 0)
      this.#segments.push(createPlainNote(heading), { kind: "rows", fileState, start, rowTexts });
    const shownEnd = start + rowTexts.length;
    if (shownEnd < end) this.#readCallsForOmittedRows.push(formatReadCall(shownEnd, end) + readCallSuffix);
  }
};
function buildRefusalSegments(error, context) {
  const errors = [error, ...error.itemErrors.map(([, itemError]) => itemError)];
  const explain = (getWording) => ({
    text: formatExplanation(error, context, getWording),
    messages: listCauses(error, context, getWording)
  });
  const explanation = createQuotingNote(
    "plain",
    explain((ownError) => ownError),
    {
      lines: errors.flatMap(({ quote }) => quote?.lines ?? []),
      fallback: explain((ownError) => ownError.quote?.fallback ?? ownError)
    }
  );
  const builder = new RefusalBuilder(explanation, context.syntax);
  const errorContextsByFile = Map.groupBy(
    errors.flatMap(({ contexts }) => contexts),
    ({ fileKey }) => fileKey
  );
  const [targetKey] = context.fileStates.keys();
  for (const [fileKey, fileState] of context.fileStates) {
    const errorContexts = errorContextsByFile.get(fileKey);
    if (!errorContexts) continue;
    builder.addFile(
      fileState,
      errorContexts,
      fileKey === targetKey ? "" : ` in ${formatPath(context, fileState.file.path)}`
    );
  }
  return builder.build();
}

export {
  markSegmentsShown,
  findUndeliveredLines,
  buildRefusalSegments
};
