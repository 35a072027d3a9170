// Measures how many definitions `symbol` finds, the token cost of outlines, and whether edits of entries
// corrupt files.
import { hash } from 'node:crypto'
import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import { TOKENIZERS } from '../../scripts/tokenizers.ts'
import {
  type Cell,
  createSeededRandom,
  formatMarkdownTable,
  getMedian,
  publishFigures,
  saveResult,
} from '../shared.ts'
import {
  DOWNLOADS_DIRECTORY,
  type FileChange,
  LANGUAGES,
  type Language,
  loadChanges,
  PACKAGES_DIRECTORY,
} from '../slips/corpus.ts'
import { runCommand } from '../slips/reference-parsers/adapters.ts'
import { REFERENCE_PARSERS } from '../slips/reference-parsers/index.ts'
import { sampleItems, splitLines } from '../slips/trials.ts'
import { assertCtagsVersion } from './ctags.ts'
import { runDeletionTrials } from './deletion-trials.ts'
import { type NamedEntry, runHeaderTrial, runReplacementTrial, runSectionTrials } from './entry-trials.ts'
import { type Entry, listEntries } from './library-calls.ts'
import {
  type LookupResult,
  lookUpAbsentNames,
  lookUpDefinition,
  measureOutlineCost,
} from './lookup-trials.ts'
import { DEFINITION_FINDERS, type ReferenceDefinition } from './reference-definitions.ts'
import type { TrialResult } from './trial.ts'

const { values: options } = parseArgs({
  options: {
    languages: { type: 'string', default: LANGUAGES.join() },
    packages: { type: 'string', multiple: true, default: [PACKAGES_DIRECTORY, DOWNLOADS_DIRECTORY] },
    tuning: { type: 'boolean', default: false },
    deletions: { type: 'string', default: '50' },
    publish: { type: 'boolean' },
  },
})
/** The maximum sample sizes for one language. */
const SAMPLE_LIMITS = { files: 100, lookups: 400, absentNames: 20, replacements: 150, longFiles: 12 }
const LONG_FILE_LINES = 1000

interface LanguageResult {
  readonly language: Language
  readonly lookups: readonly LookupResult[]
  /** The tokens of each `symbol` read that does not show its name. */
  readonly missCosts: readonly number[]
  readonly outlineCosts: readonly { ratio: number; isPaged: boolean }[]
  readonly replacements: readonly TrialResult[]
  readonly headers: readonly TrialResult[]
  readonly deletions: readonly TrialResult[]
}

const countTokens = TOKENIZERS.deepseek()

/** Partitions the corpus by a hash of the base name, so that copies of a file are in the same partition. */
const isTuningFile = ({ path }: FileChange): boolean => hash('sha256', basename(path)) < '8'

/** Samples `items` with a fixed seed, and groups the sample by file so that each file is parsed once. */
function selectSample<Item extends { file: FileChange }>(items: readonly Item[], maxCount: number): Item[] {
  const sample = sampleItems(items, maxCount, createSeededRandom(1))
  return [...Map.groupBy(sample, ({ file }) => file).values()].flat()
}

function sampleFiles(files: readonly FileChange[], maxCount: number): FileChange[] {
  return selectSample(
    files.map((file) => ({ file })),
    maxCount,
  ).map(({ file }) => file)
}

async function mapInSequence<Item, Result>(items: readonly Item[], map: (item: Item) => Promise<Result>) {
  const results: Result[] = []
  for (const item of items) results.push(await map(item))
  return results
}

/** Pairs each entry with the first reference definition inside it, if their names are equal. */
function findNamedEntries(
  entries: readonly Entry[],
  definitions: readonly ReferenceDefinition[],
): NamedEntry[] {
  const definitionsByFile = Map.groupBy(
    definitions.toSorted((first, second) => first.lineIndex - second.lineIndex),
    ({ file }) => file,
  )
  return entries.flatMap((entry) => {
    const { start, end, name, children } = entry.definition
    const firstDefinition = definitionsByFile
      .get(entry.file)
      ?.find(({ lineIndex }) => lineIndex >= start && lineIndex < end)
    const isSameName = firstDefinition && name.split('.').at(-1) === firstDefinition.name.split('.').at(-1)
    const isInChild = children.some(
      (child) =>
        firstDefinition && child.start <= firstDefinition.lineIndex && firstDefinition.lineIndex < child.end,
    )
    return isSameName && !isInChild && !name.includes(',')
      ? { ...entry, nameLineIndex: firstDefinition.lineIndex }
      : []
  })
}

async function measureDeletions(language: Language, entries: readonly Entry[]): Promise<TrialResult[]> {
  if (language === 'Markdown') return []
  const parser = REFERENCE_PARSERS[language]
  if (!parser.versionCommand || runCommand(parser.versionCommand, { input: '' }).succeeded)
    return runDeletionTrials(selectSample(entries, Number(options.deletions)), parser)
  const message = `The deletions in ${language} need \`${parser.versionCommand[0]}\` on PATH.`
  if (options.publish) throw new Error(message)
  console.error(message)
  return []
}

async function measureLanguage(language: Language, allFiles: readonly FileChange[]): Promise<LanguageResult> {
  const files = sampleFiles(allFiles, SAMPLE_LIMITS.files)
  const definitions = DEFINITION_FINDERS[language](files)
  const entries = (await mapInSequence(files, listEntries)).flat()
  const lookups = await mapInSequence(selectSample(definitions, SAMPLE_LIMITS.lookups), lookUpDefinition)
  const absentOutputs = await mapInSequence(
    selectSample(definitions, SAMPLE_LIMITS.absentNames),
    lookUpAbsentNames,
  )
  const missOutputs = [
    ...absentOutputs.flat(),
    ...lookups.flatMap(({ outputWithoutName }) => outputWithoutName ?? []),
  ]
  const longFiles = allFiles.filter(({ newText }) => splitLines(newText).length >= LONG_FILE_LINES)
  return {
    language,
    lookups,
    missCosts: missOutputs.map((output) => countTokens(output)),
    outlineCosts: await mapInSequence(sampleFiles(longFiles, SAMPLE_LIMITS.longFiles), (file) =>
      measureOutlineCost(file, countTokens),
    ),
    replacements: selectSample(findNamedEntries(entries, definitions), SAMPLE_LIMITS.replacements).map(
      runReplacementTrial,
    ),
    headers: (await mapInSequence(files, language === 'Markdown' ? runSectionTrials : runHeaderTrial)).flat(),
    deletions: await measureDeletions(language, entries),
  }
}

const formatPercent = (part: number, whole: number): string =>
  whole ? `${((100 * part) / whole).toFixed(1)}%` : '-'
const filterFailed = (trials: readonly TrialResult[]): TrialResult[] =>
  trials.filter(({ failure }) => failure)

function formatFailureCount(trials: readonly TrialResult[]): string {
  return trials.length > 0 ? `${filterFailed(trials).length} of ${trials.length.toLocaleString('en')}` : '-'
}

/** Returns a table with one row for each language, and one for all. */
function formatTable(
  header: readonly string[],
  results: readonly LanguageResult[],
  formatCells: (results: readonly LanguageResult[]) => Cell[],
): string {
  const rows = results.map((result) => [result.language, ...formatCells([result])])
  return formatMarkdownTable(['Language', ...header], [...rows, ['**All**', ...formatCells(results)]])
}

function formatReadCells(results: readonly LanguageResult[]): Cell[] {
  const lookups = results.flatMap((result) => result.lookups)
  const successfulLookups = lookups.filter(({ failure }) => !failure)
  const outlineCosts = results.flatMap((result) => result.outlineCosts)
  const ratios = outlineCosts.map(({ ratio }) => ratio)
  return [
    lookups.length,
    formatPercent(successfulLookups.length, lookups.length),
    formatPercent(successfulLookups.filter(({ usedTextSearch }) => !usedTextSearch).length, lookups.length),
    Math.max(0, ...results.flatMap((result) => result.missCosts)),
    `${ratios.length} (${outlineCosts.filter(({ isPaged }) => isPaged).length})`,
    ratios.length > 0 ? formatPercent(getMedian(ratios), 1) : '-',
    ratios.length > 0 ? formatPercent(Math.max(...ratios), 1) : '-',
  ]
}

function formatEditCells(results: readonly LanguageResult[]): Cell[] {
  return (['replacements', 'headers', 'deletions'] as const).map((kind) =>
    formatFailureCount(results.flatMap((result) => result[kind])),
  )
}

function formatFailure({ file, lineIndex, failure }: TrialResult): string {
  const lineText = splitLines(file.newText)[lineIndex]?.trim().slice(0, 120)
  return `${file.language}: ${failure}\t${lineText}\t${file.directory}/${file.path}:${lineIndex + 1}\n`
}

assertCtagsVersion()
const latestFiles = new Map(
  options.packages.flatMap(loadChanges).map((file) => [`${file.package}/${file.path}`, file]),
)
const selectedFiles = latestFiles.values().filter((file) => isTuningFile(file) === options.tuning)
const filesByLanguage = Map.groupBy(selectedFiles, ({ language }) => language)
const results = await mapInSequence(options.languages.split(',') as Language[], async (language) => {
  const result = await measureLanguage(language, filesByLanguage.get(language) ?? [])
  console.error([language, ...formatReadCells([result]), ...formatEditCells([result])].join(' | '))
  return result
})

const readHeader = [
  'Definitions',
  'Found',
  'Without text search',
  'Costliest miss',
  'Long files (in pages)',
  'Median outline',
  'Highest',
]
publishFigures('benchmark-symbols.md', 'reads', formatTable(readHeader, results, formatReadCells))
const editHeader = ['Failed replacements', 'Lost headers', 'Unclean deletions']
publishFigures('benchmark-symbols.md', 'edits', formatTable(editHeader, results, formatEditCells))
const failures = results.flatMap(({ lookups, replacements, headers, deletions }) =>
  filterFailed([...lookups, ...replacements, ...headers, ...deletions]),
)
console.log(
  `\nEach failure is in ${saveResult('symbols-failures.txt', failures.map(formatFailure).join(''))}.`,
)
