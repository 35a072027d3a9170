// Generated from src/ by `npm run build`. Do not edit.
import {
  buildRefusalSegments,
  findUndeliveredLines,
  markSegmentsShown
} from "./chunk-QQHBEUCM.js";
import {
  EMPTY_UNDO_COLUMNS,
  FileSystemAdapter,
  MAX_CALL_BYTES,
  STORED_FLAG,
  SqliteConnection,
  UNDONE_MARKER,
  WITHHELD,
  buildUndoRecord,
  computeChecksum,
  decodeHunks,
  decodeInt32Blob,
  decodeLineTable,
  decodeTextFormat,
  decodeWithPreviousFormat,
  deleteUnusedBlobs,
  encodeFileState,
  encodeUndoRecord,
  getContextGeneration,
  getErrorCode,
  getSqliteErrorCode,
  joinText,
  listQuotedLines,
  readSessionLog,
  redactSegments,
  selectEntries,
  serializeFileState,
  serializeUndo,
  toSavedMessages
} from "./chunk-QAHVK2C7.js";
import {
  FileState,
  Refusal,
  Text,
  ToolError,
  accessErrors,
  catchToolError,
  computeFingerprint,
  createAdvisoryNote,
  createCardNote,
  detectEncoding,
  expandSpan,
  fileErrors,
  findMatchingSpans,
  formatList,
  formatSegments,
  getElement,
  isCurrentTextShown,
  isRecord,
  isTextShown,
  isTruncated,
  listLineIndexes,
  mergeSpans,
  parseIfJson,
  quoteText,
  truncateList,
  withErrorPath
} from "./chunk-7OWVN4U7.js";
import {
  __callDispose,
  __using
} from "./chunk-NBCHVNZ4.js";

// src/host/delegation.ts
function isSubAgentHeader({ origin, delegationDepth }) {
  return origin === "subagent" || Boolean(delegationDepth);
}
function findDelegationRoot(ctx, header) {
  if (!isSubAgentHeader(header) || header.parentSession === void 0) return void 0;
  const parent = ctx.get("sessions")?.get(header.parentSession);
  return (parent && findDelegationRoot(ctx, parent.header)) ?? header.parentSession;
}

// src/cards/refusal-meta.ts
function listExcerptRows(segment) {
  if (segment.kind !== "rows" && segment.kind !== "entry") return [];
  const { path } = segment.fileState.file;
  const first = segment.start + 1;
  if (segment.kind !== "rows") return [{ path, row: { first, last: segment.end, text: segment.text } }];
  return segment.rowTexts.map(({ text }, offset) => ({ path, row: { first: first + offset, text } }));
}
function buildRefusalMeta(error, segments, call) {
  const fullPath = error.path ?? call.path;
  const rowsByPath = Map.groupBy(segments.flatMap(listExcerptRows), ({ path }) => path);
  return {
    refusal: {
      code: error.code,
      ...fullPath && { path: call.shortenPath(fullPath) },
      ...call.isWrite && !error.isPartiallyWritten && { isNothingWritten: true },
      messages: toSavedMessages(segments),
      excerpts: Array.from(rowsByPath, ([path, rows]) => ({
        path: call.shortenPath(path),
        rows: rows.map(({ row }) => row)
      }))
    }
  };
}
function buildFailureMeta(causes) {
  const messages = toSavedMessages(causes.map((cause) => createCardNote("plain", "", cause)));
  return { refusal: { messages, excerpts: [] } };
}

// src/host/result-meta.ts
var failures = /* @__PURE__ */ new WeakMap();
var programMetaGetters = /* @__PURE__ */ new WeakMap();
function recordFailureMeta(exec, text, meta) {
  failures.set(exec, { text, meta });
}
function attachFailureMeta(exec, result) {
  const failure = failures.get(exec);
  if (!failure || !result.isError || !joinText(result.content).includes(failure.text)) return result;
  return { ...result, meta: failure.meta };
}
function clearRewrittenFailureMeta(exec, decision) {
  const failure = failures.get(exec);
  if (!failure || decision.kind !== "accept" || !decision.content) return;
  if (joinText(decision.content).includes(failure.text)) return;
  for (const key of Object.keys(failure.meta)) Reflect.deleteProperty(failure.meta, key);
}
function recordProgramResult({ output }, exec, result) {
  programMetaGetters.set(result.content, (loggedText) => {
    const content = result.isError ? result.content : output.render(exec.arguments, result.value);
    if (!loggedText.includes(joinText(content))) return void 0;
    return result.isError ? result.meta : output.presentationMeta?.(exec.arguments, result.value);
  });
}
function embedProgramMeta(resultContent, loggedContent) {
  const meta = programMetaGetters.get(resultContent)?.(joinText(loggedContent));
  return meta === void 0 ? loggedContent : loggedContent.map((block, index) => index === 0 ? { ...block, meta } : block);
}

// src/session/lost-lines.ts
var MAX_FILES_DESCRIBED = 3;
var MAX_LINES_DESCRIBED = 5;
var MAX_PATHS_LISTED = 10;
var MAX_QUOTED_LINE_BYTES = 400;
function listStrings(value) {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(listStrings) : [];
}
function findSentLines(session, fingerprints) {
  const sentLines = /* @__PURE__ */ new Map();
  if (fingerprints.size === 0) return sentLines;
  for (const { type, data } of (readSessionLog(session) ?? []).toReversed()) {
    if (type !== "tool/call") continue;
    const args = parseIfJson(data.arguments);
    for (const line of listStrings(args).flatMap((text) => text.split("\n"))) {
      const fingerprint = computeFingerprint(Buffer.from(line));
      if (fingerprints.has(fingerprint)) sentLines.set(fingerprint, line);
    }
    if (sentLines.size === fingerprints.size) break;
  }
  return sentLines;
}
function describeLostLines(session, lostLines) {
  const describedLines = lostLines.slice(0, MAX_LINES_DESCRIBED);
  const unknownLines = describedLines.filter(({ shownSource }) => !shownSource);
  const sentLines = findSentLines(session, new Set(unknownLines.map(({ fingerprint }) => fingerprint)));
  return describedLines.map(({ oldIndex, fingerprint, isRemoved, shownSource }) => {
    const text = shownSource?.getLineText(oldIndex, MAX_QUOTED_LINE_BYTES) ?? sentLines.get(fingerprint);
    return { line: oldIndex + 1, text: text?.trim(), isRemoved };
  });
}
var formatSubject = (paths) => `Lines that you wrote in ${paths} changed externally`;
function createLostLineNote(session, path, lostLines) {
  const lines = describeLostLines(session, lostLines);
  const omittedCount = lostLines.length - lines.length;
  const phrases = lines.map(({ line, text: text2, isRemoved }) => {
    const quote = text2 === void 0 ? "" : ` ${quoteText(text2)}`;
    return `former line ${line}${quote} was ${isRemoved ? "removed" : "altered"}`;
  });
  if (omittedCount > 0) phrases.push(`and ${omittedCount} more`);
  const text = `${formatSubject(path)}: ${phrases.join("; ")}.`;
  return createAdvisoryNote(text, { kind: "lostLines", path, lines, omittedCount });
}
function takeLostLineNotes(session, fileStates, shortenPath) {
  const files = fileStates.map(({ file, lineTable }) => ({ path: file.path, lostLines: lineTable.takeLostLines() })).filter(({ lostLines }) => lostLines.length > 0);
  const notes = files.slice(0, MAX_FILES_DESCRIBED).map(({ path, lostLines }) => createLostLineNote(session, shortenPath(path), lostLines));
  const otherPaths = files.slice(MAX_FILES_DESCRIBED).map(({ path }) => shortenPath(path));
  if (otherPaths.length === 0) return notes;
  const text = `${formatSubject(formatList(otherPaths, MAX_PATHS_LISTED))} too.`;
  return [...notes, createAdvisoryNote(text, { kind: "moreLostLines", paths: truncateList(otherPaths) })];
}

// src/util/batches.ts
var BATCH_SIZE = 16;
async function* mapInBatches(items, transform) {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const batch = items.slice(start, start + BATCH_SIZE);
    yield* await Promise.all(
      batch.map(async (item) => [item, await transform(item)])
    );
  }
}

// src/session/open-files.ts
function hasSameText({ text }, bytes, encoding) {
  if (!text.bytes.equals(bytes)) return false;
  return encoding === void 0 || detectEncoding(bytes, encoding).encoding === text.format.encoding;
}
var OpenFiles = class {
  #session;
  #fileSystem;
  #position;
  #states = /* @__PURE__ */ new Map();
  #snapshots = /* @__PURE__ */ new Map();
  constructor(session, fileSystem, position) {
    this.#session = session;
    this.#fileSystem = fileSystem;
    this.#position = position;
  }
  /** The states that the call's result saves, by file key. The first is that of the file that the call names. */
  get states() {
    return this.#states;
  }
  /** Returns the identity of `target` in this session. */
  getFileRef({ targetKey, displayPath }) {
    return { session: this.#session.id, key: targetKey, path: displayPath };
  }
  /** Returns the session's latest state of `target` without reading it, or undefined if it has none. */
  findState(target) {
    return this.#states.get(target.targetKey) ?? this.#session.fileStates.findFileState(this.getFileRef(target));
  }
  /** Returns the session's state of the file, rebased onto the bytes of `snapshot` if they have changed. */
  openFile(snapshot, { encoding, decode } = {}) {
    const { target, bytes } = snapshot;
    const previous = this.findState(target);
    const findContextRows = this.#session.createContextRowFinder(this.#position.generation);
    this.#snapshots.set(target.targetKey, snapshot);
    this.#session.rolledBackFileKeys.delete(target.targetKey);
    if (previous instanceof FileState) {
      previous.advanceToPosition(this.#position, findContextRows).setPath(target.displayPath);
      if (hasSameText(previous, bytes, encoding)) return this.setState(previous);
    }
    const text = decode?.(previous?.text, bytes) ?? decodeWithPreviousFormat(previous?.text, bytes, encoding);
    if (previous instanceof FileState) return this.setState(FileState.rebase(previous, text));
    const state = previous ? FileState.rebase(previous, text) : new FileState(this.getFileRef(target), text);
    return this.setState(state.setPath(target.displayPath).advanceToPosition(this.#position, findContextRows));
  }
  /** Returns a state of the file that the session does not share, so a change of it is external to the session. */
  openDetachedFile(snapshot, text) {
    this.#snapshots.set(snapshot.target.targetKey, snapshot);
    return new FileState(this.getFileRef(snapshot.target), text);
  }
  /** Reads `targets` and calls `open` on each, in order. Throws a `ToolError` that names the file that fails. */
  async readFiles(targets, open = (snapshot) => this.openFile(snapshot)) {
    const states = [];
    const decodeErrors = [];
    let totalBytes = 0;
    const readFile = (target) => withErrorPath(target.displayPath, () => this.#fileSystem.read(target));
    for await (const [target, snapshot] of mapInBatches(targets, readFile)) {
      totalBytes += snapshot.bytes.length;
      if (totalBytes > MAX_CALL_BYTES) throw fileErrors.totalSizeExceeded();
      const error = catchToolError(() => states.push(withErrorPath(target.displayPath, () => open(snapshot))));
      if (error?.code === "E_DECODE_FAILED") decodeErrors.push(error);
      else if (error) throw error;
    }
    const [firstError, ...otherErrors] = decodeErrors;
    if (!firstError) return states;
    const otherPaths = otherErrors.map(({ path = "" }) => this.#fileSystem.shortenPath(path));
    if (otherPaths.length > 0) {
      firstError.message += ` These files cannot be decoded either: ${otherPaths.join(", ")}.`;
      firstError.causes = [
        ...firstError.causes,
        { kind: "moreUndecodableFiles", paths: truncateList(otherPaths) }
      ];
    }
    throw firstError;
  }
  /** Returns the bytes and version that the file of `state` had when the call opened it. */
  getSnapshot({ file }) {
    const snapshot = this.#snapshots.get(file.key);
    if (!snapshot) throw new Error(`The call has not opened ${file.path}.`);
    return snapshot;
  }
  /** Makes `state` the one that the call's result saves for its file, and returns it. */
  setState(state) {
    this.#states.set(state.file.key, state);
    return state;
  }
};

// src/session/redactor.ts
var MASK_CONTEXT_LINES = 200;
function isLineDelivered({ lineTable }, lineIndex) {
  if (!lineTable) return false;
  const stepFlags = lineTable.getFlags(lineIndex, "duringStep");
  return isTextShown(stepFlags) && !isTruncated(stepFlags) && isCurrentTextShown(lineTable.getFlags(lineIndex, "afterStep"));
}
function addMaskContext(source, spans) {
  const contextSpans = spans.map((span) => expandSpan(span, MASK_CONTEXT_LINES));
  return { source, spans: mergeSpans(contextSpans, source.text.lineCount) };
}
function isEquallyRedacted(redaction, sourceRedaction) {
  if (!redaction) return false;
  return redaction.maskedText === void 0 || redaction.maskedText.trim() === sourceRedaction.maskedText?.trim();
}
var Redactor = class {
  #subCalls;
  #withheldFileKeys = /* @__PURE__ */ new Set();
  constructor(subCalls) {
    this.#subCalls = subCalls;
  }
  /** Withholds every line of the file that the model does not already have, whatever the guards allow. */
  withholdFile(fileKey) {
    this.#withheldFileKeys.add(fileKey);
  }
  /**
   * Checks the undelivered lines among `quotedLines` against the guards and the masks. It never asks the user.
   * @returns a finder for those lines, or undefined if the model has all of them.
   */
  async checkLines(quotedLines) {
    const findersBySource = /* @__PURE__ */ new Map();
    for (const [source, sourceLines] of Map.groupBy(quotedLines, (lines) => lines.source)) {
      const spans = sourceLines.flatMap((lines) => lines.spans);
      const undeliveredSpans = mergeSpans(spans, source.text.lineCount).flatMap(
        (span) => findMatchingSpans(span, (lineIndex) => !isLineDelivered(source, lineIndex))
      );
      if (undeliveredSpans.length > 0)
        findersBySource.set(source, await this.#probeRead(source, undeliveredSpans));
    }
    if (findersBySource.size === 0) return void 0;
    return (source, lineIndex) => isLineDelivered(source, lineIndex) ? void 0 : findersBySource.get(source)?.(lineIndex);
  }
  /**
   * Throws E_ACCESS if `plan` moves or copies a line that the masks of its file hide to a file whose masks would show
   * it. Lines that the model already has are exempt.
   */
  async assertTransferKeepsMasks({ changes, transferredSpans }, shortenPath) {
    const findRedaction = await this.checkLines(
      transferredSpans.map((span) => ({ source: span.fileState, spans: [span] }))
    );
    if (!findRedaction || changes.length === 0) return;
    let isStillHidden;
    for (const { fileState, ...span } of transferredSpans) {
      const exposedLineNumbers = [];
      for (const lineIndex of listLineIndexes(span)) {
        const redaction = findRedaction(fileState, lineIndex);
        const lineText = redaction && fileState.text.getLineText(lineIndex).trim();
        if (!redaction || !lineText) continue;
        isStillHidden ??= await this.#probeDestination(getElement(changes, 0));
        if (!isStillHidden(lineText, redaction)) exposedLineNumbers.push(lineIndex + 1);
      }
      if (exposedLineNumbers.length > 0)
        throw accessErrors.maskedTransfer(shortenPath(fileState.file.path), exposedLineNumbers);
    }
  }
  /** The masks receive the text after `change`, because they may recognize a secret only by the lines around it. */
  async #probeDestination({ after, hunks }) {
    const spans = hunks.map((hunk) => hunk.after);
    const findRedaction = await this.#subCalls.probeRead(addMaskContext(after, spans));
    const indexesByText = Map.groupBy(
      spans.flatMap(listLineIndexes),
      (lineIndex) => after.text.getLineText(lineIndex).trim()
    );
    return (lineText, sourceRedaction) => indexesByText.get(lineText)?.every((lineIndex) => isEquallyRedacted(findRedaction(lineIndex), sourceRedaction)) ?? false;
  }
  async #probeRead(source, spans) {
    if (this.#withheldFileKeys.has(source.file.key)) return () => WITHHELD;
    return this.#subCalls.probeRead(addMaskContext(source, spans));
  }
};

// src/session/tool-call-context.ts
var ToolCallContext = class {
  session;
  exec;
  fileSystem;
  openFiles;
  subCalls;
  redactor;
  position;
  /** The caller receives the result before it makes its next call: it is a program, or not the model. */
  isImmediate;
  /** The path that the call names, for its refusals. */
  path;
  /** Set for a `write`: the precondition that the file is unchanged since it was checked. */
  writeIntent;
  #result;
  constructor(session, exec, subCalls) {
    this.session = session;
    this.exec = exec;
    this.subCalls = subCalls;
    this.redactor = new Redactor(subCalls);
    this.position = { ...session.steps.current, generation: getContextGeneration(session.agent.session) ?? 0 };
    this.isImmediate = !session.steps.isModelCall(exec);
    this.fileSystem = new FileSystemAdapter({
      ctx: session.services.ctx,
      agent: session.agent,
      signal: exec.signal,
      observed: session.observedFileKeys,
      getActor: (target) => subCalls.getActor(target),
      listKeyVariants: (fileKey) => session.hasStore ? session.anchorAllocator.listKeyVariants(fileKey) : []
    });
    this.openFiles = new OpenFiles(session, this.fileSystem, this.position);
  }
  /** The caller is a program, which receives the call's value and not its text. */
  get isCodeMode() {
    return this.exec.parent !== void 0;
  }
  /** The text for the model, once `finalizeResult` has run. */
  get resultText() {
    return this.#result?.text;
  }
  /** The segments of `resultText`. Values and cards must use these, which have been redacted. */
  get resultSegments() {
    return this.#result?.segments ?? [];
  }
  /** Converts an absolute path to the form that results show. */
  shortenPath = (path) => this.fileSystem.shortenPath(path);
  /** See `SyntaxService.withSyntax`: `compute` may run several times, so it must have no side effects. */
  async withSyntax(compute) {
    const syntaxService = await this.session.services.loadSyntaxService();
    return syntaxService.withSyntax(compute);
  }
  /** Runs `action` after the session's earlier calls. Converts a `ToolError` into a `Refusal` with rows. */
  runInOrder({ isWrite }, action) {
    return this.session.enqueue(async () => {
      try {
        return await action();
      } catch (error) {
        if (!(error instanceof ToolError)) throw error;
        const { path, shortenPath } = this;
        const fileStates = this.openFiles.states;
        const segments = await this.withSyntax(
          (syntax) => buildRefusalSegments(error, { path, isWrite, fileStates, syntax, shortenPath })
        );
        const text = await this.finalizeResult(segments, "refusal");
        recordFailureMeta(
          this.exec,
          text,
          buildRefusalMeta(error, this.resultSegments, { path, isWrite, shortenPath })
        );
        throw new Refusal(error.code, text);
      }
    });
  }
  /**
   * Redacts `unredactedSegments`. Then allocates their anchors, marks their lines as shown, and saves the open
   * files' states, all in one transaction that includes `extraStep`.
   * @returns the text for the model, which also reports the session's lines that were changed externally.
   */
  async finalizeResult(unredactedSegments, kind, extraStep) {
    const quotedLines = kind === "read" ? [] : unredactedSegments.flatMap(listQuotedLines);
    const findRedaction = await this.redactor.checkLines(quotedLines);
    const toolSegments = findRedaction ? redactSegments(unredactedSegments, kind, findRedaction) : unredactedSegments;
    const { fileStates, anchorAllocator, agent } = this.session;
    const lostLineNotes = takeLostLineNotes(
      agent.session,
      [...this.openFiles.states.values()],
      this.shortenPath
    );
    const segments = [...toolSegments, ...lostLineNotes];
    const deliveryRecord = fileStates.save(
      [...this.openFiles.states.values()],
      () => markSegmentsShown(anchorAllocator, segments, { resultKind: kind, isImmediate: this.isImmediate }),
      extraStep
    );
    this.#result = { text: formatSegments(segments), segments, kind, deliveryRecord };
    return this.#result.text;
  }
  /**
   * Marks as not shown the lines that `deliveredText` lacks, because the call was cancelled or its result
   * rewritten.
   */
  async reconcileDeliveredResult(deliveredText, { isError }) {
    const result = this.#result;
    if (!result || deliveredText.includes(result.text)) return;
    const undeliveredLines = findUndeliveredLines(result.deliveryRecord, deliveredText);
    const isChangeResultLost = isError && result.kind === "change";
    await this.session.enqueue(() => {
      const repository = this.session.fileStates;
      const states = Array.from(this.openFiles.states.values(), (ownState) => {
        const latestState = repository.findFileState(ownState.file);
        return latestState instanceof FileState ? latestState : ownState;
      });
      for (const state of states)
        state.restoreFlags(undeliveredLines.get(state.file.key) ?? /* @__PURE__ */ new Map(), { isChangeResultLost });
      repository.save(states, () => ({ allocations: [], lines: [] }));
    });
  }
};

// src/cards/undo-command.ts
var COMMAND_PREFIX = "better-edit-";
var UNDO_DESCRIPTION = "Revert the agent's last turn, or one file of it";
var CHANGE_OPTION = "--change";
var SUMMARIES = {
  alreadyReverted: "That change is already reverted.",
  conflict: "Nothing was changed, because of a conflict.",
  busy: "The agent is running. Stop it or wait for it, and try again.",
  expired: "That change has no undo record: the agent reverted it, or it has expired."
};
function formatLineConflict(path, ranges) {
  return `${path}: ${ranges} changed later.`;
}

// src/host/change-history.ts
import { basename, isAbsolute, sep } from "node:path";
var CHANGING_TOOLS = /* @__PURE__ */ new Set(["edit", "write", "undo_last_edit", "apply_patch", "str_replace_editor"]);
var WRAPPED_TOOLS = /* @__PURE__ */ new Set(["edit", "write", "undo_last_edit"]);
var START_EVENT = /^tool\/(call|(code|ptc)-dispatch-start)$/;
var END_EVENT = /^tool\/(result|(code|ptc)-dispatch)$/;
var PATCH_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
var OWN_RESULT = /^(Edited |Reverted |No changes made\.|\+\d+(-\d+)? \w{3}\b)/m;
function unwrapResult(data) {
  const message = data.message ?? data;
  return message.content?.find(({ type }) => type === "tool-result") ?? message;
}
function listArgumentPaths(args) {
  const path = args.file_path ?? args.path;
  if (typeof path === "string") return [path];
  const patches = Object.values(args).filter((value) => typeof value === "string");
  return patches.flatMap((patch) => Array.from(patch.matchAll(PATCH_HEADER), ([, name = ""]) => name.trim()));
}
function mayInvolveFile({ paths }, path) {
  return paths.length === 0 || paths.some((changedPath) => basename(changedPath) === basename(path));
}
var ChangeHistory = class {
  #session;
  #calls = [];
  #startedCalls = /* @__PURE__ */ new Map();
  #turns = [];
  #workingDirectory;
  constructor(session) {
    this.#session = session;
    this.#workingDirectory = session.header.cwd;
    for (const event of readSessionLog(session) ?? []) this.handleEvent(event, () => false);
  }
  get isSubAgent() {
    return isSubAgentHeader(this.#session.header);
  }
  /** In milliseconds. A branch has inherited everything up to then. */
  get creationTime() {
    return this.#session.header.createdAt;
  }
  /** Oldest first, including those that a branch inherited. */
  get turns() {
    return this.#turns;
  }
  /** The start of the turn in progress, in milliseconds. */
  get turnStartTime() {
    const turn = this.#turns.at(-1);
    return turn?.endTime === void 0 ? turn?.startTime : void 0;
  }
  /** From dsh 0.2.1-rc.3 on, a branch does not record its parent's id. */
  get hasKnownParent() {
    return this.#session.header.parentSession !== void 0;
  }
  /** Whether the conversation starts with a copy of another one. */
  get isBranch() {
    return !this.isSubAgent && (this.hasKnownParent || this.#session.header.isSeeded === true);
  }
  /** The id of the session that this one is a branch of, if it is a branch and records that id. */
  get branchParentId() {
    return this.isBranch ? this.#session.header.parentSession : void 0;
  }
  /** Processes one log event. `isOwnTool` returns whether this plugin currently provides the agent's `toolName`. */
  handleEvent(event, isOwnTool) {
    const { type, time } = event;
    const data = event.data;
    if (type === "working-directory/change") this.#workingDirectory = String(data.cwd);
    else if (type === "turn/start") this.#turns.push({ startTime: time });
    else if (type === "turn/end") this.#endTurn(time);
    else if (END_EVENT.test(type)) this.#finishCall(unwrapResult(data), data.meta, time);
    else if (START_EVENT.test(type) && CHANGING_TOOLS.has(String(data.name))) {
      const toolName = String(data.name);
      const call = { toolName, args: data.arguments, startTime: time, isOwnTool: isOwnTool(toolName) };
      this.#startedCalls.set(String(data.subCallId ?? data.callId), call);
    }
  }
  /** Returns the calls that started after `time` and have no record in the undo log. */
  findUnrecordedCalls(time) {
    return this.#calls.filter(({ isRecorded, startTime }) => !isRecorded && startTime > time);
  }
  /** Returns the recorded calls that a branch inherited from its parent, oldest first. */
  listInheritedCalls() {
    if (!this.isBranch) return [];
    return this.#calls.filter(({ isRecorded, endTime }) => isRecorded && endTime <= this.creationTime);
  }
  #endTurn(time) {
    const turn = this.#turns.at(-1);
    if (turn) turn.endTime = time;
  }
  #finishCall(result, loggedMeta, endTime) {
    const callId = String(result.subCallId ?? result.toolCallId);
    const call = this.#startedCalls.get(callId);
    this.#startedCalls.delete(callId);
    const args = parseIfJson(call?.args);
    if (!call || result.isError || !isRecord(args) || "part_of" in args || args.command === "view") return;
    const { toolName, startTime } = call;
    const meta = isRecord(loggedMeta) ? loggedMeta : {};
    const files = Array.isArray(meta.files) ? meta.files : void 0;
    const isRecorded = WRAPPED_TOOLS.has(toolName) && (call.isOwnTool || files !== void 0 || meta.isRecorded === true || OWN_RESULT.test(joinText(result.content ?? [])));
    if (isRecorded && files?.length === 0) return;
    const paths = isRecorded && files ? files.map(({ path }) => path) : this.#listAbsolutePaths(args);
    const changeId = typeof meta.changeId === "number" ? meta.changeId : void 0;
    this.#calls.push({ toolName, startTime, endTime, paths, isRecorded, changeId });
  }
  #listAbsolutePaths(args) {
    const directory = this.#workingDirectory;
    return listArgumentPaths(args).map(
      (path) => directory === void 0 || isAbsolute(path) ? path : `${directory}${sep}${path}`
    );
  }
};

// src/store/tables/sessions.ts
var UPDATE_INTERVAL_MS = 6e4;
function decodeSession(row) {
  return { groupId: row.family, session: row.session, process: row.process, usedAt: row.usedAt };
}
function findSession(connection, session) {
  const row = connection.get("SELECT * FROM sessions WHERE session = :session", { session });
  return row && decodeSession(row);
}
function findIdleSessions(connection, cutoffTimeMs) {
  return connection.all("SELECT * FROM sessions WHERE usedAt < :cutoffTimeMs", { cutoffTimeMs }).map(decodeSession);
}
function saveSession(connection, groupId, session, process2) {
  const stored = findSession(connection, session);
  const isUpToDate = process2 !== null && stored?.process === process2 && Math.abs(Date.now() - stored.usedAt) < UPDATE_INTERVAL_MS;
  if (isUpToDate) return;
  connection.run(
    "INSERT INTO sessions VALUES (:groupId, :session, :process, :now) ON CONFLICT DO UPDATE SET process = :process, usedAt = :now",
    { groupId, session, process: process2, now: Date.now() }
  );
}

// src/store/migrations/format-1.ts
var STORED_NO_ANCHOR = 0;
var MAX_RUN_LINE_COUNT = 32767;
function applyPatches(bytes, patches) {
  const patchCount = patches.readInt32LE(0);
  const chunks = [];
  let sourceOffset = 0;
  let patchOffset = 4 + 12 * patchCount;
  for (let index = 0; index < patchCount; index++) {
    const headerOffset = 4 + 12 * index;
    const length = patches.readInt32LE(headerOffset + 8);
    chunks.push(bytes.subarray(sourceOffset, patches.readInt32LE(headerOffset)));
    chunks.push(patches.subarray(patchOffset, patchOffset + length));
    sourceOffset = patches.readInt32LE(headerOffset + 4);
    patchOffset += length;
  }
  return Buffer.concat([...chunks, bytes.subarray(sourceOffset)]);
}
var RevisionLoader = class {
  #connection;
  #cached;
  constructor(connection) {
    this.#connection = connection;
  }
  /** Returns undefined if a row in the patch chain of `revision` is missing or corrupt. */
  loadRevision(key, revision) {
    const baseRevision = this.#findRow(key, revision)?.base;
    if (baseRevision === void 0) return void 0;
    const cached = this.#cached;
    const isCacheUsable = cached?.key.file === key.file && cached.key.session === key.session && cached.revision >= baseRevision && cached.revision <= revision;
    let bytes = isCacheUsable ? cached.bytes : void 0;
    for (let nextRevision = isCacheUsable ? cached.revision + 1 : baseRevision; nextRevision <= revision; nextRevision++) {
      const row = this.#findRow(key, nextRevision);
      if (!row || computeChecksum(row.data) !== row.checksum) return void 0;
      bytes = bytes ? applyPatches(bytes, row.data) : row.data;
    }
    this.#cached = bytes && { key, revision, bytes };
    return bytes;
  }
  #findRow(key, revision) {
    return this.#connection.get(
      "SELECT base, checksum, data FROM texts WHERE session = :session AND file = :file AND revision = :revision",
      { session: key.session, file: key.file, revision }
    );
  }
};
function convertFlags(flags, anchor) {
  let convertedFlags = flags | STORED_FLAG.notFoldable;
  if (anchor === STORED_NO_ANCHOR || flags & STORED_FLAG.textNotShown)
    convertedFlags |= STORED_FLAG.anchorNotShown;
  if (flags & STORED_FLAG.contentChanged) convertedFlags |= STORED_FLAG.replacesShownLine;
  return convertedFlags;
}
function convertMarks(lineCount, marks) {
  const runs = [];
  let offset = 0;
  let lineIndex = 0;
  while (lineIndex < lineCount) {
    const mark = marks[offset++] ?? 0;
    const repeatCount = Math.max(0, -(marks[offset] ?? 0));
    if (repeatCount > 0) offset++;
    const anchor = mark >> 8;
    const flags = convertFlags(mark & 255, anchor);
    for (let remainingCount = 1 + repeatCount; remainingCount > 0; remainingCount -= MAX_RUN_LINE_COUNT) {
      runs.push(anchor, Math.min(remainingCount, MAX_RUN_LINE_COUNT) << 16 | flags);
    }
    lineIndex += 1 + repeatCount;
  }
  return Int32Array.from([...runs, ...marks.subarray(offset)]);
}
function convertView(row, revisions) {
  if (row.checksum !== computeChecksum(row.facts, row.marks)) return void 0;
  const bytes = revisions.loadRevision(row, row.revision);
  if (!bytes) return void 0;
  const json = JSON.parse(row.facts);
  const text = new Text(bytes, decodeTextFormat(json.format));
  const status = {
    wasShown: true,
    wasRead: json.wasRead,
    wasEdited: json.wasEdited,
    wasFolded: false,
    hasNews: json.hasNews,
    outsideChanges: 0,
    moment: { generation: json.epoch }
  };
  const marks = convertMarks(text.lineCount, decodeInt32Blob(row.marks));
  return encodeFileState({ text, lineTable: decodeLineTable(text.lineCount, marks, status, []) });
}
function convertEdit(row, revisions) {
  const bytesBefore = revisions.loadRevision(row, row.beforeRevision);
  const bytesAfter = revisions.loadRevision(row, row.afterRevision);
  if (!bytesBefore || !bytesAfter || computeChecksum(row.trace) !== row.checksum) return void 0;
  const json = JSON.parse(row.trace);
  const format = decodeTextFormat(json.format);
  const hunks = decodeHunks(json.hunks.map((hunk, index) => ({ ...hunk, item: index })));
  const getRemovedLineState = (_lineIndex, removedIndex) => {
    const anchor = json.anchors[removedIndex] ?? STORED_NO_ANCHOR;
    return { anchor, flags: convertFlags(json.doubts[removedIndex] ?? 0, anchor) };
  };
  return encodeUndoRecord({
    ...buildUndoRecord(
      new Text(bytesBefore, format),
      new Text(bytesAfter, format),
      hunks,
      getRemovedLineState
    ),
    digests: [computeChecksum(bytesBefore), computeChecksum(bytesAfter)],
    generation: json.epoch
  });
}
function* iterateRows(connection, table) {
  for (const key of connection.all(`SELECT rowid FROM ${table} ORDER BY rowid`)) {
    yield* connection.all(`SELECT * FROM ${table} WHERE rowid = :rowid`, key);
  }
}
function convertFormat1(connection) {
  const revisions = new RevisionLoader(connection);
  for (const row of iterateRows(connection, "views")) {
    const state = convertView(row, revisions);
    if (!state) continue;
    connection.run(
      "INSERT INTO memories VALUES (:family, :session, :file, :blobs, :checksum, :facts, :marks, coalesce(:spacing, x''))",
      { ...row, ...serializeFileState(connection, row.file, state) }
    );
  }
  let id = 0;
  for (const row of iterateRows(connection, "edits")) {
    id = Math.max(id + 1, row.madeAt * 1e3);
    const undo = convertEdit(row, revisions);
    const columns = undo ? serializeUndo(connection, row.file, undo) : EMPTY_UNDO_COLUMNS;
    const recordedState = row.unsure ? "writing" : "done";
    connection.run(
      `INSERT INTO changes VALUES (:id, :id, 1, :family, :session, :file, :state, NULL,
       coalesce(:blobs, x''), :checksum, :trace, coalesce(:spacing, x''))`,
      { ...row, ...columns, id, state: undo ? recordedState : "unrecorded" }
    );
  }
}

// src/store/migrations/migrate.ts
var NEWER_FORMAT_MESSAGE = "it was made by a newer version of this plugin";
var APPLICATION_ID = 1212958020;
var MIGRATIONS = [
  `CREATE TABLE sessions (
     family TEXT NOT NULL, session TEXT PRIMARY KEY, process TEXT, usedAt INTEGER NOT NULL
   );
   CREATE TABLE claims (
     family TEXT NOT NULL, seq INTEGER NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL,
     path TEXT NOT NULL, pairs BLOB NOT NULL,
     PRIMARY KEY (family, seq)
   );
   CREATE TABLE texts (
     family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, revision INTEGER NOT NULL,
     base INTEGER NOT NULL, weight INTEGER NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL,
     PRIMARY KEY (session, file, revision)
   );
   CREATE TABLE views (
     family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, revision INTEGER NOT NULL,
     facts TEXT NOT NULL, checksum INTEGER NOT NULL, marks BLOB NOT NULL,
     PRIMARY KEY (session, file)
   );
   CREATE TABLE edits (
     family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL,
     beforeRevision INTEGER NOT NULL, afterRevision INTEGER NOT NULL,
     unsure INTEGER NOT NULL, madeAt INTEGER NOT NULL, checksum INTEGER NOT NULL, trace TEXT NOT NULL,
     PRIMARY KEY (file, session, afterRevision)
   );
   CREATE TABLE locks (
     file TEXT PRIMARY KEY, process TEXT NOT NULL, takenAt INTEGER NOT NULL
   ) WITHOUT ROWID;`,
  (connection) => {
    connection.exec(`CREATE TABLE blobs (file TEXT NOT NULL, id INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (file, id));
      CREATE TABLE memories (
        family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, blobs BLOB NOT NULL,
        checksum INTEGER NOT NULL, facts TEXT NOT NULL, marks BLOB NOT NULL, spacing BLOB NOT NULL,
        PRIMARY KEY (file, session)
      );
      CREATE INDEX memories_of_session ON memories (session);
      CREATE TABLE changes (
        id INTEGER PRIMARY KEY, call INTEGER NOT NULL, size INTEGER NOT NULL,
        family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, state TEXT NOT NULL, process TEXT,
        blobs BLOB NOT NULL, checksum INTEGER NOT NULL, trace TEXT NOT NULL, spacing BLOB NOT NULL
      );
      CREATE INDEX changes_of_file ON changes (file, session);
      CREATE INDEX changes_unsettled ON changes (call) WHERE size > 1 AND state IN ('writing', 'undoing');
      CREATE TABLE needs_vacuum (unused)`);
    convertFormat1(connection);
    connection.exec("DROP TABLE texts; DROP TABLE views; DROP TABLE edits; DROP TABLE locks");
  }
];
function applyMigrations(connection, migrations) {
  const version = connection.queryPragma("user_version");
  if (version > migrations.length) throw new Error(NEWER_FORMAT_MESSAGE);
  for (const migration of migrations.slice(version)) {
    if (typeof migration === "string") connection.exec(migration);
    else migration(connection);
  }
  if (version === 0) connection.exec("DROP TABLE IF EXISTS needs_vacuum");
  connection.pragma(`application_id = ${APPLICATION_ID}`);
  connection.pragma(`user_version = ${migrations.length}`);
}
function vacuumIfNeeded(connection) {
  if (!connection.get("SELECT 1 FROM sqlite_schema WHERE name = 'needs_vacuum'")) return;
  try {
    connection.exec("VACUUM");
    const wasBusy = connection.queryPragma("wal_checkpoint(TRUNCATE)") !== 0;
    if (!wasBusy) connection.exec("DROP TABLE IF EXISTS needs_vacuum");
  } catch (error) {
    if (!getSqliteErrorCode(error)) throw error;
  }
}
function migrateDatabase(connection, migrations = MIGRATIONS) {
  if (connection.queryPragma("user_version") !== migrations.length) {
    connection.transaction(() => applyMigrations(connection, migrations));
  }
  vacuumIfNeeded(connection);
  return connection;
}

// src/store/database.ts
import { existsSync, lstatSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/store/network.ts
import { realpathSync, statfsSync } from "node:fs";
var NETWORK_FILE_SYSTEM_TYPES = [
  26985,
  20859,
  4283649346,
  4266872130,
  16914839,
  1702057286,
  1397113167,
  12805120,
  198183888,
  1196443219
];
var MACOS_MOUNT_PATTERN = /^\/(System\/Volumes\/Data\/)?(Volumes|net|Network)\//;
function isPossiblyRemote(directory) {
  const realPath = realpathSync.native(directory);
  if (process.platform === "win32") return realPath.startsWith("\\\\");
  if (process.platform === "darwin")
    return MACOS_MOUNT_PATTERN.test(realPath) || statfsSync(realPath).type !== statfsSync("/").type;
  return NETWORK_FILE_SYSTEM_TYPES.includes(statfsSync(realPath).type >>> 0);
}

// src/store/database.ts
var DATABASE_NAMES = ["hash-store.sqlite", "hash-store.2.sqlite", "hash-store.3.sqlite"];
var SIDECAR_SUFFIXES = ["-wal", "-shm", "-journal"];
var BUSY_TIMEOUT_MS = 2e3;
function isCorruptionError(error) {
  return ["CORRUPT", "NOTADB"].includes(getSqliteErrorCode(error) ?? "");
}
function getInode(databasePath) {
  try {
    return statSync(databasePath, { bigint: true, throwIfNoEntry: false })?.ino;
  } catch {
    return void 0;
  }
}
function classifyDatabase(databasePath, timeoutMs = BUSY_TIMEOUT_MS) {
  var _stack = [];
  try {
    const connection = __using(_stack, new SqliteConnection(databasePath, {
      readonly: !existsSync(`${databasePath}-journal`),
      timeoutMs
    }));
    try {
      const header = connection.get(
        `SELECT application_id AS applicationId, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objectCount
       FROM pragma_application_id, pragma_user_version`
      );
      if (header?.applicationId === APPLICATION_ID)
        return header.version > MIGRATIONS.length ? "newer" : "supported";
      return header?.applicationId === 0 && header.version === 0 && header.objectCount === 0 ? "empty" : "foreign";
    } catch (error) {
      if (isCorruptionError(error)) return "corrupt";
      throw error;
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function quarantineDatabase(databasePath, warn) {
  const quarantinePath = `${databasePath}.corrupt-${Date.now()}`;
  for (const suffix of ["", ...SIDECAR_SUFFIXES])
    if (existsSync(databasePath + suffix)) renameSync(databasePath + suffix, quarantinePath + suffix);
  warn(`The store ${databasePath} was corrupt. It is now ${quarantinePath}, and a new one takes its place.`);
}
function createFileIfAbsent(databasePath) {
  if (lstatSync(databasePath, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${databasePath} is not a regular file`);
  try {
    writeFileSync(databasePath, "", { flag: "wx", mode: 384 });
  } catch (error) {
    if (getErrorCode(error) === "EEXIST") return;
    throw error;
  }
  for (const suffix of SIDECAR_SUFFIXES) rmSync(databasePath + suffix, { force: true });
}
function setJournalMode(connection, mode, timeoutMs) {
  const deadline = Date.now() + timeoutMs;
  while (true) {
    try {
      connection.pragma(`journal_mode = ${mode}`);
      return;
    } catch (error) {
      if (getSqliteErrorCode(error) !== "BUSY" || Date.now() > deadline) throw error;
    }
  }
}
function connectAndMigrate(databasePath, kind, timeoutMs) {
  const connection = new SqliteConnection(databasePath, { timeoutMs });
  try {
    connection.pragma("synchronous = NORMAL");
    connection.pragma("fullfsync = ON");
    if (kind !== "supported") connection.pragma("auto_vacuum = INCREMENTAL");
    setJournalMode(connection, isPossiblyRemote(dirname(databasePath)) ? "DELETE" : "WAL", timeoutMs);
    connection.pragma("wal_autocheckpoint = 4000");
    connection.pragma("journal_size_limit = 1048576");
    connection.pragma("cache_size = -2000");
    connection.pragma("secure_delete = FAST");
    return { connection: migrateDatabase(connection), databasePath, inode: getInode(databasePath) };
  } catch (error) {
    connection.close();
    throw error;
  }
}
function openDatabase(directory, warn, timeoutMs) {
  for (const databasePath of DATABASE_NAMES.map((name) => join(directory, name))) {
    createFileIfAbsent(databasePath);
    const kind = classifyDatabase(databasePath, timeoutMs);
    if (kind === "foreign") continue;
    if (kind === "newer") throw new Error(NEWER_FORMAT_MESSAGE);
    if (kind === "corrupt") {
      quarantineDatabase(databasePath, warn);
      createFileIfAbsent(databasePath);
    }
    return connectAndMigrate(databasePath, kind, timeoutMs);
  }
  throw new Error("other programs use every database name");
}

// src/store/locks.ts
import { randomUUID } from "node:crypto";
import { existsSync as existsSync2, readdirSync, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/store/lock-file.ts
import { mkdirSync } from "node:fs";
import { dirname as dirname2 } from "node:path";
function tryLockConnection(connection) {
  try {
    connection.pragma("journal_mode = MEMORY");
    connection.run("BEGIN EXCLUSIVE");
    return { status: "locked", connection };
  } catch (error) {
    connection.close();
    return { status: getSqliteErrorCode(error) === "BUSY" ? "busy" : "failed" };
  }
}
function tryLockFile(lockPath, { fileMustExist = false } = {}) {
  try {
    if (!fileMustExist) mkdirSync(dirname2(lockPath), { recursive: true, mode: 448 });
    return tryLockConnection(new SqliteConnection(lockPath, { fileMustExist }));
  } catch {
    return { status: "failed" };
  }
}

// src/store/write-locks.ts
import { hash } from "node:crypto";
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_INTERVAL_MS = 2;
var LOCK_TIMEOUT_MS = 5e3;
function getLockName(fileKey) {
  return `write-${hash("sha256", fileKey).slice(0, 2)}.lock`;
}
var WriteLocks = class {
  #directory;
  #heldLocks = /* @__PURE__ */ new Map();
  /** The last file that was unlocked. It stays open, because the next write usually needs the same lock. */
  #idleFile;
  constructor(directory) {
    this.#directory = directory;
  }
  /**
   * Runs `action` while holding the lock of each of `fileKeys`.
   * @throws E_WRITE_FAILED, without running `action`, if the locks are not acquired within `LOCK_TIMEOUT_MS`.
   */
  async runWithLocks(fileKeys, signal, action) {
    var _stack = [];
    try {
      const deadline = performance.now() + LOCK_TIMEOUT_MS;
      const fileKeysByLockName = new Map(fileKeys.map((fileKey) => [getLockName(fileKey), fileKey]));
      const sortedLocks = [...fileKeysByLockName].sort(
        ([leftName], [rightName]) => leftName < rightName ? -1 : 1
      );
      const acquiredLocks = __using(_stack, new DisposableStack());
      for (const [lockName, fileKey] of sortedLocks) {
        while (!this.#tryAcquireLock(lockName)) {
          if (performance.now() > deadline) throw fileErrors.lockTimeout(fileKey, LOCK_TIMEOUT_MS / 1e3);
          await sleep(POLL_INTERVAL_MS, void 0, { signal });
        }
        acquiredLocks.defer(() => this.#releaseLock(lockName));
      }
      return await action();
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  }
  /** Closes the lock file that is open but not locked. */
  close() {
    this.#idleFile?.connection.close();
    this.#idleFile = void 0;
  }
  /** A lock on a file that was deleted or replaced would exclude no other process, so `inode` must match. */
  #tryLockFile(lockPath, inode) {
    const idleFile = this.#idleFile;
    if (idleFile?.lockPath !== lockPath || inode === void 0 || idleFile.inode !== inode)
      return tryLockFile(lockPath);
    this.#idleFile = void 0;
    return tryLockConnection(idleFile.connection);
  }
  #tryAcquireLock(lockName) {
    let lock = this.#heldLocks.get(lockName);
    if (!lock) {
      const lockPath = join2(this.#directory, lockName);
      const inode = getInode(lockPath);
      const result = this.#tryLockFile(lockPath, inode);
      if (result.status === "busy") return false;
      const file = result.status === "locked" ? { connection: result.connection, lockPath, inode } : void 0;
      lock = { file, holderCount: 0 };
      this.#heldLocks.set(lockName, lock);
    }
    lock.holderCount++;
    return true;
  }
  #releaseLock(lockName) {
    const lock = this.#heldLocks.get(lockName);
    if (!lock || --lock.holderCount > 0) return;
    this.#heldLocks.delete(lockName);
    if (!lock.file) return;
    this.close();
    this.#idleFile = lock.file;
    try {
      lock.file.connection.run("ROLLBACK");
    } catch {
      this.close();
    }
  }
};

// src/store/locks.ts
var UNKNOWN_PROCESS = "unknown";
var LIVENESS_LOCK_PATTERN = /[\\/][\da-f-]{36}\.process$/;
var MIN_STALE_AGE_MS = 6e4;
function isProcessRunning(process2) {
  if (process2 === UNKNOWN_PROCESS) return true;
  if (process2 === null || !LIVENESS_LOCK_PATTERN.test(process2) || !existsSync2(process2)) return false;
  const result = tryLockFile(process2, { fileMustExist: true });
  if (result.status !== "locked") return true;
  result.connection.close();
  return false;
}
var Locks = class {
  writeLocks;
  #directory;
  #livenessLock;
  constructor(home) {
    this.#directory = join3(home, "locks");
    this.writeLocks = new WriteLocks(this.#directory);
  }
  /** Identifies this process: the path of a lock file that it holds until `close`. */
  get process() {
    if (!this.#livenessLock) {
      const path = join3(this.#directory, `${randomUUID()}.process`);
      this.#livenessLock = { path, result: tryLockFile(path) };
    }
    return this.#livenessLock.result.status === "locked" ? this.#livenessLock.path : UNKNOWN_PROCESS;
  }
  /** Deletes the liveness lock files of processes that exited without `close`. */
  deleteStaleLockFiles() {
    if (!existsSync2(this.#directory)) return;
    for (const name of readdirSync(this.#directory).filter((name2) => name2.endsWith(".process"))) {
      const path = join3(this.#directory, name);
      const stats = statSync2(path, { throwIfNoEntry: false });
      const isOld = stats !== void 0 && Date.now() - stats.mtimeMs > MIN_STALE_AGE_MS;
      if (isOld && !isProcessRunning(path)) rmSync2(path, { force: true });
    }
  }
  /** Releases and deletes the liveness lock, and closes the write lock files. */
  close() {
    this.writeLocks.close();
    const lock = this.#livenessLock;
    this.#livenessLock = void 0;
    if (lock?.result.status !== "locked") return;
    lock.result.connection.close();
    rmSync2(lock.path, { force: true });
  }
};

// src/store/expiry.ts
var MAX_SESSION_IDLE_MS = 7 * 24 * 3600 * 1e3;
var BATCH_ROW_COUNT = 64;
var TIME_SLICE_MS = 15;
function getCutoffTime(maxAgeSeconds) {
  return maxAgeSeconds < 0 ? 0 : Date.now() - maxAgeSeconds * 1e3;
}
function deleteInBatches(connection, { table, condition, parameters }, deadline) {
  do {
    const deletedRows = connection.all(
      `DELETE FROM ${table} WHERE rowid IN (SELECT rowid FROM ${table} WHERE ${condition} LIMIT ${BATCH_ROW_COUNT}) RETURNING file`,
      parameters
    );
    if (table !== "claims") {
      for (const file of new Set(deletedRows.map((row) => row.file))) deleteUnusedBlobs(connection, file);
    }
    if (deletedRows.length < BATCH_ROW_COUNT) return true;
  } while (performance.now() < deadline);
  return false;
}
function deleteIdleSessions(connection, deadline) {
  let deletedSessionCount = 0;
  for (const row of findIdleSessions(connection, Date.now() - MAX_SESSION_IDLE_MS)) {
    if (deletedSessionCount > 0 && performance.now() >= deadline) return false;
    if (isProcessRunning(row.process)) continue;
    const parameters = { groupId: row.groupId, session: row.session };
    const deletions = [{ table: "memories", condition: "session = :session", parameters }];
    if (!connection.get("SELECT 1 FROM sessions WHERE family = :groupId AND session <> :session", parameters)) {
      deletions.push({ table: "claims", condition: "family = :groupId", parameters });
    }
    if (!deletions.every((deletion) => deleteInBatches(connection, deletion, deadline))) return false;
    connection.run("DELETE FROM sessions WHERE session = :session", parameters);
    deletedSessionCount++;
  }
  return true;
}
function deleteExpiredRows(connection, undoTtlSeconds) {
  const deadline = performance.now() + TIME_SLICE_MS;
  const expiredChanges = {
    table: "changes",
    condition: "id <= :maxId",
    parameters: { maxId: getCutoffTime(undoTtlSeconds) * 1e3 }
  };
  const isComplete = deleteIdleSessions(connection, deadline) && deleteInBatches(connection, expiredChanges, deadline);
  return !isComplete;
}

// src/store/tables/user-undos.ts
function findUserUndo(connection, entry) {
  if (!entry.process?.startsWith(UNDONE_MARKER)) return void 0;
  const id = Number(entry.process.slice(UNDONE_MARKER.length));
  return selectEntries(connection, "WHERE id = :id AND file = :file", { id, file: entry.file })[0];
}
function markUndone(connection, entries, undo) {
  for (const { id } of entries)
    connection.run("UPDATE changes SET process = :marker WHERE id = :id", {
      id,
      marker: UNDONE_MARKER + undo.id
    });
}
function enableRecovery(connection, { id }) {
  connection.run("UPDATE changes SET size = max(size, 2) WHERE id = :id", { id });
}
function findSessionChanges(connection, session, sinceMs) {
  const parameters = { session, minId: sinceMs * 1e3 };
  return selectEntries(connection, "WHERE id > :minId AND session = :session ORDER BY id", parameters);
}
function findSubAgentChanges(connection, conversation, sinceMs) {
  const clauses = `WHERE id > :minId AND session IN (
    SELECT session FROM changes WHERE id > :minId AND session <> :conversation
    AND CASE WHEN json_valid(trace) THEN json_extract(trace, '$.conversation') END = :conversation) ORDER BY id`;
  return selectEntries(connection, clauses, { conversation, minId: sinceMs * 1e3 });
}

export {
  findDelegationRoot,
  mayInvolveFile,
  ChangeHistory,
  findSession,
  saveSession,
  migrateDatabase,
  DATABASE_NAMES,
  SIDECAR_SUFFIXES,
  BUSY_TIMEOUT_MS,
  isCorruptionError,
  getInode,
  classifyDatabase,
  quarantineDatabase,
  openDatabase,
  isProcessRunning,
  Locks,
  TIME_SLICE_MS,
  getCutoffTime,
  deleteExpiredRows,
  findUserUndo,
  markUndone,
  enableRecovery,
  findSessionChanges,
  findSubAgentChanges,
  recordFailureMeta,
  attachFailureMeta,
  clearRewrittenFailureMeta,
  recordProgramResult,
  embedProgramMeta,
  buildFailureMeta,
  mapInBatches,
  ToolCallContext,
  COMMAND_PREFIX,
  UNDO_DESCRIPTION,
  CHANGE_OPTION,
  SUMMARIES,
  formatLineConflict
};
