// Parses the diffs that `src/cards/meta.ts` describes, in a meta or in an approval's reason.
import type { FileChangeMeta } from '../cards/meta.ts'
import type { CardMessage } from '../hashline/card-message.ts'

export interface CodeRow {
  readonly kind: 'kept' | 'removed' | 'added'
  readonly text: string
  /** Line numbers, where they are known. */
  readonly oldLineNumber?: number
  readonly newLineNumber?: number
  /** The other end of a moved line. `path` is undefined within one file. */
  readonly move?: { readonly lineNumber: number; readonly path?: string; readonly isChanged: boolean }
  truncation?: { readonly first: number; readonly last: number; readonly hasMore: boolean }
}

/** Precedes `count` moved rows, the first of which has its other end at `line`. */
export interface MoveRow {
  readonly kind: 'movedTo' | 'movedFrom'
  readonly count: number
  readonly line: number
  readonly path?: string
  readonly isChanged: boolean
}

/** `added` and `removed` count the omitted lines. Older versions did not always save them. */
interface OmissionRow {
  readonly kind: 'linesOmitted' | 'hunksOmitted'
  readonly count: number
  readonly added?: number
  readonly removed?: number
}

const FIXED_REMARK_KINDS = {
  '\\ only the line ending changed': 'ending',
  '\\ rest of the change not shown': 'changeTruncated',
  '\\ new file': 'newFile',
  '\\ previous content not shown': 'previousOmitted',
  '\\ BOM added': 'bomAdded',
  '\\ BOM removed': 'bomRemoved',
  '\\ final newline added': 'finalNewlineAdded',
  '\\ final newline removed': 'finalNewlineRemoved',
} as const

type FixedRemark = keyof typeof FIXED_REMARK_KINDS

export type RemarkRow =
  | MoveRow
  | OmissionRow
  | { readonly kind: 'gap' | (typeof FIXED_REMARK_KINDS)[FixedRemark] }
  | { readonly kind: 'encodingChanged'; readonly from: string; readonly to: string }
  | { readonly kind: 'endingsChanged'; readonly from: string; readonly to: string; readonly count: number }

export type DiffRow = CodeRow | RemarkRow

/** A file's change, whichever version saved it. The rows are parsed only when its card is expanded. */
export interface FileDiff extends Omit<FileChangeMeta, 'diff'> {
  readonly getRows: () => DiffRow[]
}

const ROW_KINDS_BY_SIGN: Readonly<Record<string, CodeRow['kind']>> = {
  ' ': 'kept',
  '-': 'removed',
  '+': 'added',
}

function parseMove(line: string): MoveRow | undefined {
  const [, count, changed, direction, lineNumber, quotedPath] =
    /^\\ (\d+) lines (changed and )?moved (to|from) line (\d+)(?: in (".*"))?$/.exec(line) ?? []
  if (count === undefined) return undefined
  return {
    kind: direction === 'to' ? 'movedTo' : 'movedFrom',
    count: Number(count),
    line: Number(lineNumber),
    path: quotedPath && JSON.parse(quotedPath),
    isChanged: changed !== undefined,
  }
}

function parseOmission(line: string): OmissionRow | undefined {
  const [, digits, subject = '', added, removed] =
    /^\\ (\d+) (added|removed|more) \w+(?: \(\+(\d+) -(\d+)\))? not shown$/.exec(line) ?? []
  if (digits === undefined) return undefined
  const count = Number(digits)
  if (subject !== 'more') return { kind: 'linesOmitted', count, [subject]: count }
  return { kind: 'hunksOmitted', count, ...(added && { added: Number(added), removed: Number(removed) }) }
}

function parseConversion(line: string): RemarkRow | undefined {
  const [, count, from, to = ''] =
    /^\\ (?:encoding|(\d+) line endings) changed from (\S+) to (\S+)$/.exec(line) ?? []
  if (from === undefined) return undefined
  return count
    ? { kind: 'endingsChanged', from, to, count: Number(count) }
    : { kind: 'encodingChanged', from, to }
}

/** Parses a remark that is a row of its own. Returns undefined for any other `line`. */
function parseAnnotation(line: string): RemarkRow | undefined {
  if (Object.hasOwn(FIXED_REMARK_KINDS, line)) return { kind: FIXED_REMARK_KINDS[line as FixedRemark] }
  return parseMove(line) ?? parseOmission(line) ?? parseConversion(line)
}

/** Returns the `move` of the row at `offset` below `moveRow`, or undefined if that row is not part of the move. */
function getRowMove(moveRow: MoveRow | undefined, offset: number): CodeRow['move'] {
  if (!moveRow || offset >= moveRow.count) return undefined
  return { lineNumber: moveRow.line + offset, path: moveRow.path, isChanged: moveRow.isChanged }
}

/** Sets the `truncation` of `row` if `line` is the remark that states its columns. */
function applyColumnsAnnotation(row: DiffRow | undefined, line: string): void {
  const [, firstColumn, lastColumn] = /^\\ columns (\d+) to (\d+)?/.exec(line) ?? []
  if (firstColumn === undefined || !row || !('text' in row)) return
  const first = Number(firstColumn)
  row.truncation = {
    first,
    last: Number(lastColumn ?? first + row.text.length - 1),
    hasMore: lastColumn !== undefined,
  }
}

/** Returns the numbered rows of `diff`. Unknown remarks are ignored. */
export function parseDiff(diff: string): DiffRow[] {
  const rows: DiffRow[] = []
  let oldLineNumber = 1
  let newLineNumber = 1
  let moveRow: MoveRow | undefined
  let moveOffset = 0
  let isFirstHunk = true
  for (const line of diff.split('\n')) {
    const kind = ROW_KINDS_BY_SIGN[line.charAt(0)]
    if (kind) {
      rows.push({
        kind,
        text: line.slice(1),
        oldLineNumber: kind === 'added' ? undefined : oldLineNumber++,
        newLineNumber: kind === 'removed' ? undefined : newLineNumber++,
        move: getRowMove(moveRow, moveOffset++),
      })
      continue
    }
    const hunkHeader = /^@@ -(\d+) \+(\d+)/.exec(line)
    if (hunkHeader) {
      if (!isFirstHunk) rows.push({ kind: 'gap' })
      isFirstHunk = false
      oldLineNumber = Number(hunkHeader[1])
      newLineNumber = Number(hunkHeader[2])
      continue
    }
    applyColumnsAnnotation(rows.at(-1), line)
    const annotation = parseAnnotation(line)
    if (!annotation) continue
    rows.push(annotation)
    if ('line' in annotation) {
      moveRow = annotation
      moveOffset = 0
    } else if (annotation.kind === 'linesOmitted') {
      moveRow = undefined
      oldLineNumber += annotation.removed ?? 0
      newLineNumber += annotation.added ?? 0
    }
  }
  return rows
}

export function toFileDiff({ diff, ...counts }: FileChangeMeta): FileDiff {
  return { ...counts, getRows: () => parseDiff(diff) }
}

export interface ApprovalRequest {
  readonly reason: string
  /** The requested sandbox mode. */
  readonly mode: string
  readonly justification: string
  readonly files: readonly FileDiff[]
  readonly notes: readonly CardMessage[]
  /** Whether some changed text is omitted. */
  readonly isPartial: boolean
}

/** Returns undefined for a `reason` that does not have the format of `src/cards/approval.ts`. */
export function parseApprovalReason(reason: string): ApprovalRequest | undefined {
  const [preamble = '', ...sections] = reason.split('\n=== ')
  const [, mode, justification = '', notesJson = '[]'] =
    /^escalate sandbox to (\S+): (.*)\nThis changes .*(?:(?:\nNote: .*)+\nNotes as JSON: (.*))?$/.exec(
      preamble,
    ) ?? []
  const files = sections.flatMap((section) => {
    const [header, quotedPath = '', added, removed, moved = 0, movedAndChanged = 0] =
      /^(".*") \(\+(\d+) -(\d+)(?:, (\d+) moved)?(?:, (\d+) changed and moved)?\)\n/.exec(section) ?? []
    if (header === undefined) return []
    return toFileDiff({
      path: JSON.parse(quotedPath),
      added: Number(added),
      removed: Number(removed),
      moved: Number(moved),
      movedAndChanged: Number(movedAndChanged),
      diff: section.slice(header.length),
    })
  })
  if (mode === undefined || files.length === 0 || files.length < sections.length) return undefined
  return {
    reason,
    mode,
    justification,
    files,
    notes: JSON.parse(notesJson),
    isPartial: /^\\ .* not shown$/m.test(reason),
  }
}
