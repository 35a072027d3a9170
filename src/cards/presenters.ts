// The views from which dsh 0.1 renders a call when our cards are not loaded. Later versions ignore them.
import { extname } from 'node:path'
import type { ToolCallView, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'
import type { ChangeMeta, ReadMeta } from './meta.ts'

const EXTENSIONS_BY_LANGUAGE: Readonly<Record<string, string>> = {
  ts: 'mts cts',
  js: 'mjs cjs',
  json: 'jsonc',
  c: 'h',
  cpp: 'cc cxx hpp',
  kotlin: 'kt',
  sh: 'bash zsh',
  yaml: 'yml',
  md: 'markdown',
  html: 'htm',
}
const LANGUAGES_NAMED_BY_EXTENSION =
  'tsx jsx py rb go rs java cs swift php toml ini mdx css scss less sql xml lua'.split(' ')

/** Returns the name of the language of `path` in dsh's highlighter, or undefined if it is unknown. */
export function getLanguageName(path: string): string | undefined {
  const extension = extname(path).slice(1).toLowerCase()
  if (LANGUAGES_NAMED_BY_EXTENSION.includes(extension)) return extension
  return Object.entries(EXTENSIONS_BY_LANGUAGE).find((entry) =>
    entry.join(' ').split(' ').includes(extension),
  )?.[0]
}

/** Returns the view of a pending read, or undefined without a `path`. */
export function presentReadCall(path: string | undefined, args: unknown): ToolCallView | undefined {
  if (path === undefined) return undefined
  const offset = (args as { offset?: number } | null)?.offset ?? 1
  const line = Number.isInteger(offset) && offset > 1 ? offset : 1
  const titleSuffix = line > 1 ? ` (from line ${line})` : ''
  return { card: 'generic', kind: 'read', title: `Read ${path}${titleSuffix}`, locations: [{ path, line }] }
}

/** Returns the view of a read's lines or outline, or undefined if the result has neither. */
export function presentRead({ isError, meta }: ToolResult): ToolResultView | undefined {
  const readMeta = meta as Partial<ReadMeta> | null | undefined
  if (isError || !Array.isArray(readMeta?.lines)) return undefined
  const { path, offset, totalLines, lang, entries = [] } = readMeta as ReadMeta
  const outline = entries.map(({ first, depth, text }) => ({
    number: first,
    text: '  '.repeat(depth) + text,
  }))
  const lines = readMeta.lines.length > 0 ? readMeta.lines : outline
  const text = lines.map(({ number, text }) => `${number}: ${text}`).join('\n')
  const content = [{ type: 'text' as const, text }]
  return { card: 'read', path, offset, lines, totalLines, ...(lang && { lang }), content }
}

/** Returns the view of a pending change. dsh lists its location as a produced file. */
export function presentChangeCall(verb: string, path: string | undefined): ToolCallView {
  if (path === undefined) return { card: 'generic', kind: 'edit', title: verb }
  return { card: 'generic', kind: 'edit', title: `${verb} ${path}`, locations: [{ path }] }
}

/** Returns the view of a change's diff, or undefined if it failed or changed nothing. */
export function presentChange(verb: string, { isError, meta }: ToolResult): ToolResultView | undefined {
  const diffs = (meta as Partial<ChangeMeta> | null | undefined)?.diffs
  if (isError || !Array.isArray(diffs) || !diffs[0]) return undefined
  return { card: 'diff', title: `${verb} ${diffs[0].path}`, diffs }
}
