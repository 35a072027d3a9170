// Generated from src/ by `npm run build`. Do not edit.
import {
  ARGUMENT_TYPES,
  ArgumentParser,
  createOldStringItem,
  parseItems
} from "./chunk-H3VUVN3V.js";
import {
  CONTEXT_LINE_COUNT,
  buildFileDiffs,
  createEditValue,
  formatReadContent,
  hasRedactedLine,
  joinText,
  toChangedFiles,
  toSavedMessages
} from "./chunk-QAHVK2C7.js";
import {
  NO_ANCHOR,
  argumentErrors,
  expandSpan,
  getElement,
  getShownLines,
  isAbsent,
  isRecord,
  parseAnchor,
  parseIfJson
} from "./chunk-7OWVN4U7.js";

// src/hashline/arguments/edit-arguments.ts
var ESCALATION_FIELDS = { sandbox_permissions: ARGUMENT_TYPES.text, justification: ARGUMENT_TYPES.text };
var EDIT_FIELDS = {
  edits: { ...ARGUMENT_TYPES.unknown, aliases: "edit items changes" },
  also_in: ARGUMENT_TYPES.paths,
  literal: ARGUMENT_TYPES.boolean,
  old_string: { ...ARGUMENT_TYPES.string, aliases: "old_text old_str" },
  new_string: { ...ARGUMENT_TYPES.unknown, aliases: "new_text new_str" },
  replace_all: ARGUMENT_TYPES.boolean,
  ...ESCALATION_FIELDS
};
var ESCALATION_ARGUMENTS = new ArgumentParser(ESCALATION_FIELDS);
var EDIT_ARGUMENTS = new ArgumentParser(EDIT_FIELDS);
function getItems(values) {
  if (values.old_string === void 0) {
    if (isAbsent(values.new_string)) return parseItems(values.edits);
    throw argumentErrors.missingOldString();
  }
  const edits = parseIfJson(values.edits);
  const hasEdits = !isAbsent(edits) && !(Array.isArray(edits) && edits.length === 0);
  if (hasEdits) throw argumentErrors.editsWithOldString();
  return [
    createOldStringItem({ old: values.old_string, text: values.new_string, replace_all: values.replace_all })
  ];
}
function parseEditArguments(args) {
  const values = EDIT_ARGUMENTS.parse(args);
  const { also_in: alsoInPaths = [], literal: isLiteral = false, sandbox_permissions, justification } = values;
  return { items: getItems(values), alsoInPaths, isLiteral, sandbox_permissions, justification };
}

// src/cards/change-meta.ts
var CARD_BUDGET = { bytes: 512 * 1024, lineLength: 2e3 };
var MAX_HOST_FILE_COUNT = 8;
var MAX_HOST_DIFF_LENGTH = 2e3;
function toHostDiffs({ path, added, removed, diff }) {
  const truncatedDiff = diff.length > MAX_HOST_DIFF_LENGTH ? diff.slice(0, diff.lastIndexOf("\n", MAX_HOST_DIFF_LENGTH)) : diff;
  let includedLineCount = 0;
  const diffs = truncatedDiff.split("\n@@").flatMap((block) => {
    const rows = block.split("\n");
    const getLinesWithSign = (sign) => rows.filter((row) => row[0] === sign).map((row) => row.slice(1));
    const oldLines = getLinesWithSign("-");
    const newLines = getLinesWithSign("+");
    includedLineCount += oldLines.length + newLines.length;
    if (oldLines.length + newLines.length === 0) return [];
    return { path, oldText: oldLines.length > 0 ? oldLines.join("\n") : null, newText: newLines.join("\n") };
  });
  if (includedLineCount === added + removed) return diffs;
  return [...diffs, { path, oldText: null, newText: `\u2026 cut; the whole change is +${added} -${removed}` }];
}
function buildChangeMeta(changedFiles, segments) {
  const files = buildFileDiffs(changedFiles, CARD_BUDGET);
  const diffs = files.slice(0, MAX_HOST_FILE_COUNT).flatMap(toHostDiffs);
  const omittedFileCount = files.length - MAX_HOST_FILE_COUNT;
  if (omittedFileCount > 0) diffs.push({ path: `\u2026 and ${omittedFileCount} more`, oldText: null, newText: "" });
  const messages = toSavedMessages(segments);
  return { files, diffs, ...messages.length > 0 && { messages } };
}

// src/tools/card-redaction.ts
var WITHHELD_TEXT = "[withheld]";
var ROW_PREFIX_PATTERN = /^(?:(?:\d+ )?\w{3}│|\d+: )/;
function createRedactedLines(fileState, findRedaction) {
  const { text } = fileState;
  return {
    lineCount: text.lineCount,
    isEmpty: text.isEmpty,
    getLineText(lineIndex, maxBytes) {
      const redaction = findRedaction(fileState, lineIndex);
      return redaction ? redaction.maskedText ?? WITHHELD_TEXT : text.getLineText(lineIndex, maxBytes);
    }
  };
}
async function redactChangedFiles(call, changes) {
  const changedFiles = toChangedFiles(call, changes);
  const findRedaction = await call.redactor.checkLines(
    changes.flatMap(({ before, after, hunks }) => [
      { source: before, spans: hunks.map((hunk) => hunk.before) },
      { source: after, spans: hunks.map((hunk) => expandSpan(hunk.after, CONTEXT_LINE_COUNT)) }
    ])
  );
  if (!findRedaction) return changedFiles;
  return changes.map(({ before, after }, index) => ({
    ...getElement(changedFiles, index),
    before: createRedactedLines(before, findRedaction),
    after: createRedactedLines(after, findRedaction)
  }));
}
async function redactPreviousText(call, source) {
  const { lineCount } = source.text;
  const allLines = { source, spans: [{ start: 0, end: lineCount }] };
  const findRedaction = await call.redactor.checkLines([allLines]);
  if (!findRedaction || !hasRedactedLine(allLines, findRedaction)) return void 0;
  const lines = createRedactedLines(source, findRedaction);
  return Array.from({ length: lineCount }, (_, lineIndex) => `${lines.getLineText(lineIndex)}
`).join("");
}
function removeUndeliveredText({ runs = [], card }, deliveredText) {
  const deliveredTexts = new Set(deliveredText.split("\n").map((row) => row.replace(ROW_PREFIX_PATTERN, "")));
  let isRedacted = false;
  const selectText = (text, isDelivered) => {
    isRedacted ||= !isDelivered;
    return isDelivered ? text : WITHHELD_TEXT;
  };
  const redactedRuns = runs.map(({ first, text }) => {
    const lineTexts = text.split("\n").map((lineText) => selectText(lineText, deliveredTexts.has(lineText)));
    return { first, text: lineTexts.join("\n") };
  });
  const entries = card?.entries?.map((entry) => ({
    ...entry,
    text: selectText(entry.text, deliveredText.includes(entry.text))
  }));
  return isRedacted ? { runs: redactedRuns, card: { ...card, ...entries && { entries } } } : void 0;
}
function applyMaskedLines(content, lines, maskedLines) {
  const maskedTexts = new Map(maskedLines.map(({ number, text }) => [number, text]));
  const replacements = new Map(
    lines.filter(({ number, text }) => maskedTexts.get(number) !== text).map(({ number, text }) => [text, maskedTexts.get(number) ?? WITHHELD_TEXT])
  );
  const rows = content.split("\n").map((row) => {
    const prefix = ROW_PREFIX_PATTERN.exec(row)?.[0] ?? "";
    const replacement = replacements.get(row.slice(prefix.length));
    return replacement === void 0 ? row : prefix + replacement;
  });
  return rows.join("\n");
}
function extendReadMask(result, decision) {
  if (decision.kind !== "accept" || decision.content === void 0 && decision.value === void 0)
    return decision;
  const { content, ...otherFields } = decision;
  const value = decision.value ?? result.value;
  if (!isRecord(value) || content?.some(({ type }) => type !== "text")) return decision;
  const lines = result.value?.lines;
  if (!content && lines && Array.isArray(value.lines))
    return {
      ...otherFields,
      value: { ...value, content: applyMaskedLines(String(value.content), lines, value.lines) }
    };
  const deliveredText = content ? joinText(content) : String(value.content);
  const cardFields = removeUndeliveredText(value, deliveredText);
  if (!cardFields) return decision;
  const textFields = content && { content: deliveredText, omitsWrapper: true };
  return { ...otherFields, value: { ...value, ...cardFields, ...textFields } };
}

// src/tools/path.ts
import { resolve } from "node:path";
var PATH_KEY = /^(file_?path|path|file|file_?name|target_?file)$/i;
var WRAPPER_KEY = /^(arguments|args|parameters|params|input)$/;
var isPathKey = (key) => PATH_KEY.test(key);
var PATH_ARGUMENT = new ArgumentParser({ file_path: ARGUMENT_TYPES.text });
function parsePathValue(value) {
  return PATH_ARGUMENT.parse({ file_path: value }).file_path;
}
function unwrapArguments(args) {
  const [key, ...otherKeys] = Object.keys(args).filter((key2) => key2 !== "name" && !isAbsent(args[key2]));
  const innerArguments = key !== void 0 && otherKeys.length === 0 && WRAPPER_KEY.test(key) ? parseIfJson(args[key]) : void 0;
  return isRecord(innerArguments) ? unwrapArguments(innerArguments) : args;
}
var listPaths = (args) => [.../* @__PURE__ */ new Set(["file_path", ...Object.keys(args).filter(isPathKey)])].flatMap(
  (key) => parsePathValue(args[key]) ?? []
);
function findNamedPath(session, tool, sentArgs) {
  if (!isRecord(sentArgs)) return void 0;
  try {
    const args = unwrapArguments(sentArgs);
    return listPaths(args)[0] ?? tool.findImpliedPath?.(session, args);
  } catch {
    return void 0;
  }
}
function findAnchorFile({ anchorAllocator }, anchorName) {
  return anchorAllocator.getAllocation(parseAnchor(anchorName) ?? NO_ANCHOR)?.file;
}
var callsWithImpliedPath = /* @__PURE__ */ new WeakSet();
function hasImpliedPath(exec) {
  return callsWithImpliedPath.has(exec);
}
function normalizePathArgument(session, tool, exec) {
  const sentArgs = exec.arguments;
  if (!isRecord(sentArgs)) return false;
  const args = unwrapArguments(sentArgs);
  const path = findNamedPath(session, tool, sentArgs);
  if (args === sentArgs && (path === void 0 || args.file_path === path)) return false;
  if (path !== void 0 && listPaths(args).length === 0) callsWithImpliedPath.add(exec);
  return Reflect.set(
    exec,
    "arguments",
    Object.freeze({ ...args, ...path !== void 0 && { file_path: path } })
  ) && exec.arguments !== sentArgs;
}
function parsePath(session, args) {
  const path = parsePathValue(args.file_path);
  const resolvePath = (pathArgument) => resolve(session.workingDirectory ?? "", pathArgument);
  if (path !== void 0 && listPaths(args).some((otherPath) => otherPath !== path && resolvePath(otherPath) !== resolvePath(path)))
    throw argumentErrors.conflictingPaths();
  return path;
}

// src/cards/presenters.ts
import { extname } from "node:path";
var EXTENSIONS_BY_LANGUAGE = {
  ts: "mts cts",
  js: "mjs cjs",
  json: "jsonc",
  c: "h",
  cpp: "cc cxx hpp",
  kotlin: "kt",
  sh: "bash zsh",
  yaml: "yml",
  md: "markdown",
  html: "htm"
};
var LANGUAGES_NAMED_BY_EXTENSION = "tsx jsx py rb go rs java cs swift php toml ini mdx css scss less sql xml lua".split(" ");
function getLanguageName(path) {
  const extension = extname(path).slice(1).toLowerCase();
  if (LANGUAGES_NAMED_BY_EXTENSION.includes(extension)) return extension;
  return Object.entries(EXTENSIONS_BY_LANGUAGE).find(
    (entry) => entry.join(" ").split(" ").includes(extension)
  )?.[0];
}
function presentReadCall(path, args) {
  if (path === void 0) return void 0;
  const offset = args?.offset ?? 1;
  const line = Number.isInteger(offset) && offset > 1 ? offset : 1;
  const titleSuffix = line > 1 ? ` (from line ${line})` : "";
  return { card: "generic", kind: "read", title: `Read ${path}${titleSuffix}`, locations: [{ path, line }] };
}
function presentRead({ isError, meta }) {
  const readMeta = meta;
  if (isError || !Array.isArray(readMeta?.lines)) return void 0;
  const { path, offset, totalLines, lang, entries = [] } = readMeta;
  const outline = entries.map(({ first, depth, text: text2 }) => ({
    number: first,
    text: "  ".repeat(depth) + text2
  }));
  const lines = readMeta.lines.length > 0 ? readMeta.lines : outline;
  const text = lines.map(({ number, text: text2 }) => `${number}: ${text2}`).join("\n");
  const content = [{ type: "text", text }];
  return { card: "read", path, offset, lines, totalLines, ...lang && { lang }, content };
}
function presentChangeCall(verb, path) {
  if (path === void 0) return { card: "generic", kind: "edit", title: verb };
  return { card: "generic", kind: "edit", title: `${verb} ${path}`, locations: [{ path }] };
}
function presentChange(verb, { isError, meta }) {
  const diffs = meta?.diffs;
  if (isError || !Array.isArray(diffs) || !diffs[0]) return void 0;
  return { card: "diff", title: `${verb} ${diffs[0].path}`, diffs };
}

// src/tools/values.ts
var programCards = /* @__PURE__ */ new WeakMap();
function attachCard(call, value, card) {
  if (!call.isCodeMode) return { ...value, card };
  programCards.set(call.exec.arguments, card);
  return value;
}
function findCard(args, value) {
  return value.card ?? programCards.get(args);
}
var STRING_SCHEMA = { type: "string" };
var INTEGER_SCHEMA = { type: "integer" };
var createLinesSchema = (description) => ({
  type: "array",
  description,
  items: {
    type: "object",
    properties: { number: INTEGER_SCHEMA, anchor: STRING_SCHEMA, text: STRING_SCHEMA },
    required: ["number", "text"],
    additionalProperties: false
  }
});
function buildReadMeta({ path, offset, totalLines, runs, lines: programLines = [] }, card) {
  const lines = runs?.flatMap(
    ({ first, text }) => text.split("\n").map((text2, index) => ({ number: first + index, text: text2 }))
  );
  const lang = getLanguageName(path);
  return {
    path,
    offset,
    lines: lines ?? programLines.map(({ number, text }) => ({ number, text })),
    totalLines,
    ...lang && { lang },
    ...card
  };
}
var PAGE_OUTPUT = {
  schema: {
    type: "object",
    properties: {
      path: STRING_SCHEMA,
      offset: INTEGER_SCHEMA,
      totalLines: INTEGER_SCHEMA,
      content: { ...STRING_SCHEMA, description: "The page or outline as text, ready to print." },
      lines: createLinesSchema("Always present in a program.")
    },
    required: ["path", "offset", "totalLines", "content"]
  },
  render(_args, value) {
    const { path, content, omitsWrapper } = value;
    const text = omitsWrapper ? content : formatReadContent(path, content);
    return [{ type: "text", text }];
  },
  presentationMeta: (args, value) => buildReadMeta(value, findCard(args, value))
};
var CHANGE_OUTPUT = {
  schema: {
    type: "object",
    properties: {
      path: STRING_SCHEMA,
      content: { ...STRING_SCHEMA, description: "The result, ready to print." },
      lines: createLinesSchema("The new lines and their neighbours.")
    },
    required: ["path", "content"]
  },
  render: (_args, value) => [{ type: "text", text: value.content }],
  presentationMeta: (args, value) => findCard(args, value) ?? { diffs: [] }
};
function createPageValue(call, file, totalLines, segments, content) {
  const lineSegments = segments.filter((segment) => "start" in segment);
  const value = { path: file.path, offset: (lineSegments[0]?.start ?? 0) + 1, totalLines, content };
  const runs = lineSegments.flatMap(
    (segment) => segment.kind === "rows" ? { first: segment.start + 1, text: segment.rowTexts.map(({ text }) => text).join("\n") } : []
  );
  const folds = lineSegments.flatMap(
    (segment) => segment.kind === "fold" ? { first: segment.start + 1, last: segment.end } : []
  );
  const entries = lineSegments.flatMap(
    (segment) => segment.kind === "entry" ? { first: segment.start + 1, last: segment.end, depth: segment.depth ?? 0, text: segment.text } : []
  );
  const cardFields = Object.entries({
    folds,
    entries,
    messages: toSavedMessages(segments)
  }).filter(([, list]) => list.length > 0);
  const rowFields = call.isCodeMode ? { lines: getShownLines(segments, file.key) } : { runs };
  return attachCard(call, { ...value, ...rowFields }, Object.fromEntries(cardFields));
}
async function createChangeValue(call, { key, path }, { changes, content, changeId }) {
  const segments = call.resultSegments;
  const namedChange = changes.find(({ after }) => call.subCalls.isReportedByParent(after.file.key));
  const value = {
    path,
    content,
    ...namedChange && createEditValue(namedChange),
    ...call.isCodeMode && { lines: getShownLines(segments, key) }
  };
  const meta = buildChangeMeta(await redactChangedFiles(call, changes), segments);
  return attachCard(call, value, changeId === void 0 ? meta : { ...meta, changeId });
}

export {
  presentReadCall,
  presentRead,
  presentChangeCall,
  presentChange,
  ESCALATION_ARGUMENTS,
  EDIT_ARGUMENTS,
  parseEditArguments,
  buildChangeMeta,
  redactChangedFiles,
  redactPreviousText,
  extendReadMask,
  isPathKey,
  findNamedPath,
  findAnchorFile,
  hasImpliedPath,
  normalizePathArgument,
  parsePath,
  attachCard,
  findCard,
  PAGE_OUTPUT,
  CHANGE_OUTPUT,
  createPageValue,
  createChangeValue
};
