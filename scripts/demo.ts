// Adds the plugin to a temporary profile, and runs the real dsh CLI against a scripted model.
import assert from 'node:assert/strict'
import { Cli } from '../test/support/cli.ts'
import { TempWorkspace } from '../test/support/temp-workspace.ts'
import { createDemoScript, DEMO_FILES, DEMO_RESULT } from './demo-session.ts'

const workspace = new TempWorkspace(DEMO_FILES)
try {
  const dsh = new Cli(workspace)
  await dsh.addPlugin()
  console.log('# dsh-better-edit in the real dsh CLI, with a scripted model')
  await dsh.runTask(createDemoScript(workspace, console.log))
  console.log(`\n## The file on disk\n\n${workspace.read('cart.ts')}`)
  assert.equal(workspace.read('cart.ts'), DEMO_RESULT)
} finally {
  workspace.remove()
}
