import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { encodingErrors } from '../errors/error-messages.ts'

export const UTF8 = 'utf8'

/** Represents bytes of an unknown encoding, one character each. `parseEncoding` never returns this name. */
export const RAW_BYTES = 'ISO-8859-1'

/** Longest first, because the UTF-32LE BOM starts with the UTF-16LE BOM. */
const BYTE_ORDER_MARKS = [
  { encoding: 'utf32le', mark: Buffer.of(0xff, 0xfe, 0, 0) },
  { encoding: 'utf32be', mark: Buffer.of(0, 0, 0xfe, 0xff) },
  { encoding: UTF8, mark: Buffer.of(0xef, 0xbb, 0xbf) },
  { encoding: 'utf16le', mark: Buffer.of(0xff, 0xfe) },
  { encoding: 'utf16be', mark: Buffer.of(0xfe, 0xff) },
]

/** Names for which iconv-lite would auto-detect the byte order, and synonyms of encodings in `BYTE_ORDER_MARKS`. */
const ENCODING_ALIASES: Readonly<Record<string, string>> = {
  utf16: 'utf16le',
  ucs2: 'utf16le',
  utf32: 'utf32le',
  ucs4: 'utf32le',
  unicode11utf8: UTF8,
  cp65001: UTF8,
}

/** iconv-lite supports these, but their line endings cannot be found by searching the bytes. */
const TRANSFER_ENCODINGS = /base64|hex|utf7/

/** Returns the encoding that the BOM of `bytes` declares, or else `fallbackEncoding`, and the BOM's length. */
export function detectEncoding(
  bytes: Buffer,
  fallbackEncoding: string,
): { encoding: string; bomLength: number } {
  const match = BYTE_ORDER_MARKS.find(({ mark }) => mark.equals(bytes.subarray(0, mark.length)))
  return { encoding: match?.encoding ?? fallbackEncoding, bomLength: match?.mark.length ?? 0 }
}

/** Returns the normalized name of an encoding. Throws E_BAD_ENCODING if it is not supported. */
export function parseEncoding(name: string): string {
  const normalizedName = name.toLowerCase().replace(/[^a-z0-9]/g, '')
  const alias = Object.hasOwn(ENCODING_ALIASES, normalizedName) ? ENCODING_ALIASES[normalizedName] : undefined
  const encoding = alias ?? normalizedName
  if (iconv.encodingExists(encoding) && !TRANSFER_ENCODINGS.test(encoding)) return encoding
  throw encodingErrors.unknown(name)
}

/** Decodes `bytes`, keeping any BOM. An invalid sequence becomes U+FFFD. */
export function decode(bytes: Buffer, encoding: string): string {
  return encoding === UTF8 ? bytes.toString() : iconv.decode(bytes, encoding, { stripBOM: false })
}

/** Returns true if `bytes` has no sequence that is invalid in `encoding`. */
export function isValidInEncoding(bytes: Buffer, encoding: string): boolean {
  if (encoding === UTF8) return isUtf8(bytes)
  try {
    return iconv.decode(bytes, encoding, { fatal: true }).isWellFormed()
  } catch {
    return false
  }
}

function encodeLossy(text: string, encoding: string): Buffer {
  return encoding === UTF8 ? Buffer.from(text) : iconv.encode(text, encoding, { addBOM: false })
}

function isRoundTrip(text: string, bytes: Buffer, encoding: string): boolean {
  return text.isWellFormed() && (encoding === UTF8 || decode(bytes, encoding) === text)
}

/** Encodes `text` without adding a BOM. Throws E_BAD_ENCODING if the bytes would not decode to `text`. */
export function encode(text: string, encoding: string): Buffer {
  const bytes = encodeLossy(text, encoding)
  if (isRoundTrip(text, bytes, encoding)) return bytes

  const unsupportedCharacter = [...text].find(
    (character) => !isRoundTrip(character, encodeLossy(character, encoding), encoding),
  )
  throw encodingErrors.unsupportedCharacter(unsupportedCharacter ?? text, encoding)
}

/** Returns true if encoding the decoded `bytes` reproduces them. */
export function isCanonicalEncoding(bytes: Buffer, encoding: string): boolean {
  return encoding === UTF8 || encodeLossy(decode(bytes, encoding), encoding).equals(bytes)
}

/** Maps each character of `bytes` to the byte sequences of its occurrences, last occurrence first. */
function collectByteSequences(bytes: Buffer, encoding: string): Map<string, Buffer[]> {
  const sequencesByCharacter = new Map<string, Buffer[]>()
  const decoder = iconv.getDecoder(encoding, { stripBOM: false })
  let start = 0
  for (let end = 1; end <= bytes.length; end++) {
    const character = decoder.write(bytes.subarray(end - 1, end))
    if (!character) continue
    const sequences = sequencesByCharacter.get(character) ?? []
    sequences.push(bytes.subarray(start, end))
    sequencesByCharacter.set(character, sequences)
    start = end
  }
  for (const sequences of sequencesByCharacter.values()) sequences.reverse()
  return sequencesByCharacter
}

/**
 * Returns an encoder for text that is derived from `originalBytes`. Some encodings have two byte sequences
 * for one character; the encoder reuses the sequences of `originalBytes`, in their order.
 */
export function createPreservingEncoder(originalBytes: Buffer, encoding: string): (text: string) => Buffer {
  if (isCanonicalEncoding(originalBytes, encoding)) return (text) => encode(text, encoding)
  const originalSequences = collectByteSequences(originalBytes, encoding)
  const defaultSequences = new Map<string, Buffer>()
  const encodeCharacter = (character: string): Buffer => {
    const originalSequence = originalSequences.get(character)?.pop()
    if (originalSequence) return originalSequence
    const defaultSequence = defaultSequences.get(character) ?? encode(character, encoding)
    defaultSequences.set(character, defaultSequence)
    return defaultSequence
  }
  return (text) => {
    const bytes = Buffer.concat(Array.from(text, encodeCharacter))
    // In a stateful encoding, separately encoded characters cannot be concatenated.
    return isRoundTrip(text, bytes, encoding) ? bytes : encode(text, encoding)
  }
}
