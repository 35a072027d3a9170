// Generated from src/ by `npm run build`. Do not edit.
import {
  m
} from "./chunk-UJ6PUUGW.js";
import {
  getCommonStringAffixLengths
} from "./chunk-T4GNVVVV.js";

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

// src/syntax/outline-entries.ts
var SIGNATURE_LENGTH = 40;
function removeUnlisted(definitions) {
  return definitions.filter(({ isUnlisted }) => !isUnlisted).map(
    (definition) => definition.children.length === 0 ? definition : { ...definition, children: removeUnlisted(definition.children) }
  );
}
function truncateSignature(signature, minLength = 0) {
  const maxLength = Math.min(Math.max(minLength, SIGNATURE_LENGTH), 2 * SIGNATURE_LENGTH);
  if (signature.length <= maxLength + 1) return signature;
  const wholeWords = signature.slice(0, maxLength + 1).replace(/\W+\w*$/, "");
  const isLongEnough = wholeWords.length >= Math.max(Math.min(minLength, maxLength), maxLength / 2);
  return `${isLongEnough ? wholeWords : signature.slice(0, maxLength).toWellFormed()}\u2026`;
}

// src/syntax/diagnostics.ts
var INDENTATION_MESSAGE = "the indent does not match its block";
var REASON_MESSAGES = {
  unclosedString: "a string is not closed",
  unclosedComment: "a comment is not closed",
  hyphensInComment: 'a comment contains "--"',
  misplacedDeclaration: "the XML declaration must come first",
  unquotedAttribute: "an attribute needs a value in quotes",
  jsonComment: "this kind of JSON allows no comments",
  jsonTrailingComma: "this kind of JSON allows no trailing comma",
  unexpectedEnd: "the text ends too soon",
  mismatchedContext: "the new text does not fit the code around it",
  emptyBlock: "a block is empty",
  incompleteCode: "the code is incomplete"
};
function formatToken(token) {
  const article = /^[aeiou]/.test(token) ? "an" : "a";
  return token.includes('"') ? `${article} '${token}'` : `${article} "${token}"`;
}
function createMissingTokenDiagnostic(lineIndex, token) {
  return { kind: "missing-token", lineIndex, token, message: `${formatToken(token)} is missing` };
}
function createExtraTokenDiagnostic(lineIndex, token) {
  return { kind: "extra-token", lineIndex, token, message: `${formatToken(token)} is one too many` };
}
function createUnexpectedTextDiagnostic(lineIndex, text) {
  const token = truncateSignature(text.trim());
  return { kind: "unexpected-text", lineIndex, token, message: `"${token}" does not fit here` };
}
function createGenericDiagnostic(lineIndex, reason) {
  return { kind: "invalid-syntax", lineIndex, reason, message: REASON_MESSAGES[reason] };
}
function createDuplicateKeyDiagnostic(lineIndex) {
  return { kind: "duplicate-key", lineIndex, message: "this key is repeated" };
}

// src/syntax/tree-sitter/rules.ts
var MAX_LEADING_NODES = 49;
function getLeadingNodes(tree, lineIndex) {
  const contentOffset = tree.lines.getContentOffset(lineIndex);
  const nodes = [];
  let child = tree.getLeadingToken(lineIndex);
  while (child.startIndex === contentOffset && nodes.length < MAX_LEADING_NODES) {
    const { parent } = child;
    if (!parent) break;
    nodes.push({ child, parent });
    child = parent;
  }
  return nodes;
}
var isCode = (node) => node?.isExtra === false;
function createOrphanKeywordRule(keywordPattern, typePattern) {
  return (tree, lineIndex) => {
    const text = tree.lines.getLineText(lineIndex);
    const column = /^\s*(\} (?=\w))?/.exec(text)?.[0].length ?? 0;
    const keyword = keywordPattern.exec(text.slice(column))?.[0];
    if (keyword === void 0) return void 0;
    const token = tree.getNodeAt(tree.lines.getStartOffset(lineIndex) + column);
    if (tree.getNodeText(token) !== keyword || !typePattern.test(`${token.type} in ${token.parent?.type}`))
      return void 0;
    return /^(end|fi|done|esac|\})$/.test(keyword) ? createExtraTokenDiagnostic(lineIndex, keyword) : createUnexpectedTextDiagnostic(lineIndex, keyword);
  };
}
function createInvalidParentRule(typePattern) {
  return (tree, lineIndex) => {
    const isInvalid = getLeadingNodes(tree, lineIndex).some(
      ({ child, parent }) => typePattern.test(`${child.type} in ${parent.type}`)
    );
    return isInvalid ? createUnexpectedTextDiagnostic(lineIndex, tree.lines.getLineText(lineIndex)) : void 0;
  };
}
function createMissingHandlerRule(handlerKeyword) {
  return (tree, lineIndex) => {
    if (!/^\s*try\b/.test(tree.lines.getLineText(lineIndex))) return void 0;
    const statement = tree.getLeadingToken(lineIndex).parent;
    if (statement?.type !== "try_statement") return void 0;
    if (statement.children.some((child) => child?.type.endsWith("_clause"))) return void 0;
    return createMissingTokenDiagnostic(statement.endPosition.row, handlerKeyword);
  };
}
function findPreviousCodeOffset(tree, lineIndex) {
  let offset = tree.lines.getStartOffset(lineIndex) - 1;
  for (; offset >= 0; offset--) {
    if (/\s/.test(tree.lines.text.charAt(offset))) continue;
    const token = tree.getNodeAt(offset);
    if (!token.type.endsWith("comment")) break;
    offset = token.startIndex;
  }
  return offset;
}
function createMissingCommaRule(itemPattern, separatorPattern) {
  return (tree, lineIndex) => {
    const { lines } = tree;
    if (!itemPattern.test(lines.getLineText(lineIndex))) return void 0;
    if (/comment|content|string/.test(tree.getLeadingToken(lineIndex).type)) return void 0;
    const offset = findPreviousCodeOffset(tree, lineIndex);
    if (offset < 0 || separatorPattern.test(lines.text.slice(Math.max(offset - 10, 0), offset + 1)))
      return void 0;
    return createMissingTokenDiagnostic(lines.getLineIndex(offset), ",");
  };
}
var checkNestedCall = (tree, lineIndex) => {
  const isAmbiguous = getLeadingNodes(tree, lineIndex).some(({ child, parent }) => {
    const list = child.type === "call" && parent.type === "arguments" ? child.lastNamedChild : null;
    if (list?.type !== "arguments" || list.firstChild?.type === "(") return false;
    return list.children.some((item) => item?.type === ",") && child.previousSibling?.type === ",";
  });
  return isAmbiguous ? createUnexpectedTextDiagnostic(lineIndex, tree.lines.getLineText(lineIndex)) : void 0;
};
var checkDetachedArgument = (tree, lineIndex) => {
  const list = getLeadingNodes(tree, lineIndex).find(
    ({ child, parent }) => child.type === "arguments" && parent.type === "call"
  )?.child;
  if (!list || list.firstChild?.type === "(") return void 0;
  const offset = findPreviousCodeOffset(tree, lineIndex);
  return tree.lines.text[offset] === "\\" ? void 0 : createMissingTokenDiagnostic(tree.lines.getLineIndex(offset), ",");
};
var checkTrailingComma = (tree, lineIndex) => {
  if (!/[})]/.test(tree.lines.getFirstCharacter(lineIndex))) return void 0;
  const list = tree.getLeadingToken(lineIndex).parent;
  if (!list || !/^(literal_value|argument_list|parameter_list)$/.test(list.type)) return void 0;
  const lastNode = list.children.slice(0, -1).findLast(isCode);
  return lastNode?.isNamed ? createMissingTokenDiagnostic(lastNode.endPosition.row, ",") : void 0;
};
var checkEmptyBlock = (tree, lineIndex) => {
  const { lines } = tree;
  if (!/^\s*((fi|else|elif|done)\b|\})/.test(lines.getLineText(lineIndex))) return void 0;
  const previousIndex = lines.findNonBlankLine(lineIndex - 1, -1, "#") ?? -1;
  const openingToken = /(?:^|[\s;)])(then|else|do|\{)\s*$/.exec(
    lines.getLineText(previousIndex).slice(-80)
  )?.[1];
  if (!openingToken) return void 0;
  const isEmpty = tree.getNodeAt(lines.getLastCharacterOffset(previousIndex)).type === openingToken;
  return isEmpty ? createGenericDiagnostic(lineIndex, "emptyBlock") : void 0;
};
function getIndentation({ lines }, node) {
  const { row } = node.startPosition;
  return lines.text.slice(lines.getStartOffset(row), lines.getContentOffset(row));
}
function findFirstStatement(block) {
  const firstChild = block.firstNamedChild;
  return isCode(firstChild) ? firstChild : block.namedChildren.find(isCode);
}
function isCorrectlyIndented(tree, statement, parent) {
  const indentation = getIndentation(tree, statement);
  if (parent.type === "module")
    return indentation === "" || tree.lines.getFirstCharacter(statement.startPosition.row) === "\f";
  const grandparent = parent.parent;
  if (!grandparent) return true;
  if (parent.type === "block") {
    const blockIndentation = getIndentation(tree, findFirstStatement(parent) ?? parent);
    return indentation === blockIndentation && indentation.length > getIndentation(tree, grandparent).length;
  }
  if (parent.startIndex === statement.startIndex) return isCorrectlyIndented(tree, parent, grandparent);
  return indentation === getIndentation(tree, parent);
}
var checkIndentation = (tree, lineIndex) => {
  const { lines } = tree;
  if (/^#?$/.test(lines.getFirstCharacter(lineIndex)) || lines.getLineText(lineIndex - 1).endsWith("\\"))
    return void 0;
  const statement = getLeadingNodes(tree, lineIndex).find(
    ({ child, parent }) => /^(module|block|decorated_definition)$/.test(parent.type) || /^(else|elif|except|finally)_clause$/.test(child.type)
  );
  if (!statement) return void 0;
  const body = statement.child.children.find((child) => child?.type === "block");
  if (body && !findFirstStatement(body)) {
    const nextLineIndex = lines.findNonBlankLine(body.endPosition.row + 1, 1, "#") ?? lineIndex;
    return { kind: "indentation", lineIndex: nextLineIndex, message: "an indented block is missing" };
  }
  if (isCorrectlyIndented(tree, statement.child, statement.parent)) return void 0;
  return { kind: "indentation", lineIndex, message: INDENTATION_MESSAGE };
};

// src/syntax/grammars/helpers.ts
var splitWords = (list) => list.trim().split(/\s+/);
var mapNodeTypes = (types, value) => Object.fromEntries(splitWords(types).map((type) => [type, value]));
var joinPatterns = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
var findChildren = (node, typePattern) => (node?.namedChildren ?? []).filter((child) => typePattern.test(child?.type ?? ""));
var getChildTexts = (node, typePattern) => findChildren(node, typePattern).map(({ text }) => text.replace(/^(["'`])(.*)\1$/, "$2"));

// src/syntax/grammars/cpp-diagnostics.ts
var KEYWORDS = splitWords(
  `alignas and asm auto bitand bitor bool case char class co_await co_return co_yield compl const constexpr
  decltype delete do double else enum explicit extern final float for friend if inline int long mutable new noexcept
  not operator or override register requires restrict return short signed static struct switch template this
  throw try typename typeof union unsigned virtual void volatile while xor`
);
var NAME = String.raw`\b(?!(?:${KEYWORDS.join("|")})\b)(?=\w*[a-z])[a-zA-Z]\w*\b`;
var TYPE = String.raw`(?:(?:const|struct|enum|signed|unsigned) )*(?:\w+::)*\w+(?:<[^<>]*>)?`;
var DECLARATION = `${TYPE}(?: const)?[ *&]+${NAME}`;
var TEMPLATE_HEAD = "template ?<[^<>;{}]*>";
var SPECIFIERS = String.raw`(?:\s(?:const|noexcept|override|[A-Z_]{2,}\w*))*`;
var FUNCTION_HEAD = String.raw`[\w>][ *&]+(?:\w+::)*(?:${NAME}|operator ?[^\w\s(]+) ?\(\)${SPECIFIERS}`;
var createPattern = (source) => new RegExp(source);
var FUNCTION_SCOPE_PATTERN = createPattern(String.raw`(?:${NAME}|>)\($`);
var TYPE_BODY = String.raw`(?:^|[;{}>\n])\s*(?:class|struct|union)\s[^;{}()=]*\{$`;
var TYPE_SCOPE_PATTERN = createPattern(TYPE_BODY);
var DECLARATION_SCOPE_PATTERN = createPattern(
  String.raw`^$|\bnamespace[\s\w:]*\{$|\bextern \x60\{$|${TYPE_BODY}`
);
var MISSING_COMMA_RULES = [
  // A name after a call.
  {
    scopePattern: FUNCTION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`${NAME}\(\)$`),
    linePattern: createPattern(`^${NAME}`),
    // A macro can expand to a type.
    exceptionPattern: /_t\(\)$/
  },
  // A name after an argument. Without an operator in the list, they could be a type and a parameter.
  {
    scopePattern: FUNCTION_SCOPE_PATTERN,
    previousPattern: createPattern(
      String.raw`(?:(?:\w\.|\w->)${NAME}|(?:^|,\s?)${NAME},\s?${NAME},\s?${NAME})$`
    ),
    linePattern: createPattern(`^${NAME}`)
  },
  // A parameter after a parameter.
  {
    scopePattern: FUNCTION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`(?:^|,\s?)${DECLARATION}$`),
    linePattern: createPattern(
      String.raw`^(?!_|[A-Z\d_]+ |const ?[*&]|(?:bit)?(?:and|x?or)\b)${DECLARATION}`
    )
  }
].map((rule) => ({ ...rule, missingToken: "," }));
var DECLARATION_RULES = [
  // A body or an initializer list without a head. After a `;` at the top level, it can be a K&R function.
  {
    scopePattern: DECLARATION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`(?:${TEMPLATE_HEAD}|\(\)${SPECIFIERS}\s?\{\})$`),
    exceptionPattern: /\brequires\b[^;]*$/,
    linePattern: /^(\{|:(?!:))/
  },
  { scopePattern: TYPE_SCOPE_PATTERN, previousPattern: /[;:]$/, linePattern: /^\{/ },
  // A head after a head.
  {
    scopePattern: DECLARATION_SCOPE_PATTERN,
    previousPattern: createPattern(`${FUNCTION_HEAD}$`),
    // A constraint, or a macro for an attribute.
    exceptionPattern: /\brequires\b[^;]*$|\b(static|inline|extern|constexpr) \w+ ?\(\)$/,
    linePattern: createPattern(String.raw`^(?:template\b|(?![A-Z_]+\b)[^\n;=()]*${FUNCTION_HEAD}\s?\{)`)
  },
  {
    scopePattern: DECLARATION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`\b(?:class|struct) ${NAME}(?: ?<[^;{}]*>)?$`),
    linePattern: /^(template|class|struct|public|protected|private)\b/
  }
];
var CPP_DIAGNOSTICS = {
  diagnosticScope: "none",
  rules: [
    createInvalidParentRule(
      /^(compound|return|if|for|while)_statement in (translation_unit|declaration_list)/
    ),
    createOrphanKeywordRule(/^(else|#else|#elif)\b/, /(identifier|preproc_directive) /),
    // The grammar parses any identifier before a string as a macro, and accepts a string as a callee.
    createMissingCommaRule(/^\s*"/, /([^a-z]|[A-Z]\w*|return|case|else|throw|extern|asm|volatile)$/),
    createMissingCommaRule(/^\s*\(/, /[^"]$/)
  ],
  lexicon: {
    // The last alternative is a number with digit separators.
    literalPattern: /\b(?:u8|[uUL])?R"(?<tag>[^\s()\\]{0,16})\([\s\S]*?\)\k<tag>"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\b\d\w*(?:'\w+)+/,
    blockComments: "flat"
  },
  lineRules: [...MISSING_COMMA_RULES, ...DECLARATION_RULES]
};

// src/syntax/brackets.ts
var BRACES = { open: "{", close: "}" };
var PARENTHESES = { open: "(", close: ")" };

// src/syntax/grammars/dart.ts
var getFirstIdentifier = (node) => getChildTexts(node, /^(type_)?identifier$/)[0];
var getLastIdentifier = (node) => getChildTexts(node, /^identifier$/).at(-1);
var getVariableNames = (node) => findChildren(node, /^(static_final_declaration|initialized_identifier)$/).flatMap(
  (variable) => getChildTexts(variable, /^identifier$/).slice(0, 1)
);
var MODIFIER_TYPE_PATTERN = /^(\w+_builtin|\w+_type|type_identifier|type_arguments|late|external|[.?])$/;
function findSiblingRange(node) {
  const { parent } = node;
  const declaration = parent && /^(method_signature|declaration|lambda_expression)$/.test(parent.type) ? parent : node;
  let firstNode = declaration;
  while (firstNode.previousSibling && MODIFIER_TYPE_PATTERN.test(firstNode.previousSibling.type))
    firstNode = firstNode.previousSibling;
  const body = declaration.nextNamedSibling;
  return { firstNode, lastNode: body?.type === "function_body" ? body : declaration };
}
var DART = {
  name: "dart",
  definitions: {
    ...mapNodeTypes(
      "class_definition mixin_declaration enum_declaration extension_declaration extension_type_declaration",
      getFirstIdentifier
    ),
    ...mapNodeTypes(
      `function_signature getter_signature setter_signature constructor_signature constant_constructor_signature
      factory_constructor_signature redirecting_factory_constructor_signature`,
      getLastIdentifier
    ),
    operator_signature: (node) => /\boperator\s*[^\s(]+/.exec(node.text)?.[0],
    type_alias: (node) => /(\w+)\s*(<[^=(]*>)?\s*[=(]/.exec(node.text)?.[1],
    expression_statement: (node) => /^(?:group|test|testWidgets)\(\s*(["'])(.*?)\1,/.exec(node.text.slice(0, 300))?.[2]
  },
  variables: {
    globals: mapNodeTypes("static_final_declaration_list initialized_identifier_list", getVariableNames),
    members: { enum_constant: (node) => getChildTexts(node, /^identifier$/).slice(0, 1) },
    localScopeNodeTypes: ["function_body"]
  },
  findSiblingRange,
  attributePattern: /^(marker_)?annotation /,
  stringNodeTypes: ["string_literal"],
  interpolationNodeTypes: ["template_substitution"],
  diagnostics: {
    diagnosticScope: "none",
    rules: [createOrphanKeywordRule(/^(else|case|catch|finally|return|extends)\b/, /identifier /)],
    lexicon: {
      literalPattern: /\br(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\n]*"|'[^'\n]*')/,
      interpolation: { quotePattern: /"""|'''|["']/, prefix: "$", brackets: BRACES },
      blockComments: "nested"
    },
    // A named argument after an operand.
    lineRules: [
      {
        scopePattern: /\($/,
        previousPattern: /[\w)\]}`]!?$/,
        exceptionPattern: /\b(await|throw|const|as|is|final|var)$/,
        linePattern: /^\w+: /,
        missingToken: ","
      }
    ]
  }
};

// src/syntax/grammars/elixir.ts
var DEFINITION_MACRO_PATTERN = /^def(p|module|protocol|impl|macrop?|guardp?|delegate|np?)?$/;
var TEST_MACRO_PATTERN = /^(test|describe|property)$/;
var TYPE_ATTRIBUTE_PATTERN = /^(typep?|opaque|(macro)?callback)$/;
var RESERVED_ATTRIBUTE_PATTERN = /^((module|type)?doc|spec|impl|behaviour|derive|deprecated|compile|dialyzer|(module|describe)?tag)$/;
var getCallee = (call) => call?.childForFieldName("target")?.text ?? "";
var getFirstArgument = (call) => findChildren(call, /^arguments$/)[0]?.firstNamedChild;
function getHeadName(head) {
  if (head?.type === "call") return getCallee(head);
  const operator = head?.childForFieldName("operator")?.text;
  if (operator === "when" || operator === "::") return getHeadName(head?.childForFieldName("left"));
  return operator ?? head?.text.replace(/^"|"$/g, "");
}
var getCallName = (node) => {
  const callee = getCallee(node);
  if (callee === "defstruct" || callee === "defexception") return callee;
  const isTest = TEST_MACRO_PATTERN.test(callee) && node.lastNamedChild?.type === "do_block";
  return isTest || DEFINITION_MACRO_PATTERN.test(callee) ? getHeadName(getFirstArgument(node)) : void 0;
};
function getAttributeCall(node) {
  const operand = node.firstChild?.type === "@" ? node.childForFieldName("operand") : null;
  return operand?.type === "call" && node.parent?.type === "do_block" ? operand : null;
}
var getTypeName = (node) => {
  const call = getAttributeCall(node);
  return TYPE_ATTRIBUTE_PATTERN.test(getCallee(call)) ? getHeadName(getFirstArgument(call)) : void 0;
};
var getConstantName = (node) => {
  const name = getCallee(getAttributeCall(node));
  return /^\w+$/.test(name) && !RESERVED_ATTRIBUTE_PATTERN.test(name) && !TYPE_ATTRIBUTE_PATTERN.test(name) ? [name] : [];
};
var ELIXIR = {
  name: "elixir",
  definitions: { call: getCallName, unary_operator: getTypeName },
  variables: { members: { unary_operator: getConstantName } },
  attributePattern: /^unary_operator @(doc|typedoc|spec|impl|tag|depreca)|^call (attr|slot)[ (]/,
  stringNodeTypes: splitWords("string charlist sigil"),
  interpolationNodeTypes: ["interpolation"],
  diagnostics: {
    diagnosticScope: "all",
    closingKeywords: ["end"],
    blockKeywordPattern: /"""[\s\S]*?"""|"[^"\n]*"|#.*|(?<![:.])\b(?:(?<open>do|fn)|(?<close>end))\b(?!:)/g,
    rules: [
      createOrphanKeywordRule(/^(end|else|rescue|catch|after|do)\b(?!:)/, /^identifier /),
      createMissingCommaRule(/^\s*\w+[?!]?: /, /([,([{|=>]|\bwhen)$/),
      checkNestedCall,
      checkDetachedArgument
    ]
  }
};

// src/syntax/grammars/hcl.ts
var getBlockName = (node) => getChildTexts(node, /^(identifier|string_lit)$/).join(".");
var checkDuplicateAttribute = (tree, lineIndex) => {
  const name = tree.getLeadingToken(lineIndex);
  const attribute = name.parent;
  if (name.type !== "identifier" || attribute?.type !== "attribute") return void 0;
  const sameNameAttributes = findChildren(attribute.parent, /^attribute$/).filter(
    (other) => other.firstChild?.text === name.text
  );
  return sameNameAttributes.length > 1 ? createDuplicateKeyDiagnostic(lineIndex) : void 0;
};
var HCL = {
  name: "hcl",
  definitions: { block: getBlockName },
  variables: {
    members: {
      attribute(node) {
        const block = node.parent?.parent;
        const isVariable = block?.type === "config_file" || block?.firstChild?.text === "locals";
        return isVariable ? getChildTexts(node, /^identifier$/) : [];
      }
    }
  },
  stringNodeTypes: splitWords("string_lit quoted_template heredoc_template"),
  interpolationNodeTypes: ["template_interpolation"],
  diagnostics: {
    diagnosticScope: "all",
    // A function of a provider.
    unsupportedSyntaxPattern: /\bprovider::/,
    rules: [checkDuplicateAttribute]
  }
};

// src/syntax/grammars/kotlin.ts
var getIdentifier = (node) => getChildTexts(node, /^identifier$/)[0];
var OPERAND_END_PATTERN = /([\w)\]}`?]|[\w?*>]>|!!)$/;
var OPERAND_PREFIX_PATTERN = joinPatterns(
  /[\w)\]}`?>!]\s(?!\d)(\w+|`)$|@[\w.:]*(\(\)|\[\])?$|\b(if|for|while|context) ?\(\)$|\bas\?$|\b(fun|va[lr]) <.*>$/,
  /\b(else|return|throw|in|is|as|by|va[lr]|fun|vararg|noinline|crossinline|suspend|private|protected|internal|public|override|open|final|actual)$/
);
var STATEMENT_RULE = {
  // The body of a class, but not of an enum, whose entries resemble calls.
  scopePattern: /(?<!enum\s(\w+ )*|::)\b(class|object|interface)\b(?!.*\bby\b)([^{}=;\n]|[:,]\n|\n:)*\{$/,
  previousPattern: OPERAND_END_PATTERN,
  exceptionPattern: OPERAND_PREFIX_PATTERN,
  linePattern: /^([A-Z]\w*\s?[({.,]|`)/
};
var LINE_RULES = [
  STATEMENT_RULE,
  {
    scopePattern: /(?<!@[\w:]*)\[$|\($/,
    previousPattern: OPERAND_END_PATTERN,
    exceptionPattern: OPERAND_PREFIX_PATTERN,
    // Within parentheses, a line may also start with a keyword or an infix function.
    linePattern: /^(`|(private |override )?va[lr] |(?!(else|catch|finally|as|in|is|by)\b)\w+([:,.(]|\s?$| = ))/,
    missingToken: ","
  }
];
var DIAGNOSTICS = {
  // The grammar rejects some valid code, such as a modifier that is used as a name.
  diagnosticScope: "rules",
  rules: [createOrphanKeywordRule(/^(else)\b/, /^identifier /)],
  lexicon: {
    // After `$$`, a single dollar sign does not start an interpolation.
    literalPattern: /'(?:\\.|[^'\\\n])+'|`[^`\n]+`|\$\$+(?:"""[\s\S]*?"{3,}|"(?:\\.|[^"\\\n])*")/,
    interpolation: { quotePattern: /"""|"/, prefix: "$", brackets: BRACES, rawQuote: '"""' },
    blockComments: "nested"
  },
  lineRules: LINE_RULES
};
var KOTLIN_SCRIPT = {
  name: "kotlin",
  definitions: {
    ...mapNodeTypes("class_declaration object_declaration function_declaration type_alias", getIdentifier),
    companion_object: (node) => getIdentifier(node) ?? "Companion",
    secondary_constructor: () => "constructor",
    anonymous_initializer: () => "init"
  },
  variables: {
    globals: {
      property_declaration: (node) => findChildren(node, /^variable_declaration$/).flatMap(
        (variable) => getChildTexts(variable, /^identifier$/)
      )
    },
    members: {
      enum_entry: (node) => getChildTexts(node, /^identifier$/),
      class_parameter: (node) => /\bva[lr] /.test(node.text) ? getChildTexts(node, /^identifier$/).slice(0, 1) : []
    },
    localScopeNodeTypes: splitWords("function_body block lambda_literal")
  },
  stringNodeTypes: splitWords("string_literal multiline_string_literal character_literal"),
  interpolationNodeTypes: ["interpolation"],
  diagnostics: DIAGNOSTICS
};
var KOTLIN = {
  ...KOTLIN_SCRIPT,
  diagnostics: { ...DIAGNOSTICS, lineRules: [...LINE_RULES, { ...STATEMENT_RULE, scopePattern: /^$/ }] }
};

// src/syntax/tree-sitter/definition-names.ts
var getField = (node, fieldName) => node?.childForFieldName(fieldName) ?? void 0;
var stripQuotes = (text) => text.replace(/^(['"`])([\s\S]*)\1$/, "$2");
var isMultiline = (node) => node.endPosition.row > node.startPosition.row;
var toDottedName = (text) => text.slice(0, 300).replace(/\s+/g, " ").replace(/(?<!operator\W*)<.*?>(?=::~?\w+$|$)|^[A-Z\d_]+ (?=\w)/g, "").replace(/\s*::\s*|\\/g, ".");
var getNameField = (node) => {
  const name = getField(node, "name")?.text;
  return name && toDottedName(stripQuotes(name));
};
var getNameIfHasBody = (node) => getField(node, "body") && getNameField(node);
var getNameIfMultiline = (node) => isMultiline(node) ? getNameField(node) : void 0;
var getBlockHeader = (node) => {
  const block = node.lastChild;
  if (!block?.type.includes("block")) return void 0;
  return node.text.slice(0, block.startIndex - node.startIndex).replace(/\s+/g, " ").trim();
};
var FUNCTION_TYPE_PATTERN = /^(arrow_function|function_expression|generator_function|class|func_literal|lambda)$/;
var HIGHER_ORDER_FUNCTION_PATTERN = /^(\w+\.)?(memo|forwardRef|useCallback|observer|debounce|throttle|once|memoize)$/;
var WRAPPER_TYPE_PATTERN = /^(parenthesized_expression|as_expression|satisfies_expression|expression_list)$/;
function isFunction(value, depth = 0) {
  if (!value || depth > 5) return false;
  if (WRAPPER_TYPE_PATTERN.test(value.type)) return isFunction(value.firstNamedChild, depth + 1);
  if (value.type === "assignment_expression") return isFunction(getField(value, "right"), depth + 1);
  if (value.type !== "call_expression") return FUNCTION_TYPE_PATTERN.test(value.type);
  const callee = getField(value, "function");
  if (!callee || callee.endIndex - callee.startIndex > 40 || !HIGHER_ORDER_FUNCTION_PATTERN.test(callee.text))
    return false;
  return isFunction(getField(value, "arguments")?.firstNamedChild, depth + 1);
}
function createBindingExtractor(targetField, valueField) {
  return (node) => {
    const value = getField(node, valueField);
    const isFunctionValue = isFunction(value);
    if (!value || !(isFunctionValue || isMultiline(value))) return void 0;
    const target = stripQuotes(getField(node, targetField)?.text ?? "");
    const name = target.replace(/^((module\.)?exports|this|self)\.|\.prototype\b/g, "");
    const isValidName = node.type === "pair" ? name !== "" : /^[\p{ID_Continue}$#.]+$/u.test(name);
    if (!isValidName) return void 0;
    if (!isFunctionValue) return { group: name };
    return name === "module.exports" && getField(value, "name")?.text || name;
  };
}
var getDefaultExportName = (node) => {
  const value = getField(node, "value");
  if (!value) return void 0;
  return isFunction(value) ? getField(value, "name")?.text ?? "default" : { group: "default" };
};
function createTestTitleExtractor(callPattern) {
  return (node) => {
    if (!callPattern.test(node.text.slice(0, 80))) return void 0;
    let call = node;
    while (call && !getField(call, "arguments")) call = call.firstNamedChild;
    const [title, ...otherArguments] = getField(call, "arguments")?.namedChildren ?? [];
    const hasBody = getField(call, "block") || otherArguments.some((argument) => /=>|\bfunc(tion)?\b/.test(argument?.text ?? ""));
    return title && hasBody ? stripQuotes(title.text).replace(/\s+/g, " ") : void 0;
  };
}
var getGoMethodName = (node) => {
  const receiverType = getField(getField(node, "receiver")?.firstNamedChild, "type")?.text ?? "";
  return `${receiverType.replace(/^\*|\[.*/g, "")}.${getField(node, "name")?.text}`;
};
var getRustImplName = (node) => getField(node, "type")?.text.replace(/<[\s\S]*|^&('\w+ )?(mut )?|\w+::/g, "");
function isLoopMacro(node) {
  if (node.type !== "function_definition" || getField(node, "type")) return false;
  let ancestor = node.parent;
  while (ancestor && !/^(function_definition|field_declaration_list)$/.test(ancestor.type))
    ancestor = ancestor.parent;
  return getField(ancestor, "declarator")?.text.includes("(") ?? false;
}
var getDeclaratorName = (node) => {
  if (isLoopMacro(node)) return void 0;
  let declarator = getField(node, "declarator");
  let isFunctionDeclarator = false;
  while (declarator?.type.endsWith("declarator")) {
    const testMacro = /^[A-Z_]*TEST[A-Z_]*\((\w+)(?:,\s*(\w+))?\)$/.exec(declarator.text.slice(0, 200));
    if (testMacro) return testMacro.slice(1).filter(Boolean).join(".");
    if (declarator.type === "init_declarator") return void 0;
    isFunctionDeclarator = declarator.type === "function_declarator";
    declarator = getField(declarator, "declarator") ?? declarator.lastNamedChild ?? void 0;
  }
  const isPrototype = isFunctionDeclarator && node.parent?.type !== "compound_statement";
  if (!declarator || node.type.endsWith("declaration") && !isPrototype) return void 0;
  return toDottedName(declarator.text.replace(/(?<!operator)\([\s\S]*/, ""));
};
var getSpecialMemberName = (node) => /\boperator\s*[^\s(]+|\bthis(?=\s*\[)|~\w+/.exec(node.text)?.[0];

// src/syntax/grammars/lua.ts
function getBindingName(name, value) {
  if (name === void 0) return void 0;
  if (value?.type === "function_definition") return name;
  return value?.type === "table_constructor" ? { group: name } : void 0;
}
var getVariableNames2 = (node) => findChildren(node, /^variable_list$/).flatMap(
  (list) => getChildTexts(list, /^(identifier|dot_index_expression)$/)
);
var LUA = {
  name: "lua",
  definitions: {
    function_declaration: (node) => node.childForFieldName("name")?.text.replace(":", "."),
    assignment_statement: (node) => getBindingName(getVariableNames2(node)[0], node.lastNamedChild?.firstNamedChild),
    field: (node) => getBindingName(
      node.childForFieldName("name")?.text.replace(/^["']|["']$/g, ""),
      node.childForFieldName("value")
    ),
    function_call: createTestTitleExtractor(/^(describe|it)\(/)
  },
  variables: {
    globals: { assignment_statement: getVariableNames2, variable_declaration: getVariableNames2 },
    localScopeNodeTypes: splitWords("function_declaration function_definition")
  },
  wrapperNodeTypes: ["variable_declaration"],
  stringNodeTypes: ["string"],
  diagnostics: {
    diagnosticScope: "all",
    // The types and operators of Luau and other dialects, before any comment or string.
    unsupportedSyntaxPattern: /^(?:(?!--)[^"'])*?([-+*/%^.]=(?!=)|!=|\bcontinue$|\btype \w|[\w)]\??: [A-Za-z{(]| :: |`|[=(,] ?if )/,
    unsupportedDialectPattern: /^--!(strict|nonstrict|nocheck)/m,
    closingKeywords: ["end"],
    blockKeywordPattern: /--.*|"[^"\n]*"|'[^'\n]*'|\b(?:(?<open>function|if|do)|(?<close>end))\b/g,
    rules: [createOrphanKeywordRule(/^(end|else|elseif|until|then|local|return|if)\b/, /^identifier /)]
  }
};

// src/syntax/grammars/scala.ts
var getBoundNames = (node) => {
  const target = node.childForFieldName("pattern");
  if (!target) return node.childrenForFieldName("name").flatMap((name) => name?.text ?? []);
  if (target.type === "identifiers") return target.text.split(/\s*,\s*/);
  return target.type === "identifier" ? [target.text] : target.text.match(/(?<![\w.]|: *)[a-z]\w*/g) ?? [];
};
var SCALA = {
  name: "scala",
  definitions: mapNodeTypes(
    `class_definition object_definition trait_definition enum_definition package_object function_definition
    function_declaration type_definition given_definition`,
    getNameField
  ),
  variables: {
    globals: mapNodeTypes("val_definition var_definition val_declaration var_declaration", getBoundNames),
    members: mapNodeTypes("simple_enum_case full_enum_case class_parameter", getBoundNames),
    localScopeNodeTypes: splitWords("function_definition block indented_block lambda_expression")
  },
  stringNodeTypes: splitWords("string interpolated_string character_literal"),
  interpolationNodeTypes: ["interpolation"],
  diagnostics: {
    diagnosticScope: "all",
    rules: [
      createOrphanKeywordRule(
        /^(else|catch|finally|case|val|var|def|import|extends|with|yield)\b/,
        /^identifier /
      ),
      createOrphanKeywordRule(/^\*\//, /^operator_identifier /)
    ]
  }
};

// src/syntax/grammars/swift.ts
var getFirstName = (node) => node.childForFieldName("name")?.text.replace(/`|(?<=\w)<[\s\S]*/g, "");
var getPropertyNames = (node) => findChildren(node, /^pattern$/).flatMap((pattern) => getChildTexts(pattern, /^simple_identifier$/));
var SWIFT = {
  name: "swift",
  // Conditional compilation may enclose any lines.
  maskedTextPattern: /^[ \t]*#(?:if|elseif|else|endif)\b.*/gm,
  hasPreprocessor: true,
  definitions: {
    ...mapNodeTypes(
      `class_declaration protocol_declaration function_declaration protocol_function_declaration
      typealias_declaration associatedtype_declaration`,
      getFirstName
    ),
    init_declaration: () => "init",
    deinit_declaration: () => "deinit",
    subscript_declaration: () => "subscript"
  },
  variables: {
    globals: { property_declaration: getPropertyNames },
    members: {
      protocol_property_declaration: getPropertyNames,
      enum_entry: (node) => getChildTexts(node, /^simple_identifier$/)
    },
    localScopeNodeTypes: ["statements"]
  },
  stringNodeTypes: splitWords("line_string_literal multi_line_string_literal raw_string_literal"),
  interpolationNodeTypes: ["interpolated_expression"],
  diagnostics: {
    diagnosticScope: "none",
    rules: [createOrphanKeywordRule(/^(else|case|default|catch)\b/, /^simple_identifier /)],
    lexicon: {
      literalPattern: joinPatterns(
        // A raw string, an extended regular expression, or a quoted identifier.
        /(?<hashes>#+)(?<delimiter>"""|["/])[\s\S]*?\k<delimiter>\k<hashes>|`[^`\n]+`/,
        // A bare regular expression, where no operand precedes the slash.
        /\/(?<=(?:[(,=:[{]|\b(?:return|case|try))\s*\/)(?![\s),])(?:\\.|[^/\\\n])+\//
      ),
      interpolation: { quotePattern: /"""|"/, prefix: "\\", brackets: PARENTHESES },
      blockComments: "nested"
    },
    // A labelled argument or a key after an operand.
    lineRules: [
      {
        scopePattern: /[([]$/,
        previousPattern: /[\w)\]`]$/,
        // An attribute, or the external name of a parameter.
        exceptionPattern: /(@[\w.]+(\(\))?|(^|,)\s?(@\w+ )?[\w`]+|\b(try|await))$/,
        linePattern: /^(\w+|`): /,
        missingToken: ","
      }
    ]
  }
};

// src/syntax/grammars/zig.ts
var getIdentifier2 = (node) => getChildTexts(node, /^identifier$/).slice(0, 1);
var getTypeName2 = (node) => findChildren(node, /^(struct|enum|union|opaque|error_set)_declaration$/).length > 0 ? getIdentifier2(node)[0] : void 0;
var ASSEMBLY_SCOPE_PATTERN = /\basm( volatile)?\($/;
var LINE_RULES2 = [
  // A field initializer or a switch prong. A statement that assigns a field ends with a semicolon.
  {
    scopePattern: /\{$/,
    previousPattern: /[\w)\]}`?*]$/,
    linePattern: /^\.\w+ =>? [^;]*?(,|$)/,
    missingToken: ","
  },
  // An address after an operand. The binary operator needs whitespace on both sides or on neither.
  {
    scopePattern: /[({]$/,
    previousPattern: /(^|,\s?)&?[\w.`]+(\(\)|\[\])*$/,
    exceptionPattern: /\b(return|try|else|comptime|(if|for|while)\(\))$/,
    linePattern: /^&[\w.]/,
    missingToken: ","
  },
  // Inline assembly has up to three sections: outputs and inputs, which are lists of `[name]`, and clobbers.
  {
    scopePattern: ASSEMBLY_SCOPE_PATTERN,
    previousPattern: /`\s?\(\)$/,
    linePattern: /^\[\]/,
    missingToken: ","
  },
  { scopePattern: ASSEMBLY_SCOPE_PATTERN, previousPattern: /^[^:…]*(:[^:]*)?$/, linePattern: /^: [.`]/ },
  { scopePattern: ASSEMBLY_SCOPE_PATTERN, previousPattern: /:[^:]*:/, linePattern: /^: \[\]/ }
];
var ZIG = {
  name: "zig",
  // The grammar predates the clobbers of inline assembly in the form of a struct.
  maskedTextPattern: /:(?<=(?:^[ \t]*|[":] ?|\) ):) \.\{[^{}\n]*\}/gm,
  definitions: {
    function_declaration: getNameField,
    variable_declaration: getTypeName2,
    test_declaration: (node) => getChildTexts(node, /^(string|identifier)$/)[0] ?? "test"
  },
  variables: {
    globals: { variable_declaration: getIdentifier2 },
    members: { container_field: getIdentifier2 },
    localScopeNodeTypes: ["block"]
  },
  stringNodeTypes: splitWords("string character"),
  diagnostics: {
    diagnosticScope: "all",
    rules: [createOrphanKeywordRule(/^(else|return|try|defer|const|var|pub)\b/, /^identifier /)],
    lexicon: { literalPattern: /\\\\.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/, blockComments: "none" },
    lineRules: LINE_RULES2
  }
};

// src/syntax/tree-sitter/docstrings.ts
function isPythonDocstring(node, tree) {
  const statement = node.parent;
  if (statement?.type !== "expression_statement" || statement.namedChildCount !== 1) return false;
  const owner = statement.parent?.type === "block" ? statement.parent.parent : statement.parent;
  if (!owner || !["module", "class_definition", "function_definition"].includes(owner.type)) return false;
  let previousSibling = statement.previousNamedSibling;
  while (previousSibling?.type === "comment") previousSibling = previousSibling.previousNamedSibling;
  if (previousSibling) return false;
  const [, prefix, body = ""] = /^([ru]?)(?:"""|''')(?:\\\n)?(.*)$/is.exec(tree.getNodeText(node)) ?? [];
  return prefix !== void 0 && (prefix.toLowerCase() === "r" || !body.includes("\\\n"));
}

// src/syntax/selector-names.ts
var MAX_NAME_COUNT = 100;
function findSelectorNames(selectorList) {
  if (selectorList.startsWith("@")) return [];
  const text = selectorList.replace(/\/\*[\s\S]*?\*\//g, "").replace(/\s+/g, " ");
  const selectors = text.split(/,(?![^([]{0,200}[)\]])/).map((selector) => selector.trim());
  const simpleSelectors = text.replace(/\[.*?\]/g, "").match(/[.#%][\p{L}_-](?:[\p{L}\p{N}_-]|\\.)*/gu) ?? [];
  return [.../* @__PURE__ */ new Set([...selectors, ...simpleSelectors])].slice(0, MAX_NAME_COUNT);
}

// src/syntax/tree-sitter/variable-names.ts
var getNamedChildren = (node) => node?.namedChildren ?? [];
var NAME_TYPE_PATTERN = /identifier|^(name|constant|string|(global|class|instance)_variable|variable_name)$/;
var PATTERN_TYPE_PATTERN = /pattern|^(left_assignment_list|type)$/;
function getBoundNames2(target) {
  if (!target) return [];
  if (NAME_TYPE_PATTERN.test(target.type)) return [target.text.replace(/^['"]|['"]$/g, "")];
  if (!PATTERN_TYPE_PATTERN.test(target.type)) return [];
  const innerTarget = getField(target, "left") ?? getField(target, "value");
  return innerTarget ? getBoundNames2(innerTarget) : getNamedChildren(target).flatMap(getBoundNames2);
}
function createFieldNamesExtractor(fieldName) {
  return (node) => node.childrenForFieldName(fieldName).flatMap(getBoundNames2);
}
function createChildNamesExtractor(typePattern) {
  return (node) => getNamedChildren(node).flatMap((child) => child.type === "variable_declaration" ? getNamedChildren(child) : child).filter((child) => typePattern.test(child.type)).flatMap((declarator) => getBoundNames2(declarator.firstNamedChild));
}
var getAssignedProperty = (node) => {
  const target = getField(node, "left")?.text ?? "";
  if (node.parent?.type !== "expression_statement" || !/^[\w$]+(\.[\w$]+)+$/.test(target)) return [];
  return [target.replace(/^((module\.)?exports|this|self)\.|\.prototype\b/g, "")];
};
var getParameterProperty = (node) => node.children.some((child) => child?.type === "accessibility_modifier" || child?.type === "readonly") ? getBoundNames2(getField(node, "pattern")) : [];
var getDeclaredVariables = (node) => node.childrenForFieldName("declarator").flatMap((outerDeclarator) => {
  let declarator = outerDeclarator ?? void 0;
  let isFunction2 = false;
  while (declarator?.type.endsWith("declarator")) {
    isFunction2 = declarator.type === "function_declarator";
    declarator = getField(declarator, "declarator") ?? declarator.lastNamedChild ?? void 0;
  }
  const isVariable = !isFunction2 && declarator?.type.endsWith("identifier");
  return declarator && isVariable && declarator.text !== "" ? toDottedName(declarator.text) : [];
});
var getPhpDefinedName = (node) => node.firstChild?.text === "define" ? /^define\s*\(\s*['"](\w+)['"]/.exec(node.text)?.slice(1) ?? [] : [];
var getRubyAttributeNames = (node) => {
  const method = getField(node, "method")?.text ?? "";
  if (!/^(attr_(reader|writer|accessor)|alias_method|define_method)$/.test(method)) return [];
  const names = getNamedChildren(getField(node, "arguments")).filter(({ type }) => type === "simple_symbol").map(({ text }) => text.slice(1));
  if (!method.startsWith("attr")) return names.slice(0, 1);
  return method === "attr_reader" ? names : names.flatMap((name) => [name, `${name}=`]);
};
var getShellVariableName = (node) => node.parent?.type === "command" ? [] : getBoundNames2(getField(node, "name"));
var getCssSelectors = (node) => findSelectorNames(node.firstNamedChild?.text ?? "");
var getCustomPropertyName = (node) => {
  const name = node.firstChild?.text ?? "";
  return name.startsWith("--") ? [name] : [];
};

// src/syntax/languages.ts
function getBranchPattern(depth) {
  const line = String.raw`\n(?![ \t]*#[ \t]*(?:end)?if).*`;
  if (depth === 0) return `(?:${line})*`;
  return String.raw`(?:${line}|\n[ \t]*#[ \t]*if.*${getBranchPattern(depth - 1)}\n[ \t]*#[ \t]*endif.*)*`;
}
var PREPROCESSOR_ALTERNATIVE = new RegExp(
  String.raw`^[ \t]*#[ \t]*(?:else|elif|if 0\b).*${getBranchPattern(3)}`,
  "gm"
);
var getNameFields = createFieldNamesExtractor("name");
var getDeclaratorNames = createChildNamesExtractor(/^variable_declarator$/);
var JAVASCRIPT_RULES = {
  definitions: {
    ...mapNodeTypes(
      `function_declaration generator_function_declaration function_signature class_declaration
      abstract_class_declaration method_definition method_signature abstract_method_signature
      interface_declaration type_alias_declaration enum_declaration internal_module module`,
      getNameField
    ),
    variable_declarator: createBindingExtractor("name", "value"),
    public_field_definition: createBindingExtractor("name", "value"),
    assignment_expression: createBindingExtractor("left", "right"),
    pair: createBindingExtractor("key", "value"),
    export_statement: getDefaultExportName,
    expression_statement: createTestTitleExtractor(
      /^(await )?(\w+\.)?([xf]?(describe|it|test)|suite|context|specify|bench)[.(]/
    )
  },
  variables: {
    globals: {
      ...mapNodeTypes("variable_declarator property_signature", getNameFields),
      assignment_expression: getAssignedProperty
    },
    members: {
      ...mapNodeTypes("public_field_definition enum_body enum_assignment", getNameFields),
      ...mapNodeTypes("required_parameter optional_parameter", getParameterProperty)
    },
    localScopeNodeTypes: splitWords(
      `function_declaration generator_function_declaration function_expression generator_function
      arrow_function method_definition class_static_block formal_parameters`
    )
  },
  wrapperNodeTypes: splitWords(
    "export_statement lexical_declaration variable_declaration expression_statement ambient_declaration"
  ),
  attributePattern: /^decorator /,
  stringNodeTypes: splitWords("string template_string template_literal_type regex hash_bang_line"),
  interpolationNodeTypes: ["template_substitution"],
  whitespace: { textNodeTypes: ["jsx_element"] },
  diagnostics: {
    diagnosticScope: "all",
    unsupportedSyntaxPattern: joinPatterns(
      /\bexport (type \*|.* from .* (with|assert) \{|default (async )?function ?[(<].*\):)|\bimport (defer|source) /,
      /\b(accessor|using|opaque|abstract override|global \{|keyof readonly|static async \w+[;:=])/,
      // Variance annotations, import phases, and members that are named like a modifier.
      /(^|[<,])\s*(in out|in|out) \w+\s*([,>=]|extends|$)|\bimport\.(defer|source)\b|\babstract\??\s*[:(<]/,
      /(typeof |[:=|<] ?)import\(|\bimport\(.*\)\.\w+[<[]|\w<.*>`|%checks|\bdeclare export\b/,
      /^\s*(<[A-Z]\w*( extends .*|, .*)?>(\(|$)|<$|(in|instanceof)\w*\??:)|\b(symbol|number|string|any|unique)(\??:| <)/,
      // An ampersand in JSX text, or in an attribute.
      /="[^"]*&|^(?!\s*')[^=:({]*(?<!&)&(?![&=])|>[^<{]*&.*<\/|\w&\w|^[^;='"]*\w & \w[^;=]*$| & \w+ \w+ \w/
    ),
    unsupportedDialectPattern: /@flow|@noflow/,
    rules: [
      createOrphanKeywordRule(
        /^(else|case|default|catch|finally|const|import|export|return)\b/,
        /^identifier /
      ),
      createInvalidParentRule(/^import_statement in (?!program|statement_block)/),
      createMissingHandlerRule("catch")
    ]
  }
};
var LANGUAGES = [
  {
    pathPattern: /\.[cm]?ts$/,
    interpreterPattern: /^(deno|bun|tsx|ts-node)$/,
    name: "typescript",
    ...JAVASCRIPT_RULES
  },
  // This grammar also parses JavaScript, and most Flow type annotations.
  {
    pathPattern: /\.([cm]?js|[jt]sx)$|\/jakefile$/,
    interpreterPattern: /^(node|nodejs|zx)$/,
    name: "tsx",
    ...JAVASCRIPT_RULES
  },
  {
    pathPattern: /\.py[iw]?$|\/(sconstruct|sconscript|wscript)$/,
    interpreterPattern: /^(python|pypy|uv|pipx)$/,
    name: "python",
    definitions: {
      ...mapNodeTypes("function_definition class_definition", getNameField),
      assignment: createBindingExtractor("left", "right")
    },
    variables: {
      globals: mapNodeTypes("assignment type_alias_statement", createFieldNamesExtractor("left")),
      localScopeNodeTypes: ["function_definition"]
    },
    wrapperNodeTypes: splitWords("decorated_definition expression_statement"),
    stringNodeTypes: ["string"],
    isIndentableString: isPythonDocstring,
    whitespace: {
      freeIndentNodeTypes: splitWords(
        `argument_list parameters parenthesized_expression tuple list set dictionary generator_expression
        list_comprehension set_comprehension dictionary_comprehension import_from_statement subscript`
      )
    },
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: /^\s*(lazy |(class|def|type) \w+\[.*=|\w+ = .*[=,] \*[[(])|\{[^{}]*:=/,
      rules: [checkIndentation, createMissingHandlerRule("except")]
    }
  },
  {
    pathPattern: /\.go$/,
    name: "go",
    definitions: {
      ...mapNodeTypes("function_declaration type_spec type_alias method_elem", getNameField),
      method_declaration: getGoMethodName,
      var_spec: createBindingExtractor("name", "value"),
      short_var_declaration: createBindingExtractor("left", "right"),
      expression_statement: createTestTitleExtractor(/^(\w+\.Run|Describe|Context|It)\(/)
    },
    variables: {
      globals: mapNodeTypes("var_spec const_spec field_declaration", getNameFields),
      localScopeNodeTypes: ["block"]
    },
    wrapperNodeTypes: splitWords("type_declaration var_declaration const_declaration"),
    stringNodeTypes: splitWords("raw_string_literal interpreted_string_literal rune_literal"),
    whitespace: {},
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: /\bnew\(|^func \(.*\) \w+\[|^const \(.*\)/,
      rules: [
        checkTrailingComma,
        createInvalidParentRule(/(_statement|short_var_declaration) in source_file/)
      ]
    }
  },
  {
    pathPattern: /\.rs$/,
    name: "rust",
    definitions: {
      ...mapNodeTypes(
        "function_item function_signature_item struct_item enum_item union_item trait_item type_item macro_definition",
        getNameField
      ),
      mod_item: getNameIfHasBody,
      impl_item: getRustImplName
    },
    variables: {
      members: mapNodeTypes(
        "const_item static_item field_declaration enum_variant associated_type mod_item",
        getNameFields
      )
    },
    attributePattern: /^attribute_item |_comment (\/\/\/|\/\*\*)/,
    stringNodeTypes: splitWords("string_literal raw_string_literal char_literal"),
    whitespace: {},
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: joinPatterns(
        /\b(unsafe extern|safe (fn|static)|macro \w|trait \w+(<.*>)? =|(impl|~) ?const|(try|str)!|where ?[;(])/,
        /[$~]|[{,] *#\[|^\s*(#\[(?!derive|test)|pub type \w+;)/
      ),
      rules: [
        createOrphanKeywordRule(/^else\b/, /identifier in (?!token_tree)/),
        createInvalidParentRule(/^let_declaration in (source_file|declaration_list)/)
      ]
    }
  },
  {
    pathPattern: /\.java$/,
    name: "java",
    definitions: mapNodeTypes(
      `class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration
      method_declaration constructor_declaration compact_constructor_declaration`,
      getNameField
    ),
    variables: {
      members: {
        ...mapNodeTypes("field_declaration constant_declaration", getDeclaratorNames),
        ...mapNodeTypes("enum_constant annotation_type_element_declaration", getNameFields)
      }
    },
    stringNodeTypes: splitWords("string_literal character_literal"),
    whitespace: {},
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: /\bimport module |\bcase (final |.* _\b)|\b(case|instanceof) \w+\.[\w.]+\(|^\s*(super|this)\(|@\w+ ?\.\.\./,
      rules: [createInvalidParentRule(/_statement in program/), createMissingHandlerRule("catch")]
    }
  },
  {
    pathPattern: /\.([ch](pp|xx|\+\+)?|cc|hh|inl|ipp|tpp|cuh?|ino)$/,
    name: "cpp",
    // Macros that export a name, or that open or close a namespace.
    maskedTextPattern: new RegExp(
      joinPatterns(
        /(?<=\b(?:class|struct) )[A-Z][A-Z\d_]{2,}(?= \w+(?: final)? *(?:\{|: |$))/,
        /^[ \t]*[A-Z\d_]*(?:EXPORT|EXTERN|API|INLINE|PUBLIC)[A-Z\d_]*(?= \w+[ *&:<(])/,
        /^[ \t]*(?:[A-Z\d_]*(?:BEGIN|START|END)_(?:CPP_)?(?:NAMESPACE|DECLS)\w*|\w*NAMESPACE_(?:BEGIN|END|OPEN|CLOSE)|Q_OBJECT)$/,
        // All but the last number in a row of a table. Error recovery is quadratic in the length of a list.
        /^[ \t]*(?:-?\d[\w.]*, *){3,}(?=-?\d[\w.]*,?$)/,
        // Any other macro before a function's return type.
        /^[ \t]*[A-Z_][A-Z\d_]{3,}(?= (?:static |virtual |const )*[\w:<>]+[ *&]+(?:__\w+ )?\w+\()/,
        // Qt's keywords.
        /(?<=\b(?:public|protected|private) +)(?:slots|Q_SLOTS)(?= *:)|^[ \t]*(?:signals|Q_SIGNALS) *:(?!:)/,
        /\bQ_(?:INVOKABLE|SIGNAL|SLOT|GADGET)\b|^[ \t]*Q_(?:PROPERTY|ENUMS?|FLAGS?|DECLARE_\w+|DISABLE_\w+)\(.*\)$/,
        // A macro around a function's return type, and its closing parenthesis.
        /(?<=^[ \t]*(?:static |extern )?)[A-Z]\w*[A-Z]\((?=[\w *]+\)[ \t]+\**[a-z_A-Z]\w*[a-z]\w* ?\()/,
        /\)(?<=^[ \t]*(?:static |extern )?[A-Z]\w*[A-Z]\([\w *]+\))(?=[ \t]+\**[a-z_A-Z]\w*[a-z]\w* ?\()/,
        /^\w*(?:API|API_FUNC|PUBLIC|EXPORT|LOCAL|INLINE|_DECLARE)\((?=[\w *]+\)$)/,
        /\)$(?<=^\w*(?:API|API_FUNC|PUBLIC|EXPORT|LOCAL|INLINE|_DECLARE)\([\w *]+\))/
      ),
      "gm"
    ),
    hasPreprocessor: true,
    definitions: {
      ...mapNodeTypes(
        "class_specifier struct_specifier union_specifier enum_specifier namespace_definition",
        getNameIfHasBody
      ),
      ...mapNodeTypes("function_definition type_definition declaration field_declaration", getDeclaratorName),
      ...mapNodeTypes("alias_declaration concept_definition", getNameField)
    },
    variables: {
      globals: { declaration: getDeclaredVariables },
      members: {
        ...mapNodeTypes("field_declaration type_definition", getDeclaredVariables),
        ...mapNodeTypes("enumerator preproc_def preproc_function_def", getNameFields)
      },
      localScopeNodeTypes: ["compound_statement"]
    },
    wrapperNodeTypes: splitWords("template_declaration linkage_specification friend_declaration"),
    stringNodeTypes: splitWords("string_literal raw_string_literal char_literal"),
    whitespace: { textNodeTypes: splitWords("preproc_def preproc_function_def preproc_call") },
    diagnostics: CPP_DIAGNOSTICS
  },
  {
    pathPattern: /\.csx?$/,
    name: "c-sharp",
    hasPreprocessor: true,
    definitions: {
      ...mapNodeTypes(
        `namespace_declaration class_declaration struct_declaration interface_declaration enum_declaration
        record_declaration delegate_declaration method_declaration constructor_declaration local_function_statement`,
        getNameField
      ),
      ...mapNodeTypes(
        "operator_declaration conversion_operator_declaration indexer_declaration destructor_declaration",
        getSpecialMemberName
      ),
      property_declaration: getNameIfMultiline
    },
    variables: {
      members: {
        ...mapNodeTypes("field_declaration event_field_declaration", getDeclaratorNames),
        ...mapNodeTypes("property_declaration event_declaration enum_member_declaration", getNameFields)
      }
    },
    stringNodeTypes: splitWords(
      "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression character_literal"
    ),
    whitespace: {},
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: joinPatterns(
        /^\s*#\s*(if|el|endif|:)|(?<![\w>\]?]|new )\[\]|(return|in) \[|[?)] ?\[|\?\.[\w.]+ [-+]?= |\*\(/,
        /\b(extension ?[(<]|allows ref|scoped |ref readonly|partial \w+\(|operator \W+=|params |is (not )?\[)|\.\. ?(var |\{)/
      ),
      unbalancedTextPattern: PREPROCESSOR_ALTERNATIVE,
      rules: [createInvalidParentRule(/^block in global_statement/), createMissingHandlerRule("catch")]
    }
  },
  {
    pathPattern: /(?<!\.blade)\.(php\d?|phtml)$/,
    interpreterPattern: /^php$/,
    name: "php",
    definitions: {
      ...mapNodeTypes(
        "function_definition method_declaration class_declaration interface_declaration trait_declaration enum_declaration",
        getNameField
      ),
      namespace_definition: getNameIfHasBody,
      expression_statement: createTestTitleExtractor(/^(describe|it|test)\(/)
    },
    variables: {
      globals: { assignment_expression: createFieldNamesExtractor("left") },
      members: {
        ...mapNodeTypes("const_declaration property_declaration", createChildNamesExtractor(/_element$/)),
        ...mapNodeTypes("enum_case property_promotion_parameter", getNameFields),
        function_call_expression: getPhpDefinedName
      },
      localScopeNodeTypes: splitWords(
        "function_definition method_declaration anonymous_function arrow_function"
      )
    },
    wrapperNodeTypes: ["expression_statement"],
    stringNodeTypes: splitWords(
      "string encapsed_string heredoc nowdoc shell_command_expression text_interpolation text"
    ),
    isIndentableString: ({ type }) => type === "text" || type === "text_interpolation",
    // Outside the PHP tags, even a blank line is output.
    whitespace: { outputNodeType: "text", significantLinePattern: /<\?|\?>|^\s*$/ },
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: /\bclone ?\(.*,|\((void|set)\)|new readonly|final (public|protected) (?!function|static)|\)[&|]|\$\w+\[[a-z]+\]/,
      rules: [createMissingHandlerRule("catch")]
    }
  },
  {
    pathPattern: /\.(rb|rake|gemspec|podspec|ru)$|\/(gem|rake|pod|vagrant|guard|brew|fast|cap)file$/,
    interpreterPattern: /^j?ruby$/,
    name: "ruby",
    definitions: {
      ...mapNodeTypes("method singleton_method class module", getNameField),
      call: createTestTitleExtractor(
        /^(RSpec\.)?([xf]?(describe|context|it)|specify|test|feature|scenario|shared_examples\w*|task)[ (]/
      )
    },
    variables: {
      globals: {
        assignment: createFieldNamesExtractor("left"),
        alias: getNameFields,
        call: getRubyAttributeNames
      },
      localScopeNodeTypes: splitWords("method singleton_method do_block block")
    },
    wrapperNodeTypes: splitWords("argument_list call"),
    attributePattern: /^call sig\b/,
    stringNodeTypes: splitWords("string heredoc_body subshell regex"),
    interpolationNodeTypes: ["interpolation"],
    diagnostics: {
      diagnosticScope: "all",
      unsupportedSyntaxPattern: /\bdef .* = \w+ |\s\?\w/,
      closingKeywords: ["end"],
      rules: [createOrphanKeywordRule(/^(end|else|elsif|when|rescue|ensure)\b/, /^identifier /)]
    }
  },
  {
    pathPattern: /\.(ba)?sh$|\/(\.(bashrc|bash_\w+|profile|envrc)|pkgbuild)$/,
    interpreterPattern: /^(ba|da|a)?sh$/,
    name: "bash",
    // The grammar parses these keywords as commands, and a following compound command as their arguments.
    maskedTextPattern: /(?:\btime(?: -p)?|\bcoproc(?: \w+)?|(?<!\S)!)(?= +(?:\{|(?:for|while|until|if|case)\b))/g,
    definitions: { function_definition: getNameField },
    variables: {
      globals: { variable_assignment: getShellVariableName },
      localScopeNodeTypes: ["function_definition"]
    },
    wrapperNodeTypes: ["declaration_command"],
    stringNodeTypes: splitWords("string raw_string ansi_c_string heredoc_body heredoc_end"),
    interpolationNodeTypes: ["command_substitution"],
    diagnostics: {
      diagnosticScope: "rules",
      hasNoCommas: true,
      unsupportedSyntaxPattern: /^\s*\w+=\S* \d?>/,
      unbalancedTextPattern: /[()]/g,
      closingKeywords: splitWords("fi done esac }"),
      rules: [
        checkEmptyBlock,
        createOrphanKeywordRule(/^((fi|done|esac|then|do|else|elif)\b|\})/, /^word in command_name/)
      ]
    }
  },
  {
    pathPattern: /\.css$/,
    name: "css",
    stringNodeTypes: ["string_value"],
    // In a selector, a space is the descendant combinator.
    whitespace: {
      optionalSpacePattern: /^[{};,>~!:(]|[{};,>~!)]$/,
      significantLinePattern: /[#@]\{|url\(\s*[^\s"']/i
    },
    definitions: mapNodeTypes(
      "rule_set media_statement supports_statement keyframes_statement at_rule",
      getBlockHeader
    ),
    variables: { members: { rule_set: getCssSelectors, declaration: getCustomPropertyName } },
    diagnostics: { diagnosticScope: "none" }
  },
  { pathPattern: /\.scss$/, format: "scss" },
  { pathPattern: /\.less$/, format: "less" },
  { pathPattern: /\.(md|markdown|mdx)$/, format: "markdown" },
  {
    pathPattern: /\.(jsonc|code-workspace|code-snippets)$|\/\.(eslint|babel|swc|jshint|hint)rc(\.json)?$|\/\.(vscode|devcontainer|zed)\/.*\.json$|\/\.?([jt]sconfig|devcontainer|deno|turbo|nx|rush|tslint|tsdoc|typedoc|api-extractor|appsettings|launchsettings|settings|keybindings|cspell|oxlintrc|pyrightconfig|wrangler|renovate|language-configuration)\b[^/]*\.json$/,
    format: "jsonc"
  },
  {
    pathPattern: /\.(json|webmanifest|geojson|jsonld|avsc)$|\/(composer|pipfile|flake)\.lock$/,
    format: "json"
  },
  { pathPattern: /\.(ya?ml|cff)$|\/\.clang-(format|tidy)$/, format: "yaml" },
  { pathPattern: /\.ipynb$/, format: "notebook", allowsLargeFiles: true },
  { pathPattern: /\.toml$|\/(pipfile|(cargo|poetry|uv|pdm)\.lock)$/, format: "toml" },
  { pathPattern: /\.re?st$/, format: "rst" },
  { pathPattern: /\.vue$/, format: "vue" },
  { pathPattern: /\.svelte$/, format: "svelte" },
  { pathPattern: /\.html?$/, format: "html" },
  {
    pathPattern: /\.(xml|xsd|xslt?|xhtml|svg|wsdl|plist|entitlements|storyboard|xib|a?xaml|resx|nuspec|(cs|fs|vb|vcx)proj|props|targets|xlf|xliff)$|\/(app|web|nuget|packages)\.config$/,
    format: "xml"
  },
  { pathPattern: /\.ps[md]?1$/, interpreterPattern: /^pwsh$/, format: "powershell" },
  { pathPattern: /\.kt$/, ...KOTLIN },
  { pathPattern: /\.kts$/, interpreterPattern: /^kotlin$/, ...KOTLIN_SCRIPT },
  { pathPattern: /\.(scala|sbt)$/, interpreterPattern: /^scala(-cli)?$/, ...SCALA },
  { pathPattern: /\.(lua|rockspec)$/, interpreterPattern: /^lua(jit)?$/, ...LUA },
  { pathPattern: /\.exs?$/, interpreterPattern: /^elixir$/, ...ELIXIR },
  { pathPattern: /\.zig$/, ...ZIG },
  { pathPattern: /\.(hcl|tf|tfvars|tofu|nomad)$/, ...HCL },
  { pathPattern: /\.swift$/, interpreterPattern: /^swift$/, ...SWIFT },
  { pathPattern: /\.dart$/, interpreterPattern: /^dart$/, ...DART }
];
var SHEBANG_PATTERN = /^#![ \t]*(?:\S*\/)?(?:env(?:[ \t]+(?:-\S+|\w+=\S*))*[ \t]+(?:\S*\/)?)?([a-z-]*[a-z])[\d.]*(?:\s|$)/;
var MAX_SHEBANG_LENGTH = 256;
function findPossibleLanguages(path) {
  const normalizedPath = `/${path.replaceAll("\\", "/").toLowerCase()}`;
  const language = LANGUAGES.find(({ pathPattern }) => pathPattern.test(normalizedPath));
  if (language) return [language];
  return /\/\.?[^/.]+$/.test(normalizedPath) ? LANGUAGES.filter(({ interpreterPattern }) => interpreterPattern) : [];
}
function findLanguage(path, getText) {
  const languages = findPossibleLanguages(path);
  if (languages.length <= 1) return languages[0];
  const interpreter = SHEBANG_PATTERN.exec(getText?.().slice(0, MAX_SHEBANG_LENGTH) ?? "")?.[1] ?? "";
  return languages.find(({ interpreterPattern }) => interpreterPattern?.test(interpreter));
}

// src/syntax/protocol.ts
var CACHE_LIMITS = { max: 64, maxSize: 3e6 };
function findQueryLanguage({ operation, path, texts }) {
  return findLanguage(path, () => (operation.kind === "load" ? operation.firstLine : texts.at(-1)) ?? "");
}
var Signal = {
  /** Set by the worker after it has posted a response. */
  RESPONSE_READY: 0,
  /** Set by the main thread to stop the running prefetch. */
  INTERRUPT: 1
};

// src/syntax/worker-connection.ts
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

// src/syntax/text-delta.ts
var TextDeltaCodec = class {
  #previousTexts = new m({
    ...CACHE_LIMITS,
    sizeCalculation: (text) => text.length + 1
  });
  encode(path, text) {
    const [prefixLength, suffixLength] = getCommonStringAffixLengths(
      this.#previousTexts.get(path) ?? "",
      text
    );
    this.#previousTexts.set(path, text);
    return { prefixLength, suffixLength, insertedText: text.slice(prefixLength, text.length - suffixLength) };
  }
  decode(path, { prefixLength, suffixLength, insertedText }) {
    const previousText = this.#previousTexts.get(path) ?? "";
    const text = previousText.slice(0, prefixLength) + insertedText + previousText.slice(previousText.length - suffixLength);
    this.#previousTexts.set(path, text);
    return text;
  }
};

// src/syntax/worker-connection.ts
var WORKER_FILE = import.meta.url.endsWith(".ts") ? "./worker.ts" : "./syntax-worker.js";
var WorkerConnection = class {
  loadedLanguages = /* @__PURE__ */ new Set();
  #codec = new TextDeltaCodec();
  #signals = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  #port;
  #worker;
  constructor({ maxHeapBytes, onResponse, onExit }) {
    const { port1, port2 } = new MessageChannel();
    const workerData = { port: port2, signals: this.#signals, maxHeapBytes };
    const options = { workerData, transferList: [port2], execArgv: [] };
    this.#worker = new Worker(new URL(WORKER_FILE, import.meta.url), options);
    this.#worker.on("error", () => {
    }).on("exit", onExit);
    this.#worker.unref();
    this.#port = port1.on("message", (json) => onResponse(JSON.parse(json)));
    this.#port.unref();
  }
  /** The response to the previous query must have been received. */
  postQuery(query) {
    const texts = query.texts.map((text) => this.#codec.encode(query.path, text));
    Atomics.store(this.#signals, Signal.INTERRUPT, 0);
    this.#port.postMessage({ ...query, texts });
  }
  /** Signals the worker to abort its current parse. The worker still posts a response. */
  interruptParse() {
    Atomics.store(this.#signals, Signal.INTERRUPT, 1);
  }
  /** Blocks until a response arrives or `performance.now()` reaches `deadline`. Bypasses `onResponse`. */
  receiveResponse(deadline) {
    for (; ; ) {
      Atomics.store(this.#signals, Signal.RESPONSE_READY, 0);
      const received = receiveMessageOnPort(this.#port);
      const remainingMs = deadline - performance.now();
      if (received || remainingMs <= 0) return received && JSON.parse(received.message);
      Atomics.wait(this.#signals, Signal.RESPONSE_READY, 0, remainingMs);
    }
  }
  /** Stops the thread, even inside WebAssembly. No callback is called afterwards. */
  terminate() {
    this.#port.removeAllListeners("message").close();
    this.#worker.removeAllListeners("exit");
    void this.#worker.terminate();
  }
};

// src/syntax/query-queue.ts
var DEFAULT_TIMEOUT_MS = 2e3;
var DEFAULT_MAX_HEAP_BYTES = 512 * 1024 * 1024;
var LOAD_TIMEOUT_MS = 3e4;
var FAILED_TEXT_TTL_MS = 6e4;
var isPrefetch = (job) => job.query.operation.kind === "prefetch";
function createLoadQuery({ path, texts }) {
  return { operation: { kind: "load", firstLine: texts.at(-1)?.match(/^#!.*/)?.[0] }, path, texts: [] };
}
var QueryQueue = class {
  #timeoutMs;
  #maxHeapBytes;
  /** For each path, the text that last caused a timeout or a trap. */
  #failedTexts = new m({
    ...CACHE_LIMITS,
    sizeCalculation: (text) => text.length + 1,
    ttl: FAILED_TEXT_TTL_MS
  });
  #unloadableLanguages = /* @__PURE__ */ new Set();
  #waitingJobs = [];
  #runningJob;
  #connection;
  constructor({ timeoutMs = DEFAULT_TIMEOUT_MS, maxHeapBytes = DEFAULT_MAX_HEAP_BYTES } = {}) {
    this.#timeoutMs = timeoutMs;
    this.#maxHeapBytes = maxHeapBytes;
  }
  /** Never rejects. The process stays alive until the response arrives. */
  runQuery(query) {
    return new Promise((resolve) => this.#addJob(query, resolve));
  }
  /** Blocks the calling thread until the response arrives. */
  runQuerySync(query) {
    let response;
    this.#addJob(query, (received) => {
      response = received;
    });
    while (!response && this.#runningJob) this.#waitForResponse(this.#runningJob.deadline);
    return response ?? { status: "failed" };
  }
  /** Parses `text` when the worker is idle. A prefetch does not keep the process alive. */
  addPrefetch(path, text) {
    const oldestPrefetch = this.#waitingJobs.filter(isPrefetch).at(-CACHE_LIMITS.max);
    this.#waitingJobs = this.#waitingJobs.filter((job) => job !== oldestPrefetch);
    this.#addJob({ operation: { kind: "prefetch" }, path, texts: [text] }, () => {
    });
  }
  /** Terminates the worker, and resolves every pending query with `not-loaded`. */
  dispose() {
    const jobs = [this.#takeRunningJob()?.job, ...this.#waitingJobs.splice(0)];
    this.#terminateWorker();
    for (const job of jobs) job?.onResponse({ status: "not-loaded" });
  }
  #addJob(query, onResponse) {
    const language = findQueryLanguage(query);
    if (!language) {
      onResponse({ status: "not-loaded" });
      return;
    }
    this.#waitingJobs = this.#waitingJobs.filter((job) => !isPrefetch(job) || job.query.path !== query.path);
    this.#waitingJobs.push({ query, language, onResponse });
    this.#advanceQueue();
  }
  /** Starts the next job if none is running, and makes a running prefetch yield to waiting queries. */
  #advanceQueue() {
    while (!this.#runningJob && this.#waitingJobs.length > 0) {
      const queryIndex = this.#waitingJobs.findIndex((job3) => !isPrefetch(job3));
      const [job2] = this.#waitingJobs.splice(Math.max(queryIndex, 0), 1);
      if (job2) this.#startJob(job2);
    }
    if (!this.#runningJob || !isPrefetch(this.#runningJob.job)) return;
    const { job, timer, isLoading } = this.#runningJob;
    const nextJob = this.#waitingJobs.find((other) => !isPrefetch(other));
    if (nextJob) timer.ref();
    else timer.unref();
    if (nextJob && !isLoading && nextJob.query.path !== job.query.path) this.#connection?.interruptParse();
  }
  #startJob(job) {
    const { query, language } = job;
    const failedText = this.#failedTexts.get(query.path);
    if (failedText !== void 0 && query.texts.includes(failedText)) {
      job.onResponse({ status: "failed" });
      return;
    }
    const connection = this.#unloadableLanguages.has(language) ? void 0 : this.#ensureConnection();
    if (!connection) {
      job.onResponse({ status: "not-loaded" });
      return;
    }
    const isLoading = !connection.loadedLanguages.has(language);
    const timeoutMs = isLoading ? LOAD_TIMEOUT_MS : this.#timeoutMs;
    const timer = setTimeout(() => this.#waitForResponse(0), timeoutMs);
    this.#runningJob = { job, isLoading, timer, deadline: performance.now() + timeoutMs };
    connection.postQuery(isLoading ? createLoadQuery(query) : query);
  }
  /** Returns undefined if the process cannot create a thread. */
  #ensureConnection() {
    try {
      this.#connection ??= new WorkerConnection({
        maxHeapBytes: this.#maxHeapBytes,
        onResponse: (response) => this.#handleResponse(response),
        onExit: () => this.#handleWorkerFailure()
      });
      return this.#connection;
    } catch {
      return void 0;
    }
  }
  /** Blocks until `deadline` at the latest. If the running job has no response by then, it has timed out. */
  #waitForResponse(deadline) {
    const response = this.#connection?.receiveResponse(deadline);
    if (response) this.#handleResponse(response);
    else this.#handleWorkerFailure();
  }
  #handleResponse(response) {
    if (response.status === "trapped") {
      this.#handleWorkerFailure();
      return;
    }
    const runningJob = this.#takeRunningJob();
    if (!runningJob) return;
    const { job, isLoading } = runningJob;
    if (isLoading && response.status === "ok") this.#connection?.loadedLanguages.add(job.language);
    else if (isLoading) this.#unloadableLanguages.add(job.language);
    if (isLoading || response.status === "interrupted") this.#requeueJob(job);
    else job.onResponse(response);
    this.#advanceQueue();
  }
  /** Handles a timeout, a trap, or the worker's exit. */
  #handleWorkerFailure() {
    this.#terminateWorker();
    const runningJob = this.#takeRunningJob();
    if (!runningJob) return;
    const { job, isLoading } = runningJob;
    if (isLoading) this.#unloadableLanguages.add(job.language);
    else this.#failedTexts.set(job.query.path, job.query.texts.at(-1));
    job.onResponse({ status: isLoading ? "not-loaded" : "failed" });
    this.#advanceQueue();
  }
  /** A prefetch is dropped if a later job has the same path. */
  #requeueJob(job) {
    const isSuperseded = isPrefetch(job) && this.#waitingJobs.some(({ query }) => query.path === job.query.path);
    if (!isSuperseded) this.#waitingJobs.unshift(job);
  }
  #takeRunningJob() {
    const runningJob = this.#runningJob;
    this.#runningJob = void 0;
    clearTimeout(runningJob?.timer);
    return runningJob;
  }
  #terminateWorker() {
    this.#connection?.terminate();
    this.#connection = void 0;
  }
};

// src/syntax/query-syntax.ts
var MAX_FILE_BYTES = 1024 * 1024;
var MAX_LARGE_FILE_BYTES = 32 * 1024 * 1024;
function getSupportStatus(path, sizeBytes, getFirstLine) {
  const language = findLanguage(path, getFirstLine);
  if (!language) return "no grammar";
  return sizeBytes <= (language.allowsLargeFiles ? MAX_LARGE_FILE_BYTES : MAX_FILE_BYTES) ? "supported" : "too large";
}
var QuerySyntax = class {
  #getResponse;
  /** Three methods share one query. */
  #editChecks = /* @__PURE__ */ new WeakMap();
  constructor(getResponse) {
    this.#getResponse = getResponse;
  }
  getSupportStatus(path, sizeBytes, getFirstLine) {
    return getSupportStatus(path, sizeBytes, getFirstLine);
  }
  getOutline(source) {
    const symbols = this.getSymbols(source);
    return typeof symbols === "string" ? symbols : removeUnlisted(symbols);
  }
  getSymbols({ path, text }) {
    if (!findLanguage(path, () => text)) return "no grammar";
    const response = this.#runQuery({ kind: "getOutline" }, path, [text]);
    if (response.status === "ok") return response.result;
    return response.status === "not-loaded" ? "not loaded" : "too large";
  }
  isFormattingOnlyChange({ path, text }, previousLines) {
    const response = this.#runQuery(
      { kind: "isFormattingOnlyChange", previousLines: [...previousLines] },
      path,
      [text]
    );
    return response.status === "ok" && response.result;
  }
  findLinesInStrings({ path, text }, { start, end }) {
    const response = this.#runQuery({ kind: "findLinesInStrings", span: { start, end } }, path, [text]);
    return response.status === "ok" ? response.result : [];
  }
  findLinesInIndentableStrings({ path, text }, { start, end }) {
    const response = this.#runQuery({ kind: "findLinesInIndentableStrings", span: { start, end } }, path, [
      text
    ]);
    return response.status === "ok" ? response.result : [];
  }
  canCheckEdit(edit) {
    return this.#checkEdit(edit) !== void 0;
  }
  findNewDiagnostic(edit) {
    return this.#checkEdit(edit)?.diagnostic;
  }
  findRemovedDefinitions(edit) {
    return this.#checkEdit(edit)?.removedDefinitions ?? [];
  }
  #checkEdit(edit) {
    if (this.#editChecks.has(edit)) return this.#editChecks.get(edit);
    const hunks = edit.hunks.map(({ before, after }) => ({
      before: { start: before.start, end: before.end },
      after: { start: after.start, end: after.end }
    }));
    const response = this.#runQuery({ kind: "checkEdit", hunks }, edit.after.path, [
      edit.before.text,
      edit.after.text
    ]);
    const check = response.status === "ok" ? response.result : void 0;
    this.#editChecks.set(edit, check);
    return check;
  }
  #runQuery(operation, path, texts) {
    const maxLength = Math.max(...texts.map(({ length }) => length));
    if (getSupportStatus(path, maxLength, () => texts.at(-1) ?? "") !== "supported")
      return { status: "failed" };
    return this.#getResponse({ operation, path, texts });
  }
};

export {
  findPossibleLanguages,
  findLanguage,
  findQueryLanguage,
  QueryQueue,
  MAX_FILE_BYTES,
  getSupportStatus,
  QuerySyntax
};
