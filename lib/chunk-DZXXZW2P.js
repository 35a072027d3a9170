// Generated from src/ by `npm run build`. Do not edit.
import {
  BLANK_FINGERPRINT,
  LineMap,
  MARKER_PATTERN,
  MAX_BYTES,
  MAX_LINES,
  NO_ANCHOR,
  NO_FLAGS,
  NO_LINE,
  POSITION_WORDS,
  RAW_BYTES,
  SEPARATOR,
  Text,
  ToolError,
  UTF8,
  addRangeContext,
  alignLines,
  anchorErrors,
  argumentErrors,
  catchToolError,
  classifyRange,
  combineFlags,
  computeFingerprint,
  containsRow,
  createCardNote,
  createLineSpan,
  createPlainNote,
  createPreservingEncoder,
  createQuotingNote,
  createRangeError,
  createRowText,
  createRowsSegment,
  decode,
  encode,
  encodingErrors,
  expandSpan,
  fileErrors,
  findAnchorSpan,
  findChangedSpans,
  findDefinitionsInSpan,
  findMatchedRuns,
  findMatchingSpans,
  foldAnchorCase,
  formatAnchor,
  formatList,
  getElement,
  getFileSupportStatus,
  getFlagsAfterIndent,
  getFlagsAfterReplacement,
  getFlagsOfCopy,
  getFlagsOfModifiedMovedLine,
  getLastElement,
  getPrefixLines,
  getRewrittenLineFlags,
  getRowText,
  getSignatureLineIndex,
  getSpanLength,
  hasUnshownChange,
  hashAcknowledgement,
  hashLine,
  hashRangeAcknowledgement,
  ignorePredecessorChange,
  ignoreWhitespaceChange,
  isCurrentTextShown,
  isMoveItem,
  isShownTextStale,
  isTextShown,
  isUnshownAddedLine,
  listDefinitions,
  mergeErrors,
  mergeHunks,
  mergeSpans,
  normalizeConfusables,
  parseAnchor,
  parsePipeRows,
  parseRows,
  quoteText,
  rangeErrors,
  replacesShownLine,
  searchErrors,
  selectOrderedRuns,
  stripWhitespace,
  subtractRuns,
  supportsAlsoIn,
  suspectTextErrors,
  toNumberedRange,
  truncateList,
  truncateWithEllipsis,
  wasAnchorShownInStep,
  withErrorPath
} from "./chunk-7OWVN4U7.js";

// src/hashline/edit/splice.ts
function getLine({ text, lineTable }, lineIndex) {
  return {
    content: text.getLineBytes(lineIndex),
    ending: text.getLineEnding(lineIndex),
    ...lineTable.getLineState(lineIndex)
  };
}
function getLines(fileState, span) {
  return Array.from({ length: getSpanLength(span) }, (_, offset) => getLine(fileState, span.start + offset));
}
function getLineCountAfter(text, splices) {
  return splices.reduce(
    (lineCount, splice) => lineCount + splice.lines.length - getSpanLength(splice),
    text.lineCount
  );
}
function alignSplice(text, { start, end, lines, kind }) {
  const [firstLine] = lines;
  if (start === end || !firstLine || kind === "indent") return lines.map(() => NO_LINE);
  const getOldFingerprint = (lineIndex) => computeFingerprint(text.bytes, text.getLineOffset(lineIndex), text.getLineOffset(lineIndex + 1));
  if (end - start === 1 && lines.length === 1)
    return [getOldFingerprint(start) === computeFingerprint(firstLine.content) ? 0 : NO_LINE];
  return alignLines(
    Int32Array.from({ length: end - start }, (_, offset) => getOldFingerprint(start + offset)),
    Int32Array.from(lines, (line) => computeFingerprint(line.content))
  );
}
function removeUnchangedLines(fileState, splice) {
  const { text } = fileState;
  const oldOffsets = alignSplice(text, splice);
  const parts = [];
  let partStart = splice.start;
  let partLines = [];
  const finishPart = (partEnd) => {
    const lines = partLines.map((line, offset) => {
      const replacedIndex = Math.max(splice.start, Math.min(partStart + offset, partEnd - 1));
      return { ...line, ending: line.ending ?? text.getEndingForNewLine(replacedIndex) };
    });
    if (partEnd > partStart || lines.length > 0) {
      parts.push({ start: partStart, end: partEnd, lines, kind: splice.kind, itemIndex: splice.itemIndex });
    }
    partLines = [];
    partStart = partEnd + 1;
  };
  for (const [offset, line] of splice.lines.entries()) {
    const oldOffset = oldOffsets[offset] ?? NO_LINE;
    if (oldOffset === NO_LINE) {
      partLines.push(line);
      continue;
    }
    const oldIndex = splice.start + oldOffset;
    const oldLineText = text.getLineText(oldIndex);
    const newLineText = decode(line.content, text.format.encoding);
    const keepsEnding = line.ending === void 0 || line.ending === text.getLineEnding(oldIndex);
    if (oldIndex >= partStart && oldLineText === newLineText && keepsEnding) finishPart(oldIndex);
    else {
      const keepsAnchor = stripWhitespace(oldLineText) === stripWhitespace(newLineText);
      partLines.push({ ...line, anchor: keepsAnchor ? fileState.lineTable.getAnchor(oldIndex) : NO_ANCHOR });
    }
  }
  finishPart(splice.end);
  return parts;
}

// src/hashline/edit/final-newline.ts
var EMPTY_LINE = { content: Buffer.alloc(0), ending: "", anchor: NO_ANCHOR, flags: NO_FLAGS };
var NO_ITEM = -1;
var hasBytes = (line) => line.content.length > 0 || line.ending !== "";
function normalizeFinalNewline(fileState, sortedSplices, { omitsFinalNewline }) {
  if (sortedSplices.length === 0) return [];
  const { text } = fileState;
  const lastOldIndex = text.lineCount - 1;
  const splices = sortedSplices.map((splice) => ({ ...splice, lines: splice.lines.filter(hasBytes) }));
  const { finalSplice, deletedTailStart } = findEndOfFile(splices, text.lineCount);
  for (const splice of splices) {
    const finalLineOffset = splice === finalSplice ? splice.lines.length - 1 : void 0;
    splice.lines = splice.lines.map((line, offset) => {
      if (line.ending !== "" || offset === finalLineOffset) return line;
      return { ...line, ending: text.getEndingForNewLine(Math.min(splice.start, lastOldIndex)) };
    });
  }
  if (finalSplice) {
    if (omitsFinalNewline) removeFinalNewline(finalSplice);
    const keepsLastOldLine = !splices.some(({ start, end }) => start <= lastOldIndex && lastOldIndex < end);
    if (keepsLastOldLine && text.lacksFinalNewline)
      addEndingSplice(splices, fileState, lastOldIndex, text.getEndingForNewLine(lastOldIndex));
  } else if (deletedTailStart === 0) {
    getElement(splices, 0).lines = [getElement(sortedSplices, 0).lines[0] ?? EMPTY_LINE];
  } else if (omitsFinalNewline && deletedTailStart < text.lineCount && text.getLineBytes(deletedTailStart - 1).length > 0) {
    addEndingSplice(splices, fileState, deletedTailStart - 1, "");
  }
  return splices.filter((splice) => splice.end > splice.start || splice.lines.length > 0);
}
function findEndOfFile(splices, lineCount) {
  let deletedTailStart = lineCount;
  for (const splice of splices.toReversed()) {
    if (splice.end !== deletedTailStart) break;
    if (splice.lines.length > 0) return { finalSplice: splice, deletedTailStart };
    deletedTailStart = splice.start;
  }
  return { deletedTailStart };
}
function removeFinalNewline(finalSplice) {
  const lastLine = getLastElement(finalSplice.lines);
  const otherLines = finalSplice.lines.slice(0, -1);
  if (lastLine.content.length > 0) finalSplice.lines = [...otherLines, { ...lastLine, ending: "" }];
  else if (finalSplice.kind === "literal") finalSplice.lines = otherLines;
}
function addEndingSplice(splices, fileState, lineIndex, ending) {
  const insertionIndex = splices.findLastIndex(({ start }) => start <= lineIndex) + 1;
  const lines = [{ ...getLine(fileState, lineIndex), ending }];
  splices.splice(insertionIndex, 0, {
    ...createLineSpan(lineIndex),
    lines,
    kind: "ending",
    itemIndex: NO_ITEM
  });
}

// src/hashline/edit/change.ts
function applySplices(before, sortedSplices, options) {
  const splices = normalizeFinalNewline(before, sortedSplices, options);
  const { newText, hunks } = buildText(before.text, splices, options.format ?? before.text.format);
  const newLines = splices.flatMap(({ lines }) => lines);
  return { before, after: before.mapThroughOwnChange(newText, hunks, newLines), hunks };
}
function buildText(oldText, splices, format) {
  const lineCount = getLineCountAfter(oldText, splices);
  if (lineCount > MAX_LINES) throw fileErrors.tooLarge();
  const endingBytes = {
    "": Buffer.alloc(0),
    "\n": encode("\n", format.encoding),
    "\r\n": encode("\r\n", format.encoding),
    "\r": encode("\r", format.encoding)
  };
  const lineOffsets = new Uint32Array(lineCount + 1);
  const hunks = [];
  const chunks = [encode(format.bomLength > 0 ? "\uFEFF" : "", format.encoding)];
  let newIndex = 0;
  let byteOffset = format.bomLength;
  const copyOldLines = (start, end) => {
    const byteDelta = byteOffset - oldText.getLineOffset(start);
    for (let oldIndex = start; oldIndex < end; oldIndex++) {
      lineOffsets[newIndex + oldIndex - start] = oldText.getLineOffset(oldIndex) + byteDelta;
    }
    if (end > start) chunks.push(oldText.slice(start, end));
    newIndex += end - start;
    byteOffset = oldText.getLineOffset(end) + byteDelta;
    if (byteOffset > MAX_BYTES) throw fileErrors.tooLarge();
  };
  let previousEnd = 0;
  for (const { start, end, lines, kind, itemIndex } of splices) {
    copyOldLines(previousEnd, start);
    hunks.push({
      before: { start, end },
      after: { start: newIndex, end: newIndex + lines.length },
      kind,
      itemIndex
    });
    for (const { content, ending } of lines) {
      chunks.push(content, endingBytes[ending]);
      lineOffsets[newIndex++] = byteOffset;
      byteOffset += content.length + endingBytes[ending].length;
    }
    previousEnd = end;
  }
  copyOldLines(previousEnd, oldText.lineCount);
  lineOffsets[lineCount] = byteOffset;
  return {
    newText: new Text(Buffer.concat(chunks), format, lineOffsets).inheritFingerprints(oldText, hunks),
    hunks
  };
}
function planOverwrite(before, newText) {
  const change = planTextReplacement(before, newText, { kind: "literal", getFlags: () => NO_FLAGS });
  change.after.lineTable.markWritten();
  return change;
}
function planTextReplacement(before, newText, { kind, getFlags }) {
  const oldText = before.text;
  const region = oldText.findChangedRegion(newText);
  const regionStart = region.before.start;
  const oldFingerprints = oldText.fingerprints.subarray(regionStart, region.before.end);
  const newFingerprints = newText.inheritFingerprints(oldText, [region]).fingerprints.subarray(regionStart, region.after.end);
  const newToOldIndex = alignLines(oldFingerprints, newFingerprints);
  const identicalRuns = findIdenticalRuns(oldText, newText, newToOldIndex, regionStart);
  const changedSpans = subtractRuns(
    { before: { start: 0, end: oldFingerprints.length }, after: { start: 0, end: newFingerprints.length } },
    selectOrderedRuns(identicalRuns)
  );
  const hunks = [];
  const newLines = [];
  for (const { before: oldSpan, after: newSpan } of changedSpans) {
    hunks.push({
      before: { start: regionStart + oldSpan.start, end: regionStart + oldSpan.end },
      after: { start: regionStart + newSpan.start, end: regionStart + newSpan.end },
      kind,
      itemIndex: hunks.length
    });
    for (let newIndex = newSpan.start; newIndex < newSpan.end; newIndex++) {
      const matchIndex = newToOldIndex[newIndex] ?? NO_LINE;
      const oldIndex = matchIndex === NO_LINE ? NO_LINE : regionStart + matchIndex;
      const anchor = oldIndex === NO_LINE ? NO_ANCHOR : before.lineTable.getAnchor(oldIndex);
      newLines.push({ anchor, flags: getFlags(oldIndex, regionStart + newIndex) });
    }
  }
  return { before, after: before.mapThroughOwnChange(newText, hunks, newLines), hunks };
}
function findIdenticalRuns(oldText, newText, newToOldIndex, regionStart) {
  const areComparable = oldText.format.encoding === newText.format.encoding && oldText.format.usesBareCr === newText.format.usesBareCr && oldText.isEmpty === newText.isEmpty;
  if (!areComparable) return [];
  const isIdentical = (oldIndex, newIndex) => newText.hasEqualLine(oldText, oldIndex, newIndex) && newText.getLineEnding(newIndex) === oldText.getLineEnding(oldIndex);
  return findMatchedRuns(
    newToOldIndex.map(
      (oldIndex, newIndex) => oldIndex !== NO_LINE && isIdentical(regionStart + oldIndex, regionStart + newIndex) ? oldIndex : NO_LINE
    )
  );
}

// src/hashline/rename/name-syntax.ts
var NAME_CHARACTER = String.raw`\p{ID_Continue}`;
var CJK_CHARACTER = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]`;
var CJK_PATTERN = new RegExp(CJK_CHARACTER, "u");
function compilePatterns(source) {
  return {
    character: new RegExp(source, "uy"),
    prefix: new RegExp(`(?<=((?:${source})*))`, "uy"),
    suffix: new RegExp(`(?:${source})*`, "uy")
  };
}
function matchAt(pattern, text, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
var NameSyntax = class {
  #source;
  #isProse;
  #patterns;
  #nonCjkPatterns;
  /**
   * @param extraCharacter Matches one name character other than those of Unicode identifiers.
   * @param isProse CJK characters, which are written without spaces, do not extend a name in another script.
   */
  constructor({ extraCharacter, isProse = false } = {}) {
    this.#source = extraCharacter ? `${NAME_CHARACTER}|${extraCharacter.source}` : NAME_CHARACTER;
    this.#isProse = isProse;
  }
  /**
   * Returns the range from `start` to `end` of `text`, extended by the rest of any name that the range
   * partially covers.
   */
  extendToName(text, start, end) {
    const match = text.slice(start, end);
    const { character, prefix, suffix } = this.#getPatterns(match);
    const namePrefix = matchAt(character, text, start) ? matchAt(prefix, text, start)?.[1] : "";
    const nameSuffix = matchAt(character, text, end - 1) ? matchAt(suffix, text, end)?.[0] : "";
    return `${namePrefix ?? ""}${match}${nameSuffix ?? ""}`;
  }
  #getPatterns(match) {
    if (this.#isProse && !CJK_PATTERN.test(match)) {
      this.#nonCjkPatterns ??= compilePatterns(`(?!${CJK_CHARACTER})(?:${this.#source})`);
      return this.#nonCjkPatterns;
    }
    this.#patterns ??= compilePatterns(this.#source);
    return this.#patterns;
  }
};
var COMPOUND_HYPHEN = /(?<=\w)(?<!\$\{?\w+)-(?=\w)/;
var IDENTIFIER = new NameSyntax();
var DOLLAR_IDENTIFIER = new NameSyntax({ extraCharacter: /\$/ });
var RUBY_IDENTIFIER = new NameSyntax({ extraCharacter: /(?<=\w)(?<![@$]\w+)[?!](?![\w=~])/ });
var PRIMED_IDENTIFIER = new NameSyntax({ extraCharacter: /'/ });
var HYPHENATED_NAME = new NameSyntax({ extraCharacter: /-(?![$@])|\\[^\s\w]/, isProse: true });
var SHELL_WORD = new NameSyntax({ extraCharacter: /[-./]/, isProse: true });
var PLAIN_WORD = new NameSyntax({ isProse: true });
var COMPOUND_WORD = new NameSyntax({ extraCharacter: COMPOUND_HYPHEN, isProse: true });
var DOLLAR_COMPOUND_WORD = new NameSyntax({ extraCharacter: /\$|(?<=\w)-(?=\w)/, isProse: true });

// src/hashline/rename/rules.ts
function createMode(context, nameSyntax, getRules = () => []) {
  let rules;
  return { context, nameSyntax, getRules: () => rules ??= getRules() };
}
function extendMode(base, getRules) {
  return createMode(base.context, base.nameSyntax, () => [...getRules(), ...base.getRules()]);
}
var ignoreToken = (pattern) => ({ pattern, action: "ignore" });
var reserveToken = (pattern) => ({ pattern, action: "reserve" });
var classifyToken = (pattern, mode) => ({ pattern, action: "classify", mode });
var enterMode = (pattern, mode) => ({ pattern, action: "enter", mode });
var switchMode = (pattern, mode) => ({ pattern, action: "switch", mode });
var exitMode = (pattern) => ({ pattern, action: "exit" });
function embedDynamic(pattern, getEmbedding) {
  return { pattern, action: "embed", getEmbedding };
}
function embedMode(pattern, mode, closer) {
  return embedDynamic(pattern, () => ({ mode, closer }));
}
var LINE_END = /(?=\n)/g;
function joinPatterns(...patterns) {
  return new RegExp(patterns.map(({ source }) => source).join(""));
}
var createLiteralPattern = (text) => new RegExp(RegExp.escape(text));
function createBracketedMode(base, brackets) {
  const mode = extendMode(base, () => [
    enterMode(createLiteralPattern(brackets.charAt(0)), mode),
    exitMode(createLiteralPattern(brackets.charAt(1)))
  ]);
  return mode;
}
function embedHeredoc(opener, getMode, closerEnd = /(?=\n|$)/) {
  return embedDynamic(opener, (token) => {
    const tag = RegExp.escape(/(\w[\w.-]*)\W*$/.exec(token)?.[1] ?? "");
    const closer = new RegExp(`\\n[ \\t]*${tag}${closerEnd.source}`, "g");
    return { mode: getMode(token), closer, startsOnNextLine: true };
  });
}
var PRINTF_FORMATS = [
  reserveToken(
    /%(?:\d{1,3}\\?\$)?[-+#,_^]{0,5}(?:\[\d{1,3}\])?[\d*]{0,9}(?:\.[\d*]{0,9})?(?:\[\d{1,3}\])?[A-Za-z]\w*/
  ),
  reserveToken(/% [\d.]{0,9}[diefg]\b/),
  // The conversion of `%(name)s` and `%<name>s`.
  reserveToken(/[)>](?<=%[(<][\w.]{1,64}.)[-+# ]{0,5}[\d.]{0,9}[A-Za-z]\w*/)
];
var BRACE_FORMATS = [
  reserveToken(/[!:](?<=\{[\w.,[\]-]{0,64}[!:])(?: (?=[<>^=\d.]))?[^{}\s"'\\$]{1,24}(?=[{}])/),
  // The type after a nested width: `{:{width}d}`, `{:width$x}`.
  reserveToken(/[$}][A-Za-z]\??\}/)
];
var REGEX_SYNTAX = [
  reserveToken(/\[:[a-z]{4,6}:\]/),
  reserveToken(/\(\?(?:P[<=]|[a-zA-Z-]{1,8}[:)])/),
  // A bracket expression is a character class if it is negated or quantified, or has ranges or backslashes but no word.
  reserveToken(
    joinPatterns(
      /\[(?=\^|[^\]\n]{1,80}\][+*?{]|(?![^\]\n]{0,80}[A-Za-z]{3})[^\]\n]{0,80}(?:\w-\w|\\))/,
      /(?:\\[^\n'"`${(]|[^\]\\\n'"`${]){1,80}\]/
    )
  )
];
var BRACED_ESCAPE = /\\{1,2}[uxNpP]\{[\w =^-]{1,64}\}/;
var ESCAPES = [
  reserveToken(BRACED_ESCAPE),
  // A class of a regular expression, with its backslash escaped.
  reserveToken(/\\\\[A-Za-z](?![A-Za-z])\w*/),
  reserveToken(/\\(?:[nrt]|\w+|[\s\S])/),
  ...REGEX_SYNTAX
];
var RAW_ESCAPES = [reserveToken(BRACED_ESCAPE), reserveToken(/\\b(?=\w{1,64}\\b)|\\\w+/)];
var NAMESPACE_SEPARATOR = ignoreToken(/\\(?=[A-Z][A-Za-z])/);
function createStringMode(escapes, nameSyntax = COMPOUND_WORD) {
  return createMode("string", nameSyntax, () => [...escapes, ...PRINTF_FORMATS]);
}
function createCommentMode(nameSyntax) {
  return createMode("comment", nameSyntax, () => [
    // The tag of a doc comment.
    reserveToken(/@(?<=(?:^|\*) {0,4}@)[a-z]+(?=\s)/),
    ...RAW_ESCAPES,
    ...PRINTF_FORMATS
  ]);
}
var STRING = createStringMode(ESCAPES);
var RAW_STRING = createStringMode([...RAW_ESCAPES, ...REGEX_SYNTAX]);
var COMMENT = createCommentMode(COMPOUND_WORD);
var TEXT = createMode("text", COMPOUND_WORD, () => [
  NAMESPACE_SEPARATOR,
  ignoreToken(/%[\w.]{3,64}%/),
  ...RAW_ESCAPES,
  ...PRINTF_FORMATS
]);
var VARIABLE = createMode("code", IDENTIFIER);
var DOLLAR_VARIABLE = classifyToken(/\$(?:\w|[\xc3-\xdf][\x80-\xbf]){1,255}/, VARIABLE);
var CHARACTER_LITERAL = reserveToken(
  /(?:\b(?:u8|[LuUb]))?'(?:\\[^\n][^'\n]{0,9}|[^'\\\n]|[\x80-\xff]{2,4})'/
);
var FLOAT_SUFFIX = reserveToken(/\.(?<=(?:^|[^\w.])\d{1,24}\.)[eEfFlLdDjJ]\d*\b/);
function createSlashCommentRules(comment = COMMENT) {
  return [embedMode(/\/\//, comment, LINE_END), embedMode(/\/\*/, comment, /\*\//g)];
}
var HASH_COMMENT = embedMode(/#/, COMMENT, LINE_END);
function createQuoteRules(quotes, content, {
  prefix = /(?:)/,
  isSingleLine = false,
  isQuoteDoubled = false
} = {}) {
  return quotes.map((quote) => {
    const pattern = createLiteralPattern(quote);
    const delimiterRules = [exitMode(pattern)];
    if (isQuoteDoubled) delimiterRules.unshift(ignoreToken(joinPatterns(pattern, pattern)));
    if (isSingleLine && quote.length === 1) delimiterRules.push(exitMode(/\n/));
    return enterMode(
      joinPatterns(prefix, pattern),
      extendMode(content, () => delimiterRules)
    );
  });
}
var REGEX_LITERAL = createMode("string", COMPOUND_WORD, () => [
  exitMode(/\/[a-z]*|\n/),
  reserveToken(/\[(?:\\[^\n]|[^\]\\\n#$]|[#$](?![\w{])){0,200}\]/),
  reserveToken(/\\b(?=\w{1,64}\\b)/),
  ...ESCAPES,
  ...PRINTF_FORMATS
]);
var OPERAND_START = /(?<=(?:^|[(,=:[&|?{;*%~^]|=>|[^\w)\]]!|[^+]\+|\*\/|\b(?:return|case|default|yield|await|else|if|unless|when|split))\s{0,200}[\s\S]|\n[ \t]{0,200}[\s\S](?![\s=]))/;
var REGEX_START = joinPatterns(/\//, OPERAND_START, /(?=[^\n]{1,1000}?\/)/);

// src/hashline/rename/modes/python.ts
var QUOTES = ['"""', "'''", '"', "'"];
function createReplacementFieldRules(code) {
  const specifier = createMode("string", IDENTIFIER, () => [
    exitMode(/[}\n]/),
    enterMode(/\{/, field),
    reserveToken(/\w+/)
  ]);
  const field = extendMode(code, () => [
    exitMode(/\}/),
    reserveToken(/![rsa](?=[:}])/),
    switchMode(/:/, specifier),
    enterMode(/\(/, createBracketedMode(code, "()")),
    enterMode(/\[/, createBracketedMode(code, "[]")),
    enterMode(/\{/, createBracketedMode(code, "{}"))
  ]);
  return [ignoreToken(/\{\{|\\(?=\{)/), enterMode(/\{/, field)];
}
var PYTHON_RAW_STRING = extendMode(RAW_STRING, () => [
  reserveToken(/\\\\[A-Za-z]\b|\\[\\'"\n]/),
  // Most raw literals are regular expressions.
  reserveToken(/\[[^[\]\s'"{\\]{1,40}\]/)
]);
var PYTHON = createMode("code", IDENTIFIER, () => {
  const fieldRules = createReplacementFieldRules(PYTHON);
  const createRules = (prefix, content, formatRules) => createQuoteRules(
    QUOTES,
    extendMode(content, () => formatRules),
    { prefix, isSingleLine: true }
  );
  return [
    HASH_COMMENT,
    ...createRules(/\b(?:[rR][fFtT]|[fFtT][rR])/, PYTHON_RAW_STRING, fieldRules),
    ...createRules(/\b[fFtT]/, STRING, fieldRules),
    ...createRules(/\b(?:[bB]?[rR]|[rR][bB])/, PYTHON_RAW_STRING, BRACE_FORMATS),
    ...createRules(/(?:\b[bBuU])?/, STRING, BRACE_FORMATS),
    FLOAT_SUFFIX
  ];
});

// src/hashline/rename/modes/c-family.ts
var FORMAT_STRING = extendMode(STRING, () => BRACE_FORMATS);
var RAW_FORMAT_STRING = extendMode(RAW_STRING, () => BRACE_FORMATS);
function createCodeMode(getRules) {
  return createMode("code", IDENTIFIER, () => [...createSlashCommentRules(), ...getRules(), FLOAT_SUFFIX]);
}
function embedRawString(opener, getCloser) {
  return embedDynamic(opener, (token) => ({
    mode: RAW_FORMAT_STRING,
    closer: new RegExp(RegExp.escape(getCloser(token)), "g")
  }));
}
var getHashes = (opener) => opener.replace(/[^#]/g, "");
var C = createCodeMode(() => [
  classifyToken(
    /[<"](?<=#[ \t]{0,16}(?:include|import)[ \t]{0,16}.)[^>"\n]{1,255}[>"]/,
    createMode("string", SHELL_WORD)
  ),
  reserveToken(
    /#(?<=(?:^|\n)[ \t]{0,64}#)[ \t]{0,16}(?:include|import|define|undef|line|error|warning|pragma)\b/
  ),
  embedRawString(
    /\b(?:u8|[LuU])?R"[^\s()\\]{0,16}\(/,
    (opener) => `)${opener.slice(opener.indexOf('"') + 1, -1)}"`
  ),
  CHARACTER_LITERAL,
  ...createQuoteRules(['"'], FORMAT_STRING, { prefix: /(?:\b(?:u8|[LuU]))?/, isSingleLine: true })
]);
var GO = createCodeMode(() => [
  CHARACTER_LITERAL,
  embedMode(/`/, RAW_STRING, /`/g),
  ...createQuoteRules(['"'], STRING, { isSingleLine: true })
]);
var JAVA = createMode("code", DOLLAR_IDENTIFIER, () => [
  ...createSlashCommentRules(createCommentMode(DOLLAR_COMPOUND_WORD)),
  CHARACTER_LITERAL,
  ...createQuoteRules(['"""', '"'], createStringMode(ESCAPES, DOLLAR_COMPOUND_WORD), { isSingleLine: true }),
  FLOAT_SUFFIX
]);
var RUST = createCodeMode(() => [
  CHARACTER_LITERAL,
  // A lifetime or a label.
  reserveToken(/'\w+/),
  embedRawString(/\b[bc]?r#{0,16}"/, (opener) => `"${getHashes(opener)}`),
  ...createQuoteRules(['"'], FORMAT_STRING, { prefix: /(?:\b[bc])?/ })
]);
var C_SHARP = createCodeMode(() => {
  const fieldRules = createReplacementFieldRules(C_SHARP);
  const rawInterpolated = extendMode(RAW_STRING, () => fieldRules);
  const createVerbatimRules = (content, prefix) => createQuoteRules(['"'], content, { prefix, isQuoteDoubled: true });
  return [
    CHARACTER_LITERAL,
    ...createQuoteRules(['"""'], rawInterpolated, { prefix: /\$/ }),
    embedRawString(/"{3,16}/, (opener) => opener),
    ...createVerbatimRules(rawInterpolated, /(?:\$@|@\$)/),
    ...createVerbatimRules(RAW_FORMAT_STRING, /@/),
    ...createQuoteRules(
      ['"'],
      extendMode(STRING, () => fieldRules),
      { prefix: /\$/, isSingleLine: true }
    ),
    ...createQuoteRules(['"'], FORMAT_STRING, { isSingleLine: true })
  ];
});
var SWIFT = createCodeMode(() => {
  const content = extendMode(STRING, () => [enterMode(/\\\(/, createBracketedMode(SWIFT, "()"))]);
  return [
    embedRawString(/#{1,16}"/, (opener) => `"${getHashes(opener)}`),
    ...createQuoteRules(['"""', '"'], content, { isSingleLine: true })
  ];
});
function addTemplateRules(content, code) {
  return extendMode(content, () => [
    enterMode(/\$\{/, createBracketedMode(code, "{}")),
    DOLLAR_VARIABLE,
    // The following token is a variable, not the `s` of the specifier `%1$s`.
    ignoreToken(/%\d{1,3}(?=\$)/)
  ]);
}
var KOTLIN = createCodeMode(() => [
  CHARACTER_LITERAL,
  ...createQuoteRules(['"""'], addTemplateRules(RAW_STRING, KOTLIN), { prefix: /(?:\b(?:s|f|raw))?/ }),
  ...createQuoteRules(['"'], addTemplateRules(STRING, KOTLIN), {
    prefix: /(?:\b(?:s|f|raw))?/,
    isSingleLine: true
  }),
  ...createQuoteRules(["'''", "'"], STRING, { isSingleLine: true })
]);
var DART_QUOTES = ['"""', "'''", '"', "'"];
var DART = createMode("code", DOLLAR_IDENTIFIER, () => [
  ...createSlashCommentRules(),
  ...createQuoteRules(DART_QUOTES, RAW_STRING, { prefix: /\br/, isSingleLine: true }),
  ...createQuoteRules(DART_QUOTES, addTemplateRules(STRING, DART), { isSingleLine: true })
]);

// src/hashline/rename/modes/javascript.ts
var JAVASCRIPT_STRING = createStringMode(ESCAPES, DOLLAR_COMPOUND_WORD);
var COMMENT_RULES = createSlashCommentRules(createCommentMode(DOLLAR_COMPOUND_WORD));
var CHARACTER_REFERENCE = reserveToken(/&#?\w{1,32};/);
var BUILT_IN_ELEMENT = classifyToken(/(?<=<\/?)[a-z][a-z\d]{0,16}(?=[\s/>])/, RAW_STRING);
var CLASS_LIST = createMode("code", HYPHENATED_NAME);
function createScriptMode(getExtraRules) {
  const code = createMode("code", DOLLAR_IDENTIFIER, () => [
    ...COMMENT_RULES,
    ...getExtraRules(expression),
    ...createQuoteRules(['"', "'"], JAVASCRIPT_STRING, { isSingleLine: true }),
    ...createQuoteRules(
      ["`"],
      extendMode(JAVASCRIPT_STRING, () => [enterMode(/\$\{/, expression)])
    ),
    enterMode(REGEX_START, REGEX_LITERAL),
    FLOAT_SUFFIX,
    // In a regular expression that was scanned as a division.
    reserveToken(/\\\w+/)
  ]);
  const expression = createBracketedMode(code, "{}");
  return code;
}
function createJsxRules(expression) {
  const closingTag = createMode("code", HYPHENATED_NAME, () => [exitMode(/>/), BUILT_IN_ELEMENT]);
  const children = createMode("text", COMPOUND_WORD, () => [
    switchMode(/<\//, closingTag),
    enterMode(/</, openingTag),
    enterMode(/\{/, expression),
    CHARACTER_REFERENCE
  ]);
  const typeArguments = createMode("code", DOLLAR_IDENTIFIER, () => [
    enterMode(/</, typeArguments),
    exitMode(/(?<!=)>/)
  ]);
  const openingTag = createMode("code", HYPHENATED_NAME, () => [
    ...COMMENT_RULES,
    exitMode(/\/>/),
    switchMode(/>/, children),
    enterMode(/</, typeArguments),
    enterMode(/\{/, expression),
    BUILT_IN_ELEMENT,
    embedMode(/"(?<=\sclass(?:Name)?=")/, CLASS_LIST, /"/g),
    embedMode(/"/, RAW_STRING, /"/g),
    embedMode(/'/, RAW_STRING, /'/g)
  ]);
  const notTypeParameters = /(?=[A-Za-z_$>])(?!const |[\w$]{1,64}(?:\s{0,8}[,=:]| extends )|[A-Z]\w{0,64}>\()/;
  return [enterMode(joinPatterns(/</, OPERAND_START, notTypeParameters), openingTag)];
}
var TYPESCRIPT = createScriptMode(() => []);
var JSX = createScriptMode(createJsxRules);
var SVELTE_SCRIPT = createScriptMode(() => [
  reserveToken(/\$(?<![\w$.]\$)(?!(?:state|derived|effect|props|bindable|inspect|host)\s?[(.<])(?=\w)/)
]);

// src/hashline/rename/modes/markup.ts
var STYLESHEET = createMode("code", HYPHENATED_NAME, () => {
  const interpolation = enterMode(/[#@]\{/, createBracketedMode(STYLESHEET, "{}"));
  const content = extendMode(createStringMode(ESCAPES, HYPHENATED_NAME), () => [interpolation]);
  return [
    ...createSlashCommentRules(createCommentMode(HYPHENATED_NAME)),
    ...createQuoteRules(['"', "'"], content, { isSingleLine: true }),
    // The `//` of an unquoted URL starts no comment.
    embedMode(/\((?<=url\()(?!\s{0,8}["'$@])/, content, /[)\n]/g),
    classifyToken(/\$(?:\w|-(?![$@])|[\x80-\xff]){1,255}/, CLASS_LIST),
    reserveToken(
      /@(?:media|import|supports|container|layer|page|property|scope|use|forward|include|mixin|function|return)(?= )/
    ),
    ignoreToken(/\\[^\n]/)
  ];
});
function createAttributeRules(name, mode) {
  const lookbehind = new RegExp(`(?<=\\s(?:${name.source})\\s{0,8}=\\s{0,8}.)`);
  return [
    embedMode(joinPatterns(/"/, lookbehind), mode, /"/g),
    embedMode(joinPatterns(/'/, lookbehind), mode, /'/g)
  ];
}
var EXPRESSION_ATTRIBUTE = /(?:[:@#*[(]|v-|x-|ng-)[^\s=]{0,80}|on[a-z]{3,24}|slot-scope|generic/;
function createMarkupMode({ script, interpolations, tagRules }) {
  const addInterpolations = (mode) => extendMode(mode, () => interpolations);
  const tag = createMode("code", HYPHENATED_NAME, () => [
    ...tagRules,
    ...interpolations,
    exitMode(/>/),
    ...createAttributeRules(EXPRESSION_ATTRIBUTE, script),
    ...createAttributeRules(/class|id/, addInterpolations(CLASS_LIST)),
    ...createAttributeRules(/style/, addInterpolations(STYLESHEET)),
    ...createQuoteRules(['"', "'"], addInterpolations(extendMode(RAW_STRING, () => [CHARACTER_REFERENCE])))
  ]);
  const enterRawTextElement = (pattern, mode, closer) => enterMode(
    pattern,
    extendMode(tag, () => [exitMode(/\/>/), embedDynamic(/>/, () => ({ mode, closer, exitsMode: true }))])
  );
  return extendMode(TEXT, () => [
    embedMode(/<!--/, COMMENT, /-->/g),
    enterRawTextElement(/<script(?=\s[^>]{0,200}?lang=.ts\b)/, script, /<\/script/g),
    enterRawTextElement(/<script(?=[\s>])/, script === TYPESCRIPT ? JSX : script, /<\/script/g),
    enterRawTextElement(/<style(?=[\s>])/, STYLESHEET, /<\/style/g),
    ...interpolations,
    enterMode(/<\/?(?=[A-Za-z_])/, tag),
    CHARACTER_REFERENCE
  ]);
}
var MUSTACHE = embedMode(/\{\{/, TYPESCRIPT, /\}\}/g);
var HTML = createMarkupMode({
  script: TYPESCRIPT,
  interpolations: [MUSTACHE, embedMode(/\{%/, TYPESCRIPT, /%\}/g), embedMode(/<%/, TYPESCRIPT, /%>/g)],
  tagRules: []
});
var VUE = createMarkupMode({
  script: TYPESCRIPT,
  interpolations: [MUSTACHE],
  tagRules: [BUILT_IN_ELEMENT]
});
var SVELTE = createMarkupMode({
  script: SVELTE_SCRIPT,
  interpolations: [enterMode(/\{(?:[#:/@][a-z]+)?/, createBracketedMode(SVELTE_SCRIPT, "{}"))],
  tagRules: [BUILT_IN_ELEMENT]
});

// src/hashline/rename/modes/scripting.ts
var SINGLE_QUOTED_STRING = extendMode(RAW_STRING, () => [reserveToken(/\\\\[A-Za-z]\b|\\[\\']/)]);
var PHP_COMMENT = extendMode(COMMENT, () => [NAMESPACE_SEPARATOR]);
var PHP_RAW_STRING = extendMode(SINGLE_QUOTED_STRING, () => [NAMESPACE_SEPARATOR]);
var PHP_CODE = createMode("code", IDENTIFIER, () => {
  const content = extendMode(STRING, () => [
    enterMode(/\{(?=\$)|\$\{/, createBracketedMode(PHP_CODE, "{}")),
    classifyToken(/\$\w{1,255}(?:\??->\w+|\[\$?\w{1,255}\])/, VARIABLE),
    DOLLAR_VARIABLE,
    ignoreToken(/%\d{1,3}(?=\$)/),
    NAMESPACE_SEPARATOR
  ]);
  return [
    exitMode(/\?>/),
    embedMode(/\/\/|#(?!\[)/, PHP_COMMENT, /(?=\n|\?>)/g),
    embedMode(/\/\*/, PHP_COMMENT, /\*\//g),
    embedHeredoc(
      /<<<[ \t]{0,8}['"]?\w{1,64}['"]?/,
      (opener) => opener.endsWith("'") ? PHP_RAW_STRING : content,
      /\b/
    ),
    ...createQuoteRules(["'"], PHP_RAW_STRING),
    ...createQuoteRules(['"', "`"], content)
  ];
});
var PHP = extendMode(TEXT, () => [
  enterMode(/<\?(?:php\b|=|(?=\s))|^(?![\s\S]*?<\?)(?=\s{0,200}[^\s<?])/, PHP_CODE),
  DOLLAR_VARIABLE,
  CHARACTER_REFERENCE
]);
var RUBY = createMode("code", RUBY_IDENTIFIER, () => {
  const interpolation = enterMode(/#\{/, createBracketedMode(RUBY, "{}"));
  const content = extendMode(STRING, () => [interpolation]);
  const regex = extendMode(REGEX_LITERAL, () => [interpolation]);
  const percentLiterals = ["{}", "()", "[]"].map(
    (brackets) => enterMode(
      new RegExp(`(?<![\\w)\\]])[%~][wWiIqQrsSx]\\${brackets.charAt(0)}`),
      createBracketedMode(content, brackets)
    )
  );
  return [
    HASH_COMMENT,
    embedMode(/(?<![^\n])=begin\b/, COMMENT, /\n=end/g),
    embedHeredoc(
      /<<(?:[-~]['"]?[A-Za-z_]|['"]?[A-Z])\w{0,64}['"]?/,
      (opener) => opener.endsWith("'") ? RAW_STRING : content
    ),
    ...percentLiterals,
    reserveToken(/\$['"`]|~[a-zA-Z](?="|')/),
    enterMode(/[%~]r\//, regex),
    enterMode(REGEX_START, regex),
    ...createQuoteRules(["'"], SINGLE_QUOTED_STRING),
    ...createQuoteRules(['"""', '"', "`"], content)
  ];
});
var PERL = createMode("code", IDENTIFIER, () => {
  const variables = [
    enterMode(/[$@]\{/, createBracketedMode(PERL, "{}")),
    classifyToken(/[$@]\w{1,255}(?:(?:->)?(?:\[[\w$+ -]{1,64}\]|\{\$?\w{1,64}\})){0,8}/, VARIABLE)
  ];
  const content = extendMode(STRING, () => variables);
  const regex = extendMode(REGEX_LITERAL, () => variables);
  return [
    ignoreToken(/\$[#'"]/),
    HASH_COMMENT,
    embedMode(/(?<![^\n])=[a-z]\w*/, COMMENT, /\n=cut/g),
    embedHeredoc(/<<~?['"]?[A-Z_]\w{0,64}['"]?/, (opener) => opener.endsWith("'") ? RAW_STRING : content),
    enterMode(
      /(?<![\w$@%&>])(?:s|tr|y)\//,
      extendMode(regex, () => [switchMode(/\//, regex)])
    ),
    enterMode(/(?<![\w$@%&>])(?:m|qr)\//, regex),
    enterMode(REGEX_START, regex),
    reserveToken(/(?<![\w$@%&>])(?:[msy]|tr|q[qrw]?)[{(|!]|\\\w+/),
    ...createQuoteRules(["'"], SINGLE_QUOTED_STRING, { isSingleLine: true }),
    ...createQuoteRules(['"'], content)
  ];
});
var DASH_COMMENT = embedMode(/--/, COMMENT, LINE_END);
var LUA = createMode("code", IDENTIFIER, () => [
  embedMode(/--\[={0,8}\[/, COMMENT, /\]={0,8}\]/g),
  DASH_COMMENT,
  embedMode(/\[={0,8}\[/, RAW_STRING, /\]={0,8}\]/g),
  ...createQuoteRules(['"', "'"], STRING, { isSingleLine: true })
]);
var SQL = createMode("code", IDENTIFIER, () => [
  DASH_COMMENT,
  ...createSlashCommentRules(),
  ...createQuoteRules(["'"], RAW_STRING, { prefix: /(?:\b[EeNnXxBb])?/, isQuoteDoubled: true })
]);
var HASKELL = createMode("code", PRIMED_IDENTIFIER, () => [
  DASH_COMMENT,
  embedMode(/\{-/, COMMENT, /-\}/g),
  reserveToken(/(?<!\w)'(?:\\[^\n]{1,8}?|[^\\\n])'/),
  ...createQuoteRules(['"'], STRING, { isSingleLine: true })
]);

// src/hashline/rename/modes/shell.ts
var WORD_COMMENT = embedMode(/#(?<![^\s;(|&]#)/, COMMENT, LINE_END);
function createExpansionRules() {
  return [
    enterMode(/\$\((?=\()/, PARENTHESIZED_ARITHMETIC),
    enterMode(/\$\[/, SUBSCRIPT),
    enterMode(/\$\(/, COMMAND_SUBSTITUTION),
    // The parentheses contain the flags of zsh.
    enterMode(/\$\{(?:\([^)\n]{0,16}\))?[#!]?/, PARAMETER),
    DOLLAR_VARIABLE,
    ignoreToken(/\$[$#]|%\d{1,3}(?=\$)/),
    embedMode(/`/, SHELL, /(?<!\\)`/g)
  ];
}
var ARITHMETIC = createMode("code", IDENTIFIER, createExpansionRules);
var PARENTHESIZED_ARITHMETIC = createBracketedMode(ARITHMETIC, "()");
var SUBSCRIPT = extendMode(createBracketedMode(ARITHMETIC, "[]"), () => [exitMode(/\n/)]);
var INTERPOLATED_STRING = extendMode(STRING, createExpansionRules);
var DOUBLE_QUOTED_STRING = createQuoteRules(['"'], INTERPOLATED_STRING);
var PARAMETER = createMode("code", IDENTIFIER, () => [
  exitMode(/(?:@[A-Za-z])?\}/),
  enterMode(/\[/, SUBSCRIPT),
  switchMode(
    /:?[-=+?]|%{1,2}\w*|[#/^,]/,
    extendMode(INTERPOLATED_STRING, () => [exitMode(/\}/), ...DOUBLE_QUOTED_STRING])
  ),
  switchMode(/:/, createBracketedMode(ARITHMETIC, "{}")),
  ...createExpansionRules()
]);
var SHELL = createMode("code", SHELL_WORD, () => [
  WORD_COMMENT,
  ...createQuoteRules(["'"], STRING, { prefix: /\$/ }),
  ...createExpansionRules(),
  embedMode(/'/, RAW_STRING, /'/g),
  ...DOUBLE_QUOTED_STRING,
  ignoreToken(/<<</),
  embedHeredoc(
    /<<-?[ \t]{0,8}['"\\]?[A-Za-z_][\w.-]{0,64}['"]?/,
    (opener) => /['"\\]/.test(opener) ? RAW_STRING : INTERPOLATED_STRING
  ),
  enterMode(/\((?=\()/, PARENTHESIZED_ARITHMETIC),
  enterMode(/\[(?<=\w\[)/, SUBSCRIPT),
  embedMode(/ (?<=(?:^|[\s;&|(])let )/, ARITHMETIC, /(?=[\n;]| #)/g),
  reserveToken(/\\(?:\w+|[\s\S])/),
  ...PRINTF_FORMATS
]);
var CASE_STATEMENT = extendMode(SHELL, () => [CASE_START, exitMode(/(?<=[\s;])esac\b/)]);
var CASE_START = enterMode(/case(?<=[\s;(]case)(?= [^\n]{1,200}? in\s)/, CASE_STATEMENT);
var COMMAND_SUBSTITUTION = extendMode(SHELL, () => [
  CASE_START,
  enterMode(/\((?!\()/, COMMAND_SUBSTITUTION),
  exitMode(/\)/)
]);
var POWERSHELL_VARIABLES = [
  classifyToken(/\$\{?(?:global|script|local|private|using|env):\w+/, VARIABLE),
  DOLLAR_VARIABLE,
  reserveToken(/`(?:[nrt]|\w+|[\s\S])/)
];
var POWERSHELL = createMode("code", COMPOUND_WORD, () => {
  const content = extendMode(RAW_STRING, () => [
    enterMode(/\$\(/, createBracketedMode(POWERSHELL, "()")),
    classifyToken(/\$\{\w{1,255}\}/, VARIABLE),
    ...POWERSHELL_VARIABLES
  ]);
  return [
    embedMode(/<#/, COMMENT, /#>/g),
    WORD_COMMENT,
    embedMode(/@"(?=\n)/, content, /\n"@/g),
    embedMode(/@'(?=\n)/, RAW_STRING, /\n'@/g),
    embedMode(/'/, RAW_STRING, /'/g),
    ...createQuoteRules(['"'], content),
    ...POWERSHELL_VARIABLES,
    // A member, after which a hyphen is an operator.
    classifyToken(/\.\w+/, VARIABLE),
    classifyToken(/(?<=[\s(])-[A-Za-z]\w*/, createMode("code", SHELL_WORD))
  ];
});

// src/hashline/rename/languages.ts
var DOLLAR_PREFIX = /\$\{?\n/;
var SHELL_VARIABLE = /\$\{?[#!]?\n|(?:^|[\s;(])\n(?:\+?=|\[)|\b(?:local|export|declare|typeset|readonly|unset|read|let)\b[^;|&#]*\s\n|\b(?:for|select) \n|(?:\(\([^)]*|\w\[[^\]]*)\n/;
var DATA = createMode("text", COMPOUND_WORD, () => [...ESCAPES, ...PRINTF_FORMATS]);
var MARKDOWN = extendMode(TEXT, () => [
  embedDynamic(
    /(?:`{3,16}|~{3,16})(?<=(?:^|\n)[ \t]{0,16}[`~]{3,16})[\w+#]{0,32}(?![^\n]{0,200}`)/,
    (opener) => {
      const name = opener.replace(/^[`~]+/, "");
      const fence = opener.slice(0, opener.length - name.length);
      return {
        mode: RULES_BY_NAME.get(name.toLowerCase())?.mode ?? TEXT,
        closer: new RegExp(`\\n[ \\t]*${fence}`, "g")
      };
    }
  )
]);
var DEFAULT_RULES = {
  names: "",
  mode: createMode("text", PLAIN_WORD, () => [
    ...createQuoteRules(['"'], STRING, { isSingleLine: true }),
    ...createQuoteRules(["'"], STRING, { prefix: /(?<!\w)(?='[^'\n]{0,200}')/, isSingleLine: true }),
    reserveToken(/\\[A-Za-z]\b|(?<![\w)\]])%[-\d.]{0,9}[A-Za-z]\b(?!%)/)
  ])
};
var LANGUAGES = [
  { names: "js mjs cjs jsx tsx javascript node", mode: JSX },
  { names: "ts mts cts typescript deno bun", mode: TYPESCRIPT },
  { names: "py pyi pyw pyx bzl python", mode: PYTHON },
  { names: "go", mode: GO },
  { names: "rs rust", mode: RUST },
  { names: "java", mode: JAVA },
  { names: "c h cc cpp cxx c++ hh hpp hxx ino cu cuh mm zig proto glsl", mode: C },
  { names: "cs csx csharp", mode: C_SHARP },
  { names: "swift", mode: SWIFT },
  { names: "kt kts kotlin scala sc sbt groovy gradle", mode: KOTLIN, variablePattern: DOLLAR_PREFIX },
  { names: "dart", mode: DART, variablePattern: DOLLAR_PREFIX },
  { names: "php phtml", mode: PHP, variablePattern: DOLLAR_PREFIX },
  { names: "pl pm perl", mode: PERL, variablePattern: /\$#?\{?\n|[@%]\n/ },
  { names: "rb rake gemspec podspec gemfile rakefile ruby ex exs elixir", mode: RUBY },
  { names: "lua", mode: LUA },
  { names: "sql", mode: SQL },
  { names: "hs haskell elm", mode: HASKELL },
  {
    names: "sh bash zsh ksh dash ash bats shell bashrc zshrc profile bash_profile envrc dockerfile",
    mode: SHELL,
    variablePattern: SHELL_VARIABLE,
    hasBareVariables: true
  },
  {
    names: "ps1 psm1 psd1 powershell pwsh",
    mode: POWERSHELL,
    variablePattern: /(?:\$\{?(?:\w+:)?|@)\n/,
    hasCaseInsensitiveVariables: true
  },
  { names: "css scss sass less pcss", mode: STYLESHEET, variablePattern: DOLLAR_PREFIX },
  { names: "html htm xhtml xml svg xaml jinja twig hbs ejs erb", mode: HTML },
  { names: "vue", mode: VUE },
  { names: "svelte", mode: SVELTE },
  { names: "md markdown mdx", mode: MARKDOWN },
  { names: "json jsonc json5 ipynb", mode: DATA },
  // Configuration often contains shell commands, so `$` is not part of a name.
  { names: "yaml yml toml ini properties", mode: TEXT },
  { names: "txt rst adoc clj cljs edn el lisp scm", mode: { ...TEXT, nameSyntax: DOLLAR_COMPOUND_WORD } }
];
var RULES_BY_NAME = new Map(
  LANGUAGES.flatMap((rules) => rules.names.split(" ").map((name) => [name, rules]))
);
var MAX_SHEBANG_LENGTH = 200;
var SHEBANG_INTERPRETER = /^#! ?\S*\/(?:env +(?:-\S+ +)*)?([a-z]+)/;
function findLexicalRules(path, text) {
  const extension = path.split(/[./\\]/).at(-1) ?? "";
  const interpreter = SHEBANG_INTERPRETER.exec(text.slice(0, MAX_SHEBANG_LENGTH))?.[1] ?? "";
  const [firstName, secondName] = /\.\w+$/.test(path) ? [extension, interpreter] : [interpreter, extension];
  return RULES_BY_NAME.get(firstName.toLowerCase()) ?? RULES_BY_NAME.get(secondName.toLowerCase()) ?? DEFAULT_RULES;
}

// src/hashline/rename/scanner.ts
var MAX_EMBEDDING_DEPTH = 12;
var compiledModes = /* @__PURE__ */ new WeakMap();
function findToken(mode, text, offset) {
  let compiled = compiledModes.get(mode);
  if (!compiled) {
    const rules = mode.getRules();
    const source = rules.map(({ pattern }) => `(${pattern.source})`).join("|");
    compiled = { rules, pattern: new RegExp(source || "(?!)", "g") };
    compiledModes.set(mode, compiled);
  }
  compiled.pattern.lastIndex = offset;
  const match = compiled.pattern.exec(text);
  if (!match) return void 0;
  const rule = compiled.rules.find((_, ruleIndex) => match[ruleIndex + 1] !== void 0);
  return rule && { rule, start: match.index, end: match.index + match[0].length };
}
function getInnerSlice({ text, baseOffset, depth }, start, end) {
  return { text: text.slice(start, end), baseOffset: baseOffset + start, depth: depth + 1 };
}
function* scanEmbedding(slice, offset, embedding, outerMode) {
  const { text, baseOffset } = slice;
  let contentStart = offset;
  if (embedding.startsOnNextLine) {
    const newlineOffset = text.indexOf("\n", offset);
    contentStart = newlineOffset < 0 ? text.length : newlineOffset;
    yield* scanSlice(getInnerSlice(slice, offset, contentStart), outerMode);
  }
  embedding.closer.lastIndex = contentStart;
  const closer = embedding.closer.exec(text);
  const contentEnd = closer?.index ?? text.length;
  const closerEnd = contentEnd + (closer?.[0].length ?? 0);
  yield* scanSlice(getInnerSlice(slice, contentStart, contentEnd), embedding.mode);
  yield { start: baseOffset + contentEnd, end: baseOffset + closerEnd };
  return closerEnd;
}
function* scanSlice(slice, rootMode) {
  const { text, baseOffset, depth } = slice;
  const outerModes = [];
  let mode = rootMode;
  let regionStart = 0;
  let offset = 0;
  while (depth <= MAX_EMBEDDING_DEPTH) {
    const token = findToken(mode, text, offset);
    if (!token) break;
    const { rule, start, end } = token;
    offset = end;
    if (rule.action === "ignore") continue;
    yield { start: baseOffset + regionStart, end: baseOffset + start, mode };
    yield {
      start: baseOffset + start,
      end: baseOffset + end,
      mode: rule.action === "classify" ? rule.mode : void 0
    };
    const embedding = rule.action === "embed" ? rule.getEmbedding(text.slice(start, end)) : void 0;
    if (embedding) offset = yield* scanEmbedding(slice, end, embedding, mode);
    if (rule.action === "enter") outerModes.push(mode);
    if (rule.action === "enter" || rule.action === "switch") mode = rule.mode;
    if (rule.action === "exit" || embedding?.exitsMode) mode = outerModes.pop() ?? rootMode;
    regionStart = offset;
  }
  yield { start: baseOffset + regionStart, end: baseOffset + text.length, mode };
}
var RegionCursor = class {
  #regions;
  #region = { start: 0, end: 0 };
  constructor(text, rootMode) {
    this.#regions = scanSlice({ text, baseOffset: 0, depth: 0 }, rootMode);
  }
  /** Returns the region that contains `offset`, which must not be less than that of the previous call. */
  advanceTo(offset) {
    while (this.#region.end <= offset) {
      const { done: isDone, value: region } = this.#regions.next();
      if (isDone) throw new RangeError(`offset ${offset} is past the end of the text.`);
      this.#region = region;
    }
    return this.#region;
  }
};

// src/hashline/edit/tool-call-markup.ts
var SPECIAL_TOKEN_PATTERN = /<\/?[｜|]{1,2}(?:DSML|tool[▁_ ]calls?|end▁of▁sentence|im_end)[^\n>]{0,40}>/g;
var CLOSING_TAG_PATTERN = /<\/((?:antml:)?(?:parameter|invoke|function_calls|function|tool_call|arg_value|content))>\s*/g;
var NEXT_ARGUMENT_PATTERN = /^<(?:(?:antml:)?parameter[ =]|arg_key>)/;
var COMMENT_PREFIX_PATTERN = /^\s*(?:\/\/|#|--|\/\*|\*|;)/;
var MAX_CONTEXT_LENGTH = 400;
function findSpecialTokens(text, getOriginalText) {
  const matches = [...text.matchAll(SPECIAL_TOKEN_PATTERN)];
  if (matches.length === 0 || getOriginalText().search(SPECIAL_TOKEN_PATTERN) >= 0) return [];
  const contentLength = text.trimEnd().length;
  return matches.map(({ index: start, 0: token }) => {
    const end = start + token.length;
    return { start, end, endsText: end === contentLength };
  });
}
function findUnopenedTags(text, getOriginalText) {
  const candidates = [];
  const openerOffsets = /* @__PURE__ */ new Map();
  const findOpenerOffset = (name) => {
    const opener = new RegExp(`<${name}\\b`);
    const isInFile = opener.test(getOriginalText()) || getOriginalText().includes(`</${name}>`);
    return isInFile ? 0 : text.search(opener);
  };
  let trailingTagsStart = text.length;
  for (const { index: start, 0: tag, 1: name = "" } of [...text.matchAll(CLOSING_TAG_PATTERN)].reverse()) {
    const end = start + tag.length;
    const endsText = end === trailingTagsStart;
    if (endsText) trailingTagsStart = start;
    else if (!NEXT_ARGUMENT_PATTERN.test(text.slice(end, end + MAX_CONTEXT_LENGTH))) continue;
    const openerOffset = openerOffsets.get(name) ?? findOpenerOffset(name);
    openerOffsets.set(name, openerOffset);
    if (openerOffset < 0 || openerOffset > start)
      candidates.push({ start, end: start + tag.trimEnd().length, endsText });
  }
  return candidates;
}
function isInLiteralOrComment(text, { start, end, endsText }, context) {
  const linePrefix = text.slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start).split("\n").at(-1) ?? "";
  const [lineSuffix = ""] = text.slice(end, end + MAX_CONTEXT_LENGTH).split("\n");
  const isQuoted = ['"', "'", "`"].some(
    (quote) => linePrefix.split(quote).length % 2 === 0 && lineSuffix.includes(quote)
  );
  if (isQuoted || context === "string" && !endsText) return true;
  const isComment = context === "comment" || COMMENT_PREFIX_PATTERN.test(linePrefix);
  return isComment && /[\s([]$/.test(linePrefix);
}
function findToolCallMarkup(text, path, getOriginalText) {
  const candidates = [...findSpecialTokens(text, getOriginalText), ...findUnopenedTags(text, getOriginalText)];
  if (candidates.length === 0) return void 0;
  const cursor = new RegionCursor(text, findLexicalRules(path, text).mode);
  return candidates.sort((firstCandidate, secondCandidate) => firstCandidate.start - secondCandidate.start).find(
    (candidate) => !isInLiteralOrComment(text, candidate, cursor.advanceTo(candidate.start).mode?.context)
  )?.start;
}

// src/hashline/edit/validate-text.ts
var REPLACEMENT_CHARACTER_PATTERN = /(?<!["'`])\uFFFD|\uFFFD(?!["'`])/;
var SAMPLE_PREFIX_LENGTH = 10;
var COMMENT_START = String.raw`^[ \t]*(?://|#|--|\{?/\*|<!--|;|\*)[ \t]*`;
var ELLIPSIS = String.raw`(?:\.\.\.|…)`;
var OMISSION_WORDS = String.raw`(?:\b(?:existing|unchanged|rest\b|remaining|previous|same as|omitted|as before|other (?:code|methods|functions))|其余|其他|其它|省略(?!号)|不变|原有|现有|同上)`;
var COMMENT_END = String.raw`\.?[ \t)\]*/}>-]*$`;
var CODE_NOUNS = "(?:code|methods|functions|imports|lines|logic|implementation|tests|content)";
var ENGLISH_PLACEHOLDER = String.raw`(?:existing|previous|remaining|other) (?:${CODE_NOUNS} (?:\w+ )?|\w+ (?!(?:is|are|was|were|stays?|remains?|left) )(?:\w+ )?)(?:here${COMMENT_END}|unchanged|omitted)`;
var CHINESE_CODE_NOUNS = "(?:\u4EE3\u7801|\u5185\u5BB9|\u90E8\u5206|\u65B9\u6CD5|\u51FD\u6570|\u903B\u8F91|\u5B9E\u73B0|\u914D\u7F6E|\u5BFC\u5165|\u6837\u5F0F|\u6D4B\u8BD5)";
var CHINESE_PLACEHOLDER = `(?:\u5176\u4F59|\u5176\u4ED6|\u5176\u5B83|\u539F\u6709|\u73B0\u6709|\u4EE5\u4E0B)(?:.{0,6}${CHINESE_CODE_NOUNS}.{0,6}|[\u7684\u5747\u90FD]?(?:\u4FDD\u6301)?)(?:\u4E0D\u53D8|\u7701\u7565)|\u6B64\u5904\u7701\u7565|\u7701\u7565(?:\u5176\u4F59|\u5176\u4ED6|\u5176\u5B83|\u90E8\u5206|\u82E5\u5E72|\u4E2D\u95F4|.{0,6}${CHINESE_CODE_NOUNS}|[\u3002\u2026]*${COMMENT_END})`;
var PLACEHOLDER_COMMENT_PATTERN = new RegExp(
  String.raw`${COMMENT_START}(?:[(\[]?${ELLIPSIS}.{0,40}${OMISSION_WORDS}|.{0,20}${OMISSION_WORDS}.{0,40}${ELLIPSIS}${COMMENT_END}|[(\[]?(?:the )?(?:rest|remainder) of .{0,40}\b(?:unchanged|omitted|same as|(?:same|here)${COMMENT_END})|${ENGLISH_PLACEHOLDER}|${CHINESE_PLACEHOLDER})`,
  "gim"
);
var getNonBlankLines = (text) => text.split("\n").filter((line) => line.trim() !== "");
function isAnchorOfFile(anchorAllocator, anchor, fileState) {
  return fileState !== void 0 && anchorAllocator.getAllocation(anchor)?.file?.key === fileState.file.key;
}
function isCopiedRow(anchorAllocator, row) {
  return anchorAllocator.getAllocation(row.anchor)?.hash === hashLine(row.text);
}
function assertNoRows({ text, fileState }, anchorAllocator, getOriginalText) {
  for (const row of parseRows(text)) {
    const prefix = formatAnchor(row.anchor) + SEPARATOR;
    if (isCopiedRow(anchorAllocator, row) && !getOriginalText().includes(prefix))
      throw suspectTextErrors.copiedRow(prefix);
    if (isAnchorOfFile(anchorAllocator, row.anchor, fileState) && !getOriginalText().includes(prefix))
      throw suspectTextErrors.anchorPrefix(prefix);
  }
  const consistsOfRows = text.includes(SEPARATOR) && getNonBlankLines(text).every(containsRow);
  if (consistsOfRows && !containsRow(getOriginalText()))
    throw suspectTextErrors.suspectContent({ kind: "copiedRows" }, "is all rows with anchors", text);
}
function assertNoPipeRows({ text, fileState, replacedSpan }, anchorAllocator, getOriginalText) {
  const rows = parsePipeRows(text);
  if (rows.length === 0) return;
  const isInReplacedSpan = ({ anchor }) => {
    const lineIndex = fileState?.lineTable.findLineIndex(anchor);
    return lineIndex !== void 0 && lineIndex >= replacedSpan.start && lineIndex < replacedSpan.end;
  };
  const rowsOfFile = rows.filter(({ anchor }) => isAnchorOfFile(anchorAllocator, anchor, fileState));
  const isMostlyRowsOfFile = 2 * rowsOfFile.length >= getNonBlankLines(text).length && (rowsOfFile.length > 1 || rowsOfFile.some(isInReplacedSpan));
  const copiedRow = rows.find((row) => row.text.trim() !== "" && isCopiedRow(anchorAllocator, row));
  const suspectRow = copiedRow ?? (isMostlyRowsOfFile ? rowsOfFile[0] : void 0);
  if (suspectRow && parsePipeRows(getOriginalText()).length === 0)
    throw suspectTextErrors.anchorPrefix(`${formatAnchor(suspectRow.anchor)}|`);
}
function assertNoCorruptCharacters(text, getOriginalText) {
  if (text.includes("\0") && !getOriginalText().includes("\0"))
    throw suspectTextErrors.suspectContent({ kind: "nulCharacter" }, "contains a NUL character", "\0");
  const offset = text.search(REPLACEMENT_CHARACTER_PATTERN);
  if (offset < 0 || getOriginalText().includes("\uFFFD")) return;
  const sample = text.slice(Math.max(0, offset - SAMPLE_PREFIX_LENGTH)).toWellFormed();
  throw suspectTextErrors.suspectContent(
    { kind: "replacementCharacter" },
    "contains U+FFFD, which stands for a corrupted character",
    sample
  );
}
function assertNoMarkup({ text, fileState, path }, getOriginalText) {
  const marker = MARKER_PATTERN.exec(text);
  if (marker && !MARKER_PATTERN.test(getOriginalText())) {
    const sample2 = text.slice(marker.index).trimStart();
    throw suspectTextErrors.suspectContent(
      { kind: "copiedMarker" },
      "contains a marker from a result, not lines of the file",
      sample2
    );
  }
  const offset = findToolCallMarkup(text, fileState?.file.path ?? path ?? "", getOriginalText);
  if (offset === void 0) return;
  const sample = text.slice(offset);
  throw suspectTextErrors.suspectContent(
    { kind: "toolCallMarkup", sample },
    "contains tool call markup",
    sample
  );
}
function findPlaceholderComment(text, path) {
  let cursor;
  for (const { index, 0: comment } of text.matchAll(PLACEHOLDER_COMMENT_PATTERN)) {
    cursor ??= new RegionCursor(text, findLexicalRules(path, text).mode);
    const { mode, end } = cursor.advanceTo(index);
    if (mode?.context !== "string" || end === text.length) return comment.trim();
  }
  return void 0;
}
function assertNoPlaceholderComment({ text, fileState, replacedSpan }, getOriginalText) {
  if (!fileState || getSpanLength(replacedSpan) <= 1) return;
  const comment = findPlaceholderComment(text, fileState.file.path);
  if (comment === void 0) return;
  const newFingerprints = new Set(text.split("\n").map((line) => computeFingerprint(Buffer.from(line))));
  const oldFingerprints = fileState.text.fingerprints.subarray(replacedSpan.start, replacedSpan.end);
  const deletedLineCount = oldFingerprints.filter((fingerprint) => !newFingerprints.has(fingerprint)).length;
  if (deletedLineCount > 1 && !getOriginalText().includes(comment))
    throw suspectTextErrors.placeholderComment(comment, deletedLineCount);
}
function validateReplacementText(replacement, anchorAllocator) {
  const { text, fileState } = replacement;
  let originalText;
  const getOriginalText = () => {
    originalText ??= fileState?.text.toString() ?? "";
    return originalText;
  };
  if (!replacement.allowsRows) {
    assertNoRows(replacement, anchorAllocator, getOriginalText);
    assertNoPipeRows(replacement, anchorAllocator, getOriginalText);
  }
  assertNoCorruptCharacters(text, getOriginalText);
  assertNoMarkup(replacement, getOriginalText);
  assertNoPlaceholderComment(replacement, getOriginalText);
}

// src/hashline/edit/file-edits.ts
function findOverlappingMove(moves, fileState, { start, end }) {
  return moves.find(
    ({ source }) => source.fileState === fileState && end > source.start && start < source.end
  );
}

// src/hashline/edit/overlaps.ts
function recordOverlapErrors(sortedEdits, getRange, errors) {
  let maxEnd = 0;
  let itemWithMaxEnd = 0;
  for (const edit of sortedEdits) {
    const { start, end } = getRange(edit);
    if (start < maxEnd && !errors.has(edit.itemIndex))
      errors.set(edit.itemIndex, argumentErrors.overlappingItem(itemWithMaxEnd));
    if (end > maxEnd) {
      maxEnd = end;
      itemWithMaxEnd = edit.itemIndex;
    }
  }
}

// src/hashline/edit/indentation.ts
function applyIndentChanges(resolver, errors) {
  for (const [fileState, { indentChanges }] of resolver.editsByFile) {
    indentChanges.sort((firstChange, secondChange) => firstChange.start - secondChange.start);
    recordOverlapErrors(indentChanges, (span) => span, errors);
    for (const change of indentChanges) {
      if (errors.has(change.itemIndex)) continue;
      const error = catchToolError(() => new Indenter(resolver, fileState, change).reindentLines());
      if (error) errors.set(change.itemIndex, error);
    }
  }
}
var isBlankLine = ({ text }, lineIndex) => text.getLineText(lineIndex).trim() === "";
function lacksPrefix(fileState, lineIndex, { direction, whitespace }) {
  if (direction === "indent" || isBlankLine(fileState, lineIndex)) return false;
  return !fileState.text.getLineText(lineIndex).startsWith(whitespace);
}
function findProtectedLines(syntax, fileState, change) {
  if (!syntax || getFileSupportStatus(syntax, fileState) !== "supported") return /* @__PURE__ */ new Set();
  const protectedLines = new Set(syntax.findLinesInStrings(fileState.source, change));
  if (protectedLines.size === 0) return protectedLines;
  if (protectedLines.size === getSpanLength(change)) return /* @__PURE__ */ new Set();
  const indentableLines = new Set(syntax.findLinesInIndentableStrings(fileState.source, change));
  for (const span of findMatchingSpans(change, (lineIndex) => indentableLines.has(lineIndex))) {
    if (findMatchingSpans(span, (lineIndex) => lacksPrefix(fileState, lineIndex, change)).length > 0) continue;
    for (let lineIndex = span.start; lineIndex < span.end; lineIndex++) protectedLines.delete(lineIndex);
  }
  return protectedLines;
}
var Indenter = class {
  #resolver;
  #fileState;
  #change;
  #moves;
  /** For a copy within the edited file, the original lines are reindented instead. */
  #copiesToOtherFile;
  /** By line index: the index of the splice that replaces the line or text in it. */
  #replacementIndexes = /* @__PURE__ */ new Map();
  constructor(resolver, fileState, change) {
    this.#resolver = resolver;
    this.#fileState = fileState;
    this.#change = change;
    this.#moves = resolver.moves;
    this.#copiesToOtherFile = resolver.copies.filter(
      ({ source, kind }) => kind !== "moved" && source.fileState === fileState && fileState !== resolver.target
    );
    for (const [spliceIndex, { start, end, kind }] of resolver.getEdits(fileState).splices.entries()) {
      if (kind === "moved") continue;
      for (let lineIndex = Math.max(start, change.start); lineIndex < Math.min(end, change.end); lineIndex++)
        this.#replacementIndexes.set(lineIndex, spliceIndex);
    }
  }
  /** Throws a `ToolError` at the first line that cannot be reindented. */
  reindentLines() {
    const { context, verifier } = this.#resolver;
    const protectedLines = findProtectedLines(context.syntax, this.#fileState, this.#change);
    if (protectedLines.size > 0)
      verifier.addNote("The contents of multi-line strings were not reindented.", {
        kind: "stringsNotReindented"
      });
    for (let lineIndex = this.#change.start; lineIndex < this.#change.end; lineIndex++) {
      if (!protectedLines.has(lineIndex) && !isBlankLine(this.#fileState, lineIndex))
        this.#reindentLine(lineIndex);
    }
  }
  #reindentLine(lineIndex) {
    const resolver = this.#resolver;
    const fileState = this.#fileState;
    const span = createLineSpan(lineIndex);
    const copies = this.#copiesToOtherFile.filter(({ source }) => containsLine(source, lineIndex));
    const move = findOverlappingMove(this.#moves, fileState, span);
    for (const copy of copies) this.#reindentCopiedLine(copy, lineIndex);
    if (copies.length > 0 && !move) return;
    const replacementIndex = this.#replacementIndexes.get(lineIndex);
    if (replacementIndex !== void 0)
      this.#reindentReplacement(replacementIndex, lineIndex, move ? resolver.target : fileState);
    else if (move) this.#reindentCopiedLine(move, lineIndex);
    else if (resolver.acceptsAnchoredItems(fileState)) {
      const lines = [this.#applyChange(getLine(fileState, lineIndex), lineIndex, fileState)];
      resolver.getEdits(fileState).splices.push({ ...span, lines, kind: "indent", itemIndex: this.#change.itemIndex });
    } else throw argumentErrors.indentOutsideMovedLines(fileState.file.path);
  }
  #reindentCopiedLine({ lines, source }, lineIndex) {
    const offset = lineIndex - source.start;
    lines[offset] = this.#applyChange(getElement(lines, offset), lineIndex, this.#resolver.target);
  }
  /** Text that the model wrote is never reindented, so only the first line of a replacement of matches is. */
  #reindentReplacement(spliceIndex, lineIndex, outputFile) {
    const { splices } = this.#resolver.getEdits(this.#fileState);
    const splice = getElement(splices, spliceIndex);
    if (splice.kind === "literal") return;
    if (lineIndex > splice.start) throw argumentErrors.overlappingItem(splice.itemIndex);
    const [firstLine] = splice.lines;
    const lineText = firstLine ? decode(firstLine.content, outputFile.text.format.encoding) : "";
    if (!firstLine || lineText.trim() === "") return;
    const line = this.#applyChange(firstLine, lineIndex, outputFile);
    if (this.#change.direction === "dedent" && !lineText.startsWith(this.#change.whitespace))
      throw argumentErrors.overlappingItem(splice.itemIndex);
    splices[spliceIndex] = { ...splice, lines: splice.lines.with(0, line) };
  }
  /** `line` derives from the line at `lineIndex`, and is in the encoding of `outputFile`. */
  #applyChange(line, lineIndex, outputFile) {
    const { direction, whitespace } = this.#change;
    if (lacksPrefix(this.#fileState, lineIndex, this.#change))
      throw searchErrors.lacksIndent(lineIndex, whitespace).withContext(this.#fileState, [createLineSpan(lineIndex)]);
    const prefix = encode(whitespace, outputFile.text.format.encoding);
    const content = direction === "indent" ? Buffer.concat([prefix, line.content]) : line.content.subarray(prefix.length);
    return { ...line, content, flags: getFlagsAfterIndent(line.flags) };
  }
};
var containsLine = ({ start, end }, lineIndex) => start <= lineIndex && lineIndex < end;

// src/hashline/edit/locate-anchor.ts
var POSITION_WORD_PATTERN = /^(start|first|last|bottom|\$)$/i;
var isDeletedAnchor = (span) => "anchor" in span;
function findCaseVariant(fileState, anchor) {
  const foldedAnchor = foldAnchorCase(anchor);
  return fileState.lineTable.findLineIndexWhere(
    (other) => other !== anchor && foldAnchorCase(other) === foldedAnchor
  );
}
function findSourceFile({ sources, anchorAllocator }, name) {
  return sources.find(({ file }) => anchorAllocator.isAllocatedTo(file, parseAnchor(name) ?? NO_ANCHOR));
}
function locateAnchor(context, fileState, name) {
  const anchor = parseAnchor(name);
  const span = anchor !== void 0 && context.anchorAllocator.isAllocatedTo(fileState.file, anchor) ? findAnchorSpan(fileState, anchor) : void 0;
  if (span) {
    if (!isDeletedAnchor(span)) return { span };
    const createError = span.isExternal ? anchorErrors.deletedExternally : anchorErrors.replacedByOwnChange;
    return { span, error: createError(name, Math.min(span.start, Math.max(0, fileState.text.lineCount - 1))) };
  }
  if (/^\d+$/.test(name)) {
    const lineIndex = Number(name) - 1;
    const isInFile = lineIndex >= 0 && lineIndex < fileState.text.lineCount;
    return { span: isInFile ? createLineSpan(lineIndex) : void 0, error: anchorErrors.lineNumber(name) };
  }
  if (POSITION_WORDS.has(name.toLowerCase()) || POSITION_WORD_PATTERN.test(name))
    return { error: anchorErrors.positionWord(name) };
  if (anchor === void 0) return { error: anchorErrors.malformed(name) };
  return diagnoseUnknownAnchor(context, fileState, anchor);
}
function diagnoseUnknownAnchor({ anchorAllocator, findForeignAnchorSpan }, fileState, anchor) {
  const name = formatAnchor(anchor);
  const allocation = anchorAllocator.getAllocation(anchor);
  const owner = allocation?.file;
  const wasFileShown = fileState.status.wasShown;
  if (owner?.key === fileState.file.key && owner.session !== fileState.file.session) {
    return {
      span: findForeignAnchorSpan?.(fileState, anchor),
      error: anchorErrors.otherAgent(name, { wasFileShown })
    };
  }
  const variantIndex = findCaseVariant(fileState, anchor);
  if (variantIndex !== void 0) {
    const variantName = formatAnchor(fileState.lineTable.getAnchor(variantIndex));
    return {
      span: createLineSpan(variantIndex),
      error: anchorErrors.wrongCase(name, { name: variantName, lineIndex: variantIndex }, owner?.path)
    };
  }
  if (owner && owner.key !== fileState.file.key) return { error: anchorErrors.otherFile(name, owner.path) };
  if (!wasFileShown) return { error: anchorErrors.fileNotRead() };
  return { error: anchorErrors.unknown(name, { wasAllocated: allocation !== void 0 }) };
}

// src/hashline/rename/find-occurrences.ts
var WINDOW_BYTES = 64;
var MIN_SUBSTRING_LENGTH = 3;
var DOLLAR_NAME = /^\$[\p{ID_Continue}-]+$/u;
var NON_NAMES = [
  { word: /^(?:[tsdm]|re|ve|ll)$/i, surroundings: /[a-z]\\?['’]{1,2}\n/i },
  { word: /^[a-z]+$/i, surroundings: /(?<!\$)\n\\?['’]{1,2}(?:[tm]|re|ve|ll)(?![\w'])/i },
  // After any other word, `'s` is a possessive of the name.
  {
    word: /^(?:i|it|s?he|we|you|they|let|that|t?here|what|who|where|how)$/i,
    surroundings: /(?<!\$)\n\\?['’]{1,2}[sd]\b/i
  },
  { word: /^[eig]$/i, surroundings: /(?<![\w.$])(?:\n\.[eg]|[ei]\.\n)\.(?!\w)/i }
];
var isAsciiWordCharacter = (character = "") => /\w/.test(character);
var toAsciiLowerCase = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
function isRelatedName(longerName, name) {
  if (name.length >= MIN_SUBSTRING_LENGTH) return true;
  return longerName.split(new RegExp("[^\\p{L}\\p{N}]|(?<=\\p{Ll})(?=\\p{Lu})", "u")).includes(name);
}
var NameSearch = class {
  #bytes;
  /** `bytes` with one character for each byte. */
  #text;
  #rules;
  #rename;
  /** The item names the variable as `$name`, and `rename` has no `$`. */
  #requiresVariable;
  #nonNamePatterns;
  #startCursor;
  /** Only advanced for an occurrence that spans several regions. */
  #endCursor;
  constructor(path, bytes, { oldText, newText }) {
    this.#bytes = bytes;
    this.#text = bytes.toString("latin1");
    this.#rules = findLexicalRules(path, this.#text);
    this.#requiresVariable = this.#rules.variablePattern !== void 0 && DOLLAR_NAME.test(oldText) && DOLLAR_NAME.test(newText);
    this.#rename = this.#requiresVariable ? { oldText: oldText.slice(1), newText: newText.slice(1) } : { oldText, newText };
    this.#nonNamePatterns = NON_NAMES.filter(({ word }) => word.test(this.#rename.oldText)).map(
      ({ surroundings }) => surroundings
    );
    this.#startCursor = new RegionCursor(this.#text, this.#rules.mode);
    this.#endCursor = new RegionCursor(this.#text, this.#rules.mode);
  }
  *findOccurrences() {
    const needle = Buffer.from(this.#rename.oldText).toString("latin1");
    const foldCase = this.#rules.hasCaseInsensitiveVariables ? toAsciiLowerCase : String;
    const haystack = foldCase(this.#text);
    const foldedNeedle = foldCase(needle);
    let offset = haystack.indexOf(foldedNeedle);
    while (offset >= 0) {
      const endOffset = offset + needle.length;
      const occurrence = this.#classify(offset, endOffset, {
        hasSameCase: this.#text.startsWith(needle, offset)
      });
      if (occurrence) yield occurrence;
      offset = haystack.indexOf(
        foldedNeedle,
        occurrence?.kind === "match" ? endOffset : this.#skipRestOfName(offset)
      );
    }
  }
  /** Returns the next offset after `offset` at which a name can start. */
  #skipRestOfName(offset) {
    const { end, mode } = this.#startCursor.advanceTo(offset);
    if (!mode) return end;
    let nextOffset = offset + 1;
    while (nextOffset < end && isAsciiWordCharacter(this.#text[nextOffset - 1]) && isAsciiWordCharacter(this.#text[nextOffset]))
      nextOffset++;
    return nextOffset;
  }
  #classify(startOffset, endOffset, { hasSameCase }) {
    const startRegion = this.#startCursor.advanceTo(startOffset);
    const endRegion = endOffset <= startRegion.end ? startRegion : this.#endCursor.advanceTo(endOffset - 1);
    const splitsReservedToken = !startRegion.mode && startRegion.start < startOffset || !endRegion.mode && endRegion.end > endOffset;
    if (splitsReservedToken || !startRegion.mode && /^\w+$/.test(this.#rename.oldText)) return void 0;
    const range = { startOffset, endOffset };
    const { context } = startRegion.mode ?? endRegion.mode ?? this.#rules.mode;
    const matchedText = this.#bytes.toString("utf8", startOffset, endOffset);
    const name = this.#extendToName(matchedText, range, {
      start: startRegion.start,
      end: endRegion.end,
      mode: startRegion.mode ?? endRegion.mode
    });
    if (name !== matchedText) {
      const isReported = hasSameCase && context !== "comment" && isRelatedName(name, matchedText);
      return isReported ? { kind: "skipped", name, ...range } : void 0;
    }
    const surroundings = this.#getSurroundings(startOffset, endOffset);
    if (this.#nonNamePatterns.some((pattern) => pattern.test(surroundings))) return void 0;
    if ((this.#requiresVariable || !hasSameCase) && !this.#rules.variablePattern?.test(surroundings))
      return this.#rules.hasBareVariables && context === "code" ? { kind: "skipped", name, ...range } : void 0;
    return { kind: "match", context, newText: this.#rename.newText, ...range };
  }
  /** A name never extends past `region`. */
  #extendToName(matchedText, { startOffset, endOffset }, { start, end, mode }) {
    if (!mode) return matchedText;
    const precedingText = this.#bytes.toString(
      "utf8",
      Math.max(start, startOffset - WINDOW_BYTES),
      startOffset
    );
    const followingText = this.#bytes.toString("utf8", endOffset, Math.min(end, endOffset + WINDOW_BYTES));
    return mode.nameSyntax.extendToName(
      precedingText + matchedText + followingText,
      precedingText.length,
      precedingText.length + matchedText.length
    );
  }
  /** Returns the text near a range on its line, with a newline in place of the range. */
  #getSurroundings(startOffset, endOffset) {
    const precedingText = this.#bytes.toString("utf8", Math.max(0, startOffset - WINDOW_BYTES), startOffset);
    const [followingText] = this.#bytes.toString("utf8", endOffset, endOffset + WINDOW_BYTES).split("\n", 1);
    return `${precedingText.slice(precedingText.lastIndexOf("\n") + 1)}
${followingText}`;
  }
};
function findOccurrences(path, bytes, rename) {
  return new NameSearch(path, bytes, rename).findOccurrences();
}

// src/hashline/edit/search-replace.ts
function normalizeLineEndings(input, { format }) {
  return input.replace(format.usesBareCr ? /\r\n?/g : /\r\n/g, "\n");
}
function* findSubstrings(bytes, { oldText, newText, allowsOverlap }) {
  const needle = encode(oldText, UTF8);
  const step = allowsOverlap ? 1 : needle.length;
  for (let offset = bytes.indexOf(needle); offset >= 0; offset = bytes.indexOf(needle, offset + step))
    yield { kind: "match", startOffset: offset, endOffset: offset + needle.length, newText };
}
function findMatches(text, search, normalizedText = text.toNormalizedText()) {
  const { itemIndex = 0, kind = "replaceOne", wholeName, lineIndex } = search;
  const oldText = normalizeLineEndings(search.oldText, text);
  const replacement = normalizeLineEndings(search.newText ?? "", text);
  const haystack = lineIndex === void 0 ? normalizedText.slice(0, normalizedText.lineCount) : normalizedText.getLineBytes(lineIndex);
  const haystackOffset = normalizedText.getLineOffset(lineIndex ?? 0);
  const occurrences = wholeName ? findOccurrences(wholeName.path, haystack, { oldText, newText: replacement }) : findSubstrings(haystack, { oldText, newText: replacement, allowsOverlap: lineIndex !== void 0 });
  const matches = [];
  for (const occurrence of occurrences) {
    const startOffset = haystackOffset + occurrence.startOffset;
    const endOffset = haystackOffset + occurrence.endOffset;
    const start = normalizedText.getLineIndexAt(startOffset);
    const end = normalizedText.getLineIndexAt(endOffset - 1) + 1;
    if (search.acceptsSpan?.({ start, end }) === false) continue;
    if (occurrence.kind === "skipped") {
      wholeName?.onSkippedName(occurrence.name, { start, end });
      continue;
    }
    const { newText, context } = occurrence;
    matches.push({ normalizedText, startOffset, endOffset, start, end, newText, itemIndex, kind, context });
    if (matches.length >= search.maxMatchCount) break;
  }
  return matches;
}
function replaceAdjacentMatches(text, matches, firstMatchIndex) {
  const { start, normalizedText } = getElement(matches, firstMatchIndex);
  let end = start + 1;
  let offset = normalizedText.getLineOffset(start);
  let newText = "";
  let endsMidLine = false;
  let matchIndex = firstMatchIndex;
  for (; matchIndex < matches.length; matchIndex++) {
    const match = getElement(matches, matchIndex);
    if (match.start >= end) break;
    const chunk = normalizedText.bytes.toString(UTF8, offset, match.startOffset) + match.newText;
    newText += chunk;
    if (chunk !== "") endsMidLine = !chunk.endsWith("\n");
    offset = match.endOffset;
    const joinsNextLine = endsMidLine && offset === normalizedText.lineOffsets[match.end];
    end = joinsNextLine ? Math.min(match.end + 1, text.lineCount) : match.end;
  }
  newText += normalizedText.bytes.toString(UTF8, offset, normalizedText.getLineOffset(end));
  return { newText, end, nextMatchIndex: matchIndex };
}
function createMatchSplice({ text, lineTable }, matches, firstMatchIndex, customEncoder) {
  const { start, itemIndex } = getElement(matches, firstMatchIndex);
  const { newText, end, nextMatchIndex } = replaceAdjacentMatches(text, matches, firstMatchIndex);
  const lineTexts = newText.split("\n");
  const hasFinalNewline = lineTexts.at(-1) === "";
  if (hasFinalNewline) lineTexts.pop();
  const encodeLine = customEncoder ?? createPreservingEncoder(text.slice(start, end), text.format.encoding);
  const appliedMatches = matches.slice(firstMatchIndex, nextMatchIndex);
  const isReplaceAll = appliedMatches.every(({ kind }) => kind === "replaceAll");
  const hasRenamedString = appliedMatches.some(({ context }) => context === "string");
  const keepsAnchor = isReplaceAll && end - start === 1 && lineTexts.length === 1;
  let oldFlags = NO_FLAGS;
  for (let lineIndex = start; lineIndex < end; lineIndex++)
    oldFlags = combineFlags(oldFlags, lineTable.getLineState(lineIndex).flags);
  const lastEnding = hasFinalNewline ? text.getEndingForNewLine(end - 1) : "";
  const lines = lineTexts.map(
    (lineText, offset) => ({
      content: encodeLine(lineText),
      ending: offset === lineTexts.length - 1 ? lastEnding : void 0,
      anchor: keepsAnchor ? lineTable.getAnchor(start) : NO_ANCHOR,
      flags: getFlagsAfterReplacement(oldFlags),
      hasRenamedString
    })
  );
  return {
    splice: { start, end, lines, kind: isReplaceAll ? "replaceAll" : "replaceOne", itemIndex },
    nextMatchIndex
  };
}

// src/hashline/edit/separators.ts
var getIndentLength = (lineText) => lineText.search(/\S/);
var isEntryShown = (fileState, definition) => fileState.lineTable.isAcknowledged(hashRangeAcknowledgement(fileState, definition));
function isBoundedByDefinitions(syntax, range, predicate) {
  const definitions = findDefinitionsInSpan(listDefinitions(syntax, range.fileState), range).filter(predicate);
  const [firstDefinition] = definitions;
  if (!firstDefinition || definitions.at(-1)?.end !== range.end) return false;
  return [0, firstDefinition.detachedCommentOffset].includes(firstDefinition.start - range.start);
}
function findDeletedEntries(syntax, range) {
  const { fileState } = range;
  if (!fileState.lineTable.hasAcknowledgements) return void 0;
  return isBoundedByDefinitions(syntax, range, (definition) => isEntryShown(fileState, definition)) ? range : void 0;
}
function findMovedEntries(syntax, range) {
  const isEntry = (definition) => getSpanLength(definition) > 1 || isEntryShown(range.fileState, definition);
  return isBoundedByDefinitions(syntax, range, isEntry) ? range : void 0;
}
function trimSeparators(text, span) {
  const { lineCount } = measureGap(readLines(text, { start: span.start + 1, end: span.end }, -1), 0);
  return { start: span.start, end: span.end - lineCount };
}
function measureGap(lineTexts, blockIndent) {
  let lineCount = 0;
  for (const lineText of lineTexts) {
    const indent = getIndentLength(lineText);
    if (indent >= 0) return { lineCount, hasSibling: indent >= blockIndent };
    lineCount++;
  }
  return { lineCount, hasSibling: false };
}
function* readLines(text, { start, end }, step) {
  for (let offset = 0; offset < end - start; offset++)
    yield text.getLineText(step > 0 ? start + offset : end - 1 - offset);
}
function measureGaps(text, block, bounds) {
  const indent = getIndentLength(text.getLineText(block.start));
  return {
    above: measureGap(readLines(text, { start: bounds.start, end: block.start }, -1), indent),
    below: measureGap(readLines(text, { start: block.end, end: bounds.end }, 1), indent)
  };
}
var removesEntries = (splice) => splice?.entries !== void 0 && splice.lines.length === 0;
function overridesSpacing(splice, block, region) {
  if (getSpanLength(splice) > 0) return splice.start < region.end && region.start < splice.end;
  const isAtBlockEdge = splice.start === block.start || splice.start === block.end;
  return isAtBlockEdge ? splice.entries === void 0 : region.start < splice.start && splice.start < region.end;
}
function extendRemoval(splices, index, edge) {
  const removal = { ...getElement(splices, index), ...edge };
  const lineIndex = "start" in edge ? edge.start : edge.end;
  splices[index] = removal;
  for (const [otherIndex, splice] of splices.entries()) {
    if (getSpanLength(splice) === 0 && removal.start < splice.start && splice.start < removal.end)
      splices[otherIndex] = { ...splice, start: lineIndex, end: lineIndex };
  }
}
function removeSeparators(text, sortedSplices, bounds) {
  const splices = [...sortedSplices];
  for (let firstSpliceIndex = 0; firstSpliceIndex < splices.length; firstSpliceIndex++) {
    if (!removesEntries(splices[firstSpliceIndex])) continue;
    let lastSpliceIndex = firstSpliceIndex;
    while (removesEntries(splices[lastSpliceIndex + 1])) {
      const removal = getElement(splices, lastSpliceIndex);
      const end = removal.end + measureGaps(text, removal, bounds).below.lineCount;
      if (end !== getElement(splices, lastSpliceIndex + 1).start) break;
      splices[lastSpliceIndex++] = { ...removal, end };
    }
    const block = {
      start: getElement(splices, firstSpliceIndex).start,
      end: getElement(splices, lastSpliceIndex).end
    };
    const { above, below } = measureGaps(text, block, bounds);
    const region = { start: block.start - above.lineCount, end: block.end + below.lineCount };
    const otherSplices = splices.toSpliced(firstSpliceIndex, lastSpliceIndex + 1 - firstSpliceIndex);
    if (!otherSplices.some((splice) => overridesSpacing(splice, block, region))) {
      const keepsGapBelow = !below.hasSibling || above.hasSibling && below.lineCount > above.lineCount;
      if (keepsGapBelow) extendRemoval(splices, firstSpliceIndex, { start: region.start });
      else extendRemoval(splices, lastSpliceIndex, { end: region.end });
    }
    firstSpliceIndex = lastSpliceIndex;
  }
  return splices;
}
function findMostCommonGap(syntax, fileState, { indent, isMultiline }) {
  const { text } = fileState;
  const lineCounts = listDefinitions(syntax, fileState).map((definition) => trimSeparators(text, definition)).filter((definition) => getSpanLength(definition) > 1 === isMultiline).filter(({ start }) => getIndentLength(text.getLineText(start)) === indent).flatMap((definition) => Object.values(measureGaps(text, definition, { start: 0, end: text.lineCount }))).flatMap(({ lineCount, hasSibling }) => hasSibling ? lineCount : []);
  const groups = [...Map.groupBy(lineCounts, (lineCount) => lineCount).values()];
  return groups.sort((firstGroup, secondGroup) => secondGroup.length - firstGroup.length)[0]?.[0];
}
function* readNewLines(text, splices, index, step) {
  for (let currentIndex = index; ; currentIndex += step) {
    const upperIndex = step > 0 ? currentIndex : currentIndex - 1;
    yield* readLines(
      text,
      { start: splices[upperIndex]?.end ?? 0, end: splices[upperIndex + 1]?.start ?? text.lineCount },
      step
    );
    const lines = splices[currentIndex + step]?.lines;
    if (!lines) return;
    for (const { content } of step > 0 ? lines : lines.toReversed())
      yield decode(content, text.format.encoding);
  }
}
function addSeparators(syntax, target, splices) {
  const { text } = target;
  const insertionIndexes = [...splices.keys()].filter((index) => getElement(splices, index).lines.length > 0);
  for (const [entries, indexes] of Map.groupBy(
    insertionIndexes,
    (index) => getElement(splices, index).entries
  )) {
    if (!entries) continue;
    const firstLine = getElement(getElement(splices, getElement(indexes, 0)).lines, 0);
    const indent = getIndentLength(decode(firstLine.content, text.format.encoding));
    const shape = { indent, isMultiline: getSpanLength(entries) > 1 };
    const commonGapLineCount = findMostCommonGap(syntax, target, shape) ?? findMostCommonGap(syntax, entries.fileState, shape) ?? Number(shape.isMultiline);
    for (const step of [-1, 1]) {
      const index = getElement(indexes, step > 0 ? indexes.length - 1 : 0);
      const splice = getElement(splices, index);
      const gap = measureGap(readNewLines(text, splices, index, step), indent);
      if (!gap.hasSibling || isOtherInsertionAt(splices[index + step], splice.start)) continue;
      const blankLines = createBlankLines(commonGapLineCount - gap.lineCount, text, splice.start);
      splices[index] = {
        ...splice,
        lines: step > 0 ? [...splice.lines, ...blankLines] : [...blankLines, ...splice.lines]
      };
    }
  }
}
function isOtherInsertionAt(splice, lineIndex) {
  return splice?.start === lineIndex && splice.end === lineIndex && splice.entries === void 0;
}
function createBlankLines(count, text, lineIndex) {
  return Array.from({ length: Math.max(0, count) }, () => ({
    content: Buffer.alloc(0),
    ending: text.getEndingForNewLine(Math.min(lineIndex, text.lineCount - 1)),
    anchor: NO_ANCHOR,
    flags: getRewrittenLineFlags({ replacesShownLine: false })
  }));
}

// src/hashline/edit/line-handlers.ts
function replaceLines(resolver, { from, to, text }) {
  const fileState = resolver.getFileOfAnchor(from);
  const span = resolver.verifier.verifyRange(fileState, from, to, text === "" ? "delete" : "rewrite", text);
  const range = { ...span, fileState };
  const lacksSeparators = text === "" && trimSeparators(fileState.text, span).end === span.end;
  const entries = lacksSeparators ? findDeletedEntries(resolver.context.syntax, range) : void 0;
  resolver.addSplice(fileState, {
    ...span,
    lines: createLiteralLines(resolver, text, range),
    kind: "literal",
    entries
  });
}
function insertLines(resolver, { destination, text }) {
  const fileState = destination.anchor === void 0 ? resolver.target : resolver.getFileOfAnchor(destination.anchor);
  const insertionPoint = resolveDestination(resolver, fileState, destination);
  const lines = createLiteralLines(resolver, text, {
    fileState,
    start: insertionPoint.lineIndex,
    end: insertionPoint.lineIndex
  });
  resolver.addSplice(fileState, { ...createInsertion(insertionPoint, lines), kind: "literal" });
}
function moveOrCopyLines(resolver, item) {
  const { target } = resolver;
  const { operation, from, destination } = item;
  const isMove = operation === "move";
  const source = isMove ? resolver.getFileOfAnchor(from) : resolver.getSourceFile(from);
  const { span, shownRange } = verifySourceAndDestination(resolver, source, item);
  resolver.reserve({
    lineCount: getSpanLength(span),
    byteCount: source.text.slice(span.start, span.end).length
  });
  const insertionPoint = resolveDestination(resolver, target, destination);
  const entries = findMovedEntries(resolver.context.syntax, shownRange);
  const isMoveWithinFile = isMove && source === target;
  if (isMoveWithinFile) {
    const isSamePosition = insertionPoint.lineIndex === span.start || insertionPoint.lineIndex === span.end;
    if (isSamePosition && !(entries && resolver.items.some(({ kind }) => kind === "indent"))) return;
    const isInsideSource = insertionPoint.lineIndex > span.start && insertionPoint.lineIndex < span.end;
    if (isInsideSource)
      throw argumentErrors.destinationInsideSource(destination.anchor ?? destination.side, span);
  }
  const sourceSpan = entries ? trimSeparators(source.text, span) : span;
  const lines = isMoveWithinFile ? getLines(source, sourceSpan) : copyLines(source, sourceSpan, target, operation);
  if (isMove) resolver.addSplice(source, { ...sourceSpan, lines: [], kind: "moved", entries });
  resolver.addSplice(target, {
    ...createInsertion(insertionPoint, lines),
    source: { ...sourceSpan, fileState: source },
    kind: isMove ? "moved" : "inserted",
    entries
  });
}
function changeIndent(resolver, { direction, from, to, whitespace }) {
  const fileState = resolver.getSourceFile(from);
  const { span } = resolver.verifier.verifyKeptRange(fileState, from, to);
  if (direction === "indent") resolver.reserve({ byteCount: getSpanLength(span) * whitespace.length });
  resolver.addIndentChange(fileState, { ...span, whitespace, direction });
}
function createLiteralLines(resolver, rawText, range) {
  const { fileState } = range;
  const { text } = findOverlappingMove(resolver.moves, fileState, range) ? resolver.target : fileState;
  resolver.reserveText(rawText);
  resolver.validateText({ text: rawText, fileState, replacedSpan: range });
  const lineTexts = normalizeLineEndings(rawText, text).split("\n");
  const hasFinalNewline = lineTexts.at(-1) === "";
  if (hasFinalNewline) lineTexts.pop();
  const getEnding = (index) => {
    if (!text.isEmpty) return void 0;
    return hasFinalNewline || index < lineTexts.length - 1 ? "\n" : "";
  };
  return lineTexts.map(
    (lineText, index) => ({
      content: encode(lineText, text.format.encoding),
      ending: getEnding(index),
      anchor: NO_ANCHOR,
      flags: NO_FLAGS
    })
  );
}
function resolveDestination({ verifier }, fileState, { side, anchor }) {
  const edgeLineIndex = side === "append" ? fileState.text.lineCount - 1 : 0;
  const span = anchor === void 0 ? createLineSpan(edgeLineIndex) : verifier.verifyRange(fileState, anchor, anchor, "keep");
  const lineIndex = side === "after" || side === "append" ? span.end : span.start;
  return { lineIndex, side, ending: fileState.text.getEndingForNewLine(span.start) };
}
function createInsertion({ lineIndex, side, ending }, lines) {
  const terminatedLines = lines.map((line) => ({ ...line, ending: line.ending ?? ending }));
  return { start: lineIndex, end: lineIndex, lines: terminatedLines, side };
}
function verifySourceAndDestination(resolver, source, item) {
  const replacement = item.operation === "move" && source !== resolver.target ? "" : void 0;
  const verifySource = () => resolver.verifier.verifyKeptRange(source, item.from, item.to, replacement);
  const errors = [
    catchToolError(verifySource),
    findAmbiguousSourceError(resolver, source, item),
    catchToolError(() => resolveDestination(resolver, resolver.target, item.destination))
  ].filter((error) => error !== void 0);
  if (errors.length > 0) throw errors.reduce(mergeErrors);
  return verifySource();
}
function findAmbiguousSourceError({ context, target }, source, { from, to }) {
  const anchors = [from, to].map((name) => parseAnchor(name) ?? NO_ANCHOR);
  const areReused = anchors.every((anchor) => context.anchorAllocator.wasReused(anchor));
  const haveCaseVariants = source !== target && anchors.every((anchor) => findCaseVariant(target, anchor) !== void 0);
  if (!areReused && !haveCaseVariants) return void 0;
  const lineIndexes = anchors.flatMap((anchor) => findAnchorSpan(source, anchor)?.start ?? []);
  if (lineIndexes.length < anchors.length) return void 0;
  const rangeBytes = source.text.slice(Math.min(...lineIndexes), Math.max(...lineIndexes) + 1);
  const acknowledgement = hashAcknowledgement(`source ${from} ${to}`, rangeBytes);
  if (source.lineTable.isAcknowledged(acknowledgement)) return void 0;
  return anchorErrors.ambiguousSource(from, { isReused: areReused }).withContext(source, lineIndexes.map(createLineSpan), acknowledgement);
}
function copyLines(source, span, target, operation) {
  const sourceEncoding = source.text.format.encoding;
  const targetEncoding = target.text.format.encoding;
  return getLines(source, span).map(
    ({ content, flags }) => ({
      content: sourceEncoding === targetEncoding ? content : encode(decode(content, sourceEncoding), targetEncoding),
      ending: void 0,
      anchor: NO_ANCHOR,
      flags: getFlagsOfCopy(flags, operation)
    })
  );
}

// src/hashline/edit/closest-match.ts
var MAX_LINES_SHOWN = 40;
var MAX_NGRAM_LENGTH = 8;
var MAX_NGRAM_COUNT = 24;
var MAX_OCCURRENCES = 100;
function findOccurrences2(haystack, ngram) {
  const offsets = [];
  let offset = haystack.indexOf(ngram);
  while (offset >= 0 && offsets.length < MAX_OCCURRENCES) {
    offsets.push(offset);
    offset = haystack.indexOf(ngram, offset + 1);
  }
  return offsets;
}
function findBestOffset(haystack, needle) {
  const ngramLength = Math.min(MAX_NGRAM_LENGTH, Math.max(2, Math.floor((needle.length - 1) / 2)));
  const stride = Math.max(1, Math.ceil((needle.length - ngramLength) / MAX_NGRAM_COUNT));
  const scoreByOffset = /* @__PURE__ */ new Map();
  for (let ngramStart = 0; ngramStart + ngramLength <= needle.length; ngramStart += stride) {
    const ngram = needle.slice(ngramStart, ngramStart + ngramLength);
    if (ngram.trim() === "") continue;
    const occurrences = findOccurrences2(haystack, ngram);
    const weight = 1 / Math.sqrt(occurrences.length);
    for (const occurrence of occurrences) {
      const offset = occurrence - ngramStart;
      scoreByOffset.set(offset, (scoreByOffset.get(offset) ?? 0) + weight);
    }
  }
  const [bestOffset] = [...scoreByOffset].sort(([, firstScore], [, secondScore]) => secondScore - firstScore)[0] ?? [];
  return bestOffset;
}
var countNewlines = (text) => text.split("\n").length - 1;
function normalizeForSearch(text) {
  return normalizeConfusables(text).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}
function findFirstDifference(haystack, start, needle) {
  let length = 0;
  while (length < needle.length && needle[length] === haystack[start + length]) length++;
  const requested = needle.codePointAt(length);
  const actual = haystack.codePointAt(start + length);
  if (requested === void 0 || actual === void 0) return void 0;
  return { requested: String.fromCodePoint(requested), actual: String.fromCodePoint(actual) };
}
function findClosestMatch(text, oldText, searchSpan = { start: 0, end: text.lineCount }) {
  const haystack = text.toString(searchSpan.start, searchSpan.end);
  const needle = normalizeLineEndings(oldText, text);
  const offset = findBestOffset(haystack, needle) ?? findBestOffset(normalizeForSearch(haystack), normalizeForSearch(needle));
  if (offset === void 0) return { spans: [] };
  let pivot = 0;
  while (pivot < needle.length - 1 && !haystack.startsWith(needle.slice(pivot, pivot + 2), offset + pivot))
    pivot++;
  const pivotLineIndex = searchSpan.start + countNewlines(haystack.slice(0, Math.max(0, offset + pivot)));
  const start = pivotLineIndex - countNewlines(needle.slice(0, pivot));
  const lineOffset = text.toString(searchSpan.start, Math.max(searchSpan.start, start)).length;
  const prefixOffset = haystack.indexOf(needle.slice(0, 2), lineOffset);
  const isPrefixNearby = pivot > 0 && prefixOffset >= 0 && Math.abs(prefixOffset - offset) <= MAX_NGRAM_LENGTH;
  return {
    spans: [{ start, end: start + Math.min(MAX_LINES_SHOWN, countNewlines(needle.trimEnd()) + 1) }],
    difference: findFirstDifference(
      haystack,
      isPrefixNearby ? prefixOffset : Math.max(lineOffset, offset),
      needle
    )
  };
}
var MAX_COMPARED_NAME_LENGTH = 64;
var MAX_COMPARED_NAMES = 2e4;
var CHARACTERS_PER_DIFFERENCE = 4;
function computeEditDistance(firstName, secondName) {
  const width = secondName.length + 1;
  const distances = new Uint8Array((firstName.length + 1) * width);
  for (let row = 0; row <= firstName.length; row++) {
    for (let column = 0; column < width; column++) {
      const index = row * width + column;
      if (row === 0 || column === 0) {
        distances[index] = row + column;
        continue;
      }
      const substitutionCost = firstName[row - 1] === secondName[column - 1] ? 0 : 1;
      const isTransposed = row > 1 && column > 1 && firstName[row - 1] === secondName[column - 2] && firstName[row - 2] === secondName[column - 1];
      distances[index] = Math.min(
        getElement(distances, index - 1) + 1,
        getElement(distances, index - width) + 1,
        getElement(distances, index - width - 1) + substitutionCost,
        isTransposed ? getElement(distances, index - 2 * width - 2) + 1 : Number.POSITIVE_INFINITY
      );
    }
  }
  return getElement(distances, distances.length - 1);
}
function findClosestName(fileStates, oldText) {
  if (oldText.length > MAX_COMPARED_NAME_LENGTH) return void 0;
  const toComparisonKey = (name) => name.toLowerCase().replace(/[-_$]/g, "");
  const key = toComparisonKey(oldText);
  const namePattern = oldText.includes("-") ? /[\p{ID_Continue}$-]{1,255}/gu : /[\p{ID_Continue}$]{1,255}/gu;
  const comparedNames = /* @__PURE__ */ new Set([oldText]);
  let maxDistance = Math.floor(key.length / CHARACTERS_PER_DIFFERENCE);
  let closest;
  for (const fileState of fileStates) {
    const text = fileState.text.toString();
    for (const { 0: name, index } of text.matchAll(namePattern)) {
      if (maxDistance < 0 || comparedNames.size > MAX_COMPARED_NAMES) return closest;
      if (comparedNames.has(name)) continue;
      comparedNames.add(name);
      const nameKey = toComparisonKey(name);
      if (Math.abs(nameKey.length - key.length) > maxDistance) continue;
      const distance = computeEditDistance(key, nameKey);
      if (distance > maxDistance) continue;
      closest = { name, fileState, span: createLineSpan(countNewlines(text.slice(0, index))) };
      maxDistance = distance - 1;
    }
  }
  return closest;
}

// src/hashline/edit/replace-all-summary.ts
var MAX_NAMES_LISTED = 5;
var MAX_NAME_LENGTH = 40;
function formatSkippedNames(names) {
  return formatList(
    Array.from(names, (name) => truncateWithEllipsis(name, MAX_NAME_LENGTH)),
    MAX_NAMES_LISTED
  );
}
function truncateSkippedNames(skippedNames) {
  return truncateList([...skippedNames.keys()], MAX_NAMES_LISTED);
}
function countMatchesIn(matches, context) {
  return matches.filter((match) => match.context === context).length;
}
function formatContextCounts(matches) {
  const counts = ["string", "comment"].flatMap((context) => {
    const count = countMatchesIn(matches, context);
    if (count === 0) return [];
    return count === 1 ? `1 in a ${context}` : `${count} in ${context}s`;
  });
  return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}
function listSkippedLines(skippedNames) {
  const listedNames = skippedNames.values().take(MAX_NAMES_LISTED);
  return Array.from(listedNames, ({ fileState, span }) => ({ source: fileState, spans: [span] }));
}
function createReplaceAllSummary(oldText, matches, skippedNames) {
  const count = matches.length === 1 ? "once" : `${matches.length} times`;
  const summary = `Replaced ${quoteText(oldText)} ${count}${formatContextCounts(matches)}.`;
  const note = {
    kind: "replacedAll",
    text: oldText,
    count: matches.length,
    stringCount: countMatchesIn(matches, "string"),
    commentCount: countMatchesIn(matches, "comment")
  };
  if (skippedNames.size === 0) return createCardNote("plain", summary, note);
  const content = {
    text: `${summary} Skipped ${formatSkippedNames(skippedNames.keys())}.`,
    messages: [note, { kind: "skippedNames", names: truncateSkippedNames(skippedNames) }]
  };
  return createQuotingNote("plain", content, {
    lines: listSkippedLines(skippedNames),
    fallback: { text: `${summary} Skipped longer names.`, messages: [note, { kind: "skippedNames" }] }
  });
}

// src/hashline/state/step-edits.ts
function mapSpanThroughEdits(span, hunkLists) {
  let currentSpan = span;
  for (const hunks of hunkLists) currentSpan &&= mapSpanThroughHunks(currentSpan, hunks);
  return currentSpan;
}
function mapSpanThroughHunks(span, hunks) {
  let { start, end } = span;
  for (const { before, after, kind } of hunks) {
    if (before.start >= span.end) break;
    const lineDelta = getSpanLength(after) - getSpanLength(before);
    end += lineDelta;
    if (before.end <= span.start) start += lineDelta;
    else if (before.start < span.start || before.end > span.end) return void 0;
    else if (kind === "moved" && (before.start === span.start || before.end === span.end)) return void 0;
  }
  return end > start ? { start, end } : void 0;
}

// src/hashline/edit/entry-check.ts
var MAX_EXTENT_ROWS = 20;
var hasLine = (span, predicate) => findMatchingSpans(span, predicate).length > 0;
function findChangedEdges({ fileState, span }, time) {
  const { text, lineTable } = fileState;
  const isChanged = (lineIndex) => hasUnshownChange(lineTable.getFlags(lineIndex, time));
  let nextLineIndex = span.end;
  while (text.fingerprints[nextLineIndex] === BLANK_FINGERPRINT) nextLineIndex++;
  return {
    isStartChanged: isChanged(span.start),
    isEndChanged: hasLine({ start: span.end, end: nextLineIndex + 1 }, isChanged)
  };
}
function isAddedSpan({ text, lineTable }, span, time) {
  const isAdded = (lineIndex) => isUnshownAddedLine(lineTable.getFlags(lineIndex, time));
  const isOriginalText = (lineIndex) => !isAdded(lineIndex) && text.fingerprints[lineIndex] !== BLANK_FINGERPRINT;
  return hasLine(span, isAdded) && !hasLine(span, isOriginalText);
}
function findExtendedDefinition(syntax, range, time) {
  const { fileState, span, use, isSingleAnchor } = range;
  const { isStartChanged, isEndChanged } = findChangedEdges(range, time);
  if (!isStartChanged && !isEndChanged) return void 0;
  const isEntry = fileState.lineTable.isAcknowledged(hashRangeAcknowledgement(fileState, span));
  const isEntryEdge = isSingleAnchor && !isTextShown(range.getFlags(span.start));
  const removesRows = use === "delete" || use === "keep" && !isSingleAnchor;
  if (!isEntry && !isEntryEdge && !removesRows) return void 0;
  const definitions = listDefinitions(syntax, fileState);
  if (definitions.some(({ start, end }) => start === span.start && end === span.end)) return void 0;
  return definitions.find((definition) => {
    const { start, end } = definition;
    if (start >= span.end || end <= span.start || start >= span.start && end <= span.end) return false;
    const signatureLineIndex = getSignatureLineIndex(fileState.text, definition);
    const startsInRange = signatureLineIndex >= span.start;
    if (isEntry && startsInRange && signatureLineIndex < span.end)
      return isStartChanged && start < span.start || isEndChanged && end > span.end;
    const hasNewStart = startsInRange && isAddedSpan(fileState, { start, end: span.start }, time);
    const hasNewEnd = isAddedSpan(fileState, { start: span.end, end }, time);
    if (isEntryEdge) return hasNewStart || hasNewEnd;
    return (hasNewStart || start >= span.start) && (hasNewEnd || end <= span.end);
  });
}
function findExtentError(syntax, range, time) {
  const { fileState, span } = range;
  if (fileState.status.externalChangeCount === 0) return void 0;
  const definition = findExtendedDefinition(syntax, range, time);
  if (!definition) return void 0;
  const { start, end } = definition;
  const acknowledgement = hashAcknowledgement("extent", fileState.text.slice(start, end));
  if (fileState.lineTable.isAcknowledged(acknowledgement)) return void 0;
  const newEdges = [
    { start, end: Math.min(span.start, start + MAX_EXTENT_ROWS) },
    { start: Math.max(span.end, end - MAX_EXTENT_ROWS), end }
  ].filter((edge) => edge.start < edge.end);
  const spansToShow = newEdges.map((edge) => expandSpan(edge, 1));
  const error = rangeErrors.extentChanged(span, definition);
  error.withContext(fileState, spansToShow, acknowledgement);
  error.contexts.push({
    fileKey: fileState.file.key,
    spans: [createLineSpan(start), createLineSpan(end - 1)],
    acknowledgement: hashRangeAcknowledgement(fileState, definition)
  });
  return error;
}
function parseIndentedLines(lineTexts) {
  const baseLength = lineTexts.find((lineText) => lineText.trim() !== "")?.search(/\S/) ?? 0;
  return lineTexts.map((lineText) => ({
    indentLength: lineText.search(/\S/) - baseLength,
    words: ` ${lineText.trim().replace(/\s+/g, " ")} `
  }));
}
function findDroppedPrefix(range, definition, newLines) {
  const { start } = definition;
  const prefixLines = parseIndentedLines(getPrefixLines(range.fileState.text, definition));
  const isDropped = prefixLines.some(({ indentLength, words }, offset) => {
    if (words.trim() === "" || start + offset >= range.span.end || isTextShown(range.getFlags(start + offset)))
      return false;
    return !newLines.some((line) => line.indentLength <= indentLength && line.words.includes(words));
  });
  return isDropped ? [{ start, end: start + prefixLines.length }] : [];
}
function findDroppedSharedLines(range, { start, sharedLineOffsets = [] }, replacement) {
  return sharedLineOffsets.map((offset) => start + offset).filter((lineIndex) => lineIndex < range.span.end && !isTextShown(range.getFlags(lineIndex))).filter((lineIndex) => !replacement.includes(range.fileState.text.getLineText(lineIndex).trim())).map(createLineSpan);
}
function selectOutermostDefinitions(definitions, span) {
  let minStart = span.start;
  return definitions.filter(({ start, end }) => {
    if (start < minStart || start >= span.end) return false;
    minStart = end;
    return true;
  });
}
function findDroppedLinesError(syntax, range, replacement) {
  const { fileState, span } = range;
  if (!hasLine(span, (lineIndex) => !isTextShown(range.getFlags(lineIndex)))) return void 0;
  const kind = replacement === "" ? "deleted lines" : "replaced lines";
  const acknowledgement = hashAcknowledgement(kind, fileState.text.slice(span.start, span.end));
  if (fileState.lineTable.isAcknowledged(acknowledgement)) return void 0;
  const definitions = selectOutermostDefinitions(listDefinitions(syntax, fileState), span);
  const newLines = parseIndentedLines(replacement.split("\n"));
  const isRewritten = ({ name }) => replacement !== "" && (definitions.length === 1 || replacement.includes(name.replace(/.*\./, "")));
  const prefixes = definitions.filter(isRewritten).flatMap((definition) => findDroppedPrefix(range, definition, newLines));
  const sharedLines = definitions.flatMap(
    (definition) => findDroppedSharedLines(range, definition, replacement)
  );
  const errors = [
    prefixes.length > 0 ? rangeErrors.dropsPrefix().withContext(fileState, prefixes, acknowledgement) : [],
    sharedLines.length > 0 ? rangeErrors.dropsSharedLines().withContext(fileState, sharedLines, acknowledgement) : []
  ].flat();
  return errors.length > 0 ? errors.reduce(mergeErrors) : void 0;
}

// src/hashline/edit/previous-matches.ts
var MAX_PREVIOUS_MATCHES = 1e3;
function findPreviousMatches(fileState, oldText, match) {
  if (!fileState.previousVersions) return findChangedShownLines(fileState);
  for (const version of fileState.previousVersions) {
    const spans = findOtherMatchesInVersion(fileState, version, oldText, match);
    if (spans.length > 0) return spans;
  }
  return [];
}
function hasShownLine(lineTable, span) {
  return findMatchingSpans(span, (lineIndex) => isTextShown(lineTable.getFlags(lineIndex, "afterStep"))).length > 0;
}
function findChangedShownLines(fileState) {
  const { lineTable } = fileState;
  const externalDeletions = lineTable.deletedAnchors.filter(
    ({ isExternal, start }) => isExternal && hasUnshownChange(lineTable.getFlags(start))
  );
  const changesNearShownLines = findChangedSpans(fileState).filter(
    ({ start, end }) => hasShownLine(lineTable, { start: Math.max(0, start - 1), end }) || replacesShownLine(lineTable.getFlags(start))
  );
  return [...externalDeletions, ...changesNearShownLines].map(({ start }) => createLineSpan(start));
}
function findOtherMatchesInVersion(fileState, { text, lineTable }, oldText, match) {
  const previousMatches = findMatches(text, { oldText, maxMatchCount: MAX_PREVIOUS_MATCHES });
  if (previousMatches.length < 2) return [];
  const matchAnchor = fileState.lineTable.getAnchor(match.start);
  const otherMatches = previousMatches.filter((span) => {
    const isSameLine = matchAnchor !== NO_ANCHOR && lineTable.getAnchor(span.start) === matchAnchor;
    return !isSameLine && hasShownLine(lineTable, span);
  });
  if (otherMatches.length === 0) return [];
  const lineMap = new LineMap(text, fileState.text);
  return otherMatches.map((span) => lineMap.mapSpan(span)).filter(({ start, end }) => start !== match.start || end !== match.end);
}

// src/hashline/edit/verifier.ts
var MAX_MATCHES_SHOWN = 3;
var Verifier = class {
  /** Notes for the result about items that passed verification, by text. */
  notes = /* @__PURE__ */ new Map();
  #context;
  /** A program receives each result immediately, so pending flags do not apply to its searches. */
  #searchFlagTime;
  constructor(context) {
    this.#context = context;
    this.#searchFlagTime = context.isCodeMode ? "afterStep" : "duringStep";
  }
  /**
   * Returns the span from the anchor `from` to the anchor `to`. Throws unless it is valid for `use`.
   * @param replacement The text that replaces the span in this file, if the item removes the span.
   */
  verifyRange(fileState, from, to, use, replacement) {
    const fromLocation = locateAnchor(this.#context, fileState, from);
    const toLocation = to === from ? fromLocation : locateAnchor(this.#context, fileState, to);
    const anchorError = selectAnchorError(fromLocation, toLocation);
    const endpoints = [fromLocation.span, toLocation.span].filter((endpoint) => endpoint !== void 0);
    if (anchorError && endpoints.length === 0) throw anchorError;
    const span = {
      start: Math.min(...endpoints.map(({ start }) => start)),
      end: Math.max(...endpoints.map(({ end }) => end))
    };
    const flagTime = anchorError ? "duringStep" : this.#getRangeFlagTime(fileState, endpoints);
    const readFlags = this.#createFlagReader(fileState, [span], flagTime);
    const range = {
      fileState,
      span,
      endpoints,
      use,
      isSingleAnchor: from === to,
      getFlags: (lineIndex) => readFlags(lineIndex, span)
    };
    if (anchorError) throw addRangeContext(anchorError, range);
    const isReversed = fromLocation.span?.start !== span.start;
    if (isReversed)
      this.addNote(`[E_REVERSED_ANCHORS] ${to} is above ${from}; the two were swapped.`, {
        kind: "reversedRange",
        ...toNumberedRange(span)
      });
    const status = classifyRange(range);
    const { syntax } = this.#context;
    const errors = [
      status === "valid" ? void 0 : createRangeError(range, status),
      findExtentError(syntax, range, flagTime),
      replacement === void 0 ? void 0 : findDroppedLinesError(syntax, range, replacement)
    ].filter((error) => error !== void 0);
    if (errors.length > 0) throw errors.reduce(mergeErrors);
    return span;
  }
  /**
   * Verifies the range of a `move`, `copy`, `indent` or `dedent`. These items preserve the text, so the range
   * may also be
   * one that was valid before the step's earlier edits, if they changed it only between its edges.
   */
  verifyKeptRange(fileState, from, to, replacement) {
    try {
      const span = this.verifyRange(fileState, from, to, "keep", replacement);
      return { span, shownRange: { ...span, fileState } };
    } catch (error) {
      const keptRange = error instanceof ToolError ? this.#findRangeThroughStepEdits(fileState, from, to, replacement) : void 0;
      if (!keptRange) throw error;
      return keptRange;
    }
  }
  /** Verifies a replace-all. Its lines need not have been shown, but it throws once if shown lines are stale. */
  verifyMatches(fileState, oldText, matches) {
    const readFlags = this.#createFlagReader(fileState, matches, this.#searchFlagTime);
    if (!fileState.status.wasShown) return;
    const staleMatches = matches.filter(
      (match) => findMatchingSpans(match, (lineIndex) => isShownTextStale(readFlags(lineIndex, match))).length > 0
    );
    if (staleMatches.length === 0) return;
    const matchedBytes = mergeSpans(matches, fileState.text.lineCount).map(
      ({ start, end }) => fileState.text.slice(start, end)
    );
    const acknowledgement = hashAcknowledgement(
      `${fileState.status.externalChangeCount} every ${oldText}`,
      Buffer.concat(matchedBytes)
    );
    if (fileState.lineTable.isAcknowledged(acknowledgement)) return;
    throw rangeErrors.staleMatches(staleMatches.length, oldText).withContext(fileState, staleMatches.slice(0, MAX_MATCHES_SHOWN), acknowledgement);
  }
  /** Throws unless `match`, the only match of an `old_string`, is the one that the model intended. */
  verifyUniqueMatch(fileState, oldText, match) {
    const readFlags = this.#createFlagReader(fileState, [match], this.#searchFlagTime);
    if (findMatchingSpans(match, (lineIndex) => hasUnshownChange(readFlags(lineIndex, match))).length > 0) {
      throw rangeErrors.changed(match, { isExternal: fileState.hasUnshownChanges("afterStep"), unshownLineCount: 0 }).withContext(fileState, [expandSpan(match, 2)]);
    }
    const acknowledgement = hashAcknowledgement(
      `${fileState.status.externalChangeCount} once ${match.start}`,
      Buffer.from(oldText)
    );
    if (fileState.lineTable.isAcknowledged(acknowledgement) || !fileState.hasUnshownChanges(this.#searchFlagTime))
      return;
    const previousMatches = findPreviousMatches(fileState, oldText, match);
    if (previousMatches.length === 0) return;
    const spansToShow = [...previousMatches.slice(0, MAX_MATCHES_SHOWN), match].map(
      (span) => expandSpan(span, 1)
    );
    throw rangeErrors.duplicateMatchChanged(match, { isCertain: fileState.previousVersions !== void 0 }).withContext(fileState, spansToShow, acknowledgement);
  }
  /** Adds a note to the result, unless it already has one with the same `text`. */
  addNote(text, note) {
    this.notes.set(text, createCardNote("advisory", text, note));
  }
  #findRangeThroughStepEdits(fileState, from, to, replacement) {
    if (!fileState.stepEdits) return void 0;
    const { base, hunkLists } = fileState.stepEdits;
    const verifyBase = () => this.verifyRange(base, from, to, "keep", replacement);
    if (catchToolError(verifyBase)) return void 0;
    const baseSpan = verifyBase();
    const span = mapSpanThroughEdits(baseSpan, hunkLists);
    if (!span) return void 0;
    const hasEndOutside = [baseSpan.start, baseSpan.end - 1].some((baseIndex) => {
      const lineIndex = fileState.lineTable.findLineIndex(base.lineTable.getAnchor(baseIndex));
      return lineIndex !== void 0 && (lineIndex < span.start || lineIndex >= span.end);
    });
    return hasEndOutside ? void 0 : { span, shownRange: { ...baseSpan, fileState: base } };
  }
  /** A program that uses an anchor first shown in this step must be acting on this step's results. */
  #getRangeFlagTime(fileState, endpoints) {
    const usesNewAnchor = endpoints.some(
      ({ start }) => wasAnchorShownInStep(fileState.lineTable.getLineState(start).flags)
    );
    return this.#context.isCodeMode && usesNewAnchor ? "afterStep" : "duringStep";
  }
  /** The reader ignores whitespace changes in `spans` if all of them are formatting only, and adds a note. */
  #createFlagReader(fileState, spans, time) {
    const shownTexts = collectTextBeforeWhitespaceChange(fileState, spans);
    const isFormattingOnly = shownTexts.size > 0 && isFormattingOnlyDifference(this.#context.syntax, fileState, shownTexts);
    if (isFormattingOnly)
      this.addNote("These lines were reformatted externally; check your formatting.", {
        kind: "reformattedExternally"
      });
    return (lineIndex, span) => {
      let flags = fileState.lineTable.getFlags(lineIndex, time);
      if (lineIndex === span.start) flags = ignorePredecessorChange(flags);
      if (isFormattingOnly && shownTexts.has(lineIndex)) flags = ignoreWhitespaceChange(flags);
      return flags;
    };
  }
};
function selectAnchorError({ error: fromError }, { error: toError }) {
  if (fromError?.code === "E_STALE_RANGE" && toError?.code === "E_STALE_RANGE")
    return mergeErrors(fromError, toError);
  return fromError ?? toError;
}
function collectTextBeforeWhitespaceChange({ lineTable }, spans) {
  const shownTexts = /* @__PURE__ */ new Map();
  if (lineTable.textBeforeWhitespaceChange.size === 0) return shownTexts;
  for (const { start, end } of spans) {
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const shownText = lineTable.textBeforeWhitespaceChange.get(lineIndex);
      if (shownText !== void 0) shownTexts.set(lineIndex, shownText);
    }
  }
  return shownTexts;
}
function isFormattingOnlyDifference(syntax, fileState, previousTexts) {
  const differingTexts = new Map(
    [...previousTexts].filter(([lineIndex, text]) => text !== fileState.text.getLineText(lineIndex))
  );
  if (differingTexts.size === 0) return true;
  return syntax !== void 0 && getFileSupportStatus(syntax, fileState) === "supported" && syntax.isFormattingOnlyChange(fileState.source, differingTexts);
}

// src/hashline/edit/resolver.ts
var MAX_MATCHES = 25e4;
var Resolver = class {
  context;
  /** The edited file, which `file_path` names. */
  target;
  verifier;
  items;
  /** The first entry is that of `target`. */
  editsByFile = /* @__PURE__ */ new Map();
  /** One line of the result for each replace-all, with its match count. */
  summaryLines = [];
  /** The index in the call of the item that is being resolved. */
  itemIndex = 0;
  #moveSources;
  #addedLineCount = 0;
  #addedBytes = 0;
  #matchCount = 0;
  constructor(context, items) {
    this.context = context;
    this.target = context.fileState;
    this.verifier = new Verifier(context);
    this.items = items;
    this.#moveSources = new Set(
      items.filter(isMoveItem).map(({ from }) => this.getSourceFile(from)).filter((source) => context.mayChange?.(source) !== false)
    );
    this.getEdits(this.target);
  }
  /** The splices that insert moved or copied lines into `target`, for the items resolved so far. */
  get copies() {
    return this.getEdits(this.target).splices.filter(
      (splice) => splice.source !== void 0
    );
  }
  /** The subset of `copies` that inserts moved lines. */
  get moves() {
    return this.copies.filter(({ kind }) => kind === "moved");
  }
  /** The number of additional matches that the call may replace. */
  get remainingMatchCount() {
    return MAX_MATCHES - this.#matchCount;
  }
  /** Returns the other file of the call that owns `anchorName`, or else `target`. */
  getSourceFile(anchorName) {
    return findSourceFile(this.context, anchorName) ?? this.target;
  }
  /** Returns true for `target`, and for a file that a `move` item removes lines from. */
  acceptsAnchoredItems(fileState) {
    return fileState === this.target || this.#moveSources.has(fileState);
  }
  /** Like `getSourceFile`, but returns `target` in place of a file that accepts no anchored items. */
  getFileOfAnchor(anchorName) {
    const source = this.getSourceFile(anchorName);
    return this.acceptsAnchoredItems(source) ? source : this.target;
  }
  /** Adds a splice of `fileState` for the current item. */
  addSplice(fileState, splice) {
    this.getEdits(fileState).splices.push({ ...splice, itemIndex: this.itemIndex });
  }
  /** Adds an indentation change of `fileState` for the current item. */
  addIndentChange(fileState, indentChange) {
    this.getEdits(fileState).indentChanges.push({ ...indentChange, itemIndex: this.itemIndex });
  }
  /** Searches `fileState` for the current item, without adding the matches. */
  findMatches(fileState, search) {
    const edits = this.getEdits(fileState);
    edits.normalizedText ??= fileState.text.toNormalizedText();
    return findMatches(fileState.text, { ...search, itemIndex: this.itemIndex }, edits.normalizedText);
  }
  /** Adds `matches`, each of which is replaced by `newText`. Throws E_LARGE_FILE past `MAX_MATCHES`. */
  addMatches(fileState, matches, newText) {
    this.#matchCount += matches.length;
    if (this.#matchCount > MAX_MATCHES) throw fileErrors.tooManyMatches();
    this.reserveText(newText, matches.length);
    const edits = this.getEdits(fileState);
    edits.matches = edits.matches.concat(matches);
  }
  /** Throws if the model probably sent `replacement` unintentionally, unless the call has `literal`. */
  validateText(replacement) {
    if (!this.context.isLiteral) validateReplacementText(replacement, this.context.anchorAllocator);
  }
  /** Counts content that the call will add, and throws E_LARGE_FILE before too much memory is allocated. */
  reserve({ lineCount = 0, byteCount = 0 }) {
    this.#addedLineCount += lineCount;
    this.#addedBytes += byteCount;
    if (this.#addedLineCount > MAX_LINES || this.#addedBytes > MAX_BYTES) throw fileErrors.tooLarge();
  }
  /** Calls `reserve` for `copyCount` copies of `text`. */
  reserveText(text, copyCount = 1) {
    this.reserve({ byteCount: copyCount * text.length });
    this.reserve({ lineCount: copyCount * (text.split("\n", MAX_LINES + 2).length - 1) });
  }
  /** Returns the edits to `fileState` so far. */
  getEdits(fileState) {
    const edits = this.editsByFile.get(fileState) ?? { splices: [], matches: [], indentChanges: [] };
    this.editsByFile.set(fileState, edits);
    return edits;
  }
};

// src/hashline/edit/unread-file.ts
var MAX_MATCHES_SHOWN2 = 8;
var CONTEXT_LINES = 2;
function findFirstMatches({ text }, oldText) {
  return findMatches(text, { oldText, maxMatchCount: MAX_MATCHES_SHOWN2 + 1 });
}
function selectSpansToShow(matches) {
  return matches.slice(0, MAX_MATCHES_SHOWN2).map((match) => expandSpan(match, CONTEXT_LINES));
}
function findUnreadMatchError(fileState, items) {
  const { lineTable } = fileState;
  const hasUnshownLine = (match) => findMatchingSpans(match, (lineIndex) => !isTextShown(lineTable.getFlags(lineIndex))).length > 0;
  const errors = items.flatMap((item) => {
    if (item.kind !== "oldString") return [];
    const acknowledgement = hashAcknowledgement("unread", Buffer.from(item.oldText));
    if (lineTable.isAcknowledged(acknowledgement)) return [];
    const matches = findFirstMatches(fileState, item.oldText);
    if (matches.length <= MAX_MATCHES_SHOWN2 && !matches.some(hasUnshownLine)) return [];
    return anchorErrors.unreadMatches({ hasMoreMatches: matches.length > MAX_MATCHES_SHOWN2 }).withContext(fileState, selectSpansToShow(matches), acknowledgement);
  });
  return errors.length > 0 ? errors.reduce(mergeErrors) : void 0;
}
function findUnreadLineError(fileState, oldText) {
  const matches = fileState.status.wasShown ? [] : findFirstMatches(fileState, oldText);
  return matches.length > 0 ? anchorErrors.unreadLine().withContext(fileState, selectSpansToShow(matches)) : void 0;
}

// src/hashline/edit/text-handlers.ts
var MAX_AMBIGUOUS_MATCHES_SHOWN = 8;
var MAX_STALE_FILES_SHOWN = 3;
function replaceInLine(resolver, { anchor, oldText, newText }) {
  const fileState = resolver.getFileOfAnchor(anchor);
  const verifyLine = () => resolver.verifier.verifyRange(fileState, anchor, anchor, "keep");
  const error = catchToolError(verifyLine);
  if (error?.code === "E_NOT_OBSERVED" && error.contexts.length === 0)
    throw findUnreadLineError(fileState, oldText) ?? error;
  const span = verifyLine();
  const matches = resolver.findMatches(fileState, {
    oldText,
    newText,
    maxMatchCount: 2,
    lineIndex: span.start
  });
  if (matches.length !== 1) {
    const difference = matches.length === 0 ? findClosestMatch(fileState.text, oldText, span).difference : void 0;
    const line = { anchorName: anchor, lineIndex: span.start };
    throw searchErrors.notUniqueInLine(oldText, line, matches.length, difference).withQuote(
      [{ source: fileState, spans: [span] }],
      searchErrors.notUniqueInLine(oldText, line, matches.length)
    ).withContext(fileState, [span]);
  }
  resolver.validateText({ text: newText, fileState, replacedSpan: span, allowsRows: true });
  resolver.addMatches(fileState, matches, newText);
}
function replaceAllMatches(resolver, { oldText, newText, isWholeWord }) {
  const { moves } = resolver;
  const fullySearchedFiles = /* @__PURE__ */ new Set([resolver.target, ...resolver.context.alsoIn]);
  const moveSourceFiles = moves.map(({ source }) => source.fileState);
  const errors = [];
  const matchesByFile = [];
  const skippedNames = /* @__PURE__ */ new Map();
  for (const fileState of /* @__PURE__ */ new Set([...fullySearchedFiles, ...moveSourceFiles])) {
    const isInMovedLines = (span) => findOverlappingMove(moves, fileState, span) !== void 0;
    const onSkippedName = (name, span) => {
      if (!skippedNames.has(name)) skippedNames.set(name, { name, fileState, span });
    };
    const matches = resolver.findMatches(fileState, {
      oldText,
      newText,
      kind: "replaceAll",
      wholeName: isWholeWord ? { path: fileState.file.path, onSkippedName } : void 0,
      maxMatchCount: resolver.remainingMatchCount + 1,
      acceptsSpan: fullySearchedFiles.has(fileState) ? void 0 : isInMovedLines
    });
    const [firstMatch] = matches;
    if (!firstMatch) continue;
    matchesByFile.push(matches);
    resolver.validateText({ text: newText, fileState, replacedSpan: firstMatch });
    const error = catchToolError(() => resolver.verifier.verifyMatches(fileState, oldText, matches));
    if (error) errors.push(error);
    resolver.addMatches(fileState, matches, newText);
  }
  throwCombinedError(errors);
  const [firstSkipped] = skippedNames.values();
  if (matchesByFile.length > 0)
    resolver.summaryLines.push(createReplaceAllSummary(oldText, matchesByFile.flat(), skippedNames));
  else if (firstSkipped)
    throw searchErrors.onlyInLongerNames(oldText, formatSkippedNames(skippedNames.keys()), truncateSkippedNames(skippedNames)).withQuote(listSkippedLines(skippedNames), searchErrors.onlyInLongerNames(oldText, "longer names")).withContext(firstSkipped.fileState, [firstSkipped.span]);
  else if (isWholeWord) throw createNameNotFoundError([...fullySearchedFiles], oldText);
  else throw createNotFoundError(resolver.target, oldText);
}
function replaceOldString(resolver, { oldText, newText, replacesAll }) {
  if (replacesAll) {
    replaceAllMatches(resolver, { kind: "replaceAll", oldText, newText, isWholeWord: false });
    return;
  }
  const { target } = resolver;
  const matches = resolver.findMatches(target, { oldText, newText, maxMatchCount: MAX_MATCHES });
  const [match] = matches;
  if (!match) throw createNotFoundError(target, oldText);
  if (matches.length > 1) {
    const spans = matches.slice(0, MAX_AMBIGUOUS_MATCHES_SHOWN).map((span) => expandSpan(span, 1));
    throw searchErrors.ambiguousMatch(matches.length).withContext(target, spans);
  }
  resolver.verifier.verifyUniqueMatch(target, oldText, match);
  resolver.validateText({ text: newText, fileState: target, replacedSpan: match });
  resolver.addMatches(target, matches, newText);
}
function throwCombinedError(errors) {
  const [firstError] = errors;
  if (!firstError) return;
  firstError.contexts = errors.flatMap(
    ({ contexts }, index) => index < MAX_STALE_FILES_SHOWN ? contexts : contexts.map((context) => ({ ...context, spans: [] }))
  );
  throw firstError;
}
function createNotFoundError(fileState, oldText) {
  const { spans, difference } = findClosestMatch(fileState.text, oldText);
  const quotedLines = [{ source: fileState, spans: spans.map((span) => expandSpan(span, 1)) }];
  return searchErrors.notFound(oldText, difference).withQuote(quotedLines, searchErrors.notFound(oldText, void 0)).withContext(fileState, spans);
}
function createNameNotFoundError(fileStates, oldText) {
  const closest = findClosestName(fileStates, oldText);
  const plainError = searchErrors.nameNotFound(oldText, void 0);
  if (!closest) return plainError;
  const { name, fileState, span } = closest;
  return searchErrors.nameNotFound(oldText, name).withQuote([{ source: fileState, spans: [span] }], plainError).withContext(fileState, [span]);
}

// src/hashline/edit/item-handlers.ts
var ITEM_HANDLERS = {
  replace: replaceLines,
  insert: insertLines,
  replaceInLine,
  replaceAll: replaceAllMatches,
  moveOrCopy: moveOrCopyLines,
  indent: changeIndent,
  oldString: replaceOldString
};
function resolveItem(resolver, item, itemIndex) {
  if (item.kind === "invalid") throw item.error;
  resolver.itemIndex = itemIndex;
  const handler = ITEM_HANDLERS[item.kind];
  handler(resolver, item);
}

// src/hashline/edit/match-splices.ts
function addMatchSplices({ target, moves, editsByFile }, errors) {
  for (const [fileState, edits] of editsByFile) {
    const matches = filterValidMatches(edits.matches, errors);
    let matchIndex = 0;
    while (matchIndex < matches.length) {
      const move = findOverlappingMove(
        moves,
        fileState,
        createLineSpan(getElement(matches, matchIndex).start)
      );
      const outputFile = move ? target : fileState;
      const { splice, nextMatchIndex } = withErrorPath(
        outputFile.file.path,
        () => createMatchSplice(fileState, matches, matchIndex, getLineEncoder(fileState, outputFile))
      );
      const isWithinMovedLine = move && !matches.slice(matchIndex, nextMatchIndex).some((match) => changesLineCount(match, target));
      edits.splices.push(isWithinMovedLine ? createMovedLineSplice(splice, move, target) : splice);
      matchIndex = nextMatchIndex;
    }
  }
}
function filterValidMatches(matches, errors) {
  matches.sort((firstMatch, secondMatch) => firstMatch.startOffset - secondMatch.startOffset);
  recordOverlapErrors(matches, ({ startOffset: from, endOffset: to }) => ({ start: from, end: to }), errors);
  return matches.filter(({ itemIndex }) => !errors.has(itemIndex));
}
function getLineEncoder(fileState, outputFile) {
  const { encoding } = outputFile.text.format;
  return encoding === fileState.text.format.encoding ? void 0 : (lineText) => encode(lineText, encoding);
}
function changesLineCount(match, target) {
  const addsLineBreak = (target.text.format.usesBareCr ? /[\r\n]/ : /\n/).test(match.newText);
  return addsLineBreak || match.endOffset > match.normalizedText.getContentEndOffset(match.start);
}
function createMovedLineSplice(splice, { lines, source }, target) {
  const [newLine] = splice.lines;
  const movedLine = getElement(lines, splice.start - source.start);
  const line = {
    ...newLine,
    content: newLine?.content ?? Buffer.alloc(0),
    ending: movedLine.ending,
    anchor: source.fileState === target && newLine ? newLine.anchor : NO_ANCHOR,
    flags: getFlagsOfModifiedMovedLine(movedLine.flags)
  };
  return { ...splice, lines: [line], isWithinMovedLine: true };
}

// src/hashline/edit/moved-lines.ts
var SIDE_ORDER = ["prepend", "after", void 0, "before", "append"];
function compareSplices(firstSplice, secondSplice) {
  return firstSplice.start - secondSplice.start || firstSplice.end - secondSplice.end || SIDE_ORDER.indexOf(firstSplice.side) - SIDE_ORDER.indexOf(secondSplice.side) || firstSplice.itemIndex - secondSplice.itemIndex;
}
var isMoveSource = ({ kind, source }) => kind === "moved" && source === void 0;
function isInsideSpan(splice, { start, end }) {
  if (getSpanLength(splice) === 0) return start < splice.start && splice.start < end;
  return !isMoveSource(splice) && start <= splice.start && splice.end <= end;
}
function composeSplices(resolver, errors) {
  const { target, moves } = resolver;
  const splicesByFile = /* @__PURE__ */ new Map();
  const innerSplicesByMove = /* @__PURE__ */ new Map();
  for (const [fileState, { splices }] of resolver.editsByFile) {
    const splicesByMove = Map.groupBy(
      splices.toSorted(compareSplices),
      (splice) => moves.find(({ source }) => source.fileState === fileState && isInsideSpan(splice, source))
    );
    for (const [move, group] of splicesByMove) {
      recordOverlapErrors(group, (span) => span, errors);
      const bounds = move?.source ?? { start: 0, end: fileState.text.lineCount };
      const extendedSplices = removeSeparators(fileState.text, group, bounds);
      if (move) innerSplicesByMove.set(move, extendedSplices);
      else splicesByFile.set(fileState, extendedSplices);
    }
  }
  for (const [move, innerSplices] of innerSplicesByMove)
    recordMoveErrors(move, innerSplices, innerSplicesByMove, errors);
  if (errors.size > 0 || moves.length === 0) return splicesByFile;
  const partsByItem = new Map(
    moves.map((move) => [move.itemIndex, splitMove(move, innerSplicesByMove.get(move) ?? [], target)])
  );
  for (const [fileState, splices] of splicesByFile)
    splicesByFile.set(
      fileState,
      splices.flatMap((splice) => expandMove(splice, partsByItem))
    );
  return splicesByFile;
}
function recordMoveErrors(move, innerSplices, innerSplicesByMove, errors) {
  for (const splice of innerSplices) {
    if (splice.kind === "literal" && getSpanLength(splice) === getSpanLength(move.source))
      errors.set(splice.itemIndex, argumentErrors.replacesMovedRange(move.itemIndex));
  }
  const findOuterMove = ({ itemIndex }) => innerSplicesByMove.entries().find(([, splices]) => splices.some((splice) => splice.itemIndex === itemIndex))?.[0];
  const outerMoves = /* @__PURE__ */ new Set();
  for (let outerMove = findOuterMove(move); outerMove && !outerMoves.has(outerMove); outerMove = findOuterMove(outerMove))
    outerMoves.add(outerMove);
  if (outerMoves.has(move)) errors.set(move.itemIndex, argumentErrors.circularMoves());
}
function splitMove(move, innerSplices, target) {
  const { source, itemIndex } = move;
  const lines = [...move.lines];
  const parts = [];
  let start = source.start;
  const addMovedLines = (end) => {
    if (end > start)
      parts.push({
        start,
        end,
        lines: lines.slice(start - source.start, end - source.start),
        kind: "moved",
        itemIndex
      });
  };
  const isWithinFile = source.fileState === target;
  for (const innerSplice of innerSplices) {
    if (innerSplice.isWithinMovedLine) {
      lines[innerSplice.start - source.start] = getElement(innerSplice.lines, 0);
      continue;
    }
    const keepsRetypedLines = isWithinFile && innerSplice.kind === "literal" && getSpanLength(innerSplice) > 0;
    for (const splice of keepsRetypedLines ? removeUnchangedLines(target, innerSplice) : [innerSplice]) {
      addMovedLines(splice.start);
      parts.push(adaptToDestination(splice, move, target));
      start = splice.end;
    }
  }
  addMovedLines(source.end);
  return parts;
}
function adaptToDestination(splice, move, target) {
  const isWithinFile = move.source.fileState === target;
  const isMatchReplacement = splice.kind === "replaceOne" || splice.kind === "replaceAll";
  const ending = getElement(move.lines, 0).ending || target.text.getEndingForNewLine(move.source.start);
  const lines = splice.lines.map((line) => {
    if (isWithinFile) return { ...line, ending: line.ending || ending };
    if (!isMatchReplacement) return { ...line, ending };
    return { ...line, ending, anchor: NO_ANCHOR, flags: getFlagsOfCopy(line.flags, "move") };
  });
  return { ...splice, lines, kind: isMatchReplacement ? "inserted" : splice.kind };
}
function expandMove(splice, partsByItem) {
  const parts = splice.kind === "moved" ? partsByItem.get(splice.itemIndex) : void 0;
  if (!parts) return [splice];
  const { start, end, side, entries } = splice;
  if (!isMoveSource(splice)) {
    return parts.flatMap((part) => part.source ? expandMove(part, partsByItem) : part).filter(({ lines }) => lines.length > 0).map((part) => ({ ...part, start, end, side, entries }));
  }
  const removedParts = parts.filter((part) => getSpanLength(part) > 0);
  return removedParts.map((part, index) => ({
    start: index === 0 ? start : part.start,
    end: part === getLastElement(removedParts) ? end : part.end,
    lines: [],
    kind: part.kind,
    itemIndex: part.itemIndex
  }));
}

// src/hashline/edit/plan.ts
function mergeSplicesOfEmptyFile({ text }, splices) {
  const [firstSplice] = splices;
  if (!text.isEmpty || !firstSplice) return splices;
  return [{ ...firstSplice, ...createLineSpan(0), lines: splices.flatMap(({ lines }) => lines) }];
}
function getItemHunks({ hunks }, splices) {
  const effectiveItems = new Set(hunks.map(({ itemIndex }) => itemIndex));
  const itemHunks = [];
  let lineDelta = 0;
  for (const { start, end, lines, kind, itemIndex } of splices) {
    const after = { start: start + lineDelta, end: start + lineDelta + lines.length };
    if (effectiveItems.has(itemIndex)) itemHunks.push({ before: { start, end }, after, kind, itemIndex });
    lineDelta += lines.length - (end - start);
  }
  return itemHunks;
}
function findRenamedStringLines(splices) {
  const lineIndexes = [];
  let lineDelta = 0;
  for (const { start, end, lines } of splices) {
    for (const [offset, line] of lines.entries())
      if (line.hasRenamedString) lineIndexes.push(start + lineDelta + offset);
    lineDelta += lines.length - (end - start);
  }
  return lineIndexes;
}
function createChange(fileState, splices) {
  const { text } = fileState;
  let omitsFinalNewline = text.lacksFinalNewline && !text.isEmpty;
  const replacementIndex = splices.findLastIndex(
    ({ kind, end, lines }) => (kind === "replaceOne" || kind === "replaceAll") && end === text.lineCount && lines.at(-1)?.ending !== ""
  );
  const replacement = splices[replacementIndex];
  if (omitsFinalNewline && replacement) {
    if (replacementIndex === splices.length - 1) omitsFinalNewline = false;
    else {
      const blankLine = {
        content: Buffer.alloc(0),
        ending: void 0,
        anchor: NO_ANCHOR,
        flags: NO_FLAGS
      };
      splices[replacementIndex] = { ...replacement, lines: [...replacement.lines, blankLine] };
    }
  }
  const change = applySplices(
    fileState,
    splices.flatMap((splice) => removeUnchangedLines(fileState, splice)),
    { omitsFinalNewline }
  );
  if (change.after.text.bytes.equals(text.bytes)) return void 0;
  change.after.recordEdit(fileState, change.hunks);
  const matchesSplices = getLineCountAfter(text, splices) === change.after.text.lineCount && change.hunks.every(({ kind }) => kind !== "ending");
  if (matchesSplices) change.itemHunks = getItemHunks(change, splices);
  change.renamedStringLines = findRenamedStringLines(splices).filter(
    (index) => index < change.after.text.lineCount
  );
  return change;
}
function resolveItems(resolver) {
  const errors = /* @__PURE__ */ new Map();
  let hasFailedMoveFromOtherFile = false;
  const { moves = [], others = [] } = Object.groupBy(
    resolver.items.entries(),
    ([, item]) => isMoveItem(item) ? "moves" : "others"
  );
  for (const [itemIndex, item] of [...moves, ...others]) {
    const error = catchToolError(() => resolveItem(resolver, item, itemIndex));
    if (!error) continue;
    if (isMoveItem(item) && findSourceFile(resolver.context, item.from)) hasFailedMoveFromOtherFile = true;
    const mayResultFromFailedMove = hasFailedMoveFromOtherFile && supportsAlsoIn(item) && error.code !== "E_STALE_RANGE";
    if (!mayResultFromFailedMove) errors.set(itemIndex, error);
  }
  return errors;
}
function throwItemErrors(errors, itemCount) {
  const [firstError] = errors.values();
  if (!firstError) return;
  if (itemCount === 1) throw firstError;
  const itemErrors = [...errors].sort(([firstIndex], [secondIndex]) => firstIndex - secondIndex);
  throw argumentErrors.batchAborted(itemErrors, itemCount);
}
function planEdit(context, items) {
  if (context.alsoIn.length > 0 && !items.some(supportsAlsoIn)) throw argumentErrors.alsoInWithoutReplaceAll();
  const resolver = new Resolver(context, items);
  const errors = resolveItems(resolver);
  addMatchSplices(resolver, errors);
  applyIndentChanges(resolver, errors);
  const splicesByFile = composeSplices(resolver, errors);
  throwItemErrors(errors, items.length);
  addSeparators(context.syntax, resolver.target, splicesByFile.get(resolver.target) ?? []);
  const changes = [...splicesByFile].flatMap(
    ([fileState, splices]) => withErrorPath(
      fileState.file.path,
      () => createChange(fileState, mergeSplicesOfEmptyFile(fileState, splices))
    ) ?? []
  );
  const emptiesTarget = changes.some(
    ({ before, after }) => before === context.fileState && after.text.isEmpty
  );
  if (emptiesTarget && items[0]?.kind !== "oldString") throw argumentErrors.emptiesFile();
  return {
    changes,
    summaryLines: resolver.summaryLines,
    notes: [...resolver.verifier.notes.values()],
    transferredSpans: resolver.copies.map(({ source }) => source).filter(({ fileState }) => fileState !== resolver.target)
  };
}

// src/hashline/render/renamed-strings.ts
var MAX_ROW_COUNT = 8;
var MAX_ROW_LENGTH = 200;
var MAX_LOCATIONS_LISTED = 8;
function buildRenamedStringSegments(changes, shortenPath = (path) => path) {
  const segments = [];
  const furtherLocations = [];
  const locations = [];
  let rowCount = 0;
  for (const { after, renamedStringLines = [] } of changes) {
    const path = changes.length > 1 ? shortenPath(after.file.path) : void 0;
    const rows = [];
    for (const lineIndex of renamedStringLines) {
      const location = path ? `${path}:${lineIndex + 1}` : `${lineIndex + 1}`;
      locations.push(location);
      if (rowCount < MAX_ROW_COUNT && after.text.getLineBytes(lineIndex).length <= MAX_ROW_LENGTH) {
        rows.push({
          ...createRowsSegment(after, createLineSpan(lineIndex), MAX_ROW_LENGTH),
          isNumbered: true
        });
        rowCount++;
      } else furtherLocations.push(location);
    }
    if (rows.length > 0)
      segments.push(createPlainNote(path ? `In strings of ${path}:` : "In strings:"), ...rows);
  }
  if (furtherLocations.length > 0) {
    const list = formatList(furtherLocations, MAX_LOCATIONS_LISTED);
    segments.push(createPlainNote(`${rowCount > 0 ? "Also in" : "In"} strings at ${list}.`));
  }
  const [heading, ...otherSegments] = segments;
  if (heading?.kind !== "note") return [];
  return [
    createCardNote("plain", heading.text, { kind: "renamedInStrings", locations: truncateList(locations) }),
    ...otherSegments
  ];
}

// src/hashline/render/edit-result.ts
var MAX_HUNKS_SHOWN = 64;
var SHOWN_LINE_PREFIX_LENGTH = 40;
var TRUNCATION_TOLERANCE = 8;
var MAX_ROW_LENGTH2 = 200;
var DELETED_LINE_PREFIX_LENGTH = 40;
var DELETED_LINE_PREFIX_BYTES = 400;
var MAX_LINE_NUMBERS_LISTED = 8;
var MAX_SAMPLE_ROWS = 3;
var MAX_SAMPLED_HUNKS = 1e3;
var MAX_CODE_MODE_ROWS = 2e3;
var MAX_NEW_ROWS_SHOWN = 3;
function getVisibleHunks({ hunks }) {
  const contentHunks = hunks.filter(({ kind }) => kind !== "ending");
  return contentHunks.length > 0 ? contentHunks : hunks;
}
function isLineShown({ lineTable }, lineIndex) {
  return isCurrentTextShown(lineTable.getFlags(lineIndex, "afterStep"));
}
function createRow(fileState, lineIndex) {
  const row = isLineShown(fileState, lineIndex) ? getRowText(
    fileState.text,
    lineIndex,
    SHOWN_LINE_PREFIX_LENGTH + TRUNCATION_TOLERANCE,
    SHOWN_LINE_PREFIX_LENGTH,
    "\u2026"
  ) : getRowText(fileState.text, lineIndex, MAX_ROW_LENGTH2);
  return { kind: "rows", fileState, start: lineIndex, rowTexts: [row] };
}
function createDeletionNote(source, { before, after, kind }) {
  const { text } = source;
  const summary = `-${getSpanLength(before)} ${getSpanLength(before) === 1 ? "line" : "lines"} at ${after.start + 1}`;
  if (kind === "moved") return createPlainNote(`${summary} (moved)`);
  const { start } = findMatchingSpans(before, (lineIndex) => text.getLineBytes(lineIndex).length > 0)[0] ?? before;
  const firstLine = text.getLineText(start, DELETED_LINE_PREFIX_BYTES).trim();
  if (firstLine === "") return createPlainNote(summary);
  const prefix = createRowText(firstLine, DELETED_LINE_PREFIX_LENGTH, DELETED_LINE_PREFIX_LENGTH, "\u2026").text;
  return createQuotingNote(
    "plain",
    { text: `${summary}: ${prefix}`, messages: [] },
    {
      lines: [{ source, spans: [createLineSpan(start)] }],
      fallback: { text: summary, messages: [] }
    }
  );
}
function buildHunkSegments(change, hunk) {
  const fileState = change.after;
  const { before, after, kind } = hunk;
  if (kind === "indent") return [{ kind: "new", fileState, ...after, text: "(reindented)" }];
  if (getSpanLength(after) === 0) return [createDeletionNote(change.before, hunk)];
  if (kind === "moved") return [{ kind: "new", fileState, ...after, text: "(moved)" }];
  const replacesLines = getSpanLength(before) > 0 && !change.before.text.isEmpty;
  const segments = [
    { kind: "new", fileState, ...after, text: replacesLines ? `(-${getSpanLength(before)})` : "" }
  ];
  if (getSpanLength(after) <= MAX_NEW_ROWS_SHOWN && !isLineShown(fileState, after.start)) {
    for (let lineIndex = after.start; lineIndex < after.end; lineIndex++)
      segments.push(createRow(fileState, lineIndex));
  }
  return segments;
}
function selectContextRows(fileState, { before, after, kind }) {
  if (kind === "indent" || getSpanLength(before) === 1 && getSpanLength(after) === 1)
    return { showsAbove: false, showsBelow: false };
  const isInnerInsertion = kind === "literal" && getSpanLength(before) === 0 && after.start > 0 && after.end < fileState.text.lineCount;
  if (!isInnerInsertion) return { showsAbove: true, showsBelow: true };
  const isAboveBlank = fileState.text.fingerprints[after.start - 1] === BLANK_FINGERPRINT;
  return {
    showsAbove: !isAboveBlank || !isLineShown(fileState, after.start - 1),
    showsBelow: isAboveBlank || !isLineShown(fileState, after.end)
  };
}
function buildHunkListSegments(change, unmergedHunks) {
  const fileState = change.after;
  const hunks = mergeHunks(unmergedHunks, (kind) => kind !== "moved");
  const segments = [];
  let shownEnd = 0;
  for (const [index, hunk] of hunks.slice(0, MAX_HUNKS_SHOWN).entries()) {
    const { after } = hunk;
    const { showsAbove, showsBelow } = selectContextRows(fileState, hunk);
    const start = showsAbove && after.start > shownEnd ? after.start - 1 : after.start;
    if (index > 0 && start > shownEnd) segments.push(createPlainNote(""));
    if (start < after.start) segments.push(createRow(fileState, start));
    segments.push(...buildHunkSegments(change, hunk));
    shownEnd = after.end;
    const nextHunkStart = hunks[index + 1]?.after.start ?? fileState.text.lineCount;
    if (showsBelow && after.end < nextHunkStart) {
      segments.push(createRow(fileState, after.end));
      shownEnd++;
    }
  }
  if (hunks.length > MAX_HUNKS_SHOWN)
    segments.push(createPlainNote(`and ${hunks.length - MAX_HUNKS_SHOWN} more hunks`));
  return segments;
}
function formatLineNumbers(hunks, maxCount) {
  return formatList(
    hunks.map(({ after }) => after.start + 1),
    maxCount
  );
}
function buildSampleRows({ after: fileState, renamedStringLines }, hunks, maxCount) {
  const separatelyShownLines = new Set(renamedStringLines);
  const lineIndexes = hunks.slice(0, MAX_SAMPLED_HUNKS).filter(
    ({ after }) => getSpanLength(after) > 0 && fileState.text.getLineBytes(after.start).length <= MAX_ROW_LENGTH2
  ).map(({ after }) => after.start).filter((lineIndex) => !separatelyShownLines.has(lineIndex));
  const unshownIndexes = lineIndexes.filter((lineIndex) => !isLineShown(fileState, lineIndex));
  const sampleIndexes = unshownIndexes.length > 0 ? unshownIndexes.slice(0, maxCount) : lineIndexes.slice(0, 1);
  return sampleIndexes.map((lineIndex) => ({
    ...createRowsSegment(fileState, createLineSpan(lineIndex), MAX_ROW_LENGTH2),
    isNumbered: true
  }));
}
function buildCodeModeRows(change) {
  const spans = getVisibleHunks(change).slice(0, MAX_CODE_MODE_ROWS).map(({ after }) => expandSpan(after, 1));
  const segments = [];
  let remainingRowCount = MAX_CODE_MODE_ROWS;
  for (const { start, end } of mergeSpans(spans, change.after.text.lineCount)) {
    const rowCount = Math.min(end - start, remainingRowCount);
    if (rowCount > 0)
      segments.push({
        ...createRowsSegment(change.after, { start, end: start + rowCount }),
        isCodeModeOnly: true
      });
    remainingRowCount -= rowCount;
  }
  return segments;
}
function formatLineCounts(change) {
  const hunks = getVisibleHunks(change);
  const countLines = (side) => change[side].text.isEmpty ? 0 : hunks.reduce((sum, hunk) => sum + getSpanLength(hunk[side]), 0);
  return `(+${countLines("after")} -${countLines("before")})`;
}
function buildFileSegments({ verb, changes, shortenPath }, change, fileIndex) {
  const replaceAllHunks = change.hunks.filter(({ kind }) => kind === "replaceAll");
  const otherHunks = (change.itemHunks ?? getVisibleHunks(change)).filter(({ kind }) => kind !== "replaceAll");
  const path = shortenPath?.(change.after.file.path) ?? change.after.file.path;
  if (changes.length > 1 && otherHunks.length === 0) {
    const heading = fileIndex === 0 ? `${verb} ${changes.length} files, at these lines:
` : "";
    const sampleRows = fileIndex < MAX_SAMPLE_ROWS ? buildSampleRows(change, replaceAllHunks, 1) : [];
    return [
      createPlainNote(`${heading}${path}: ${formatLineNumbers(replaceAllHunks, MAX_SAMPLE_ROWS)}`),
      ...sampleRows
    ];
  }
  const segments = [
    createPlainNote(`${verb} ${path} ${formatLineCounts(change)}`),
    ...buildHunkListSegments(change, otherHunks)
  ];
  if (replaceAllHunks.length > 0) {
    const lineNumbers = formatLineNumbers(replaceAllHunks, MAX_LINE_NUMBERS_LISTED);
    segments.push(createPlainNote(`In ${replaceAllHunks.length > 1 ? "lines" : "line"} ${lineNumbers}.`));
    segments.push(...buildSampleRows(change, replaceAllHunks, MAX_SAMPLE_ROWS));
  }
  return segments;
}
function buildChangeSegments(report) {
  const { changes, summaryLines = [], notes } = report;
  const segments = changes.flatMap((change, fileIndex) => buildFileSegments(report, change, fileIndex));
  segments.push(...summaryLines, ...buildRenamedStringSegments(changes, report.shortenPath));
  if (changes.some(({ before }) => before.status.hasUnreportedExternalChange)) {
    segments.push(
      createCardNote("advisory", "The file had changed externally; those changes are kept.", {
        kind: "externalChangesKept"
      })
    );
  }
  segments.push(...notes);
  const [firstChange] = changes;
  if (report.isCodeMode && firstChange) segments.push(...buildCodeModeRows(firstChange));
  return segments;
}

// src/hashline/text/character-sets.ts
var isBetween = (value, min, max) => value >= min && value <= max;
var isAboveC1Controls = (code) => code >= 160;
var isEucPair = (code) => isBetween(code >> 8, 161, 254) && (code & 255) >= 161;
var GBK_ADDITIONS = [
  [41633, 41648],
  [41699, 41700],
  [42713, 42750],
  [43195, 43204],
  [43681, 45054],
  [63649, 65278]
];
var CHARACTER_SETS = [
  { names: "ascii usascii ansix341968", superset: "windows-1252", hasCode: () => false },
  {
    names: "latin1 l1 iso88591 iso885911987 isoir100 csisolatin1 cp819 ibm819",
    superset: "windows-1252",
    hasCode: isAboveC1Controls
  },
  {
    names: "latin5 l5 iso88599 iso885991989 isoir148 csisolatin5",
    superset: "windows-1254",
    hasCode: isAboveC1Controls
  },
  { names: "tis620 iso885911", superset: "windows-874", hasCode: isAboveC1Controls },
  {
    names: "gb2312 csgb2312 gb231280 euccn chinese isoir58 csiso58gb231280",
    superset: "gbk",
    hasCode: (code) => isEucPair(code) && !GBK_ADDITIONS.some(([min, max]) => isBetween(code, min, max))
  },
  { names: "euckr cseuckr", superset: "windows-949", hasCode: isEucPair },
  {
    names: "shiftjis sjis csshiftjis xsjis",
    superset: "windows-31j",
    hasCode: (code) => code < 34048 || isBetween(code, 34975, 60068)
  },
  {
    names: "big5 csbig5 cnbig5 xxbig5",
    superset: "big5-hkscs",
    hasCode: (code) => isBetween(code, 41280, 63998)
  }
];
var CHARACTER_SETS_BY_NAME = new Map(
  CHARACTER_SETS.flatMap(
    (characterSet) => characterSet.names.split(" ").map((name) => [name, characterSet])
  )
);
function assertInCharacterSet(encoding, getNewText, getOldText) {
  const characterSet = CHARACTER_SETS_BY_NAME.get(encoding);
  if (!characterSet) return;
  let oldText;
  for (const character of new Set(getNewText().replace(new RegExp("\\p{ASCII}+", "gu"), ""))) {
    const bytes = encode(character, encoding);
    if (characterSet.hasCode(bytes.readUIntBE(0, bytes.length))) continue;
    oldText ??= getOldText();
    if (!oldText.includes(character))
      throw encodingErrors.onlyInSuperset(character, encoding, characterSet.superset);
  }
}

// src/hashline/edit-service.ts
function assertCharactersAllowed({ before, after, hunks }) {
  const getNewText = () => hunks.map((hunk) => after.text.toString(hunk.after.start, hunk.after.end)).join("");
  withErrorPath(
    after.file.path,
    () => assertInCharacterSet(after.text.format.encoding, getNewText, () => before.text.toString())
  );
}
function planEditRequest(request, items) {
  const { fileState, alsoIn, allowsUnreadOldString, shortenPath } = request;
  const unreadError = allowsUnreadOldString || fileState.status.wasRead ? void 0 : findUnreadMatchError(fileState, items);
  if (unreadError) {
    const error = catchToolError(() => planEdit(request, items));
    error?.contexts.push(...unreadError.contexts);
    throw error ?? unreadError;
  }
  const plan = planEdit(request, items);
  for (const change of plan.changes) assertCharactersAllowed(change);
  const unchangedPaths = [fileState, ...alsoIn].filter((state) => !plan.changes.some(({ before }) => before === state)).map(({ file }) => shortenPath(file.path));
  if (alsoIn.length === 0 || unchangedPaths.length === 0) return plan;
  return {
    ...plan,
    summaryLines: [
      ...plan.summaryLines,
      createCardNote("plain", `No match in ${unchangedPaths.join(", ")}.`, {
        kind: "filesWithoutMatch",
        paths: truncateList(unchangedPaths)
      })
    ]
  };
}
function buildResultSegments(report) {
  const { verb, changes, notes, shortenPath = (path2) => path2 } = report;
  if (changes.length === 0) return [createPlainNote("No changes made."), ...notes];
  const rawChange = changes.find(({ after }) => after.text.format.encoding === RAW_BYTES);
  if (!rawChange) return buildChangeSegments(report);
  const path = shortenPath(rawChange.after.file.path);
  const text = `${verb} ${path} to its earlier bytes, which are not UTF-8 text.`;
  return [createCardNote("plain", text, { kind: "restoredRawBytes", path }), ...notes];
}

export {
  applySplices,
  planOverwrite,
  planTextReplacement,
  isFormattingOnlyDifference,
  validateReplacementText,
  assertInCharacterSet,
  planEditRequest,
  buildResultSegments
};
