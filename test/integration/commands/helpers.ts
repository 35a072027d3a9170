import { readdirSync } from 'node:fs'
import { expect } from 'vitest'
import { createNumberedLines, createTestFixture } from '../../fixture.ts'
import { getStandInPath } from '../../hosts/stand-ins/index.ts'
import type { HostOptions, TestAgent } from '../../support/host.ts'
import type { ToolCall } from '../../support/script.ts'
import type { FileContents } from '../../support/temp-workspace.ts'

export const ORIGINAL = createNumberedLines(12)

/** Starts a host with slash commands. With `canDelete`, the stub `delete-file` adds `fs.deleteFile` of dsh 0.2.2. */
export async function startWithCommands(
  files: FileContents,
  { canDelete = false, ...options }: Partial<HostOptions> & { canDelete?: boolean } = {},
) {
  const fixture = createTestFixture(files)
  const { disk } = fixture
  const startHost = async () => {
    const host = await fixture.startHost({ commands: true, ...options })
    if (canDelete) await host.load(await import(getStandInPath('delete-file')))
    return host
  }
  const host = await startHost()
  return {
    ...fixture,
    host,
    startHost,
    agent: await host.agent(),
    /** Returns the bytes of every file, as Latin-1. */
    readWorkspace: () =>
      Object.fromEntries(
        readdirSync(disk.workspace).map((name) => [name, disk.readBytes(name).toString('latin1')]),
      ),
    /** Returns the numbers of the lines of `name` that `createLineEdit` changed. */
    listEditedLines: (name: string) =>
      Array.from(disk.read(name).matchAll(/edit (\d+)/g), ([, number]) => Number(number)),
  }
}

export const createLineEdit = (file_path: string, lineNumber: number): ToolCall => [
  'edit',
  { file_path, edits: [['every', `line ${lineNumber}\n`, `edit ${lineNumber}\n`]] },
]

/** Runs one turn with a step for each of `calls`, all of which must succeed. */
export function runCalls(agent: TestAgent, ...calls: ToolCall[]) {
  return agent.runTurn(async (model) => {
    for (const call of calls) expect((await model.call(...call)).text).not.toMatch(/^Error/)
  })
}

/** Returns the text of the command `line`, which must have the result `kind`. */
export async function expectCommand(agent: TestAgent, line: string, kind = 'success') {
  const result = await agent.runCommand(line)
  expect(result?.kind, result?.text).toBe(kind)
  return result?.text ?? ''
}

/** Returns the `changeId` of each saved card, in order. */
export function listChangeIds({ events }: TestAgent): number[] {
  return events.flatMap(({ data }) => (data as { meta?: { changeId?: number } }).meta?.changeId ?? [])
}
