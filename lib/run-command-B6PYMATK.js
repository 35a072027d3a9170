// Generated from src/ by `npm run build`. Do not edit.
import {
  CHANGE_OPTION,
  SUMMARIES,
  ToolCallContext,
  enableRecovery,
  findDelegationRoot,
  findSessionChanges,
  findSubAgentChanges,
  findUserUndo,
  formatLineConflict,
  getCutoffTime,
  markUndone,
  mayInvolveFile
} from "./chunk-CMEHOOND.js";
import "./chunk-QQHBEUCM.js";
import {
  commitChanges,
  mapHunksToCurrentText,
  planUndo,
  recoverInterruptedCalls
} from "./chunk-WZRDWTSW.js";
import {
  ABSENT_VERSION,
  MAX_CALL_BYTES,
  SubCalls,
  areFormatsCompatible,
  computeDigest,
  decodeForUndo,
  getEntryTime,
  getNextChangeId,
  getUserSession,
  hasMovedLinesOut,
  insertChange,
  isRevertedByBranch,
  loadChange,
  markUserCall
} from "./chunk-QAHVK2C7.js";
import {
  planTextReplacement
} from "./chunk-DZXXZW2P.js";
import {
  FileState,
  INITIAL_FLAGS,
  LineMap,
  Text,
  ToolError,
  fileErrors,
  formatLineNumbers,
  formatList,
  getElement,
  mergeSpans,
  withErrorPath
} from "./chunk-7OWVN4U7.js";
import "./chunk-T4GNVVVV.js";
import "./chunk-NBCHVNZ4.js";

// src/commands/run-command.ts
import { randomUUID } from "node:crypto";

// src/commands/command.ts
var CommandError = class extends Error {
};

// src/commands/report.ts
var MAX_FILE_LINE_COUNT = 200;
var MAX_RANGES_LISTED = 8;
var MAX_NOTICE_PATH_COUNT = 40;
var LEFT_REASONS = {
  unsupported: "this version of dsh cannot delete files",
  changed: "it has changed since",
  unverified: "its content was not recorded"
};
var formatFileCount = (count) => `${count} ${count === 1 ? "file" : "files"}`;
function formatLineRanges(spans, lineCount) {
  const lineSpans = spans.map((span) => {
    const start = Math.min(span.start, lineCount - 1);
    return { start, end: Math.max(span.end, start + 1) };
  });
  const ranges = mergeSpans(lineSpans, lineCount).map(formatLineNumbers);
  const list = formatList(ranges, MAX_RANGES_LISTED);
  return `${/^\d+$/.test(list) ? "line" : "lines"} ${list}`;
}
function limitFileLines(lines) {
  if (lines.length <= MAX_FILE_LINE_COUNT) return lines;
  const omittedCount = lines.length - MAX_FILE_LINE_COUNT;
  return [...lines.slice(0, MAX_FILE_LINE_COUNT), `Not listed: ${formatFileCount(omittedCount)}.`];
}
function describeFile(plan) {
  const { path, change, keptCreation } = plan;
  if (!keptCreation) return describeChange(plan);
  const text = `created by the agent and left in place, because ${LEFT_REASONS[keptCreation.reason]}.`;
  return change ? `${describeChange(plan)} It was ${text}` : `${path}: ${text}`;
}
function describeChange({ path, change }) {
  if (!change) return `${path}: needed no change.`;
  if (change.existence) return `${path}: ${change.existence}.`;
  if (change.hunks.length === 0) return `${path}: byte order mark.`;
  const spans = change.hunks.map(({ after }) => after);
  return `${path}: ${formatLineRanges(spans, change.after.text.lineCount)}.`;
}
function listPaths(plans, existence) {
  return plans.filter(({ change }) => change && change.existence === existence).map(({ path }) => path);
}
function listLeftPaths(plans) {
  return plans.filter(({ keptCreation }) => keptCreation).map(({ path }) => path);
}
function formatSummary({ kind }, { subject, plans }) {
  const counts = Object.entries({
    changed: listPaths(plans, void 0),
    deleted: listPaths(plans, "deleted"),
    created: listPaths(plans, "created"),
    "left in place": listLeftPaths(plans)
  }).flatMap(([label, paths]) => paths.length > 0 ? `${formatFileCount(paths.length)} ${label}` : []);
  const action = kind === "undo" ? `Reverted ${subject}` : "Took back the last undo";
  return `${action}: ${counts.join(", ") || "no file needed a change"}.`;
}
function formatResult(command, outcome) {
  const plans = outcome.plans.toSorted(
    (first, second) => Number(!first.keptCreation) - Number(!second.keptCreation)
  );
  const lines = [formatSummary(command, outcome)];
  if (command.kind === "undo")
    lines.push(`Changes made by shell commands are not covered. /${command.names.redo} takes this undo back.`);
  lines.push(...outcome.notes, ...limitFileLines(plans.map(describeFile)));
  return lines.join("\n");
}
function formatNotice({ kind }, { subject, plans }) {
  const lists = Object.entries({
    Changed: listPaths(plans, void 0),
    Deleted: listPaths(plans, "deleted"),
    "Created again": listPaths(plans, "created"),
    "Created by you and still there": listLeftPaths(plans)
  }).flatMap(
    ([label, paths]) => paths.length > 0 ? `${label}: ${formatList(paths, MAX_NOTICE_PATH_COUNT)}.` : []
  );
  const action = kind === "undo" ? `The user reverted your file changes (${subject}). Do not make them again unless asked.` : "The user took back their last undo, so your changes are in the files again.";
  return [action, ...lists, "Read the changed lines again before you edit them."].join("\n");
}
function formatToolError(error, shortenPath) {
  const denial = error.causes.find((cause2) => cause2.kind === "sandboxDenied");
  const cause = denial ? `The ${denial.mode ?? "current"} permission mode does not allow writing it.` : error.message;
  const subject = error.path === void 0 ? "" : `${shortenPath(error.path)}: `;
  return `${error.isPartiallyWritten ? "Only some files were changed." : "Nothing was changed."}
${subject}${cause}`;
}

// src/commands/plan-revert.ts
var Conflict = class extends Error {
};
function loadRecord({ log, path }, entry) {
  if (entry.state === "created")
    throw new Conflict(`${path}: the agent created it again after it was deleted.`);
  if (entry.state === "expired") throw new Conflict(`${path}: its undo record has expired.`);
  if (entry.state !== "done" && entry.size > 1)
    throw new Conflict(`${path}: a change of it was interrupted, and could not be rolled back yet.`);
  const record = log.findRecord(entry);
  if (!record) throw new Conflict(`${path}: a change of it has no undo record.`);
  return record;
}
function decodeFile(path, { after }, bytes) {
  try {
    const text = decodeForUndo(after, bytes);
    if (areFormatsCompatible(text.format, after.format)) return text;
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
  }
  throw new Conflict(`${path}: it was converted to another encoding or line ending later.`);
}
function createLineConflict(path, state, record, { currentText, syntax }) {
  const lineMap = new LineMap(state.text, currentText);
  const spans = mapHunksToCurrentText(state, record, syntax).filter(({ isIntact }) => !isIntact).map(({ currentSpan }) => lineMap.mapSpan(currentSpan));
  if (spans.length === 0) return new Conflict(`${path}: it changed later.`);
  return new Conflict(formatLineConflict(path, formatLineRanges(spans, currentText.lineCount)));
}
function revertRecords({ call, path, snapshot, hasLaterChanges }, records, syntax) {
  const file = call.openFiles.getFileRef(snapshot.target);
  let texts;
  let remainingRecords = records;
  for (; ; ) {
    const bytes = texts?.revertedText.bytes ?? snapshot.bytes;
    const digest = computeDigest(bytes);
    const revertedIndex = remainingRecords.findIndex(({ digests }) => digests[0] === digest);
    if (revertedIndex >= 0 && !hasLaterChanges) remainingRecords = remainingRecords.slice(0, revertedIndex);
    const record = remainingRecords.at(-1);
    if (!record) return texts;
    const state = new FileState(file, decodeFile(path, record, bytes));
    const currentText = texts?.currentText ?? state.text;
    try {
      texts = { currentText, revertedText: planUndo(state, record, { syntax }).after.text };
    } catch (error) {
      if (!(error instanceof ToolError) || error.code !== "E_UNDO_STALE") throw error;
      throw createLineConflict(path, state, record, { currentText, syntax });
    }
    remainingRecords = remainingRecords.slice(0, -1);
  }
}
function createChange({ call, snapshot }, { currentText, revertedText }, existence) {
  const before = call.openFiles.openDetachedFile(snapshot, currentText);
  const change = planTextReplacement(before, revertedText, {
    kind: "inserted",
    getFlags: () => INITIAL_FLAGS
  });
  return { ...change, existence };
}
async function planEditedFile(input, records) {
  const texts = await input.call.withSyntax((syntax) => revertRecords(input, records, syntax));
  if (!texts || texts.revertedText.bytes.equals(input.snapshot.bytes)) return {};
  return { change: createChange(input, texts) };
}
async function planDeletion(input, creationEntry, editEntries) {
  const { call, log, path, snapshot } = input;
  const creation = log.findRecord(creationEntry);
  if (!creation) return "unverified";
  try {
    const records = editEntries.map((entry) => loadRecord(input, entry));
    const texts = await call.withSyntax((syntax) => revertRecords(input, records, syntax));
    const createdBytes = texts?.revertedText.bytes ?? snapshot.bytes;
    if (computeDigest(createdBytes) !== creation.digests[1]) return "changed";
    if (!call.fileSystem.canDelete) return "unsupported";
    const currentText = texts?.currentText ?? decodeFile(path, creation, snapshot.bytes);
    return createChange(input, { currentText, revertedText: Text.parse(Buffer.alloc(0)) }, "deleted");
  } catch (error) {
    if (error instanceof Conflict) return "changed";
    throw error;
  }
}
async function planCreatedFile(input) {
  const { log, entries } = input;
  const creationIndex = entries.findLastIndex(({ state }) => state === "created");
  const editEntries = entries.slice(creationIndex + 1);
  const deletion = await planDeletion(input, getElement(entries, creationIndex), editEntries);
  if (typeof deletion !== "string") return { change: deletion };
  const keptCreation = { entry: getElement(entries, 0), reason: deletion };
  const isMoveSource = editEntries.some((entry) => {
    const record = entry.size > 1 ? log.findRecord(entry) : void 0;
    return record !== void 0 && hasMovedLinesOut(record);
  });
  if (!isMoveSource) return { keptCreation, entries: [] };
  const records = editEntries.map((entry) => loadRecord(input, entry));
  return { ...await planEditedFile(input, records), keptCreation, entries: editEntries };
}
function planDeletedFile(input, record) {
  const { call, path, snapshot } = input;
  if (snapshot.version !== ABSENT_VERSION) {
    if (computeDigest(snapshot.bytes) === record.digests[0]) return {};
    throw new Conflict(`${path}: another file has this name now.`);
  }
  const state = call.openFiles.openDetachedFile(snapshot, Text.parse(snapshot.bytes));
  return { change: { ...planUndo(state, record), existence: "created" } };
}
async function planFile(input) {
  const { path, snapshot, entries } = input;
  const isMissing = snapshot.version === ABSENT_VERSION;
  if (getElement(entries, 0).state === "created") return isMissing ? {} : planCreatedFile(input);
  const records = entries.map((entry) => loadRecord(input, entry));
  const firstRecord = getElement(records, 0);
  if (firstRecord.existence === "deleted") return planDeletedFile(input, firstRecord);
  if (isMissing) throw new Conflict(`${path}: it was deleted or moved later.`);
  return planEditedFile(input, records);
}
async function planRevert(call, log, { entries: allEntries, filesWithLaterChanges }) {
  const plans = [];
  const conflicts = [];
  let totalBytes = 0;
  for (const [file, entries] of Map.groupBy(allEntries, (entry) => entry.file)) {
    const target = await withErrorPath(file, () => call.fileSystem.resolve(file));
    const path = call.shortenPath(target.displayPath);
    try {
      if (target.targetKey !== file) throw new Conflict(`${path}: it is now a link to another file.`);
      const snapshot = await withErrorPath(target.displayPath, () => call.fileSystem.readIfPresent(target));
      totalBytes += snapshot.bytes.length;
      if (totalBytes > MAX_CALL_BYTES) throw fileErrors.totalSizeExceeded();
      const hasLaterChanges = filesWithLaterChanges?.has(file) === true;
      const outcome = await planFile({ call, log, path, snapshot, entries, hasLaterChanges });
      plans.push({ file, path, entries, ...outcome });
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      conflicts.push(error.message);
    }
  }
  if (conflicts.length > 0)
    throw new CommandError([SUMMARIES.conflict, ...limitFileLines(conflicts)].join("\n"));
  return plans;
}

// src/commands/select-changes.ts
var PARTIAL_UNDO_ADVICE = "Other changes can still be reverted by path, or with the Revert button.";
var MAX_ENTRY_LEAD_MS = 1e3;
function isReverted(log, entry) {
  return isRevertedByBranch(entry) || log.findUndo(entry) !== void 0;
}
function groupRemainingEntries({ history }, log, entries) {
  const getTurnIndex = (entry) => history.turns.findLastIndex(({ startTime }) => startTime <= getEntryTime(entry));
  const getKey = (entry) => `${getTurnIndex(entry)} ${entry.file}`;
  const leftKeys = new Set(entries.filter((entry) => log.findUndo(entry)?.state === "created").map(getKey));
  const remainingEntries = entries.filter((entry) => !isReverted(log, entry) && !leftKeys.has(getKey(entry)));
  return Map.groupBy(remainingEntries, getTurnIndex);
}
function assertAllRecorded({ history, id }, log, entries, { startTime, file }) {
  const entryTimes = entries.filter(({ session }) => session === id).map(getEntryTime);
  const unrecordedCall = history.findUnrecordedCalls(startTime - 1).filter((call) => !entryTimes.some((time) => call.startTime <= time && time <= call.endTime)).findLast((call) => file === void 0 || mayInvolveFile(call, file));
  if (unrecordedCall)
    throw new CommandError(
      `Nothing was changed: the agent used dsh's own ${unrecordedCall.toolName}, which keeps no undo record.
${PARTIAL_UNDO_ADVICE}`
    );
  const sessionIds = /* @__PURE__ */ new Set([id, ...entries.map(({ session }) => session)]);
  if (log.hasLostChange(startTime, [...sessionIds], file))
    throw new CommandError(`Nothing was changed: a change could not be recorded.
${PARTIAL_UNDO_ADVICE}`);
}
function describeTurn(turnIndex, turnCount) {
  return turnIndex === turnCount - 1 ? "the last turn" : `turn ${turnIndex + 1} of ${turnCount}`;
}
function selectTurn(session, log, target) {
  const { turns } = session.history;
  const file = target?.targetKey;
  const isSelected = (entry) => file === void 0 || entry.file === file;
  const allEntries = log.listAgentEntries();
  const [turnIndex = -1, turnEntries = []] = [...groupRemainingEntries(session, log, allEntries)].findLast(([, group]) => group.some(isSelected)) ?? [];
  const turn = turns[turnIndex];
  assertAllRecorded(session, log, allEntries, { startTime: turn?.startTime ?? log.cutoffTime, file });
  if (!turn)
    throw new CommandError(
      `There is no recorded change${target ? " of that file" : ""} to undo. Changes made by shell commands are not covered.`
    );
  if (turn.startTime <= log.cutoffTime)
    throw new CommandError("Nothing was changed: the undo records of that turn have expired.");
  const entries = turnEntries.filter(isSelected);
  if (entries.some((entry) => getEntryTime(entry) > Date.now() + MAX_ENTRY_LEAD_MS))
    throw new CommandError(
      "Nothing was changed: the system clock was set back, so the turn of each change is unknown.\nUse the Revert button of each change."
    );
  const callIds = new Set(entries.map(({ call }) => call));
  const relatedEntries = turnEntries.filter((entry) => !isSelected(entry) && callIds.has(entry.call));
  return {
    entries,
    subject: `${target ? "one file of " : ""}${describeTurn(turnIndex, turns.length)}`,
    relatedFiles: [...new Set(relatedEntries.map((entry) => entry.file))]
  };
}
function selectCall(log, changeId) {
  const allEntries = log.listAgentEntries();
  const callEntries = allEntries.filter(({ call }) => call === changeId);
  const remainingEntries = allEntries.filter((entry) => !isReverted(log, entry));
  const entries = remainingEntries.filter(({ call }) => call === changeId);
  const isComplete = callEntries.length === callEntries[0]?.size;
  if (!isComplete || entries.some(({ state }) => state === "expired"))
    throw new CommandError(SUMMARIES.expired);
  const laterEntries = remainingEntries.filter(({ call }) => call > changeId);
  return {
    entries,
    subject: "one edit",
    filesWithLaterChanges: new Set(laterEntries.map(({ file }) => file))
  };
}

// src/commands/user-undo-log.ts
function isInTurn(entry, { startTime, endTime = 0 }) {
  return startTime <= getEntryTime(entry) && getEntryTime(entry) <= endTime;
}
function listAncestorTurns({ turns, creationTime }, inheritedEntries, ancestorId) {
  const lastIndex = inheritedEntries.findLastIndex(({ session }) => session === ancestorId);
  const branchEntry = lastIndex < 0 ? void 0 : inheritedEntries[lastIndex + 1];
  const maxEndTime = branchEntry ? getEntryTime(branchEntry) - 1 : creationTime;
  return turns.filter(({ endTime = Infinity }) => endTime <= maxEndTime);
}
var UserUndoLog = class {
  #session;
  #group;
  #userSession;
  #userLog;
  constructor(session) {
    this.#session = session;
    this.#group = session.ensureGroupMembership().group;
    this.#userSession = getUserSession(session.id);
    this.#userLog = session.createUndoLog(this.#userSession, this.#group);
  }
  /** Entries up to this epoch time, in milliseconds, have expired. */
  get cutoffTime() {
    return getCutoffTime(this.#session.settings.undo_ttl_s);
  }
  /** Returns the entries of the agent and its sub-agents, and those that a branch inherited, oldest first. */
  listAgentEntries() {
    const { id } = this.#session;
    const entries = [
      ...this.#listInheritedEntries(),
      ...this.#group.store.read((sql) => findSessionChanges(sql, id, this.cutoffTime)),
      ...this.#listSubAgentEntries(id)
    ];
    const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
    return [...entriesById.values()].sort((first, second) => first.id - second.id);
  }
  /** Returns the entries of the user's latest undo that was not taken back. */
  listLastUndoEntries() {
    const entries = this.#group.store.read(
      (sql) => findSessionChanges(sql, this.#userSession, this.cutoffTime)
    );
    return entries.filter(({ call }) => call === entries.at(-1)?.call);
  }
  /** Returns the user's entry that has reverted or passed `entry`, in any conversation. */
  findUndo(entry) {
    return this.#group.store.read((sql) => findUserUndo(sql, entry));
  }
  /** Returns undefined if `entry` has no record, or a corrupt one. */
  findRecord(entry) {
    return this.#group.store.read((sql) => loadChange(sql, entry));
  }
  /** Whether a change after `time` was logged only in the memory of a process, by one of the sessions in `sessionIds`. */
  hasLostChange(time, sessionIds, file) {
    const { lostChangeMarkers } = this.#group.store;
    return sessionIds.some((session) => lostChangeMarkers.hasMarkerAfter(time * 1e3, { session, file }));
  }
  /** Logs `changes` as an undo of the user's, which reverts the entries in `entriesByFile`. */
  beginUndo(changes, entriesByFile) {
    return this.#userLog.beginChange(changes, (sql, undo) => {
      enableRecovery(sql, undo);
      markUndone(sql, entriesByFile.get(undo.file) ?? [], undo);
    });
  }
  /** Adds `skippedFiles` to the undo `changeId`, or to a new one, so that the next undo continues to older entries. */
  logSkippedFiles(skippedFiles, changeId) {
    this.#group.store.write((sql) => {
      const firstId = getNextChangeId(sql);
      for (const [index, { file, entries, isLeft }] of skippedFiles.entries()) {
        const undo = {
          id: firstId + index,
          call: changeId ?? firstId,
          size: 1,
          groupId: this.#group.id,
          session: this.#userSession,
          file,
          state: isLeft ? "created" : "unrecorded",
          process: null
        };
        insertChange(sql, undo);
        markUndone(sql, entries, undo);
      }
    });
  }
  /** Marks the user's `entries` as being taken back. Their deletion at the commit makes the agent's count again. */
  beginRedo(entries) {
    return this.#userLog.beginUndo(entries);
  }
  deleteEntries(entries) {
    this.#userLog.deleteEntries(entries);
  }
  #listSubAgentEntries(conversationId) {
    return this.#group.store.read((sql) => findSubAgentChanges(sql, conversationId, this.cutoffTime));
  }
  /** A branch inherits the changes that its ancestors' sub-agents made during the turns that it starts with. */
  #listInheritedEntries() {
    const { undoLog, history } = this.#session;
    const entries = undoLog.listInheritedEntries().filter((entry) => getEntryTime(entry) > this.cutoffTime);
    const ancestorIds = new Set([entries.map(({ session }) => session), history.branchParentId ?? []].flat());
    const subAgentEntries = [...ancestorIds].flatMap((id) => {
      const turns = listAncestorTurns(history, entries, id);
      return this.#listSubAgentEntries(id).filter((entry) => turns.some((turn) => isInTurn(entry, turn)));
    });
    return [...entries, ...subAgentEntries];
  }
};

// src/commands/undo-redo.ts
var CHANGE_INPUT = new RegExp(`^${CHANGE_OPTION} (\\d+)$`);
var MAX_RELATED_PATH_COUNT = 10;
async function commitReversal(call, log, selection, beginTransaction) {
  let plans = [];
  const result = await commitChanges(call, {}, async () => {
    plans = await planRevert(call, log, selection);
    const writtenPlans = plans.filter(({ change }) => change);
    return {
      verb: "Reverted",
      changes: writtenPlans.flatMap(({ change }) => change ?? []),
      notes: [],
      beginUserTransaction: () => beginTransaction(writtenPlans)
    };
  });
  return { ...result, plans };
}
function listHookFeedback({ changes, content }) {
  return changes.length > 0 ? content.split("\n").filter(Boolean) : [];
}
function listSkippedFiles({ file, entries, change, keptCreation }) {
  const skippedFiles = [];
  if (!change && entries.length > 0) skippedFiles.push({ file, entries, isLeft: false });
  if (keptCreation) skippedFiles.push({ file, entries: [keptCreation.entry], isLeft: true });
  return skippedFiles;
}
async function selectByPath(call, log, input) {
  const { fileSystem, session } = call;
  const literalTarget = await fileSystem.resolve(input);
  const isLiteral = log.listAgentEntries().some(({ file }) => file === literalTarget.targetKey);
  const path = input.replace(/^@(?=.)/, "").replace(/^(["'])(.+)\1$/, "$2");
  return selectTurn(session, log, isLiteral ? literalTarget : await fileSystem.resolve(path));
}
async function selectByInput(call, log, input) {
  if (input === "") return selectTurn(call.session, log);
  const changeId = CHANGE_INPUT.exec(input)?.[1];
  return changeId === void 0 ? selectByPath(call, log, input) : selectCall(log, Number(changeId));
}
async function undoChanges(call, input) {
  const log = new UserUndoLog(call.session);
  const selection = await selectByInput(call, log, input);
  if (selection.entries.length === 0) return void 0;
  const reversal = await commitReversal(
    call,
    log,
    selection,
    (writtenPlans) => log.beginUndo(
      writtenPlans.flatMap(({ change }) => change ?? []),
      new Map(writtenPlans.map(({ file, entries }) => [file, entries]))
    )
  );
  const { plans, changeId } = reversal;
  log.logSkippedFiles(plans.flatMap(listSkippedFiles), changeId);
  const notes = listHookFeedback(reversal);
  const relatedPaths = formatList(selection.relatedFiles?.map(call.shortenPath) ?? [], MAX_RELATED_PATH_COUNT);
  if (relatedPaths) notes.push(`Not reverted, although the same edit changed them: ${relatedPaths}.`);
  return { subject: selection.subject, plans, notes };
}
async function redoChanges(call) {
  const log = new UserUndoLog(call.session);
  const undoEntries = log.listLastUndoEntries();
  if (undoEntries.length === 0) throw new CommandError("There is no undo to take back.");
  const entries = undoEntries.filter(({ state }) => state !== "created" && state !== "unrecorded");
  const selection = { entries, subject: "the last undo" };
  const reversal = await commitReversal(call, log, selection, () => log.beginRedo(entries));
  log.deleteEntries(undoEntries);
  return { subject: selection.subject, plans: reversal.plans, notes: listHookFeedback(reversal) };
}

// src/commands/run-command.ts
function createUserCall(agent, { commandId, kind, signal }) {
  const exec = {
    token: /* @__PURE__ */ Symbol("command"),
    callId: commandId,
    rootCallId: commandId,
    name: `/${kind}`,
    arguments: {},
    // With this key, each sub-call gets the definition that the policies of later versions read.
    definition: void 0,
    agent,
    signal,
    deferContext: (message) => agent.inject(message)
  };
  return markUserCall(exec);
}
function notifyModel(agent, text, summary) {
  const source = { kind: "dsh-better-edit", form: "notice", summary };
  const message = { id: randomUUID(), role: "user", content: [{ type: "text", text }], source };
  agent.inject(message);
}
async function executeCommand(session, command) {
  const exec = createUserCall(session.agent, command);
  const recoveryCall = new ToolCallContext(session, exec, new SubCalls(session, exec, "recovery"));
  const call = new ToolCallContext(session, exec, new SubCalls(session, exec));
  try {
    await recoverInterruptedCalls(recoveryCall);
    const outcome = command.kind === "undo" ? await undoChanges(call, command.rawInput.trim()) : await redoChanges(call);
    if (!outcome) return { kind: "success", text: SUMMARIES.alreadyReverted };
    if (outcome.plans.length > 0)
      notifyModel(session.agent, formatNotice(command, outcome), formatSummary(command, outcome));
    return { kind: "success", text: formatResult(command, outcome) };
  } catch (error) {
    if (error instanceof CommandError) return { kind: "error", text: error.message };
    if (error instanceof ToolError) return { kind: "error", text: formatToolError(error, call.shortenPath) };
    if (command.signal.aborted)
      return { kind: "error", text: "Nothing was changed: the command was cancelled." };
    throw error;
  } finally {
    recoveryCall.subCalls.close();
    call.subCalls.close();
  }
}
function hasRunningSubAgent({ services: { ctx }, id }) {
  const agents = ctx.get("agents")?.list() ?? [];
  return agents.some(
    ({ status, session }) => status === "running" && findDelegationRoot(ctx, session.header) === id
  );
}
function tryStartCommand(session, command) {
  if (hasRunningSubAgent(session)) return void 0;
  try {
    return session.agent.runMaintenance((maintenanceSignal) => {
      const signal = AbortSignal.any([command.signal, maintenanceSignal]);
      return session.enqueue(() => executeCommand(session, { ...command, signal }));
    });
  } catch {
    return void 0;
  }
}
function runCommand(session, command) {
  if (command.kind === "redo" && command.rawInput.trim() !== "")
    return Promise.resolve({ kind: "error", text: `/${command.names.redo} takes no arguments.` });
  return session.services.sessionMutex.run(
    [`commands of ${session.id}`],
    () => tryStartCommand(session, command) ?? { kind: "error", text: SUMMARIES.busy }
  );
}
export {
  runCommand
};
