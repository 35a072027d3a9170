// Generated from src/ by `npm run build`. Do not edit.
import {
  findSelectorNames
} from "./chunk-CLJVGNVP.js";
import {
  findMaskedCommentPrefix,
  findNewMaskedDiagnostic,
  findWholeLines,
  maskTokens,
  matchBrackets
} from "./chunk-MZHAKALJ.js";
import "./chunk-K3WTOLX2.js";
import {
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic
} from "./chunk-AK6U6T2D.js";
import {
  nestEntries,
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/formats/stylesheet-statements.ts
function findStatements({ text }, closeOffsets) {
  const statements = [];
  const delimiterPattern = /[{}([;]|$/g;
  let depth = 0;
  let offset = 0;
  while (offset < text.length) {
    const { 0: delimiter = "", index = text.length } = delimiterPattern.exec(text) ?? {};
    const closeOffset = closeOffsets.get(index);
    if (delimiter === "(" || delimiter === "[") {
      delimiterPattern.lastIndex = (closeOffset ?? index) + 1;
      continue;
    }
    const code = text.slice(offset, index).trimStart();
    const startOffset = index - code.length;
    const header = code.trimEnd();
    const hasBlock = delimiter === "{";
    const lastOffset = delimiter === ";" ? index : startOffset + header.length - 1;
    const endOffset = (closeOffset ?? lastOffset) + 1;
    if (header !== "" || hasBlock)
      statements.push({ startOffset, endOffset, header, hasBlock, isTopLevel: depth === 0 });
    depth += Number(hasBlock) - Number(delimiter === "}");
    offset = index + 1;
  }
  return statements;
}
var PROPERTY_PATTERN = /^[*#.]?[-\w]+(\+_?)?\s*:/;
var BLOCKLESS_PATTERNS = {
  scss: /^(@(?!(if|else|each|for|while|mixin|function|media|supports|keyframes|font-face)\b)|([-\w]+\.)?\$[-\w]+\s*:)/,
  less: /^([@.#$]|&:extend|[-\w]+\()/
};
var TERMINATED_PATTERN = /^([$@]?[-\w]+\s*:\s|@(include|import|use|forward|extend|return|content)\b)/;
var NEXT_STATEMENT_PATTERN = /\n[ \t]*([$@]?[-\w]+[ \t]*:\s|@(include|import|use|forward|extend|return|if|each|media|mixin)\b|[&.#][-.:a-z_].*$)/;
var UNSEPARATED_KEY_PATTERN = /[^\s,;({](?=[ \t]*\n\s*[$@]?[-\w]+[ \t]*:\s)/;
function maskParentheses(header) {
  let depth = 0;
  return header.replace(/[()]|[^()]+/g, (text) => {
    depth += Number(text === "(") - Number(text === ")");
    return depth > 0 ? "_".repeat(text.length) : text;
  });
}
function findMissingSeparator(code, { header, startOffset }) {
  if (!header.includes("\n") || /^--|\{/.test(header)) return void 0;
  const outerText = maskParentheses(header);
  const nextStatement = TERMINATED_PATTERN.test(header) ? NEXT_STATEMENT_PATTERN.exec(outerText) : null;
  if (nextStatement) {
    const previousText = outerText.slice(0, nextStatement.index).trimEnd();
    const isSelectorInValue = /[,:]$/.test(previousText) && /^\s*[&.#]/.test(nextStatement[0]);
    if (!isSelectorInValue)
      return createMissingTokenDiagnostic(code.getLineIndex(startOffset + previousText.length - 1), ";");
  }
  const itemEnd = UNSEPARATED_KEY_PATTERN.exec(header)?.index;
  if (itemEnd === void 0) return void 0;
  return createMissingTokenDiagnostic(code.getLineIndex(startOffset + itemEnd), ",");
}
function isValidStatement(code, statement, dialect) {
  const { header, hasBlock, isTopLevel, startOffset } = statement;
  if (header.includes("*/") || header.includes("/*")) return false;
  if (/^@else\b/.test(header)) return code.text.slice(0, startOffset).trimEnd().endsWith("}");
  if (hasBlock) return header !== "" && !(dialect === "less" && header.endsWith(","));
  return BLOCKLESS_PATTERNS[dialect].test(header) || !isTopLevel && PROPERTY_PATTERN.test(header);
}
function checkStatement(lines, code, statement, dialect) {
  if (isValidStatement(code, statement, dialect)) return findMissingSeparator(code, statement);
  const lineIndex = code.getLineIndex(statement.startOffset);
  if (statement.header.includes("/*")) return createGenericDiagnostic(lineIndex, "unclosedComment");
  return createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex));
}

// src/syntax/formats/stylesheet.ts
var INTERPOLATION = String.raw`[#@]\{(?:[^{}]|\{[^{}]*\})*\}`;
var TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[\s\S]*?\*/)`,
    String.raw`(?<quote>["'\x60])(?:\\[\s\S]|${INTERPOLATION}|(?!\k<quote>)[^\\\n])*\k<quote>`,
    String.raw`\burl\(\s*(?:${INTERPOLATION}|\\.|[^\s"'()\\])*\s*\)`,
    INTERPOLATION,
    String.raw`\\.`
  ].join("|"),
  "gi"
);
var VARIABLE_PATTERN = /^[$@]([-\w]+)\s*:(?!first|left|right|blank)/;
var CALLABLE_PATTERN = /^@(?:mixin|function)\s+([-\w]+)|^([.#][-\w]+)\s*\(/;
var StylesheetDocument = class {
  lines;
  code;
  #dialect;
  #cssParser;
  #brackets;
  #statements;
  #cssDocument;
  constructor(lines, dialect, cssParser) {
    this.lines = lines;
    this.code = maskTokens(lines, TOKEN_PATTERN);
    this.#dialect = dialect;
    this.#cssParser = cssParser;
    this.#brackets = matchBrackets(this.code);
    this.#statements = findStatements(this.code, this.#brackets.closeOffsets);
  }
  #createEntry({
    startOffset,
    endOffset,
    header,
    hasBlock,
    isTopLevel
  }) {
    const variableName = isTopLevel ? VARIABLE_PATTERN.exec(header)?.[1] : void 0;
    if (!hasBlock && !variableName || /^(@(if|else)\b|$)/.test(header)) return void 0;
    const wholeLines = findWholeLines(this.code, startOffset, endOffset);
    const span = wholeLines ?? {
      start: this.lines.getLineIndex(startOffset),
      end: this.lines.getLineIndex(endOffset - 1) + 1
    };
    const text = this.lines.text.slice(startOffset, startOffset + header.length).replace(/\s+/g, " ");
    const callable = CALLABLE_PATTERN.exec(header);
    return {
      ...findMaskedCommentPrefix(this, span.start),
      end: span.end,
      name: variableName ?? callable?.[1] ?? callable?.[2] ?? text,
      signature: truncateSignature(text),
      isUnlisted: !wholeLines || variableName !== void 0 && span.end - span.start === 1
    };
  }
  #findEntries() {
    return this.#statements.flatMap((statement) => this.#createEntry(statement) ?? []);
  }
  getOutline() {
    const addSelectors = (entry) => [
      entry,
      ...findSelectorNames(entry.name).filter((name) => name !== entry.name).map((name) => ({ ...entry, name, isUnlisted: true }))
    ];
    return nestEntries(this.#findEntries().flatMap(addSelectors));
  }
  findNamesInSpan({ start, end }) {
    return this.#findEntries().filter((entry) => entry.end > start && entry.end <= end).map(({ name }) => name);
  }
  /**
   * The CSS grammar parses only a subset of these languages, which is sufficient for most formatting changes.
   */
  isFormattingOnlyChange(previousLines) {
    this.#cssDocument ??= this.#cssParser.parse(this.lines);
    return this.#cssDocument.isFormattingOnlyChange?.(previousLines) ?? false;
  }
  collectDiagnostics() {
    if (this.#brackets.diagnostics.length > 0) return this.#brackets.diagnostics;
    return this.#statements.flatMap(
      (statement) => checkStatement(this.lines, this.code, statement, this.#dialect) ?? []
    );
  }
  findNewDiagnostic(before, hunks) {
    if (before.#brackets.diagnostics.length > this.#brackets.diagnostics.length) return void 0;
    return findNewMaskedDiagnostic({ before, after: this, hunks });
  }
  dispose() {
    this.#cssDocument?.dispose?.();
  }
};
function createStylesheetParser(dialect, cssParser) {
  return { parse: (lines) => new StylesheetDocument(lines, dialect, cssParser) };
}
export {
  createStylesheetParser
};
