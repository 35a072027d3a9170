// ripgrep reads files as UTF-8. This module searches non-UTF-8 files in the encoding that the session specified
// for each.
import { ToolError } from '../../hashline/errors/tool-error.ts'
import { UTF8 } from '../../hashline/text/codec.ts'
import { decodeWithPreviousFormat } from '../../hashline/text/decode.ts'
import type { ToolCallContext } from '../../session/tool-call-context.ts'
import type { HostMatch } from './anchor-matches.ts'
import { findMatchingLines } from './pattern.ts'

/** The placeholder that dsh returns for a matching line that is not UTF-8. */
const INVALID_LINE = '(line is not valid UTF-8)'
/** Matches a line whose first invalid UTF-8 is an invalid start byte, or a lead byte without a continuation. */
const INVALID_UTF8_PATTERN = String.raw`^.*(?-u:[\x80-\xC1\xF5-\xFF]|[\xC2-\xF4](?:[^\x80-\xBF]|$))`

/** Runs dsh's search with another pattern, over the same files. */
export type SearchFiles = (pattern: string) => Promise<readonly HostMatch[]>

export interface CompleteMatches {
  readonly matches: readonly HostMatch[]
  /** The files in which a non-ASCII pattern could not be searched. */
  readonly skippedPaths: readonly string[]
}

function listInvalidPaths(matches: readonly HostMatch[]): string[] {
  return [...new Set(matches.filter(({ line }) => line === INVALID_LINE).map(({ path }) => path))]
}

/** Returns undefined if the session has specified no encoding for the file, or it cannot be searched. */
async function searchDecodedFile(
  call: ToolCallContext,
  path: string,
  pattern: string,
): Promise<HostMatch[] | undefined> {
  try {
    const target = await call.fileSystem.resolve(path)
    const previousText = call.openFiles.findState(target)?.text
    if (!previousText || previousText.format.encoding === UTF8) return undefined
    const text = decodeWithPreviousFormat(previousText, (await call.fileSystem.read(target)).bytes)
    const lines = Array.from({ length: text.lineCount }, (_, lineIndex) => text.getLineText(lineIndex))
    return findMatchingLines(lines, pattern)?.map((lineIndex) => ({
      path,
      lineNumber: lineIndex + 1,
      line: text.getLineText(lineIndex),
    }))
  } catch (error) {
    if (error instanceof ToolError) return undefined
    throw error
  }
}

/** Replaces dsh's `matches` in files that are not UTF-8 with those in their decoded text. */
export async function addOtherEncodings(
  call: ToolCallContext,
  pattern: string,
  matches: readonly HostMatch[],
  searchFiles: SearchFiles,
): Promise<CompleteMatches> {
  // An ASCII pattern matches the same bytes in these encodings, so dsh's matches include every relevant file.
  const isAsciiPattern = /^\p{ASCII}*$/u.test(pattern)
  const candidates = isAsciiPattern ? matches : await searchFiles(INVALID_UTF8_PATTERN).catch(() => matches)
  const decodedMatches = new Map<string, HostMatch[]>()
  const skippedPaths: string[] = []
  for (const path of listInvalidPaths(candidates)) {
    const fileMatches = await searchDecodedFile(call, path, pattern)
    if (fileMatches) decodedMatches.set(path, fileMatches)
    else if (!isAsciiPattern) skippedPaths.push(path)
  }
  const otherMatches = matches.filter(({ path }) => !decodedMatches.has(path))
  return { matches: [...otherMatches, ...[...decodedMatches.values()].flat()], skippedPaths }
}
