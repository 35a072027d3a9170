// Decodes a file's new bytes consistently with an earlier text of that file.
import { encodingErrors } from '../errors/error-messages.ts'
import { UTF8 } from './codec.ts'
import { getPersistentEncoding, isNonAsciiUtf8, Text, type TextFormat } from './text.ts'
import type { TextFingerprint } from './text-fingerprint.ts'

/** The properties of a previous text that determine how the file is decoded. */
export type PreviousText = Pick<Text, 'format' | 'hasNul' | 'isNonAsciiUtf8'>

/** Decodes `bytes` as `namedEncoding` or, if that is undefined, in the encoding of `previous`. */
export function decodeWithPreviousFormat(
  previous: PreviousText | undefined,
  bytes: Buffer,
  namedEncoding?: string,
): Text {
  const previousEncoding = previous ? getPersistentEncoding(previous.format) : UTF8
  const mayHaveBecomeUtf8 =
    namedEncoding === undefined && previousEncoding !== UTF8 && !previous?.isNonAsciiUtf8
  if (mayHaveBecomeUtf8 && isNonAsciiUtf8(bytes)) throw encodingErrors.becameUtf8(previousEncoding)
  const allowsNul = namedEncoding === UTF8 || previous?.hasNul
  return Text.parse(bytes, namedEncoding ?? previousEncoding, { allowsNul })
}

/** Whether two formats divide the same bytes into the same lines, given that their encodings are equal. */
export function haveSameLineLayout(firstFormat: TextFormat, secondFormat: TextFormat): boolean {
  return (
    firstFormat.usesBareCr === secondFormat.usesBareCr && firstFormat.bomLength === secondFormat.bomLength
  )
}

/**
 * Decodes `bytes` into the lines that the text `after` a change had, if they are still that text. An
 * independent decoding
 * can differ: a change that deletes the last LF makes each remaining CR a line break.
 */
export function decodeForUndo(after: TextFingerprint, bytes: Buffer, previous: PreviousText = after): Text {
  const hints = {
    format: previous.format,
    isNonAsciiUtf8: previous.isNonAsciiUtf8,
    hasNul: after.hasNul || previous.hasNul,
  }
  const text = decodeWithPreviousFormat(hints, bytes)
  if (text.format.encoding !== after.format.encoding || haveSameLineLayout(text.format, after.format))
    return text
  const candidate = text.format.bomLength >= after.format.bomLength ? new Text(bytes, after.format) : text
  const hasSameLines =
    candidate.lineCount === after.fingerprints.length &&
    candidate.fingerprints.every((fingerprint, lineIndex) => fingerprint === after.fingerprints[lineIndex])
  return hasSameLines ? candidate : text
}
