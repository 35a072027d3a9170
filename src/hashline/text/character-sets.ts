// iconv-lite follows the WHATWG standard, in which names such as `latin1` denote a vendor's superset. Decoding with
// the superset is safe, but other programs reject or incorrectly decode a new character that only the superset has.
import { encodingErrors } from '../errors/error-messages.ts'
import { encode } from './codec.ts'

interface CharacterSet {
  /** Space-separated names, as `parseEncoding` normalizes them. */
  readonly names: string
  readonly superset: string
  /** Tests a non-ASCII character's bytes in the superset, read as one big-endian integer. */
  hasCode(code: number): boolean
}

const isBetween = (value: number, min: number, max: number): boolean => value >= min && value <= max
const isAboveC1Controls = (code: number): boolean => code >= 0xa0
/** Both bytes are in the range that EUC encodings use. */
const isEucPair = (code: number): boolean => isBetween(code >> 8, 0xa1, 0xfe) && (code & 0xff) >= 0xa1

/** The codes that GBK assigns within the rows of GB 2312. */
const GBK_ADDITIONS = [
  [0xa2a1, 0xa2b0],
  [0xa2e3, 0xa2e4],
  [0xa6d9, 0xa6fe],
  [0xa8bb, 0xa8c4],
  [0xaaa1, 0xaffe],
  [0xf8a1, 0xfefe],
] as const

const CHARACTER_SETS: readonly CharacterSet[] = [
  { names: 'ascii usascii ansix341968', superset: 'windows-1252', hasCode: () => false },
  {
    names: 'latin1 l1 iso88591 iso885911987 isoir100 csisolatin1 cp819 ibm819',
    superset: 'windows-1252',
    hasCode: isAboveC1Controls,
  },
  {
    names: 'latin5 l5 iso88599 iso885991989 isoir148 csisolatin5',
    superset: 'windows-1254',
    hasCode: isAboveC1Controls,
  },
  { names: 'tis620 iso885911', superset: 'windows-874', hasCode: isAboveC1Controls },
  {
    names: 'gb2312 csgb2312 gb231280 euccn chinese isoir58 csiso58gb231280',
    superset: 'gbk',
    hasCode: (code) => isEucPair(code) && !GBK_ADDITIONS.some(([min, max]) => isBetween(code, min, max)),
  },
  { names: 'euckr cseuckr', superset: 'windows-949', hasCode: isEucPair },
  {
    names: 'shiftjis sjis csshiftjis xsjis',
    superset: 'windows-31j',
    hasCode: (code) => code < 0x8500 || isBetween(code, 0x889f, 0xeaa4),
  },
  {
    names: 'big5 csbig5 cnbig5 xxbig5',
    superset: 'big5-hkscs',
    hasCode: (code) => isBetween(code, 0xa140, 0xf9fe),
  },
]

const CHARACTER_SETS_BY_NAME = new Map(
  CHARACTER_SETS.flatMap((characterSet) =>
    characterSet.names.split(' ').map((name) => [name, characterSet] as const),
  ),
)

/**
 * Throws E_BAD_ENCODING if the new text has a character that is outside the character set of `encoding`, and that
 * the old text lacks. The getters are called only for an encoding that has a superset.
 */
export function assertInCharacterSet(
  encoding: string,
  getNewText: () => string,
  getOldText: () => string,
): void {
  const characterSet = CHARACTER_SETS_BY_NAME.get(encoding)
  if (!characterSet) return
  let oldText: string | undefined
  for (const character of new Set(getNewText().replace(/\p{ASCII}+/gu, ''))) {
    const bytes = encode(character, encoding)
    if (characterSet.hasCode(bytes.readUIntBE(0, bytes.length))) continue
    oldText ??= getOldText()
    if (!oldText.includes(character))
      throw encodingErrors.onlyInSuperset(character, encoding, characterSet.superset)
  }
}
