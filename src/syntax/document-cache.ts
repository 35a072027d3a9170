import { LRUCache } from 'lru-cache'
import type { Definition, Source } from '../hashline/syntax.ts'
import type { Document, LanguageParser } from './document.ts'
import { type Hunk, Lines } from './lines.ts'
import { CACHE_LIMITS } from './protocol.ts'

const DEFAULT_MAX_LINE_COUNT = 50_000
/** The texts before and after an edit. */
const DOCUMENTS_PER_PATH = 2

/** The most recently used documents of the most recently used paths. Eviction frees a document's tree. */
export class DocumentCache {
  /** Each path's documents, most recently used first. */
  readonly #documents = new LRUCache<string, readonly Document[]>({
    ...CACHE_LIMITS,
    sizeCalculation: (documents) => documents.reduce((sum, { lines }) => sum + lines.text.length, 1),
    noDisposeOnSet: true,
    dispose(documents) {
      for (const document of documents) document.dispose?.()
    },
  })
  readonly #parsers = new WeakMap<Document, LanguageParser>()
  readonly #outlines = new WeakMap<Document, readonly Definition[]>()

  /**
   * Returns the document of `source`. A text that is not cached is parsed incrementally from the document
   * that was last returned for its path; that document remains valid, and earlier ones may be freed.
   * @param hunks The lines that differ from that document, if known.
   * @throws RangeError if the text has too many lines.
   */
  getDocument({ path, text }: Source, parser: LanguageParser, hunks?: readonly Hunk[]): Document {
    // A changed shebang can select a different parser for the same `path`.
    if (this.#documents.peek(path)?.some((other) => this.#parsers.get(other) !== parser))
      this.#documents.delete(path)
    const cachedDocuments = this.#documents.get(path) ?? []
    const document =
      cachedDocuments.find(({ lines }) => lines.text === text) ??
      parseText(text, parser, cachedDocuments[0], hunks)
    this.#parsers.set(document, parser)
    const documents = [document, ...cachedDocuments.filter((other) => other !== document)]
    for (const evictedDocument of documents.splice(DOCUMENTS_PER_PATH)) evictedDocument.dispose?.()
    this.#documents.set(path, documents)
    return document
  }

  getOutline(document: Document): readonly Definition[] {
    const outline = this.#outlines.get(document) ?? document.getOutline()
    this.#outlines.set(document, outline)
    return outline
  }
}

function parseText(text: string, parser: LanguageParser, base?: Document, hunks?: readonly Hunk[]): Document {
  const lines = new Lines(text)
  const { maxLineCount = DEFAULT_MAX_LINE_COUNT } = parser
  if (lines.lineCount > maxLineCount) throw new RangeError(`The text has over ${maxLineCount} lines.`)
  return parser.parse(lines, base && { document: base, hunks })
}
