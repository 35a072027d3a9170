// The benchmark's only calls to the product. Reads and edits use the public library API.
import type { Definition } from '../../src/hashline/syntax.ts'
import { loadSyntax, Refusal, Session, type ShowOptions } from '../../src/library.ts'
import { requireDefined } from '../../test/support/lookup.ts'
import type { FileChange } from '../slips/corpus.ts'

const syntax = await loadSyntax([])

export interface Entry {
  readonly file: FileChange
  readonly definition: Definition
}

const flattenDefinitions = (definitions: readonly Definition[]): Definition[] =>
  definitions.flatMap((definition) => [definition, ...flattenDefinitions(definition.children)])

/** Returns the entries of the file's outline in source order, or none if it cannot be parsed. */
export async function listEntries(file: FileChange): Promise<Entry[]> {
  await syntax.load(file.path)
  const outline = syntax.getOutline({ path: file.path, text: file.newText })
  return typeof outline === 'string'
    ? []
    : flattenDefinitions(outline).map((definition) => ({ file, definition }))
}

/** Returns the result of a read in a new session. */
export async function readFile({ path, newText }: FileChange, options: ShowOptions): Promise<string> {
  await syntax.load(path)
  return new Session({ syntax }).show(path, newText, options)
}

export type EditOutcome = { readonly newText: string } | { readonly refusal: string }

/** A session that has been shown one entry, and no row. */
export interface EntrySession {
  /** The line of the outline that has the entry. */
  readonly shownText: string
  replaceEntry(text: string): EditOutcome
}

export function createEntrySession({
  file: { path, newText },
  definition: { start, end },
}: Entry): EntrySession {
  const session = new Session({ syntax })
  const outline = session.show(path, newText, { outline: true, offset: start + 1, limit: 1 })
  const entryPattern = new RegExp(String.raw`^ *${start + 1}-${end} (\w{3})\.\.(\w{3}).*`, 'm')
  const [shownText, from, to] = requireDefined(
    entryPattern.exec(outline),
    `the entry at ${path}:${start + 1}`,
  )
  return {
    shownText,
    replaceEntry(text) {
      try {
        return { newText: session.apply(path, newText, [[from, to, text]], { literal: true }).text }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        return { refusal: error.message }
      }
    },
  }
}
