/** Returns the greatest length up to `maxLength` over which `isEqual` holds, comparing large chunks first. */
function findEqualLength(maxLength: number, isEqual: (start: number, end: number) => boolean): number {
  let length = 0
  for (let chunkLength = 1 << 16; chunkLength >= 1; chunkLength >>= 2) {
    while (length + chunkLength <= maxLength && isEqual(length, length + chunkLength)) length += chunkLength
  }
  return length
}

/** Returns the byte lengths of the common prefix and the common suffix of two buffers. They do not overlap. */
export function getCommonAffixLengths(
  firstSequence: Buffer,
  secondSequence: Buffer,
): [prefixLength: number, suffixLength: number] {
  const maxLength = Math.min(firstSequence.length, secondSequence.length)
  const prefixLength = findEqualLength(
    maxLength,
    (start, end) => firstSequence.compare(secondSequence, start, end, start, end) === 0,
  )
  const isSuffixEqual = (start: number, end: number): boolean =>
    firstSequence.compare(
      secondSequence,
      secondSequence.length - end,
      secondSequence.length - start,
      firstSequence.length - end,
      firstSequence.length - start,
    ) === 0
  return [prefixLength, findEqualLength(maxLength - prefixLength, isSuffixEqual)]
}

/** Like `getCommonAffixLengths`, for two strings and in UTF-16 code units. */
export function getCommonStringAffixLengths(
  firstSequence: string,
  secondSequence: string,
): [prefixLength: number, suffixLength: number] {
  const maxLength = Math.min(firstSequence.length, secondSequence.length)
  const prefixLength = findEqualLength(
    maxLength,
    (start, end) => firstSequence.slice(start, end) === secondSequence.slice(start, end),
  )
  const isSuffixEqual = (start: number, end: number): boolean =>
    firstSequence.slice(firstSequence.length - end, firstSequence.length - start) ===
    secondSequence.slice(secondSequence.length - end, secondSequence.length - start)
  return [prefixLength, findEqualLength(maxLength - prefixLength, isSuffixEqual)]
}
