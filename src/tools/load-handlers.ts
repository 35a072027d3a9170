let handlers: Promise<typeof import('./handlers.ts')> | undefined

/** Imports `handlers.ts` on the first call. Later calls skip the module resolution that `import()` would repeat. */
export function loadHandlers(): NonNullable<typeof handlers> {
  handlers ??= import('./handlers.ts')
  return handlers
}
