// A program that returns a tool's value gives the model its rows as JSON.
import { SEPARATOR } from '../hashline/anchors/anchor.ts'

const JSON_STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`
const STRING_LITERAL = new RegExp(JSON_STRING, 'g')
/** An element of `lines` in our values, and of `matches` in grep's. */
const LINE_OBJECTS = [
  new RegExp(String.raw`"anchor":\s*"(?<anchor>\w{3})",\s*"text":\s*(?<text>${JSON_STRING})`, 'g'),
  new RegExp(String.raw`"line":\s*(?<text>${JSON_STRING}),\s*"anchor":\s*"(?<anchor>\w{3})"`, 'g'),
]

function parseString(literal = ''): string {
  try {
    return JSON.parse(literal)
  } catch {
    return ''
  }
}

/** Returns the results and rows that `output` contains as JSON, in plain text. Empty if `output` is not JSON. */
export function decodeProgramOutput(output: string): string[] {
  if (!/^\s*[[{]/m.test(output)) return []
  const contents = Array.from(output.matchAll(STRING_LITERAL), ([literal]) => literal)
    .filter((literal) => literal.includes(SEPARATOR) || literal.includes('..'))
    .map(parseString)
  const rows = LINE_OBJECTS.flatMap((pattern) =>
    Array.from(
      output.matchAll(pattern),
      ({ groups }) => `${groups?.anchor}${SEPARATOR}${parseString(groups?.text)}`,
    ),
  )
  return [...contents, ...rows]
}
