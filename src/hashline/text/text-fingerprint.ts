import type { Span } from '../span.ts'
import { UTF8 } from './codec.ts'
import { writeSpacingPattern } from './line-fingerprint.ts'
import type { DecodingHints, Text, TextFormat } from './text.ts'

/** The stored form of a text. It suffices to align a later version, but not to reconstruct any line. */
export interface TextFingerprint extends DecodingHints {
  readonly format: TextFormat
  readonly isEmpty: boolean
  /** One per line. */
  readonly fingerprints: Int32Array
  /** The lines that have a pattern in `spacing`. */
  readonly spans: readonly Span[]
  /** The spacing patterns of `spans`, each terminated by LF. */
  readonly spacing: Buffer
}

const LF = 10
/** UTF-8 needs at most this many bytes for one UTF-16 code unit, or for one byte of another encoding. */
const MAX_UTF8_EXPANSION = 3

function getMaxSpacingBytes(
  text: Text,
  spans: readonly Span[],
  overrides: ReadonlyMap<number, string>,
): number {
  let byteCount = 0
  for (const { start, end } of spans)
    byteCount += end - start + text.getLineOffset(end) - text.getLineOffset(start)
  if (text.format.encoding !== UTF8) byteCount *= MAX_UTF8_EXPANSION
  for (const lineText of overrides.values()) byteCount += MAX_UTF8_EXPANSION * lineText.length
  return byteCount
}

/**
 * Returns the fingerprint of `text`, with spacing patterns for the lines in `spans`.
 * A line whose index is in `overrides` gets the pattern of that string.
 */
export function createTextFingerprint(
  text: Text,
  spans: readonly Span[],
  overrides: ReadonlyMap<number, string> = new Map(),
): TextFingerprint {
  const { format, isEmpty, fingerprints, hasNul, isNonAsciiUtf8 } = text
  const spacing = Buffer.allocUnsafe(getMaxSpacingBytes(text, spans, overrides))
  let offset = 0
  for (const { start, end } of spans) {
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const override = overrides.get(lineIndex)
      if (override === undefined && format.encoding === UTF8) {
        offset = writeSpacingPattern(
          text.bytes,
          text.getLineOffset(lineIndex),
          text.getContentEndOffset(lineIndex),
          spacing,
          offset,
        )
      } else {
        const utf8Bytes = Buffer.from(override ?? text.getLineText(lineIndex))
        offset = writeSpacingPattern(utf8Bytes, 0, utf8Bytes.length, spacing, offset)
      }
      spacing[offset++] = LF
    }
  }
  return {
    format,
    isEmpty,
    fingerprints,
    hasNul,
    isNonAsciiUtf8,
    spans,
    spacing: spacing.subarray(0, offset),
  }
}

/** Returns the spacing patterns of a fingerprint, by line index. */
export function getSpacingPatterns({ spans, spacing }: TextFingerprint): Map<number, Buffer> {
  const patterns = new Map<number, Buffer>()
  let patternStart = 0
  for (const { start, end } of spans) {
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const patternEnd = spacing.indexOf(LF, patternStart)
      patterns.set(lineIndex, spacing.subarray(patternStart, patternEnd))
      patternStart = patternEnd + 1
    }
  }
  return patterns
}
