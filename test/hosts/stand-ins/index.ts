// Stubs for changes in versions of dsh that cannot be installed. Each simulates one change on 0.2.1, from
// that version's source and upgrade notes.
import { join } from 'node:path'

/** The stubs that are dsh plugins, by the name of their file. */
export const STAND_IN_PLUGINS = [
  'prompt-without-tools',
  'check-guards',
  'write-bytes',
  'delete-file',
  'apply-patch',
  'ptc-hidden-tools',
] as const

export type StandInPlugin = (typeof STAND_IN_PLUGINS)[number]

/** Returns the path of the plugin `name`, for `import` or for the `name` of an inserted row. */
export function getStandInPath(name: StandInPlugin): string {
  return join(import.meta.dirname, `${name}.mjs`)
}

/** Every stub as rows of a CLI patch. `ptc-hidden-tools` has an effect only in ptc mode. */
export const STAND_IN_PATCHES: Readonly<Record<string, object[]>> = {
  ...Object.fromEntries(
    STAND_IN_PLUGINS.map((name) => [name, [{ insert: [{ id: name, name: getStandInPath(name) }] }]]),
  ),
  // dsh 0.2.2 ships this row disabled.
  'no-observation-policy': [{ id: 'fs-observation-policy', disabled: true }],
}
