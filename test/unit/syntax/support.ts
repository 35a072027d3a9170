import { afterAll } from 'vitest'
import type { Definition, Source, SourceEdit } from '../../../src/hashline/syntax.ts'
import { SyntaxService } from '../../../src/syntax/syntax-service.ts'

/** Creates one service for all the tests of a file, so that each grammar loads once. */
export function createSharedService() {
  const service = new SyntaxService()
  afterAll(() => service.dispose())
  return service
}

/** Parses a diff without headers: `-` starts a deleted line, and `+` an inserted one. */
export function parseDiff(path: string, diff: string): SourceEdit {
  const before: string[] = []
  const after: string[] = []
  const hunks: SourceEdit['hunks'][number][] = []
  for (const block of diff.match(/(^[-+].*\n?)+|^.*\n?/gm) ?? []) {
    const beforeStart = before.length
    const afterStart = after.length
    for (const line of block.replace(/\n$/, '').split('\n')) {
      const text = `${line.replace(/^[-+]/, '')}\n`
      if (!line.startsWith('+')) before.push(text)
      if (!line.startsWith('-')) after.push(text)
    }
    if (/^[-+]/.test(block))
      hunks.push({
        before: { start: beforeStart, end: before.length },
        after: { start: afterStart, end: after.length },
      })
  }
  return { before: { path, text: before.join('') }, after: { path, text: after.join('') }, hunks }
}

export const createNewFileEdit = (path: string, text: string) => parseDiff(path, text.replace(/^/gm, '+'))

/** Returns the edit that replaces one line with `text`, which may have several lines. */
export function replaceLine(before: Source, lineIndex: number, text: string): SourceEdit {
  const after = { path: before.path, text: before.text.split('\n').with(lineIndex, text).join('\n') }
  const hunk = {
    before: { start: lineIndex, end: lineIndex + 1 },
    after: { start: lineIndex, end: lineIndex + text.split('\n').length },
  }
  return { before, after, hunks: [hunk] }
}

/** Returns `count` JavaScript functions of three lines each. */
export const createFunctions = (count: number, prefix = 'f') =>
  Array.from(
    { length: count },
    (_, index) => `function ${prefix}${index}(a) {\n  return a + ${index}\n}\n`,
  ).join('')

export async function getOutline(service: SyntaxService, source: Source) {
  const outline = await service.withSyntax((syntax) => syntax.getOutline(source))
  if (typeof outline === 'string') throw new Error(`${source.path} has no outline: ${outline}`)
  return outline
}

export const findDiagnostic = (service: SyntaxService, edit: SourceEdit) =>
  service.withSyntax((syntax) => syntax.findNewDiagnostic(edit))

/** Lists every definition, with its qualified name as `name`. */
export const flattenOutline = (definitions: readonly Definition[], prefix = ''): Definition[] =>
  definitions.flatMap((definition) => [
    { ...definition, name: prefix + definition.name },
    ...flattenOutline(definition.children, `${prefix}${definition.name}.`),
  ])
