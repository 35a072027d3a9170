import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Cli, PROJECT_DIRECTORY } from '../support/cli.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import { createTarball, createTempWorkspace } from './fixture.ts'

const LISTING_PLUGIN = `import { writeFileSync } from 'node:fs'
  export const inject = ['pluginManager']
  export async function apply(ctx) {
    writeFileSync('bundles.json', JSON.stringify(await ctx.pluginManager.listBundles()))
  }`

const readProjectFile = (path: string) => readFileSync(join(PROJECT_DIRECTORY, path))

// dsh 0.1.0 has no plugin manager.
it.runIf(IS_CURRENT_HOST)(
  "lists the tarball's icon, titles and descriptions in the plugin manager",
  async () => {
    const disk = createTempWorkspace({ 'listing.mjs': LISTING_PLUGIN })
    const dsh = new Cli(disk)
    await dsh.addPlugin(createTarball(disk.root))
    await dsh.runTask(async () => undefined, {
      patch: [{ insert: [{ id: 'listing', name: disk.getPath('listing.mjs') }] }],
    })

    const [en, zh] = ['en', 'zh'].map(
      (id) => JSON.parse(readProjectFile(`locale/${id}.json`).toString()).meta,
    )
    const bundle = JSON.parse(disk.read('bundles.json')).find(({ name }) => name === 'dsh-better-edit')
    expect(bundle.meta).toEqual({
      title: { en: en.title, zh: zh.title },
      description: { en: en.description, zh: zh.description },
      icon: `data:image/svg+xml;base64,${readProjectFile('assets/logo.svg').toString('base64')}`,
    })
  },
)
