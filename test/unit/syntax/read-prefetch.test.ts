import { expect, it, onTestFinished, vi } from 'vitest'
import { WorkerConnection } from '../../../src/syntax/worker-connection.ts'
import { createWorkspace } from '../../fixture.ts'

it('sends the worker nothing at boot, and a file as soon as it is read', async () => {
  const postQuery = vi.spyOn(WorkerConnection.prototype, 'postQuery')
  onTestFinished(() => postQuery.mockRestore())
  const { agent } = await createWorkspace({ 'a.txt': 'a\n', 'a.js': 'f()\n' })
  await agent.read('a.txt')
  expect(postQuery).not.toHaveBeenCalled()

  await agent.read('a.js')
  await expect
    .poll(() => postQuery.mock.lastCall?.[0], { timeout: 100_000 })
    .toMatchObject({ operation: { kind: 'prefetch' }, texts: ['f()\n'] })
})
