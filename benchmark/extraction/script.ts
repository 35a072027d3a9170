// The scripted model. Its only inputs are the method's name and line number, and the tool results.
import type { ParsedToolResult, ResultRange } from '../../test/support/parsed-tool-result.ts'
import type { ScriptedModel } from '../../test/support/script.ts'
import type { Method } from './oracle.ts'

export interface Attempt {
  readonly editCount: number
  readonly isApplied: boolean
  readonly addsPass: boolean
}

/** An outline does not show the file's indentation, so the script assumes that of PEP 8. */
const ASSUMED_INDENT = '    '

/** Returns the entries that contain the method's line, outermost first. */
function findEnclosingEntries(outline: ParsedToolResult, { lineNumber }: Method): ResultRange[] {
  return outline.outlineEntries.filter(({ first, last }) => first <= lineNumber && lineNumber <= last)
}

/** Moves `method` to the top level, directly above its class. */
export async function extractMethod(
  model: ScriptedModel,
  file_path: string,
  method: Method,
): Promise<Attempt> {
  const outline = await model.call('read', { file_path, outline: true, symbol: method.className })
  const [classEntry, methodEntry] = findEnclosingEntries(outline, method)
  if (!classEntry || !methodEntry) return { editCount: 0, isApplied: false, addsPass: false }

  const { from, to } = methodEntry
  const addsPass = !outline.outlineEntries.some(
    ({ first, last }) =>
      first > classEntry.first &&
      last <= classEntry.last &&
      (last < methodEntry.first || first > methodEntry.last),
  )
  const sendEdit = (indent: string): Promise<ParsedToolResult> =>
    model.call('edit', {
      file_path,
      edits: [
        ['move', from, to, 'before', classEntry.from],
        ['dedent', from, to, indent],
        ...(addsPass ? [['before', from, `${indent}pass`]] : []),
      ],
    })
  const result = await sendEdit(ASSUMED_INDENT)
  if (!result.isError) return { editCount: 1, isApplied: true, addsPass }
  // The refusal shows the first line that lacks the prefix.
  const shownIndent = /^\s*/.exec(result.rows[0]?.text ?? '')?.[0] || ASSUMED_INDENT
  return { editCount: 2, isApplied: !(await sendEdit(shownIndent)).isError, addsPass }
}
