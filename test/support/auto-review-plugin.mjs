// A dsh plugin that selects the Auto review permission mode for every session, as a user does in the web UI.
export const inject = ['permissionPresets']

export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => {
    ctx.permissionPresets.set(agent.session, 'auto')
  })
}
