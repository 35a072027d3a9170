// Saves text that is not UTF-8 on the versions of dsh that have no `fs.writeBytes`. Their local backend passes the
// content of `writeText` to Node's `writeFile`, which also accepts bytes. So the write gets dsh's sandbox, version
// guard and cancellation and, on Windows, its `ReplaceFileW` and its copy of the access control list.
import { encodingErrors } from '../hashline/errors/error-messages.ts'
import type { Text } from '../hashline/text/text.ts'

/** Returns true if `fs` is dsh's local backend. It compares class names, because the classes cannot be imported. */
export function isLocalFileSystem(fs: object | null): boolean {
  return (
    fs !== null &&
    (fs.constructor?.name === 'LocalFileSystem' || isLocalFileSystem(Object.getPrototypeOf(fs)))
  )
}

function rejectConversion(): never {
  throw encodingErrors.onlyUtf8()
}

/**
 * Returns the bytes of `text` as the `content` argument of the local backend's `writeText`. Converting the value
 * to a string or to JSON throws E_BAD_ENCODING, so a backend that does so cannot save corrupt text.
 */
export function toByteContent(text: Text): string {
  const { buffer, byteOffset, byteLength } = text.bytes
  const content = Object.assign(new Uint8Array(buffer, byteOffset, byteLength), {
    // dsh calls this after the write, to normalize the line endings of the text that it returns.
    replaceAll: (search: string, replacement: string) => text.toString().replaceAll(search, replacement),
    toString: rejectConversion,
    toJSON: rejectConversion,
  })
  return content as unknown as string
}
