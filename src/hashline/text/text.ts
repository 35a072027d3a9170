import { isAscii, isUtf8 } from 'node:buffer'
import { encodingErrors, fileErrors } from '../errors/error-messages.ts'
import type { Span, SpanPair } from '../span.ts'
import { decode, detectEncoding, encode, isValidInEncoding, UTF8 } from './codec.ts'
import { getCommonAffixLengths } from './common-affixes.ts'
import { computeFingerprint } from './line-fingerprint.ts'

/** The empty string is the ending of a last line that has no final newline. */
export type LineEnding = '' | '\n' | '\r\n' | '\r'

/** Determines how bytes are split into lines. It is detected on read and preserved by the session's edits. */
export interface TextFormat {
  readonly encoding: string
  /** The length of the byte order mark in bytes, or 0. */
  readonly bomLength: number
  /** The file contains CR and no LF, so CR ends its lines. */
  readonly usesBareCr: boolean
}

/** Properties of one version of a file that determine how its next version is decoded. */
export interface DecodingHints {
  /** The file has a NUL in its first `BINARY_SAMPLE_BYTES` bytes, but was accepted as text. */
  readonly hasNul: boolean
  /** The file is decoded with another encoding, although its bytes are valid non-ASCII UTF-8. */
  readonly isNonAsciiUtf8: boolean
}

/** Returns the encoding to assume for the file's next version. An encoding that a BOM declared is not inherited. */
export function getPersistentEncoding({ encoding, bomLength }: TextFormat): string {
  return bomLength > 0 ? UTF8 : encoding
}

export const MAX_BYTES = 32 * 1024 * 1024
export const MAX_LINES = 1_000_000

/** The number of bytes that dsh searches for a NUL. Using the same number classifies the same files as binary. */
const BINARY_SAMPLE_BYTES = 8192
const LF = 10
const CR = 13

/** Returns the offset of the next `codeUnit` at or after `start` that is aligned to its own length, or -1. */
function findCodeUnit(bytes: Buffer, codeUnit: Buffer, start: number): number {
  if (codeUnit.length === 1) return bytes.indexOf(codeUnit[0] ?? 0, start)
  let offset = bytes.indexOf(codeUnit, start)
  while (offset > 0 && offset % codeUnit.length !== 0) offset = bytes.indexOf(codeUnit, offset + 1)
  return offset
}

function hasNulInSample(bytes: Buffer, encoding: string, bomLength: number): boolean {
  return findCodeUnit(bytes.subarray(0, BINARY_SAMPLE_BYTES), encode('\0', encoding), bomLength) >= 0
}

/** Returns true if `bytes` is valid UTF-8 and has at least one non-ASCII character. */
export const isNonAsciiUtf8 = (bytes: Buffer): boolean => !isAscii(bytes) && isUtf8(bytes)

function findLineOffsets(bytes: Buffer, format: TextFormat): Uint32Array {
  const terminator = encode(format.usesBareCr ? '\r' : '\n', format.encoding)
  let offsets = new Uint32Array(16 + (bytes.length >> 5))
  let lineCount = 0
  let offset = format.bomLength
  offsets[0] = offset
  do {
    if (lineCount === MAX_LINES) throw fileErrors.tooLarge()
    if (lineCount + 1 === offsets.length) {
      const largerOffsets = new Uint32Array(offsets.length * 2)
      largerOffsets.set(offsets)
      offsets = largerOffsets
    }
    const terminatorOffset = findCodeUnit(bytes, terminator, offset)
    offset = terminatorOffset < 0 ? bytes.length : terminatorOffset + terminator.length
    offsets[++lineCount] = offset
  } while (offset < bytes.length)
  return offsets.slice(0, lineCount + 1)
}

/** The immutable bytes of a file, indexed by line. A line is decoded only when it is requested. */
export class Text implements DecodingHints {
  readonly bytes: Buffer
  readonly format: TextFormat
  /** The byte offset of each line, followed by the length of `bytes`. An empty text has one empty line. */
  readonly lineOffsets: Uint32Array
  readonly #lf: Buffer
  readonly #cr: Buffer
  #fingerprints: Int32Array | undefined
  /** Weak, so that a cached text does not keep a second copy of its file in memory. */
  #decodedBytes: WeakRef<{ readonly text: string }> | undefined

  constructor(bytes: Buffer, format: TextFormat, lineOffsets: Uint32Array = findLineOffsets(bytes, format)) {
    this.bytes = bytes
    this.format = format
    this.lineOffsets = lineOffsets
    this.#lf = encode('\n', format.encoding)
    this.#cr = encode('\r', format.encoding)
  }

  /**
   * Detects the format of `bytes`. A BOM takes precedence over `fallbackEncoding`.
   * Throws a `ToolError` if the bytes are binary, are invalid in the encoding, or have over `MAX_LINES` lines.
   */
  static parse(bytes: Buffer, fallbackEncoding: string = UTF8, { allowsNul = false } = {}): Text {
    const { encoding, bomLength } = detectEncoding(bytes, fallbackEncoding)
    if (hasNulInSample(bytes, encoding, bomLength) && !(allowsNul && isValidInEncoding(bytes, encoding)))
      throw fileErrors.binary()
    const hasCharacter = (character: string): boolean =>
      findCodeUnit(bytes, encode(character, encoding), bomLength) >= 0
    const text = new Text(bytes, {
      encoding,
      bomLength,
      usesBareCr: !hasCharacter('\n') && hasCharacter('\r'),
    })
    if (isValidInEncoding(bytes, encoding)) return text

    let lineIndex = 0
    while (
      lineIndex < text.lineCount - 1 &&
      isValidInEncoding(text.slice(lineIndex, lineIndex + 1), encoding)
    )
      lineIndex++
    throw encodingErrors.invalid(lineIndex, encoding)
  }

  get lineCount(): number {
    return this.lineOffsets.length - 1
  }

  get isEmpty(): boolean {
    return this.bytes.length === this.format.bomLength
  }

  /** Also true for an empty text. */
  get lacksFinalNewline(): boolean {
    return this.getLineEnding(this.lineCount - 1) === ''
  }

  /** Whether any byte has the value of CR. */
  get hasCr(): boolean {
    return this.bytes.includes(CR)
  }

  get hasNul(): boolean {
    return hasNulInSample(this.bytes, this.format.encoding, this.format.bomLength)
  }

  get isNonAsciiUtf8(): boolean {
    return this.format.encoding !== UTF8 && isNonAsciiUtf8(this.bytes)
  }

  /** The fingerprint of each line, computed on first use. It does not depend on the encoding. */
  get fingerprints(): Int32Array {
    this.#fingerprints ??= this.#computeFingerprints(new Int32Array(this.lineCount), {
      start: 0,
      end: this.lineCount,
    })
    return this.#fingerprints
  }

  /** Copies the fingerprints of the lines outside `changes` from `oldText`, so that they are not hashed again. */
  inheritFingerprints(oldText: Text, changes: readonly SpanPair[]): this {
    if (!oldText.#fingerprints || this.#fingerprints) return this
    const fingerprints = new Int32Array(this.lineCount)
    let oldStart = 0
    let newStart = 0
    for (const { before, after } of changes) {
      fingerprints.set(oldText.#fingerprints.subarray(oldStart, before.start), newStart)
      this.#computeFingerprints(fingerprints, after)
      oldStart = before.end
      newStart = after.end
    }
    fingerprints.set(oldText.#fingerprints.subarray(oldStart), newStart)
    this.#fingerprints = fingerprints
    return this
  }

  /** Returns a span of each text outside which the two have identical bytes. The spans need not be minimal. */
  findChangedRegion(newText: Text): SpanPair {
    let prefixLineCount = 0
    let suffixLineCount = 0
    if (this.hasSameFormat(newText)) {
      const [prefixLength, suffixLength] = getCommonAffixLengths(this.bytes, newText.bytes)
      prefixLineCount = Math.min(this.getLineIndexAt(prefixLength), newText.getLineIndexAt(prefixLength))
      suffixLineCount = Math.max(
        0,
        this.lineCount - this.getLineIndexAt(this.bytes.length - suffixLength) - 2,
      )
    }
    return {
      before: { start: prefixLineCount, end: this.lineCount - suffixLineCount },
      after: { start: prefixLineCount, end: newText.lineCount - suffixLineCount },
    }
  }

  /** Returns true if this text's line at `lineIndex` and the line of `other` have the same bytes, excluding endings. */
  hasEqualLine(other: Text, otherLineIndex: number, lineIndex: number): boolean {
    const start = this.getLineOffset(lineIndex)
    const end = this.getContentEndOffset(lineIndex)
    const otherStart = other.getLineOffset(otherLineIndex)
    const otherEnd = other.getContentEndOffset(otherLineIndex)
    return (
      end - start === otherEnd - otherStart &&
      this.bytes.compare(other.bytes, otherStart, otherEnd, start, end) === 0
    )
  }

  /** Decodes all of `bytes`, including the BOM and the original endings. Repeated calls usually decode once. */
  decodeBytes(): string {
    const decoded = this.#decodedBytes?.deref() ?? { text: decode(this.bytes, this.format.encoding) }
    this.#decodedBytes = new WeakRef(decoded)
    return decoded.text
  }

  /** Decodes the lines from `start` to `end`, with each ending converted to LF. */
  toString(start = 0, end = this.lineCount): string {
    const bytes = this.slice(start, end)
    const text = bytes.length === this.bytes.length ? this.decodeBytes() : decode(bytes, this.format.encoding)
    return text.includes('\r') ? text.replaceAll(this.format.usesBareCr ? '\r' : '\r\n', '\n') : text
  }

  /** Returns the bytes of the lines from `start` to `end`, including their endings. */
  slice(start: number, end: number): Buffer {
    return this.bytes.subarray(this.lineOffsets[start], this.lineOffsets[end])
  }

  /** Returns the offset of the line's first byte. For the index `lineCount`, that is the end of the text. */
  getLineOffset(lineIndex: number): number {
    return this.lineOffsets[lineIndex] ?? this.bytes.length
  }

  /** Returns the offset at which the line's ending starts. */
  getContentEndOffset(lineIndex: number): number {
    return this.getLineOffset(lineIndex + 1) - this.getLineEnding(lineIndex).length * this.#lf.length
  }

  /** Returns the bytes of a line without its ending. */
  getLineBytes(lineIndex: number): Buffer {
    return this.bytes.subarray(this.lineOffsets[lineIndex], this.getContentEndOffset(lineIndex))
  }

  /** Decodes a line without its ending. If `maxBytes` truncates it, the last character may be U+FFFD. */
  getLineText(lineIndex: number, maxBytes = Number.POSITIVE_INFINITY): string {
    const start = this.getLineOffset(lineIndex)
    const end = Math.min(this.getContentEndOffset(lineIndex), start + maxBytes)
    const { encoding } = this.format
    return encoding === UTF8
      ? this.bytes.toString(UTF8, start, end)
      : decode(this.bytes.subarray(start, end), encoding)
  }

  getLineEnding(lineIndex: number): LineEnding {
    const end = this.getLineOffset(lineIndex + 1)
    if (this.format.usesBareCr) return this.#endsWith(lineIndex, end, this.#cr) ? '\r' : ''
    if (!this.#endsWith(lineIndex, end, this.#lf)) return ''
    return this.#endsWith(lineIndex, end - this.#lf.length, this.#cr) ? '\r\n' : '\n'
  }

  /** Returns the ending for a new line at `lineIndex`: that line's, or else the previous line's, or else the default. */
  getEndingForNewLine(lineIndex: number): LineEnding {
    const ownEnding = this.getLineEnding(lineIndex)
    if (ownEnding !== '') return ownEnding
    if (lineIndex > 0 && this.getLineEnding(lineIndex - 1) !== '') return this.getLineEnding(lineIndex - 1)
    return this.format.usesBareCr ? '\r' : '\n'
  }

  /** Returns the index of the line that contains the byte at `offset`. */
  getLineIndexAt(offset: number): number {
    let low = 0
    let high = this.lineCount - 1
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if (this.getLineOffset(middle) <= offset) low = middle
      else high = middle - 1
    }
    return low
  }

  /** Returns the same lines in UTF-8 with LF endings, which is the form that searches use. */
  toNormalizedText(): Text {
    if (this.format.encoding === UTF8 && !this.hasCr) return this
    return new Text(Buffer.from(this.toString()), { encoding: UTF8, bomLength: 0, usesBareCr: false })
  }

  hasSameFormat({ format }: Text): boolean {
    const { encoding, bomLength, usesBareCr } = this.format
    return encoding === format.encoding && bomLength === format.bomLength && usesBareCr === format.usesBareCr
  }

  #computeFingerprints(fingerprints: Int32Array, { start, end }: Span): Int32Array {
    if (this.format.encoding === UTF8) {
      for (let lineIndex = start; lineIndex < end; lineIndex++) {
        fingerprints[lineIndex] = computeFingerprint(
          this.bytes,
          this.getLineOffset(lineIndex),
          this.getLineOffset(lineIndex + 1),
        )
      }
      return fingerprints
    }
    const utf8Bytes = Buffer.from(this.toString(start, end))
    let lineStart = 0
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const newlineOffset = utf8Bytes.indexOf(LF, lineStart)
      const lineEnd = newlineOffset < 0 ? utf8Bytes.length : newlineOffset + 1
      fingerprints[lineIndex] = computeFingerprint(utf8Bytes, lineStart, lineEnd)
      lineStart = lineEnd
    }
    return fingerprints
  }

  /** Returns true if the line's bytes before the offset `end` end with `codeUnit`. */
  #endsWith(lineIndex: number, end: number, codeUnit: Buffer): boolean {
    const start = end - codeUnit.length
    if (start < this.getLineOffset(lineIndex)) return false
    for (let offset = 0; offset < codeUnit.length; offset++) {
      if (this.bytes[start + offset] !== codeUnit[offset]) return false
    }
    return true
  }
}
