// One conditional write through the host's file system, in any encoding.
import type { FileSystem, FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import { encodingErrors } from '../hashline/errors/error-messages.ts'
import { UTF8 } from '../hashline/text/codec.ts'
import type { Text } from '../hashline/text/text.ts'
import { canWriteBytes } from './compatibility.ts'
import { isPartialReplace, retryWhileLocked } from './locked-files.ts'
import type { SandboxPolicy } from './sandbox.ts'
import { isLocalFileSystem, toByteContent } from './write-bytes.ts'

export interface WriteRequest {
  readonly target: FsTarget
  readonly text: Text
  readonly intent: FsWriteIntent
  readonly policy: SandboxPolicy
  readonly signal: AbortSignal
}

function dispatchWrite(fs: FileSystem, request: WriteRequest): Promise<{ version: FsVersion }> {
  const { target, text, intent, policy, signal } = request
  if (text.format.encoding === UTF8) return fs.writeText(target, text.decodeBytes(), intent, signal, policy)
  if (canWriteBytes(fs)) return fs.writeBytes(target, text.bytes, intent, signal, policy)
  if (!isLocalFileSystem(fs)) throw encodingErrors.onlyUtf8()
  return fs.writeText(target, toByteContent(text), intent, signal, policy)
}

/** If Windows removed the old file and then failed, this creates the new one, even after a cancellation. */
async function attemptWrite(fs: FileSystem, request: WriteRequest): Promise<FsVersion> {
  try {
    return (await dispatchWrite(fs, request)).version
  } catch (error) {
    if (!isPartialReplace(error) || (await fs.stat(request.target))) throw error
    const { signal } = new AbortController()
    return (await dispatchWrite(fs, { ...request, intent: { kind: 'createIfAbsent' }, signal })).version
  }
}

/** Saves `request.text`, retrying while the file is locked. Returns the new version, or throws the host's error. */
export function writeFile(fs: FileSystem, request: WriteRequest): Promise<FsVersion> {
  return retryWhileLocked(() => attemptWrite(fs, request), request.signal)
}
