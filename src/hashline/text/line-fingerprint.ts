// The store persists no file text. It represents a line by a fingerprint, which is a hash of the line's
// non-whitespace bytes, and by a spacing pattern, which records its whitespace.

const SPACE = 32
const MAX_BYTE = 255
const FNV_OFFSET_BASIS = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193

const isWhitespace = (byte: number): boolean => byte === SPACE || (byte >= 9 && byte <= 13)

/** Returns the FNV-1a hash of the bytes, skipping ASCII whitespace and, to support UTF-16, NUL bytes. */
export function computeFingerprint(bytes: Buffer, start = 0, end = bytes.length): number {
  let hash = FNV_OFFSET_BASIS
  for (let offset = start; offset < end; offset++) {
    const byte = bytes[offset] ?? 0
    if (byte > SPACE || (byte !== 0 && !isWhitespace(byte))) hash = Math.imul(hash ^ byte, FNV_PRIME)
  }
  return hash
}

/**
 * Writes the spacing pattern of `bytes[start, end)` to `output` at `outputStart`, and returns its end offset.
 * In a pattern, a whitespace byte represents itself, and a byte `32 + n` represents `n` non-whitespace bytes.
 */
export function writeSpacingPattern(
  bytes: Buffer,
  start: number,
  end: number,
  output: Buffer,
  outputStart: number,
): number {
  let outputEnd = outputStart
  let lastByte = 0
  for (let offset = start; offset < end; offset++) {
    const byte = bytes[offset] ?? 0
    if (byte <= SPACE && isWhitespace(byte)) {
      lastByte = byte
      outputEnd++
    } else if (lastByte > SPACE && lastByte < MAX_BYTE) {
      lastByte++
    } else {
      lastByte = SPACE + 1
      outputEnd++
    }
    output[outputEnd - 1] = lastByte
  }
  return outputEnd
}

/** Returns the non-whitespace bytes of `line` with the whitespace of `pattern`, or undefined if their counts differ. */
export function applySpacingPattern(line: Buffer, pattern: Buffer): Buffer | undefined {
  const content = line.filter((byte) => !isWhitespace(byte))
  const output = Buffer.allocUnsafe(content.length + pattern.length)
  let contentOffset = 0
  let outputEnd = 0
  for (const patternByte of pattern) {
    if (patternByte <= SPACE) output[outputEnd++] = patternByte
    for (let remainingCount = patternByte - SPACE; remainingCount > 0; remainingCount--)
      output[outputEnd++] = content[contentOffset++] ?? 0
  }
  return contentOffset === content.length ? output.subarray(0, outputEnd) : undefined
}

/** The fingerprint of a line that is empty or all whitespace. */
export const BLANK_FINGERPRINT = computeFingerprint(Buffer.alloc(0))
