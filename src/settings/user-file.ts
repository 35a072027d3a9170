import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { decode, detectEncoding, UTF8 } from '../hashline/text/codec.ts'
import { Text } from '../hashline/text/text.ts'

const MAX_BYTES = 1024 * 1024

/**
 * Returns the text of a file that the user edits, with LF endings and no BOM, or undefined if it does not exist.
 * With `isLenient`, invalid bytes become U+FFFD.
 */
export function readUserFile(file: string, { isLenient = false } = {}): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) return undefined
  if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error('It is not a regular file of at most 1 MiB.')
  const bytes = readFileSync(file)
  const { encoding, bomLength } = detectEncoding(bytes, UTF8)
  return (isLenient ? decode(bytes.subarray(bomLength), encoding) : Text.parse(bytes).toString()).replace(
    /\r\n?/g,
    '\n',
  )
}

export function writeUserFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
