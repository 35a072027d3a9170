// For text that was not found, locates the lines that the model probably intended and the first differing character.

import { getElement } from '../arrays.ts'
import type { CharacterDifference } from '../card-message.ts'
import { createLineSpan, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { normalizeConfusables } from '../text/confusables.ts'
import type { Text } from '../text/text.ts'
import { normalizeLineEndings } from './search-replace.ts'

export interface ClosestMatch {
  /** Empty if no part of the text is similar. */
  readonly spans: readonly Span[]
  readonly difference?: CharacterDifference | undefined
}

const MAX_LINES_SHOWN = 40
const MAX_NGRAM_LENGTH = 8
const MAX_NGRAM_COUNT = 24
const MAX_OCCURRENCES = 100

function findOccurrences(haystack: string, ngram: string): number[] {
  const offsets: number[] = []
  let offset = haystack.indexOf(ngram)
  while (offset >= 0 && offsets.length < MAX_OCCURRENCES) {
    offsets.push(offset)
    offset = haystack.indexOf(ngram, offset + 1)
  }
  return offsets
}

/** Returns the offset of `needle` in `haystack` that gets the highest score from the n-grams of `needle`. */
function findBestOffset(haystack: string, needle: string): number | undefined {
  const ngramLength = Math.min(MAX_NGRAM_LENGTH, Math.max(2, Math.floor((needle.length - 1) / 2)))
  const stride = Math.max(1, Math.ceil((needle.length - ngramLength) / MAX_NGRAM_COUNT))
  const scoreByOffset = new Map<number, number>()
  for (let ngramStart = 0; ngramStart + ngramLength <= needle.length; ngramStart += stride) {
    const ngram = needle.slice(ngramStart, ngramStart + ngramLength)
    if (ngram.trim() === '') continue
    const occurrences = findOccurrences(haystack, ngram)
    // A rare n-gram has a greater weight.
    const weight = 1 / Math.sqrt(occurrences.length)
    for (const occurrence of occurrences) {
      const offset = occurrence - ngramStart
      scoreByOffset.set(offset, (scoreByOffset.get(offset) ?? 0) + weight)
    }
  }
  const [bestOffset] =
    [...scoreByOffset].sort(([, firstScore], [, secondScore]) => secondScore - firstScore)[0] ?? []
  return bestOffset
}

const countNewlines = (text: string): number => text.split('\n').length - 1

/** Preserves the length of `text`, so offsets in the result are valid in `text`. */
function normalizeForSearch(text: string): string {
  return normalizeConfusables(text).replace(/[A-Z]/g, (letter) => letter.toLowerCase())
}

function findFirstDifference(
  haystack: string,
  start: number,
  needle: string,
): CharacterDifference | undefined {
  let length = 0
  while (length < needle.length && needle[length] === haystack[start + length]) length++
  const requested = needle.codePointAt(length)
  const actual = haystack.codePointAt(start + length)
  if (requested === undefined || actual === undefined) return undefined
  return { requested: String.fromCodePoint(requested), actual: String.fromCodePoint(actual) }
}

/** Returns the part of `searchSpan` that is most similar to `oldText`, which does not occur in it. */
export function findClosestMatch(
  text: Text,
  oldText: string,
  searchSpan: Span = { start: 0, end: text.lineCount },
): ClosestMatch {
  const haystack = text.toString(searchSpan.start, searchSpan.end)
  const needle = normalizeLineEndings(oldText, text)
  const offset =
    findBestOffset(haystack, needle) ??
    findBestOffset(normalizeForSearch(haystack), normalizeForSearch(needle))
  if (offset === undefined) return { spans: [] }

  // After a difference in length, `offset` is valid only for the rest of `needle`, which starts at `pivot`.
  let pivot = 0
  while (pivot < needle.length - 1 && !haystack.startsWith(needle.slice(pivot, pivot + 2), offset + pivot))
    pivot++
  const pivotLineIndex = searchSpan.start + countNewlines(haystack.slice(0, Math.max(0, offset + pivot)))
  const start = pivotLineIndex - countNewlines(needle.slice(0, pivot))
  const lineOffset = text.toString(searchSpan.start, Math.max(searchSpan.start, start)).length
  const prefixOffset = haystack.indexOf(needle.slice(0, 2), lineOffset)
  const isPrefixNearby = pivot > 0 && prefixOffset >= 0 && Math.abs(prefixOffset - offset) <= MAX_NGRAM_LENGTH
  return {
    spans: [{ start, end: start + Math.min(MAX_LINES_SHOWN, countNewlines(needle.trimEnd()) + 1) }],
    difference: findFirstDifference(
      haystack,
      isPrefixNearby ? prefixOffset : Math.max(lineOffset, offset),
      needle,
    ),
  }
}

/** An occurrence of a name. */
export interface NameLocation {
  readonly name: string
  readonly fileState: FileState
  readonly span: Span
}

const MAX_COMPARED_NAME_LENGTH = 64
const MAX_COMPARED_NAMES = 20_000
/** A name is similar if at most one in this many characters differs. */
const CHARACTERS_PER_DIFFERENCE = 4

/**
 * Returns the number of insertions, deletions, substitutions and transpositions that transform `firstName`
 * into `secondName`.
 */
function computeEditDistance(firstName: string, secondName: string): number {
  const width = secondName.length + 1
  const distances = new Uint8Array((firstName.length + 1) * width)
  for (let row = 0; row <= firstName.length; row++) {
    for (let column = 0; column < width; column++) {
      const index = row * width + column
      if (row === 0 || column === 0) {
        distances[index] = row + column
        continue
      }
      const substitutionCost = firstName[row - 1] === secondName[column - 1] ? 0 : 1
      const isTransposed =
        row > 1 &&
        column > 1 &&
        firstName[row - 1] === secondName[column - 2] &&
        firstName[row - 2] === secondName[column - 1]
      distances[index] = Math.min(
        getElement(distances, index - 1) + 1,
        getElement(distances, index - width) + 1,
        getElement(distances, index - width - 1) + substitutionCost,
        isTransposed ? getElement(distances, index - 2 * width - 2) + 1 : Number.POSITIVE_INFINITY,
      )
    }
  }
  return getElement(distances, distances.length - 1)
}

/** Returns the name in `fileStates` that differs least from `oldText`, ignoring case and `_`, if one is similar. */
export function findClosestName(fileStates: readonly FileState[], oldText: string): NameLocation | undefined {
  if (oldText.length > MAX_COMPARED_NAME_LENGTH) return undefined
  const toComparisonKey = (name: string): string => name.toLowerCase().replace(/[-_$]/g, '')
  const key = toComparisonKey(oldText)
  const namePattern = oldText.includes('-') ? /[\p{ID_Continue}$-]{1,255}/gu : /[\p{ID_Continue}$]{1,255}/gu
  const comparedNames = new Set([oldText])
  let maxDistance = Math.floor(key.length / CHARACTERS_PER_DIFFERENCE)
  let closest: NameLocation | undefined
  for (const fileState of fileStates) {
    const text = fileState.text.toString()
    for (const { 0: name, index } of text.matchAll(namePattern)) {
      if (maxDistance < 0 || comparedNames.size > MAX_COMPARED_NAMES) return closest
      if (comparedNames.has(name)) continue
      comparedNames.add(name)
      const nameKey = toComparisonKey(name)
      if (Math.abs(nameKey.length - key.length) > maxDistance) continue
      const distance = computeEditDistance(key, nameKey)
      if (distance > maxDistance) continue
      closest = { name, fileState, span: createLineSpan(countNewlines(text.slice(0, index))) }
      maxDistance = distance - 1
    }
  }
  return closest
}
