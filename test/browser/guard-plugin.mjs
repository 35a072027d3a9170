// A dsh plugin that asks for approval of each edit of a file named guarded.txt.

/** It has the format of the plugin's requests, so only `displayReason` distinguishes the two. */
const REASON = 'escalate sandbox to none: Guard.\nThis changes "a".\n=== "a" (+1 -0)\n+a'

export function apply(ctx) {
  ctx.on('tools/pre-execute', (execution, next) => {
    const isGuarded = execution.name === 'edit' && execution.arguments.file_path?.endsWith('guarded.txt')
    return isGuarded
      ? { kind: 'ask', reason: REASON, displayReason: { en: 'This file is guarded.' } }
      : next()
  })
}
