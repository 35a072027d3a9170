// Finds the definitions that an edit removed while it replaced lines.
import type { Definition } from '../hashline/syntax.ts'
import type { Document, DocumentEdit } from './document.ts'
import type { Hunk, Span } from './lines.ts'

interface QualifiedDefinition extends Definition {
  readonly qualifiedName: string
}

function flattenDefinitions(definitions: readonly Definition[], prefix = ''): QualifiedDefinition[] {
  return definitions.flatMap((definition) => {
    const qualifiedName = prefix + definition.name
    return [{ ...definition, qualifiedName }, ...flattenDefinitions(definition.children, `${qualifiedName}.`)]
  })
}

function mayRemoveDefinition({ before, after }: DocumentEdit, hunk: Hunk): boolean {
  if (hunk.after.start === hunk.after.end || hunk.before.start === hunk.before.end) return false
  const oldNames = before.findNamesInSpan(hunk.before)
  if (oldNames.length === 0) return false
  const newNames = after.findNamesInSpan(hunk.after)
  return oldNames.length !== newNames.length && !new Set(oldNames).isSubsetOf(new Set(newNames))
}

/** The comments and decorators at the start of `definition` may precede the span. */
function isDefinitionInSpan({ lines }: Document, definition: Definition, { start, end }: Span): boolean {
  if (definition.end > end || definition.end <= start) return false
  return /^(\s*(\/\/|\/?\*|#|@).*\n)*$/.test(lines.getSpanText({ start: definition.start, end: start }))
}

/** Tests whether one of `addedLines` starts with the definition's signature, up to the end of its name. */
function isRedeclared({ name, signature }: Definition, addedLines: readonly string[]): boolean {
  if (!signature.includes(name)) return false
  const prefix = signature.slice(0, signature.indexOf(name) + name.length)
  return addedLines.some((line) => line.startsWith(prefix) && /^\s*[(<{]/.test(line.slice(prefix.length)))
}

/** Returns the old definitions that are absent from the new ones. */
function findAbsentDefinitions(
  oldDefinitions: readonly QualifiedDefinition[],
  newDefinitions: readonly QualifiedDefinition[],
): QualifiedDefinition[] {
  const newQualifiedNames = new Set(newDefinitions.map(({ qualifiedName }) => qualifiedName))
  const oldByName = Map.groupBy(oldDefinitions, ({ name }) => name)
  const newByName = Map.groupBy(newDefinitions, ({ name }) => name)
  // A definition that was moved, or whose parent was renamed, keeps the count of its unqualified name.
  return oldDefinitions.filter(
    ({ name, qualifiedName }) =>
      !newQualifiedNames.has(qualifiedName) &&
      (newByName.get(name)?.length ?? 0) < (oldByName.get(name)?.length ?? 0),
  )
}

/**
 * Implements `Syntax.findRemovedDefinitions`.
 * @param getOutline Called only if a hunk may remove a definition, which most edits do not.
 */
export function findRemovedDefinitions(
  edit: DocumentEdit,
  getOutline: (document: Document) => readonly Definition[],
): string[] {
  const { before, after } = edit
  const candidateHunks = edit.hunks.filter((hunk) => mayRemoveDefinition(edit, hunk))
  if (candidateHunks.length === 0) return []
  const absentDefinitions = findAbsentDefinitions(
    flattenDefinitions(getOutline(before)),
    flattenDefinitions(getOutline(after)),
  ).filter(({ isUnlisted }) => !isUnlisted)

  const removedNames = new Set<string>()
  for (const hunk of candidateHunks) {
    // The outline omits a definition that shares its line, or that the parser skips because of a syntax error.
    const namesInHunk = new Set(after.findNamesInSpan(hunk.after))
    const addedLines = after.lines
      .getSpanText(hunk.after)
      .split('\n')
      .map((line) => line.trimStart())
    let reportedEnd = 0
    for (const definition of absentDefinitions) {
      if (definition.start < reportedEnd || !isDefinitionInSpan(before, definition, hunk.before)) continue
      if (namesInHunk.has(definition.name) || isRedeclared(definition, addedLines)) continue
      removedNames.add(definition.qualifiedName)
      reportedEnd = definition.end
    }
  }
  return [...removedNames]
}
