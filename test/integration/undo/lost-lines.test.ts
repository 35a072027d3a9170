// The note on lines that the session wrote, and that an external change removed or altered.
import { expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'

const ORIGINAL = 'import os\nx = 1\ny = 2\n'
const IMPORT_NOTE =
  'Lines that you wrote in a.py changed externally: former line 2 "import json" was removed.'

async function createWorkspaceWithImport() {
  const fixture = await createWorkspace({ 'a.py': ORIGINAL }, { search: true })
  await fixture.agent.runTurn(async (model) => {
    const anchor = (await model.call('read', { file_path: 'a.py' })).anchor('import os')
    await model.call('edit', { file_path: 'a.py', edits: [['after', anchor, 'import json']] })
  })
  return fixture
}

it.each([
  ['edit', { file_path: 'a.py', edits: [['append', 'z = 3']] }],
  ['edit', { file_path: 'a.py', edits: [['every', 'absent', 'x']] }],
  ['read', { file_path: 'a.py' }],
  ['grep', { pattern: 'x = 1' }],
  ['write', { file_path: 'a.py', content: 'new\n' }],
])('quotes a removed import in the next result only: %s %j', async (toolName, args) => {
  const { agent, disk } = await createWorkspaceWithImport()
  disk.write('a.py', ORIGINAL)
  expect((await agent.call(toolName, args)).text).toContain(IMPORT_NOTE)
  expect((await agent.read('a.py')).text).not.toContain('you wrote')
})

it('quotes the line from the session log after a restart', async () => {
  const { agent, host, disk, startHost } = await createWorkspaceWithImport()
  const seed = agent.events
  await host.stop()
  disk.write('a.py', ORIGINAL)
  const resumedAgent = await (await startHost()).agent({ id: agent.agent.id, seed })
  expect((await resumedAgent.edit('a.py', ['append', 'z = 3'])).text).toContain(IMPORT_NOTE)
})

it.each([
  ['another line is removed', 'import os\nimport json\ny = 2\n'],
  ['the line is moved', 'import json\nimport os\nx = 1\ny = 2\n'],
  ['only its whitespace changes', 'import os\nimport  json\nx = 1\ny = 2\n'],
])('adds no note if %s', async (_, externalText) => {
  const { agent, disk } = await createWorkspaceWithImport()
  disk.write('a.py', externalText)
  expect((await agent.edit('a.py', ['append', 'z = 3'])).text).not.toContain('you wrote')
})

it('tracks the line through later session edits and external changes', async () => {
  const { agent, disk } = await createWorkspaceWithImport()
  await agent.edit('a.py', ['prepend', '# own'])
  disk.write('a.py', `# theirs\n${disk.read('a.py')}`)
  await agent.read('a.py')
  disk.write('a.py', disk.read('a.py').replace('json', 'ujson'))
  expect((await agent.read('a.py')).text).toContain(': former line 4 "import json" was altered.')
})

it('counts the lines of a created file that it does not describe', async () => {
  const { agent, disk } = await createWorkspace()
  await agent.call('write', { file_path: 'a', content: createNumberedLines(20) })
  disk.write('a', createNumberedLines(12))
  expect((await agent.read('a')).text).toMatch(/: former line 13 "line 13" was removed;.*; and 3 more\./)
})

it('does not quote a changed line that the model was never shown', async () => {
  const { agent, disk } = await createWorkspace({ a: `${createNumberedLines(200, 'old')}old hunter2\n` })
  await agent.edit('a', ['every', 'old', 'new'])
  disk.write('a', createNumberedLines(200, 'new'))
  expect((await agent.edit('a', ['prepend', 'top'])).text).toContain(': former line 201 was removed.')
})
