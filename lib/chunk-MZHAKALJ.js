// Generated from src/ by `npm run build`. Do not edit.
import {
  BRACKET_PAIRS,
  countUnclosedBrackets,
  createImbalanceDiagnostic,
  findImbalance
} from "./chunk-K3WTOLX2.js";
import {
  Lines,
  createExtraTokenDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  findAddedDiagnostic
} from "./chunk-AK6U6T2D.js";
import {
  findOwnCommentStart
} from "./chunk-RWQKTZEP.js";

// src/syntax/lexical/lexer.ts
var LITERAL_FILLER = "\0";
var MAX_STRING_DEPTH = 20;
var maskText = (text, filler) => text.replace(/[^\n]+/g, (line) => filler.repeat(line.length));
var Lexer = class {
  #text;
  #lexicon;
  #tokenPattern;
  constructor(text, lexicon) {
    this.#text = text;
    this.#lexicon = lexicon;
    const commentStart = lexicon.blockComments === "none" ? "//.*" : String.raw`//.*|/\*`;
    const quote = lexicon.interpolation?.quotePattern.source ?? "(?!)";
    this.#tokenPattern = new RegExp(
      `(?<comment>${commentStart})|${lexicon.literalPattern.source}|(?<quote>${quote})`,
      "g"
    );
  }
  mask() {
    let code = "";
    for (let token = this.#findToken(0); token; token = this.#findToken(code.length)) {
      const endOffset = this.#findTokenEnd(token, 0);
      const text = this.#text.slice(token.index, endOffset);
      code += this.#text.slice(code.length, token.index);
      if (token[0] === "/*" && endOffset === Infinity) return `${code}/*${maskText(text.slice(2), " ")}`;
      code += token.groups?.comment ? maskText(text, " ") : `\`${maskText(text.slice(1), LITERAL_FILLER)}`;
    }
    return code + this.#text.slice(code.length);
  }
  #search(pattern, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(this.#text);
  }
  #findToken(offset) {
    return this.#search(this.#tokenPattern, offset);
  }
  #findTokenEnd({ 0: text, index, groups }, depth) {
    const offset = index + text.length;
    if (groups?.quote) return this.#findStringEnd(offset, text, depth);
    return text === "/*" ? this.#findCommentEnd(offset) : offset;
  }
  /** Returns `Infinity` if the comment is not closed. */
  #findCommentEnd(startOffset) {
    const pattern = this.#lexicon.blockComments === "nested" ? /\/\*|\*\//g : /\*\//g;
    let offset = startOffset;
    for (let openCount = 1; openCount > 0; offset = pattern.lastIndex) {
      const delimiter = this.#search(pattern, offset)?.[0];
      if (!delimiter) return Infinity;
      openCount += delimiter === "/*" ? 1 : -1;
    }
    return offset;
  }
  /** An unclosed string ends with its line, unless its `quote` has several characters. */
  #findStringEnd(startOffset, quote, depth) {
    const text = this.#text;
    const { interpolation } = this.#lexicon;
    if (!interpolation || depth > MAX_STRING_DEPTH) return text.length;
    const { prefix, brackets, rawQuote } = interpolation;
    let offset = startOffset;
    while (offset < text.length && (text[offset] !== "\n" || quote.length > 1)) {
      const isContent = quote === rawQuote && text.startsWith(quote, offset + 1);
      if (text.startsWith(quote, offset) && !isContent) return offset + quote.length;
      if (text[offset] === prefix && text[offset + 1] === brackets.open)
        offset = this.#findCodeEnd(offset + 2, brackets, depth + 1);
      else offset += text[offset] === "\\" && quote !== rawQuote ? 2 : 1;
    }
    return offset;
  }
  /** Returns the offset after the bracket that closes the code at `startOffset`. */
  #findCodeEnd(startOffset, { open, close }, depth) {
    let offset = startOffset;
    let token = this.#findToken(offset);
    for (let openCount = 1; openCount > 0 && offset < this.#text.length; ) {
      if (token?.index === offset) {
        offset = this.#findTokenEnd(token, depth);
        token = this.#findToken(offset);
      } else {
        const character = this.#text[offset++];
        openCount += Number(character === open) - Number(character === close);
      }
    }
    return offset;
  }
};
function maskLiterals(text, lexicon) {
  return new Lexer(text, lexicon).mask();
}

// src/syntax/formats/masked-text.ts
function maskTokens(lines, tokenPattern) {
  let text = "";
  for (const { 0: token, index, groups } of lines.text.matchAll(tokenPattern))
    text += lines.text.slice(text.length, index) + maskText(token, groups?.comment === void 0 ? "_" : " ");
  return new Lines(text + lines.text.slice(text.length));
}
function findWholeLines(code, startOffset, endOffset) {
  const start = code.getLineIndex(startOffset);
  const lastLineIndex = code.getLineIndex(endOffset - 1);
  const trailingText = code.text.slice(endOffset, code.getEndOffset(lastLineIndex));
  if (code.getContentOffset(start) < startOffset || !/^[\s;]*$/.test(trailingText)) return void 0;
  return { start, end: lastLineIndex + 1 };
}
function matchBrackets(code) {
  const closeOffsets = /* @__PURE__ */ new Map();
  const diagnostics = [];
  const openBrackets = [];
  for (const { 0: character, index } of code.text.matchAll(/[{}()[\]"']/g)) {
    const pair = BRACKET_PAIRS.find(({ open }) => open === character);
    const innermostBracket = openBrackets.at(-1);
    if (pair) openBrackets.push({ offset: index, close: pair.close });
    else if (innermostBracket?.close === character) {
      closeOffsets.set(innermostBracket.offset, index);
      openBrackets.pop();
    } else if (/["']/.test(character))
      diagnostics.push(createGenericDiagnostic(code.getLineIndex(index), "unclosedString"));
    else diagnostics.push(createExtraTokenDiagnostic(code.getLineIndex(index), character));
  }
  for (const { offset, close } of openBrackets)
    diagnostics.push(createMissingTokenDiagnostic(code.getLineIndex(offset), close));
  return { closeOffsets, diagnostics };
}
function findUnbalancedBracket({
  before,
  after,
  hunks
}) {
  const codeEdit = { before: { lines: before.code }, after: { lines: after.code }, hunks };
  for (const pair of BRACKET_PAIRS) {
    const countUnclosed = (text) => countUnclosedBrackets(text, pair);
    if (countUnclosed(before.code.text) !== 0 || countUnclosed(after.code.text) === 0) continue;
    const imbalance = findImbalance(codeEdit, countUnclosed);
    if (imbalance) return createImbalanceDiagnostic(after.lines, imbalance, pair.close);
  }
  return void 0;
}
function findNewMaskedDiagnostic(edit) {
  const { before, after, hunks } = edit;
  const diagnostics = after.collectDiagnostics();
  if (diagnostics.length === 0) return void 0;
  const addedDiagnostic = findAddedDiagnostic(before.collectDiagnostics(), diagnostics, hunks);
  if (!addedDiagnostic || /["']/.test(after.code.text)) return addedDiagnostic;
  return findUnbalancedBracket(edit) ?? addedDiagnostic;
}
function findMaskedCommentPrefix({ lines, code }, lineIndex) {
  const comments = [];
  let end = lineIndex;
  let isInBlockComment = false;
  for (let index = lineIndex - 1; index >= 0 && code.getLineText(index).trim() === ""; index--) {
    const text = lines.getLineText(index).trim();
    if (text === "" && !isInBlockComment) break;
    isInBlockComment = (isInBlockComment || /^(?!\/\/).*(\*\/|#>)$/.test(text)) && !/^(\/\*|<#)/.test(text);
    if (isInBlockComment) continue;
    comments.push({ start: index, end });
    end = index;
  }
  const start = findOwnCommentStart(lines, comments.reverse()) ?? lineIndex;
  return { start, prefixLength: lines.getStartOffset(lineIndex) - lines.getStartOffset(start) };
}

export {
  LITERAL_FILLER,
  maskText,
  maskLiterals,
  maskTokens,
  findWholeLines,
  matchBrackets,
  findNewMaskedDiagnostic,
  findMaskedCommentPrefix
};
