// Generated from src/ by `npm run build`. Do not edit.
import {
  maskTokens
} from "./chunk-MZHAKALJ.js";
import "./chunk-K3WTOLX2.js";
import {
  Lines,
  createExtraTokenDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
  findAddedDiagnostic,
  getDistanceToHunks,
  sortNumbers
} from "./chunk-AK6U6T2D.js";
import {
  MAX_SYMBOL_COLUMN,
  findCommentPrefix,
  isOutlinedKey,
  nestEntries,
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/formats/markup/elements.ts
var OPTIONAL_END_TAG_PATTERN = /^(html|head|body|p|li|d[dt]|r[pt]|opt(ion|group)|colgroup|caption|t(head|body|foot|[rdh]))$/;
var UNIQUE_ELEMENT_PATTERN = /^(html|head|body)$/;
var formatEndTag = (name) => name.startsWith("#") ? `{/${name.slice(1)}}` : `</${name}>`;
function hasOptionalEndTag(name, dialect) {
  return (dialect === "html" || dialect === "svelte") && OPTIONAL_END_TAG_PATTERN.test(name);
}
var ElementTreeBuilder = class {
  elements = [];
  diagnostics = [];
  #lines;
  #dialect;
  #openElements = [];
  #uniqueKeys = /* @__PURE__ */ new Set();
  /** The Svelte blocks whose last branch, `{:else}`, has started. */
  #blocksWithElse = /* @__PURE__ */ new Set();
  constructor(lines, dialect) {
    this.#lines = lines;
    this.#dialect = dialect;
  }
  addTag(tag) {
    if (tag.kind === "end") this.#addEndTag(tag);
    else if (tag.kind === "branch") this.#addBranch(tag);
    else this.#addStartTag(tag);
  }
  /** Closes the open elements from `depth`, and reports those that need an end tag before `offset`. */
  closeElements(depth, offset) {
    const isInBlock = this.#openElements[depth - 1]?.startTag.name.startsWith("#");
    for (const { startTag } of this.#openElements.splice(depth).reverse()) {
      if (isInBlock || !hasOptionalEndTag(startTag.name, this.#dialect))
        this.diagnostics.push(
          createMissingTokenDiagnostic(this.#lines.getLineIndex(offset), formatEndTag(startTag.name))
        );
    }
  }
  #reportTag({ startOffset, endOffset }) {
    const text = this.#lines.text.slice(startOffset, endOffset).replace(/\s+/g, " ");
    this.diagnostics.push(createUnexpectedTextDiagnostic(this.#lines.getLineIndex(startOffset), text));
  }
  /** Returns a key that no other element may have, or undefined if the element may be repeated. */
  #getUniqueKey({ name, attributes }) {
    if (this.#dialect === "html") return UNIQUE_ELEMENT_PATTERN.test(name) ? name : void 0;
    if (this.#openElements.length > 0) return void 0;
    if (this.#dialect === "xml") return "root";
    const isUnique = name === "script" || name === (this.#dialect === "vue" ? "template" : "style");
    return isUnique ? [name, ...["setup", "module", "context"].filter((key) => attributes.has(key))].join() : void 0;
  }
  /** Tests whether `tag` belongs in the `<head>` of an HTML page, but lies between that and the `<body>`. */
  #isMetadataAfterHead({ name }) {
    const isAfterHead = this.#uniqueKeys.has("head") && !this.#uniqueKeys.has("body");
    return isAfterHead && /^(meta|title|base)$/.test(name) && this.#openElements.at(-1)?.startTag.name === "html";
  }
  #addStartTag(tag) {
    const uniqueKey = this.#getUniqueKey(tag);
    if (uniqueKey && this.#uniqueKeys.has(uniqueKey)) this.#reportTag(tag);
    if (uniqueKey) this.#uniqueKeys.add(uniqueKey);
    const parentName = this.#openElements.at(-1)?.startTag.name;
    if (this.#isMetadataAfterHead(tag)) this.#reportTag(tag);
    const isParentEnded = parentName === tag.name || parentName === "head" && tag.name === "body";
    if (isParentEnded && hasOptionalEndTag(tag.name, this.#dialect)) this.#openElements.pop();
    const element = {
      startTag: tag,
      endTag: tag.kind === "empty" ? tag : void 0,
      depth: this.#openElements.length
    };
    this.elements.push(element);
    if (tag.kind === "start") this.#openElements.push(element);
  }
  #addEndTag(tag) {
    const element = this.#openElements.findLast(({ startTag }) => startTag.name === tag.name);
    if (element) {
      this.closeElements(element.depth + 1, tag.startOffset);
      this.#openElements.pop();
      element.endTag = tag;
    } else
      this.diagnostics.push(
        createExtraTokenDiagnostic(this.#lines.getLineIndex(tag.startOffset), formatEndTag(tag.name))
      );
  }
  #addBranch(tag) {
    const block = this.#openElements.findLast(({ startTag }) => startTag.name.startsWith("#"));
    if (!block || this.#blocksWithElse.has(block)) this.#reportTag(tag);
    if (!block) return;
    this.closeElements(block.depth + 1, tag.startOffset);
    if (/^\{\s*:else\s*\}$/.test(this.#lines.text.slice(tag.startOffset, tag.endOffset)))
      this.#blocksWithElse.add(block);
  }
};
function buildElementTree(lines, tags, dialect) {
  const builder = new ElementTreeBuilder(lines, dialect);
  for (const tag of tags) builder.addTag(tag);
  builder.closeElements(0, lines.text.length - 1);
  return builder;
}

// src/syntax/formats/markup/embedded-code.ts
var EMBEDDED_EXTENSIONS = ["js", "ts", "css", "scss", "less"];
var SCRIPT_EXTENSIONS = [
  [/^(ts|(text\/)?typescript)$/, "ts"],
  [/^(|js|[jt]sx|module|(text|application)\/(javascript|ecmascript|babel|jsx))$/, "js"]
];
var STYLE_EXTENSIONS = [
  [/^(|(text\/)?css)$/, "css"],
  [/^(text\/)?scss$/, "scss"],
  [/^(text\/)?less$/, "less"]
];
function getExtension({ startTag: { name, attributes } }) {
  if (name !== "script" && name !== "style") return void 0;
  const language = (attributes.get("lang") ?? attributes.get("type") ?? "").toLowerCase();
  return (name === "script" ? SCRIPT_EXTENSIONS : STYLE_EXTENSIONS).find(
    ([pattern]) => pattern.test(language)
  )?.[1];
}
function findEmbeddedCode(elements, extension) {
  return elements.filter((element) => getExtension(element) === extension).flatMap(({ startTag, endTag }) => {
    if (!endTag || endTag === startTag) return [];
    const prefix = startTag.name === "script" ? ";" : "";
    return { startOffset: startTag.endOffset, endOffset: endTag.startOffset, prefix, suffix: "" };
  });
}
function extractCode({ text }, ranges) {
  const keepNewlines = (start, end) => text.slice(start, end).replace(/[^\n]+/g, "");
  let code = "";
  let offset = 0;
  for (const { startOffset, endOffset, prefix, suffix } of ranges) {
    code += keepNewlines(offset, startOffset) + prefix + text.slice(startOffset, endOffset) + suffix;
    offset = endOffset;
  }
  return new Lines(code + keepNewlines(offset));
}
function containsSpan(lines, ranges, { start, end }) {
  return ranges.some(
    ({ startOffset, endOffset }) => startOffset <= lines.getStartOffset(start) && endOffset >= lines.getEndOffset(end - 1)
  );
}

// src/syntax/formats/markup/outline.ts
var HTML_BLOCK_PATTERN = /^(head|body|script|style|template|header|nav|main|section|article|aside|footer|form|dialog)$/;
var XML_NAME_ATTRIBUTES = [
  "id",
  "name",
  "Name",
  "key",
  "android:id",
  "android:name",
  "x:Name",
  "x:Key",
  "Include"
];
var MAX_HEADING_LENGTH = 500;
var COMMENT_PATTERN = /^\s*<!--.*-->\s*$/;
function findElementSpan(lines, { startTag, endTag }) {
  if (!endTag) return void 0;
  const start = lines.getLineIndex(startTag.startOffset);
  const lastLineIndex = lines.getLineIndex(endTag.endOffset - 1);
  const trailingText = lines.text.slice(endTag.endOffset, lines.getEndOffset(lastLineIndex));
  const endsLine = trailingText.trim() === "" || COMMENT_PATTERN.test(trailingText);
  return endsLine && lines.getContentOffset(start) === startTag.startOffset ? { start, end: lastLineIndex + 1 } : void 0;
}
function isBlock({ startTag: { name }, depth }, span, dialect) {
  if (dialect === "xml") return depth > 0 && isOutlinedKey(depth - 1, span);
  if (dialect === "vue") return depth === 0;
  const isMultiline = span.end - span.start > 1;
  return dialect === "html" ? isMultiline && HTML_BLOCK_PATTERN.test(name) : depth === 0 && (isMultiline || /^(script|style)$/.test(name));
}
function createElementEntry(lines, element, dialect) {
  const span = findElementSpan(lines, element);
  if (!span || dialect === "xml" && element.depth === 0) return void 0;
  const { name: tagName, attributes, startOffset, endOffset } = element.startTag;
  const tagText = lines.text.slice(startOffset, Math.min(endOffset, startOffset + 200)).replace(/\s+/g, " ");
  const nameAttribute = (dialect === "xml" ? XML_NAME_ATTRIBUTES : ["id"]).find(
    (key) => /^[^{]+$/.test(attributes.get(key) ?? "")
  );
  const ownName = nameAttribute ? attributes.get(nameAttribute) : /^\{#snippet (\w+)/.exec(tagText)?.[1];
  if (ownName === void 0 && !isBlock(element, span, dialect)) return void 0;
  const signature = nameAttribute ? `<${tagName} ${nameAttribute}="${ownName}">` : tagText;
  return {
    ...findCommentPrefix(lines, span.start, COMMENT_PATTERN),
    end: span.end,
    name: ownName ?? tagName,
    signature: truncateSignature(signature, nameAttribute ? 80 : 0),
    isUnlisted: span.end - span.start === 1 && (dialect === "xml" || nameAttribute !== void 0)
  };
}
function getHeadingText(lines, { startTag, endTag }) {
  if (!endTag || !/^(h[1-6]|title)$/.test(startTag.name)) return void 0;
  const endOffset = Math.min(endTag.startOffset, startTag.endOffset + MAX_HEADING_LENGTH);
  return lines.text.slice(startTag.endOffset, endOffset).replace(/<[^<>]*>/g, "").replace(/\s+/g, " ").trim();
}
function createElementEntries(lines, element, dialect) {
  const entry = createElementEntry(lines, element, dialect);
  const { startTag, endTag = startTag } = element;
  const start = lines.getLineIndex(startTag.startOffset);
  if (startTag.startOffset - lines.getStartOffset(start) > MAX_SYMBOL_COLUMN) return [];
  const nameAttributes = dialect === "xml" ? XML_NAME_ATTRIBUTES : ["id", ...startTag.name === "a" ? ["name"] : []];
  const otherNames = [
    entry ? void 0 : nameAttributes.map((key) => startTag.attributes.get(key)).find((value) => value),
    dialect === "xml" ? void 0 : getHeadingText(lines, element)
  ];
  const end = lines.getLineIndex(endTag.endOffset - 1) + 1;
  const unlistedEntries = otherNames.flatMap(
    (name) => name ? { start, end, name, signature: truncateSignature(name), isUnlisted: true } : []
  );
  return entry ? [entry, ...unlistedEntries] : unlistedEntries;
}

// src/syntax/formats/markup/expressions.ts
var VALUE = { prefix: ";(", suffix: ")" };
var SPREAD = { prefix: ";[", suffix: "]" };
var STATEMENTS = { prefix: ";{", suffix: "}" };
var PARAMETERS = { prefix: ";(", suffix: ") => 0" };
var UNCHECKED_PATTERN = /^\s*$|&#?\w+;|\/\/.*$/;
function getVueExpression(text, attributeName, range) {
  if (UNCHECKED_PATTERN.test(text.slice(range.startOffset, range.endOffset))) return void 0;
  if (/^(@|v-on:)/.test(attributeName)) return { ...range, ...STATEMENTS };
  if (/^(#|v-slot\b)/.test(attributeName)) return { ...range, ...PARAMETERS };
  return /^(:|v-(?!for$))/.test(attributeName) ? { ...range, ...VALUE } : void 0;
}
function getSvelteExpression(text, { startOffset, endOffset }) {
  const content = text.slice(startOffset, endOffset);
  const keyword = /^\s*(#if|:else if|#key|@html|@render|@attach)\s/.exec(content)?.[0] ?? "";
  if (UNCHECKED_PATTERN.test(content) || keyword === "" && /^\s*([#:@/]|(let|const)\s)/.test(content))
    return void 0;
  return {
    startOffset: startOffset + keyword.length,
    endOffset,
    .../^\s*\.\.\./.test(content) ? SPREAD : VALUE
  };
}
var CODE_TOKEN_PATTERN = /[{}`]|\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?<=(?:[(,=:!&|?{]|=>|return)\s*)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//g;
var TEMPLATE_TOKEN_PATTERN = /\\[\s\S]|`|\$\{/g;
function findClosingBrace(text, startOffset) {
  const blockEnd = /^\s*\/[a-z]+\s*\}/.exec(text.slice(startOffset, startOffset + 40))?.[0];
  if (blockEnd) return startOffset + blockEnd.length - 1;
  const openTokens = ["{"];
  let offset = startOffset;
  while (openTokens.length > 0) {
    const isInTemplate = openTokens.at(-1) === "`";
    const pattern = isInTemplate ? TEMPLATE_TOKEN_PATTERN : CODE_TOKEN_PATTERN;
    pattern.lastIndex = offset;
    const token = pattern.exec(text)?.[0];
    if (token === void 0) return void 0;
    offset = pattern.lastIndex;
    if (token === (isInTemplate ? "`" : "}")) openTokens.pop();
    else if (/^(\$?\{|`)$/.test(token)) openTokens.push(token);
  }
  return offset - 1;
}

// src/syntax/formats/markup/scanner.ts
var VOID_ELEMENT_PATTERN = /^(area|base|br|col|embed|hr|img|input|keygen|link|meta|param|source|track|wbr|frame)$/;
var RAW_TEXT_ELEMENT_PATTERN = /^(script|style|textarea|xmp)$/;
var MARKUP_START_PATTERNS = {
  html: /<[a-z/!?]/gi,
  xml: /<|&(?![#\w.:-]+;)/g,
  vue: /<[a-z/!?]|\{\{/gi,
  svelte: /[<{]/g
};
var DECLARATION_PATTERN = /<!--[\s\S]*?-->|<!\[CDATA\[[\s\S]*?\]\]>|<\?[\s\S]*?\?>|<!(?!--|\[CDATA)[^>[]*(?:\[[\s\S]*?\]\s*)?>/y;
var TAG_NAME_PATTERN = /<(\/?)([\p{L}_][^\s/<>{"']*)/uy;
var ATTRIBUTE_NAME_PATTERN = /(?:[^\s/<>="'{]|\/(?!>))+/y;
var SVELTE_SPACE_PATTERN = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
var NO_ATTRIBUTES = /* @__PURE__ */ new Map();
var MarkupScanner = class {
  tags = [];
  expressions = [];
  diagnostics = [];
  #lines;
  #text;
  #dialect;
  #offset = 0;
  /** The number of open `<template>` elements. In Vue, every element outside them has raw text. */
  #templateDepth = 0;
  constructor(lines, dialect) {
    this.#lines = lines;
    this.#text = lines.text;
    this.#dialect = dialect;
  }
  scan() {
    const startPattern = MARKUP_START_PATTERNS[this.#dialect];
    for (let match = this.#search(startPattern); match; match = this.#search(startPattern)) {
      this.#offset = match.index;
      if (match[0] === "{{") this.#scanVueInterpolation();
      else if (match[0] === "{") this.#scanSvelteTag();
      else if (/^<[!?]/.test(this.#text.slice(match.index, match.index + 2))) this.#scanDeclaration();
      else this.#scanTag();
    }
  }
  /** Runs a global or sticky `pattern` from the current offset. */
  #search(pattern) {
    pattern.lastIndex = this.#offset;
    return pattern.exec(this.#text);
  }
  /** Advances past a match of the sticky `pattern`. */
  #consume(pattern) {
    const match = this.#search(pattern);
    if (match) this.#offset = pattern.lastIndex;
    return match;
  }
  get #lineIndex() {
    return this.#lines.getLineIndex(this.#offset);
  }
  /** Reports a construct that extends to the end of the text, and stops the scan. */
  #reportUnclosed(closingToken) {
    this.diagnostics.push(createMissingTokenDiagnostic(this.#lineIndex, closingToken));
    this.#offset = this.#text.length;
  }
  #skipUnexpectedCharacter() {
    const text = this.#text.slice(this.#offset, this.#lines.getEndOffset(this.#lineIndex));
    this.diagnostics.push(createUnexpectedTextDiagnostic(this.#lineIndex, text));
    this.#offset++;
  }
  #scanDeclaration() {
    const { index = 0, 0: text } = this.#search(DECLARATION_PATTERN) ?? {};
    if (text === void 0) {
      this.#reportUnclosed(this.#text.startsWith("<!--", this.#offset) ? "-->" : ">");
      return;
    }
    if (this.#dialect === "xml" && text.startsWith("<!--") && text.slice(4, -3).includes("--"))
      this.diagnostics.push(createGenericDiagnostic(this.#lineIndex, "hyphensInComment"));
    if (this.#dialect === "xml" && index > 0 && /^<\?xml\s/.test(text))
      this.diagnostics.push(createGenericDiagnostic(this.#lineIndex, "misplacedDeclaration"));
    this.#offset += text.length;
  }
  #scanVueInterpolation() {
    const startOffset = this.#offset + 2;
    const endOffset = this.#text.indexOf("}}", startOffset);
    if (endOffset < 0) {
      this.#reportUnclosed("}}");
      return;
    }
    this.#addExpression(getVueExpression(this.#text, ":", { startOffset, endOffset }));
    this.#offset = endOffset + 2;
  }
  #addExpression(expression) {
    if (expression) this.expressions.push(expression);
  }
  #scanSvelteTag() {
    const startOffset = this.#offset;
    if (this.#search(/\{\s*\.\.\./y)) {
      this.#skipUnexpectedCharacter();
      return;
    }
    const [, sigil, keyword] = this.#search(/\{\s*([#:/])([a-z]+)/y) ?? [];
    this.#scanSvelteExpression();
    if (sigil === void 0) return;
    const kind = sigil === "#" ? "start" : "end";
    const tag = { name: `#${keyword}`, attributes: NO_ATTRIBUTES, startOffset, endOffset: this.#offset };
    this.tags.push({ ...tag, kind: sigil === ":" ? "branch" : kind });
  }
  #scanSvelteExpression() {
    const startOffset = this.#offset + 1;
    const endOffset = findClosingBrace(this.#text, startOffset);
    if (endOffset === void 0) {
      this.#reportUnclosed("}");
      return;
    }
    this.#addExpression(getSvelteExpression(this.#text, { startOffset, endOffset }));
    this.#offset = endOffset + 1;
  }
  #scanTag() {
    const startOffset = this.#offset;
    const [, slash, rawName] = this.#consume(TAG_NAME_PATTERN) ?? [];
    if (rawName === void 0) {
      this.#skipUnexpectedCharacter();
      return;
    }
    const name = this.#dialect === "html" ? rawName.toLowerCase() : rawName;
    const previousErrorCount = this.diagnostics.length;
    const attributes = this.#scanAttributes();
    const closingText = this.#consume(/\/?>/y)?.[0];
    if (closingText === void 0 && this.diagnostics.length === previousErrorCount) {
      const lastOffset = this.#text.slice(0, this.#offset).trimEnd().length - 1;
      this.diagnostics.push(createMissingTokenDiagnostic(this.#lines.getLineIndex(lastOffset), ">"));
    }
    const isEmpty = closingText === "/>" || this.#dialect !== "xml" && VOID_ELEMENT_PATTERN.test(name);
    const startKind = isEmpty ? "empty" : "start";
    const tag = {
      kind: slash ? "end" : startKind,
      name,
      attributes,
      startOffset,
      endOffset: this.#offset
    };
    this.tags.push(tag);
    if (tag.kind === "start" && this.#hasRawText(tag))
      this.#offset = this.#search(new RegExp(`</${RegExp.escape(name)}\\s*>`, "gi"))?.index ?? this.#text.length;
    if (name === "template") this.#templateDepth += Number(tag.kind === "start") - Number(tag.kind === "end");
  }
  #hasRawText({ name, attributes }) {
    if (this.#dialect === "xml") return false;
    if (name === "template") return this.#dialect !== "html" && (attributes.get("lang") ?? "html") !== "html";
    if (this.#dialect === "vue" && this.#templateDepth <= 0) return true;
    return RAW_TEXT_ELEMENT_PATTERN.test(name) || this.#dialect === "html" && name === "title";
  }
  /** Stops at the end of the tag, or at a `<` if the tag is not closed. */
  #scanAttributes() {
    const attributes = /* @__PURE__ */ new Map();
    const isSvelte = this.#dialect === "svelte";
    for (; ; ) {
      this.#consume(isSvelte ? SVELTE_SPACE_PATTERN : /\s*/y);
      if (this.#search(/\/?>|<|$/y)) return attributes;
      const lineIndex = this.#lineIndex;
      const name = this.#consume(ATTRIBUTE_NAME_PATTERN)?.[0] ?? this.#consume(/\{\w+\}/y)?.[0].slice(1, -1);
      if (name === void 0) {
        if (isSvelte && this.#text[this.#offset] === "{") this.#scanSvelteExpression();
        else this.#skipUnexpectedCharacter();
        continue;
      }
      const isMasked = !isSvelte && this.#dialect !== "vue" && name.includes("__");
      if (attributes.has(name) && !isMasked && !(isSvelte && /^(on|use):/.test(name)))
        this.diagnostics.push({ kind: "duplicate-key", lineIndex, message: "this attribute is repeated" });
      const hasValue = this.#consume(/\s*=\s*/y) !== null;
      if (this.#dialect === "xml" && !(hasValue && this.#search(/"[^"<]*"|'[^'<]*'/y)) && !isMasked)
        this.diagnostics.push(createGenericDiagnostic(lineIndex, "unquotedAttribute"));
      attributes.set(name, hasValue ? this.#scanAttributeValue(name) : "");
    }
  }
  #scanAttributeValue(attributeName) {
    const quote = this.#consume(/["']/y)?.[0];
    const startOffset = this.#offset;
    const terminator = quote ?? String.raw`[\s>]|/>`;
    const endPattern = new RegExp(this.#dialect === "svelte" ? `${terminator}|\\{|$` : `${terminator}|$`, "g");
    for (; ; ) {
      this.#offset = this.#search(endPattern)?.index ?? this.#text.length;
      if (this.#text[this.#offset] !== "{") break;
      this.#scanSvelteExpression();
      if (!quote && this.#text[this.#offset] === "}") {
        this.diagnostics.push(createExtraTokenDiagnostic(this.#lineIndex, "}"));
      }
    }
    const endOffset = this.#offset;
    if (quote && !this.#consume(/["']/y))
      this.diagnostics.push(createGenericDiagnostic(this.#lines.getLineIndex(startOffset), "unclosedString"));
    if (this.#dialect === "vue")
      this.#addExpression(getVueExpression(this.#text, attributeName, { startOffset, endOffset }));
    return this.#text.slice(startOffset, endOffset);
  }
};
function scanMarkup(lines, dialect) {
  const scanner = new MarkupScanner(lines, dialect);
  scanner.scan();
  return scanner;
}

// src/syntax/formats/markup/tag-diagnostic.ts
var CONTROL_TAG_PATTERN = /\{%|<%|<\?(?!xml)|\{\{[-~]?\s*([#/^]|(if|else|end|range|with)\b)|^\s*@(if|else|for)|<!--\[if/m;
var ALTERNATIVE_PATTERN = /\{[{%#]|\$\{|<[%?#]|<(ng-)?template\b|@(if|for|switch)\b|[-:*](ng)?(if|else|case|switch|when)\b/i;
function findTextOutsideRoot({ lines, dialect, tree }) {
  const [root] = tree.elements;
  if (dialect !== "xml" || !root?.endTag || tree.diagnostics.length > 0) return [];
  const ranges = [
    [0, root.startTag.startOffset],
    [root.endTag.endOffset, lines.text.length]
  ];
  return ranges.flatMap(([start, end]) => {
    const text = lines.text.slice(start, end);
    const prefix = /^(?:\s|<!--[\s\S]*?-->|<\?[\s\S]*?\?>|<!DOCTYPE[\s\S]*|\{[{%#].*)*/.exec(text)?.[0] ?? "";
    const lineIndex = lines.getLineIndex(start + prefix.length);
    return prefix === text ? [] : createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex));
  });
}
function findDuplicateIds({ lines, dialect, markup }) {
  if (dialect !== "html" || ALTERNATIVE_PATTERN.test(lines.text)) return [];
  const tagsById = Map.groupBy(markup.tags, ({ attributes }) => attributes.get("id") ?? "");
  return [...tagsById].flatMap(([id, tags]) => id === "" ? [] : tags.slice(1)).map(({ startOffset }) => ({
    kind: "duplicate-key",
    lineIndex: lines.getLineIndex(startOffset),
    message: "this id is repeated"
  }));
}
function collectDiagnostics(document) {
  return [...document.markup.diagnostics, ...document.tree.diagnostics, ...findTextOutsideRoot(document)];
}
var countUnclosed = (tags) => tags.reduce((count, { kind }) => count + Number(kind === "start") - Number(kind === "end"), 0);
function countUnclosedInSpan({ lines, markup }, name, { start, end }) {
  const startOffset = lines.getStartOffset(start);
  const endOffset = lines.getStartOffset(end);
  return countUnclosed(
    markup.tags.filter(
      (tag) => tag.name === name && tag.startOffset >= startOffset && tag.startOffset < endOffset
    )
  );
}
function findMisalignedEndTag({ lines, tree }, name, hunk) {
  const lineIndexes = tree.elements.flatMap(({ startTag, endTag }) => {
    if (startTag.name !== name || !endTag) return [];
    const lineIndex = lines.getLineIndex(endTag.startOffset);
    const isAligned = lines.getIndentLength(lineIndex) === lines.getIndentLength(lines.getLineIndex(startTag.startOffset));
    const startsLine = lines.getContentOffset(lineIndex) === endTag.startOffset;
    return startsLine && !isAligned && getDistanceToHunks(lineIndex, [hunk]) <= 1 ? lineIndex : [];
  });
  return lineIndexes.length > 0 ? Math.min(...lineIndexes) : void 0;
}
function findUnbalancedTag({ before, after, hunks }) {
  const unbalancedTag = [...Map.groupBy(after.markup.tags, ({ name: name2 }) => name2)].map(([name2, tags]) => ({
    name: name2,
    delta: countUnclosed(tags) - countUnclosed(before.markup.tags.filter((tag) => tag.name === name2))
  })).find(({ name: name2, delta: delta2 }) => delta2 < 0 || delta2 > 0 && !hasOptionalEndTag(name2, after.dialect));
  if (!unbalancedTag) return void 0;
  const { name, delta } = unbalancedTag;
  const hunk = hunks.find(
    (other) => (countUnclosedInSpan(after, name, other.after) - countUnclosedInSpan(before, name, other.before)) * delta > 0
  );
  if (!hunk) return void 0;
  const token = formatEndTag(name);
  const detectedDiagnostic = after.tree.diagnostics.find(
    (other) => other.kind !== "unexpected-text" && other.token === token && getDistanceToHunks(other.lineIndex, [hunk]) <= 1
  );
  const lineIndex = findMisalignedEndTag(after, name, hunk) ?? detectedDiagnostic?.lineIndex ?? Math.max(hunk.after.end - 1, hunk.after.start);
  return delta > 0 ? createMissingTokenDiagnostic(lineIndex, token) : createExtraTokenDiagnostic(lineIndex, token);
}
function mayBeUnbalanced({ before, after, hunks }) {
  const { dialect, lines } = after;
  if (dialect === "vue" || dialect === "svelte") return false;
  const isNewFile = before.lines.lineCount === 0;
  if (isNewFile && dialect === "html" && !/<html\b[\s\S]*<\/html>/i.test(lines.text)) return true;
  if (!CONTROL_TAG_PATTERN.test(lines.text)) return false;
  return collectDiagnostics(before).length > 0 || hunks.some((hunk) => CONTROL_TAG_PATTERN.test(lines.getSpanText(hunk.after)));
}
function findNewTagDiagnostic(edit) {
  const { before, after, hunks } = edit;
  const addedDiagnostic = findAddedDiagnostic(collectDiagnostics(before), collectDiagnostics(after), hunks);
  if (!addedDiagnostic && before.lines.lineCount > 0)
    return findAddedDiagnostic(findDuplicateIds(before), findDuplicateIds(after), hunks);
  if (!addedDiagnostic || mayBeUnbalanced(edit)) return void 0;
  return findAddedDiagnostic(before.markup.diagnostics, after.markup.diagnostics, hunks) ?? findUnbalancedTag(edit) ?? addedDiagnostic;
}

// src/syntax/formats/markup/markup.ts
var TEMPLATE_TAG_PATTERN = /\{\{\{?[^{}]*\}\}\}?|\{%[\s\S]*?%\}|\{#[^{}]*#\}|<%[\s\S]*?%>|<\?(?:php|=)[\s\S]*?\?>/g;
var QUOTED_PLACEHOLDER_PATTERN = /(["'])\{\{\s*[\w.]+\s*\}\}\1/g;
var flattenDefinitions = (definitions) => definitions.flatMap(({ children, ...entry }) => [entry, ...flattenDefinitions(children)]);
var EmbeddedPart = class {
  ranges;
  #markupLines;
  #parser;
  #document;
  constructor(markupLines, ranges, parser) {
    this.ranges = ranges;
    this.#markupLines = markupLines;
    this.#parser = parser;
  }
  getDocument(base) {
    this.#document ??= this.#parser.parse(extractCode(this.#markupLines, this.ranges), base);
    return this.#document;
  }
  findNewDiagnostic(before, hunks) {
    const base = before.getDocument();
    const editedDocument = this.getDocument({ document: base, hunks });
    if (editedDocument.lines.text.replace(/\n+/g, "\n") === base.lines.text.replace(/\n+/g, "\n"))
      return void 0;
    const codeHunks = hunks.filter(
      (hunk) => /\S/.test(base.lines.getSpanText(hunk.before) + editedDocument.lines.getSpanText(hunk.after))
    );
    return editedDocument.findNewDiagnostic?.(base, codeHunks.length > 0 ? codeHunks : hunks);
  }
  dispose() {
    this.#document?.dispose?.();
  }
};
var MarkupDocument = class {
  lines;
  dialect;
  markup;
  tree;
  /** One for each embedded parser, in the same order in every document. */
  #blockParts;
  /** `#blockParts`, and the expressions of the template. */
  #allParts;
  constructor(lines, dialect, parsers) {
    this.lines = lines;
    this.dialect = dialect;
    const isComponent = dialect === "vue" || dialect === "svelte";
    this.markup = scanMarkup(isComponent ? lines : maskTokens(lines, TEMPLATE_TAG_PATTERN), dialect);
    this.tree = buildElementTree(lines, this.markup.tags, dialect);
    this.#blockParts = [...parsers].map(
      ([extension, parser]) => new EmbeddedPart(lines, findEmbeddedCode(this.tree.elements, extension), parser)
    );
    const expressionParser = parsers.get("ts");
    const expressionParts = expressionParser ? [new EmbeddedPart(lines, this.markup.expressions, expressionParser)] : [];
    this.#allParts = [...this.#blockParts, ...expressionParts];
  }
  #getUsedParts() {
    return this.#blockParts.filter(({ ranges }) => ranges.length > 0);
  }
  getOutline() {
    const { lines, dialect } = this;
    const elementEntries = this.tree.elements.flatMap(
      (element) => createElementEntries(lines, element, dialect)
    );
    const codeEntries = this.#getUsedParts().flatMap(
      (part) => flattenDefinitions(part.getDocument().getOutline()).filter(
        (entry) => containsSpan(lines, part.ranges, entry)
      )
    );
    return nestEntries([...elementEntries, ...codeEntries].sort((left, right) => left.start - right.start));
  }
  findNamesInSpan(span) {
    return this.#getUsedParts().flatMap((part) => part.getDocument().findNamesInSpan(span));
  }
  /** Whitespace in markup may be significant. */
  isFormattingOnlyChange(previousLines) {
    const part = this.#getUsedParts().find(
      ({ ranges }) => previousLines.keys().every((lineIndex) => containsSpan(this.lines, ranges, { start: lineIndex, end: lineIndex + 1 }))
    );
    return part?.getDocument().isFormattingOnlyChange?.(previousLines) ?? false;
  }
  findLinesInStrings(span) {
    return sortNumbers(
      this.#getUsedParts().flatMap((part) => part.getDocument().findLinesInStrings?.(span) ?? [])
    );
  }
  findNewDiagnostic(before, hunks) {
    const tagDiagnostic = findNewTagDiagnostic({ before, after: this, hunks });
    if (tagDiagnostic) return tagDiagnostic;
    for (const [index, part] of this.#allParts.entries()) {
      const previousPart = before.#allParts[index];
      if (!previousPart || part.ranges.length === 0 || this.#hasTemplateTag(part)) continue;
      const diagnostic = part.findNewDiagnostic(previousPart, hunks);
      if (diagnostic) return diagnostic;
    }
    return void 0;
  }
  #hasTemplateTag({ ranges }) {
    if (this.dialect !== "html") return false;
    return ranges.some(
      ({ startOffset, endOffset }) => this.lines.text.slice(startOffset, endOffset).replace(QUOTED_PLACEHOLDER_PATTERN, "").search(TEMPLATE_TAG_PATTERN) >= 0
    );
  }
  dispose() {
    for (const part of this.#allParts) part.dispose();
  }
};
async function createMarkupParser(dialect, loadParser) {
  const parsers = /* @__PURE__ */ new Map();
  if (dialect !== "xml") {
    for (const extension of EMBEDDED_EXTENSIONS) parsers.set(extension, await loadParser(extension));
  }
  return { parse: (lines) => new MarkupDocument(lines, dialect, parsers) };
}
export {
  createMarkupParser
};
