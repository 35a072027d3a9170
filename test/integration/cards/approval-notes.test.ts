import { expect, it } from 'vitest'
import { parseApprovalReason } from '../../../src/client/diff-rows.ts'
import { createWorkspace } from '../../fixture.ts'

const ESCALATION = { sandbox_permissions: 'workspace-write', justification: 'The sandbox is read-only.' }

it('has the syntax note of an edit, a write and an undo that break the syntax, and of no other call', async () => {
  const { host, agent } = await createWorkspace({ 'a.ts': 'run(1)\n' }, { mode: 'read-only' })
  const reasons: string[] = []
  await host.load('dsh-user-approval', { policy: 'ask' })
  host.ctx.on('approval/request', async ({ reason }) => {
    reasons.push(reason)
    return 'allowed-once'
  })
  await agent.runTurn(async (model) => {
    const args = { file_path: 'a.ts', ...ESCALATION }
    await model.call('read', { file_path: 'a.ts' })
    await model.call('edit', { ...args, edits: [['every', '1)', '1']] })
    await model.call('write', { ...args, content: 'run(2)\n' })
    await model.call('undo_last_edit', args)
    await model.call('write', { ...args, file_path: 'new.ts', content: 'run(3\n' })
  })
  expect(reasons.map((reason) => /^Note: syntax error near line 1/m.test(reason))).toEqual([
    true,
    false,
    true,
    true,
  ])
  const note = { kind: 'syntaxError', line: 1 }
  expect(reasons.map((reason) => parseApprovalReason(reason)?.notes)).toMatchObject([
    [note],
    [],
    [note],
    [note],
  ])
})
