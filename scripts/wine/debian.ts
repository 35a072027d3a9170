// A Debian 13 root file system with Wine 10. Node 24 and later crash at startup under Debian 12's Wine 8.
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { CACHE_DIRECTORY, createOnce } from '../../test/hosts/install.ts'

export const ROOT_DIRECTORY = join(CACHE_DIRECTORY, 'wine', 'debian')

/** The mounts exist only in the new namespace, and its remaining processes are killed when the command exits. */
const UNSHARE_ARGS = ['--mount', '--pid', '--fork', '--kill-child']
const CHROOT_SCRIPT = 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"'

const BASE_ENV = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', HOME: '/root', LC_ALL: 'C.UTF-8' }
const APT_INSTALL = ['apt-get', 'install', '--yes', '--quiet=2', '--no-install-recommends']

export interface CommandOptions {
  /** A path inside the root file system. */
  readonly cwd?: string
  /** Added to a minimal environment. No variable of this process is inherited. */
  readonly env?: Readonly<Record<string, string>>
}

/** Runs `command` inside the root file system, and returns its exit status. */
export function runInDebian(command: readonly string[], { cwd = '/', env }: CommandOptions = {}): number {
  const { status, error } = spawnSync(
    'unshare',
    [...UNSHARE_ARGS, 'sh', '-c', CHROOT_SCRIPT, ROOT_DIRECTORY, 'env', `--chdir=${cwd}`, ...command],
    { stdio: ['ignore', 'inherit', 'inherit'], env: { ...BASE_ENV, ...env } },
  )
  if (error) throw error
  return status ?? 1
}

/** Returns the Debian mirror that this machine's apt uses, or undefined on another distribution. */
function findConfiguredMirror(): string | undefined {
  const args = ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian']
  return spawnSync('apt-get', args, { encoding: 'utf8' }).stdout?.match(/^https?:\S+/m)?.[0]
}

function installDebootstrap(): void {
  if (spawnSync('debootstrap', ['--version']).status === 0) return
  execFileSync('apt-get', ['update', '--quiet=2'], { stdio: 'inherit' })
  execFileSync('env', ['DEBIAN_FRONTEND=noninteractive', ...APT_INSTALL, 'debootstrap'], { stdio: 'inherit' })
}

/** Creates the root file system, unless it is cached. */
export function installDebian(): void {
  createOnce(ROOT_DIRECTORY, () => {
    console.error(`Installing Debian 13 and Wine into ${ROOT_DIRECTORY}`)
    installDebootstrap()
    const mirror = findConfiguredMirror()
    const args = ['--variant=minbase', 'trixie', ROOT_DIRECTORY, ...(mirror ? [mirror] : [])]
    execFileSync('unshare', [...UNSHARE_ARGS, 'debootstrap', ...args], { stdio: 'inherit' })

    const proxyVariables = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/.test(name))
    const env = { ...Object.fromEntries(proxyVariables), DEBIAN_FRONTEND: 'noninteractive' }
    const status = runInDebian([...APT_INSTALL, 'wine', 'wine64'], { env })
    if (status !== 0) throw new Error(`Cannot install Wine: apt-get exited with status ${status}.`)
  })
}
