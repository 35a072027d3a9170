/**
 * Overrides the member `name` of `service` with `replacement` for dsh-better-edit only, because the rest of
 * dsh 0.2.1 still needs the original. cordis gives each plugin a view of a service with its own `ctx`.
 */
export function overrideForPlugin(ctx, service, name, replacement) {
  const prototype = Object.getPrototypeOf(service)
  const original = Object.getOwnPropertyDescriptor(prototype, name)
  Object.defineProperty(prototype, name, {
    configurable: true,
    get() {
      return this.ctx.fiber.name === 'dsh-better-edit' ? replacement : original?.value
    },
  })
  ctx.effect(() => () => {
    if (original) Object.defineProperty(prototype, name, original)
    else delete prototype[name]
  })
}
