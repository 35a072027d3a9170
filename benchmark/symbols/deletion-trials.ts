// Checks that deleting the lines of an outline entry produces a valid file.
import type { FileChange } from '../slips/corpus.ts'
import type { ReferenceParser } from '../slips/reference-parsers/adapters.ts'
import { splitLines } from '../slips/trials.ts'
import { ValidationCache } from '../slips/validation-cache.ts'
import type { Entry } from './library-calls.ts'
import type { TrialResult } from './trial.ts'

/** Matches a line, such as a decorator, that a parser would attach to the next definition without an error. */
const ORPHANED_PREFIX_PATTERNS: Partial<Record<FileChange['language'], RegExp>> = {
  JavaScript: /^\s*(@[\w.]+(\(.*\))?|export( default)?)\s*$/,
  TypeScript: /^\s*(@[\w.]+(\(.*\))?|export( default)?)\s*$/,
  TSX: /^\s*(@[\w.]+(\(.*\))?|export( default)?)\s*$/,
  Python: /^\s*@\w/,
  Java: /^\s*@[\w.]+(\(.*\))?\s*$/,
  Rust: /^\s*(#\[.*\]\s*$|\/\/\/(?!\/))/,
  PHP: /^\s*#\[.*\]\s*$/,
  'C#': /^\s*\[(?!assembly).*\]\s*$/,
  'C++': /^\s*template\s*<.*>\s*$/,
}

const validationCache = new ValidationCache()

function leavesOrphanedPrefix({ file, definition }: Entry): boolean {
  const precedingText = splitLines(file.newText)
    .slice(0, definition.start)
    .findLast((line) => line.trim() !== '')
  return ORPHANED_PREFIX_PATTERNS[file.language]?.test(precedingText ?? '') ?? false
}

/** Returns the file without `definition`. It adds `pass` in Python, and removes a trailing comma in JSON. */
function deleteEntry({ file, definition: { start, end } }: Entry): string {
  const lines = splitLines(file.newText)
  const precedingText = lines.slice(0, start).join('')
  const followingText = lines.slice(end).join('')
  const header = lines.slice(start, end).find((line) => /^\s*[^\s#]/.test(line)) ?? ''
  if (file.language === 'Python')
    return `${precedingText}${header.slice(0, header.search(/\S|$/))}pass\n${followingText}`
  return file.language === 'JSON' && /^\s*\}/.test(followingText)
    ? precedingText.replace(/,\s*$/, '\n') + followingText
    : precedingText + followingText
}

/** Returns one result for each of `entries` whose file `parser` accepts before the deletion. */
export async function runDeletionTrials(
  entries: readonly Entry[],
  parser: ReferenceParser,
): Promise<TrialResult[]> {
  const trials = await validationCache.select(
    parser,
    entries,
    ({ file }) => ({ file, text: file.newText }),
    'valid',
  )
  const getCaseAfter = (entry: Entry) => ({ file: entry.file, text: deleteEntry(entry) })
  const invalidTrials = new Set(await validationCache.select(parser, trials, getCaseAfter, 'broken'))
  return trials.map((entry) => {
    const { start, end, name } = entry.definition
    const isUnclean = invalidTrials.has(entry) || leavesOrphanedPrefix(entry)
    const failure = isUnclean ? `the deletion of ${name}, to line ${end}, is unclean` : undefined
    return { file: entry.file, lineIndex: start, failure }
  })
}
