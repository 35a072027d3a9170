// Generated from src/ by `npm run build`. Do not edit.
import {
  findMaskedCommentPrefix,
  findNewMaskedDiagnostic,
  findWholeLines,
  maskTokens,
  matchBrackets
} from "./chunk-MZHAKALJ.js";
import "./chunk-K3WTOLX2.js";
import {
  createDuplicateKeyDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic
} from "./chunk-AK6U6T2D.js";
import {
  nestEntries,
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/formats/powershell-scopes.ts
var MAX_PREFIX_LENGTH = 200;
function findScopes(code, closeOffsets) {
  const ranges = [{ offset: 0, endOffset: code.length, prefix: "" }];
  const scopes = [];
  for (const { offset, endOffset, prefix } of ranges) {
    let text = "";
    for (let index = offset; index < endOffset; index++) {
      const closeOffset = closeOffsets.get(index);
      if (closeOffset === void 0) continue;
      const outerText = code.slice(offset + text.length, index + 1);
      const statement = outerText.slice(-MAX_PREFIX_LENGTH, -1).trimEnd().split("\n").at(-1)?.trimStart();
      ranges.push({ offset: index + 1, endOffset: closeOffset, prefix: `${statement}${code[index]}` });
      text += outerText + "\0".repeat(closeOffset - index - 1);
      index = closeOffset;
    }
    scopes.push({ offset, prefix, text: text + code.slice(offset + text.length, endOffset) });
  }
  return scopes;
}
var MISSING_TOKEN_RULES = [
  { token: "{", pattern: /^[ \t]*(?:\}[ \t]*)?(?:if|elseif|foreach|for)[ \t]*\(\0*\)(?!\s*\{)/gim },
  { token: "{", pattern: /^[ \t]*function[ \t]+[\w.:-]+(?![\w.:-]|\s*(?:\(\0*\)\s*)?\{)/gim },
  { token: "catch", pattern: /^[ \t]*try\s*\{\0*\}(?!\s*(?:catch|finally)\b)/gim }
];
var ORPHAN_CLAUSE_PATTERN = /(?:^|[^\s}])\s*\n[ \t]*(?:else\s*\{|elseif\s*\(|catch\s*[{[]|finally\s*\{)/gi;
var UNCONDITIONAL_BLOCK_PATTERN = /\n[ \t]*\{(?<=(?:^|[^\s)])\s*\{)(?=\0*\}\s*(?:else\s*\{|elseif\s*\())/gi;
var EXTRA_CLAUSE_PATTERN = /\b(?:(?:else|finally)\s*\{\0*\}\s*(?:else|elseif|catch|finally)|catch\s*\{\0*\}\s*catch)\b/gi;
var UNSEPARATED_PARAMETER_PATTERN = /(?:\$\w+|(?<=[\]\n][ \t]*)_+)(?:[ \t]*=.*[^\s,`+=|])?(?=[ \t]*\n\s*[[$])/g;
var INCOMPLETE_PARAMETER_PATTERN = /(?:(?:^|,)\s*(?:\[\0*\]\s*)+|,\s*)(?=,|$)/g;
function findDuplicateKeyOffsets({ text }) {
  const keys = /* @__PURE__ */ new Set();
  const offsets = [];
  for (const { 1: key = "", index } of text.matchAll(/^[ \t]*([a-z]\w*)[ \t]*=/gim)) {
    if (keys.has(key.toLowerCase())) offsets.push(index);
    keys.add(key.toLowerCase());
  }
  return offsets;
}
function checkScope(lines, scope) {
  const { offset, text, prefix } = scope;
  const findLastLines = (pattern) => [...text.matchAll(pattern)].map(
    (match) => lines.getLineIndex(offset + match.index + match[0].trimEnd().length - 1)
  );
  const reportLine = (lineIndex) => createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex));
  if (prefix.endsWith("@{"))
    return findDuplicateKeyOffsets(scope).map(
      (index) => createDuplicateKeyDiagnostic(lines.getLineIndex(offset + index))
    );
  if (/^param\($/i.test(prefix)) {
    const missingCommas = findLastLines(UNSEPARATED_PARAMETER_PATTERN).map(
      (lineIndex) => createMissingTokenDiagnostic(lineIndex, ",")
    );
    return [...missingCommas, ...findLastLines(INCOMPLETE_PARAMETER_PATTERN).map(reportLine)];
  }
  return [
    ...MISSING_TOKEN_RULES.flatMap(
      ({ token, pattern }) => findLastLines(pattern).map((lineIndex) => createMissingTokenDiagnostic(lineIndex, token))
    ),
    ...[ORPHAN_CLAUSE_PATTERN, UNCONDITIONAL_BLOCK_PATTERN, EXTRA_CLAUSE_PATTERN].flatMap(findLastLines).map(reportLine)
  ];
}

// src/syntax/formats/powershell.ts
var CODE_TOKEN = `[^()"']|"[^"]*"|'[^']*'`;
var nestInParentheses = (inner) => String.raw`\((?:${CODE_TOKEN}|${inner})*\)`;
var SUBEXPRESSION = `[$]${nestInParentheses(nestInParentheses(nestInParentheses(nestInParentheses("(?!)"))))}`;
var TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<comment><#[\s\S]*?#>|(?<![\w$/.:\\-])#.*)`,
    String.raw`@(?<quote>["'])[ \t]*(?=\n)[\s\S]*?\n\k<quote>@`,
    String.raw`"(?:\x60[\s\S]|${SUBEXPRESSION}|\$(?!\()|[^"$\x60])*"`,
    "'[^']*'",
    String.raw`\$\{[^}\n]*\}|\x60.`
  ].join("|"),
  "g"
);
var BLOCK_PATTERN = /^[ \t]*(?:\[\0*\]\s*)*(?:(?:function|filter|workflow|configuration|class|enum)[ \t]+(?:(?:global|script|local|private):)?(?<name>[\w.:-]+)[^{}\n]*\s*|(?:Describe|Context|It|Task)[ \t]+(?<name>[\w-]+)[^\n{]*)\{\0*\}/dgim;
var METHOD_PATTERN = /^[ \t]*(?:(?:static|hidden)[ \t]+|\[\0*\]\s*)*(?<name>\w+)[ \t]*\(\0*\)[^{}\n]*\s*\{\0*\}/dgim;
var VARIABLE_PATTERN = /^[ \t]*(?:(?:static|hidden)[ \t]+|\[\0*\]\s*)*\$(?:\w+:)?(?<name>\w+)[ \t]*(?:=(?:.*[`|,+=][ \t]*\n|.*_\n+(?=_)|.*\n\s*(?=else|catch|\{))*.*|;?$)/dgim;
var PowerShellDocument = class {
  lines;
  code;
  #bracketDiagnostics;
  #scopes;
  constructor(lines) {
    this.lines = lines;
    this.code = maskTokens(lines, TOKEN_PATTERN);
    const { closeOffsets, diagnostics } = matchBrackets(this.code);
    this.#bracketDiagnostics = diagnostics;
    this.#scopes = findScopes(this.code.text, closeOffsets);
  }
  #findEntriesInScope({ text, offset }, pattern) {
    return [...text.matchAll(pattern)].flatMap(({ 0: definition, index, indices }) => {
      const [nameStart = 0, nameEnd = 0] = indices?.groups?.name ?? [];
      const startOffset = offset + index + definition.search(/\S/);
      const span = findWholeLines(this.code, startOffset, offset + index + definition.trimEnd().length);
      if (!span) return [];
      const header = this.lines.getLineText(this.lines.getLineIndex(offset + nameStart));
      return {
        ...findMaskedCommentPrefix(this, span.start),
        end: span.end,
        name: this.lines.text.slice(offset + nameStart, offset + nameEnd).replace(/^["']|["']$/g, ""),
        signature: truncateSignature(header.trim().replace(/\s*[{(]$/, ""), 60),
        isUnlisted: pattern === VARIABLE_PATTERN && span.end - span.start === 1
      };
    });
  }
  #findEntries() {
    const entries = this.#scopes.flatMap((scope) => {
      const patterns = /^class\s/i.test(scope.prefix) ? [METHOD_PATTERN, VARIABLE_PATTERN] : [BLOCK_PATTERN];
      if (scope.offset === 0) patterns.push(VARIABLE_PATTERN);
      return patterns.flatMap((pattern) => this.#findEntriesInScope(scope, pattern));
    });
    return entries.sort((left, right) => left.start - right.start);
  }
  getOutline() {
    return nestEntries(this.#findEntries());
  }
  findNamesInSpan({ start, end }) {
    return this.#findEntries().filter((entry) => entry.end > start && entry.end <= end).map(({ name }) => name);
  }
  collectDiagnostics() {
    if (this.#bracketDiagnostics.length > 0) return this.#bracketDiagnostics;
    return this.#scopes.flatMap((scope) => checkScope(this.lines, scope));
  }
  findNewDiagnostic(before, hunks) {
    return findNewMaskedDiagnostic({ before, after: this, hunks });
  }
};
var powershellParser = { parse: (lines) => new PowerShellDocument(lines) };
export {
  powershellParser
};
