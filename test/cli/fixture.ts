// Setup for the CLI tests. It loads no dsh package, since dsh 0.1.5 exists only as an executable.
import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { Cli, PROJECT_DIRECTORY } from '../support/cli.ts'
import { IS_WINDOWS, skipUnlessSupported } from '../support/platform.ts'
import { type FileContents, TempWorkspace } from '../support/temp-workspace.ts'

/** Creates a workspace and a dsh home, which are removed when the test ends. */
export function createTempWorkspace(files: FileContents = {}): TempWorkspace {
  const disk = new TempWorkspace(files)
  onTestFinished(() => disk.remove())
  return disk
}

/** Creates a workspace with `files`, and adds this checkout to its headless profile. */
export async function installPlugin(files: FileContents = {}): Promise<{ disk: TempWorkspace; dsh: Cli }> {
  skipUnlessSupported('junctions')
  const disk = createTempWorkspace(files)
  const dsh = new Cli(disk)
  await dsh.addPlugin()
  return { disk, dsh }
}

/** Returns the standard output of `command`, and throws if it fails. */
export function runCommand(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' })
}

/** Returns the standard output of npm. On Windows `npm` is a batch file, so this runs the script that started the tests. */
export function runNpm(cwd: string, ...args: string[]): string {
  const scriptPath = process.env.npm_execpath
  if (IS_WINDOWS && scriptPath) return runCommand(cwd, process.execPath, scriptPath, ...args)
  return runCommand(cwd, 'npm', ...args)
}

/** Makes `directory` a git repository with one commit of all its files. */
export function initRepository(directory: string): void {
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false']
  runCommand(directory, 'git', 'init')
  runCommand(directory, 'git', 'add', '.')
  runCommand(directory, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Import')
}

/** Packs the plugin into `outputDirectory`, and returns the tarball's path. */
export function createTarball(outputDirectory: string): string {
  const fileName = runNpm(PROJECT_DIRECTORY, 'pack', '--silent', '--pack-destination', outputDirectory)
  return join(outputDirectory, fileName.trim())
}

/** Copies the plugin's files as in a fresh clone, with no packages installed, and returns the copy's path. */
export function copyPlugin(outputDirectory: string): string {
  const copyDirectory = join(outputDirectory, 'copy')
  for (const name of ['package.json', 'package-lock.json', 'cordis.patch.yml', 'lib', '.gitignore'])
    cpSync(join(PROJECT_DIRECTORY, name), join(copyDirectory, name), { recursive: true })
  return copyDirectory
}

/** Commits a copy of the plugin to a repository in `outputDirectory`, and returns its git URL. */
export function createGitUrl(outputDirectory: string): string {
  const copyDirectory = copyPlugin(outputDirectory)
  initRepository(copyDirectory)
  return `git+${pathToFileURL(copyDirectory)}`
}
