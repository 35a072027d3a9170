// What `/undo`, `/redo` and the Revert button's command change on disk.
import { renameSync, rmSync, symlinkSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createNumberedLines, parseHexBytes } from '../../fixture.ts'
import { IS_CURRENT_HOST } from '../../support/host.ts'
import { skipUnlessSupported } from '../../support/platform.ts'
import type { ToolCall } from '../../support/script.ts'
import {
  createLineEdit,
  expectCommand,
  listChangeIds,
  ORIGINAL,
  runCalls,
  startWithCommands,
} from './helpers.ts'

const CREATE_NEW: ToolCall = ['write', { file_path: 'new', content: ORIGINAL }]

describe('/undo', () => {
  it('reverts every call of the last turn, keeps a later change, and lists line numbers', async () => {
    const { agent, disk, getWarnings } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    await runCalls(
      agent,
      createLineEdit('a', 3),
      ['edit', { file_path: 'a', also_in: ['b'], edits: [['every', 'line 7', 'x\ny']] }],
      ['edit', { file_path: 'a', edits: [['every', 'edit 3', 'again 3']] }],
    )
    disk.write('a', `manual\n${disk.read('a')}`)
    expect((await expectCommand(agent, '/undo')).split('\n')).toEqual([
      'Reverted the last turn: 2 files changed.',
      'Changes made by shell commands are not covered. /redo takes this undo back.',
      'a: lines 4, 8.',
      'b: line 7.',
    ])
    expect([disk.read('a'), disk.read('b'), getWarnings()]).toEqual([`manual\n${ORIGINAL}`, ORIGINAL, []])
  })

  it('goes back turn by turn, past turns without changes, and /redo goes forward', async () => {
    const { agent, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    expect(await expectCommand(agent, '/undo', 'error')).toMatch(/no recorded change to undo.*shell/)
    await runCalls(agent, createLineEdit('a', 2))
    await runCalls(agent, createLineEdit('a', 5), createLineEdit('a', 8))
    await runCalls(agent, ['read', { file_path: 'a' }])
    const steps = []
    for (const line of ['/undo', '/undo', '/undo', '/redo', '/redo', '/redo', '/undo'])
      steps.push([(await agent.runCommand(line)).text.split(/[:.]/)[0], listEditedLines('a')])
    expect(steps).toEqual([
      ['Reverted turn 2 of 3', [2]],
      ['Reverted turn 1 of 3', []],
      ['There is no recorded change to undo', []],
      ['Took back the last undo', [2]],
      ['Took back the last undo', [2, 5, 8]],
      ['There is no undo to take back', [2, 5, 8]],
      ['Reverted turn 2 of 3', [2]],
    ])
  })

  it('names every conflict by its current lines, and changes no file', async () => {
    const files = { a: ORIGINAL, b: ORIGINAL, c: ORIGINAL }
    const { agent, disk, readWorkspace } = await startWithCommands(files)
    await runCalls(agent, ...['a', 'b', 'c'].map((name) => createLineEdit(name, 5)), [
      'edit',
      { file_path: 'b', edits: [['prepend', 'first\nsecond']] },
    ])
    disk.write('b', disk.read('b').replace('edit 5', 'manual'))
    rmSync(disk.getPath('c'))
    const workspace = readWorkspace()
    expect((await expectCommand(agent, '/undo', 'error')).split('\n')).toEqual([
      'Nothing was changed, because of a conflict.',
      'b: line 7 changed later.',
      'c: it was deleted or moved later.',
    ])
    expect(readWorkspace()).toEqual(workspace)
  })

  it('does not follow a link that has replaced a file', async () => {
    skipUnlessSupported('symlinks')
    const { agent, disk, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 5))
    renameSync(disk.getPath('a'), disk.getPath('other'))
    symlinkSync('other', disk.getPath('a'))
    expect(await expectCommand(agent, '/undo', 'error')).toContain('a: it is now a link to another file.')
    expect(listEditedLines('other')).toEqual([5])
  })

  it('passes a file that another program has already reverted', async () => {
    const { agent, disk, readWorkspace } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    await runCalls(agent, createLineEdit('b', 1))
    await runCalls(agent, createLineEdit('a', 2), createLineEdit('a', 6))
    disk.write('a', ORIGINAL)
    expect(await expectCommand(agent, '/undo')).toContain('a: needed no change.')
    await expectCommand(agent, '/undo')
    expect(readWorkspace()).toEqual({ a: ORIGINAL, b: ORIGINAL })
  })

  it('reverts a turn that changed one file more than 20 times', async () => {
    const { agent, disk } = await startWithCommands({ a: createNumberedLines(30) })
    await runCalls(agent, ...Array.from({ length: 25 }, (_, index) => createLineEdit('a', index + 1)))
    await expectCommand(agent, '/undo')
    expect(disk.read('a')).toBe(createNumberedLines(30))
  })

  it('refuses a turn of which some records were trimmed', async () => {
    const { agent, listEditedLines } = await startWithCommands({ a: createNumberedLines(30) })
    await runCalls(agent, ...Array.from({ length: 25 }, (_, index) => createLineEdit('a', index + 1)))
    await runCalls(agent, createLineEdit('a', 30))
    await expectCommand(agent, '/undo')
    expect(await expectCommand(agent, '/undo', 'error')).toContain('a: its undo record has expired.')
    expect(listEditedLines('a')).toHaveLength(25)
  })

  it('refuses a turn with a trimmed record, also after the later records were reverted', async () => {
    const { agent, listEditedLines } = await startWithCommands({ a: createNumberedLines(30), b: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1), createLineEdit('b', 1))
    await runCalls(agent, ...Array.from({ length: 21 }, (_, index) => createLineEdit('a', index + 2)))
    await expectCommand(agent, '/undo')
    await runCalls(agent, createLineEdit('a', 30))
    await expectCommand(agent, '/undo')
    expect(await expectCommand(agent, '/undo', 'error')).toContain('a: its undo record has expired.')
    expect([listEditedLines('a'), listEditedLines('b')]).toEqual([[1], [1]])
  })

  it.each([
    ['a BOM and CRLF', Buffer.from('\uFEFFone\r\ntwo'), {}],
    ['GBK, converted to UTF-8', parseHexBytes('D6D0 0A 61 0A'), { encoding: 'gbk' }],
    ['UTF-16', Buffer.from('\uFEFFone\n', 'utf16le'), {}],
    ['no bytes', Buffer.alloc(0), {}],
  ])('and /redo restore the exact bytes of a file with %s', async (_, bytes, readArguments) => {
    const { agent, disk } = await startWithCommands({ a: bytes })
    await runCalls(
      agent,
      ['read', { file_path: 'a', ...readArguments }],
      ['edit', { file_path: 'a', edits: [['append', '文']] }],
      ['write', { file_path: 'a', content: '新\n', encoding: 'utf-8' }],
    )
    const editedBytes = disk.readBytes('a')
    await expectCommand(agent, '/undo')
    expect(disk.readBytes('a')).toEqual(bytes)
    await expectCommand(agent, '/redo')
    expect(disk.readBytes('a')).toEqual(editedBytes)
  })

  it('and /redo restore the workspace of every turn, for random turns', async () => {
    const text = fc.stringMatching(/^[ab\n]{0,8}$/)
    const call = fc.tuple(fc.constantFrom('a', 'b', 'new'), fc.constantFrom('write', 'append', 'every'), text)
    const property = fc.asyncProperty(
      fc.array(fc.array(call, { maxLength: 5 }), { maxLength: 4 }),
      async (turns) => {
        const { agent, host, readWorkspace } = await startWithCommands(
          { a: 'a\nb\na\n', b: 'b' },
          { canDelete: true },
        )
        await runCalls(agent, ['read', { file_path: 'a' }], ['read', { file_path: 'b' }])
        const workspaces = [readWorkspace()]
        for (const calls of turns) {
          let hasChanged = false
          await agent.runTurn(async (model) => {
            for (const [file_path, kind, content] of calls) {
              const before = JSON.stringify(readWorkspace())
              const edits = [kind === 'every' ? [kind, 'a', content] : [kind, content]]
              await (kind === 'write'
                ? model.call(kind, { file_path, content })
                : model.call('edit', { file_path, edits }))
              hasChanged ||= JSON.stringify(readWorkspace()) !== before
            }
          })
          if (hasChanged) workspaces.push(readWorkspace())
        }
        for (const [line, expectedWorkspaces] of [
          ['/undo', workspaces.toReversed()],
          ['/redo', workspaces],
        ] as const) {
          for (const expectedWorkspace of expectedWorkspaces.slice(1)) {
            await expectCommand(agent, line)
            expect(readWorkspace()).toEqual(expectedWorkspace)
          }
          await expectCommand(agent, line, 'error')
        }
        await host.stop()
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true })
  })
})

describe('/undo <path>', () => {
  it.each(['a b', './a b', '"a b"', '@"a b"'])('reverts only the file that %s names', async (path) => {
    const { agent, listEditedLines } = await startWithCommands({ 'a b': ORIGINAL, c: ORIGINAL })
    await runCalls(agent, createLineEdit('a b', 1))
    await runCalls(agent, createLineEdit('a b', 4), createLineEdit('a b', 8))
    await runCalls(agent, createLineEdit('c', 4))
    expect(await expectCommand(agent, `/undo ${path}`)).toMatch(/^Reverted one file of turn 2 of 3/)
    expect([listEditedLines('a b'), listEditedLines('c')]).toEqual([[1], [4]])
  })

  it.runIf(IS_CURRENT_HOST)('resolves the path in the current working directory', async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL, 'pkg/a': ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1), createLineEdit('pkg/a', 2))
    await host.ctx.get('workingDirectory').set(agent.agent, 'pkg')
    await expectCommand(agent, '/undo a')
    expect([listEditedLines('a'), listEditedLines('pkg/a')]).toEqual([[1], []])
    await expectCommand(agent, '/undo')
    expect([listEditedLines('a'), listEditedLines('pkg/a')]).toEqual([[], []])
  })

  it('names the other files of the same call, which a later undo still reverts', async () => {
    const { agent, disk, readWorkspace } = await startWithCommands({ a: 'x\n', b: 'x\n' })
    await runCalls(agent, ['edit', { file_path: 'a', also_in: ['b'], edits: [['word', 'x', 'y']] }])
    expect(await expectCommand(agent, '/undo a')).toContain('although the same edit changed them: b.')
    expect(readWorkspace()).toEqual({ a: 'x\n', b: 'y\n' })
    await runCalls(agent, ['undo_last_edit', {}])
    expect(disk.read('b')).toBe('x\n')
  })

  it.each(['missing', '.', 'a\0b', '--change x', '--change 1'])('refuses %j', async (input) => {
    const { agent, listEditedLines, getWarnings } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    await expectCommand(agent, `/undo ${input}`, 'error')
    expect([listEditedLines('a'), getWarnings()]).toEqual([[1], []])
  })
})

describe('/redo', () => {
  it('keeps a later change, and is refused for a conflict', async () => {
    const { agent, disk } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 5))
    await expectCommand(agent, '/undo')
    disk.write('a', ORIGINAL.replace('line 5', 'manual'))
    expect(await expectCommand(agent, '/redo', 'error')).toContain('a: line 5 changed later.')
    disk.write('a', `${ORIGINAL}manual\n`)
    expect(await expectCommand(agent, '/redo a', 'error')).toBe('/redo takes no arguments.')
    await expectCommand(agent, '/redo')
    expect(disk.read('a')).toBe(`${ORIGINAL.replace('line 5', 'edit 5')}manual\n`)
  })
})

describe('a created file', () => {
  it('is left with its edits if dsh cannot delete, and the next /undo continues', async () => {
    const { agent, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    await runCalls(agent, CREATE_NEW, createLineEdit('new', 2))
    expect((await expectCommand(agent, '/undo')).split('\n').toSpliced(1, 1)).toEqual([
      'Reverted the last turn: 1 file left in place.',
      'new: created by the agent and left in place, because this version of dsh cannot delete files.',
    ])
    await expectCommand(agent, '/undo')
    expect([listEditedLines('a'), listEditedLines('new')]).toEqual([[], [2]])
    await agent.undo('new')
    expect((await agent.undo('new')).text).toContain('write created this file')
  })

  it('is deleted with the stub delete-file, /redo creates it, and the model can write it again', async () => {
    const { agent, host, readWorkspace, listEditedLines } = await startWithCommands({}, { canDelete: true })
    const intentPaths = []
    host.ctx.on('fs/delete-intent', (target, _actor, next) => {
      intentPaths.push(target.displayPath)
      return next()
    })
    await runCalls(agent, CREATE_NEW, createLineEdit('new', 2))
    expect(await expectCommand(agent, '/undo')).toMatch(/1 file deleted.\n.*\nnew: deleted./)
    expect([readWorkspace(), intentPaths.length]).toEqual([{}, 1])
    await expectCommand(agent, '/redo')
    expect(listEditedLines('new')).toEqual([2])
    await expectCommand(agent, '/undo')
    await runCalls(agent, ['write', { file_path: 'new', content: 'other\n' }])
    expect(await expectCommand(agent, '/redo', 'error')).toContain('new: another file has this name now.')
  })

  it.each([
    ['another line', 'line 9', 'manual'],
    ['an edited line', 'edit 2', 'manual'],
    ['whitespace', 'edit 2', 'edit  2'],
  ])('is left if %s changed later', async (_, oldText, newText) => {
    const { agent, disk } = await startWithCommands({ a: ORIGINAL }, { canDelete: true })
    await runCalls(agent, CREATE_NEW, createLineEdit('new', 2), createLineEdit('a', 2))
    const content = disk.read('new').replace(oldText, newText)
    disk.write('new', content)
    expect(await expectCommand(agent, '/undo')).toContain('left in place, because it has changed since.')
    expect([disk.read('new'), disk.read('a')]).toEqual([content, ORIGINAL])
  })

  it('that is left gets back the lines that were moved out of it', async () => {
    const { agent, disk, readWorkspace } = await startWithCommands({ a: ORIGINAL })
    await agent.runTurn(async (model) => {
      await model.call('write', { file_path: 'new', content: 'one\n' })
      disk.write('new', 'one\nmanual\n')
      const anchor = (await model.call('read', { file_path: 'new' })).anchor('manual')
      await model.call('edit', { file_path: 'a', edits: [['move', anchor, anchor, 'append']] })
    })
    for (let index = 0; index < 2; index++) {
      expect(await expectCommand(agent, '/undo')).toContain(
        'new: line 2. It was created by the agent and left',
      )
      expect(readWorkspace()).toEqual({ a: ORIGINAL, new: 'one\nmanual\n' })
      await expectCommand(agent, '/undo', 'error')
      await expectCommand(agent, '/redo')
      expect(readWorkspace()).toEqual({ a: `${ORIGINAL}manual\n`, new: 'one\n' })
    }
  })

  it.each([
    ['no bytes', { content: '' }],
    ['a BOM and CRLF', { content: '\uFEFFa\r\nb' }],
    ['GBK', { content: '中文\r\n', encoding: 'gbk' }],
  ])('with %s has the same bytes after /undo and /redo', async (_, writeArguments) => {
    const { agent, readWorkspace } = await startWithCommands({}, { canDelete: true })
    await runCalls(agent, ['write', { file_path: 'new', ...writeArguments }])
    const workspace = readWorkspace()
    await expectCommand(agent, '/undo')
    expect(readWorkspace()).toEqual({})
    await expectCommand(agent, '/redo')
    expect(readWorkspace()).toEqual(workspace)
  })

  it('is not deleted if it replaced a file that the turn had edited', async () => {
    const { agent, disk } = await startWithCommands({ new: ORIGINAL }, { canDelete: true })
    await agent.runTurn(async (model) => {
      await model.call(...createLineEdit('new', 2))
      rmSync(disk.getPath('new'))
      await model.call('read', { file_path: 'new' })
      await model.call(...CREATE_NEW)
    })
    expect(await expectCommand(agent, '/undo', 'error')).toContain('created it again after it was deleted')
  })
})

describe("the Revert button's command", () => {
  it('reverts one call once, even if it is sent twice at the same time', async () => {
    const { agent, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 2), createLineEdit('a', 5), createLineEdit('a', 8))
    const line = `/undo --change ${listChangeIds(agent)[1]}`
    const texts = await Promise.all([expectCommand(agent, line), expectCommand(agent, line)])
    expect(texts.map((text) => text.split('\n')[0])).toEqual([
      'Reverted one edit: 1 file changed.',
      'That change is already reverted.',
    ])
    expect(listEditedLines('a')).toEqual([2, 8])
    await expectCommand(agent, '/undo')
    expect(listEditedLines('a')).toEqual([])
  })

  it('reverts a write over an existing file', async () => {
    const { agent, disk } = await startWithCommands({ a: ORIGINAL })
    await runCalls(
      agent,
      CREATE_NEW,
      ['read', { file_path: 'a' }],
      ['write', { file_path: 'a', content: 'x\n' }],
    )
    expect(listChangeIds(agent)).toHaveLength(1)
    await expectCommand(agent, `/undo --change ${listChangeIds(agent)[0]}`)
    expect(disk.read('a')).toBe(ORIGINAL)
  })

  it('is refused if a later call changed the same line, even back to its old text', async () => {
    const { agent } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 2), [
      'edit',
      { file_path: 'a', edits: [['every', 'edit', 'line']] },
    ])
    const text = await expectCommand(agent, `/undo --change ${listChangeIds(agent)[0]}`, 'error')
    expect(text).toContain('a: line 2 changed later.')
  })

  it("refuses a call that the agent has reverted, and another conversation's call", async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 2), createLineEdit('a', 5), ['undo_last_edit', {}])
    const [firstId, secondId] = listChangeIds(agent)
    expect(await expectCommand(agent, `/undo --change ${secondId}`, 'error')).toContain('no undo record')
    await expectCommand(await host.agent(), `/undo --change ${firstId}`, 'error')
    expect(listEditedLines('a')).toEqual([2])
  })
})
