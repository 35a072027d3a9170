// `write` keeps a file's encoding, BOM and line endings.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import {
  createDirectoryOutsideSandbox,
  createWorkspace,
  createWorkspaceAndRead,
  parseHexBytes,
} from '../../fixture.ts'
import type { TestAgent } from '../../support/host.ts'

const callWrite = (agent: TestAgent, content: string, args: object = {}) =>
  agent.call('write', { file_path: 'a', content, ...args })

const GBK_BYTES = parseHexBytes('D6D0 0D0A')

function encodeUtf32le(text: string): Buffer {
  return Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer)
}

/** Encodes ASCII, and `character` as `hexBytes`. */
const createEncoder = (character: string, hexBytes: string) => (text: string) =>
  Buffer.concat(
    Array.from(text, (textCharacter) =>
      textCharacter === character ? parseHexBytes(hexBytes) : Buffer.from(textCharacter),
    ),
  )

const ENCODINGS: [
  name: string,
  encoding: string | undefined,
  character: string,
  encode: (text: string) => Buffer,
][] = [
  ['UTF-8', undefined, '中', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', undefined, '中', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', undefined, '中', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', undefined, '中', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16LE with no BOM', 'utf-16le', '中', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-32LE', undefined, '中', (text) => encodeUtf32le(`\uFEFF${text}`)],
  ['GBK', 'gbk', '中', createEncoder('中', 'D6D0')],
  ['Big5', 'big5', '中', createEncoder('中', 'A4A4')],
  ['Shift JIS with a duplicate sequence', 'shift_jis', '≒', createEncoder('≒', '8790')],
  ['Windows-1252', 'windows-1252', '€', createEncoder('€', '80')],
]

const LAYOUTS = [
  'X\nold\nend\n',
  'X\r\nold\r\nend\r\n',
  'X\rold\rend\r',
  'X\r\nold\r\nend',
  'X\r\nold\n\r\n\n\nend\r\n',
  'X\nold\r\n\n\r\n\nend',
  'X\r\r\nold\r\nend\r\n',
  'X\rY\nold\nend\n',
]

it.each(ENCODINGS)(
  'preserves the bytes of %s in every line ending layout',
  async (_, encoding, character, encode) => {
    const { agent, disk } = await createWorkspace()
    for (const [index, layout] of LAYOUTS.entries()) {
      const file_path = `file${index}`
      const text = layout.replace('X', character)
      const content = text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n')
      disk.write(file_path, encode(text))
      await agent.read(file_path, encoding ? { encoding } : {})
      expect((await callWrite(agent, content, { file_path })).isError).toBe(false)
      expect(disk.readBytes(file_path), layout).toEqual(encode(text))
      await callWrite(agent, content.replace('old', 'new'), { file_path })
      expect(disk.readBytes(file_path), layout).toEqual(encode(text.replace('old', 'new')))
      await agent.undo(file_path)
      expect(disk.readBytes(file_path), layout).toEqual(encode(text))
    }
  },
)

it.each([
  ['a\nb\n', 'a\r\nc\r\n', 'a\r\nc\r\n'],
  ['a\n', '\uFEFFb\n', '\uFEFFb\n'],
  ['\uFEFFa\r\n', '\uFEFFb\r\n', '\uFEFFb\r\n'],
  ['a\r\nb\n', 'a\nnew\nb\nlast\n', 'a\r\nnew\r\nb\nlast\n'],
  ['a', 'a\nb\n', 'a\nb\n'],
  ['', 'a\n', 'a\n'],
])('saves %j overwritten with %j as %j', async (oldText, content, expected) => {
  const { agent, disk } = await createWorkspaceAndRead('a', oldText)
  await callWrite(agent, content)
  expect(disk.read('a')).toBe(expected)
})

it('reports that a write with LF did not convert a CRLF file', async () => {
  const { agent } = await createWorkspaceAndRead('a', 'a\r\n')
  expect((await callWrite(agent, 'a\n')).text).toContain('write keeps its BOM and line endings')
})

describe('the encoding argument', () => {
  it.each([
    ['gbk', 'D6D0 0A', 'CEC4 0A'],
    ['utf-16le', 'FFFE 2D4E 0A00', 'FFFE 8765 0A00'],
  ])('creates a file in %s, which later edits keep', async (encoding, createdBytes, editedBytes) => {
    const { agent, disk } = await createWorkspace()
    const toolResult = await callWrite(agent, '中\n', { file_path: 'new/a', encoding })
    expect([toolResult.text, disk.readBytes('new/a')]).toEqual([
      expect.stringContaining('Created file'),
      parseHexBytes(createdBytes),
    ])
    await agent.edit('new/a', toolResult.createRewriteItem('文'))
    expect(disk.readBytes('new/a')).toEqual(parseHexBytes(editedBytes))
  })

  it.each([
    ['utf8', Buffer.from('中\r\na\n'), 'gbk', parseHexBytes('D6D0 0D0A 61 0A')],
    ['gbk', parseHexBytes('D6D0 0D0A 61 0D0A'), 'utf8', Buffer.from('中\r\na\r\n')],
  ])('converts a file from %s, and undo restores it', async (oldEncoding, oldBytes, encoding, newBytes) => {
    const { agent, disk } = await createWorkspaceAndRead('a', oldBytes, { encoding: oldEncoding })
    expect((await callWrite(agent, '中\na\n', { encoding })).text).toContain(
      `from ${oldEncoding} to ${encoding}`,
    )
    expect(disk.readBytes('a')).toEqual(newBytes)
    await agent.undo('a')
    expect(disk.readBytes('a')).toEqual(oldBytes)
  })

  it.each([
    ['😀', 'gbk'],
    ['a', 'no-such-encoding'],
    ['\uD800', undefined],
  ])('refuses %j in %s, and creates nothing', async (content, encoding) => {
    const { agent, disk } = await createWorkspace()
    const toolResult = await callWrite(agent, content, encoding ? { encoding } : {})
    expect([toolResult.code, existsSync(disk.getPath('a'))]).toEqual(['E_BAD_ENCODING', false])
  })
})

describe('a write in another encoding', () => {
  it('requires a read', async () => {
    const { agent, disk } = await createWorkspace({ a: GBK_BYTES })
    expect((await callWrite(agent, '文\n', { encoding: 'gbk' })).code).toBe('E_NOT_OBSERVED')
    expect(disk.readBytes('a')).toEqual(GBK_BYTES)
  })

  it('is refused by a listener of fs/write-intent', async () => {
    const { agent, host, disk } = await createWorkspaceAndRead('a', GBK_BYTES, { encoding: 'gbk' })
    host.ctx.on('fs/write-intent', () => Promise.reject(new Error('Frozen')), { prepend: true })
    expect([(await callWrite(agent, '文\n')).code, disk.readBytes('a')]).toEqual(['E_ACCESS', GBK_BYTES])
  })

  it('preserves an external change that occurs between verification and write', async () => {
    const { agent, host, disk } = await createWorkspaceAndRead('a', GBK_BYTES, { encoding: 'gbk' })
    host.ctx.on(
      'fs/write-intent',
      (_target, _actor, next) => {
        disk.write('a', 'external\n')
        return next()
      },
      { prepend: true },
    )
    expect([(await callWrite(agent, '文\n')).code, disk.read('a')]).toEqual(['E_STALE_RANGE', 'external\n'])
  })

  it('is denied outside the sandbox until the user approves an escalation', async () => {
    const { agent, host } = await createWorkspace()
    const args = { file_path: join(createDirectoryOutsideSandbox(), 'a'), encoding: 'gbk' }
    const escalatedArgs = { ...args, sandbox_permissions: 'danger-full-access', justification: 'Needed' }
    // A stub of dsh's approval service.
    const request = vi.fn().mockResolvedValueOnce('rejected').mockResolvedValueOnce('allowed-once')
    host.ctx.provide('approval', { request })
    expect((await callWrite(agent, '中\r\n', args)).text).toContain('[sandbox: file access denied')
    expect((await callWrite(agent, '中\r\n', escalatedArgs)).text).toContain('The user rejected')
    expect(existsSync(args.file_path)).toBe(false)
    await callWrite(agent, '中\r\n', escalatedArgs)
    expect(readFileSync(args.file_path)).toEqual(GBK_BYTES)
  })
})

describe("the value's before and after", () => {
  it('are the exact text of a UTF-8 file, and the card shows only the changed line', async () => {
    const oldText = '\uFEFFa\r\nb\r\n'
    const { agent, disk } = await createWorkspaceAndRead('a', oldText)
    const { result } = await callWrite(agent, 'a\nc\n')
    expect(result).toMatchObject({
      value: { before: oldText, after: disk.read('a') },
      meta: { diffs: [{ oldText: 'a\nb', newText: 'a\nc' }] },
    })
  })

  it('are absent for another encoding, whose card still has the diff', async () => {
    const { agent } = await createWorkspaceAndRead('a', GBK_BYTES, { encoding: 'gbk' })
    const { result } = await callWrite(agent, '文\n')
    expect(result).toMatchObject({
      value: { operation: 'update' },
      meta: { diffs: [{ oldText: '中', newText: '文' }] },
    })
    expect(result).not.toHaveProperty('value.before')
    expect(result).not.toHaveProperty('value.after')
  })
})
