// dsh 0.2.2: listeners of `system-prompt/assemble` get no `tools`, and a `tools` that they return is ignored.
export function apply(ctx) {
  ctx.on(
    'system-prompt/assemble',
    async (assembly, _context, next) => {
      const { tools } = assembly
      delete assembly.tools
      return { ...(await next()), tools }
    },
    { prepend: true },
  )
}
