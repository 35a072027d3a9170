import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { describe, expect, it, vi } from 'vitest'
import {
  createDirectoryOutsideSandbox,
  createWorkspace,
  createWorkspaceAndRead,
  parseHexBytes,
} from '../../fixture.ts'
import { hostModule } from '../../support/host.ts'
import { isSupported, skipUnlessSupported } from '../../support/platform.ts'

const file_path = 'a.txt'

/** Asserts that `item` turns `before` into `after` and that undo reverts it. `@x` is the anchor of the line `x`. */
async function assertEditAndUndo(
  before: string | Buffer,
  item: string[],
  after: string | Buffer,
  encoding?: string,
) {
  const { agent, disk, readResult } = await createWorkspaceAndRead(
    'a.txt',
    before,
    encoding ? { encoding } : {},
  )
  const toolResult = await agent.edit(
    'a.txt',
    item.map((part) => (part.startsWith('@') ? readResult.anchor(part.slice(1)) : part)),
  )
  expect(toolResult.code).toBeUndefined()
  expect(disk.readBytes('a.txt')).toEqual(Buffer.from(after))
  await agent.undo('a.txt')
  expect(disk.readBytes('a.txt')).toEqual(Buffer.from(before))
  expect((await agent.read('a.txt')).rows).toEqual(readResult.rows)
}

it.each([
  ['a\r\nb\nc\r\n', ['@a', '@a', 'A'], 'A\r\nb\nc\r\n'],
  ['a\r\nb\nc\r\n', ['@a', '@c', 'A\nB\nC'], 'A\r\nB\nC\r\n'],
  ['a\r\nb\nc\r\n', ['@a', '@c', 'new\na\nb\nc'], 'new\r\na\r\nb\nc\r\n'],
  ['a\r\nb\n', ['after', '@a', 'x'], 'a\r\nx\r\nb\n'],
  ['a\r\nb\n', ['before', '@b', 'x\r\n'], 'a\r\nx\nb\n'],
  ['a\r\nb\r\n', ['@b', '@b', 'x\ny'], 'a\r\nx\r\ny\r\n'],
  ['10%\r99%\nend\n', ['@end', '@end', 'done'], '10%\r99%\ndone\n'],
  ['10%\r99%\nend', ['@end', '@end', ''], '10%\r99%'],
  ['a\rb\r', ['@b', '@b', 'x\ny'], 'a\rx\ry\r'],
  ['a\rb\r', ['every', 'a\nb', 'c'], 'c\r'],
  ['\uFEFFa\nb\n', ['@a', '@a', 'x'], '\uFEFFx\nb\n'],
  ['\uFEFFa\nb\n', ['@a', '@a', ''], '\uFEFFb\n'],
  ['\uFEFFa\nb\n', ['before', '@a', 'x'], '\uFEFFx\na\nb\n'],
  ['\uFEFFa\r\nb\r\n', ['in', '@a', 'a', 'x'], '\uFEFFx\r\nb\r\n'],
  ['a\n\uFEFFb\n', ['@a', '@a', ''], '\uFEFFb\n'],
  ['a', ['after', '@a', 'b'], 'a\nb'],
  ['a\r\nb', ['after', '@b', 'c\n'], 'a\r\nb\r\nc'],
  ['a\nb', ['@b', '@b', ''], 'a'],
  ['a\n\nb', ['@b', '@b', ''], 'a\n\n'],
  ['a\nb', ['@b', '@b', 'b\n\n'], 'a\nb\n'],
  ['a\nb', ['move', '@b', '@b', 'before', '@a'], 'b\na'],
  ['a\nb', ['move', '@a', '@a', 'after', '@b'], 'b\na'],
  ['a\nb\n', ['@a', '@a', 'x\n'], 'x\nb\n'],
  ['a\nb\n', ['@a', '@a', 'x\n\n'], 'x\n\nb\n'],
  ['a\nb\n', ['@a', '@a', '\n'], '\nb\n'],
  ['a\n', ['@a', '@a', '$& $$ \\n \t '], '$& $$ \\n \t \n'],
  ['a\n', ['in', '@a', 'a', '$& $$'], '$& $$\n'],
  ['a\n', ['@a', '@a', '  200│OK'], '  200│OK\n'],
  ['', ['@', '@', 'x\ny\n'], 'x\ny\n'],
  ['', ['after', '@', 'x'], 'x'],
  ['\uFEFF', ['@', '@', 'x\n'], '\uFEFFx\n'],
])('edits %j with %j to %j, and undo restores the bytes', (before, item, after) =>
  assertEditAndUndo(before, item, after),
)

describe('encodings', () => {
  it.each([
    ['gbk', 'D6D0 0A 61 0A', ['@a', '@a', '文'], 'D6D0 0A CEC4 0A'],
    ['GBK', '8141 41 0D0A', ['every', 'A', 'B'], '8141 42 0D0A'],
    ['big5', 'B35C 0A 61 0A', ['@a', '@a', '中'], 'B35C 0A A4A4 0A'],
    ['cp932', '8790 0A 61 0A', ['@a', '@a', 'b'], '8790 0A 62 0A'],
    ['Shift-JIS', '8790 61 81E0 0A', ['in', '@≒a≒', 'a', 'b'], '8790 62 81E0 0A'],
    ['shift_jis', '8790 0A 61 0A', ['@≒', '@a', 'b'], '62 0A'],
    ['windows-1252', '636166E9 0A', ['@café', '@café', '€'], '80 0A'],
    ['utf-16le', '6100 0A00', ['@a', '@a', 'b'], '6200 0A00'],
    [undefined, 'FFFE 0A4E 0D000A00 6100', ['after', '@a', '文'], 'FFFE 0A4E 0D000A00 6100 0D000A00 8765'],
    [undefined, 'FFFE 410A 004E 0A00 6100 0A00', ['@a', '@a', 'b'], 'FFFE 410A 004E 0A00 6200 0A00'],
    ['utf-8', 'FEFF 0061 000A', ['@a', '@a', '😀'], 'FEFF D83DDE00 000A'],
    [undefined, 'FFFE0000 61000000', ['@a', '@a', 'b'], 'FFFE0000 62000000'],
  ])('edits the %s bytes %s with %j to %s', (encoding, before, item, after) =>
    assertEditAndUndo(parseHexBytes(before), item, parseHexBytes(after), encoding),
  )

  it('returns E_DECODE_FAILED with the invalid line number instead of guessing an encoding', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(
      'a.txt',
      parseHexBytes('78 0A 636166E9 0A'),
    )
    expect(readResult.text).toMatch(/E_DECODE_FAILED.*Line 2 .*encoding/)
    expect((await agent.edit('a.txt', ['every', 'x', 'y'])).code).toBe('E_DECODE_FAILED')
    expect((await agent.read('a.txt', { encoding: 'gbk' })).code).toBe('E_DECODE_FAILED')
    await agent.edit('a.txt', (await agent.read('a.txt', { encoding: 'latin1' })).createReplaceItem('x', 'y'))
    expect(disk.readBytes('a.txt')).toEqual(parseHexBytes('79 0A 636166E9 0A'))
  })

  it.each(['klingon', 'base64', 'hex', 'utf-7', 'constructor'])(
    'returns E_BAD_ENCODING for the encoding name %s',
    async (encoding) => {
      expect((await createWorkspaceAndRead('a.txt', 'a\n', { encoding })).readResult.code).toBe(
        'E_BAD_ENCODING',
      )
    },
  )

  it.each([
    ['gbk', '😀', 'U+1F600'],
    ['shift_jis', '¥', 'U+00A5'],
    ['utf-8', '\uD83D', 'U+D83D'],
  ])(
    'refuses a character that %s cannot encode, and reports its code point',
    async (encoding, text, name) => {
      const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n', { encoding })
      const refusal = await agent.edit('a.txt', readResult.createReplaceItem('a', `x${text}`))
      expect([refusal.code, disk.read('a.txt')]).toEqual(['E_BAD_ENCODING', 'a\n'])
      expect(refusal.text).toContain(name)
    },
  )

  it('keeps the encoding across an external change and a restart, but not after a conversion to UTF-8', async () => {
    const encodeGbk = (text: string) => iconv.encode(text, 'gbk')
    const { agent, disk, readResult, host, startHost } = await createWorkspaceAndRead(
      'a.txt',
      encodeGbk('中\na\n'),
      {
        encoding: 'gbk',
      },
    )
    await host.stop()
    disk.write('a.txt', encodeGbk('头\n中\na\n'))
    const resumedAgent = await (await startHost()).agent({ id: agent.agent.id })
    await resumedAgent.edit('a.txt', readResult.createReplaceItem('中', '文'))
    expect(disk.readBytes('a.txt')).toEqual(encodeGbk('头\n文\na\n'))

    disk.write('a.txt', '头\n文\na\n'.replace(/[头文]/g, '$&$&'))
    expect((await resumedAgent.edit('a.txt', readResult.createReplaceItem('a', '中'))).code).toBe(
      'E_DECODE_FAILED',
    )
    await resumedAgent.read('a.txt', { encoding: 'utf-8' })
    await resumedAgent.edit('a.txt', readResult.createReplaceItem('a', '中'))
    expect(disk.read('a.txt')).toBe('头头\n文文\n中\n')
  })

  it('keeps the encoding in a write', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', parseHexBytes('D6D0 0A'), {
      encoding: 'gbk',
    })
    expect((await agent.call('write', { file_path: 'a.txt', content: '文\n' })).isError).toBe(false)
    expect(disk.readBytes('a.txt')).toEqual(parseHexBytes('CEC4 0A'))
  })
})

describe('saving in an encoding other than UTF-8', () => {
  const GBK_BYTES = parseHexBytes('D6D0 0A 61 0A')
  const editAsGbk = async ({ agent }: Awaited<ReturnType<typeof createWorkspace>>, path = 'a.txt') =>
    agent.edit(path, (await agent.read(path, { encoding: 'gbk' })).createReplaceItem('a', 'b'))

  it('preserves the file mode and leaves no temporary file', async () => {
    const fixture = await createWorkspace({ 'a.txt': GBK_BYTES })
    chmodSync(fixture.disk.getPath('a.txt'), 0o754)
    expect((await editAsGbk(fixture)).code).toBeUndefined()
    if (isSupported('modeBits')) expect(statSync(fixture.disk.getPath('a.txt')).mode & 0o777).toBe(0o754)
    expect(readdirSync(fixture.disk.workspace)).toEqual(['a.txt'])
  })

  it('is denied in read-only mode', async () => {
    const fixture = await createWorkspace({ 'a.txt': GBK_BYTES }, { mode: 'read-only' })
    expect((await editAsGbk(fixture)).text).toContain('[sandbox: file access denied under read-only mode]')
    expect(fixture.disk.readBytes('a.txt')).toEqual(GBK_BYTES)
  })

  it.each(['absolute path', 'link'])('is denied outside the workspace, by %s', async (path) => {
    if (path === 'link') skipUnlessSupported('symlinks')
    const fixture = await createWorkspace()
    const externalPath = join(createDirectoryOutsideSandbox(), 'a.txt')
    writeFileSync(externalPath, GBK_BYTES)
    if (path === 'link') symlinkSync(externalPath, fixture.disk.getPath('link'))
    expect((await editAsGbk(fixture, path === 'link' ? path : externalPath)).code).toBe('E_ACCESS')
    expect(readFileSync(externalPath)).toEqual(GBK_BYTES)
  })

  it('is refused on a backend that is not local', async () => {
    const { FileSystem } = await hostModule<any>('dsh-fs')
    const { LocalFileSystem } = await hostModule<any>('dsh-fs-local')
    // Has the methods of `LocalFileSystem`, but does not extend it.
    class RemoteFileSystem extends FileSystem {
      config = { cwd: '/' }
      internals = {}
      locks = new Map()
    }
    const { constructor: _, ...methods } = Object.getOwnPropertyDescriptors(LocalFileSystem.prototype)
    Object.defineProperties(RemoteFileSystem.prototype, methods as PropertyDescriptorMap)
    const fixture = await createWorkspace({ 'a.txt': GBK_BYTES }, { fs: RemoteFileSystem as any })
    expect((await editAsGbk(fixture)).code).toBe('E_BAD_ENCODING')
    expect(fixture.disk.readBytes('a.txt')).toEqual(GBK_BYTES)
  })

  it('is denied where the sandbox checks the version before its policy', async () => {
    const { LocalFileSystem } = await hostModule<any>('dsh-fs-local')
    class VersionFirstFileSystem extends LocalFileSystem {
      get sandboxMode() {
        return 'workspace-write'
      }
      async writeText(target, _content, intent) {
        const isStale = (await this.stat(target)).version !== intent.version
        throw Object.assign(new Error('refused'), {
          code: isStale ? 'FS_STALE_VERSION' : 'FS_SANDBOX_DENIED',
        })
      }
    }
    const fixture = await createWorkspace({ 'a.txt': GBK_BYTES }, { fs: VersionFirstFileSystem as any })
    expect((await editAsGbk(fixture)).text).toMatch(/E_ACCESS.*sandbox: file access denied/)
    expect(fixture.disk.readBytes('a.txt')).toEqual(GBK_BYTES)
  })

  it.each([
    ['a template', (content) => `${content}`],
    ['toString', (content) => content.toString()],
    ['JSON', (content) => JSON.parse(JSON.stringify(content))],
  ])('is refused on a local backend that converts the content with %s', async (_title, convert) => {
    const { LocalFileSystem } = await hostModule<any>('dsh-fs-local')
    class ConvertingFileSystem extends LocalFileSystem {
      async writeText(target, content, ...otherArgs) {
        return super.writeText(target, convert(content), ...otherArgs)
      }
    }
    const fixture = await createWorkspace({ 'a.txt': GBK_BYTES }, { fs: ConvertingFileSystem as any })
    expect((await editAsGbk(fixture)).code).toBe('E_BAD_ENCODING')
    expect(fixture.disk.readBytes('a.txt')).toEqual(GBK_BYTES)
  })
})

describe('encoding and write edge cases', () => {
  it('reads and edits a file with a NUL byte if encoding is utf8', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.c', 'a\0b\nc\n', { encoding: 'utf8' })
    await agent.edit('a.c', readResult.createReplaceItem('c', 'd'))
    await agent.undo('a.c')
    expect(disk.read('a.c')).toBe('a\0b\nc\n')
  })

  it('returns E_DECODE_FAILED if an ASCII file read as windows-1252 became UTF-8', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(file_path, 'a\n', {
      encoding: 'windows-1252',
    })
    disk.write(file_path, 'a\nJosé\n')
    expect((await agent.edit(file_path, readResult.createReplaceItem('a', 'café'))).code).toBe(
      'E_DECODE_FAILED',
    )
    await agent.read(file_path, { encoding: 'utf-8' })
    await agent.edit(file_path, readResult.createReplaceItem('a', 'café'))
    expect(disk.read(file_path)).toBe('café\nJosé\n')
  })

  it('keeps an emptied last line if the same call inserts a line after it', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(file_path, 'a\nb')
    await agent.edit(
      file_path,
      ['in', readResult.anchor('b'), 'b', ''],
      ['after', readResult.anchor('b'), 'c'],
    )
    expect(disk.read(file_path)).toBe('a\n\nc')
  })

  it('preserves non-canonical byte sequences in a 400 kB Shift-JIS line', async () => {
    const createLine = (letter: string) =>
      Buffer.concat([...Array(100_000).fill(parseHexBytes(`8790 ${letter} 20`)), parseHexBytes('0A')])
    const { agent, disk } = await createWorkspaceAndRead(file_path, createLine('61'), {
      encoding: 'shift_jis',
    })
    await agent.edit(file_path, ['every', 'a', 'b'])
    expect(disk.readBytes(file_path).equals(createLine('62'))).toBe(true)
  })

  it('returns E_WRITE_FAILED with the cause if the disk is full, then accepts the retry', async () => {
    const { agent, host, readResult } = await createWorkspaceAndRead(file_path, 'a\n')
    vi.spyOn(host.ctx.fs, 'writeText').mockRejectedValueOnce(
      Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' }),
    )
    expect((await agent.edit(file_path, readResult.createReplaceItem('a', 'b'))).text).toMatch(
      /E_WRITE_FAILED.*The disk is full/,
    )
    expect((await agent.edit(file_path, readResult.createReplaceItem('a', 'b'))).isError).toBe(false)
  })
})
