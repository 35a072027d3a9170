// Plans one change for each file that reverts all its selected entries, latest first.
import { formatLineConflict, SUMMARIES } from '../cards/undo-command.ts'
import { LineMap } from '../hashline/align/line-map.ts'
import { getElement } from '../hashline/arrays.ts'
import { type ExistenceChange, type FileChange, planTextReplacement } from '../hashline/edit/change.ts'
import { planUndo } from '../hashline/edit/undo.ts'
import { mapHunksToCurrentText } from '../hashline/edit/undo-hunks.ts'
import { areFormatsCompatible, hasMovedLinesOut } from '../hashline/edit/undo-record.ts'
import { fileErrors } from '../hashline/errors/error-messages.ts'
import { ToolError, withErrorPath } from '../hashline/errors/tool-error.ts'
import { FileState } from '../hashline/state/file-state.ts'
import { INITIAL_FLAGS } from '../hashline/state/line-flags.ts'
import type { Syntax } from '../hashline/syntax.ts'
import { decodeForUndo } from '../hashline/text/decode.ts'
import { Text } from '../hashline/text/text.ts'
import { ABSENT_VERSION, type FileSnapshot, MAX_CALL_BYTES } from '../host/file-system-adapter.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { computeDigest, type StoredUndoRecord, type UndoLogEntry } from '../store/tables/changes.ts'
import { CommandError } from './command.ts'
import { formatLineRanges, type LeftReason, limitFileLines } from './report.ts'
import type { Selection } from './select-changes.ts'
import type { UserUndoLog } from './user-undo-log.ts'

export interface FilePlan {
  readonly file: string
  /** As results show it. */
  readonly path: string
  /** The entries that count as reverted afterwards. */
  readonly entries: readonly UndoLogEntry[]
  /** Undefined if the file stays as it is. */
  readonly change?: FileChange
  /** Set for a created file that is not deleted. `entry` created it, and is not in `entries`. */
  readonly keptCreation?: { readonly entry: UndoLogEntry; readonly reason: LeftReason }
}

interface RevertInput {
  readonly call: ToolCallContext
  readonly log: UserUndoLog
  readonly path: string
  readonly snapshot: FileSnapshot
  /** Oldest first. */
  readonly entries: readonly UndoLogEntry[]
  readonly hasLaterChanges: boolean
}

/** The text of a file before and after its entries are reverted. */
interface TextPair {
  readonly currentText: Text
  readonly revertedText: Text
}

/** A file that cannot be reverted. The message is its line in the result. */
class Conflict extends Error {}

function loadRecord({ log, path }: RevertInput, entry: UndoLogEntry): StoredUndoRecord {
  if (entry.state === 'created')
    throw new Conflict(`${path}: the agent created it again after it was deleted.`)
  if (entry.state === 'expired') throw new Conflict(`${path}: its undo record has expired.`)
  if (entry.state !== 'done' && entry.size > 1)
    throw new Conflict(`${path}: a change of it was interrupted, and could not be rolled back yet.`)
  const record = log.findRecord(entry)
  if (!record) throw new Conflict(`${path}: a change of it has no undo record.`)
  return record
}

function decodeFile(path: string, { after }: StoredUndoRecord, bytes: Buffer): Text {
  try {
    const text = decodeForUndo(after, bytes)
    if (areFormatsCompatible(text.format, after.format)) return text
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
  }
  throw new Conflict(`${path}: it was converted to another encoding or line ending later.`)
}

/** Returns the conflict of `record` with `state`, in the line numbers of `currentText`, which is on disk. */
function createLineConflict(
  path: string,
  state: FileState,
  record: StoredUndoRecord,
  { currentText, syntax }: { currentText: Text; syntax: Syntax },
): Conflict {
  const lineMap = new LineMap(state.text, currentText)
  const spans = mapHunksToCurrentText(state, record, syntax)
    .filter(({ isIntact }) => !isIntact)
    .map(({ currentSpan }) => lineMap.mapSpan(currentSpan))
  if (spans.length === 0) return new Conflict(`${path}: it changed later.`)
  return new Conflict(formatLineConflict(path, formatLineRanges(spans, currentText.lineCount)))
}

/** Returns undefined if the file already has the text from before `records`. Throws a `Conflict` if one is stale. */
function revertRecords(
  { call, path, snapshot, hasLaterChanges }: RevertInput,
  records: readonly StoredUndoRecord[],
  syntax: Syntax,
): TextPair | undefined {
  const file = call.openFiles.getFileRef(snapshot.target)
  let texts: TextPair | undefined
  let remainingRecords = records
  for (;;) {
    const bytes = texts?.revertedText.bytes ?? snapshot.bytes
    const digest = computeDigest(bytes)
    // Another program, such as git, has reverted these records already, or their write was interrupted.
    const revertedIndex = remainingRecords.findIndex(({ digests }) => digests[0] === digest)
    if (revertedIndex >= 0 && !hasLaterChanges) remainingRecords = remainingRecords.slice(0, revertedIndex)
    const record = remainingRecords.at(-1)
    if (!record) return texts
    const state = new FileState(file, decodeFile(path, record, bytes))
    const currentText = texts?.currentText ?? state.text
    try {
      texts = { currentText, revertedText: planUndo(state, record, { syntax }).after.text }
    } catch (error) {
      if (!(error instanceof ToolError) || error.code !== 'E_UNDO_STALE') throw error
      throw createLineConflict(path, state, record, { currentText, syntax })
    }
    remainingRecords = remainingRecords.slice(0, -1)
  }
}

function createChange(
  { call, snapshot }: RevertInput,
  { currentText, revertedText }: TextPair,
  existence?: ExistenceChange,
): FileChange {
  const before = call.openFiles.openDetachedFile(snapshot, currentText)
  const change = planTextReplacement(before, revertedText, {
    kind: 'inserted',
    getFlags: () => INITIAL_FLAGS,
  })
  return { ...change, existence }
}

type FileOutcome = Partial<Pick<FilePlan, 'change' | 'keptCreation' | 'entries'>>

async function planEditedFile(
  input: RevertInput,
  records: readonly StoredUndoRecord[],
): Promise<FileOutcome> {
  const texts = await input.call.withSyntax((syntax) => revertRecords(input, records, syntax))
  if (!texts || texts.revertedText.bytes.equals(input.snapshot.bytes)) return {}
  return { change: createChange(input, texts) }
}

/** Returns the deletion of a file that has no changes since `creationEntry` except `editEntries`, or why it stays. */
async function planDeletion(
  input: RevertInput,
  creationEntry: UndoLogEntry,
  editEntries: readonly UndoLogEntry[],
): Promise<FileChange | LeftReason> {
  const { call, log, path, snapshot } = input
  const creation = log.findRecord(creationEntry)
  if (!creation) return 'unverified'
  try {
    const records = editEntries.map((entry) => loadRecord(input, entry))
    const texts = await call.withSyntax((syntax) => revertRecords(input, records, syntax))
    const createdBytes = texts?.revertedText.bytes ?? snapshot.bytes
    if (computeDigest(createdBytes) !== creation.digests[1]) return 'changed'
    if (!call.fileSystem.canDelete) return 'unsupported'
    const currentText = texts?.currentText ?? decodeFile(path, creation, snapshot.bytes)
    return createChange(input, { currentText, revertedText: Text.parse(Buffer.alloc(0)) }, 'deleted')
  } catch (error) {
    if (error instanceof Conflict) return 'changed'
    throw error
  }
}

/** Deletes a file that the entries created, if it has the bytes that the last of them wrote and no others. */
async function planCreatedFile(input: RevertInput): Promise<FileOutcome> {
  const { log, entries } = input
  const creationIndex = entries.findLastIndex(({ state }) => state === 'created')
  const editEntries = entries.slice(creationIndex + 1)
  const deletion = await planDeletion(input, getElement(entries, creationIndex), editEntries)
  if (typeof deletion !== 'string') return { change: deletion }

  const keptCreation = { entry: getElement(entries, 0), reason: deletion }
  // The undo removes moved lines from their destination, so they would be in no file unless they return to this one.
  const isMoveSource = editEntries.some((entry) => {
    const record = entry.size > 1 ? log.findRecord(entry) : undefined
    return record !== undefined && hasMovedLinesOut(record)
  })
  if (!isMoveSource) return { keptCreation, entries: [] }
  const records = editEntries.map((entry) => loadRecord(input, entry))
  return { ...(await planEditedFile(input, records)), keptCreation, entries: editEntries }
}

/** Creates the file that the user's undo, with `record`, deleted. */
function planDeletedFile(input: RevertInput, record: StoredUndoRecord): FileOutcome {
  const { call, path, snapshot } = input
  if (snapshot.version !== ABSENT_VERSION) {
    if (computeDigest(snapshot.bytes) === record.digests[0]) return {}
    throw new Conflict(`${path}: another file has this name now.`)
  }
  const state = call.openFiles.openDetachedFile(snapshot, Text.parse(snapshot.bytes))
  return { change: { ...planUndo(state, record), existence: 'created' } }
}

async function planFile(input: RevertInput): Promise<FileOutcome> {
  const { path, snapshot, entries } = input
  const isMissing = snapshot.version === ABSENT_VERSION
  if (getElement(entries, 0).state === 'created') return isMissing ? {} : planCreatedFile(input)
  const records = entries.map((entry) => loadRecord(input, entry))
  const firstRecord = getElement(records, 0)
  if (firstRecord.existence === 'deleted') return planDeletedFile(input, firstRecord)
  if (isMissing) throw new Conflict(`${path}: it was deleted or moved later.`)
  return planEditedFile(input, records)
}

/** Returns the plan of each file of `selection`. Throws a `CommandError` that names every conflict, if there is one. */
export async function planRevert(
  call: ToolCallContext,
  log: UserUndoLog,
  { entries: allEntries, filesWithLaterChanges }: Selection,
): Promise<FilePlan[]> {
  const plans: FilePlan[] = []
  const conflicts: string[] = []
  let totalBytes = 0
  for (const [file, entries] of Map.groupBy(allEntries, (entry) => entry.file)) {
    const target = await withErrorPath(file, () => call.fileSystem.resolve(file))
    const path = call.shortenPath(target.displayPath)
    try {
      if (target.targetKey !== file) throw new Conflict(`${path}: it is now a link to another file.`)
      const snapshot = await withErrorPath(target.displayPath, () => call.fileSystem.readIfPresent(target))
      totalBytes += snapshot.bytes.length
      if (totalBytes > MAX_CALL_BYTES) throw fileErrors.totalSizeExceeded()
      const hasLaterChanges = filesWithLaterChanges?.has(file) === true
      const outcome = await planFile({ call, log, path, snapshot, entries, hasLaterChanges })
      plans.push({ file, path, entries, ...outcome })
    } catch (error) {
      if (!(error instanceof Conflict)) throw error
      conflicts.push(error.message)
    }
  }
  if (conflicts.length > 0)
    throw new CommandError([SUMMARIES.conflict, ...limitFileLines(conflicts)].join('\n'))
  return plans
}
