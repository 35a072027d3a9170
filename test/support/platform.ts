// What the operating system and the temporary directory's file system support. Tests skip on these, with the reason.
import { existsSync, lstatSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { TestRunner } from 'vitest'

export const IS_WINDOWS = process.platform === 'win32'

/** Wine sets this variable in each process that it starts. */
const IS_WINE = IS_WINDOWS && process.env.WINELOADER !== undefined

/** Returns the result of `probe` on a directory that contains the file `a`, or false if it throws. */
function probeFileSystem(probe: (directory: string) => boolean): boolean {
  const directory = mkdtempSync(join(tmpdir(), 'better-edit-'))
  try {
    writeFileSync(join(directory, 'a'), '')
    return probe(directory)
  } catch {
    return false
  } finally {
    rmSync(directory, { recursive: true, force: true })
  }
}

const hasSymlinks = probeFileSystem((directory) => {
  symlinkSync('a', join(directory, 'link'))
  return lstatSync(join(directory, 'link')).isSymbolicLink()
})

const isCaseInsensitive = probeFileSystem((directory) => existsSync(join(directory, 'A')))

const FEATURES = {
  symlinks: {
    isSupported: hasSymlinks,
    reason: 'Wine creates no symbolic links, and Windows needs Developer Mode or an administrator',
  },
  junctions: { isSupported: !IS_WINE, reason: "Wine creates no junctions, which dsh's CLI needs too" },
  developerTools: { isSupported: !IS_WINE, reason: 'the Wine prefix has no npm, git or tar' },
  mappedFilePaths: { isSupported: !IS_WINE, reason: 'under Wine, `realpath` fails on a memory-mapped file' },
  caseSensitivity: { isSupported: !isCaseInsensitive, reason: 'the file system ignores letter case' },
  modeBits: { isSupported: !IS_WINDOWS, reason: 'Windows has no POSIX mode bits' },
  specialFiles: { isSupported: !IS_WINDOWS, reason: 'Windows has no FIFOs or /dev' },
  openFileDeletion: { isSupported: !IS_WINDOWS, reason: 'Windows cannot delete an open database' },
  physicalParents: { isSupported: !IS_WINDOWS, reason: 'Windows resolves `..` before symbolic links' },
  bash: { isSupported: !IS_WINDOWS, reason: 'dsh has no bash tool on Windows' },
}

export type Feature = keyof typeof FEATURES

export function isSupported(feature: Feature): boolean {
  return FEATURES[feature].isSupported
}

/** Skips the rest of the current test, with the reason, if the platform lacks one of `features`. */
export function skipUnlessSupported(...features: Feature[]): void {
  for (const feature of features) {
    if (!isSupported(feature)) TestRunner.getCurrentTest()?.context.skip(FEATURES[feature].reason)
  }
}
