import { hash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getItem, requireDefined } from '../../test/support/lookup.ts'
import { saveResult } from '../shared.ts'
import type { ReferenceParser, ValidationCase, Verdict } from './reference-parsers/adapters.ts'

const BATCH_SIZE = 500
const PARSERS_DIRECTORY = join(import.meta.dirname, 'reference-parsers')

interface CacheFile {
  readonly sourceHash: string
  readonly verdicts: Record<string, Verdict>
}

const getFileName = (parser: ReferenceParser): string =>
  `slips-verdicts-${parser.name.replace(/\W/g, '-')}.json`

/** Caches the verdicts of the reference parsers between runs, because compilers are slow. */
export class ValidationCache {
  /** A change to the parsers' source invalidates the cache. */
  readonly #sourceHash = hash(
    'sha256',
    readdirSync(PARSERS_DIRECTORY)
      .map((name) => readFileSync(join(PARSERS_DIRECTORY, name), 'utf8'))
      .join(),
  )

  /** Returns the `items` for which `parser` gives one of `expectedVerdicts`. */
  async select<Item>(
    parser: ReferenceParser,
    items: readonly Item[],
    getCase: (item: Item) => ValidationCase,
    ...expectedVerdicts: Verdict[]
  ): Promise<Item[]> {
    const verdicts = this.#loadVerdicts(parser)
    const cases = items.map(getCase)
    const keys = cases.map(({ file, text }) =>
      hash('sha256', `${file.directory} ${file.path} ${text}`, 'base64').slice(0, 16),
    )
    const uncachedCases = [...new Map(keys.map((key, index) => [key, getItem(cases, index)]))].filter(
      ([key]) => !verdicts[key],
    )
    for (let start = 0; start < uncachedCases.length; start += BATCH_SIZE) {
      const batch = uncachedCases.slice(start, start + BATCH_SIZE)
      const newVerdicts = await parser.validate(batch.map(([, testCase]) => testCase))
      for (const [index, [key]] of batch.entries()) verdicts[key] = getItem(newVerdicts, index)
      saveResult(
        getFileName(parser),
        JSON.stringify({ sourceHash: this.#sourceHash, verdicts } satisfies CacheFile),
      )
    }
    return items.filter((_, index) =>
      expectedVerdicts.includes(requireDefined(verdicts[getItem(keys, index)], 'the cached verdict')),
    )
  }

  #loadVerdicts(parser: ReferenceParser): Record<string, Verdict> {
    const path = join(import.meta.dirname, '..', 'results', getFileName(parser))
    const cached: CacheFile | undefined = existsSync(path)
      ? JSON.parse(readFileSync(path, 'utf8'))
      : undefined
    return cached?.sourceHash === this.#sourceHash ? cached.verdicts : {}
  }
}
