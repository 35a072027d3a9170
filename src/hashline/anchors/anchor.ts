import xxhash from 'xxhash-wasm'

/** The numeric value of an anchor name, which is three base-62 digits. */
export type Anchor = number

/** The name `AAA` is reserved, so its value can mean that a line has no anchor. */
export const NO_ANCHOR: Anchor = 0
export const ANCHOR_COUNT = 62 ** 3
export const SEPARATOR = '│'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'
const BASE = DIGITS.length
export const LETTER_COUNT = 26
const { h32, h32Raw } = await xxhash()

/** Returns the anchor with the given base-62 digits, most significant first. */
export function combineDigits(firstDigit: number, secondDigit: number, thirdDigit: number): Anchor {
  return (firstDigit * BASE + secondDigit) * BASE + thirdDigit
}

const getDigit = (anchor: Anchor, exponent: 0 | 1 | 2): number => Math.floor(anchor / BASE ** exponent) % BASE

/** Returns the three-character name of `anchor`. */
export function formatAnchor(anchor: Anchor): string {
  return (
    DIGITS.charAt(getDigit(anchor, 2)) +
    DIGITS.charAt(getDigit(anchor, 1)) +
    DIGITS.charAt(getDigit(anchor, 0))
  )
}

/** Returns undefined unless `name` is exactly three ASCII letters or digits. */
export function parseAnchor(name: string): Anchor | undefined {
  if (!/^[A-Za-z0-9]{3}$/.test(name)) return undefined
  return combineDigits(
    DIGITS.indexOf(name.charAt(0)),
    DIGITS.indexOf(name.charAt(1)),
    DIGITS.indexOf(name.charAt(2)),
  )
}

function toUpperCaseDigit(digit: number): number {
  const isLowerCase = digit >= LETTER_COUNT && digit < 2 * LETTER_COUNT
  return isLowerCase ? digit - LETTER_COUNT : digit
}

/** Returns the anchor whose name is the upper-case form of the name of `anchor`. */
export function foldAnchorCase(anchor: Anchor): Anchor {
  return combineDigits(
    toUpperCaseDigit(getDigit(anchor, 2)),
    toUpperCaseDigit(getDigit(anchor, 1)),
    toUpperCaseDigit(getDigit(anchor, 0)),
  )
}

/**
 * Hashes the `bytes` that a result described. The hashes are stored, so every caller's `seed` is part of the
 * stored format.
 */
export function hashAcknowledgement(seed: string, bytes: Buffer): number {
  return h32Raw(bytes, h32(seed)) | 0
}

/** Removes all ASCII whitespace. */
export function stripWhitespace(lineText: string): string {
  return lineText.replace(/[ \t-\r]+/g, '')
}

/** Returns the xxHash32 of `lineText` without its whitespace. It selects the line's preferred anchor. */
export function hashLine(lineText: string): number {
  return h32(stripWhitespace(lineText))
}
