// dsh 0.2.2: `fs.deleteFile`, with a version guard and the sandbox.
import { unlink } from 'node:fs/promises'
import { overrideForPlugin } from './override.mjs'

export const inject = ['fs']

export function apply(ctx) {
  const { fs } = ctx
  overrideForPlugin(ctx, fs, 'deleteFile', async (target, { version }, signal, policy) => {
    // An empty `writeText` applies the version guard and the sandbox.
    const { before } = await fs.writeText(target, '', { kind: 'replaceIfVersion', version }, signal, policy)
    await unlink(fs.processPath(target))
    return { before }
  })
}
