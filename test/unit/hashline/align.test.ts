import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { alignLines } from '../../../src/hashline/align/align.ts'
import { alignByBruteForce } from './oracle.ts'

function alignArrays(oldLines: number[], newLines: number[], options?: { isStrict: boolean }) {
  return [...alignLines(Int32Array.from(oldLines), Int32Array.from(newLines), options)]
}

function expectBruteForceResult(oldLines: number[], newLines: number[]) {
  for (const isStrict of [false, true]) {
    expect(alignArrays(oldLines, newLines, { isStrict })).toEqual(
      alignByBruteForce(oldLines, newLines, { isStrict }),
    )
  }
}

const lineArbitrary = fc.oneof({ arbitrary: fc.nat(2), weight: 4 }, { arbitrary: fc.nat(30), weight: 1 })
const textArbitrary = fc.array(lineArbitrary, { maxLength: 30, size: 'max' })

it('equals the brute-force alignment for independent random texts', async () => {
  await fc.assert(fc.property(textArbitrary, textArbitrary, expectBruteForceResult), {
    seed: 1,
    numRuns: 1500,
  })
})

it('equals the brute-force alignment after deletions, duplications and moves', async () => {
  const changeArbitrary = fc.tuple(fc.nat(30), fc.nat(6), fc.nat(30), fc.boolean(), fc.boolean())
  await fc.assert(
    fc.property(
      textArbitrary,
      fc.array(changeArbitrary, { minLength: 1, maxLength: 3 }),
      (oldLines, changes) => {
        const newLines = [...oldLines]
        for (const [start, length, destinationIndex, removesBlock, insertsBlock] of changes) {
          const block = removesBlock ? newLines.splice(start, length) : newLines.slice(start, start + length)
          if (insertsBlock) newLines.splice(destinationIndex, 0, ...block)
        }
        expectBruteForceResult(oldLines, newLines)
      },
    ),
    { seed: 2, numRuns: 3000 },
  )
})

it('matches neither copy of a duplicated line', () => {
  expect(alignArrays([1, 2, 3], [1, 2, 2, 3])).toEqual([0, -1, -1, 2])
})

it('unmatches, with isStrict, the edge line of a run when the adjacent new lines contain its duplicate', () => {
  const oldLines = [1, 0, 2, 0, 3]
  const newLines = [1, 8, 0, 9, 0, 2, 0, 3]
  expect(alignArrays(oldLines, newLines)).toEqual([0, -1, -1, -1, 1, 2, 3, 4])
  expect(alignArrays(oldLines, newLines, { isStrict: true })).toEqual([0, -1, -1, -1, -1, 2, 3, 4])
})
