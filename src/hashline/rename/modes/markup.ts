// Stylesheets, HTML, XML, and the single-file components of Vue and Svelte.
import { HYPHENATED_NAME } from '../name-syntax.ts'
import {
  COMMENT,
  classifyToken,
  createBracketedMode,
  createCommentMode,
  createMode,
  createQuoteRules,
  createSlashCommentRules,
  createStringMode,
  ESCAPES,
  embedDynamic,
  embedMode,
  enterMode,
  exitMode,
  extendMode,
  ignoreToken,
  joinPatterns,
  RAW_STRING,
  reserveToken,
  TEXT,
} from '../rules.ts'
import type { Mode, Rule } from '../scanner.ts'
import {
  BUILT_IN_ELEMENT,
  CHARACTER_REFERENCE,
  CLASS_LIST,
  JSX,
  SVELTE_SCRIPT,
  TYPESCRIPT,
} from './javascript.ts'

/** CSS, SCSS and Less. */
export const STYLESHEET: Mode = createMode('code', HYPHENATED_NAME, () => {
  const interpolation = enterMode(/[#@]\{/, createBracketedMode(STYLESHEET, '{}'))
  const content = extendMode(createStringMode(ESCAPES, HYPHENATED_NAME), () => [interpolation])
  return [
    ...createSlashCommentRules(createCommentMode(HYPHENATED_NAME)),
    ...createQuoteRules(['"', "'"], content, { isSingleLine: true }),
    // The `//` of an unquoted URL starts no comment.
    embedMode(/\((?<=url\()(?!\s{0,8}["'$@])/, content, /[)\n]/g),
    classifyToken(/\$(?:\w|-(?![$@])|[\x80-\xff]){1,255}/, CLASS_LIST),
    reserveToken(
      /@(?:media|import|supports|container|layer|page|property|scope|use|forward|include|mixin|function|return)(?= )/,
    ),
    ignoreToken(/\\[^\n]/),
  ]
})

interface MarkupDialect {
  /** The mode of scripts and of the expressions in attributes. */
  readonly script: Mode
  /** The rules for expressions in text and in attribute values. */
  readonly interpolations: readonly Rule[]
  /** The rules that take precedence inside a tag. */
  readonly tagRules: readonly Rule[]
}

/** Returns the rules for the quoted value of each attribute whose name matches `name`. */
function createAttributeRules(name: RegExp, mode: Mode): Rule[] {
  const lookbehind = new RegExp(`(?<=\\s(?:${name.source})\\s{0,8}=\\s{0,8}.)`)
  return [
    embedMode(joinPatterns(/"/, lookbehind), mode, /"/g),
    embedMode(joinPatterns(/'/, lookbehind), mode, /'/g),
  ]
}

/** The directives of Vue, Angular and Alpine, and event handlers. */
const EXPRESSION_ATTRIBUTE = /(?:[:@#*[(]|v-|x-|ng-)[^\s=]{0,80}|on[a-z]{3,24}|slot-scope|generic/

function createMarkupMode({ script, interpolations, tagRules }: MarkupDialect): Mode {
  const addInterpolations = (mode: Mode): Mode => extendMode(mode, () => interpolations)
  const tag = createMode('code', HYPHENATED_NAME, () => [
    ...tagRules,
    ...interpolations,
    exitMode(/>/),
    ...createAttributeRules(EXPRESSION_ATTRIBUTE, script),
    ...createAttributeRules(/class|id/, addInterpolations(CLASS_LIST)),
    ...createAttributeRules(/style/, addInterpolations(STYLESHEET)),
    ...createQuoteRules(['"', "'"], addInterpolations(extendMode(RAW_STRING, () => [CHARACTER_REFERENCE]))),
  ])
  const enterRawTextElement = (pattern: RegExp, mode: Mode, closer: RegExp): Rule =>
    enterMode(
      pattern,
      extendMode(tag, () => [exitMode(/\/>/), embedDynamic(/>/, () => ({ mode, closer, exitsMode: true }))]),
    )
  return extendMode(TEXT, () => [
    embedMode(/<!--/, COMMENT, /-->/g),
    enterRawTextElement(/<script(?=\s[^>]{0,200}?lang=.ts\b)/, script, /<\/script/g),
    enterRawTextElement(/<script(?=[\s>])/, script === TYPESCRIPT ? JSX : script, /<\/script/g),
    enterRawTextElement(/<style(?=[\s>])/, STYLESHEET, /<\/style/g),
    ...interpolations,
    enterMode(/<\/?(?=[A-Za-z_])/, tag),
    CHARACTER_REFERENCE,
  ])
}

const MUSTACHE = embedMode(/\{\{/, TYPESCRIPT, /\}\}/g)

/** Includes XML, and the delimiters of common template engines. */
export const HTML = createMarkupMode({
  script: TYPESCRIPT,
  interpolations: [MUSTACHE, embedMode(/\{%/, TYPESCRIPT, /%\}/g), embedMode(/<%/, TYPESCRIPT, /%>/g)],
  tagRules: [],
})

export const VUE = createMarkupMode({
  script: TYPESCRIPT,
  interpolations: [MUSTACHE],
  tagRules: [BUILT_IN_ELEMENT],
})

export const SVELTE = createMarkupMode({
  script: SVELTE_SCRIPT,
  interpolations: [enterMode(/\{(?:[#:/@][a-z]+)?/, createBracketedMode(SVELTE_SCRIPT, '{}'))],
  tagRules: [BUILT_IN_ELEMENT],
})
