// Replays sessions through the real tool registry, and records each call and result.
import { type TestAgent, TestHost } from '../../test/support/host.ts'
import { getItem } from '../../test/support/lookup.ts'
import type { ParsedToolResult } from '../../test/support/parsed-tool-result.ts'
import type { Script, ScriptedModel } from '../../test/support/script.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { formatCallText } from './count.ts'
import type { Scenario, Task } from './scenarios.ts'
import { type Planner, ScriptedAgent, type Side } from './scripted-agent.ts'

export interface Exchange {
  readonly task: Task
  readonly tool: string
  readonly call: string
  readonly result: string
}

/** The exchanges of each model step. */
export type Transcript = Exchange[][]

export interface PromptPart {
  readonly name: string
  readonly text: string
  /** `text` without the sandbox escalation fields. */
  readonly textWithoutSandbox: string
}

/** Replaces the random path of the temporary workspace in results. */
const DISPLAYED_WORKSPACE = '/home/dev/project'
/**
 * The prompts of `FILE_TOOLS` are counted in full. `write` and `grep` are derived from dsh's, so only their
 * differences count.
 */
const FILE_TOOLS = ['read', 'read_skill', 'edit', 'undo_last_edit']
const DERIVED_TOOLS = ['grep', 'write']
const SANDBOX_FIELDS = ['sandbox_permissions', 'justification']

async function withHost<Result>(
  side: Side,
  action: (host: TestHost, disk: TempWorkspace) => Promise<Result>,
): Promise<Result> {
  const disk = new TempWorkspace()
  const host = await TestHost.start({
    workspace: disk.workspace,
    home: disk.home,
    plugin: side === 'ours',
    search: true,
  })
  try {
    return await action(host, disk)
  } finally {
    await host.stop()
    disk.remove()
  }
}

function createRecordingModel(
  model: ScriptedModel,
  task: Task,
  disk: TempWorkspace,
  transcript: Transcript,
): ScriptedModel {
  const step: ScriptedModel['step'] = async (...calls) => {
    const replies = await model.step(...calls)
    transcript.push(
      calls.map(([tool, args], index) => ({
        task,
        tool,
        call: formatCallText(tool, args),
        result: getItem(replies, index).text.replaceAll(disk.workspace, DISPLAYED_WORKSPACE),
      })),
    )
    return replies
  }
  return { step, call: async (...call) => getItem(await step(call), 0) }
}

/** The plugin needs the agent loop's steps and log. dsh's tools do not, and run faster without it. */
async function runScript(side: Side, agent: TestAgent, script: Script): Promise<unknown> {
  if (side === 'ours') return agent.runTurn(script)
  const step: ScriptedModel['step'] = async (...calls) => {
    const replies: ParsedToolResult[] = []
    for (const [name, args] of calls) replies.push(await agent.call(name, args))
    return replies
  }
  return script({ step, call: (name, args) => agent.call(name, args) })
}

/** Throws unless every file ends with exactly the text that `scenario` returns. */
export function replaySessions(
  side: Side,
  scenario: Scenario,
  sessions: readonly Task[][],
  planner: Planner,
): Promise<Transcript[]> {
  return withHost(side, async (host, disk) => {
    const transcripts: Transcript[] = []
    for (const tasks of sessions) {
      const transcript: Transcript = []
      const agent = await host.agent()
      await runScript(side, agent, async (model) => {
        for (const task of tasks) {
          const { path, oldText, release } = task.change
          disk.write(path, oldText)
          const scriptedAgent = new ScriptedAgent(
            side,
            createRecordingModel(model, task, disk, transcript),
            planner,
            path,
          )
          const expected = await scenario(scriptedAgent, task, disk)
          if (!disk.readBytes(path).equals(Buffer.from(expected)))
            throw new Error(`${side} left wrong bytes in ${path} (${release}).`)
        }
      })
      await agent.dispose()
      transcripts.push(transcript)
    }
    return transcripts
  })
}

type AssembledPrompt = Awaited<ReturnType<TestAgent['assemblePrompt']>>

function assemblePrompt(side: Side): Promise<AssembledPrompt> {
  return withHost(side, async (host) => (await host.agent()).assemblePrompt())
}

/** Splits the schema and guidance of `toolName` into parameters, as JSON, and sentences. */
function listPromptFragments({ tools, sections }: AssembledPrompt, toolName: string): string[] {
  const tool = tools.find(({ name }) => name === toolName)
  const guidance = sections.find(({ name }) => name === `tool:${toolName}`)
  const parameters = Object.entries(tool?.parameters.properties ?? {}).map(
    ([name, schema]) => `,${JSON.stringify(name)}:${JSON.stringify(schema)}`,
  )
  const sentences = [tool?.description, guidance?.text].flatMap((text = '') => text.split(/(?<=\.)(?= )/))
  return [...parameters, ...sentences]
}

/** Returns the schemas and guidance of `side` for the tools in which the sides differ. */
export async function getPromptParts(side: Side): Promise<PromptPart[]> {
  const prompt = await assemblePrompt(side)
  const otherPrompt = await assemblePrompt(side === 'ours' ? 'dsh' : 'ours')
  const schemas = prompt.tools
    .filter(({ name }) => FILE_TOOLS.includes(name))
    .map(({ name, description, parameters }) => ({
      name: `${name} schema`,
      text: JSON.stringify({ name, description, parameters }),
      textWithoutSandbox: JSON.stringify({ name, description, parameters }, (key, value) =>
        SANDBOX_FIELDS.includes(key) ? undefined : value,
      ),
    }))
  const guidance = prompt.sections
    .filter(({ name }) => FILE_TOOLS.some((tool) => name === `tool:${tool}`))
    .map(({ name, text }) => ({
      name: `${name.replace('tool:', '')} guidance`,
      text,
      textWithoutSandbox: text,
    }))
  const differences = DERIVED_TOOLS.map((toolName) => {
    const sharedFragments = new Set(listPromptFragments(otherPrompt, toolName))
    const text = listPromptFragments(prompt, toolName)
      .filter((fragment) => !sharedFragments.has(fragment))
      .join('')
    return { name: `${toolName}, where it differs`, text, textWithoutSandbox: text }
  })
  return [...schemas, ...guidance, ...differences]
}
