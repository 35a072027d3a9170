// Trials of `read`: whether `symbol` finds a definition, and the token count of its result.
import type { FileChange } from '../slips/corpus.ts'
import { readFile } from './library-calls.ts'
import type { ReferenceDefinition } from './reference-definitions.ts'
import { removeWhitespace, type TrialResult } from './trial.ts'

export interface LookupResult extends TrialResult {
  readonly usedTextSearch: boolean
  /** The `read` output, if none of its rows contains the requested name. */
  readonly outputWithoutName: string | undefined
}

function getOutputWithoutName(output: string, name: string): string | undefined {
  const rows = output.match(/^\d+ \w{3}│.*/gm) ?? []
  const lastComponent = removeWhitespace(name.replace(/.*\.(?=.)/, ''))
  return rows.some((row) => removeWhitespace(row).includes(lastComponent)) ? undefined : output
}

/** The trial passes if the result has the row of the definition's line. */
export async function lookUpDefinition({
  file,
  name,
  kind,
  lineIndex,
}: ReferenceDefinition): Promise<LookupResult> {
  const output = await readFile(file, { symbol: name, numbers: true })
  const isFound = new RegExp(String.raw`^${lineIndex + 1} \w{3}│`, 'm').test(output)
  return {
    file,
    lineIndex,
    failure: isFound ? undefined : `${kind} ${name} was not found`,
    usedTextSearch: /^\[.*text search/m.test(output),
    outputWithoutName: getOutputWithoutName(output, name),
  }
}

/** Returns the results for a misspelled name, and for an absent member of the definition. */
export async function lookUpAbsentNames({ file, name }: ReferenceDefinition): Promise<string[]> {
  return [await readFile(file, { symbol: `${name}Zq` }), await readFile(file, { symbol: `${name}.absentZq` })]
}

/** Returns the ratio of the tokens of the outline's first page to those of the file. */
export async function measureOutlineCost(file: FileChange, countTokens: (text: string) => number) {
  const output = await readFile(file, { outline: true })
  return { ratio: countTokens(output) / countTokens(file.newText), isPaged: /offset=\d+\.\]$/.test(output) }
}
