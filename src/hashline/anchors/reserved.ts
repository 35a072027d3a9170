const parseWordSet = (wordList: string): ReadonlySet<string> => new Set(wordList.split(/\s+/))

/** Placeholders that a model may generate, and the example anchors in the guidance. Case-insensitive. */
const PLACEHOLDERS = parseWordSet('abc bcd cde def ghi jkl mno pqr xyz foo bar baz qux tbd 1a2 a1b')

/** Words for a position or an action, which a model may send instead of an anchor. Case-insensitive. */
export const POSITION_WORDS = parseWordSet('end top eof all new old add cut del')

/** Case-insensitive. */
const OFFENSIVE_WORDS =
  parseWordSet(`ass bum cok cum dic dik die fag fap fck fuc fuk fuq fux gay gyp hoe jap jew kik kys
  nig pee poo sex sht suc suk tit twa vag wog wop wtf`)

/** At the start of a row, these keywords could be misinterpreted as code. Only the lower-case form is reserved. */
const KEYWORDS =
  parseWordSet(`and any asm del dim div dyn end enc env eof err for fun get has inc int len let map max
  min mod mut new nil not num obj old out pub put raw ref rem ret row run set src std str sub sum try use val
  var xor yes`)

/** Returns true if `name` must never be allocated: it is a number, one repeated character, or a listed word. */
export function isReservedAnchorName(name: string): boolean {
  const lowerCaseName = name.toLowerCase()
  return (
    /^(\d+|(.)\2\2)$/.test(lowerCaseName) ||
    PLACEHOLDERS.has(lowerCaseName) ||
    POSITION_WORDS.has(lowerCaseName) ||
    OFFENSIVE_WORDS.has(lowerCaseName) ||
    KEYWORDS.has(name)
  )
}
