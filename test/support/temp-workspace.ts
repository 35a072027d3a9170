import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

export type FileContents = Record<string, string | Buffer>

/** A temporary directory that contains a workspace and a dsh home. A `name` is relative to the workspace. */
export class TempWorkspace {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'better-edit-')))
  readonly workspace = join(this.root, 'workspace')
  readonly home = join(this.root, 'home')
  readonly pluginHome = join(this.home, 'plugins', 'dsh-better-edit')

  constructor(files: FileContents = {}) {
    mkdirSync(this.workspace)
    for (const [name, content] of Object.entries(files)) this.write(name, content)
  }

  getPath(name: string): string {
    return join(this.workspace, name)
  }

  write(name: string, content: string | Buffer): void {
    mkdirSync(dirname(this.getPath(name)), { recursive: true })
    writeFileSync(this.getPath(name), content)
  }

  /** Writes a file in `pluginHome`, such as `config.yaml`. */
  writePluginFile(name: string, content: string | Buffer): void {
    this.write(join('..', 'home', 'plugins', 'dsh-better-edit', name), content)
  }

  readBytes(name: string): Buffer {
    return readFileSync(this.getPath(name))
  }

  read(name: string): string {
    return this.readBytes(name).toString()
  }

  remove(): void {
    // On Windows, a process that has just exited can still hold its files.
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }
}
