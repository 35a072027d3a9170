import { rmSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { createWorkspace, parseHexBytes } from '../../fixture.ts'
import { IS_WINDOWS } from '../../support/platform.ts'
import { holdFile, ShareMode } from '../../support/windows-file-handle.ts'

/** Each call leaves `a` with the line `new`. */
const WRITING_CALLS = [
  ['edit', { file_path: 'a', old_string: 'old', new_string: 'new' }],
  ['edit', { file_path: 'b', edits: [['every', 'old', 'new']], also_in: ['a'] }],
  ['write', { file_path: 'a', content: 'new\n' }],
  ['write', { file_path: 'a', content: 'new\n', encoding: 'gbk' }],
  ['undo_last_edit', { file_path: 'a' }],
] as const

const LOCKED_TEXT = '[E_ACCESS] Nothing was written to a. The file is locked: another program has it open'

/** Creates the files `a` and `b` with the line `old`. Undo would change that of `a` to `new`. */
async function createEditedWorkspace() {
  const fixture = await createWorkspace({ a: 'new\n', b: 'old\n' })
  await fixture.agent.edit('a', (await fixture.agent.read('a')).createReplaceItem('new', 'old'))
  await fixture.agent.read('a')
  return fixture
}

describe("with a stand-in for ReplaceFileW, in the test hooks of dsh's local backend", () => {
  const createWin32Error = (win32Code: number) =>
    Object.assign(new Error(`ReplaceFileW EIO (Win32 ${win32Code})`), { code: 'EIO', win32Code })

  /** Returns a mock that runs just before dsh replaces the file `a`. */
  function interceptReplace({ ctx }) {
    const beforeReplace = vi.fn()
    ctx.fs.internals.inspectTemp = ({ tempPath }) =>
      /[\\/]a\.tmp$/.test(tempPath) ? beforeReplace() : undefined
    return beforeReplace
  }

  it.each(WRITING_CALLS)('retries %s %j until the file is unlocked', async (toolName, args) => {
    const { agent, host, disk } = await createEditedWorkspace()
    const beforeReplace = interceptReplace(host)
    beforeReplace.mockRejectedValueOnce(createWin32Error(32)).mockRejectedValueOnce(createWin32Error(32))
    expect((await agent.call(toolName, args)).isError).toBe(false)
    expect([disk.read('a'), beforeReplace.mock.calls.length]).toEqual(['new\n', 3])
  })

  it.each(WRITING_CALLS.slice(1, 3))('names the cause if %s %j stays locked', async (toolName, args) => {
    const { agent, host, disk } = await createEditedWorkspace()
    interceptReplace(host).mockRejectedValue(createWin32Error(32))
    expect((await agent.call(toolName, args)).text).toContain(`${LOCKED_TEXT} (Win32 error 32).`)
    expect([disk.read('a'), disk.read('b')]).toEqual(['old\n', 'old\n'])
  })

  it.each([33, 1175, 1176, 1177, 1224])('retries after Win32 error %i', async (win32Code) => {
    const { agent, host, disk } = await createEditedWorkspace()
    interceptReplace(host).mockRejectedValueOnce(createWin32Error(win32Code))
    await agent.call(...WRITING_CALLS[0])
    expect(disk.read('a')).toBe('new\n')
  })

  it.each([1176, 1177])('creates the file if Win32 error %i removed it, even if cancelled', async (code) => {
    const { agent, host, disk } = await createEditedWorkspace()
    const controller = new AbortController()
    interceptReplace(host).mockImplementationOnce(() => {
      rmSync(disk.getPath('a'))
      controller.abort()
      throw createWin32Error(code)
    })
    await agent.call(...WRITING_CALLS[0], controller.signal)
    expect(disk.read('a')).toBe('new\n')
  })

  it('gives the number of any other Win32 error, without a retry', async () => {
    const { agent, host } = await createEditedWorkspace()
    const beforeReplace = interceptReplace(host).mockRejectedValue(createWin32Error(112))
    expect((await agent.call(...WRITING_CALLS[0])).text).toMatch(/E_WRITE_FAILED.*Win32 error 112\./)
    expect(beforeReplace).toHaveBeenCalledOnce()
  })

  it('stops retrying when the call is cancelled', async () => {
    const { agent, host, disk } = await createEditedWorkspace()
    const controller = new AbortController()
    const beforeReplace = interceptReplace(host).mockImplementation(() => {
      controller.abort()
      throw createWin32Error(32)
    })
    const result = await agent.call(...WRITING_CALLS[0], controller.signal)
    expect([result.isError, disk.read('a'), beforeReplace.mock.calls.length]).toEqual([true, 'old\n', 1])
  })

  it('keeps a change that the locking program saves between two attempts', async () => {
    const { agent, host, disk } = await createEditedWorkspace()
    interceptReplace(host).mockImplementationOnce(() => {
      disk.write('a', 'old\nexternal\n')
      throw createWin32Error(32)
    })
    await agent.call(...WRITING_CALLS[0])
    expect(disk.read('a')).toBe('new\nexternal\n')
  })
})

describe('with a stand-in for a file that cannot be opened', () => {
  const BUSY_ERROR = Object.assign(new Error('resource busy or locked'), { code: 'EBUSY' })

  it('retries a read', async () => {
    const { agent, host } = await createWorkspace({ a: 'text\n' })
    vi.spyOn(host.ctx.fs, 'readBytes').mockRejectedValueOnce(BUSY_ERROR).mockRejectedValueOnce(BUSY_ERROR)
    expect((await agent.read('a')).text).toContain('│text')
  })

  it('refuses a write whose old text cannot be checked', async () => {
    const { agent, host, disk } = await createEditedWorkspace()
    vi.spyOn(host.ctx.fs, 'readBytes').mockRejectedValue(BUSY_ERROR)
    expect((await agent.call('write', { file_path: 'a', content: 'new\n' })).text).toContain(
      `${LOCKED_TEXT} (EBUSY).`,
    )
    expect(disk.read('a')).toBe('old\n')
  })
})

// Only Windows has share modes.
describe.runIf(IS_WINDOWS)('while CreateFileW holds the file', () => {
  it.each(WRITING_CALLS)('refuses %s %j, and accepts it once the file is closed', async (toolName, args) => {
    const { agent, disk } = await createEditedWorkspace()
    {
      using _handle = holdFile(disk.getPath('a'), ShareMode.READ)
      expect((await agent.call(toolName, args)).text).toContain(LOCKED_TEXT)
      expect([disk.read('a'), disk.read('b')]).toEqual(['old\n', 'old\n'])
    }
    expect((await agent.call(toolName, args)).isError).toBe(false)
    expect(disk.read('a')).toBe('new\n')
  })

  it('completes an edit if the file is closed after the first attempt', async () => {
    const { agent, host, disk } = await createEditedWorkspace()
    using handle = holdFile(disk.getPath('a'), ShareMode.READ)
    let attemptCount = 0
    host.ctx.fs.internals.inspectTemp = () => {
      if (++attemptCount === 2) handle[Symbol.dispose]()
    }
    expect((await agent.call(...WRITING_CALLS[0])).isError).toBe(false)
    expect([disk.read('a'), attemptCount]).toEqual(['new\n', 2])
  })

  it('names the cause if the file cannot be read', async () => {
    const { agent, disk } = await createWorkspace({ a: 'text\n' })
    using _handle = holdFile(disk.getPath('a'), ShareMode.NONE)
    expect((await agent.read('a')).text).toMatch(/E_ACCESS.*The file is locked/)
  })

  it('saves GBK if the handle shares every right', async () => {
    const { agent, disk } = await createWorkspace({ a: parseHexBytes('D6D0 0A') })
    using _handle = holdFile(disk.getPath('a'), ShareMode.READ_WRITE_DELETE)
    const readResult = await agent.read('a', { encoding: 'gbk' })
    expect((await agent.edit('a', readResult.createReplaceItem('中', '文'))).code).toBeUndefined()
    expect(disk.readBytes('a')).toEqual(parseHexBytes('CEC4 0A'))
  })
})
