// Generated from src/ by `npm run build`. Do not edit.
import {
  ABSENT_VERSION,
  NO_VERSION,
  areFormatsCompatible,
  buildFileDiffs,
  computeDigest,
  createAccesses,
  createUndoRecord,
  decodeForUndo,
  escapeControlCharacters,
  getRemovedLines,
  getSandboxPolicy,
  hasMovedLinesOut,
  parseEscalation,
  quotePath,
  requestApproval,
  toChangedFiles,
  toSavedMessages
} from "./chunk-QAHVK2C7.js";
import {
  applySplices,
  buildResultSegments,
  isFormattingOnlyDifference
} from "./chunk-DZXXZW2P.js";
import {
  BLANK_FINGERPRINT,
  FileState,
  INITIAL_FLAGS,
  LineMap,
  NO_ANCHOR,
  NO_LINE,
  RAW_BYTES,
  ToolError,
  buildEditNotes,
  buildSyntaxNotes,
  expandSpan,
  fileErrors,
  findMatchingSpans,
  getCardNotes,
  getElement,
  getFlagsAfterUndoneMove,
  getFlagsOfModifiedMovedLine,
  getSpanLength,
  rangeErrors,
  stripWhitespace,
  truncateText,
  undoErrors,
  withErrorPath
} from "./chunk-7OWVN4U7.js";

// src/hashline/edit/undo-hunks.ts
var LINE_PREFIX_BYTES = 400;
function mapHunksToCurrentText(fileState, record, syntax) {
  const { text } = fileState;
  const lineMap = new LineMap(record.after, text);
  const isSameFile = areMostLinesMatched(record.after, lineMap);
  const isFormattingOnly = isFormattingOnlyDifference(syntax, fileState, lineMap.textBeforeWhitespaceChange);
  let removedLineCount = 0;
  return record.metadata.hunks.map((hunk) => {
    const { after } = hunk;
    const { start } = lineMap.mapLine(after.start);
    const end = getSpanLength(after) === 0 ? start : Math.max(start, lineMap.mapLine(after.end - 1).end);
    const currentSpan = { start, end };
    const isUnchanged = getSpanLength(after) === 0 ? isBoundaryUnchanged(lineMap, after.start) : areLinesUnchanged(lineMap, after, { isFormattingOnly });
    const isIntact = isUnchanged && (isSameFile || isDistinctive(text, currentSpan));
    const firstRemovedIndex = removedLineCount;
    removedLineCount += getSpanLength(hunk.before);
    return { hunk, currentSpan, firstRemovedIndex, isIntact };
  });
}
function areMostLinesMatched(recordedText, { oldToNewIndex, newToOldIndex }) {
  let nonBlankCount = 0;
  let matchedCount = 0;
  for (let lineIndex = 0; lineIndex < oldToNewIndex.length; lineIndex++) {
    if (recordedText.fingerprints[lineIndex] === BLANK_FINGERPRINT) continue;
    nonBlankCount++;
    if (oldToNewIndex[lineIndex] !== NO_LINE) matchedCount++;
  }
  return nonBlankCount === 0 ? oldToNewIndex.length === newToOldIndex.length : 2 * matchedCount >= nonBlankCount;
}
function isBoundaryUnchanged({ oldToNewIndex, newToOldIndex }, recordedIndex) {
  const nextIndex = oldToNewIndex[recordedIndex] ?? newToOldIndex.length;
  if (recordedIndex === 0) return nextIndex === 0;
  const previousIndex = oldToNewIndex[recordedIndex - 1] ?? NO_LINE;
  return previousIndex !== NO_LINE && previousIndex + 1 === nextIndex;
}
function areLinesUnchanged(lineMap, recordedSpan, { isFormattingOnly }) {
  const { start } = lineMap.mapLine(recordedSpan.start);
  for (let offset = 0; offset < getSpanLength(recordedSpan); offset++) {
    if (lineMap.oldToNewIndex[recordedSpan.start + offset] !== start + offset) return false;
    if (!isFormattingOnly && lineMap.textBeforeWhitespaceChange.has(start + offset)) return false;
  }
  return true;
}
function isDistinctive(text, span) {
  const hasAlphanumeric = (lineIndex) => lineIndex >= 0 && lineIndex < text.lineCount && /[\p{L}\p{N}]/u.test(text.getLineText(lineIndex, LINE_PREFIX_BYTES));
  if (getSpanLength(span) === 0) return hasAlphanumeric(span.start - 1) && hasAlphanumeric(span.start);
  return findMatchingSpans(span, hasAlphanumeric).length > 0;
}

// src/hashline/edit/undo.ts
var MAX_HUNKS_QUOTED = 3;
var MAX_QUOTED_LINES_PER_HUNK = 30;
var MAX_TOTAL_QUOTE_LENGTH = 2500;
function planUndo(fileState, record, options = {}) {
  const { text } = fileState;
  const { metadata, after } = record;
  if (!areFormatsCompatible(text.format, after.format)) throw undoErrors.formatConverted();
  const mappedHunks = mapHunksToCurrentText(fileState, record, options.syntax);
  const staleHunks = mappedHunks.filter(({ isIntact }) => !isIntact);
  if (staleHunks.length > 0) throw createStaleUndoError(fileState, record, staleHunks);
  const revertsConversion = !areFormatsCompatible(metadata.format, after.format);
  if (revertsConversion && text.lineCount !== after.fingerprints.length)
    throw createStaleUndoError(fileState, record, mappedHunks.slice(0, 1));
  const context = {
    ...options,
    fileState,
    record,
    mappedHunks,
    removedLines: getRemovedLines(record),
    remainingAnchors: collectRemainingAnchors(fileState, mappedHunks),
    wereEndingsConverted: metadata.hasCr !== text.hasCr
  };
  const splices = mappedHunks.map((mappedHunk, hunkIndex) => createRevertSplice(context, mappedHunk, hunkIndex)).sort(
    (firstSplice, secondSplice) => firstSplice.start - secondSplice.start || firstSplice.end - secondSplice.end
  );
  return applySplices(fileState, splices, {
    omitsFinalNewline: text.lacksFinalNewline && !metadata.lacksFinalNewline,
    format: revertsConversion || text.format.bomLength === after.format.bomLength ? metadata.format : text.format
  });
}
function createStaleUndoError(fileState, record, staleHunks) {
  const removedLines = getRemovedLines(record);
  const quotedHunks = staleHunks.slice(0, MAX_HUNKS_QUOTED);
  const quotes = quotedHunks.map(({ hunk, currentSpan, firstRemovedIndex }) => {
    const lineCount = getSpanLength(hunk.before);
    const heading = `Previous text near line ${currentSpan.start + 1}`;
    if (lineCount === 0) return `${heading}: none.`;
    const removedText = removedLines.toString(
      firstRemovedIndex,
      firstRemovedIndex + Math.min(lineCount, MAX_QUOTED_LINES_PER_HUNK)
    );
    const quotedText = truncateText(removedText, MAX_TOTAL_QUOTE_LENGTH / quotedHunks.length);
    const isTruncated = quotedText.length < removedText.length || lineCount > MAX_QUOTED_LINES_PER_HUNK;
    const diffLines = quotedText.replace(/\n$/, "").replace(/^/gm, "-");
    return `${heading}${isTruncated ? ` (${lineCount} lines, truncated)` : ""}:
${diffLines}`;
  });
  const removedSpans = quotedHunks.map(({ hunk, firstRemovedIndex: start }) => ({
    start,
    end: start + getSpanLength(hunk.before)
  }));
  const quotedLines = [
    { source: { file: fileState.file, text: removedLines }, spans: removedSpans },
    // The removed lines may be part of a longer secret, which a mask recognizes only in the file.
    { source: fileState, spans: quotedHunks.map(({ currentSpan }) => expandSpan(currentSpan, 1)) }
  ];
  return undoErrors.changed(quotes.join("\n")).withQuote(quotedLines, undoErrors.changed("The previous text is withheld.")).withContext(
    fileState,
    staleHunks.map(({ currentSpan }) => expandSpan(currentSpan, 2))
  );
}
function collectRemainingAnchors({ lineTable }, mappedHunks) {
  const isReplaced = new Uint8Array(lineTable.lineCount);
  for (const { currentSpan } of mappedHunks) isReplaced.fill(1, currentSpan.start, currentSpan.end);
  const anchors = /* @__PURE__ */ new Set();
  for (let lineIndex = 0; lineIndex < isReplaced.length; lineIndex++) {
    const anchor = lineTable.getAnchor(lineIndex);
    if (!isReplaced[lineIndex] && anchor !== NO_ANCHOR) anchors.add(anchor);
  }
  return anchors;
}
function createRevertSplice(context, mappedHunk, hunkIndex) {
  const { hunk, currentSpan, firstRemovedIndex } = mappedHunk;
  const { text, lineTable } = context.fileState;
  const { metadata, after } = context.record;
  const currentEnding = text.getEndingForNewLine(Math.min(currentSpan.start, text.lineCount - 1));
  const inheritsEnding = context.wereEndingsConverted && currentEnding !== metadata.endings[hunkIndex];
  const wasFinalNewlineAdded = metadata.lacksFinalNewline && !text.lacksFinalNewline && !after.isEmpty;
  const getEnding = (removedIndex) => {
    const recordedEnding = context.removedLines.getLineEnding(removedIndex);
    if (recordedEnding !== "") return inheritsEnding ? currentEnding : recordedEnding;
    return wasFinalNewlineAdded && getElement(metadata.byteLengths, removedIndex) > 0 ? currentEnding : "";
  };
  const findDestinationIndex = createMoveMapping(context, mappedHunk);
  const lines = Array.from({ length: getSpanLength(hunk.before) }, (_, offset) => {
    const removedIndex = firstRemovedIndex + offset;
    const destinationIndex = findDestinationIndex?.(offset);
    const { anchor, flags } = hunk.kind === "ending" ? lineTable.getLineState(currentSpan.start) : getRestoredLineState(context, removedIndex, destinationIndex);
    const isModified = destinationIndex !== void 0 && text.getLineText(destinationIndex) !== context.removedLines.getLineText(removedIndex);
    return {
      anchor,
      flags: isModified ? getFlagsOfModifiedMovedLine(flags) : flags,
      content: context.removedLines.getLineBytes(removedIndex),
      ending: getEnding(removedIndex)
    };
  });
  const kind = hunk.kind === "literal" || hunk.kind === "replaceOne" ? "inserted" : hunk.kind;
  return { ...currentSpan, lines, itemIndex: hunk.itemIndex, kind };
}
function createMoveMapping({ fileState, mappedHunks, removedLines }, source) {
  if (source.hunk.kind !== "moved") return void 0;
  const { sources = [], destinations = [] } = Object.groupBy(
    mappedHunks.filter(({ hunk }) => hunk.kind === "moved" && hunk.itemIndex === source.hunk.itemIndex),
    ({ hunk }) => getSpanLength(hunk.before) > 0 ? "sources" : "destinations"
  );
  const destination = destinations[sources.indexOf(source)]?.currentSpan;
  if (!destination) return void 0;
  const sourceStart = source.firstRemovedIndex;
  const sourceSpan = { start: sourceStart, end: sourceStart + getSpanLength(source.hunk.before) };
  const start = destination.start + countLeadingBlankLines(fileState.text, destination) - countLeadingBlankLines(removedLines, sourceSpan);
  return (offset) => start + offset >= destination.start && start + offset < destination.end ? start + offset : void 0;
}
function countLeadingBlankLines(text, { start, end }) {
  let lineIndex = start;
  while (lineIndex < end && text.getLineText(lineIndex).trim() === "") lineIndex++;
  return lineIndex - start;
}
function getRestoredLineState(context, removedIndex, destinationIndex) {
  const { fileState, record, removedLines } = context;
  const recordedAnchor = getElement(record.metadata.anchors, removedIndex);
  const recordedFlags = getElement(record.metadata.flags, removedIndex);
  if (destinationIndex !== void 0 && recordedAnchor === NO_ANCHOR) {
    const anchor = fileState.lineTable.getAnchor(destinationIndex);
    if (anchor !== NO_ANCHOR && stripWhitespace(fileState.text.getLineText(destinationIndex)) === stripWhitespace(removedLines.getLineText(removedIndex))) {
      return {
        anchor,
        flags: getFlagsAfterUndoneMove(recordedFlags, fileState.lineTable.getFlags(destinationIndex))
      };
    }
  }
  const restoresAnchor = context.mayRestoreAnchor?.(recordedAnchor) === true && !context.remainingAnchors.has(recordedAnchor);
  return {
    anchor: restoresAnchor ? recordedAnchor : NO_ANCHOR,
    flags: context.restoresFlags ? recordedFlags : INITIAL_FLAGS
  };
}

// src/session/write-files.ts
var MAX_CONCURRENT_WRITES = 16;
var MAX_ROLLBACK_ATTEMPTS = 5;
function runWithFileLocks({ session, exec }, fileKeys, action) {
  const { fileMutex, locks } = session.services;
  return fileMutex.run(fileKeys, () => locks.writeLocks.runWithLocks(fileKeys, exec.signal, action));
}
function writeChange(fileSystem, snapshot, { after, existence }, policy) {
  if (existence === "deleted" && fileSystem.canDelete) return fileSystem.delete(snapshot, policy);
  return fileSystem.write(snapshot, after.text, policy);
}
function getRollbackExistence({ existence }, { after }) {
  if (existence === "deleted") return "created";
  return existence === "created" && after.text.bytes.length === 0 ? "deleted" : void 0;
}
async function rollBackFile({ fileSystem, openFiles }, target, record, policy) {
  try {
    for (let attemptCount = 0; attemptCount < MAX_ROLLBACK_ATTEMPTS; attemptCount++) {
      const snapshot = await fileSystem.readIfPresent(target);
      if (snapshot.version === ABSENT_VERSION !== (record.existence === "deleted")) return void 0;
      const state = new FileState(openFiles.getFileRef(target), decodeForUndo(record.after, snapshot.bytes));
      const textChange = planUndo(state, record);
      const change = { ...textChange, existence: getRollbackExistence(record, textChange) };
      if (await writeChange(fileSystem, snapshot, change, policy)) return change;
    }
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
  }
  return void 0;
}
async function writeUntilFailure({ fileSystem, openFiles }, changes, policy) {
  const versions = /* @__PURE__ */ new Map();
  const errors = [];
  const remainingChanges = changes.values();
  let hasFailed = false;
  const runWriter = async () => {
    for (const change of remainingChanges) {
      if (hasFailed) return;
      const snapshot = openFiles.getSnapshot(change.before);
      const version = await withErrorPath(
        change.before.file.path,
        () => writeChange(fileSystem, snapshot, change, policy)
      ).catch((error) => void errors.push(error));
      if (version === void 0) hasFailed = true;
      else versions.set(change, version);
    }
  };
  await Promise.all(Array.from({ length: Math.min(MAX_CONCURRENT_WRITES, changes.length) }, runWriter));
  return { versions, errors };
}
async function writeFiles(call, changes, policy, transaction) {
  const { versions, errors } = await writeUntilFailure(call, changes, policy);
  if (versions.size === changes.length) return versions;
  if (versions.size > 0) call.fileSystem.ignoreCancellation();
  const changedPaths = [];
  for (const change of changes.filter((candidate) => versions.has(candidate))) {
    const { target } = call.openFiles.getSnapshot(change.before);
    const rollback = await rollBackFile(call, target, createUndoRecord(change), policy);
    if (!rollback) changedPaths.push(call.shortenPath(target.displayPath));
  }
  const error = errors.at(-1);
  if (changedPaths.length > 0) {
    transaction.deferRecovery();
    throw fileErrors.rollbackFailed(error, changedPaths);
  }
  transaction.abort();
  if (error) throw error;
  return void 0;
}

// src/session/recovery.ts
async function inspectFile({ fileSystem, session }, entry) {
  const target = await fileSystem.resolve(entry.file);
  const record = session.undoLog.loadRecord(entry);
  const file = { entry, target, record };
  if (!await fileSystem.tryStat(target))
    return { ...file, status: record.existence === "deleted" ? "asAfter" : "missing" };
  const digest = computeDigest((await fileSystem.read(target)).bytes);
  const [beforeDigest, afterDigest] = record.digests;
  if (digest === beforeDigest) return { ...file, status: "asBefore" };
  return { ...file, status: digest === afterDigest ? "asAfter" : "changedExternally" };
}
async function rollBackCall(call, entries, files) {
  const { undoLog, services, agent, rolledBackFileKeys } = call.session;
  if (!undoLog.findInterruptedCalls().some(([firstEntry]) => firstEntry?.call === entries[0]?.call)) return [];
  const changes = [];
  const failedFiles = [];
  for (const file of files) {
    const change = await rollBackFile(call, file.target, file.record, getSandboxPolicy(services.ctx, agent));
    if (change) changes.push(change);
    else failedFiles.push(file);
  }
  if (failedFiles.some(({ status }) => status === "asAfter")) return changes;
  const keptEntries = failedFiles.filter(({ record }) => hasMovedLinesOut(record)).map(({ entry }) => entry);
  const rolledBackEntries = entries.filter((entry) => !keptEntries.includes(entry));
  for (const entry of keptEntries) undoLog.detachEntry(entry);
  for (const { file } of rolledBackEntries) rolledBackFileKeys.add(file);
  undoLog.deleteEntries(rolledBackEntries);
  return changes;
}
async function recoverCall(call, entries) {
  const files = await Promise.all(entries.map((entry) => inspectFile(call, entry)));
  if (files.every(({ entry, status }) => entry.state === "writing" && status === "asAfter"))
    return call.session.undoLog.completeEntries(entries);
  const writtenFiles = files.filter(({ status }) => status === "asAfter" || status === "changedExternally");
  const targets = writtenFiles.map(({ target }) => target);
  await call.subCalls.authorize({ required: createAccesses("edit", targets), possible: [] });
  let changes = [];
  try {
    await call.subCalls.beginWrite(targets);
    for (const target of targets) await call.fileSystem.emitEditIntent(target);
    const fileKeys = entries.map(({ file }) => file);
    changes = await runWithFileLocks(call, fileKeys, () => rollBackCall(call, entries, writtenFiles));
  } finally {
    await call.subCalls.endWrite(targets, changes);
  }
}
async function recoverInterruptedCalls(call) {
  for (const entries of call.session.undoLog.findInterruptedCalls()) {
    try {
      await recoverCall(call, entries);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
    }
  }
}

// src/cards/approval.ts
var APPROVAL_BUDGET = { bytes: 512 * 1024, lineLength: 2e4 };
var MAX_JUSTIFICATION_LENGTH = 500;
function formatNotes(notes) {
  if (notes.length === 0) return [];
  return [
    ...notes.map(({ text }) => `Note: ${escapeControlCharacters(text)}`),
    `Notes as JSON: ${JSON.stringify(toSavedMessages(notes))}`
  ];
}
function formatApprovalReason(mode, justification, changedFiles, notes = []) {
  const files = buildFileDiffs(changedFiles, APPROVAL_BUDGET);
  const singleLine = justification.trim().replace(/\s+/g, " ");
  const truncated = singleLine.length > MAX_JUSTIFICATION_LENGTH ? `${singleLine.slice(0, MAX_JUSTIFICATION_LENGTH).toWellFormed()}\u2026` : singleLine;
  return [
    `escalate sandbox to ${mode}: ${escapeControlCharacters(truncated)}`,
    `This changes ${files.map(({ path }) => quotePath(path)).join(", ") || "nothing"}.`,
    ...formatNotes(notes),
    ...files.map(({ path, added, removed, moved, movedAndChanged, diff }) => {
      const movedSuffix = moved > 0 ? `, ${moved} moved` : "";
      const changedSuffix = movedAndChanged ? `, ${movedAndChanged} changed and moved` : "";
      return `=== ${quotePath(path)} (+${added} -${removed}${movedSuffix}${changedSuffix})
${diff}`;
    })
  ].join("\n");
}

// src/session/escalation.ts
async function requestEscalation(call, { mode, justification }, changes, changedFiles = toChangedFiles(call, changes)) {
  const textChanges = changes.filter(
    ({ after, hunks }) => hunks.length > 0 && after.text.format.encoding !== RAW_BYTES
  );
  const segments = await call.withSyntax((syntax) => buildSyntaxNotes(syntax, textChanges, call.shortenPath));
  const reason = formatApprovalReason(mode, justification, changedFiles, getCardNotes(segments));
  const subject = `escalating this operation to "${mode}"`;
  return requestApproval(call.session.services.ctx, call.exec, { kind: "ask", reason }, subject);
}
function encodeDiffs(changes) {
  return new Map(
    changes.map(({ before, after, hunks }) => {
      const sides = hunks.flatMap((hunk) => [
        before.text.slice(hunk.before.start, hunk.before.end).toString("latin1"),
        after.text.slice(hunk.after.start, hunk.after.end).toString("latin1")
      ]);
      return [before.file.key, JSON.stringify(sides)];
    })
  );
}
function assertApproved(approvedChanges, changes) {
  const approvedDiffs = encodeDiffs(approvedChanges);
  const diffs = encodeDiffs(changes);
  const file = [...changes, ...approvedChanges].map(({ before }) => before.file).find(({ key }) => diffs.get(key) !== approvedDiffs.get(key));
  if (file) throw Object.assign(rangeErrors.changedDuringApproval(), { path: file.path });
}

// src/session/commit.ts
var MAX_PLAN_COUNT = 5;
var Planner = class {
  plan;
  approvedChanges;
  #createPlan;
  #planCount = 1;
  constructor(plan, createPlan) {
    this.plan = plan;
    this.#createPlan = createPlan;
  }
  async replan() {
    if (this.#planCount++ === MAX_PLAN_COUNT) throw rangeErrors.concurrentChange(MAX_PLAN_COUNT);
    this.plan = await this.#createPlan();
    if (this.approvedChanges) assertApproved(this.approvedChanges, this.plan.changes);
  }
};
function getTargets({ openFiles }, { changes }) {
  return changes.map(({ before }) => openFiles.getSnapshot(before).target);
}
async function buildNotes(call, { editPlan }) {
  return editPlan ? call.withSyntax((syntax) => buildEditNotes(editPlan, syntax, call.shortenPath)) : [];
}
function beginTransaction({ session }, plan) {
  if (plan.beginUserTransaction) return plan.beginUserTransaction();
  if (plan.revertedEntries) return session.undoLog.beginUndo(plan.revertedEntries);
  return session.undoLog.beginChange(plan.changes);
}
async function emitIntents({ fileSystem, openFiles }, { changes }) {
  for (const { before, existence } of changes) {
    const { target } = openFiles.getSnapshot(before);
    await withErrorPath(
      target.displayPath,
      () => existence === "deleted" ? fileSystem.emitDeleteIntent(target) : fileSystem.emitEditIntent(target)
    );
  }
}
async function logAndWrite(call, planner, lockedKeys, policy) {
  for (; ; ) {
    const { plan } = planner;
    const { changes } = plan;
    if (changes.length === 0 || !changes.every(({ before }) => lockedKeys.includes(before.file.key)))
      return void 0;
    const transaction = beginTransaction(call, plan);
    const writePromise = writeFiles(call, changes, policy, transaction);
    const notes = buildNotes(call, plan);
    notes.catch(() => void 0);
    const versions = await writePromise;
    if (versions) {
      call.session.writeCount++;
      return { plan, versions, transaction, notes };
    }
    await planner.replan();
  }
}
function buildSegments(call, plan, writeNotes) {
  return buildResultSegments({
    verb: plan.verb,
    changes: plan.changes,
    summaryLines: plan.editPlan?.summaryLines ?? [],
    notes: [...writeNotes, ...plan.notes],
    isCodeMode: call.isCodeMode,
    shortenPath: call.shortenPath
  });
}
async function commitWrittenPlan(call, { plan, versions, transaction, notes }) {
  if (plan.beginUserTransaction) {
    await call.finalizeResult([], "change", transaction.commit);
    return { changes: plan.changes, content: "", changeId: transaction.changeId };
  }
  const segments = buildSegments(call, plan, await notes);
  for (const { after } of plan.changes) {
    if (after.text.format.encoding !== RAW_BYTES) call.openFiles.setState(after);
    if (!plan.revertedEntries) after.markEdited();
  }
  const content = await call.finalizeResult(segments, "change", transaction.commit);
  for (const [{ after }, version] of versions) {
    const isWriteAllowed = after.status.wasRead && !after.hasUnshownChanges("afterStep");
    call.fileSystem.emitObserved(
      call.openFiles.getSnapshot(after).target,
      isWriteAllowed ? version : NO_VERSION
    );
  }
  return { changes: plan.changes, content, changeId: transaction.changeId };
}
async function commitChanges(call, escalationArguments, createPlan) {
  const { session, subCalls, fileSystem } = call;
  let policy = getSandboxPolicy(session.services.ctx, session.agent);
  const escalation = parseEscalation(policy, escalationArguments);
  const planner = new Planner(await createPlan(), createPlan);
  while (planner.plan.changes.length > 0) {
    const targets = getTargets(call, planner.plan);
    const fileKeys = targets.map(({ targetKey }) => targetKey);
    for (const target of targets) withErrorPath(target.displayPath, () => fileSystem.assertWritable(target));
    await subCalls.authorize({ required: createAccesses("edit", targets), possible: [] });
    if (policy && escalation && !planner.approvedChanges) {
      await requestEscalation(call, escalation, planner.plan.changes);
      planner.approvedChanges = planner.plan.changes;
      policy = { ...policy, mode: escalation.mode };
    }
    let result;
    let hookFeedback;
    try {
      await subCalls.beginWrite(targets);
      await emitIntents(call, planner.plan);
      const writtenPlan = await runWithFileLocks(
        call,
        fileKeys,
        () => logAndWrite(call, planner, fileKeys, policy)
      );
      if (writtenPlan) result = await commitWrittenPlan(call, writtenPlan);
    } finally {
      hookFeedback = await subCalls.endWrite(targets, result?.changes ?? []);
    }
    if (result) return { ...result, content: [result.content, ...hookFeedback].join("\n") };
  }
  const segments = buildSegments(call, planner.plan, []);
  return { changes: [], content: await call.finalizeResult(segments, "change") };
}

export {
  mapHunksToCurrentText,
  planUndo,
  runWithFileLocks,
  recoverInterruptedCalls,
  requestEscalation,
  commitChanges
};
