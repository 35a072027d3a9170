// The `exclude` argument of `grep`.
import { statSync } from 'node:fs'
import { basename, isAbsolute, relative, resolve, sep } from 'node:path'
import { argumentErrors } from '../../hashline/errors/error-messages.ts'
import type { GrepRequest } from './arguments.ts'

const MAX_EXCLUDE_LENGTH = 2000
/** Matching takes time exponential in the number of `*` wildcards in one path segment. */
const EXCESS_WILDCARDS_PATTERN = /(\*+[^*/,]+){4}\*/
/** One glob of a list. Commas and bars separate globs, except inside braces. */
const GLOB = /(?:\{[^{}]*\}|[^,|])+/g

export type PathPredicate = (path: string) => boolean

const toSlashes = (path: string): string => path.replaceAll(sep, '/')

function isCaseInsensitive(directory: string): boolean {
  const swapCase = (letter: string): string => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase())
  const caseVariant = directory.replace(/[a-z](?=[^a-z]*$)/i, swapCase)
  const [stats, otherStats] = [directory, caseVariant].map((path) =>
    statSync(path, { throwIfNoEntry: false }),
  )
  return caseVariant !== directory && stats !== undefined && stats.ino === otherStats?.ino
}

/** Brackets are a character class, and also match literally, as in the directories of web routes. */
function parseGlobs(globList: string): string[] {
  const globs = (globList.match(GLOB) ?? []).flatMap((entry) => {
    const glob = entry
      .trim()
      .replace(/^!?(\.\/)?|\/$/g, '')
      .replace(/[()+@!"]/g, '\\$&')
    const hasClass = /\[[\w-]+\]/.test(glob)
    return [glob.replace(/[[\]]/g, '\\$&'), ...(hasClass ? [glob] : [])]
  })
  return globs.filter(Boolean)
}

/**
 * Returns the predicate for the paths that `request` excludes, or undefined if it excludes none. A directory
 * excludes its files.
 */
export async function createExcludePredicate(
  { excludeGlobs, hostArguments }: GrepRequest,
  workingDirectory = '',
): Promise<PathPredicate | undefined> {
  const globList = toSlashes(excludeGlobs.join(','))
  if (globList.length > MAX_EXCLUDE_LENGTH || EXCESS_WILDCARDS_PATTERN.test(globList))
    throw argumentErrors.invalidArgument(
      'exclude',
      `at most ${MAX_EXCLUDE_LENGTH} characters, with up to four * in a name`,
    )
  const globs = parseGlobs(globList)
  if (globs.length === 0) return undefined

  const { default: picomatch } = await import('picomatch')
  const options = { dot: true, windows: false, nocase: isCaseInsensitive(resolve(workingDirectory)) }
  const createMatcher = (patterns: readonly string[]): PathPredicate =>
    picomatch(
      patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
      options,
    )
  const matchesBelowRoot = createMatcher(globs.map((glob) => `**/${glob.replace(/^\//, '')}`))
  const matchesFullPath = createMatcher(
    globs.filter((glob) => glob.includes('/') && (isAbsolute(glob) || !glob.startsWith('*'))),
  )
  const searchRoot = resolve(workingDirectory, hostArguments.path ?? '')
  // Ancestors of `searchRoot` match only if a glob names them explicitly.
  return (path) => {
    const absolutePath = resolve(workingDirectory, path)
    return (
      matchesBelowRoot(toSlashes(relative(searchRoot, absolutePath) || basename(absolutePath))) ||
      [absolutePath, relative(workingDirectory, absolutePath)].some((candidatePath) =>
        matchesFullPath(toSlashes(candidatePath)),
      )
    )
  }
}
