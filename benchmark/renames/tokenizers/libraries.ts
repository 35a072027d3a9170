// The tokenizers that are packages of the corpus.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { PACKAGES_DIRECTORY } from '../corpus.ts'
import type { SourceText, Token, Tokenizer } from './token.ts'

const requireFromCorpus = createRequire(join(PACKAGES_DIRECTORY, 'any.js'))
const typescript = requireFromCorpus('typescript')

interface ScriptNode {
  readonly pos: number
  readonly end: number
  getStart(file: unknown): number
}

function tokenizeScript({ path, text }: SourceText): Token[] {
  const file = typescript.createSourceFile(path, text, typescript.ScriptTarget.Latest)
  const tokens: Token[] = []
  const visitNode = (node: ScriptNode): void => {
    if (typescript.isJsxText(node)) return
    typescript.forEachLeadingCommentRange(text, node.pos, (start: number, end: number) => {
      tokens.push({ kind: 'comment', start, end })
    })
    const range = { start: node.getStart(file), end: node.end }
    if (typescript.isIdentifier(node)) tokens.push({ kind: 'name', ...range })
    else if (typescript.isPrivateIdentifier(node))
      tokens.push({ kind: 'name', ...range, start: range.start + 1 })
    else if (typescript.isLiteralExpression(node) || typescript.isTemplateLiteralToken(node))
      tokens.push({ kind: 'string', ...range })
    typescript.forEachChild(node, visitNode)
  }
  visitNode(file)
  return tokens
}

/** The names are classes and custom properties. */
function tokenizeStylesheet(css: string): Token[] {
  const cssTokens: [type: string, text: string, start: number][] = requireFromCorpus(
    '@csstools/css-tokenizer',
  ).tokenize({ css })
  return cssTokens.flatMap(([type, text, start]): Token[] => {
    const end = start + text.length
    if (type === 'ident-token')
      return [{ kind: css[start - 1] === '.' || text.startsWith('--') ? 'name' : 'word', start, end }]
    if (type === 'dimension-token') return [{ kind: 'word', start, end }]
    if (type === 'hash-token') return [{ kind: 'word', start: start + 1, end }]
    if (type === 'function-token') return [{ kind: 'word', start, end: end - 1 }]
    if (type === 'string-token') return [{ kind: 'string', start, end }]
    return type === 'comment' ? [{ kind: 'comment', start, end }] : []
  })
}

interface VueNode {
  readonly loc: { readonly source: string; readonly start: { readonly offset: number } }
  readonly tag?: string
  readonly name?: string
  readonly lang?: string
  readonly isStatic?: boolean
  readonly content?: VueNode | string
  readonly exp?: VueNode
  readonly arg?: VueNode
  readonly value?: VueNode
  readonly props?: readonly VueNode[]
  readonly children?: readonly VueNode[]
}

const shiftTokens = (tokens: readonly Token[], offset: number): Token[] =>
  tokens.map(({ kind, start, end }) => ({ kind, start: start + offset, end: end + offset }))

function tokenizeTemplate(node: VueNode): Token[] {
  const { source, start } = node.loc
  if (node.isStatic === false) {
    // The `of` of `v-for` is not an operator of JavaScript, and a dynamic argument keeps its brackets.
    const text = `(${source.replace(' of ', ' in ')})`
    return shiftTokens(tokenizeScript({ path: 'expression.ts', text }), start.offset - 1)
  }
  if (node.name === 'class' && node.value) {
    const words = node.value.loc.source.matchAll(/[\w-]+/g)
    const tokens = Array.from(
      words,
      ({ index, 0: word }): Token => ({ kind: 'word', start: index, end: index + word.length }),
    )
    return shiftTokens(tokens, node.value.loc.start.offset)
  }
  const tagTokens = node.tag?.includes('-')
    ? shiftTokens([{ kind: 'word', start: 1, end: 1 + node.tag.length }], start.offset)
    : []
  const children = [node.content, node.exp, node.arg, ...(node.props ?? []), ...(node.children ?? [])]
  return [
    ...tagTokens,
    ...children.flatMap((child) => (typeof child === 'object' ? tokenizeTemplate(child) : [])),
  ]
}

function tokenizeComponent({ text }: SourceText): Token[] {
  const { descriptor } = requireFromCorpus('@vue/compiler-sfc').parse(text, { sourceMap: false })
  const scripts: VueNode[] = [descriptor.script, descriptor.scriptSetup].filter(Boolean)
  const styles: VueNode[] = descriptor.styles
  return [
    ...scripts.flatMap(({ loc, lang }) =>
      shiftTokens(tokenizeScript({ path: `script.${lang ?? 'jsx'}`, text: loc.source }), loc.start.offset),
    ),
    ...styles.flatMap(({ loc, lang }) =>
      lang ? [] : shiftTokens(tokenizeStylesheet(loc.source), loc.start.offset),
    ),
    ...(descriptor.template?.ast ? tokenizeTemplate(descriptor.template.ast) : []),
  ]
}

export const TYPESCRIPT: Tokenizer = { tokenizeFiles: (files) => files.map(tokenizeScript) }
export const CSS: Tokenizer = { tokenizeFiles: (files) => files.map(({ text }) => tokenizeStylesheet(text)) }
export const VUE: Tokenizer = { tokenizeFiles: (files) => files.map(tokenizeComponent) }
