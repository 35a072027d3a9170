// The sequence of calls that a session makes for each file. Both sides run the same scenario.

import { getItem, getLastItem, getValue, requireDefined } from '../../test/support/lookup.ts'
import type { TempWorkspace } from '../../test/support/temp-workspace.ts'
import type { FileChange } from './corpus.ts'
import { findCheapest } from './count.ts'
import { type TargetDefinition, WINDOW_LINES } from './definitions.ts'
import type { FormatterPhases } from './formatter.ts'
import { getIndices, type Revision } from './hunks.ts'
import type { ScriptedAgent } from './scripted-agent.ts'

export interface Task {
  readonly change: FileChange
  readonly revision: Revision
  readonly phases?: FormatterPhases
  readonly targetDefinitions?: readonly TargetDefinition[]
}

/** Resolves to the expected text of the file. */
export type Scenario = (agent: ScriptedAgent, task: Task, disk: TempWorkspace) => Promise<string>

const serializeLines = (lines: readonly string[], { ending }: Revision): string => lines.join('\n') + ending

/** Returns a pattern for the rarest word in each hunk's old lines, or in the two lines around an insertion. */
function createSearchPattern({ oldLines, hunks }: Revision): string | undefined {
  const findWords = (lines: readonly string[]): string[] =>
    lines.join('\n').match(/\b[A-Za-z_]\w{2,}\b/g) ?? []
  const occurrences = Map.groupBy(findWords(oldLines), (word) => word)
  const rarestWords = hunks.flatMap(({ start, end }) => {
    const words = findWords(
      start < end ? oldLines.slice(start, end) : oldLines.slice(Math.max(0, start - 1), end + 1),
    )
    return words.length > 0 ? findCheapest(words, (word) => getValue(occurrences, word).length) : []
  })
  return rarestWords.length > 0 ? `\\b(${[...new Set(rarestWords)].join('|')})\\b` : undefined
}

export const SCENARIOS = {
  async edit(agent, { change, revision }) {
    await agent.read()
    await agent.edit(revision)
    return change.newText
  },

  async formatter(agent, { phases }, disk) {
    const { firstRevision, secondRevision } = requireDefined(phases, 'the formatter rounds')
    await agent.read()
    await agent.edit(firstRevision)
    if (disk.read(firstRevision.path) !== serializeLines(firstRevision.newLines, firstRevision))
      throw new Error(`The first round produced unexpected text in ${firstRevision.path}`)
    // Like `prettier --write`, this does not write a file that is already formatted.
    if (disk.read(firstRevision.path) !== serializeLines(secondRevision.oldLines, secondRevision)) {
      disk.write(firstRevision.path, serializeLines(secondRevision.oldLines, secondRevision))
      agent.recordFormatterRun(firstRevision.newLines, secondRevision.oldLines)
    }
    await agent.edit(secondRevision)
    return serializeLines(secondRevision.newLines, secondRevision)
  },

  async search(agent, { change, revision }) {
    const pattern = createSearchPattern(revision)
    await (pattern ? agent.grep(pattern) : agent.read())
    await agent.edit(revision)
    return change.newText
  },

  /**
   * dsh's pattern matches only the declarations. Each side stops reading at the window with the last changed
   * line.
   */
  async definitions(agent, { change, revision, targetDefinitions = [] }) {
    if (agent.side === 'ours') {
      const getRowLimit = ({ start, requiredEnd }: TargetDefinition): number =>
        WINDOW_LINES * Math.max(1, Math.ceil((requiredEnd - start) / WINDOW_LINES))
      const isCoveredBy = (definition: TargetDefinition, outer: TargetDefinition): boolean =>
        outer.start < definition.start &&
        definition.requiredEnd <= Math.min(outer.end, outer.start + getRowLimit(outer))
      const outermostDefinitions = targetDefinitions.filter(
        (definition) => !targetDefinitions.some((outer) => isCoveredBy(definition, outer)),
      )
      await agent.readSymbols(
        outermostDefinitions.map((definition) => ({
          name: definition.name,
          limit:
            definition.start + getRowLimit(definition) < definition.end ? getRowLimit(definition) : undefined,
        })),
      )
    } else {
      const patterns = targetDefinitions.map(({ name, declarationIndex }) => {
        const line = getItem(revision.oldLines, declarationIndex)
        const word = getLastItem(name.split('.'))
        return `^\\s*${line
          .slice(0, line.indexOf(word) + word.length + 1)
          .trimStart()
          .replace(/[^\w\s]/g, '\\$&')}`.replace(/\\([<>'"`=:,;@!%/])/g, '$1')
      })
      await agent.grep([...new Set(patterns)].join('|'))
      const lines = new Set<number>()
      for (const { first, requiredEnd } of targetDefinitions) {
        for (let line = first; line < Math.max(requiredEnd, first + 1); line++) {
          if (!lines.has(line))
            for (const next of getIndices({
              start: line,
              end: Math.min(line + WINDOW_LINES, revision.oldLines.length),
            }))
              lines.add(next)
        }
      }
      await agent.readLines([...lines])
    }
    await agent.edit(revision)
    return change.newText
  },
} satisfies Record<string, Scenario>

export type ScenarioName = keyof typeof SCENARIOS

export const SCENARIO_TITLES: Record<ScenarioName, string> = {
  edit: 'Read and edit',
  formatter: 'Formatter between edits',
  search: 'Search and edit',
  definitions: 'Change named definitions',
}
