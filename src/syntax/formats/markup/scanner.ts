// Splits HTML, XML, Vue and Svelte into tags and expressions.
import type { Diagnostic } from '../../../hashline/syntax.ts'
import {
  createExtraTokenDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
} from '../../diagnostics.ts'
import type { Lines } from '../../lines.ts'
import { type CodeRange, findClosingBrace, getSvelteExpression, getVueExpression } from './expressions.ts'

export type MarkupDialect = 'html' | 'xml' | 'vue' | 'svelte'

export interface Tag {
  /** A `branch` is Svelte's `{:else}`, `{:then}` or `{:catch}`. */
  readonly kind: 'start' | 'end' | 'empty' | 'branch'
  /** Lowercase in HTML. The name of a Svelte block, such as `{#if}`, starts with `#`. */
  readonly name: string
  readonly attributes: ReadonlyMap<string, string>
  readonly startOffset: number
  readonly endOffset: number
}

export interface Markup {
  readonly tags: readonly Tag[]
  readonly expressions: readonly CodeRange[]
  /** The errors within single tags and texts. */
  readonly diagnostics: readonly Diagnostic[]
}

const VOID_ELEMENT_PATTERN =
  /^(area|base|br|col|embed|hr|img|input|keygen|link|meta|param|source|track|wbr|frame)$/
const RAW_TEXT_ELEMENT_PATTERN = /^(script|style|textarea|xmp)$/
/** Matches the text that is not character data. */
const MARKUP_START_PATTERNS: Record<MarkupDialect, RegExp> = {
  html: /<[a-z/!?]/gi,
  xml: /<|&(?![#\w.:-]+;)/g,
  vue: /<[a-z/!?]|\{\{/gi,
  svelte: /[<{]/g,
}
/** Comments, CDATA sections, processing instructions and declarations. */
const DECLARATION_PATTERN =
  /<!--[\s\S]*?-->|<!\[CDATA\[[\s\S]*?\]\]>|<\?[\s\S]*?\?>|<!(?!--|\[CDATA)[^>[]*(?:\[[\s\S]*?\]\s*)?>/y
const TAG_NAME_PATTERN = /<(\/?)([\p{L}_][^\s/<>{"']*)/uy
const ATTRIBUTE_NAME_PATTERN = /(?:[^\s/<>="'{]|\/(?!>))+/y
/** Svelte allows JavaScript comments between attributes. */
const SVELTE_SPACE_PATTERN = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y
const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map()

class MarkupScanner implements Markup {
  readonly tags: Tag[] = []
  readonly expressions: CodeRange[] = []
  readonly diagnostics: Diagnostic[] = []
  readonly #lines: Lines
  readonly #text: string
  readonly #dialect: MarkupDialect
  #offset = 0
  /** The number of open `<template>` elements. In Vue, every element outside them has raw text. */
  #templateDepth = 0

  constructor(lines: Lines, dialect: MarkupDialect) {
    this.#lines = lines
    this.#text = lines.text
    this.#dialect = dialect
  }

  scan(): void {
    const startPattern = MARKUP_START_PATTERNS[this.#dialect]
    for (let match = this.#search(startPattern); match; match = this.#search(startPattern)) {
      this.#offset = match.index
      if (match[0] === '{{') this.#scanVueInterpolation()
      else if (match[0] === '{') this.#scanSvelteTag()
      else if (/^<[!?]/.test(this.#text.slice(match.index, match.index + 2))) this.#scanDeclaration()
      else this.#scanTag()
    }
  }

  /** Runs a global or sticky `pattern` from the current offset. */
  #search(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#offset
    return pattern.exec(this.#text)
  }

  /** Advances past a match of the sticky `pattern`. */
  #consume(pattern: RegExp): RegExpExecArray | null {
    const match = this.#search(pattern)
    if (match) this.#offset = pattern.lastIndex
    return match
  }

  get #lineIndex(): number {
    return this.#lines.getLineIndex(this.#offset)
  }

  /** Reports a construct that extends to the end of the text, and stops the scan. */
  #reportUnclosed(closingToken: string): void {
    this.diagnostics.push(createMissingTokenDiagnostic(this.#lineIndex, closingToken))
    this.#offset = this.#text.length
  }

  #skipUnexpectedCharacter(): void {
    const text = this.#text.slice(this.#offset, this.#lines.getEndOffset(this.#lineIndex))
    this.diagnostics.push(createUnexpectedTextDiagnostic(this.#lineIndex, text))
    this.#offset++
  }

  #scanDeclaration(): void {
    const { index = 0, 0: text } = this.#search(DECLARATION_PATTERN) ?? {}
    if (text === undefined) {
      this.#reportUnclosed(this.#text.startsWith('<!--', this.#offset) ? '-->' : '>')
      return
    }
    if (this.#dialect === 'xml' && text.startsWith('<!--') && text.slice(4, -3).includes('--'))
      this.diagnostics.push(createGenericDiagnostic(this.#lineIndex, 'hyphensInComment'))
    if (this.#dialect === 'xml' && index > 0 && /^<\?xml\s/.test(text))
      this.diagnostics.push(createGenericDiagnostic(this.#lineIndex, 'misplacedDeclaration'))
    this.#offset += text.length
  }

  #scanVueInterpolation(): void {
    const startOffset = this.#offset + 2
    const endOffset = this.#text.indexOf('}}', startOffset)
    if (endOffset < 0) {
      this.#reportUnclosed('}}')
      return
    }
    this.#addExpression(getVueExpression(this.#text, ':', { startOffset, endOffset }))
    this.#offset = endOffset + 2
  }

  #addExpression(expression: CodeRange | undefined): void {
    if (expression) this.expressions.push(expression)
  }

  #scanSvelteTag(): void {
    const startOffset = this.#offset
    // A spread is valid only among attributes.
    if (this.#search(/\{\s*\.\.\./y)) {
      this.#skipUnexpectedCharacter()
      return
    }
    const [, sigil, keyword] = this.#search(/\{\s*([#:/])([a-z]+)/y) ?? []
    this.#scanSvelteExpression()
    if (sigil === undefined) return
    const kind = sigil === '#' ? 'start' : 'end'
    const tag = { name: `#${keyword}`, attributes: NO_ATTRIBUTES, startOffset, endOffset: this.#offset }
    this.tags.push({ ...tag, kind: sigil === ':' ? 'branch' : kind })
  }

  #scanSvelteExpression(): void {
    const startOffset = this.#offset + 1
    const endOffset = findClosingBrace(this.#text, startOffset)
    if (endOffset === undefined) {
      this.#reportUnclosed('}')
      return
    }
    this.#addExpression(getSvelteExpression(this.#text, { startOffset, endOffset }))
    this.#offset = endOffset + 1
  }

  #scanTag(): void {
    const startOffset = this.#offset
    const [, slash, rawName] = this.#consume(TAG_NAME_PATTERN) ?? []
    if (rawName === undefined) {
      this.#skipUnexpectedCharacter()
      return
    }
    const name = this.#dialect === 'html' ? rawName.toLowerCase() : rawName
    const previousErrorCount = this.diagnostics.length
    const attributes = this.#scanAttributes()
    const closingText = this.#consume(/\/?>/y)?.[0]
    if (closingText === undefined && this.diagnostics.length === previousErrorCount) {
      const lastOffset = this.#text.slice(0, this.#offset).trimEnd().length - 1
      this.diagnostics.push(createMissingTokenDiagnostic(this.#lines.getLineIndex(lastOffset), '>'))
    }
    const isEmpty = closingText === '/>' || (this.#dialect !== 'xml' && VOID_ELEMENT_PATTERN.test(name))
    const startKind = isEmpty ? 'empty' : 'start'
    const tag: Tag = {
      kind: slash ? 'end' : startKind,
      name,
      attributes,
      startOffset,
      endOffset: this.#offset,
    }
    this.tags.push(tag)
    if (tag.kind === 'start' && this.#hasRawText(tag))
      this.#offset =
        this.#search(new RegExp(`</${RegExp.escape(name)}\\s*>`, 'gi'))?.index ?? this.#text.length
    if (name === 'template') this.#templateDepth += Number(tag.kind === 'start') - Number(tag.kind === 'end')
  }

  #hasRawText({ name, attributes }: Tag): boolean {
    if (this.#dialect === 'xml') return false
    if (name === 'template') return this.#dialect !== 'html' && (attributes.get('lang') ?? 'html') !== 'html'
    if (this.#dialect === 'vue' && this.#templateDepth <= 0) return true
    return RAW_TEXT_ELEMENT_PATTERN.test(name) || (this.#dialect === 'html' && name === 'title')
  }

  /** Stops at the end of the tag, or at a `<` if the tag is not closed. */
  #scanAttributes(): Map<string, string> {
    const attributes = new Map<string, string>()
    const isSvelte = this.#dialect === 'svelte'
    for (;;) {
      this.#consume(isSvelte ? SVELTE_SPACE_PATTERN : /\s*/y)
      if (this.#search(/\/?>|<|$/y)) return attributes
      const lineIndex = this.#lineIndex
      const name = this.#consume(ATTRIBUTE_NAME_PATTERN)?.[0] ?? this.#consume(/\{\w+\}/y)?.[0].slice(1, -1)
      if (name === undefined) {
        if (isSvelte && this.#text[this.#offset] === '{') this.#scanSvelteExpression()
        else this.#skipUnexpectedCharacter()
        continue
      }
      // A masked template tag consists of underscores. Components have no such tags.
      const isMasked = !isSvelte && this.#dialect !== 'vue' && name.includes('__')
      // Svelte allows several handlers of one event.
      if (attributes.has(name) && !isMasked && !(isSvelte && /^(on|use):/.test(name)))
        this.diagnostics.push({ kind: 'duplicate-key', lineIndex, message: 'this attribute is repeated' })
      const hasValue = this.#consume(/\s*=\s*/y) !== null
      if (this.#dialect === 'xml' && !(hasValue && this.#search(/"[^"<]*"|'[^'<]*'/y)) && !isMasked)
        this.diagnostics.push(createGenericDiagnostic(lineIndex, 'unquotedAttribute'))
      attributes.set(name, hasValue ? this.#scanAttributeValue(name) : '')
    }
  }

  #scanAttributeValue(attributeName: string): string {
    const quote = this.#consume(/["']/y)?.[0]
    const startOffset = this.#offset
    const terminator = quote ?? String.raw`[\s>]|/>`
    const endPattern = new RegExp(this.#dialect === 'svelte' ? `${terminator}|\\{|$` : `${terminator}|$`, 'g')
    for (;;) {
      this.#offset = this.#search(endPattern)?.index ?? this.#text.length
      if (this.#text[this.#offset] !== '{') break
      this.#scanSvelteExpression()
      if (!quote && this.#text[this.#offset] === '}') {
        this.diagnostics.push(createExtraTokenDiagnostic(this.#lineIndex, '}'))
      }
    }
    const endOffset = this.#offset
    if (quote && !this.#consume(/["']/y))
      this.diagnostics.push(createGenericDiagnostic(this.#lines.getLineIndex(startOffset), 'unclosedString'))
    if (this.#dialect === 'vue')
      this.#addExpression(getVueExpression(this.#text, attributeName, { startOffset, endOffset }))
    return this.#text.slice(startOffset, endOffset)
  }
}

export function scanMarkup(lines: Lines, dialect: MarkupDialect): Markup {
  const scanner = new MarkupScanner(lines, dialect)
  scanner.scan()
  return scanner
}
