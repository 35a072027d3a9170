import { expect, it } from 'vitest'
import { PTC_ENV } from '../support/cli.ts'
import { HOST_VERSION, IS_CURRENT_HOST, NPM_VERSION } from '../support/host-version.ts'
import type { ChatRequest } from '../support/model-server.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { installPlugin } from './fixture.ts'

const file_path = 'a.txt'
const getToolNames = ({ tools }: ChatRequest) => tools?.map((tool) => tool.function.name) ?? []
const createNumberedLines = (count: number, label = 'line') =>
  Array.from({ length: count }, (_, index) => `${label} ${index + 1}\n`).join('')
const SUBAGENT_ARGS = { description: 'Help', prompt: 'Help.', run_in_background: false }

it('undoes an edit from a new process', async () => {
  const { disk, dsh } = await installPlugin({ 'a.txt': '\uFEFFa\r\nb\n' })
  await dsh.runTask(async (model) => {
    await model.call('edit', {
      edits: [(await model.call('read', { file_path })).createReplaceItem('a', 'A')],
    })
  })
  expect(disk.read('a.txt')).toBe('\uFEFFA\r\nb\n')
  await dsh.runTask(async (model) =>
    expect((await model.call('undo_last_edit', { file_path })).text).toContain('earlier session'),
  )
  expect(disk.read('a.txt')).toBe('\uFEFFa\r\nb\n')
})

it.skipIf(HOST_VERSION === NPM_VERSION)('runs on the Node 24 that the executable embeds', async () => {
  const { disk, dsh } = await installPlugin({
    'version.mjs': `import { writeFileSync } from 'node:fs'
      export const apply = () => writeFileSync('version.txt', process.versions.node)`,
  })
  const { requests, stderr } = await dsh.runTask(async () => undefined, {
    patch: [{ insert: [{ id: 'node-version', name: disk.getPath('version.mjs') }] }],
  })
  expect(disk.read('version.txt')).toMatch(/^24\./)
  expect([requests.flatMap(getToolNames).includes('undo_last_edit'), stderr]).toEqual([true, ''])
})

it('loads the encoding tables from the bundle on first use, and saves GBK', async () => {
  const { disk, dsh } = await installPlugin({})
  disk.write('a.txt', Buffer.from([0xc4, 0xe3, 0xba, 0xc3, 0x0a]))
  await dsh.runTask(async (model) => {
    const readResult = await model.call('read', { file_path, encoding: 'gbk' })
    expect(readResult.text).toContain('│你好')
    const editResult = await model.call('edit', { edits: [readResult.createReplaceItem('你好', '中文')] })
    expect(editResult.code).toBeUndefined()
  })
  expect(disk.readBytes('a.txt').toString('hex')).toBe('d6d0cec40a')
})

/** Each source has a definition named `target`, and deleting its last `}`, `]`, `:` or `end` is a syntax error. */
const SOURCES = {
  'a.js': 'function target() {\n  return 1\n}\n',
  'a.ts': 'function target(): number {\n  return 1\n}\n',
  'a.tsx': 'function target() {\n  return <p />\n}\n',
  'a.py': 'def target():\n    return 1\n',
  'a.go': 'package a\n\nfunc target() int {\n\treturn 1\n}\n',
  'a.rs': 'fn target() -> i32 {\n    1\n}\n',
  'a.java': 'class target {\n  int size;\n}\n',
  'a.c': 'int target(void) {\n  return 1;\n}\n',
  'a.cpp': 'int target() {\n  return 1;\n}\n',
  'a.cs': 'class target {\n  int size;\n}\n',
  'a.php': '<?php\nfunction target() {\n  return 1;\n}\n',
  'a.rb': 'def target\n  1\nend\n',
  'a.sh': 'target() {\n  echo 1\n}\n',
  'a.css': 'target {\n  color: red;\n}\n',
  'a.json': '{\n  "target": [\n    1\n  ]\n}\n',
  'a.yaml': 'target: [\n  1\n  ]\n',
}

it('loads the parser of every language from the bundle, for outlines and syntax notes', async () => {
  const { dsh } = await installPlugin({ ...SOURCES, 'a.md': '# target\n\nText.\n' })
  const { stderr } = await dsh.runTask(async (model) => {
    for (const path of [...Object.keys(SOURCES), 'a.md']) {
      const { outlineEntries: entries } = await model.call('read', { file_path: path, outline: true })
      expect(entries.map(({ text }) => text).join(), path).toContain('target')
    }
    for (const [path, source] of Object.entries(SOURCES)) {
      const edit = { old_string: source, new_string: source.replace(/^(.*)(?:[}\]:]|end)/s, '$1') }
      const result = await model.call('edit', { file_path: path, ...edit })
      expect(result.text, path).toContain('Note: syntax')
    }
  })
  expect(stderr).toBe('')
})

it('loads nested AGENTS.md for file_path, its alias, and a path inferred from anchors', async () => {
  const directories = ['one', 'two', 'three']
  const { dsh } = await installPlugin(
    Object.fromEntries(
      directories.flatMap((name) => [
        [`${name}/AGENTS.md`, `Rule of ${name}.`],
        [`${name}/a.txt`, `hit ${name}\n`],
      ]),
    ),
  )
  const { requests } = await dsh.runTask(async (model) => {
    await model.call('read', { file_path: 'one/a.txt' })
    await model.call('read', { path: 'two/a.txt' })
    await model.call('edit', {
      edits: [(await model.call('grep', { pattern: 'hit' })).createReplaceItem('hit three', 'x')],
    })
  })
  const loadedCounts = requests.map(
    ({ messages }) =>
      directories.filter((name) => JSON.stringify(messages).includes(`Rule of ${name}.`)).length,
  )
  expect(loadedCounts).toEqual([0, 1, 2, 2, 3])
})

it('returns typed values with anchors to programs', async () => {
  const { disk, dsh } = await installPlugin({ 'a.txt': createNumberedLines(30) })
  const code = `
    await tools.read({ file_path: 'a.txt' })
    const { lines } = await tools.read({ file_path: 'a.txt' })
    const edited = await tools.edit({ file_path: 'a.txt', edits: [[lines[1].anchor, lines[29].anchor, 'two']] })
    const { anchor } = edited.lines.find((line) => line.text === 'two')
    await tools.edit({ file_path: 'a.txt', edits: [['after', anchor, 'three']] })
    return await tools.edit({ file_path: 'a.txt', edits: [[lines[1].anchor, anchor, 'x']] }).catch((error) => error.message)`
  const { requests } = await dsh.runTask(
    async (model) =>
      expect((await model.call('run_code', { code, description: 'Edit' })).text).toContain(
        '[E_STALE_ANCHOR]',
      ),
    { env: PTC_ENV },
  )
  expect(disk.read('a.txt')).toBe('line 1\ntwo\nthree\n')
  expect(requests[0]?.messages[0]?.content).toMatch(/edits: string\[\]\[\].*anchor\?: string/s)
})

// dsh 0.2.1 has no `toolFilter`.
it.skipIf(IS_CURRENT_HOST)(
  'omits edit and undo from the first request of a sub-agent whose toolFilter denies edit',
  async () => {
    const { dsh } = await installPlugin({})
    const config = { provider: 'spawn', toolName: 'subagent', toolFilter: { deny: ['edit', 'write'] } }
    const { requests } = await dsh.runTask(
      [(model) => model.call('subagent', SUBAGENT_ARGS), async () => undefined],
      {
        patch: [{ id: 'tool-subagent', config }],
      },
    )
    const getPluginToolNames = (request: ChatRequest) =>
      getToolNames(request).filter((name) => /^(read_skill|edit|undo)/.test(name))
    expect(requests.slice(0, 2).map(getPluginToolNames)).toEqual([
      ['edit', 'read_skill', 'undo_last_edit'],
      ['read_skill'],
    ])
  },
)

it.each(['subagent', 'subagent_fork'])(
  "refuses a parent's anchor in a %s, and returns the current rows",
  async (tool) => {
    const { disk, dsh } = await installPlugin({ 'a.txt': 'x\nx\nx\n' })
    let readResult: ParsedToolResult
    const childFinished = Promise.withResolvers<void>()
    await dsh.runTask([
      async (model) => {
        readResult = await model.call('read', { file_path })
        await model.call(tool, SUBAGENT_ARGS)
        // dsh 0.2.1 always runs a sub-agent in the background.
        await childFinished.promise
        await model.call('edit', { file_path, edits: [readResult.createReplaceItem('x', 'parent', 3)] })
      },
      async (model) => {
        try {
          const refusal = await model.call('edit', {
            file_path,
            edits: [readResult.createReplaceItem('x', 'child', 2)],
          })
          expect(refusal.code).toBe('E_NOT_OBSERVED')
          await model.call('edit', { file_path, edits: [refusal.createReplaceItem('x', 'child', 2)] })
        } finally {
          childFinished.resolve()
        }
      },
    ])
    expect(disk.read('a.txt')).toBe('x\nchild\nparent\n')
  },
)

it('keeps large results below the spill limit, and saves the overflow of a capped grep', async () => {
  const { dsh } = await installPlugin({ 'a.txt': createNumberedLines(3000, `hit ${'x'.repeat(60)}`) })
  await dsh.runTask(async (model) => {
    const grepResult = await model.call('grep', { pattern: 'hit' })
    expect([grepResult.rows.length, grepResult.text.includes('Full grep result stored at')]).toEqual([
      250,
      true,
    ])
    const results = await model.step(
      ['read_skill', { file_path }],
      ['edit', { file_path, edits: [['every', '0\n', '0!\n']] }],
      ['undo_last_edit', { file_path }],
    )
    for (const { text, isError } of results)
      expect([isError, text.includes('stored at')]).toEqual([false, false])
  })
})

it('starts with invalid settings, guidance and store, and prints a warning for each', async () => {
  const { disk, dsh } = await installPlugin({ 'a.txt': 'a\n' })
  disk.writePluginFile('config.yaml', 'storeDir: nowhere\n')
  disk.writePluginFile('standard/read.md', '---\norder: [\n')
  disk.writePluginFile('standard/edit.md', 'Keep style={{a: 1}}.')
  disk.writePluginFile('runtime', '')
  const { stderr, requests } = await dsh.runTask(async (model) =>
    expect((await model.call('read', { file_path })).rows).toHaveLength(1),
  )
  expect(stderr).toMatch(/^.*config.yaml: storeDir.*\n.*read.md.*\n.*in memory.*\n$/)
  expect(requests[0]?.messages[0]?.content).toContain('Keep style={{a: 1}}.')
})
