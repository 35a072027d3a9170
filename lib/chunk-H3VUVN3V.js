// Generated from src/ by `npm run build`. Do not edit.
import {
  ITEM_SYNTAXES,
  _gte,
  _regex,
  argumentErrors,
  array,
  boolean,
  createAliasMap,
  createLineSpan,
  getElement,
  getSpanLength,
  int,
  isAbsent,
  isRecord,
  listItemSyntaxes,
  number,
  object,
  optional,
  parseIfJson,
  pipe,
  quoteText,
  refine,
  resolveAliases,
  string,
  stringbool,
  transform,
  union,
  unknown
} from "./chunk-7OWVN4U7.js";

// src/hashline/arguments/argument-parser.ts
var INTEGER = pipe(
  union([number(), pipe(string().check(_regex(/^-?\d+$/)), transform(Number))]),
  int()
);
function toPathList(value) {
  const parsed = parseIfJson(value);
  return typeof parsed === "string" ? [parsed] : parsed;
}
var ARGUMENT_TYPES = {
  string: { schema: string(), expected: "a string" },
  /** A string of whitespace is treated as absent. */
  text: {
    schema: pipe(
      string(),
      transform((text) => text.trim() ? text : void 0)
    ),
    expected: "a string"
  },
  boolean: { schema: union([boolean(), stringbool()]), expected: "true or false" },
  positiveInteger: { schema: INTEGER.check(_gte(1)), expected: "a whole number from 1" },
  lineOffset: {
    schema: INTEGER.check(refine((value) => value !== 0)),
    expected: "a line number from 1, or negative to count from the end"
  },
  /** One path, a list, or a list as JSON. */
  paths: {
    schema: pipe(
      pipe(transform(toPathList), array(string())),
      transform((paths) => paths.filter((path) => path.trim() !== ""))
    ),
    expected: "a list of paths"
  },
  /** The consumer validates the value, with a more specific message. */
  unknown: { schema: unknown(), expected: "any value", allowsEmpty: true }
};
var isNullish = (value) => value === void 0 || value === null;
var isPlaceholder = (value) => isAbsent(value) || value === 0;
var ArgumentParser = class {
  #fields;
  #nameByAlias;
  #schema;
  constructor(fields) {
    const entries = Object.entries(fields);
    this.#fields = fields;
    this.#nameByAlias = createAliasMap(
      Object.fromEntries(entries.map(([name, { aliases = "" }]) => [name, aliases]))
    );
    this.#schema = object(
      Object.fromEntries(entries.map(([name, { schema }]) => [name, optional(schema)]))
    );
  }
  /** Returns the keys of `args` that match no field, or that conflict with another alias of their field. */
  findUnknownKeys(args) {
    return resolveAliases(args, this.#nameByAlias).unknown;
  }
  /** Returns the values of the fields, ignoring other keys. Throws E_BAD_PAYLOAD for the first invalid value. */
  parse(args) {
    const presentEntries = Object.entries(resolveAliases(args, this.#nameByAlias).known).filter(
      ([name2, value]) => !isPlaceholder(value) || !isNullish(value) && this.#fields[name2]?.allowsEmpty
    );
    const result = this.#schema.safeParse(Object.fromEntries(presentEntries));
    if (result.success) return result.data;
    const name = String(result.error.issues[0]?.path[0]);
    throw argumentErrors.invalidArgument(name, this.#fields[name]?.expected ?? "valid");
  }
};

// src/hashline/arguments/object-items.ts
var defineField = (aliases) => ({ ...ARGUMENT_TYPES.unknown, aliases });
var FIELDS = {
  op: { ...ARGUMENT_TYPES.string, aliases: "operation type kind action verb" },
  from: defineField("anchor_from from_anchor remove_from start start_anchor"),
  to: defineField("anchor_to to_anchor remove_to end end_anchor"),
  anchor: defineField("at pos target"),
  side: defineField("position where"),
  after: defineField("insert_after"),
  before: defineField("insert_before"),
  text: defineField("replacement_text replacement replace_with new_string new_text new_str new content"),
  old: { ...ARGUMENT_TYPES.string, aliases: "old_string old_text old_str" },
  whitespace: defineField("prefix indent indentation by"),
  replace_all: ARGUMENT_TYPES.boolean
};
var OBJECT_ITEM_FIELDS = new ArgumentParser(FIELDS);
function convertToElements(fields) {
  const unusedKeys = new Set(
    Object.keys(fields).filter((key) => !isAbsent(fields[key]) && fields[key] !== false)
  );
  const elements = readElements(fields, (key) => {
    unusedKeys.delete(key);
    return fields[key];
  });
  return unusedKeys.size === 0 ? elements : void 0;
}
function readElements(fields, readField) {
  const operation = readField("op");
  const verb = isAbsent(operation) ? inferVerb(fields) : String(operation).toLowerCase().replace(/^insert[ _-]?(?=.)/, "");
  const readFields = (...keys) => keys.map(readField);
  const readRange = () => isAbsent(fields.anchor) ? readFields("from", "to") : readFields("anchor", "anchor");
  switch (verb) {
    case "replace":
      if (!isAbsent(fields.old)) return ["in", ...readFields("anchor", "old", "text")];
      return [verb, ...readRange(), readField("text")];
    case "delete":
      return [verb, ...readRange()];
    case "insert":
      return [...readDestination(fields, readField), readField("text")];
    case "after":
    case "before":
      return [verb, ...readFields("anchor", "text")];
    case "append":
    case "prepend":
      return [verb, readField("text")];
    case "in":
      return [verb, ...readFields("anchor", "old", "text")];
    case "every":
    case "word":
      return [verb, ...readFields("old", "text")];
    case "move":
    case "copy":
      return [verb, ...readFields("from", "to"), ...readDestination(fields, readField)];
    case "indent":
    case "dedent":
      return [verb, ...readRange(), readField(isAbsent(fields.whitespace) ? "text" : "whitespace")];
    default:
      return void 0;
  }
}
function inferVerb(fields) {
  if (!isAbsent(fields.old)) return "in";
  if ([fields.after, fields.before, fields.side].some((value) => !isAbsent(value))) return "insert";
  return isAbsent(fields.anchor) ? "replace" : void 0;
}
function readDestination(fields, readField) {
  if (!isAbsent(fields.after)) return ["after", readField("after")];
  if (!isAbsent(fields.before)) return ["before", readField("before")];
  const side = readField("side");
  if (side === "append" || side === "prepend") return [side];
  return side === "after" || side === "before" ? [side, readField("anchor")] : ["insert"];
}

// src/hashline/arguments/parse-items.ts
var MAX_ITEMS = 32;
var VERB_PATTERN = /^[a-z_]{4,}$/i;
function createUnknownSyntaxItem(subject) {
  return {
    kind: "invalid",
    intendedKind: "replace",
    error: argumentErrors.unknownItemSyntax(subject, listItemSyntaxes())
  };
}
function createOldStringItem(fields) {
  const { old: oldText, text: newText, replace_all: replacesAll = false } = fields;
  if (typeof newText !== "string")
    throw argumentErrors.invalidArgument("new_string", 'a string; to delete, it is ""');
  return { kind: "oldString", oldText, newText, replacesAll };
}
function parseObjectItem(rawItem) {
  const fields = OBJECT_ITEM_FIELDS.parse(rawItem);
  if (OBJECT_ITEM_FIELDS.findUnknownKeys(rawItem).length === 0) {
    const { op, old, text, replace_all, ...otherFields } = fields;
    const namesNoLine = (isAbsent(op) || op === "replace") && Object.values(otherFields).every(isAbsent);
    if (old !== void 0 && namesNoLine) return createOldStringItem({ old, text, replace_all });
    const elements = convertToElements(fields);
    if (elements) return parseArrayItem(elements);
  }
  return createUnknownSyntaxItem(`An item with ${Object.keys(rawItem).map(quoteText).join(", ")}`);
}
function removePadding(elements) {
  const hasAnchorlessDestination = elements[3] === "append" || elements[3] === "prepend";
  const isPadded = elements.length === 5 && hasAnchorlessDestination && isAbsent(elements[4]);
  return isPadded ? elements.slice(0, 4) : elements;
}
function parseArrayItem(rawElements) {
  const elements = removePadding(rawElements);
  const firstWord = typeof elements[0] === "string" ? elements[0] : "";
  const verb = ITEM_SYNTAXES.some(({ verbs }) => verbs.includes(firstWord)) ? firstWord : void 0;
  if (verb === void 0 && VERB_PATTERN.test(firstWord)) return createUnknownSyntaxItem(quoteText(firstWord));
  const fields = verb === void 0 ? elements : elements.slice(1);
  const candidates = ITEM_SYNTAXES.filter(
    ({ verbs }) => verb === void 0 ? verbs.length === 0 : verbs.includes(verb)
  );
  for (const syntax of candidates) {
    const item = syntax.parse(verb, fields);
    if (item) return item;
  }
  const { kind, usage, errorHint = "" } = getElement(candidates, 0);
  return { kind: "invalid", intendedKind: kind, error: argumentErrors.malformedItem(usage + errorHint) };
}
function parseItem(rawItem) {
  const value = parseIfJson(rawItem);
  if (isRecord(value)) return parseObjectItem(value);
  return parseArrayItem(Array.isArray(value) ? value : []);
}
function parseItems(edits) {
  const value = parseIfJson(edits);
  if (typeof value === "string" && /^\s*[[{]/.test(value)) throw argumentErrors.invalidJson();
  if (!Array.isArray(value) && !isRecord(value)) {
    throw argumentErrors.invalidArgument("edits", "a list of items such as [from, to, text]");
  }
  const isSingleItem = isRecord(value) || value.length > 0 && typeof parseIfJson(value[0]) !== "object";
  const rawItems = isSingleItem ? [value] : value;
  if (rawItems.length < 1 || rawItems.length > MAX_ITEMS)
    throw argumentErrors.invalidItemCount(rawItems.length, MAX_ITEMS);
  return rawItems.map(parseItem);
}

// src/hashline/text/blocks.ts
var LINE_PREFIX_BYTES = 400;
var CONTINUATION_PATTERN = /^\s*([{)\]}]|(end|else|elif|elsif|except|finally|rescue|ensure|fi|done|esac)\b)/;
function getIndentLength(text, lineIndex) {
  return text.getLineText(lineIndex, LINE_PREFIX_BYTES).search(/\S/);
}
function isContinuationLine(text, lineIndex) {
  return CONTINUATION_PATTERN.test(text.getLineText(lineIndex, LINE_PREFIX_BYTES));
}
function findBlockStartingAt(text, start, maxLineCount) {
  const blockIndent = getIndentLength(text, start);
  let end = start + 1;
  for (let lineIndex = end; lineIndex < text.lineCount && lineIndex <= start + maxLineCount; lineIndex++) {
    const indent = getIndentLength(text, lineIndex);
    if (indent < 0) continue;
    if (indent < blockIndent || indent === blockIndent && !isContinuationLine(text, lineIndex)) break;
    end = lineIndex + 1;
  }
  return { start, end };
}
function findEnclosingBlock(text, lineIndex, maxLineCount) {
  let enclosingBlock = createLineSpan(lineIndex);
  let innerIndent = Number.POSITIVE_INFINITY;
  for (let start = lineIndex; start >= 0 && start > lineIndex - maxLineCount && innerIndent > 0; start--) {
    const indent = getIndentLength(text, start);
    if (indent < 0 || indent >= innerIndent || isContinuationLine(text, start)) continue;
    const block = findBlockStartingAt(text, start, maxLineCount);
    if (getSpanLength(block) > maxLineCount) break;
    if (block.end > lineIndex) enclosingBlock = block;
    innerIndent = indent;
  }
  return enclosingBlock;
}

export {
  ARGUMENT_TYPES,
  ArgumentParser,
  createOldStringItem,
  parseItems,
  findBlockStartingAt,
  findEnclosingBlock
};
