import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { getItem } from '../test/support/lookup.ts'

export const CORPUS_DIRECTORY = join(import.meta.dirname, 'corpus', 'node_modules')

/** Returns a seeded xorshift32 generator of integers in [0, `bound`). */
export function createSeededRandom(seed: number): (bound: number) => number {
  let state = Math.imul(seed, 0x9e3779b1) | 1
  return (bound) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return Math.floor(((state >>> 0) / 2 ** 32) * bound)
  }
}

export function getMedian(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second)
  return (getItem(sorted, (sorted.length - 1) >> 1) + getItem(sorted, sorted.length >> 1)) / 2
}

export type Cell = string | number

export function formatMarkdownTable(header: readonly string[], rows: readonly Cell[][]): string {
  const formatCell = (cell: Cell): string =>
    typeof cell === 'number' ? Math.round(cell).toLocaleString('en') : cell.replaceAll('|', '\\|')
  const formatRow = (cells: readonly Cell[]): string => `| ${cells.map(formatCell).join(' | ')} |`
  return [
    formatRow(header),
    formatRow(header.map((_, column) => (column === 0 ? '---' : '--:'))),
    ...rows.map(formatRow),
  ].join('\n')
}

/** Returns `page` with the text between `<!-- name -->` and `<!-- /name -->` replaced, for each of `tables`. */
export function replaceTables(page: string, tables: Record<string, string>): string {
  return Object.entries(tables).reduce((text, [name, content]) => {
    const startMarker = `<!-- ${name} -->`
    const endMarker = `<!-- /${name} -->`
    if (!text.includes(startMarker) || !text.includes(endMarker))
      throw new Error(`The page lacks ${startMarker} or ${endMarker}.`)
    return `${text.slice(0, text.indexOf(startMarker))}${startMarker}\n\n${content}\n\n${text.slice(text.indexOf(endMarker))}`
  }, page)
}

/** Prints `figures` and, with --publish, writes them to the section `name` of `page` in docs/. */
export function publishFigures(page: string, name: string, figures: string): void {
  console.log(`\n${figures}`)
  if (!process.argv.includes('--publish')) return
  const file = join(import.meta.dirname, '..', 'docs', page)
  writeFileSync(file, replaceTables(readFileSync(file, 'utf8'), { [name]: figures }))
}

export function saveResult(name: string, content: string): string {
  const directory = join(import.meta.dirname, 'results')
  mkdirSync(directory, { recursive: true })
  writeFileSync(join(directory, name), content)
  return join('benchmark', 'results', name)
}
