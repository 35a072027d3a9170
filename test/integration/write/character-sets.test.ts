// An encoding's name denotes its own character set, not the superset that decodes it.
import { expect, it } from 'vitest'
import { createWorkspaceAndRead, parseHexBytes } from '../../fixture.ts'

it.each([
  ['latin1', '€', 'windows-1252', '80', 'é'],
  ['ISO-8859-1', '—', 'windows-1252', '97', 'ÿ'],
  ['ascii', 'é', 'windows-1252', 'E9', '~'],
  ['iso-8859-9', '€', 'windows-1254', '80', 'ğ'],
  ['tis-620', '€', 'windows-874', '80', 'ก'],
  ['gb2312', '喆', 'gbk', '86B4', '中'],
  ['gb2312', 'ⅰ', 'gbk', 'A2A1', '。'],
  ['euc-kr', '똠', 'windows-949', '8C63', '한'],
  ['shift_jis', '①', 'windows-31j', '8740', 'ｱ亜'],
  ['big5', '嘅', 'big5-hkscs', 'FB48', '中'],
])('refuses in %s the character %s of %s', async (encoding, character, superset, hexBytes, validText) => {
  const { agent, disk } = await createWorkspaceAndRead('a', 'a\n', { encoding })
  const refusals = [
    await agent.edit('a', ['append', character]),
    await agent.call('write', { file_path: 'a', content: character, literal: true }),
  ]
  for (const { text } of refusals)
    expect(text).toMatch(new RegExp(`E_BAD_ENCODING.*${character}.*${superset}`))
  expect(disk.read('a')).toBe('a\n')
  expect((await agent.edit('a', ['append', validText])).isError).toBe(false)
  await agent.call('write', { file_path: 'a', content: character, encoding: superset })
  expect(disk.readBytes('a')).toEqual(parseHexBytes(hexBytes))
})

it('reads, edits, writes and restores a file that already has a character of the superset', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a', parseHexBytes('86B4 0A'), {
    encoding: 'gb2312',
  })
  await agent.edit('a', readResult.createReplaceItem('喆', '喆a'))
  expect(disk.readBytes('a')).toEqual(parseHexBytes('86B4 61 0A'))
  await agent.call('write', { file_path: 'a', content: '喆b\n' })
  await agent.call('write', { file_path: 'a', content: 'c\n' })
  await agent.undo('a')
  expect(disk.readBytes('a')).toEqual(parseHexBytes('86B4 62 0A'))
})
