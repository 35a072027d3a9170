// dsh 0.2.2: `fs.writeBytes`, with a version guard and the sandbox.
import { writeFile } from 'node:fs/promises'
import { overrideForPlugin } from './override.mjs'

export const inject = ['fs']

export function apply(ctx) {
  const { fs } = ctx
  overrideForPlugin(ctx, fs, 'writeBytes', async (target, bytes, intent, signal, policy) => {
    // An empty `writeText` applies the version guard and the sandbox.
    await fs.writeText(target, '', intent, signal, policy)
    await writeFile(fs.processPath(target), bytes)
    ctx.emit('stand-in/write-bytes', target.displayPath)
    return { version: (await fs.stat(target)).version }
  })
}
