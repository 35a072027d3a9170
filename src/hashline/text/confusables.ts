/** Replaces curly quotes, Unicode dashes and Unicode spaces with their ASCII equivalents. Preserves the length. */
export function normalizeConfusables(text: string): string {
  return text
    .replace(/[‘’‚ʼ′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
}

/** Returns a key that is equal for names which differ only in case, confusables, whitespace or underscores. */
export function normalizeName(name: string): string {
  const isAscii = /^[ -~]*$/.test(name)
  const normalizedName = isAscii ? name : normalizeConfusables(name.normalize('NFKC'))
  return normalizedName.toLowerCase().replace(/[\s_]/g, '')
}
