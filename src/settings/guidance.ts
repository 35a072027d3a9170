// The prompt sections that describe the tools: Markdown per preset, seeded by the plugin and editable by the user.
import { createHash } from 'node:crypto'
import { basename, join } from 'node:path'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import type { Warn } from '../util/errors.ts'
import { parseMapping } from './config.ts'
import { readUserFile, writeUserFile } from './user-file.ts'

export const DEFAULT_GUIDANCE = {
  read:
    'Use read and grep, not the shell. Read little, in few steps: read symbols that you know; else the outline, or grep narrowly, with whole or a small context, and edit from its rows. ' +
    'A row is anchor│line; an entry "12-30 abc..def" gives the first and last anchor of lines 12-30.',
  edit:
    'Use edit, not the shell, for all changes to a file in one call (write a new file first). For rows abc│a = 1 and def│b = 2, [["abc","def","a = 3"]] replaces both. ' +
    'A result "+4 ghi (-2)" means new line 4 is ghi, and 2 went. Other anchors stay valid; syntax errors are reported: do not re-read or diff.',
  undo_last_edit: 'Undo mistakes; do not retype.',
}

export type GuidedTool = keyof typeof DEFAULT_GUIDANCE

export interface Guidance {
  readonly text: string
  readonly order?: number
}

/** `code` is the older name of `ptc`. */
const PRESETS = ['standard', 'ptc', 'code', 'minimal', 'cordis']
const FALLBACK_PRESET = 'standard'

/** The digest of each file as we last seeded it, which distinguishes our text from the user's. */
const SEED_DIGESTS_FILE = '.seeded.json'

const computeDigest = (text: string): string =>
  createHash('sha256').update(text.trim()).digest('hex').slice(0, 16)

function tryOrUndefined<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** Writes the files that are missing, empty, or unmodified since an earlier version seeded them. */
export function seedGuidance(home: string, defaults: Record<GuidedTool, string> = DEFAULT_GUIDANCE): void {
  const storedDigests: unknown = tryOrUndefined(() =>
    JSON.parse(readUserFile(join(home, SEED_DIGESTS_FILE)) ?? '{}'),
  )
  const seedDigests = isRecord(storedDigests) ? { ...storedDigests } : {}
  for (const preset of PRESETS) {
    for (const [tool, text] of Object.entries(defaults)) {
      const name = `${preset}/${tool}.md`
      // An unreadable file is left unchanged, and `loadGuidance` reports the cause.
      const currentText = tryOrUndefined(() => (readUserFile(join(home, name)) ?? '').trim())
      if (
        currentText === undefined ||
        (currentText && currentText !== text && computeDigest(currentText) !== seedDigests[name])
      )
        continue
      if (currentText !== text) writeUserFile(join(home, name), `${text}\n`)
      seedDigests[name] = computeDigest(text)
    }
  }
  if (JSON.stringify(seedDigests) !== JSON.stringify(storedDigests))
    writeUserFile(join(home, SEED_DIGESTS_FILE), JSON.stringify(seedDigests))
}

function parseGuidance(source: string): Guidance {
  const [firstLine = '', ...lines] = source.split('\n')
  if (firstLine.trim() !== '---') return { text: source }
  if (lines.length === 0) return { text: '' }
  const closingIndex = lines.findIndex((line) => line.trim() === '---')
  if (closingIndex < 0) throw new Error('The front matter has no closing "---".')

  const text = lines
    .slice(closingIndex + 1)
    .join('\n')
    .trim()
  const order = parseMapping(lines.slice(0, closingIndex).join('\n')).find(
    ([key]) => key.toLowerCase() === 'order',
  )?.[1]
  if (!order) return { text }
  if (typeof order !== 'string' || !Number.isFinite(Number(order))) throw new Error('order must be a number.')
  return { text, order: Number(order) }
}

/** A preset with no file of its own uses that of `standard`. */
export function loadGuidance(
  home: string,
  preset: string | undefined,
  tool: GuidedTool,
  warn: Warn,
): Guidance {
  for (const directory of new Set([basename(preset ?? FALLBACK_PRESET), FALLBACK_PRESET])) {
    const file = join(home, directory, `${tool}.md`)
    try {
      const source = readUserFile(file)?.trim()
      if (source) return parseGuidance(source)
      if (PRESETS.includes(directory)) break
    } catch (error) {
      warn(`${file}: ${(error as Error).message.split('\n')[0]} The default guidance is used.`)
      break
    }
  }
  return { text: DEFAULT_GUIDANCE[tool] }
}
