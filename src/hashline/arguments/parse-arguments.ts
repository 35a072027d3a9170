// Helpers for untyped arguments, which tolerate the variants that models send.

export type Arguments = Readonly<Record<string, unknown>>

/** Returns true for an object that is neither null nor an array. */
export function isRecord(value: unknown): value is Arguments {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Returns true for undefined, null and `''`. Some providers fill every optional field with one of these. */
export function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || value === ''
}

/** Parses `value` if it is a string that contains a JSON array or object. Returns any other value unchanged. */
export function parseIfJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}

const normalizeKey = (key: string): string => key.toLowerCase().replace(/[_-]/g, '')

/** Builds the map for `resolveAliases` from each name and its space-separated aliases. Case, `_` and `-` are ignored. */
export function createAliasMap(aliasesByName: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  const nameByAlias = new Map<string, string>()
  for (const [name, aliases] of Object.entries(aliasesByName)) {
    for (const alias of `${name} ${aliases}`.trim().split(' ')) nameByAlias.set(normalizeKey(alias), name)
  }
  return nameByAlias
}

/**
 * Returns the arguments under their canonical names as `known`. `unknown` lists each key that is not in
 * `nameByAlias` or that conflicts with another alias of its name, unless its value is absent, false or zero.
 */
export function resolveAliases(
  args: Arguments,
  nameByAlias: ReadonlyMap<string, string>,
): { known: Arguments; unknown: string[] } {
  const known: Record<string, unknown> = {}
  const unknown: string[] = []
  for (const [key, value] of Object.entries(args)) {
    const name = nameByAlias.get(normalizeKey(key))
    if (name !== undefined && (isAbsent(known[name]) || known[name] === 0)) {
      known[name] = value ?? known[name]
      continue
    }
    const isDuplicate = name !== undefined && known[name] === value
    if (!isAbsent(value) && value !== false && value !== 0 && !isDuplicate) unknown.push(key)
  }
  return { known, unknown }
}
