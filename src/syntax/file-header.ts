// Separates a definition's own comment from the comments above it that apply to the file.
import type { Lines, Span } from './lines.ts'

const joinAlternatives = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|')

/** The text, after the comment marker, of a directive that applies to the file or to a region of it. */
const DIRECTIVE_TEXTS = joinAlternatives(
  /<(reference|amd-module)\b|@(ts-(no)?check|(no)?flow|jsx\w*|format|noformat|prettier|\w+-environment)\b/,
  /(es|style|ts|ox|swift)lint[-:](dis|en)able(?![-:](next|line|this))|eslint(-env | [\w@/-]+: )/,
  /(globals?|exported) [\w$]+(:|,| ?\*\/)|js[hl]int |biome-ignore-(all|start|end)|deno-\w+-ignore-file/,
  /(istanbul|[cv]8) ignore (file|start|stop)|prettier-ignore-(start|end)|ignore_for_file:|@dart ?=/,
  /go:(generate|build|debug)\b|\+build |lint:file-ignore|swift-tools-version|> using |requires -/,
  /-\*-.*-\*-|vim?: ?(set? |\w+=)|(en)?coding[:=]|frozen_string_literal:|typed: \w+$|rubocop:(dis|en)able/,
  /(flake8|ruff): ?noqa|(mypy|pyright): |pylint: ?skip-file|(fmt|isort): ?(on|off|skip_file)/,
  /clang-format o(n|ff)|NOLINT(BEGIN|END)|#?(end)?region\b(?! [a-z]+ [a-z]+)|shellcheck shell=/,
  /yaml-language-server:|yamllint disable(?!-line)|cloud-config$|:schema |@meta\b/,
)
const DIRECTIVE_PATTERN = new RegExp(
  String.raw`^\s*(#!|/[/*]!|(#|///?|/\*+|--+|<!--)\s*(${DIRECTIVE_TEXTS}))`,
  'i',
)

/** Directives that apply to the file only if no code precedes them. */
const LEADING_DIRECTIVE_PATTERN =
  /^\s*(#|--+)\s*(shellcheck |pylint:|type: ?ignore|noqa|luacheck:|@diagnostic)/

/** A licence notice, or a tag that documents the file. */
const NOTICE_PATTERN = new RegExp(
  joinAlternatives(
    /\bcopyright\b.{0,40}(\(c\)|\b(19|20)\d\d\b)|©|\(c\) (19|20)\d\d|SPDX-|all rights reserved|版权所有/,
    /\blicensed (under|to)\b|permission is hereby granted|this (program|library) is free software/,
    /[@\\](licen[cs]e|preserve|file|fileoverview|packageDocumentation)(?![\w-])/,
  ),
  'i',
)

/** Text that marks a comment as the file's header only if no code precedes it. */
const LEADING_NOTICE_PATTERN = new RegExp(
  joinAlternatives(
    /^\W*(copyright|licen[cs]e|authors?|file ?name)\b|\b(MIT|BSD|ISC|L?GPL|MPL|Apache|public)\b.{0,20}\blicen[cs]e/,
    /public domain|do not (edit|modify)|(auto-?|automatically |@|code )generated|@(module|format|flow|jsx)\b/,
    /\bthis (source )?(file|script|module)\b|@\w+-environment\b|^\W*(plugin|theme) name:/,
  ),
  'im',
)

/** Matches a comment, a shebang, or the first line of PHP or XML. */
const NON_CODE_PATTERN = /(#|\/\/|--|<\?).*|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->/g
const MAX_HEADER_LENGTH = 10_000

function precedesAllCode(lines: Lines, lineIndex: number): boolean {
  const offset = lines.getStartOffset(lineIndex)
  return (
    offset <= MAX_HEADER_LENGTH && lines.text.slice(0, offset).replace(NON_CODE_PATTERN, '').trim() === ''
  )
}

/** Joins consecutive line comments that have the same marker. A block comment stays separate. */
function joinLineComments(lines: Lines, comments: readonly Span[]): Span[] {
  const blocks: Span[] = []
  let previousMarker: string | undefined
  for (const { start, end } of comments) {
    const marker = /^\s*(#|\/\/\/(?!\/)|\/\/|--)/.exec(lines.getLineText(start))?.[1]
    const previousBlock = marker !== undefined && marker === previousMarker ? blocks.pop() : undefined
    blocks.push({ start: previousBlock?.start ?? start, end })
    previousMarker = marker
  }
  return blocks
}

/**
 * Returns the first line of `comments` that is below every licence notice, file description and directive,
 * or undefined if there is none.
 * @param comments The consecutive comments directly above a definition, in source order.
 */
export function findOwnCommentStart(lines: Lines, comments: readonly Span[]): number | undefined {
  const [firstComment] = comments
  if (!firstComment) return undefined
  const isLeading = precedesAllCode(lines, firstComment.start)
  const directive = comments.findLast((comment) => {
    const text = lines.getSpanText(comment).trimEnd()
    return DIRECTIVE_PATTERN.test(text) || (isLeading && LEADING_DIRECTIVE_PATTERN.test(text))
  })
  const notice = joinLineComments(lines, comments).findLast((block) => {
    const text = lines.getSpanText(block)
    // The comment lines that continue a shebang describe the script.
    return (
      NOTICE_PATTERN.test(text) || (isLeading && (LEADING_NOTICE_PATTERN.test(text) || text.startsWith('#!')))
    )
  })
  const headerEnd = Math.max(directive?.end ?? 0, notice?.end ?? 0)
  return comments.find(({ start }) => start >= headerEnd)?.start
}
