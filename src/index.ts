import type { Context } from '@deepseek-ai/cordis'
import { getPluginHome } from './host/compatibility.ts'
import { AgentRegistry } from './plugin/agent-registry.ts'
import { attachListeners } from './plugin/listeners.ts'
import { seedConfig } from './settings/config.ts'
import { seedGuidance } from './settings/guidance.ts'
import { createWarningLogger, type Warn } from './util/errors.ts'

export const name = 'dsh-better-edit'
export const inject = ['tools', 'systemPrompt', 'fs']

/** Starts the plugin. It never throws, because that would stop dsh from booting. */
export function apply(ctx: Context): void {
  const warn = createWarningLogger()
  try {
    startPlugin(ctx, warn)
  } catch (error) {
    warn(`Cannot start, so dsh keeps its own tools: ${(error as Error).message}`)
  }
}

function startPlugin(ctx: Context, warn: Warn): void {
  const home = getPluginHome(ctx)
  try {
    seedConfig(home)
    seedGuidance(home)
  } catch (error) {
    warn(`Cannot write the default settings to ${home}: ${(error as Error).message}`)
  }

  const registry = new AgentRegistry(ctx, home, warn)
  // Our registrations are in the agents' scopes, and would outlive this plugin.
  ctx.effect(() => () => registry.removeAllAgents())
  attachListeners(ctx, registry)

  for (const agent of ctx.get('agents')?.list() ?? []) registry.addAgent(agent)
  registry.runGarbageCollection()
}
