// Converts a file's change into a task that names the definitions to change.

import type { Definition } from '../../src/hashline/syntax.ts'
import { BlockingSyntax } from '../../src/syntax/blocking-syntax.ts'
import { getLastItem } from '../../test/support/lookup.ts'
import { createRevision, type Hunk, type Span } from './hunks.ts'
import type { Task } from './scenarios.ts'

export interface TargetDefinition extends Span {
  /** The qualified name, such as `Group.command`. */
  readonly name: string
  /** The index of the declaration line. */
  readonly declarationIndex: number
  /** The lines in [`first`, `requiredEnd`) must be read. */
  readonly first: number
  readonly requiredEnd: number
}

type QualifiedDefinition = Definition & { readonly qualifiedName: string }

const LARGE_FILE_LINES = 500
export const WINDOW_LINES = 100

const isBlankOrComment = (line: string): boolean => /^\s*($|\/?\*|\/\/|#)/.test(line)

function findInnermostDefinition(
  definitions: readonly Definition[],
  hunk: Hunk,
  prefix = '',
): QualifiedDefinition | undefined {
  const definition = definitions.find(({ start, end }) =>
    hunk.start === hunk.end ? start < hunk.start && hunk.end < end : start <= hunk.start && hunk.end <= end,
  )
  return (
    definition &&
    (findInnermostDefinition(definition.children, hunk, `${prefix}${definition.name}.`) ?? {
      ...definition,
      qualifiedName: prefix + definition.name,
    })
  )
}

/**
 * Returns the definition that a prompt would name for `hunk`. In a class longer than `WINDOW_LINES`, that is
 * the member adjacent to the hunk.
 */
function findTargetDefinition(
  outline: readonly Definition[],
  hunk: Hunk,
  lines: readonly string[],
): QualifiedDefinition | undefined {
  const enclosingDefinition = findInnermostDefinition(outline, hunk)
  if (!enclosingDefinition || enclosingDefinition.end - enclosingDefinition.start <= WINDOW_LINES)
    return enclosingDefinition
  const member = enclosingDefinition.children.findLast(({ start, end }) => {
    const interveningLines = start >= hunk.end ? lines.slice(hunk.end, start) : lines.slice(end, hunk.start)
    return (start >= hunk.end || end <= hunk.start) && interveningLines.every(isBlankOrComment)
  })
  return member
    ? { ...member, qualifiedName: `${enclosingDefinition.qualifiedName}.${member.name}` }
    : enclosingDefinition
}

/** Returns the large code files, each with only the hunks inside a definition whose name is an identifier. */
export async function createDefinitionTasks(tasks: readonly Task[]): Promise<Task[]> {
  const syntax = new BlockingSyntax()
  const definitionTasks: Task[] = []
  for (const { change, revision } of tasks) {
    const { path, oldLines, newLines, ending } = revision
    if (change.kind !== 'code' || oldLines.length < LARGE_FILE_LINES) continue
    await syntax.load(path)
    const outline = syntax.getOutline({ path, text: change.oldText })
    if (typeof outline === 'string') continue
    const targetDefinitions = new Map<number, TargetDefinition>()
    const lines = [...oldLines]
    for (const hunk of revision.hunks.toReversed()) {
      const definition = findTargetDefinition(outline as readonly Definition[], hunk, oldLines)
      if (!definition || !/^[\w$.]+$/.test(definition.qualifiedName)) continue
      const { start, end, qualifiedName: name } = definition
      const word = getLastItem(definition.name.split('.'))
      const declarationIndex = oldLines.findIndex(
        (line, index) => index >= start && line.includes(word) && !isBlankOrComment(line),
      )
      const { requiredEnd } = targetDefinitions.get(start) ?? { requiredEnd: hunk.end }
      targetDefinitions.set(start, {
        start,
        end,
        name,
        declarationIndex,
        requiredEnd,
        first: Math.min(start, hunk.start),
      })
      lines.splice(hunk.start, hunk.end - hunk.start, ...newLines.slice(hunk.newStart, hunk.newEnd))
    }
    const text = lines.join('\n') + ending
    if (targetDefinitions.size > 0)
      definitionTasks.push({
        change: { ...change, newText: text },
        revision: createRevision(path, change.oldText, text),
        targetDefinitions: [...targetDefinitions.values()].reverse(),
      })
  }
  syntax.dispose()
  return definitionTasks
}
