import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CORPUS_DIRECTORY } from '../shared.ts'
import type { Source } from './bug.ts'
import type { Corpus } from './tasks.ts'

function readSources(packageName: string, directory: string, extension: string): Source[] {
  const root = join(CORPUS_DIRECTORY, packageName, directory)
  return readdirSync(root)
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => ({ path: `${directory}/${name}`, text: readFileSync(join(root, name), 'utf8') }))
}

export function readCorpus(): Corpus {
  return {
    javascript: readSources('react-dom', 'lib', '.js'),
    python: readSources('node-gyp', 'gyp/pylib/gyp', '.py'),
  }
}
