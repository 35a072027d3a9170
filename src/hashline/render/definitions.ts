// Lists the definitions of a file, and finds them by line or by name.

import { getFileSupportStatus } from '../file-support.ts'
import type { Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { Definition, Syntax, UnsupportedReason } from '../syntax.ts'
import { normalizeName } from '../text/confusables.ts'
import type { Text } from '../text/text.ts'
import { truncateText } from '../text/truncate.ts'

export interface QualifiedDefinition extends Definition {
  /** The number of enclosing definitions. */
  readonly depth: number
  /** The names of the enclosing definitions and of this one, joined with dots. */
  readonly qualifiedName: string
}

export const UNAVAILABLE_REASONS: Record<UnsupportedReason, string> = {
  'no grammar': 'there is no grammar for this kind of file',
  'too large': 'it is too large to parse',
  'not loaded': 'its grammar is not loaded',
}

const MAX_SIMILAR_DEFINITIONS = 5
const MAX_QUALIFIER_LENGTH = 200
const MAX_COMPARED_NAME_LENGTH = 100

/**
 * Returns the definitions of the file's outline in pre-order, or the reason why they are unavailable.
 * @param query `getSymbols` adds the unlisted definitions.
 */
export function getDefinitions(
  syntax: Syntax | undefined,
  fileState: FileState,
  query: 'getOutline' | 'getSymbols' = 'getOutline',
): QualifiedDefinition[] | UnsupportedReason {
  if (!syntax) return 'not loaded'
  const supportStatus = getFileSupportStatus(syntax, fileState)
  if (supportStatus !== 'supported') return supportStatus
  const outline = syntax[query](fileState.source)
  if (typeof outline === 'string') return outline

  const definitions: QualifiedDefinition[] = []
  const addDefinition = (definition: Definition, depth: number, prefix: string): void => {
    const qualifiedName = prefix + definition.name
    definitions.push({
      ...definition,
      end: Math.min(definition.end, fileState.text.lineCount),
      depth,
      qualifiedName,
    })
    for (const child of definition.children) addDefinition(child, depth + 1, `${qualifiedName}.`)
  }
  for (const definition of outline) addDefinition(definition, 0, '')
  return definitions
}

/** Like `getDefinitions`, but returns no definitions if they are unavailable. */
export function listDefinitions(syntax: Syntax | undefined, fileState: FileState): QualifiedDefinition[] {
  const definitions = getDefinitions(syntax, fileState)
  return typeof definitions === 'string' ? [] : definitions
}

/** Returns the lines before the signature of `definition`. The last is the part of the signature's own line. */
export function getPrefixLines(text: Text, { start, end, prefixLength = 0 }: Definition): string[] {
  const prefixLines: string[] = []
  for (let remainingLength = prefixLength; remainingLength >= 0 && start + prefixLines.length < end;) {
    const lineText = text.getLineText(start + prefixLines.length)
    prefixLines.push(lineText.slice(0, remainingLength))
    remainingLength -= lineText.length + 1
  }
  return prefixLines
}

/** Returns the index of the line on which the signature of `definition` starts. */
export function getSignatureLineIndex(text: Text, definition: Definition): number {
  return definition.start + getPrefixLines(text, definition).length - 1
}

/** Returns the innermost definition that contains `lineIndex`. */
export function findEnclosingDefinition(
  definitions: readonly QualifiedDefinition[],
  lineIndex: number,
): QualifiedDefinition | undefined {
  return definitions.findLast(({ start, end }) => start <= lineIndex && lineIndex < end)
}

/** Returns the outermost definitions that are entirely within `span`. */
export function findDefinitionsInSpan(
  definitions: readonly QualifiedDefinition[],
  span: Span,
): QualifiedDefinition[] {
  const outermostDefinitions: QualifiedDefinition[] = []
  for (const definition of definitions) {
    const minStart = outermostDefinitions.at(-1)?.end ?? span.start
    if (definition.start >= minStart && definition.end <= span.end) outermostDefinitions.push(definition)
  }
  return outermostDefinitions
}

/** Converts the scope separators of all languages to dots. */
function convertSeparators(name: string): string {
  return name.replace(/::|->|[#/>]/g, '.').replaceAll('.prototype.', '.')
}

/** Removes heading markers, `()` and the sigils of variables, and ignores case and separators. */
function normalizeQualifiedName(name: string): string {
  return normalizeName(convertSeparators(name.replace(/^#+ |\(\)$/g, '')).replace(/(?<=^|\.)[$@]+/g, ''))
}

function isQualifiedSuffix(qualifiedName: string, suffix: string): boolean {
  return qualifiedName === suffix || qualifiedName.endsWith(`.${suffix}`)
}

/**
 * Returns the definitions of `name`, which may be qualified. If there is no exact match, ignores case and
 * separators.
 */
export function findDefinitionsByName(
  definitions: readonly QualifiedDefinition[],
  name: string,
): QualifiedDefinition[] {
  const exactMatches = definitions.filter(({ qualifiedName }) => isQualifiedSuffix(qualifiedName, name))
  if (exactMatches.length > 0) return exactMatches
  const normalizedName = normalizeQualifiedName(name)
  return definitions.filter(({ qualifiedName }) =>
    isQualifiedSuffix(normalizeQualifiedName(qualifiedName), normalizedName),
  )
}

/** Returns the definitions that the longest possible prefix of the qualified `name` names, and the rest of `name`. */
export function findParentDefinitions(
  definitions: readonly QualifiedDefinition[],
  name: string,
): { parents: QualifiedDefinition[]; memberName: string } | undefined {
  for (
    let dotIndex = name.lastIndexOf('.', MAX_QUALIFIER_LENGTH);
    dotIndex > 0;
    dotIndex = name.lastIndexOf('.', dotIndex - 1)
  ) {
    const qualifier = name.slice(0, dotIndex)
    const parents = definitions.filter(({ qualifiedName }) => isQualifiedSuffix(qualifiedName, qualifier))
    if (parents.length > 0) return { parents, memberName: name.slice(dotIndex + 1) }
  }
  return undefined
}

/** Each bigram is a number that combines two code units, because a file can have tens of thousands of names. */
function getBigrams(name: string): Set<number> {
  const paddedName = ` ${normalizeName(name)} `
  const bigrams = new Set<number>()
  for (let index = 1; index < paddedName.length; index++)
    bigrams.add((paddedName.charCodeAt(index - 1) << 16) | paddedName.charCodeAt(index))
  return bigrams
}

/** Returns the definitions whose names share the most bigrams with the last component of `name`, best first. */
export function findSimilarDefinitions(
  definitions: readonly QualifiedDefinition[],
  name: string,
): QualifiedDefinition[] {
  const requestedBigrams = getBigrams(truncateText(name, MAX_COMPARED_NAME_LENGTH).split('.').at(-1) ?? '')
  const getSimilarity = (definition: QualifiedDefinition): number => {
    const bigrams = getBigrams(truncateText(definition.name, MAX_COMPARED_NAME_LENGTH))
    return bigrams.intersection(requestedBigrams).size / (bigrams.size + requestedBigrams.size)
  }
  return definitions
    .map((definition) => ({ definition, similarity: getSimilarity(definition) }))
    .sort((firstCandidate, secondCandidate) => secondCandidate.similarity - firstCandidate.similarity)
    .slice(0, MAX_SIMILAR_DEFINITIONS)
    .map(({ definition }) => definition)
}
