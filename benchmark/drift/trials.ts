// Generates trials: a real file, a target line, and random external changes.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getItem } from '../../test/support/lookup.ts'
import { CORPUS_DIRECTORY } from '../shared.ts'

/** Compared by identity, so duplicate lines are distinct. */
export interface Line {
  readonly text: string
}

export interface Trial {
  readonly oldLines: readonly Line[]
  readonly newLines: readonly Line[]
  /**
   * The index in `oldLines` of the line to edit. That line is also in `newLines`, except in `target deleted`.
   */
  readonly targetIndex: number
  readonly changes: readonly string[]
}

export type Scenario = 'anywhere' | 'near repeats' | 'target deleted' | 'no writer'
type Random = (bound: number) => number

const SOURCE_GLOBS = ['rxjs/src/**/*.ts', 'ajv/lib/**/*.ts']
const MAX_TARGET_DISTANCE = 15
const MAX_CHANGE_LINE_COUNT = 8

/** Returns the lines of each source file that has at least 40 lines and fits in one `read` result. */
export function loadFiles(): string[][] {
  return SOURCE_GLOBS.flatMap((pattern) => globSync(pattern, { cwd: CORPUS_DIRECTORY }).sort())
    .map((path) => readFileSync(join(CORPUS_DIRECTORY, path), 'utf8'))
    .filter((text) => text.length < 36_000 && text.endsWith('\n') && !text.includes('\r'))
    .map((text) => text.split('\n').slice(0, -1))
    .filter((lines) => lines.length >= 40)
}

function applyRandomChange(
  lines: Line[],
  targetLine: Line,
  isNearTarget: boolean,
  files: readonly string[][],
  random: Random,
): string {
  const pickIndex = (): number => {
    const nearIndex = lines.indexOf(targetLine) - MAX_TARGET_DISTANCE + random(2 * MAX_TARGET_DISTANCE + 1)
    return isNearTarget ? Math.max(0, Math.min(lines.length, nearIndex)) : random(lines.length + 1)
  }
  const kind = getItem(['insert', 'delete', 'duplicate', 'move'] as const, random(4))
  const index = pickIndex()
  const length = 1 + random(MAX_CHANGE_LINE_COUNT)
  const createLines = (texts: string[]): Line[] => texts.map((text) => ({ text }))

  if (kind === 'delete') lines.splice(index, length)
  else if (kind === 'insert') {
    const sourceLines = getItem(files, random(files.length))
    lines.splice(
      index,
      0,
      ...createLines(sourceLines.slice(random(sourceLines.length - length)).slice(0, length)),
    )
  } else {
    const destinationIndex = pickIndex()
    const block =
      kind === 'move'
        ? lines.splice(index, length)
        : createLines(lines.slice(index, index + length).map(({ text }) => text))
    lines.splice(destinationIndex, 0, ...block)
    return `${kind} ${length} from ${index + 1} to ${destinationIndex + 1}`
  }
  return `${kind} ${length} at ${index + 1}`
}

export function createTrial(files: readonly string[][], scenario: Scenario, random: Random): Trial {
  for (;;) {
    const texts = getItem(files, random(files.length))
    const targetIndex = random(texts.length)
    const isRepeated =
      texts.indexOf(getItem(texts, targetIndex)) !== texts.lastIndexOf(getItem(texts, targetIndex))
    const isNearTarget = scenario === 'near repeats' || scenario === 'target deleted'
    if (getItem(texts, targetIndex).trim() === '' || (isNearTarget && !isRepeated)) continue

    const oldLines = texts.map((text) => ({ text }))
    const newLines = [...oldLines]
    const changes: string[] = []
    for (
      let remainingCount = scenario === 'no writer' ? 0 : 1 + random(3);
      remainingCount > 0 && newLines.includes(getItem(oldLines, targetIndex));
      remainingCount--
    ) {
      changes.push(applyRandomChange(newLines, getItem(oldLines, targetIndex), isNearTarget, files, random))
    }
    if (newLines.includes(getItem(oldLines, targetIndex)) !== (scenario === 'target deleted'))
      return { oldLines, newLines, targetIndex, changes }
  }
}
