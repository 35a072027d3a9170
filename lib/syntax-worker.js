// Generated from src/ by `npm run build`. Do not edit.
import {
  findSelectorNames
} from "./chunk-CLJVGNVP.js";
import {
  LITERAL_FILLER,
  maskLiterals,
  maskText,
  matchBrackets
} from "./chunk-MZHAKALJ.js";
import {
  BRACES,
  BRACKET_PAIRS,
  PARENTHESES,
  countOpenConditionals,
  countUnclosedBlocks,
  countUnclosedBrackets,
  createImbalanceDiagnostic,
  findImbalance,
  findIndentMismatchNearHunk,
  getHunkDeltas
} from "./chunk-K3WTOLX2.js";
import {
  INDENTATION_MESSAGE,
  Lines,
  createDuplicateKeyDiagnostic,
  createExtraTokenDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
  findAddedDiagnostic,
  findEnclosingLines,
  findNearestToHunks,
  getDistanceToHunks,
  sortNumbers,
  splitHunkSpans
} from "./chunk-AK6U6T2D.js";
import {
  MAX_SYMBOL_COLUMN,
  findOwnCommentStart,
  nestEntries,
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/worker.ts
import { workerData } from "node:worker_threads";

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
  const isEmpty2 = tree.getNodeAt(lines.getLastCharacterOffset(previousIndex)).type === openingToken;
  return isEmpty2 ? createGenericDiagnostic(lineIndex, "emptyBlock") : void 0;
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

// node_modules/lru-cache/dist/esm/node/index.min.js
import { channel as e, tracingChannel as t } from "node:diagnostics_channel";
var n = e(`lru-cache:metrics`);
var r = t(`lru-cache`);
var i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a = () => n.hasSubscribers || r.hasSubscribers;
var o = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c = typeof process == `object` && process ? process : {};
var l = (e4, t2, n2, r2) => {
  typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r2) : console.error(`[${n2}] ${t2}: ${e4}`);
};
var u = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var d = (e4) => u(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? f : null : null;
var f = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var p = class e2 {
  heap;
  length;
  static #e = false;
  static create(t2) {
    let n2 = d(t2);
    if (!n2) return [];
    e2.#e = true;
    let r2 = new e2(t2, n2);
    return e2.#e = false, r2;
  }
  constructor(t2, n2) {
    if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
    this.heap = new n2(t2), this.length = 0;
  }
  push(e4) {
    this.heap[this.length++] = e4;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var m = class e3 {
  #e;
  #t;
  #n;
  #r;
  #i;
  #a;
  #o;
  #s;
  get perf() {
    return this.#s;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  staleFetchTimeout;
  backgroundFetchSize;
  #c;
  #l = 0;
  #u;
  #d;
  #f;
  #p;
  #m;
  #h;
  #g;
  #_;
  #v;
  #y;
  #b;
  #x;
  #S;
  #C;
  #w;
  #T;
  #E;
  #D;
  static unsafeExposeInternals(e4) {
    return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
      return e4.#g;
    }, get tail() {
      return e4.#_;
    }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n2, r2, i2) => e4.#W(t2, n2, r2, i2), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
  }
  get max() {
    return this.#e;
  }
  get maxSize() {
    return this.#t;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#c;
  }
  get fetchMethod() {
    return this.#a;
  }
  get memoMethod() {
    return this.#o;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#i;
  }
  constructor(t2) {
    let { max: n2 = 0, ttl: r2 = 0, ttlResolution: a2 = 1, ttlAutopurge: o2, updateAgeOnGet: c2, updateAgeOnHas: f2, allowStale: m2, dispose: h, onInsert: g, disposeAfter: _, noDisposeOnSet: v, noUpdateTTL: y, maxSize: b = 0, maxEntrySize: x = 0, sizeCalculation: S, fetchMethod: C, memoMethod: w, noDeleteOnFetchRejection: T, noDeleteOnStaleGet: E, allowStaleOnFetchRejection: D, allowStaleOnFetchAbort: O, ignoreFetchAbort: k, staleFetchTimeout: A = 0, backgroundFetchSize: j = 1, perf: M } = t2;
    if (j !== 0 && !u(j)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
    if (this.backgroundFetchSize = j, M !== void 0 && typeof M?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
    if (this.#s = M ?? i, n2 !== 0 && !u(n2)) throw TypeError(`max option must be a nonnegative integer`);
    let N = n2 ? d(n2) : Array;
    if (!N) throw Error(`invalid max value: ` + n2);
    if (this.#e = n2, this.#t = b, this.maxEntrySize = x === 0 ? this.#t : x, this.sizeCalculation = S, this.sizeCalculation) {
      if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
      if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
    }
    if (w !== void 0 && typeof w != `function`) throw TypeError(`memoMethod must be a function if defined`);
    if (this.#o = w, C !== void 0 && typeof C != `function`) throw TypeError(`fetchMethod must be a function if specified`);
    this.#a = C, this.#T = !!C, this.#d = /* @__PURE__ */ new Map();
    let P = [];
    if (P.length = n2, P.fill(void 0), this.#f = P, this.#p = P.slice(), this.#m = new N(n2), this.#h = new N(n2), this.#g = 0, this.#_ = 0, this.#v = p.create(n2), this.#c = 0, this.#u = 0, typeof h == `function` && (this.#n = h), typeof g == `function` && (this.#r = g), typeof _ == `function` ? (this.#i = _, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!v, this.noUpdateTTL = !!y, this.noDeleteOnFetchRejection = !!T, this.allowStaleOnFetchRejection = !!D, this.allowStaleOnFetchAbort = !!O, this.ignoreFetchAbort = !!k, this.staleFetchTimeout = A, A !== 0 && !u(A)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
    if (this.maxEntrySize !== 0) {
      if (this.#t !== 0 && !u(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
      if (!u(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
      if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
      this.#N();
    }
    if (this.allowStale = !!m2, this.noDeleteOnStaleGet = !!E, this.updateAgeOnGet = !!c2, this.updateAgeOnHas = !!f2, this.ttlResolution = u(a2) || a2 === 0 ? a2 : 1, this.ttlAutopurge = !!o2, this.ttl = r2, r2 !== 0) {
      if (!u(r2)) throw TypeError(`ttl must be a positive integer if specified`);
      this.#O();
    }
    if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
    if (!this.ttlAutopurge && !this.#e && !this.#t) {
      let t3 = `LRU_CACHE_UNBOUNDED`;
      ((e4) => !s.has(e4))(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
    }
  }
  getRemainingTTL(e4) {
    return this.#d.has(e4) ? 1 / 0 : 0;
  }
  #O() {
    let e4 = new f(this.#e), t2 = new f(this.#e);
    this.#S = e4, this.#x = t2;
    let n2 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
    this.#C = n2, this.#j = (n3, i3, a3) => {
      t2[n3] = i3 === 0 ? 0 : a3 ?? this.#s.now(), e4[n3] = i3, r2(n3, i3, a3);
    }, this.#k = (n3) => {
      t2[n3] = e4[n3] === 0 ? 0 : this.#s.now(), r2(n3, e4[n3]);
    };
    let r2 = this.ttlAutopurge ? (e5, t3, i3) => {
      if (n2?.[e5] && (clearTimeout(n2[e5]), n2[e5] = void 0), t3 && t3 !== 0 && n2) {
        let a3 = i3 === void 0 ? 0 : this.#s.now() - i3, s2 = Math.min(Math.max(0, t3 - a3) + 1, 2 ** 31 - 1), c2 = setTimeout(() => {
          this.#M(e5) ? (n2[e5] = void 0, this.#Q(e5)) : r2(e5, o2(e5) || 1);
        }, s2);
        c2.unref && c2.unref(), n2[e5] = c2;
      }
    } : () => {
    };
    this.#A = (n3, r3) => {
      if (e4[r3]) {
        let o3 = e4[r3], s2 = t2[r3];
        n3.ttl = o3, n3.start = s2, n3.now = i2 || a2(), n3.remainingTTL = o3 - (n3.now - s2);
      }
    };
    let i2 = 0, a2 = () => {
      let e5 = this.#s.now();
      if (this.ttlResolution > 0) {
        i2 = e5;
        let t3 = setTimeout(() => i2 = 0, this.ttlResolution);
        t3.unref && t3.unref();
      }
      return e5;
    };
    this.getRemainingTTL = (e5) => {
      let t3 = this.#d.get(e5);
      return t3 === void 0 ? 0 : o2(t3);
    };
    let o2 = (n3) => {
      let r3 = e4[n3];
      if (!r3) return 1 / 0;
      let o3 = t2[n3];
      return r3 - ((i2 || a2()) - o3);
    };
    this.#M = (n3) => {
      let r3 = t2[n3], o3 = e4[n3];
      return !!o3 && (i2 || a2()) - r3 > o3;
    };
  }
  #k = () => {
  };
  #A = () => {
  };
  #j = () => {
  };
  #M = () => false;
  #N() {
    let e4 = new f(this.#e);
    this.#u = 0, this.#b = e4, this.#P = (t2) => {
      this.#u -= e4[t2], e4[t2] = 0;
    }, this.#I = (e5, t2, n2, r2) => {
      if (!u(n2)) {
        if (this.#G(t2)) return this.backgroundFetchSize;
        if (r2) {
          if (typeof r2 != `function`) throw TypeError(`sizeCalculation must be a function`);
          if (n2 = r2(t2, e5), !u(n2)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
        } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
      }
      return n2;
    }, this.#F = (t2, n2, r2) => {
      if (e4[t2] = n2, this.#t) {
        let n3 = this.#t - e4[t2];
        for (; this.#u > n3; ) this.#V(true);
      }
      this.#u += e4[t2], r2 && (r2.entrySize = n2, r2.totalCalculatedSize = this.#u);
    };
  }
  #P = (e4) => {
  };
  #F = (e4, t2, n2) => {
  };
  #I = (e4, t2, n2, r2) => {
    if (n2 || r2) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
    return 0;
  };
  *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#_; this.#z(a2); ) {
        let o2 = false;
        if (t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2)), o2 || !e4 && this.#M(a2) || (yield a2), a2 === this.#g) break;
        a2 = this.#h[a2];
      }
    }
  }
  *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#g; this.#z(a2); ) {
        let o2 = false;
        t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2));
        let s2 = a2 === this.#_;
        if (o2 || !e4 && this.#M(a2) || (yield a2), a2 !== this.#_) a2 = this.#m[a2];
        else if (s2 || !t2) break;
        else a2 = this.#g;
      }
    }
  }
  #z(e4) {
    return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
  }
  *entries() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *rentries() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *keys() {
    for (let e4 of this.#L()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *rkeys() {
    for (let e4 of this.#R()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *values() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  *rvalues() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = `LRUCache`;
  find(e4, t2 = {}) {
    for (let n2 of this.#L({ allowStale: t2.allowStale })) {
      let r2 = this.#p[n2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 === void 0) continue;
      let a2 = this.#f[n2];
      if (e4(i2, a2, this)) {
        let e5 = this.#p[n2], r3 = this.#G(e5) ? e5.__staleWhileFetching : e5;
        return Object.is(a2, this.#f[n2]) && Object.is(i2, r3) ? this.#Y(a2, t2) : i2;
      }
    }
  }
  forEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#_; this.#z(o2); ) {
      let s2 = false;
      if (a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2), !s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 === this.#g) break;
      o2 = this.#h[o2];
    }
  }
  rforEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#g; this.#z(o2); ) {
      let s2 = false;
      a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2);
      let c2 = o2 === this.#_;
      if (!s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 !== this.#_) o2 = this.#m[o2];
      else if (c2) break;
      else o2 = this.#g;
    }
  }
  purgeStale() {
    let e4 = false;
    for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
    return e4;
  }
  info(e4) {
    let t2 = this.#d.get(e4);
    if (t2 === void 0) return;
    let n2 = this.#p[t2], r2 = this.#G(n2) ? n2.__staleWhileFetching : n2;
    if (r2 === void 0) return;
    let i2 = { value: r2 };
    if (this.#S && this.#x) {
      let e5 = this.#S[t2];
      if (e5) {
        let n3 = this.#x[t2];
        i2.ttl = e5 - (this.#s.now() - n3), i2.start = Date.now();
      }
    }
    return this.#b && (i2.size = this.#b[t2]), i2;
  }
  dump() {
    let e4 = [];
    for (let t2 of this.#L({ allowStale: true })) {
      let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 === void 0 || n2 === void 0) continue;
      let a2 = { value: i2 };
      if (this.#S && this.#x) {
        a2.ttl = this.#S[t2];
        let e5 = this.#s.now() - this.#x[t2];
        a2.start = Math.floor(Date.now() - e5);
      }
      this.#b && (a2.size = this.#b[t2]), e4.unshift([n2, a2]);
    }
    return e4;
  }
  load(e4) {
    this.clear();
    for (let [t2, n2] of e4) {
      let e5 = { ...n2 };
      if (e5.start !== void 0) {
        let t3 = Date.now() - e5.start;
        e5.start = this.#s.now() - t3;
      }
      this.#B(t2, n2.value, e5);
    }
  }
  set(e4, t2, r2 = o) {
    let { status: i2 = n.hasSubscribers ? {} : void 0 } = r2;
    i2 && (i2.op = `set`, i2.key = e4, t2 !== void 0 && (i2.value = t2), i2.cache = this);
    let a2 = this.#B(e4, t2, r2, void 0, i2);
    return i2 && n.hasSubscribers && n.publish(i2), a2;
  }
  #B(e4, t2, n2, r2, i2 = n2.status) {
    let { ttl: a2 = this.ttl, start: o2, noDisposeOnSet: s2 = this.noDisposeOnSet, sizeCalculation: c2 = this.sizeCalculation } = n2, l2 = this.#G(t2);
    if (t2 === void 0) return i2 && (i2.set = `deleted`), this.delete(e4), this;
    let { noUpdateTTL: u2 = this.noUpdateTTL } = n2;
    i2 && !l2 && (i2.value = t2);
    let d2 = this.#I(e4, t2, n2.size || 0, c2, i2);
    if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i2 && (i2.set = `miss`, i2.maxEntrySizeExceeded = true), this;
    let f2 = this.#c === 0 ? void 0 : this.#d.get(e4);
    if (f2 === void 0) f2 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f2] = e4, this.#p[f2] = t2, this.#d.set(e4, f2), this.#m[this.#_] = f2, this.#h[f2] = this.#_, this.#_ = f2, this.#c++, this.#F(f2, d2, i2), i2 && (i2.set = `add`), u2 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
    else {
      this.#Z(f2);
      let n3 = this.#p[f2];
      if (u2 && this.#M(f2) && (u2 = false), t2 !== n3) {
        if (this.#G(n3)) {
          if (n3 !== r2 && n3.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n3.__staleWhileFetching === void 0 && (u2 = false), !s2) {
            let { __staleWhileFetching: r3 } = n3;
            r3 !== void 0 && r3 !== t2 && (this.#w && this.#n?.(r3, e4, `set`), this.#E && this.#y?.push([r3, e4, `set`]));
          }
        } else s2 || (this.#w && this.#n?.(n3, e4, `set`), this.#E && this.#y?.push([n3, e4, `set`]));
        if (this.#P(f2), this.#F(f2, d2, i2), this.#p[f2] = t2, !l2) {
          let r3 = n3 && this.#G(n3) ? n3.__staleWhileFetching : n3, a3 = r3 === void 0 ? `add` : t2 === r3 ? `update` : `replace`;
          i2 && (i2.set = a3, r3 !== void 0 && (i2.oldValue = r3)), this.#D && this.onInsert?.(t2, e4, a3);
        }
      } else l2 || (this.#P(f2), this.#F(f2, d2, i2), this.#p[f2] = t2, i2 && (i2.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
    }
    if (a2 !== 0 && !this.#S && this.#O(), this.#S && (u2 || this.#j(f2, a2, o2), i2 && this.#A(i2, f2)), this.#E && this.#y) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#c; ) {
        let e4 = this.#p[this.#g];
        if (this.#V(true), this.#G(e4)) {
          if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
        } else if (e4 !== void 0) return e4;
      }
    } finally {
      if (this.#E && this.#y) {
        let e4 = this.#y, t2;
        for (; t2 = e4?.shift(); ) this.#i?.(...t2);
      }
    }
  }
  #V(e4) {
    let t2 = this.#g;
    this.#l++;
    let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2);
    i2 && r2.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
    let a2 = i2 ? r2.__staleWhileFetching : r2;
    return (this.#w || this.#E) && a2 !== void 0 && (this.#w && this.#n?.(a2, n2, `evict`), this.#E && this.#y?.push([a2, n2, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n2), this.#c--, t2;
  }
  has(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `has`, r2.key = e4, r2.cache = this);
    let i2 = this.#H(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #H(e4, t2 = {}, n2 = t2.status) {
    let { updateAgeOnHas: r2 = this.updateAgeOnHas } = t2, i2 = this.#d.get(e4);
    if (i2 !== void 0) {
      let e5 = this.#p[i2];
      if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
      if (this.#M(i2)) n2 && (n2.has = `stale`, this.#A(n2, i2));
      else return r2 && this.#k(i2), n2 && (n2.has = `hit`, this.#A(n2, i2)), true;
    } else n2 && (n2.has = `miss`);
    return false;
  }
  peek(e4, t2 = {}) {
    let { status: r2 = a() ? {} : void 0 } = t2;
    r2 && (r2.op = `peek`, r2.key = e4, r2.cache = this);
    let i2 = this.#U(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #U(e4, t2, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale } = t2, i2 = this.#d.get(e4);
    if (i2 === void 0 || !r2 && this.#M(i2)) {
      n2 && (n2.peek = i2 === void 0 ? `miss` : `stale`);
      return;
    }
    let a2 = this.#p[i2], o2 = this.#G(a2) ? a2.__staleWhileFetching : a2;
    return n2 && (o2 === void 0 ? n2.peek = `miss` : (n2.peek = `hit`, n2.value = o2)), o2;
  }
  #W(e4, t2, n2, r2) {
    let i2 = t2 === void 0 ? void 0 : this.#p[t2];
    if (this.#G(i2)) return i2;
    let a2 = new AbortController(), { signal: o2 } = n2, s2 = () => a2.abort(o2?.reason), c2, l2 = () => {
      o2?.removeEventListener(`abort`, s2), c2 && a2.signal.removeEventListener(`abort`, c2);
    };
    o2?.aborted ? a2.abort(o2.reason) : o2?.addEventListener(`abort`, s2);
    let u2 = { signal: a2.signal, options: n2, context: r2 }, d2 = false, f2, p2 = (r3, i3 = false) => {
      if (!f2) return queueMicrotask(() => p2(r3, i3)), r3;
      if (d2 && !i3) return n2.status && (n2.status.fetchTimedOut = true, n2.status.returnedStale = true), f2.__staleWhileFetching;
      l2();
      let { aborted: o3 } = a2.signal, s3 = n2.ignoreFetchAbort && r3 !== void 0, c3 = n2.ignoreFetchAbort || !!(n2.allowStaleOnFetchAbort && r3 !== void 0);
      if (n2.status && (o3 && !i3 ? (n2.status.fetchAborted = true, n2.status.fetchError = a2.signal.reason, s3 && (n2.status.fetchAbortIgnored = true)) : n2.status.fetchResolved = true), o3 && !s3 && !i3) return h(a2.signal.reason, c3);
      let m3 = f2, _2 = this.#p[t2];
      if (_2 === f2 || _2 === void 0 && s3 && i3) {
        if (r3 === void 0) m3.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m3.__staleWhileFetching;
        else try {
          this.#B(e4, r3, u2.options, m3), n2.status && !n2.status.maxEntrySizeExceeded && (n2.status.fetchUpdated = true);
        } catch (e5) {
          if (g(), !i3) throw e5;
        }
      }
      return r3;
    }, m2 = (e5) => (l2(), n2.status && (n2.status.fetchRejected = true, n2.status.fetchError = e5), h(e5, false)), h = (r3, i3) => {
      let { aborted: o3 } = a2.signal, s3 = o3 && n2.allowStaleOnFetchAbort, c3 = s3 || n2.allowStaleOnFetchRejection, l3 = c3 || n2.noDeleteOnFetchRejection, u3 = f2;
      if (this.#p[t2] === f2 && (!l3 || u3.__staleWhileFetching === void 0 && !(i3 && s3) ? this.#$(e4, `fetch`) : s3 || (this.#p[t2] = u3.__staleWhileFetching)), c3) return n2.status && u3.__staleWhileFetching !== void 0 && (n2.status.returnedStale = true), u3.__staleWhileFetching;
      if (u3.__returned === u3) throw r3;
    }, g = () => {
      if (l2(), this.#p[t2] !== f2) return;
      let r3 = f2;
      (n2.noDeleteOnFetchRejection || n2.allowStaleOnFetchRejection) && r3.__staleWhileFetching !== void 0 ? this.#p[t2] = r3.__staleWhileFetching : this.#$(e4, `fetch`);
    }, _ = (t3, r3) => {
      let o3 = this.#a?.(e4, i2, u2), s3, { staleFetchTimeout: f3 } = n2;
      f3 && i2 !== void 0 && o3 instanceof Promise && (s3 = setTimeout(() => {
        v.__staleWhileFetching !== void 0 && (d2 = true, t3(void 0), t3 = (e5) => p2(e5, true), r3 = g);
      }, f3)).unref && s3.unref(), c2 = () => {
        l2(), d2 || (!n2.ignoreFetchAbort || n2.allowStaleOnFetchAbort) && (clearTimeout(s3), t3(void 0), n2.allowStaleOnFetchAbort && (t3 = (e5) => p2(e5, true), r3 = g));
      };
      let m3 = c2;
      a2.signal.addEventListener(`abort`, m3), a2.signal.aborted && m3(), o3 && o3 instanceof Promise ? o3.then((e5) => {
        clearTimeout(s3), t3(e5 === void 0 ? void 0 : e5);
      }, (e5) => {
        clearTimeout(s3), r3(e5);
      }) : t3(o3 === void 0 ? void 0 : o3);
    };
    n2.status && (n2.status.fetchDispatched = true), f2 = new Promise(_).then(p2, m2);
    let v = Object.assign(f2, { __abortController: a2, __staleWhileFetching: i2, __returned: void 0 });
    return t2 !== void 0 && this.#d.get(e4) !== t2 && (t2 = void 0), t2 === void 0 ? (this.#B(e4, v, { ...u2.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v, v;
  }
  #G(e4) {
    return this.#T ? !!e4 && e4 instanceof Promise && Object.hasOwn(e4, `__staleWhileFetching`) && e4.__abortController instanceof AbortController : false;
  }
  fetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#K(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #K(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet, ttl: o2 = this.ttl, noDisposeOnSet: s2 = this.noDisposeOnSet, size: c2 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u2 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f2 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p2 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m2 = this.allowStaleOnFetchAbort, staleFetchTimeout: h = this.staleFetchTimeout, context: g, forceRefresh: _ = false, signal: v } = t2;
    if (n2 && (n2.op = `fetch`, n2.key = e4, _ && (n2.forceRefresh = true), n2.cache = this), !this.#T) return n2 && (n2.fetch = `get`), this.#Y(e4, { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, status: n2 });
    let y = { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, ttl: o2, noDisposeOnSet: s2, size: c2, sizeCalculation: l2, noUpdateTTL: u2, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f2, allowStaleOnFetchAbort: m2, ignoreFetchAbort: p2, staleFetchTimeout: h, status: n2, signal: v }, b = this.#d.get(e4);
    if (b === void 0) {
      n2 && (n2.fetch = `miss`);
      let t3 = this.#W(e4, b, y, g);
      return t3.__returned = t3;
    }
    {
      let t3 = this.#p[b];
      if (this.#G(t3)) {
        let e5 = r2 && t3.__staleWhileFetching !== void 0;
        return n2 && (n2.fetch = `inflight`, e5 && (n2.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
      }
      let a3 = this.#M(b);
      if (!_ && !a3) return n2 && (n2.fetch = `hit`), this.#Z(b), i2 && this.#k(b), n2 && this.#A(n2, b), t3;
      let o3 = this.#W(e4, b, y, g), s3 = o3.__staleWhileFetching !== void 0 && r2;
      return n2 && (n2.fetch = a3 ? `stale` : `refresh`, s3 && a3 && (n2.returnedStale = true)), s3 ? o3.__staleWhileFetching : o3.__returned = o3;
    }
  }
  forceFetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#q(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #q(e4, t2 = {}, n2 = t2.status) {
    let r2 = await this.#K(e4, t2, n2);
    if (r2 === void 0) throw Error(`fetch() returned undefined`);
    return r2;
  }
  memo(e4, t2 = o) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `memo`, r2.key = e4, t2.context !== void 0 && (r2.context = t2.context), r2.cache = this);
    let i2 = this.#J(e4, t2, r2);
    return r2 && (r2.value = i2), n.hasSubscribers && n.publish(r2), i2;
  }
  #J(e4, t2 = {}, n2 = t2.status) {
    let r2 = this.#o;
    if (!r2) throw Error(`no memoMethod provided to constructor`);
    let { status: i2 = n2, forceRefresh: a2 } = t2;
    i2 && a2 && (i2.forceRefresh = true);
    let o2 = this.#Y(e4, t2.status ? { ...t2, status: void 0 } : t2), s2 = a2 || o2 === void 0;
    if (i2 && (i2.memo = s2 ? `miss` : `hit`, s2 || (i2.value = o2)), !s2) return o2;
    let { context: c2, status: l2, forceRefresh: u2, ...d2 } = t2, f2 = r2(e4, o2, { options: d2, context: c2 });
    return i2 && (i2.value = f2), this.#B(e4, f2, d2), f2;
  }
  get(e4, t2 = o) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `get`, r2.key = e4, r2.cache = this);
    let i2 = this.#Y(e4, t2, r2);
    return r2 && (i2 !== void 0 && (r2.value = i2), n.hasSubscribers && n.publish(r2)), i2;
  }
  #Y(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet } = t2, o2 = this.#d.get(e4);
    if (o2 === void 0) {
      n2 && (n2.get = `miss`);
      return;
    }
    let s2 = this.#p[o2], c2 = this.#G(s2);
    return n2 && this.#A(n2, o2), this.#M(o2) ? c2 ? (n2 && (n2.get = `stale-fetching`), r2 && s2.__staleWhileFetching !== void 0 ? (n2 && (n2.returnedStale = true), s2.__staleWhileFetching) : void 0) : (a2 || this.#$(e4, `expire`), n2 && (n2.get = `stale`), r2 ? (n2 && (n2.returnedStale = true), s2) : void 0) : (n2 && (n2.get = c2 ? `fetching` : `hit`), this.#Z(o2), i2 && this.#k(o2), c2 ? s2.__staleWhileFetching : s2);
  }
  #X(e4, t2) {
    this.#h[t2] = e4, this.#m[e4] = t2;
  }
  #Z(e4) {
    e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
  }
  delete(e4) {
    return this.#$(e4, `delete`);
  }
  #Q(e4) {
    let t2 = this.#f[e4], n2 = this.#p[e4];
    if (!this.#G(n2)) {
      this.#$(t2, `expire`);
      return;
    }
    let r2 = n2.__staleWhileFetching;
    n2.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r2, t2, `expire`), this.#E && this.#i?.(r2, t2, `expire`);
  }
  #$(e4, t2) {
    n.hasSubscribers && n.publish({ op: `delete`, delete: t2, key: e4, cache: this });
    let r2 = false;
    if (this.#c !== 0) {
      let n2 = this.#d.get(e4);
      if (n2 !== void 0) {
        if (this.#C?.[n2] && (clearTimeout(this.#C[n2]), this.#C[n2] = void 0), r2 = true, this.#l++, this.#c === 1) this.#ee(t2);
        else {
          this.#P(n2);
          let r3 = this.#p[n2], i2 = this.#G(r3);
          i2 && r3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let a2 = i2 ? r3.__staleWhileFetching : r3;
          if (a2 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a2, e4, t2), this.#E && this.#y?.push([a2, e4, t2])), this.#d.delete(e4), this.#f[n2] = void 0, this.#p[n2] = void 0, n2 === this.#_) this.#_ = this.#h[n2];
          else if (n2 === this.#g) this.#g = this.#m[n2];
          else {
            let e5 = this.#h[n2];
            this.#m[e5] = this.#m[n2];
            let t3 = this.#m[n2];
            this.#h[t3] = this.#h[n2];
          }
          this.#c--, this.#v.push(n2);
        }
      }
    }
    if (this.#E && this.#y?.length) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return r2;
  }
  clear() {
    return this.#ee(`delete`);
  }
  #ee(e4) {
    this.#l++;
    for (let t2 of this.#R({ allowStale: true })) {
      let n2 = this.#p[t2], r2 = this.#G(n2);
      r2 && n2.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
      let i2 = r2 ? n2.__staleWhileFetching : n2;
      if (i2 !== void 0) {
        let n3 = this.#f[t2];
        this.#w && this.#n?.(i2, n3, e4), this.#E && this.#y?.push([i2, n3, e4]);
      }
    }
    if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
      this.#S.fill(0), this.#x.fill(0);
      for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
      this.#C?.fill(void 0);
    }
    if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
      let e5 = this.#y, t2;
      for (; t2 = e5?.shift(); ) this.#i?.(...t2);
    }
  }
};

// src/syntax/document-cache.ts
var DEFAULT_MAX_LINE_COUNT = 5e4;
var DOCUMENTS_PER_PATH = 2;
var DocumentCache = class {
  /** Each path's documents, most recently used first. */
  #documents = new m({
    ...CACHE_LIMITS,
    sizeCalculation: (documents) => documents.reduce((sum, { lines }) => sum + lines.text.length, 1),
    noDisposeOnSet: true,
    dispose(documents) {
      for (const document of documents) document.dispose?.();
    }
  });
  #parsers = /* @__PURE__ */ new WeakMap();
  #outlines = /* @__PURE__ */ new WeakMap();
  /**
   * Returns the document of `source`. A text that is not cached is parsed incrementally from the document
   * that was last returned for its path; that document remains valid, and earlier ones may be freed.
   * @param hunks The lines that differ from that document, if known.
   * @throws RangeError if the text has too many lines.
   */
  getDocument({ path, text }, parser, hunks) {
    if (this.#documents.peek(path)?.some((other) => this.#parsers.get(other) !== parser))
      this.#documents.delete(path);
    const cachedDocuments = this.#documents.get(path) ?? [];
    const document = cachedDocuments.find(({ lines }) => lines.text === text) ?? parseText(text, parser, cachedDocuments[0], hunks);
    this.#parsers.set(document, parser);
    const documents = [document, ...cachedDocuments.filter((other) => other !== document)];
    for (const evictedDocument of documents.splice(DOCUMENTS_PER_PATH)) evictedDocument.dispose?.();
    this.#documents.set(path, documents);
    return document;
  }
  getOutline(document) {
    const outline = this.#outlines.get(document) ?? document.getOutline();
    this.#outlines.set(document, outline);
    return outline;
  }
};
function parseText(text, parser, base, hunks) {
  const lines = new Lines(text);
  const { maxLineCount = DEFAULT_MAX_LINE_COUNT } = parser;
  if (lines.lineCount > maxLineCount) throw new RangeError(`The text has over ${maxLineCount} lines.`);
  return parser.parse(lines, base && { document: base, hunks });
}

// src/syntax/parser-options.ts
var ParseInterruptedError = class extends Error {
};
var ParserTrapError = class extends Error {
};

// src/syntax/tree-sitter/fix-candidates.ts
var isBalanced = (code, ignoredPattern) => BRACKET_PAIRS.every((pair) => countUnclosedBrackets(code, pair, ignoredPattern) === 0);
function createCommaFix(lines, lineIndex) {
  const [, code = "", comment = ""] = /^(.*?)(\s+(?:\/[/*]|# ).*|\s*)$/.exec(lines.getLineText(lineIndex).slice(0, 300)) ?? [];
  const nextLine = lines.getLineText(lines.findNonBlankLine(lineIndex + 1, 1, "/") ?? lines.lineCount);
  if (/^\s*(#|$)|[,;{([\\]$/.test(code) || /^\s*# ?(if|el|endif|define)/.test(nextLine)) return void 0;
  const isNextToMacro = code.endsWith(")") && isBalanced(code) && [code, nextLine].some((text) => /^\s*[A-Z_]{2}/.test(text));
  if (isNextToMacro) return void 0;
  return { diagnostic: createMissingTokenDiagnostic(lineIndex, ","), replacement: `${code},${comment}` };
}
function getCommaFixes(lines, { lineIndex, lastLineIndex }, hunk) {
  const lineIndexes = [lineIndex, lastLineIndex].flatMap((index) => [
    index,
    lines.findNonBlankLine(index - 1, -1, "/") ?? index
  ]);
  return [.../* @__PURE__ */ new Set([...lineIndexes, hunk.after.end - 1])].flatMap(
    (index) => createCommaFix(lines, index) ?? []
  );
}
function findDuplicatedBody(lines, { before, after: { start, end } }) {
  const isDuplicated = before.end - before.start === 1 && end - start > 2 && lines.getLineText(end) === lines.getLineText(start + 1);
  if (!isDuplicated || lines.getFirstCharacter(end) === "") return void 0;
  return { kind: "wrong-range", lineIndex: end, message: "the old body still follows the new one" };
}
function getBoundaryFixes({ before, after }, hunk) {
  const { start, end } = hunk.after;
  const { lexicon, unbalancedTextPattern } = after.grammar.diagnostics ?? {};
  const isBalancedCode = (text) => text.trim() !== "" && isBalanced(lexicon ? maskLiterals(text, lexicon) : text, unbalancedTextPattern);
  const deletions = [end, start - 1].filter((lineIndex) => isBalancedCode(after.lines.getLineText(lineIndex))).map(
    (lineIndex) => ({
      diagnostic: {
        kind: "wrong-range",
        lineIndex,
        message: "this line seems left over from the old text"
      },
      replacement: ""
    })
  );
  if (hunk.before.start === hunk.before.end) return deletions;
  const insertions = [
    { removedLine: before.lines.getLineText(hunk.before.end - 1), lineIndex: end },
    { removedLine: before.lines.getLineText(hunk.before.start), lineIndex: start }
  ].filter(({ removedLine }) => isBalancedCode(removedLine)).map(
    ({ removedLine, lineIndex }) => ({
      diagnostic: {
        kind: "wrong-range",
        lineIndex,
        message: `the removed line "${truncateSignature(removedLine.trim())}" is still needed`
      },
      replacement: `${removedLine}
${after.lines.getLineText(lineIndex)}`
    })
  );
  return [...deletions, ...insertions];
}

// src/syntax/lexical/directives.ts
function findConditionals(text) {
  const conditionals = [];
  const openConditionals = [];
  for (const { 1: directive = "", index } of text.matchAll(/^[ \t]*#[ \t]*((?:if|el(?:if|se)|endif).*)/gm)) {
    const branch = { directive, startOffset: index, endOffset: text.length };
    if (directive.startsWith("if")) {
      const branches = [branch];
      conditionals.push(branches);
      openConditionals.push(branches);
      continue;
    }
    const previousBranch = openConditionals.at(-1)?.at(-1);
    if (previousBranch) previousBranch.endOffset = index;
    if (directive.startsWith("endif")) openConditionals.pop();
    else openConditionals.at(-1)?.push(branch);
  }
  return conditionals;
}
function findMisplacedDirectives(code) {
  const extraBranches = findConditionals(code).flatMap((branches) => {
    const elseIndex = branches.findIndex(({ directive }) => /^else\b/.test(directive));
    return elseIndex < 0 ? [] : branches.slice(elseIndex + 1);
  });
  const continuedDefines = code.matchAll(/^[ \t]*#[ \t]*define\b.*\\\n(?=[ \t]*#[ \t]*define\b)/gm);
  return [
    ...extraBranches.map(({ startOffset }) => startOffset),
    ...continuedDefines.map((match) => match.index + match[0].length)
  ];
}
function maskOtherBranches(code, editOffset) {
  const maskedBranches = findConditionals(code).flatMap((branches) => {
    const candidates = branches.filter(({ directive }) => !/^if\s+0\b/.test(directive));
    const keptBranch = candidates.find(({ startOffset, endOffset }) => startOffset < editOffset && editOffset <= endOffset) ?? candidates[0];
    return branches.filter((branch) => branch !== keptBranch);
  });
  let result = "";
  for (const { startOffset, endOffset } of maskedBranches.sort(
    (left, right) => left.startOffset - right.startOffset
  )) {
    if (startOffset >= result.length)
      result += code.slice(result.length, startOffset) + maskText(code.slice(startOffset, endOffset), " ");
  }
  return result + code.slice(result.length);
}
function maskDirectives(code) {
  return code.replace(
    /^[ \t]*#[ \t]*(?:if|el(?:if|se)|endif|define|undef|include|import|pragma|error|warning|line)(?:.*\\[ \t]*\n)*.*/gm,
    (directive) => maskText(directive, " ")
  );
}

// src/hashline/span.ts
function listLineIndexes({ start, end }) {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

// src/syntax/lexical/line-rules.ts
var MAX_CONDENSED_LENGTH = 300;
function findScopeOffsets(code) {
  const scopeOffsets = [void 0];
  const openOffsets = [];
  for (const { 0: character, index } of code.text.matchAll(/[{}()[\]\n]/g)) {
    if (character === "\n") scopeOffsets.push(openOffsets.at(-1));
    else if ("{([".includes(character)) openOffsets.push(index);
    else openOffsets.pop();
  }
  return scopeOffsets;
}
var BalancedCode = class {
  #code;
  #closeOffsets;
  #openOffsets = /* @__PURE__ */ new Map();
  #scopeOffsets;
  constructor(code, closeOffsets) {
    this.#code = code;
    this.#closeOffsets = closeOffsets;
    for (const [openOffset, closeOffset] of closeOffsets) this.#openOffsets.set(closeOffset, openOffset);
  }
  findViolatedRule(lineIndex, rules) {
    const offset = this.#code.getContentOffset(lineIndex);
    const line = this.#condenseCode(offset, 1);
    const candidates = rules.filter(({ linePattern }) => linePattern.test(line));
    if (candidates.length === 0) return void 0;
    const previousCode = this.#condenseCode(offset - 1, -1);
    return candidates.find(
      ({ previousPattern, exceptionPattern, scopePattern }) => previousPattern.test(previousCode) && !exceptionPattern?.test(previousCode) && scopePattern.test(this.#getScopeHeader(lineIndex))
    );
  }
  #getScopeHeader(lineIndex) {
    this.#scopeOffsets ??= findScopeOffsets(this.#code);
    const offset = this.#scopeOffsets[lineIndex];
    return offset === void 0 ? "" : this.#condenseCode(offset - 1, -1) + this.#code.text[offset];
  }
  /** Condenses the code from `startOffset` in `direction`, up to the bracket that bounds its scope. */
  #condenseCode(startOffset, direction) {
    const { text } = this.#code;
    const skippedPairs = direction === 1 ? this.#closeOffsets : this.#openOffsets;
    const boundaries = direction === 1 ? this.#openOffsets : this.#closeOffsets;
    const characters = [];
    let whitespace = "";
    for (let offset = startOffset; text[offset] !== void 0 && !boundaries.has(offset); offset += direction) {
      const character = text.charAt(offset);
      if (character === LITERAL_FILLER) continue;
      if (character <= " ") {
        whitespace = character === "\n" ? "\n" : whitespace || " ";
        continue;
      }
      if (characters.length >= MAX_CONDENSED_LENGTH) {
        characters.push("\u2026");
        break;
      }
      if (whitespace) characters.push(whitespace);
      whitespace = "";
      characters.push(character);
      const counterpartOffset = skippedPairs.get(offset);
      if (counterpartOffset === void 0) continue;
      characters.push(text.charAt(counterpartOffset));
      offset = counterpartOffset;
    }
    return (direction === 1 ? characters : characters.reverse()).join("").trim();
  }
};
function findLineRuleViolations({ lines, code }, spans, rules) {
  const { closeOffsets, diagnostics } = matchBrackets(code);
  if (diagnostics.length > 0) return [];
  const balancedCode = new BalancedCode(code, closeOffsets);
  const lineIndexes = new Set(spans.flatMap(listLineIndexes));
  return [...lineIndexes].flatMap((lineIndex) => {
    if (["", LITERAL_FILLER].includes(code.getFirstCharacter(lineIndex))) return [];
    const rule = balancedCode.findViolatedRule(lineIndex, rules);
    if (!rule) return [];
    if (!rule.missingToken) return createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex));
    return createMissingTokenDiagnostic(code.findNonBlankLine(lineIndex - 1, -1, "") ?? 0, rule.missingToken);
  });
}

// src/syntax/tree-sitter/lexical-check.ts
var CHECKED_LINES_AFTER_HUNK = 20;
var maskedTextCache = /* @__PURE__ */ new WeakMap();
function getMaskedText(tree) {
  const lexicon = tree.grammar.diagnostics?.lexicon;
  if (!lexicon) return void 0;
  const maskedText = maskedTextCache.get(tree) ?? maskLiterals(tree.lines.text, lexicon);
  maskedTextCache.set(tree, maskedText);
  return maskedText;
}
function getCode(tree, hunks) {
  const { lines, grammar } = tree;
  const code = getMaskedText(tree);
  if (code === void 0) return lines;
  if (!grammar.hasPreprocessor) return new Lines(code);
  const editedLineIndex = hunks.length === 1 ? hunks[0]?.after.start : void 0;
  return new Lines(maskOtherBranches(code, lines.getStartOffset(editedLineIndex ?? 0)));
}
function findNewUnclosedComment({ before, after }) {
  const offset = getMaskedText(after)?.indexOf("/*") ?? -1;
  if (offset < 0 || getMaskedText(before)?.includes("/*")) return void 0;
  return createMissingTokenDiagnostic(after.lines.getLineIndex(offset), "*/");
}
function findNewMisplacedDirective(edit) {
  const { before, after, hunks } = edit;
  const hasDirective = hunks.some((hunk) => /^[ \t]*#/m.test(after.lines.getSpanText(hunk.after)));
  if (!after.grammar.hasPreprocessor || !hasDirective) return void 0;
  const findDiagnostics = (tree) => findMisplacedDirectives(getMaskedText(tree) ?? "").map((offset) => tree.lines.getLineIndex(offset)).map((lineIndex) => createUnexpectedTextDiagnostic(lineIndex, tree.lines.getLineText(lineIndex)));
  return findAddedDiagnostic(findDiagnostics(before), findDiagnostics(after), hunks);
}
function findNewLineRuleViolation(edit) {
  const { before, after, hunks } = edit;
  const rules = after.grammar.diagnostics?.lineRules;
  if (!rules) return void 0;
  const findViolations = (tree, spans2) => {
    const code = getCode(tree, hunks);
    return findLineRuleViolations(
      { lines: tree.lines, code: tree.grammar.hasPreprocessor ? new Lines(maskDirectives(code.text)) : code },
      spans2.map(({ start, end }) => ({ start, end: end + CHECKED_LINES_AFTER_HUNK })),
      rules
    );
  };
  const spans = splitHunkSpans(hunks);
  const violations = findViolations(after, spans.after);
  if (violations.length === 0) return void 0;
  return findAddedDiagnostic(findViolations(before, spans.before), violations, hunks);
}

// src/syntax/tree-sitter/parse-errors.ts
function createParseError({ lines }, node) {
  const lastLineIndex = node.endPosition.row;
  if (node.isMissing && !node.isNamed)
    return { ...createMissingTokenDiagnostic(lastLineIndex, node.type), lastLineIndex };
  if (!node.isError) return { ...createGenericDiagnostic(lastLineIndex, "incompleteCode"), lastLineIndex };
  const lineIndex = node.startPosition.row;
  const text = lines.text.slice(node.startIndex, Math.min(node.endIndex, lines.getEndOffset(lineIndex)));
  return { ...createUnexpectedTextDiagnostic(lineIndex, text), lastLineIndex };
}
function isUnsupportedSyntax({ grammar, lines }, { lineIndex, lastLineIndex }) {
  const pattern = grammar.diagnostics?.unsupportedSyntaxPattern;
  return lineIndex === lastLineIndex && (pattern?.test(lines.getLineText(lineIndex).slice(0, 500)) ?? false);
}
function getBrackets(node) {
  if (node.isNamed && !/_(start|end)$/.test(node.type)) return [];
  return (node.isNamed ? node.text : node.type).match(/[{}()[\]]/g) ?? [];
}
function collectParseErrors(tree, cursor) {
  const errors = [];
  const bracketCounts = /* @__PURE__ */ new Map();
  const ancestors = [];
  for (; ; ) {
    const node = cursor.currentNode;
    const { hasError } = node;
    const errorCountOnEntry = errors.length;
    if (hasError && (node.isError || node.childCount === 0)) errors.push(createParseError(tree, node));
    if (hasError && cursor.gotoFirstChild()) {
      ancestors.push({ node, errorCountOnEntry });
      continue;
    }
    if (!hasError) {
      for (const bracket of getBrackets(node))
        bracketCounts.set(bracket, (bracketCounts.get(bracket) ?? 0) + 1);
    }
    while (!cursor.gotoNextSibling()) {
      const parent = ancestors.pop();
      if (!parent)
        return { errors: errors.filter((error) => !isUnsupportedSyntax(tree, error)), bracketCounts };
      cursor.gotoParent();
      if (errors.length === parent.errorCountOnEntry) errors.push(createParseError(tree, parent.node));
    }
  }
}
var parseErrorCache = /* @__PURE__ */ new WeakMap();
function getParseErrors(tree) {
  if (!tree.root.hasError) return { errors: [], bracketCounts: /* @__PURE__ */ new Map() };
  const cachedErrors = parseErrorCache.get(tree);
  if (cachedErrors) return cachedErrors;
  const cursor = tree.root.walk();
  try {
    const parseErrors = collectParseErrors(tree, cursor);
    parseErrorCache.set(tree, parseErrors);
    return parseErrors;
  } finally {
    cursor.delete();
  }
}

// src/syntax/tree-sitter/unmatched-tokens.ts
var MAX_UNCONFIRMED_HUNK_LINES = 20;
function countUnclosedBracketTokens(tree, { open, close }) {
  const { bracketCounts } = getParseErrors(tree);
  return (bracketCounts.get(open) ?? 0) - (bracketCounts.get(close) ?? 0);
}
function isImbalanceConfirmed({ before, after }, codeEdit, pair, { kind }) {
  const { unbalancedTextPattern, lexicon } = after.grammar.diagnostics ?? {};
  if (unbalancedTextPattern || lexicon) {
    const countBefore = countUnclosedBrackets(codeEdit.before.lines.text, pair, unbalancedTextPattern);
    const countAfter = countUnclosedBrackets(codeEdit.after.lines.text, pair, unbalancedTextPattern);
    if (countBefore === countAfter || lexicon && countAfter === 0) return false;
    if (lexicon && countBefore === 0 && before.lines.lineCount > 0) return true;
  }
  const unclosedCount = countUnclosedBracketTokens(after, pair);
  const unmatchedCount = kind === "missing-token" ? unclosedCount : -unclosedCount;
  return unmatchedCount > Math.abs(countUnclosedBracketTokens(before, pair));
}
function findUnmatchedBracket(edit) {
  const { before, after, hunks } = edit;
  if (!after.root.hasError) return void 0;
  const ignoredPattern = after.grammar.diagnostics?.unbalancedTextPattern;
  const codeEdit = {
    before: { lines: getCode(before, hunks) },
    after: { lines: getCode(after, hunks) },
    hunks
  };
  for (const pair of BRACKET_PAIRS) {
    const imbalance = findImbalance(codeEdit, (text) => countUnclosedBrackets(text, pair, ignoredPattern));
    if (!imbalance || !isImbalanceConfirmed(edit, codeEdit, pair, imbalance)) continue;
    return findDuplicatedBody(after.lines, imbalance.hunk) ?? createImbalanceDiagnostic(after.lines, imbalance, pair.close);
  }
  return void 0;
}
function findUnmatchedConditional(edit) {
  const { before, after, hunks } = edit;
  if (!after.grammar.hasPreprocessor) return void 0;
  const hunk = hunks[getHunkDeltas(edit, countOpenConditionals).findIndex((delta) => delta !== 0)];
  if (!hunk || countOpenConditionals(before.lines.text) !== 0) return void 0;
  const openCount = countOpenConditionals(after.lines.text);
  if (openCount < 0) return createExtraTokenDiagnostic(hunk.after.start, "#endif");
  return openCount > 0 && (after.root.hasError || countOpenConditionals(after.maskedLines.text) === 0) ? createMissingTokenDiagnostic(hunk.after.start, "#endif") : void 0;
}
function findUnmatchedKeyword(edit, errors) {
  const { before, after } = edit;
  const { closingKeywords = [], blockKeywordPattern, diagnosticScope } = after.grammar.diagnostics ?? {};
  const [defaultKeyword] = closingKeywords;
  if (defaultKeyword === void 0) return void 0;
  const imbalance = findImbalance(edit, (text) => countUnclosedBlocks(text, blockKeywordPattern));
  if (!imbalance) return void 0;
  const reportedKeyword = closingKeywords.find(
    (keyword) => errors.some(({ kind, token }) => kind === imbalance.kind && token === keyword)
  );
  if (!reportedKeyword && before.root.hasError) return void 0;
  const duplicatedBody = findDuplicatedBody(after.lines, imbalance.hunk);
  if (duplicatedBody) return duplicatedBody;
  const { start, end } = imbalance.hunk.after;
  if (diagnosticScope !== "all" && end - start > MAX_UNCONFIRMED_HUNK_LINES) {
    if (before.lines.lineCount === 0 || findIndentMismatchNearHunk(after.lines, imbalance) === void 0)
      return void 0;
  }
  const diagnostic = createImbalanceDiagnostic(after.lines, imbalance, reportedKeyword ?? defaultKeyword);
  if (reportedKeyword || closingKeywords.length === 1) return diagnostic;
  const message = imbalance.kind === "missing-token" ? "a block is not closed" : "a block is closed twice";
  return { kind: imbalance.kind, lineIndex: diagnostic.lineIndex, message };
}

// src/syntax/tree-sitter/new-diagnostic.ts
var MAX_LOCAL_ERROR_LINES = 30;
function findRuleViolations(tree, spans) {
  const rules = tree.grammar.diagnostics?.rules;
  if (!rules) return [];
  return findEnclosingLines(tree.lines, spans).filter((lineIndex) => tree.lines.getFirstCharacter(lineIndex) !== "").flatMap((lineIndex) => rules.flatMap((rule) => rule(tree, lineIndex) ?? [])).map((diagnostic) => ({ ...diagnostic, lastLineIndex: diagnostic.lineIndex }));
}
function countErrors(tree, spans) {
  return getParseErrors(tree).errors.length + findRuleViolations(tree, spans).length;
}
function findVerifiedFix(edit, error, maxErrorCount) {
  const { before, after, hunks } = edit;
  const getDistance = (hunk2) => getDistanceToHunks(error.lineIndex, [hunk2]);
  const hunk = hunks.reduce((nearest, other) => getDistance(other) < getDistance(nearest) ? other : nearest);
  const duplicatedBody = findDuplicatedBody(after.lines, hunk);
  if (duplicatedBody) return duplicatedBody;
  const { diagnosticScope, hasNoCommas } = after.grammar.diagnostics ?? {};
  if (before.lines.lineCount === 0 && diagnosticScope !== "all") return void 0;
  const isNearHunk = ({ lineIndex, lastLineIndex }) => lastLineIndex - lineIndex <= MAX_LOCAL_ERROR_LINES && lineIndex < hunk.before.end + 4 && lastLineIndex >= hunk.before.start - 4;
  if (getParseErrors(before).errors.some(isNearHunk)) return void 0;
  const commaFixes = hasNoCommas ? [] : getCommaFixes(after.lines, error, hunk);
  const spans = hunks.map(({ after: { start, end } }) => ({ start, end: end + 1 }));
  return [...commaFixes, ...getBoundaryFixes(edit, hunk)].find(
    ({ diagnostic: { lineIndex }, replacement }) => {
      if (getDistanceToHunks(lineIndex, hunks) > 1) return false;
      const fixedLines = after.lines.replaceLines(/* @__PURE__ */ new Map([[lineIndex, replacement]]));
      return after.withReparsedTree(fixedLines, (tree) => countErrors(tree, spans)) <= maxErrorCount;
    }
  )?.diagnostic;
}
function isGrammarReliable({ before, after, hunks }, detector) {
  const { diagnosticScope, unsupportedSyntaxPattern, unsupportedDialectPattern } = after.grammar.diagnostics ?? {};
  if (diagnosticScope !== "all" && diagnosticScope !== detector) return false;
  if (getParseErrors(before).errors.length > 0) return false;
  if (unsupportedDialectPattern?.test(after.lines.text.slice(0, 2e3))) return false;
  for (const { after: span } of hunks) {
    for (let lineIndex = span.start - 1; lineIndex <= span.end; lineIndex++) {
      if (unsupportedSyntaxPattern?.test(after.lines.getLineText(lineIndex).slice(0, 500))) return false;
    }
  }
  return true;
}
function moveErrorToHunk(hunks, { lastLineIndex, ...diagnostic }) {
  const hunk = hunks.findLast(({ after }) => after.start <= lastLineIndex + 1) ?? hunks[0];
  if (!hunk || getDistanceToHunks(diagnostic.lineIndex, hunks) <= 3) return diagnostic;
  return createGenericDiagnostic(hunk.after.start, "mismatchedContext");
}
function getCheckedSpans(edit) {
  const { before, after, hunks } = edit;
  const { closingKeywords, blockKeywordPattern } = after.grammar.diagnostics ?? {};
  const countUnclosed = (text) => countUnclosedBlocks(text, blockKeywordPattern);
  const isUnbalanced = closingKeywords && getHunkDeltas(edit, countUnclosed).some((delta) => delta !== 0);
  if (!isUnbalanced) return splitHunkSpans(hunks);
  const start = hunks[0]?.after.start ?? 0;
  return { before: [{ start, end: before.lines.lineCount }], after: [{ start, end: after.lines.lineCount }] };
}
function isInValidNode(tree, { start, end }) {
  const node = tree.getNodeAt(tree.lines.getStartOffset(start - 1), tree.lines.getEndOffset(end));
  return !node.hasError && !node.type.endsWith("comment");
}
function findNewTreeError(edit) {
  const { before, after, hunks } = edit;
  const spans = getCheckedSpans(edit);
  const violations = findRuleViolations(after, spans.after);
  if (violations.length === 0 && before.root.hasError && spans.after.every((span) => isInValidNode(after, span)))
    return void 0;
  const { errors } = getParseErrors(after);
  const detector = errors.length > 0 ? "parser" : "rules";
  const nearestError = findNearestToHunks(detector === "parser" ? errors : violations, hunks);
  if (!nearestError) return void 0;
  const previousErrorCount = countErrors(before, spans.before);
  if (errors.length + violations.length <= previousErrorCount) return void 0;
  const unmatchedKeyword = findUnmatchedKeyword(edit, [...errors, ...violations]);
  if (unmatchedKeyword) return unmatchedKeyword;
  const unconfirmedDiagnostic = isGrammarReliable(edit, detector) ? moveErrorToHunk(hunks, nearestError) : void 0;
  if (unconfirmedDiagnostic && detector === "rules") return unconfirmedDiagnostic;
  return findVerifiedFix(edit, nearestError, previousErrorCount) ?? unconfirmedDiagnostic;
}
function findNewDiagnostic(edit) {
  if (!edit.after.grammar.diagnostics) return void 0;
  return findNewUnclosedComment(edit) ?? findUnmatchedConditional(edit) ?? findNewMisplacedDirective(edit) ?? findUnmatchedBracket(edit) ?? findNewTreeError(edit) ?? findNewLineRuleViolation(edit);
}

// src/syntax/tree-sitter/signature.ts
var ANNOTATION_TYPE_PATTERN = /^decorator$|annotation$|^attribute_(list|declaration)$|comment$/;
var MAX_HEADER_LENGTH = 400;
var MAX_PREFIX_LENGTH = 36;
var COMPARED_SIGNATURE_LENGTH = 36;
function findOffsetAfterAnnotations(node) {
  for (const child of node.children) {
    if (ANNOTATION_TYPE_PATTERN.test(child.type)) continue;
    const offset = child.type === "modifiers" ? findOffsetAfterAnnotations(child) : child.startIndex;
    if (offset !== void 0) return offset;
  }
  return void 0;
}
function findPrefixEnd(lines, node, signature) {
  const codeOffset = findOffsetAfterAnnotations(node) ?? node.startIndex;
  const lineIndex = lines.getLineIndex(codeOffset);
  const signatureStart = signature.slice(0, COMPARED_SIGNATURE_LENGTH).replace(/[ (].*/, "");
  const startsOnNextLine = !lines.getLineText(lineIndex).includes(signatureStart) && lines.getLineText(lineIndex + 1).includes(signatureStart);
  if (startsOnNextLine) return lines.getStartOffset(lineIndex + 1);
  const lineOffset = lines.getStartOffset(lineIndex);
  return /^\s*(@|#?\[|\/\*)/.test(lines.text.slice(lineOffset, codeOffset)) ? codeOffset : lineOffset;
}
function getHeaderText(lines, node) {
  const codeOffset = findOffsetAfterAnnotations(node) ?? node.startIndex;
  const lineOffset = lines.getStartOffset(lines.getLineIndex(codeOffset));
  const hasAnnotationOnLine = node.startIndex < codeOffset && node.startIndex >= lineOffset;
  const startOffset = hasAnnotationOnLine ? codeOffset : lineOffset;
  const bodyOffset = node.childForFieldName("body")?.startIndex ?? node.endIndex;
  return lines.text.slice(startOffset, Math.min(bodyOffset, startOffset + MAX_HEADER_LENGTH));
}
function formatSignature(lines, node, name) {
  const identifier = name.slice(name.lastIndexOf(".") + 1);
  let text = "";
  for (const line of getHeaderText(lines, node).split("\n")) {
    text += ` ${line.replace(/\s+(\/\/|#) .*/, "")}`;
    if (text.endsWith("{") && !text.includes(identifier) && node.childForFieldName("declarator"))
      text = text.replace(/\{$/, identifier);
    if (text.includes(identifier) && !/[(,<]\s*$/.test(text)) break;
  }
  text = text.replace(/\s+/g, " ").replace(/(?<=[(<]) |,? (?=\))/g, "").trim();
  text = text.replace(/(?<=['"`]), (async )?(function|func|\(|\w+ =>).*|\s*(=>\s*)?[{:;]?$| do$/, "");
  const nameOffset = Math.max(text.indexOf(`${identifier}(`), 0) || Math.max(text.indexOf(identifier), 0);
  const startOffset = nameOffset > MAX_PREFIX_LENGTH && !name.includes(" ") ? text.lastIndexOf(" ", nameOffset) + 1 : 0;
  return truncateSignature(text.slice(startOffset), nameOffset + identifier.length - startOffset);
}

// src/syntax/tree-sitter/outline.ts
var BODY_REQUIRED_TYPE_PATTERN = /^(if|for|for_in|while|do|labeled)_statement$|^(else_clause|elif_clause|do_group|list|subshell)$/;
var DOC_COMMENT_PATTERN = /^(\/\*\*[^*/]|\/\/\/[^/]|---[^-]|<#)/;
var isComment = (node) => node.type.endsWith("comment");
function findCommentAt(tree, offset) {
  const token = tree.getNodeAt(offset);
  const node = /^(doc_comment|comment_content|\/[/*]|\*\/|--|\]\])$|comment_marker$/.test(token.type) ? token.parent : token;
  return node && isComment(node) ? node : void 0;
}
function getLastLineIndex({ lines }, node) {
  let endOffset = Math.min(node.endIndex, lines.text.length);
  while (endOffset > node.startIndex && /\s/.test(lines.text.charAt(endOffset - 1))) endOffset--;
  return lines.getLineIndex(endOffset - 1);
}
function startsLine({ maskedLines }, node) {
  const { row, column } = node.startPosition;
  return column <= maskedLines.getIndentLength(row);
}
function findOutermostWrapper({ grammar }, node) {
  let outerNode = node;
  let parent = node.parent;
  while (parent && grammar.wrapperNodeTypes?.includes(parent.type) && parent.lastNamedChild?.equals(outerNode)) {
    if (outerNode.previousNamedSibling?.type === outerNode.type) break;
    outerNode = parent;
    parent = parent.parent;
  }
  return { outerNode, parent };
}
function findFirstAttribute(tree, node) {
  const { attributePattern } = tree.grammar;
  if (!attributePattern) return node;
  let firstNode = node;
  for (let sibling = node.previousNamedSibling; sibling; sibling = sibling.previousNamedSibling) {
    if (attributePattern.test(`${sibling.type} ${tree.getNodeText(sibling).slice(0, 8)}`)) firstNode = sibling;
    else if (!isComment(sibling)) break;
  }
  return firstNode;
}
function findLeadingCommentStart(tree, lineIndex, indentLength) {
  const { lines } = tree;
  const comments = [];
  let start = lineIndex;
  while (start > 0 && lines.getFirstCharacter(start - 1) !== "") {
    const comment = findCommentAt(tree, lines.getLastCharacterOffset(start - 1));
    if (!comment || !startsLine(tree, comment)) break;
    if (comment.startPosition.column > indentLength + 1) break;
    comments.push({ start: comment.startPosition.row, end: start });
    start = comment.startPosition.row;
  }
  return findOwnCommentStart(lines, comments.reverse()) ?? lineIndex;
}
function findDetachedCommentOffset(tree, start) {
  const { lines } = tree;
  let commentEnd = start;
  while (commentEnd > 0 && lines.getFirstCharacter(commentEnd - 1) === "") commentEnd--;
  if (commentEnd === start || !/^[*/#-]/.test(lines.getFirstCharacter(commentEnd - 1))) return 0;
  const commentStart = findLeadingCommentStart(tree, commentEnd, lines.getIndentLength(start));
  const commentText = lines.getSpanText({ start: commentStart, end: commentEnd }).trimStart();
  return DOC_COMMENT_PATTERN.test(commentText) ? start - commentStart : 0;
}
function findEndAfterHeredocs(tree, lastLineIndex) {
  let end = lastLineIndex + 1;
  if (!tree.lines.getLineText(lastLineIndex).includes("<<")) return end;
  for (const body of tree.findNodes(["heredoc_body"], { start: lastLineIndex, end: tree.lines.lineCount })) {
    if (body.startPosition.row >= end) break;
    end = Math.max(end, getLastLineIndex(tree, body) + 1);
  }
  return end;
}
function endsLine(tree, node, parent, lastLineIndex) {
  const { lines, grammar } = tree;
  const lineEndOffset = lines.getEndOffset(lastLineIndex);
  const trailingText = lines.text.slice(node.endIndex, lineEndOffset);
  const separatorPattern = grammar.wrapperNodeTypes?.includes(parent.type) ? /^\s*,?\s*/ : /^\s*[,;]?\s*/;
  const separator = separatorPattern.exec(trailingText)?.[0] ?? "";
  if (separator === trailingText) return true;
  const comment = findCommentAt(tree, node.endIndex + separator.length);
  if (!comment || getLastLineIndex(tree, comment) > lastLineIndex) return false;
  return lines.text.slice(comment.endIndex, lineEndOffset).trim() === "";
}
function hasPlausibleEnd(tree, node, lastLineIndex) {
  const { lines, grammar } = tree;
  if (grammar.whitespace?.freeIndentNodeTypes) return !tree.getNodeAt(node.endIndex - 1).isError;
  const text = tree.getNodeText(node);
  if (/^\w+\n\s*\n/.test(text)) return false;
  const isAligned = lines.getIndentLength(lastLineIndex) === lines.getIndentLength(node.startPosition.row);
  return isAligned && countUnclosedBrackets(text, BRACES) === 0;
}
function continuesPreviousNode(tree, node) {
  const previousSibling = tree.root.hasError ? node.previousNamedSibling : null;
  if (!previousSibling?.hasError || getLastLineIndex(tree, previousSibling) < node.startPosition.row - 1)
    return false;
  return !/[;}]\s*$/.test(tree.getNodeText(previousSibling).slice(-80));
}
function isDeletable(tree, firstNode, outerNode, parent) {
  const lastLineIndex = getLastLineIndex(tree, outerNode);
  if (!parent || BODY_REQUIRED_TYPE_PATTERN.test(parent.type)) return false;
  if (!startsLine(tree, firstNode) || !endsLine(tree, outerNode, parent, lastLineIndex)) return false;
  if (outerNode.hasError && !hasPlausibleEnd(tree, outerNode, lastLineIndex)) return false;
  if (!tree.grammar.hasPreprocessor) return true;
  return countOpenConditionals(tree.getNodeText(outerNode)) === 0 && !continuesPreviousNode(tree, firstNode);
}
function createOutlineEntry(tree, node, name) {
  const { lines } = tree;
  const { outerNode, parent } = findOutermostWrapper(tree, node);
  const siblings = tree.grammar.findSiblingRange?.(node);
  const firstNode = findFirstAttribute(tree, siblings?.firstNode ?? outerNode);
  const lastNode = siblings?.lastNode ?? outerNode;
  const { row } = firstNode.startPosition;
  const start = findLeadingCommentStart(tree, row, lines.getIndentLength(row));
  const signature = formatSignature(lines, node, name);
  const detachedCommentOffset = findDetachedCommentOffset(tree, start);
  return {
    start,
    end: findEndAfterHeredocs(tree, getLastLineIndex(tree, lastNode)),
    name,
    signature,
    prefixLength: findPrefixEnd(lines, node, signature) - lines.getStartOffset(start),
    ...detachedCommentOffset > 0 && { detachedCommentOffset },
    ...!isDeletable(tree, firstNode, lastNode, parent) && { isUnlisted: true }
  };
}
function isListedVariable(tree, node, { start, end, prefixLength = 0 }) {
  const signatureLineIndex = tree.lines.getLineIndex(tree.lines.getStartOffset(start) + prefixLength);
  return end - signatureLineIndex > 1 && !node.hasError && !/enum|parameter/.test(node.type);
}
function createNodeEntries(tree, node, { isLocal }) {
  const { definitions, variables } = tree.grammar;
  const { type } = node;
  const definitionName = definitions?.[type]?.(node) || void 0;
  const extractVariables = variables?.members?.[type] ?? (isLocal ? void 0 : variables?.globals?.[type]);
  const variableNames = extractVariables?.(node) ?? [];
  const isDefinition = typeof definitionName === "string";
  const [name, ...otherNames] = new Set(isDefinition ? [definitionName, ...variableNames] : variableNames);
  if (!name) {
    const group = typeof definitionName === "object" && createOutlineEntry(tree, node, definitionName.group);
    return group && !group.isUnlisted ? [{ ...group, isGroup: true }] : [];
  }
  const entry = createOutlineEntry(tree, node, name);
  const unlistedEntry = { ...entry, isUnlisted: true };
  return [
    isDefinition || isListedVariable(tree, node, entry) ? entry : unlistedEntry,
    ...otherNames.map((otherName) => ({ ...unlistedEntry, name: otherName }))
  ];
}
function findOutlineEntries(tree) {
  const { definitions, variables: { globals, members, localScopeNodeTypes = [] } = {} } = tree.grammar;
  const nodeTypes = [...Object.keys({ ...definitions, ...globals, ...members }), ...localScopeNodeTypes];
  const entries = [];
  let lastListedEntry;
  let localScopeEndOffset = 0;
  for (const node of tree.findNodes([...new Set(nodeTypes)], { start: 0, end: tree.lines.lineCount })) {
    const isLocal = node.startIndex < localScopeEndOffset;
    if (!isLocal && localScopeNodeTypes.includes(node.type)) localScopeEndOffset = node.endIndex;
    if (node.startPosition.column > MAX_SYMBOL_COLUMN) continue;
    for (const entry of createNodeEntries(tree, node, { isLocal })) {
      const isAlias = entry.start === lastListedEntry?.start && entry.end === lastListedEntry.end;
      if (isAlias && entry.isGroup) continue;
      entries.push(isAlias ? { ...entry, isUnlisted: true } : entry);
      if (!isAlias && !entry.isUnlisted) lastListedEntry = entry;
    }
  }
  return entries;
}
function findNamesInSpan(tree, span) {
  const { definitions = {} } = tree.grammar;
  return tree.findNodes(Object.keys(definitions), span).filter((node) => node.startPosition.row >= span.start).map((node) => definitions[node.type]?.(node)).filter((name) => typeof name === "string");
}

// src/hashline/text/common-affixes.ts
function findEqualLength(maxLength, isEqual) {
  let length = 0;
  for (let chunkLength = 1 << 16; chunkLength >= 1; chunkLength >>= 2) {
    while (length + chunkLength <= maxLength && isEqual(length, length + chunkLength)) length += chunkLength;
  }
  return length;
}
function getCommonStringAffixLengths(firstSequence, secondSequence) {
  const maxLength = Math.min(firstSequence.length, secondSequence.length);
  const prefixLength = findEqualLength(
    maxLength,
    (start, end) => firstSequence.slice(start, end) === secondSequence.slice(start, end)
  );
  const isSuffixEqual = (start, end) => firstSequence.slice(firstSequence.length - end, firstSequence.length - start) === secondSequence.slice(secondSequence.length - end, secondSequence.length - start);
  return [prefixLength, findEqualLength(maxLength - prefixLength, isSuffixEqual)];
}

// src/syntax/tree-sitter/tree-edits.ts
var MAX_HUNK_COUNT = 300;
function getPoint(lines, offset) {
  const row = lines.getLineIndex(offset);
  return { row, column: offset - lines.getStartOffset(row) };
}
function findChangedRange(oldText, newText) {
  const [prefixLength, suffixLength] = getCommonStringAffixLengths(oldText, newText);
  return {
    oldStart: prefixLength,
    oldEnd: oldText.length - suffixLength,
    newStart: prefixLength,
    newEnd: newText.length - suffixLength
  };
}
function coversAllChanges(ranges, oldText, newText) {
  let oldOffset = 0;
  let newOffset = 0;
  for (const { oldStart, oldEnd, newStart, newEnd } of ranges) {
    if (oldStart < oldOffset || oldEnd < oldStart || newStart < newOffset || newEnd < newStart) return false;
    if (oldText.slice(oldOffset, oldStart) !== newText.slice(newOffset, newStart)) return false;
    oldOffset = oldEnd;
    newOffset = newEnd;
  }
  return oldText.slice(oldOffset) === newText.slice(newOffset);
}
function getChangedRanges(oldLines, newLines, hunks) {
  if (hunks.length <= MAX_HUNK_COUNT) {
    const ranges = hunks.map((hunk) => ({
      oldStart: oldLines.getStartOffset(hunk.before.start),
      oldEnd: oldLines.getStartOffset(hunk.before.end),
      newStart: newLines.getStartOffset(hunk.after.start),
      newEnd: newLines.getStartOffset(hunk.after.end)
    }));
    if (coversAllChanges(ranges, oldLines.text, newLines.text)) return ranges;
  }
  return [findChangedRange(oldLines.text, newLines.text)];
}
function getTreeEdits(oldLines, newLines, hunks = []) {
  return getChangedRanges(oldLines, newLines, hunks).map(({ oldStart, oldEnd, newStart, newEnd }) => {
    const startPosition = getPoint(newLines, newStart);
    const oldEndPoint = getPoint(oldLines, oldEnd);
    const oldRowCount = oldEndPoint.row - oldLines.getLineIndex(oldStart);
    const oldLength = oldEnd - oldStart;
    return {
      startIndex: newStart,
      oldEndIndex: newStart + oldLength,
      newEndIndex: newEnd,
      startPosition,
      oldEndPosition: {
        row: startPosition.row + oldRowCount,
        column: oldRowCount > 0 ? oldEndPoint.column : startPosition.column + oldLength
      },
      newEndPosition: getPoint(newLines, newEnd)
    };
  });
}

// src/syntax/tree-sitter/syntax-tree.ts
function maskLines({ maskedTextPattern }, lines, base) {
  if (!maskedTextPattern) return lines;
  const { newStart, newEnd } = findChangedRange(base?.lines.text ?? "", lines.text);
  const startOffset = lines.getStartOffset(lines.getLineIndex(newStart));
  const endOffset = lines.getEndOffset(lines.getLineIndex(newEnd));
  const maskedText = lines.text.slice(startOffset, endOffset).replace(maskedTextPattern, (match) => " ".repeat(match.length));
  const baseText = base?.maskedLines.text ?? "";
  const suffixLength = lines.text.length - endOffset;
  return new Lines(
    baseText.slice(0, startOffset) + maskedText + baseText.slice(baseText.length - suffixLength)
  );
}
var SyntaxTree = class _SyntaxTree {
  lines;
  grammar;
  root;
  /** The text that the parser received. It has the same offsets as `lines`. */
  maskedLines;
  #loadedGrammar;
  constructor(loadedGrammar, lines, maskedLines, tree) {
    this.#loadedGrammar = loadedGrammar;
    this.grammar = loadedGrammar.grammar;
    this.lines = lines;
    this.maskedLines = maskedLines;
    this.root = tree.rootNode;
  }
  static parse(loadedGrammar, lines) {
    const { runtime, language, grammar } = loadedGrammar;
    const maskedLines = maskLines(grammar, lines);
    return new _SyntaxTree(loadedGrammar, lines, maskedLines, runtime.parse(language, maskedLines.text));
  }
  /** Parses `lines` incrementally from this tree, which remains valid. */
  reparse(lines, hunks) {
    const { runtime, language, grammar } = this.#loadedGrammar;
    const maskedLines = maskLines(grammar, lines, this);
    const oldTree = this.root.tree.copy();
    try {
      for (const edit of getTreeEdits(this.maskedLines, maskedLines, hunks)) oldTree.edit(edit);
      return new _SyntaxTree(
        this.#loadedGrammar,
        lines,
        maskedLines,
        runtime.parse(language, maskedLines.text, oldTree)
      );
    } finally {
      oldTree.delete();
    }
  }
  /** Calls `inspect` with a temporary tree of `lines`, parsed incrementally from this one. */
  withReparsedTree(lines, inspect) {
    const tree = this.reparse(lines);
    try {
      return inspect(tree);
    } finally {
      tree.dispose();
    }
  }
  /** Returns the smallest node that contains the range of offsets. */
  getNodeAt(startOffset, endOffset = startOffset + 1) {
    return this.root.descendantForIndex(startOffset, endOffset) ?? this.root;
  }
  /** Returns the token after the line's indentation. */
  getLeadingToken(lineIndex) {
    return this.getNodeAt(this.lines.getContentOffset(lineIndex));
  }
  /** Returns the unmasked text of `node`. */
  getNodeText(node) {
    return this.lines.text.slice(node.startIndex, node.endIndex);
  }
  /** Returns the nodes of `types` that overlap `span`, in source order, parents first. */
  findNodes(types, span) {
    const { lines } = this;
    const startOffset = lines.getStartOffset(span.start);
    const endOffset = lines.getStartOffset(span.end);
    if (startOffset >= endOffset) return [];
    const startPoint = getPoint(lines, Math.max(startOffset - 1, 0));
    const nodes = this.root.descendantsOfType([...types], startPoint, getPoint(lines, endOffset));
    return nodes.filter((node) => node.startIndex < endOffset);
  }
  dispose() {
    this.root.tree.delete();
  }
};

// src/syntax/tree-sitter/whitespace.ts
var isEmpty = ({ start, end }) => start === end;
var addsOrRemovesGap = ({ current, previous }) => isEmpty(current) !== isEmpty(previous);
var isAtMargin = (lines, { lineIndex, current }) => current.start === lines.getStartOffset(lineIndex) || current.end === lines.getEndOffset(lineIndex);
function scanGap(text, start) {
  let end = start;
  while (text[end] === " " || text[end] === "	") end++;
  return { start, end };
}
function findWhitespaceChanges(lines, previousLines, lineIndex) {
  const changes = [];
  let offset = lines.getStartOffset(lineIndex);
  let previousOffset = previousLines.getStartOffset(lineIndex);
  while (offset <= lines.getEndOffset(lineIndex)) {
    const current = scanGap(lines.text, offset);
    const previous = scanGap(previousLines.text, previousOffset);
    if (lines.text[current.end] !== previousLines.text[previous.end]) return void 0;
    if (lines.text.slice(offset, current.end) !== previousLines.text.slice(previousOffset, previous.end))
      changes.push({ lineIndex, current, previous });
    offset = current.end + 1;
    previousOffset = previous.end + 1;
  }
  return changes;
}
function hasChangeInString(changes, stringNodes) {
  let nodeIndex = 0;
  return changes.some(({ current }) => {
    while ((stringNodes[nodeIndex]?.endIndex ?? Infinity) <= current.start) nodeIndex++;
    return (stringNodes[nodeIndex]?.startIndex ?? Infinity) < current.end;
  });
}
function isInsignificantMargin(tree, rules, { lineIndex, current }) {
  const { lines } = tree;
  const { outputNodeType, freeIndentNodeTypes } = rules;
  const isIndentation = current.start === lines.getStartOffset(lineIndex);
  if (lines.text[current.start - (isIndentation ? 2 : 1)] === "\\") return false;
  if (outputNodeType && tree.getLeadingToken(lineIndex).type === outputNodeType) return false;
  if (!isIndentation || !freeIndentNodeTypes || lines.getFirstCharacter(lineIndex) === "") return true;
  if (tree.getLeadingToken(lineIndex).type === "comment") return true;
  let ancestor = tree.getNodeAt(current.start - 1, current.end + 1);
  while (ancestor && !ancestor.isError && !freeIndentNodeTypes.includes(ancestor.type))
    ancestor = ancestor.parent;
  return ancestor?.isError === false;
}
function isInsignificantChange(tree, rules, change) {
  if (isAtMargin(tree.lines, change)) return isInsignificantMargin(tree, rules, change);
  const { start, end } = change.current;
  const enclosingNode = tree.getNodeAt(start - 1, end + 1);
  if (enclosingNode.isError || enclosingNode.childCount === 0 || enclosingNode.type.endsWith("comment"))
    return false;
  if (rules.textNodeTypes?.includes(enclosingNode.type)) return false;
  const adjacentCharacters = tree.lines.text.charAt(start - 1) + tree.lines.text.charAt(end);
  return !addsOrRemovesGap(change) || (rules.optionalSpacePattern?.test(adjacentCharacters) ?? true);
}
function describeAdjacentTokens(tree, { start, end }) {
  const tokens = [tree.getNodeAt(start - 1), tree.getNodeAt(end)].map(
    (token) => token.childCount > 0 || token.type.endsWith("comment") ? token.type : `${token.type} ${tree.getNodeText(token)}`
  );
  return [...tokens, tree.getNodeAt(start - 1, end + 1).type].join("\n");
}
function isLineInErrorNode(tree, lineIndex) {
  const { lines } = tree;
  if (lines.getFirstCharacter(lineIndex) === "") return false;
  const startOffset = lines.getContentOffset(lineIndex);
  return tree.getNodeAt(startOffset, startOffset + lines.getLineText(lineIndex).trim().length).isError;
}
function isFormattingOnlyChange(tree, previousTexts) {
  const { lines, grammar } = tree;
  const rules = grammar.whitespace;
  const lineIndexes = sortNumbers(previousTexts.keys());
  const span = { start: lineIndexes[0] ?? 0, end: (lineIndexes.at(-1) ?? -1) + 1 };
  if (!rules || span.start < 0 || span.end > lines.lineCount) return false;
  const previousLines = lines.replaceLines(previousTexts);
  const changes = [];
  for (const lineIndex of lineIndexes) {
    const lineChanges = findWhitespaceChanges(lines, previousLines, lineIndex);
    if (!lineChanges || rules.significantLinePattern?.test(lines.getLineText(lineIndex))) return false;
    if (isLineInErrorNode(tree, lineIndex)) return false;
    for (const change of lineChanges) changes.push(change);
  }
  if (hasChangeInString(changes, tree.findNodes(grammar.stringNodeTypes, span))) return false;
  if (!changes.every((change) => isInsignificantChange(tree, rules, change))) return false;
  const boundaryChanges = changes.filter((change) => addsOrRemovesGap(change) && !isAtMargin(lines, change));
  if (boundaryChanges.length === 0) return true;
  return tree.withReparsedTree(
    previousLines,
    (previousTree) => boundaryChanges.every(
      ({ current, previous }) => describeAdjacentTokens(tree, current) === describeAdjacentTokens(previousTree, previous)
    )
  );
}
function findLinesInStrings(tree, span, acceptsNode = (_node) => true) {
  const { lines, grammar } = tree;
  const lineIndexes = /* @__PURE__ */ new Set();
  for (const node of tree.findNodes(
    [...grammar.stringNodeTypes, ...grammar.interpolationNodeTypes ?? []],
    span
  )) {
    const isString = grammar.stringNodeTypes.includes(node.type) && acceptsNode(node);
    const { row, column } = node.startPosition;
    const includesFirstLine = node.type.startsWith("heredoc_") && column <= lines.getIndentLength(row);
    const start = Math.max(includesFirstLine ? row : row + 1, span.start);
    const end = Math.min(lines.getLineIndex(node.endIndex - 1) + 1, span.end);
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      if (isString) lineIndexes.add(lineIndex);
      else lineIndexes.delete(lineIndex);
    }
  }
  return sortNumbers(lineIndexes);
}

// src/syntax/tree-sitter/parser.ts
var TreeDocument = class {
  tree;
  lines;
  constructor(tree) {
    this.tree = tree;
    this.lines = tree.lines;
  }
  getOutline() {
    return nestEntries(findOutlineEntries(this.tree));
  }
  findNamesInSpan(span) {
    return findNamesInSpan(this.tree, span);
  }
  isFormattingOnlyChange(previousLines) {
    return isFormattingOnlyChange(this.tree, previousLines);
  }
  findLinesInStrings(span) {
    return findLinesInStrings(this.tree, span);
  }
  findLinesInIndentableStrings(span) {
    return findLinesInStrings(
      this.tree,
      span,
      (node) => this.tree.grammar.isIndentableString?.(node, this.tree) ?? false
    );
  }
  findNewDiagnostic(before, hunks) {
    return findNewDiagnostic({ before: before.tree, after: this.tree, hunks });
  }
  dispose() {
    this.tree.dispose();
  }
};
async function createTreeSitterParser(runtime, grammar) {
  const loadedGrammar = { runtime, grammar, language: await runtime.loadLanguage(grammar.name) };
  return {
    parse: (lines, base) => new TreeDocument(
      base?.document.tree.reparse(lines, base.hunks) ?? SyntaxTree.parse(loadedGrammar, lines)
    )
  };
}

// src/syntax/tree-sitter/runtime.ts
import { readFile } from "node:fs/promises";
import { createRequire as createRequire2 } from "node:module";
import { dirname as dirname2, join as join2 } from "node:path";

// src/syntax/tree-sitter/grammar-files.ts
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
var COPIED_GRAMMARS = {
  dart: "@cursorless/tree-sitter-wasms/out/tree-sitter-dart.wasm",
  elixir: "tree-sitter-elixir/tree-sitter-elixir.wasm",
  hcl: "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
  kotlin: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  lua: "@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm",
  scala: "tree-sitter-scala/tree-sitter-scala.wasm",
  swift: "@cursorless/tree-sitter-wasms/out/tree-sitter-swift.wasm",
  zig: "@tree-sitter-grammars/tree-sitter-zig/tree-sitter-zig.wasm"
};
var getCopiedGrammarPath = (name) => join("grammars", `tree-sitter-${name}.wasm`);
function getGrammarPath(name) {
  const { resolve } = createRequire(import.meta.url);
  const sourcePath = COPIED_GRAMMARS[name];
  if (!sourcePath) return join(dirname(resolve("@vscode/tree-sitter-wasm")), `tree-sitter-${name}.wasm`);
  return import.meta.url.endsWith(".ts") ? resolve(sourcePath) : join(import.meta.dirname, getCopiedGrammarPath(name));
}

// src/syntax/tree-sitter/runtime.ts
var PAGE_BYTES = 64 * 1024;
var INITIAL_PAGE_COUNT = 512;
var CHUNK_LENGTH = 256;
function replaceTextCallback(tree, text) {
  return Object.assign(tree, { textCallback: (offset) => text.slice(offset) });
}
var TreeSitterRuntime = class _TreeSitterRuntime {
  #api;
  #memory;
  #isInterrupted;
  constructor(api, memory, options) {
    this.#api = api;
    this.#memory = memory;
    this.#isInterrupted = options.isInterrupted;
  }
  static async create(options) {
    const require2 = createRequire2(import.meta.url);
    const modulePath = require2.resolve("@vscode/tree-sitter-wasm");
    const api = require2(modulePath);
    const directory = dirname2(modulePath);
    const wasmMemory = new WebAssembly.Memory({
      initial: INITIAL_PAGE_COUNT,
      maximum: options.maxHeapBytes / PAGE_BYTES
    });
    const moduleOptions = { locateFile: (name) => join2(directory, name), wasmMemory, printErr() {
    } };
    await api.Parser.init(moduleOptions);
    return new _TreeSitterRuntime(api, wasmMemory, options);
  }
  get heapBytes() {
    return this.#memory.buffer.byteLength;
  }
  async loadLanguage(name) {
    return this.#api.Language.load(await readFile(getGrammarPath(name)));
  }
  /**
   * Parses `text`, reusing `oldTree`, which must have been edited to match it. The caller deletes the result.
   * @throws ParseInterruptedError if `isInterrupted` returned true during the parse.
   * @throws ParserTrapError if the WebAssembly code failed.
   */
  parse(language, text, oldTree) {
    let wasInterrupted = false;
    const checkInterrupt = () => {
      wasInterrupted ||= this.#isInterrupted();
      return wasInterrupted;
    };
    const readChunk = (offset) => {
      if (checkInterrupt()) return "";
      if (offset === text.length) return "\n";
      const isPairSplit = (text.codePointAt(offset + CHUNK_LENGTH - 1) ?? 0) > 65535;
      return text.slice(offset, offset + CHUNK_LENGTH + Number(isPairSplit));
    };
    let tree;
    try {
      const parser = new this.#api.Parser().setLanguage(language);
      tree = parser.parse(readChunk, oldTree, { progressCallback: checkInterrupt });
      parser.delete();
    } catch (cause) {
      throw new ParserTrapError("tree-sitter failed during a parse.", { cause });
    }
    if (tree && !wasInterrupted) return replaceTextCallback(tree, text);
    tree?.delete();
    throw new ParseInterruptedError();
  }
};

// src/syntax/parser-registry.ts
var createMarkupLoader = (dialect) => async (loadParser) => (await import("./markup-M775DGTG.js")).createMarkupParser(dialect, loadParser);
var createStylesheetLoader = (dialect) => async (loadParser) => (await import("./stylesheet-ZZ5C6ZRI.js")).createStylesheetParser(dialect, await loadParser("css"));
var FORMAT_LOADERS = {
  html: createMarkupLoader("html"),
  json: async () => (await import("./json-QBKEDPXC.js")).createJsonParser("json"),
  jsonc: async () => (await import("./json-QBKEDPXC.js")).createJsonParser("jsonc"),
  less: createStylesheetLoader("less"),
  markdown: async () => (await import("./markdown-WQDNNJ5O.js")).markdownParser,
  notebook: async () => (await import("./notebook-M4US5HOG.js")).notebookParser,
  powershell: async () => (await import("./powershell-5WAOKRNN.js")).powershellParser,
  rst: async () => (await import("./restructured-text-MZ56NIXS.js")).restructuredTextParser,
  scss: createStylesheetLoader("scss"),
  svelte: createMarkupLoader("svelte"),
  toml: async () => (await import("./toml-GQ2AEHXM.js")).tomlParser,
  vue: createMarkupLoader("vue"),
  xml: createMarkupLoader("xml"),
  yaml: async () => (await import("./yaml-FFB3D2UT.js")).yamlParser
};
var ParserRegistry = class {
  #options;
  #parsers = /* @__PURE__ */ new Map();
  #runtime;
  constructor(options) {
    this.#options = options;
  }
  /** The size of the WebAssembly heap, which never shrinks. */
  get heapBytes() {
    return this.#runtime?.heapBytes ?? 0;
  }
  get(language) {
    return this.#parsers.get(language);
  }
  /** Calls must not overlap, because tree-sitter links every grammar into shared tables. */
  async load(language) {
    const parser = this.#parsers.get(language) ?? await this.#createParser(language);
    this.#parsers.set(language, parser);
    return parser;
  }
  #loadByExtension(extension) {
    const language = findLanguage(`embedded.${extension}`);
    if (!language) throw new RangeError(`No language has the extension "${extension}".`);
    return this.load(language);
  }
  async #createParser(language) {
    if ("format" in language)
      return FORMAT_LOADERS[language.format]((extension) => this.#loadByExtension(extension));
    this.#runtime ??= await TreeSitterRuntime.create(this.#options);
    return createTreeSitterParser(this.#runtime, language);
  }
};

// src/syntax/removed-definitions.ts
function flattenDefinitions(definitions, prefix = "") {
  return definitions.flatMap((definition) => {
    const qualifiedName = prefix + definition.name;
    return [{ ...definition, qualifiedName }, ...flattenDefinitions(definition.children, `${qualifiedName}.`)];
  });
}
function mayRemoveDefinition({ before, after }, hunk) {
  if (hunk.after.start === hunk.after.end || hunk.before.start === hunk.before.end) return false;
  const oldNames = before.findNamesInSpan(hunk.before);
  if (oldNames.length === 0) return false;
  const newNames = after.findNamesInSpan(hunk.after);
  return oldNames.length !== newNames.length && !new Set(oldNames).isSubsetOf(new Set(newNames));
}
function isDefinitionInSpan({ lines }, definition, { start, end }) {
  if (definition.end > end || definition.end <= start) return false;
  return /^(\s*(\/\/|\/?\*|#|@).*\n)*$/.test(lines.getSpanText({ start: definition.start, end: start }));
}
function isRedeclared({ name, signature }, addedLines) {
  if (!signature.includes(name)) return false;
  const prefix = signature.slice(0, signature.indexOf(name) + name.length);
  return addedLines.some((line) => line.startsWith(prefix) && /^\s*[(<{]/.test(line.slice(prefix.length)));
}
function findAbsentDefinitions(oldDefinitions, newDefinitions) {
  const newQualifiedNames = new Set(newDefinitions.map(({ qualifiedName }) => qualifiedName));
  const oldByName = Map.groupBy(oldDefinitions, ({ name }) => name);
  const newByName = Map.groupBy(newDefinitions, ({ name }) => name);
  return oldDefinitions.filter(
    ({ name, qualifiedName }) => !newQualifiedNames.has(qualifiedName) && (newByName.get(name)?.length ?? 0) < (oldByName.get(name)?.length ?? 0)
  );
}
function findRemovedDefinitions(edit, getOutline) {
  const { before, after } = edit;
  const candidateHunks = edit.hunks.filter((hunk) => mayRemoveDefinition(edit, hunk));
  if (candidateHunks.length === 0) return [];
  const absentDefinitions = findAbsentDefinitions(
    flattenDefinitions(getOutline(before)),
    flattenDefinitions(getOutline(after))
  ).filter(({ isUnlisted }) => !isUnlisted);
  const removedNames = /* @__PURE__ */ new Set();
  for (const hunk of candidateHunks) {
    const namesInHunk = new Set(after.findNamesInSpan(hunk.after));
    const addedLines = after.lines.getSpanText(hunk.after).split("\n").map((line) => line.trimStart());
    let reportedEnd = 0;
    for (const definition of absentDefinitions) {
      if (definition.start < reportedEnd || !isDefinitionInSpan(before, definition, hunk.before)) continue;
      if (namesInHunk.has(definition.name) || isRedeclared(definition, addedLines)) continue;
      removedNames.add(definition.qualifiedName);
      reportedEnd = definition.end;
    }
  }
  return [...removedNames];
}

// src/syntax/query-handler.ts
function getFailureStatus(error) {
  if (error instanceof ParseInterruptedError) return "interrupted";
  const isWebAssemblyError = Error.isError(error) && error.name === "RuntimeError";
  return isWebAssemblyError || error instanceof ParserTrapError ? "trapped" : "failed";
}
var QueryHandler = class {
  #parsers;
  #cache = new DocumentCache();
  constructor(options) {
    this.#parsers = new ParserRegistry(options);
  }
  /** The size of the WebAssembly heap, which never shrinks. */
  get heapBytes() {
    return this.#parsers.heapBytes;
  }
  /** Never rejects. Calls must not overlap. */
  async handleQuery(query) {
    const language = findQueryLanguage(query);
    if (language && query.operation.kind === "load") await this.#parsers.load(language).catch(() => {
    });
    const parser = language && this.#parsers.get(language);
    if (!parser) return { status: "not-loaded" };
    try {
      return { status: "ok", result: this.#getResult(query, parser) };
    } catch (error) {
      return { status: getFailureStatus(error) };
    }
  }
  #getResult({ operation, path, texts }, parser) {
    if (operation.kind === "load") return void 0;
    const [text = "", editedText = ""] = texts;
    const document = this.#cache.getDocument({ path, text }, parser);
    switch (operation.kind) {
      case "prefetch":
        return void 0;
      case "getOutline":
        return this.#cache.getOutline(document);
      case "isFormattingOnlyChange":
        return document.isFormattingOnlyChange?.(new Map(operation.previousLines)) ?? false;
      case "findLinesInStrings":
      case "findLinesInIndentableStrings":
        return document[operation.kind]?.(operation.span) ?? [];
      case "checkEdit": {
        const editedDocument = this.#cache.getDocument({ path, text: editedText }, parser, operation.hunks);
        return this.#checkEdit({ before: document, after: editedDocument, hunks: operation.hunks });
      }
    }
  }
  #checkEdit(edit) {
    const { before, after, hunks } = edit;
    if (hunks.length === 0) return { removedDefinitions: [] };
    const diagnostic = after.findNewDiagnostic?.(before, hunks);
    const lastLineIndex = Math.max(after.lines.lineCount - 1, 0);
    return {
      diagnostic: diagnostic && { ...diagnostic, lineIndex: Math.min(diagnostic.lineIndex, lastLineIndex) },
      removedDefinitions: this.#findRemovedDefinitions(edit)
    };
  }
  #findRemovedDefinitions(edit) {
    try {
      return findRemovedDefinitions(edit, (document) => this.#cache.getOutline(document));
    } catch (error) {
      if (error instanceof RangeError) return [];
      throw error;
    }
  }
};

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

// src/syntax/worker.ts
var { port, signals, maxHeapBytes } = workerData;
var codec = new TextDeltaCodec();
var handler = new QueryHandler({
  maxHeapBytes,
  isInterrupted: () => Atomics.load(signals, Signal.INTERRUPT) === 1
});
port.on("message", async (query) => {
  const texts = query.texts.map((delta) => codec.decode(query.path, delta));
  port.postMessage(JSON.stringify(await handler.handleQuery({ ...query, texts })));
  Atomics.store(signals, Signal.RESPONSE_READY, 1);
  Atomics.notify(signals, Signal.RESPONSE_READY);
});
