import { realpathSync, statfsSync } from 'node:fs'

/** Linux's `statfs` type values for NFS, SMB, CIFS, SMB2, 9P, FUSE, AFS, Ceph, Lustre and GPFS. */
const NETWORK_FILE_SYSTEM_TYPES = [
  0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x01021997, 0x65735546, 0x5346414f, 0x00c36400, 0x0bd00bd0,
  0x47504653,
]

const MACOS_MOUNT_PATTERN = /^\/(System\/Volumes\/Data\/)?(Volumes|net|Network)\//

/** Whether `directory` may be on a network file system, where WAL mode's shared memory does not work. */
export function isPossiblyRemote(directory: string): boolean {
  const realPath = realpathSync.native(directory)
  if (process.platform === 'win32') return realPath.startsWith('\\\\')
  // macOS assigns `statfs` types at run time, so only that of the startup volume is known to be local.
  if (process.platform === 'darwin')
    return MACOS_MOUNT_PATTERN.test(realPath) || statfsSync(realPath).type !== statfsSync('/').type
  return NETWORK_FILE_SYSTEM_TYPES.includes(statfsSync(realPath).type >>> 0)
}
