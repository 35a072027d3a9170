import type { FileState } from './state/file-state.ts'
import type { SupportStatus, Syntax } from './syntax.ts'

/** Returns whether `syntax` can parse the file, without decoding more than its first line. */
export function getFileSupportStatus(
  syntax: Syntax | undefined,
  { file, text }: FileState,
  sizeBytes = text.bytes.length,
): SupportStatus {
  const getFirstLine = (): string => text.toString(0, Math.min(text.lineCount, 1))
  return syntax?.getSupportStatus(file.path, sizeBytes, getFirstLine) ?? 'not loaded'
}
