// The translations of the detail of a syntax error.
import type { SyntaxErrorDetail } from '../../hashline/card-message.ts'
import type { DiagnosticKind, DiagnosticReason } from '../../hashline/syntax.ts'
import { type Language, quoteText } from './phrases.ts'

type Phrases = Readonly<Record<Language, string>>

const KIND_PHRASES: Readonly<Record<DiagnosticKind, Phrases | undefined>> = {
  'missing-token': { en: 'a block is not closed', zh: '代码块未闭合' },
  'extra-token': { en: 'a block is closed twice', zh: '代码块被重复闭合' },
  'unexpected-text': { en: 'unexpected text', zh: '出现了不应有的内容' },
  indentation: { en: 'the indentation does not match its block', zh: '缩进与所在代码块不一致' },
  'duplicate-key': { en: 'a key or attribute is repeated', zh: '键或属性重复' },
  'wrong-range': {
    en: 'the edit seems to replace too few or too many lines',
    zh: '替换的行范围可能过大或过小',
  },
  'invalid-syntax': undefined,
}

const REASON_PHRASES: Readonly<Record<DiagnosticReason, Phrases>> = {
  unclosedString: { en: 'a string is not closed', zh: '字符串未闭合' },
  unclosedComment: { en: 'a comment is not closed', zh: '注释未闭合' },
  hyphensInComment: { en: 'a comment contains “--”', zh: '注释中含有“--”' },
  misplacedDeclaration: { en: 'the XML declaration must come first', zh: 'XML 声明必须位于开头' },
  unquotedAttribute: { en: 'an attribute needs a value in quotes', zh: '属性值缺少引号' },
  jsonComment: { en: 'this kind of JSON allows no comments', zh: '此类 JSON 不允许注释' },
  jsonTrailingComma: { en: 'this kind of JSON allows no trailing comma', zh: '此类 JSON 不允许尾随逗号' },
  unexpectedEnd: { en: 'the text ends too soon', zh: '内容意外结束' },
  mismatchedContext: { en: 'the new text does not fit the code around it', zh: '新内容与周围的代码不匹配' },
  emptyBlock: { en: 'a block is empty', zh: '代码块为空' },
  incompleteCode: { en: 'the code is incomplete', zh: '代码不完整' },
}

function findPhrases({ kind, token, reason }: SyntaxErrorDetail): Phrases | undefined {
  if (reason) return REASON_PHRASES[reason]
  if (token === undefined) return KIND_PHRASES[kind]
  const quotedToken = quoteText(token)
  if (kind === 'missing-token') return { en: `missing ${quotedToken}`, zh: `缺少${quotedToken}` }
  return { en: `unexpected ${quotedToken}`, zh: `此处不应出现${quotedToken}` }
}

/** Returns a colon and the description of `detail`, or the empty string if it has no description. */
export function formatSyntaxDetail(detail: SyntaxErrorDetail | undefined, language: Language): string {
  const phrase = detail && findPhrases(detail)?.[language]
  return phrase ? `${language === 'zh' ? '：' : ': '}${phrase}` : ''
}
