// Matches the lines of a new text to those of an old text, conservatively.
//
// Both texts get a sentinel line at each end. A line is unique if it occurs exactly once in each text.
// Two lines are matched if a run of equal lines connects them to a unique line, and no other such run
// matches either of them differently. Every other line is unmatched.

export const NO_LINE = -1
const AMBIGUOUS = -2
const START_SENTINEL = 0
const END_SENTINEL = 1
/** 2³² divided by the golden ratio, for Fibonacci hashing. */
const HASH_MULTIPLIER = 0x9e3779b1

/** Equal lines of the two texts. The indexes count the start sentinel. */
interface Run {
  readonly oldStart: number
  readonly newStart: number
  readonly length: number
}

/** A text in which each distinct fingerprint is replaced by a small integer, its symbol. */
interface InternedText {
  /** One per line, between the two sentinels. */
  readonly symbols: Int32Array
  /** By symbol: its index in `symbols`, `NO_LINE` if it is absent, or `AMBIGUOUS` if it is repeated. */
  readonly indexBySymbol: Int32Array
}

/** Returns a function that interns texts in one open-addressing hash table, for `lineCount` lines in total. */
function createInterner(lineCount: number): (fingerprints: Int32Array) => InternedText {
  const maxSymbolCount = lineCount + 2
  const hashShift = Math.clz32(maxSymbolCount + (maxSymbolCount >> 2))
  const symbolBySlot = new Int32Array(2 ** (32 - hashShift))
  const fingerprintBySymbol = new Int32Array(maxSymbolCount)
  let symbolCount = END_SENTINEL + 1

  return (fingerprints) => {
    const symbols = new Int32Array(fingerprints.length + 2)
    const indexBySymbol = new Int32Array(maxSymbolCount).fill(NO_LINE)
    for (let lineIndex = 0; lineIndex < fingerprints.length; lineIndex++) {
      const fingerprint = fingerprints[lineIndex]!
      let slot = Math.imul(fingerprint, HASH_MULTIPLIER) >>> hashShift
      while (symbolBySlot[slot] !== 0 && fingerprintBySymbol[symbolBySlot[slot]!] !== fingerprint) {
        slot = (slot + 1) & (symbolBySlot.length - 1)
      }
      if (symbolBySlot[slot] === 0) {
        fingerprintBySymbol[symbolCount] = fingerprint
        symbolBySlot[slot] = symbolCount++
      }
      const symbol = symbolBySlot[slot]!
      symbols[lineIndex + 1] = symbol
      indexBySymbol[symbol] = indexBySymbol[symbol] === NO_LINE ? lineIndex + 1 : AMBIGUOUS
    }
    symbols[0] = START_SENTINEL
    symbols[fingerprints.length + 1] = END_SENTINEL
    indexBySymbol[START_SENTINEL] = 0
    indexBySymbol[END_SENTINEL] = fingerprints.length + 1
    return { symbols, indexBySymbol }
  }
}

function isUnique(symbol: number, oldText: InternedText, newText: InternedText): boolean {
  return oldText.indexBySymbol[symbol]! >= 0 && newText.indexBySymbol[symbol]! >= 0
}

/** Returns the maximal runs that contain a unique line. At most two of them cover any one line. */
function findUniqueLineRuns(oldText: InternedText, newText: InternedText): Run[] {
  const oldSymbols = oldText.symbols
  const newSymbols = newText.symbols
  const runs: Run[] = []
  for (let index = 0; index < oldSymbols.length; index++) {
    const symbol = oldSymbols[index]!
    if (!isUnique(symbol, oldText, newText)) continue
    const delta = newText.indexBySymbol[symbol]! - index
    let start = index
    while (start > 0 && oldSymbols[start - 1] === newSymbols[start - 1 + delta]) start--
    while (index + 1 < oldSymbols.length && oldSymbols[index + 1] === newSymbols[index + 1 + delta]) index++
    runs.push({ oldStart: start, newStart: start + delta, length: index + 1 - start })
  }
  return runs
}

/** Returns, for each index of `newText.symbols`, the old line index that all covering `runs` assign, or `NO_LINE`. */
function matchRuns(oldText: InternedText, newText: InternedText, runs: readonly Run[]): Int32Array {
  const matchOfOld = new Int32Array(oldText.symbols.length).fill(NO_LINE)
  const matchOfNew = new Int32Array(newText.symbols.length).fill(NO_LINE)
  for (const { oldStart, newStart, length } of runs) {
    for (let offset = 0; offset < length; offset++) {
      addMatch(matchOfOld, oldStart + offset, newStart + offset)
      addMatch(matchOfNew, newStart + offset, oldStart + offset)
    }
  }
  const newToOldIndex = new Int32Array(matchOfNew.length).fill(NO_LINE)
  for (let newIndex = 0; newIndex < matchOfNew.length; newIndex++) {
    const oldIndex = matchOfNew[newIndex]!
    if (oldIndex >= 0 && matchOfOld[oldIndex] === newIndex) newToOldIndex[newIndex] = oldIndex - 1
  }
  return newToOldIndex
}

function addMatch(matches: Int32Array, index: number, otherIndex: number): void {
  matches[index] = matches[index] === NO_LINE || matches[index] === otherIndex ? otherIndex : AMBIGUOUS
}

/** Returns a function that lists the symbols from `index`, in the direction `step`, up to a line that a run covers. */
function createGapReader(
  { symbols }: InternedText,
  runs: readonly Run[],
  getStart: (run: Run) => number,
): (index: number, step: number) => number[] {
  const isCovered = new Uint8Array(symbols.length)
  for (const run of runs) isCovered.fill(1, getStart(run), getStart(run) + run.length)
  return (firstIndex, step) => {
    const gapSymbols: number[] = []
    for (let index = firstIndex; isCovered[index] === 0; index += step) gapSymbols.push(symbols[index]!)
    return gapSymbols
  }
}

/**
 * Between a run's outermost unique line and its edge, lines are connected to a unique line on one side only.
 * Unmatches such a line if the uncovered old or new lines next to that edge contain a duplicate of it.
 * Equal counts of uncovered old and new lines are a change in place, which shifts no line.
 */
function unmatchAmbiguousEdges(
  oldText: InternedText,
  newText: InternedText,
  runs: readonly Run[],
  newToOldIndex: Int32Array,
): void {
  const readOldGap = createGapReader(oldText, runs, (run) => run.oldStart)
  const readNewGap = createGapReader(newText, runs, (run) => run.newStart)
  const unmatchEdge = (run: Run, edgeOffset: number, outwardStep: number): void => {
    if (isUnique(newText.symbols[run.newStart + edgeOffset]!, oldText, newText)) return
    const deletedSymbols = readOldGap(run.oldStart + edgeOffset + outwardStep, outwardStep)
    const addedSymbols = readNewGap(run.newStart + edgeOffset + outwardStep, outwardStep)
    if (deletedSymbols.length === addedSymbols.length) return
    const gapSymbols = new Set(deletedSymbols.concat(addedSymbols))
    for (let index = run.newStart + edgeOffset; ; index -= outwardStep) {
      const symbol = newText.symbols[index]!
      if (isUnique(symbol, oldText, newText)) break
      if (gapSymbols.has(symbol)) newToOldIndex[index] = NO_LINE
    }
  }
  for (const run of runs) {
    unmatchEdge(run, 0, -1)
    unmatchEdge(run, run.length - 1, 1)
  }
}

/**
 * Returns, for each new line, the index of its old line or `NO_LINE`.
 * Use `isStrict` for an external change. Within a range that the model rewrote, any duplicate is an acceptable match.
 */
export function alignLines(
  oldFingerprints: Int32Array,
  newFingerprints: Int32Array,
  { isStrict = false } = {},
): Int32Array {
  let equalCount = 0
  while (equalCount < oldFingerprints.length && oldFingerprints[equalCount] === newFingerprints[equalCount])
    equalCount++
  if (equalCount === oldFingerprints.length && equalCount === newFingerprints.length) {
    const identity = new Int32Array(equalCount)
    for (let lineIndex = 0; lineIndex < equalCount; lineIndex++) identity[lineIndex] = lineIndex
    return identity
  }
  const internText = createInterner(oldFingerprints.length + newFingerprints.length)
  const oldText = internText(oldFingerprints)
  const newText = internText(newFingerprints)
  const runs = findUniqueLineRuns(oldText, newText)
  const newToOldIndex = matchRuns(oldText, newText, runs)
  if (isStrict) unmatchAmbiguousEdges(oldText, newText, runs, newToOldIndex)
  return newToOldIndex.subarray(1, -1)
}
