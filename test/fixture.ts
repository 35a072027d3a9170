import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { type HostOptions, TestHost } from './support/host.ts'
import { type FileContents, TempWorkspace } from './support/temp-workspace.ts'

/** Creates a temporary workspace. When the test ends, its hosts are stopped and its directory is removed. */
export function createTestFixture(files: FileContents = {}) {
  const disk = new TempWorkspace(files)
  const hosts: TestHost[] = []
  const warnSpy = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
  onTestFinished(async () => {
    for (const host of hosts) await host.stop()
    disk.remove()
    warnSpy.mockRestore()
  })
  return {
    disk,
    getWarnings: () => warnSpy.mock.calls.map(([message]) => String(message)),
    getStoreDirectory(root = join(disk.pluginHome, 'runtime')) {
      const [name] = readdirSync(root)
      if (!name) throw new Error(`No store exists in ${root}.`)
      return join(root, name)
    },
    async startHost(options: Partial<HostOptions> = {}) {
      const host = await TestHost.start({ workspace: disk.workspace, home: disk.home, ...options })
      hosts.push(host)
      return host
    },
  }
}

/** Creates a temporary workspace with `files`, a host and an agent. */
export async function createWorkspace(files: FileContents = {}, options: Partial<HostOptions> = {}) {
  const fixture = createTestFixture(files)
  const host = await fixture.startHost(options)
  return { ...fixture, host, agent: await host.agent() }
}

/** Creates a workspace with the file `name`, and has the agent read it with the extra arguments `args`. */
export async function createWorkspaceAndRead(name: string, content: string | Buffer, args: object = {}) {
  const fixture = await createWorkspace({ [name]: content })
  return { ...fixture, readResult: await fixture.agent.read(name, args) }
}

/** Returns `count` lines: `<label> 1`, `<label> 2` and so on. */
export const createNumberedLines = (count: number, label = 'line') =>
  Array.from({ length: count }, (_, index) => `${label} ${index + 1}\n`).join('')

/** Parses `bytes`, written as hexadecimal digits with optional spaces. */
export const parseHexBytes = (bytes: string) => Buffer.from(bytes.replaceAll(' ', ''), 'hex')

/** Creates a directory that `workspace-write` denies. That mode allows the system's temporary directory. */
export function createDirectoryOutsideSandbox() {
  const directory = mkdtempSync(join(process.platform === 'win32' ? homedir() : '/var/tmp', 'better-edit-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

/** Python source in which a method and a function have the same name, with a comment and a decorator. */
export const PYTHON_SOURCE = `import os

# A group.
class Group:
    @cached
    def command(self, name):
        return name

    def other(self):
        pass


def command():
    return 1
`
