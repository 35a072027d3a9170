// Pairs the tags of a markup text.
import type { Diagnostic } from '../../../hashline/syntax.ts'
import {
  createExtraTokenDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
} from '../../diagnostics.ts'
import type { Lines } from '../../lines.ts'
import type { MarkupDialect, Tag } from './scanner.ts'

export interface Element {
  readonly startTag: Tag
  /** The same as `startTag` in an empty element. Undefined if it is omitted or missing. */
  endTag: Tag | undefined
  /** The number of its ancestors. */
  readonly depth: number
}

export interface ElementTree {
  /** In source order, parents first. */
  readonly elements: readonly Element[]
  readonly diagnostics: readonly Diagnostic[]
}

const OPTIONAL_END_TAG_PATTERN =
  /^(html|head|body|p|li|d[dt]|r[pt]|opt(ion|group)|colgroup|caption|t(head|body|foot|[rdh]))$/
/** The elements that may occur only once in a document. */
const UNIQUE_ELEMENT_PATTERN = /^(html|head|body)$/

export const formatEndTag = (name: string): string =>
  name.startsWith('#') ? `{/${name.slice(1)}}` : `</${name}>`

export function hasOptionalEndTag(name: string, dialect: MarkupDialect): boolean {
  return (dialect === 'html' || dialect === 'svelte') && OPTIONAL_END_TAG_PATTERN.test(name)
}

class ElementTreeBuilder implements ElementTree {
  readonly elements: Element[] = []
  readonly diagnostics: Diagnostic[] = []
  readonly #lines: Lines
  readonly #dialect: MarkupDialect
  readonly #openElements: Element[] = []
  readonly #uniqueKeys = new Set<string>()
  /** The Svelte blocks whose last branch, `{:else}`, has started. */
  readonly #blocksWithElse = new Set<Element>()

  constructor(lines: Lines, dialect: MarkupDialect) {
    this.#lines = lines
    this.#dialect = dialect
  }

  addTag(tag: Tag): void {
    if (tag.kind === 'end') this.#addEndTag(tag)
    else if (tag.kind === 'branch') this.#addBranch(tag)
    else this.#addStartTag(tag)
  }

  /** Closes the open elements from `depth`, and reports those that need an end tag before `offset`. */
  closeElements(depth: number, offset: number): void {
    // Svelte implies an end tag before that of a parent element, but not before the end of a block.
    const isInBlock = this.#openElements[depth - 1]?.startTag.name.startsWith('#')
    for (const { startTag } of this.#openElements.splice(depth).reverse()) {
      if (isInBlock || !hasOptionalEndTag(startTag.name, this.#dialect))
        this.diagnostics.push(
          createMissingTokenDiagnostic(this.#lines.getLineIndex(offset), formatEndTag(startTag.name)),
        )
    }
  }

  #reportTag({ startOffset, endOffset }: Tag): void {
    const text = this.#lines.text.slice(startOffset, endOffset).replace(/\s+/g, ' ')
    this.diagnostics.push(createUnexpectedTextDiagnostic(this.#lines.getLineIndex(startOffset), text))
  }

  /** Returns a key that no other element may have, or undefined if the element may be repeated. */
  #getUniqueKey({ name, attributes }: Tag): string | undefined {
    if (this.#dialect === 'html') return UNIQUE_ELEMENT_PATTERN.test(name) ? name : undefined
    if (this.#openElements.length > 0) return undefined
    if (this.#dialect === 'xml') return 'root'
    const isUnique = name === 'script' || name === (this.#dialect === 'vue' ? 'template' : 'style')
    return isUnique
      ? [name, ...['setup', 'module', 'context'].filter((key) => attributes.has(key))].join()
      : undefined
  }

  /** Tests whether `tag` belongs in the `<head>` of an HTML page, but lies between that and the `<body>`. */
  #isMetadataAfterHead({ name }: Tag): boolean {
    const isAfterHead = this.#uniqueKeys.has('head') && !this.#uniqueKeys.has('body')
    return (
      isAfterHead && /^(meta|title|base)$/.test(name) && this.#openElements.at(-1)?.startTag.name === 'html'
    )
  }

  #addStartTag(tag: Tag): void {
    const uniqueKey = this.#getUniqueKey(tag)
    if (uniqueKey && this.#uniqueKeys.has(uniqueKey)) this.#reportTag(tag)
    if (uniqueKey) this.#uniqueKeys.add(uniqueKey)
    const parentName = this.#openElements.at(-1)?.startTag.name
    if (this.#isMetadataAfterHead(tag)) this.#reportTag(tag)
    const isParentEnded = parentName === tag.name || (parentName === 'head' && tag.name === 'body')
    if (isParentEnded && hasOptionalEndTag(tag.name, this.#dialect)) this.#openElements.pop()

    const element = {
      startTag: tag,
      endTag: tag.kind === 'empty' ? tag : undefined,
      depth: this.#openElements.length,
    }
    this.elements.push(element)
    if (tag.kind === 'start') this.#openElements.push(element)
  }

  #addEndTag(tag: Tag): void {
    const element = this.#openElements.findLast(({ startTag }) => startTag.name === tag.name)
    if (element) {
      this.closeElements(element.depth + 1, tag.startOffset)
      this.#openElements.pop()
      element.endTag = tag
    } else
      this.diagnostics.push(
        createExtraTokenDiagnostic(this.#lines.getLineIndex(tag.startOffset), formatEndTag(tag.name)),
      )
  }

  #addBranch(tag: Tag): void {
    const block = this.#openElements.findLast(({ startTag }) => startTag.name.startsWith('#'))
    if (!block || this.#blocksWithElse.has(block)) this.#reportTag(tag)
    if (!block) return
    this.closeElements(block.depth + 1, tag.startOffset)
    if (/^\{\s*:else\s*\}$/.test(this.#lines.text.slice(tag.startOffset, tag.endOffset)))
      this.#blocksWithElse.add(block)
  }
}

export function buildElementTree(lines: Lines, tags: readonly Tag[], dialect: MarkupDialect): ElementTree {
  const builder = new ElementTreeBuilder(lines, dialect)
  for (const tag of tags) builder.addTag(tag)
  builder.closeElements(0, lines.text.length - 1)
  return builder
}
