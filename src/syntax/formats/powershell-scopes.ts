// Splits PowerShell at its brackets, so that a regular expression can match the statements of one level.
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  createDuplicateKeyDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
} from '../diagnostics.ts'
import type { Lines } from '../lines.ts'

/** The whole script, or the contents of one pair of brackets. */
export interface Scope {
  readonly offset: number
  /** The masked code, in which the contents of each nested scope are NUL characters. */
  readonly text: string
  /** The start of the statement that opens the scope, up to and including the opening bracket. */
  readonly prefix: string
}

const MAX_PREFIX_LENGTH = 200

/** Returns the scopes of the masked text `code`, breadth first. */
export function findScopes(code: string, closeOffsets: ReadonlyMap<number, number>): Scope[] {
  const ranges = [{ offset: 0, endOffset: code.length, prefix: '' }]
  const scopes: Scope[] = []
  for (const { offset, endOffset, prefix } of ranges) {
    let text = ''
    for (let index = offset; index < endOffset; index++) {
      const closeOffset = closeOffsets.get(index)
      if (closeOffset === undefined) continue
      const outerText = code.slice(offset + text.length, index + 1)
      const statement = outerText.slice(-MAX_PREFIX_LENGTH, -1).trimEnd().split('\n').at(-1)?.trimStart()
      ranges.push({ offset: index + 1, endOffset: closeOffset, prefix: `${statement}${code[index]}` })
      text += outerText + '\0'.repeat(closeOffset - index - 1)
      index = closeOffset
    }
    scopes.push({ offset, prefix, text: text + code.slice(offset + text.length, endOffset) })
  }
  return scopes
}

/** Each pattern matches at the end of the text after which `token` is missing. */
const MISSING_TOKEN_RULES = [
  { token: '{', pattern: /^[ \t]*(?:\}[ \t]*)?(?:if|elseif|foreach|for)[ \t]*\(\0*\)(?!\s*\{)/gim },
  { token: '{', pattern: /^[ \t]*function[ \t]+[\w.:-]+(?![\w.:-]|\s*(?:\(\0*\)\s*)?\{)/gim },
  { token: 'catch', pattern: /^[ \t]*try\s*\{\0*\}(?!\s*(?:catch|finally)\b)/gim },
]
/** A clause that does not follow a block. */
const ORPHAN_CLAUSE_PATTERN = /(?:^|[^\s}])\s*\n[ \t]*(?:else\s*\{|elseif\s*\(|catch\s*[{[]|finally\s*\{)/gi
/** An `else` or `elseif` after a block that starts its line and has no condition. */
const UNCONDITIONAL_BLOCK_PATTERN = /\n[ \t]*\{(?<=(?:^|[^\s)])\s*\{)(?=\0*\}\s*(?:else\s*\{|elseif\s*\())/gi
/** A clause after a terminal clause. */
const EXTRA_CLAUSE_PATTERN =
  /\b(?:(?:else|finally)\s*\{\0*\}\s*(?:else|elseif|catch|finally)|catch\s*\{\0*\}\s*catch)\b/gi
/**
 * A parameter, with its default value, that ends its line without a comma although another parameter follows.
 * A name in braces, such as `${Name}`, is masked by underscores.
 */
const UNSEPARATED_PARAMETER_PATTERN =
  /(?:\$\w+|(?<=[\]\n][ \t]*)_+)(?:[ \t]*=.*[^\s,`+=|])?(?=[ \t]*\n\s*[[$])/g
/** Attributes that no parameter follows, or a comma that ends the list. */
const INCOMPLETE_PARAMETER_PATTERN = /(?:(?:^|,)\s*(?:\[\0*\]\s*)+|,\s*)(?=,|$)/g

function findDuplicateKeyOffsets({ text }: Scope): number[] {
  const keys = new Set<string>()
  const offsets: number[] = []
  for (const { 1: key = '', index } of text.matchAll(/^[ \t]*([a-z]\w*)[ \t]*=/gim)) {
    if (keys.has(key.toLowerCase())) offsets.push(index)
    keys.add(key.toLowerCase())
  }
  return offsets
}

/** Returns the errors in the statements of `scope`, without those of its nested scopes. */
export function checkScope(lines: Lines, scope: Scope): Diagnostic[] {
  const { offset, text, prefix } = scope
  const findLastLines = (pattern: RegExp): number[] =>
    [...text.matchAll(pattern)].map((match) =>
      lines.getLineIndex(offset + match.index + match[0].trimEnd().length - 1),
    )
  const reportLine = (lineIndex: number): Diagnostic =>
    createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex))

  if (prefix.endsWith('@{'))
    return findDuplicateKeyOffsets(scope).map((index) =>
      createDuplicateKeyDiagnostic(lines.getLineIndex(offset + index)),
    )
  if (/^param\($/i.test(prefix)) {
    const missingCommas = findLastLines(UNSEPARATED_PARAMETER_PATTERN).map((lineIndex) =>
      createMissingTokenDiagnostic(lineIndex, ','),
    )
    return [...missingCommas, ...findLastLines(INCOMPLETE_PARAMETER_PATTERN).map(reportLine)]
  }
  return [
    ...MISSING_TOKEN_RULES.flatMap(({ token, pattern }) =>
      findLastLines(pattern).map((lineIndex) => createMissingTokenDiagnostic(lineIndex, token)),
    ),
    ...[ORPHAN_CLAUSE_PATTERN, UNCONDITIONAL_BLOCK_PATTERN, EXTRA_CLAUSE_PATTERN]
      .flatMap(findLastLines)
      .map(reportLine),
  ]
}
