// A brute-force implementation of the alignment rule. It shares no code with the implementation under test.

interface Run {
  readonly old: number
  readonly new: number
  readonly length: number
}

const SIDES = ['old', 'new'] as const

/** Returns, for each new line, the index of its old line or -1. */
export function alignByBruteForce(
  oldLines: readonly unknown[],
  newLines: readonly unknown[],
  { isStrict = false } = {},
): number[] {
  const startSentinel = Symbol('start')
  const endSentinel = Symbol('end')
  const texts = {
    old: [startSentinel, ...oldLines, endSentinel],
    new: [startSentinel, ...newLines, endSentinel],
  }
  const isUnique = (line: unknown) =>
    SIDES.every((side) => texts[side].filter((otherLine) => otherLine === line).length === 1)
  const getRunLines = (run: Run) => texts.old.slice(run.old, run.old + run.length)
  const runs = findMaximalRuns(texts.old, texts.new).filter((run) => getRunLines(run).some(isUnique))

  const isCoveredBy = (run: Run, side: 'old' | 'new', index: number) =>
    index >= run[side] && index < run[side] + run.length
  const isCoveredByOtherRun = (run: Run, offset: number) =>
    runs.some(
      (otherRun) => otherRun !== run && SIDES.some((side) => isCoveredBy(otherRun, side, run[side] + offset)),
    )

  const getUncoveredLines = (run: Run, side: 'old' | 'new', step: number) => {
    const lines = []
    let index = step < 0 ? run[side] - 1 : run[side] + run.length
    for (; !runs.some((otherRun) => isCoveredBy(otherRun, side, index)); index += step)
      lines.push(texts[side][index])
    return lines
  }
  const isAmbiguousAtEdge = (run: Run, offset: number, step: number) => {
    const runLines = getRunLines(run)
    const linesToEdge = step < 0 ? runLines.slice(0, offset + 1) : runLines.slice(offset)
    if (linesToEdge.some(isUnique)) return false
    const deletedLines = getUncoveredLines(run, 'old', step)
    const addedLines = getUncoveredLines(run, 'new', step)
    return (
      deletedLines.length !== addedLines.length && [...deletedLines, ...addedLines].includes(runLines[offset])
    )
  }

  const newToOldIndex = texts.new.map(() => -1)
  for (const run of runs) {
    for (let offset = 0; offset < run.length; offset++) {
      if (isCoveredByOtherRun(run, offset)) continue
      if (isStrict && [-1, 1].some((step) => isAmbiguousAtEdge(run, offset, step))) continue
      newToOldIndex[run.new + offset] = run.old + offset - 1
    }
  }
  return newToOldIndex.slice(1, -1)
}

function findMaximalRuns(oldText: readonly unknown[], newText: readonly unknown[]): Run[] {
  const runs: Run[] = []
  for (const oldStart of oldText.keys()) {
    for (const newStart of newText.keys()) {
      const continuesRun = oldStart > 0 && oldText[oldStart - 1] === newText[newStart - 1]
      if (oldText[oldStart] !== newText[newStart] || continuesRun) continue
      let length = 1
      while (oldStart + length < oldText.length && oldText[oldStart + length] === newText[newStart + length])
        length++
      runs.push({ old: oldStart, new: newStart, length })
    }
  }
  return runs
}
