// After dsh 0.2.3-alpha.2: in ptc mode `tools.get` finds only `run_code`, and a private `registered` finds the
// rest. Policies read a call's `definition`. With `withoutRegistered`, that private method is missing too.
import { overrideForPlugin } from './override.mjs'

export const inject = ['tools']

export function apply(ctx, { withoutRegistered = false } = {}) {
  const { tools } = ctx
  const isVisible = (name, scope) => name === 'run_code' || !tools.get('run_code', scope)
  overrideForPlugin(ctx, tools, 'get', (name, scope) =>
    isVisible(name, scope) ? tools.get(name, scope) : undefined,
  )
  overrideForPlugin(ctx, tools, 'schemas', (scope) =>
    tools.schemas(scope).filter(({ name }) => isVisible(name, scope)),
  )
  if (!withoutRegistered) overrideForPlugin(ctx, tools, 'registered', (name, scope) => tools.get(name, scope))
  ctx.on(
    'internal/dispatch',
    (_mode, event, [exec]) => {
      if (event === 'tools/pre-execute') exec.definition ??= tools.get(exec.name, exec.agent)
    },
    { global: true },
  )
}
