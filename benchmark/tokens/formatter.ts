// Splits a file's change into two phases of edits, with a Prettier run between them.
import { format, getFileInfo, type Options } from 'prettier'
import { getItem, getLastItem } from '../../test/support/lookup.ts'
import type { FileChange } from './corpus.ts'
import { createRevision, type Revision } from './hunks.ts'

export interface FormatterPhases {
  readonly firstRevision: Revision
  /** From the formatted result of `firstRevision` to the formatted newer release. */
  readonly secondRevision: Revision
}

const PRINT_WIDTHS = [80, 100, 120, 140]
const MAX_SPLIT_ATTEMPTS = 3
const UNPARSABLE_REASON = 'Prettier cannot parse the half-made change'

/** Returns the Prettier options that are closest to the file's existing style. */
function inferStyle({ path, oldText }: FileChange): Options {
  const countMatches = (pattern: RegExp): number => oldText.match(pattern)?.length ?? 0
  const lengths = oldText
    .split('\n')
    .filter((line) => !/^\s*(\/?\*|\/\/)/.test(line))
    .map((line) => line.length)
  const fitsWidth = (width: number): boolean =>
    lengths.filter((length) => length > width).length <= lengths.length / 100
  return {
    filepath: path,
    printWidth: PRINT_WIDTHS.find(fitsWidth) ?? getLastItem(PRINT_WIDTHS),
    singleQuote: countMatches(/'/g) > countMatches(/"/g),
    semi: countMatches(/\);$/gm) > countMatches(/\)$/gm),
    bracketSpacing: countMatches(/\{ \w/g) >= countMatches(/(?<!\$)\{\w/g),
    trailingComma: countMatches(/,\n\s*[}\]]/g) > 0 ? 'es5' : 'none',
    embeddedLanguageFormatting: 'off',
  }
}

/** Returns the two phases, or the reason why `change` cannot be split. */
export async function createFormatterPhases(
  change: FileChange,
  { oldLines, newLines, ending, hunks }: Revision,
): Promise<FormatterPhases | string> {
  const { path } = change
  if (!(await getFileInfo(path, { resolveConfig: false })).inferredParser)
    return 'Prettier does not format the language'
  if (hunks.length < 2) return 'one hunk, so nothing comes between edits'
  const style = inferStyle(change)
  const tryFormat = (text: string): Promise<string | undefined> => format(text, style).catch(() => undefined)
  const finalText = await tryFormat(change.newText)
  if (finalText === undefined) return UNPARSABLE_REASON

  // A partial change may not parse, so the splits nearest the middle are tried in order.
  const getDistanceFromMiddle = (index: number): number => Math.abs(index - hunks.length / 2)
  const splits = [...hunks.keys()]
    .slice(1)
    .sort((first, second) => getDistanceFromMiddle(first) - getDistanceFromMiddle(second))
  for (const split of splits.slice(0, MAX_SPLIT_ATTEMPTS)) {
    const { start, newStart } = getItem(hunks, split)
    const halfChangedText = [...newLines.slice(0, newStart), ...oldLines.slice(start)].join('\n') + ending
    const formattedHalf = await tryFormat(halfChangedText)
    if (formattedHalf === undefined) continue
    if (formattedHalf === finalText) return 'Prettier itself makes the second half of the change'
    return {
      firstRevision: createRevision(path, change.oldText, halfChangedText),
      secondRevision: createRevision(path, formattedHalf, finalText),
    }
  }
  return UNPARSABLE_REASON
}
