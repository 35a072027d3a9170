// A refactoring task in a git repository of picomatch's sources, with the expected files after each step.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { PROJECT_DIRECTORY } from '../support/cli.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import type { ScriptedModel } from '../support/script.ts'
import type { TempWorkspace } from '../support/temp-workspace.ts'
import { initRepository, runCommand } from './fixture.ts'

export type CallTool = ScriptedModel['call']

const SOURCE_NAMES = ['constants.js', 'parse.js', 'utils.js'] as const

/** The text of each file of `lib/` that the task changes. */
type Sources = Record<(typeof SOURCE_NAMES)[number], string>

const OLD_LINE = '  return last;'
const NEW_LINE = '  return last.normalize();'
const RENAMES = [
  ['POSIX_REGEX_SOURCE', 'POSIX_CLASS_SOURCES'],
  ['REGEX_BACKSLASH', 'REGEX_SEPARATOR'],
] as const
const MOVED_FIRST_LINE = 'const syntaxError = (type, char) => {'

/** Each function returns `sources` as expected after one step, computed by plain string operations. */
function applyEdit(sources: Sources): Sources {
  return { ...sources, 'utils.js': sources['utils.js'].replace(OLD_LINE, NEW_LINE) }
}

function applyRenames(sources: Sources): Sources {
  const renamedSources = { ...sources }
  for (const name of SOURCE_NAMES)
    for (const [oldName, newName] of RENAMES)
      renamedSources[name] = renamedSources[name].replaceAll(oldName, newName)
  return renamedSources
}

/** The blank line above the function moves with it. */
function applyMove(sources: Sources): Sources {
  const text = sources['parse.js']
  const start = text.indexOf(MOVED_FIRST_LINE)
  const end = text.indexOf('\n};\n', start) + '\n};\n'.length
  return {
    ...sources,
    'parse.js': text.slice(0, start - 1) + text.slice(end),
    'utils.js': sources['utils.js'] + text.slice(start - 1, end),
  }
}

/** Returns a `CallTool` that makes each call from a `run_code` program, and yields the text of its value. */
export function callFromProgram(model: ScriptedModel): CallTool {
  return (name, args) =>
    model.call('run_code', {
      description: `Call ${name}`,
      code: `return (await tools.${name}(${JSON.stringify(args)})).content`,
    })
}

export class RepositoryTask {
  readonly #disk: TempWorkspace
  readonly #pathPrefix: string
  readonly #original: Sources
  /** The path by which the rename's result named its first file. */
  #reportedPath = ''

  /** Populates the workspace of `disk`. `pathPrefix` is the path from the agent's working directory to `lib/`. */
  constructor(disk: TempWorkspace, pathPrefix = 'lib/') {
    this.#disk = disk
    this.#pathPrefix = pathPrefix
    cpSync(join(PROJECT_DIRECTORY, 'node_modules/picomatch'), disk.workspace, {
      recursive: true,
      dereference: true,
    })
    initRepository(disk.workspace)
    this.#original = this.readSources()
  }

  /** The arguments of the rename, which changes three files and finds no match in a fourth. */
  get renameArguments(): object {
    return {
      file_path: this.#getPath('constants.js'),
      also_in: ['parse.js', 'scan.js', 'utils.js'].map((name) => this.#getPath(name)),
      edits: RENAMES.map((names) => ['word', ...names]),
    }
  }

  /** Reads, searches, edits, renames, moves a function to another file, and undoes the move. */
  async runFirstSession(call: CallTool): Promise<void> {
    const utilsPath = this.#getPath('utils.js')
    const page = await call('read', { file_path: utilsPath })
    const matches = await call('grep', { pattern: 'const syntaxError', context: 2 })
    const movedRange = [matches.anchor(MOVED_FIRST_LINE), matches.anchor('};')]

    const editedSources = applyEdit(this.#original)
    this.#expectChange(
      await call('edit', { file_path: utilsPath, edits: [page.createReplaceItem(OLD_LINE, NEW_LINE)] }),
      editedSources,
    )

    const renamedSources = applyRenames(editedSources)
    const renameResult = await call('edit', this.renameArguments)
    this.#expectChange(renameResult, renamedSources)
    this.#reportedPath = /\S*constants\.js/.exec(renameResult.text)?.[0] ?? ''

    this.#expectChange(
      await call('edit', { file_path: utilsPath, edits: [['move', ...movedRange, 'append']] }),
      applyMove(renamedSources),
    )
    this.#expectChange(await call('undo_last_edit', {}), renamedSources)
  }

  /** Undoes the rename by the path that its result reported, and then the first edit. */
  async runResumedSession(call: CallTool): Promise<void> {
    this.#expectChange(
      await call('undo_last_edit', { file_path: this.#reportedPath }),
      applyEdit(this.#original),
    )
    this.#expectChange(await call('undo_last_edit', {}), this.#original)
  }

  /** Returns the paths that git reports as modified or untracked. */
  listChangedPaths(): string[] {
    const status = runCommand(this.#disk.workspace, 'git', 'status', '--porcelain')
    return status.match(/(?<=^.. ).+/gm) ?? []
  }

  #getPath(name: string): string {
    return this.#pathPrefix + name
  }

  readSources(): Sources {
    return Object.fromEntries(SOURCE_NAMES.map((name) => [name, this.#disk.read(`lib/${name}`)])) as Sources
  }

  #expectChange(result: ParsedToolResult, expected: Sources): void {
    expect(result.isError, result.text).toBe(false)
    expect(this.readSources(), result.text).toEqual(expected)
    const changedNames = SOURCE_NAMES.filter((name) => expected[name] !== this.#original[name])
    expect(this.listChangedPaths()).toEqual(changedNames.map((name) => `lib/${name}`))
  }
}
