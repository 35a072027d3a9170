// Generated from src/client/ by `npm run build`. Do not edit.
window.__ModuleLoader__.load({ id: "dsh-better-edit", factory(require) { const module = {}; try {
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/client/index.ts
var client_exports = {};
__export(client_exports, {
  apply: () => apply
});
module.exports = __toCommonJS(client_exports);

// src/client/approval-panel.css
var approval_panel_default = "/* The dimensions of dsh's own approval panel. */\n.dbe-approval {\n  box-sizing: border-box;\n  width: calc(100% - 2 * (var(--dsh-composer-side-clearance, 16px) + 16px));\n  max-width: var(--dsh-chat-content-width, 748px);\n  margin: 8px auto 12px;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-state-warn-secondary, var(--dbe-warning));\n  border-radius: var(--dsw-radius-xl, 20px);\n  background: var(--dsw-specific-input-major, Canvas);\n  box-shadow: var(--dsw-shadow-lv2, none);\n}\n.dbe-approval-status,\n.dbe-approval-actions {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n}\n.dbe-approval-status {\n  padding: 10px 16px;\n  background: var(--dsw-alias-state-warn-tertiary, transparent);\n  color: var(--dbe-warning);\n  font-size: 13px;\n  line-height: 18px;\n}\n.dbe-approval-actions {\n  justify-content: flex-end;\n  padding: 14px 16px;\n}\n.dbe-request {\n  box-sizing: border-box;\n  max-height: var(--dsh-composer-text-max-height, 40vh);\n  padding: 12px 16px 0;\n  overflow-y: auto;\n  color: var(--dbe-strong);\n  font-size: 15px;\n  font-weight: 500;\n  line-height: 24px;\n  overflow-wrap: anywhere;\n}\n.dbe-request :is(.dbe-card, .dbe-note) {\n  margin: 8px 0 0;\n}\n/* The whole path stays visible at every scroll position. */\n.dbe-request .dbe-path {\n  white-space: normal;\n}\n.dbe-request .dbe-banner {\n  position: sticky;\n  top: -12px;\n  z-index: 1;\n}\n";

// src/client/approval-panel.tsx
var import_react6 = require("react");

// src/client/diff-view.tsx
var import_react4 = require("react");

// src/client/host.ts
function logFallback(error) {
  console.warn("dsh-better-edit: a card was left to dsh.", error);
}
function tryOrUndefined(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
function canWrapEntry({ options, children, store }) {
  return (options.priority ?? 0) >= 0 && !children && !store;
}
function overrideSlotEntry({ slots }, name, isHostEntry, createOverride) {
  slots.inject(name, () => {
    let current;
    const updateOverride = () => {
      const hostEntry = slots.entries(name).find(
        (entry) => canWrapEntry(entry) && entry.component !== current?.override?.component && tryOrUndefined(() => isHostEntry(entry))
      );
      if (current && current.hostEntry === hostEntry) return;
      current?.dispose?.();
      current = { hostEntry, override: createOverride(hostEntry) };
      if (!current.override) return;
      const { component, ...options } = current.override;
      const priority = (hostEntry?.options.priority ?? 0) - 0.5;
      try {
        const inherited = { locale: hostEntry?.locale ?? "conversation", inject: hostEntry?.inject };
        current.dispose = slots.register({ name, priority, ...inherited, ...options }, component);
      } catch (error) {
        logFallback(error);
      }
    };
    const unsubscribe = slots.subscribe(name, updateOverride);
    updateOverride();
    return () => {
      unsubscribe();
      current?.dispose?.();
    };
  });
}

// src/client/paths.ts
var ABSOLUTE_PATH = /^(?:\/|\\\\|[A-Za-z]:[/\\])/;
function resolvePath(path, directory) {
  if (!directory || ABSOLUTE_PATH.test(path)) return path;
  const separator = directory.includes("/") ? "/" : "\\";
  return directory.replace(/[/\\]$/, "") + separator + path;
}
function getRelativePath(path, directory) {
  const root = directory?.replace(/[/\\]$/, "");
  if (!root || !path.startsWith(root) || !/[/\\]/.test(path.charAt(root.length))) return void 0;
  return path.slice(root.length + 1);
}
function formatPath(path, { cwd, home }) {
  const projectPath = getRelativePath(path, cwd);
  if (projectPath !== void 0) return projectPath;
  const homePath = home?.startsWith("/") ? getRelativePath(path, home) : void 0;
  return homePath === void 0 ? path : `~/${homePath}`;
}

// src/client/call.ts
var CHANGE_TOOL_NAMES = ["edit", "undo_last_edit", "write"];
function parseArguments(json) {
  const parsed = tryOrUndefined(() => JSON.parse(json ?? ""));
  return typeof parsed === "object" && parsed !== null ? parsed : {};
}
var getCallArguments = (block) => parseArguments(block.call?.argsRaw ?? block.argsRaw);
function getArgumentPath({ file_path, path }) {
  return [file_path, path].find((value) => typeof value === "string" && value !== "");
}
function getResultText({ content = [] }) {
  return content.flatMap(({ text }) => text ?? []).join("\n");
}
function getCallState(block) {
  if (block.kind === void 0) return block.phase === "preparing" ? "preparing" : "running";
  if (block.error?.code === "interrupted") return "stopped";
  return block.isError ? "failed" : "ok";
}
function resolveArgumentPath({ block, workingDirectory }) {
  const getStreamedText = (key) => tryOrUndefined(() => block.args?.complete(key) ? block.args.text(key) : void 0);
  const path = getArgumentPath(getCallArguments(block)) ?? getArgumentPath({ file_path: getStreamedText("file_path"), path: getStreamedText("path") });
  return path && resolvePath(path, workingDirectory);
}
function hasSavedFiles({ meta }) {
  return Array.isArray(meta?.files);
}
function isFileSubCall(block) {
  return block.parentCallId !== void 0 && !hasSavedFiles(block) && typeof getCallArguments(block).part_of === "string";
}

// src/client/primitives.ts
var PRIMITIVES = tryOrUndefined(() => require("@deepseek-ai/dsh-client-ui-primitives")) ?? {};

// src/client/icons.tsx
var import_jsx_runtime = require("react/jsx-runtime");
var ICONS = {
  edit: {
    hostNames: ["IconEditOutlineRegular", "IconEditOutline16"],
    path: "M2 10.5l.6-2.7 6.3-6.1a1.5 1.5 0 0 1 2.2 2.1L4.8 9.9zM7.5 12.5H13"
  },
  read: {
    hostNames: ["IconBrowseOutlineRegular", "IconBrowseOutline16"],
    path: "M1.5 1.5h11v11h-11zM4.5 5h5M4.5 8h3"
  },
  search: {
    hostNames: ["IconSearchOutlineRegular", "IconSearchOutline16"],
    path: "M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM9.3 9.3l3.2 3.2"
  },
  inspect: {
    hostNames: ["IconInspectOutlineRegular", "IconInspectOutline12"],
    path: "M4 4L1 7l3 3M10 4l3 3-3 3M8 2.5l-2 9"
  },
  copy: { hostNames: ["IconCopyOutlineRegular", "IconCopyOutline16"], path: "M1.5 4.5h8v8h-8zM4.5 1.5h8v8" },
  copied: { hostNames: ["IconCheckOutlineRegular"], path: "M2 7.5l3.5 3.5L12 3.5" },
  wrap: {
    hostNames: ["IconWrapFillRegular"],
    path: "M1.5 2v10M12.5 2v10M4 4.5h4a2 2 0 0 1 0 4H5M6.5 7L5 8.5 6.5 10"
  },
  unwrap: { hostNames: ["IconNowrapFillRegular"], path: "M1.5 2v10M12.5 2v10M4 7h6M8 5l2 2-2 2" },
  undo: { hostNames: [], path: "M4.5 2L1.5 5l3 3M1.5 5h7a3.6 3.6 0 0 1 0 7.2H5" },
  chevron: { hostNames: [], path: "M3 5l4 4 4-4" }
};
function Icon({ name, size = 14 }) {
  const { hostNames, path } = ICONS[name];
  const HostIcon = hostNames.map((hostName) => PRIMITIVES[hostName]).find(Boolean);
  if (HostIcon) return /* @__PURE__ */ (0, import_jsx_runtime.jsx)(HostIcon, { size });
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("svg", { className: "dbe-icon", width: size, height: size, viewBox: "0 0 14 14", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime.jsx)("path", { d: path }) });
}

// src/client/messages.ts
var import_react = require("react");

// src/client/translations/phrases.ts
var MAX_QUOTE_LENGTH = 60;
function quoteText(text) {
  const characters = [...text];
  const ellipsis = characters.length > MAX_QUOTE_LENGTH ? "\u2026" : "";
  return `\u201C${characters.slice(0, MAX_QUOTE_LENGTH).join("")}${ellipsis}\u201D`;
}
function quoteCharacter(character) {
  if (character.startsWith("<U+")) return character;
  const codePoint = character === "\u21B5" ? 10 : character.codePointAt(0) ?? 0;
  return `${quoteText(character)}\xA0(U+${codePoint.toString(16).toUpperCase().padStart(4, "0")})`;
}
var EN = {
  formatCount: (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`,
  formatList: ({ items, omittedCount }) => `${items.join(", ")}${omittedCount > 0 ? ` and ${omittedCount} more` : ""}`,
  formatLineList: (lines) => `${/^\d+$/.test(lines.items.join()) ? "line" : "lines"} ${EN.formatList(lines)}`,
  formatRange: ({ first, last }) => last > first ? `lines ${first}\u2013${last}` : `line ${first}`,
  formatFileSuffix: (path) => path === void 0 ? "" : ` in ${path}`
};
var ZH = {
  /** The result ends with a space or a Chinese character, so Chinese text can follow it directly. */
  formatList: ({ items, omittedCount }) => `${items.join("\u3001")} ${omittedCount > 0 ? `\u7B49 ${items.length + omittedCount} \u9879` : ""}`,
  formatLineList: ({ items, omittedCount }) => `\u7B2C ${items.join("\u3001")} \u884C${omittedCount > 0 ? `\u7B49 ${items.length + omittedCount} \u5904` : ""}`,
  formatRange: ({ first, last }) => last > first ? `\u7B2C ${first}\u2013${last} \u884C` : `\u7B2C ${first} \u884C`,
  formatFilePrefix: (path) => path === void 0 ? "" : `${path} `
};

// src/client/messages.ts
var { formatCount } = EN;
var ENGLISH_TITLES = {
  edit: "Edit",
  write: "Write",
  undo: "Undo",
  read: "Read",
  outline: "Outline",
  skill: "Read reference",
  grep: "Grep"
};
var ENGLISH_MESSAGES = {
  ...ENGLISH_TITLES,
  preparing: "Preparing",
  running: "Running",
  failed: "Failed",
  stopped: "Stopped",
  inspect: "Inspect",
  copy: "Copy",
  copied: "Copied",
  wrap: "Wrap lines",
  unwrap: "Do not wrap lines",
  awaitingApproval: "Waiting for approval",
  reject: "Reject",
  allowOnce: "Allow once",
  escalation: (mode, justification) => `This change needs ${mode} permissions: ${justification}`,
  partOfCall: "part of the change above",
  unchanged: "No changes",
  syntax: "Syntax error",
  ending: "Only the line ending changed",
  newFile: "New file",
  previousOmitted: "The previous content of the file is replaced, and not shown",
  bomAdded: "Byte order mark added",
  bomRemoved: "Byte order mark removed",
  finalNewlineAdded: "Final newline added",
  finalNewlineRemoved: "Final newline removed",
  encodingChanged: (from, to) => `Encoding changed from ${from} to ${to}`,
  endingsChanged: (from, to, lineCount) => `${formatCount(lineCount, "line ending")} changed from ${from} to ${to}`,
  changeTruncated: "The change goes on past the cut",
  showLess: "Show less",
  expandAll: "Expand all",
  collapseAll: "Collapse all",
  partial: "Part of this change is too large to show, and will be written too.",
  files: (fileCount) => formatCount(fileCount, "file"),
  moreFiles: (fileCount) => `and ${formatCount(fileCount, "more file")}`,
  moved: (lineCount) => `${lineCount} moved`,
  changed: (lineCount) => `${lineCount} changed`,
  alsoChanged: ", and changed",
  movedTo: (lineCount, lineNumber, path) => `${formatCount(lineCount, "line")} moved to line ${lineNumber}${path ? ` of ${path}` : ""}`,
  movedFrom: (lineCount, lineNumber, path) => `${formatCount(lineCount, "line")} moved here from line ${lineNumber}${path ? ` of ${path}` : ""}`,
  columns: (first, last) => `cut to columns ${first}\u2013${last}`,
  linesOmitted: (lineCount) => `${formatCount(lineCount, "more line")} not shown`,
  hunksOmitted: (hunkCount) => `${formatCount(hunkCount, "more place")} changed, not shown`,
  showMore: (lineCount) => `Show ${formatCount(lineCount, "more line")}`,
  shownLines: (lineCount, total) => `${lineCount} of ${formatCount(total, "line")}`,
  lines: (lineCount) => formatCount(lineCount, "line"),
  matches: (matchCount) => `${matchCount} ${matchCount === 1 ? "match" : "matches"}`,
  lineRange: (first, last) => `Lines ${first}\u2013${last}`,
  withheld: "withheld",
  fold: (first, last) => `Lines ${first}\u2013${last} are unchanged since the last read`,
  nothingWritten: "Nothing was written",
  fileNotChanged: "The file was not changed",
  currentContent: (path) => `${path} at the time of the call`,
  alsoIn: (paths) => `Also in ${paths.join(", ")}`,
  operations: {
    replace: "Replace lines with",
    delete: "Delete lines",
    after: "Insert after a line",
    before: "Insert before a line",
    append: "Insert at the end of the file",
    prepend: "Insert at the start of the file",
    in: "Replace in one line",
    every: "Replace every match",
    word: "Rename",
    move: "Move lines",
    copy: "Copy lines",
    indent: "Indent lines",
    dedent: "Dedent lines",
    other: "Edit lines"
  },
  currentLines: (lineNumber, path) => `Now at line ${lineNumber}${path ? ` of ${path}` : ""}`
};
var CHINESE_MESSAGES = {
  edit: "\u7F16\u8F91",
  write: "\u5199\u5165",
  undo: "\u64A4\u9500",
  read: "\u8BFB\u53D6",
  outline: "\u5927\u7EB2",
  skill: "\u8BFB\u53D6\u53C2\u8003\u8D44\u6599",
  grep: "\u641C\u7D22",
  preparing: "\u51C6\u5907\u4E2D",
  running: "\u8FD0\u884C\u4E2D",
  failed: "\u5931\u8D25",
  stopped: "\u5DF2\u505C\u6B62",
  inspect: "\u67E5\u770B",
  copy: "\u590D\u5236",
  copied: "\u590D\u5236\u6210\u529F",
  wrap: "\u81EA\u52A8\u6362\u884C",
  unwrap: "\u53D6\u6D88\u81EA\u52A8\u6362\u884C",
  awaitingApproval: "\u7B49\u5F85\u5BA1\u6279",
  reject: "\u62D2\u7EDD",
  allowOnce: "\u5141\u8BB8\u4E00\u6B21",
  escalation: (mode, justification) => `\u6B64\u6539\u52A8\u9700\u8981 ${mode} \u6743\u9650\uFF1A${justification}`,
  partOfCall: "\u4E0A\u65B9\u6539\u52A8\u7684\u4E00\u90E8\u5206",
  unchanged: "\u6CA1\u6709\u6539\u52A8",
  syntax: "\u8BED\u6CD5\u9519\u8BEF",
  ending: "\u4EC5\u6362\u884C\u7B26\u6709\u53D8\u5316",
  newFile: "\u65B0\u6587\u4EF6",
  previousOmitted: "\u6587\u4EF6\u7684\u539F\u6709\u5185\u5BB9\u88AB\u66FF\u6362\uFF0C\u672A\u663E\u793A",
  bomAdded: "\u6DFB\u52A0\u4E86 BOM",
  bomRemoved: "\u79FB\u9664\u4E86 BOM",
  finalNewlineAdded: "\u6DFB\u52A0\u4E86\u6587\u4EF6\u672B\u5C3E\u7684\u6362\u884C\u7B26",
  finalNewlineRemoved: "\u79FB\u9664\u4E86\u6587\u4EF6\u672B\u5C3E\u7684\u6362\u884C\u7B26",
  encodingChanged: (from, to) => `\u7F16\u7801\u7531 ${from} \u6539\u4E3A ${to}`,
  endingsChanged: (from, to, lineCount) => `${lineCount} \u884C\u7684\u6362\u884C\u7B26\u7531 ${from} \u6539\u4E3A ${to}`,
  changeTruncated: "\u622A\u65AD\u5904\u4E4B\u540E\u8FD8\u6709\u6539\u52A8",
  showLess: "\u6536\u8D77",
  expandAll: "\u5168\u90E8\u5C55\u5F00",
  collapseAll: "\u5168\u90E8\u6536\u8D77",
  partial: "\u6539\u52A8\u8FC7\u5927\uFF0C\u6709\u4E00\u90E8\u5206\u672A\u663E\u793A\uFF1B\u8FD9\u90E8\u5206\u540C\u6837\u4F1A\u5199\u5165\u3002",
  files: (fileCount) => `${fileCount} \u4E2A\u6587\u4EF6`,
  moreFiles: (fileCount) => `\u53CA\u53E6\u5916 ${fileCount} \u4E2A\u6587\u4EF6`,
  moved: (lineCount) => `\u79FB\u52A8 ${lineCount} \u884C`,
  changed: (lineCount) => `\u4FEE\u6539 ${lineCount} \u884C`,
  alsoChanged: "\uFF0C\u4E14\u6709\u4FEE\u6539",
  movedTo: (lineCount, lineNumber, path) => `${lineCount} \u884C\u79FB\u81F3${path ? ` ${path} ` : ""}\u7B2C ${lineNumber} \u884C`,
  movedFrom: (lineCount, lineNumber, path) => `${lineCount} \u884C\u4ECE${path ? ` ${path} ` : ""}\u7B2C ${lineNumber} \u884C\u79FB\u5230\u6B64\u5904`,
  columns: (first, last) => `\u4EC5\u663E\u793A\u7B2C ${first}\u2013${last} \u5217`,
  linesOmitted: (lineCount) => `\u53E6\u6709 ${lineCount} \u884C\u672A\u663E\u793A`,
  hunksOmitted: (hunkCount) => `\u53E6\u6709 ${hunkCount} \u5904\u6539\u52A8\u672A\u663E\u793A`,
  showMore: (lineCount) => `\u5C55\u5F00\u5176\u4F59 ${lineCount} \u884C`,
  shownLines: (lineCount, total) => `\u663E\u793A ${lineCount} / ${total} \u884C`,
  lines: (lineCount) => `${lineCount} \u884C`,
  matches: (matchCount) => `${matchCount} \u5904\u5339\u914D`,
  lineRange: (first, last) => `\u7B2C ${first}\u2013${last} \u884C`,
  withheld: "\u5DF2\u9690\u53BB",
  fold: (first, last) => `\u7B2C ${first}\u2013${last} \u884C\u81EA\u4E0A\u6B21\u8BFB\u53D6\u540E\u672A\u53D8`,
  nothingWritten: "\u672A\u5199\u5165\u4EFB\u4F55\u5185\u5BB9",
  fileNotChanged: "\u6587\u4EF6\u672A\u88AB\u4FEE\u6539",
  currentContent: (path) => `\u8C03\u7528\u65F6 ${path} \u7684\u5185\u5BB9`,
  alsoIn: (paths) => `\u540C\u65F6\u5E94\u7528\u4E8E ${paths.join("\u3001")}`,
  operations: {
    replace: "\u5C06\u82E5\u5E72\u884C\u66FF\u6362\u4E3A",
    delete: "\u5220\u9664\u82E5\u5E72\u884C",
    after: "\u5728\u67D0\u884C\u4E4B\u540E\u63D2\u5165",
    before: "\u5728\u67D0\u884C\u4E4B\u524D\u63D2\u5165",
    append: "\u5728\u6587\u4EF6\u672B\u5C3E\u63D2\u5165",
    prepend: "\u5728\u6587\u4EF6\u5F00\u5934\u63D2\u5165",
    in: "\u884C\u5185\u66FF\u6362",
    every: "\u5168\u90E8\u66FF\u6362",
    word: "\u91CD\u547D\u540D",
    move: "\u79FB\u52A8\u82E5\u5E72\u884C",
    copy: "\u590D\u5236\u82E5\u5E72\u884C",
    indent: "\u589E\u52A0\u7F29\u8FDB",
    dedent: "\u51CF\u5C11\u7F29\u8FDB",
    other: "\u7F16\u8F91\u82E5\u5E72\u884C"
  },
  currentLines: (lineNumber, path) => `${path ? `${path} ` : ""}\u7B2C ${lineNumber} \u884C\u8D77\u7684\u5F53\u524D\u5185\u5BB9`
};
function subscribeToLanguage(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  return () => observer.disconnect();
}
function useLanguage() {
  return (0, import_react.useSyncExternalStore)(
    subscribeToLanguage,
    () => document.documentElement.lang.startsWith("zh") ? "zh" : "en"
  );
}
function useMessages() {
  return useLanguage() === "zh" ? CHINESE_MESSAGES : ENGLISH_MESSAGES;
}

// src/client/call-row.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
var { DisclosureRow, StateDot, TextShimmer } = PRIMITIVES;
var ROW_ICONS = {
  edit: "edit",
  write: "edit",
  undo: "undo",
  read: "read",
  outline: "read",
  skill: "read",
  grep: "search"
};
var HOST_TITLED_KINDS = ["edit", "write", "read", "grep"];
var ROW_KINDS = {
  write: "write",
  undo_last_edit: "undo",
  read: "read",
  read_skill: "skill",
  grep: "grep"
};
function getRowKind({ toolName, block }) {
  const args = getCallArguments(block);
  const kind = ROW_KINDS[isFileSubCall(block) ? String(args.part_of) : toolName] ?? "edit";
  return kind === "read" && args.outline === true ? "outline" : kind;
}
function RowText({ children }) {
  return TextShimmer ? /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(TextShimmer, { children }) : children;
}
function PathLabel({ children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("bdi", { dir: "ltr", children });
}
function FileLink({ path, lineNumber, openFile, children, ...directories }) {
  const label = /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(PathLabel, { children: children ?? formatPath(path, directories) });
  if (!openFile) return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "dbe-path", children: label });
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
    "button",
    {
      type: "button",
      className: "dbe-path dbe-link",
      title: path,
      onClick: (event) => {
        event.stopPropagation();
        openFile(path, lineNumber === void 0 ? void 0 : { line: lineNumber });
      },
      onKeyDown: (event) => {
        if (event.key === "Enter" || event.key === " ") event.stopPropagation();
      },
      children: label
    }
  );
}
function getTitle(kind, { t: translate }, messages) {
  const findHostTitle = (name) => {
    const key = `tool.title.${name}`;
    const title = translate?.(key);
    return title === key ? void 0 : title;
  };
  if (!findHostTitle("edit")) return ENGLISH_TITLES[kind];
  return HOST_TITLED_KINDS.includes(kind) && findHostTitle(kind) || messages[kind];
}
function CallRow({ call, kind, path, lineNumber, summary, children }) {
  const messages = useMessages();
  if (!DisclosureRow) throw new Error("dsh's page does not export DisclosureRow.");
  const { block, cwd, home, disclosure, inspect } = call;
  const state = getCallState(block);
  const isUnsuccessful = state === "failed" || state === "stopped";
  const openFile = isUnsuccessful ? void 0 : call.openFile;
  const hasStateDot = isUnsuccessful && !TextShimmer;
  const icon = hasStateDot && StateDot ? /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(StateDot, { state: state === "failed" ? "error" : "warning" }) : /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Icon, { name: ROW_ICONS[kind] });
  const rowContent = (path || summary) && /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("span", { className: "dbe-row-content", children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "dbe-separator", "data-shimmer-decoration": true }),
    path && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(FileLink, { path, lineNumber, openFile, children: /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(RowText, { children: formatPath(path, { cwd, home }) }) }),
    summary
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)(
    "div",
    {
      className: "dbe-call",
      "data-tool": call.toolName,
      "data-state": state,
      "data-legacy": !TextShimmer || void 0,
      children: [
        state !== "ok" && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "dbe-status", children: messages[state] }),
        /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)(
          DisclosureRow,
          {
            rowClassName: "dbe-row",
            icon,
            title: getTitle(kind, call, messages),
            running: state === "preparing" || state === "running",
            open: disclosure.expanded && Boolean(children),
            expandable: Boolean(children),
            expandOnRowClick: true,
            keepContentWhenOpen: true,
            onToggle: disclosure.toggle,
            collapsedContent: rowContent,
            children: [
              children,
              inspect && /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("button", { type: "button", className: "dbe-inspect", onClick: inspect, children: [
                /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Icon, { name: "inspect", size: 12 }),
                messages.inspect
              ] })
            ]
          }
        )
      ]
    }
  );
}

// src/client/card-components.tsx
var import_react2 = require("react");

// src/client/collapsed-rows.ts
var COLLAPSED_ROW_COUNT = 16;
var MIN_HIDDEN_ROW_COUNT = 5;
function getCollapsedRowCount(rowCount, minVisibleRowCount = 0) {
  const visibleRowCount = Math.max(COLLAPSED_ROW_COUNT, minVisibleRowCount);
  return rowCount - visibleRowCount < MIN_HIDDEN_ROW_COUNT ? rowCount : visibleRowCount;
}

// src/client/card-components.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
var getGutterStyle = (digitCount) => ({ "--dbe-digits": digitCount });
function CollapsibleRows(props) {
  const messages = useMessages();
  const [isExpanded, setExpanded] = (0, import_react2.useState)(false);
  const { rows, formatHiddenRows = ({ length }) => messages.showMore(length) } = props;
  const visibleRowCount = getCollapsedRowCount(rows.length, props.minVisibleRowCount);
  const isCollapsible = visibleRowCount < rows.length;
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("div", { className: "dbe-body", children: props.renderRows(isExpanded ? rows : rows.slice(0, visibleRowCount)) }),
    isCollapsible && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(
      "button",
      {
        type: "button",
        className: "dbe-more",
        "aria-expanded": isExpanded,
        onClick: () => setExpanded(!isExpanded),
        children: isExpanded ? messages.showLess : formatHiddenRows(rows.slice(visibleRowCount))
      }
    )
  ] });
}
function NumberedLine({ label, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "dbe-line", children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "dbe-number", children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "dbe-text", children })
  ] });
}

// src/client/diff-layout.ts
var MOVE_EDGE_ROW_COUNT = 2;
var EXPANDED_FILE_COUNT = 5;
var getLineKey = (kind, lineNumber) => `${kind} ${lineNumber}`;
function createCounterpartFinder(file, files) {
  const rowIndexes = /* @__PURE__ */ new Map();
  const indexRows = (path) => {
    const rows = files.find((candidate) => candidate.path === path)?.getRows() ?? [];
    const movedRows = rows.filter((row) => "text" in row).filter((row) => row.move);
    return new Map(
      movedRows.map((row) => [getLineKey(row.kind, row.oldLineNumber ?? row.newLineNumber), row])
    );
  };
  return ({ kind, move }) => {
    if (!move) return void 0;
    const path = move.path ?? file.path;
    const rowIndex = rowIndexes.get(path) ?? indexRows(path);
    rowIndexes.set(path, rowIndex);
    return rowIndex.get(getLineKey(kind === "added" ? "removed" : "added", move.lineNumber));
  };
}
var isOnlyMoved = (row) => row !== void 0 && "text" in row && row.move?.isChanged === false;
function markChangedMove(row, counterpart) {
  const isComparable = counterpart && !counterpart.truncation && !row.truncation;
  if (!row.move || !isComparable || row.text === counterpart.text) return row;
  return { ...row, move: { ...row.move, isChanged: true } };
}
function collapseMovedBlocks(rows) {
  const displayRows = [];
  for (let start = 0; start < rows.length; ) {
    let end = start;
    while (isOnlyMoved(rows[end])) end++;
    const runRows = rows.slice(start, Math.max(end, start + 1));
    const middleRows = runRows.slice(MOVE_EDGE_ROW_COUNT, -MOVE_EDGE_ROW_COUNT);
    if (middleRows.length <= MOVE_EDGE_ROW_COUNT) displayRows.push(...runRows);
    else
      displayRows.push(
        ...runRows.slice(0, MOVE_EDGE_ROW_COUNT),
        { kind: "middle", rows: middleRows },
        ...runRows.slice(-MOVE_EDGE_ROW_COUNT)
      );
    start += runRows.length;
  }
  return displayRows;
}
function layOutDiff(file, files) {
  const findCounterpart = createCounterpartFinder(file, files);
  const counterparts = /* @__PURE__ */ new Map();
  const markedRows = file.getRows().map((row) => {
    if (!("text" in row)) return row;
    const counterpart = findCounterpart(row);
    const markedRow = markChangedMove(row, counterpart);
    if (counterpart && markedRow.move?.isChanged) counterparts.set(markedRow, counterpart);
    return markedRow;
  });
  const rows = collapseMovedBlocks(markedRows);
  const minVisibleRowCount = rows.findLastIndex((row) => "text" in row && row.move?.isChanged) + 1;
  return { rows, counterparts, minVisibleRowCount };
}
function isFileInitiallyExpanded(file, index) {
  return index < EXPANDED_FILE_COUNT || Boolean(file.movedAndChanged);
}
function countLines(rows) {
  const counts = { total: 0, added: 0, removed: 0 };
  for (const row of rows.flatMap((row2) => row2.kind === "middle" ? row2.rows : row2)) {
    if (row.kind === "kept") counts.total++;
    else if (row.kind === "added" || row.kind === "removed") counts[row.kind]++;
    else if (row.kind === "linesOmitted" || row.kind === "hunksOmitted") {
      counts.added += row.added ?? 0;
      counts.removed += row.removed ?? 0;
    }
  }
  return { ...counts, total: counts.total + counts.added + counts.removed };
}

// src/client/file-section.tsx
var import_react3 = require("react");
var import_jsx_runtime4 = require("react/jsx-runtime");
var { Tooltip, writeClipboard } = PRIMITIVES;
var COPIED_LABEL_MS = 1e3;
function ActionButton({ icon, label, tooltip = label, isPressed, onClick }) {
  const button = /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
    "button",
    {
      type: "button",
      className: "dbe-action",
      "aria-label": label,
      "aria-pressed": isPressed,
      onClick,
      children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Icon, { name: icon })
    }
  );
  if (!Tooltip) return button;
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Tooltip, { label: tooltip, side: "top", portal: true, children: button });
}
function CopyButton({ getText }) {
  const messages = useMessages();
  const [isCopied, setCopied] = (0, import_react3.useState)(false);
  if (!writeClipboard) return null;
  const copyText = async () => {
    setCopied(await writeClipboard(getText()));
    setTimeout(() => setCopied(false), COPIED_LABEL_MS);
  };
  const state = isCopied ? "copied" : "copy";
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(ActionButton, { icon: state, label: messages[state], onClick: copyText });
}
function FileSection({ path, heading, isInitiallyWrapped, getCopyText, children }) {
  const messages = useMessages();
  const [isWrapped, setWrapped] = (0, import_react3.useState)(isInitiallyWrapped);
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "dbe-file", "data-file": path, "data-wrap": isWrapped, children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "dbe-banner", children: [
      heading,
      /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("span", { className: "dbe-actions", children: [
        /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
          ActionButton,
          {
            icon: isWrapped ? "unwrap" : "wrap",
            label: messages.wrap,
            tooltip: isWrapped ? messages.unwrap : messages.wrap,
            isPressed: isWrapped,
            onClick: () => setWrapped(!isWrapped)
          }
        ),
        getCopyText && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(CopyButton, { getText: getCopyText })
      ] })
    ] }),
    children
  ] });
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/client/inline-diff.ts
var LOOKAHEAD_ROW_COUNT = 4;
var MIN_SHARED_RATIO = 0.4;
var MAX_TOKEN_EDIT_COUNT = 300;
var splitTokens = (text) => text.match(/\w{1,24}|[!=<>&|]{2,3}|./gsu) ?? [];
function buildSegments(changes) {
  const segments = [""];
  const isChangedAt = (index) => Boolean(changes[index]?.added || changes[index]?.removed);
  for (const [index, { value }] of changes.entries()) {
    const text = value.join("");
    const isChanged = isChangedAt(index) || text === " " && isChangedAt(index - 1) && isChangedAt(index + 1);
    const isLastSegmentChanged = segments.length % 2 === 0;
    if (isChanged === isLastSegmentChanged) segments[segments.length - 1] += text;
    else segments.push(text);
  }
  return segments;
}
function diffTokens(oldText, newText) {
  const changes = diffArrays(splitTokens(oldText), splitTokens(newText), {
    maxEditLength: MAX_TOKEN_EDIT_COUNT
  });
  if (!changes) return void 0;
  return {
    before: buildSegments(changes.filter(({ added }) => !added)),
    after: buildSegments(changes.filter(({ removed }) => !removed))
  };
}
function diffAffixes(oldText, newText) {
  const oldChars = [...oldText];
  const newChars = [...newText];
  const maxLength = Math.min(oldChars.length, newChars.length);
  let prefixLength = 0;
  while (prefixLength < maxLength && oldChars[prefixLength] === newChars[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (prefixLength + suffixLength < maxLength && oldChars.at(-1 - suffixLength) === newChars.at(-1 - suffixLength))
    suffixLength++;
  const splitAtAffixes = (chars) => {
    const suffixStart = chars.length - suffixLength;
    const parts = [
      chars.slice(0, prefixLength),
      chars.slice(prefixLength, suffixStart),
      chars.slice(suffixStart)
    ];
    return parts.map((part) => part.join(""));
  };
  return { before: splitAtAffixes(oldChars), after: splitAtAffixes(newChars) };
}
function getSharedLength({ before }) {
  return before.reduce((sum, segment, index) => sum + (index % 2 ? 0 : segment.trim().length), 0);
}
function diffLine(oldText, newText) {
  const minSharedLength = MIN_SHARED_RATIO * Math.min(oldText.trim().length, newText.trim().length);
  const tokenDiff = diffTokens(oldText, newText);
  const hasSplitWord = /\w{25}/.test(oldText);
  if (tokenDiff && getSharedLength(tokenDiff) >= minSharedLength && !hasSplitWord) return tokenDiff;
  const affixDiff = diffAffixes(oldText, newText);
  const bestDiff = tokenDiff && getSharedLength(tokenDiff) >= getSharedLength(affixDiff) ? tokenDiff : affixDiff;
  return getSharedLength(bestDiff) >= minSharedLength ? bestDiff : void 0;
}
function groupHunkRows(rows) {
  let hunk = { removed: [], added: [] };
  const hunks = [hunk];
  for (const row of rows) {
    if (row.kind === "linesOmitted" || row.kind === "changeTruncated") continue;
    const isChange = (row.kind === "removed" || row.kind === "added") && !row.move;
    if (!isChange || row.kind === "removed" && hunk.added.length > 0) {
      hunk = { removed: [], added: [] };
      hunks.push(hunk);
    }
    if (isChange) hunk[row.kind].push(row);
  }
  return hunks;
}
function computeInlineDiffs(rows, counterparts = /* @__PURE__ */ new Map()) {
  const inlineDiffs = /* @__PURE__ */ new Map();
  for (const [row, counterpart] of counterparts) {
    const segments = row.kind === "removed" ? diffLine(row.text, counterpart.text)?.before : diffLine(counterpart.text, row.text)?.after;
    if (segments) inlineDiffs.set(row, segments);
  }
  for (const { removed, added } of groupHunkRows(rows)) {
    const isOneToOne = removed.length === added.length;
    let nextAddedIndex = 0;
    for (const [index, removedRow] of removed.entries()) {
      const start = isOneToOne ? index : nextAddedIndex;
      const candidates = added.slice(start, start + (isOneToOne ? 1 : LOOKAHEAD_ROW_COUNT));
      for (const [offset, addedRow] of candidates.entries()) {
        const lineDiff = diffLine(removedRow.text, addedRow.text);
        if (!lineDiff) continue;
        inlineDiffs.set(removedRow, lineDiff.before).set(addedRow, lineDiff.after);
        nextAddedIndex = start + offset + 1;
        break;
      }
    }
  }
  return inlineDiffs;
}

// src/client/diff-view.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
var SIGNS = { kept: " ", removed: "-", added: "+" };
var CHUNK_ROW_COUNT = 100;
function ChangeCounts({ files }) {
  const messages = useMessages();
  const sumCounts = (key) => files.reduce((sum, file) => sum + (file[key] ?? 0), 0);
  if (sumCounts("added") + sumCounts("removed") === 0) {
    const remarks = files.flatMap((file) => file.getRows()).filter((row) => !("text" in row));
    const labels = new Set(remarks.map((row) => formatRow(row, messages)));
    if (labels.size > 0) return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "dbe-summary", children: [...labels].join(" \xB7 ") });
  }
  const changedCount = sumCounts("movedAndChanged");
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-counts", children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-added", children: [
      "+",
      sumCounts("added")
    ] }),
    " ",
    /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-removed", children: [
      "-",
      sumCounts("removed")
    ] }),
    sumCounts("moved") > 0 && /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-moved", children: [
      " ",
      messages.moved(sumCounts("moved"))
    ] }),
    changedCount > 0 && /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-changed", children: [
      " ",
      messages.changed(changedCount)
    ] })
  ] });
}
function renderCodeRow(row, key, segments, messages) {
  const { kind, truncation } = row;
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "dbe-line", "data-row": kind, "data-moved": isOnlyMoved(row) || void 0, children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "dbe-number", children: row.oldLineNumber }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "dbe-number", children: row.newLineNumber }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "dbe-sign", children: SIGNS[kind] }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-text", children: [
      truncation && truncation.first > 1 && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "dbe-aside", children: "\u2026" }),
      segments?.map(
        (segment, index) => index % 2 && segment ? /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("mark", { children: segment }, index) : segment
      ) ?? row.text,
      truncation && /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dbe-aside", children: [
        truncation.hasMore && "\u2026",
        " (",
        messages.columns(truncation.first, truncation.last),
        ")"
      ] })
    ] })
  ] }, key);
}
var formatCounts = ({ added = 0, removed = 0 }) => added + removed > 0 ? ` (+${added} -${removed})` : "";
function formatAnnotation(row, messages) {
  switch (row.kind) {
    case "gap":
      return "\u22EF";
    case "movedTo":
    case "movedFrom":
      return messages[row.kind](row.count, row.line, row.path) + (row.isChanged ? messages.alsoChanged : "");
    case "linesOmitted":
      return messages.linesOmitted(row.count);
    case "hunksOmitted":
      return messages.hunksOmitted(row.count) + formatCounts(row);
    case "encodingChanged":
      return messages.encodingChanged(row.from, row.to);
    case "endingsChanged":
      return messages.endingsChanged(row.from, row.to, row.count);
    default:
      return messages[row.kind];
  }
}
function formatRow(row, messages) {
  return "text" in row ? SIGNS[row.kind] + row.text : formatAnnotation(row, messages);
}
var isEmphasized = (row) => "line" in row ? row.isChanged : row.kind !== "gap" && row.kind !== "newFile";
function CollapsedMove({ rows }) {
  const messages = useMessages();
  const [isExpanded, setExpanded] = (0, import_react4.useState)(false);
  if (isExpanded) return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(DiffRows, { rows });
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("button", { type: "button", className: "dbe-remark", "data-moved": true, onClick: () => setExpanded(true), children: messages.showMore(rows.length) });
}
function DiffRows({
  rows,
  inlineDiffs
}) {
  const messages = useMessages();
  const renderRows = (row, key) => {
    if (row.kind === "middle") return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(CollapsedMove, { rows: row.rows }, key);
    if ("text" in row) return renderCodeRow(row, key, inlineDiffs?.get(row), messages);
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
      "div",
      {
        className: "dbe-remark",
        "data-remark": row.kind,
        "data-emphasis": isEmphasized(row) || void 0,
        children: formatAnnotation(row, messages)
      },
      key
    );
  };
  return Array.from({ length: Math.ceil(rows.length / CHUNK_ROW_COUNT) }, (_, chunkIndex) => /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { className: chunkIndex > 0 ? "dbe-chunk" : void 0, children: rows.slice(chunkIndex * CHUNK_ROW_COUNT, (chunkIndex + 1) * CHUNK_ROW_COUNT).map(renderRows) }, chunkIndex));
}
function getDigitCount(rows) {
  const maxLineNumber = rows.reduce(
    (maximum, row) => "text" in row ? Math.max(maximum, row.oldLineNumber ?? 0, row.newLineNumber ?? 0) : maximum,
    0
  );
  return maxLineNumber > 0 ? String(maxLineNumber).length : 0;
}
function FileRows({ file, files, isFullyExpanded }) {
  const messages = useMessages();
  const { rows, counterparts, minVisibleRowCount } = (0, import_react4.useMemo)(() => layOutDiff(file, files), [file, files]);
  const inlineDiffs = (0, import_react4.useMemo)(() => computeInlineDiffs(rows, counterparts), [rows, counterparts]);
  const renderRows = (visibleRows) => /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(DiffRows, { rows: visibleRows, inlineDiffs });
  const formatHiddenRows = (hiddenRows) => {
    const counts = countLines(hiddenRows);
    return messages.showMore(counts.total) + formatCounts(counts);
  };
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { style: getGutterStyle(getDigitCount(rows)), children: isFullyExpanded ? /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { className: "dbe-rows", children: renderRows(rows) }) : /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(CollapsibleRows, { ...{ rows, minVisibleRowCount, renderRows, formatHiddenRows } }) });
}
function FileView(props) {
  const { file, files, isFullyExpanded, isExpanded, onToggle, ...fileOpener } = props;
  const messages = useMessages();
  const heading = /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(import_jsx_runtime5.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
      "button",
      {
        type: "button",
        className: "dbe-fold",
        "aria-expanded": isExpanded,
        "aria-label": file.path,
        onClick: onToggle,
        children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Icon, { name: "chevron" })
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(FileLink, { path: file.path, ...fileOpener }),
    (file.added + file.removed > 0 || !isExpanded) && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(ChangeCounts, { files: [file] })
  ] });
  const getCopyText = () => file.getRows().map((row) => formatRow(row, messages)).join("\n");
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(FileSection, { path: file.path, heading, isInitiallyWrapped: true, getCopyText, children: isExpanded && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(FileRows, { file, files, isFullyExpanded }) });
}
function DiffView(props) {
  const { files, isFullyExpanded: isInitiallyFullyExpanded = false, ...fileOpener } = props;
  const messages = useMessages();
  const [isFullyExpanded, setFullyExpanded] = (0, import_react4.useState)(isInitiallyFullyExpanded);
  const [userExpansions, setUserExpansions] = (0, import_react4.useState)({});
  const isExpanded = (file, index) => userExpansions[index] ?? (isFullyExpanded || isFileInitiallyExpanded(file, index));
  const areAllExpanded = files.every(isExpanded);
  const toggleAllFiles = () => {
    setUserExpansions(Object.fromEntries(files.map((_, index) => [index, !areAllExpanded])));
    setFullyExpanded(isInitiallyFullyExpanded || !areAllExpanded);
  };
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "dbe-card", "data-card": "diff", children: [
    files.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "dbe-toolbar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { children: messages.files(files.length) }),
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(ChangeCounts, { files }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("button", { type: "button", onClick: toggleAllFiles, children: areAllExpanded ? messages.collapseAll : messages.expandAll })
    ] }),
    files.map((file, index) => /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
      FileView,
      {
        ...{ file, files, isFullyExpanded, ...fileOpener },
        isExpanded: isExpanded(file, index),
        onToggle: () => setUserExpansions({ ...userExpansions, [index]: !isExpanded(file, index) })
      },
      file.path
    ))
  ] });
}

// src/client/error-boundary.tsx
var import_react5 = require("react");
var ErrorBoundary = class extends import_react5.Component {
  state = { hasFailed: false };
  static getDerivedStateFromError() {
    return { hasFailed: true };
  }
  componentDidCatch(error) {
    logFallback(error);
  }
  render() {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
};

// src/hashline/card-message.ts
function isSyntaxError({ kind }) {
  return kind === "syntaxError" || kind === "moreSyntaxErrors";
}

// src/client/result-lines.ts
var ROW_PATTERN = /^([-+ ]?)(?:(\d+) )?[A-Za-z0-9]{3}│(.*)$/s;
var ENTRY_PATTERN = /^(\s*\+?\d+-\d+) [A-Za-z0-9]{3}\.\.[A-Za-z0-9]{3}( .*|)$/s;
var NEW_LINE_PATTERN = /^(\+\d+) [A-Za-z0-9]{3}( \(.*|)$/s;
var NOTE_PATTERN = /^(?:Note: |\[Lines )/;
var HEADING_PATTERN = /^Now at line (\d+)(?: in (.*))?:$/;
var PROSE_REPLACEMENTS = [
  [/\bAnchor \w{3}\b/g, "The anchor"],
  [/\b([Tt]he line) at \w{3}\b/g, "$1"],
  [/\b(The destination) \w{3}\b/g, "$1"],
  [/ ?\bIf you mean \w{3}, send that\./g, ""],
  [/\[E_REVERSED_ANCHORS\] \w{3} (?:lies|is) above \w{3};/g, "The range was reversed;"],
  [/\b(the line next to it), \w{3}\./g, "$1."],
  [/"(?:[^"\\]|\\.)*"( is not a bare anchor)/g, "The reference$1"],
  [/(\[Lines \d+-\d+) \(\w{3} to \w{3}\)/g, "$1"],
  [/(\d+-\d+) \w{3}\.\.\w{3}\b/g, "$1"],
  [/\b(the row|anchor) \w{3}[│|]…?/g, "$1"],
  [/\w{3}│/g, ""]
];
function stripProseAnchors(text) {
  return PROSE_REPLACEMENTS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    text
  );
}
function stripOtherLine(line, { isError }) {
  return isError || NOTE_PATTERN.test(line) ? stripProseAnchors(line) : line;
}
function parseResultLines(text, options = {}) {
  let nextLineNumber = options.firstLineNumber;
  return text.split("\n").map((line) => {
    const heading = HEADING_PATTERN.exec(line);
    if (heading) {
      nextLineNumber = Number(heading[1]);
      return { kind: "heading", line: nextLineNumber, path: heading[2] };
    }
    const [, sign, lineNumber, rowText] = ROW_PATTERN.exec(line) ?? [];
    if (rowText !== void 0) {
      if (lineNumber) nextLineNumber = Number(lineNumber);
      const label = sign || String(nextLineNumber === void 0 ? "" : nextLineNumber++);
      return { kind: "code", label, text: rowText };
    }
    nextLineNumber = void 0;
    const [, range, entryText = ""] = ENTRY_PATTERN.exec(line) ?? NEW_LINE_PATTERN.exec(line) ?? [];
    if (range) return { kind: "code", label: range.trim().replace("-", "\u2013"), text: entryText.slice(1) };
    return { kind: "prose", text: stripOtherLine(line, options) };
  });
}
function stripAnchors(text, options = {}) {
  const stripLineAnchors = (line) => {
    const [, , lineNumber, rowText] = ROW_PATTERN.exec(line) ?? [];
    if (rowText !== void 0) return lineNumber ? `Line ${lineNumber}: ${rowText}` : rowText;
    const [, range, entryText] = ENTRY_PATTERN.exec(line) ?? NEW_LINE_PATTERN.exec(line) ?? [];
    return range ? range + entryText : stripOtherLine(line, options);
  };
  return text.split("\n").map(stripLineAnchors).join("\n");
}

// src/client/saved-notes.ts
function parseSavedNotes({
  messages,
  notes = []
}) {
  return messages ?? notes.map((text) => ({ kind: "legacy", text: stripProseAnchors(text) }));
}
function isSyntaxNote(note) {
  return note.kind === "legacy" ? note.text.startsWith("syntax") : isSyntaxError(note);
}

// src/client/translations/edit-causes.ts
function isHardToSee(difference) {
  return difference !== void 0 && !/^[ -~]{2}$/.test(difference.actual + difference.requested);
}
var ARGUMENT_CAUSES = {
  invalidJson: { en: "The arguments are not valid JSON.", zh: "\u53C2\u6570\u4E0D\u662F\u6709\u6548\u7684 JSON\u3002" },
  unknownArguments: {
    en: ({ names }) => `Unsupported arguments: ${EN.formatList(names)}.`,
    zh: ({ names }) => `\u4E0D\u652F\u6301\u7684\u53C2\u6570\uFF1A${ZH.formatList(names)}\u3002`
  },
  invalidArgument: {
    en: ({ name }) => `The argument ${name} is invalid.`,
    zh: ({ name }) => `\u53C2\u6570 ${name} \u65E0\u6548\u3002`
  },
  missingArgument: {
    en: ({ name }) => `The argument ${name} is missing.`,
    zh: ({ name }) => `\u7F3A\u5C11\u53C2\u6570 ${name}\u3002`
  },
  conflictingArguments: {
    en: ({ names }) => `The arguments ${names.join(" and ")} conflict.`,
    zh: ({ names }) => `\u53C2\u6570 ${names.join(" \u4E0E ")} \u76F8\u4E92\u51B2\u7A81\u3002`
  },
  malformedItem: { en: "The edit instruction is malformed.", zh: "\u7F16\u8F91\u6307\u4EE4\u7684\u683C\u5F0F\u4E0D\u6B63\u786E\u3002" },
  invalidItemCount: {
    en: ({ count, maxCount }) => `The call has ${count} edits; it must have 1 to ${maxCount}.`,
    zh: ({ count, maxCount }) => `\u6B64\u8C03\u7528\u5305\u542B ${count} \u9879\u7F16\u8F91\uFF0C\u5E94\u4E3A 1 \u5230 ${maxCount} \u9879\u3002`
  },
  alsoInWithoutReplaceAll: {
    en: "The call names further files, but has no replace-all to apply to them.",
    zh: "\u6B64\u8C03\u7528\u6307\u5B9A\u4E86\u5176\u4ED6\u6587\u4EF6\uFF0C\u5374\u6CA1\u6709\u53EF\u7528\u4E8E\u8FD9\u4E9B\u6587\u4EF6\u7684\u201C\u5168\u90E8\u66FF\u6362\u201D\u64CD\u4F5C\u3002"
  },
  tooManyFiles: {
    en: ({ count, maxCount }) => `The call names ${count} further files; the maximum is ${maxCount}.`,
    zh: ({ count, maxCount }) => `\u6B64\u8C03\u7528\u53E6\u5916\u6307\u5B9A\u4E86 ${count} \u4E2A\u6587\u4EF6\uFF0C\u8D85\u8FC7\u4E86 ${maxCount} \u4E2A\u7684\u4E0A\u9650\u3002`
  },
  offsetPastEnd: {
    en: ({ offset, lineCount }) => `Line ${offset} is past the end; the file has ${EN.formatCount(lineCount, "line")}.`,
    zh: ({ offset, lineCount }) => `\u7B2C ${offset} \u884C\u8D85\u51FA\u4E86\u6587\u4EF6\u672B\u5C3E\uFF0C\u6587\u4EF6\u53EA\u6709 ${lineCount} \u884C\u3002`
  },
  markdownLinkPath: { en: "The path is a Markdown link.", zh: "\u7ED9\u51FA\u7684\u662F Markdown \u94FE\u63A5\uFF0C\u800C\u4E0D\u662F\u6587\u4EF6\u8DEF\u5F84\u3002" },
  batchAborted: {
    en: ({ failedCount, itemCount }) => `${failedCount} of ${itemCount} edits failed.`,
    zh: ({ failedCount, itemCount }) => `${itemCount} \u9879\u7F16\u8F91\u4E2D\u6709 ${failedCount} \u9879\u5931\u8D25\u3002`
  },
  itemFailed: {
    en: ({ itemNumber, path, causes }, formatNested) => `Edit ${itemNumber}${EN.formatFileSuffix(path)}: ${formatNested(causes)}`,
    zh: ({ itemNumber, path, causes }, formatNested) => `\u7B2C ${itemNumber} \u9879${path ? `\uFF08${path}\uFF09` : ""}\uFF1A${formatNested(causes)}`
  },
  overlappingItem: {
    en: ({ itemNumber }) => `It overlaps edit ${itemNumber}.`,
    zh: ({ itemNumber }) => `\u4E0E\u7B2C ${itemNumber} \u9879\u7F16\u8F91\u7684\u8303\u56F4\u91CD\u53E0\u3002`
  },
  replacesMovedRange: {
    en: ({ itemNumber }) => `It replaces all lines that edit ${itemNumber} moves.`,
    zh: ({ itemNumber }) => `\u5B83\u4F1A\u66FF\u6362\u7B2C ${itemNumber} \u9879\u7F16\u8F91\u8981\u79FB\u52A8\u7684\u6240\u6709\u884C\u3002`
  },
  circularMoves: {
    en: "The moves are circular: each ends inside another.",
    zh: "\u591A\u4E2A\u79FB\u52A8\u64CD\u4F5C\u7684\u76EE\u6807\u4F4D\u7F6E\u4E92\u76F8\u5D4C\u5957\uFF0C\u5F62\u6210\u4E86\u5FAA\u73AF\u3002"
  },
  destinationInsideSource: {
    en: (range) => `The destination is inside ${EN.formatRange(range)}, the lines to move.`,
    zh: (range) => `\u76EE\u6807\u4F4D\u7F6E\u5C31\u5728\u8981\u79FB\u52A8\u7684${ZH.formatRange(range)}\u4E4B\u5185\u3002`
  },
  indentOutsideMovedLines: {
    en: ({ path }) => `It reindents lines of ${path} that the call does not move or copy.`,
    zh: ({ path }) => `\u8981\u8C03\u6574\u7F29\u8FDB\u7684\u884C\u4F4D\u4E8E ${path}\uFF0C\u4F46\u4E0D\u5728\u6B64\u8C03\u7528\u79FB\u52A8\u6216\u590D\u5236\u7684\u8303\u56F4\u5185\u3002`
  },
  emptiesFile: { en: "The edit would leave the file empty.", zh: "\u6B64\u7F16\u8F91\u4F1A\u6E05\u7A7A\u6574\u4E2A\u6587\u4EF6\u3002" },
  noopLoop: {
    en: ({ count }) => `This edit changes nothing, and was sent ${count} times.`,
    zh: ({ count }) => `\u6B64\u7F16\u8F91\u4E0D\u4F1A\u5E26\u6765\u4EFB\u4F55\u6539\u52A8\uFF0C\u5374\u5DF2\u8FDE\u7EED\u63D0\u4EA4 ${count} \u6B21\u3002`
  }
};
var TEXT_CAUSES = {
  textNotFound: {
    en: ({ text, line, difference }) => `${quoteText(text)} was not found${line ? ` in line ${line}` : ""}.${isHardToSee(difference) ? ` The closest text has ${quoteCharacter(difference.actual)} instead of ${quoteCharacter(difference.requested)}.` : ""}`,
    zh: ({ text, line, difference }) => `${line ? `\u7B2C ${line} \u884C\u4E2D` : ""}\u672A\u627E\u5230${quoteText(text)}\u3002${isHardToSee(difference) ? `\u6700\u63A5\u8FD1\u7684\u6587\u672C\u4E2D\u662F${quoteCharacter(difference.actual)}\uFF0C\u800C\u4E0D\u662F${quoteCharacter(difference.requested)}\u3002` : ""}`
  },
  ambiguousInLine: {
    en: ({ text, line }) => `${quoteText(text)} occurs more than once in line ${line}.`,
    zh: ({ text, line }) => `${quoteText(text)}\u5728\u7B2C ${line} \u884C\u4E2D\u51FA\u73B0\u4E86\u4E0D\u6B62\u4E00\u6B21\u3002`
  },
  ambiguousMatch: {
    en: ({ count }) => `The text to replace is ambiguous: it occurs ${count} times.`,
    zh: ({ count }) => `\u8981\u66FF\u6362\u7684\u6587\u672C\u51FA\u73B0\u4E86 ${count} \u6B21\uFF0C\u65E0\u6CD5\u786E\u5B9A\u662F\u54EA\u4E00\u5904\u3002`
  },
  nameNotFound: {
    en: ({ text, closestName }) => `The name ${quoteText(text)} was not found.${closestName ? ` The closest name is ${quoteText(closestName)}.` : ""}`,
    zh: ({ text, closestName }) => `\u672A\u627E\u5230\u540D\u79F0${quoteText(text)}\u3002${closestName ? `\u6700\u63A5\u8FD1\u7684\u662F${quoteText(closestName)}\u3002` : ""}`
  },
  onlyInLongerNames: {
    en: ({ text, names }) => `${quoteText(text)} occurs only inside longer names${names ? `: ${EN.formatList(names)}` : ""}.`,
    zh: ({ text, names }) => `${quoteText(text)}\u53EA\u51FA\u73B0\u5728\u66F4\u957F\u7684\u540D\u79F0\u4E2D${names ? `\uFF1A${ZH.formatList(names)}` : ""}\u3002`
  },
  lacksIndent: {
    en: ({ line }) => `Line ${line} lacks the indentation to remove.`,
    zh: ({ line }) => `\u7B2C ${line} \u884C\u6CA1\u6709\u8DB3\u591F\u7684\u7F29\u8FDB\u53EF\u4F9B\u51CF\u5C11\u3002`
  },
  copiedRows: {
    en: "The new text includes line labels that were copied from a tool result.",
    zh: "\u65B0\u5185\u5BB9\u6DF7\u5165\u4E86\u4ECE\u5DE5\u5177\u7ED3\u679C\u4E2D\u590D\u5236\u7684\u884C\u6807\u8BC6\u3002"
  },
  copiedMarker: {
    en: "The new text includes a marker that was copied from a tool result.",
    zh: "\u65B0\u5185\u5BB9\u6DF7\u5165\u4E86\u5DE5\u5177\u7ED3\u679C\u4E2D\u7684\u63D0\u793A\u6807\u8BB0\u3002"
  },
  nulCharacter: { en: "The new text contains a NUL character.", zh: "\u65B0\u5185\u5BB9\u542B\u6709 NUL \u5B57\u7B26\u3002" },
  replacementCharacter: {
    en: "The new text contains U+FFFD, which stands for a corrupted character.",
    zh: "\u65B0\u5185\u5BB9\u542B\u6709\u4E71\u7801\u5B57\u7B26 U+FFFD\u3002"
  },
  toolCallMarkup: {
    en: ({ sample }) => `The new text contains tool call markup: ${quoteText(sample)}.`,
    zh: ({ sample }) => `\u65B0\u5185\u5BB9\u6DF7\u5165\u4E86\u5DE5\u5177\u8C03\u7528\u6807\u8BB0\uFF1A${quoteText(sample)}\u3002`
  },
  placeholderComment: {
    en: ({ comment, deletedLineCount }) => `The placeholder ${quoteText(comment)} would replace ${deletedLineCount} lines of the file.`,
    zh: ({ comment, deletedLineCount }) => `\u5360\u4F4D\u6CE8\u91CA${quoteText(comment)}\u4F1A\u88AB\u539F\u6837\u5199\u5165\uFF0C\u5BFC\u81F4 ${deletedLineCount} \u884C\u5185\u5BB9\u4E22\u5931\u3002`
  }
};
var LINE_CAUSES = {
  malformedAnchor: {
    en: "The model\u2019s reference to a line is malformed.",
    zh: "\u6A21\u578B\u7ED9\u51FA\u7684\u884C\u6807\u8BC6\u683C\u5F0F\u4E0D\u6B63\u786E\u3002"
  },
  lineNumberAsAnchor: {
    en: ({ line }) => `The model referred to line ${line} by its number, which cannot be verified.`,
    zh: ({ line }) => `\u6A21\u578B\u76F4\u63A5\u7528\u884C\u53F7\u5F15\u7528\u4E86\u7B2C ${line} \u884C\uFF0C\u65E0\u6CD5\u786E\u8BA4\u662F\u5426\u4E3A\u5B83\u8BFB\u5230\u7684\u90A3\u4E00\u884C\u3002`
  },
  anchorCaseMismatch: {
    en: ({ line }) => `The model\u2019s reference matches no line of this file. It may have meant line ${line}.`,
    zh: ({ line }) => `\u6A21\u578B\u7ED9\u51FA\u7684\u884C\u6807\u8BC6\u4E0D\u5C5E\u4E8E\u6B64\u6587\u4EF6\uFF0C\u5B83\u6307\u7684\u53EF\u80FD\u662F\u7B2C ${line} \u884C\u3002`
  },
  ambiguousSource: {
    en: "The reference to the source lines is ambiguous, so the model must confirm them.",
    zh: "\u5BF9\u6765\u6E90\u884C\u7684\u5F15\u7528\u6709\u6B67\u4E49\uFF0C\u9700\u8981\u6A21\u578B\u786E\u8BA4\u3002"
  },
  anchorOfOtherFile: {
    en: ({ path }) => `The model referred to a line of another file, ${path}.`,
    zh: ({ path }) => `\u6A21\u578B\u5F15\u7528\u7684\u884C\u5C5E\u4E8E\u53E6\u4E00\u4E2A\u6587\u4EF6\uFF1A${path}\u3002`
  },
  anchorOfOtherAgent: {
    en: "The model referred to a line that only another agent has read.",
    zh: "\u6A21\u578B\u5F15\u7528\u7684\u884C\u53EA\u6709\u5176\u4ED6\u667A\u80FD\u4F53\u8BFB\u53D6\u8FC7\u3002"
  },
  unknownAnchor: {
    en: ({ wasAllocated }) => `The model referred to a line that ${wasAllocated ? "can no longer be located" : "it was never shown"}.`,
    zh: ({ wasAllocated }) => wasAllocated ? "\u6A21\u578B\u5F15\u7528\u7684\u884C\u5DF2\u65E0\u6CD5\u5B9A\u4F4D\u3002" : "\u6A21\u578B\u5F15\u7528\u4E86\u4E00\u4E2A\u5B83\u4ECE\u672A\u8BFB\u5230\u8FC7\u7684\u884C\u3002"
  },
  fileNotRead: { en: "The model has not read this file.", zh: "\u6A21\u578B\u5C1A\u672A\u8BFB\u53D6\u6B64\u6587\u4EF6\u3002" },
  lineReplaced: {
    en: ({ line, isExternal }) => `The line to edit, near line ${line}, was ${isExternal ? "changed or deleted externally, or has an ambiguous duplicate" : "replaced by an earlier change of the model"}.`,
    zh: ({ line, isExternal }) => `\u8981\u7F16\u8F91\u7684\u884C\uFF08\u7B2C ${line} \u884C\u9644\u8FD1\uFF09\u5DF2\u88AB${isExternal ? "\u5916\u90E8\u4FEE\u6539\u6216\u5220\u9664\uFF0C\u6216\u4E0E\u91CD\u590D\u7684\u884C\u65E0\u6CD5\u533A\u5206" : "\u6A21\u578B\u5148\u524D\u7684\u6539\u52A8\u66FF\u6362"}\u3002`
  },
  rangeChanged: {
    en: (range) => `The text of ${EN.formatRange(range)} ${range.isExternal ? "changed externally after the model read it" : "was changed by an earlier call of this step"}.`,
    zh: (range) => `${ZH.formatRange(range)}${range.isExternal ? "\u5728\u6A21\u578B\u8BFB\u53D6\u4E4B\u540E\u88AB\u5916\u90E8\u4FEE\u6539\u8FC7" : "\u5DF2\u88AB\u672C\u6B65\u9AA4\u4E2D\u8F83\u65E9\u7684\u8C03\u7528\u4FEE\u6539"}\u3002`
  },
  rangeNotShown: {
    en: (range) => range.unshownLineCount > 0 && range.last > range.first ? `The model has not seen ${range.unshownLineCount} of ${EN.formatRange(range)}.` : `The model has not seen ${EN.formatRange(range)}, or no longer has that text in its context.`,
    zh: (range) => range.unshownLineCount > 0 && range.last > range.first ? `${ZH.formatRange(range)}\u4E2D\u6709 ${range.unshownLineCount} \u884C\u6A21\u578B\u6CA1\u6709\u8BFB\u5230\u8FC7\u3002` : `\u6A21\u578B\u6CA1\u6709\u8BFB\u5230\u8FC7${ZH.formatRange(range)}\uFF0C\u6216\u8BE5\u5185\u5BB9\u5DF2\u4E0D\u5728\u5176\u4E0A\u4E0B\u6587\u4E2D\u3002`
  },
  rangeTruncated: {
    en: (range) => `The model saw ${EN.formatRange(range)} truncated, so it cannot rewrite that text.`,
    zh: (range) => `\u6A21\u578B\u8BFB\u5230\u7684${ZH.formatRange(range)}\u7ECF\u8FC7\u622A\u65AD\uFF0C\u56E0\u6B64\u4E0D\u80FD\u6574\u884C\u91CD\u5199\u3002`
  },
  extentChanged: {
    en: (range) => `The definition changed externally, and now spans ${EN.formatRange(range)}.`,
    zh: (range) => `\u8BE5\u5B9A\u4E49\u5DF2\u88AB\u5916\u90E8\u4FEE\u6539\uFF0C\u73B0\u4F4D\u4E8E${ZH.formatRange(range)}\u3002`
  },
  staleMatches: {
    en: ({ text, count }) => `${quoteText(text)} occurs ${EN.formatCount(count, "time")} in lines that changed after the model read them.`,
    zh: ({ text, count }) => `${quoteText(text)}\u6709 ${count} \u5904\u4F4D\u4E8E\u6A21\u578B\u8BFB\u53D6\u4E4B\u540E\u53D1\u751F\u53D8\u5316\u7684\u884C\u4E2D\u3002`
  },
  duplicateMatchChanged: {
    en: ({ line }) => `The text to replace now occurs only at line ${line}, but the model may have meant a line that has since changed.`,
    zh: ({ line }) => `\u8981\u66FF\u6362\u7684\u6587\u672C\u73B0\u5728\u53EA\u51FA\u73B0\u5728\u7B2C ${line} \u884C\uFF0C\u4F46\u6A21\u578B\u6307\u7684\u53EF\u80FD\u662F\u53E6\u4E00\u5904\u5DF2\u53D1\u751F\u53D8\u5316\u7684\u5185\u5BB9\u3002`
  },
  dropsPrefix: {
    en: "The edit would remove decorators, annotations or comments that the model has not seen.",
    zh: "\u6B64\u7F16\u8F91\u4F1A\u5220\u9664\u6A21\u578B\u6CA1\u6709\u8BFB\u5230\u8FC7\u7684\u88C5\u9970\u5668\u3001\u6CE8\u89E3\u6216\u6CE8\u91CA\u3002"
  },
  dropsSharedLines: {
    en: "The edit would remove lines that the model has not seen, and that other sections depend on.",
    zh: "\u6B64\u7F16\u8F91\u4F1A\u5220\u9664\u6A21\u578B\u6CA1\u6709\u8BFB\u5230\u8FC7\u3001\u4E14\u5176\u4ED6\u7AE0\u8282\u4ECD\u5728\u5F15\u7528\u7684\u884C\u3002"
  },
  changedDuringApproval: {
    en: "The file changed during approval, so the change is not the one approved.",
    zh: "\u6587\u4EF6\u5728\u5BA1\u6279\u671F\u95F4\u53D1\u751F\u4E86\u53D8\u5316\uFF0C\u5B9E\u9645\u6539\u52A8\u5DF2\u4E0E\u6279\u51C6\u7684\u5185\u5BB9\u4E0D\u4E00\u81F4\u3002"
  },
  changedDuringWrite: {
    en: "Another program changed the file during the write.",
    zh: "\u5199\u5165\u671F\u95F4\uFF0C\u6587\u4EF6\u88AB\u5176\u4ED6\u7A0B\u5E8F\u4FEE\u6539\u4E86\u3002"
  },
  staleVersion: {
    en: "The file was created, changed or deleted after the model last read it.",
    zh: "\u6A21\u578B\u4E0A\u6B21\u8BFB\u53D6\u4E4B\u540E\uFF0C\u6587\u4EF6\u5DF2\u88AB\u521B\u5EFA\u3001\u4FEE\u6539\u6216\u5220\u9664\u3002"
  },
  overwritesChanges: {
    en: ({ isExternal }) => `The write would overwrite ${isExternal ? "external changes" : "changes"} that the model has not seen.`,
    zh: ({ isExternal }) => `\u6B64\u6B21\u5199\u5165\u4F1A\u8986\u76D6\u6A21\u578B\u5C1A\u672A\u770B\u5230\u7684${isExternal ? "\u5916\u90E8\u4FEE\u6539" : "\u6539\u52A8"}\u3002`
  },
  inFile: {
    en: ({ path, messages }, formatNested) => `${path}: ${formatNested(messages)}`,
    zh: ({ path, messages }, formatNested) => `${path}\uFF1A${formatNested(messages)}`
  }
};

// src/client/translations/file-causes.ts
var DISK_ERRORS = {
  ENOSPC: { en: "The disk is full.", zh: "\u78C1\u76D8\u7A7A\u95F4\u4E0D\u8DB3\u3002" },
  EDQUOT: { en: "The disk quota is exceeded.", zh: "\u5DF2\u8D85\u51FA\u78C1\u76D8\u914D\u989D\u3002" },
  EROFS: { en: "The disk is read-only.", zh: "\u78C1\u76D8\u4E3A\u53EA\u8BFB\u3002" },
  EFBIG: { en: "The file would exceed the system\u2019s size limit.", zh: "\u6587\u4EF6\u5927\u5C0F\u4F1A\u8D85\u51FA\u7CFB\u7EDF\u9650\u5236\u3002" },
  EIO: { en: "The disk reported an I/O error.", zh: "\u78C1\u76D8\u53D1\u751F I/O \u9519\u8BEF\u3002" }
};
var APPROVAL_FAILURES = {
  rejected: { en: "The approval request was rejected.", zh: "\u5BA1\u6279\u8BF7\u6C42\u5DF2\u88AB\u62D2\u7EDD\u3002" },
  cancelled: { en: "The approval request was cancelled.", zh: "\u5BA1\u6279\u8BF7\u6C42\u5DF2\u53D6\u6D88\u3002" },
  unavailable: {
    en: "The call needs approval, and no user was available.",
    zh: "\u6B64\u8C03\u7528\u9700\u8981\u5BA1\u6279\uFF0C\u4F46\u5F53\u524D\u65E0\u4EBA\u53EF\u4EE5\u5BA1\u6279\u3002"
  }
};
var formatEncoding = (encoding) => encoding === "utf8" ? "UTF-8" : encoding;
var FILE_CAUSES = {
  fileNotFound: {
    en: ({ similarPaths }) => `The file does not exist.${similarPaths.length > 0 ? ` Similar names: ${similarPaths.join(", ")}.` : ""}`,
    zh: ({ similarPaths }) => `\u6587\u4EF6\u4E0D\u5B58\u5728\u3002${similarPaths.length > 0 ? `\u540D\u79F0\u76F8\u8FD1\u7684\u6587\u4EF6\uFF1A${similarPaths.join("\u3001")}\u3002` : ""}`
  },
  notRegularFile: {
    en: ({ isDirectory }) => `The path is ${isDirectory ? "a directory" : "not a regular file"}.`,
    zh: ({ isDirectory }) => isDirectory ? "\u8BE5\u8DEF\u5F84\u662F\u4E00\u4E2A\u76EE\u5F55\u3002" : "\u8BE5\u8DEF\u5F84\u4E0D\u662F\u666E\u901A\u6587\u4EF6\u3002"
  },
  binaryFile: { en: "The file is binary.", zh: "\u8FD9\u662F\u4E8C\u8FDB\u5236\u6587\u4EF6\u3002" },
  unreadableAfterExternalChange: {
    en: "The file changed externally, and is now too large or no longer text in its encoding.",
    zh: "\u6587\u4EF6\u5DF2\u88AB\u5916\u90E8\u4FEE\u6539\uFF0C\u73B0\u5728\u8FC7\u5927\uFF0C\u6216\u65E0\u6CD5\u518D\u6309\u539F\u7F16\u7801\u8BFB\u53D6\u3002"
  },
  fileTooLarge: {
    en: "Files over 32 MiB or 1,000,000 lines cannot be edited.",
    zh: "\u65E0\u6CD5\u7F16\u8F91\u8D85\u8FC7 32 MiB \u6216 100 \u4E07\u884C\u7684\u6587\u4EF6\u3002"
  },
  totalSizeExceeded: {
    en: "The files of the call total more than 128 MiB.",
    zh: "\u6B64\u8C03\u7528\u6D89\u53CA\u7684\u6587\u4EF6\u603B\u5927\u5C0F\u8D85\u8FC7\u4E86 128 MiB\u3002"
  },
  tooManyMatches: {
    en: "The call would replace more than 250,000 matches.",
    zh: "\u6B64\u8C03\u7528\u8981\u66FF\u6362\u7684\u5339\u914D\u9879\u8D85\u8FC7\u4E86 25 \u4E07\u5904\u3002"
  },
  largeNotUtf8: { en: "A file of this size can be read only as UTF-8.", zh: "\u6587\u4EF6\u8FC7\u5927\uFF0C\u53EA\u80FD\u6309 UTF-8 \u8BFB\u53D6\u3002" },
  diskError: { en: ({ code }) => DISK_ERRORS[code].en, zh: ({ code }) => DISK_ERRORS[code].zh },
  win32Error: {
    en: ({ code }) => `Windows reported Win32 error ${code}.`,
    zh: ({ code }) => `Windows \u8FD4\u56DE\u4E86 Win32 \u9519\u8BEF ${code}\u3002`
  },
  lockTimeout: {
    en: ({ timeoutSeconds }) => `Another dsh process did not release its write lock within ${timeoutSeconds} seconds.`,
    zh: ({ timeoutSeconds }) => `\u53E6\u4E00\u4E2A dsh \u8FDB\u7A0B\u5728 ${timeoutSeconds} \u79D2\u5185\u672A\u91CA\u653E\u5199\u9501\u3002`
  },
  rollbackFailed: {
    en: ({ paths }) => `These files were already changed, and could not be rolled back: ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `\u4EE5\u4E0B\u6587\u4EF6\u5DF2\u88AB\u4FEE\u6539\uFF0C\u4E14\u672A\u80FD\u56DE\u6EDA\uFF1A${ZH.formatList(paths)}\u3002`
  },
  hostError: {
    en: ({ detail }) => `The file could not be accessed: ${detail}`,
    zh: ({ detail }) => `\u65E0\u6CD5\u8BBF\u95EE\u6587\u4EF6\uFF1A${detail}`
  },
  internalError: {
    en: ({ detail }) => `dsh-better-edit failed, and the session continues with dsh\u2019s own tools: ${detail}`,
    zh: ({ detail }) => `dsh-better-edit \u53D1\u751F\u5185\u90E8\u9519\u8BEF\uFF0C\u672C\u4F1A\u8BDD\u5DF2\u6539\u7528 dsh \u81EA\u5E26\u7684\u5DE5\u5177\uFF1A${detail}`
  },
  unknownEncoding: {
    en: ({ name }) => `${quoteText(name)} is not a known text encoding.`,
    zh: ({ name }) => `\u65E0\u6CD5\u8BC6\u522B\u6587\u672C\u7F16\u7801${quoteText(name)}\u3002`
  },
  unsupportedCharacter: {
    en: ({ character, encoding }) => `${quoteCharacter(character)} cannot be saved in ${formatEncoding(encoding)}.`,
    zh: ({ character, encoding }) => `${formatEncoding(encoding)} \u7F16\u7801\u65E0\u6CD5\u4FDD\u5B58\u5B57\u7B26${quoteCharacter(character)}\u3002`
  },
  invalidBytes: {
    en: ({ line, encoding }) => `Line ${line} is not valid ${formatEncoding(encoding)}.`,
    zh: ({ line, encoding }) => `\u7B2C ${line} \u884C\u4E0D\u662F\u6709\u6548\u7684 ${formatEncoding(encoding)} \u6587\u672C\u3002`
  },
  moreUndecodableFiles: {
    en: ({ paths }) => `These files cannot be decoded either: ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `\u4EE5\u4E0B\u6587\u4EF6\u540C\u6837\u65E0\u6CD5\u89E3\u7801\uFF1A${ZH.formatList(paths)}\u3002`
  },
  becameUtf8: {
    en: ({ previousEncoding }) => `The file was ${previousEncoding}, but now it is valid UTF-8.`,
    zh: ({ previousEncoding }) => `\u6587\u4EF6\u539F\u4E3A ${previousEncoding} \u7F16\u7801\uFF0C\u73B0\u5728\u5374\u662F\u6709\u6548\u7684 UTF-8\u3002`
  },
  onlyUtf8: { en: "This file system can save only UTF-8.", zh: "\u5F53\u524D\u6587\u4EF6\u7CFB\u7EDF\u53EA\u80FD\u4EE5 UTF-8 \u4FDD\u5B58\u3002" },
  sandboxDenied: {
    en: ({ mode }) => `The sandbox denies access to this file${mode ? ` in ${mode} mode` : ""}.`,
    zh: ({ mode }) => `\u6C99\u7BB1${mode ? `\u5728 ${mode} \u6A21\u5F0F\u4E0B` : ""}\u4E0D\u5141\u8BB8\u8BBF\u95EE\u6B64\u6587\u4EF6\u3002`
  },
  approvalFailed: {
    en: ({ outcome }) => APPROVAL_FAILURES[outcome].en,
    zh: ({ outcome }) => APPROVAL_FAILURES[outcome].zh
  },
  readOnlyFile: { en: "The file is read-only.", zh: "\u6587\u4EF6\u4E3A\u53EA\u8BFB\u3002" },
  lockedFile: { en: "The file is locked by another program.", zh: "\u6587\u4EF6\u6B63\u88AB\u5176\u4ED6\u7A0B\u5E8F\u5360\u7528\u3002" },
  openDatabase: {
    en: "The file is a database or lock that dsh-better-edit has open.",
    zh: "\u8FD9\u662F dsh-better-edit \u6B63\u5728\u4F7F\u7528\u7684\u6570\u636E\u5E93\u6216\u9501\u6587\u4EF6\u3002"
  },
  deniedByGuard: {
    en: ({ reason }) => reason ? `A guard denied access: ${reason}` : "A guard cancelled the call.",
    zh: ({ reason }) => reason ? `\u8BBF\u95EE\u88AB\u9632\u62A4\u89C4\u5219\u62D2\u7EDD\uFF1A${reason}` : "\u6B64\u8C03\u7528\u5DF2\u88AB\u9632\u62A4\u89C4\u5219\u53D6\u6D88\u3002"
  },
  deniedByPlugin: {
    en: ({ reason }) => `Another plugin refused the change: ${reason}`,
    zh: ({ reason }) => `\u5176\u4ED6\u63D2\u4EF6\u62D2\u7EDD\u4E86\u6B64\u6539\u52A8\uFF1A${reason}`
  },
  maskedTransfer: {
    en: ({ path, lines }) => `A mask hides ${EN.formatLineList(lines)} of ${path} from the model, and moving or copying that text to this file would expose it.`,
    zh: ({ path, lines }) => `${path} ${ZH.formatLineList(lines)}\u5DF2\u8131\u654F\uFF0C\u79FB\u52A8\u6216\u590D\u5236\u5230\u6B64\u6587\u4EF6\u4F1A\u8BA9\u6A21\u578B\u770B\u5230\u539F\u6587\u3002`
  },
  guardsUnavailable: {
    en: "This dsh cannot check its guards for further files, so a call can change only one.",
    zh: "\u5F53\u524D\u7248\u672C\u7684 dsh \u65E0\u6CD5\u5BF9\u5176\u4ED6\u6587\u4EF6\u6267\u884C\u9632\u62A4\u68C0\u67E5\uFF0C\u56E0\u6B64\u6BCF\u6B21\u8C03\u7528\u53EA\u80FD\u4FEE\u6539\u4E00\u4E2A\u6587\u4EF6\u3002"
  }
};
var UNDO_CAUSES = {
  nothingToUndo: {
    en: "No change is left to undo, or its record has expired.",
    zh: "\u6CA1\u6709\u53EF\u64A4\u9500\u7684\u6539\u52A8\uFF0C\u6216\u5176\u8BB0\u5F55\u5DF2\u8FC7\u671F\u3002"
  },
  undoOwnerRunning: {
    en: "The latest change of this file belongs to a session that is still running.",
    zh: "\u6B64\u6587\u4EF6\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u6765\u81EA\u53E6\u4E00\u4E2A\u4ECD\u5728\u8FD0\u884C\u7684\u4F1A\u8BDD\u3002"
  },
  undoRecordCorrupt: { en: "The record of the latest change is corrupt.", zh: "\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u7684\u8BB0\u5F55\u5DF2\u635F\u574F\u3002" },
  undoUnrecorded: { en: "The latest change has no undo record.", zh: "\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u6CA1\u6709\u64A4\u9500\u8BB0\u5F55\u3002" },
  undoOtherTool: {
    en: ({ toolName }) => `The latest change was made by dsh\u2019s own ${toolName}, which keeps no undo record.`,
    zh: ({ toolName }) => `\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u7531 dsh \u81EA\u5E26\u7684 ${toolName} \u5B8C\u6210\uFF0C\u6CA1\u6709\u64A4\u9500\u8BB0\u5F55\u3002`
  },
  undoRevertedElsewhere: {
    en: "Another branch of this conversation has already reverted the latest change.",
    zh: "\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u5DF2\u5728\u6B64\u5BF9\u8BDD\u7684\u53E6\u4E00\u4E2A\u5206\u652F\u4E2D\u64A4\u9500\u3002"
  },
  undoRevertedByUser: { en: "You have already reverted the latest change.", zh: "\u4F60\u5DF2\u64A4\u9500\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u3002" },
  undoRolledBack: {
    en: "The latest change was interrupted, and its files have since been rolled back.",
    zh: "\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u66FE\u88AB\u4E2D\u65AD\uFF0C\u76F8\u5173\u6587\u4EF6\u5DF2\u56DE\u6EDA\u3002"
  },
  undoFileCreation: {
    en: "The latest change created this file, and this tool does not delete files.",
    zh: "\u6B64\u6587\u4EF6\u7531\u6700\u8FD1\u4E00\u6B21\u6539\u52A8\u521B\u5EFA\uFF0C\u800C\u6B64\u5DE5\u5177\u4E0D\u4F1A\u5220\u9664\u6587\u4EF6\u3002"
  },
  undoLaterChange: {
    en: "The call to undo also changed this file, which the model has changed again since.",
    zh: "\u8981\u64A4\u9500\u7684\u8C03\u7528\u4E5F\u4FEE\u6539\u8FC7\u6B64\u6587\u4EF6\uFF0C\u800C\u6A21\u578B\u4E4B\u540E\u53C8\u518D\u6B21\u4FEE\u6539\u4E86\u5B83\u3002"
  },
  undoFileDeleted: { en: "The file was deleted after that change.", zh: "\u6587\u4EF6\u5728\u90A3\u6B21\u6539\u52A8\u4E4B\u540E\u5DF2\u88AB\u5220\u9664\u3002" },
  undoUnconfirmed: {
    en: "The undo would revert an older change, so the model must confirm it.",
    zh: "\u6B64\u6B21\u64A4\u9500\u4F1A\u8FD8\u539F\u4E00\u9879\u66F4\u65E9\u7684\u6539\u52A8\uFF0C\u9700\u8981\u6A21\u578B\u786E\u8BA4\u3002"
  },
  undoFormatConverted: {
    en: "The file was converted to another encoding or line ending after that change.",
    zh: "\u90A3\u6B21\u6539\u52A8\u4E4B\u540E\uFF0C\u6587\u4EF6\u7684\u7F16\u7801\u6216\u6362\u884C\u7B26\u5DF2\u88AB\u8F6C\u6362\u3002"
  },
  undoLinesChanged: {
    en: "The lines of that change have changed again since.",
    zh: "\u90A3\u6B21\u6539\u52A8\u6D89\u53CA\u7684\u884C\u4E4B\u540E\u53C8\u88AB\u4FEE\u6539\u8FC7\u3002"
  },
  undoOtherAgent: {
    en: ({ path }) => `Another agent of this conversation changed ${path} later, and only it can undo that.`,
    zh: ({ path }) => `\u6B64\u5BF9\u8BDD\u4E2D\u7684\u53E6\u4E00\u4E2A\u667A\u80FD\u4F53\u4E4B\u540E\u4FEE\u6539\u8FC7 ${path}\uFF0C\u90A3\u6B21\u6539\u52A8\u53EA\u80FD\u7531\u5B83\u64A4\u9500\u3002`
  },
  undoOtherSession: {
    en: "The latest recorded change is an earlier session\u2019s, and the file has since changed by other means.",
    zh: "\u6700\u8FD1\u8BB0\u5F55\u7684\u6539\u52A8\u6765\u81EA\u4E4B\u524D\u7684\u4F1A\u8BDD\uFF0C\u4E14\u6587\u4EF6\u6B64\u540E\u53C8\u901A\u8FC7\u5176\u4ED6\u9014\u5F84\u88AB\u4FEE\u6539\u8FC7\u3002"
  },
  undoCreatesFile: {
    en: ({ path }) => `The undo would create ${path} with only the lines that the change removed.`,
    zh: ({ path }) => `\u64A4\u9500\u4F1A\u91CD\u65B0\u521B\u5EFA ${path}\uFF0C\u5176\u4E2D\u53EA\u6709\u90A3\u6B21\u6539\u52A8\u5220\u9664\u7684\u884C\u3002`
  },
  undoSkipsFile: {
    en: ({ path }) => `${path} would stay deleted.`,
    zh: ({ path }) => `${path} \u4E0D\u4F1A\u88AB\u6062\u590D\u3002`
  },
  undoReplacesLines: {
    en: ({ path, ranges }) => `The undo would overwrite ${ranges.items.length > 0 ? EN.formatLineList(ranges) : "no line"} of ${path}.`,
    zh: ({ path, ranges }) => ranges.items.length > 0 ? `\u64A4\u9500\u4F1A\u8986\u76D6 ${path} \u7684${ZH.formatLineList(ranges)}\u3002` : `\u64A4\u9500\u4E0D\u4F1A\u8986\u76D6 ${path} \u7684\u4EFB\u4F55\u4E00\u884C\u3002`
  },
  undoMoreFiles: {
    en: ({ count }) => `${EN.formatCount(count, "more file")} changed after that change.`,
    zh: ({ count }) => `\u53E6\u6709 ${count} \u4E2A\u6587\u4EF6\u5728\u90A3\u6B21\u6539\u52A8\u4E4B\u540E\u53D1\u751F\u4E86\u53D8\u5316\u3002`
  }
};

// src/client/translations/syntax-errors.ts
var KIND_PHRASES = {
  "missing-token": { en: "a block is not closed", zh: "\u4EE3\u7801\u5757\u672A\u95ED\u5408" },
  "extra-token": { en: "a block is closed twice", zh: "\u4EE3\u7801\u5757\u88AB\u91CD\u590D\u95ED\u5408" },
  "unexpected-text": { en: "unexpected text", zh: "\u51FA\u73B0\u4E86\u4E0D\u5E94\u6709\u7684\u5185\u5BB9" },
  indentation: { en: "the indentation does not match its block", zh: "\u7F29\u8FDB\u4E0E\u6240\u5728\u4EE3\u7801\u5757\u4E0D\u4E00\u81F4" },
  "duplicate-key": { en: "a key or attribute is repeated", zh: "\u952E\u6216\u5C5E\u6027\u91CD\u590D" },
  "wrong-range": {
    en: "the edit seems to replace too few or too many lines",
    zh: "\u66FF\u6362\u7684\u884C\u8303\u56F4\u53EF\u80FD\u8FC7\u5927\u6216\u8FC7\u5C0F"
  },
  "invalid-syntax": void 0
};
var REASON_PHRASES = {
  unclosedString: { en: "a string is not closed", zh: "\u5B57\u7B26\u4E32\u672A\u95ED\u5408" },
  unclosedComment: { en: "a comment is not closed", zh: "\u6CE8\u91CA\u672A\u95ED\u5408" },
  hyphensInComment: { en: "a comment contains \u201C--\u201D", zh: "\u6CE8\u91CA\u4E2D\u542B\u6709\u201C--\u201D" },
  misplacedDeclaration: { en: "the XML declaration must come first", zh: "XML \u58F0\u660E\u5FC5\u987B\u4F4D\u4E8E\u5F00\u5934" },
  unquotedAttribute: { en: "an attribute needs a value in quotes", zh: "\u5C5E\u6027\u503C\u7F3A\u5C11\u5F15\u53F7" },
  jsonComment: { en: "this kind of JSON allows no comments", zh: "\u6B64\u7C7B JSON \u4E0D\u5141\u8BB8\u6CE8\u91CA" },
  jsonTrailingComma: { en: "this kind of JSON allows no trailing comma", zh: "\u6B64\u7C7B JSON \u4E0D\u5141\u8BB8\u5C3E\u968F\u9017\u53F7" },
  unexpectedEnd: { en: "the text ends too soon", zh: "\u5185\u5BB9\u610F\u5916\u7ED3\u675F" },
  mismatchedContext: { en: "the new text does not fit the code around it", zh: "\u65B0\u5185\u5BB9\u4E0E\u5468\u56F4\u7684\u4EE3\u7801\u4E0D\u5339\u914D" },
  emptyBlock: { en: "a block is empty", zh: "\u4EE3\u7801\u5757\u4E3A\u7A7A" },
  incompleteCode: { en: "the code is incomplete", zh: "\u4EE3\u7801\u4E0D\u5B8C\u6574" }
};
function findPhrases({ kind, token, reason }) {
  if (reason) return REASON_PHRASES[reason];
  if (token === void 0) return KIND_PHRASES[kind];
  const quotedToken = quoteText(token);
  if (kind === "missing-token") return { en: `missing ${quotedToken}`, zh: `\u7F3A\u5C11${quotedToken}` };
  return { en: `unexpected ${quotedToken}`, zh: `\u6B64\u5904\u4E0D\u5E94\u51FA\u73B0${quotedToken}` };
}
function formatSyntaxDetail(detail, language) {
  const phrase = detail && findPhrases(detail)?.[language];
  return phrase ? `${language === "zh" ? "\uFF1A" : ": "}${phrase}` : "";
}

// src/client/translations/notes.ts
var UNSUPPORTED_REASONS = {
  "no grammar": { en: "there is no grammar for this file type", zh: "\u4E0D\u652F\u6301\u89E3\u6790\u6B64\u7C7B\u6587\u4EF6" },
  "too large": { en: "the file is too large to parse", zh: "\u6587\u4EF6\u8FC7\u5927\uFF0C\u65E0\u6CD5\u89E3\u6790" },
  "not loaded": { en: "the grammar is not loaded", zh: "\u8BED\u6CD5\u89E3\u6790\u5668\u5C1A\u672A\u52A0\u8F7D" }
};
var CHINESE_INDENT_STYLES = { tabs: "\u5236\u8868\u7B26", spaces: "\u7A7A\u683C" };
function formatEnglishMatch({ lines, isDeclaration }) {
  const location = EN.formatLineList({ items: lines, omittedCount: 0 });
  return `${isDeclaration ? "a likely declaration" : "only a mention"} at ${location}`;
}
function formatChineseMatch({ lines, isDeclaration }) {
  const location = ZH.formatLineList({ items: lines, omittedCount: 0 });
  return isDeclaration ? `\u5728${location}\u627E\u5230\u7591\u4F3C\u58F0\u660E` : `\u4EC5\u5728${location}\u627E\u5230\u5BF9\u5B83\u7684\u63D0\u53CA`;
}
function formatEnglishContext(count, context) {
  return count === 1 ? `1 in a ${context}` : `${count} in ${context}s`;
}
var hasPaths = ({ items }) => String(items[0]).includes(":");
var NOTE_TRANSLATIONS = {
  syntaxError: {
    en: ({ line, path, detail }) => `Syntax error near line ${line}${EN.formatFileSuffix(path)}${formatSyntaxDetail(detail, "en")}.`,
    zh: ({ line, path, detail }) => `${ZH.formatFilePrefix(path)}\u7B2C ${line} \u884C\u9644\u8FD1\u6709\u8BED\u6CD5\u9519\u8BEF${formatSyntaxDetail(detail, "zh")}\u3002`
  },
  moreSyntaxErrors: {
    en: ({ locations }) => `More syntax errors: ${EN.formatList(locations)}.`,
    zh: ({ locations }) => `${ZH.formatList(locations)}\u4E5F\u6709\u8BED\u6CD5\u9519\u8BEF\u3002`
  },
  syntaxNotChecked: {
    en: ({ paths }) => `The syntax was not checked in ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `${ZH.formatList(paths)}\u672A\u505A\u8BED\u6CD5\u68C0\u67E5\u3002`
  },
  removedDefinitions: {
    en: ({ names, path }) => `The change removes ${names ? `the definition of ${EN.formatList(names)}` : "a definition"}${EN.formatFileSuffix(path)}.`,
    zh: ({ names, path }) => `\u6B64\u6539\u52A8\u5220\u9664\u4E86${path ? ` ${path} \u4E2D` : ""}${names ? ` ${ZH.formatList(names)}\u7684` : "\u90E8\u5206"}\u5B9A\u4E49\u3002`
  },
  overlongLines: {
    en: ({ lines, width, path }) => `Wider than the ${width} columns of the other lines${EN.formatFileSuffix(path)}: ${EN.formatLineList(lines)}.`,
    zh: ({ lines, width, path }) => `${ZH.formatFilePrefix(path)}${ZH.formatLineList(lines)}\u8D85\u51FA\u4E86\u5176\u4F59\u4EE3\u7801\u7684\u884C\u5BBD\uFF08${width} \u5217\uFF09\u3002`
  },
  moreOverlongLines: { en: "More files have overlong lines.", zh: "\u5176\u4ED6\u6587\u4EF6\u4E2D\u4E5F\u6709\u8D85\u5BBD\u7684\u884C\u3002" },
  duplicatedLines: {
    en: ({ line, lineCount, side }) => `The new text at line ${line} repeats the ${lineCount === 1 ? "line" : `${lineCount} lines`} ${side} it.`,
    zh: ({ line, lineCount, side }) => `\u7B2C ${line} \u884C\u5904\u7684\u65B0\u5185\u5BB9\u4E0E\u5176${side === "above" ? "\u4E0A" : "\u4E0B"}\u65B9\u7684 ${lineCount} \u884C\u91CD\u590D\u3002`
  },
  escapedNewline: {
    en: ({ line }) => `Line ${line} has \\n as two characters, not as a line break.`,
    zh: ({ line }) => `\u7B2C ${line} \u884C\u4E2D\u7684 \\n \u662F\u4E24\u4E2A\u5B57\u9762\u5B57\u7B26\uFF0C\u800C\u4E0D\u662F\u6362\u884C\u3002`
  },
  retypedCharacter: {
    en: ({ line, original, replacement }) => `The change at line ${line} replaces ${quoteCharacter(original)} with ${quoteCharacter(replacement)}.`,
    zh: ({ line, original, replacement }) => `\u7B2C ${line} \u884C\u5904\u7684\u6539\u52A8\u628A${quoteCharacter(original)} \u6362\u6210\u4E86${quoteCharacter(replacement)}\u3002`
  },
  mixedIndent: {
    en: ({ line, newStyle, surroundingStyle }) => `The new text at line ${line} is indented with ${newStyle}; the lines around it use ${surroundingStyle}.`,
    zh: ({ line, newStyle, surroundingStyle }) => `\u7B2C ${line} \u884C\u5904\u7684\u65B0\u5185\u5BB9\u7528${CHINESE_INDENT_STYLES[newStyle]}\u7F29\u8FDB\uFF0C\u800C\u5468\u56F4\u7684\u884C\u7528${CHINESE_INDENT_STYLES[surroundingStyle]}\u3002`
  },
  escapedTag: {
    en: ({ line, tag }) => `The new text at line ${line} has the escaped tag ${quoteText(tag)}; the old tags were not escaped.`,
    zh: ({ line, tag }) => `\u7B2C ${line} \u884C\u5904\u7684\u65B0\u5185\u5BB9\u542B\u6709\u8F6C\u4E49\u540E\u7684\u6807\u7B7E${quoteText(tag)}\uFF0C\u800C\u539F\u6765\u7684\u6807\u7B7E\u5E76\u672A\u8F6C\u4E49\u3002`
  },
  replacedAll: {
    en: ({ text, count, stringCount, commentCount }) => {
      const parts = [
        stringCount > 0 && formatEnglishContext(stringCount, "string"),
        commentCount > 0 && formatEnglishContext(commentCount, "comment")
      ].filter(Boolean);
      return `Replaced ${EN.formatCount(count, "occurrence")} of ${quoteText(text)}${parts.length > 0 ? ` (${parts.join(", ")})` : ""}.`;
    },
    zh: ({ text, count, stringCount, commentCount }) => {
      const parts = [
        stringCount > 0 && `\u5B57\u7B26\u4E32\u4E2D ${stringCount} \u5904`,
        commentCount > 0 && `\u6CE8\u91CA\u4E2D ${commentCount} \u5904`
      ].filter(Boolean);
      return `\u5DF2\u66FF\u6362 ${count} \u5904${quoteText(text)}${parts.length > 0 ? `\uFF08${parts.join("\uFF0C")}\uFF09` : ""}\u3002`;
    }
  },
  skippedNames: {
    en: ({ names }) => `Longer names that contain it were not changed${names ? `: ${EN.formatList(names)}` : ""}.`,
    zh: ({ names }) => `\u5305\u542B\u5B83\u7684\u66F4\u957F\u540D\u79F0\u672A\u4F5C\u6539\u52A8${names ? `\uFF1A${ZH.formatList(names)}` : ""}\u3002`
  },
  renamedInStrings: {
    en: ({ locations }) => `The rename also changed strings, at ${hasPaths(locations) ? EN.formatList(locations) : EN.formatLineList(locations)}.`,
    zh: ({ locations }) => `\u91CD\u547D\u540D\u8FD8\u6539\u52A8\u4E86${hasPaths(locations) ? ` ${ZH.formatList(locations)}` : ZH.formatLineList(locations)}\u4E2D\u7684\u5B57\u7B26\u4E32\u3002`
  },
  filesWithoutMatch: {
    en: ({ paths }) => `No match in ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `${ZH.formatList(paths)}\u4E2D\u6CA1\u6709\u5339\u914D\u9879\u3002`
  },
  reversedRange: {
    en: (range) => `The model gave the ends of ${EN.formatRange(range)} in reverse order; they were swapped.`,
    zh: (range) => `\u6A21\u578B\u628A${ZH.formatRange(range)}\u7684\u8D77\u6B62\u5199\u53CD\u4E86\uFF0C\u5DF2\u81EA\u52A8\u8C03\u6362\u3002`
  },
  stringsNotReindented: {
    en: "The contents of multi-line strings were not reindented.",
    zh: "\u591A\u884C\u5B57\u7B26\u4E32\u7684\u5185\u5BB9\u4FDD\u6301\u539F\u6709\u7F29\u8FDB\u3002"
  },
  reformattedExternally: {
    en: "These lines had been reformatted externally, so the new text may not match their formatting.",
    zh: "\u8FD9\u4E9B\u884C\u6B64\u524D\u5DF2\u88AB\u5916\u90E8\u91CD\u65B0\u683C\u5F0F\u5316\uFF0C\u65B0\u5185\u5BB9\u7684\u683C\u5F0F\u53EF\u80FD\u4E0E\u4E4B\u4E0D\u4E00\u81F4\u3002"
  },
  externalChangesKept: {
    en: "The file had changed externally; those changes are kept.",
    zh: "\u6587\u4EF6\u6B64\u524D\u5DF2\u88AB\u5916\u90E8\u4FEE\u6539\uFF0C\u8FD9\u4E9B\u4FEE\u6539\u5747\u5DF2\u4FDD\u7559\u3002"
  },
  lostLines: {
    en: ({ path, lines, omittedCount }) => {
      const items = lines.map(
        ({ line, text, isRemoved }) => `former line ${line}${text === void 0 ? "" : ` ${quoteText(text)}`} was ${isRemoved ? "removed" : "altered"}`
      );
      return `Lines that the model wrote in ${path} changed externally: ${EN.formatList({ items, omittedCount })}.`;
    },
    zh: ({ path, lines, omittedCount }) => {
      const items = lines.map(
        ({ line, text, isRemoved }) => `\u539F\u7B2C ${line} \u884C${text === void 0 ? "" : quoteText(text)}\u88AB${isRemoved ? "\u5220\u9664" : "\u4FEE\u6539"}`
      );
      return `\u6A21\u578B\u5199\u5165 ${path} \u7684\u5185\u5BB9\u5DF2\u88AB\u5916\u90E8\u6539\u52A8\uFF1A${items.join("\uFF1B")}${omittedCount > 0 ? `\uFF1B\u53E6\u6709 ${omittedCount} \u884C` : ""}\u3002`;
    }
  },
  moreLostLines: {
    en: ({ paths }) => `Lines that the model wrote in ${EN.formatList(paths)} changed externally too.`,
    zh: ({ paths }) => `\u6A21\u578B\u5199\u5165 ${ZH.formatList(paths)}\u7684\u5185\u5BB9\u4E5F\u5DF2\u88AB\u5916\u90E8\u6539\u52A8\u3002`
  },
  ignoredArguments: {
    en: ({ names }) => `Unsupported arguments were ignored: ${EN.formatList(names)}.`,
    zh: ({ names }) => `\u5DF2\u5FFD\u7565\u4E0D\u652F\u6301\u7684\u53C2\u6570\uFF1A${ZH.formatList(names)}\u3002`
  },
  convertedEncoding: {
    en: ({ from, to }) => `The file was converted from ${from} to ${to}.`,
    zh: ({ from, to }) => `\u6587\u4EF6\u7F16\u7801\u5DF2\u4ECE ${from} \u8F6C\u6362\u4E3A ${to}\u3002`
  },
  formatKept: {
    en: "The file is unchanged, because a write keeps its BOM and line endings.",
    zh: "\u6587\u4EF6\u6CA1\u6709\u53D8\u5316\uFF1A\u5199\u5165\u4F1A\u4FDD\u7559\u539F\u6709\u7684 BOM \u548C\u6362\u884C\u7B26\u3002"
  },
  similarFileExists: {
    en: ({ path }) => `A file with a similar name already exists: ${path}.`,
    zh: ({ path }) => `\u5DF2\u6709\u540D\u79F0\u76F8\u8FD1\u7684\u6587\u4EF6\uFF1A${path}\u3002`
  },
  alreadyRevertedExternally: {
    en: "That change was already reverted externally.",
    zh: "\u8BE5\u6539\u52A8\u5DF2\u5728\u5916\u90E8\u88AB\u8FD8\u539F\u3002"
  },
  alreadyRevertedInStep: {
    en: ({ path }) => `An earlier undo of this step already reverted ${path}.`,
    zh: ({ path }) => `\u672C\u6B65\u9AA4\u4E2D\u8F83\u65E9\u7684\u4E00\u6B21\u64A4\u9500\u5DF2\u8FD8\u539F ${path}\u3002`
  },
  revertedEarlierSession: { en: "That change was made by an earlier session.", zh: "\u8BE5\u6539\u52A8\u6765\u81EA\u4E4B\u524D\u7684\u4F1A\u8BDD\u3002" },
  restoredPreviousText: {
    en: "The previous text was restored over later changes. Another undo reverts this restoration.",
    zh: "\u5DF2\u6062\u590D\u539F\u5148\u7684\u5185\u5BB9\uFF0C\u5E76\u8986\u76D6\u4E86\u5176\u540E\u7684\u6539\u52A8\u3002\u518D\u6B21\u64A4\u9500\u5373\u53EF\u53D6\u6D88\u672C\u6B21\u6062\u590D\u3002"
  },
  restoredRawBytes: {
    en: ({ path }) => `${path} was restored to its earlier bytes, which are not UTF-8 text.`,
    zh: ({ path }) => `${path} \u5DF2\u6062\u590D\u4E3A\u539F\u5148\u7684\u5B57\u8282\u5185\u5BB9\uFF08\u4E0D\u662F UTF-8 \u6587\u672C\uFF09\u3002`
  },
  noOutline: {
    en: ({ reason }) => `No outline: ${UNSUPPORTED_REASONS[reason].en}.`,
    zh: ({ reason }) => `\u65E0\u6CD5\u751F\u6210\u5927\u7EB2\uFF1A${UNSUPPORTED_REASONS[reason].zh}\u3002`
  },
  noSymbols: {
    en: ({ reason }) => `No symbols: ${UNSUPPORTED_REASONS[reason].en}.`,
    zh: ({ reason }) => `\u65E0\u6CD5\u63D0\u53D6\u7B26\u53F7\uFF1A${UNSUPPORTED_REASONS[reason].zh}\u3002`
  },
  outlinePage: {
    en: ({ shownCount, totalCount, nextLine }) => `This is one page of the outline: ${shownCount} of ${totalCount} definitions. The rest start at line ${nextLine}.`,
    zh: ({ shownCount, totalCount, nextLine }) => `\u8FD9\u53EA\u662F\u5927\u7EB2\u7684\u4E00\u9875\uFF1A\u5171 ${totalCount} \u4E2A\u5B9A\u4E49\uFF0C\u663E\u793A\u4E86 ${shownCount} \u4E2A\uFF1B\u5176\u4F59\u4ECE\u7B2C ${nextLine} \u884C\u5F00\u59CB\u3002`
  },
  outlineRange: {
    en: (range) => `The outline covers only ${EN.formatRange(range)}.`,
    zh: (range) => `\u5927\u7EB2\u53EA\u5305\u542B${ZH.formatRange(range)}\u3002`
  },
  innerDefinitionsOmitted: {
    en: ({ count }) => `Inner definitions are not listed (${count}).`,
    zh: ({ count }) => `\u53E6\u6709 ${count} \u4E2A\u5185\u5C42\u5B9A\u4E49\u672A\u5217\u51FA\u3002`
  },
  symbolTruncated: {
    en: ({ nextLine }) => `Only a part was read. The rest starts at line ${nextLine}.`,
    zh: ({ nextLine }) => `\u53EA\u8BFB\u53D6\u4E86\u4E00\u90E8\u5206\uFF1B\u5176\u4F59\u4ECE\u7B2C ${nextLine} \u884C\u5F00\u59CB\u3002`
  },
  contextReduced: {
    en: ({ lineCount }) => `The context was reduced to ${EN.formatCount(lineCount, "line")}.`,
    zh: ({ lineCount }) => `\u4E0A\u4E0B\u6587\u5DF2\u7F29\u51CF\u4E3A ${lineCount} \u884C\u3002`
  },
  wholeDefinitionsOmitted: {
    en: "The result is too large to include every definition whole.",
    zh: "\u7ED3\u679C\u8FC7\u5927\uFF0C\u672A\u80FD\u5B8C\u6574\u5305\u542B\u6240\u6709\u5B9A\u4E49\u3002"
  },
  noEnclosingDefinition: {
    en: ({ matchCount }) => `Matches with no enclosing definition that fits have only a few lines of context (${matchCount}).`,
    zh: ({ matchCount }) => `${matchCount} \u5904\u5339\u914D\u6CA1\u6709\u5927\u5C0F\u5408\u9002\u7684\u5916\u5C42\u5B9A\u4E49\uFF0C\u53EA\u663E\u793A\u4E86\u51E0\u884C\u4E0A\u4E0B\u6587\u3002`
  },
  guardedContext: {
    en: ({ paths }) => `A guard allows only the matching lines of ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `\u53D7\u8BBF\u95EE\u89C4\u5219\u9650\u5236\uFF0C${ZH.formatList(paths)}\u53EA\u663E\u793A\u5339\u914D\u884C\u3002`
  },
  ignoredSearchOptions: {
    en: ({ keys }) => `The search ignored ${EN.formatList(keys)}.`,
    zh: ({ keys }) => `\u641C\u7D22\u65F6 ${ZH.formatList(keys)}\u88AB\u5FFD\u7565\u3002`
  },
  notSearched: {
    en: ({ paths }) => `Not UTF-8, so not searched for non-ASCII text: ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `${ZH.formatList(paths)}\u4E0D\u662F UTF-8 \u7F16\u7801\uFF0C\u672A\u641C\u7D22\u5176\u4E2D\u7684\u975E ASCII \u6587\u672C\u3002`
  },
  noDefinitionsInRange: {
    en: (range) => `No definitions in ${EN.formatRange(range)}.`,
    zh: (range) => `${ZH.formatRange(range)}\u4E2D\u6CA1\u6709\u5B9A\u4E49\u3002`
  },
  noSuchLine: {
    en: ({ line }) => `The file has no line ${line}.`,
    zh: ({ line }) => `\u6587\u4EF6\u4E2D\u6CA1\u6709\u7B2C ${line} \u884C\u3002`
  },
  noSuchDefinition: {
    en: ({ name, match }) => `No definition of ${quoteText(name)}.${match ? ` A text search found ${formatEnglishMatch(match)}.` : ""}`,
    zh: ({ name, match }) => `\u672A\u627E\u5230${quoteText(name)}\u7684\u5B9A\u4E49\u3002${match ? `\u6587\u672C\u641C\u7D22${formatChineseMatch(match)}\u3002` : ""}`
  },
  textSearch: {
    en: ({ name, match }) => `A text search for ${quoteText(name)} found ${match ? formatEnglishMatch(match) : "nothing"}.`,
    zh: ({ name, match }) => `\u6309\u6587\u672C\u641C\u7D22${quoteText(name)}\uFF0C${match ? formatChineseMatch(match) : "\u6CA1\u6709\u7ED3\u679C"}\u3002`
  },
  symbolBeforeOffset: {
    en: ({ line }) => `The symbol ends at line ${line}, before the first requested line.`,
    zh: ({ line }) => `\u8BE5\u7B26\u53F7\u7ED3\u675F\u4E8E\u7B2C ${line} \u884C\uFF0C\u5728\u8BF7\u6C42\u7684\u8D77\u59CB\u884C\u4E4B\u524D\u3002`
  },
  linesWithheld: {
    en: "A guard or a mask on reading hides some of these lines from the model.",
    zh: "\u5176\u4E2D\u90E8\u5206\u884C\u53D7\u8BFB\u53D6\u9650\u5236\u6216\u5DF2\u8131\u654F\uFF0C\u6A21\u578B\u770B\u4E0D\u5230\u539F\u6587\u3002"
  },
  moreNotes: {
    en: ({ count }) => `${EN.formatCount(count, "more note")} not shown.`,
    zh: ({ count }) => `\u53E6\u6709 ${count} \u6761\u63D0\u793A\u672A\u663E\u793A\u3002`
  }
};

// src/client/translations/format-message.ts
var TRANSLATIONS = {
  ...NOTE_TRANSLATIONS,
  ...ARGUMENT_CAUSES,
  ...TEXT_CAUSES,
  ...LINE_CAUSES,
  ...FILE_CAUSES,
  ...UNDO_CAUSES
};
function formatMessage(message, language) {
  const translation = TRANSLATIONS[message.kind]?.[language];
  if (typeof translation !== "function") return translation ?? message.kind;
  const sentence = translation(message, (messages) => formatMessages(messages, language));
  return sentence.replace(/ 。$/, "\u3002");
}
function formatMessages(messages, language) {
  const sentences = new Set(messages.map((message) => formatMessage(message, language)));
  return [...sentences].join(language === "zh" ? "" : " ");
}

// src/client/notes.tsx
var import_jsx_runtime6 = require("react/jsx-runtime");
var capitalizeText = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function Notes({ notes }) {
  const language = useLanguage();
  return notes.map((note, index) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { className: "dbe-note", "data-warning": isSyntaxNote(note) || void 0, children: note.kind === "legacy" ? capitalizeText(note.text) : formatMessage(note, language) }, index));
}

// src/client/diff-rows.ts
var FIXED_REMARK_KINDS = {
  "\\ only the line ending changed": "ending",
  "\\ rest of the change not shown": "changeTruncated",
  "\\ new file": "newFile",
  "\\ previous content not shown": "previousOmitted",
  "\\ BOM added": "bomAdded",
  "\\ BOM removed": "bomRemoved",
  "\\ final newline added": "finalNewlineAdded",
  "\\ final newline removed": "finalNewlineRemoved"
};
var ROW_KINDS_BY_SIGN = {
  " ": "kept",
  "-": "removed",
  "+": "added"
};
function parseMove(line) {
  const [, count, changed, direction, lineNumber, quotedPath] = /^\\ (\d+) lines (changed and )?moved (to|from) line (\d+)(?: in (".*"))?$/.exec(line) ?? [];
  if (count === void 0) return void 0;
  return {
    kind: direction === "to" ? "movedTo" : "movedFrom",
    count: Number(count),
    line: Number(lineNumber),
    path: quotedPath && JSON.parse(quotedPath),
    isChanged: changed !== void 0
  };
}
function parseOmission(line) {
  const [, digits, subject = "", added, removed] = /^\\ (\d+) (added|removed|more) \w+(?: \(\+(\d+) -(\d+)\))? not shown$/.exec(line) ?? [];
  if (digits === void 0) return void 0;
  const count = Number(digits);
  if (subject !== "more") return { kind: "linesOmitted", count, [subject]: count };
  return { kind: "hunksOmitted", count, ...added && { added: Number(added), removed: Number(removed) } };
}
function parseConversion(line) {
  const [, count, from, to = ""] = /^\\ (?:encoding|(\d+) line endings) changed from (\S+) to (\S+)$/.exec(line) ?? [];
  if (from === void 0) return void 0;
  return count ? { kind: "endingsChanged", from, to, count: Number(count) } : { kind: "encodingChanged", from, to };
}
function parseAnnotation(line) {
  if (Object.hasOwn(FIXED_REMARK_KINDS, line)) return { kind: FIXED_REMARK_KINDS[line] };
  return parseMove(line) ?? parseOmission(line) ?? parseConversion(line);
}
function getRowMove(moveRow, offset) {
  if (!moveRow || offset >= moveRow.count) return void 0;
  return { lineNumber: moveRow.line + offset, path: moveRow.path, isChanged: moveRow.isChanged };
}
function applyColumnsAnnotation(row, line) {
  const [, firstColumn, lastColumn] = /^\\ columns (\d+) to (\d+)?/.exec(line) ?? [];
  if (firstColumn === void 0 || !row || !("text" in row)) return;
  const first = Number(firstColumn);
  row.truncation = {
    first,
    last: Number(lastColumn ?? first + row.text.length - 1),
    hasMore: lastColumn !== void 0
  };
}
function parseDiff(diff) {
  const rows = [];
  let oldLineNumber = 1;
  let newLineNumber = 1;
  let moveRow;
  let moveOffset = 0;
  let isFirstHunk = true;
  for (const line of diff.split("\n")) {
    const kind = ROW_KINDS_BY_SIGN[line.charAt(0)];
    if (kind) {
      rows.push({
        kind,
        text: line.slice(1),
        oldLineNumber: kind === "added" ? void 0 : oldLineNumber++,
        newLineNumber: kind === "removed" ? void 0 : newLineNumber++,
        move: getRowMove(moveRow, moveOffset++)
      });
      continue;
    }
    const hunkHeader = /^@@ -(\d+) \+(\d+)/.exec(line);
    if (hunkHeader) {
      if (!isFirstHunk) rows.push({ kind: "gap" });
      isFirstHunk = false;
      oldLineNumber = Number(hunkHeader[1]);
      newLineNumber = Number(hunkHeader[2]);
      continue;
    }
    applyColumnsAnnotation(rows.at(-1), line);
    const annotation = parseAnnotation(line);
    if (!annotation) continue;
    rows.push(annotation);
    if ("line" in annotation) {
      moveRow = annotation;
      moveOffset = 0;
    } else if (annotation.kind === "linesOmitted") {
      moveRow = void 0;
      oldLineNumber += annotation.removed ?? 0;
      newLineNumber += annotation.added ?? 0;
    }
  }
  return rows;
}
function toFileDiff({ diff, ...counts }) {
  return { ...counts, getRows: () => parseDiff(diff) };
}
function parseApprovalReason(reason) {
  const [preamble = "", ...sections] = reason.split("\n=== ");
  const [, mode, justification = "", notesJson = "[]"] = /^escalate sandbox to (\S+): (.*)\nThis changes .*(?:(?:\nNote: .*)+\nNotes as JSON: (.*))?$/.exec(
    preamble
  ) ?? [];
  const files = sections.flatMap((section) => {
    const [header, quotedPath = "", added, removed, moved = 0, movedAndChanged = 0] = /^(".*") \(\+(\d+) -(\d+)(?:, (\d+) moved)?(?:, (\d+) changed and moved)?\)\n/.exec(section) ?? [];
    if (header === void 0) return [];
    return toFileDiff({
      path: JSON.parse(quotedPath),
      added: Number(added),
      removed: Number(removed),
      moved: Number(moved),
      movedAndChanged: Number(movedAndChanged),
      diff: section.slice(header.length)
    });
  });
  if (mode === void 0 || files.length === 0 || files.length < sections.length) return void 0;
  return {
    reason,
    mode,
    justification,
    files,
    notes: JSON.parse(notesJson),
    isPartial: /^\\ .* not shown$/m.test(reason)
  };
}

// src/client/pending-approval.ts
async function sendAnswer(interaction, outcome) {
  if (interaction.answer) return interaction.answer(outcome);
  const value = { sessionId: interaction.sessionId, approvalId: interaction.payload?.approvalId, outcome };
  const receipt = await interaction.respond?.({ ok: true, value });
  if (!receipt?.accepted) throw new Error(`dsh did not accept the outcome "${outcome}".`);
}
function parseInteraction(interaction) {
  const { toolName = "", callId, reason, displayReason } = interaction.payload ?? interaction;
  if (interaction.kind !== "approval" || !CHANGE_TOOL_NAMES.includes(toolName)) return void 0;
  if (displayReason !== void 0 || typeof reason !== "string") return void 0;
  if (typeof (interaction.answer ?? interaction.respond) !== "function") return void 0;
  const request = parseApprovalReason(reason);
  const answer = (outcome) => sendAnswer(interaction, outcome);
  return request && { ...request, key: interaction.key, callId, answer };
}
var approvalCache = /* @__PURE__ */ new WeakMap();
function findPendingApproval(interaction) {
  if (!interaction) return void 0;
  if (!approvalCache.has(interaction))
    approvalCache.set(
      interaction,
      tryOrUndefined(() => parseInteraction(interaction))
    );
  return approvalCache.get(interaction);
}
function useCallApproval({
  callId,
  sessionId = "",
  useSessionStatus
}) {
  const approval = findPendingApproval(
    useSessionStatus?.((statuses) => statuses.get(sessionId)?.pendingInteraction)
  );
  return approval?.callId === callId ? approval : void 0;
}

// src/client/approval-panel.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
var { StateDot: StateDot2 } = PRIMITIVES;
var Button = PRIMITIVES.Button ?? "button";
var SLOT = "conversation.composer";
var PRIORITY = 0.5;
function ApprovalDiff({ approval }) {
  const { files, notes, isPartial } = approval;
  const messages = useMessages();
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notes, { notes }),
    isPartial && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "dbe-note", "data-warning": true, children: messages.partial }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(DiffView, { files, isFullyExpanded: true })
  ] });
}
function getShortcutOutcome(event) {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (event.defaultPrevented || hasModifier || event.nativeEvent.isComposing) return void 0;
  if (event.key === "Escape") return "rejected";
  const isOnButton = event.target.closest("button") !== null;
  return event.key === "Enter" && !isOnButton ? "allowed-once" : void 0;
}
function ApprovalPanel({ approval }) {
  const messages = useMessages();
  const [isAnswered, setAnswered] = (0, import_react6.useState)(false);
  const submitAnswer = (outcome) => {
    if (isAnswered) return;
    setAnswered(true);
    approval.answer(outcome).catch(() => setAnswered(false));
  };
  const handleKeyDown = (event) => {
    const outcome = getShortcutOutcome(event);
    if (!outcome) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) submitAnswer(outcome);
  };
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(
    "section",
    {
      className: "dbe-approval",
      "data-approval-key": approval.key ?? "",
      "aria-label": messages.awaitingApproval,
      "aria-busy": isAnswered,
      onKeyDown: handleKeyDown,
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "dbe-approval-status", children: [
          StateDot2 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(StateDot2, { state: isAnswered ? "ongoing" : "warning" }),
          messages.awaitingApproval
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "dbe-request", tabIndex: 0, children: [
          messages.escalation(approval.mode, approval.justification),
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ErrorBoundary, { fallback: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "dbe-note", children: approval.reason }), children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ApprovalDiff, { approval }) })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "dbe-approval-actions", children: [
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Button, { variant: "outline", disabled: isAnswered, onClick: () => submitAnswer("rejected"), children: messages.reject }),
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Button, { variant: "primary", disabled: isAnswered, onClick: () => submitAnswer("allowed-once"), children: messages.allowOnce })
        ] })
      ]
    }
  );
}
function selectApproval({ pendingInteraction, interactions }) {
  return findPendingApproval(pendingInteraction ?? interactions?.find(({ kind }) => kind === "approval")) ?? null;
}
function installApproval({ slots }) {
  const Panel = ({ matched }) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ApprovalPanel, { approval: matched }, matched.key);
  slots.inject(SLOT, () => slots.register({ name: SLOT, priority: PRIORITY, select: selectApproval }, Panel));
}

// src/client/call-row.css
var call_row_default = `/* Colours and fonts are dsh's theme variables, so light and dark follow its setting. */
.dbe-call,
.dbe-row-notes,
.dbe-approval {
  --dbe-added: var(--dsw-alias-state-success-primary, #22c55e);
  --dbe-removed: var(--dsw-alias-state-error-primary, #ef4444);
  --dbe-moved: var(--dsw-alias-state-business-primary, #4176e6);
  --dbe-warning: var(--dsw-alias-state-warn-primary, #f59e0b);
  --dbe-strong: var(--dsw-alias-label-primary, CanvasText);
  --dbe-plain: var(--dsw-alias-label-secondary, CanvasText);
  --dbe-faint: var(--dsw-alias-label-tertiary, GrayText);
  min-width: 0;
}
:where(.dbe-call, .dbe-request) :where(button) {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}
.dbe-icon {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 1;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.dbe-call {
  position: relative;
}
/* For screen readers. */
.dbe-status {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}
.dbe-row-content {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
  margin-left: 8px;
  font-size: var(--dsh-content-font-size-secondary, 14px);
  line-height: calc(24px + var(--dsh-content-font-delta, 0px));
  white-space: nowrap;
}
[data-legacy] .dbe-row-content {
  color: var(--dbe-plain);
}
.dbe-call[data-state="stopped"] .dbe-row-content {
  color: var(--dsw-alias-state-warn-label, var(--dbe-warning));
}
.dbe-separator {
  flex: none;
  width: 2px;
  height: 2px;
  border-radius: 50%;
  background: var(--dsw-alias-label-caption, GrayText);
}
.dbe-path,
.dbe-summary {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.dbe-path {
  direction: rtl;
  text-align: left;
}
/* The path keeps room for a file name, and takes only the rest of the space that the summary leaves. */
.dbe-row-content > .dbe-path {
  flex: 1 0 12ch;
  max-width: max-content;
}
/* The cause of a refusal takes only the width that the path leaves. */
.dbe-cause {
  flex: 1 1 0;
  min-width: 30%;
}
.dbe-row .dbe-link,
.dbe-link:hover {
  text-decoration: underline dotted 1px;
  text-underline-offset: 3px;
}
[data-legacy] .dbe-row .dbe-link {
  text-decoration: underline var(--dsw-alias-label-quaternary, currentColor);
}
.dbe-counts {
  flex: none;
  font-family: var(--ds-font-family-code, monospace);
  font-size: calc(var(--dsh-content-font-size-secondary, 14px) - 2px);
  white-space: nowrap;
}
/* As in dsh's rows, the counts are coloured only while the row is hovered or expanded. */
.dbe-call:not([data-legacy]) .dbe-row:not(:hover, [aria-expanded="true"]) .dbe-counts > * {
  color: inherit;
}
/* Mixed with the text colour, since dsh's green is too light to read on white. */
.dbe-added {
  color: color-mix(in srgb, var(--dbe-added) 75%, var(--dbe-strong));
}
.dbe-moved {
  color: var(--dbe-moved);
}
.dbe-changed {
  color: color-mix(in srgb, var(--dbe-warning) 70%, var(--dbe-strong));
}
.dbe-badge {
  flex: none;
  padding: 0 8px;
  border-radius: 9px;
  background: color-mix(in srgb, var(--dbe-warning) 16%, transparent);
  color: color-mix(in srgb, var(--dbe-warning) 70%, var(--dbe-strong));
  font-size: 12px;
  line-height: 18px;
}
.dbe-inspect {
  display: flex;
  align-self: flex-start;
  align-items: center;
  gap: 4px;
  margin: 4px 0 2px 4px;
  padding: 2px 8px;
  border: 1px solid var(--dsw-alias-border-l2, GrayText);
  border-radius: 11px;
  color: var(--dbe-plain);
  font-size: 11px;
  line-height: 16px;
  opacity: 0;
}
.dbe-call:hover .dbe-inspect,
.dbe-inspect:focus-visible {
  opacity: 1;
}
/* A narrow row has no room for both the file name and the count of unchanged lines. */
@media (width < 520px) {
  .dbe-row .dbe-moved {
    display: none;
  }
}
@media (prefers-reduced-motion: no-preference) {
  .dbe-call[data-legacy][data-state="running"] .dbe-row {
    animation: dbe-pulse 1.3s ease-in-out infinite alternate;
  }
}
@keyframes dbe-pulse {
  to {
    opacity: 0.5;
  }
}
`;

// src/client/cards.css
var cards_default = `.dbe-note {
  margin: 4px 0 4px 4px;
  color: var(--dbe-plain);
  font-size: 13px;
  font-weight: 400;
  line-height: 20px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.dbe-note[data-warning] {
  padding: 6px 14px;
  border-radius: 12px;
  background: color-mix(in srgb, var(--dbe-warning) 14%, transparent);
  color: var(--dbe-strong);
}

.dbe-card {
  container-type: inline-size;
  margin: 4px 0 4px 4px;
  overflow: clip;
  border-radius: var(--dsw-radius-lg, 12px);
  background: var(--dsw-alias-markdown-code-block, Canvas);
  color: var(--dbe-strong);
  font: var(--dsw-font-markdown-code-block, 13px / 22px monospace);
}
.dbe-toolbar {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 10px;
  padding: 8px 14px;
  color: var(--dbe-plain);
  font: var(--dsw-font-xs-13, 13px / 20px sans-serif);
}
.dbe-toolbar > button {
  margin-left: auto;
  color: var(--dbe-moved);
}
:is(.dbe-toolbar, .dbe-file) + .dbe-file {
  border-top: 1px solid var(--dsw-alias-border-l2, GrayText);
}
.dbe-banner {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 24px;
  padding: 10px 14px 4px;
  background: var(--dsw-alias-markdown-code-block, Canvas);
  color: var(--dbe-faint);
  font: 11px / 18px var(--dsw-font-family, sans-serif);
}
.dbe-banner:last-child {
  padding-bottom: 10px;
}
.dbe-removed {
  color: var(--dbe-removed);
}
.dbe-fold {
  display: flex;
  margin-right: -4px;
  color: var(--dbe-faint);
}
.dbe-fold[aria-expanded="false"] {
  rotate: -90deg;
}
.dbe-actions,
.dbe-size {
  display: flex;
  flex: none;
  gap: 4px;
  margin-left: auto;
}
.dbe-size + .dbe-actions {
  margin-left: 0;
}
.dbe-action {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: var(--dsw-radius-sm, 6px);
  color: var(--dbe-plain);
}
.dbe-action:hover {
  background: var(--dsw-alias-interactive-bg-hover, transparent);
}
.dbe-body {
  max-height: 70vh;
  padding: 4px 0 10px;
  overflow: auto;
}
.dbe-rows {
  padding-bottom: 10px;
  overflow-x: auto;
}
[data-wrap="false"] :is(.dbe-body, .dbe-rows) > * {
  min-width: max-content;
}
.dbe-body:not(:last-child) {
  padding-bottom: 0;
}
.dbe-chunk {
  content-visibility: auto;
  contain-intrinsic-height: auto 2200px;
}
.dbe-more {
  display: block;
  width: 100%;
  padding: 4px 14px 10px;
  color: var(--dbe-faint);
  font: var(--dsw-font-xs-13, 13px sans-serif);
}
.dbe-more:hover,
button.dbe-remark:hover {
  color: var(--dbe-strong);
}

.dbe-line {
  display: flex;
  min-height: 1lh;
  padding: 0 14px;
}
.dbe-number {
  flex: none;
  width: calc(var(--dbe-digits) * 1ch);
  margin-right: 14px;
  color: var(--dbe-faint);
  text-align: right;
  white-space: pre;
  user-select: none;
}
[data-row] > .dbe-number {
  margin-right: min(1ch, var(--dbe-digits) * 1ch);
}
.dbe-sign {
  flex: none;
  width: 2ch;
  color: color-mix(in srgb, var(--dbe-tint) 75%, var(--dbe-strong));
  user-select: none;
}
/* A diff wraps by default, so that no change is out of view to the right. */
.dbe-text,
[data-wrap="true"] .dbe-host-lines > :last-child > * > :last-child {
  min-width: 0;
  white-space: break-spaces;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.dbe-line[data-row="added"] {
  --dbe-tint: var(--dbe-added);
}
.dbe-line[data-row="removed"] {
  --dbe-tint: var(--dbe-removed);
}
.dbe-card :is(.dbe-line, .dbe-remark)[data-moved],
.dbe-remark[data-remark^="moved"] {
  --dbe-tint: var(--dbe-moved);
}
.dbe-line,
.dbe-remark {
  background: color-mix(in srgb, var(--dbe-tint, transparent) 11%, transparent);
}
.dbe-line[data-row="kept"],
.dbe-line[data-row="removed"][data-moved] {
  color: var(--dbe-plain);
}
[data-match="true"] {
  --dbe-tint: var(--dbe-moved);
}
[data-match="false"] {
  color: var(--dbe-plain);
}
.dbe-text mark {
  border-radius: 3px;
  background: color-mix(in srgb, var(--dbe-tint) 30%, transparent);
  color: inherit;
}
.dbe-aside {
  color: var(--dbe-faint);
  user-select: none;
}
.dbe-remark,
.dbe-heading,
.dbe-prose {
  display: block;
  box-sizing: border-box;
  width: 100%;
  padding: 1px 14px;
  color: var(--dbe-faint);
  font: var(--dsw-font-xs-13, 13px / 20px sans-serif);
  overflow-wrap: anywhere;
}
.dbe-remark[data-remark^="moved"] {
  color: var(--dbe-moved);
}
.dbe-card .dbe-remark[data-emphasis] {
  --dbe-tint: var(--dbe-warning);
  color: var(--dbe-strong);
}
.dbe-causes {
  padding: 4px 0 10px;
}
.dbe-causes:first-child {
  padding-top: 10px;
}
.dbe-causes .dbe-prose {
  color: var(--dbe-strong);
}
.dbe-causes + * > .dbe-heading {
  margin-top: 0;
}
.dbe-heading {
  margin-top: 8px;
}
.dbe-prose {
  color: var(--dbe-plain);
  white-space: pre-wrap;
}
.dbe-card > :first-child > .dbe-body:first-child {
  padding-top: 10px;
}

/* dsh's read block, reduced to its lines. */
.dbe-card .dbe-host-lines {
  margin: 0;
  background: none;
}
.dbe-host-lines > :first-child:not(:last-child) {
  display: none;
}
.dbe-card .dbe-host-lines > :last-child {
  padding: 0 14px;
}
.dbe-card .dbe-host-lines > :last-child > * > :first-child {
  width: calc(var(--dbe-digits) * 1ch);
  margin-right: 14px;
  padding: 0;
}

@container (width < 420px) {
  /* Long counts move to a line of their own instead of squeezing the path. */
  .dbe-banner {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .dbe-banner > .dbe-path {
    flex: 1 1 16ch;
    max-width: max-content;
  }
  .dbe-request .dbe-actions {
    display: none;
  }
  .dbe-line,
  .dbe-remark {
    padding-inline: 8px;
  }
  .dbe-line[data-row] {
    font-size: 12px;
  }
  /* One line number per row: the new number, or the old number for a removed line. */
  .dbe-line:is([data-row="kept"], [data-row="added"]) > :first-child,
  .dbe-line[data-row="removed"] > :nth-child(2) {
    display: none;
  }
}
`;

// src/client/produced-files.tsx
var import_jsx_runtime8 = require("react/jsx-runtime");
var DATA_KEY = "better-edit-produced";
var HOST_DATA_KEY = "deliverables";
function applyEvent(turn, { type, seq, data }) {
  const callId = data.callId ?? data.message?.source.callId ?? "";
  if (type === "tool/call") {
    const call2 = { toolName: data.name, argumentPath: getArgumentPath(parseArguments(data.arguments)) };
    return { ...turn, calls: new Map(turn.calls).set(callId, call2) };
  }
  const call = turn.calls.get(callId);
  const savedFiles = data.meta?.files ?? (call?.toolName === "write" ? void 0 : data.meta?.diffs);
  if (!call || !savedFiles) return turn;
  const paths = [...new Set(savedFiles.map(({ path }) => path))];
  return { ...turn, results: [...turn.results, { ...call, seq, paths }] };
}
var EVENT_DEFINITION = {
  kind: DATA_KEY,
  match({ type, data, surfaceOp }) {
    if (typeof data?.turn !== "number") return null;
    const isCall = type === "tool/call" && CHANGE_TOOL_NAMES.includes(data.name ?? "");
    const isResult = type === "tool/result" && surfaceOp === "append";
    if (type !== "turn/start" && !isCall && !isResult) return null;
    return { id: String(data.turn), role: type === "turn/start" ? "start" : "update" };
  },
  start: (_, { event }) => ({
    turn: event.data.turn,
    calls: /* @__PURE__ */ new Map(),
    results: []
  }),
  update: ({ state }, { event }) => tryOrUndefined(() => applyEvent(state, event)) ?? state,
  // Returning `previous` avoids a render of the turn.
  buildLocationData({ state }, scope, previous) {
    if (scope !== "turn" || !state) return null;
    return previous?.value === state ? previous : { kind: "turn", turn: state.turn, key: DATA_KEY, value: state };
  }
};
function replaceProducedFiles(owner, hostTurn) {
  const get = (kind) => kind === HOST_DATA_KEY ? hostTurn : owner.turn.data.get(kind);
  return { ...owner, turn: { ...owner.turn, data: { get } } };
}
function listMentionableFiles({ seq, paths, argumentPath }, cwd) {
  const files = paths.map((path) => ({
    seq,
    path: resolvePath(path, cwd),
    argumentPath: formatPath(path, { cwd })
  }));
  const suffix = `/${argumentPath?.replace(/^\.\//, "")}`;
  const namedFile = files.find(({ path }) => path.endsWith(suffix));
  return namedFile && cwd ? [...files, { ...namedFile, argumentPath }] : files;
}
function listRemainingFiles(results) {
  const files = [];
  for (const { seq, paths, toolName } of results) {
    const isUndo = toolName === "undo_last_edit";
    for (const path of paths) {
      const revertedIndex = isUndo ? files.findLastIndex((file) => file.path === path && !file.isUndo) : -1;
      if (revertedIndex >= 0) files.splice(revertedIndex, 1);
      else files.push({ seq, path, isUndo });
    }
  }
  return files;
}
function correctProducedFiles(owner, results, changedFiles) {
  const hostTurn = owner.turn.data.get(HOST_DATA_KEY);
  const hostFiles = hostTurn?.produced.filter(({ seq }) => !results.some((result) => result.seq === seq)) ?? [];
  const produced = [...hostFiles, ...changedFiles].sort((left, right) => left.seq - right.seq);
  return replaceProducedFiles(owner, { ...hostTurn, produced });
}
function getChangeResults(owner) {
  return owner.turn.data.get(DATA_KEY)?.results ?? [];
}
function isProducedList({ select }) {
  const emptyOwner = { seq: 1, turn: { data: /* @__PURE__ */ new Map() } };
  return JSON.stringify(
    select?.(replaceProducedFiles(emptyOwner, { produced: [{ seq: 0, path: DATA_KEY }] }))
  ).includes(DATA_KEY);
}
function registerProducedFiles(ctx, serviceName) {
  const service = ctx.get(serviceName);
  const registry = service.events ?? service;
  registry.register(EVENT_DEFINITION);
}
function installFileMentions(ctx) {
  const mentions = ctx.get("chatFileMentions");
  const { forClosing } = mentions;
  const correctOwner = (owner, sessionId = "") => {
    const results = getChangeResults(owner);
    const cwd = tryOrUndefined(
      () => ctx.get("sessions").list.getSnapshot().byId[sessionId]?.cwd
    );
    const files = results.flatMap((result) => listMentionableFiles(result, cwd));
    return results.length > 0 ? correctProducedFiles(owner, results, files) : owner;
  };
  ctx.effect(() => {
    mentions.forClosing = (owner, ...rest) => tryOrUndefined(() => forClosing.call(mentions, correctOwner(owner, ...rest), ...rest)) ?? forClosing.call(mentions, owner, ...rest);
    return () => {
      mentions.forClosing = forClosing;
    };
  });
}
function installProducedList(ctx) {
  overrideSlotEntry(ctx, "conversation.chat.turnTail", isProducedList, (hostEntry) => {
    if (!hostEntry) return void 0;
    const HostComponent = hostEntry.component;
    return {
      // The slot is selected even for an empty list; otherwise dsh's list would be rendered.
      select(owner) {
        const results = getChangeResults(owner);
        if (results.length === 0) return null;
        return { list: hostEntry.select?.(correctProducedFiles(owner, results, listRemainingFiles(results))) };
      },
      component: (props) => props.matched.list === null ? null : /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(HostComponent, { ...props, matched: props.matched.list })
    };
  });
}

// src/client/revert-button.css
var revert_button_default = '.dbe-revert {\n  display: flex;\n  align-items: flex-start;\n  gap: 8px;\n  margin: 4px 0 2px 4px;\n  color: var(--dbe-plain);\n  font-size: 12px;\n  line-height: 22px;\n}\n.dbe-revert button {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 4px;\n  padding: 0 10px;\n  border: 1px solid var(--dsw-alias-border-l2, GrayText);\n  border-radius: 11px;\n  line-height: 20px;\n}\n.dbe-revert button:disabled {\n  opacity: 0.5;\n  cursor: default;\n}\n.dbe-revert button:enabled:hover {\n  background: var(--dsw-alias-interactive-bg-hover, transparent);\n}\n.dbe-revert > span {\n  min-width: 0;\n  overflow-wrap: anywhere;\n  white-space: pre-line;\n}\n.dbe-revert:is([data-revert="conflict"], [data-revert="failed"]) > span {\n  color: var(--dbe-removed);\n}\n';

// src/client/revert-state.ts
var import_react7 = require("react");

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
var LINE_CONFLICT = /^(.*): lines? ([\d, -]+?)(?: and (\d+) more)? changed later\.$/;
function parseLineConflict(line) {
  const [, path, ranges, moreCount] = LINE_CONFLICT.exec(line) ?? [];
  if (path === void 0 || ranges === void 0) return void 0;
  return { path, ranges, hasMoreRanges: moreCount !== void 0 };
}

// src/client/revert-state.ts
var remoteCommands;
var statesByChangeId = /* @__PURE__ */ new Map();
var listeners = /* @__PURE__ */ new Set();
function notifyListeners() {
  for (const listener of listeners) listener();
}
function subscribeToStates(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
function setState(changeId, state) {
  statesByChangeId.set(changeId, state);
  notifyListeners();
}
function installRevertCommand(ctx) {
  const commandContext = ctx;
  ctx.effect(() => {
    remoteCommands = commandContext.remote.commands;
    return () => {
      remoteCommands = void 0;
    };
  });
  commandContext.on("command/executed", () => {
    for (const [changeId, { status }] of statesByChangeId)
      if (status !== "running") statesByChangeId.delete(changeId);
    notifyListeners();
  });
}
async function findCommandName(sessionId) {
  const response = await remoteCommands?.list(sessionId);
  if (!response?.ok) return void 0;
  return response.value.find(
    ({ name, description }) => description === UNDO_DESCRIPTION && name.replace(COMMAND_PREFIX, "") === "undo"
  )?.name;
}
function parseResult({ kind, text = "" }) {
  const lines = text.split("\n");
  const statuses = Object.keys(SUMMARIES);
  const status = statuses.find((key) => SUMMARIES[key] === lines[0]);
  if (status) return { status, details: lines.slice(1) };
  return kind === "success" ? { status: "reverted", details: [] } : { status: "failed", details: lines };
}
async function executeRevert(sessionId, changeId) {
  const name = await findCommandName(sessionId);
  const response = name === void 0 ? void 0 : await remoteCommands?.execute(sessionId, `/${name} ${CHANGE_OPTION} ${changeId}`, []);
  if (response?.ok && response.value) return parseResult(response.value.result);
  return { status: "failed", details: response?.ok === false ? [response.error.message] : [] };
}
function canRevert(state) {
  return !["running", "reverted", "alreadyReverted", "expired"].includes(state?.status ?? "");
}
async function revertChange(sessionId, changeId) {
  if (!canRevert(statesByChangeId.get(changeId))) return;
  setState(changeId, { status: "running", details: [] });
  try {
    setState(changeId, await executeRevert(sessionId, changeId));
  } catch (error) {
    setState(changeId, { status: "failed", details: [error.message] });
  }
}
function useRevertState(changeId) {
  return (0, import_react7.useSyncExternalStore)(subscribeToStates, () => statesByChangeId.get(changeId));
}
function useHasUndoCommand(sessionId) {
  const [hasCommand, setHasCommand] = (0, import_react7.useState)(true);
  (0, import_react7.useEffect)(() => {
    findCommandName(sessionId).then(
      (name) => setHasCommand(name !== void 0),
      () => setHasCommand(false)
    );
  }, [sessionId]);
  return hasCommand;
}

// src/client/tool-views.tsx
var import_react12 = require("react");

// src/client/change-card.tsx
var import_react9 = require("react");

// src/client/pending-card.tsx
var import_react8 = require("react");

// src/client/requested-edits.ts
var TEXT_INDEXES = {
  replace: { newText: 2 },
  delete: {},
  after: { newText: 1 },
  before: { newText: 1 },
  append: { newText: 0 },
  prepend: { newText: 0 },
  in: { oldText: 1, newText: 2 },
  every: { oldText: 0, newText: 1 },
  word: { oldText: 0, newText: 1 },
  move: {},
  copy: {},
  indent: {},
  dedent: {}
};
var ITEM_LIST_KEY_PATTERN = /^(edits?|items|changes)$/;
var VERB_KEY_PATTERN = /^(op|operation|type|kind|action|verb)$/;
var OLD_TEXT_KEY_PATTERN = /^old/;
var NEW_TEXT_KEY_PATTERN = /^(text|new|content|replacement|replace_?with)/i;
var isVerb = (value) => typeof value === "string" && Object.hasOwn(TEXT_INDEXES, value);
var toText = (value) => typeof value === "string" ? value : void 0;
function findField(fields, keyPattern) {
  return Object.entries(fields).find(([key]) => keyPattern.test(key))?.[1];
}
function describeArrayItem(elements) {
  const [firstElement, ...otherElements] = elements;
  const hasVerb = isVerb(firstElement);
  if (!hasVerb && (elements.length !== 3 || String(firstElement).length > 3)) return { operation: "other" };
  const operation = hasVerb ? firstElement : "replace";
  const fields = hasVerb ? otherElements : elements;
  const indexes = TEXT_INDEXES[operation];
  const getText = (index) => index === void 0 ? void 0 : toText(fields[index]);
  const newText = getText(indexes.newText);
  if (operation === "replace" && newText === "") return { operation: "delete" };
  return { operation, oldText: getText(indexes.oldText), newText };
}
function describeItem(item) {
  if (Array.isArray(item)) return describeArrayItem(item);
  if (typeof item !== "object" || item === null) return { operation: "other" };
  const verb = findField(item, VERB_KEY_PATTERN);
  return {
    operation: isVerb(verb) ? verb : "other",
    oldText: toText(findField(item, OLD_TEXT_KEY_PATTERN)),
    newText: toText(findField(item, NEW_TEXT_KEY_PATTERN))
  };
}
var parseIfJson = (value) => typeof value === "string" ? tryOrUndefined(() => JSON.parse(value)) : value;
function describeRequestedEdits(args) {
  const items = parseIfJson(findField(args, ITEM_LIST_KEY_PATTERN));
  if (!items) return findField(args, OLD_TEXT_KEY_PATTERN) === void 0 ? [] : [describeItem(args)];
  const isSingleItem = !Array.isArray(items) || typeof parseIfJson(items[0]) !== "object";
  return isSingleItem ? [describeItem(items)] : items.map(parseIfJson).map(describeItem);
}
function listAlsoInPaths({ also_in: paths }) {
  return [paths].flat().filter((path) => typeof path === "string");
}

// src/cards/control-characters.ts
var CONTROL_CHARACTERS = /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
var formatCharCode = (char) => char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
function escapeControlCharacters(text) {
  return text.replace(CONTROL_CHARACTERS, (char) => `<U+${formatCharCode(char)}>`);
}

// src/client/requested-edits-view.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function listRows({ operation, oldText, newText }, messages) {
  const createRows = (kind, text) => text ? text.replace(/\r?\n$/, "").split(/\r?\n/).map((line) => ({ kind, text: line })) : [];
  return [
    { kind: "heading", text: messages.operations[operation] },
    ...createRows("removed", oldText),
    ...createRows("added", newText)
  ];
}
function renderRow({ kind, text }, key) {
  if (kind === "heading")
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("div", { className: "dbe-remark", children: text }, key);
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("div", { className: "dbe-line", "data-row": kind, children: [
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "dbe-sign", children: kind === "added" ? "+" : "-" }),
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "dbe-text", children: escapeControlCharacters(text) })
  ] }, key);
}
function RequestedEditsView({
  edits,
  alsoInPaths
}) {
  const messages = useMessages();
  const rows = edits.flatMap((edit) => listRows(edit, messages));
  if (alsoInPaths.length > 0) rows.unshift({ kind: "heading", text: messages.alsoIn(alsoInPaths) });
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("div", { className: "dbe-card", "data-card": "requested", "data-wrap": "true", children: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(CollapsibleRows, { rows, renderRows: (visibleRows) => visibleRows.map(renderRow) }) }) });
}

// src/client/saved-change.ts
var MAX_LINE_EDIT_COUNT = 1e3;
var splitLines = (text) => text ? text.split("\n") : [];
function diffHostHunk({ oldText, newText }) {
  const oldLines = splitLines(oldText);
  const newLines = splitLines(newText);
  const createRows = (kind, lines) => lines.map((text) => ({ kind, text }));
  const changes = diffArrays(oldLines, newLines, { maxEditLength: MAX_LINE_EDIT_COUNT });
  if (!changes) return [...createRows("removed", oldLines), ...createRows("added", newLines)];
  return changes.flatMap(({ added, removed, value }) => {
    if (removed) return createRows("removed", value);
    return createRows(added ? "added" : "kept", value);
  });
}
function parseNumberedHunk({ oldText, newText }) {
  const parseSide = (kind, text) => splitLines(text).map((line) => {
    const [, lineNumber, lineText] = /^ *(\d+) {2}(.*)$/s.exec(line) ?? [];
    if (lineText === void 0) return { kind: "linesOmitted", count: Number(/\d+/.exec(line)?.[0]) };
    return {
      kind,
      text: lineText,
      [kind === "added" ? "newLineNumber" : "oldLineNumber"]: Number(lineNumber)
    };
  });
  return [...parseSide("removed", oldText), ...parseSide("added", newText)];
}
function createFileDiff(path, rows) {
  const countRows = (kind) => rows.filter((row) => row.kind === kind).length;
  return { path, added: countRows("added"), removed: countRows("removed"), moved: 0, getRows: () => rows };
}
function parseLegacyChange(diffs, text) {
  if (!diffs[0]) return { files: [], notes: [] };
  const summary = /^(?:Edited|Reverted) .* \(\+(\d+) -(\d+)\)(?:\n|$)/.exec(text);
  const rows = diffs.flatMap((diff, index) => [
    ...index > 0 ? [{ kind: "gap" }] : [],
    ...summary ? parseNumberedHunk(diff) : diffHostHunk(diff)
  ]);
  const file = createFileDiff(diffs[0].path, rows);
  const added = Number(summary?.[1] ?? file.added);
  const removed = Number(summary?.[2] ?? file.removed);
  const savedLineCount = rows.reduce(
    (sum, row) => sum + ("count" in row ? row.count : Number("text" in row)),
    0
  );
  if (savedLineCount < added + removed)
    rows.push({ kind: "linesOmitted", count: added + removed - savedLineCount });
  return {
    files: [{ ...file, added, removed }],
    notes: parseSavedNotes({ notes: Array.from(text.matchAll(/^Note: (.*)$/gm), ([, note = ""]) => note) })
  };
}
function parseSavedChange(meta, text) {
  const { files, diffs, ...noteFields } = meta ?? {};
  if (Array.isArray(files)) return { files: files.map(toFileDiff), notes: parseSavedNotes(noteFields) };
  return Array.isArray(diffs) ? parseLegacyChange(diffs, text) : void 0;
}

// src/client/pending-card.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
var SIZE_POLL_MS = 250;
function StreamedSize({ args }) {
  const [length, setLength] = (0, import_react8.useState)(0);
  (0, import_react8.useEffect)(() => {
    const updateLength = () => setLength(args?.chunks?.reduce((sum, chunk) => sum + chunk.length, 0) ?? 0);
    updateLength();
    const timer = setInterval(updateLength, SIZE_POLL_MS);
    return () => clearInterval(timer);
  }, [args]);
  if (length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "dbe-summary", children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(RowText, { children: `${Math.ceil(length / 1024)}KB` }) });
}
function getRequestedDiffs(args) {
  const { old_string: oldText, new_string: newText } = args;
  const path = getArgumentPath(args);
  if (path === void 0) return void 0;
  if (typeof oldText !== "string" || typeof newText !== "string" || args.edits) return void 0;
  return [createFileDiff(path, diffHostHunk({ path, oldText, newText }))];
}
function PendingCard({ call, kind }) {
  const { block, cwd, home, openFile } = call;
  const approval = useCallApproval(call);
  const args = (0, import_react8.useMemo)(() => getCallArguments(block), [block]);
  const requestedDiffs = (0, import_react8.useMemo)(() => getRequestedDiffs(args), [args]);
  const edits = (0, import_react8.useMemo)(() => describeRequestedEdits(args), [args]);
  const path = resolveArgumentPath(call);
  const state = getCallState(block);
  if (state === "preparing") {
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(CallRow, { call, kind, path, summary: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(StreamedSize, { args: block.args }) });
  }
  const verifiedDiffs = approval?.files;
  const files = verifiedDiffs ?? requestedDiffs;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
    CallRow,
    {
      call,
      kind,
      path,
      summary: state === "running" && files && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(ChangeCounts, { files }),
      children: files ? /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(DiffView, { files, cwd, home, openFile: verifiedDiffs && openFile }) : edits.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(RequestedEditsView, { edits, alsoInPaths: listAlsoInPaths(args) })
    }
  );
}

// src/client/revert-button.tsx
var import_jsx_runtime11 = require("react/jsx-runtime");
var ENGLISH_MESSAGES2 = {
  revert: "Revert",
  running: "Reverting\u2026",
  reverted: "Reverted",
  alreadyReverted: "Already reverted",
  conflict: "Not reverted, because of a conflict",
  busy: "The agent is running. Try again when it has stopped.",
  expired: "The agent has reverted this change, or its undo record has expired.",
  failed: "Could not revert",
  lineConflict: ({ path, ranges, hasMoreRanges }) => `${path}: ${/^\d+$/.test(ranges) ? "line" : "lines"} ${ranges}${hasMoreRanges ? " and more" : ""} changed later.`
};
var CHINESE_MESSAGES2 = {
  revert: "\u8FD8\u539F",
  running: "\u6B63\u5728\u8FD8\u539F\u2026",
  reverted: "\u5DF2\u8FD8\u539F",
  alreadyReverted: "\u6B64\u524D\u5DF2\u8FD8\u539F",
  conflict: "\u5B58\u5728\u51B2\u7A81\uFF0C\u672A\u8FD8\u539F",
  busy: "\u667A\u80FD\u4F53\u6B63\u5728\u8FD0\u884C\uFF0C\u8BF7\u5728\u5176\u505C\u6B62\u540E\u91CD\u8BD5\u3002",
  expired: "\u667A\u80FD\u4F53\u5DF2\u64A4\u9500\u6B64\u6539\u52A8\uFF0C\u6216\u5176\u64A4\u9500\u8BB0\u5F55\u5DF2\u8FC7\u671F\u3002",
  failed: "\u65E0\u6CD5\u8FD8\u539F",
  lineConflict: ({ path, ranges, hasMoreRanges }) => `${path}\uFF1A\u7B2C ${ranges} \u884C${hasMoreRanges ? "\u7B49\u5904" : ""}\u540E\u6765\u88AB\u4FEE\u6539\u8FC7\u3002`
};
function RevertControls({ sessionId, changeId }) {
  const messages = useLanguage() === "zh" ? CHINESE_MESSAGES2 : ENGLISH_MESSAGES2;
  const state = useRevertState(changeId);
  if (!useHasUndoCommand(sessionId)) return null;
  const details = state?.details.map((line) => {
    const conflict = parseLineConflict(line);
    return conflict ? messages.lineConflict(conflict) : line;
  });
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "dbe-revert", "data-revert": state?.status ?? "idle", children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("button", { type: "button", disabled: !canRevert(state), onClick: () => revertChange(sessionId, changeId), children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "undo", size: 12 }),
      messages.revert
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { role: "status", children: state && [messages[state.status], ...details ?? []].join("\n") })
  ] });
}
function RevertButton({ call: { sessionId, block } }) {
  const changeId = block.meta?.changeId;
  if (sessionId === void 0 || typeof changeId !== "number") return null;
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(RevertControls, { sessionId, changeId }, changeId);
}

// src/client/text-card.tsx
var import_jsx_runtime12 = require("react/jsx-runtime");
var ERROR_PREFIX_PATTERN = /^Error: (?:\[(E_\w+)\] )?/;
var ENVELOPE_PATTERN = /^<path>.*\n<type>.*\n<content>\n|\n<\/content>$/g;
function ResultLines({ text, ...options }) {
  const messages = useMessages();
  const resultLines = parseResultLines(text, options);
  const digitCount = resultLines.reduce(
    (maximum, resultLine) => Math.max(maximum, resultLine.kind === "code" ? resultLine.label.length : 0),
    1
  );
  const renderLine = (resultLine, key) => resultLine.kind === "code" ? /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(NumberedLine, { label: resultLine.label, children: resultLine.text }, key) : /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("div", { className: `dbe-${resultLine.kind}`, children: resultLine.kind === "prose" ? resultLine.text : messages.currentLines(resultLine.line, resultLine.path) }, key);
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("div", { style: getGutterStyle(digitCount), children: /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(CollapsibleRows, { rows: resultLines, renderRows: (visibleRows) => visibleRows.map(renderLine) }) });
}
function TextCard({ call, kind }) {
  const { block, toolName } = call;
  const isFailed = getCallState(block) === "failed";
  const args = getCallArguments(block);
  const result = getResultText(block) || isFailed && block.error?.code || "";
  const code = block.isError ? ERROR_PREFIX_PATTERN.exec(result)?.[1] : void 0;
  const text = result.replace(block.isError ? ERROR_PREFIX_PATTERN : ENVELOPE_PATTERN, "");
  const offset = Number(args.offset ?? 1);
  const isPage = toolName === "read" && !block.isError && args.symbol === void 0 && offset > 0;
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(
    CallRow,
    {
      call,
      kind,
      path: isFailed ? void 0 : resolveArgumentPath(call),
      lineNumber: isPage && offset > 1 ? offset : void 0,
      summary: isFailed && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { className: "dbe-summary dbe-removed", children: stripProseAnchors(text.split("\n", 1)[0] ?? "") }),
      children: text && /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "dbe-card", "data-card": block.isError ? "refusal" : "text", children: [
        code && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("div", { className: "dbe-banner dbe-removed", children: code }),
        /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(ResultLines, { text, isError: block.isError, firstLineNumber: isPage ? offset : void 0 })
      ] })
    }
  );
}

// src/client/change-card.tsx
var import_jsx_runtime13 = require("react/jsx-runtime");
function findSavedChange(block) {
  if (block.isError) return void 0;
  const change = parseSavedChange(block.meta, getResultText(block));
  const isPlaceholder = block.parentCallId !== void 0 && !hasSavedFiles(block) && change?.files.length === 0;
  return isPlaceholder ? void 0 : change;
}
function ChangeCard({ call }) {
  const { block, cwd, home, openFile } = call;
  const messages = useMessages();
  const change = (0, import_react9.useMemo)(() => findSavedChange(block), [block]);
  const isSubCall = isFileSubCall(block);
  const kind = getRowKind(call);
  const state = getCallState(block);
  if (state !== "ok" && state !== "failed") return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(PendingCard, { call, kind });
  if (isSubCall) {
    const summary2 = /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "dbe-summary", children: state === "ok" ? messages.partOfCall : messages.fileNotChanged });
    return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(CallRow, { call, kind, path: resolveArgumentPath(call), summary: summary2 });
  }
  if (!change) return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(TextCard, { call, kind });
  const { files, notes } = change;
  const summary = /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)(import_jsx_runtime13.Fragment, { children: [
    files.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "dbe-summary", children: messages.moreFiles(files.length - 1) }),
    files.length > 0 ? /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(ChangeCounts, { files }) : /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "dbe-summary", children: messages.unchanged }),
    notes.some(isSyntaxNote) && /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "dbe-badge", children: messages.syntax })
  ] });
  const path = files[0]?.path ?? resolveArgumentPath(call);
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(CallRow, { call, kind, path, summary, children: files.length + notes.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)(import_jsx_runtime13.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Notes, { notes }),
    files.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(DiffView, { files, cwd, home, openFile }),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(RevertButton, { call })
  ] }) });
}

// src/client/grep-card.tsx
var import_jsx_runtime14 = require("react/jsx-runtime");
function renderRow2(row, key, messages) {
  if ("text" in row) {
    return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("div", { "data-match": row.kind === "match", children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(NumberedLine, { label: row.number, children: row.text }) }, key);
  }
  const label = row.kind === "withheld" ? messages.withheld : row.kind === "entry" && row.label;
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("div", { className: "dbe-remark", children: row.kind === "gap" ? "\u22EF" : [messages.lineRange(row.first, row.last), label].filter(Boolean).join(" \xB7 ") }, key);
}
function FileMatches({ path, rows }) {
  const messages = useMessages();
  const lines = rows.filter((row) => "text" in row);
  const heading = /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(import_jsx_runtime14.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dbe-path", children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(PathLabel, { children: path }) }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dbe-size", children: messages.matches(lines.filter(({ kind }) => kind === "match").length) })
  ] });
  const getCopyText = () => lines.map(({ text }) => text).join("\n");
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(FileSection, { path, heading, isInitiallyWrapped: false, getCopyText, children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("div", { style: getGutterStyle(Math.max(3, String(lines.at(-1)?.number ?? 0).length)), children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
    CollapsibleRows,
    {
      rows,
      renderRows: (visibleRows) => visibleRows.map((row, index) => renderRow2(row, index, messages))
    }
  ) }) });
}
function GrepResultCard({ call, result }) {
  const { pattern } = getCallArguments(call.block);
  const notes = parseSavedNotes(call.block.meta ?? {});
  const { remarks } = result;
  const renderRemarks = (visibleRemarks) => /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("div", { className: "dbe-prose", children: visibleRemarks.join("\n") });
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(CallRow, { call, kind: "grep", summary: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dbe-summary", children: String(pattern ?? "") }), children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Notes, { notes }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dbe-card", "data-card": "grep", children: [
      remarks.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("div", { className: "dbe-file", children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(CollapsibleRows, { rows: remarks, renderRows: renderRemarks }) }),
      result.files.map((file) => /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(FileMatches, { ...file }, file.path))
    ] })
  ] });
}

// src/client/grep-rows.ts
var ANCHORED_ROW_PATTERN = /^(?:(\d+) )?[A-Za-z\d]{3}│(.*)$/s;
var UNANCHORED_ROW_PATTERN = /^(Line )?(\d+): (.*)$/s;
var ENTRY_PATTERN2 = /^(\d+)-(\d+) \S{3}\.\.\S{3}(?: (.*))?$/s;
var WITHHELD_PATTERN = /^\[Lines? (\d+)(?:-(\d+))? (?:is|are) withheld/;
var COUNTS_HEADING_PATTERN = /^Found \d+ matching lines in /;
function parseLine(line) {
  const [, matchNumber, anchoredText] = ANCHORED_ROW_PATTERN.exec(line) ?? [];
  if (anchoredText !== void 0) {
    return matchNumber ? { kind: "match", text: anchoredText, number: Number(matchNumber) } : { kind: "context", text: anchoredText, number: void 0 };
  }
  const [, matchPrefix, number, text] = UNANCHORED_ROW_PATTERN.exec(line) ?? [];
  if (text === void 0) return void 0;
  return { kind: matchPrefix ? "match" : "context", text, number: Number(number) };
}
function parseRow(line) {
  if (line === "--") return { kind: "gap" };
  const entry = ENTRY_PATTERN2.exec(line);
  const [, first, last = first, label = ""] = entry ?? WITHHELD_PATTERN.exec(line) ?? [];
  if (first === void 0) return parseLine(line);
  return { kind: entry ? "entry" : "withheld", first: Number(first), last: Number(last), label };
}
function numberContextLines(rows) {
  let nextNumber;
  for (const row of rows) {
    if ("text" in row) row.number ??= nextNumber;
    if ("text" in row) nextNumber = row.number && row.number + 1;
    else nextNumber = row.kind === "withheld" ? row.last + 1 : void 0;
  }
  let previousNumber;
  for (const row of rows.toReversed()) {
    if ("text" in row) {
      row.number ??= previousNumber;
      previousNumber = row.number && row.number - 1;
    } else if (row.kind === "withheld") previousNumber = row.first - 1;
    else if (row.kind === "gap") previousNumber = void 0;
  }
}
function parseGrepResult(text) {
  const [, ...lines] = text.split("\n");
  if (COUNTS_HEADING_PATTERN.test(text)) return { files: [], remarks: lines, differsFromMatches: true };
  const files = [];
  const remarks = [];
  for (const [index, line] of lines.entries()) {
    const row = parseRow(line);
    const isPath = lines[index - 1] === "" && parseRow(lines[index + 1] ?? "") !== void 0;
    if (isPath) files.push({ path: line, rows: [] });
    else if (row) files.at(-1)?.rows.push(row);
    else if (line !== "") remarks.push(line);
  }
  for (const { rows } of files) numberContextLines(rows);
  const differsFromMatches = files.some(({ rows }) => rows.some(({ kind }) => kind === "context"));
  return { files, remarks, differsFromMatches };
}

// src/client/host-block.ts
var ANCHORLESS_EDIT_KEYS = ["file_path", "path", "old_string", "new_string", "replace_all"];
var SEARCH_NOTES_PATTERN = /(?:\n(?:\[(?!Lines? \d).*\]|Note: .*))+$/;
function extractEmbeddedMeta(block) {
  const meta = block.content?.[0]?.meta;
  return meta === void 0 ? block : { ...block, meta };
}
function extractSearchNotes(block) {
  const notes = block.meta?.messages;
  if (!notes) return { block, notes: [] };
  const content = block.content?.map((part) => ({
    ...part,
    text: part.text?.replace(SEARCH_NOTES_PATTERN, "")
  }));
  return { block: { ...block, content }, notes };
}
function pickAnchorlessArguments(args) {
  return Object.fromEntries(Object.entries(args).filter(([key]) => ANCHORLESS_EDIT_KEYS.includes(key)));
}
function stripBlockAnchors(toolName, block) {
  const { isError, call } = block;
  const content = block.content?.map(
    (part) => part.text ? { ...part, text: stripAnchors(part.text, { isError }) } : part
  );
  const strippedBlock = content ? { ...block, content } : block;
  if (toolName !== "edit" || block.phase === "preparing") return strippedBlock;
  const argsRaw = JSON.stringify(pickAnchorlessArguments(getCallArguments(block)));
  return call ? { ...strippedBlock, call: { ...call, argsRaw } } : { ...strippedBlock, argsRaw };
}

// src/client/read-card.tsx
var import_react10 = require("react");

// src/client/saved-read.ts
var LEGACY_FOLD_PATTERN = /^\[Lines (\d+)-(\d+) \(\w{3} to \w{3}\) are unchanged since your earlier read\.\]$/gm;
function parseSavedRead(meta, anchoredText) {
  const readMeta = meta;
  if (!Array.isArray(readMeta?.lines)) return void 0;
  if (readMeta.folds) return readMeta;
  const folds = Array.from(anchoredText.matchAll(LEGACY_FOLD_PATTERN), ([, first, last]) => ({
    first: Number(first),
    last: Number(last)
  }));
  if (folds.length === 0) return readMeta;
  const isReturned = ({ number }) => !folds.some(({ first, last }) => first <= number && number <= last);
  return { ...readMeta, folds, lines: readMeta.lines.filter(isReturned) };
}
function isPlainRead({ lines, folds, entries, messages, notes }) {
  const firstLineNumber = lines[0]?.number ?? 1;
  const isContiguous = lines.every(({ number }, index) => number === firstLineNumber + index);
  return isContiguous && !folds?.length && !entries?.length && !(messages ?? notes)?.length;
}
function getReadRows({ lines, folds = [] }) {
  const getFirstLineNumber = (row) => "number" in row ? row.number : row.first;
  return folds.length > 0 ? [...lines, ...folds].sort((left, right) => getFirstLineNumber(left) - getFirstLineNumber(right)) : lines;
}
function groupConsecutiveLines(rows) {
  const runs = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (!("number" in row)) runs.push(row);
    else if (Array.isArray(run) && run.at(-1)?.number === row.number - 1) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

// src/client/read-card.tsx
var import_jsx_runtime15 = require("react/jsx-runtime");
var HostReadBlock = PRIMITIVES.ReadBlock;
var HIDDEN_LABELS = {
  codeLabel: "",
  wrapLabel: "",
  unwrapLabel: "",
  copy: "",
  copied: "",
  window: () => ""
};
function LineRun({ lines, lang }) {
  const plainLines = lines.map(({ number, text }) => /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(NumberedLine, { label: number, children: text }, number));
  if (!HostReadBlock) return plainLines;
  const props = { lines, lang, totalLines: lines.length, maxLines: lines.length, className: "dbe-host-lines" };
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(ErrorBoundary, { fallback: plainLines, children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(HostReadBlock, { ...{ ...props, labels: HIDDEN_LABELS } }) });
}
function ReadLines({ read: readMeta }) {
  const messages = useMessages();
  const renderRows = (rows) => groupConsecutiveLines(rows).map((run, index, runs) => /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(import_react10.Fragment, { children: [
    !Array.isArray(run) && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "dbe-remark", children: messages.fold(run.first, run.last) }),
    Array.isArray(run) && Array.isArray(runs[index - 1]) && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "dbe-remark", children: "\u22EF" }),
    Array.isArray(run) && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(LineRun, { lines: run, lang: readMeta.lang })
  ] }, index));
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "dbe-read", style: getGutterStyle(Math.max(3, String(readMeta.totalLines).length)), children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(CollapsibleRows, { rows: getReadRows(readMeta), renderRows }) });
}
function Outline({ entries }) {
  const digitCount = String(entries.reduce((maximum, { last }) => Math.max(maximum, last), 0)).length;
  const renderEntry = ({ first, last, depth, text }, key) => /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(NumberedLine, { label: `${first}\u2013${String(last).padEnd(digitCount)}`, children: "  ".repeat(depth) + text }, key);
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { style: getGutterStyle(2 * digitCount + 1), children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(CollapsibleRows, { rows: entries, renderRows: (visibleRows) => visibleRows.map(renderEntry) }) });
}
function createHostReadBlock(block, readMeta, cwd) {
  const { path, offset, lines } = readMeta;
  const args = { file_path: path, ...offset > 1 && { offset } };
  const numberedLines = lines.map(({ number, text: text2 }) => `${number}: ${text2}`).join("\n");
  const text = `<path>${path}</path>
<type>file</type>
<content>
${numberedLines}
</content>`;
  return {
    ...block,
    parentCallId: void 0,
    call: { ...block.call, name: "read", argsRaw: JSON.stringify(args) },
    content: [{ type: "text", text }],
    meta: { ...readMeta, path: resolvePath(path, cwd) },
    resultView: { ...readMeta, card: "read" }
  };
}
function ReadCard({
  call,
  HostComponent
}) {
  const { block, toolName } = call;
  const messages = useMessages();
  const readMeta = (0, import_react10.useMemo)(
    () => block.isError ? void 0 : parseSavedRead(block.meta, toolName === "read" ? getResultText(block) : ""),
    [block, toolName]
  );
  const { symbol } = getCallArguments(block);
  const kind = getRowKind(call);
  const hostBlock = (0, import_react10.useMemo)(
    () => readMeta && kind === "read" && !symbol && isPlainRead(readMeta) && createHostReadBlock(block, readMeta, call.cwd),
    [block, readMeta, kind, symbol, call.cwd]
  );
  if (!readMeta) return /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(TextCard, { call, kind });
  if (HostComponent && hostBlock) return /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(HostComponent, { ...call, block: hostBlock });
  const { path, lines, totalLines, entries = [], folds = [] } = readMeta;
  const summary = typeof symbol === "string" && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("span", { className: "dbe-summary", children: symbol });
  const sizeLabel = entries.length > 0 && lines.length === 0 ? messages.lines(totalLines) : messages.shownLines(lines.length, totalLines);
  const heading = /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(import_jsx_runtime15.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("span", { className: "dbe-path", children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(PathLabel, { children: formatPath(path, call) }) }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("span", { className: "dbe-size", children: sizeLabel })
  ] });
  const getCopyText = lines.length > 0 ? () => lines.map(({ text }) => text).join("\n") : void 0;
  const lineNumber = symbol ? lines[0]?.number : readMeta.offset;
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(
    CallRow,
    {
      call,
      kind,
      path,
      lineNumber: lineNumber === 1 ? void 0 : lineNumber,
      summary,
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Notes, { notes: parseSavedNotes(readMeta) }),
        /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "dbe-card", "data-card": "read", children: /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(FileSection, { path, heading, isInitiallyWrapped: false, getCopyText, children: [
          entries.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Outline, { entries }),
          lines.length + folds.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(ReadLines, { read: readMeta })
        ] }) })
      ]
    }
  );
}

// src/client/refusal-card.tsx
var import_react11 = require("react");
var import_jsx_runtime16 = require("react/jsx-runtime");
function findSavedRefusal({ isError, meta }) {
  return isError ? meta?.refusal : void 0;
}
var formatRowLabel = ({ first, last }) => last === void 0 ? `${first}` : `${first}\u2013${last}`;
function isAfterGap(row, previousRow) {
  return previousRow !== void 0 && row.last === void 0 && row.first !== previousRow.first + 1;
}
function Excerpt({ path, rows }) {
  const messages = useMessages();
  const renderRow3 = (row, index) => /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(import_react11.Fragment, { children: [
    isAfterGap(row, rows[index - 1]) && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { className: "dbe-remark", children: "\u22EF" }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(NumberedLine, { label: formatRowLabel(row), children: row.text })
  ] }, index);
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { style: getGutterStyle(Math.max(...rows.map((row) => formatRowLabel(row).length))), children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { className: "dbe-heading", children: messages.currentContent(path) }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(CollapsibleRows, { rows, renderRows: (visibleRows) => visibleRows.map(renderRow3) })
  ] });
}
function RefusalCard({ call, refusal }) {
  const language = useLanguage();
  const messages = useMessages();
  const { code, path, isNothingWritten, excerpts } = refusal;
  const summary = /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "dbe-summary dbe-cause dbe-removed", children: formatMessages(refusal.messages, language) });
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(CallRow, { call, kind: getRowKind(call), path, summary, children: /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "dbe-card", "data-card": "refusal", children: [
    code && /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "dbe-banner", children: [
      isNothingWritten && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "dbe-removed", children: messages.nothingWritten }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { children: code })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { className: "dbe-causes", children: refusal.messages.map((message, index) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { className: "dbe-prose", children: formatMessage(message, language) }, index)) }),
    excerpts.map((excerpt) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Excerpt, { path: formatPath(excerpt.path, call), rows: excerpt.rows }, excerpt.path))
  ] }) });
}

// src/client/tool-views.tsx
var import_jsx_runtime17 = require("react/jsx-runtime");
function HostCard({ call, HostComponent }) {
  return HostComponent && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(HostComponent, { ...call, block: stripBlockAnchors(call.toolName, call.block) });
}
function GrepCard({ call: originalCall, HostComponent }) {
  const { block, notes } = (0, import_react12.useMemo)(() => extractSearchNotes(originalCall.block), [originalCall.block]);
  const result = (0, import_react12.useMemo)(() => parseGrepResult(getResultText(block)), [block]);
  const call = { ...originalCall, block };
  if (result.differsFromMatches) return /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(GrepResultCard, { call, result });
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(import_jsx_runtime17.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(HostCard, { call, HostComponent }),
    (call.disclosure.expanded || !PRIMITIVES.TextShimmer) && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("div", { className: "dbe-row-notes", children: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Notes, { notes }) })
  ] });
}
function WriteCard({ call, HostComponent }) {
  const approval = useCallApproval(call);
  return approval || hasSavedFiles(call.block) || !HostComponent ? /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(ChangeCard, { call }) : /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(HostCard, { call, HostComponent });
}
function FallbackCard({ toolName, block }) {
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("details", { className: "dbe-note", children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("summary", { children: toolName }),
    getResultText(block)
  ] });
}
function useLocalDisclosure() {
  const [expanded, setExpanded] = (0, import_react12.useState)(false);
  return { expanded, toggle: () => setExpanded(!expanded) };
}
function useCardCall(props) {
  const { useDisclosure = useLocalDisclosure } = props;
  const disclosure = useDisclosure();
  const directory = props.useProjection?.("workingDirectory");
  const workingDirectory = typeof directory === "string" ? directory : void 0;
  const block = (0, import_react12.useMemo)(() => extractEmbeddedMeta(props.block), [props.block]);
  return { ...props, block, disclosure, useDisclosure: () => disclosure, workingDirectory };
}
var CARDS = {
  edit: ChangeCard,
  undo_last_edit: ChangeCard,
  write: WriteCard,
  read: ReadCard,
  read_skill: ReadCard,
  grep: GrepCard
};
function installToolViews(ctx) {
  for (const [key, Card] of Object.entries(CARDS)) {
    const isHostEntry = ({ options }) => options.key === key;
    overrideSlotEntry(ctx, "tool.call.toolview", isHostEntry, (hostEntry) => {
      const HostComponent = hostEntry?.component;
      if (!HostComponent && Card === GrepCard) return void 0;
      const Fallback = HostComponent ?? FallbackCard;
      const Row = (props) => {
        const call = useCardCall(props);
        const refusal = findSavedRefusal(call.block);
        return refusal ? /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(RefusalCard, { call, refusal }) : /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Card, { call, HostComponent });
      };
      const FallbackRow = (props) => /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Fallback, { ...props, block: stripBlockAnchors(key, props.block) });
      const component = (call) => /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(ErrorBoundary, { fallback: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(FallbackRow, { ...call }), children: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Row, { ...call }) });
      return { key, component };
    });
  }
}

// src/client/index.ts
function installStyles(ctx) {
  ctx.effect(() => {
    const sheet = document.head.appendChild(document.createElement("style"));
    sheet.textContent = call_row_default + cards_default + approval_panel_default + revert_button_default;
    return () => sheet.remove();
  });
}
function apply(ctx) {
  for (const install of [installStyles, installToolViews, installApproval])
    ctx.inject(["slots"], (scope) => install(scope));
  for (const service of ["conversationEvents", "uiConversation"])
    ctx.inject([service], (scope) => registerProducedFiles(scope, service));
  ctx.inject(["slots", "conversationEvents"], (scope) => installProducedList(scope));
  ctx.inject(["remote", "remote.commands"], (scope) => installRevertCommand(scope));
  ctx.inject(["chatFileMentions"], (scope) => installFileMentions(scope));
}
return module.exports; } catch (error) {
console.warn("dsh-better-edit: the cards did not load.", error); return { apply() {} }; } } });
