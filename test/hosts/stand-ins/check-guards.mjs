// dsh 0.2.2: `guardReason` becomes `checkGuards`, which may return `{reason}`, and `execute` takes a batch.
import { overrideForPlugin } from './override.mjs'

export const inject = ['tools']

export function apply(ctx) {
  const { tools } = ctx
  overrideForPlugin(ctx, tools, 'guardReason', undefined)
  overrideForPlugin(ctx, tools, 'checkGuards', (exec) => {
    const reason = tools.guardReason(exec)
    return reason === undefined ? undefined : { reason }
  })
  overrideForPlugin(ctx, tools, 'execute', (batch) => Promise.all(batch.map((exec) => tools.execute(exec))))
}
