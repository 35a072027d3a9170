// Generated from src/ by `npm run build`. Do not edit.
import {
  AnchorAllocator,
  PLAIN_READ_ARGUMENTS,
  READ_ARGUMENTS,
  parsePlainReadRequest,
  parseReadRequest
} from "./chunk-H42C7UUU.js";
import {
  CHANGE_OUTPUT,
  EDIT_ARGUMENTS,
  ESCALATION_ARGUMENTS,
  PAGE_OUTPUT,
  attachCard,
  extendReadMask,
  findAnchorFile,
  findCard,
  findNamedPath,
  isPathKey,
  normalizePathArgument,
  parseEditArguments,
  parsePath,
  presentChange,
  presentChangeCall,
  presentRead,
  presentReadCall,
  redactPreviousText
} from "./chunk-OAKCMRYP.js";
import {
  ARGUMENT_TYPES,
  ArgumentParser,
  findEnclosingBlock
} from "./chunk-H3VUVN3V.js";
import {
  BUSY_TIMEOUT_MS,
  COMMAND_PREFIX,
  ChangeHistory,
  DATABASE_NAMES,
  Locks,
  SIDECAR_SUFFIXES,
  TIME_SLICE_MS,
  ToolCallContext,
  UNDO_DESCRIPTION,
  attachFailureMeta,
  buildFailureMeta,
  classifyDatabase,
  clearRewrittenFailureMeta,
  deleteExpiredRows,
  embedProgramMeta,
  findDelegationRoot,
  findSession,
  findUserUndo,
  getCutoffTime,
  getInode,
  isCorruptionError,
  isProcessRunning,
  mapInBatches,
  mayInvolveFile,
  migrateDatabase,
  openDatabase,
  quarantineDatabase,
  recordFailureMeta,
  recordProgramResult,
  saveSession
} from "./chunk-CMEHOOND.js";
import "./chunk-QQHBEUCM.js";
import {
  MAX_CALL_BYTES,
  SqliteConnection,
  SubCalls,
  areToolsHidden,
  assertSqliteAvailable,
  computeDigest,
  createTimestampId,
  createUndoRecord,
  createWarningLogger,
  decodeFileState,
  decodeInt32Blob,
  decodeWithPreviousFormat,
  deleteChange,
  deleteUnusedBlobs,
  deserializeFileState,
  encodeFileKey,
  encodeFileState,
  encodeInt32Blob,
  evaluateGuards,
  expandHome,
  findChangesBetween,
  findChangesOfCall,
  findGuardCheck,
  findHostTool,
  findLaterChangesInGroup,
  findLatestChange,
  findMissingCapability,
  findOldestChangeTime,
  findUnresolvedChanges,
  getEntryTime,
  getEscalationParameters,
  getFileSystem,
  getNextChangeId,
  getPluginHome,
  getPreset,
  getSectionOrder,
  getSqliteErrorCode,
  getUserSession,
  getWorkingDirectory,
  insertChange,
  isRevertedBy,
  isSyntheticCall,
  isUnderAutoReview,
  joinText,
  listResultsInContext,
  listResultsInLog,
  loadChange,
  markChangeRevertedBy,
  probeGuards,
  serializeFileState,
  setChangeState,
  toSavedMessages,
  trimChanges
} from "./chunk-QAHVK2C7.js";
import {
  MAX_BYTES,
  MAX_RESULT_BYTES,
  NO_ANCHOR,
  RAW_BYTES,
  Refusal,
  SEPARATOR,
  Text,
  ToolError,
  UTF8,
  ZodMiniBigInt,
  ZodMiniBoolean,
  ZodMiniDate,
  ZodMiniNumber,
  ZodMiniString,
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString,
  _gte,
  argumentErrors,
  catchToolError,
  createAdvisoryNote,
  createCardNote,
  createLineSpan,
  createOutlineEntry,
  createPlainNote,
  createRowsSegment,
  createTruncatedRowText,
  decode,
  describeItemSyntaxes,
  detectEncoding,
  expandSpan,
  findEnclosingDefinition,
  formatAnchor,
  formatSegments,
  getDefinitions,
  getElement,
  getRowText,
  getSpanLength,
  getTargetAnchors,
  hashLine,
  int,
  isRecord,
  isSameStep,
  mergeSpans,
  parseResultAnchors,
  pipe,
  quoteText,
  refine,
  string,
  stringbool,
  transform,
  truncateList,
  truncateText,
  truncateWithEllipsis,
  undoErrors
} from "./chunk-7OWVN4U7.js";
import {
  m
} from "./chunk-UJ6PUUGW.js";
import "./chunk-T4GNVVVV.js";
import {
  __callDispose,
  __export,
  __using
} from "./chunk-NBCHVNZ4.js";

// src/session/agent-session.ts
import { AsyncLocalStorage } from "node:async_hooks";

// src/host/program-output.ts
var JSON_STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
var STRING_LITERAL = new RegExp(JSON_STRING, "g");
var LINE_OBJECTS = [
  new RegExp(String.raw`"anchor":\s*"(?<anchor>\w{3})",\s*"text":\s*(?<text>${JSON_STRING})`, "g"),
  new RegExp(String.raw`"line":\s*(?<text>${JSON_STRING}),\s*"anchor":\s*"(?<anchor>\w{3})"`, "g")
];
function parseString(literal = "") {
  try {
    return JSON.parse(literal);
  } catch {
    return "";
  }
}
function decodeProgramOutput(output) {
  if (!/^\s*[[{]/m.test(output)) return [];
  const contents = Array.from(output.matchAll(STRING_LITERAL), ([literal]) => literal).filter((literal) => literal.includes(SEPARATOR) || literal.includes("..")).map(parseString);
  const rows = LINE_OBJECTS.flatMap(
    (pattern) => Array.from(
      output.matchAll(pattern),
      ({ groups }) => `${groups?.anchor}${SEPARATOR}${parseString(groups?.text)}`
    )
  );
  return [...contents, ...rows];
}

// src/host/step-tracker.ts
var StepTracker = class {
  /** The step in progress. */
  current;
  #calls = /* @__PURE__ */ new Set();
  handleEvent(event) {
    if (event.type === "tool/call") {
      this.current = { turn: event.data.turn, step: event.data.step };
      this.#calls.add(event.data.callId);
    } else if (event.type === "step/start" || event.type === "step/end" || event.type === "turn/end") {
      this.current = void 0;
      this.#calls.clear();
    }
  }
  /** False for a program's call, and for a call made directly through the registry. */
  isModelCall(exec) {
    return exec.parent === void 0 && this.#calls.has(exec.callId);
  }
};

// src/util/keyed-mutex.ts
var KeyedMutex = class {
  #tails = /* @__PURE__ */ new Map();
  /** A job with several keys joins all their queues atomically, so two such jobs cannot deadlock. */
  run(keys, job) {
    const result = Promise.all(keys.map((key) => this.#tails.get(key))).then(job);
    const tail = result.catch(() => void 0).then(() => {
      for (const key of keys) if (this.#tails.get(key) === tail) this.#tails.delete(key);
    });
    for (const key of keys) this.#tails.set(key, tail);
    return result;
  }
  isBusy(key) {
    return this.#tails.has(key);
  }
};

// src/store/tables/file-states.ts
function saveFileState(connection, key, state) {
  connection.run(
    `INSERT INTO memories VALUES (:family, :session, :file, :blobs, :checksum, :facts, :marks, coalesce(:spacing, x''))
     ON CONFLICT DO UPDATE SET blobs = :blobs, checksum = :checksum, facts = :facts, marks = :marks, spacing = excluded.spacing`,
    { ...encodeFileKey(key), ...serializeFileState(connection, key.file, encodeFileState(state)) }
  );
}
function loadFileState(connection, key, file) {
  const row = connection.get(
    "SELECT * FROM memories WHERE file = :file AND session = :session",
    encodeFileKey(key)
  );
  const record = row && deserializeFileState(connection, key.file, row);
  return record && decodeFileState(record, file);
}

// src/session/file-state-repository.ts
var getCacheKey = ({ session, key }) => `${session}
${key}`;
var FileStateRepository = class {
  #sessionId;
  #group;
  #services;
  constructor(sessionId, group, services) {
    this.#sessionId = sessionId;
    this.#group = group;
    this.#services = services;
  }
  /** Returns the state of `file`, whose session may be any of the group. */
  findFileState(file) {
    return this.#services.fileStateCache.get(getCacheKey(file)) ?? this.#group.store.read((sql) => loadFileState(sql, this.#getFileKey(file), file));
  }
  /** Runs `markShown` and `extraStep`, and saves `fileStates`, all in one transaction. */
  save(fileStates, markShown, extraStep) {
    const { fileStateCache, locks } = this.#services;
    const save = (sql) => {
      extraStep?.(sql);
      saveSession(sql, this.#group.id, this.#sessionId, locks.process);
      for (const fileState of fileStates)
        if (fileState.status.wasShown) saveFileState(sql, this.#getFileKey(fileState.file), fileState);
    };
    const deliveryRecord = this.#group.allocateAndSave(
      markShown,
      save,
      fileStates.map(({ file }) => file.key)
    );
    for (const fileState of fileStates.filter(({ status }) => status.wasShown)) {
      fileStateCache.delete(getCacheKey(fileState.file));
      fileStateCache.set(getCacheKey(fileState.file), fileState);
    }
    return deliveryRecord;
  }
  #getFileKey({ session, key }) {
    return { groupId: this.#group.id, session, file: key };
  }
};

// src/session/reverted-files.ts
var RevertedFiles = class {
  #position;
  #files = [];
  /** Records that an undo at `position` reverted `file`. A call outside any step is not recorded. */
  addFile(position, file) {
    if (position.step === void 0) return;
    this.#files = [...this.#listFiles(position), file];
    this.#position = position;
  }
  /** Returns true if the step has reverted `file`, and the session has not changed it again since. */
  hasFile(position, file) {
    return this.#findIndex(position, file) >= 0;
  }
  /** Deletes one record of `file`, so that a further undo reverts an older change. */
  deleteFile(position, file) {
    const index = this.#findIndex(position, file);
    if (index >= 0) this.#files.splice(index, 1);
  }
  #listFiles(position) {
    return this.#position && isSameStep(this.#position, position) ? this.#files : [];
  }
  #findIndex(position, { fileKey, latestEntryId }) {
    return this.#listFiles(position).findLastIndex(
      (file) => file.fileKey === fileKey && file.latestEntryId >= latestEntryId
    );
  }
};

// src/session/undo-log.ts
var UndoLog = class {
  #sessionId;
  #conversationId;
  #group;
  #locks;
  #ttlSeconds;
  #history;
  /** Cached, because the text after one change is the text before the next. */
  #digests = /* @__PURE__ */ new WeakMap();
  constructor({ sessionId, conversationId }, group, locks, ttlSeconds, history) {
    this.#sessionId = sessionId;
    this.#conversationId = conversationId;
    this.#group = group;
    this.#locks = locks;
    this.#ttlSeconds = ttlSeconds;
    this.#history = history;
  }
  /** Logs a call's changes, before any file is written. `afterInsert` runs for each entry, in the same transaction. */
  beginChange(changes, afterInsert) {
    const entries = this.#insertEntries(
      changes.map(({ before }) => before.file.key),
      "writing",
      changes.map((change) => this.#createRecord(change)),
      afterInsert
    );
    const transaction = this.#createTransaction(entries, deleteChange, (sql, entry) => {
      setChangeState(sql, entry, "done");
      trimChanges(sql, entry, this.#history.turnStartTime);
    });
    return { ...transaction, changeId: entries[0]?.call };
  }
  /** Marks the entries that an undo is about to revert. */
  beginUndo(entries) {
    this.#updateEntries(entries, (sql, entry) => setChangeState(sql, entry, "undoing", this.#locks.process));
    return this.#createTransaction(
      entries,
      (sql, entry) => setChangeState(sql, entry, entry.state),
      (sql, entry) => {
        if (this.#history.isBranch && entry.session !== this.#sessionId)
          markChangeRevertedBy(sql, entry, this.#sessionId);
        else deleteChange(sql, entry);
      }
    );
  }
  /** Logs a change at which undo stops. The `creation` of a file lets the user's undo verify that it is unchanged. */
  appendBarrier(file, state, creation) {
    this.#insertEntries([file], state, creation ? [this.#createRecord(creation)] : []);
  }
  /** Returns the key of the first file of the conversation's last changing call. Throws if there is none. */
  findLastChangedFile() {
    const entry = this.#findLatestInConversation();
    if (!entry) throw undoErrors.nothingToUndo();
    const callEntries = this.#group.store.read((sql) => findChangesOfCall(sql, entry));
    return (callEntries.find((candidate) => !this.#findUserUndo(candidate)) ?? entry).file;
  }
  /**
   * Returns the entries of the call that last changed `file`, starting with the entry of `file`.
   * Throws E_UNDO_UNAVAILABLE if that call cannot be reverted.
   */
  findLastCallEntries(file, { includesEndedSessions, isSessionLoaded }) {
    const ownEntry = this.#findLatestInConversation(file);
    const entry = ownEntry ?? (includesEndedSessions ? this.#findLatestEntry({ file }) : void 0);
    if (!entry) throw undoErrors.nothingToUndo();
    if (!ownEntry && (isSessionLoaded(entry.session) || this.#group.isSessionRunning(entry.session)))
      throw undoErrors.ownerStillRunning();
    if (entry.state === "created") throw undoErrors.fileCreation();
    if (entry.state === "unrecorded") throw undoErrors.unrecorded();
    if (this.#findUserUndo(entry)) throw undoErrors.revertedByUser();
    const callEntries = entry.size > 1 ? this.#group.store.read((sql) => findChangesOfCall(sql, entry)) : [entry];
    if (callEntries.length < entry.size || callEntries.some(({ state }) => state === "expired"))
      throw undoErrors.nothingToUndo();
    const otherEntries = callEntries.filter((other) => other.id !== entry.id && !this.#findUserUndo(other));
    for (const { id, file: file2, session } of otherEntries) {
      const latestEntry = ownEntry ? this.#findLatestInConversation(file2) : this.#findLatestEntry({ file: file2, session });
      if (latestEntry?.id !== id) throw undoErrors.concurrentChange(file2);
    }
    return [entry, ...otherEntries];
  }
  /** Returns the id of the session's latest entry of `file`, or 0 if it has none. */
  getLatestEntryId(file) {
    return this.#group.store.read((sql) => findLatestChange(sql, { file, session: this.#sessionId }, 0))?.id ?? 0;
  }
  /** Returns true if another agent of the group changed the file of `entry` later. A branch ignores its parent. */
  hasLaterChangeInGroup(entry) {
    const ignoredSessionIds = [this.#sessionId, entry.session, this.#history.branchParentId];
    return this.#group.store.read((sql) => findLaterChangesInGroup(sql, { ...entry, groupId: this.#group.id })).some(({ session }) => !ignoredSessionIds.includes(session));
  }
  /** Returns the entries of the calls that a branch starts with. */
  listInheritedEntries() {
    return this.#history.listInheritedCalls().flatMap((call) => this.#findCallEntries(call));
  }
  /** Returns the undo record of `entry`. Throws E_UNDO_UNAVAILABLE if it is corrupt. */
  loadRecord(entry) {
    const record = this.#group.store.read((sql) => loadChange(sql, entry));
    if (!record) throw undoErrors.corruptRecord();
    return record;
  }
  /** Returns the entries of each multi-file call whose process ended before the call did. */
  findInterruptedCalls() {
    const { store } = this.#group;
    const calls = [...Map.groupBy(store.read(findUnresolvedChanges), ({ call }) => call).values()];
    return calls.filter(
      ([firstEntry]) => firstEntry && !isProcessRunning(firstEntry.process) && !store.lostChangeMarkers.hasMarkerAfter(firstEntry.id, firstEntry)
    );
  }
  /** Completes interrupted entries whose changes are in the files. */
  completeEntries(entries) {
    this.#updateEntries(entries, (sql, entry) => setChangeState(sql, entry, "done"));
  }
  /** Deletes interrupted entries whose changes are not in the files. */
  deleteEntries(entries) {
    this.#updateEntries(entries, deleteChange);
  }
  /** Makes `entry` a completed single-file call, so that it remains when the rest of its call is deleted. */
  detachEntry(entry) {
    this.#updateEntries(
      [entry],
      (sql, { id }) => sql.run("UPDATE changes SET call = id, size = 1, state = 'done', process = NULL WHERE id = :id", {
        id
      })
    );
  }
  #createRecord(change) {
    return {
      ...createUndoRecord(change),
      digests: [this.#getDigest(change.before.text), this.#getDigest(change.after.text)],
      generation: change.before.status.position.generation
    };
  }
  #findUserUndo(entry) {
    return this.#group.store.read((sql) => findUserUndo(sql, entry));
  }
  /** Whether this branch has reverted the inherited `entry`, or was told that the user has. */
  #isKnownAsReverted(entry) {
    const undo = this.#findUserUndo(entry);
    if (!undo || undo.state === "created") return isRevertedBy(entry, this.#sessionId);
    return undo.session === getUserSession(this.#sessionId) || getEntryTime(undo) <= this.#history.creationTime;
  }
  #getDigest(text) {
    const digest = this.#digests.get(text) ?? computeDigest(text.bytes);
    this.#digests.set(text, digest);
    return digest;
  }
  /** Returns the latest entry, of `file` if given, that this session made or inherited by branching. */
  #findLatestInConversation(file) {
    const ownEntry = this.#findLatestEntry({ ...file !== void 0 && { file }, session: this.#sessionId });
    return ownEntry ?? this.#findInheritedEntry(file);
  }
  /** An entry is inherited if it was made while one of the calls that the branch starts with was running. */
  #findInheritedEntry(file) {
    let unmatchedUndoCount = 0;
    for (const call of this.#history.listInheritedCalls().toReversed()) {
      if (call.endTime <= getCutoffTime(this.#ttlSeconds)) break;
      const entries = this.#findCallEntries(call);
      if (call.toolName === "undo_last_edit" && entries.length === 0) unmatchedUndoCount++;
      else if (entries.length === 0 && --unmatchedUndoCount < 0) {
        if (file === void 0 || mayInvolveFile(call, file)) throw undoErrors.revertedElsewhere();
        unmatchedUndoCount = 0;
      }
      const entry = entries.find(
        (candidate) => (file ?? candidate.file) === candidate.file && !this.#isKnownAsReverted(candidate)
      );
      if (entry) return entry;
    }
    return void 0;
  }
  /** Other sessions may have changed files while `call` was running, as when it waited for an approval. */
  #findCallEntries(call) {
    const entries = this.#group.store.read((sql) => findChangesBetween(sql, call.startTime, call.endTime)).filter((entry) => !this.#history.hasKnownParent || entry.groupId === this.#group.id);
    const changeId = call.changeId ?? entries.findLast(({ file }) => mayInvolveFile(call, file))?.call;
    return entries.filter((entry) => entry.call === changeId);
  }
  #findLatestEntry(filter) {
    const { store } = this.#group;
    const entry = store.read((sql) => findLatestChange(sql, filter, getCutoffTime(this.#ttlSeconds)));
    if (store.lostChangeMarkers.hasMarkerAfter(entry?.id ?? 0, filter)) throw undoErrors.unrecorded();
    return entry;
  }
  #insertEntries(files, state, records, afterInsert) {
    const owner = { groupId: this.#group.id, session: this.#sessionId, process: this.#locks.process };
    return this.#group.store.write((sql) => {
      const call = getNextChangeId(sql);
      const entries = files.map((file, index) => ({
        ...owner,
        file,
        id: call + index,
        call,
        size: files.length,
        state
      }));
      for (const [index, entry] of entries.entries()) {
        insertChange(sql, entry, records[index], this.#conversationId);
        afterInsert?.(sql, entry);
      }
      this.#writeLostChangeMarkers(entries);
      return entries;
    }, files);
  }
  #updateEntries(entries, update) {
    this.#group.store.write(
      (sql) => {
        for (const entry of entries) update(sql, entry);
      },
      entries.map(({ file }) => file)
    );
  }
  #writeLostChangeMarkers(entries) {
    const { store } = this.#group;
    if (store.isInMemory) for (const entry of entries) store.lostChangeMarkers.writeMarker(entry);
  }
  #createTransaction(entries, abort, commit) {
    return {
      abort: () => {
        this.#updateEntries(entries, abort);
        this.#group.store.secureDeleteBlobs(entries.map(({ file }) => file));
      },
      deferRecovery: () => this.#updateEntries(
        entries,
        (sql, { id }) => sql.run("UPDATE changes SET process = NULL WHERE id = :id", { id })
      ),
      commit: (sql) => {
        for (const entry of entries) commit(sql, entry);
        this.#writeLostChangeMarkers(entries);
      }
    };
  }
};

// src/session/agent-session.ts
var AgentSession = class {
  services;
  agent;
  settings;
  steps = new StepTracker();
  history;
  /** The last edit, if it changed nothing, and the number of consecutive calls that sent it. */
  lastNoOpEdit;
  /** Incremented by each write, so that a read can detect a write that followed its start. */
  writeCount = 0;
  /** The `this` of the host's guard listeners, with which the plugin dispatches its own calls to them. */
  guardScope;
  /** Whether the agent has `read`. If false, an edit result includes no file content that was not already shown. */
  mayRead = false;
  /** The keys of the files that were reported to the host as observed. */
  observedFileKeys = /* @__PURE__ */ new Set();
  /** The keys of the files that recovery has rolled back, and that no call has opened since. */
  rolledBackFileKeys = /* @__PURE__ */ new Set();
  revertedFiles = new RevertedFiles();
  #runningCall = new AsyncLocalStorage();
  #membership;
  #contextRowCache;
  constructor(services, agent, settings) {
    this.services = services;
    this.agent = agent;
    this.settings = settings;
    this.history = new ChangeHistory(agent.session);
  }
  get id() {
    return this.agent.id;
  }
  get workingDirectory() {
    return getWorkingDirectory(this.services.ctx, this.agent);
  }
  get anchorAllocator() {
    return this.ensureGroupMembership().group.anchorAllocator;
  }
  get fileStates() {
    return this.ensureGroupMembership().fileStates;
  }
  get undoLog() {
    return this.ensureGroupMembership().undoLog;
  }
  get hasStore() {
    return this.#membership !== void 0 || this.services.groups.hasStore(this.agent.session.header, this.settings);
  }
  /** Adds the session to its group on the first call, which may open the store. */
  ensureGroupMembership() {
    if (this.#membership) return this.#membership;
    const { services, settings, id } = this;
    const group = services.groups.addSession(this.agent.session.header, settings, services.locks.process);
    this.#membership = {
      group,
      fileStates: new FileStateRepository(id, group, services),
      undoLog: this.createUndoLog(id, group)
    };
    for (const [anchor, [text = ""]] of parseResultAnchors(listResultsInLog(this.agent.session))) {
      if (!group.anchorAllocator.getAllocation(anchor))
        group.anchorAllocator.addAllocation({ anchor, hash: hashLine(text), file: void 0 });
    }
    return this.#membership;
  }
  /** Returns the undo log whose entries belong to `sessionId`. */
  createUndoLog(sessionId, group) {
    const { services, settings, history, agent } = this;
    const conversationId = findDelegationRoot(services.ctx, agent.session.header);
    return new UndoLog({ sessionId, conversationId }, group, services.locks, settings.undo_ttl_s, history);
  }
  /** Returns a function that finds the rows of an anchor in the model's context at `generation`. */
  createContextRowFinder(generation) {
    return (anchor) => {
      if (this.#contextRowCache?.generation !== generation)
        this.#contextRowCache = {
          generation,
          rows: parseResultAnchors(
            listResultsInContext(this.agent.session).flatMap((text) => [text, ...decodeProgramOutput(text)])
          )
        };
      return this.#contextRowCache.rows.get(anchor);
    };
  }
  /** Whether the caller was started by a call of this session that is still running, such as from its sub-call. */
  get isInsideCall() {
    return this.#runningCall.getStore()?.nestedCallMutex !== void 0;
  }
  /**
   * Runs `action` after the session's earlier calls, so that parallel reads allocate anchors deterministically.
   * A nested call does not wait for the call that encloses it, because that would deadlock.
   */
  enqueue(action) {
    const mutex = this.#runningCall.getStore()?.nestedCallMutex ?? this.services.sessionMutex;
    return mutex.run([this.id], async () => {
      const nestedCallMutex = new KeyedMutex();
      const call = { nestedCallMutex };
      try {
        return await this.#runningCall.run(call, action);
      } finally {
        call.nestedCallMutex = void 0;
        await nestedCallMutex.run([this.id], () => void 0);
      }
    });
  }
  /** Waits for the calls in progress, which may be between writing a file and recording it. */
  close() {
    const releaseResources = () => {
      const { fileStateCache, groups } = this.services;
      for (const [key, fileState] of [...fileStateCache.entries()])
        if (fileState.file.session === this.id) fileStateCache.delete(key);
      if (this.#membership) groups.removeSession(this.#membership.group, this.id);
      this.#membership = void 0;
    };
    const { sessionMutex } = this.services;
    if (sessionMutex.isBusy(this.id)) return sessionMutex.run([this.id], releaseResources);
    releaseResources();
  }
};

// src/session/session-group.ts
import { existsSync as existsSync5, lstatSync as lstatSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/store/garbage-collection.ts
import { existsSync as existsSync2, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/store/location.ts
import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync
} from "node:fs";
import { basename, join } from "node:path";
var WORKSPACE_MARKER = ".wsPath";
var WORKSPACE_STORE_DIRECTORY = ".dsh_better_edit";
var WORKSPACE_IDLE_TIMEOUT_MS = 1e4;
function writeFileIfAbsent(file, content) {
  if (!lstatSync(file, { throwIfNoEntry: false })) writeFileSync(file, content, { mode: 384 });
}
function getSharedLocation(root, workspace) {
  const realPath = existsSync(workspace) ? realpathSync.native(workspace) : workspace;
  const name2 = basename(realPath).replace(/[^\p{L}\p{N}_.-]/gu, "_").slice(0, 40) || "root";
  const directory = join(root, `${name2}-${createHash("sha256").update(realPath).digest("hex").slice(0, 8)}`);
  return {
    directory,
    createDirectory() {
      mkdirSync(directory, { recursive: true, mode: 448 });
      writeFileIfAbsent(join(directory, WORKSPACE_MARKER), realPath);
    }
  };
}
function addToGitignore(file) {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) return;
  const text = stats ? readFileSync(file, "utf8") : "";
  if (text.split("\n").some((line) => line.trim().replace(/^\/|\/$/g, "") === WORKSPACE_STORE_DIRECTORY))
    return;
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  const separator = text === "" || text.endsWith("\n") ? "" : ending;
  appendFileSync(file, `${separator}${WORKSPACE_STORE_DIRECTORY}/${ending}`);
}
function getWorkspaceLocation(workspace, { autoGitignore }) {
  const directory = join(workspace, WORKSPACE_STORE_DIRECTORY);
  return {
    directory,
    idleTimeoutMs: WORKSPACE_IDLE_TIMEOUT_MS,
    createDirectory() {
      if (!existsSync(directory)) mkdirSync(directory, { mode: 448 });
      if (lstatSync(directory).isSymbolicLink()) throw new Error("it is a symbolic link");
      writeFileIfAbsent(join(directory, ".gitignore"), "*\n");
      if (autoGitignore) addToGitignore(join(workspace, ".gitignore"));
    }
  };
}

// src/store/garbage-collection.ts
var DAY_MS = 864e5;
function listStoreDirectories(root) {
  return readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory() && existsSync2(join2(root, entry.name, WORKSPACE_MARKER))).map((entry) => join2(root, entry.name));
}
function deleteQuarantinedDatabases(directory) {
  if (!existsSync2(directory)) return;
  for (const name2 of readdirSync(directory)) {
    const isQuarantined = DATABASE_NAMES.some((databaseName) => name2.startsWith(`${databaseName}.corrupt-`));
    if (isQuarantined) rmSync(join2(directory, name2), { force: true });
  }
}
function statDatabase(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return void 0;
  const logStats = statSync(`${path}-wal`, { throwIfNoEntry: false });
  if (!logStats?.size) return { path, sizeBytes: stats.size, usedAt: stats.mtimeMs, hasWriteAheadLog: false };
  const usedAt = Math.max(stats.mtimeMs, logStats.mtimeMs);
  return { path, sizeBytes: stats.size + logStats.size, usedAt, hasWriteAheadLog: true };
}
function listDatabases(root) {
  return listStoreDirectories(root).flatMap(
    (directory) => DATABASE_NAMES.flatMap((name2) => statDatabase(join2(directory, name2)) ?? [])
  );
}
function isSupportedDatabase({ path }) {
  try {
    return classifyDatabase(path) === "supported";
  } catch {
    return false;
  }
}
function tryWithExclusiveLock(databasePath, action) {
  try {
    var _stack = [];
    try {
      const connection = __using(_stack, new SqliteConnection(databasePath, { fileMustExist: true }));
      connection.pragma("locking_mode = EXCLUSIVE");
      connection.transaction(() => {
      });
      action?.(connection);
      return true;
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  } catch {
    return false;
  }
}
function deleteDatabaseIfUnused({ path }) {
  if (!tryWithExclusiveLock(path)) return;
  for (const suffix of ["", ...SIDECAR_SUFFIXES]) rmSync(path + suffix, { force: true });
  const directory = dirname(path);
  if (readdirSync(directory).join() === WORKSPACE_MARKER) {
    rmSync(join2(directory, WORKSPACE_MARKER));
    rmdirSync(directory);
  }
}
function checkpointDatabaseIfUnused({ path, usedAt }) {
  const wasModified = tryWithExclusiveLock(
    path,
    (connection) => connection.pragma("wal_checkpoint(TRUNCATE)")
  );
  if (wasModified) utimesSync(path, /* @__PURE__ */ new Date(), new Date(usedAt));
}
function getEvictionScore({ sizeBytes, usedAt }) {
  return sizeBytes * (1 + Math.max(0, Date.now() - usedAt) / DAY_MS);
}
function getTotalBytes(databases) {
  return databases.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0);
}
function collectStores(root, { storeMaxAgeS, storeMaxTotalBytes }) {
  if (!existsSync2(root)) return;
  for (const directory of listStoreDirectories(root)) deleteQuarantinedDatabases(directory);
  const maxBytes = storeMaxTotalBytes < 0 ? Number.POSITIVE_INFINITY : storeMaxTotalBytes;
  const isExpired = ({ usedAt }) => usedAt < getCutoffTime(storeMaxAgeS);
  const databases = listDatabases(root).sort(
    (left, right) => Number(isExpired(right)) - Number(isExpired(left)) || getEvictionScore(right) - getEvictionScore(left)
  );
  const exceedsSizeLimit = getTotalBytes(databases) > maxBytes;
  const candidates = databases.filter((database) => exceedsSizeLimit || isExpired(database) || database.hasWriteAheadLog).filter(isSupportedDatabase);
  let totalBytes = getTotalBytes(candidates);
  for (const database of candidates) {
    if (isExpired(database) || totalBytes > maxBytes) {
      deleteDatabaseIfUnused(database);
      totalBytes -= database.sizeBytes;
    } else if (database.hasWriteAheadLog) {
      checkpointDatabaseIfUnused(database);
    }
  }
}

// src/store/failover.ts
import { existsSync as existsSync4 } from "node:fs";

// src/store/lost-change-markers.ts
import { hash, randomUUID } from "node:crypto";
import { existsSync as existsSync3, readdirSync as readdirSync2, rmSync as rmSync2, statSync as statSync2, utimesSync as utimesSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
var NAME_PREFIX = "unrecorded";
var MTIME_TOLERANCE_MS = 20;
var hashNamePart = (text) => hash("sha256", text).slice(0, 12);
function parseMarkerName(name2) {
  const [, ownerId, sessionHash, fileHash] = name2.split("-");
  return { ownerId, sessionHash, fileHash };
}
var LostChangeMarkers = class {
  #directory;
  #isDatabaseCurrent;
  #ownerId = randomUUID().slice(0, 8);
  /** A live session's undo log survives the deletion of the directory, so the markers are cached to survive too. */
  #timesByName = /* @__PURE__ */ new Map();
  /** False until the directory has been created and validated. */
  #isDirectoryValid = false;
  /** @param isDatabaseCurrent returns whether the store's connection is to the file that is now in `directory`. */
  constructor(directory, isDatabaseCurrent) {
    this.#directory = directory;
    this.#isDatabaseCurrent = isDatabaseCurrent;
  }
  /** Rewrites the cached markers that are missing. Call it each time the directory has been validated. */
  restoreMarkers() {
    this.#isDirectoryValid = true;
    for (const [name2, timeMs] of this.#listMarkers()) {
      if (!existsSync3(join3(this.#directory, name2))) this.#writeFile(name2, timeMs);
    }
  }
  /** Records that `session` has just changed `file`, and that the database on disk lacks the change. */
  writeMarker({ session, file }) {
    if (!this.#isDirectoryValid) return;
    this.#writeFile(
      [NAME_PREFIX, this.#ownerId, hashNamePart(session), hashNamePart(file)].join("-"),
      Date.now()
    );
  }
  /** Whether another store instance lost a change that matches `filter` and is later than the entry `changeId`. */
  hasMarkerAfter(changeId, filter) {
    return this.#listMarkers().entries().some(([name2, timeMs]) => {
      const { ownerId, sessionHash, fileHash } = parseMarkerName(name2);
      return ownerId !== this.#ownerId && timeMs + MTIME_TOLERANCE_MS >= changeId / 1e3 && (!filter.session || sessionHash === hashNamePart(filter.session)) && (!filter.file || fileHash === hashNamePart(filter.file));
    });
  }
  /** Call it once the database on disk has this instance's changes. */
  deleteOwnMarkers() {
    for (const name2 of this.#listMarkers().keys()) {
      if (parseMarkerName(name2).ownerId === this.#ownerId) this.#deleteMarker(name2);
    }
  }
  deleteMarkersBefore(cutoffTimeMs) {
    for (const [name2, timeMs] of this.#listMarkers()) {
      if (timeMs < cutoffTimeMs) this.#deleteMarker(name2);
    }
  }
  #deleteMarker(name2) {
    rmSync2(join3(this.#directory, name2), { force: true });
    this.#timesByName.delete(name2);
  }
  #writeFile(name2, timeMs) {
    try {
      const markerPath = join3(this.#directory, name2);
      rmSync2(markerPath, { force: true });
      writeFileSync2(markerPath, "", { flag: "wx", mode: 384 });
      utimesSync2(markerPath, timeMs / 1e3, timeMs / 1e3);
    } catch {
    }
  }
  #listMarkers() {
    if (this.#timesByName.size > 0 && this.#isDatabaseCurrent()) this.#timesByName.clear();
    if (!this.#isDirectoryValid || !existsSync3(this.#directory)) return this.#timesByName;
    for (const name2 of readdirSync2(this.#directory)) {
      if (!name2.startsWith(NAME_PREFIX)) continue;
      const stats = statSync2(join3(this.#directory, name2), { throwIfNoEntry: false });
      if (stats) this.#timesByName.set(name2, stats.mtimeMs);
    }
    return this.#timesByName;
  }
};

// src/store/tables/group-rows.ts
var GROUP_CONDITION = "family = :groupId";
var CONDITIONS_BY_TABLE = {
  sessions: GROUP_CONDITION,
  claims: GROUP_CONDITION,
  memories: GROUP_CONDITION,
  changes: GROUP_CONDITION,
  blobs: `file IN (SELECT file FROM memories WHERE ${GROUP_CONDITION} UNION SELECT file FROM changes WHERE ${GROUP_CONDITION})`
};
function exportGroupRows(connection, groupId) {
  const rows = {};
  if (groupId === void 0) return rows;
  for (const [table, condition] of Object.entries(CONDITIONS_BY_TABLE)) {
    try {
      rows[table] = connection.all(`SELECT * FROM ${table} WHERE ${condition}`, { groupId });
    } catch {
    }
  }
  return rows;
}
function hasGroup(connection, groupId) {
  return connection.get(`SELECT 1 FROM sessions WHERE ${GROUP_CONDITION}`, { groupId }) !== void 0;
}
function importRows(connection, rows) {
  for (const [table, tableRows] of Object.entries(rows)) {
    for (const row of tableRows) {
      const placeholders = Object.entries(row).map(
        ([column, value]) => value instanceof Uint8Array ? `coalesce(:${column}, x'')` : `:${column}`
      );
      connection.run(`INSERT OR REPLACE INTO ${table} VALUES (${placeholders.join(", ")})`, row);
    }
  }
}

// src/store/failover.ts
var DISK_RETRY_DELAY_MS = 1e3;
var FailoverDatabase = class {
  /** The session group whose rows a failover copies. */
  groupId;
  lostChangeMarkers;
  #location;
  #warn;
  #idleTimer;
  #state;
  constructor(location, warn) {
    this.#location = location;
    this.#warn = warn;
    this.lostChangeMarkers = new LostChangeMarkers(location.directory, () => this.#isFileCurrent());
    this.#openOnDiskOrInMemory({});
    if (location.idleTimeoutMs !== void 0)
      this.#idleTimer = setTimeout(() => this.#enterIdleState(), location.idleTimeoutMs).unref();
  }
  /** The current connection, reopened if the store was idle. A failover or idle timeout closes it, so callers must not keep it. */
  get connection() {
    this.#idleTimer?.refresh();
    if (this.#state?.kind === "idle") this.#leaveIdleState(this.#state);
    if (!this.#state || this.#state.kind === "idle")
      throw new Error(`The store in ${this.#location.directory} has no open connection.`);
    return this.#state.connection;
  }
  get isInMemory() {
    return this.#state?.kind === "memory";
  }
  /** Whether the directory was deleted while the store was idle, so that using `connection` would recreate it. */
  get wasDeletedWhileIdle() {
    return this.#state?.kind === "idle" && !existsSync4(this.#location.directory);
  }
  /**
   * Runs `action`. After an SQLite error on disk it runs again: in a new file if the first attempt found the
   * file corrupt, and otherwise in memory. Other errors, and errors in memory, are rethrown.
   */
  runWithFailover(action) {
    for (let attempt = 1; ; attempt++) {
      try {
        return action(this.connection);
      } catch (error) {
        if (this.#state?.kind !== "disk" || !getSqliteErrorCode(error)) throw error;
        const { databasePath } = this.#state;
        const shouldQuarantine = attempt === 1 && isCorruptionError(error) && this.#isFileCurrent();
        const rows = this.#exportRowsAndClose();
        if (shouldQuarantine) this.#openOnDiskOrInMemory(rows, databasePath);
        else this.#openInMemory(rows, error);
      }
    }
  }
  /** Recreates a database file that was deleted or replaced, or retries the disk once `retryTime` has passed. */
  reconnectIfNeeded() {
    if (this.#state?.kind === "disk" && !this.#isFileCurrent()) {
      this.#openOnDiskOrInMemory(this.#exportRowsAndClose());
    }
    if (this.#state?.kind === "memory" && performance.now() > this.#state.retryTime) this.tryReturnToDisk();
  }
  /** Moves the rows from memory to disk, without waiting for a lock. Does nothing if that fails. */
  tryReturnToDisk() {
    const memoryState = this.#state;
    if (memoryState?.kind !== "memory") return;
    memoryState.retryTime = performance.now() + DISK_RETRY_DELAY_MS;
    try {
      this.#openOnDisk(0, (connection) => {
        for (const id of memoryState.diskChangeIds)
          connection.run("DELETE FROM changes WHERE id = :id", { id });
        importRows(connection, exportGroupRows(memoryState.connection, this.groupId));
      });
      memoryState.connection.close();
      this.lostChangeMarkers.deleteOwnMarkers();
    } catch {
    }
  }
  close() {
    clearTimeout(this.#idleTimer);
    if (this.#state?.kind !== "idle") this.#state?.connection.close();
  }
  #enterIdleState() {
    if (this.#state?.kind === "disk") this.#state = { kind: "idle", rows: this.#exportRowsAndClose() };
  }
  /** A file that still has the group may have newer rows from another process, so `rows` must not replace them. */
  #leaveIdleState({ rows }) {
    try {
      this.#openOnDisk(BUSY_TIMEOUT_MS, (connection) => {
        if (!hasGroup(connection, this.groupId)) importRows(connection, rows);
      });
    } catch (error) {
      this.#openInMemory(rows, error);
    }
  }
  /** Whether the connection is on disk, and its path still names the inode that it opened. */
  #isFileCurrent() {
    return this.#state?.kind === "disk" && getInode(this.#state.databasePath) === this.#state.inode;
  }
  #exportRowsAndClose() {
    const rows = exportGroupRows(this.connection, this.groupId);
    this.connection.close();
    this.#state = void 0;
    return rows;
  }
  /** Opens the database on disk and runs `restoreRows` in a transaction. If that throws, the state is unchanged. */
  #openOnDisk(timeoutMs, restoreRows) {
    this.#location.createDirectory();
    this.lostChangeMarkers.restoreMarkers();
    const database = openDatabase(this.#location.directory, this.#warn, timeoutMs);
    const { connection } = database;
    try {
      if (this.groupId !== void 0) connection.transaction(() => restoreRows(connection));
      connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    } catch (error) {
      connection.close();
      throw error;
    }
    this.#state = { kind: "disk", ...database };
  }
  #openOnDiskOrInMemory(rows, corruptPath) {
    try {
      if (corruptPath) quarantineDatabase(corruptPath, this.#warn);
      this.#openOnDisk(BUSY_TIMEOUT_MS, (connection) => importRows(connection, rows));
    } catch (error) {
      this.#openInMemory(rows, error);
    }
  }
  #openInMemory(rows, cause) {
    this.#warn(
      `Cannot use the store in ${this.#location.directory} (${cause.message}). Anchors and undo are kept in memory until it can be used again.`
    );
    const connection = migrateDatabase(new SqliteConnection(":memory:"));
    this.#state = {
      kind: "memory",
      connection,
      diskChangeIds: rows.changes?.map((row) => row.id) ?? [],
      retryTime: performance.now() + DISK_RETRY_DELAY_MS
    };
    connection.transaction(() => importRows(connection, rows));
  }
};

// src/store/maintenance.ts
var CLEANUP_DELAY_MS = 1e3;
var EXPIRY_DELAY_MS = 30;
var MAINTENANCE_BUSY_TIMEOUT_MS = 50;
function runIgnoringErrors(action) {
  try {
    action();
  } catch {
  }
}
var Maintenance = class {
  #database;
  /** The keys of the files that may have unreferenced blobs. */
  #dirtyFiles = /* @__PURE__ */ new Set();
  #cleanupTimer;
  #expiryTimer;
  constructor(database) {
    this.#database = database;
  }
  /** Runs `action` in a transaction. Returns undefined if SQLite is busy or fails, or the idle store was deleted. */
  tryWrite(action) {
    if (this.#database.wasDeletedWhileIdle) return void 0;
    try {
      return this.#runWithShortTimeout((connection) => connection.transaction(() => action(connection)));
    } catch (error) {
      if (!getSqliteErrorCode(error)) throw error;
      return void 0;
    }
  }
  /** Schedules a checkpoint, and the deletion of the unreferenced blobs of `files`. */
  scheduleCleanup(files = []) {
    for (const file of files) this.#dirtyFiles.add(file);
    this.#cleanupTimer ??= setTimeout(() => this.#runCleanup(), CLEANUP_DELAY_MS).unref();
  }
  /** Deletes the unreferenced blobs of `files`, overwrites their pages, and truncates the write-ahead log. */
  secureDeleteBlobs(files) {
    const { connection } = this.#database;
    runIgnoringErrors(() => {
      connection.pragma("secure_delete = ON");
      try {
        this.tryWrite(() => {
          for (const file of files) deleteUnusedBlobs(connection, file);
        });
        this.#runWithShortTimeout(() => connection.pragma("wal_checkpoint(TRUNCATE)"));
      } finally {
        connection.pragma("secure_delete = FAST");
      }
    });
  }
  /** Deletes expired rows for one time slice, and reschedules itself until none remain. */
  startExpiry(undoTtlSeconds) {
    const hasMoreRows = this.tryWrite((connection) => deleteExpiredRows(connection, undoTtlSeconds));
    if (hasMoreRows) {
      const continueExpiry = () => runIgnoringErrors(() => this.startExpiry(undoTtlSeconds));
      this.#expiryTimer = setTimeout(continueExpiry, EXPIRY_DELAY_MS).unref();
    } else if (undoTtlSeconds >= 0) {
      runIgnoringErrors(
        () => this.#database.lostChangeMarkers.deleteMarkersBefore(getCutoffTime(undoTtlSeconds))
      );
    }
  }
  /** Cancels the timers, and deletes the unreferenced blobs of every dirty file. */
  close() {
    clearTimeout(this.#cleanupTimer);
    clearTimeout(this.#expiryTimer);
    runIgnoringErrors(() => this.#cleanDirtyFiles(Number.POSITIVE_INFINITY));
  }
  #runCleanup() {
    this.#cleanupTimer = void 0;
    this.#database.tryReturnToDisk();
    runIgnoringErrors(() => {
      this.#cleanDirtyFiles(performance.now() + TIME_SLICE_MS);
      this.#database.connection.pragma("wal_checkpoint(PASSIVE)");
    });
    if (this.#dirtyFiles.size > 0) this.scheduleCleanup();
  }
  #cleanDirtyFiles(deadline) {
    this.tryWrite((connection) => {
      for (const file of this.#dirtyFiles) {
        if (performance.now() > deadline) break;
        deleteUnusedBlobs(connection, file);
        this.#dirtyFiles.delete(file);
      }
      connection.pragma("incremental_vacuum(2048)");
    });
  }
  #runWithShortTimeout(action) {
    const { connection } = this.#database;
    connection.pragma(`busy_timeout = ${MAINTENANCE_BUSY_TIMEOUT_MS}`);
    try {
      return action(connection);
    } finally {
      connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }
};

// src/store/store.ts
var Store = class {
  lostChangeMarkers;
  #database;
  #maintenance;
  constructor(location, warn) {
    this.#database = new FailoverDatabase(location, warn);
    this.#maintenance = new Maintenance(this.#database);
    this.lostChangeMarkers = this.#database.lostChangeMarkers;
  }
  /** Selects the session group whose rows a failover copies. */
  set groupId(groupId) {
    this.#database.groupId = groupId;
  }
  get isInMemory() {
    return this.#database.isInMemory;
  }
  /** Runs `query`, which must not write. It runs again after a failover. */
  read(query) {
    return this.#database.runWithFailover(query);
  }
  /**
   * Runs `action` in a transaction, and again after a failover.
   * @param files the keys of the files whose rows `action` may replace or delete.
   */
  write(action, files = []) {
    this.#database.reconnectIfNeeded();
    this.#maintenance.scheduleCleanup(files);
    return this.#database.runWithFailover((connection) => connection.transaction(() => action(connection)));
  }
  /** Runs `action` in a transaction, without failover. Returns undefined if SQLite is busy or fails. */
  tryWrite(action) {
    return this.#maintenance.tryWrite(action);
  }
  /** Deletes the unreferenced blobs of `files`, and leaves no copy in a free page or in the write-ahead log. */
  secureDeleteBlobs(files) {
    this.#maintenance.secureDeleteBlobs(files);
  }
  /** Deletes expired rows: one time slice now, and the rest on timers. A negative `undoTtlSeconds` keeps undo. */
  startExpiry(undoTtlSeconds) {
    this.#maintenance.startExpiry(undoTtlSeconds);
  }
  /** Moves rows that are in memory to disk if it is usable, completes the cleanup, and closes the connection. */
  close() {
    this.#database.tryReturnToDisk();
    this.#maintenance.close();
    this.#database.close();
  }
};

// src/store/tables/anchor-allocations.ts
function appendAllocations(connection, groupId, lastSequence, allocations) {
  let sequence = lastSequence;
  for (const [file, fileAllocations] of Map.groupBy(allocations, (allocation) => allocation.file)) {
    if (!file) continue;
    sequence = createTimestampId(sequence);
    connection.run("INSERT INTO claims VALUES (:groupId, :sequence, :session, :file, :path, :pairs)", {
      groupId,
      sequence,
      session: file.session,
      file: file.key,
      path: file.path,
      pairs: encodeInt32Blob(fileAllocations.flatMap(({ anchor, hash: hash2 }) => [anchor, hash2]))
    });
  }
  return sequence;
}
function replayAllocations(connection, groupId, lastSequence, onAllocation) {
  const rows = connection.all(
    "SELECT * FROM claims WHERE family = :groupId AND seq > :lastSequence ORDER BY seq",
    { groupId, lastSequence }
  );
  for (const row of rows) {
    const file = { session: row.session, key: row.file, path: row.path };
    const pairs = decodeInt32Blob(row.pairs);
    for (let index = 0; index < pairs.length; index += 2) {
      onAllocation({ anchor: pairs[index] ?? 0, hash: (pairs[index + 1] ?? 0) >>> 0, file });
    }
  }
  return rows.at(-1)?.seq ?? lastSequence;
}

// src/session/session-group.ts
var SessionGroup = class {
  id;
  store;
  anchorAllocator = new AnchorAllocator();
  memberIds = /* @__PURE__ */ new Set();
  /** The sequence number of the last stored allocation that `anchorAllocator` has. */
  #lastSequenceNumber = 0;
  constructor(id, store) {
    store.groupId = id;
    this.id = id;
    this.store = store;
    store.read((sql) => this.#loadNewAllocations(sql));
  }
  /** Whether a session's process is still alive. */
  isSessionRunning(session) {
    return isProcessRunning(this.store.read((sql) => findSession(sql, session))?.process ?? null);
  }
  /** Runs `allocate` once, and `save`, in one transaction, so that no other process allocates the same anchors. */
  allocateAndSave(allocate, save, files) {
    let deliveryRecord;
    const result = this.store.write((sql) => {
      this.#loadNewAllocations(sql);
      deliveryRecord ??= allocate();
      save(sql);
      const sequenceNumber = appendAllocations(
        sql,
        this.id,
        this.#lastSequenceNumber,
        deliveryRecord.allocations
      );
      return { sequenceNumber, deliveryRecord };
    }, files);
    this.#lastSequenceNumber = result.sequenceNumber;
    return result.deliveryRecord;
  }
  #loadNewAllocations(sql) {
    this.#lastSequenceNumber = replayAllocations(
      sql,
      this.id,
      this.#lastSequenceNumber,
      (allocation) => this.anchorAllocator.addAllocation(allocation)
    );
  }
};
function getStoreRoot(home, { storeDir }) {
  return storeDir === "central" || storeDir === "workspace" ? join4(home, "runtime") : storeDir;
}
var SessionGroups = class {
  #openGroups = /* @__PURE__ */ new Map();
  #ctx;
  #home;
  #warn;
  constructor(ctx, home, warn) {
    this.#ctx = ctx;
    this.#home = home;
    this.#warn = warn;
  }
  /** Whether the workspace has a store, so that `addSession` does not have to create one. */
  hasStore({ cwd }, settings) {
    return existsSync5(this.#getLocation(cwd ?? process.cwd(), settings).directory);
  }
  /** Adds the session to the group of its ancestors. `livenessLockPath` identifies this process. */
  addSession(header, settings, livenessLockPath) {
    const ancestry = this.#listAncestry(header);
    const oldestHeader = ancestry.at(-1) ?? header;
    const sessionIds = [...ancestry.map(({ id }) => id), oldestHeader.parentSession ?? []].flat();
    const group = [...this.#openGroups.values()].find(
      (candidate) => sessionIds.some((id) => candidate.id === id || candidate.memberIds.has(id))
    ) ?? this.#loadGroup(sessionIds, oldestHeader.cwd ?? process.cwd(), settings);
    group.memberIds.add(header.id);
    group.store.write((sql) => saveSession(sql, group.id, header.id, livenessLockPath));
    return group;
  }
  /** Records that the session has ended, and closes the group's store if no other session uses it. */
  removeSession(group, session) {
    group.store.tryWrite((sql) => saveSession(sql, group.id, session, null));
    group.memberIds.delete(session);
    if (group.memberIds.size > 0) return;
    this.#openGroups.delete(group.id);
    group.store.close();
  }
  /** Returns `header`, then the headers of its ancestors up to the first that is not loaded. */
  #listAncestry(header) {
    const parent = header.parentSession && this.#ctx.get("sessions")?.get(header.parentSession);
    return [header, ...parent ? this.#listAncestry(parent.header) : []];
  }
  #getLocation(workspace, settings) {
    return settings.storeDir === "workspace" ? getWorkspaceLocation(workspace, settings) : getSharedLocation(getStoreRoot(this.#home, settings), workspace);
  }
  #loadGroup(sessionIds, workspace, settings) {
    const location = this.#getLocation(workspace, settings);
    if (settings.storeDir === "workspace" && !lstatSync2(location.directory, { throwIfNoEntry: false })?.isSymbolicLink())
      deleteQuarantinedDatabases(location.directory);
    const store = new Store(location, this.#warn);
    const id = store.read((sql) => sessionIds.map((session) => findSession(sql, session)?.groupId).find(Boolean)) ?? getElement(sessionIds, sessionIds.length - 1);
    const openGroup = this.#openGroups.get(id);
    if (openGroup) {
      store.close();
      return openGroup;
    }
    store.groupId = id;
    store.startExpiry(settings.isValid ? settings.undo_ttl_s : -1);
    const group = new SessionGroup(id, store);
    this.#openGroups.set(id, group);
    return group;
  }
};

// src/session/plugin-services.ts
var MAX_CACHE_BYTES = 96 * 1024 * 1024;
var BYTES_PER_LINE = 14;
var BYTES_PER_DELETED_ANCHOR = 64;
var BYTES_PER_FILE_STATE = 2048;
var estimateBytes = ({ text, lineTable }) => BYTES_PER_FILE_STATE + (text instanceof Text ? text.bytes.length : 0) + BYTES_PER_LINE * lineTable.lineCount + BYTES_PER_DELETED_ANCHOR * lineTable.deletedAnchors.length;
var PluginServices = class {
  ctx;
  groups;
  locks;
  sessionMutex = new KeyedMutex();
  fileMutex = new KeyedMutex();
  fileStateCache = new m({
    maxSize: MAX_CACHE_BYTES,
    // A single state always fits, because the store does not keep its pending flags.
    sizeCalculation: (fileState) => Math.min(
      MAX_CACHE_BYTES,
      [fileState, ...fileState.previousVersions ?? []].reduce(
        (sum, record) => sum + estimateBytes(record),
        0
      )
    )
  });
  #syntaxService;
  constructor(ctx, home, warn) {
    this.ctx = ctx;
    this.groups = new SessionGroups(ctx, home, warn);
    this.locks = new Locks(home);
  }
  /** Imports the service on first use, because dsh's startup does not need its language tables. */
  async loadSyntaxService() {
    if (this.#syntaxService) return this.#syntaxService;
    const { SyntaxService } = await import("./syntax-service-7CF47XCT.js");
    this.#syntaxService ??= new SyntaxService();
    return this.#syntaxService;
  }
  close() {
    this.locks.close();
    this.#syntaxService?.dispose();
  }
};

// src/settings/config.ts
import { existsSync as existsSync6 } from "node:fs";
import { isAbsolute, join as join5 } from "node:path";

// scripts/lazy-packages/yaml.ts
import { createRequire } from "node:module";
function parse(text, options) {
  return createRequire(import.meta.url)("./yaml.cjs").parse(text, options);
}

// node_modules/zod/v4/mini/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date,
  number: () => number,
  string: () => string2
});
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _coercedString(ZodMiniString, params);
}
// @__NO_SIDE_EFFECTS__
function number(params) {
  return _coercedNumber(ZodMiniNumber, params);
}
// @__NO_SIDE_EFFECTS__
function boolean(params) {
  return _coercedBoolean(ZodMiniBoolean, params);
}
// @__NO_SIDE_EFFECTS__
function bigint(params) {
  return _coercedBigint(ZodMiniBigInt, params);
}
// @__NO_SIDE_EFFECTS__
function date(params) {
  return _coercedDate(ZodMiniDate, params);
}

// src/settings/user-file.ts
import { mkdirSync as mkdirSync2, readFileSync as readFileSync2, statSync as statSync3, writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname2 } from "node:path";
var MAX_BYTES2 = 1024 * 1024;
function readUserFile(file, { isLenient = false } = {}) {
  const stats = statSync3(file, { throwIfNoEntry: false });
  if (!stats) return void 0;
  if (!stats.isFile() || stats.size > MAX_BYTES2) throw new Error("It is not a regular file of at most 1 MiB.");
  const bytes = readFileSync2(file);
  const { encoding, bomLength } = detectEncoding(bytes, UTF8);
  return (isLenient ? decode(bytes.subarray(bomLength), encoding) : Text.parse(bytes).toString()).replace(
    /\r\n?/g,
    "\n"
  );
}
function writeUserFile(file, text) {
  mkdirSync2(dirname2(file), { recursive: true });
  writeFileSync3(file, text);
}

// src/settings/config.ts
var BOOLEAN = { schema: stringbool(), expected: "true or false" };
var LIMIT = {
  schema: pipe(coerce_exports.number(), int().check(_gte(-1))),
  expected: "a whole number from 0, or -1 for no limit"
};
var STORE_LOCATION = {
  schema: pipe(
    transform(
      (value) => /^(central|workspace)$/i.test(value) ? value.toLowerCase() : expandHome(value)
    ),
    string().check(
      refine(
        (value) => /^(central|workspace)$/.test(value) || isAbsolute(value) && !value.includes("\uFFFD")
      )
    )
  ),
  expected: "central, workspace or an absolute path"
};
var defineSetting = (kind, defaultValue, help) => ({
  ...kind,
  usual: defaultValue,
  help
});
var SETTING_DEFINITIONS = {
  storeDir: defineSetting(
    STORE_LOCATION,
    "central",
    "Where anchors and undo are kept: central | workspace | an absolute path"
  ),
  autoGitignore: defineSetting(BOOLEAN, false, "Also list a workspace store in the workspace's .gitignore."),
  undo_ttl_s: defineSetting(
    LIMIT,
    604800,
    "Seconds for which an edit can be undone. -1 keeps undo for ever."
  ),
  storeMaxAgeS: defineSetting(
    LIMIT,
    2592e3,
    "Stores unused for this many seconds are deleted. -1 keeps them."
  ),
  storeMaxTotalBytes: defineSetting(
    LIMIT,
    524288e3,
    "Above this total, stores are deleted. -1 sets no limit."
  ),
  foldRereads: defineSetting(
    BOOLEAN,
    true,
    "In a re-read, fold the rows that the model still has in front of it."
  )
};
var KEYS = Object.keys(SETTING_DEFINITIONS);
var TEMPLATE = `# Settings of dsh-better-edit. A change applies to the sessions that start after it.
${KEYS.map((key) => `
# ${SETTING_DEFINITIONS[key].help}
${key}: ${SETTING_DEFINITIONS[key].usual}
`).join("")}`;
var KEYS_BY_ENVIRONMENT_VARIABLE = {
  DSH_BETTER_EDIT_STORE_DIR: "storeDir",
  DSH_BETTER_EDIT_AUTO_GITIGNORE: "autoGitignore"
};
function parseMapping(text) {
  const normalizedText = text.replace(/^( *\w+)[:：][ \t\u00a0\u3000]*/gm, "$1: ");
  const value = parse(normalizedText, {
    schema: "failsafe",
    customTags: ["null"],
    logLevel: "error"
  });
  if (value && !isRecord(value)) throw new Error('Expected "key: value" lines.');
  return Object.entries(value || {});
}
function readEntries(file, reportInvalidSetting) {
  let text = "";
  try {
    text = readUserFile(file, { isLenient: true }) ?? "";
    return text === TEMPLATE ? [] : parseMapping(text);
  } catch (error) {
    reportInvalidSetting(
      `${file}: ${error.message.split("\n")[0]} What cannot be read keeps its default.`
    );
  }
  return text.split("\n").flatMap((line) => {
    try {
      return parseMapping(line.trim());
    } catch {
      return [];
    }
  });
}
function seedConfig(home) {
  if (!existsSync6(join5(home, "config.yaml"))) writeUserFile(join5(home, "config.yaml"), TEMPLATE);
}
function loadSettings(home, warn) {
  const settings = Object.fromEntries([
    ...KEYS.map((key) => [key, SETTING_DEFINITIONS[key].usual]),
    ["isValid", true]
  ]);
  const reportInvalidSetting = (message) => {
    settings.isValid = false;
    warn(message);
  };
  const applySetting = (source, name2, value) => {
    const key = KEYS.find((key2) => key2.toLowerCase() === name2.trim().toLowerCase());
    const text = typeof value === "string" ? value.trim() : void 0;
    if (!key) reportInvalidSetting(`${source}: unknown key "${name2}". The keys are ${KEYS.join(", ")}.`);
    else if (text !== "" && value !== null) {
      const parsed = text === void 0 ? void 0 : SETTING_DEFINITIONS[key].schema.safeParse(text).data;
      if (parsed !== void 0) Object.assign(settings, { [key]: parsed });
      else
        reportInvalidSetting(
          `${source}: ${key} must be ${SETTING_DEFINITIONS[key].expected}, not ${JSON.stringify(value)}.`
        );
    }
  };
  const file = join5(home, "config.yaml");
  for (const [name2, value] of readEntries(file, reportInvalidSetting)) applySetting(file, name2, value);
  for (const [variable, key] of Object.entries(KEYS_BY_ENVIRONMENT_VARIABLE))
    applySetting(variable, key, process.env[variable] ?? "");
  return settings;
}

// src/store/undo-expiry.ts
import { statSync as statSync4, utimesSync as utimesSync3 } from "node:fs";
import { dirname as dirname3, join as join6 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var SLICE_DELAY_MS = 30;
var waitForNextSlice = () => sleep(SLICE_DELAY_MS, void 0, { ref: false });
function runExpirySlice(databasePath, undoTtlSeconds) {
  var _stack = [];
  try {
    const connection = __using(_stack, new SqliteConnection(databasePath, { fileMustExist: true }));
    connection.pragma("secure_delete = ON");
    migrateDatabase(connection);
    if (connection.transaction(() => deleteExpiredRows(connection, undoTtlSeconds))) return void 0;
    connection.pragma("incremental_vacuum");
    const wasBusy = connection.queryPragma("wal_checkpoint(TRUNCATE)") !== 0;
    if (wasBusy) throw new Error(`${databasePath} has a reader, so its write-ahead log cannot be truncated.`);
    return findOldestChangeTime(connection) ?? Date.now();
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function expireDatabase({ path, usedAt }, undoTtlSeconds) {
  const markerPath = join6(dirname3(path), WORKSPACE_MARKER);
  if (statSync4(markerPath).mtimeMs > getCutoffTime(undoTtlSeconds)) return;
  if (classifyDatabase(path, 0) !== "supported") return;
  let oldestChangeTime;
  while (oldestChangeTime === void 0) {
    await waitForNextSlice();
    const lastUseTime = Math.max(usedAt, statSync4(path).mtimeMs);
    try {
      oldestChangeTime = runExpirySlice(path, undoTtlSeconds);
    } finally {
      utimesSync3(path, /* @__PURE__ */ new Date(), new Date(lastUseTime));
    }
  }
  utimesSync3(markerPath, /* @__PURE__ */ new Date(), new Date(oldestChangeTime));
}
async function expireUndoInAllStores(root, undoTtlSeconds) {
  if (undoTtlSeconds < 0) return;
  await waitForNextSlice();
  const databases = await Promise.try(() => listDatabases(root)).catch(() => []);
  for (const database of databases) await expireDatabase(database, undoTtlSeconds).catch(() => {
  });
}

// src/settings/guidance.ts
import { createHash as createHash2 } from "node:crypto";
import { basename as basename2, join as join7 } from "node:path";
var DEFAULT_GUIDANCE = {
  read: 'Use read and grep, not the shell. Read little, in few steps: read symbols that you know; else the outline, or grep narrowly, with whole or a small context, and edit from its rows. A row is anchor\u2502line; an entry "12-30 abc..def" gives the first and last anchor of lines 12-30.',
  edit: 'Use edit, not the shell, for all changes to a file in one call (write a new file first). For rows abc\u2502a = 1 and def\u2502b = 2, [["abc","def","a = 3"]] replaces both. A result "+4 ghi (-2)" means new line 4 is ghi, and 2 went. Other anchors stay valid; syntax errors are reported: do not re-read or diff.',
  undo_last_edit: "Undo mistakes; do not retype."
};
var PRESETS = ["standard", "ptc", "code", "minimal", "cordis"];
var FALLBACK_PRESET = "standard";
var SEED_DIGESTS_FILE = ".seeded.json";
var computeDigest2 = (text) => createHash2("sha256").update(text.trim()).digest("hex").slice(0, 16);
function tryOrUndefined(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
function seedGuidance(home, defaults = DEFAULT_GUIDANCE) {
  const storedDigests = tryOrUndefined(
    () => JSON.parse(readUserFile(join7(home, SEED_DIGESTS_FILE)) ?? "{}")
  );
  const seedDigests = isRecord(storedDigests) ? { ...storedDigests } : {};
  for (const preset of PRESETS) {
    for (const [tool, text] of Object.entries(defaults)) {
      const name2 = `${preset}/${tool}.md`;
      const currentText = tryOrUndefined(() => (readUserFile(join7(home, name2)) ?? "").trim());
      if (currentText === void 0 || currentText && currentText !== text && computeDigest2(currentText) !== seedDigests[name2])
        continue;
      if (currentText !== text) writeUserFile(join7(home, name2), `${text}
`);
      seedDigests[name2] = computeDigest2(text);
    }
  }
  if (JSON.stringify(seedDigests) !== JSON.stringify(storedDigests))
    writeUserFile(join7(home, SEED_DIGESTS_FILE), JSON.stringify(seedDigests));
}
function parseGuidance(source) {
  const [firstLine = "", ...lines] = source.split("\n");
  if (firstLine.trim() !== "---") return { text: source };
  if (lines.length === 0) return { text: "" };
  const closingIndex = lines.findIndex((line) => line.trim() === "---");
  if (closingIndex < 0) throw new Error('The front matter has no closing "---".');
  const text = lines.slice(closingIndex + 1).join("\n").trim();
  const order = parseMapping(lines.slice(0, closingIndex).join("\n")).find(
    ([key]) => key.toLowerCase() === "order"
  )?.[1];
  if (!order) return { text };
  if (typeof order !== "string" || !Number.isFinite(Number(order))) throw new Error("order must be a number.");
  return { text, order: Number(order) };
}
function loadGuidance(home, preset, tool, warn) {
  for (const directory of /* @__PURE__ */ new Set([basename2(preset ?? FALLBACK_PRESET), FALLBACK_PRESET])) {
    const file = join7(home, directory, `${tool}.md`);
    try {
      const source = readUserFile(file)?.trim();
      if (source) return parseGuidance(source);
      if (PRESETS.includes(directory)) break;
    } catch (error) {
      warn(`${file}: ${error.message.split("\n")[0]} The default guidance is used.`);
      break;
    }
  }
  return { text: DEFAULT_GUIDANCE[tool] };
}

// src/tools/load-handlers.ts
var handlers;
function loadHandlers() {
  handlers ??= import("./handlers-SR6CAJ3U.js");
  return handlers;
}

// src/tools/declarations.ts
var WINDOW_PARAMETERS = {
  file_path: { type: "string" },
  offset: { type: "integer" },
  limit: { type: "integer" }
};
var READ_TOOL_BASE = {
  output: PAGE_OUTPUT,
  required: ["file_path"],
  hostToolName: "read",
  presentCall: presentReadCall,
  presentResult: presentRead
};
var readTool = {
  ...READ_TOOL_BASE,
  name: "read",
  description: "Read a text file as anchor\u2502line rows.",
  parameters: {
    ...WINDOW_PARAMETERS,
    offset: { type: "integer", description: "From 1; -20 is the tail" },
    outline: { type: "boolean" },
    symbol: { type: "string", description: "Definitions by name, or around a line: A.b,c,212" },
    numbers: { type: "boolean" },
    encoding: { type: "string" }
  },
  findUnknownKeys: (args) => READ_ARGUMENTS.findUnknownKeys(args),
  parseArguments: parseReadRequest,
  loadHandler: async () => (await loadHandlers()).readHandler
};
var readSkillTool = {
  ...READ_TOOL_BASE,
  name: "read_skill",
  description: "Read reference text, no anchors.",
  parameters: WINDOW_PARAMETERS,
  findUnknownKeys: (args) => PLAIN_READ_ARGUMENTS.findUnknownKeys(args),
  parseArguments: parsePlainReadRequest,
  loadHandler: async () => (await loadHandlers()).readSkillHandler
};
var editTool = {
  name: "edit",
  hostToolName: "edit",
  description: `Edit by anchors. Items refer to the file as you saw it:
${describeItemSyntaxes()}
Edits inside moved lines move too; inserts at the edges stay. Moving or deleting an entry fixes blank lines. A final \\n only ends its line; \\n\\n adds a blank one.`,
  parameters: {
    file_path: { type: "string" },
    edits: { type: "array", items: { type: "array", items: { type: "string" } } },
    also_in: { type: "array", items: { type: "string" }, description: "More files for every/word" },
    literal: { type: "boolean" }
  },
  required: ["file_path", "edits"],
  output: CHANGE_OUTPUT,
  findUnknownKeys: (args) => EDIT_ARGUMENTS.findUnknownKeys(args),
  parseArguments: parseEditArguments,
  findImpliedPath(session, args) {
    if (session.anchorAllocator.hasReusedAnchors) return void 0;
    const anchorNames = getTargetAnchors(parseEditArguments(args).items);
    return anchorNames.map((anchorName) => findAnchorFile(session, anchorName)).find(Boolean)?.path;
  },
  loadHandler: async () => (await loadHandlers()).editHandler,
  presentCall: (path) => presentChangeCall("Edit", path),
  presentResult: (result) => presentChange("Edit", result)
};
var undoTool = {
  name: "undo_last_edit",
  hostToolName: "edit",
  description: "Revert your last edit or write. Repeatable.",
  parameters: { file_path: { type: "string" } },
  required: [],
  output: CHANGE_OUTPUT,
  findUnknownKeys: (args) => ESCALATION_ARGUMENTS.findUnknownKeys(args),
  parseArguments: (args) => ESCALATION_ARGUMENTS.parse(args),
  findImpliedPath: ({ undoLog }) => undoLog.findLastChangedFile(),
  loadHandler: async () => (await loadHandlers()).undoHandler,
  presentCall: (path) => presentChangeCall("Undo", path),
  presentResult: (result) => presentChange("Undo", result)
};
var TOOLS = [readTool, readSkillTool, editTool, undoTool];

// src/plugin/command-registration.ts
var DECLARATIONS = {
  undo: { description: UNDO_DESCRIPTION, input: { hint: "[path]" } },
  redo: { description: "Take back your last undo" }
};
var COMMAND_KINDS = Object.keys(DECLARATIONS);
var CommandRegistration = class {
  #owner;
  #warn;
  #names;
  #disposers = [];
  #isUpdating = false;
  constructor(owner, warn) {
    this.#owner = owner;
    this.#warn = warn;
  }
  /** Registers the commands under names that are free, or removes them if the agent has no undo. It never throws. */
  updateCommands() {
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    try {
      const service = this.#owner.session.agent.ctx.get("commands");
      const names = service && this.#selectNames(service);
      if (names?.undo === this.#names?.undo) return;
      for (const dispose of this.#disposers.splice(0)) dispose();
      this.#names = names;
      if (service && names) for (const kind of COMMAND_KINDS) this.#registerCommand(service, kind, names);
    } catch (error) {
      this.#warn(`Cannot register the undo commands: ${error.message}`);
    } finally {
      this.#isUpdating = false;
    }
  }
  /** Both commands get the prefix if either name is taken, so that `/redo` never pairs with another plugin's `/undo`. */
  #selectNames(service) {
    const { agent, history } = this.#owner.session;
    if (!this.#owner.hasTool("undo_last_edit") || history.isSubAgent) return void 0;
    const isTaken = (kind) => [service.find(agent, kind), service.find(void 0, kind)].some(
      (definition) => definition && definition.description !== DECLARATIONS[kind].description
    );
    const prefix = COMMAND_KINDS.some(isTaken) ? COMMAND_PREFIX : "";
    return { undo: `${prefix}undo`, redo: `${prefix}redo` };
  }
  #registerCommand(service, kind, names) {
    const handler = async (invocation) => {
      try {
        const { runCommand } = await import("./run-command-B6PYMATK.js");
        return await runCommand(this.#owner.session, { ...invocation, kind, names });
      } catch (error) {
        const text = `/${names[kind]} failed: ${error.message}`;
        this.#warn(text);
        return { kind: "error", text };
      }
    };
    this.#disposers.push(service.register({ name: names[kind], ...DECLARATIONS[kind], handler }));
  }
};

// src/plugin/grep-definition.ts
import { crc32 } from "node:zlib";

// src/hashline/render/grep-result.ts
var MAX_ROW_LENGTH = 500;
var MAX_NAME_LENGTH = 60;
var FALLBACK_CONTEXT_LINES = 3;
var MAX_FILLED_GAP_LINES = 3;
var MAX_MINOR_DEFINITION_LINES = 5;
var GROUP_SEPARATOR = createPlainNote("--");
function containsSignature({ text }, lineIndex, { signature }) {
  return text.getLineText(lineIndex, MAX_ROW_LENGTH).includes(signature.replace(/…$/, ""));
}
function findEnclosingSpan({ fileState, definitions }, lineIndex, maxLineCount) {
  const definition = findEnclosingDefinition(definitions, lineIndex);
  let maxBlockLineCount = maxLineCount;
  if (definition) {
    const memberLineCount = definition.children.reduce((sum, child) => sum + getSpanLength(child), 0);
    const isBetweenMembers = 2 * memberLineCount > getSpanLength(definition) && !containsSignature(fileState, lineIndex, definition);
    if (isBetweenMembers) maxBlockLineCount = Math.min(maxLineCount, getSpanLength(definition) / 2);
    else if (getSpanLength(definition) <= maxLineCount) return definition;
  }
  const block = findEnclosingBlock(fileState.text, lineIndex, maxBlockLineCount);
  return getSpanLength(block) > 1 ? block : void 0;
}
function buildWholeFallbackNotes(files, options) {
  const { contextLineCount, maxDefinitionLineCount } = options;
  if (maxDefinitionLineCount === 0) return [];
  const matchCount = files.flatMap(
    (file) => file.matches.filter(({ lineIndex }) => !findEnclosingSpan(file, lineIndex, maxDefinitionLineCount))
  ).length;
  if (matchCount === 0) return [];
  const subject = matchCount === 1 ? "1 match has" : `${matchCount} matches have`;
  const rowCount = Math.max(contextLineCount, FALLBACK_CONTEXT_LINES);
  return [
    createCardNote(
      "plain",
      `[${subject} only ${rowCount} rows of context: no enclosing definition or block of up to ${maxDefinitionLineCount} lines.]`,
      { kind: "noEnclosingDefinition", matchCount }
    )
  ];
}
function fillShortGaps(spans) {
  const filledSpans = [];
  for (const span of spans) {
    const previousSpan = filledSpans.at(-1);
    if (previousSpan && span.start - previousSpan.end <= MAX_FILLED_GAP_LINES)
      filledSpans[filledSpans.length - 1] = { start: previousSpan.start, end: span.end };
    else filledSpans.push(span);
  }
  return filledSpans;
}
function getMatchSpans(fileMatches, options) {
  const { contextLineCount, maxDefinitionLineCount } = options;
  const linesBefore = Math.min(contextLineCount, options.maxLinesBefore ?? contextLineCount);
  const linesAfter = Math.min(contextLineCount, options.maxLinesAfter ?? contextLineCount);
  const spans = [];
  for (const { lineIndex } of fileMatches.matches) {
    spans.push({ start: Math.max(0, lineIndex - linesBefore), end: lineIndex + 1 + linesAfter });
    if (maxDefinitionLineCount === 0) continue;
    const enclosingSpan = findEnclosingSpan(fileMatches, lineIndex, maxDefinitionLineCount);
    spans.push(enclosingSpan ?? expandSpan(createLineSpan(lineIndex), FALLBACK_CONTEXT_LINES));
  }
  const mergedSpans = mergeSpans(spans, fileMatches.fileState.text.lineCount);
  return contextLineCount + maxDefinitionLineCount > 0 ? fillShortGaps(mergedSpans) : mergedSpans;
}
function getEntryLabel({ fileState, definitions }, definition, firstRowIndex) {
  const { name: name2, depth, start } = definition;
  const label = truncateWithEllipsis(name2, MAX_NAME_LENGTH);
  if (definitions.some((other) => other.name === name2 && other.qualifiedName !== definition.qualifiedName)) {
    const parent = definitions.findLast((other) => other.start <= start && other.depth < depth);
    if (parent) return `${truncateWithEllipsis(parent.name, MAX_NAME_LENGTH)}.${label}`;
  }
  return containsSignature(fileState, firstRowIndex, definition) ? "" : label;
}
function selectHeadings({ fileState, matches, definitions }, { omitsMinorEntries }) {
  const enclosingDefinitions = matches.map(({ lineIndex }) => findEnclosingDefinition(definitions, lineIndex));
  return enclosingDefinitions.map((definition, index) => {
    const needsEntry = definition && definition !== enclosingDefinitions[index - 1] && getSpanLength(definition) > 1;
    if (!needsEntry) return void 0;
    const isMinor = getSpanLength(definition) <= MAX_MINOR_DEFINITION_LINES || containsSignature(fileState, getElement(matches, index).lineIndex, definition);
    return omitsMinorEntries && isMinor ? void 0 : definition;
  });
}
function createContextRows(fileState, start, end) {
  return end > start ? [createRowsSegment(fileState, { start, end }, MAX_ROW_LENGTH)] : [];
}
function createMatchRow(fileState, { lineIndex, previewLength, fragment }) {
  const row = fragment === void 0 ? getRowText(fileState.text, lineIndex, Math.max(previewLength, MAX_ROW_LENGTH)) : createTruncatedRowText(fragment);
  return { kind: "rows", fileState, start: lineIndex, rowTexts: [row], isNumbered: true, isHostMatch: true };
}
function buildMatchSegments(fileMatches, options) {
  const { fileState, matches } = fileMatches;
  const spans = getMatchSpans(fileMatches, options);
  const headings = selectHeadings(fileMatches, options);
  const hasContext = options.contextLineCount + options.maxDefinitionLineCount > 0;
  let previousEnd = 0;
  let spanIndex = 0;
  return matches.map((match, index) => {
    while (getElement(spans, spanIndex).end <= match.lineIndex) spanIndex++;
    const span = getElement(spans, spanIndex);
    const heading = headings[index];
    const start = Math.max(previousEnd, span.start);
    const bodyStart = Math.max(start, heading?.start ?? start);
    let end = Math.min(matches[index + 1]?.lineIndex ?? span.end, span.end);
    const nextHeading = headings[index + 1];
    if (end < span.end && nextHeading && nextHeading.start > match.lineIndex) end = nextHeading.start;
    const segments = [];
    const startsWithEntry = heading !== void 0 && bodyStart === start;
    if (hasContext && index > 0 && start > previousEnd && !startsWithEntry) segments.push(GROUP_SEPARATOR);
    segments.push(...createContextRows(fileState, start, bodyStart));
    if (heading)
      segments.push(createOutlineEntry(fileState, heading, 0, getEntryLabel(fileMatches, heading, bodyStart)));
    segments.push(
      ...createContextRows(fileState, bodyStart, match.lineIndex),
      createMatchRow(fileState, match)
    );
    segments.push(...createContextRows(fileState, match.lineIndex + 1, end));
    previousEnd = end;
    return segments;
  });
}

// src/tools/grep/pattern.ts
import { runInNewContext } from "node:vm";
var LONG_LINE_LENGTH = 500;
var FRAGMENT_MARGIN = 60;
var MAX_MATCHES_PER_LINE = 20;
var FRAGMENT_TIMEOUT_MS = 50;
var SEARCH_TIMEOUT_MS = 500;
var FIND_LINES = "lines.flatMap((line, index) => (line.search(pattern) < 0 ? [] : index))";
var FIND_SPANS = `lines.map((line) => line.matchAll(pattern).take(${MAX_MATCHES_PER_LINE + 1}).toArray()
  .map(({ index, 0: { length } }) => ({ start: index - ${FRAGMENT_MARGIN}, end: index + length + ${FRAGMENT_MARGIN} })))`;
function runPattern(script, lines, source, timeout) {
  const sourceWithoutFlag = source.replace(/^(\(\?i\))+/, "");
  try {
    const pattern = new RegExp(sourceWithoutFlag, sourceWithoutFlag === source ? "gu" : "giu");
    return runInNewContext(script, { lines, pattern }, { timeout });
  } catch {
    return void 0;
  }
}
function findMatchingLines(lines, pattern) {
  const indices = runPattern(FIND_LINES, lines, pattern, SEARCH_TIMEOUT_MS);
  return indices && [...indices];
}
function extractMatchFragments(lines, pattern) {
  if (lines.length === 0) return [];
  const spansByLine = runPattern(FIND_SPANS, lines, pattern, FRAGMENT_TIMEOUT_MS) ?? [];
  return lines.map((line, index) => {
    const matchSpans = spansByLine[index] ?? [];
    const fragments = mergeSpans(matchSpans, line.length);
    const keptLength = fragments.reduce((sum, fragment) => sum + getSpanLength(fragment), 0);
    const mayMissMatches = /\\[wbd]/i.test(pattern) && /[^\0-~]/.test(line.replace(/[^\p{L}\p{N}]/gu, ""));
    if (mayMissMatches || matchSpans.length > MAX_MATCHES_PER_LINE) return void 0;
    if (keptLength === 0 || 2 * keptLength > line.length) return void 0;
    const text = fragments.map(({ start, end }) => line.slice(start, end).replace(new RegExp("\\p{Surrogate}", "gu"), "")).join(" \u2026 ");
    return fragments[0]?.start === 0 ? text : `\u2026 ${text}`;
  });
}

// src/tools/grep/anchor-matches.ts
var MAX_MATCHES_WITH_ENTRIES = 50;
var MAX_MATCHES_WITH_ALL_ENTRIES = 12;
var PARSE_BUDGET_MS = 1500;
var HOST_TRUNCATION_MARKER = " (line truncated)";
var MAX_COUNTED_FILES = 400;
var MAX_NAMED_FILES = 3;
var DEFINITION_LINE_LIMITS = [200, 100, 50, 25, 12];
var MAX_DEFINITION_ROWS = 400;
var MAX_CONTEXT_ROWS = 300;
var MIN_REDUCED_CONTEXT = 3;
var NO_CONTEXT = { contextLineCount: 0, maxDefinitionLineCount: 0 };
var WHOLE_OMITTED_MESSAGE = { kind: "wholeDefinitionsOmitted" };
function parseHostListing(lines, paths) {
  const listedMatches = /* @__PURE__ */ new Map();
  let fileMatches;
  for (const [index, line] of lines.entries()) {
    const [, number2, text = ""] = /^Line (\d+): (.*)$/s.exec(line) ?? [];
    const length = text.length - (text.endsWith(HOST_TRUNCATION_MARKER) ? HOST_TRUNCATION_MARKER.length : 0);
    if (number2 && fileMatches)
      fileMatches.push({ index, lineIndex: Number(number2) - 1, text, previewLength: length });
    else
      fileMatches = paths.has(line) && !listedMatches.has(line) ? listedMatches.set(line, []).get(line) : void 0;
  }
  return listedMatches;
}
function isMatchCurrent({ text: fileText }, { lineIndex, text, previewLength: length }) {
  if (lineIndex >= fileText.lineCount) return false;
  const actualText = fileText.getLineText(lineIndex, 4 * text.length + 8);
  return actualText === text || length < text.length && actualText.startsWith(text.slice(0, length));
}
async function openSearchedFiles(call, matchesByPath) {
  const ignoreToolError = (error) => {
    if (!(error instanceof ToolError)) throw error;
  };
  const searchedFiles = [];
  const fileStates = /* @__PURE__ */ new Map();
  let remainingBytes = MAX_CALL_BYTES;
  const readSnapshot = async (path) => call.fileSystem.read(await call.fileSystem.resolve(path), Math.min(remainingBytes, MAX_BYTES));
  for await (const [[path, listedMatches], snapshot] of mapInBatches(
    [...matchesByPath],
    ([path2]) => readSnapshot(path2).catch(ignoreToolError)
  )) {
    if (!snapshot) continue;
    try {
      const fileState = fileStates.get(snapshot.target.targetKey) ?? call.openFiles.openFile(snapshot);
      fileStates.set(fileState.file.key, fileState);
      const matches = listedMatches.filter((match) => isMatchCurrent(fileState, match));
      searchedFiles.push({
        fileState,
        path,
        matches,
        allowsContext: matches.length === listedMatches.length,
        definitions: []
      });
    } catch (error) {
      ignoreToolError(error);
    }
    remainingBytes -= snapshot.bytes.length;
    if (remainingBytes <= 0) break;
  }
  return searchedFiles;
}
async function markGuardedFiles(call, searchedFiles) {
  const guardedPaths = [];
  for (const file of searchedFiles) {
    if (await call.subCalls.isReadAllowed(call.openFiles.getSnapshot(file.fileState).target)) continue;
    file.allowsContext = false;
    guardedPaths.push(file.path);
  }
  return guardedPaths;
}
async function addDefinitions(call, searchedFiles) {
  const deadline = performance.now() + PARSE_BUDGET_MS;
  for (const file of searchedFiles) {
    if (!file.allowsContext || performance.now() > deadline) continue;
    const definitions = await call.withSyntax((syntax) => getDefinitions(syntax, file.fileState));
    if (typeof definitions !== "string") file.definitions = definitions;
  }
}
function truncateLongLines(searchedFiles, pattern) {
  const longMatches = searchedFiles.flatMap(
    ({ matches }) => matches.filter(({ previewLength: length }) => length > LONG_LINE_LENGTH)
  );
  const fragments = extractMatchFragments(
    longMatches.map(({ text, previewLength: length }) => text.slice(0, length)),
    pattern
  );
  for (const [index, match] of longMatches.entries()) match.fragment = fragments[index];
}
var getFileOptions = ({ allowsContext }, options) => allowsContext ? options : NO_CONTEXT;
function countRows(searchedFiles, options) {
  return searchedFiles.flatMap((file) => getMatchSpans(file, getFileOptions(file, options))).reduce((sum, span) => sum + getSpanLength(span), 0);
}
function estimateBytes2(segment) {
  if (segment.kind === "rows") return segment.rowTexts.reduce((sum, { sizeBytes }) => sum + sizeBytes + 8, 0);
  return "text" in segment ? Buffer.byteLength(segment.text) + 24 : 0;
}
function buildListing(lines, searchedFiles, options) {
  const parts = lines.map((line) => [createPlainNote(line)]);
  const matchCount = searchedFiles.reduce((sum, { matches }) => sum + matches.length, 0);
  const omitsMinorEntries = matchCount > MAX_MATCHES_WITH_ALL_ENTRIES;
  for (const file of searchedFiles)
    for (const [index, segments] of buildMatchSegments(file, {
      ...getFileOptions(file, options),
      omitsMinorEntries
    }).entries())
      parts[getElement(file.matches, index).index] = segments;
  const filesWithContext = searchedFiles.filter(({ allowsContext }) => allowsContext);
  return [...parts.flat(), ...buildWholeFallbackNotes(filesWithContext, options)];
}
function buildBoundedListing(lines, searchedFiles, requestedOptions) {
  const countRowsWith = (contextLineCount2, maxDefinitionLineCount = 0) => countRows(searchedFiles, { ...requestedOptions, contextLineCount: contextLineCount2, maxDefinitionLineCount });
  const maxRowsWithContext = countRowsWith(0) + MAX_CONTEXT_ROWS;
  let contextLineCount = requestedOptions.contextLineCount;
  while (contextLineCount > MIN_REDUCED_CONTEXT && countRowsWith(contextLineCount) > maxRowsWithContext)
    contextLineCount--;
  const maxRowsWithDefinitions = countRowsWith(contextLineCount) + MAX_DEFINITION_ROWS;
  const isWithinBudget = (maxLineCount) => maxLineCount <= requestedOptions.maxDefinitionLineCount && countRowsWith(contextLineCount, maxLineCount) <= maxRowsWithDefinitions;
  for (let maxDefinitionLineCount = DEFINITION_LINE_LIMITS.find(isWithinBudget) ?? 0; ; contextLineCount >>= 1, maxDefinitionLineCount >>= 1) {
    const segments = buildListing(lines, searchedFiles, {
      ...requestedOptions,
      contextLineCount,
      maxDefinitionLineCount
    });
    const bytes = segments.reduce((sum, segment) => sum + estimateBytes2(segment), 0);
    if (contextLineCount + maxDefinitionLineCount > 0 && bytes > MAX_RESULT_BYTES) continue;
    if (contextLineCount < requestedOptions.contextLineCount)
      segments.push(
        createCardNote("plain", `[Context was reduced to ${contextLineCount}; narrow the search for more.]`, {
          kind: "contextReduced",
          lineCount: contextLineCount
        })
      );
    if (maxDefinitionLineCount < requestedOptions.maxDefinitionLineCount)
      segments.push(
        createCardNote(
          "plain",
          `[The result is too large for whole definitions${maxDefinitionLineCount ? ` of over ${maxDefinitionLineCount} lines` : ""}.]`,
          WHOLE_OMITTED_MESSAGE
        )
      );
    return segments;
  }
}
var isCapped = (result) => /^Found \d+ of /.test(result);
function formatCounts(matches) {
  const files = [...Map.groupBy(matches, ({ path }) => path)];
  const overflowSuffix = files.length > MAX_COUNTED_FILES ? [`and ${files.length - MAX_COUNTED_FILES} more files`] : [];
  const rows = files.slice(0, MAX_COUNTED_FILES).map(([path, fileMatches]) => `${path}: ${fileMatches.length}`);
  return [`Found ${matches.length} matching lines in ${files.length} files`, ...rows, ...overflowSuffix].join(
    "\n"
  );
}
function formatPaths(paths) {
  const overflowSuffix = paths.length > MAX_NAMED_FILES ? ` and ${paths.length - MAX_NAMED_FILES} more` : "";
  return `${paths.slice(0, MAX_NAMED_FILES).join(", ")}${overflowSuffix}`;
}
function createGuardedNote(paths) {
  return createCardNote("plain", `[A guard on read allows only the matches of ${formatPaths(paths)}.]`, {
    kind: "guardedContext",
    paths: truncateList(paths, MAX_NAMED_FILES)
  });
}
function buildSearchNotes({ ignoredKeys }, skippedPaths) {
  const notes = [];
  if (ignoredKeys.length > 0) {
    const text = `[Ignored: ${formatPaths(ignoredKeys.map(quoteText))}.]`;
    const keys = truncateList(ignoredKeys, MAX_NAMED_FILES);
    notes.push(createCardNote("plain", text, { kind: "ignoredSearchOptions", keys }));
  }
  if (skippedPaths.length > 0) {
    const text = `[Not UTF-8, so not searched for non-ASCII text: ${formatPaths(skippedPaths)}. Read with encoding first.]`;
    const paths = truncateList(skippedPaths, MAX_NAMED_FILES);
    notes.push(createCardNote("plain", text, { kind: "notSearched", paths }));
  }
  return notes;
}
function addAnchors(matches, searchedFiles) {
  const anchors = new Map(
    searchedFiles.flatMap(
      ({ path, fileState, matches: listedMatches }) => listedMatches.map(
        ({ lineIndex }) => [`${lineIndex + 1} ${path}`, fileState.lineTable.getAnchor(lineIndex)]
      )
    )
  );
  return matches.map((match) => {
    const anchor = anchors.get(`${match.lineNumber} ${match.path}`) ?? NO_ANCHOR;
    return anchor === NO_ANCHOR ? match : { ...match, anchor: formatAnchor(anchor) };
  });
}
async function anchorMatches(call, request, hostText, matches) {
  const lines = hostText.split("\n");
  const matchesByPath = parseHostListing(lines, new Set(matches.map(({ path }) => path)));
  if (matchesByPath.size === 0) return { content: hostText, matches };
  const { linesBefore, linesAfter, showsDefinitions, hostArguments } = request;
  const contextLineCount = Math.max(linesBefore, linesAfter);
  if (request.showsOnlyCounts) return { content: formatCounts(matches), matches };
  return call.runInOrder({ isWrite: false }, async () => {
    const searchedFiles = await openSearchedFiles(call, matchesByPath);
    const showsContext = (contextLineCount > 0 || showsDefinitions) && !isCapped(hostText);
    const guardedPaths = showsContext ? await markGuardedFiles(call, searchedFiles) : [];
    truncateLongLines(searchedFiles, hostArguments.pattern);
    const hasFewMatches = matches.length <= MAX_MATCHES_WITH_ENTRIES;
    if (hasFewMatches) await addDefinitions(call, searchedFiles);
    const options = showsContext ? {
      contextLineCount,
      maxLinesBefore: linesBefore,
      maxLinesAfter: linesAfter,
      maxDefinitionLineCount: showsDefinitions && hasFewMatches ? DEFINITION_LINE_LIMITS[0] : 0
    } : NO_CONTEXT;
    const segments = buildBoundedListing(lines, searchedFiles, options);
    if (showsDefinitions && !hasFewMatches)
      segments.push(
        createCardNote(
          "plain",
          `[whole needs ${MAX_MATCHES_WITH_ENTRIES} matches or fewer.]`,
          WHOLE_OMITTED_MESSAGE
        )
      );
    else if (contextLineCount > 0 && isCapped(hostText))
      segments.push(createPlainNote("[Narrow the search for a context.]"));
    if (guardedPaths.length > 0) segments.push(createGuardedNote(guardedPaths));
    const content = await call.finalizeResult(segments, "search");
    return { content, matches: call.isCodeMode ? addAnchors(matches, searchedFiles) : matches };
  });
}

// src/tools/grep/arguments.ts
var GREP_PARAMETERS = {
  exclude: { type: "string", description: "Globs or directories: *test*,docs" },
  context: { type: "integer" },
  whole: { type: "boolean", description: "Show each match's function or section" },
  count: { type: "boolean", description: "Only files and counts" }
};
var MAX_CONTEXT_LINES = 100;
var COUNT_OUTPUT_MODES = ["count", "files_with_matches"];
var GREP_ARGUMENTS = new ArgumentParser({
  pattern: ARGUMENT_TYPES.unknown,
  path: ARGUMENT_TYPES.text,
  include: { ...ARGUMENT_TYPES.text, aliases: "glob" },
  exclude: ARGUMENT_TYPES.paths,
  context: { ...ARGUMENT_TYPES.positiveInteger, aliases: "-C context_lines" },
  before: { ...ARGUMENT_TYPES.positiveInteger, aliases: "-B before_context" },
  after: { ...ARGUMENT_TYPES.positiveInteger, aliases: "-A after_context" },
  ignore_case: { ...ARGUMENT_TYPES.boolean, aliases: "-i case_insensitive" },
  whole: ARGUMENT_TYPES.boolean,
  count: ARGUMENT_TYPES.boolean,
  output_mode: ARGUMENT_TYPES.text,
  // Matches are always numbered.
  line_numbers: { ...ARGUMENT_TYPES.boolean, aliases: "-n" }
});
function parseGrepRequest(args) {
  if (!isRecord(args)) throw argumentErrors.notAnObject();
  const values = GREP_ARGUMENTS.parse(args);
  const {
    pattern,
    path,
    include,
    context = 0,
    before: linesBefore = context,
    after: linesAfter = context
  } = values;
  if (typeof pattern !== "string" || pattern === "")
    throw argumentErrors.invalidArgument("pattern", "a non-empty string");
  return {
    hostArguments: {
      pattern: values.ignore_case ? `(?i)${pattern}` : pattern,
      ...path !== void 0 && { path },
      ...include !== void 0 && { include }
    },
    excludeGlobs: values.exclude ?? [],
    linesBefore: Math.min(linesBefore, MAX_CONTEXT_LINES),
    linesAfter: Math.min(linesAfter, MAX_CONTEXT_LINES),
    showsDefinitions: values.whole ?? false,
    showsOnlyCounts: values.count || COUNT_OUTPUT_MODES.includes(values.output_mode ?? ""),
    ignoredKeys: GREP_ARGUMENTS.findUnknownKeys(args)
  };
}
function normalizeGrepArguments(args) {
  if (!isRecord(args) || catchToolError(() => GREP_ARGUMENTS.parse(args))) return void 0;
  const { pattern, path, include } = GREP_ARGUMENTS.parse(args);
  const aliasedEntries = Object.entries({ pattern, path, include }).filter(
    ([name2, value]) => value !== void 0 && value !== args[name2]
  );
  return aliasedEntries.length > 0 ? { ...args, ...Object.fromEntries(aliasedEntries) } : void 0;
}

// src/tools/grep/exclude.ts
import { statSync as statSync5 } from "node:fs";
import { basename as basename3, isAbsolute as isAbsolute2, relative, resolve, sep } from "node:path";
var MAX_EXCLUDE_LENGTH = 2e3;
var EXCESS_WILDCARDS_PATTERN = /(\*+[^*/,]+){4}\*/;
var GLOB = /(?:\{[^{}]*\}|[^,|])+/g;
var toSlashes = (path) => path.replaceAll(sep, "/");
function isCaseInsensitive(directory) {
  const swapCase = (letter) => letter < "a" ? letter.toLowerCase() : letter.toUpperCase();
  const caseVariant = directory.replace(/[a-z](?=[^a-z]*$)/i, swapCase);
  const [stats, otherStats] = [directory, caseVariant].map(
    (path) => statSync5(path, { throwIfNoEntry: false })
  );
  return caseVariant !== directory && stats !== void 0 && stats.ino === otherStats?.ino;
}
function parseGlobs(globList) {
  const globs = (globList.match(GLOB) ?? []).flatMap((entry) => {
    const glob = entry.trim().replace(/^!?(\.\/)?|\/$/g, "").replace(/[()+@!"]/g, "\\$&");
    const hasClass = /\[[\w-]+\]/.test(glob);
    return [glob.replace(/[[\]]/g, "\\$&"), ...hasClass ? [glob] : []];
  });
  return globs.filter(Boolean);
}
async function createExcludePredicate({ excludeGlobs, hostArguments }, workingDirectory = "") {
  const globList = toSlashes(excludeGlobs.join(","));
  if (globList.length > MAX_EXCLUDE_LENGTH || EXCESS_WILDCARDS_PATTERN.test(globList))
    throw argumentErrors.invalidArgument(
      "exclude",
      `at most ${MAX_EXCLUDE_LENGTH} characters, with up to four * in a name`
    );
  const globs = parseGlobs(globList);
  if (globs.length === 0) return void 0;
  const { default: picomatch } = await import("./picomatch-AFTBQHK4.js");
  const options = { dot: true, windows: false, nocase: isCaseInsensitive(resolve(workingDirectory)) };
  const createMatcher = (patterns) => picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    options
  );
  const matchesBelowRoot = createMatcher(globs.map((glob) => `**/${glob.replace(/^\//, "")}`));
  const matchesFullPath = createMatcher(
    globs.filter((glob) => glob.includes("/") && (isAbsolute2(glob) || !glob.startsWith("*")))
  );
  const searchRoot = resolve(workingDirectory, hostArguments.path ?? "");
  return (path) => {
    const absolutePath = resolve(workingDirectory, path);
    return matchesBelowRoot(toSlashes(relative(searchRoot, absolutePath) || basename3(absolutePath))) || [absolutePath, relative(workingDirectory, absolutePath)].some(
      (candidatePath) => matchesFullPath(toSlashes(candidatePath))
    );
  };
}

// src/tools/grep/other-encodings.ts
var INVALID_LINE = "(line is not valid UTF-8)";
var INVALID_UTF8_PATTERN = String.raw`^.*(?-u:[\x80-\xC1\xF5-\xFF]|[\xC2-\xF4](?:[^\x80-\xBF]|$))`;
function listInvalidPaths(matches) {
  return [...new Set(matches.filter(({ line }) => line === INVALID_LINE).map(({ path }) => path))];
}
async function searchDecodedFile(call, path, pattern) {
  try {
    const target = await call.fileSystem.resolve(path);
    const previousText = call.openFiles.findState(target)?.text;
    if (!previousText || previousText.format.encoding === UTF8) return void 0;
    const text = decodeWithPreviousFormat(previousText, (await call.fileSystem.read(target)).bytes);
    const lines = Array.from({ length: text.lineCount }, (_, lineIndex) => text.getLineText(lineIndex));
    return findMatchingLines(lines, pattern)?.map((lineIndex) => ({
      path,
      lineNumber: lineIndex + 1,
      line: text.getLineText(lineIndex)
    }));
  } catch (error) {
    if (error instanceof ToolError) return void 0;
    throw error;
  }
}
async function addOtherEncodings(call, pattern, matches, searchFiles) {
  const isAsciiPattern = new RegExp("^\\p{ASCII}*$", "u").test(pattern);
  const candidates = isAsciiPattern ? matches : await searchFiles(INVALID_UTF8_PATTERN).catch(() => matches);
  const decodedMatches = /* @__PURE__ */ new Map();
  const skippedPaths = [];
  for (const path of listInvalidPaths(candidates)) {
    const fileMatches = await searchDecodedFile(call, path, pattern);
    if (fileMatches) decodedMatches.set(path, fileMatches);
    else if (!isAsciiPattern) skippedPaths.push(path);
  }
  const otherMatches = matches.filter(({ path }) => !decodedMatches.has(path));
  return { matches: [...otherMatches, ...[...decodedMatches.values()].flat()], skippedPaths };
}

// src/tools/tool.ts
var DESCRIPTIVE_KEY = /^(description|explanation|reason|instructions?|comment|justification)$/;
function parseRequest(call, tool, sentArgs) {
  if (!isRecord(sentArgs)) throw argumentErrors.notAnObject();
  const path = parsePath(call.session, sentArgs);
  call.path = path;
  const notes = [];
  const unknownKeys = tool.findUnknownKeys(sentArgs).filter((key) => !isPathKey(key));
  if (unknownKeys.length > 0) {
    const error = argumentErrors.unknownArguments(unknownKeys, Object.keys(tool.parameters));
    const isWrite = tool.hostToolName === "edit";
    const isRefused = isWrite ? unknownKeys.some((key) => !DESCRIPTIVE_KEY.test(key)) : path === void 0;
    if (isRefused) throw error;
    notes.push(
      createAdvisoryNote(`${error.message} ${error.remediation}`, {
        kind: "ignoredArguments",
        names: truncateList(unknownKeys)
      })
    );
  }
  if (path === void 0) {
    if (tool.required.length === 0) tool.findImpliedPath?.(call.session, sentArgs);
    throw argumentErrors.missingPath();
  }
  return { path, args: tool.parseArguments(sentArgs), notes };
}

// src/plugin/tool-definition.ts
async function runWithFallback(owner, exec, action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof ToolError || exec.signal.aborted))
      owner.handleFailure(error);
    return void 0;
  }
}
function addProperties(schema, properties) {
  return { ...schema, properties: { ...schema.properties, ...properties }, additionalProperties: true };
}
async function executeTool(call, tool, args) {
  const parsePromise = Promise.try(async () => {
    const request = parseRequest(call, tool, args);
    const handler = await tool.loadHandler();
    handler.prefetch?.(call, request);
    return { handler, request };
  });
  parsePromise.catch(() => void 0);
  try {
    return await call.runInOrder({ isWrite: tool.hostToolName === "edit" }, async () => {
      const { handler, request } = await parsePromise;
      return handler.execute(call, request);
    });
  } finally {
    call.subCalls.close();
  }
}
function defineTool(tool, owner) {
  const { session } = owner;
  const { name: name2, description, output } = tool;
  const isWrite = tool.hostToolName === "edit";
  const escalation = isWrite ? getEscalationParameters(getFileSystem(session.services.ctx, session.agent)) : {};
  return {
    name: name2,
    description,
    output,
    parameters: {
      type: "object",
      properties: { ...tool.parameters, ...escalation },
      ...tool.required.length > 0 && { required: [...tool.required] }
    },
    isConcurrencySafe: () => !isWrite,
    async execute(args, exec) {
      try {
        return await executeTool(owner.createCallContext(exec), tool, args);
      } catch (error) {
        if (error instanceof Refusal || exec.signal.aborted) throw error;
        owner.handleFailure(error);
        const detail = String(error.message);
        recordFailureMeta(exec, detail, buildFailureMeta([{ kind: "internalError", detail }]));
        throw new Error(
          `The anchored tools failed (${detail}), and dsh's own read and edit have replaced them. Read the file again, and edit it with old_string and new_string.`
        );
      }
    },
    // The file of an undo with no path changes over time, so its card shows no path.
    presentCall: (args) => tool.presentCall(findNamedPath(session, tool.required.length > 0 ? tool : {}, args), args),
    presentResult: (_args, result) => tool.presentResult(result)
  };
}

// src/plugin/grep-definition.ts
var READ_AFTER_GREP = / Use read on a matched file[^.]*\./;
var OVERFLOW_NOTICE = /^\(The complete result could not be saved.*\)$/m;
var OVERFLOW_LINE_LENGTH = 2e3;
function computeChecksum(matches) {
  return crc32(JSON.stringify(matches ?? null));
}
function removeStaleRows(value) {
  if (!isRecord(value) || value.checksum === computeChecksum(value.matches)) return value;
  const { content: _content, checksum: _checksum, card: _card, ...rest } = value;
  return rest;
}
function extendValueSchema(schema) {
  const matches = schema.properties?.matches;
  const match = matches?.items && addProperties(matches.items, { anchor: { type: "string" } });
  return addProperties(schema, {
    matches: { ...matches, ...match && { items: match } },
    content: { type: "string", description: "Rows with anchors and context, ready to print." }
  });
}
function isSupportedGrep({ output }) {
  return output.schema.properties?.matches?.items?.properties?.lineNumber !== void 0;
}
function defineGrep(hostGrep, owner) {
  const { output } = hostGrep;
  return {
    ...hostGrep,
    description: hostGrep.description.replace(READ_AFTER_GREP, ""),
    parameters: {
      ...hostGrep.parameters,
      properties: { ...hostGrep.parameters.properties, ...GREP_PARAMETERS }
    },
    output: {
      ...output,
      schema: extendValueSchema(output.schema),
      render(args, value) {
        const { content } = removeStaleRows(value);
        return content === void 0 ? output.render(args, value) : [{ type: "text", text: content }];
      },
      presentationMeta(args, value) {
        const meta = output.presentationMeta?.(args, value);
        return { ...isRecord(meta) && meta, ...findCard(args, value) };
      }
    },
    async execute(args, exec) {
      try {
        return await executeGrep(hostGrep, owner, parseGrepRequest(args), exec);
      } catch (error) {
        if (error instanceof ToolError) recordFailureMeta(exec, error.message, buildFailureMeta(error.causes));
        throw error;
      }
    }
  };
}
async function executeGrep(hostGrep, owner, request, exec) {
  const { hostArguments } = request;
  const isExcluded = await createExcludePredicate(request, owner.session.workingDirectory);
  const runHostGrep = async (pattern) => {
    const value = await hostGrep.execute({ ...hostArguments, pattern }, exec);
    return { ...value, matches: excludeMatches(value.matches, isExcluded) };
  };
  const hostValue = await runHostGrep(hostArguments.pattern);
  const anchoredValue = await runWithFallback(owner, exec, async () => {
    const call = owner.createCallContext(exec);
    const searchFiles = async (pattern) => (await runHostGrep(pattern)).matches;
    const { matches, skippedPaths } = await addOtherEncodings(
      call,
      hostArguments.pattern,
      hostValue.matches,
      searchFiles
    );
    const hostText = joinText(
      hostGrep.output.render(hostArguments, { ...hostValue, matches })
    );
    const anchoredResult = await anchorMatches(call, request, hostText, matches);
    const notes = buildSearchNotes(request, skippedPaths);
    const content = formatSegments([createPlainNote(anchoredResult.content), ...notes]);
    const messages = toSavedMessages([...call.resultSegments, ...notes]);
    const value = {
      ...hostValue,
      matches: anchoredResult.matches,
      content,
      checksum: computeChecksum(anchoredResult.matches)
    };
    return messages.length > 0 ? attachCard(call, value, { messages }) : value;
  });
  return anchoredValue ?? hostValue;
}
function excludeMatches(matches, isExcluded) {
  if (!isExcluded) return matches;
  const excludedPaths = new Set([...new Set(matches.map(({ path }) => path))].filter(isExcluded));
  return matches.filter(({ path }) => !excludedPaths.has(path));
}
function formatAllMatches(matches) {
  const files = Array.from(
    Map.groupBy(matches, ({ path }) => path),
    ([path, fileMatches]) => {
      const lines = fileMatches.map(({ lineNumber, line }) => {
        const suffix = line.length > OVERFLOW_LINE_LENGTH ? " (line truncated)" : "";
        return `Line ${lineNumber}: ${truncateText(line, OVERFLOW_LINE_LENGTH)}${suffix}`;
      });
      return [path, ...lines].join("\n");
    }
  );
  return [`Found ${matches.length} matches`, ...files].join("\n\n");
}
async function saveGrepOverflow(ctx, exec, result) {
  const text = joinText(result.content);
  const spillStore = ctx.get("spillStore");
  if (!spillStore || exec.parent !== void 0 || result.isError || !isCapped(text)) return void 0;
  const savedFile = await spillStore.saveText({
    owner: { sessionId: exec.agent?.id },
    source: { kind: "tool", toolName: exec.name, callId: exec.callId, label: "result" },
    suggestedName: "grep-results.txt",
    content: formatAllMatches(result.value.matches)
  }).catch(() => void 0);
  if (!savedFile) return void 0;
  const notice = `(Full grep result stored at: ${savedFile.locator}. ${savedFile.retrievalHint})`;
  return [{ type: "text", text: text.replace(OVERFLOW_NOTICE, () => notice) }];
}

// src/plugin/write-definition.ts
import { isUtf8 } from "node:buffer";
var ADDED_PARAMETERS = { encoding: { type: "string" }, literal: { type: "boolean" } };
var MAX_DIFF_BYTES = 10 * 1024 * 1024;
function getOutputSchema(schema) {
  const required = (schema.required ?? []).filter((name2) => name2 !== "before" && name2 !== "after");
  return addProperties({ ...schema, required }, {});
}
function isUtf8Text({ bytes, format }) {
  return format.encoding === UTF8 || format.encoding === RAW_BYTES && isUtf8(bytes);
}
async function performWrite(executeHostWrite, call, args, write) {
  const { bytes, change, oldText, target } = write;
  const { delegateWrite, needsDirectWrite, performDirectWrite } = await loadHandlers();
  if (!change || !needsDirectWrite(call, args, write))
    return delegateWrite(call, executeHostWrite, { ...args, content: bytes.toString() });
  await performDirectWrite(call, args, write, change);
  const hasDiff = oldText && oldText.format.encoding !== RAW_BYTES && bytes.length < MAX_DIFF_BYTES;
  return {
    path: target.displayPath,
    operation: write.previousVersion === void 0 ? "create" : "update",
    before: hasDiff ? oldText.toString() : null,
    after: change.after.text.toString()
  };
}
function withExactTexts(hostValue, { bytes, encoding, oldText }) {
  const { before, after: _after, ...otherFields } = hostValue;
  if (encoding !== UTF8 || oldText && !isUtf8Text(oldText)) return otherFields;
  return { ...otherFields, before: oldText?.bytes.toString() ?? before, after: bytes.toString() };
}
function defineWrite(hostWrite, owner) {
  const { output, parameters } = hostWrite;
  async function buildValue(call, args, hostValue, write) {
    const value = withExactTexts(hostValue, write);
    const redactedText = write.change && await redactPreviousText(call, write.change.before);
    const { before: _before, ...valueWithoutBefore } = value;
    if (call.isCodeMode) return redactedText === void 0 ? value : valueWithoutBefore;
    const before = hostValue.before && (redactedText ?? hostValue.before);
    if (before === hostValue.before && value.before === before && value.after === hostValue.after)
      return value;
    const cardValue = { ...hostValue, before, after: write.text?.toString() ?? hostValue.after };
    const meta = output.presentationMeta?.(args, cardValue);
    return meta === void 0 ? value : { ...value, meta };
  }
  async function execute(args, exec) {
    const handlers2 = await runWithFallback(owner, exec, loadHandlers);
    if (!handlers2) return hostWrite.execute(args, exec);
    const { prepareWrite, abortWrite, commitWrite, buildWriteCard } = handlers2;
    const call = owner.createCallContext(exec);
    const write = await runWithFallback(
      owner,
      exec,
      () => prepareWrite(call).catch(
        (error) => error instanceof Refusal ? error : Promise.reject(error)
      )
    );
    if (write instanceof Refusal) throw write;
    if (!write || !isRecord(args)) return hostWrite.execute(args, exec);
    let hostValue;
    try {
      hostValue = await performWrite((hostArgs) => hostWrite.execute(hostArgs, exec), call, args, write);
    } catch (error) {
      await runWithFallback(owner, exec, () => abortWrite(call, write));
      throw error;
    }
    const report = await runWithFallback(owner, exec, () => commitWrite(call, write));
    if (!isRecord(hostValue)) return hostValue;
    const { change } = write;
    const card = change && await runWithFallback(owner, exec, () => buildWriteCard(call, write, change));
    const plainValue = await buildValue(call, args, hostValue, write);
    const changeId = write.transaction?.changeId;
    const value = card ? attachCard(call, plainValue, { ...card, ...changeId && { changeId } }) : plainValue;
    return owner.hasTool("edit") && report ? { ...value, report } : value;
  }
  return {
    ...hostWrite,
    parameters: {
      ...parameters,
      properties: { ...isRecord(parameters.properties) && parameters.properties, ...ADDED_PARAMETERS }
    },
    output: {
      schema: getOutputSchema(output.schema),
      render(args, value) {
        const content = output.render(args, value);
        const report = isRecord(value) && value.report;
        return report ? [...content, { type: "text", text: `
${report}` }] : content;
      },
      presentationMeta(args, value) {
        const fields = isRecord(value) ? value : {};
        const meta = fields.meta ?? output.presentationMeta?.(args, { before: null, ...fields });
        return { ...isRecord(meta) && meta, ...findCard(args, fields), isRecorded: true };
      }
    },
    execute
  };
}

// src/plugin/agent-tool-registration.ts
var APPLY_PATCH_GUIDANCE = "Use apply_patch only to delete or move files; undo_last_edit cannot revert it.";
var APPLY_PATCH_DESCRIPTION = "Delete or move files with a Codex-style patch. To change lines, use edit.";
var hostDefinitions = /* @__PURE__ */ new WeakMap();
function formatFallbackWarning(error) {
  return `An agent gets dsh's own read and edit instead of the anchored ones: ${error.message}`;
}
var AgentToolRegistration = class {
  session;
  commands;
  #home;
  #warn;
  #calls = /* @__PURE__ */ new WeakMap();
  #subCalls = /* @__PURE__ */ new WeakMap();
  #toolNames = /* @__PURE__ */ new Set();
  #disposers = [];
  #hasFailed = false;
  #hasStarted = false;
  constructor(session, home, warn) {
    this.session = session;
    this.commands = new CommandRegistration(this, warn);
    this.#home = home;
    this.#warn = warn;
  }
  hasTool(toolName) {
    return this.#toolNames.has(toolName);
  }
  /** Returns our anchored tool `name`, if the agent has it. */
  findTool(name2) {
    return this.hasTool(name2) ? TOOLS.find((tool) => tool.name === name2) : void 0;
  }
  get isActive() {
    return this.#toolNames.size > 0;
  }
  createCallContext(exec) {
    const subCalls = this.#subCalls.get(exec) ?? new SubCalls(this.session, exec);
    this.#subCalls.set(exec, subCalls);
    const call = new ToolCallContext(this.session, exec, subCalls);
    this.#calls.set(exec, call);
    return call;
  }
  /** Rolls back the files of calls that were interrupted by the termination of their process. */
  async recoverInterruptedCalls(exec) {
    const { session } = this;
    if (!this.hasTool("edit") || session.isInsideCall) return;
    await runWithFallback(this, exec, async () => {
      if (!session.hasStore || session.undoLog.findInterruptedCalls().length === 0) return;
      const call = new ToolCallContext(session, exec, new SubCalls(session, exec, "recovery"));
      await session.enqueue(async () => (await loadHandlers()).recoverInterruptedCalls(call)).finally(() => call.subCalls.close());
    });
  }
  /** Ends the call `exec`, given its final result. */
  async finishCall(exec, result) {
    const { services, agent } = this.session;
    const isOwnProgramCall = exec.parent !== void 0 && this.hasTool(exec.name);
    const definition = isOwnProgramCall && findHostTool(services.ctx, exec.name, agent);
    if (definition) recordProgramResult(definition, exec, result);
    const call = this.#calls.get(exec);
    call?.subCalls.close();
    await call?.reconcileDeliveredResult(joinText(result.content), { isError: result.isError });
  }
  findCallContext(exec) {
    return this.#calls.get(exec);
  }
  /**
   * Registers all tools or none, because our `edit` cannot work with another plugin's `read`.
   * It is synchronous, since dsh 0.1.0 does not wait for it before the first request.
   */
  install() {
    this.#removeTools();
    const { agent, services } = this.session;
    const { ctx } = services;
    if (this.#hasFailed) return;
    try {
      const missingCapability = findMissingCapability(ctx, agent);
      if (missingCapability) throw new Error(`this dsh has no ${missingCapability}`);
      const availableTools = TOOLS.filter(({ hostToolName }) => findHostTool(ctx, hostToolName, agent));
      if (availableTools.length > 0) assertSqliteAvailable();
      else if (areToolsHidden(ctx, agent))
        throw new Error("this dsh hides its tools from plugins in ptc mode");
      for (const tool of availableTools) {
        if (tool.name !== tool.hostToolName && !findGuardCheck(ctx)) {
          this.#warn(
            "The guards of this dsh cannot be consulted, so read_skill and undo_last_edit are not offered."
          );
          continue;
        }
        this.#disposers.push(agent.ctx.tools.register(defineTool(tool, this)));
        this.#toolNames.add(tool.name);
        if (tool.name in DEFAULT_GUIDANCE) this.#registerGuidance(tool.name);
      }
      if (this.isActive) this.#wrapHostTools();
      this.session.mayRead = this.hasTool("read");
      if (this.isActive && !this.#hasStarted && listResultsInLog(agent.session).length > 0)
        this.session.ensureGroupMembership();
      this.#hasStarted = true;
      this.commands.updateCommands();
    } catch (error) {
      this.#restoreBuiltInTools(error);
    }
  }
  /** Restores dsh's own tools for this agent permanently, after an unexpected `error` in our code. */
  handleFailure(error) {
    this.#hasFailed = true;
    this.#restoreBuiltInTools(error);
  }
  #restoreBuiltInTools(error) {
    this.uninstall();
    this.#warn(formatFallbackWarning(error));
  }
  uninstall() {
    this.#removeTools();
    this.commands.updateCommands();
  }
  #removeTools() {
    for (const dispose of this.#disposers) dispose();
    this.#disposers = [];
    this.#toolNames.clear();
  }
  #wrapHostTools() {
    this.#wrapHostTool("write", (hostWrite) => defineWrite(hostWrite, this));
    if (!this.hasTool("edit")) return;
    this.#wrapHostTool(
      "grep",
      (hostGrep) => isSupportedGrep(hostGrep) ? defineGrep(hostGrep, this) : void 0
    );
    if (this.hasTool("grep") && this.hasTool("read")) this.#replaceSection("grep", "");
    this.#wrapHostTool("apply_patch", (hostPatch) => ({ ...hostPatch, description: APPLY_PATCH_DESCRIPTION }));
    if (this.hasTool("apply_patch")) this.#replaceSection("apply_patch", APPLY_PATCH_GUIDANCE);
  }
  #wrapHostTool(name2, wrap) {
    const { agent, services } = this.session;
    const visibleDefinition = findHostTool(services.ctx, name2, agent);
    const hostDefinition = visibleDefinition && (hostDefinitions.get(visibleDefinition) ?? visibleDefinition);
    const definition = hostDefinition && wrap(hostDefinition);
    if (!hostDefinition || !definition) return;
    try {
      this.#disposers.push(agent.ctx.tools.register(definition));
    } catch (error) {
      this.#warn(`${name2} keeps its behaviour without anchors: ${error.message}`);
      return;
    }
    hostDefinitions.set(definition, hostDefinition);
    this.#toolNames.add(name2);
  }
  #replaceSection(toolName, text) {
    const { agent, services } = this.session;
    const section = { name: `tool:${toolName}`, order: getSectionOrder(services.ctx, toolName), text };
    this.#disposers.push(agent.ctx.systemPrompt.section(section));
  }
  #registerGuidance(tool) {
    const { agent, services } = this.session;
    const { text, order } = loadGuidance(this.#home, getPreset(services.ctx, agent), tool, this.#warn);
    const variable = `better_edit_${tool}`;
    const { systemPrompt } = agent.ctx;
    this.#disposers.push(systemPrompt.variable(variable, () => text));
    this.#disposers.push(
      systemPrompt.section({
        name: `tool:${tool}`,
        order: order ?? getSectionOrder(services.ctx, tool),
        text: text.includes("{{") ? `{{${variable}}}` : text
      })
    );
  }
};

// src/plugin/agent-registry.ts
var GARBAGE_COLLECTION_INTERVAL_MS = 3600 * 1e3;
var AgentRegistry = class {
  ctx;
  /** Called before the tools of a new agent are installed. */
  onAgentAdded;
  #services;
  #home;
  #warn;
  #registrations = /* @__PURE__ */ new Map();
  /** The agents whose tools or restrictions another plugin may have changed. */
  #outdatedAgentIds = /* @__PURE__ */ new Set();
  #isInstalling = false;
  #lastCollectionTime = 0;
  constructor(ctx, home, warn) {
    this.ctx = ctx;
    this.#services = new PluginServices(ctx, home, warn);
    this.#home = home;
    this.#warn = warn;
  }
  findRegistration(agent) {
    const registration = agent && this.#registrations.get(agent.id);
    return registration?.isActive ? registration : void 0;
  }
  addAgent(agent) {
    this.#runWithWarning("set up an agent", () => {
      this.onAgentAdded?.();
      const session = new AgentSession(this.#services, agent, loadSettings(this.#home, this.#warn));
      const registration = new AgentToolRegistration(session, this.#home, this.#warn);
      this.#registrations.set(agent.id, registration);
      registration.install();
    });
    this.runGarbageCollection();
  }
  /**
   * Restores dsh's tools for the agent `id` after an unexpected `error`, or for every live agent if `id` is
   * undefined.
   */
  disableTools(id, error) {
    const registrations = [...this.#registrations].filter(([agentId]) => id === void 0 || agentId === id);
    if (registrations.length === 0) this.#warn(formatFallbackWarning(error));
    for (const [, registration] of registrations)
      this.#runWithWarning("remove the tools", () => registration.handleFailure(error));
  }
  reinstallTools(id) {
    this.#outdatedAgentIds.delete(id);
    this.#runWithWarning("set up an agent", () => this.#registrations.get(id)?.install());
  }
  handleToolChange() {
    if (!this.#isInstalling) for (const id of this.#registrations.keys()) this.#outdatedAgentIds.add(id);
  }
  handleCommandChange() {
    for (const { commands } of this.#registrations.values()) commands.updateCommands();
  }
  /** `scope` is the `this` of the event, which selects the same listeners as that of the agent's tool events. */
  handleSessionEvent(id, event, scope) {
    const registration = this.#registrations.get(id);
    if (registration && event.type === "command/run") registration.session.guardScope ??= scope;
    registration?.session.steps.handleEvent(event);
    registration?.session.history.handleEvent(event, (toolName) => registration.hasTool(toolName));
    if ((event.type === "turn/start" || event.type === "step/end") && this.#outdatedAgentIds.has(id))
      this.reinstallTools(id);
  }
  async removeAgent(id) {
    const registration = this.#registrations.get(id);
    this.#registrations.delete(id);
    this.#outdatedAgentIds.delete(id);
    this.#runWithWarning("remove the tools", () => registration?.uninstall());
    try {
      await registration?.session.close();
    } catch (error) {
      this.#warn(`Cannot close a store: ${error.message}`);
    }
  }
  async removeAllAgents() {
    await Promise.all([...this.#registrations.keys()].map((id) => this.removeAgent(id)));
    this.#runWithWarning("release the locks", () => this.#services.close());
  }
  runGarbageCollection() {
    if (Date.now() - this.#lastCollectionTime < GARBAGE_COLLECTION_INTERVAL_MS) return;
    this.#lastCollectionTime = Date.now();
    this.#runWithWarning("delete expired stores", () => {
      const settings = loadSettings(this.#home, this.#warn);
      this.#services.locks.deleteStaleLockFiles();
      if (!settings.isValid) return;
      const root = getStoreRoot(this.#home, settings);
      collectStores(root, settings);
      void expireUndoInAllStores(root, settings.undo_ttl_s);
    });
  }
  #runWithWarning(operation, action) {
    this.#isInstalling = true;
    try {
      action();
    } catch (error) {
      this.#warn(`Cannot ${operation}: ${error.message}`);
    } finally {
      this.#isInstalling = false;
    }
  }
};

// src/plugin/pre-execute.ts
function normalizeCallPath(registration, exec) {
  if (exec.name === "grep" && registration.hasTool("grep")) {
    const args = normalizeGrepArguments(exec.arguments);
    return args !== void 0 && Reflect.set(exec, "arguments", Object.freeze(args));
  }
  const tool = exec.name === "write" ? {} : registration.findTool(exec.name);
  return tool !== void 0 && normalizePathArgument(registration.session, tool, exec);
}
function normalizeArguments(registry, exec) {
  const registration = registry.findRegistration(exec.agent);
  if (!registration || isSyntheticCall(exec)) return false;
  const { services, agent } = registration.session;
  return !isUnderAutoReview(services.ctx, agent) && normalizeCallPath(registration, exec);
}
async function addQuestions(registration, exec, question) {
  const tool = registration.findTool(exec.name);
  const handler = await tool?.loadHandler();
  if (!tool || !handler?.listAccesses) return question;
  const call = registration.createCallContext(exec);
  try {
    const { required, possible } = await handler.listAccesses(call, parseRequest(call, tool, exec.arguments));
    return await call.subCalls.extendQuestion(question, [...required, ...possible]);
  } catch (error) {
    if (error instanceof ToolError) return question;
    throw error;
  }
}
async function authorizeCall({ registry, scope }, exec, next) {
  const registration = registry.findRegistration(exec.agent);
  if (!registration || isSyntheticCall(exec)) return next();
  const { ctx } = registration.session.services;
  registration.session.guardScope = scope;
  if (normalizeArguments(registry, exec)) return evaluateGuards(ctx, scope, exec);
  let decision = await next();
  if (decision.kind !== "allow" && decision.kind !== "ask") return decision;
  if (normalizeCallPath(registration, exec)) {
    const pathDecision = await probeGuards(ctx, scope, exec);
    if (pathDecision.kind !== "allow" && pathDecision.kind !== "ask") return pathDecision;
    if (decision.kind === "allow") decision = pathDecision;
  }
  return decision.kind === "ask" ? addQuestions(registration, exec, decision) : decision;
}

// src/plugin/listeners.ts
var OBSERVERS = {
  "agent/created": ({ registry }, { agent }) => registry.addAgent(agent),
  "agent/disposed": ({ registry }, { agent }) => void registry.removeAgent(agent.id),
  "agent-preset/selected": ({ registry }, sessionId) => registry.reinstallTools(sessionId),
  "tools/change": ({ registry }) => registry.handleToolChange(),
  "commands/change": ({ registry }) => registry.handleCommandChange(),
  "session/event": ({ registry, scope }, session, event) => registry.handleSessionEvent(session.id, event, scope),
  // cordis emits this before any listener of an event runs, even one that was prepended after ours.
  "internal/dispatch"({ registry }, _mode, name2, args) {
    if (name2 === "tools/pre-execute") normalizeArguments(registry, args[0]);
  },
  "tools/result"({ registry }, exec, result) {
    return registry.findRegistration(exec.agent)?.finishCall(exec, result);
  }
};
var INTERCEPTORS = {
  "tools/pre-execute": authorizeCall,
  // No tool, not even the shell, may access the files of a partially written call.
  async "tools/execute"({ registry }, exec, next) {
    if (!isSyntheticCall(exec)) await registry.findRegistration(exec.agent)?.recoverInterruptedCalls(exec);
    return attachFailureMeta(exec, await next());
  },
  async "tools/post-execute"({ registry }, exec, result, next) {
    const decision = await next();
    clearRewrittenFailureMeta(exec, decision);
    if (exec.name === "read" && !isSyntheticCall(exec) && registry.findRegistration(exec.agent)?.hasTool("read"))
      return extendReadMask(result, decision);
    if (!isOwnGrep(registry, exec) || decision.kind !== "accept" || decision.value === void 0)
      return decision;
    return { ...decision, value: removeStaleRows(decision.value) };
  },
  // Only dsh 0.1 has this event. Later versions log the meta of a program's call themselves.
  async "tools/code-dispatch-log"(_context, { content }, next) {
    return embedProgramMeta(content, await next());
  },
  // Without an observation policy no listener sets a condition, and dsh's `write` would replace any version.
  async "fs/write-intent"({ registry }, _target, actor, next) {
    return await next() ?? (actor && registry.findRegistration(actor.agent)?.findCallContext(actor)?.writeIntent);
  }
};
var INNER_INTERCEPTORS = {
  async "tools/post-execute"({ registry }, exec, result, next) {
    const decision = await next();
    if (!isOwnGrep(registry, exec) || decision.kind !== "accept") return decision;
    if (decision.content !== void 0 || decision.value !== void 0) return decision;
    const content = await saveGrepOverflow(registry.ctx, exec, result);
    return content ? { ...decision, content } : decision;
  }
};
function isOwnGrep(registry, exec) {
  return exec.name === "grep" && registry.findRegistration(exec.agent)?.hasTool("grep") === true;
}
function findAgentId(args) {
  const candidates = args.flat();
  return candidates.map((argument) => argument?.agent?.id ?? argument?.header?.id).find(Boolean);
}
function createObserver(registry, handlers2, event) {
  return function(...args) {
    const handler = Reflect.get(handlers2, event);
    Promise.try(handler, { registry, scope: this }, ...args).catch(
      (error) => registry.disableTools(findAgentId(args), error)
    );
  };
}
function createInterceptor(registry, handlers2, event) {
  return async function(...args) {
    const handler = Reflect.get(handlers2, event);
    const next = args.pop();
    let downstream;
    const continueOnce = () => {
      downstream ??= Promise.try(next);
      return downstream;
    };
    try {
      return await handler({ registry, scope: this }, ...args, continueOnce);
    } catch (error) {
      await downstream;
      registry.disableTools(findAgentId(args), error);
      return continueOnce();
    }
  };
}
function attachListeners(ctx, registry) {
  const addListener = ctx.on.bind(ctx);
  for (const event of Object.keys(INNER_INTERCEPTORS))
    addListener(event, createInterceptor(registry, INNER_INTERCEPTORS, event));
  let disposers = [];
  const prependInterceptors = () => {
    for (const dispose of disposers) dispose();
    disposers = Object.keys(INTERCEPTORS).map(
      (event) => addListener(event, createInterceptor(registry, INTERCEPTORS, event), { prepend: true })
    );
  };
  prependInterceptors();
  registry.onAgentAdded = prependInterceptors;
  for (const event of Object.keys(OBSERVERS))
    addListener(event, createObserver(registry, OBSERVERS, event), { global: event === "internal/dispatch" });
}

// src/index.ts
var name = "dsh-better-edit";
var inject = ["tools", "systemPrompt", "fs"];
function apply(ctx) {
  const warn = createWarningLogger();
  try {
    startPlugin(ctx, warn);
  } catch (error) {
    warn(`Cannot start, so dsh keeps its own tools: ${error.message}`);
  }
}
function startPlugin(ctx, warn) {
  const home = getPluginHome(ctx);
  try {
    seedConfig(home);
    seedGuidance(home);
  } catch (error) {
    warn(`Cannot write the default settings to ${home}: ${error.message}`);
  }
  const registry = new AgentRegistry(ctx, home, warn);
  ctx.effect(() => () => registry.removeAllAgents());
  attachListeners(ctx, registry);
  for (const agent of ctx.get("agents")?.list() ?? []) registry.addAgent(agent);
  registry.runGarbageCollection();
}
export {
  apply,
  inject,
  name
};
