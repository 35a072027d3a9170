import { expect, it } from 'vitest'
import { loadSyntax } from '../../../src/library.ts'
import { getSupportStatus } from '../../../src/syntax/query-syntax.ts'
import {
  createSharedService,
  findDiagnostic,
  flattenOutline,
  getOutline,
  parseDiff,
  replaceLine,
} from './support.ts'

const service = createSharedService()

const getNames = async (path: string, text: string) =>
  flattenOutline(await getOutline(service, { path, text })).map(({ name }) => name)

it.each([
  ['#!/usr/bin/env python3\ndef run():\n    pass\n'],
  ['#!/usr/bin/python3.15 -u\ndef run():\n    pass\n'],
  ['#!/usr/bin/env -S uv run --script\ndef run():\n    pass\n'],
  ['#! /bin/sh -e\nrun() {\n  :\n}\n'],
  ['#!/usr/bin/env NODE_ENV=test node\nfunction run() {}\n'],
  ['#!/usr/bin/env -S deno run\ninterface run {}\n'],
  ['#!/usr/bin/ruby\ndef run\nend\n'],
  ['#!/usr/bin/env lua5.4\nfunction run() end\n'],
  ['#!/usr/bin/env pwsh\nfunction run {\n}\n'],
])('selects the language of a script by its shebang, also after it changes: %j', async (text) => {
  expect(await getNames('bin/tool', text)).toEqual(['run'])
})

it.each([
  ['bin/tool', '#!/usr/bin/perl', 'no grammar'],
  ['bin/tool', '#!/bin/zsh', 'no grammar'],
  ['LICENSE', 'python', 'no grammar'],
  ['notes.txt', '#!/bin/sh', 'no grammar'],
  ['v1.2/.hook', '#!/bin/sh', 'supported'],
])('for %s with the first line %j returns the status %j', (path, firstLine, expected) => {
  expect(getSupportStatus(path, 1, () => firstLine)).toBe(expected)
})

it('reports a syntax error in a script', async () => {
  const edit = parseDiff('bin/tool', '#!/bin/bash\nif a; then\n  b\n-fi')
  expect(await findDiagnostic(service, edit)).toMatchObject({ kind: 'missing-token' })
})

it('parses a script in the library', async () => {
  const syntax = await loadSyntax(['bin/tool'])
  const outline = syntax.getOutline({ path: 'bin/tool', text: '#!/bin/sh\nrun() {\n  :\n}\n' })
  syntax.dispose()
  expect(outline).toMatchObject([{ name: 'run' }])
})

it('outlines and checks a notebook of over 1 MiB and 50,000 lines', async () => {
  const outputs = [{ data: { 'image/png': 'A'.repeat(4_000_000) } }, { text: Array(60_000).fill('row\n') }]
  const cells = [
    { cell_type: 'code', outputs, source: ['plot()'] },
    { cell_type: 'code', source: ['a\n', 'b'] },
  ]
  const source = { path: 'a.ipynb', text: `${JSON.stringify({ cells }, null, 1)}\n` }
  const lineIndex = source.text.split('\n').indexOf('    "a\\n",')

  expect(await getNames(source.path, source.text)).toEqual(['cell 1', 'cell 2'])
  expect(await findDiagnostic(service, replaceLine(source, lineIndex, '    "c\\n",'))).toBeUndefined()
  expect(await findDiagnostic(service, replaceLine(source, lineIndex, '    "c\\n"'))).toMatchObject({
    lineIndex,
    token: ',',
  })
})

it('ignores formatting changes in an embedded script, but not in a template', async () => {
  const source = {
    path: 'a.vue',
    text: '<template>\n  <p>a b</p>\n</template>\n<script>\nf(a, `\nb`)\n</script>\n',
  }
  const isFormatting = (lineIndex: number, text: string) =>
    service.withSyntax((syntax) => syntax.isFormattingOnlyChange(source, new Map([[lineIndex, text]])))
  expect(await isFormatting(4, 'f(a,`')).toBe(true)
  expect(await isFormatting(1, '  <p>a  b</p>')).toBe(false)
  expect(
    await service.withSyntax((syntax) => syntax.findLinesInStrings(source, { start: 0, end: 7 })),
  ).toEqual([5])
})
