// Converts the content of a `write` to bytes, in the format of the text that it replaces.
import { alignLines, NO_LINE } from '../align/align.ts'
import { assertInCharacterSet } from './character-sets.ts'
import { createPreservingEncoder, decode, encode, isCanonicalEncoding, UTF8 } from './codec.ts'
import { type LineEnding, Text } from './text.ts'

const BOM = '\uFEFF'
const NORMALIZED_FORMAT = { encoding: UTF8, bomLength: 0, usesBareCr: false }

/** Returns the ending that all lines of `text` have, or undefined if they have several. */
function findUniformEnding(text: Text): LineEnding | undefined {
  const ending = text.getEndingForNewLine(0)
  for (let lineIndex = 1; lineIndex < text.lineCount; lineIndex++) {
    if (text.getEndingForNewLine(lineIndex) !== ending) return undefined
  }
  return ending
}

/** A line that ends in CR CR LF is shown with a final CR, so its copy does not specify a line ending. */
function specifiesCrlf(body: string, oldBody: string): boolean {
  return body.includes('\r\n') && !(oldBody.includes('\r\n') && /(?<!\r)\n/.test(body))
}

/**
 * An unchanged line keeps its bytes and its ending. A new line inherits the ending of the line that it
 * replaces or follows.
 */
function encodeLines(body: string, oldText: Text): Buffer {
  const { encoding } = oldText.format
  const newText = new Text(encode(body, UTF8), NORMALIZED_FORMAT)
  const newToOldIndex = alignLines(oldText.fingerprints, newText.fingerprints)
  const matchedOldIndexes = new Set(newToOldIndex)
  const lines = body.split('\n')
  const chunks: Buffer[] = []
  let oldIndex = -1
  for (const [newIndex, line] of lines.entries()) {
    const matchedIndex = newToOldIndex[newIndex] ?? NO_LINE
    if (matchedIndex !== NO_LINE) oldIndex = matchedIndex
    else if (oldIndex + 1 < oldText.lineCount && !matchedOldIndexes.has(oldIndex + 1)) oldIndex++
    const templateIndex = Math.max(0, oldIndex)
    const ending = newIndex < lines.length - 1 ? oldText.getEndingForNewLine(templateIndex) : ''
    const lineBytes =
      line === oldText.getLineText(templateIndex)
        ? oldText.getLineBytes(templateIndex)
        : encode(line, encoding)
    chunks.push(lineBytes, encode(ending, encoding))
  }
  return Buffer.concat(chunks)
}

function encodeBody(body: string, oldText: Text, encoding: string): Buffer {
  const oldBody = oldText.toString()
  const isSameEncoding = encoding === oldText.format.encoding
  const oldBytes = oldText.slice(0, oldText.lineCount)
  if (specifiesCrlf(body, oldBody))
    return isSameEncoding ? createPreservingEncoder(oldBytes, encoding)(body) : encode(body, encoding)

  const ending = findUniformEnding(oldText)
  // Some encodings have two byte sequences for one character, so encoding the old text need not reproduce it.
  const isReproducible = ending !== undefined && (!isSameEncoding || isCanonicalEncoding(oldBytes, encoding))
  if (isReproducible) return encode(body.replaceAll('\n', ending), encoding)
  const bytes = encodeLines(body, isSameEncoding ? oldText : convertToUtf8(oldText))
  return isSameEncoding ? bytes : encode(bytes.toString(), encoding)
}

function convertToUtf8({ bytes, format }: Text): Text {
  const body = decode(bytes.subarray(format.bomLength), format.encoding)
  return new Text(Buffer.from(body), { ...format, encoding: UTF8, bomLength: 0 })
}

/**
 * Returns the bytes that a `write` of `content` saves in `encoding`. They have the BOM and line endings of `oldText`,
 * unless `content` starts with a BOM or contains CRLF. A file that becomes UTF-16 or UTF-32 gets a BOM.
 * Throws E_BAD_ENCODING if `encoding` lacks a character of `content`.
 */
export function encodeOverwrite(content: string, encoding: string, oldText: Text | undefined): Buffer {
  const isSameEncoding = encoding === oldText?.format.encoding
  if (isSameEncoding && content === oldText.toString()) return oldText.bytes

  assertInCharacterSet(
    encoding,
    () => content,
    () => (isSameEncoding ? oldText.toString() : ''),
  )
  const startsWithBom = content.startsWith(BOM)
  const needsBom = isSameEncoding ? oldText.format.bomLength > 0 : /^utf(16|32)/.test(encoding)
  const body = startsWithBom ? content.slice(BOM.length) : content
  return Buffer.concat([
    encode(startsWithBom || needsBom ? BOM : '', encoding),
    oldText ? encodeBody(body, oldText, encoding) : encode(body, encoding),
  ])
}
