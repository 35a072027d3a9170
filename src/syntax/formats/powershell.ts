// PowerShell, by its brackets and keywords. The tree-sitter grammar rejects about half of all real scripts.
import type { Definition, Diagnostic } from '../../hashline/syntax.ts'
import type { Document, LanguageParser } from '../document.ts'
import type { Hunk, Lines, Span } from '../lines.ts'
import { nestEntries, type OutlineEntry, truncateSignature } from '../outline-entries.ts'
import {
  findMaskedCommentPrefix,
  findNewMaskedDiagnostic,
  findWholeLines,
  maskTokens,
  matchBrackets,
} from './masked-text.ts'
import { checkScope, findScopes, type Scope } from './powershell-scopes.ts'

const CODE_TOKEN = `[^()"']|"[^"]*"|'[^']*'`
const nestInParentheses = (inner: string): string => String.raw`\((?:${CODE_TOKEN}|${inner})*\)`
/** Code within a string, in which parentheses nest up to 4 deep. */
const SUBEXPRESSION = `[$]${nestInParentheses(nestInParentheses(nestInParentheses(nestInParentheses('(?!)'))))}`
const TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<comment><#[\s\S]*?#>|(?<![\w$/.:\\-])#.*)`,
    String.raw`@(?<quote>["'])[ \t]*(?=\n)[\s\S]*?\n\k<quote>@`,
    String.raw`"(?:\x60[\s\S]|${SUBEXPRESSION}|\$(?!\()|[^"$\x60])*"`,
    "'[^']*'",
    String.raw`\$\{[^}\n]*\}|\x60.`,
  ].join('|'),
  'g',
)

// These match a whole definition in the text of a `Scope`.
const BLOCK_PATTERN =
  /^[ \t]*(?:\[\0*\]\s*)*(?:(?:function|filter|workflow|configuration|class|enum)[ \t]+(?:(?:global|script|local|private):)?(?<name>[\w.:-]+)[^{}\n]*\s*|(?:Describe|Context|It|Task)[ \t]+(?<name>[\w-]+)[^\n{]*)\{\0*\}/dgim
const METHOD_PATTERN =
  /^[ \t]*(?:(?:static|hidden)[ \t]+|\[\0*\]\s*)*(?<name>\w+)[ \t]*\(\0*\)[^{}\n]*\s*\{\0*\}/dgim
const VARIABLE_PATTERN =
  /^[ \t]*(?:(?:static|hidden)[ \t]+|\[\0*\]\s*)*\$(?:\w+:)?(?<name>\w+)[ \t]*(?:=(?:.*[`|,+=][ \t]*\n|.*_\n+(?=_)|.*\n\s*(?=else|catch|\{))*.*|;?$)/dgim

class PowerShellDocument implements Document {
  readonly lines: Lines
  readonly code: Lines
  readonly #bracketDiagnostics: readonly Diagnostic[]
  readonly #scopes: readonly Scope[]

  constructor(lines: Lines) {
    this.lines = lines
    this.code = maskTokens(lines, TOKEN_PATTERN)
    const { closeOffsets, diagnostics } = matchBrackets(this.code)
    this.#bracketDiagnostics = diagnostics
    this.#scopes = findScopes(this.code.text, closeOffsets)
  }

  #findEntriesInScope({ text, offset }: Scope, pattern: RegExp): OutlineEntry[] {
    return [...text.matchAll(pattern)].flatMap(({ 0: definition, index, indices }) => {
      const [nameStart = 0, nameEnd = 0] = indices?.groups?.name ?? []
      const startOffset = offset + index + definition.search(/\S/)
      const span = findWholeLines(this.code, startOffset, offset + index + definition.trimEnd().length)
      if (!span) return []
      const header = this.lines.getLineText(this.lines.getLineIndex(offset + nameStart))
      return {
        ...findMaskedCommentPrefix(this, span.start),
        end: span.end,
        name: this.lines.text.slice(offset + nameStart, offset + nameEnd).replace(/^["']|["']$/g, ''),
        signature: truncateSignature(header.trim().replace(/\s*[{(]$/, ''), 60),
        isUnlisted: pattern === VARIABLE_PATTERN && span.end - span.start === 1,
      }
    })
  }

  #findEntries(): OutlineEntry[] {
    const entries = this.#scopes.flatMap((scope) => {
      const patterns = /^class\s/i.test(scope.prefix) ? [METHOD_PATTERN, VARIABLE_PATTERN] : [BLOCK_PATTERN]
      if (scope.offset === 0) patterns.push(VARIABLE_PATTERN)
      return patterns.flatMap((pattern) => this.#findEntriesInScope(scope, pattern))
    })
    return entries.sort((left, right) => left.start - right.start)
  }

  getOutline(): Definition[] {
    return nestEntries(this.#findEntries())
  }

  findNamesInSpan({ start, end }: Span): string[] {
    return this.#findEntries()
      .filter((entry) => entry.end > start && entry.end <= end)
      .map(({ name }) => name)
  }

  collectDiagnostics(): readonly Diagnostic[] {
    if (this.#bracketDiagnostics.length > 0) return this.#bracketDiagnostics
    return this.#scopes.flatMap((scope) => checkScope(this.lines, scope))
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    return findNewMaskedDiagnostic({ before, after: this, hunks })
  }
}

export const powershellParser: LanguageParser = { parse: (lines) => new PowerShellDocument(lines) }
