import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, it } from 'vitest'
import { createDemoScript, DEMO_FILES, DEMO_RESULT } from '../../scripts/demo-session.ts'
import { Cli, PROJECT_DIRECTORY } from '../support/cli.ts'
import { skipUnlessSupported } from '../support/platform.ts'
import { copyPlugin, createGitUrl, createTarball, createTempWorkspace, runCommand } from './fixture.ts'

it.each([
  ['directory', () => PROJECT_DIRECTORY],
  ['tarball', createTarball],
  ['git URL', createGitUrl],
])('is added by %s, and runs the demo session', async (_, createSource) => {
  skipUnlessSupported('junctions')
  const disk = createTempWorkspace(DEMO_FILES)
  const dsh = new Cli(disk)
  await dsh.addPlugin(createSource(disk.root))
  expect(await dsh.dumpConfig()).toContain('# == dsh-better-edit')
  expect((await dsh.runTask(createDemoScript(disk))).stderr).toBe('')
  expect(disk.read('cart.ts')).toBe(DEMO_RESULT)
})

it('prints each demo excerpt that the READMEs quote', () => {
  skipUnlessSupported('junctions')
  const demoOutput = runCommand(PROJECT_DIRECTORY, process.execPath, 'scripts/demo.ts')
  for (const readme of ['README.md', 'README.zh.md']) {
    const [, transcript = ''] =
      /```text\n(.*?)```/s.exec(readFileSync(join(PROJECT_DIRECTORY, readme), 'utf8')) ?? []
    expect(transcript).not.toBe('')
    for (const excerpt of transcript.split('…\n')) expect(demoOutput).toContain(excerpt)
  }
})

it('falls back to node:sqlite in a directory with no packages', async () => {
  skipUnlessSupported('junctions')
  const disk = createTempWorkspace({ 'a.txt': 'a\n' })
  const dsh = new Cli(disk)
  await dsh.addPlugin(copyPlugin(disk.root))
  const { stderr } = await dsh.runTask(async (model) => {
    await model.call('edit', {
      edits: [(await model.call('read', { file_path: 'a.txt' })).createReplaceItem('a', 'b')],
    })
  })
  expect([disk.read('a.txt'), stderr]).toEqual(['b\n', ''])
})

it("runs and type-checks the manual's library example from the tarball, with no other package present", () => {
  skipUnlessSupported('developerTools')
  const { workspace, root } = createTempWorkspace()
  const packageDirectory = join(workspace, 'node_modules', 'dsh-better-edit')
  mkdirSync(packageDirectory, { recursive: true })
  // GNU tar would take the drive letter of an absolute path for a host name.
  const tarballPath = relative(packageDirectory, createTarball(root))
  runCommand(packageDirectory, 'tar', 'xzf', tarballPath, '--strip-components=1')

  const [, example = '', expectedOutput] =
    /```ts\n(.*?)```.*?```text\n(.*?)```/s.exec(
      readFileSync(join(PROJECT_DIRECTORY, 'docs/library.md'), 'utf8'),
    ) ?? []
  writeFileSync(join(workspace, 'example.mts'), example)
  expect(runCommand(workspace, process.execPath, 'example.mts')).toBe(expectedOutput)
  // The workspace has no @types/node, which the library's types must not require.
  expect(
    runCommand(
      workspace,
      process.execPath,
      join(PROJECT_DIRECTORY, 'node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      'example.mts',
    ),
  ).toBe('')
})
