// Installs DeepSeek's own dsh executables from PyPI into the user's cache directory.
// The cache is outside the checkout, which may be in the temporary directory that dsh's sandbox hides.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

const PYPI_VERSIONS = { '0.2.1-rc.2': '0.2.1rc2', '0.1.5-rc.1': '0.1.5rc1' } as const

export type ExecutableVersion = keyof typeof PYPI_VERSIONS

export const CURRENT_VERSION = '0.2.1-rc.2' satisfies ExecutableVersion

export const CACHE_DIRECTORY = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'dsh-better-edit',
)

/** The packages of the current version's executable, as ordinary files. */
export const UNPACKED_DIRECTORY = join(CACHE_DIRECTORY, CURRENT_VERSION, 'unpacked')

/** No request is made while unpacking; nothing listens on the discard port. */
const UNUSED_PROVIDER_URL = 'http://127.0.0.1:9'

function getWheelDirectory(version: ExecutableVersion): string {
  return join(CACHE_DIRECTORY, version, 'wheel')
}

function findRuntimeFile(version: ExecutableVersion, namePattern: RegExp): string {
  const runtimeDirectory = join(getWheelDirectory(version), 'deepseek_harness_runtime', 'runtime')
  const name = readdirSync(runtimeDirectory).find((entry) => namePattern.test(entry))
  if (!name) throw new Error(`No file matches ${namePattern} in ${runtimeDirectory}.`)
  return join(runtimeDirectory, name)
}

/** Returns the path of the installed executable of `version`. */
export function getExecutablePath(version: ExecutableVersion = CURRENT_VERSION): string {
  return findRuntimeFile(version, /-runtime-\w+-(x64|arm64)(\.exe)?$/)
}

/** Runs `create` on an empty `directory`, unless an earlier run of `create` completed. */
export function createOnce(directory: string, create: () => void): void {
  const marker = join(directory, '.complete')
  if (existsSync(marker)) return
  rmSync(directory, { recursive: true, force: true })
  mkdirSync(directory, { recursive: true })
  create()
  writeFileSync(marker, '')
}

function installWheel(version: ExecutableVersion): void {
  const directory = getWheelDirectory(version)
  createOnce(directory, () => {
    console.error(`Installing dsh ${version} into ${directory}`)
    const requirement = `deepseek-harness-runtime-bin==${PYPI_VERSIONS[version]}`
    const flags = ['--quiet', '--no-deps', '--only-binary=:all:', '--target', directory]
    execFileSync('python3', ['-m', 'pip', 'install', ...flags, requirement], { stdio: ['ignore', 2, 2] })
  })
}

/** The embedded packages lack ripgrep, and one package that the web UI needs cannot be resolved. */
function linkMissingFiles(): void {
  const packages = join(UNPACKED_DIRECTORY, 'node_modules')
  const cliPackages = join(packages, '@deepseek-ai/dsh/node_modules/@deepseek-ai')
  symlinkSync(
    'dsh-host-directory-picker-browse/node_modules/@deepseek-ai/dsh-host-directory-picker',
    join(cliPackages, 'dsh-host-directory-picker'),
  )
  const ripgrepDirectory = join(packages, `@vscode/ripgrep-${process.platform}-${process.arch}/bin`)
  mkdirSync(ripgrepDirectory, { recursive: true })
  symlinkSync(findRuntimeFile(CURRENT_VERSION, /-rg$/), join(ripgrepDirectory, 'rg'))
}

/** Extracts the executable's embedded packages to disk. Its web UI starts only from such a copy. */
function unpackCurrentVersion(): void {
  createOnce(UNPACKED_DIRECTORY, () => {
    const home = join(UNPACKED_DIRECTORY, '.home')
    const patchFile = join(home, 'unpack.yml')
    const plugin = { id: 'unpack', name: join(import.meta.dirname, 'unpack-plugin.mjs') }
    const patch = [
      { id: 'web-deepseek-api', disabled: true },
      { id: 'llm-deepseek-account', disabled: true },
      { insert: [{ ...plugin, config: { outputDirectory: UNPACKED_DIRECTORY } }] },
    ]
    mkdirSync(home)
    writeFileSync(patchFile, JSON.stringify(patch))
    execFileSync(getExecutablePath(), ['--profile', 'headless', '--patch', patchFile, 'unpack'], {
      cwd: home,
      stdio: ['ignore', 2, 2],
      env: {
        PATH: process.env.PATH,
        DSH_HOME: home,
        DSH_TELEMETRY_DISABLED: '1',
        DEEPSEEK_API_KEY: 'unused',
        DEEPSEEK_BASE_URL: UNUSED_PROVIDER_URL,
        DEEPSEEK_SEARCH_BASE_URL: UNUSED_PROVIDER_URL,
      },
    })
    rmSync(home, { recursive: true })
    linkMissingFiles()
  })
}

/** Installs every pinned executable that is not yet in the cache. */
export function installExecutables(): void {
  for (const version of Object.keys(PYPI_VERSIONS) as ExecutableVersion[]) installWheel(version)
  unpackCurrentVersion()
}

if (import.meta.main) installExecutables()
