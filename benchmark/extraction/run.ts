// `npm run benchmark:extraction`. A missed target is reported; only an incorrect file fails the run.
import { globSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { TestHost } from '../../test/support/host.ts'
import { getItem } from '../../test/support/lookup.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { CORPUS_DIRECTORY, formatMarkdownTable, publishFigures } from '../shared.ts'
import { type Extraction, judgeExtractions, listMethods, type Method } from './oracle.ts'
import { type Attempt, extractMethod } from './script.ts'

const PACKAGE_DIRECTORY = realpathSync(join(CORPUS_DIRECTORY, 'node-gyp-10.3.0'))

type Trial = Method & Attempt & Extraction & { readonly path: string }

/** Extracts each method from a fresh copy of its file, in a session of its own. */
async function runTrials(host: TestHost, disk: TempWorkspace): Promise<Trial[]> {
  const paths = globSync('**/*.py', { cwd: PACKAGE_DIRECTORY }).sort()
  const texts = paths.map((path) => readFileSync(join(PACKAGE_DIRECTORY, path), 'utf8'))
  const trials: Trial[] = []
  for (const [fileIndex, methods] of listMethods(texts).entries()) {
    const path = getItem(paths, fileIndex)
    const before = getItem(texts, fileIndex)
    for (const method of methods) {
      disk.write(path, before)
      const agent = await host.agent()
      await agent.runTurn(async (model) => {
        const attempt = await extractMethod(model, path, method)
        trials.push({ ...method, ...attempt, path, before, after: disk.read(path) })
      })
      await agent.dispose()
    }
  }
  return trials
}

function formatFigures(trials: readonly Trial[], correctTrials: ReadonlySet<Trial>): string {
  const groups = [trials, trials.filter(({ hasMultilineString }) => hasMultilineString)]
  const createRow = (name: string, predicate: (trial: Trial) => boolean): string[] => [
    name,
    ...groups.map((group) => {
      const count = group.filter(predicate).length
      return `${count} (${((100 * count) / group.length).toFixed(1)}%)`
    }),
  ]
  const fileCount = new Set(trials.map(({ path }) => path)).size
  return formatMarkdownTable(
    ['', 'All methods', 'With a multi-line string'],
    [
      [`Methods, in ${fileCount} files`, ...groups.map(({ length }) => length)],
      createRow(
        'Correct after one read and one edit',
        (trial) => correctTrials.has(trial) && trial.editCount === 1,
      ),
      createRow(
        'Correct after a refusal and a retry',
        (trial) => correctTrials.has(trial) && trial.editCount > 1,
      ),
      createRow('Not moved', ({ isApplied }) => !isApplied),
      createRow('Moved incorrectly', (trial) => trial.isApplied && !correctTrials.has(trial)),
    ],
  )
}

const disk = new TempWorkspace()
const host = await TestHost.start({ workspace: disk.workspace, home: disk.home })
try {
  const trials = await runTrials(host, disk)
  const verdicts = judgeExtractions(trials)
  const correctTrials = new Set(trials.filter((_, index) => verdicts[index] === 'correct'))
  for (const [index, trial] of trials.entries()) {
    if (correctTrials.has(trial) && trial.editCount === 1) continue
    const outcome = trial.isApplied ? verdicts[index] : 'not moved'
    console.error(`${trial.path} ${trial.className}.${trial.name}: ${outcome} after ${trial.editCount} edits`)
    if (trial.isApplied && !correctTrials.has(trial)) process.exitCode = 1
  }
  publishFigures('benchmark-extraction.md', 'figures', formatFigures(trials, correctTrials))
} finally {
  await host.stop()
  disk.remove()
}
