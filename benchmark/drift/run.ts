// Measures how often an edit applies to its target line after an external change.
import { rmSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { type TestAgent, TestHost } from '../../test/support/host.ts'
import { getItem } from '../../test/support/lookup.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { createSeededRandom, formatMarkdownTable, publishFigures, saveResult } from '../shared.ts'
import { createTrial, type Line, loadFiles, type Scenario, type Trial } from './trials.ts'

const NEW_TEXT = '// the edit'

type Outcome = 'correct' | 'wrong' | 'refused'

const { values: options } = parseArgs({
  options: {
    trials: { type: 'string', default: '2000' },
    seeds: { type: 'string', default: '1,2,3,4,5' },
    publish: { type: 'boolean' },
  },
})
const disk = new TempWorkspace()
let path = 'idle.ts'
let trialCount = 0
const serializeLines = (lines: readonly Line[]): string => lines.map(({ text }) => `${text}\n`).join('')

async function editByAnchor(agent: TestAgent, { newLines, targetIndex }: Trial): Promise<void> {
  const anchor = (await agent.read(path)).anchors[targetIndex]
  disk.write(path, serializeLines(newLines))
  await agent.edit(path, [anchor, anchor, NEW_TEXT])
}

/** Re-reads the file, as dsh requires, then sends the fewest whole lines that were unique in `oldLines`. */
async function editByText(agent: TestAgent, { oldLines, newLines, targetIndex }: Trial): Promise<void> {
  const shownText = serializeLines(oldLines)
  disk.write(path, serializeLines(newLines))
  await agent.read(path, { limit: 1 })
  for (let length = 1; ; length++) {
    for (
      let start = Math.max(0, targetIndex - length + 1);
      start <= Math.min(targetIndex, oldLines.length - length);
      start++
    ) {
      const lines = oldLines.slice(start, start + length)
      if (shownText.indexOf(serializeLines(lines)) !== shownText.lastIndexOf(serializeLines(lines))) continue
      const new_string = serializeLines(lines.with(targetIndex - start, { text: NEW_TEXT }))
      await agent.call('edit', { file_path: path, old_string: serializeLines(lines), new_string })
      return
    }
  }
}

async function runTrial(host: TestHost, trial: Trial, edit: typeof editByAnchor): Promise<Outcome> {
  // Each trial uses a new path: the store maintains the rows of all sessions on one file together.
  rmSync(disk.getPath(path), { force: true })
  path = `file-${trialCount++}.ts`
  disk.write(path, serializeLines(trial.oldLines))
  const agent = await host.agent()
  await edit(agent, trial)
  await agent.dispose()
  const result = disk.read(path)
  const expectedLines = trial.newLines.map((line) =>
    line === trial.oldLines[trial.targetIndex] ? { text: NEW_TEXT } : line,
  )
  if (result === serializeLines(trial.newLines)) return 'refused'
  return result === serializeLines(expectedLines) ? 'correct' : 'wrong'
}

function formatWrongEdit(trial: Trial): string {
  const formatExcerpt = (lines: readonly Line[], markedIndices: number[]): string =>
    lines
      .flatMap((line, index) => {
        if (markedIndices.every((marker) => Math.abs(marker - index) > 7)) return []
        let marker = index === markedIndices[1] ? 'EDIT' : ''
        if (line === trial.oldLines[trial.targetIndex]) marker = 'TARGET'
        return `${marker.padEnd(7)}${String(trial.oldLines.indexOf(line) + 1 || 'new').padStart(4)} ${line.text}`
      })
      .join('\n')
  const editedIndex = disk.read(path).split('\n').indexOf(NEW_TEXT)
  const newExcerpt = formatExcerpt(trial.newLines, [
    trial.newLines.indexOf(getItem(trial.oldLines, trial.targetIndex)),
    editedIndex,
  ])
  return `## ${trial.changes.join('; ')}\n${formatExcerpt(trial.oldLines, [trial.targetIndex])}\n--- became\n${newExcerpt}\n`
}

const files = loadFiles()
const seeds = options.seeds.split(',').map(Number)
const pluginHost = await TestHost.start(disk)
const builtInHost = await TestHost.start({ ...disk, plugin: false })
const rows: string[][] = []
const wrongEditReports: string[] = []
try {
  // An idle session keeps the store open between trials.
  await (await pluginHost.agent()).read(path)
  for (const scenario of ['anywhere', 'near repeats', 'target deleted', 'no writer'] satisfies Scenario[]) {
    const outcomes: [Outcome[], Outcome[]] = [[], []]
    for (const seed of seeds) {
      console.error(`${scenario}, seed ${seed}`)
      const random = createSeededRandom(seed)
      for (let count = 0; count < Number(options.trials); count++) {
        const trial = createTrial(files, scenario, random)
        outcomes[0].push(await runTrial(pluginHost, trial, editByAnchor))
        if (outcomes[0].at(-1) === 'wrong') wrongEditReports.push(formatWrongEdit(trial))
        outcomes[1].push(await runTrial(builtInHost, trial, editByText))
      }
    }
    const rates = outcomes.map((sideOutcomes) =>
      (['correct', 'wrong', 'refused'] as const)
        .map((kind) =>
          ((2000 * sideOutcomes.filter((outcome) => outcome === kind).length) / sideOutcomes.length).toFixed(
            1,
          ),
        )
        .join(' / '),
    )
    rows.push([scenario, ...rates])
  }
} finally {
  await Promise.all([pluginHost.stop(), builtInHost.stop()])
  disk.remove()
}

const caption = `Correct / wrong line / refused, per 2,000 trials: the mean of ${seeds.length} seeds of ${options.trials} trials, on ${files.length} files.`
publishFigures(
  'benchmark-drift.md',
  'drift',
  `${caption}\n\n${formatMarkdownTable(['Outside changes', 'dsh-better-edit', "dsh's `edit`, after a re-read"], rows)}`,
)
console.log(
  `\nOur ${wrongEditReports.length} edits of a wrong line are listed in ${saveResult('drift-wrong.txt', wrongEditReports.join('\n'))}.`,
)
