// After dsh 0.2.3-alpha.2: `apply_patch` is enabled, and the prompt prefers it. This stub replaces a single line.
export const inject = ['tools', 'systemPrompt', 'fs', 'workingDirectory']

const ADVICE = 'Prefer apply_patch to edit for several files or regions.'

export function apply(ctx) {
  ctx.systemPrompt.section({ name: 'tool:apply_patch', order: 1350, text: ADVICE })
  ctx.tools.register({
    name: 'apply_patch',
    description: `Applies a patch. ${ADVICE}`,
    parameters: { type: 'object', properties: { input: { type: 'string' } }, required: ['input'] },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute({ input }, { agent, signal }) {
      const [, path, oldLine, newLine] = /^\*\*\* Update File: (.*)\n@@\n-(.*)\n\+(.*)$/m.exec(input)
      const target = await ctx.fs.resolve(path, { cwd: await ctx.workingDirectory.ensure(agent, signal) })
      const lines = (await ctx.fs.readText(target, signal)).split('\n')
      const content = lines.map((line) => (line === oldLine ? newLine : line)).join('\n')
      const policy = ctx.get('sandboxPolicy').resolve({ session: agent.session })
      await ctx.fs.writeText(target, content, undefined, signal, policy)
      return `Patched ${path}`
    },
  })
}
