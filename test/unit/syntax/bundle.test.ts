// Runs the bundled service in a child process, from a directory that has no node_modules.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { bundleForNode } from '../../../scripts/bundling.ts'

const directory = mkdtempSync(join(tmpdir(), 'dsh-better-edit-syntax-'))

beforeAll(async () => {
  writeFileSync(join(directory, 'package.json'), '{"type": "module"}')
  await bundleForNode({ service: 'src/syntax/syntax-service.ts' }, directory)
})
afterAll(() => rmSync(directory, { recursive: true }))

/** Returns the output of `script`. The process must exit by itself, since no script disposes of `service`. */
function runScript(script: string): string {
  const module = `const service = new (await import('./service.js')).SyntaxService()\n${script}`
  const options = { cwd: directory, encoding: 'utf8', env: {}, timeout: 100_000 } as const
  return execFileSync(process.execPath, ['--input-type=module', '-e', module], options)
}

it('parses JSON, YAML and Markdown when tree-sitter is not installed', () => {
  const output = runScript(`
    for (const [path, text] of [['a.ts', 'class A {}'], ['a.json', '{\\n"b": 1\\n}'], ['a.yml', 'c: 1'], ['a.md', '# d']]) {
      const outline = await service.withSyntax((syntax) => syntax.getOutline({ path, text }))
      console.log(outline[0].name ?? outline)
    }`)
  expect(output).toBe('not loaded\nb\nc\nd\n')
})

it('loads each copied grammar when only the runtime of tree-sitter is installed', () => {
  const scopeDirectory = join(directory, 'node_modules', '@vscode')
  mkdirSync(dirname(scopeDirectory))
  onTestFinished(() => rmSync(dirname(scopeDirectory), { recursive: true }))
  cpSync('node_modules/@vscode', scopeDirectory, { recursive: true })
  const output = runScript(`
    for (const extension of ['dart', 'ex', 'tf', 'kt', 'lua', 'scala', 'swift', 'zig']) {
      console.log(await service.withSyntax((syntax) => syntax.getOutline({ path: 'a.' + extension, text: '' })))
    }`)
  expect(output).toBe('[]\n'.repeat(8))
})

it("excludes every parser from the main thread's bundle", () => {
  const bundle = readFileSync(join(directory, 'service.js'), 'utf8')
  expect(bundle).not.toMatch(/node_modules\/(?!lru-cache\/)|tree-sitter-wasm|import\("\./)
})

it('keeps the process alive for a query queued after a prefetch', () => {
  const output = runScript(`
    service.prefetch('a.md', 3, () => '# a')
    service.withSyntax((syntax) => syntax.getOutline({ path: 'b.md', text: '# b' })).then(([{ name }]) => console.log(name))`)
  expect(output).toBe('b\n')
})

it('holds no active resource for a prefetch', () => {
  const output = runScript(`
    service.prefetch('a.md', 3, () => '# a')
    console.log(process.getActiveResourcesInfo().filter((type) => /Timeout|Port|Worker/.test(type)).length)`)
  expect(output).toBe('0\n')
})

it('reports "not loaded" when the worker file is missing', () => {
  const output = runScript(`
    const { renameSync } = await import('node:fs')
    renameSync('syntax-worker.js', 'moved.js')
    console.log(await service.withSyntax((syntax) => syntax.getOutline({ path: 'a.md', text: '# a' })))
    renameSync('moved.js', 'syntax-worker.js')`)
  expect(output).toBe('not loaded\n')
})
