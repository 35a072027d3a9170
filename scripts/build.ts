// Builds lib/. With --check, builds into a temporary directory and fails if the committed lib/ differs.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { bundleForNode } from './bundling.ts'

/** The licences of the grammars whose package does not include them. */
const GRAMMAR_LICENCE_DIRECTORY = 'scripts/grammar-licences'

function formatNotice(name: string, licencePath: string): string {
  return `## ${name}\n\n${readFileSync(licencePath, 'utf8').replaceAll('\r', '').trim()}\n`
}

/** Returns the licence texts of the packages that contain `inputPaths`, as Markdown. */
function formatLicences(inputPaths: string[]): string {
  const packages = new Set(
    inputPaths.flatMap((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  )
  const notices = [...packages].sort().map((name) => {
    const directory = join('node_modules', name)
    const file = readdirSync(directory).find((entry) => /^licen[cs]e/i.test(entry))
    if (!file) throw new Error(`${directory} has no licence file.`)
    return formatNotice(name, join(directory, file))
  })
  const grammarNotices = readdirSync(GRAMMAR_LICENCE_DIRECTORY).map((file) =>
    formatNotice(basename(file, '.txt'), join(GRAMMAR_LICENCE_DIRECTORY, file)),
  )
  return ['# Licences of the bundled packages\n', ...notices, ...grammarNotices].join('\n')
}

/**
 * dsh's web UI does not start if a plugin's factory throws, so the factory catches errors and returns an empty plugin.
 * @returns the paths of the bundled modules.
 */
async function buildClient(directory: string): Promise<string[]> {
  const { metafile } = await build({
    metafile: true,
    entryPoints: { client: 'src/client/index.ts' },
    outdir: directory,
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    external: ['react', '@deepseek-ai/*'],
    loader: { '.css': 'text' },
    banner: {
      js: `// Generated from src/client/ by \`npm run build\`. Do not edit.
window.__ModuleLoader__.load({ id: "dsh-better-edit", factory(require) { const module = {}; try {`,
    },
    footer: {
      js: `return module.exports; } catch (error) {
console.warn("dsh-better-edit: the cards did not load.", error); return { apply() {} }; } } });`,
    },
  })
  return Object.keys(metafile.inputs)
}

async function buildAll(directory: string): Promise<void> {
  const clientInputPaths = await buildClient(directory)
  const inputPaths = await bundleForNode({ index: 'src/index.ts', hashline: 'src/library.ts' }, directory)
  writeFileSync(join(directory, 'LICENSES.md'), formatLicences([...inputPaths, ...clientInputPaths]))
  // Node runs the script directly, because on Windows `tsc` is a .cmd file, which requires a shell.
  const tscArguments = ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json']
  execFileSync(process.execPath, [...tscArguments, '--outDir', join(directory, 'types')], {
    stdio: 'inherit',
  })
}

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'dsh-better-edit-build-'))
try {
  await buildAll(temporaryDirectory)
  if (!process.argv.includes('--check')) {
    rmSync('lib', { recursive: true, force: true })
    cpSync(temporaryDirectory, 'lib', { recursive: true })
  } else if (
    spawnSync('git', ['diff', '--no-index', '--stat', 'lib', temporaryDirectory], { stdio: 'inherit' }).status
  ) {
    console.error('lib/ is stale. Run `npm run build` and commit the result.')
    process.exitCode = 1
  }
} finally {
  rmSync(temporaryDirectory, { recursive: true, force: true })
}
