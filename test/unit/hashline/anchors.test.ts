import { expect, it } from 'vitest'
import xxhashjs from 'xxhashjs'
import { TOKENIZERS } from '../../../scripts/tokenizers.ts'
import { ANCHOR_COUNT, formatAnchor, hashLine, parseAnchor } from '../../../src/hashline/anchors/anchor.ts'
import { AnchorAllocator } from '../../../src/hashline/anchors/anchor-allocator.ts'
import { ONE_TOKEN } from '../../../src/hashline/anchors/one-token.ts'
import { DEFAULT_GUIDANCE } from '../../../src/settings/guidance.ts'

const createFileRef = (key: string) => ({ session: 's', key, path: key })

function allocateAllAnchors(allocator: AnchorAllocator, key: string) {
  const names: string[] = []
  for (
    let allocation = allocator.allocateAnchor(createFileRef(key), '}');
    allocation;
    allocation = allocator.allocateAnchor(createFileRef(key), '}')
  ) {
    names.push(formatAnchor(allocation.anchor))
  }
  return names
}

it('hashes the line without ASCII whitespace, with xxHash32', () => {
  expect(hashLine('\tconst 名 = 1 \r')).toBe(xxhashjs.h32('const名=1', 0).toNumber())
  expect(hashLine('a\u00a0b')).not.toBe(hashLine('ab'))
})

it('probes from the slot of the line hash with a stride of 3,907', () => {
  const allocator = new AnchorAllocator()
  const names = [0, 1, 2].map(() =>
    formatAnchor(allocator.allocateAnchor(createFileRef('a'), 'x')?.anchor as number),
  )
  expect(names).toEqual([0, 1, 2].map((step) => ONE_TOKEN[(hashLine('x') + step * 3907) % ONE_TOKEN.length]))
})

it('parses a formatted anchor to the same value, and rejects malformed names', () => {
  for (let anchor = 0; anchor < ANCHOR_COUNT; anchor += 61)
    expect(parseAnchor(formatAnchor(anchor))).toBe(anchor)
  expect(['ab', 'abcd', 'a c', 'ab│'].map(parseAnchor)).toEqual([undefined, undefined, undefined, undefined])
})

it('lists over 2,800 anchors that are each one o200k token', () => {
  const countTokens = TOKENIZERS.o200k()
  expect(ONE_TOKEN.filter((name) => countTokens(name) !== 1)).toEqual([])
  expect(ONE_TOKEN.length).toBeGreaterThan(2800)
})

it('allocates the tiers in order of token cost, with no duplicate or reserved anchor', () => {
  const names = allocateAllAnchors(new AnchorAllocator(), 'a')
  const allocatedNames = new Set(names)
  expect(allocatedNames.size).toBe(names.length)
  expect(names.length).toBeGreaterThan(236_000)
  const oneTokenCount = new Set(ONE_TOKEN.map((name) => name.toLowerCase())).size
  expect(names.slice(0, oneTokenCount).every((name) => ONE_TOKEN.includes(name))).toBe(true)
  expect(names.slice(oneTokenCount, 17_000).every((name) => /^[A-Za-z][a-z]{2}$/.test(name))).toBe(true)
  const lowerCaseNames = names.map((name) => name.toLowerCase())
  expect(new Set(lowerCaseNames.slice(0, 45_000)).size).toBe(45_000)
  expect(lowerCaseNames.filter((name) => /^(end|top|eof|all|new|old|add|cut|del)$/.test(name))).toEqual([])

  const guidanceAnchors = Object.values(DEFAULT_GUIDANCE)
    .join(' ')
    .match(/\b\w{3}(?=│)/g) as string[]
  const reservedNames = ['120', '007', 'xyz', 'foo', 'aaa', 'ZZZ', 'for', 'let', 'ass', ...guidanceAnchors]
  expect(reservedNames.filter((name) => allocatedNames.has(name))).toEqual([])
})

it('reuses the least recently shown anchor, but never for a file that it belonged to before', () => {
  const allocator = new AnchorAllocator()
  const [firstAnchor, secondAnchor] = allocateAllAnchors(allocator, 'a').map(parseAnchor)
  expect(allocator.hasReusedAnchors).toBe(false)

  allocator.markRecentlyShown(firstAnchor as number)
  expect(allocator.allocateAnchor(createFileRef('b'), 'x')?.anchor).toBe(secondAnchor)
  expect(allocator.hasReusedAnchors).toBe(true)
  expect(allocator.isAllocatedTo(createFileRef('a'), secondAnchor as number)).toBe(false)
  expect(allocator.allocateAnchor(createFileRef('a'), 'y')).toBeUndefined()
})
