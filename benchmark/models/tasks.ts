// Samples the seeded tasks from the source files.
import { createHash } from 'node:crypto'
import { type Bug, getLineAtOffset, injectBug, type Source, type TaskFile } from './bug.ts'
import { type ExternalChange, planExternalChange } from './external-change.ts'
import { type BugKind, findJavaScriptBugs, type JavaScriptBug } from './javascript-bugs.ts'
import { findPythonBugs } from './python-bugs.ts'
import {
  createDeletion,
  createMoves,
  type Definition,
  findAppends,
  findDefinitions,
  findRenames,
  findWraps,
  type Refactoring,
} from './refactorings.ts'

export const GROUP_SIZES = {
  operator: 45,
  boolean: 45,
  'off-by-one': 45,
  identifier: 45,
  'repeated-lines': 20,
  'python-indent': 20,
  'outside-change': 20,
  'python-wrap': 12,
  'move-function': 12,
  rename: 12,
  'delete-function': 12,
  append: 12,
} as const

export type Group = keyof typeof GROUP_SIZES

export const GROUPS = Object.keys(GROUP_SIZES) as Group[]
export const MUTATION_GROUPS: readonly BugKind[] = ['operator', 'boolean', 'off-by-one', 'identifier']

export interface Corpus {
  readonly javascript: readonly Source[]
  readonly python: readonly Source[]
}

export interface Task {
  readonly id: string
  readonly group: Group
  readonly prompt: string
  readonly files: readonly TaskFile[]
  /** Applies to the first of `files`. */
  readonly externalChange?: ExternalChange
}

interface Site<B extends Bug = Bug> {
  readonly source: Source
  readonly bug: B
}

type Candidate = Site | Refactoring

export function computeDigest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16)
}

/** Returns a seeded order that is round-robin by file, so that large files do not dominate. */
function shuffleCandidates(sites: readonly Candidate[], salt: string): Candidate[] {
  const countsBySource = new Map<Source, number>()
  return sites
    .map((site) => {
      const { start, end } = 'bug' in site ? site.bug : site
      return { site, key: computeDigest([salt, site.source.path, start, end]) }
    })
    .sort((first, second) => Number(first.key > second.key) - Number(first.key < second.key))
    .map(({ site }) => {
      const rank = countsBySource.get(site.source) ?? 0
      countsBySource.set(site.source, rank + 1)
      return { site, rank }
    })
    .sort((first, second) => first.rank - second.rank)
    .map(({ site }) => site)
}

/** Returns whether the buggy line has an exact duplicate, so that its text alone does not identify it. */
function isRepeated({ source, bug }: Site): boolean {
  const line = getLineAtOffset(injectBug(source.text, bug), bug.start)
  return source.text.includes(`\n${line}\n`)
}

function findExternalChange({ source, bug }: Site): ExternalChange | undefined {
  return planExternalChange(injectBug(source.text, bug), bug.start)
}

async function findCandidatesByGroup({ javascript, python }: Corpus): Promise<Record<Group, Candidate[]>> {
  const functions: Definition[] = (await Promise.all(javascript.map(findDefinitions))).flat()
  const sites: Site<JavaScriptBug>[] = []
  for (const source of javascript)
    for (const bug of await findJavaScriptBugs(source.text)) sites.push({ source, bug })
  const uniqueSites = sites.filter((site) => site.bug.occurrences === 1 && !isRepeated(site))
  const filterByKind = (kind: BugKind): Site[] => uniqueSites.filter(({ bug }) => bug.kind === kind)
  return {
    operator: filterByKind('operator'),
    boolean: filterByKind('boolean'),
    'off-by-one': filterByKind('off-by-one'),
    identifier: filterByKind('identifier'),
    'repeated-lines': sites.filter(isRepeated),
    'python-indent': python.flatMap((source) => findPythonBugs(source.text).map((bug) => ({ source, bug }))),
    'outside-change': uniqueSites.filter(({ bug }) => bug.kind !== 'identifier').filter(findExternalChange),
    'python-wrap': python.flatMap(findWraps),
    'move-function': functions.flatMap((definition) => createMoves(definition, javascript)),
    rename: findRenames(javascript),
    'delete-function': functions.map(createDeletion),
    append: python.flatMap(findAppends),
  }
}

function createTask(site: Candidate, group: Group, index: number): Task {
  const id = `${group}-${index + 1}`
  if (!('bug' in site))
    return { id, group, prompt: `${site.prompt}\nChange nothing else.`, files: site.files() }
  const { source, bug } = site
  return {
    id,
    group,
    prompt: `Fix the bug in \`${source.path}\`. ${bug.description} Change nothing else in the file.`,
    files: [{ path: source.path, before: injectBug(source.text, bug), after: source.text }],
    ...(group === 'outside-change' && { externalChange: findExternalChange(site) }),
  }
}

/** Returns the tasks round-robin by group, so that any prefix covers the groups evenly. */
export async function generateTasks(
  corpus: Corpus,
  seed: number,
  sizes: Readonly<Record<Group, number>> = GROUP_SIZES,
): Promise<Task[]> {
  const sites = await findCandidatesByGroup(corpus)
  const usedSites = new Set<Candidate>()
  return GROUPS.flatMap((group) => {
    const availableSites = sites[group].filter((site) => !usedSites.has(site))
    if (availableSites.length < sizes[group])
      throw new RangeError(`The sources give ${availableSites.length} ${group} tasks, not ${sizes[group]}.`)
    const sampledSites = shuffleCandidates(availableSites, `${seed} ${group}`).slice(0, sizes[group])
    for (const site of sampledSites) usedSites.add(site)
    return sampledSites.map((site, index) => ({ index, task: createTask(site, group, index) }))
  })
    .sort((first, second) => first.index - second.index)
    .map(({ task }) => task)
}
