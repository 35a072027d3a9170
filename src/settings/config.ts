import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { parse } from 'yaml'
import * as z from 'zod/mini'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import { expandHome } from '../host/compatibility.ts'
import type { Warn } from '../util/errors.ts'
import { readUserFile, writeUserFile } from './user-file.ts'

const BOOLEAN = { schema: z.stringbool(), expected: 'true or false' }
const LIMIT = {
  schema: z.pipe(z.coerce.number(), z.int().check(z.gte(-1))),
  expected: 'a whole number from 0, or -1 for no limit',
}
const STORE_LOCATION = {
  schema: z.pipe(
    z.transform((value: string) =>
      /^(central|workspace)$/i.test(value) ? value.toLowerCase() : expandHome(value),
    ),
    z
      .string()
      .check(
        z.refine(
          (value) => /^(central|workspace)$/.test(value) || (isAbsolute(value) && !value.includes('\uFFFD')),
        ),
      ),
  ),
  expected: 'central, workspace or an absolute path',
}

/** Each schema takes a string, so that file values and environment variables are parsed identically. */
const defineSetting = <T>(
  kind: { schema: z.ZodMiniType<T>; expected: string },
  defaultValue: T,
  help: string,
) => ({
  ...kind,
  usual: defaultValue,
  help,
})

const SETTING_DEFINITIONS = {
  storeDir: defineSetting(
    STORE_LOCATION,
    'central',
    'Where anchors and undo are kept: central | workspace | an absolute path',
  ),
  autoGitignore: defineSetting(BOOLEAN, false, "Also list a workspace store in the workspace's .gitignore."),
  undo_ttl_s: defineSetting(
    LIMIT,
    604_800,
    'Seconds for which an edit can be undone. -1 keeps undo for ever.',
  ),
  storeMaxAgeS: defineSetting(
    LIMIT,
    2_592_000,
    'Stores unused for this many seconds are deleted. -1 keeps them.',
  ),
  storeMaxTotalBytes: defineSetting(
    LIMIT,
    524_288_000,
    'Above this total, stores are deleted. -1 sets no limit.',
  ),
  foldRereads: defineSetting(
    BOOLEAN,
    true,
    'In a re-read, fold the rows that the model still has in front of it.',
  ),
}

type Key = keyof typeof SETTING_DEFINITIONS
/** `isValid` is false after any warning: a limit that the user intended to disable may then apply. */
export type Settings = { [K in Key]: (typeof SETTING_DEFINITIONS)[K]['usual'] } & { isValid: boolean }

const KEYS = Object.keys(SETTING_DEFINITIONS) as Key[]
const TEMPLATE = `# Settings of dsh-better-edit. A change applies to the sessions that start after it.
${KEYS.map((key) => `\n# ${SETTING_DEFINITIONS[key].help}\n${key}: ${SETTING_DEFINITIONS[key].usual}\n`).join('')}`
const KEYS_BY_ENVIRONMENT_VARIABLE = {
  DSH_BETTER_EDIT_STORE_DIR: 'storeDir',
  DSH_BETTER_EDIT_AUTO_GITIGNORE: 'autoGitignore',
}

export function parseMapping(text: string): [string, unknown][] {
  // Pasted text and Chinese input methods produce spaces and colons that YAML does not accept.
  const normalizedText = text.replace(/^( *\w+)[:：][ \t\u00a0\u3000]*/gm, '$1: ')
  const value: unknown = parse(normalizedText, {
    schema: 'failsafe',
    customTags: ['null'],
    logLevel: 'error',
  })
  if (value && !isRecord(value)) throw new Error('Expected "key: value" lines.')
  return Object.entries(value || {})
}

/** The settings are flat, so the valid lines of a malformed file still apply. */
function readEntries(file: string, reportInvalidSetting: Warn): [string, unknown][] {
  let text = ''
  try {
    text = readUserFile(file, { isLenient: true }) ?? ''
    // The template has only defaults, and skipping it avoids loading the YAML parser at boot.
    return text === TEMPLATE ? [] : parseMapping(text)
  } catch (error) {
    reportInvalidSetting(
      `${file}: ${(error as Error).message.split('\n')[0]} What cannot be read keeps its default.`,
    )
  }
  return text.split('\n').flatMap((line) => {
    try {
      return parseMapping(line.trim())
    } catch {
      return []
    }
  })
}

export function seedConfig(home: string): void {
  if (!existsSync(join(home, 'config.yaml'))) writeUserFile(join(home, 'config.yaml'), TEMPLATE)
}

export function loadSettings(home: string, warn: Warn): Settings {
  const settings = Object.fromEntries([
    ...KEYS.map((key) => [key, SETTING_DEFINITIONS[key].usual]),
    ['isValid', true],
  ]) as Settings
  const reportInvalidSetting = (message: string): void => {
    settings.isValid = false
    warn(message)
  }
  const applySetting = (source: string, name: string, value: unknown): void => {
    const key = KEYS.find((key) => key.toLowerCase() === name.trim().toLowerCase())
    const text = typeof value === 'string' ? value.trim() : undefined
    if (!key) reportInvalidSetting(`${source}: unknown key "${name}". The keys are ${KEYS.join(', ')}.`)
    else if (text !== '' && value !== null) {
      const parsed = text === undefined ? undefined : SETTING_DEFINITIONS[key].schema.safeParse(text).data
      if (parsed !== undefined) Object.assign(settings, { [key]: parsed })
      else
        reportInvalidSetting(
          `${source}: ${key} must be ${SETTING_DEFINITIONS[key].expected}, not ${JSON.stringify(value)}.`,
        )
    }
  }

  const file = join(home, 'config.yaml')
  for (const [name, value] of readEntries(file, reportInvalidSetting)) applySetting(file, name, value)
  for (const [variable, key] of Object.entries(KEYS_BY_ENVIRONMENT_VARIABLE))
    applySetting(variable, key, process.env[variable] ?? '')
  return settings
}
