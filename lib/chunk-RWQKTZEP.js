// Generated from src/ by `npm run build`. Do not edit.
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// src/syntax/file-header.ts
var joinAlternatives = (...patterns) => patterns.map(({ source }) => source).join("|");
var DIRECTIVE_TEXTS = joinAlternatives(
  /<(reference|amd-module)\b|@(ts-(no)?check|(no)?flow|jsx\w*|format|noformat|prettier|\w+-environment)\b/,
  /(es|style|ts|ox|swift)lint[-:](dis|en)able(?![-:](next|line|this))|eslint(-env | [\w@/-]+: )/,
  /(globals?|exported) [\w$]+(:|,| ?\*\/)|js[hl]int |biome-ignore-(all|start|end)|deno-\w+-ignore-file/,
  /(istanbul|[cv]8) ignore (file|start|stop)|prettier-ignore-(start|end)|ignore_for_file:|@dart ?=/,
  /go:(generate|build|debug)\b|\+build |lint:file-ignore|swift-tools-version|> using |requires -/,
  /-\*-.*-\*-|vim?: ?(set? |\w+=)|(en)?coding[:=]|frozen_string_literal:|typed: \w+$|rubocop:(dis|en)able/,
  /(flake8|ruff): ?noqa|(mypy|pyright): |pylint: ?skip-file|(fmt|isort): ?(on|off|skip_file)/,
  /clang-format o(n|ff)|NOLINT(BEGIN|END)|#?(end)?region\b(?! [a-z]+ [a-z]+)|shellcheck shell=/,
  /yaml-language-server:|yamllint disable(?!-line)|cloud-config$|:schema |@meta\b/
);
var DIRECTIVE_PATTERN = new RegExp(
  String.raw`^\s*(#!|/[/*]!|(#|///?|/\*+|--+|<!--)\s*(${DIRECTIVE_TEXTS}))`,
  "i"
);
var LEADING_DIRECTIVE_PATTERN = /^\s*(#|--+)\s*(shellcheck |pylint:|type: ?ignore|noqa|luacheck:|@diagnostic)/;
var NOTICE_PATTERN = new RegExp(
  joinAlternatives(
    /\bcopyright\b.{0,40}(\(c\)|\b(19|20)\d\d\b)|©|\(c\) (19|20)\d\d|SPDX-|all rights reserved|版权所有/,
    /\blicensed (under|to)\b|permission is hereby granted|this (program|library) is free software/,
    /[@\\](licen[cs]e|preserve|file|fileoverview|packageDocumentation)(?![\w-])/
  ),
  "i"
);
var LEADING_NOTICE_PATTERN = new RegExp(
  joinAlternatives(
    /^\W*(copyright|licen[cs]e|authors?|file ?name)\b|\b(MIT|BSD|ISC|L?GPL|MPL|Apache|public)\b.{0,20}\blicen[cs]e/,
    /public domain|do not (edit|modify)|(auto-?|automatically |@|code )generated|@(module|format|flow|jsx)\b/,
    /\bthis (source )?(file|script|module)\b|@\w+-environment\b|^\W*(plugin|theme) name:/
  ),
  "im"
);
var NON_CODE_PATTERN = /(#|\/\/|--|<\?).*|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->/g;
var MAX_HEADER_LENGTH = 1e4;
function precedesAllCode(lines, lineIndex) {
  const offset = lines.getStartOffset(lineIndex);
  return offset <= MAX_HEADER_LENGTH && lines.text.slice(0, offset).replace(NON_CODE_PATTERN, "").trim() === "";
}
function joinLineComments(lines, comments) {
  const blocks = [];
  let previousMarker;
  for (const { start, end } of comments) {
    const marker = /^\s*(#|\/\/\/(?!\/)|\/\/|--)/.exec(lines.getLineText(start))?.[1];
    const previousBlock = marker !== void 0 && marker === previousMarker ? blocks.pop() : void 0;
    blocks.push({ start: previousBlock?.start ?? start, end });
    previousMarker = marker;
  }
  return blocks;
}
function findOwnCommentStart(lines, comments) {
  const [firstComment] = comments;
  if (!firstComment) return void 0;
  const isLeading = precedesAllCode(lines, firstComment.start);
  const directive = comments.findLast((comment) => {
    const text = lines.getSpanText(comment).trimEnd();
    return DIRECTIVE_PATTERN.test(text) || isLeading && LEADING_DIRECTIVE_PATTERN.test(text);
  });
  const notice = joinLineComments(lines, comments).findLast((block) => {
    const text = lines.getSpanText(block);
    return NOTICE_PATTERN.test(text) || isLeading && (LEADING_NOTICE_PATTERN.test(text) || text.startsWith("#!"));
  });
  const headerEnd = Math.max(directive?.end ?? 0, notice?.end ?? 0);
  return comments.find(({ start }) => start >= headerEnd)?.start;
}

// src/syntax/outline-entries.ts
var MAX_SYMBOL_COLUMN = 1e3;
var MAX_OUTLINE_DEPTH = 12;
var SIGNATURE_LENGTH = 40;
function nestEntries(entries) {
  let nextIndex = 0;
  const collectChildren = (parentEnd, depth) => {
    const definitions = [];
    for (let next = entries[nextIndex]; next && next.start < parentEnd; next = entries[nextIndex]) {
      nextIndex++;
      const { isGroup, ...entry } = next;
      if (entry.end > parentEnd || depth === MAX_OUTLINE_DEPTH) continue;
      const children = entry.isUnlisted ? [] : collectChildren(entry.end, depth + 1);
      if (!isGroup || children.some(({ isUnlisted }) => !isUnlisted)) definitions.push({ ...entry, children });
      else for (const child of children) definitions.push(child);
    }
    return definitions;
  };
  return collectChildren(Infinity, 0);
}
function truncateSignature(signature, minLength = 0) {
  const maxLength = Math.min(Math.max(minLength, SIGNATURE_LENGTH), 2 * SIGNATURE_LENGTH);
  if (signature.length <= maxLength + 1) return signature;
  const wholeWords = signature.slice(0, maxLength + 1).replace(/\W+\w*$/, "");
  const isLongEnough = wholeWords.length >= Math.max(Math.min(minLength, maxLength), maxLength / 2);
  return `${isLongEnough ? wholeWords : signature.slice(0, maxLength).toWellFormed()}\u2026`;
}
function findCommentPrefix(lines, lineIndex, commentPattern) {
  const indentLength = lines.getIndentLength(lineIndex);
  const comments = [];
  for (let index = lineIndex - 1; index >= 0; index--) {
    if (lines.getIndentLength(index) !== indentLength || !commentPattern.test(lines.getLineText(index))) break;
    comments.push({ start: index, end: index + 1 });
  }
  const start = findOwnCommentStart(lines, comments.reverse()) ?? lineIndex;
  return { start, prefixLength: lines.getStartOffset(lineIndex) - lines.getStartOffset(start) };
}
function isOutlinedKey(depth, { start, end }) {
  return depth < 2 || depth === 2 && end - start > 1;
}

export {
  __export,
  findOwnCommentStart,
  MAX_SYMBOL_COLUMN,
  nestEntries,
  truncateSignature,
  findCommentPrefix,
  isOutlinedKey
};
