// Real dsh services in this process, with dsh's own agent loop. Only the model is scripted.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Context, Fiber, Plugin } from '@deepseek-ai/cordis'
import type { Agent, AgentHandle, CreateAgentOptions } from '@deepseek-ai/dsh-agent'
import type { GenerateOptions, Message, StreamChunk, ToolCallId } from '@deepseek-ai/dsh-llm'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import * as betterEdit from '../../src/index.ts'
import { IS_CURRENT_HOST, importHostModule } from './host-version.ts'
import { ParsedToolResult } from './parsed-tool-result.ts'
import { type ModelResponse, type Script, ScriptRunner } from './script.ts'
import { getSessionEvents, getToolResults, replaceContextWithSummary } from './session-log.ts'

export { IS_CURRENT_HOST, importHostModule as hostModule }

const cordis = await importHostModule<typeof import('@deepseek-ai/cordis')>('cordis')
const llm = await importHostModule<typeof import('@deepseek-ai/dsh-llm')>('dsh-llm')

export interface HostOptions {
  readonly workspace: string
  /** The directory that `DSH_HOME` would name. */
  readonly home: string
  readonly mode?: 'read-only' | 'workspace-write' | 'danger-full-access'
  /** If false, the host starts without this plugin, so agents use dsh's built-in tools. */
  readonly plugin?: boolean
  /** Adds dsh's `grep`. */
  readonly search?: boolean
  /** Adds dsh's registry of slash commands. */
  readonly commands?: boolean
  /** Selects ptc (code mode on 0.1.0), in which `run_code` is the model's only tool. */
  readonly code?: boolean
  /** Replaces the sandboxed local file system. */
  readonly fs?: Plugin
  /** The configuration of dsh's own file tools. */
  readonly toolFs?: object
  /** The dsh plugins to exclude. */
  readonly omittedPlugins?: readonly string[]
  /** Runs after dsh's services load and before this plugin does. */
  readonly prepare?: (ctx: Context) => unknown
}

export interface AgentOptions extends Pick<CreateAgentOptions, 'seed' | 'setup' | 'inheritedEventCount'> {
  readonly id?: string
  readonly meta?: Record<string, unknown>
}

const joinTextBlocks = (blocks: readonly { type: string; text?: string }[]): string =>
  blocks.map((block) => block.text ?? '').join('')

/** The result of a call made outside the agent loop, with dsh's own result object. */
export class DirectCallResult extends ParsedToolResult {
  readonly result: ToolExecutionResult

  constructor(result: ToolExecutionResult) {
    super(joinTextBlocks(result.content))
    this.result = result
  }
}

/** An agent, driven by direct calls or by a scripted model in the agent loop. */
export class TestAgent {
  readonly agent: Agent
  readonly #host: TestHost
  readonly #handle: AgentHandle

  constructor(host: TestHost, handle: AgentHandle) {
    this.#host = host
    this.#handle = handle
    this.agent = handle.agent
  }

  async call(name: string, args: unknown, signal = new AbortController().signal): Promise<DirectCallResult> {
    const call = { callId: randomUUID() as ToolCallId, name, arguments: args, agent: this.agent, signal }
    return new DirectCallResult(await this.#host.ctx.tools.execute(call))
  }

  read(path: string, extraArguments: object = {}): Promise<DirectCallResult> {
    return this.call('read', { file_path: path, ...extraArguments })
  }

  edit(path: string, ...edits: unknown[]): Promise<DirectCallResult> {
    return this.call('edit', { file_path: path, edits })
  }

  undo(path: string): Promise<DirectCallResult> {
    return this.call('undo_last_edit', { file_path: path })
  }

  /** Runs `script` as one turn of the agent loop. Throws if `script` throws or the turn ends before it. */
  async runTurn(script: Script): Promise<void> {
    const scriptRunner = new ScriptRunner(script)
    this.#host.scriptRunners.set(this.agent.id, scriptRunner)
    this.agent.followup(
      llm.createUserMessage({ content: [{ type: 'text', text: 'Go.' }], source: { kind: 'user' } }),
    )
    await this.agent.whenIdle()
    scriptRunner.assertFinished(JSON.stringify(this.events.at(-1)))
  }

  /** Runs the slash command `line` as the user. The host needs `commands`. Undefined if there is no such command. */
  async runCommand(line: string): Promise<{ kind: 'success' | 'error'; text: string } | undefined> {
    const signal = new AbortController().signal
    return (await this.#host.ctx.get('commands').execute(this.agent, line, [], signal))?.result
  }

  /** The session's log. As a `seed`, it resumes the session. */
  get events(): readonly SessionEvent[] {
    return getSessionEvents(this.agent.session)
  }

  /** Runs dsh's pruner, which removes the middle of every long tool result in the context. */
  async pruneResults(): Promise<void> {
    const { ctx } = this.#host
    if (!ctx.get('toolResultPruner')) {
      await this.#host.load('dsh-token-meter')
      await this.#host.load('dsh-compaction-tool-result-pruner')
    }
    ctx.get('toolResultPruner').pruneSession(this.agent.session)
  }

  /** On a host started with `code`, gives this agent the native tools instead of `run_code`. */
  useNativeTools(): void {
    this.agent.ctx.tools.presentAs('native')
  }

  /** Replaces the whole context with a summary. */
  compactContext(): void {
    replaceContextWithSummary(this.agent.session)
  }

  /** Returns the system prompt's sections and the tool schemas. */
  assemblePrompt(): ReturnType<Context['systemPrompt']['assemble']> {
    return this.#host.ctx.systemPrompt.assemble({ scope: this.agent, agent: this.agent })
  }

  dispose(): Promise<void> {
    return this.#handle.dispose()
  }
}

export type Reviewer = (call: { name: string; arguments: Record<string, unknown> }) => 'allow' | 'deny'

/** A model provider that handles each session's requests from its entry in `scriptRunners`. */
class ScriptedAdapter extends llm.LlmAdapter {
  readonly scriptRunners = new Map<string, ScriptRunner>()

  /** Handles the requests of Auto review. */
  reviewer: Reviewer = () => 'allow'

  async #respond({ sessionId, system, messages }: GenerateOptions): Promise<ModelResponse> {
    if (String(system).startsWith('REVIEW_POLICY')) {
      const request = joinTextBlocks(messages.flatMap(({ content }) => content))
      const decision = this.reviewer(JSON.parse(request.slice(request.lastIndexOf('PENDING_ACTION') + 14)))
      return { answer: JSON.stringify({ risk: 'medium', decision }) }
    }
    const results = messages
      .flatMap((message) => getToolResults(message as Message))
      .map(({ content }) => joinTextBlocks(content))
    const scriptRunner = sessionId && this.scriptRunners.get(sessionId)
    if (!scriptRunner) throw new Error(`Session ${sessionId} has no script.`)
    return scriptRunner.getNextResponse(results)
  }

  override async *stream(options: GenerateOptions): AsyncIterable<StreamChunk> {
    const response = await this.#respond(options)
    const blocks =
      'answer' in response
        ? [{ type: 'text', text: response.answer } as const]
        : response.calls.map(
            ([name, args]) =>
              ({
                type: 'tool-call',
                id: randomUUID() as ToolCallId,
                name,
                arguments: JSON.stringify(args),
              }) as const,
          )
    for (const [index, block] of blocks.entries()) {
      yield { type: 'block-start', index, blockType: block.type }
      yield { type: 'block-end', index, block }
    }
    yield { type: 'finish', reason: { kind: 'answer' in response ? 'stop' : 'tool-calls' } }
  }
}

type PluginEntry = readonly [plugin: string | Plugin, config?: object]

/** Returns the plugins that run `run_code` programs, and the tool registry in the mode that `code` selects. */
function listToolRuntimePlugins({ code }: HostOptions): PluginEntry[] {
  if (!code) return [['dsh-tools', { mode: 'native' }]]
  if (!IS_CURRENT_HOST) return [['dsh-code-runtime-worker-thread'], ['dsh-tools', { mode: 'code' }]]
  return [['dsh-sandbox-local'], ['dsh-ptc-runtime-node'], ['dsh-tools', { mode: 'ptc' }]]
}

/** Returns dsh's plugins for `options`, each after the services that it injects. */
function listHostPlugins(options: HostOptions): PluginEntry[] {
  const { workspace, mode = 'workspace-write', fs = 'dsh-fs-sandbox' } = options
  const plugins: PluginEntry[] = [
    ['dsh-llm'],
    ['dsh-session'],
    ['dsh-session-projection'],
    ['dsh-system-prompt'],
    ['dsh-agent'],
    ['dsh-sandbox-policy', { mode, workspaceRoot: workspace }],
    [fs, { cwd: workspace }],
  ]
  if (IS_CURRENT_HOST) plugins.push(['dsh-working-directory', { defaultDirectory: workspace }])
  if (options.search || options.code) plugins.push(['dsh-subprocess-local'])
  plugins.push(
    ...listToolRuntimePlugins(options),
    ['dsh-agent-loop', { agents: [] }],
    ['dsh-fs-observation-policy'],
    ['dsh-tool-fs', options.toolFs],
  )
  if (options.search) plugins.push(['dsh-tool-fs-search', { sampleOverCapGlobResults: false }])
  if (options.commands) plugins.push(['dsh-commands'])
  return plugins
}

/** One dsh instance. */
export class TestHost {
  readonly ctx: Context = new cordis.Context()
  readonly #adapter = new ScriptedAdapter()
  readonly scriptRunners = this.#adapter.scriptRunners
  readonly #workspace: string
  /** This plugin's fiber, once it is loaded. */
  plugin: Fiber | undefined

  private constructor(workspace: string) {
    this.#workspace = workspace
  }

  static async start(options: HostOptions): Promise<TestHost> {
    const host = new TestHost(options.workspace)
    const { ctx } = host
    ctx.provide('dshHomePath', (...segments: string[]) => join(options.home, ...segments))
    for (const [plugin, config] of listHostPlugins(options)) {
      if (!options.omittedPlugins?.includes(plugin as string)) await host.load(plugin, config)
    }
    ctx.llm.registerAdapter(['scripted'], host.#adapter)
    await options.prepare?.(ctx)
    if (options.plugin !== false) await host.loadPlugin()
    return host
  }

  /** Loads `plugin`. A string names a package of the `@deepseek-ai` scope. */
  async load(plugin: string | Plugin, config: object = {}): Promise<Fiber> {
    const module = typeof plugin === 'string' ? await importHostModule(plugin) : { default: plugin }
    return await this.ctx.plugin((module.default ?? module) as Plugin, config)
  }

  /** Loads dsh's Auto review, and selects it for the agents that start afterwards. It needs `search` or `code`. */
  async enableAutoReview(reviewer: Reviewer): Promise<void> {
    this.#adapter.reviewer = reviewer
    if (!this.ctx.get('sandbox')) await this.load('dsh-sandbox-local')
    await this.load('dsh-bash-sandbox')
    await this.load('dsh-user-approval', { policy: 'ask' })
    await this.load('dsh-permission-presets')
    await this.load('dsh-experimental-auto-review')
    await this.load(await import(join(import.meta.dirname, 'auto-review-plugin.mjs')))
  }

  async loadPlugin(): Promise<void> {
    this.plugin = await this.load(betterEdit)
  }

  async agent({ id = randomUUID(), meta, ...createOptions }: AgentOptions = {}): Promise<TestAgent> {
    const handle = await this.ctx.agents.create({
      ...createOptions,
      sessionId: id as SessionId,
      meta: { cwd: this.#workspace, ...meta },
      agentOptions: { provider: 'scripted', model: 'scripted' },
    })
    return new TestAgent(this, handle)
  }

  async stop(): Promise<void> {
    await this.ctx.fiber.dispose()
  }
}
