// Finds the existing files that a nonexistent path probably refers to.
import { basename, dirname, join } from 'node:path'
import type { FileSystem } from '@deepseek-ai/dsh-fs'
import { normalizeName } from '../hashline/text/confusables.ts'

const MAX_PATH_COUNT = 3
const MAX_MISSING_DIRECTORY_DEPTH = 8

/** Returns the existing paths that differ from `path` only in case, spaces or confusable characters. */
export async function findSimilarPaths(fs: FileSystem, path: string, depth = 0): Promise<string[]> {
  const parentDirectory = dirname(path)
  if (parentDirectory === path || depth > MAX_MISSING_DIRECTORY_DEPTH) return []
  const listMatches = async (directory: string): Promise<string[]> =>
    (await fs.listDir(await fs.resolve(directory)))
      .filter(({ name }) => normalizeName(name) === normalizeName(basename(path)))
      .map(({ name }) => join(directory, name))
  const matches = await listMatches(parentDirectory).catch(async () => {
    const directories = await findSimilarPaths(fs, parentDirectory, depth + 1)
    return (await Promise.all(directories.map((directory) => listMatches(directory).catch(() => [])))).flat()
  })
  return matches.filter((match) => match !== path).slice(0, MAX_PATH_COUNT)
}
