// Adds anchors, context and outline entries to the result of dsh's `grep`, so that an edit needs no `read`.
import { formatAnchor, NO_ANCHOR } from '../../hashline/anchors/anchor.ts'
import { getElement } from '../../hashline/arrays.ts'
import { truncateList } from '../../hashline/card-message.ts'
import { quoteText, ToolError } from '../../hashline/errors/tool-error.ts'
import { getDefinitions, type QualifiedDefinition } from '../../hashline/render/definitions.ts'
import {
  buildMatchSegments,
  buildWholeFallbackNotes,
  type ContextOptions,
  type FileMatches,
  getMatchSpans,
  type MatchedLine,
} from '../../hashline/render/grep-result.ts'
import { MAX_RESULT_BYTES } from '../../hashline/render/page.ts'
import { createCardNote, createPlainNote, type Segment } from '../../hashline/render/segments.ts'
import { getSpanLength } from '../../hashline/span.ts'
import type { FileState } from '../../hashline/state/file-state.ts'
import { MAX_BYTES } from '../../hashline/text/text.ts'
import { type FileSnapshot, MAX_CALL_BYTES } from '../../host/file-system-adapter.ts'
import type { ToolCallContext } from '../../session/tool-call-context.ts'
import { mapInBatches } from '../../util/batches.ts'
import type { GrepRequest } from './arguments.ts'
import { extractMatchFragments, LONG_LINE_LENGTH } from './pattern.ts'

const MAX_MATCHES_WITH_ENTRIES = 50
/** With more matches than this, an entry is printed only if it names a non-trivial definition. */
const MAX_MATCHES_WITH_ALL_ENTRIES = 12
const PARSE_BUDGET_MS = 1500
const HOST_TRUNCATION_MARKER = ' (line truncated)'
const MAX_COUNTED_FILES = 400
const MAX_NAMED_FILES = 3

/** `whole` shows definitions up to the first of these lengths at which it adds no more than `MAX_DEFINITION_ROWS`. */
const DEFINITION_LINE_LIMITS = [200, 100, 50, 25, 12] as const
const MAX_DEFINITION_ROWS = 400

/** A context that would add more rows than this is reduced, but not below `MIN_REDUCED_CONTEXT`. */
const MAX_CONTEXT_ROWS = 300
const MIN_REDUCED_CONTEXT = 3
const NO_CONTEXT: ContextOptions = { contextLineCount: 0, maxDefinitionLineCount: 0 }
const WHOLE_OMITTED_MESSAGE = { kind: 'wholeDefinitionsOmitted' } as const

/** An element of `matches` in the value of dsh's `grep`. */
export interface HostMatch {
  readonly path: string
  readonly lineNumber: number
  readonly line: string
  /** Added by this plugin, for programs. */
  readonly anchor?: string
}

export interface AnchoredMatches {
  readonly content: string
  readonly matches: readonly HostMatch[]
}

interface ListedMatch extends MatchedLine {
  /** The index of its line in dsh's listing. */
  readonly index: number
  readonly text: string
  fragment?: string | undefined
}

interface SearchedFile extends FileMatches {
  /** The matches whose text the file still has. */
  readonly matches: readonly ListedMatch[]
  /** The path as it appears in the host's result. */
  readonly path: string
  /** False if the file has changed, or a guard protects it. Only its matches are then shown. */
  allowsContext: boolean
  definitions: readonly QualifiedDefinition[]
}

/** The host lists each file's path, then its `Line 212: text` matches, then a blank line. */
function parseHostListing(lines: readonly string[], paths: ReadonlySet<string>): Map<string, ListedMatch[]> {
  const listedMatches = new Map<string, ListedMatch[]>()
  let fileMatches: ListedMatch[] | undefined
  for (const [index, line] of lines.entries()) {
    const [, number, text = ''] = /^Line (\d+): (.*)$/s.exec(line) ?? []
    const length = text.length - (text.endsWith(HOST_TRUNCATION_MARKER) ? HOST_TRUNCATION_MARKER.length : 0)
    if (number && fileMatches)
      fileMatches.push({ index, lineIndex: Number(number) - 1, text, previewLength: length })
    else
      fileMatches =
        paths.has(line) && !listedMatches.has(line) ? listedMatches.set(line, []).get(line) : undefined
  }
  return listedMatches
}

function isMatchCurrent(
  { text: fileText }: FileState,
  { lineIndex, text, previewLength: length }: ListedMatch,
): boolean {
  if (lineIndex >= fileText.lineCount) return false
  const actualText = fileText.getLineText(lineIndex, 4 * text.length + 8)
  return actualText === text || (length < text.length && actualText.startsWith(text.slice(0, length)))
}

/** Each anchored file is read and fingerprinted, so files beyond `MAX_CALL_BYTES` keep the host's unanchored output. */
async function openSearchedFiles(
  call: ToolCallContext,
  matchesByPath: ReadonlyMap<string, readonly ListedMatch[]>,
): Promise<SearchedFile[]> {
  const ignoreToolError = (error: unknown): undefined => {
    if (!(error instanceof ToolError)) throw error
  }
  const searchedFiles: SearchedFile[] = []
  const fileStates = new Map<string, FileState>()
  let remainingBytes = MAX_CALL_BYTES
  const readSnapshot = async (path: string): Promise<FileSnapshot> =>
    call.fileSystem.read(await call.fileSystem.resolve(path), Math.min(remainingBytes, MAX_BYTES))
  for await (const [[path, listedMatches], snapshot] of mapInBatches([...matchesByPath], ([path]) =>
    readSnapshot(path).catch(ignoreToolError),
  )) {
    if (!snapshot) continue
    try {
      const fileState = fileStates.get(snapshot.target.targetKey) ?? call.openFiles.openFile(snapshot)
      fileStates.set(fileState.file.key, fileState)
      const matches = listedMatches.filter((match) => isMatchCurrent(fileState, match))
      searchedFiles.push({
        fileState,
        path,
        matches,
        allowsContext: matches.length === listedMatches.length,
        definitions: [],
      })
    } catch (error) {
      ignoreToolError(error)
    }
    remainingBytes -= snapshot.bytes.length
    if (remainingBytes <= 0) break
  }
  return searchedFiles
}

/** Marks the files that a guard on `read` protects, of which only the matches are shown. Returns their paths. */
async function markGuardedFiles(
  call: ToolCallContext,
  searchedFiles: readonly SearchedFile[],
): Promise<string[]> {
  const guardedPaths: string[] = []
  for (const file of searchedFiles) {
    if (await call.subCalls.isReadAllowed(call.openFiles.getSnapshot(file.fileState).target)) continue
    file.allowsContext = false
    guardedPaths.push(file.path)
  }
  return guardedPaths
}

async function addDefinitions(call: ToolCallContext, searchedFiles: readonly SearchedFile[]): Promise<void> {
  const deadline = performance.now() + PARSE_BUDGET_MS
  for (const file of searchedFiles) {
    if (!file.allowsContext || performance.now() > deadline) continue
    const definitions = await call.withSyntax((syntax) => getDefinitions(syntax, file.fileState))
    if (typeof definitions !== 'string') file.definitions = definitions
  }
}

/** Only the part of a line that the host returned is searched again. */
function truncateLongLines(searchedFiles: readonly SearchedFile[], pattern: string): void {
  const longMatches = searchedFiles.flatMap(({ matches }) =>
    matches.filter(({ previewLength: length }) => length > LONG_LINE_LENGTH),
  )
  const fragments = extractMatchFragments(
    longMatches.map(({ text, previewLength: length }) => text.slice(0, length)),
    pattern,
  )
  for (const [index, match] of longMatches.entries()) match.fragment = fragments[index]
}

const getFileOptions = ({ allowsContext }: SearchedFile, options: ContextOptions): ContextOptions =>
  allowsContext ? options : NO_CONTEXT

function countRows(searchedFiles: readonly SearchedFile[], options: ContextOptions): number {
  return searchedFiles
    .flatMap((file) => getMatchSpans(file, getFileOptions(file, options)))
    .reduce((sum, span) => sum + getSpanLength(span), 0)
}

function estimateBytes(segment: Segment): number {
  if (segment.kind === 'rows') return segment.rowTexts.reduce((sum, { sizeBytes }) => sum + sizeBytes + 8, 0)
  return 'text' in segment ? Buffer.byteLength(segment.text) + 24 : 0
}

function buildListing(
  lines: readonly string[],
  searchedFiles: readonly SearchedFile[],
  options: ContextOptions,
): Segment[] {
  const parts = lines.map((line): Segment[] => [createPlainNote(line)])
  const matchCount = searchedFiles.reduce((sum, { matches }) => sum + matches.length, 0)
  const omitsMinorEntries = matchCount > MAX_MATCHES_WITH_ALL_ENTRIES
  for (const file of searchedFiles)
    for (const [index, segments] of buildMatchSegments(file, {
      ...getFileOptions(file, options),
      omitsMinorEntries,
    }).entries())
      parts[getElement(file.matches, index).index] = segments
  const filesWithContext = searchedFiles.filter(({ allowsContext }) => allowsContext)
  return [...parts.flat(), ...buildWholeFallbackNotes(filesWithContext, options)]
}

/** Returns the listing with as much of the `requested` context as the limits allow. */
function buildBoundedListing(
  lines: readonly string[],
  searchedFiles: readonly SearchedFile[],
  requestedOptions: ContextOptions,
): Segment[] {
  const countRowsWith = (contextLineCount: number, maxDefinitionLineCount = 0): number =>
    countRows(searchedFiles, { ...requestedOptions, contextLineCount, maxDefinitionLineCount })
  const maxRowsWithContext = countRowsWith(0) + MAX_CONTEXT_ROWS
  let contextLineCount = requestedOptions.contextLineCount
  while (contextLineCount > MIN_REDUCED_CONTEXT && countRowsWith(contextLineCount) > maxRowsWithContext)
    contextLineCount--
  const maxRowsWithDefinitions = countRowsWith(contextLineCount) + MAX_DEFINITION_ROWS
  const isWithinBudget = (maxLineCount: number): boolean =>
    maxLineCount <= requestedOptions.maxDefinitionLineCount &&
    countRowsWith(contextLineCount, maxLineCount) <= maxRowsWithDefinitions
  for (
    let maxDefinitionLineCount = DEFINITION_LINE_LIMITS.find(isWithinBudget) ?? 0;
    ;
    contextLineCount >>= 1, maxDefinitionLineCount >>= 1
  ) {
    const segments = buildListing(lines, searchedFiles, {
      ...requestedOptions,
      contextLineCount,
      maxDefinitionLineCount,
    })
    const bytes = segments.reduce((sum, segment) => sum + estimateBytes(segment), 0)
    if (contextLineCount + maxDefinitionLineCount > 0 && bytes > MAX_RESULT_BYTES) continue
    if (contextLineCount < requestedOptions.contextLineCount)
      segments.push(
        createCardNote('plain', `[Context was reduced to ${contextLineCount}; narrow the search for more.]`, {
          kind: 'contextReduced',
          lineCount: contextLineCount,
        }),
      )
    if (maxDefinitionLineCount < requestedOptions.maxDefinitionLineCount)
      segments.push(
        createCardNote(
          'plain',
          `[The result is too large for whole definitions${maxDefinitionLineCount ? ` of over ${maxDefinitionLineCount} lines` : ''}.]`,
          WHOLE_OMITTED_MESSAGE,
        ),
      )
    return segments
  }
}

export const isCapped = (result: string): boolean => /^Found \d+ of /.test(result)

function formatCounts(matches: readonly HostMatch[]): string {
  const files = [...Map.groupBy(matches, ({ path }) => path)]
  const overflowSuffix =
    files.length > MAX_COUNTED_FILES ? [`and ${files.length - MAX_COUNTED_FILES} more files`] : []
  const rows = files
    .slice(0, MAX_COUNTED_FILES)
    .map(([path, fileMatches]) => `${path}: ${fileMatches.length}`)
  return [`Found ${matches.length} matching lines in ${files.length} files`, ...rows, ...overflowSuffix].join(
    '\n',
  )
}

function formatPaths(paths: readonly string[]): string {
  const overflowSuffix = paths.length > MAX_NAMED_FILES ? ` and ${paths.length - MAX_NAMED_FILES} more` : ''
  return `${paths.slice(0, MAX_NAMED_FILES).join(', ')}${overflowSuffix}`
}

function createGuardedNote(paths: readonly string[]): Segment {
  return createCardNote('plain', `[A guard on read allows only the matches of ${formatPaths(paths)}.]`, {
    kind: 'guardedContext',
    paths: truncateList(paths, MAX_NAMED_FILES),
  })
}

/** Returns the notes that name the arguments and files which the search ignored. */
export function buildSearchNotes({ ignoredKeys }: GrepRequest, skippedPaths: readonly string[]): Segment[] {
  const notes: Segment[] = []
  if (ignoredKeys.length > 0) {
    const text = `[Ignored: ${formatPaths(ignoredKeys.map(quoteText))}.]`
    const keys = truncateList(ignoredKeys, MAX_NAMED_FILES)
    notes.push(createCardNote('plain', text, { kind: 'ignoredSearchOptions', keys }))
  }
  if (skippedPaths.length > 0) {
    const text = `[Not UTF-8, so not searched for non-ASCII text: ${formatPaths(skippedPaths)}. Read with encoding first.]`
    const paths = truncateList(skippedPaths, MAX_NAMED_FILES)
    notes.push(createCardNote('plain', text, { kind: 'notSearched', paths }))
  }
  return notes
}

/** Returns `matches` with the anchor of each one that the result shows. */
function addAnchors(matches: readonly HostMatch[], searchedFiles: readonly SearchedFile[]): HostMatch[] {
  const anchors = new Map(
    searchedFiles.flatMap(({ path, fileState, matches: listedMatches }) =>
      listedMatches.map(
        ({ lineIndex }) => [`${lineIndex + 1} ${path}`, fileState.lineTable.getAnchor(lineIndex)] as const,
      ),
    ),
  )
  return matches.map((match) => {
    const anchor = anchors.get(`${match.lineNumber} ${match.path}`) ?? NO_ANCHOR
    return anchor === NO_ANCHOR ? match : { ...match, anchor: formatAnchor(anchor) }
  })
}

/**
 * Rewrites `hostText`, dsh's listing of `matches`, with `212 abc│text` for each match that is still current in its
 * file, and with the rows that the call requests around it.
 */
export async function anchorMatches(
  call: ToolCallContext,
  request: GrepRequest,
  hostText: string,
  matches: readonly HostMatch[],
): Promise<AnchoredMatches> {
  const lines = hostText.split('\n')
  const matchesByPath = parseHostListing(lines, new Set(matches.map(({ path }) => path)))
  if (matchesByPath.size === 0) return { content: hostText, matches }
  const { linesBefore, linesAfter, showsDefinitions, hostArguments } = request
  const contextLineCount = Math.max(linesBefore, linesAfter)
  if (request.showsOnlyCounts) return { content: formatCounts(matches), matches }

  return call.runInOrder({ isWrite: false }, async () => {
    const searchedFiles = await openSearchedFiles(call, matchesByPath)
    const showsContext = (contextLineCount > 0 || showsDefinitions) && !isCapped(hostText)
    const guardedPaths = showsContext ? await markGuardedFiles(call, searchedFiles) : []
    truncateLongLines(searchedFiles, hostArguments.pattern)
    const hasFewMatches = matches.length <= MAX_MATCHES_WITH_ENTRIES
    if (hasFewMatches) await addDefinitions(call, searchedFiles)
    const options = showsContext
      ? {
          contextLineCount,
          maxLinesBefore: linesBefore,
          maxLinesAfter: linesAfter,
          maxDefinitionLineCount: showsDefinitions && hasFewMatches ? DEFINITION_LINE_LIMITS[0] : 0,
        }
      : NO_CONTEXT
    const segments = buildBoundedListing(lines, searchedFiles, options)
    if (showsDefinitions && !hasFewMatches)
      segments.push(
        createCardNote(
          'plain',
          `[whole needs ${MAX_MATCHES_WITH_ENTRIES} matches or fewer.]`,
          WHOLE_OMITTED_MESSAGE,
        ),
      )
    else if (contextLineCount > 0 && isCapped(hostText))
      segments.push(createPlainNote('[Narrow the search for a context.]'))
    if (guardedPaths.length > 0) segments.push(createGuardedNote(guardedPaths))
    const content = await call.finalizeResult(segments, 'search')
    return { content, matches: call.isCodeMode ? addAnchors(matches, searchedFiles) : matches }
  })
}
