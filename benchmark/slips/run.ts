// Measures how often a syntax note is given for invalid and for correct edits.
import { parseArgs } from 'node:util'
import { getItem, requireDefined } from '../../test/support/lookup.ts'
import { type Cell, createSeededRandom, formatMarkdownTable, publishFigures, saveResult } from '../shared.ts'
import {
  DOWNLOADS_DIRECTORY,
  type FileChange,
  LANGUAGES,
  type Language,
  loadChanges,
  PACKAGES_DIRECTORY,
} from './corpus.ts'
import { runTrial, type TrialOutcome } from './library-calls.ts'
import { type ReferenceParser, runCommand } from './reference-parsers/adapters.ts'
import { REFERENCE_PARSERS } from './reference-parsers/index.ts'
import { sampleTrials } from './sampling.ts'
import { MISTAKES, splitLines, type Trial } from './trials.ts'
import { ValidationCache } from './validation-cache.ts'

const { values: options } = parseArgs({
  options: {
    languages: { type: 'string', default: LANGUAGES.join() },
    packages: { type: 'string', multiple: true, default: [PACKAGES_DIRECTORY, DOWNLOADS_DIRECTORY] },
    seed: { type: 'string', default: '2' },
    publish: { type: 'boolean' },
  },
})

type TrialResult = Trial & TrialOutcome

interface LanguageResult {
  readonly language: Language
  readonly correctEdits: TrialResult[]
  readonly mistakes: TrialResult[]
}

const validationCache = new ValidationCache()

/** Runs the trials of each file consecutively, so that the file is parsed incrementally, as in a session. */
async function runTrials(trials: readonly Trial[]): Promise<TrialResult[]> {
  const results: TrialResult[] = []
  for (const trial of [...Map.groupBy(trials, ({ file }) => file).values()].flat())
    results.push({ ...trial, ...(await runTrial(trial)) })
  return results
}

async function measureLanguage(
  language: Language,
  parser: ReferenceParser,
  changes: FileChange[],
): Promise<LanguageResult> {
  const random = createSeededRandom(Number(options.seed))
  const { correctTrials, mistakeTrials } = await sampleTrials(changes, parser, validationCache, random)
  const correctEdits = await runTrials(correctTrials)
  // A timeout makes a mistake a false negative, but does not excuse a false positive.
  const mistakes = (await runTrials(mistakeTrials)).map((result) =>
    result.isTimedOut ? { ...result, note: undefined } : result,
  )
  return { language, correctEdits, mistakes }
}

const formatNumber = (value: number): string => value.toLocaleString('en')
const formatPercent = (part: number, whole: number): string =>
  whole ? `${((100 * part) / whole).toFixed(1)}%` : '-'
const filterNoted = (trials: readonly TrialResult[]): TrialResult[] => trials.filter(({ note }) => note)
const formatFraction = (part: readonly unknown[], whole: readonly unknown[]): string =>
  `${formatNumber(part.length)} of ${formatNumber(whole.length)}`

function formatMistakeCells(mistakes: readonly TrialResult[]): Cell[] {
  const accurateNotes = mistakes.filter(
    ({ note, mistakeLineIndex }) =>
      note && mistakeLineIndex !== undefined && Math.abs(note.line - mistakeLineIndex) <= 3,
  )
  return [
    mistakes.length,
    formatPercent(filterNoted(mistakes).length, mistakes.length),
    '0%',
    formatPercent(accurateNotes.length, filterNoted(mistakes).length),
  ]
}

function createRow(name: string, outcomes: readonly LanguageResult[]): Cell[] {
  const isNewFile = ({ kind }: TrialResult) => kind === 'new file'
  const correctEdits = outcomes.flatMap((item) => item.correctEdits)
  const mistakes = outcomes.flatMap((item) => item.mistakes)
  const groups = [correctEdits.filter((trial) => !isNewFile(trial)), correctEdits.filter(isNewFile)]
  return [
    name,
    ...formatMistakeCells(mistakes),
    ...groups.map((group) => formatFraction(filterNoted(group), group)),
    [...correctEdits, ...mistakes].filter(({ isTimedOut }) => isTimedOut).length,
  ]
}

function formatNoteTables(outcomes: readonly LanguageResult[]): string {
  const header = ['Slips that break it', 'Noted', 'By dsh', 'Note within 3 lines']
  const mistakes = outcomes.flatMap((item) => item.mistakes)
  return [
    formatMarkdownTable(
      ['Language', ...header, 'Right edits noted', 'New files noted', 'Timeouts'],
      [...outcomes.map((item) => createRow(item.language, [item])), createRow('**All**', outcomes)],
    ),
    formatMarkdownTable(
      ['Slip', ...header],
      Object.keys(MISTAKES).map((kind) => [
        kind,
        ...formatMistakeCells(mistakes.filter((mistake) => mistake.kind === kind)),
      ]),
    ),
  ].join('\n\n')
}

function formatFailure({ file, kind, oldText, newText, hunks, mistakeLineIndex, note }: TrialResult): string {
  const lineIndex = mistakeLineIndex ?? requireDefined(note, 'note').line
  const rows = splitLines(newText).map((text, row) => `${row === lineIndex ? '>' : ' '} ${text}`)
  const removedLines =
    hunks.length === 1
      ? splitLines(oldText).slice(getItem(hunks, 0).before.start, getItem(hunks, 0).before.end)
      : []
  const parts = [
    ...rows.slice(Math.max(lineIndex - 4, 0), lineIndex + 4),
    ...removedLines.slice(-3).map((text) => `- ${text}`),
  ]
  return `## ${file.language}, ${kind}: ${file.directory}/${file.path}:${lineIndex + 1} ${note?.cause ?? 'MISSED'}\n${parts.join('')}`
}

const changes = Map.groupBy(options.packages.flatMap(loadChanges), ({ language }) => language)
const outcomes: LanguageResult[] = []
for (const language of options.languages.split(',') as Language[]) {
  console.error(language)
  const files = changes.get(language) ?? []
  const parser = language === 'Markdown' ? undefined : REFERENCE_PARSERS[language]
  const isParserMissing =
    parser?.versionCommand && !runCommand(parser.versionCommand, { input: '' }).succeeded
  if (isParserMissing) console.error(`  Skipped, because \`${parser.versionCommand?.[0]}\` is not on PATH.`)
  if (isParserMissing && options.publish)
    throw new Error('--publish requires every reference parser to be installed.')
  if (!parser || isParserMissing) continue
  const outcome = await measureLanguage(language, parser, files)
  console.error(`  ${createRow(language, [outcome]).join(' | ')}`)
  outcomes.push(outcome)
}
outcomes.sort((first, second) => LANGUAGES.indexOf(first.language) - LANGUAGES.indexOf(second.language))

publishFigures('benchmark-slips.md', 'notes', formatNoteTables(outcomes))
const failures = outcomes.flatMap(({ correctEdits, mistakes }) =>
  [...filterNoted(correctEdits), ...mistakes.filter(({ note }) => !note)].map(formatFailure),
)
console.log(
  `\nEach false positive and false negative is in ${saveResult('slips-failures.txt', failures.join('\n'))}.`,
)
