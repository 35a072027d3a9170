// Holds a file open as a Windows program does. Node's own `open` always shares every right.
import { createRequire } from 'node:module'
import { toNamespacedPath } from 'node:path'
import { resolveHostModule } from './host-version.ts'

const GENERIC_READ = 0x8000_0000
const OPEN_EXISTING = 3
const INVALID_HANDLE_VALUE = -1

/** The rights that the handle leaves to other handles, as `dwShareMode` values. */
export const ShareMode = { NONE: 0, READ: 1, READ_WRITE_DELETE: 7 } as const

/** Opens `path` with `CreateFileW`. Disposing of the result closes the handle, and may be repeated. */
export function holdFile(path: string, shareMode: number): Disposable {
  const kernel32 = createRequire(resolveHostModule('dsh-fs-local'))('koffi').load('kernel32.dll')
  const createFile = kernel32.func(
    'intptr_t __stdcall CreateFileW(const char16_t *, uint32_t, uint32_t, void *, uint32_t, uint32_t, void *)',
  )
  const closeHandle = kernel32.func('int __stdcall CloseHandle(intptr_t)')
  const handle = createFile(toNamespacedPath(path), GENERIC_READ, shareMode, null, OPEN_EXISTING, 0, null)
  if (Number(handle) === INVALID_HANDLE_VALUE) throw new Error(`CreateFileW failed for ${path}.`)
  const resources = new DisposableStack()
  resources.defer(() => closeHandle(handle))
  return resources
}
