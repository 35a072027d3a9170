// Seeds that exercise rare cases. A change to a generator, or to the anchors and rows in results, may change them.
import { it } from 'vitest'
import { assertInvariantsHold } from './seeds.ts'

const REGRESSION_SEEDS = [
  { seed: 5068, description: 'undo restores a line ending after an external change added the final newline' },
  { seed: 5080, description: 'a replace-all matches a line that was displaced and indented externally' },
  { seed: 5145, description: 'a write follows an indent of unshown lines across a restart' },
  { seed: 9050, description: 'an edit uses an anchor from before a store loss and a write' },
  { seed: 11125, description: 'a store loss restores the anchor of a line that was deleted and typed again' },
]

const COMPOSITION_SEEDS = [
  { seed: 28, description: 'an insertion follows an indent of a line that undo restored after a compaction' },
  {
    seed: 36,
    description: 'an entry moves to another file with an insertion inside it, and gains a separator',
  },
  { seed: 46, description: 'both anchors of a range, or one of a partly unshown range, changed externally' },
  { seed: 50, description: 'a move empties its source file' },
  { seed: 123, description: 'a file changes between a replace-all without a match and its first anchor' },
  { seed: 165, description: 'a moved definition ends with a blank line' },
  { seed: 228, description: 'a restoration of several files is undone' },
]

for (const { seed, description } of COMPOSITION_SEEDS)
  it(`satisfies every invariant when ${description} (seed ${seed})`, () => assertInvariantsHold(seed))

for (const { seed, description } of REGRESSION_SEEDS)
  it(`satisfies every invariant when ${description} (seed ${seed})`, () =>
    assertInvariantsHold(seed, { composesItems: false, includesUndoScenarios: false }))
