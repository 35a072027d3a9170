// Downloads the pinned releases of the languages that npm packages rarely contain. Their code is never
// executed.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DOWNLOADS_DIRECTORY } from './corpus.ts'

/** Returns the commands that download a release into the current directory. */
type Download = readonly (readonly [program: string, ...programArguments: string[]])[]

const fromPypi = (requirement: string): Download => [
  [
    'python3',
    '-m',
    'pip',
    'install',
    '--quiet',
    '--no-deps',
    '--no-compile',
    '--only-binary=:all:',
    '--ignore-requires-python',
    '--target=.',
    requirement,
  ],
]

const fromGitHub = (repository: string, commit: string): Download => [
  ['git', 'init', '--quiet'],
  ['git', 'fetch', '--quiet', '--depth=1', `https://github.com/${repository}`, commit],
  ['git', 'checkout', '--quiet', commit],
]

/** Keyed by directory name, which has the form `<package>-<version>`. */
const RELEASES: Record<string, Download> = {
  'ecto-3.10.0': fromGitHub('elixir-ecto/ecto', 'caaaa3cd319348f251441f9d478c90cd27fb2201'),
  'ecto-3.12.0': fromGitHub('elixir-ecto/ecto', '1dd86e64d19209c2b178da69adbda98be5b1dd11'),
  'flet-charts-0.80.0': fromPypi('flet-charts==0.80.0'),
  'flet-charts-1.0.5': fromPypi('flet-charts==1.0.5'),
  'flet-map-0.1.0': fromPypi('flet-map==0.1.0'),
  'flet-map-0.80.0': fromPypi('flet-map==0.80.0'),
  'flet-map-1.0.5': fromPypi('flet-map==1.0.5'),
  'flet-video-0.1.0': fromPypi('flet-video==0.1.0'),
  'flet-video-0.80.0': fromPypi('flet-video==0.80.0'),
  'flet-video-1.0.5': fromPypi('flet-video==1.0.5'),
  'nebari-2023.10.1': fromPypi('nebari==2023.10.1'),
  'nebari-2024.7.1': fromPypi('nebari==2024.7.1'),
  'nebari-2025.10.1': fromPypi('nebari==2025.10.1'),
  'vexriscv-1.0.337': fromPypi('pythondata-cpu-vexriscv==1.0.1.post337'),
  'vexriscv-1.0.407': fromPypi('pythondata-cpu-vexriscv==1.0.1.post407'),
  'ziglang-0.15.1': fromPypi('ziglang==0.15.1'),
  'ziglang-0.15.2': fromPypi('ziglang==0.15.2'),
}

const temporaryDirectory = join(DOWNLOADS_DIRECTORY, 'incomplete')
for (const [name, commands] of Object.entries(RELEASES)) {
  const directory = join(DOWNLOADS_DIRECTORY, name)
  if (existsSync(directory)) continue
  mkdirSync(temporaryDirectory, { recursive: true })
  try {
    for (const [program, ...programArguments] of commands)
      execFileSync(program, programArguments, { cwd: temporaryDirectory, stdio: 'pipe' })
    renameSync(temporaryDirectory, directory)
  } catch (error) {
    console.error(`${name} is left out, because its download failed: ${error}`)
    rmSync(temporaryDirectory, { recursive: true })
  }
}
