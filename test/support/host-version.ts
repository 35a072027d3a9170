// The version of dsh that this process runs, selected by TEST_DSH_VERSION, and its packages.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Plugin } from '@deepseek-ai/cordis'
import { CURRENT_VERSION, UNPACKED_DIRECTORY } from '../hosts/install.ts'

/** The default version: the only version with all its packages on npm, so it requires only Node. */
export const NPM_VERSION = '0.1.0-rc.8'

/** The directory in which `NPM_VERSION` is installed. */
export const NPM_HOST_DIRECTORY = join(import.meta.dirname, '..', 'hosts', '0.1.0')

const HOST_VERSIONS = [NPM_VERSION, '0.1.5-rc.1', CURRENT_VERSION] as const

export type HostVersion = (typeof HOST_VERSIONS)[number]

/** A version without an entry runs only as an executable. */
const MODULE_DIRECTORIES: Partial<Record<HostVersion, string>> = {
  [NPM_VERSION]: join(NPM_HOST_DIRECTORY, 'node_modules/.pnpm/node_modules/'),
  // Resolving from the CLI's package also finds the packages nested in it, such as Auto review.
  [CURRENT_VERSION]: join(UNPACKED_DIRECTORY, 'node_modules/@deepseek-ai/dsh/'),
}

export const HOST_VERSION = (process.env.TEST_DSH_VERSION || NPM_VERSION) as HostVersion
if (!HOST_VERSIONS.includes(HOST_VERSION))
  throw new Error(`TEST_DSH_VERSION is ${HOST_VERSION}, but must be one of ${HOST_VERSIONS.join(', ')}.`)

export const IS_CURRENT_HOST = HOST_VERSION === CURRENT_VERSION

/** Resolves `name`, which is a package of the `@deepseek-ai` scope or a file that one exports. */
export function resolveHostModule(name: string): string {
  const directory = MODULE_DIRECTORIES[HOST_VERSION]
  if (!directory) throw new Error(`Cannot resolve ${name}: dsh ${HOST_VERSION} runs only as an executable.`)
  return createRequire(directory).resolve(`@deepseek-ai/${name}`)
}

/** Imports the package `name` of the `@deepseek-ai` scope. */
export function importHostModule<Module = { default?: Plugin }>(name: string): Promise<Module> {
  return import(pathToFileURL(resolveHostModule(name)).href)
}
