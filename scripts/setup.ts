// Installs the packages that the project's commands need, unless they match their lock files already.
// It imports no package, because it also runs in a fresh clone.
//   --current          also installs dsh's executables, which needs pip
//   --corpus <path>    also installs the benchmark corpus in that directory
//   --wine             installs the Windows builds instead, in a layout without symbolic links
import { type ExecSyncOptions, execSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { parseArgs } from 'node:util'
import { installExecutables } from '../test/hosts/install.ts'

const PROJECT_DIRECTORY = join(import.meta.dirname, '..')

const { values: options } = parseArgs({
  options: { current: { type: 'boolean' }, corpus: { type: 'string' }, wine: { type: 'boolean' } },
})

interface PackageManager {
  readonly lockFile: string
  readonly command: string
  /** The flags that `--wine` adds. */
  readonly wineFlags: string
  /** Runs after an install for Linux or macOS. */
  readonly posixCommand?: string
}

// Every native module has a prebuilt binary, and npm's implicit node-gyp step would need Python and make.
const NPM: PackageManager = {
  lockFile: 'package-lock.json',
  command: 'npm ci --include=dev --ignore-scripts --loglevel=error',
  wineFlags: '--os=win32 --cpu=x64 --no-bin-links',
  // Until this runs, `pnpm` is a script without a shebang, which dsh cannot spawn on macOS.
  posixCommand: 'node node_modules/pnpm/install.js',
}
const PNPM: PackageManager = {
  lockFile: 'pnpm-lock.yaml',
  command: 'pnpm install --frozen-lockfile --ignore-scripts --loglevel=error',
  wineFlags: '--os=win32 --cpu=x64 --config.node-linker=hoisted',
}

/** Installs the packages of `relativeDirectory`, unless its lock file is unchanged since the last install. */
function installPackages(relativeDirectory: string, packageManager: PackageManager): void {
  const { lockFile, command, wineFlags, posixCommand } = packageManager
  const directory = join(PROJECT_DIRECTORY, relativeDirectory)
  const markerPath = join(directory, 'node_modules', '.installed')
  const lockFileHash = hash('sha256', readFileSync(join(directory, lockFile)))
  if (existsSync(markerPath) && readFileSync(markerPath, 'utf8') === lockFileHash) return

  console.error(`Installing the packages of ${directory}`)
  const execOptions: ExecSyncOptions = { cwd: directory, stdio: ['ignore', 2, 2] }
  execSync(options.wine ? `${command} ${wineFlags}` : command, execOptions)
  if (posixCommand && !options.wine && process.platform !== 'win32') execSync(posixCommand, execOptions)
  writeFileSync(markerPath, lockFileHash)
}

process.env.PATH = [join(PROJECT_DIRECTORY, 'node_modules', '.bin'), process.env.PATH].join(delimiter)

installPackages('.', NPM)
installPackages('test/hosts/0.1.0', PNPM)
if (!options.wine) installPackages('test/hosts/types', PNPM)
if (options.corpus) installPackages(options.corpus, PNPM)
if (options.current) installExecutables()
