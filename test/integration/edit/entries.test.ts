// Edits that address a definition by its outline entry, without its rows.
import { describe, expect, it } from 'vitest'
import { createWorkspace } from '../../fixture.ts'

function getEntryAnchors(outlineText: string, label: string): [string, string] {
  const entryLine = outlineText.split('\n').find((line) => line.includes(label)) ?? ''
  const [, from, to] = /(\w{3})\.\.(\w{3})/.exec(entryLine) ?? []
  if (!from) throw new Error(`No entry has the label ${label}:\n${outlineText}`)
  return [from, to]
}

async function readEntry(path: string, content: string, label: string) {
  const { agent, disk } = await createWorkspace({ [path]: content })
  const outline = await agent.read(path, { outline: true })
  return { agent, disk, outline, anchors: getEntryAnchors(outline.text, label) }
}

const VIEW_SOURCE = 'import a\n\n@login_required\ndef page():\n    return 1\n\ndef other():\n    return 2\n'

describe('replacing an entry', () => {
  it.each([
    ['a.py', VIEW_SOURCE, 'def page():\n    return 3', '@login_required'],
    ['a.py', 'x = 1\n# Cached.\ndef page():\n    pass\n', 'def page():\n    return 3', '# Cached.'],
    ['A.java', 'class A {\n  @Secured\n  void page() {\n  }\n}\n', '  void page() {}', '  @Secured'],
    [
      'A.java',
      'class A {\n  @Secured void page() {\n  }\n}\n',
      '  void page() {}',
      '  @Secured void page() {',
    ],
    [
      'a.c',
      'static const struct very_long_type_name_v2 *\npage(void) {\n}\n',
      'int page() {}',
      'static const struct very_long_type_name_v2 *',
    ],
    ['a.rs', 'use a;\n#[cfg(test)]\nfn page() {\n}\n', 'fn page() {}', '#[cfg(test)]'],
    ['a.cs', 'class A {\n  [Authorize]\n  void page() {\n  }\n}\n', '  void page() {}', '  [Authorize]'],
    ['a.ts', 'f()\n/** 页面 😀 */\r\nfunction page() {\r\n}\r\n', 'function page() {}', '/** 页面 😀 */'],
    ['a.yaml', 'a: 1\n# Keep sorted.\npage:\n  - 1\n', 'page: []', '# Keep sorted.'],
    ['a.py', VIEW_SOURCE, '@login_required_v2\ndef page():\n    return 3', '@login_required'],
    ['a.py', '@final\nclass page:\n    pass\n', 'class page:\n    @final\n    def f(): pass', '@final'],
  ])('is refused once with the omitted row in %s (%#)', async (path, content, text, droppedRow) => {
    const { agent, disk, anchors } = await readEntry(path, content, 'page')
    const refusal = await agent.edit(path, [...anchors, text])
    expect(refusal.code).toBe('E_UNSERVED_RANGE')
    expect(refusal.rows.map((row) => row.text)).toContain(droppedRow)
    expect(disk.read(path)).toBe(content)
    expect((await agent.edit(path, [...anchors, text])).code).toBeUndefined()
    expect(disk.read(path)).toContain(text)
  })

  it.each([
    ['retypes the decorator', '@login_required\ndef page():\n    return 3'],
    [
      'adds a function and a decorator',
      'def f():\n    pass\n\n@a\n@login_required  # Why.\ndef page():\n    f()',
    ],
  ])('succeeds if the text %s', async (_, text) => {
    const { agent, disk, anchors } = await readEntry('a.py', VIEW_SOURCE, 'page')
    await agent.edit('a.py', [...anchors, text])
    expect(disk.read('a.py')).toBe(`import a\n\n${text}\n\ndef other():\n    return 2\n`)
  })

  it('succeeds if the text repeats the comment and has a less indented line', async () => {
    const { agent, disk, anchors } = await readEntry(
      'a.cpp',
      'class A {\n  // Why.\n  void page() {}\n};\n',
      'page',
    )
    const text = '  // Why.\n  void page() {\n#if B\n#endif\n  }\n'
    await agent.edit('a.cpp', [...anchors, text])
    expect(disk.read('a.cpp')).toBe(`class A {\n${text}};\n`)
  })

  it('succeeds if the decorator was shown', async () => {
    const { agent, disk, anchors } = await readEntry('a.py', VIEW_SOURCE, 'page')
    await agent.read('a.py', { offset: 3, limit: 1 })
    await agent.edit('a.py', [...anchors, 'def page(): pass'])
    expect(disk.read('a.py')).toBe('import a\n\ndef page(): pass\n\ndef other():\n    return 2\n')
  })

  it('is refused only once for a comment that is longer than a refusal', async () => {
    const content = `x = 1\n${`# ${'word '.repeat(15)}\n`.repeat(300)}def page():\n    pass\n`
    const { agent, disk, anchors } = await readEntry('a.py', content, 'page')
    expect((await agent.edit('a.py', [...anchors, 'def page(): pass'])).code).toBe('E_UNSERVED_RANGE')
    await agent.edit('a.py', [...anchors, 'def page(): pass'])
    expect(disk.read('a.py')).toBe('x = 1\ndef page(): pass\n')
  })

  it('shows the decorators in the one refusal of a range over several entries', async () => {
    const content = `def first():\n${'    a()\n'.repeat(9)}\n@login_required\ndef page():\n    pass\n`
    const { agent, outline, anchors } = await readEntry('a.py', content, 'page')
    const item = [
      getEntryAnchors(outline.text, 'first')[0],
      anchors[1],
      'def first(): pass\ndef page(): pass',
    ]
    expect((await agent.edit('a.py', item)).rows.map((row) => row.text)).toContain('@login_required')
    expect((await agent.edit('a.py', item)).code).toBeUndefined()
  })
})

describe('deleting an entry', () => {
  it.each([
    ['a.ts', '/*\n * Copyright (c) 2020 A.\n */\n', '/** Adds. */\nfunction page() {}\n'],
    ['a.ts', '// Copyright 2020 A.\n//\n// See the file COPYING.\n', '/** Adds. */\nfunction page() {}\n'],
    ['a.ts', '// @ts-nocheck\n', '// Adds.\nfunction page() {}\n'],
    ['a.js', '/* eslint-disable no-var */\n', '// eslint-disable-next-line\nfunction page() {}\n'],
    ['a.js', '/**\n * @fileoverview Pages.\n */\n', 'function page() {}\n'],
    ['a.js', '', '/** Returns the license of a package. */\nfunction page() {}\n'],
    ['a.py', '# -*- coding: utf-8 -*-\n', '@cached\ndef page(): pass\n'],
    ['a.py', '# coding=gbk\n', '# Adds.\ndef page(): pass\n'],
    ['a.go', 'package a\n\n//go:generate stringer -type=Kind\n', '//go:noinline\nfunc page() {}\n'],
    ['a.rb', '# frozen_string_literal: true\n', 'def page\nend\n'],
    ['a.c', '// SPDX-License-Identifier: MIT\n', 'void page() {}\n'],
    ['a.php', '<?php\n/**\n * Plugin Name: A\n */\n', 'function page() {}\n'],
    ['a.sh', '#!/bin/sh\n# Deploys the site.\n', 'page() { a; }\n'],
    ['a.css', '/* Licensed under the MIT license. */\n', '.page { top: 0 }\n'],
    ['a.yaml', '# yaml-language-server: $schema=a.json\n', '# Why.\npage: 1\n'],
    ['a.rb', 'a = 1\n', 'def page = <<~X + <<~Y\n  a #{1}\nX\n  b\nY\n'],
  ])('in %s preserves %j and deletes the remaining lines', async (path, header, definition) => {
    const { agent, disk, anchors } = await readEntry(path, `${header}${definition}\n\n`, 'page')
    await agent.edit(path, [...anchors, ''])
    expect(disk.read(path)).toBe(`${header}\n\n`)
  })

  it.each([
    ['# A\nSee [docs].\n', '[docs]: ./docs.md\n'],
    ['# A\nSee [it][The  Docs].\n', '[the docs]: ./docs.md\n[unused]: ./a.md\n'],
    ['# A\nText.[^1]\n', '[^1]: A note.\n\n    More of it.\n'],
    ['<details>\n\n', '</details>\n'],
    ['# A\n', '<details>\n<summary>More</summary>\n\n# B\n\n</details>\n'],
  ])('below %j preserves %j in Markdown', async (textAbove, textBelow) => {
    const section = '# Page\nSee [own].\n\n<div>\n</div>\n\n[own]: ./own.md\n\n'
    const { agent, disk, anchors } = await readEntry('a.md', textAbove + section + textBelow, 'Page')
    await agent.edit('a.md', [...anchors, ''])
    expect(disk.read('a.md')).toBe(textAbove + textBelow)
  })

  it('is refused once if the section has a shared link definition inside it, as is a move to another file', async () => {
    const content = '# A\nSee [docs].\n# Page\n\n[docs]: ./docs.md\n\nText.\n'
    const { agent, disk, anchors } = await readEntry('a.md', content, 'Page')
    const refusal = await agent.edit('a.md', [...anchors, ''])
    expect(refusal.rows.map((row) => row.text)).toEqual(['[docs]: ./docs.md'])
    await agent.edit('a.md', [...anchors, ''])
    expect(disk.read('a.md')).toBe('# A\nSee [docs].\n')

    disk.write('b.md', content)
    const sourceAnchors = getEntryAnchors((await agent.read('b.md', { outline: true })).text, 'Page')
    expect((await agent.edit('a.md', ['move', ...sourceAnchors, 'append'])).code).toBe('E_UNSERVED_RANGE')
    expect(disk.read('b.md')).toBe(content)
  })
})

describe('an entry whose extent changed externally', () => {
  const content = 'def a():\n    pass\n\ndef b():\n    first()\n\ndef c():\n    pass\n'
  const decoratedContent = content.replace('def b', '@cached\ndef b')
  const extendedContent = content.replace('first()\n', 'first()\n\n    second()\n')

  it.each<[string, string, string, (from: string, to: string) => string[]]>([
    ['deletion', decoratedContent, '@cached', (from, to) => [from, to, '']],
    ['move', decoratedContent, '@cached', (from, to) => ['move', from, to, 'append']],
    ['insertion before it', decoratedContent, '@cached', (from) => ['before', from, 'def d(): pass']],
    ['replacement', extendedContent, '    second()', (from, to) => [from, to, 'def b(): pass']],
    ['insertion after it', extendedContent, '    second()', (_, to) => ['after', to, 'def d(): pass']],
  ])('refuses a %s, with the added row', async (_, newContent, addedRow, createItem) => {
    const { agent, disk, anchors } = await readEntry('a.py', content, 'def b')
    disk.write('a.py', newContent)
    const refusal = await agent.edit('a.py', createItem(...anchors))
    expect(refusal.code).toBe('E_STALE_RANGE')
    expect(refusal.rows.map((row) => row.text)).toContain(addedRow)
    expect(disk.read('a.py')).toBe(newContent)
  })

  it('accepts the retry with the new extent', async () => {
    const { agent, disk, anchors } = await readEntry('a.py', content, 'def b')
    disk.write('a.py', decoratedContent)
    const refusal = await agent.edit('a.py', [...anchors, ''])
    await agent.edit('a.py', [refusal.anchor('@cached'), anchors[1], ''])
    expect(disk.read('a.py')).toBe('def a():\n    pass\n\ndef c():\n    pass\n')
  })

  it('is stale if its rows were shown too', async () => {
    const { agent, disk } = await createWorkspace({ 'a.py': content })
    const readResult = await agent.read('a.py')
    disk.write('a.py', decoratedContent)
    const item = [readResult.anchor('def b():'), readResult.anchor('    first()'), '']
    expect((await agent.edit('a.py', item)).code).toBe('E_STALE_RANGE')
  })

  it('is stale if the next heading was deleted', async () => {
    const { agent, disk, anchors } = await readEntry('a.md', '# A\n# Page\none\n# C\ntwo\n', 'Page')
    disk.write('a.md', '# A\n# Page\none\ntwo\n')
    expect((await agent.edit('a.md', [...anchors, ''])).code).toBe('E_STALE_RANGE')
  })

  it('is not stale if only its adjacent entries changed', async () => {
    const { agent, disk, anchors } = await readEntry('a.py', content, 'def b')
    disk.write('a.py', content.replace('def b', 'x = 1\ndef b').replace('def c', '@cached\ndef c'))
    await agent.edit('a.py', [...anchors, ''])
    expect(disk.read('a.py')).toBe('def a():\n    pass\n\nx = 1\n\n@cached\ndef c():\n    pass\n')
  })
})
