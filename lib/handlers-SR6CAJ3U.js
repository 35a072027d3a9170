// Generated from src/ by `npm run build`. Do not edit.
import {
  ESCALATION_ARGUMENTS,
  buildChangeMeta,
  createChangeValue,
  createPageValue,
  findAnchorFile,
  hasImpliedPath,
  redactChangedFiles
} from "./chunk-OAKCMRYP.js";
import {
  buildReadSegments
} from "./chunk-QTA4EABR.js";
import {
  ARGUMENT_TYPES,
  ArgumentParser
} from "./chunk-H3VUVN3V.js";
import {
  commitChanges,
  planUndo,
  recoverInterruptedCalls,
  requestEscalation,
  runWithFileLocks
} from "./chunk-WZRDWTSW.js";
import {
  ABSENT_VERSION,
  NO_VERSION,
  areFormatsCompatible,
  computeDigest,
  createAccesses,
  decodeForUndo,
  decodeWithPreviousFormat,
  findGuardCheck,
  findLockCode,
  getContextGeneration,
  getEntryTime,
  getReadCaps,
  getRemovedLines,
  getSandboxPolicy,
  haveSameLineLayout,
  isLockedFileError,
  isUnderAutoReview,
  parseEscalation,
  retryWhileLocked,
  toChangedFiles,
  toToolError
} from "./chunk-QAHVK2C7.js";
import {
  applySplices,
  assertInCharacterSet,
  planEditRequest,
  planOverwrite,
  planTextReplacement,
  validateReplacementText
} from "./chunk-DZXXZW2P.js";
import {
  FileState,
  INITIAL_FLAGS,
  LARGE_FILE_MARKER,
  LineMap,
  MAX_BYTES,
  MAX_RESULT_BYTES,
  NO_ANCHOR,
  NO_LINE,
  Page,
  RAW_BYTES,
  READ_LIMITS,
  Refusal,
  Text,
  ToolError,
  UTF8,
  WRAPPER_BYTES,
  alignLines,
  anchorErrors,
  argumentErrors,
  buildSyntaxNotes,
  catchToolError,
  createAdvisoryNote,
  createLineSpan,
  createPreservingEncoder,
  createRowText,
  decode,
  encode,
  expandSpan,
  fileErrors,
  findAnchorSpan,
  findChangedSpans,
  findMatchedRuns,
  findOverwriteMistakes,
  formatSegments,
  formatWithheldMarker,
  getCardNotes,
  getElement,
  getSpanLength,
  hashAcknowledgement,
  isCanonicalEncoding,
  isRecord,
  isTextShown,
  parseEncoding,
  rangeErrors,
  selectOrderedRuns,
  undoErrors,
  undoWarnings,
  withErrorPath
} from "./chunk-7OWVN4U7.js";
import "./chunk-T4GNVVVV.js";
import "./chunk-NBCHVNZ4.js";

// src/tools/write-card.ts
function addCreationRemarks(changedFiles, { oldText, previousVersion }) {
  if (oldText) return changedFiles;
  const remarks = [previousVersion === void 0 ? "new file" : "previous content not shown"];
  return changedFiles.map((file) => ({ ...file, remarks }));
}
async function buildWriteCard(call, write, change) {
  const changedFiles = addCreationRemarks(await redactChangedFiles(call, [change]), write);
  const { diffs: _diffs, ...card } = buildChangeMeta(changedFiles, call.resultSegments);
  return card;
}

// src/tools/direct-write.ts
function resolveSandbox({ session }, args) {
  const policy = getSandboxPolicy(session.services.ctx, session.agent);
  return { policy, escalation: parseEscalation(policy, ESCALATION_ARGUMENTS.parse(args)) };
}
function needsDirectWrite(call, args, write) {
  if (write.encoding !== UTF8) return true;
  let needsApproval = false;
  catchToolError(() => {
    needsApproval = resolveSandbox(call, args).escalation !== void 0;
  });
  return needsApproval && write.previousVersion !== NO_VERSION;
}
function performDirectWrite(call, args, write, change) {
  const { fileSystem } = call;
  const { target, previousVersion } = write;
  const { text } = change.after;
  return call.runInOrder({ isWrite: true }, async () => {
    let { policy, escalation } = resolveSandbox(call, args);
    const intent = await fileSystem.dispatchWriteIntent(target);
    if (intent?.kind === "createIfAbsent" && previousVersion !== void 0) throw anchorErrors.fileNotRead();
    if (intent?.kind === "replaceIfVersion" && intent.version !== previousVersion)
      throw rangeErrors.staleVersion();
    if (policy && escalation) {
      const changedFiles = addCreationRemarks(toChangedFiles(call, [change]), write);
      await requestEscalation(call, escalation, [change], changedFiles);
      policy = { ...policy, mode: escalation.mode };
    }
    const version = await runWithFileLocks(
      call,
      [target.targetKey],
      () => fileSystem.write({ target, version: previousVersion ?? ABSENT_VERSION }, text, policy)
    );
    if (version === void 0) throw rangeErrors.staleVersion();
    fileSystem.emitObserved(target, version);
  });
}

// src/tools/edit.ts
import { hash } from "node:crypto";

// src/tools/edit-targets.ts
var MAX_ALSO_IN_COUNT = 200;
function insertsOnlyAtFileEdges(items) {
  return items.every((item) => item.kind === "insert" && item.destination.anchor === void 0);
}
async function resolveSource({ fileSystem }, file) {
  const target = await fileSystem.resolve(file.path);
  return target.targetKey === file.key ? target : fileSystem.resolve(file.key);
}
function listAccesses({ session, openFiles }, targets, {
  writableKeys,
  searchedKeys,
  sourceKeys
}) {
  const unshownTargets = targets.filter((target) => !openFiles.findState(target));
  const canRead = session.mayRead && findGuardCheck(session.services.ctx) !== void 0;
  if (!canRead && unshownTargets.length > 0) throw anchorErrors.fileNotRead();
  const readTargets = targets.filter(
    (target) => sourceKeys.has(target.targetKey) || searchedKeys.has(target.targetKey) && unshownTargets.includes(target)
  );
  return {
    required: createAccesses("read", canRead ? readTargets : []),
    possible: createAccesses(
      "edit",
      targets.filter(({ targetKey }) => writableKeys.has(targetKey))
    )
  };
}
async function resolveEditTargets(call, { path, args: { items, alsoInPaths } }) {
  const { session, fileSystem } = call;
  if (alsoInPaths.length > MAX_ALSO_IN_COUNT)
    throw argumentErrors.tooManyFiles(alsoInPaths.length, MAX_ALSO_IN_COUNT);
  const namedTarget = await fileSystem.resolve(path);
  if (!hasImpliedPath(call.exec) || !isUnderAutoReview(session.services.ctx, session.agent))
    call.subCalls.setNamedFile(namedTarget);
  const targetsByKey = /* @__PURE__ */ new Map([[namedTarget.targetKey, namedTarget]]);
  const alsoInTargets = await Promise.all(
    alsoInPaths.map((alsoInPath) => withErrorPath(alsoInPath, () => fileSystem.resolve(alsoInPath)))
  );
  for (const target of alsoInTargets)
    if (!targetsByKey.has(target.targetKey)) targetsByKey.set(target.targetKey, target);
  const writableKeys = new Set(targetsByKey.keys());
  const alsoInKeys = new Set(targetsByKey.keys().drop(1));
  const searchedKeys = new Set(insertsOnlyAtFileEdges(items) ? [] : writableKeys);
  const sourceKeys = /* @__PURE__ */ new Set();
  for (const item of items) {
    if (item.kind !== "moveOrCopy") continue;
    const file = findAnchorFile(session, item.from);
    if (file?.session !== session.id || file.key === namedTarget.targetKey) continue;
    const target = await withErrorPath(file.path, () => resolveSource(call, file));
    if (!targetsByKey.has(target.targetKey)) targetsByKey.set(target.targetKey, target);
    sourceKeys.add(target.targetKey);
    if (item.operation === "move") writableKeys.add(target.targetKey);
  }
  const targets = [...targetsByKey.values()];
  return {
    namedTarget,
    otherTargets: targets.slice(1),
    alsoInKeys,
    accesses: listAccesses(call, targets, { writableKeys, searchedKeys, sourceKeys })
  };
}

// src/tools/edit.ts
var MAX_NOOP_COUNT = 3;
function createForeignAnchorLocator(session) {
  const alignments = /* @__PURE__ */ new Map();
  return (fileState, anchor) => {
    const file = session.anchorAllocator.getAllocation(anchor)?.file;
    if (!file) return void 0;
    const cacheKey = `${file.session}
${file.key}`;
    if (!alignments.has(cacheKey)) {
      const foreignState = session.fileStates.findFileState(file);
      alignments.set(
        cacheKey,
        foreignState && { foreignState, lineMap: new LineMap(foreignState.text, fileState.text) }
      );
    }
    const alignment = alignments.get(cacheKey);
    const foreignSpan = alignment && findAnchorSpan(alignment.foreignState, anchor);
    return foreignSpan && alignment.lineMap.mapLine(foreignSpan.start);
  };
}
async function isReadRequirementMet(call, fileState) {
  const { target, version } = call.openFiles.getSnapshot(fileState);
  const readVersion = await call.fileSystem.queryReadVersion(target);
  if (readVersion === version) fileState.markRead();
  return readVersion === version || readVersion === void 0;
}
async function createPlan(call, { args: { items, isLiteral }, notes }, { namedTarget, otherTargets, alsoInKeys }) {
  const { session, shortenPath, isCodeMode } = call;
  const states = await call.openFiles.readFiles([namedTarget, ...otherTargets]);
  const [fileState, ...sources] = states;
  if (!fileState.status.wasRead && insertsOnlyAtFileEdges(items))
    call.redactor.withholdFile(fileState.file.key);
  const hasUnreadOldString = items.some(({ kind }) => kind === "oldString") && !fileState.status.wasRead;
  const request = {
    fileState,
    sources,
    alsoIn: sources.filter(({ file }) => alsoInKeys.has(file.key)),
    anchorAllocator: session.anchorAllocator,
    allowsUnreadOldString: hasUnreadOldString && await isReadRequirementMet(call, fileState),
    findForeignAnchorSpan: createForeignAnchorLocator(session),
    isLiteral,
    isCodeMode,
    shortenPath
  };
  const editPlan = await call.withSyntax((syntax) => planEditRequest({ ...request, syntax }, items));
  await call.redactor.assertTransferKeepsMasks(editPlan, shortenPath);
  return { verb: "Edited", changes: editPlan.changes, notes, editPlan };
}
async function executeEdit(call, request) {
  const { session } = call;
  const previousNoop = session.lastNoOpEdit;
  session.lastNoOpEdit = void 0;
  const targets = await resolveEditTargets(call, request);
  await call.subCalls.authorize(targets.accesses);
  const result = await commitChanges(call, request.args, () => createPlan(call, request, targets));
  if (result.changes.length === 0) {
    const signature = hash("sha256", JSON.stringify([targets.namedTarget.targetKey, request.args.items]));
    const count = previousNoop?.signature === signature ? previousNoop.count + 1 : 1;
    session.lastNoOpEdit = { signature, count };
    if (count >= MAX_NOOP_COUNT) throw argumentErrors.noopLoop(count);
  }
  return createChangeValue(call, call.openFiles.getFileRef(targets.namedTarget), result);
}
var editHandler = {
  listAccesses: async (call, request) => (await resolveEditTargets(call, request)).accesses,
  execute: executeEdit
};

// src/tools/large-file.ts
var MAX_COUNTED_LENGTH = 256 * 1024 * 1024;
var MAX_KEPT_LINE_LENGTH = 256 * 1024;
async function fillFromStream(page, chunks) {
  let total = 0;
  let scannedLength = 0;
  let hasCapacity = true;
  let currentLine = "";
  let isMidLine = false;
  const endLine = () => {
    if (hasCapacity && total >= page.start) hasCapacity = page.addLine(currentLine.replace(/\r$/, ""));
    total++;
    currentLine = "";
  };
  for await (const chunk of chunks) {
    if (!hasCapacity && scannedLength > MAX_COUNTED_LENGTH) return { total, isExact: false };
    scannedLength += chunk.length;
    for (let startIndex = 0; startIndex < chunk.length; ) {
      const lineEnd = chunk.indexOf("\n", startIndex);
      const endIndex = lineEnd < 0 ? chunk.length : lineEnd;
      if (hasCapacity && total >= page.start && currentLine.length < MAX_KEPT_LINE_LENGTH)
        currentLine += chunk.slice(startIndex, endIndex);
      isMidLine = lineEnd < 0;
      if (!isMidLine) endLine();
      startIndex = endIndex + 1;
    }
  }
  if (isMidLine) endLine();
  return { total, isExact: true };
}
async function countLines(chunks) {
  return (await fillFromStream(new Page({ offset: Number.MAX_SAFE_INTEGER }, READ_LIMITS), chunks)).total;
}

// src/tools/read.ts
var prefetches = /* @__PURE__ */ new WeakMap();
function startPrefetch(call, path) {
  const target = call.fileSystem.resolve(path);
  const snapshot = target.then((resolvedTarget) => call.fileSystem.read(resolvedTarget));
  snapshot.catch(() => void 0);
  return { target, snapshot, writeCount: call.session.writeCount };
}
function getPageLimits({ session, exec, isCodeMode }) {
  const { readLimit, readMaxLineLength, readMaxBytes } = getReadCaps(session.services.ctx);
  const maxBytes = readMaxBytes === void 0 ? READ_LIMITS.maxBytes : Math.max(readMaxBytes / 2, readMaxBytes - WRAPPER_BYTES);
  const scale = Math.min(1, maxBytes / READ_LIMITS.maxBytes);
  const maxResultBytes = exec.name === "read" && !isCodeMode ? Number.POSITIVE_INFINITY : MAX_RESULT_BYTES;
  return {
    maxRowCount: readLimit ?? READ_LIMITS.maxRowCount,
    maxLineLength: readMaxLineLength ?? READ_LIMITS.maxLineLength,
    maxBytes: Math.min(maxBytes, maxResultBytes),
    maxSingleLineBytes: Math.min(Math.round(READ_LIMITS.maxSingleLineBytes * scale), maxResultBytes)
  };
}
async function redactPage(call, target, page, { text, start }) {
  const source = { file: call.openFiles.getFileRef(target), text };
  const spans = [{ start, end: start + page.rowTexts.length }];
  const findRedaction = await call.redactor.checkLines(call.exec.name === "read" ? [] : [{ source, spans }]);
  const { maxLineLength } = getPageLimits(call);
  return page.rowTexts.map((row, offset) => {
    const redaction = findRedaction?.(source, start + offset);
    if (!redaction) return row.text;
    if (redaction.maskedText === void 0) return formatWithheldMarker(createLineSpan(page.start + offset));
    return createRowText(redaction.maskedText, maxLineLength).text;
  });
}
function createPlainValue(call, target, { start, texts }, resultLines, totalLines) {
  const value = {
    path: target.displayPath,
    offset: start + 1,
    totalLines,
    content: resultLines.join("\n")
  };
  if (!call.isCodeMode) return { ...value, runs: [{ first: value.offset, text: texts.join("\n") }] };
  return { ...value, lines: texts.map((text, index) => ({ number: value.offset + index, text })) };
}
function isTooLargeError(error) {
  return error instanceof ToolError && error.code === "E_LARGE_FILE";
}
async function readLargeFile(call, target, request) {
  const { fileSystem } = call;
  if ((request.encoding ?? UTF8) !== UTF8) throw fileErrors.largeNotUtf8();
  const lineCount = (request.offset ?? 1) < 0 ? await countLines(fileSystem.stream(target)) : 0;
  const page = new Page(request, getPageLimits(call), { isNumbered: true, lineCount });
  const { total, isExact } = await fillFromStream(page, fileSystem.stream(target));
  const pageText = {
    lineCount: page.rowTexts.length,
    getLineText: (index) => getElement(page.rowTexts, index).text
  };
  const texts = await redactPage(call, target, page, { text: pageText, start: 0 });
  const resultLines = texts.map((text, index) => `${page.start + index + 1}: ${text}`);
  resultLines.push(LARGE_FILE_MARKER, ...page.formatFooter(total, { isExact }));
  return createPlainValue(call, target, { start: page.start, texts }, resultLines, total);
}
async function showFile(call, snapshot, { args, notes }) {
  const { settings, agent, services } = call.session;
  const fileState = call.openFiles.openFile(snapshot, { encoding: args.encoding });
  const { file, text } = fileState;
  const mayFold = !call.isImmediate && settings.foldRereads && getContextGeneration(agent.session) !== void 0;
  const limits = getPageLimits(call);
  const segments = await call.withSyntax((syntax) => [
    ...buildReadSegments(fileState, args, { limits, syntax, mayFold }),
    ...notes
  ]);
  const syntaxService = await services.loadSyntaxService();
  syntaxService.prefetch(file.path, text.bytes.length, () => fileState.source.text);
  const value = createPageValue(
    call,
    file,
    text.lineCount,
    segments,
    await call.finalizeResult(segments, "read")
  );
  if (segments.some(({ kind }) => kind === "rows" || kind === "fold"))
    call.fileSystem.emitObserved(snapshot.target, snapshot.version);
  const isByDefinition = args.outline || args.symbol !== void 0;
  return isByDefinition && !call.isCodeMode ? { ...value, omitsWrapper: true } : value;
}
async function executeRead(call, request) {
  const { session, fileSystem } = call;
  const prefetch = prefetches.get(call) ?? startPrefetch(call, request.path);
  const target = await prefetch.target;
  try {
    const isCurrent = session.writeCount === prefetch.writeCount;
    const snapshot = await (isCurrent ? prefetch.snapshot : fileSystem.read(target));
    return await showFile(call, snapshot, request);
  } catch (error) {
    if (!isTooLargeError(error)) throw error;
    const { version } = await fileSystem.stat(target);
    const value = await readLargeFile(call, target, request.args);
    fileSystem.emitObserved(target, version);
    return value;
  }
}
var readHandler = {
  prefetch: (call, { path }) => void prefetches.set(call, startPrefetch(call, path)),
  execute: executeRead
};
function listReadAccess(target) {
  return { required: createAccesses("read", [target]), possible: [] };
}
async function executeReadSkill(call, { path, args, notes }) {
  const target = await call.fileSystem.resolve(path);
  await call.subCalls.authorize(listReadAccess(target));
  try {
    const { bytes } = await call.fileSystem.read(target);
    const text = decodeWithPreviousFormat(call.openFiles.findState(target)?.text, bytes, args.encoding);
    const page = new Page(args, getPageLimits(call), { lineCount: text.lineCount }).fill(text);
    const texts = await redactPage(call, target, page, { text, start: page.start });
    const resultLines = [
      ...texts,
      ...page.formatFooter(text.lineCount),
      ...notes.map((note) => formatSegments([note]))
    ];
    return createPlainValue(call, target, { start: page.start, texts }, resultLines, text.lineCount);
  } catch (error) {
    if (!isTooLargeError(error)) throw error;
    return readLargeFile(call, target, args);
  }
}
var readSkillHandler = {
  listAccesses: async (call, { path }) => listReadAccess(await call.fileSystem.resolve(path)),
  execute: executeReadSkill
};

// src/hashline/edit/undo-restoration.ts
function groupAdjacentHunks({ metadata }) {
  const groups = [];
  let removedEnd = 0;
  for (const { before, after } of metadata.hunks) {
    const adjacentGroup = groups.at(-1)?.writtenSpan.end === after.start ? groups.pop() : void 0;
    const removedStart = adjacentGroup?.removedSpan.start ?? removedEnd;
    removedEnd += getSpanLength(before);
    groups.push({
      writtenSpan: { start: adjacentGroup?.writtenSpan.start ?? after.start, end: after.end },
      removedSpan: { start: removedStart, end: removedEnd }
    });
  }
  return groups;
}
var LineLocator = class {
  #recordedFingerprints;
  #currentFingerprints;
  #isWritten;
  #currentIndexes;
  constructor({ after, metadata }, text) {
    this.#recordedFingerprints = after.fingerprints;
    this.#currentFingerprints = text.fingerprints;
    const recordedCount = after.fingerprints.length;
    this.#isWritten = new Uint8Array(recordedCount);
    for (const hunk of metadata.hunks) this.#isWritten.fill(1, hunk.after.start, hunk.after.end);
    this.#currentIndexes = new Int32Array(recordedCount).fill(NO_LINE);
    const runs = selectOrderedRuns(findMatchedRuns(alignLines(after.fingerprints, text.fingerprints)));
    let recordedStart = 0;
    let currentStart = 0;
    for (const run of runs) {
      this.#mapGap(
        { start: recordedStart, end: run.before.start },
        { start: currentStart, end: run.after.start }
      );
      this.#mapGap(run.before, run.after);
      recordedStart = run.before.end;
      currentStart = run.after.end;
    }
    this.#mapGap({ start: recordedStart, end: recordedCount }, { start: currentStart, end: text.lineCount });
  }
  /**
   * Returns the current lines that are in the position of `writtenSpan`, starting at `minIndex` or later.
   * A line that may be a later version of a line outside `writtenSpan` is excluded, because the record lacks that text.
   */
  locateSpan({ start, end }, minIndex) {
    const innerIndexes = this.#currentIndexes.subarray(start, end).filter((index) => index !== NO_LINE);
    const previousIndex = start === 0 ? -1 : this.#findCurrentIndex(start - 1);
    const indexAfterPrevious = previousIndex === void 0 ? void 0 : previousIndex + 1;
    const nextIndex = end === this.#currentIndexes.length ? this.#currentFingerprints.length : this.#findCurrentIndex(end);
    if (start === end) {
      const index = indexAfterPrevious ?? nextIndex ?? this.#findIndexAfterPreviousMatch(start, minIndex);
      return { start: index, end: index };
    }
    const currentStart = this.#findCurrentIndex(start) ?? indexAfterPrevious ?? innerIndexes[0] ?? nextIndex ?? this.#findIndexAfterPreviousMatch(start, minIndex);
    const indexAfterInnerLines = (innerIndexes.at(-1) ?? currentStart - 1) + 1;
    const isLastLineLocated = this.#findCurrentIndex(end - 1) !== void 0;
    return {
      start: currentStart,
      end: isLastLineLocated ? indexAfterInnerLines : nextIndex ?? indexAfterInnerLines
    };
  }
  #findCurrentIndex(recordedIndex) {
    const index = this.#currentIndexes[recordedIndex];
    return index === NO_LINE ? void 0 : index;
  }
  #findIndexAfterPreviousMatch(recordedIndex, minIndex) {
    const previousIndex = this.#currentIndexes.subarray(0, recordedIndex).findLast((index) => index !== NO_LINE);
    return Math.max(minIndex, (previousIndex ?? -1) + 1);
  }
  /** Spans of equal length are mapped in order. Otherwise each line outside the hunks maps to the next equal line. */
  #mapGap(recordedSpan, currentSpan) {
    const hasSameLength = getSpanLength(recordedSpan) === getSpanLength(currentSpan);
    const candidates = this.#currentFingerprints.subarray(0, currentSpan.end);
    let searchStart = currentSpan.start;
    for (let index = recordedSpan.start; index < recordedSpan.end; index++) {
      if (hasSameLength) this.#currentIndexes[index] = currentSpan.start + index - recordedSpan.start;
      if (hasSameLength || this.#isWritten[index]) continue;
      const matchIndex = candidates.indexOf(this.#recordedFingerprints[index] ?? 0, searchStart);
      if (matchIndex < 0) continue;
      this.#currentIndexes[index] = matchIndex;
      searchStart = matchIndex + 1;
    }
  }
};
function convertLines(removedLines, span, text, lineIndex) {
  const { encoding } = text.format;
  const currentEnding = text.getEndingForNewLine(Math.min(lineIndex, text.lineCount - 1));
  const keepsEndings = removedLines.hasCr === text.hasCr && areFormatsCompatible(removedLines.format, text.format);
  return Array.from({ length: getSpanLength(span) }, (_, offset) => {
    const index = span.start + offset;
    const recordedEnding = removedLines.getLineEnding(index);
    return {
      content: removedLines.format.encoding === encoding ? removedLines.getLineBytes(index) : encode(removedLines.getLineText(index), encoding),
      ending: keepsEndings || recordedEnding === "" || text.isEmpty ? recordedEnding : currentEnding,
      anchor: NO_ANCHOR,
      flags: INITIAL_FLAGS
    };
  });
}
function hasLinesAt(text, lineIndex, lines) {
  return lineIndex + lines.length <= text.lineCount && lines.every(({ content }, offset) => content.equals(text.getLineBytes(lineIndex + offset)));
}
function createSplices(text, record) {
  const removedLines = getRemovedLines(record);
  const createSplice = (span, removedSpan) => ({
    ...span,
    lines: convertLines(removedLines, removedSpan, text, span.start),
    kind: "inserted",
    itemIndex: 0
  });
  if (text.isEmpty)
    return [createSplice({ start: 0, end: 1 }, { start: 0, end: record.metadata.anchors.length })];
  const locator = new LineLocator(record, text);
  const splices = [];
  for (const { writtenSpan, removedSpan } of groupAdjacentHunks(record)) {
    const minIndex = splices.at(-1)?.end ?? 0;
    const span = locator.locateSpan(writtenSpan, minIndex);
    const start = Math.max(minIndex, span.start);
    const splice = createSplice({ start, end: Math.max(start, span.end) }, removedSpan);
    if (getSpanLength(splice) > 0 || !hasLinesAt(text, start, splice.lines)) splices.push(splice);
  }
  return splices;
}
function findConvertedText(fileState, record) {
  const { metadata, after } = record;
  const writtenLineCount = metadata.hunks.reduce((sum, hunk) => sum + getSpanLength(hunk.after), 0);
  if (areFormatsCompatible(metadata.format, after.format) || writtenLineCount < after.fingerprints.length)
    return void 0;
  const removedLines = getRemovedLines(record);
  const lines = convertLines(removedLines, { start: 0, end: removedLines.lineCount }, removedLines, 0);
  const splice = { start: 0, end: fileState.text.lineCount, lines, kind: "inserted", itemIndex: 0 };
  return applySplices(fileState, [splice], { omitsFinalNewline: false, format: metadata.format }).after.text;
}
function planRestoration(fileState, record) {
  const { text } = fileState;
  const omitsFinalNewline = text.lacksFinalNewline && !text.isEmpty && !record.metadata.lacksFinalNewline;
  const newText = (text.isEmpty ? void 0 : findConvertedText(fileState, record)) ?? applySplices(fileState, createSplices(text, record), { omitsFinalNewline }).after.text;
  return planTextReplacement(fileState, newText, {
    kind: "inserted",
    getFlags: (oldIndex, newIndex) => oldIndex !== NO_LINE && newText.getLineText(newIndex) === text.getLineText(oldIndex) ? fileState.lineTable.getLineState(oldIndex).flags : INITIAL_FLAGS
  });
}

// src/tools/undo-plan.ts
var CONTEXT_LINE_COUNT = 2;
var MAX_FILES_DESCRIBED = 4;
function openForUndo({ openFiles }, snapshot, { after }) {
  const fileState = openFiles.openFile(snapshot, {
    decode: (previous, bytes) => decodeForUndo(after, bytes, previous)
  });
  if (haveSameLineLayout(fileState.text.format, after.format)) return fileState;
  const text = decodeForUndo(after, snapshot.bytes, fileState.text);
  return text.hasSameFormat(fileState.text) ? fileState : openFiles.setState(FileState.rebase(fileState, text));
}
async function openUndoFiles(call, entries, targets) {
  const files = entries.map(
    (entry, index) => ({
      entry,
      record: call.session.undoLog.loadRecord(entry),
      target: getElement(targets, index)
    })
  );
  const infos = await Promise.all(
    targets.map((target) => withErrorPath(target.displayPath, () => call.fileSystem.tryStat(target)))
  );
  const existingTargets = targets.filter((_, index) => infos[index] !== void 0);
  const fileStates = await call.openFiles.readFiles(
    existingTargets,
    (snapshot) => openForUndo(call, snapshot, getElement(files, targets.indexOf(snapshot.target)).record)
  );
  return files.map((file) => ({ ...file, fileState: fileStates[existingTargets.indexOf(file.target)] }));
}
function hasRecordedBytes({ fileState, record }, side) {
  const [beforeDigest, afterDigest] = record.digests;
  const digest = side === "before" ? beforeDigest : afterDigest;
  return fileState !== void 0 && computeDigest(fileState.text.bytes) === digest;
}
function planDeletedFile(call, file, fileCount) {
  const { target, record } = file;
  const hasTextToRestore = record.metadata.hunks.some(
    ({ before, kind }) => getSpanLength(before) > 0 && kind !== "ending" && (kind !== "replaceAll" || fileCount === 1)
  );
  const staleError = undoErrors.fileDeleted();
  if (!hasTextToRestore) return { ...file, change: void 0, staleError };
  const snapshot = { target, bytes: Buffer.alloc(0), version: ABSENT_VERSION };
  const change = planRestoration(call.openFiles.openFile(snapshot, { encoding: UTF8 }), record);
  return { ...file, change, staleError };
}
async function planExistingFile(call, file, fileState) {
  const { entry, record } = file;
  const { anchorAllocator, id } = call.session;
  const isOwnChange = entry.session === id;
  const options = {
    mayRestoreAnchor: (anchor) => isOwnChange && anchorAllocator.isAllocatedTo(fileState.file, anchor),
    // The stored flags record what that session had been shown, and apply only until its context is rewritten.
    restoresFlags: isOwnChange && record.generation === call.position.generation
  };
  try {
    const change = await call.withSyntax((syntax) => planUndo(fileState, record, { ...options, syntax }));
    return { ...file, change };
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== "E_UNDO_STALE") throw error;
    const change = hasRecordedBytes(file, "before") ? void 0 : planRestoration(fileState, record);
    const isUnchanged = change?.after.text.bytes.equals(fileState.text.bytes);
    return { ...file, change: isUnchanged ? void 0 : change, staleError: error };
  }
}
function listOwnerWarnings(call, files) {
  const { undoLog, id, history } = call.session;
  const warnings = [];
  const sharedFile = files.find(({ entry }) => undoLog.hasLaterChangeInGroup(entry));
  if (sharedFile) warnings.push(undoWarnings.otherAgent(call.shortenPath(sharedFile.target.displayPath)));
  const isOtherConversation = getElement(files, 0).entry.session !== id && !history.isBranch;
  if (isOtherConversation && !files.every((file) => hasRecordedBytes(file, "after")))
    warnings.push(undoWarnings.otherSession());
  return warnings;
}
function describeRestoration(call, { target, fileState, change }) {
  const path = call.shortenPath(target.displayPath);
  if (!fileState) return change ? undoWarnings.createsFile(path) : undoWarnings.skipsFile(path);
  const spans = change?.hunks.map(({ before }) => before).filter((span) => getSpanLength(span) > 0) ?? [];
  return undoWarnings.replacesLines(path, spans);
}
function hashUndoAcknowledgement(plans) {
  const parts = plans.map(
    ({ entry, fileState }) => `${entry.id} ${fileState && computeDigest(fileState.text.bytes)}`
  );
  return hashAcknowledgement("undo", Buffer.from(parts.sort().join()));
}
function attributeToFile(error, path) {
  error.message = `In ${path}: ${error.message}`;
  error.causes = [{ kind: "inFile", path, messages: error.causes }];
}
function addWarnings(error, leading, trailing) {
  const getText = ({ text }) => text;
  const getCause = ({ cause }) => cause;
  error.message = [...leading.map(getText), error.message, ...trailing.map(getText)].join(" ");
  error.causes = [...leading.map(getCause), ...error.causes, ...trailing.map(getCause)];
}
function assertAcknowledged(call, plans, ownerWarnings) {
  const stalePlans = plans.filter(({ staleError }) => staleError !== void 0);
  const changes = plans.flatMap(({ change }) => change ?? []);
  const acknowledgement = hashUndoAcknowledgement(plans);
  if (changes.some(({ before }) => before.lineTable.isAcknowledged(acknowledgement))) {
    for (const { after } of changes) after.lineTable.deleteAcknowledgement(acknowledgement);
    return;
  }
  const [firstStalePlan] = stalePlans;
  const error = firstStalePlan?.staleError ?? undoErrors.unconfirmed();
  const descriptions = stalePlans.slice(0, MAX_FILES_DESCRIBED).map((plan) => describeRestoration(call, plan));
  if (stalePlans.length > MAX_FILES_DESCRIBED)
    descriptions.push(undoWarnings.moreFiles(stalePlans.length - MAX_FILES_DESCRIBED));
  const isOtherFile = firstStalePlan !== void 0 && firstStalePlan !== plans[0];
  const otherPath = isOtherFile ? call.shortenPath(firstStalePlan.target.displayPath) : void 0;
  for (const variant of [error, error.quote?.fallback ?? []].flat()) {
    if (otherPath !== void 0) attributeToFile(variant, otherPath);
    addWarnings(variant, ownerWarnings, descriptions);
    variant.path = void 0;
  }
  error.contexts = plans.flatMap(({ change, staleError, fileState }) => {
    if (!change) return [];
    const showsRows = fileState !== void 0 && (staleError !== void 0 || ownerWarnings.length > 0);
    const spans = showsRows ? change.hunks.map(({ before }) => expandSpan(before, CONTEXT_LINE_COUNT)) : [];
    return { fileKey: change.before.file.key, spans, acknowledgement };
  });
  throw error;
}
async function planNoChange(call, files) {
  const { undoLog, id } = call.session;
  if (files.every(({ fileState }) => !fileState)) await call.fileSystem.stat(getElement(files, 0).target);
  undoLog.deleteEntries(files.map(({ entry }) => entry).filter(({ session }) => session === id));
  const notes = [
    createAdvisoryNote("That change was already reverted externally.", { kind: "alreadyRevertedExternally" })
  ];
  return { verb: "Reverted", changes: [], notes };
}
async function planCallUndo(call, files) {
  const plans = [];
  for (const file of files) {
    const { fileState, target } = file;
    const plan = await withErrorPath(
      target.displayPath,
      async () => fileState ? planExistingFile(call, file, fileState) : planDeletedFile(call, file, files.length)
    );
    plans.push(plan);
  }
  const changes = plans.flatMap(({ change }) => change ?? []);
  if (changes.length === 0) return planNoChange(call, files);
  const isStale = plans.some(({ staleError }) => staleError !== void 0);
  const ownerWarnings = listOwnerWarnings(call, files);
  if (isStale || ownerWarnings.length > 0) assertAcknowledged(call, plans, ownerWarnings);
  const { id, history } = call.session;
  const notes = [];
  if (getElement(files, 0).entry.session !== id && !history.isBranch)
    notes.push(
      createAdvisoryNote("That change was made by an earlier session.", { kind: "revertedEarlierSession" })
    );
  if (!isStale) return { verb: "Reverted", changes, notes, revertedEntries: files.map(({ entry }) => entry) };
  notes.push(
    createAdvisoryNote("The previous text is restored. Another undo reverts this restoration.", {
      kind: "restoredPreviousText"
    })
  );
  return { verb: "Reverted", changes, notes };
}

// src/tools/undo.ts
function findEntries(call, target) {
  const { undoLog, agent, services, rolledBackFileKeys, history } = call.session;
  if (rolledBackFileKeys.has(target.targetKey)) {
    rolledBackFileKeys.clear();
    throw undoErrors.rolledBack();
  }
  const isRootSession = !history.isSubAgent && !history.isBranch;
  return undoLog.findLastCallEntries(target.targetKey, {
    includesEndedSessions: isRootSession && !call.openFiles.findState(target)?.lineTable.status.wasEdited,
    isSessionLoaded: (id) => services.ctx.get("agents")?.get(id) !== void 0
  });
}
async function assertNoLaterChange(call, entry, targets) {
  const keys = new Set(targets.map(({ targetKey }) => targetKey));
  for (const { toolName, paths } of call.session.history.findUnrecordedCalls(getEntryTime(entry))) {
    const changedTargets = await Promise.all(
      paths.map((path) => call.fileSystem.resolve(path).catch(() => void 0))
    );
    const isSameFile = changedTargets.some(
      (changedTarget) => changedTarget && keys.has(changedTarget.targetKey)
    );
    if (isSameFile || paths.length === 0 || hasImpliedPath(call.exec)) throw undoErrors.otherTool(toolName);
  }
}
async function resolveTargets(call, target) {
  const entries = findEntries(call, target);
  const otherTargets = await Promise.all(entries.slice(1).map(({ file }) => call.fileSystem.resolve(file)));
  const targets = [target, ...otherTargets];
  await assertNoLaterChange(call, entries[0], targets);
  const accesses = { required: [], possible: createAccesses("edit", targets) };
  return { entries, targets, accesses };
}
async function createPlan2(call, target, notes) {
  const { entries, targets, accesses } = await resolveTargets(call, target);
  await call.subCalls.authorize(accesses);
  const files = await openUndoFiles(call, entries, targets);
  if (entries[0].state !== "done" && files.every((file) => hasRecordedBytes(file, "before"))) {
    call.session.undoLog.deleteEntries(entries);
    return createPlan2(call, target, notes);
  }
  const plan = await planCallUndo(call, files);
  return { ...plan, notes: [...plan.notes, ...notes], fileKeys: entries.map(({ file }) => file) };
}
function getRevertedFile({ session }, fileKey) {
  return { fileKey, latestEntryId: session.undoLog.getLatestEntryId(fileKey) };
}
function isAlreadyReverted(call, { targetKey }) {
  const { revertedFiles } = call.session;
  return !hasImpliedPath(call.exec) && revertedFiles.hasFile(call.position, getRevertedFile(call, targetKey));
}
async function planRepeatedUndo(call, target, notes) {
  call.session.revertedFiles.deleteFile(call.position, getRevertedFile(call, target.targetKey));
  const path = call.shortenPath(target.displayPath);
  const note = createAdvisoryNote(
    `${path} is already reverted: an earlier undo of this step reverted that call in all its files.`,
    { kind: "alreadyRevertedInStep", path }
  );
  return { verb: "Reverted", changes: [], notes: [note, ...notes], fileKeys: [] };
}
function recordRevertedFiles(call, target, fileKeys) {
  if (fileKeys.length === 1) return;
  for (const fileKey of fileKeys) {
    if (fileKey !== target.targetKey || hasImpliedPath(call.exec))
      call.session.revertedFiles.addFile(call.position, getRevertedFile(call, fileKey));
  }
}
async function executeUndo(call, { path, args, notes }) {
  call.session.lastNoOpEdit = void 0;
  const target = await call.fileSystem.resolve(path);
  const planUndo2 = isAlreadyReverted(call, target) ? planRepeatedUndo : createPlan2;
  let fileKeys = [];
  const result = await commitChanges(call, args, async () => {
    const plan = await planUndo2(call, target, notes);
    fileKeys = plan.fileKeys;
    return plan;
  });
  recordRevertedFiles(call, target, fileKeys);
  return createChangeValue(call, call.openFiles.getFileRef(target), result);
}
async function listAccesses2(call, { path }) {
  const target = await call.fileSystem.resolve(path);
  if (isAlreadyReverted(call, target)) return { required: [], possible: [] };
  return (await resolveTargets(call, target)).accesses;
}
var undoHandler = {
  listAccesses: listAccesses2,
  execute: executeUndo
};

// src/hashline/arguments/write-arguments.ts
var WRITE_ARGUMENTS = new ArgumentParser({ literal: ARGUMENT_TYPES.boolean, encoding: ARGUMENT_TYPES.text });
function parseWriteOptions(args) {
  const { literal, encoding } = WRITE_ARGUMENTS.parse(args);
  return { isLiteral: literal === true, encoding: encoding && parseEncoding(encoding) };
}

// src/hashline/text/overwrite-text.ts
var BOM = "\uFEFF";
var NORMALIZED_FORMAT = { encoding: UTF8, bomLength: 0, usesBareCr: false };
function findUniformEnding(text) {
  const ending = text.getEndingForNewLine(0);
  for (let lineIndex = 1; lineIndex < text.lineCount; lineIndex++) {
    if (text.getEndingForNewLine(lineIndex) !== ending) return void 0;
  }
  return ending;
}
function specifiesCrlf(body, oldBody) {
  return body.includes("\r\n") && !(oldBody.includes("\r\n") && /(?<!\r)\n/.test(body));
}
function encodeLines(body, oldText) {
  const { encoding } = oldText.format;
  const newText = new Text(encode(body, UTF8), NORMALIZED_FORMAT);
  const newToOldIndex = alignLines(oldText.fingerprints, newText.fingerprints);
  const matchedOldIndexes = new Set(newToOldIndex);
  const lines = body.split("\n");
  const chunks = [];
  let oldIndex = -1;
  for (const [newIndex, line] of lines.entries()) {
    const matchedIndex = newToOldIndex[newIndex] ?? NO_LINE;
    if (matchedIndex !== NO_LINE) oldIndex = matchedIndex;
    else if (oldIndex + 1 < oldText.lineCount && !matchedOldIndexes.has(oldIndex + 1)) oldIndex++;
    const templateIndex = Math.max(0, oldIndex);
    const ending = newIndex < lines.length - 1 ? oldText.getEndingForNewLine(templateIndex) : "";
    const lineBytes = line === oldText.getLineText(templateIndex) ? oldText.getLineBytes(templateIndex) : encode(line, encoding);
    chunks.push(lineBytes, encode(ending, encoding));
  }
  return Buffer.concat(chunks);
}
function encodeBody(body, oldText, encoding) {
  const oldBody = oldText.toString();
  const isSameEncoding = encoding === oldText.format.encoding;
  const oldBytes = oldText.slice(0, oldText.lineCount);
  if (specifiesCrlf(body, oldBody))
    return isSameEncoding ? createPreservingEncoder(oldBytes, encoding)(body) : encode(body, encoding);
  const ending = findUniformEnding(oldText);
  const isReproducible = ending !== void 0 && (!isSameEncoding || isCanonicalEncoding(oldBytes, encoding));
  if (isReproducible) return encode(body.replaceAll("\n", ending), encoding);
  const bytes = encodeLines(body, isSameEncoding ? oldText : convertToUtf8(oldText));
  return isSameEncoding ? bytes : encode(bytes.toString(), encoding);
}
function convertToUtf8({ bytes, format }) {
  const body = decode(bytes.subarray(format.bomLength), format.encoding);
  return new Text(Buffer.from(body), { ...format, encoding: UTF8, bomLength: 0 });
}
function encodeOverwrite(content, encoding, oldText) {
  const isSameEncoding = encoding === oldText?.format.encoding;
  if (isSameEncoding && content === oldText.toString()) return oldText.bytes;
  assertInCharacterSet(
    encoding,
    () => content,
    () => isSameEncoding ? oldText.toString() : ""
  );
  const startsWithBom = content.startsWith(BOM);
  const needsBom = isSameEncoding ? oldText.format.bomLength > 0 : /^utf(16|32)/.test(encoding);
  const body = startsWithBom ? content.slice(BOM.length) : content;
  return Buffer.concat([
    encode(startsWithBom || needsBom ? BOM : "", encoding),
    oldText ? encodeBody(body, oldText, encoding) : encode(body, encoding)
  ]);
}

// src/tools/write.ts
var MARKDOWN_LINK_PATTERN = /\[([^[\]]+)\]\(\w+:\/\/[^()]*\)|\[([^[\]]+\.\w+)\]\([^()]+\)$/;
function ignoreToolError(error) {
  if (!(error instanceof ToolError)) throw error;
}
function tryCreate(create) {
  try {
    return create();
  } catch (error) {
    return ignoreToolError(error);
  }
}
async function openExistingFile(call, target) {
  const { fileSystem, openFiles } = call;
  let version = NO_VERSION;
  try {
    const info = await fileSystem.tryStat(target);
    version = info?.version;
    if (info?.type !== "file") return { version };
    const snapshot = await fileSystem.read(target, MAX_BYTES, info);
    const state = tryCreate(() => openFiles.openFile(snapshot));
    if (state) return { version, state };
    const rawText = new Text(snapshot.bytes, { encoding: RAW_BYTES, bomLength: 0, usesBareCr: false });
    const rawState = new FileState(openFiles.getFileRef(target), rawText);
    return { version, rawState: rawState.advanceToPosition(call.position, () => void 0) };
  } catch (error) {
    if (isLockedFileError(error)) throw error;
    return ignoreToolError(error) ?? { version };
  }
}
function validateContent(call, state, content, text) {
  const region = text && state?.text.findChangedRegion(text);
  validateReplacementText(
    {
      text: text && region ? text.toString(region.after.start, region.after.end) : content,
      fileState: state,
      path: call.path,
      replacedSpan: region?.before ?? { start: 0, end: 0 }
    },
    call.session.anchorAllocator
  );
}
function assertNoUnshownChanges(call, state) {
  if (!state.hasUnshownChanges(call.isCodeMode ? "afterStep" : "duringStep")) return;
  const spans = findChangedSpans(state).map((span) => expandSpan(span, 1));
  const isExternal = state.hasUnshownChanges("afterStep");
  throw rangeErrors.overwrite({ isExternal, wasRead: state.status.wasRead }).withContext(state, spans);
}
function renewObservation({ openFiles, fileSystem }, state) {
  if (!(state instanceof FileState) || !state.status.wasRead || state.hasUnshownChanges("afterStep")) return;
  const { target, version } = openFiles.getSnapshot(state);
  for (let lineIndex = 0; lineIndex < state.text.lineCount; lineIndex++) {
    if (!isTextShown(state.lineTable.getFlags(lineIndex, "afterStep"))) continue;
    fileSystem.emitObserved(target, version);
    return;
  }
}
function assertNotMarkdownLink(path) {
  if (MARKDOWN_LINK_PATTERN.test(path))
    throw fileErrors.markdownLinkPath(path.replace(MARKDOWN_LINK_PATTERN, "$1$2"));
}
function parseNewText(bytes, encoding) {
  const parse = () => {
    if (bytes.length > MAX_BYTES) throw fileErrors.tooLarge();
    return Text.parse(bytes, encoding, { allowsNul: true });
  };
  return encoding === UTF8 ? tryCreate(parse) : parse();
}
function createEmptyState({ openFiles }, target) {
  return new FileState(openFiles.getFileRef(target), Text.parse(Buffer.alloc(0)));
}
function listFormatNotes(oldText, bytes, encoding) {
  const { encoding: oldEncoding, bomLength } = oldText.format;
  if (encoding !== oldEncoding) {
    const text2 = `The file was converted from ${oldEncoding} to ${encoding}.`;
    return [createAdvisoryNote(text2, { kind: "convertedEncoding", from: oldEncoding, to: encoding })];
  }
  if (!bytes.equals(oldText.bytes) || bomLength === 0 && !oldText.hasCr) return [];
  const text = "The file is unchanged: write keeps its BOM and line endings. To convert them, use the shell.";
  return [createAdvisoryNote(text, { kind: "formatKept" })];
}
async function listSimilarPathNotes({ fileSystem }, target) {
  const similarPaths = await fileSystem.findSimilarPaths(target);
  return similarPaths.map(
    (path) => createAdvisoryNote(`A file with a similar name already exists: ${JSON.stringify(path)}.`, {
      kind: "similarFileExists",
      path
    })
  );
}
async function checkAndLog(call, target, args) {
  call.fileSystem.assertNotOpenDatabase(target);
  const { version, state, rawState } = await openExistingFile(call, target);
  if (version === void 0) assertNotMarkdownLink(args.path);
  else call.fileSystem.assertWritable(target);
  if (!state && version !== void 0 && call.openFiles.findState(target)?.lineTable.status.wasShown)
    throw fileErrors.unreadableAfterExternalChange();
  const encoding = args.encoding ?? state?.text.format.encoding ?? UTF8;
  const bytes = encodeOverwrite(args.content, encoding, state?.text);
  const text = parseNewText(bytes, encoding);
  if (!args.isLiteral) validateContent(call, state, args.content, text);
  if (state?.status.wasShown) assertNoUnshownChanges(call, state);
  renewObservation(call, state);
  if (version === void 0) call.writeIntent = { kind: "createIfAbsent" };
  else if (version !== NO_VERSION) call.writeIntent = { kind: "replaceIfVersion", version };
  const notes = state ? listFormatNotes(state.text, bytes, encoding) : [];
  if (version === void 0) notes.push(...await listSimilarPathNotes(call, target));
  const previousState = state ?? rawState;
  const oldText = previousState?.text;
  const change = text && planOverwrite(previousState ?? createEmptyState(call, target), text);
  const isUndoable = change && oldText && !oldText.bytes.equals(bytes);
  const transaction = isUndoable ? call.session.undoLog.beginChange([change]) : void 0;
  return { target, previousVersion: version, oldText, encoding, bytes, text, change, transaction, notes };
}
async function prepareWrite(call) {
  const args = isRecord(call.exec.arguments) ? call.exec.arguments : {};
  const { file_path: path, content } = args;
  if (typeof path !== "string" || typeof content !== "string") return void 0;
  const target = await call.fileSystem.resolve(path).catch(ignoreToolError);
  if (!target) return void 0;
  call.path = path;
  try {
    return await call.runInOrder(
      { isWrite: true },
      () => checkAndLog(call, target, { ...parseWriteOptions(args), path, content })
    );
  } catch (error) {
    if (error instanceof Refusal && error.code === "E_STALE_RANGE")
      renewObservation(call, call.openFiles.findState(target));
    throw error;
  }
}
function appendBarrier({ session }, { target, previousVersion, change }) {
  if (previousVersion === void 0) session.undoLog.appendBarrier(target.targetKey, "created", change);
  else session.undoLog.appendBarrier(target.targetKey, "unrecorded");
}
function abortWrite(call, write) {
  return call.runInOrder({ isWrite: false }, async () => {
    if (!call.exec.signal.aborted) return write.transaction?.abort();
    call.fileSystem.ignoreCancellation();
    const info = await call.fileSystem.tryStat(write.target);
    if (info?.version === write.previousVersion) return write.transaction?.abort();
    call.session.writeCount++;
    if (!write.change || !write.oldText) appendBarrier(call, write);
  });
}
async function buildWriteSegments(call, change) {
  const { after } = change;
  const notes = await call.withSyntax(
    (syntax) => change.hunks.length > 0 ? buildSyntaxNotes(syntax, [change]) : []
  );
  if (call.isCodeMode) return getCardNotes(notes);
  return [
    { kind: "new", fileState: after, start: 0, end: after.text.lineCount, text: "" },
    ...findOverwriteMistakes(change),
    ...notes
  ];
}
function commitWrite(call, write) {
  const { session, openFiles } = call;
  const { target, text, transaction } = write;
  return call.runInOrder({ isWrite: false }, async () => {
    session.writeCount++;
    session.observedFileKeys.add(target.targetKey);
    if (!write.change || !write.oldText) appendBarrier(call, write);
    if (!text) return "";
    const emptySnapshot = { target, bytes: Buffer.alloc(0), version: NO_VERSION };
    const change = write.change && write.oldText ? write.change : planOverwrite(openFiles.openFile(emptySnapshot, { encoding: UTF8 }), text);
    const segments = [...await buildWriteSegments(call, change), ...write.notes];
    openFiles.setState(change.after).markExternalChangeReported();
    return call.finalizeResult(segments, "change", transaction?.commit);
  });
}

// src/tools/write-delegated.ts
async function delegateWrite(call, executeHostWrite, args) {
  const attemptWrite = () => executeHostWrite(args);
  const canRetry = args.sandbox_permissions === void 0;
  try {
    return await (canRetry ? retryWhileLocked(attemptWrite, call.exec.signal) : attemptWrite());
  } catch (error) {
    if (findLockCode(error) === void 0) throw error;
    return call.runInOrder({ isWrite: true }, () => Promise.reject(toToolError(error)));
  }
}
export {
  abortWrite,
  buildWriteCard,
  commitWrite,
  delegateWrite,
  editHandler,
  needsDirectWrite,
  performDirectWrite,
  prepareWrite,
  readHandler,
  readSkillHandler,
  recoverInterruptedCalls,
  undoHandler
};
