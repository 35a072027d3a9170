// Generated from src/ by `npm run build`. Do not edit.
import {
  findBlockStartingAt
} from "./chunk-H3VUVN3V.js";
import {
  BLANK_FINGERPRINT,
  DEFAULT_MAX_ROW_LENGTH,
  Page,
  UNAVAILABLE_REASONS,
  argumentErrors,
  buildFoldedSegments,
  buildOutlineSegments,
  buildPageSegments,
  createCardNote,
  createLineSpan,
  createOutlineEntry,
  createPlainNote,
  createQuotingNote,
  expandSpan,
  findDefinitionsByName,
  findEnclosingDefinition,
  findParentDefinitions,
  findSimilarDefinitions,
  formatPageMarker,
  formatReadCall,
  getDefinitions,
  getFileSupportStatus,
  getSignatureLineIndex,
  getSpanLength,
  mergeSpans,
  quoteText,
  truncateText
} from "./chunk-7OWVN4U7.js";

// src/hashline/text/declaration-search.ts
var Rank = { COMMENT: 0, USE: 1, BINDING: 2, SIGNATURE: 3, KEYWORD: 4 };
var MAX_DECLARATIONS = 5;
var MAX_OCCURRENCES = 2e4;
var MAX_QUALIFIERS = 24;
var MAX_NAME_LENGTH = 200;
var MAX_BLOCK_LINES = 2e3;
var MAX_PREFIX_LINES = 30;
var CONTEXT_LINES = 3;
var WINDOW_LENGTH = 160;
var KEYWORD_PATTERN = /(^|[\s(#@\\])(def\w*|fn|func?|function|sub|proc(edure)?|subroutine|method|macro|mixin|class|struct|union|enum|interface|trait|protocol|object|record|(new)?type|data|module|namespace|package|const|let|var|val|table|view|index|trigger|exists|message|service|rpc|contract|task|newcommand)\*?[\s{]+(\([^)]*\) )?(\w+(\.|::?))*[$@*\\"'`(]?$/i;
var COMMENT_PATTERN = /^\s*(\/\/|\/?\*\s|\/\*|#(?!\s*define\b)\s|--\s|;|%|<!--|\.\. )|\s(\/\/|#|--) /;
var USE_PREFIX_PATTERN = /^\s*(import|from|use|using|require|include|return|throw|await|yield|else|if|case|drop|alter|end|call)\b|\bnew $/i;
var UNDERLINE_PATTERN = /^([=~^"'*+#-])\1{2,}\s*$/;
var PREFIX_LINE_PATTERN = /^\s*(\/\/|\/?\*|#|--|;|%|@|\[\w)/;
function rankOccurrence(precedingText, followingText, nextLine) {
  if (precedingText.trim() === "" && followingText.trim() === "" && UNDERLINE_PATTERN.test(nextLine))
    return Rank.KEYWORD;
  if (/^(=+ |\[+|\\\w*section\*?\{)$/.test(precedingText) && /^[\]}= ]*$/.test(followingText))
    return Rank.KEYWORD;
  if (COMMENT_PATTERN.test(precedingText)) return Rank.COMMENT;
  if (USE_PREFIX_PATTERN.test(precedingText)) return Rank.USE;
  if (KEYWORD_PATTERN.test(precedingText)) return Rank.KEYWORD;
  const startsLine = /^\s*(- )?(\w+(\.|::))*[$@*"'`]?$/.test(precedingText);
  const followsType = /^\s*[\w@][\w\s<>[\],.:*&?@]*[\s*&](\w+::)*\$?$/.test(precedingText);
  if ((startsLine || followsType) && /^\s*(\(.*\)[^;()]*\{\s*|::\s.*)$/.test(followingText))
    return Rank.SIGNATURE;
  if (followsType && /^\s*\(/.test(followingText) && !/[,:]\s*$/.test(precedingText)) return Rank.SIGNATURE;
  if (startsLine && /^["'`]?\??\s*(:(?!:)|[:?+]?=(?!=)|<-|\{)/.test(followingText)) return Rank.BINDING;
  return followsType && /^(\[.*\])?\s*(;|=(?!=))/.test(followingText) ? Rank.BINDING : Rank.USE;
}
function findOccurrences(text, name, scope, flags) {
  const scopeText = text.toString(scope.start, scope.end);
  const startBoundary = /^\w/.test(name) ? String.raw`(?<!\w)` : "";
  const endBoundary = /\w$/.test(name) ? String.raw`(?!\w)` : "";
  const pattern = new RegExp(startBoundary + RegExp.escape(name) + endBoundary, `g${flags}`);
  const findLineEnd = (offset) => {
    const newlineOffset = scopeText.indexOf("\n", offset);
    return newlineOffset < 0 ? scopeText.length : newlineOffset;
  };
  const occurrences = [];
  let lineIndex = scope.start;
  let lineStart = 0;
  let lineEnd = findLineEnd(0);
  for (let match = pattern.exec(scopeText); match; match = pattern.exec(scopeText)) {
    for (; lineEnd < match.index; lineIndex++) {
      lineStart = lineEnd + 1;
      lineEnd = findLineEnd(lineStart);
    }
    const precedingText = scopeText.slice(Math.max(lineStart, match.index - WINDOW_LENGTH), match.index);
    const followingText = scopeText.slice(
      pattern.lastIndex,
      Math.min(lineEnd, pattern.lastIndex + WINDOW_LENGTH)
    );
    const [nextLine = ""] = scopeText.slice(lineEnd + 1, lineEnd + WINDOW_LENGTH).split("\n", 1);
    const rank = rankOccurrence(precedingText, followingText, nextLine);
    occurrences.push({
      lineIndex,
      column: match.index - lineStart,
      rank,
      indentLength: precedingText.search(/\S|$/)
    });
    if (occurrences.length === MAX_OCCURRENCES) break;
    pattern.lastIndex = Math.max(lineEnd, pattern.lastIndex);
  }
  return occurrences;
}
var isDeclaration = ({ rank }) => rank >= Rank.BINDING;
var compareByRank = (firstOccurrence, secondOccurrence) => secondOccurrence.rank - firstOccurrence.rank || firstOccurrence.indentLength - secondOccurrence.indentLength;
var compareByDepth = (firstOccurrence, secondOccurrence) => Number(isDeclaration(secondOccurrence)) - Number(isDeclaration(firstOccurrence)) || firstOccurrence.indentLength - secondOccurrence.indentLength || secondOccurrence.rank - firstOccurrence.rank;
function findBestOccurrences(text, name, scope) {
  if (name === "") return [];
  const exactOccurrences = findOccurrences(text, name, scope, "");
  const occurrences = exactOccurrences.length > 0 ? exactOccurrences : findOccurrences(text, name, scope, "i");
  const compare = scope.start > 0 ? compareByDepth : compareByRank;
  const [bestOccurrence] = occurrences.sort(compare);
  if (!bestOccurrence) return [];
  const maxCount = isDeclaration(bestOccurrence) && bestOccurrence.column < WINDOW_LENGTH ? MAX_DECLARATIONS : 1;
  return occurrences.filter((occurrence) => compare(occurrence, bestOccurrence) === 0).slice(0, maxCount);
}
var isDeclared = ([bestOccurrence]) => bestOccurrence !== void 0 && isDeclaration(bestOccurrence);
function findQualifiedOccurrences(text, name, scope) {
  const literalOccurrences = findBestOccurrences(text, name, scope);
  const qualifiers = name.split(/\.|::|->|#/).slice(-MAX_QUALIFIERS - 1);
  const lastName = qualifiers.pop() ?? "";
  if (qualifiers.length === 0 || isDeclared(literalOccurrences)) return literalOccurrences;
  let innerScope = scope;
  for (const qualifier of qualifiers) {
    const occurrences = findBestOccurrences(text, qualifier, innerScope);
    const lineIndex = isDeclared(occurrences) ? occurrences[0]?.lineIndex : void 0;
    if (lineIndex === void 0) continue;
    const block = findBlockStartingAt(text, lineIndex, innerScope.end - lineIndex - 1);
    if (getSpanLength(block) > 1) innerScope = { start: block.start + 1, end: block.end };
  }
  for (const candidateScope of /* @__PURE__ */ new Set([innerScope, scope])) {
    const occurrences = findBestOccurrences(text, lastName, candidateScope);
    if (isDeclared(occurrences)) return occurrences;
  }
  return literalOccurrences.length > 0 ? literalOccurrences : findBestOccurrences(text, lastName, innerScope);
}
function getShownSpan(text, { lineIndex, column, rank }) {
  if (column + MAX_NAME_LENGTH > DEFAULT_MAX_ROW_LENGTH) return { start: lineIndex, end: lineIndex };
  const block = findBlockStartingAt(text, lineIndex, MAX_BLOCK_LINES);
  if (rank < Rank.BINDING || getSpanLength(block) === 1)
    return expandSpan(createLineSpan(lineIndex), CONTEXT_LINES);
  const minStart = Math.max(lineIndex - MAX_PREFIX_LINES, 0);
  let start = lineIndex;
  while (start > minStart && PREFIX_LINE_PATTERN.test(text.getLineText(start - 1, WINDOW_LENGTH))) start--;
  return { start, end: block.end };
}
function searchDeclaration(text, name, scope) {
  if (name.length > MAX_NAME_LENGTH) return void 0;
  const occurrences = findQualifiedOccurrences(text, name, scope);
  if (occurrences.length === 0) return void 0;
  return {
    spans: occurrences.map((occurrence) => ({
      ...getShownSpan(text, occurrence),
      lineIndex: occurrence.lineIndex
    })),
    isDeclaration: isDeclared(occurrences)
  };
}

// src/hashline/render/symbols.ts
var FALLBACK_CONTEXT_LINES = 10;
var MAX_SYMBOLS = 50;
var MAX_SEARCHED_PARENTS = 20;
var MAX_NAME_LENGTH2 = 120;
var MAX_SIMILAR_LISTS = 3;
var MAX_COMMENT_LINES = 500;
var KEYWORD_PREFIX_PATTERN = /^((export|default|pub|public|private|protected|static|async|abstract|class|struct|enum|interface|trait|impl|type|def|fn|func|fun|function|const|let|var|val) )+/;
function splitAtCommas(symbol) {
  const names = [""];
  let depth = 0;
  for (const [token] of symbol.matchAll(/operator[^\w(,]+|[=-]>|[\s\S]/g)) {
    if (token === "(" || token === "<") depth++;
    if (token === ")" || token === ">") depth = Math.max(depth - 1, 0);
    names.push(token === "," && depth === 0 ? "" : `${names.pop()}${token}`);
  }
  return names;
}
function extractName(signature) {
  return signature.replace(KEYWORD_PREFIX_PATTERN, "").replace(/(?<=[\p{L}\p{N}_$?!])(<[^()]*>)? ?(\(.*)?$/su, "");
}
function getMatchLineNumbers({ spans }) {
  return spans.map(({ lineIndex }) => lineIndex + 1);
}
function describeMatch(match) {
  const { spans, isDeclaration: isDeclaration2 } = match;
  const lineNumbers = getMatchLineNumbers(match);
  const location = `${lineNumbers.length > 1 ? "lines" : "line"} ${lineNumbers.join(", ")}`;
  const hint = spans.some(({ start, end }) => start === end) ? ", which is too long for a row; use grep" : "";
  return `${isDeclaration2 ? "a likely declaration" : "only a mention"} at ${location}${hint}`;
}
var SymbolResolver = class {
  notes = [];
  #fileState;
  #definitions;
  #unsupportedReason;
  #maxCommentLineCount;
  #similarListCount = 0;
  constructor(fileState, definitions, limit = MAX_COMMENT_LINES) {
    this.#fileState = fileState;
    this.#definitions = typeof definitions === "string" ? [] : definitions;
    this.#unsupportedReason = typeof definitions === "string" ? definitions : void 0;
    this.#maxCommentLineCount = Math.min(limit - 1, MAX_COMMENT_LINES);
    if (typeof definitions === "string")
      this.#addNote(`No symbols: ${UNAVAILABLE_REASONS[definitions]}.`, {
        kind: "noSymbols",
        reason: definitions
      });
  }
  /** The name of a Markdown heading or a CSS rule may contain a comma. */
  splitNames(symbol) {
    const isSingleName = symbol.includes(",") && findDefinitionsByName(this.#definitions, symbol).some(({ name }) => name.includes(","));
    const names = isSingleName ? [symbol] : splitAtCommas(symbol).slice(0, MAX_SYMBOLS);
    return names.map((name) => name.trim()).filter((name) => name !== "");
  }
  resolveName(requestedName) {
    if (/^0*[1-9]\d*$/.test(requestedName)) return this.#resolveLineNumber(requestedName);
    const name = extractName(requestedName);
    for (const candidate of /* @__PURE__ */ new Set([requestedName, name])) {
      const matches = findDefinitionsByName(this.#definitions, candidate);
      if (matches.length > 0) return matches.map((definition) => this.#getShownSpan(definition));
    }
    const match = this.#searchText(name);
    this.#addSearchNotes(name, match);
    return match?.spans.map((span) => this.#skipLongComment(span, span.lineIndex)) ?? [];
  }
  #resolveLineNumber(lineNumber) {
    const lineIndex = Number(lineNumber) - 1;
    if (lineIndex >= this.#fileState.text.lineCount) {
      this.#addNote(`No line ${quoteText(lineNumber)}.`, { kind: "noSuchLine", line: lineNumber });
      return [];
    }
    const listedDefinitions = this.#definitions.filter(({ isUnlisted }) => !isUnlisted);
    const definition = findEnclosingDefinition(listedDefinitions, lineIndex);
    return [
      definition ? this.#getShownSpan(definition) : expandSpan(createLineSpan(lineIndex), FALLBACK_CONTEXT_LINES)
    ];
  }
  #getShownSpan(definition) {
    const { start, end, detachedCommentOffset = 0 } = definition;
    const signatureLineIndex = getSignatureLineIndex(this.#fileState.text, definition);
    return this.#skipLongComment({ start: start - detachedCommentOffset, end }, signatureLineIndex);
  }
  #skipLongComment({ start, end }, signatureLineIndex) {
    return { start: signatureLineIndex - start > this.#maxCommentLineCount ? signatureLineIndex : start, end };
  }
  /** Searches inside the definition that a qualified `name` starts with, and otherwise in the whole file. */
  #searchText(name) {
    const { text } = this.#fileState;
    const { parents, memberName } = findParentDefinitions(this.#definitions, name) ?? {};
    if (!parents || !memberName) return searchDeclaration(text, name, { start: 0, end: text.lineCount });
    const matches = parents.slice(0, MAX_SEARCHED_PARENTS).flatMap((parent) => {
      const bodyStart = Math.min(getSignatureLineIndex(text, parent) + 1, parent.end - 1);
      return searchDeclaration(text, memberName, { start: bodyStart, end: parent.end }) ?? [];
    });
    return matches.find(({ isDeclaration: isDeclaration2 }) => isDeclaration2) ?? matches[0];
  }
  #addSearchNotes(name, match) {
    const quotedName = quoteText(name);
    const cardMatch = match && { lines: getMatchLineNumbers(match), isDeclaration: match.isDeclaration };
    if (this.#unsupportedReason) {
      this.#addNote(
        match ? `A text search for ${quotedName} found ${describeMatch(match)}.` : `A text search did not find ${quotedName}.`,
        { kind: "textSearch", name, match: cardMatch }
      );
      return;
    }
    const listsSimilar = !match?.isDeclaration && this.#similarListCount++ < MAX_SIMILAR_LISTS;
    const similarDefinitions = listsSimilar ? this.#findSimilarEntries(name) : [];
    const searchResult = match ? ` A text search found ${describeMatch(match)}.` : "";
    this.#addNote(
      `No definition ${quotedName}.${searchResult}${similarDefinitions.length > 0 ? " Nearest:" : ""}`,
      { kind: "noSuchDefinition", name, match: cardMatch }
    );
    this.notes.push(...similarDefinitions);
  }
  /** An entry permits the deletion of its lines, so an unlisted definition is identified by its line number. */
  #findSimilarEntries(name) {
    return findSimilarDefinitions(this.#definitions, name).map((definition) => {
      const label = truncateText(definition.qualifiedName, MAX_NAME_LENGTH2);
      if (!definition.isUnlisted) return createOutlineEntry(this.#fileState, definition, 0, label);
      const lineIndex = getSignatureLineIndex(this.#fileState.text, definition);
      return createQuotingNote(
        "plain",
        { text: `${lineIndex + 1} ${label}`, messages: [] },
        {
          lines: [{ source: this.#fileState, spans: [{ start: lineIndex, end: definition.end }] }],
          fallback: { text: `${lineIndex + 1}`, messages: [] }
        }
      );
    });
  }
  #addNote(text, note) {
    this.notes.push(createCardNote("noResult", text, note));
  }
};
function findSymbols(fileState, definitions, { symbol, limit }) {
  const resolver = new SymbolResolver(fileState, definitions, limit);
  const spans = resolver.splitNames(symbol).flatMap((name) => resolver.resolveName(name));
  return { spans: mergeSpans(spans, fileState.text.lineCount), notes: resolver.notes };
}

// src/hashline/render/read-result.ts
var MAX_TRAILING_BLANK_LINES = 2;
var MAX_READ_CALLS_LISTED = 8;
function includeTrailingBlankLines(text, span) {
  const maxEnd = Math.min(text.lineCount, span.end + MAX_TRAILING_BLANK_LINES);
  let { end } = span;
  while (end < maxEnd && text.fingerprints[end] === BLANK_FINGERPRINT) end++;
  return { start: span.start, end };
}
function buildSymbolSegments(fileState, spans, request, limits) {
  const { numbers: isNumbered, limit = Number.POSITIVE_INFINITY } = request;
  const page = new Page(limit === 1 ? { limit } : {}, limits, { isNumbered });
  const segments = [];
  const remainingSpans = [];
  for (const { start, end } of spans) {
    const previousRowCount = page.rowTexts.length;
    page.skipTo(start);
    page.fill(fileState.text, Math.min(end, start + limit));
    if (page.end > start) {
      segments.push(createPlainNote(formatPageMarker({ start, end: page.end }, fileState.text.lineCount)));
      segments.push({
        kind: "rows",
        fileState,
        start,
        rowTexts: page.rowTexts.slice(previousRowCount),
        isNumbered
      });
    }
    if (page.end < end) remainingSpans.push({ start: page.end, end });
  }
  segments.push(...page.truncationMarkers.map(createPlainNote));
  if (remainingSpans[0]) {
    const readCalls = remainingSpans.slice(0, MAX_READ_CALLS_LISTED).map(({ start, end }) => formatReadCall(start, end));
    const suffix = remainingSpans.length > MAX_READ_CALLS_LISTED ? "; and more" : "";
    const message = { kind: "symbolTruncated", nextLine: remainingSpans[0].start + 1 };
    segments.push(createCardNote("plain", `[For the rest, ${readCalls.join("; ")}${suffix}]`, message));
  }
  return segments;
}
function createPage({ text }, request, limits) {
  return new Page(request, limits, { isNumbered: request.numbers, lineCount: text.lineCount });
}
function buildPageOrFoldedSegments(fileState, request, { limits, syntax, mayFold }) {
  const page = createPage(fileState, request, limits).fill(fileState.text);
  if (request.offset !== void 0 || request.limit !== void 0) return buildPageSegments(fileState, page);
  if (mayFold && !request.numbers && fileState.status.wasRead && !fileState.status.wasFolded) {
    const segments = buildFoldedSegments(fileState, page, limits);
    if (segments) return segments;
  }
  const hasOutline = getFileSupportStatus(syntax, fileState) === "supported";
  return buildPageSegments(fileState, page, hasOutline ? ", or try outline=true" : "");
}
function getStartIndex(fileState, request, limits) {
  const { start } = createPage(fileState, request, limits);
  const { lineCount } = fileState.text;
  if (start >= lineCount) throw argumentErrors.offsetPastEnd(start + 1, lineCount);
  return start;
}
function buildWholeOutlineSegments(fileState, request, { limits, syntax }) {
  const { text } = fileState;
  const definitions = getDefinitions(syntax, fileState);
  if (typeof definitions === "string") {
    return [
      createCardNote("noResult", `No outline: ${UNAVAILABLE_REASONS[definitions]}.`, {
        kind: "noOutline",
        reason: definitions
      }),
      ...buildPageSegments(fileState, createPage(fileState, request, limits).fill(text))
    ];
  }
  const start = getStartIndex(fileState, request, limits);
  const end = Math.min(text.lineCount, start + (request.limit ?? text.lineCount));
  const segments = buildOutlineSegments(fileState, definitions, [{ start, end }], limits.maxBytes);
  if (end - start === text.lineCount) return segments;
  const message = { kind: "outlineRange", first: start + 1, last: end };
  return segments.map(
    (segment) => segment.kind === "note" && segment.noteKind === "plain" ? { ...segment, messages: [message, ...segment.messages] } : segment
  );
}
function buildSymbolReadSegments(fileState, request, { limits, syntax }) {
  const { text } = fileState;
  const start = getStartIndex(fileState, request, limits);
  const definitions = getDefinitions(syntax, fileState, "getSymbols");
  const { spans, notes } = findSymbols(fileState, definitions, request);
  const spansFromOffset = spans.filter(({ end }) => end > start).map((span) => ({ start: Math.max(span.start, start), end: span.end }));
  const lastSpan = spans.at(-1);
  if (lastSpan && spansFromOffset.length === 0)
    return [
      createCardNote("noResult", `The symbol ends at line ${lastSpan.end}, before the offset.`, {
        kind: "symbolBeforeOffset",
        line: lastSpan.end
      }),
      ...notes
    ];
  if (request.outline && typeof definitions !== "string") {
    const listedDefinitions = definitions.filter(({ isUnlisted }) => !isUnlisted);
    return [...buildOutlineSegments(fileState, listedDefinitions, spansFromOffset, limits.maxBytes), ...notes];
  }
  const extendedSpans = spansFromOffset.map((span) => includeTrailingBlankLines(text, span));
  return [
    ...buildSymbolSegments(fileState, mergeSpans(extendedSpans, text.lineCount), request, limits),
    ...notes
  ];
}
function buildReadSegments(fileState, request, options) {
  const { outline, symbol } = request;
  if (symbol !== void 0) return buildSymbolReadSegments(fileState, { ...request, symbol }, options);
  if (outline) return buildWholeOutlineSegments(fileState, request, options);
  return buildPageOrFoldedSegments(fileState, request, options);
}

export {
  buildReadSegments
};
