// Generated from src/ by `npm run build`. Do not edit.
import {
  DEFAULT_MAX_ROW_LENGTH,
  DISK_ERROR_MESSAGES,
  LineFlag,
  LineTable,
  MAX_BYTES,
  NO_LINE,
  RAW_BYTES,
  SEPARATOR,
  Text,
  ToolError,
  UTF8,
  accessErrors,
  alignLines,
  argumentErrors,
  createCardNote,
  createPlainNote,
  createRowText,
  createTextFingerprint,
  encodingErrors,
  fileErrors,
  findMatchedRuns,
  findMatchingSpans,
  formatWithheldMarker,
  getCardMessages,
  getElement,
  getPersistentEncoding,
  getPersistentFlags,
  getSpanLength,
  isNonAsciiUtf8,
  isRecord,
  isSyntaxError,
  mergeSpans,
  normalizeName,
  quoteText,
  selectOrderedRuns,
  subtractRuns,
  truncateWithEllipsis,
  withErrorPath
} from "./chunk-7OWVN4U7.js";
import {
  getCommonStringAffixLengths
} from "./chunk-T4GNVVVV.js";

// src/host/compatibility.ts
import { homedir } from "node:os";
import { join } from "node:path";
function getOptionalService(ctx, name) {
  return ctx.get(name);
}
function expandHome(path) {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}
function getPluginHome(ctx) {
  const environmentHome = expandHome(process.env.DSH_HOME?.trim() ?? "");
  const dshHome = getOptionalService(ctx, "dshHomePath")?.() ?? (environmentHome || join(homedir(), ".dsh"));
  return join(dshHome, "plugins", "dsh-better-edit");
}
function getPreset(ctx, agent) {
  return getOptionalService(ctx, "agentPresets")?.composedPreset(agent.ctx);
}
function getFileSystem(ctx, agent) {
  return getOptionalService(ctx, "agentPresets")?.serviceFor?.(agent, "fs") ?? ctx.fs;
}
function canWriteBytes(fs) {
  return typeof Reflect.get(fs, "writeBytes") === "function";
}
function canDeleteFiles(fs) {
  return typeof Reflect.get(fs, "deleteFile") === "function";
}
function findHostTool(ctx, name, agent) {
  const tools = ctx.tools;
  const definition = tools.get(name, agent);
  return definition ?? (tools.get("run_code", agent) && tools.registered?.(name, agent));
}
function areToolsHidden(ctx, agent) {
  const tools = ctx.tools;
  if (!tools.get("run_code", agent) || tools.registered) return false;
  return ctx.tools.schemas(agent).every(({ name }) => name === "run_code");
}
function getSectionOrder(ctx, tool) {
  const prompt = ctx.systemPrompt;
  if (tool === "read") return prompt.getSectionOrder?.("TOOL_READ") ?? 100;
  const editOrder = prompt.getSectionOrder?.("TOOL_EDIT");
  if (tool === "edit") return editOrder ?? 102;
  return editOrder === void 0 ? 102.5 : editOrder + 10;
}
function joinText(blocks) {
  return blocks.map((block) => block.type === "text" ? block.text : joinText(block.content ?? [])).join("\n");
}
function getContextGeneration(session) {
  const { surface } = session;
  return surface?.contentGeneration ?? surface?.replaceGeneration;
}
function listResultsInContext(session) {
  const messages = session.deriveMessages();
  return messages.map(
    ({ role, content }) => joinText(role === "tool" ? content : content.filter(({ type }) => type === "tool-result"))
  );
}
function readSessionLog(session) {
  const log = session;
  return log.snapshotEvents?.() ?? log.events;
}
function listResultsInLog(session) {
  const events = readSessionLog(session);
  if (!events) return listResultsInContext(session).filter(Boolean);
  return events.filter(({ type }) => /^tool\/(result|code-dispatch|ptc-dispatch)$/.test(type)).map(({ data }) => data).map((data) => joinText((data.message ?? data).content ?? []));
}
function findGuardCheck(ctx) {
  const tools = ctx.tools;
  const checkGuards = tools.guardReason ?? tools.checkGuards;
  if (typeof checkGuards !== "function") return void 0;
  return async (exec) => {
    const guardResult = await checkGuards.call(tools, exec);
    return typeof guardResult === "object" ? guardResult.reason ?? "A guard denied the call." : guardResult;
  };
}
function findMissingCapability(ctx, agent) {
  const requirements = [
    [
      "fs",
      getFileSystem(ctx, agent),
      ["resolve", "stat", "readBytes", "streamText", "writeText", "processPath"]
    ],
    ["session", agent.session, ["deriveMessages"]],
    ["tools", ctx.tools, ["get", "register"]],
    ["systemPrompt", ctx.systemPrompt, ["section", "variable"]]
  ];
  return requirements.flatMap(
    ([name, service, methods]) => methods.filter((method) => typeof Reflect.get(service ?? {}, method) !== "function").map((method) => `${name}.${method}`)
  )[0];
}
function getReadCaps(ctx) {
  const limits = {};
  for (const runtime of ctx.registry?.values?.() ?? []) {
    for (const { config } of runtime.name === "tool-fs" ? runtime.fibers : []) {
      for (const [name, value] of Object.entries(config ?? {}))
        if (typeof value === "number") limits[name] = Math.min(value, limits[name] ?? value);
    }
  }
  return limits;
}

// src/util/errors.ts
function createWarningLogger() {
  const loggedMessages = /* @__PURE__ */ new Set();
  return (message) => {
    if (!loggedMessages.has(message)) console.warn(`dsh-better-edit: ${message}`);
    loggedMessages.add(message);
  };
}
function getErrorCode(error) {
  return String(error?.code ?? "");
}
function getWin32Code(error) {
  return Reflect.get(error, "win32Code");
}
var MAX_CAUSE_DEPTH = 4;
function listErrorChain(error, depth = 0) {
  if (typeof error !== "object" || error === null || depth > MAX_CAUSE_DEPTH) return [];
  return [error, ...listErrorChain(Reflect.get(error, "cause"), depth + 1)];
}

// src/host/guards.ts
var ALLOW = { kind: "allow" };
var LISTENER_FILTER = /* @__PURE__ */ Symbol.for("cordis.filter");
var AUTO_REVIEW_PLUGIN_NAME = /auto-review$/;
var syntheticCalls = /* @__PURE__ */ new WeakSet();
var userCalls = /* @__PURE__ */ new WeakSet();
function markSyntheticCall(exec) {
  syntheticCalls.add(exec);
  return exec;
}
function isSyntheticCall(exec) {
  return syntheticCalls.has(exec);
}
function markUserCall(exec) {
  userCalls.add(exec);
  return exec;
}
function isUserCall(exec) {
  return userCalls.has(exec);
}
function deriveCall(ctx, exec, name, args) {
  const hasDefinition = "definition" in exec && exec.agent !== void 0;
  const definition = hasDefinition && { definition: findHostTool(ctx, name, exec.agent) };
  return { ...exec, ...definition, name, arguments: Object.freeze({ ...args }) };
}
function isUnderAutoReview(ctx, agent) {
  const presets = ctx.get("permissionPresets");
  return presets?.registerAuto !== void 0 && presets.current(agent.session) === "auto";
}
async function evaluateGuards(ctx, scope, exec) {
  try {
    const decision = await ctx.waterfall(scope, "tools/pre-execute", exec, async () => ALLOW);
    const reason = await findGuardCheck(ctx)?.(exec);
    return reason === void 0 ? decision : { kind: "deny", reason };
  } catch (error) {
    return { kind: "deny", reason: error.message };
  }
}
function excludePlugins(scope, namePattern) {
  return {
    [LISTENER_FILTER]: (listenerContext) => !namePattern.test(listenerContext.fiber.name) && (scope?.[LISTENER_FILTER]?.(listenerContext) ?? true)
  };
}
function probeGuards(ctx, scope, exec) {
  return evaluateGuardsWithoutReview(ctx, scope, markSyntheticCall({ ...exec }));
}
function evaluateGuardsWithoutReview(ctx, scope, exec) {
  const isReviewed = exec.agent !== void 0 && isUnderAutoReview(ctx, exec.agent);
  const probeScope = isReviewed ? excludePlugins(scope, AUTO_REVIEW_PLUGIN_NAME) : scope;
  return evaluateGuards(ctx, probeScope, exec);
}

// src/hashline/render/redaction.ts
var WITHHELD = { maskedText: void 0 };
var REFUSAL_ADVICE = "A guard or mask on read hides some of these lines, so they do not count as shown. Change other lines with edit, or ask the user. Never write masked text back.";
function listQuotedLines(segment) {
  if (segment.kind === "note") return segment.quote?.lines ?? [];
  if (segment.kind === "entry" && segment.text !== "")
    return [{ source: segment.fileState, spans: [segment] }];
  if (segment.kind !== "rows" || segment.isHostMatch) return [];
  const { fileState, start, rowTexts } = segment;
  return [{ source: fileState, spans: [{ start, end: start + rowTexts.length }] }];
}
function hasRedactedLine({ source, spans }, findRedaction) {
  return mergeSpans(spans, source.text.lineCount).some(
    (span) => findMatchingSpans(span, (lineIndex) => findRedaction(source, lineIndex) !== void 0).length > 0
  );
}
function redactEntry(entry, findRedaction) {
  const { fileState } = entry;
  const label = entry.text.replace(/…$/, "");
  const showsLabel = (lineIndex) => !findRedaction(fileState, lineIndex) && fileState.text.getLineText(lineIndex).includes(label);
  return findMatchingSpans(entry, showsLabel).length > 0 ? [entry] : [];
}
function redactRows(rows, findRedaction, markWithheld) {
  const segments = [];
  let withheldStart = rows.start;
  const endWithheldSpan = (end) => {
    if (end > withheldStart) segments.push(...markWithheld({ start: withheldStart, end }));
    withheldStart = end + 1;
  };
  for (const [offset, row] of rows.rowTexts.entries()) {
    const start = rows.start + offset;
    const redaction = findRedaction(rows.fileState, start);
    if (redaction && redaction.maskedText === void 0) continue;
    endWithheldSpan(start);
    const maskedText = redaction?.maskedText;
    const rowText = maskedText === void 0 ? row : createRowText(maskedText, DEFAULT_MAX_ROW_LENGTH);
    segments.push({ ...rows, start, rowTexts: [rowText], isMasked: maskedText !== void 0 });
  }
  endWithheldSpan(rows.start + rows.rowTexts.length);
  return segments;
}
function redactSegment(segment, kind, findRedaction) {
  if (segment.kind === "note")
    return [{ kind: "note", noteKind: segment.noteKind, text: "", messages: [], ...segment.quote?.fallback }];
  if (segment.kind === "entry") return redactEntry(segment, findRedaction);
  if (segment.kind !== "rows") return [segment];
  const needsMarker = !segment.isCodeModeOnly && (kind !== "change" || segment.rowTexts.length > 1);
  return redactRows(
    segment,
    findRedaction,
    (span) => needsMarker ? [createPlainNote(formatWithheldMarker(span))] : []
  );
}
function redactSegments(segments, kind, findRedaction) {
  let isRedacted = false;
  const redactedSegments = segments.flatMap((segment) => {
    if (!listQuotedLines(segment).some((lines) => hasRedactedLine(lines, findRedaction))) return segment;
    isRedacted = true;
    return redactSegment(segment, kind, findRedaction);
  });
  if (isRedacted && kind === "refusal")
    redactedSegments.push(createCardNote("plain", REFUSAL_ADVICE, { kind: "linesWithheld" }));
  return redactedSegments;
}

// src/host/masks.ts
var BOOKKEEPING_PLUGIN_NAME = /(?:repeat-tool-reminder|spill-policy)$/;
var ANCHOR_RADIX = 36;
var ANCHOR_LENGTH = 3;
function formatReadContent(path, content) {
  return `<path>${path}</path>
<type>file</type>
<content>
${content}
</content>`;
}
function formatRowPrefix(lineIndex) {
  const digits = lineIndex.toString(ANCHOR_RADIX).padStart(ANCHOR_LENGTH, "0");
  return digits.slice(-ANCHOR_LENGTH) + SEPARATOR;
}
function createReadResult({ file, text }, spans) {
  const createValue = () => {
    const lines = spans.flatMap(
      ({ start, end }) => Array.from({ length: end - start }, (_, offset) => ({
        number: start + offset + 1,
        text: text.getLineText(start + offset)
      }))
    );
    const content = lines.map((line) => formatRowPrefix(line.number - 1) + line.text).join("\n");
    return { path: file.path, offset: lines[0]?.number ?? 1, totalLines: text.lineCount, content, lines };
  };
  let value;
  const getValue = () => {
    value ??= createValue();
    return value;
  };
  return {
    isError: false,
    get value() {
      return getValue();
    },
    get content() {
      return [{ type: "text", text: formatReadContent(file.path, getValue().content) }];
    }
  };
}
function createRowReader(content, { text }) {
  const prefixLength = formatRowPrefix(0).length;
  const rowsByPrefix = Map.groupBy(content.split("\n"), (row) => row.slice(0, prefixLength));
  return (lineIndex) => {
    const texts = rowsByPrefix.get(formatRowPrefix(lineIndex))?.map((row) => row.slice(prefixLength)) ?? [];
    return texts.length === 1 ? texts[0] : texts.find((rowText) => rowText === text.getLineText(lineIndex));
  };
}
function createObjectReader(lines) {
  const textsByNumber = new Map(lines.filter(isRecord).map(({ number, text }) => [number, text]));
  return (lineIndex) => {
    const text = textsByNumber.get(lineIndex + 1);
    return typeof text === "string" && !text.includes("\n") ? text : void 0;
  };
}
function compareDecision(decision, source) {
  if (decision.kind !== "accept") return () => WITHHELD;
  if (decision.content === void 0 && decision.value === void 0) return () => void 0;
  const { content, lines } = isRecord(decision.value) ? decision.value : {};
  const readers = [];
  if (decision.content !== void 0) readers.push(createRowReader(joinText(decision.content), source));
  if (typeof content === "string") readers.push(createRowReader(content, source));
  if (Array.isArray(lines)) readers.push(createObjectReader(lines));
  if (readers.length === 0) return () => WITHHELD;
  return (lineIndex) => {
    const changedTexts = new Set(readers.map((readLine) => readLine(lineIndex)));
    changedTexts.delete(source.text.getLineText(lineIndex));
    if (changedTexts.size === 0) return void 0;
    const [maskedText] = changedTexts;
    return changedTexts.size === 1 ? { maskedText } : WITHHELD;
  };
}
async function probeMasks(ctx, scope, readCall, { source, spans }) {
  try {
    const decision = await ctx.waterfall(
      excludePlugins(scope, BOOKKEEPING_PLUGIN_NAME),
      "tools/post-execute",
      markSyntheticCall(readCall),
      createReadResult(source, spans),
      async () => ({ kind: "accept" })
    );
    return compareDecision(decision, source);
  } catch {
    return () => WITHHELD;
  }
}

// src/host/questions.ts
function formatLines(questions, getText) {
  return questions.map(({ label, question }) => [label, getText(question)].filter(Boolean).join(": ")).filter(Boolean).join("\n");
}
function mergeQuestions(questions) {
  const reason = formatLines(questions, (question) => question.reason);
  const languages = new Set(questions.flatMap(({ question }) => Object.keys(question.displayReason ?? {})));
  if (languages.size === 0) return { kind: "ask", reason };
  const translate = (language) => formatLines(
    questions,
    ({ displayReason, reason: reason2 }) => displayReason?.[language] ?? displayReason?.en ?? reason2
  );
  const translations = Object.fromEntries([...languages].map((language) => [language, translate(language)]));
  return { kind: "ask", reason, displayReason: { ...translations, en: translate("en") } };
}

// src/host/sandbox.ts
var MODES = ["read-only", "workspace-write", "danger-full-access"];
function getEscalationParameters(fs) {
  if (fs.sandboxMode === void 0) return {};
  return {
    sandbox_permissions: {
      type: "string",
      enum: MODES.slice(1),
      description: "Only after a denial"
    },
    justification: {
      type: "string"
    }
  };
}
function getSandboxPolicy(ctx, agent) {
  return ctx.get("sandboxPolicy")?.resolve({ session: agent.session });
}
function parseEscalation(policy, args) {
  const requestedMode = args.sandbox_permissions;
  if (!policy || requestedMode === void 0) return void 0;
  const mode = MODES.find((knownMode) => knownMode === requestedMode);
  if (!mode)
    throw argumentErrors.invalidArgument(
      "sandbox_permissions",
      `${MODES.slice(1).join(" or ")}, not ${quoteText(requestedMode)}`
    );
  if (MODES.indexOf(mode) <= MODES.indexOf(policy.mode)) return void 0;
  const { justification } = args;
  if (!justification) throw argumentErrors.missingJustification();
  return { mode, justification };
}
async function requestApproval(ctx, { agent, name: toolName, callId, signal }, { reason = "", displayReason }, subject) {
  if (!agent) throw accessErrors.approval("unavailable", subject);
  const approvalRequest = (async () => ctx.get("approval")?.request({
    agent,
    toolName,
    callId,
    reason,
    ...displayReason && { displayReason },
    signal
  }))();
  const outcome = await approvalRequest.catch(() => void 0) ?? "unavailable";
  if (outcome !== "allowed-once") throw accessErrors.approval(outcome, subject);
}

// src/host/sub-call.ts
var SCHEMA = {
  name: "edit",
  description: "Changes file_path as part of the preceding part_of call, which writes all its files or none.",
  parameters: {
    type: "object",
    properties: { file_path: { type: "string" }, part_of: { type: "string" }, edits: { type: "array" } }
  }
};
var ACCEPT = { kind: "accept" };
function createFailure(message) {
  return { isError: true, error: { message }, content: [{ type: "text", text: `Error: ${message}` }] };
}
function createResult(value) {
  if (!value) return createFailure("The file was not changed.");
  return { isError: false, value, content: [{ type: "text", text: `Edited ${value.path}` }] };
}
var SubCall = class {
  /** Some plugins recognize a call by the identity of this object. */
  exec;
  #options;
  #execution;
  #isLogged = false;
  #isFinished = false;
  constructor(options) {
    const { ctx, parent, idSuffix, args } = options;
    this.#options = options;
    this.exec = markSyntheticCall({
      ...deriveCall(ctx, parent, "edit", args),
      token: /* @__PURE__ */ Symbol("sub-call"),
      callId: `${parent.callId}:${idSuffix}`,
      parent: parent.token,
      schema: SCHEMA
    });
  }
  /** Records the sub-call in the session's log, without which Auto review denies it. */
  logStart() {
    this.#appendLogRow("tool/ptc-dispatch-start", {});
    this.#isLogged = true;
  }
  /** Runs the `tools/execute` listeners up to the tool's body. Throws a `ToolError` if a listener skips the body. */
  async enter() {
    const { ctx, scope } = this.#options;
    const bodyReached = Promise.withResolvers();
    const bodyResult = Promise.withResolvers();
    const runBody = () => {
      bodyReached.resolve(void 0);
      return bodyResult.promise;
    };
    const listenersDone = Promise.try(
      () => ctx.waterfall(scope, "tools/execute", this.exec, runBody)
    ).then(
      (result) => result?.error?.message ?? "It did not run the edit.",
      (error) => String(error?.message)
    );
    this.#execution = { resolveBody: bodyResult.resolve, listenersDone };
    const vetoReason = await Promise.race([bodyReached.promise, listenersDone]);
    if (vetoReason !== void 0) throw accessErrors.deniedByPlugin(vetoReason);
  }
  /** Passes the result to the `tools/execute` listeners, and awaits them. They can no longer fail the write. */
  async exit(value) {
    const execution = this.#execution;
    this.#execution = void 0;
    execution?.resolveBody(createResult(value));
    await execution?.listenersDone;
  }
  /**
   * Runs the `tools/post-execute` listeners on a written file. Returns their feedback if a listener rejects the
   * result.
   */
  async postExecute(value) {
    const { ctx, scope, parent } = this.#options;
    const decision = await Promise.try(
      () => ctx.waterfall(scope, "tools/post-execute", this.exec, createResult(value), async () => ACCEPT)
    ).catch(() => ACCEPT);
    const { deferContext } = parent;
    for (const context of decision.additionalContexts ?? []) deferContext?.(context);
    return decision.kind === "block" ? joinText(decision.feedback) : void 0;
  }
  /** Emits the result once. If `value` is undefined, the file was not changed. */
  finish(value) {
    if (this.#isFinished) return;
    this.#isFinished = true;
    const { ctx, scope } = this.#options;
    const result = createResult(value);
    ctx.parallel(scope, "tools/result", this.exec, result).catch(() => void 0);
    if (this.#isLogged)
      this.#appendLogRow("tool/ptc-dispatch", { isError: result.isError, content: result.content });
  }
  #appendLogRow(type, fields) {
    const { agent, rootCallId, callId, name, arguments: args } = this.exec;
    const identity = { rootCallId, parentCallId: rootCallId, subCallId: callId };
    const session = agent?.session;
    session?.append(type, { ...identity, name, arguments: args, ...fields });
  }
};

// src/host/working-directory.ts
import { isAbsolute, relative, sep } from "node:path";
var PARENT_SEGMENT = /(^|[\\/])\.\.([\\/]|$)/;
function findService(ctx) {
  return ctx.get("workingDirectory");
}
function getWorkingDirectory(ctx, { session }) {
  return findService(ctx)?.get(session) ?? session.header.cwd;
}
async function ensureWorkingDirectory(ctx, agent, signal) {
  return await findService(ctx)?.ensure(agent, signal) ?? agent.session.header.cwd;
}
function hasParentSegment(path) {
  return PARENT_SEGMENT.test(path);
}
function shortenPath(directory, path) {
  if (directory === void 0 || !isAbsolute(path) || hasParentSegment(path)) return path;
  const relativePath = relative(directory, path);
  const isInside = relativePath !== "" && !hasParentSegment(relativePath) && !isAbsolute(relativePath);
  return isInside ? relativePath.replaceAll(sep, "/") : path;
}

// src/session/sub-calls.ts
function createAccesses(toolName, targets) {
  return targets.map((target) => ({ toolName, target }));
}
function createEditValue({ before, after }) {
  const { path } = after.file;
  if (before.text.format.encoding !== UTF8 || after.text.format.encoding !== UTF8) return { path };
  return { path, before: before.text.decodeBytes(), after: after.text.decodeBytes() };
}
var SubCalls = class {
  #session;
  #parent;
  #purpose;
  /** By file key. */
  #subCalls = /* @__PURE__ */ new Map();
  /** By tool name and file key. */
  #decisions = /* @__PURE__ */ new Map();
  /** By display path. Looking up the working directory is slow, and each path is formatted several times. */
  #formattedPaths = /* @__PURE__ */ new Map();
  #namedKey;
  /** `purpose` names the operation to guards and to Auto review. */
  constructor(session, parent, purpose = parent.name) {
    this.#session = session;
    this.#parent = parent;
    this.#purpose = purpose;
  }
  /** Records that guards and plugins have received the call itself as an `edit` of `target`. */
  setNamedFile(target) {
    this.#namedKey = target.targetKey;
  }
  /** Whether the call's own value reports the change of this file. A program must not receive whole texts. */
  isReportedByParent(fileKey) {
    return fileKey === this.#namedKey && this.#parent.parent === void 0;
  }
  /** Returns the call that file system events about `target` are attributed to. */
  getActor(target) {
    return this.#subCalls.get(target.targetKey)?.exec ?? this.#parent;
  }
  /** Whether the guards allow dsh's `read` of `target` without asking the user. */
  async isReadAllowed(target) {
    return (await this.#evaluateAccess({ toolName: "read", target })).kind === "allow";
  }
  /** Returns the redactions that the guards and the masks would apply to `lines` in a `read` of their file. */
  async probeRead(lines) {
    const { key, path } = lines.source.file;
    const target = { targetKey: key, displayPath: path };
    if (!await this.isReadAllowed(target)) return () => WITHHELD;
    const { services, guardScope } = this.#session;
    return probeMasks(services.ctx, guardScope, this.#createReadCall(target), lines);
  }
  /**
   * Throws a `ToolError` unless the guards allow the `required` accesses. If the user has to be asked, the question
   * covers the `possible` accesses too, to avoid a second prompt.
   */
  async authorize({ required, possible }) {
    const questions = await this.#collectQuestions(required);
    if (questions.length === 0 || isUserCall(this.#parent)) return;
    questions.push(...await this.#collectQuestions(possible));
    const question = mergeQuestions(questions);
    const subject = `this call, which needs approval to ${question.reason?.replaceAll("\n", "; ")}`;
    await requestApproval(this.#session.services.ctx, this.#parent, question, subject);
    this.#markApproved([...required, ...possible]);
  }
  /** Returns `question`, which dsh will present to the user before the call runs, with those about `accesses` added. */
  async extendQuestion(question, accesses) {
    const questions = await this.#collectQuestions(accesses);
    this.#markApproved(accesses);
    return questions.length === 0 ? question : mergeQuestions([{ label: "", question }, ...questions]);
  }
  /** Runs the `tools/execute` listeners of all `targets` up to the write. Throws a `ToolError` if one prevents it. */
  async beginWrite(targets) {
    for (const { targetKey, displayPath } of targets)
      await withErrorPath(displayPath, () => this.#subCalls.get(targetKey)?.enter());
  }
  /**
   * Ends `beginWrite`, also after it threw, and reports `changes`, which is empty if nothing was written.
   * @returns the feedback of `tools/post-execute` listeners that rejected a change.
   */
  async endWrite(targets, changes) {
    const values = new Map(
      changes.filter(({ after }) => !this.isReportedByParent(after.file.key)).map((change) => [change.after.file.key, createEditValue(change)])
    );
    for (const { targetKey } of targets.toReversed())
      await this.#subCalls.get(targetKey)?.exit(values.get(targetKey));
    const feedback = [];
    for (const target of targets) {
      const value = values.get(target.targetKey);
      if (!value) continue;
      const subCall = this.#subCalls.get(target.targetKey);
      const rejectionFeedback = await subCall?.postExecute(value);
      if (rejectionFeedback)
        feedback.push(`${this.#formatPath(target)} was written, and a hook reports: ${rejectionFeedback}`);
      const reportingSubCall = subCall ?? this.#createSubCall(target, "result");
      reportingSubCall.finish(value);
    }
    return feedback;
  }
  /** Ends the sub-calls whose files were not changed. */
  close() {
    for (const subCall of this.#subCalls.values()) subCall.finish();
  }
  async #collectQuestions(accesses) {
    const questions = [];
    for (const access of accesses) {
      const { toolName, target } = access;
      if (toolName === "edit" && target.targetKey === this.#namedKey) continue;
      if (!findGuardCheck(this.#session.services.ctx) || this.#session.guardScope === void 0)
        throw accessErrors.guardsUnavailable();
      const decision = await this.#evaluateAccess(access);
      if (decision.kind === "ask")
        questions.push({ label: `${toolName} ${this.#formatPath(target)}`, question: decision });
      else if (decision.kind !== "allow") {
        const error = decision.kind === "deny" ? accessErrors.deniedByGuard(decision.reason) : accessErrors.cancelledByGuard();
        throw Object.assign(error, { path: target.displayPath });
      }
    }
    return questions;
  }
  #markApproved(accesses) {
    for (const access of accesses) this.#decisions.set(getAccessKey(access), { kind: "allow" });
  }
  async #evaluateAccess(access) {
    const decision = this.#decisions.get(getAccessKey(access)) ?? await this.#dispatchToGuards(access);
    this.#decisions.set(getAccessKey(access), decision);
    return decision;
  }
  #dispatchToGuards({ toolName, target }) {
    const { services, guardScope, agent } = this.#session;
    if (toolName === "read") return probeGuards(services.ctx, guardScope, this.#createReadCall(target));
    const subCall = this.#createSubCall(target, String(this.#subCalls.size + 1));
    this.#subCalls.set(target.targetKey, subCall);
    if (isUserCall(this.#parent)) return evaluateGuardsWithoutReview(services.ctx, guardScope, subCall.exec);
    if (isUnderAutoReview(services.ctx, agent)) subCall.logStart();
    return evaluateGuards(services.ctx, guardScope, subCall.exec);
  }
  #createReadCall(target) {
    return deriveCall(this.#session.services.ctx, this.#parent, "read", {
      file_path: this.#formatPath(target)
    });
  }
  #createSubCall(target, id) {
    const parent = this.#parent;
    const parentArguments = this.#purpose === "edit" && isRecord(parent.arguments) ? parent.arguments : {};
    const edits = parentArguments.edits === void 0 ? {} : { edits: parentArguments.edits };
    return new SubCall({
      ctx: this.#session.services.ctx,
      scope: this.#session.guardScope,
      parent,
      idSuffix: `${this.#purpose}:${id}`,
      args: { file_path: this.#formatPath(target), part_of: this.#purpose, ...edits }
    });
  }
  /** Returns a relative path, as a model sends it, only if the working directory equals the project directory. */
  #formatPath({ displayPath }) {
    const cachedPath = this.#formattedPaths.get(displayPath);
    if (cachedPath !== void 0) return cachedPath;
    const { workingDirectory, agent } = this.#session;
    const isProjectDirectory = workingDirectory === agent.session.header.cwd;
    const formattedPath = isProjectDirectory ? shortenPath(workingDirectory, displayPath) : displayPath;
    this.#formattedPaths.set(displayPath, formattedPath);
    return formattedPath;
  }
};
function getAccessKey({ toolName, target }) {
  return `${toolName} ${target.targetKey}`;
}

// src/hashline/edit/undo-record.ts
function areFormatsCompatible(firstFormat, secondFormat) {
  return firstFormat.encoding === secondFormat.encoding && firstFormat.usesBareCr === secondFormat.usesBareCr;
}
function hasMovedLinesOut({ metadata }) {
  return metadata.hunks.some(({ kind, before }) => kind === "moved" && getSpanLength(before) > 0);
}
function buildUndoRecord(oldText, newText, hunks, getLineState) {
  const anchors = [];
  const flags = [];
  const byteLengths = [];
  for (const { before } of hunks) {
    for (let oldIndex = before.start; oldIndex < before.end; oldIndex++) {
      const lineState = getLineState(oldIndex, anchors.length);
      anchors.push(lineState.anchor);
      flags.push(getPersistentFlags(lineState.flags));
      byteLengths.push(oldText.getLineOffset(oldIndex + 1) - oldText.getLineOffset(oldIndex));
    }
  }
  const endings = hunks.map(
    ({ after }) => newText.getEndingForNewLine(Math.min(after.start, newText.lineCount - 1))
  );
  return {
    metadata: {
      format: oldText.format,
      hunks,
      anchors,
      flags,
      byteLengths,
      endings,
      hasCr: newText.hasCr,
      lacksFinalNewline: newText.lacksFinalNewline
    },
    removedBytes: Buffer.concat(hunks.map(({ before }) => oldText.slice(before.start, before.end))),
    after: createTextFingerprint(
      newText,
      hunks.map(({ after }) => after)
    )
  };
}
function createUndoRecord({ before, after, hunks, existence }) {
  const record = buildUndoRecord(
    before.text,
    after.text,
    hunks,
    (oldIndex) => before.lineTable.getLineState(oldIndex)
  );
  return existence ? { ...record, existence } : record;
}
function getRemovedLines({ metadata, removedBytes }) {
  const lineOffsets = new Uint32Array(metadata.byteLengths.length + 1);
  let offset = 0;
  for (const [index, byteLength] of metadata.byteLengths.entries()) {
    offset += byteLength;
    lineOffsets[index + 1] = offset;
  }
  return new Text(removedBytes, { ...metadata.format, bomLength: 0 }, lineOffsets);
}

// src/store/format-2.ts
import { crc32 } from "node:zlib";

// src/store/int32-blob.ts
function encodeInt32Blob(values) {
  return Buffer.from(Int32Array.from(values).buffer);
}
function decodeInt32Blob(blob) {
  return new Int32Array(new Uint8Array(blob).buffer, 0, blob.length >> 2);
}

// src/store/tables/blobs.ts
import { hash } from "node:crypto";
var BOUNDARY_MASK = 261888;
var MIN_CHUNK_LENGTH = 256;
var MAX_CHUNK_LENGTH = 4096;
var computeBlobId = (data) => Number(hash("sha256", data, "buffer").readBigUInt64BE() >> 11n);
var packIds = (ids) => Buffer.from(Float64Array.from(ids).buffer);
var unpackIds = (blob) => [
  ...new Float64Array(new Uint8Array(blob).buffer, 0, blob.length >> 3)
];
function saveBlob(connection, file, data) {
  const id = computeBlobId(data);
  if (!connection.get("SELECT 1 FROM blobs WHERE file = :file AND id = :id", { file, id })) {
    connection.run("INSERT INTO blobs VALUES (:file, :id, coalesce(:data, x''))", { file, id, data });
  }
  return id;
}
function loadBlob(connection, file, id) {
  const data = connection.get("SELECT data FROM blobs WHERE file = :file AND id = :id", {
    file,
    id
  })?.data;
  return data && computeBlobId(data) === id ? data : void 0;
}
function saveFingerprints(connection, file, fingerprints) {
  const ids = [];
  let start = 0;
  while (start < fingerprints.length) {
    const maxEnd = Math.min(fingerprints.length, start + MAX_CHUNK_LENGTH);
    let end = Math.min(maxEnd, start + MIN_CHUNK_LENGTH);
    while (end < maxEnd && ((fingerprints[end] ?? 0) & BOUNDARY_MASK) !== 0) end++;
    const chunk = fingerprints.subarray(start, end);
    ids.push(saveBlob(connection, file, Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength)));
    start = end;
  }
  return ids;
}
function loadFingerprints(connection, file, ids) {
  const chunks = ids.map((id) => loadBlob(connection, file, id));
  return chunks.every((chunk) => chunk !== void 0) ? decodeInt32Blob(Buffer.concat(chunks)) : void 0;
}
function deleteUnusedBlobs(connection, file) {
  const referencingRows = connection.all(
    "SELECT blobs FROM memories WHERE file = :file UNION SELECT blobs FROM changes WHERE file = :file",
    { file }
  );
  const usedIds = new Set(referencingRows.flatMap(({ blobs }) => unpackIds(blobs)));
  const unusedRows = connection.all("SELECT id FROM blobs WHERE file = :file", { file }).filter(({ id }) => !usedIds.has(id));
  for (const { id } of unusedRows)
    connection.run("DELETE FROM blobs WHERE file = :file AND id = :id", { file, id });
}

// src/store/format-2.ts
var STORED_FLAG = {
  textNotShown: 1,
  truncated: 2,
  whitespaceChanged: 4,
  contentChanged: 8,
  predecessorChanged: 16,
  anchorNotShown: 32,
  replacesShownLine: 64,
  notFoldable: 128
};
var EMPTY_UNDO_COLUMNS = {
  blobs: Buffer.alloc(0),
  checksum: 0,
  trace: "",
  spacing: Buffer.alloc(0)
};
function computeChecksum(...parts) {
  return parts.reduce((checksum, part) => part.length > 0 ? crc32(part, checksum) : checksum, 0);
}
function serializeFileState(connection, file, state) {
  const blobs = packIds(saveFingerprints(connection, file, state.lineFingerprints));
  const facts = JSON.stringify(state.json);
  const marks = encodeInt32Blob(state.marks);
  const { spacing } = state;
  return { blobs, facts, marks, spacing, checksum: computeChecksum(blobs, facts, marks, spacing) };
}
function deserializeFileState(connection, file, columns) {
  const { blobs, facts, marks, spacing, checksum } = columns;
  if (checksum !== computeChecksum(blobs, facts, marks, spacing)) return void 0;
  const lineFingerprints = loadFingerprints(connection, file, unpackIds(blobs));
  if (!lineFingerprints) return void 0;
  return { json: JSON.parse(facts), lineFingerprints, marks: decodeInt32Blob(marks), spacing };
}
function serializeUndo(connection, file, undo) {
  const removedId = saveBlob(connection, file, undo.removedBytes);
  const blobs = packIds([removedId, ...saveFingerprints(connection, file, undo.lineFingerprints)]);
  const trace = JSON.stringify(undo.json);
  const { spacing } = undo;
  return { blobs, trace, spacing, checksum: computeChecksum(blobs, trace, spacing) };
}
function deserializeUndo(connection, file, columns) {
  const { blobs, trace, spacing, checksum } = columns;
  const [removedId, ...chunkIds] = unpackIds(blobs);
  if (removedId === void 0 || checksum !== computeChecksum(blobs, trace, spacing)) return void 0;
  const removedBytes = loadBlob(connection, file, removedId);
  const lineFingerprints = loadFingerprints(connection, file, chunkIds);
  if (!removedBytes || !lineFingerprints) return void 0;
  return { json: JSON.parse(trace), removedBytes, lineFingerprints, spacing };
}

// src/store/codec.ts
LineFlag.TEXT_NOT_SHOWN;
LineFlag.TRUNCATED;
LineFlag.WHITESPACE_CHANGED;
LineFlag.CONTENT_CHANGED;
LineFlag.PREDECESSOR_CHANGED;
LineFlag.ANCHOR_NOT_SHOWN;
LineFlag.REPLACES_SHOWN_LINE;
LineFlag.NOT_FOLDABLE;
var ENCODED_HUNK_KINDS = {
  literal: "typed",
  replaceOne: "matched",
  replaceAll: "renamed",
  indent: "shifted",
  moved: "moved",
  inserted: "placed",
  ending: "ending"
};
var DECODED_HUNK_KINDS = {
  typed: "literal",
  matched: "replaceOne",
  renamed: "replaceAll",
  shifted: "indent",
  moved: "moved",
  placed: "inserted",
  ending: "ending"
};
var MAX_RUN_LINE_COUNT = 32767;
var MAX_SHOWN_RUN_LINE_COUNT = 2e3;
var encodeSpan = (span) => ({ start: span.start, end: span.end });
var decodeSpan = (stored) => ({ start: stored.start, end: stored.end });
function encodeTextFormat(format) {
  return { encoding: format.encoding, bom: format.bomLength, bareCr: format.usesBareCr };
}
function decodeTextFormat(stored) {
  return { encoding: stored.encoding, bomLength: stored.bom, usesBareCr: stored.bareCr };
}
function encodeTextProperties(fingerprint) {
  return {
    format: encodeTextFormat(fingerprint.format),
    isEmpty: fingerprint.isEmpty,
    hasNul: fingerprint.hasNul,
    isWideUtf8: fingerprint.isNonAsciiUtf8
  };
}
function decodeTextFingerprint(stored, storedSpans, record) {
  return {
    format: decodeTextFormat(stored.format),
    isEmpty: stored.isEmpty,
    hasNul: stored.hasNul,
    isNonAsciiUtf8: stored.isWideUtf8,
    fingerprints: record.lineFingerprints,
    spans: storedSpans.map(decodeSpan),
    spacing: record.spacing
  };
}
function encodeFileStatus(status) {
  const position = status.position;
  return {
    wasShown: status.wasShown,
    wasRead: status.wasRead,
    wasEdited: status.wasEdited,
    wasFolded: status.wasFolded,
    hasNews: status.hasUnreportedExternalChange,
    outsideChanges: status.externalChangeCount,
    moment: { turn: position.turn, step: position.step, generation: position.generation },
    ...status.writtenSpans?.length && { written: status.writtenSpans.map(encodeSpan) }
  };
}
function decodeFileStatus(stored) {
  return {
    wasShown: stored.wasShown,
    wasRead: stored.wasRead,
    wasEdited: stored.wasEdited,
    wasFolded: stored.wasFolded,
    hasUnreportedExternalChange: stored.hasNews,
    externalChangeCount: stored.outsideChanges,
    ...stored.written && { writtenSpans: stored.written.map(decodeSpan) },
    position: { turn: stored.moment.turn, step: stored.moment.step, generation: stored.moment.generation }
  };
}
function encodeMarks(lineTable) {
  const { anchors, flags } = lineTable.getSnapshot();
  const marks = [];
  const shownSpans = [];
  let start = 0;
  while (start < anchors.length) {
    const anchor = anchors[start] ?? 0;
    let runFlags = flags[start] ?? 0;
    const maxEnd = Math.min(anchors.length, start + MAX_RUN_LINE_COUNT);
    let end = start + 1;
    while (end < maxEnd && flags[end] === runFlags && anchors[end] === anchor) end++;
    if (end - start > MAX_SHOWN_RUN_LINE_COUNT) runFlags |= STORED_FLAG.textNotShown;
    marks.push(anchor, end - start << 16 | runFlags);
    if ((runFlags & (STORED_FLAG.textNotShown | STORED_FLAG.truncated)) === 0) {
      const adjacentSpan = shownSpans.at(-1)?.end === start ? shownSpans.pop() : void 0;
      shownSpans.push({ start: adjacentSpan?.start ?? start, end });
    }
    start = end;
  }
  marks.push(flags[anchors.length] ?? 0);
  for (const deletedAnchor of lineTable.deletedAnchors) {
    marks.push(deletedAnchor.anchor, deletedAnchor.start, deletedAnchor.end, Number(deletedAnchor.isExternal));
  }
  return { marks: Int32Array.from(marks), shownSpans };
}
function decodeDeletedAnchors(values) {
  return Array.from({ length: values.length >> 2 }, (_, index) => {
    const [anchor = 0, start = 0, end = 0, externalBit] = values.subarray(4 * index, 4 * index + 4);
    return { anchor, start, end, isExternal: externalBit === 1 };
  });
}
function decodeLineTable(lineCount, marks, status, acknowledgementHashes) {
  const lineAnchors = new Uint32Array(lineCount);
  const lineFlags = new Uint16Array(lineCount + 1);
  let offset = 0;
  for (let start = 0; start < lineCount && offset < marks.length; offset += 2) {
    const countAndFlags = marks[offset + 1] ?? 0;
    const end = start + (countAndFlags >> 16);
    lineAnchors.fill(marks[offset] ?? 0, start, end);
    lineFlags.fill(countAndFlags & 65535, start, end);
    start = end;
  }
  lineFlags[lineCount] = marks[offset] ?? 0;
  return new LineTable({
    anchors: lineAnchors,
    flags: lineFlags,
    deletedAnchors: decodeDeletedAnchors(marks.subarray(offset + 1)),
    textBeforeWhitespaceChange: /* @__PURE__ */ new Map(),
    acknowledgements: new Map(acknowledgementHashes.map((hash2) => [hash2, true])),
    status: decodeFileStatus(status)
  });
}
function encodeFileState(state) {
  const lineTable = state.lineTable;
  const { marks, shownSpans } = encodeMarks(lineTable);
  const fingerprint = createTextFingerprint(state.text, shownSpans, lineTable.textBeforeWhitespaceChange);
  return {
    json: {
      facts: encodeFileStatus(lineTable.status),
      told: lineTable.getSnapshot().acknowledgementHashes,
      sketch: { ...encodeTextProperties(fingerprint), spans: fingerprint.spans.map(encodeSpan) }
    },
    lineFingerprints: fingerprint.fingerprints,
    marks,
    spacing: fingerprint.spacing
  };
}
function decodeFileState(record, file) {
  const { json } = record;
  return {
    file,
    text: decodeTextFingerprint(json.sketch, json.sketch.spans, record),
    lineTable: decodeLineTable(record.lineFingerprints.length, record.marks, json.facts, json.told)
  };
}
function encodeUndoMetadata(metadata) {
  return {
    format: encodeTextFormat(metadata.format),
    hunks: metadata.hunks.map((hunk) => ({
      before: encodeSpan(hunk.before),
      after: encodeSpan(hunk.after),
      kind: ENCODED_HUNK_KINDS[hunk.kind],
      item: hunk.itemIndex
    })),
    anchors: metadata.anchors,
    doubts: metadata.flags,
    lengths: metadata.byteLengths,
    endings: metadata.endings,
    hasCr: metadata.hasCr,
    isOpen: metadata.lacksFinalNewline
  };
}
function decodeHunks(storedHunks) {
  return storedHunks.map(
    (stored) => ({
      before: decodeSpan(stored.before),
      after: decodeSpan(stored.after),
      kind: DECODED_HUNK_KINDS[stored.kind],
      itemIndex: stored.item
    })
  );
}
function decodeUndoMetadata(stored) {
  return {
    format: decodeTextFormat(stored.format),
    hunks: decodeHunks(stored.hunks),
    anchors: stored.anchors,
    flags: stored.doubts,
    byteLengths: stored.lengths,
    endings: stored.endings,
    hasCr: stored.hasCr,
    lacksFinalNewline: stored.isOpen
  };
}
function encodeUndoRecord(undo) {
  const additions = undo.existence === "deleted" ? { deleted: true } : {};
  return {
    json: {
      trace: encodeUndoMetadata(undo.metadata),
      digests: undo.digests,
      generation: undo.generation,
      after: encodeTextProperties(undo.after),
      ...additions
    },
    removedBytes: undo.removedBytes,
    lineFingerprints: undo.after.fingerprints,
    spacing: undo.after.spacing
  };
}
function decodeUndoRecord(record) {
  const { json } = record;
  const { deleted } = json;
  const changedSpans = json.trace.hunks.map((hunk) => hunk.after);
  return {
    metadata: decodeUndoMetadata(json.trace),
    digests: json.digests,
    generation: json.generation,
    ...deleted && { existence: "deleted" },
    removedBytes: record.removedBytes,
    after: decodeTextFingerprint(json.after, changedSpans, record)
  };
}

// src/store/driver.ts
import { existsSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
var RESULT_CODES = { 5: "BUSY", 11: "CORRUPT", 26: "NOTADB" };
function getSqliteErrorCode(error) {
  const code = getErrorCode(error);
  if (code !== "ERR_SQLITE_ERROR") return /^SQLITE_([A-Z]+)/.exec(code)?.[1];
  return RESULT_CODES[error.errcode & 255] ?? "ERROR";
}
function loadNativeDriver() {
  const Native = createRequire(import.meta.url)("better-sqlite3");
  new Native(":memory:").close();
  return (databasePath, { readonly = false, fileMustExist = false, timeoutMs = 0 }) => new Native(databasePath, { readonly, fileMustExist, timeout: timeoutMs });
}
function loadBuiltInDriver() {
  const { emitWarning } = process;
  process.emitWarning = () => void 0;
  let sqlite;
  try {
    sqlite = process.getBuiltinModule("node:sqlite");
  } finally {
    process.emitWarning = emitWarning;
  }
  if (!sqlite) throw new Error("neither better-sqlite3 nor node:sqlite loads");
  const { DatabaseSync } = sqlite;
  return (databasePath, { readonly = false, fileMustExist, timeoutMs = 0 }) => {
    if (fileMustExist && !existsSync(databasePath)) throw new Error(`${databasePath} does not exist`);
    const database = new DatabaseSync(databasePath, { readOnly: readonly, timeout: timeoutMs });
    return {
      exec: (source) => database.exec(source),
      close: () => database.isOpen && database.close(),
      prepare(source) {
        const statement = database.prepare(source);
        statement.setAllowUnknownNamedParameters(true);
        return statement;
      }
    };
  };
}
var loadedDriver;
function getSqliteDriver() {
  try {
    loadedDriver ??= loadNativeDriver();
  } catch {
    loadedDriver = loadBuiltInDriver();
  }
  return loadedDriver;
}
function assertSqliteAvailable() {
  if (!isBuiltin("node:sqlite")) getSqliteDriver();
}

// src/store/open-databases.ts
import { realpathSync } from "node:fs";
var SIDECAR_SUFFIX = /-(?:wal|shm|journal)$/;
var registrations = /* @__PURE__ */ new Set();
function registerOpenDatabase(databasePath) {
  const registration = { realPath: resolveRealPath(databasePath) };
  registrations.add(registration);
  return () => void registrations.delete(registration);
}
function resolveRealPath(databasePath) {
  try {
    return realpathSync.native(databasePath);
  } catch {
    return databasePath;
  }
}
function isOpenDatabaseFile(realPath) {
  const databasePath = realPath.replace(SIDECAR_SUFFIX, "");
  return registrations.values().some((registration) => registration.realPath === databasePath);
}

// src/store/connection.ts
function encodeFileKey(key) {
  return { family: key.groupId, session: key.session, file: key.file };
}
var createTimestampId = (lastId) => Math.max(lastId + 1, Date.now() * 1e3);
function convertBlobsToBuffers(row) {
  const columns = row;
  for (const [name, value] of Object.entries(columns)) {
    if (value instanceof Uint8Array) columns[name] = Buffer.from(value.buffer, value.byteOffset, value.length);
  }
  return row;
}
var SqliteConnection = class {
  #database;
  #unregister;
  #statements = /* @__PURE__ */ new Map();
  constructor(databasePath, options = {}) {
    this.#database = getSqliteDriver()(databasePath, options);
    this.#unregister = registerOpenDatabase(databasePath);
  }
  /** Returns the number of rows changed. */
  run(source, parameters = {}) {
    return Number(this.#prepare(source).run(parameters).changes);
  }
  get(source, parameters = {}) {
    const row = this.#prepare(source).get(parameters);
    return row === void 0 ? void 0 : convertBlobsToBuffers(row);
  }
  all(source, parameters = {}) {
    return this.#prepare(source).all(parameters).map(convertBlobsToBuffers);
  }
  /** Returns the first column of `PRAGMA <source>`. */
  queryPragma(source) {
    return Number(Object.values(this.get(`PRAGMA ${source}`) ?? {})[0]);
  }
  pragma(source) {
    this.#database.exec(`PRAGMA ${source}`);
  }
  /** Runs `action` with the database's write lock. Commits if it returns, and rolls back if it throws. */
  transaction(action) {
    this.run("BEGIN IMMEDIATE");
    try {
      const result = action();
      this.run("COMMIT");
      return result;
    } catch (error) {
      try {
        this.run("ROLLBACK");
      } catch {
      }
      throw error;
    }
  }
  exec(source) {
    this.#database.exec(source);
  }
  close() {
    this.#database.close();
    this.#unregister();
  }
  [Symbol.dispose]() {
    this.close();
  }
  #prepare(source) {
    const statement = this.#statements.get(source) ?? this.#database.prepare(source);
    this.#statements.set(source, statement);
    return statement;
  }
};

// src/store/format-2-additions.ts
var USER_SESSION_PREFIX = "user:";
var UNDONE_MARKER = "undone by ";

// src/store/tables/changes.ts
var UNDO_DEPTH = 20;
var TURN_UNDO_DEPTH = 200;
var getUserSession = (session) => USER_SESSION_PREFIX + session;
var IS_AGENT_ENTRY = `session NOT GLOB '${USER_SESSION_PREFIX}*'`;
function formatNotUndone(undoCondition = "TRUE") {
  return `NOT (coalesce(process, '') GLOB '${UNDONE_MARKER}*' AND EXISTS (
    SELECT 1 FROM changes AS undo WHERE undo.id = CAST(substr(changes.process, ${UNDONE_MARKER.length + 1}) AS INTEGER)
    AND undo.file = changes.file AND undo.state <> 'created' AND ${undoCondition}))`;
}
function encodeEntry(entry) {
  return {
    ...encodeFileKey(entry),
    id: entry.id,
    call: entry.call,
    size: entry.size,
    state: entry.state,
    process: entry.process
  };
}
function decodeEntry(row) {
  return {
    id: row.id,
    call: row.call,
    size: row.size,
    groupId: row.family,
    session: row.session,
    file: row.file,
    state: row.state,
    process: row.process
  };
}
function selectEntries(connection, clauses, parameters = {}) {
  const source = `SELECT id, call, size, family, session, file, state, process FROM changes ${clauses}`;
  return connection.all(source, parameters).map(decodeEntry);
}
var computeDigest = (bytes) => computeChecksum(bytes);
function getNextChangeId(connection) {
  const row = connection.get("SELECT max(id) AS id FROM changes");
  return createTimestampId(row?.id ?? 0);
}
function encodeColumns(connection, file, record, additions) {
  if (!record) return { ...EMPTY_UNDO_COLUMNS, ...additions && { trace: JSON.stringify(additions) } };
  const undo = encodeUndoRecord(record);
  return serializeUndo(connection, file, { ...undo, json: { ...undo.json, ...additions } });
}
function insertChange(connection, entry, record, conversation) {
  const columns = encodeColumns(connection, entry.file, record, conversation ? { conversation } : void 0);
  connection.run(
    `INSERT OR REPLACE INTO changes VALUES (:id, :call, :size, :family, :session, :file, :state, :process,
     coalesce(:blobs, x''), :checksum, :trace, coalesce(:spacing, x''))`,
    { ...encodeEntry(entry), ...columns }
  );
}
function loadChange(connection, { id, file }) {
  const row = connection.get("SELECT * FROM changes WHERE id = :id", { id });
  const record = row && deserializeUndo(connection, file, row);
  return record && decodeUndoRecord(record);
}
function setChangeState(connection, { id }, state, process2 = null) {
  connection.run("UPDATE changes SET state = :state, process = :process WHERE id = :id", {
    id,
    state,
    process: process2
  });
}
function deleteChange(connection, { id }) {
  connection.run("DELETE FROM changes WHERE id = :id", { id });
}
function trimChanges(connection, key, turnStartTime = Infinity) {
  if (key.session.startsWith(USER_SESSION_PREFIX)) return;
  const parameters = encodeFileKey(key);
  const getIdAtDepth = (depth) => connection.get(
    `SELECT id FROM changes WHERE file = :file AND session = :session ORDER BY id DESC LIMIT 1 OFFSET ${depth}`,
    parameters
  )?.id ?? 0;
  const maxIdBeforeTurn = Math.min(getIdAtDepth(UNDO_DEPTH), turnStartTime * 1e3 - 1);
  if (maxIdBeforeTurn === 0) return;
  connection.run(
    `UPDATE changes SET state = 'expired', blobs = x'', trace = '', spacing = x''
     WHERE file = :file AND session = :session AND id <= :maxId AND state <> 'expired'`,
    { ...parameters, maxId: Math.max(maxIdBeforeTurn, getIdAtDepth(TURN_UNDO_DEPTH)) }
  );
}
function findLatestChange(connection, filter, sinceMs) {
  const isSameSession = `undo.session = '${USER_SESSION_PREFIX}' || :session`;
  const conditions = ["id > :minId", IS_AGENT_ENTRY];
  conditions.push(filter.session === void 0 ? formatNotUndone() : formatNotUndone(isSameSession));
  if (filter.file !== void 0) conditions.push("file = :file");
  if (filter.session !== void 0) conditions.push("session = :session");
  const parameters = { file: filter.file, session: filter.session, minId: sinceMs * 1e3 };
  return selectEntries(
    connection,
    `WHERE ${conditions.join(" AND ")} ORDER BY id DESC LIMIT 1`,
    parameters
  )[0];
}
function findLaterChangesInGroup(connection, entry) {
  const clauses = `WHERE file = :file AND family = :family AND id > :id AND ${IS_AGENT_ENTRY} AND ${formatNotUndone()}`;
  return selectEntries(connection, clauses, encodeEntry(entry));
}
function findChangesOfCall(connection, entry) {
  const clauses = "WHERE id >= :call AND id < :call + :size AND call = :call ORDER BY id";
  return selectEntries(connection, clauses, encodeEntry(entry));
}
function findUnresolvedChanges(connection) {
  return selectEntries(
    connection,
    "INDEXED BY changes_unsettled WHERE size > 1 AND state IN ('writing', 'undoing') ORDER BY call"
  );
}
function findOldestChangeTime(connection) {
  const [entry] = selectEntries(connection, "ORDER BY id LIMIT 1");
  return entry && getEntryTime(entry);
}
function getEntryTime({ id }) {
  return Math.floor(id / 1e3);
}
function findChangesBetween(connection, startTime, endTime) {
  return selectEntries(connection, `WHERE id >= :firstId AND id < :endId AND ${IS_AGENT_ENTRY} ORDER BY id`, {
    firstId: startTime * 1e3,
    endId: (endTime + 1) * 1e3
  });
}
var formatRevertedMarker = (session) => `reverted by ${session}`;
function markChangeRevertedBy(connection, { id }, session) {
  connection.run(
    "UPDATE changes SET state = 'expired', process = :marker, blobs = x'', trace = '', spacing = x'' WHERE id = :id",
    { id, marker: formatRevertedMarker(session) }
  );
}
function isRevertedBy(entry, session) {
  return entry.process === formatRevertedMarker(session);
}
function isRevertedByBranch(entry) {
  return entry.process?.startsWith(formatRevertedMarker("")) === true;
}

// src/host/locked-files.ts
import { setTimeout as sleep } from "node:timers/promises";
var RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 700];
var SHARING_VIOLATION = 32;
var LOCK_VIOLATION = 33;
var UNABLE_TO_REMOVE_REPLACED = 1175;
var UNABLE_TO_MOVE_REPLACEMENT = 1176;
var UNABLE_TO_MOVE_REPLACEMENT_2 = 1177;
var USER_MAPPED_FILE = 1224;
var PARTIAL_REPLACE_CODES = [UNABLE_TO_MOVE_REPLACEMENT, UNABLE_TO_MOVE_REPLACEMENT_2];
var LOCK_CODES = [
  SHARING_VIOLATION,
  LOCK_VIOLATION,
  UNABLE_TO_REMOVE_REPLACED,
  USER_MAPPED_FILE,
  ...PARTIAL_REPLACE_CODES
];
function findLockCode(error) {
  for (const cause of listErrorChain(error)) {
    if (LOCK_CODES.includes(getWin32Code(cause))) return `Win32 error ${getWin32Code(cause)}`;
    if (getErrorCode(cause) === "EBUSY") return "EBUSY";
  }
  return void 0;
}
function isPartialReplace(error) {
  return listErrorChain(error).some((cause) => PARTIAL_REPLACE_CODES.includes(getWin32Code(cause)));
}
async function retryWhileLocked(action, signal) {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await action();
    } catch (error) {
      if (findLockCode(error) === void 0) throw error;
    }
    await sleep(delayMs, void 0, { signal }).catch(() => void 0);
  }
  return action();
}

// src/host/file-errors.ts
var lockedFileErrors = /* @__PURE__ */ new WeakSet();
function findDiskError(error) {
  for (const cause of listErrorChain(error)) {
    const code = getErrorCode(cause);
    if (!Object.hasOwn(DISK_ERROR_MESSAGES, code)) continue;
    const win32Code = getWin32Code(cause);
    return win32Code === void 0 ? fileErrors.cannotWrite(code) : fileErrors.win32Failure(Number(win32Code));
  }
  return void 0;
}
function createLockedFileError(lockCode) {
  const error = accessErrors.lockedFile(lockCode);
  lockedFileErrors.add(error);
  return error;
}
function isLockedFileError(error) {
  return error instanceof ToolError && lockedFileErrors.has(error);
}
function toToolError(error, policy) {
  const code = getErrorCode(error);
  if (error instanceof ToolError || code === "FS_ABORTED") return error;
  const { message } = error;
  const lockCode = findLockCode(error);
  if (lockCode) return createLockedFileError(lockCode);
  const diskError = findDiskError(error);
  if (diskError) return diskError;
  if (code === "FS_SANDBOX_DENIED") return accessErrors.sandbox(policy?.mode);
  if (code === "FS_TOO_LARGE") return fileErrors.tooLarge();
  if (code === "FS_NOT_REGULAR_FILE" || code === "FS_NOT_TEXT")
    return fileErrors.hostFailure("E_UNSUPPORTED_FILE", message);
  if (code === "ERR_INVALID_ARG_VALUE") return argumentErrors.invalidArgument("file_path", "a valid path");
  if (/^(FS_NOT_FOUND|ENOENT|ENOTDIR|ELOOP)$/.test(code))
    return fileErrors.hostFailure("E_NOT_FOUND", message);
  return fileErrors.hostFailure("E_ACCESS", message);
}

// src/host/file-system-adapter.ts
import { accessSync, constants, statSync } from "node:fs";

// src/host/key-aliases.ts
var hostTargets = /* @__PURE__ */ new WeakMap();
function createAliasTarget(hostTarget, previousKey) {
  const aliasTarget = { ...hostTarget, targetKey: previousKey };
  hostTargets.set(aliasTarget, hostTarget);
  return aliasTarget;
}
function toHostTarget(target) {
  return hostTargets.get(target) ?? target;
}

// src/host/similar-paths.ts
import { basename, dirname, join as join2 } from "node:path";
var MAX_PATH_COUNT = 3;
var MAX_MISSING_DIRECTORY_DEPTH = 8;
async function findSimilarPaths(fs, path, depth = 0) {
  const parentDirectory = dirname(path);
  if (parentDirectory === path || depth > MAX_MISSING_DIRECTORY_DEPTH) return [];
  const listMatches = async (directory) => (await fs.listDir(await fs.resolve(directory))).filter(({ name }) => normalizeName(name) === normalizeName(basename(path))).map(({ name }) => join2(directory, name));
  const matches = await listMatches(parentDirectory).catch(async () => {
    const directories = await findSimilarPaths(fs, parentDirectory, depth + 1);
    return (await Promise.all(directories.map((directory) => listMatches(directory).catch(() => [])))).flat();
  });
  return matches.filter((match) => match !== path).slice(0, MAX_PATH_COUNT);
}

// src/host/write-bytes.ts
function isLocalFileSystem(fs) {
  return fs !== null && (fs.constructor?.name === "LocalFileSystem" || isLocalFileSystem(Object.getPrototypeOf(fs)));
}
function rejectConversion() {
  throw encodingErrors.onlyUtf8();
}
function toByteContent(text) {
  const { buffer, byteOffset, byteLength } = text.bytes;
  const content = Object.assign(new Uint8Array(buffer, byteOffset, byteLength), {
    // dsh calls this after the write, to normalize the line endings of the text that it returns.
    replaceAll: (search, replacement) => text.toString().replaceAll(search, replacement),
    toString: rejectConversion,
    toJSON: rejectConversion
  });
  return content;
}

// src/host/write-file.ts
function dispatchWrite(fs, request) {
  const { target, text, intent, policy, signal } = request;
  if (text.format.encoding === UTF8) return fs.writeText(target, text.decodeBytes(), intent, signal, policy);
  if (canWriteBytes(fs)) return fs.writeBytes(target, text.bytes, intent, signal, policy);
  if (!isLocalFileSystem(fs)) throw encodingErrors.onlyUtf8();
  return fs.writeText(target, toByteContent(text), intent, signal, policy);
}
async function attemptWrite(fs, request) {
  try {
    return (await dispatchWrite(fs, request)).version;
  } catch (error) {
    if (!isPartialReplace(error) || await fs.stat(request.target)) throw error;
    const { signal } = new AbortController();
    return (await dispatchWrite(fs, { ...request, intent: { kind: "createIfAbsent" }, signal })).version;
  }
}
function writeFile(fs, request) {
  return retryWhileLocked(() => attemptWrite(fs, request), request.signal);
}

// src/host/file-system-adapter.ts
var NO_VERSION = "unread";
var ABSENT_VERSION = "absent";
var WRITE_PERMISSION_BITS = 146;
function isReadOnly(path) {
  try {
    if ((statSync(path).mode & WRITE_PERMISSION_BITS) === 0) return true;
    accessSync(path, constants.W_OK);
    return false;
  } catch (error) {
    return /^(EACCES|EPERM)$/.test(getErrorCode(error));
  }
}
var MAX_CALL_BYTES = 128 * 1024 * 1024;
var FileSystemAdapter = class {
  #ctx;
  #agent;
  #getActor;
  #listKeyVariants;
  #fs;
  #observed;
  #readVersions = /* @__PURE__ */ new Map();
  #signal;
  #workingDirectory;
  constructor({ ctx, agent, signal, observed, getActor, listKeyVariants }) {
    this.#ctx = ctx;
    this.#agent = agent;
    this.#getActor = getActor;
    this.#listKeyVariants = listKeyVariants;
    this.#observed = observed;
    this.#signal = signal;
    this.#fs = getFileSystem(ctx, agent);
  }
  /** Detaches from the call's abort signal, so that a rollback can finish after a cancellation. */
  ignoreCancellation() {
    this.#signal = new AbortController().signal;
  }
  /** Throws E_ACCESS if `target` is a store or lock file that this process has open. */
  assertNotOpenDatabase(target) {
    if (isLocalFileSystem(this.#fs) && isOpenDatabaseFile(this.#fs.processPath(target)))
      throw accessErrors.openDatabase();
  }
  /** Throws E_ACCESS if `target` is read-only. A write replaces the file by rename, which ignores its permissions. */
  assertWritable(target) {
    if (isLocalFileSystem(this.#fs) && isReadOnly(this.#fs.processPath(target)))
      throw accessErrors.readOnlyFile();
  }
  /**
   * Resolves `path` against the working directory. The target's `displayPath` has no `..` segment. If the file was
   * renamed only in letter case, the target has the key that the session recorded for it.
   */
  async resolve(path) {
    const target = await this.#resolveHostTarget(path);
    for (const previousKey of this.#listKeyVariants(target.targetKey)) {
      const previousTarget = await this.#resolveHostTarget(previousKey).catch(() => void 0);
      if (previousTarget?.targetKey === target.targetKey) return createAliasTarget(target, previousKey);
    }
    return target;
  }
  async #resolveHostTarget(path) {
    const signal = this.#signal;
    try {
      this.#workingDirectory ??= ensureWorkingDirectory(this.#ctx, this.#agent, signal);
      let cwd = await this.#workingDirectory;
      if (cwd !== void 0 && hasParentSegment(path)) cwd = this.#fs.processPath(await this.#fs.resolve(cwd));
      const target = await this.#fs.resolve(path, cwd === void 0 ? { signal } : { cwd, signal });
      if (!hasParentSegment(target.displayPath)) return target;
      return await this.#fs.resolve(this.#fs.processPath(target), { signal });
    } catch (error) {
      throw toToolError(error);
    }
  }
  /** Returns the shortest form of the absolute `path` that the agent's next call resolves to the same file. */
  shortenPath(path) {
    return shortenPath(getWorkingDirectory(this.#ctx, this.#agent), path);
  }
  /** Returns undefined if `target` does not exist. Unlike `stat`, it emits no `fs/observed` event. */
  async tryStat(target) {
    return this.#fs.stat(toHostTarget(target), this.#signal).catch((error) => Promise.reject(toToolError(error)));
  }
  /** Returns the shortened paths of existing files that differ from `target` only in case, spaces or confusables. */
  async findSimilarPaths(target) {
    return (await findSimilarPaths(this.#fs, target.displayPath)).map((path) => this.shortenPath(path));
  }
  async stat(target) {
    const info = await this.tryStat(target);
    if (!info) {
      this.#emitAbsent(target);
      throw fileErrors.missing(await this.findSimilarPaths(target));
    }
    if (info.type === "file") return info;
    throw fileErrors.notRegularFile(target.displayPath, { isDirectory: info.type === "directory" });
  }
  async read(target, maxBytes = MAX_BYTES, info) {
    const { version } = info ?? await this.stat(target);
    this.assertNotOpenDatabase(target);
    const readBytes = () => this.#fs.readBytes(toHostTarget(target), this.#signal, maxBytes);
    const data = await retryWhileLocked(readBytes, this.#signal).catch(
      (error) => Promise.reject(toToolError(error))
    );
    return { target, version, bytes: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
  }
  /** Like `read`, but a missing file has no bytes and `ABSENT_VERSION`. */
  async readIfPresent(target) {
    if (await this.tryStat(target)) return this.read(target);
    return { target, version: ABSENT_VERSION, bytes: Buffer.alloc(0) };
  }
  async *stream(target) {
    this.assertNotOpenDatabase(target);
    try {
      yield* await this.#fs.streamText(toHostTarget(target), this.#signal);
    } catch (error) {
      throw toToolError(error);
    }
  }
  /** Returns the new version, or undefined if the file is no longer at the snapshot's `version`. */
  async write({ target, version }, text, policy) {
    const intent = version === ABSENT_VERSION ? { kind: "createIfAbsent" } : { kind: "replaceIfVersion", version };
    try {
      return await writeFile(this.#fs, {
        target: toHostTarget(target),
        text,
        intent,
        policy,
        signal: this.#signal
      });
    } catch (error) {
      if (/^FS_(STALE_VERSION|NOT_OBSERVED)$/.test(getErrorCode(error))) return void 0;
      throw toToolError(error, policy);
    }
  }
  get canDelete() {
    return canDeleteFiles(this.#fs);
  }
  /** Returns `ABSENT_VERSION`, or undefined if the file is no longer at the snapshot's `version`. Requires `canDelete`. */
  async delete({ target, version }, policy) {
    const fs = this.#fs;
    const signal = this.#signal;
    if (!canDeleteFiles(fs)) throw new Error("This dsh has no fs.deleteFile.");
    try {
      await retryWhileLocked(() => fs.deleteFile(toHostTarget(target), { version }, signal, policy), signal);
    } catch (error) {
      if (/^FS_(STALE_VERSION|NOT_FOUND)$/.test(getErrorCode(error))) return void 0;
      throw toToolError(error, policy);
    }
    this.#emitAbsent(target);
    return ABSENT_VERSION;
  }
  /** Without this event, the host's `write` could not create a file that was deleted after it was read. */
  #emitAbsent(target) {
    this.#ctx.emit("fs/observed", toHostTarget(target), { kind: "absent" }, this.#getActor(target));
    this.#observed.delete(target.targetKey);
  }
  /** Emits `fs/write-intent`, and returns the condition on the write. Throws a `ToolError` if a plugin refuses it. */
  async dispatchWriteIntent(target) {
    try {
      return await this.#ctx.waterfall(
        "fs/write-intent",
        toHostTarget(target),
        this.#getActor(target),
        () => void 0
      );
    } catch (error) {
      throw accessErrors.deniedByPlugin(error.message);
    }
  }
  /** Allows the host's `write` to replace `target` while it is at `version`. */
  emitObserved(target, version) {
    this.#observed.add(target.targetKey);
    this.#ctx.emit("fs/observed", toHostTarget(target), { kind: "present", version }, this.#getActor(target));
  }
  /** Emits `fs/edit-intent` for `target`, once per call. Throws a `ToolError` if a plugin refuses the change. */
  async emitEditIntent(target) {
    if (!this.#observed.has(target.targetKey)) this.emitObserved(target, NO_VERSION);
    await this.queryReadVersion(target);
  }
  /**
   * Returns the version at which dsh observed this session read `target`, or undefined if dsh requires no read.
   * dsh returns it only from `fs/edit-intent`, so this is the call's one such event for the file.
   */
  queryReadVersion(target) {
    const readVersion = this.#readVersions.get(target.targetKey) ?? this.#dispatchIntent("fs/edit-intent", target);
    this.#readVersions.set(target.targetKey, readVersion);
    return readVersion;
  }
  /** Emits `fs/delete-intent` for `target`. Throws a `ToolError` if a plugin refuses the deletion. */
  async emitDeleteIntent(target) {
    if (!this.#observed.has(target.targetKey)) this.emitObserved(target, NO_VERSION);
    await this.#dispatchIntent("fs/delete-intent", target);
  }
  async #dispatchIntent(event, target) {
    try {
      return (await this.#ctx.waterfall(
        // Both events have the same signature, and dsh's type declarations have only the first.
        event,
        toHostTarget(target),
        this.#getActor(target),
        () => void 0
      ))?.version;
    } catch (error) {
      if (/^FS_NOT_(OBSERVED|FOUND)$/.test(getErrorCode(error))) return NO_VERSION;
      throw accessErrors.deniedByPlugin(error.message);
    }
  }
};

// src/hashline/text/decode.ts
function decodeWithPreviousFormat(previous, bytes, namedEncoding) {
  const previousEncoding = previous ? getPersistentEncoding(previous.format) : UTF8;
  const mayHaveBecomeUtf8 = namedEncoding === void 0 && previousEncoding !== UTF8 && !previous?.isNonAsciiUtf8;
  if (mayHaveBecomeUtf8 && isNonAsciiUtf8(bytes)) throw encodingErrors.becameUtf8(previousEncoding);
  const allowsNul = namedEncoding === UTF8 || previous?.hasNul;
  return Text.parse(bytes, namedEncoding ?? previousEncoding, { allowsNul });
}
function haveSameLineLayout(firstFormat, secondFormat) {
  return firstFormat.usesBareCr === secondFormat.usesBareCr && firstFormat.bomLength === secondFormat.bomLength;
}
function decodeForUndo(after, bytes, previous = after) {
  const hints = {
    format: previous.format,
    isNonAsciiUtf8: previous.isNonAsciiUtf8,
    hasNul: after.hasNul || previous.hasNul
  };
  const text = decodeWithPreviousFormat(hints, bytes);
  if (text.format.encoding !== after.format.encoding || haveSameLineLayout(text.format, after.format))
    return text;
  const candidate = text.format.bomLength >= after.format.bomLength ? new Text(bytes, after.format) : text;
  const hasSameLines = candidate.lineCount === after.fingerprints.length && candidate.fingerprints.every((fingerprint, lineIndex) => fingerprint === after.fingerprints[lineIndex]);
  return hasSameLines ? candidate : text;
}

// src/cards/format-changes.ts
var ENDING_NAMES = { "\n": "LF", "\r\n": "CRLF", "\r": "CR" };
var getEncodingName = ({ format }) => format.encoding === RAW_BYTES ? "unknown" : format.encoding;
function hasUniformFormat({ before, after }, hunk) {
  const firstEnding = before.getLineEnding(hunk.before.start);
  const hasOnlyFirstEnding = (text, { start, end }) => {
    for (let lineIndex = start; lineIndex < end; lineIndex++)
      if (text.getLineEnding(lineIndex) !== firstEnding) return false;
    return true;
  };
  return before.format.encoding === after.format.encoding && hasOnlyFirstEnding(before, hunk.before) && hasOnlyFirstEnding(after, hunk.after);
}
function findEqualTextRuns({ before, after }, hunk) {
  const oldStart = hunk.before.start;
  const newStart = hunk.after.start;
  const newToOldOffset = alignLines(
    before.fingerprints.subarray(oldStart, hunk.before.end),
    after.fingerprints.subarray(newStart, hunk.after.end)
  ).map(
    (oldOffset, newOffset) => oldOffset !== NO_LINE && before.getLineText(oldStart + oldOffset) === after.getLineText(newStart + newOffset) ? oldOffset : NO_LINE
  );
  return selectOrderedRuns(findMatchedRuns(newToOldOffset)).map((run) => ({
    before: { start: oldStart + run.before.start, end: oldStart + run.before.end },
    after: { start: newStart + run.after.start, end: newStart + run.after.end }
  }));
}
function listLineEndingRemarks({ before, after }, runs) {
  const lineCounts = /* @__PURE__ */ new Map();
  for (const run of runs) {
    for (let offset = 0; offset < getSpanLength(run.before); offset++) {
      const oldEnding = before.getLineEnding(run.before.start + offset);
      const newEnding = after.getLineEnding(run.after.start + offset);
      if (oldEnding === newEnding || oldEnding === "" || newEnding === "") continue;
      const conversion = `from ${ENDING_NAMES[oldEnding]} to ${ENDING_NAMES[newEnding]}`;
      lineCounts.set(conversion, (lineCounts.get(conversion) ?? 0) + 1);
    }
  }
  return Array.from(
    lineCounts,
    ([conversion, lineCount]) => `${lineCount} line endings changed ${conversion}`
  );
}
function listFileRemarks({ before, after }) {
  const remarks = [];
  if (before.format.encoding !== after.format.encoding)
    remarks.push(`encoding changed from ${getEncodingName(before)} to ${getEncodingName(after)}`);
  if (before.format.bomLength > 0 !== after.format.bomLength > 0)
    remarks.push(after.format.bomLength > 0 ? "BOM added" : "BOM removed");
  if (!before.isEmpty && !after.isEmpty && before.lacksFinalNewline !== after.lacksFinalNewline)
    remarks.push(after.lacksFinalNewline ? "final newline removed" : "final newline added");
  return remarks;
}
function extractFormatChanges(texts, hunks) {
  const isComparable = !texts.before.isEmpty && !texts.after.isEmpty;
  const equalTextRuns = [];
  const textHunks = hunks.flatMap((hunk) => {
    const hasBothSides = isComparable && getSpanLength(hunk.before) > 0 && getSpanLength(hunk.after) > 0;
    if (!hasBothSides || hasUniformFormat(texts, hunk)) return hunk;
    const runs = findEqualTextRuns(texts, hunk);
    equalTextRuns.push(runs);
    return subtractRuns(hunk, runs);
  });
  return {
    hunks: textHunks,
    remarks: [...listFileRemarks(texts), ...listLineEndingRemarks(texts, equalTextRuns.flat())]
  };
}

// src/cards/changed-file.ts
var OPPOSITE_SIDE = { before: "after", after: "before" };
function getHunkLineCount(file, hunk, side) {
  return file[side].isEmpty ? 0 : hunk[side].end - hunk[side].start;
}

// src/cards/moved-hunks.ts
function isPartOfMove(hunks, index, side) {
  const hunk = getElement(hunks, index);
  const previous = hunks[index - 1];
  const next = hunks[index + 1];
  return hunk.kind === "moved" || previous?.kind === "moved" && previous[side].end === hunk[side].start || next?.kind === "moved" && next[side].start === hunk[side].end;
}
function listEndpoints(files, side) {
  return files.flatMap(
    (file, fileIndex) => file.hunks.filter(
      (hunk, index) => isPartOfMove(file.hunks, index, side) && getHunkLineCount(file, hunk, side) > 0 && getHunkLineCount(file, hunk, OPPOSITE_SIDE[side]) === 0
    ).map((hunk) => ({ file, fileIndex, hunk, side }))
  );
}
function findFirstNonBlankLine({ file, hunk, side }) {
  for (let lineIndex = hunk[side].start; lineIndex < hunk[side].end; lineIndex++)
    if (file[side].getLineText(lineIndex).trim() !== "") return lineIndex;
  return void 0;
}
function getLineDelta(source, destination) {
  const sourceStart = findFirstNonBlankLine(source);
  const destinationStart = findFirstNonBlankLine(destination);
  return sourceStart === void 0 || destinationStart === void 0 ? destination.hunk.after.start - source.hunk.before.start : destinationStart - sourceStart;
}
function findMovedRuns(source, destination, lineDelta) {
  const start = Math.max(source.hunk.before.start, destination.hunk.after.start - lineDelta);
  const end = Math.min(source.hunk.before.end, destination.hunk.after.end - lineDelta);
  const runs = [];
  for (let lineIndex = start; lineIndex < end; lineIndex++) {
    const isChanged = source.file.before.getLineText(lineIndex) !== destination.file.after.getLineText(lineIndex + lineDelta);
    const lastRun = runs.at(-1);
    if (lastRun?.isChanged === isChanged) lastRun.end++;
    else runs.push({ start: lineIndex, end: lineIndex + 1, isChanged });
  }
  return runs;
}
function splitEndpoint({ hunk, side }, parts) {
  const { start, end } = hunk[side];
  const oppositeIndex = hunk[OPPOSITE_SIDE[side]].start;
  const emptySpan = { start: oppositeIndex, end: oppositeIndex };
  const allParts = [
    { start, end: parts[0]?.start ?? end },
    ...parts,
    { start: parts.at(-1)?.end ?? end, end }
  ];
  return allParts.filter((part) => getSpanLength(part) > 0).map(({ move, ...span }) => ({ before: emptySpan, after: emptySpan, [side]: span, move }));
}
function splitMovedHunks(files) {
  const diffHunks = /* @__PURE__ */ new Map();
  const destinationsByItem = Map.groupBy(listEndpoints(files, "after"), ({ hunk }) => hunk.itemIndex);
  for (const source of listEndpoints(files, "before")) {
    const destination = destinationsByItem.get(source.hunk.itemIndex)?.shift();
    if (!destination) continue;
    const lineDelta = getLineDelta(source, destination);
    const runs = findMovedRuns(source, destination, lineDelta);
    const sourceParts = runs.map(({ start, end, isChanged }) => ({
      start,
      end,
      move: { fileIndex: destination.fileIndex, lineIndex: start + lineDelta, isChanged }
    }));
    const destinationParts = runs.map(({ start, end, isChanged }) => ({
      start: start + lineDelta,
      end: end + lineDelta,
      move: { fileIndex: source.fileIndex, lineIndex: start, isChanged }
    }));
    diffHunks.set(source.hunk, splitEndpoint(source, sourceParts));
    diffHunks.set(destination.hunk, splitEndpoint(destination, destinationParts));
  }
  return diffHunks;
}

// src/cards/text-change.ts
function createChangedFiles(changes) {
  const movedHunks = splitMovedHunks(changes);
  return changes.map((change) => {
    const hunks = change.hunks.flatMap((hunk) => movedHunks.get(hunk) ?? hunk);
    return { ...change, ...extractFormatChanges(change, hunks) };
  });
}

// src/session/changed-files.ts
function toChangedFiles({ session }, changes) {
  return createChangedFiles(
    changes.map(({ before, after, hunks }) => ({
      path: shortenPath(session.agent.session.header.cwd, after.file.path),
      before: before.text,
      after: after.text,
      hunks
    }))
  );
}

// src/cards/control-characters.ts
var CONTROL_CHARACTERS = /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
var formatCharCode = (char) => char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
function escapeControlCharacters(text) {
  return text.replace(CONTROL_CHARACTERS, (char) => `<U+${formatCharCode(char)}>`);
}
function quotePath(path) {
  return JSON.stringify(path).replace(CONTROL_CHARACTERS, (char) => `\\u${formatCharCode(char)}`);
}

// src/cards/saved-messages.ts
var MAX_MESSAGE_COUNT = 40;
var MAX_PARAMETER_LENGTH = 300;
var ROW_PREFIX_PATTERN = new RegExp(String.raw`[A-Za-z\d]{3}${SEPARATOR}`, "g");
function sanitizeParameter(_key, value) {
  if (typeof value !== "string") return value;
  const singleLine = value.replace(ROW_PREFIX_PATTERN, "").replace(/\r?\n/g, "\u21B5");
  return escapeControlCharacters(truncateWithEllipsis(singleLine, MAX_PARAMETER_LENGTH)).toWellFormed();
}
function toSavedMessages(segments) {
  const sortedMessages = getCardMessages(segments).toSorted(
    (left, right) => Number(isSyntaxError(right)) - Number(isSyntaxError(left))
  );
  const serializedMessages = new Set(
    sortedMessages.map((message) => JSON.stringify(message, sanitizeParameter))
  );
  const messages = [...serializedMessages].slice(0, MAX_MESSAGE_COUNT).map((json) => JSON.parse(json));
  const omittedCount = serializedMessages.size - messages.length;
  return omittedCount > 0 ? [...messages, { kind: "moreNotes", count: omittedCount }] : messages;
}

// src/cards/row-format.ts
var LONG_LINE_LENGTH = 240;
var CONTEXT_LENGTH = 60;
function getLinePrefix(lines, index, length) {
  return lines.getLineText(index, 4 * (length + 2));
}
function formatTruncatedRow(sign, text, start, end) {
  if (start <= 0 && end >= text.length) return sign + escapeControlCharacters(text);
  const alignToCodePoint = (index) => index > 0 && (text.codePointAt(index - 1) ?? 0) > 65535 ? index - 1 : index;
  const startIndex = alignToCodePoint(Math.max(start, 0));
  const endIndex = alignToCodePoint(Math.min(end, text.length));
  const endLabel = endIndex < text.length ? `${endIndex} of a longer line` : "the end";
  return `${sign}${escapeControlCharacters(text.slice(startIndex, endIndex))}
\\ columns ${startIndex + 1} to ${endLabel}`;
}
function formatChangedRow(sign, text, otherText, length) {
  const [start, suffixLength] = getCommonStringAffixLengths(text, otherText);
  const end = text.length - suffixLength;
  const startIndex = Math.max(0, start - CONTEXT_LENGTH);
  const row = formatTruncatedRow(sign, text, startIndex, Math.min(end + CONTEXT_LENGTH, startIndex + length));
  return end > startIndex + length ? `${row}
\\ rest of the change not shown` : row;
}

// src/cards/diff.ts
var CONTEXT_LINE_COUNT = 3;
var MAX_PAIRING_LINE_COUNT = 2e3;
var SIDE_LABELS = {
  before: { sign: "-", verb: "removed", moveDirection: "to" },
  after: { sign: "+", verb: "added", moveDirection: "from" }
};
var getJsonBytes = (text) => Buffer.byteLength(JSON.stringify(text));
function countLines(file, hunks, side) {
  return hunks.reduce((sum, hunk) => sum + getHunkLineCount(file, hunk, side), 0);
}
var DiffWriter = class {
  rows = [];
  remainingBytes;
  #file;
  #files;
  #lineLength;
  /** `file` is one of the `files` of a call. */
  constructor(file, files, { bytes, lineLength }) {
    this.#file = file;
    this.#files = files;
    this.remainingBytes = bytes;
    this.#lineLength = Math.max(LONG_LINE_LENGTH, Math.min(lineLength, Math.floor(bytes / 8)));
  }
  writeFile() {
    const { hunks, remarks } = this.#file;
    for (const remark of remarks) this.#writeAnnotation(`\\ ${remark}`);
    const omittedHunks = hunks.slice(this.#writeHunks(hunks));
    if (omittedHunks.length === 0) return;
    const added = countLines(this.#file, omittedHunks, "after");
    const removed = countLines(this.#file, omittedHunks, "before");
    this.#writeAnnotation(`\\ ${omittedHunks.length} more places (+${added} -${removed}) not shown`);
  }
  /** Returns the number of `hunks` that fit in the budget. */
  #writeHunks(hunks) {
    const { after } = this.#file;
    let nextLineIndex = -1;
    for (const [index, hunk] of hunks.entries()) {
      if (this.remainingBytes <= 0) return index;
      const start = Math.max(hunk.after.start - CONTEXT_LINE_COUNT, nextLineIndex, 0);
      const oldStartIndex = hunk.before.start - (hunk.after.start - start);
      if (start > nextLineIndex) this.#writeAnnotation(`@@ -${oldStartIndex + 1} +${start + 1} @@`);
      if (!this.#writeContext(start, hunk.after.start)) return index;
      const reservedBytes = index + 1 < hunks.length ? this.remainingBytes / 10 : 0;
      const hasAddedLines = getHunkLineCount(this.#file, hunk, "after") > 0;
      this.#writeSide(
        hunk,
        "before",
        hasAddedLines ? Math.max(reservedBytes, this.remainingBytes / 2) : reservedBytes
      );
      this.#writeSide(hunk, "after", reservedBytes);
      nextLineIndex = Math.min(
        hunk.after.end + CONTEXT_LINE_COUNT,
        hunks[index + 1]?.after.start ?? after.lineCount
      );
      if (!this.#writeContext(hunk.after.end, nextLineIndex)) return index + 1;
    }
    return hunks.length;
  }
  #writeContext(start, end) {
    const { after } = this.#file;
    for (let lineIndex = start; lineIndex < end && !after.isEmpty; lineIndex++) {
      const prefix = getLinePrefix(after, lineIndex, LONG_LINE_LENGTH);
      if (!this.#tryWriteRow(formatTruncatedRow(" ", prefix, 0, LONG_LINE_LENGTH), 0)) return false;
    }
    return true;
  }
  #writeSide(hunk, side, reservedBytes) {
    const lineCount = getHunkLineCount(this.#file, hunk, side);
    if (lineCount === 0) return;
    const { move } = hunk;
    if (move) this.#writeMoveAnnotation(move, side, lineCount);
    const lines = this.#file[side];
    const { sign, verb } = SIDE_LABELS[side];
    const counterpartFile = move ? getElement(this.#files, move.fileIndex) : this.#file;
    let counterpartIndexes;
    for (let lineIndex = hunk[side].start; lineIndex < hunk[side].end; lineIndex++) {
      let text = getLinePrefix(lines, lineIndex, this.#lineLength);
      let counterpartText = "";
      if (text.length > LONG_LINE_LENGTH) {
        counterpartIndexes ??= this.#findLongLines(hunk, OPPOSITE_SIDE[side]);
        const counterpartIndex = move?.isChanged ? move.lineIndex + lineIndex - hunk[side].start : counterpartIndexes.shift();
        if (counterpartIndex !== void 0) {
          text = lines.getLineText(lineIndex);
          counterpartText = counterpartFile[OPPOSITE_SIDE[side]].getLineText(counterpartIndex);
        }
      }
      const row = formatChangedRow(sign, text, counterpartText, this.#lineLength);
      if (this.#tryWriteRow(row, reservedBytes)) continue;
      this.#writeAnnotation(`\\ ${hunk[side].end - lineIndex} ${verb} lines not shown`);
      break;
    }
  }
  /** Returns the indexes of the long lines. The nth of one side is paired with the nth of the opposite side. */
  #findLongLines(hunk, side) {
    const length = Math.min(getHunkLineCount(this.#file, hunk, side), MAX_PAIRING_LINE_COUNT);
    return Array.from({ length }, (_, offset) => hunk[side].start + offset).filter(
      (lineIndex) => getLinePrefix(this.#file[side], lineIndex, LONG_LINE_LENGTH).length > LONG_LINE_LENGTH
    );
  }
  #writeMoveAnnotation(move, side, lineCount) {
    const counterpartFile = getElement(this.#files, move.fileIndex);
    const fileSuffix = counterpartFile === this.#file ? "" : ` in ${quotePath(counterpartFile.path)}`;
    const verb = move.isChanged ? "changed and moved" : "moved";
    this.#writeAnnotation(
      `\\ ${lineCount} lines ${verb} ${SIDE_LABELS[side].moveDirection} line ${move.lineIndex + 1}${fileSuffix}`
    );
  }
  #tryWriteRow(row, reservedBytes) {
    const bytes = getJsonBytes(row);
    if (this.remainingBytes - bytes < reservedBytes) return false;
    this.rows.push(row);
    this.remainingBytes -= bytes;
    return true;
  }
  #writeAnnotation(annotation) {
    this.rows.push(annotation);
    this.remainingBytes -= getJsonBytes(annotation);
  }
};
function countChanges(file) {
  const { path, hunks } = file;
  const unchangedMoves = hunks.filter(({ move }) => move?.isChanged === false);
  const changedMoves = hunks.filter(({ move }) => move?.isChanged);
  const movedAndChanged = countLines(file, changedMoves, "after");
  return {
    path,
    added: countLines(file, hunks, "after"),
    removed: countLines(file, hunks, "before"),
    moved: countLines(file, unchangedMoves, "after"),
    ...movedAndChanged > 0 && { movedAndChanged }
  };
}
function buildFileDiffs(changedFiles, budget) {
  const entries = changedFiles.filter(({ hunks, remarks }) => hunks.length + remarks.length > 0).map((file) => ({ file, meta: { ...countChanges(file), diff: "" } }));
  const getChangedLineCount = ({ added, removed }) => added + removed;
  const entriesBySize = entries.toSorted(
    (left, right) => getChangedLineCount(left.meta) - getChangedLineCount(right.meta)
  );
  let remainingBytes = budget.bytes;
  for (const [index, { file, meta }] of entriesBySize.entries()) {
    const bytes = remainingBytes / (entries.length - index);
    const writer = new DiffWriter(file, changedFiles, { bytes, lineLength: budget.lineLength });
    writer.writeFile();
    meta.diff = writer.rows.join("\n");
    remainingBytes -= bytes - writer.remainingBytes;
  }
  return entries.map(({ meta }) => meta);
}

export {
  expandHome,
  getPluginHome,
  getPreset,
  getFileSystem,
  findHostTool,
  areToolsHidden,
  getSectionOrder,
  joinText,
  getContextGeneration,
  listResultsInContext,
  readSessionLog,
  listResultsInLog,
  findGuardCheck,
  findMissingCapability,
  getReadCaps,
  getWorkingDirectory,
  encodeInt32Blob,
  decodeInt32Blob,
  deleteUnusedBlobs,
  STORED_FLAG,
  EMPTY_UNDO_COLUMNS,
  computeChecksum,
  serializeFileState,
  deserializeFileState,
  serializeUndo,
  decodeTextFormat,
  decodeLineTable,
  encodeFileState,
  decodeFileState,
  decodeHunks,
  encodeUndoRecord,
  createWarningLogger,
  getErrorCode,
  getSqliteErrorCode,
  assertSqliteAvailable,
  encodeFileKey,
  createTimestampId,
  SqliteConnection,
  areFormatsCompatible,
  hasMovedLinesOut,
  buildUndoRecord,
  createUndoRecord,
  getRemovedLines,
  UNDONE_MARKER,
  getUserSession,
  selectEntries,
  computeDigest,
  getNextChangeId,
  insertChange,
  loadChange,
  setChangeState,
  deleteChange,
  trimChanges,
  findLatestChange,
  findLaterChangesInGroup,
  findChangesOfCall,
  findUnresolvedChanges,
  findOldestChangeTime,
  getEntryTime,
  findChangesBetween,
  markChangeRevertedBy,
  isRevertedBy,
  isRevertedByBranch,
  WITHHELD,
  listQuotedLines,
  hasRedactedLine,
  redactSegments,
  isSyntheticCall,
  markUserCall,
  isUnderAutoReview,
  evaluateGuards,
  probeGuards,
  formatReadContent,
  getEscalationParameters,
  getSandboxPolicy,
  parseEscalation,
  requestApproval,
  createAccesses,
  createEditValue,
  SubCalls,
  escapeControlCharacters,
  quotePath,
  toSavedMessages,
  findLockCode,
  retryWhileLocked,
  isLockedFileError,
  toToolError,
  NO_VERSION,
  ABSENT_VERSION,
  MAX_CALL_BYTES,
  FileSystemAdapter,
  decodeWithPreviousFormat,
  haveSameLineLayout,
  decodeForUndo,
  toChangedFiles,
  CONTEXT_LINE_COUNT,
  buildFileDiffs
};
