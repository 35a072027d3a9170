// Counts the missed and incorrect replacements of `word` and `replace_all` in renames of real identifiers.
import { parseArgs } from 'node:util'
import { type Cell, createSeededRandom, formatMarkdownTable, publishFigures, saveResult } from '../shared.ts'
import { runCommand } from '../slips/reference-parsers/adapters.ts'
import { sampleItems } from '../slips/trials.ts'
import { GO_VERSION, LANGUAGES, type Language, loadFiles, type SourceFile } from './corpus.ts'
import { findRenameErrors, findUses, type Rename, type RenameErrors } from './faults.ts'
import { CSS, TYPESCRIPT, VUE } from './tokenizers/libraries.ts'
import { C, GO, JAVA, PHP, PYTHON, SHELL } from './tokenizers/programs.ts'
import type { Tokenizer } from './tokenizers/token.ts'

const { values: options } = parseArgs({
  options: {
    languages: { type: 'string', default: LANGUAGES.join() },
    set: { type: 'string', default: 'reported' },
    seed: { type: 'string', default: '1' },
    publish: { type: 'boolean' },
  },
})

const TOKENIZERS: Record<Language, Tokenizer> = {
  Python: PYTHON,
  TypeScript: TYPESCRIPT,
  Go: GO,
  Java: JAVA,
  C,
  shell: SHELL,
  PHP,
  Vue: VUE,
  CSS,
}
const MAX_FILE_COUNT = 200
const MAX_RENAME_COUNT = 1000
/** Up to half of the renames are of names of at most this length. */
const MAX_SHORT_NAME_LENGTH = 2
const ERROR_KINDS = ['missedUses', 'changedEscapes', 'changedLongerNames'] as const

interface Outcome {
  readonly rename: Rename
  readonly word: RenameErrors
  readonly replaceAll: RenameErrors
}

const isShort = ({ name }: Rename): boolean => name.length <= MAX_SHORT_NAME_LENGTH

function sampleRenames(tokenizer: Tokenizer, allFiles: readonly SourceFile[]): Rename[] {
  const random = createSeededRandom(Number(options.seed))
  const files = sampleItems(
    allFiles.map((file) => ({ file })),
    MAX_FILE_COUNT,
    random,
  ).map(({ file }) => file)
  const tokensByFile = tokenizer.tokenizeFiles(files)
  const renames = files.flatMap((file, index) => {
    const tokens = (tokensByFile[index] ?? []).toSorted((first, second) => first.start - second.start)
    const names = new Set(
      tokens.filter(({ kind }) => kind === 'name').map(({ start, end }) => file.text.slice(start, end)),
    )
    return [...names]
      .filter((name) => /^[\p{L}_$-][\p{ID_Continue}$-]*$/u.test(name) && /\p{L}|_/u.test(name))
      .map((name) => ({ file, tokens, name }))
  })
  const shortRenames = sampleItems(renames.filter(isShort), MAX_RENAME_COUNT / 2, random)
  const longRenames = renames.filter((rename) => !isShort(rename))
  return [...shortRenames, ...sampleItems(longRenames, MAX_RENAME_COUNT - shortRenames.length, random)]
}

/** Returns false if the tokenizer is not installed. `--publish` requires every tokenizer, and `GO_VERSION`. */
function checkTokenizer({ versionCommand }: Tokenizer): boolean {
  if (!versionCommand) return true
  const { succeeded, output } = runCommand(versionCommand)
  console.error(
    succeeded
      ? `  ${output.split('\n', 1)[0]}`
      : `  Skipped, because \`${versionCommand[0]}\` is not on PATH.`,
  )
  if (options.publish && !succeeded) throw new Error('--publish needs every tokenizer.')
  if (options.publish && versionCommand[0] === 'go' && !output.includes(`${GO_VERSION} `))
    throw new Error(`--publish needs ${GO_VERSION}.`)
  return succeeded
}

function formatRow(label: string, outcomes: readonly Outcome[]): Cell[] {
  const countRenames = (tool: 'word' | 'replaceAll'): number[] =>
    ERROR_KINDS.map((kind) => outcomes.filter((outcome) => outcome[tool][kind].length > 0).length)
  const replaceAllCounts = countRenames('replaceAll')
  return [
    label,
    outcomes.length,
    outcomes.filter(({ rename }) => isShort(rename)).length,
    outcomes.reduce((sum, { rename }) => sum + findUses(rename).length, 0),
    ...countRenames('word').map(
      (count, index) => `${count} / ${replaceAllCounts[index]?.toLocaleString('en')}`,
    ),
  ]
}

function formatRenameErrors({ rename: { file, name }, word }: Outcome): string[] {
  return ERROR_KINDS.flatMap((kind) =>
    word[kind].slice(0, 1).map((offset) => {
      const lineNumber = file.text.slice(0, offset).split('\n').length
      const excerpt = `${file.text.slice(Math.max(0, offset - 50), offset)}‸${file.text.slice(offset, offset + 40)}`
      return `${kind} ${name} ${file.package}/${file.path}:${lineNumber} ${JSON.stringify(excerpt)}\n`
    }),
  )
}

if (options.publish && options.set !== 'reported') throw new Error('--publish needs --set reported.')
const filesByLanguage = Map.groupBy(loadFiles(options.set), ({ language }) => language)
const outcomesByLanguage = new Map<Language, Outcome[]>()
for (const language of options.languages.split(',') as Language[]) {
  console.error(language)
  const tokenizer = TOKENIZERS[language]
  if (!checkTokenizer(tokenizer)) continue
  const renames = sampleRenames(tokenizer, filesByLanguage.get(language) ?? [])
  outcomesByLanguage.set(
    language,
    renames.map((rename) => ({
      rename,
      word: findRenameErrors(rename, 'word'),
      replaceAll: findRenameErrors(rename, 'every'),
    })),
  )
}

const allOutcomes = [...outcomesByLanguage.values()].flat()
const header = [
  'Language',
  'Renames',
  'Short names',
  'Uses',
  'Left a use',
  'Changed an escape or format',
  'Changed a longer name',
]
const rows = Array.from(outcomesByLanguage, ([language, outcomes]) => formatRow(language, outcomes))
publishFigures(
  'benchmark-renames.md',
  'renames',
  formatMarkdownTable(header, [...rows, formatRow('**All**', allOutcomes)]),
)
const errorReports = allOutcomes.flatMap(formatRenameErrors)
console.log(`\nEach fault of \`word\` is in ${saveResult('renames-faults.txt', errorReports.join(''))}.`)
if (errorReports.length > 0) process.exitCode = 1
