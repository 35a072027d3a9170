// Trials of `edit` on an entry whose rows were never shown.
import type { FileChange } from '../slips/corpus.ts'
import { splitLines } from '../slips/trials.ts'
import { createEntrySession, type Entry, listEntries } from './library-calls.ts'
import { removeWhitespace, type TrialResult } from './trial.ts'

/** An entry, and the line that has its name according to the reference tool. */
export interface NamedEntry extends Entry {
  readonly nameLineIndex: number
}

function findReplacementFailure(entry: NamedEntry): string | undefined {
  const { start, end } = entry.definition
  const lines = splitLines(entry.file.newText)
  if ('refusal' in createEntrySession(entry).replaceEntry(lines.slice(start, end).join('')))
    return 'a replacement with all of its lines was refused'

  const session = createEntrySession(entry)
  const replacement = lines.slice(entry.nameLineIndex, end).join('')
  const outcome = session.replaceEntry(replacement)
  const refusal = 'refusal' in outcome ? outcome.refusal : undefined
  if (refusal !== undefined && 'refusal' in session.replaceEntry(replacement)) return 'the retry was refused'
  // A truncated refusal replaces its last rows with a suggested `read` call.
  if (refusal?.includes('For the remaining rows')) return undefined
  const shownText = removeWhitespace(session.shownText + (refusal ?? ''))
  const deletedUnshownLine = lines
    .slice(start, entry.nameLineIndex)
    .find((line) => !shownText.includes(removeWhitespace(line)))
  return deletedUnshownLine && `a replacement lost ${deletedUnshownLine.trim()}`
}

/**
 * Replaces the entry with its lines from `nameLineIndex` to its end. Each preceding line must be shown before
 * it is deleted, and a replacement that includes those lines must be accepted.
 */
export function runReplacementTrial(entry: NamedEntry): TrialResult {
  return { file: entry.file, lineIndex: entry.nameLineIndex, failure: findReplacementFailure(entry) }
}

/** Matches a shebang or a PHP tag, if any, and then one block comment or one run of line comments. */
const FIRST_COMMENT_PATTERN =
  /^(?:(?:#!|<\?).*\n+)?(\/\*[\s\S]*?\*\/\n|<!--[\s\S]*?-->\n|(?:\/\/.*\n)+|(?:#(?: .*|#*)\n)+|(?:--.*\n)+)?/
const HEADER_KEYWORD_PATTERN =
  /copyright|licen[cs]e|@ts-nocheck|@flow|eslint-disable |coding[:=]|go:(build|generate)|frozen_string_literal/i

/**
 * Returns the text up to the end of the first comment if the comment matches `HEADER_KEYWORD_PATTERN`, or
 * else the shebang, or else ''.
 */
function findHeader(text: string): string {
  const [header = '', comment = ''] = FIRST_COMMENT_PATTERN.exec(text) ?? []
  return HEADER_KEYWORD_PATTERN.test(comment) ? header : (/^#!.*\n/.exec(text)?.[0] ?? '')
}

/**
 * Deletes the first entry of a file that has a header. Most files have imports below the header, so those
 * lines are removed first, which puts the entry directly below it.
 */
export async function runHeaderTrial(file: FileChange): Promise<TrialResult[]> {
  const header = findHeader(file.newText)
  const [firstEntry] = header === '' ? [] : await listEntries(file)
  if (!firstEntry) return []
  const restStart = Math.max(firstEntry.definition.start, splitLines(header).length)
  const newText = `${header.trimEnd()}\n${splitLines(file.newText).slice(restStart).join('')}\n`
  const [entry] = await listEntries({ ...file, newText })
  if (!entry) return []
  const outcome = createEntrySession(entry).replaceEntry('')
  const keepsHeader = 'refusal' in outcome || outcome.newText.startsWith(header.trimEnd())
  return [{ file, lineIndex: restStart, failure: keepsHeader ? undefined : 'a deletion took the header' }]
}

/** Returns the number of references whose definition is in `originalText` but not in `text`, and of unpaired tags. */
function countMarkdownErrors(text: string, originalText: string): number {
  const findLabels = (source: string) => new Set(source.toLowerCase().match(/^\[[^\]\n]+\](?=:)/gm))
  const deletedLabels = findLabels(originalText).difference(findLabels(text))
  const references = text.toLowerCase().match(/\[[^[\]\n]+\](?!\()/g) ?? []
  const tagBalance = text.split('<details').length - text.split('</details').length
  return references.filter((label) => deletedLabels.has(label)).length + Math.abs(tagBalance)
}

/**
 * Deletes each section of a Markdown file that has link definitions or `<details>`. The other sections must
 * keep their link definitions and paired tags.
 */
export async function runSectionTrials(file: FileChange): Promise<TrialResult[]> {
  const lines = splitLines(file.newText)
  const entries = await listEntries(file)
  return entries.flatMap((entry, index) => {
    const { start, end } = entry.definition
    const nextStart = entries.slice(index).find(({ definition }) => definition.start >= end)?.definition.start
    if (!/^\[[^\]\n]+\]:|<\/?details/m.test(lines.slice(start, nextStart).join(''))) return []
    const outcome = createEntrySession(entry).replaceEntry('')
    const hasNewErrors =
      'newText' in outcome &&
      countMarkdownErrors(outcome.newText, file.newText) > countMarkdownErrors(file.newText, file.newText)
    return { file, lineIndex: start, failure: hasNewErrors ? 'a deletion broke another section' : undefined }
  })
}
