// Excludes masked and withheld lines from cards, which are saved in the session's log.

import type { PostToolDecision, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { ChangedFile, LineSource } from '../cards/changed-file.ts'
import { CONTEXT_LINE_COUNT } from '../cards/diff.ts'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import { getElement } from '../hashline/arrays.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import { hasRedactedLine, type RedactionFinder } from '../hashline/render/redaction.ts'
import type { ShownLine } from '../hashline/render/segments.ts'
import { expandSpan } from '../hashline/span.ts'
import type { FileState } from '../hashline/state/file-state.ts'
import { joinText } from '../host/compatibility.ts'
import { toChangedFiles } from '../session/changed-files.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import type { PageValue } from './values.ts'

const WITHHELD_TEXT = '[withheld]'
/** Matches the prefix of a line's text in a result of `read`. */
const ROW_PREFIX_PATTERN = /^(?:(?:\d+ )?\w{3}│|\d+: )/

function createRedactedLines(fileState: FileState, findRedaction: RedactionFinder): LineSource {
  const { text } = fileState
  return {
    lineCount: text.lineCount,
    isEmpty: text.isEmpty,
    getLineText(lineIndex, maxBytes) {
      const redaction = findRedaction(fileState, lineIndex)
      return redaction ? (redaction.maskedText ?? WITHHELD_TEXT) : text.getLineText(lineIndex, maxBytes)
    },
  }
}

/** Returns `changes` in the input format of cards, with their changed and context lines redacted. */
export async function redactChangedFiles(
  call: ToolCallContext,
  changes: readonly FileChange[],
): Promise<ChangedFile[]> {
  const changedFiles = toChangedFiles(call, changes)
  const findRedaction = await call.redactor.checkLines(
    changes.flatMap(({ before, after, hunks }) => [
      { source: before, spans: hunks.map((hunk) => hunk.before) },
      { source: after, spans: hunks.map((hunk) => expandSpan(hunk.after, CONTEXT_LINE_COUNT)) },
    ]),
  )
  if (!findRedaction) return changedFiles
  return changes.map(({ before, after }, index) => ({
    ...getElement(changedFiles, index),
    before: createRedactedLines(before, findRedaction),
    after: createRedactedLines(after, findRedaction),
  }))
}

/** Returns the text that a `write` replaced, redacted, or undefined if it needs no redaction. */
export async function redactPreviousText(
  call: ToolCallContext,
  source: FileState,
): Promise<string | undefined> {
  const { lineCount } = source.text
  const allLines = { source, spans: [{ start: 0, end: lineCount }] }
  const findRedaction = await call.redactor.checkLines([allLines])
  if (!findRedaction || !hasRedactedLine(allLines, findRedaction)) return undefined
  const lines = createRedactedLines(source, findRedaction)
  return Array.from({ length: lineCount }, (_, lineIndex) => `${lines.getLineText(lineIndex)}\n`).join('')
}

/** Returns the card's fields of `value` without the rows and entries that `deliveredText` lacks, if it lacks any. */
function removeUndeliveredText({ runs = [], card }: PageValue, deliveredText: string): object | undefined {
  const deliveredTexts = new Set(deliveredText.split('\n').map((row) => row.replace(ROW_PREFIX_PATTERN, '')))
  let isRedacted = false
  const selectText = (text: string, isDelivered: boolean): string => {
    isRedacted ||= !isDelivered
    return isDelivered ? text : WITHHELD_TEXT
  }
  const redactedRuns = runs.map(({ first, text }) => {
    const lineTexts = text.split('\n').map((lineText) => selectText(lineText, deliveredTexts.has(lineText)))
    return { first, text: lineTexts.join('\n') }
  })
  const entries = card?.entries?.map((entry) => ({
    ...entry,
    text: selectText(entry.text, deliveredText.includes(entry.text)),
  }))
  return isRedacted ? { runs: redactedRuns, card: { ...card, ...(entries && { entries }) } } : undefined
}

/** Returns `content` with each row that a mask changed or removed between `lines` and `maskedLines` replaced. */
function applyMaskedLines(
  content: string,
  lines: readonly ShownLine[],
  maskedLines: readonly ShownLine[],
): string {
  const maskedTexts = new Map(maskedLines.map(({ number, text }) => [number, text]))
  const replacements = new Map(
    lines
      .filter(({ number, text }) => maskedTexts.get(number) !== text)
      .map(({ number, text }) => [text, maskedTexts.get(number) ?? WITHHELD_TEXT]),
  )
  const rows = content.split('\n').map((row) => {
    const prefix = ROW_PREFIX_PATTERN.exec(row)?.[0] ?? ''
    const replacement = replacements.get(row.slice(prefix.length))
    return replacement === undefined ? row : prefix + replacement
  })
  return rows.join('\n')
}

/**
 * Extends the masks' `decision` on a `read` to the fields that dsh's value lacks: the card's, and a program's
 * `content`. dsh builds a card from the value, so a decision that replaces the content becomes one that replaces
 * the value, and renders as that content.
 */
export function extendReadMask(result: ToolExecutionResult, decision: PostToolDecision): PostToolDecision {
  if (decision.kind !== 'accept' || (decision.content === undefined && decision.value === undefined))
    return decision
  const { content, ...otherFields } = decision
  const value = decision.value ?? result.value
  if (!isRecord(value) || content?.some(({ type }) => type !== 'text')) return decision
  const lines = (result.value as unknown as PageValue | undefined)?.lines
  if (!content && lines && Array.isArray(value.lines))
    return {
      ...otherFields,
      value: { ...value, content: applyMaskedLines(String(value.content), lines, value.lines as never) },
    } as PostToolDecision
  const deliveredText = content ? joinText(content) : String(value.content)
  const cardFields = removeUndeliveredText(value as unknown as PageValue, deliveredText)
  if (!cardFields) return decision
  const textFields = content && { content: deliveredText, omitsWrapper: true }
  return { ...otherFields, value: { ...value, ...cardFields, ...textFields } } as PostToolDecision
}
