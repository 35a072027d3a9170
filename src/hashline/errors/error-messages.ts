// Every error message of the tools. Each function returns a `ToolError`; the caller throws it.

import {
  type ApprovalFailure,
  type Cause,
  type CharacterDifference,
  type DiskErrorCode,
  type TruncatedList,
  toNumberedRange,
  truncateList,
} from '../card-message.ts'
import { formatLineNumbers, getSpanLength, type Span } from '../span.ts'
import { formatList } from '../text/format-list.ts'
import { REMEDIATIONS, type RefusalCode } from './remediations.ts'
import { quoteText, ToolError } from './tool-error.ts'

const createErrorFactory = (code: RefusalCode) => (cause: Cause, message: string, remediation?: string) =>
  new ToolError(code, cause, message, remediation)
const createPayloadError = createErrorFactory('E_BAD_PAYLOAD')
const createStaleRangeError = createErrorFactory('E_STALE_RANGE')
const createStaleAnchorError = createErrorFactory('E_STALE_ANCHOR')
const createBadAnchorError = createErrorFactory('E_BAD_ANCHOR')
const createUnservedRangeError = createErrorFactory('E_UNSERVED_RANGE')
const createEncodingError = createErrorFactory('E_BAD_ENCODING')
const createDecodeError = createErrorFactory('E_DECODE_FAILED')
const createLargeFileError = createErrorFactory('E_LARGE_FILE')
const createAccessError = createErrorFactory('E_ACCESS')
const createUnsupportedFileError = createErrorFactory('E_UNSUPPORTED_FILE')
const createUndoUnavailableError = createErrorFactory('E_UNDO_UNAVAILABLE')

/** Appends a full stop to `reason`, which dsh or another plugin wrote, unless it already ends a sentence. */
function terminateSentence(reason: string): string {
  const text = reason.trimEnd()
  return /\p{Sentence_Terminal}$/u.test(text) ? text : `${text}.`
}

function markRetryable(error: ToolError): ToolError {
  error.isRetryable = true
  return error
}

const formatLineRange = ({ start, end }: Span): string =>
  end - start === 1 ? `Line ${end}` : `The range of lines ${start + 1}-${end}`

function formatDifference(difference: CharacterDifference | undefined): string {
  if (!difference) return ''
  return ` Where you sent ${formatCharacter(difference.requested)}, the file has ${formatCharacter(difference.actual)}.`
}

const RETRY_REMEDIATION = 'If that is intended, send the same call again.'

export const argumentErrors = {
  unknownArguments: (names: readonly string[], knownNames: readonly string[]) =>
    createPayloadError(
      { kind: 'unknownArguments', names: truncateList(names) },
      `${names.map(quoteText).join(', ')} cannot be used here.`,
      `The arguments are ${knownNames.join(', ')}.`,
    ),
  unknownItemSyntax: (subject: string, usages: string) =>
    createPayloadError(
      { kind: 'malformedItem' },
      `${subject} is not an item form.`,
      `The forms are ${usages}. To delete, text is "".`,
    ),
  invalidJson: () =>
    createPayloadError(
      { kind: 'invalidJson' },
      'edits is a string that is not valid JSON.',
      'Send it as a list, with line breaks in its texts as \\n.',
    ),
  alsoInWithoutReplaceAll: () =>
    createPayloadError(
      { kind: 'alsoInWithoutReplaceAll' },
      'also_in applies only "every" and "word" items, and the call has none.',
    ),
  tooManyFiles: (count: number, maxCount: number) =>
    createPayloadError(
      { kind: 'tooManyFiles', count, maxCount },
      `also_in names ${count} files; the maximum is ${maxCount}.`,
    ),
  indentOutsideMovedLines: (path: string) =>
    createPayloadError(
      { kind: 'indentOutsideMovedLines', path },
      `It reindents lines of ${path} that the call does not move or copy here.`,
    ),
  notAnObject: () =>
    createPayloadError({ kind: 'invalidJson' }, 'The arguments are not a valid JSON object.'),
  invalidArgument: (name: string, expected: string) =>
    createPayloadError({ kind: 'invalidArgument', name }, `${name} must be ${expected}.`),
  missingPath: () =>
    createPayloadError({ kind: 'missingArgument', name: 'file_path' }, 'file_path is missing.'),
  conflictingPaths: () =>
    createPayloadError(
      { kind: 'conflictingArguments', names: ['file_path', 'path'] },
      'file_path and path name different files.',
    ),
  invalidItemCount: (count: number, maxCount: number) =>
    createPayloadError(
      { kind: 'invalidItemCount', count, maxCount },
      `edits has ${count} items; expected 1 to ${maxCount}.`,
    ),
  malformedItem: (usage: string) =>
    createPayloadError({ kind: 'malformedItem' }, `Expected the strings ${usage}.`),
  editsWithOldString: () =>
    createPayloadError(
      { kind: 'conflictingArguments', names: ['edits', 'old_string'] },
      'Send edits or old_string, not both.',
    ),
  missingOldString: () =>
    createPayloadError(
      { kind: 'missingArgument', name: 'old_string' },
      'new_string needs an old_string that is not empty.',
    ),
  missingJustification: () =>
    createPayloadError(
      { kind: 'missingArgument', name: 'justification' },
      'sandbox_permissions requires a justification.',
    ),
  offsetPastEnd: (offset: number, lineCount: number) =>
    createPayloadError(
      { kind: 'offsetPastEnd', offset, lineCount },
      `offset ${offset} is past the end; the file has ${lineCount} lines.`,
    ),
  replacesMovedRange: (moveItemIndex: number) =>
    createPayloadError(
      { kind: 'replacesMovedRange', itemNumber: moveItemIndex + 1 },
      `It replaces all lines that item ${moveItemIndex + 1} moves.`,
      'A move already removes its lines. To leave text in their place, insert it "before" the first of them.',
    ),
  circularMoves: () =>
    createPayloadError(
      { kind: 'circularMoves' },
      'Its destination is in lines that the call moves into its own range.',
    ),
  destinationInsideSource: (anchorName: string, source: Span) =>
    createPayloadError(
      { kind: 'destinationInsideSource', ...toNumberedRange(source) },
      `The destination ${anchorName} is inside the lines to move.`,
    ),
  batchAborted: (itemErrors: ToolError['itemErrors'], itemCount: number) => {
    const isRetryable = itemErrors.every(([, itemError]) => itemError.isRetryable)
    const error = new ToolError(
      'E_BATCH_ABORT',
      { kind: 'batchAborted', failedCount: itemErrors.length, itemCount },
      `${itemErrors.length} of ${itemCount} items failed.`,
      isRetryable ? RETRY_REMEDIATION : 'Then send the whole batch again.',
    )
    error.itemErrors = itemErrors
    return isRetryable ? markRetryable(error) : error
  },
  overlappingItem: (itemIndex: number) =>
    new ToolError(
      'E_BATCH_ABORT',
      { kind: 'overlappingItem', itemNumber: itemIndex + 1 },
      `It overlaps item ${itemIndex + 1}.`,
    ),
  emptiesFile: () =>
    new ToolError('E_EMPTY_RANGE', { kind: 'emptiesFile' }, 'The edit would leave the file empty.'),
  noopLoop: (count: number) =>
    new ToolError(
      'E_NOOP_LOOP',
      { kind: 'noopLoop', count },
      `This edit changes nothing, and was sent ${count} times.`,
    ),
}

export const searchErrors = {
  notUniqueInLine: (
    oldText: string,
    { anchorName, lineIndex }: { anchorName: string; lineIndex: number },
    matchCount: number,
    difference?: CharacterDifference,
  ) =>
    createPayloadError(
      matchCount > 0
        ? { kind: 'ambiguousInLine', text: oldText, line: lineIndex + 1 }
        : { kind: 'textNotFound', text: oldText, line: lineIndex + 1, difference },
      `${quoteText(oldText)} ${matchCount > 0 ? 'occurs more than once' : 'was not found'} in the line at ${anchorName}.${formatDifference(difference)}`,
      'Send text that occurs exactly once in that line.',
    ),
  notFound: (oldText: string, difference: CharacterDifference | undefined) =>
    createPayloadError(
      { kind: 'textNotFound', text: oldText, difference },
      `${quoteText(oldText)} was not found.${formatDifference(difference)}`,
      'Send the exact text, without anchors, or edit by anchor.',
    ),
  nameNotFound: (oldText: string, closestName: string | undefined) =>
    createPayloadError(
      { kind: 'nameNotFound', text: oldText, closestName },
      `${quoteText(oldText)} was not found as a whole name.${closestName ? ` The nearest name is ${quoteText(closestName)}.` : ''}`,
      'Send the exact name, or use "every" for other text.',
    ),
  onlyInLongerNames: (oldText: string, nameList: string, names?: TruncatedList) =>
    createPayloadError(
      { kind: 'onlyInLongerNames', text: oldText, names },
      `${quoteText(oldText)} was not found as a whole name, only in ${nameList}.`,
      'Send a whole name, or use "every" to replace parts of names.',
    ),
  lacksIndent: (lineIndex: number, prefix: string) =>
    createPayloadError(
      { kind: 'lacksIndent', line: lineIndex + 1 },
      `Line ${lineIndex + 1} does not start with ${quoteText(prefix)}.`,
      'Dedent by less, or the lines around it.',
    ),
  ambiguousMatch: (count: number) =>
    createPayloadError(
      { kind: 'ambiguousMatch', count },
      `old_string matched ${count} times.`,
      'Edit the one you mean by its anchor, send a longer old_string, or set replace_all.',
    ),
}

export const suspectTextErrors = {
  copiedRow: (prefix: string) =>
    new ToolError(
      'E_SERVED_ECHO',
      { kind: 'copiedRows' },
      `The text repeats the row ${prefix}… with its anchor.`,
    ),
  anchorPrefix: (prefix: string) =>
    createBadAnchorError(
      { kind: 'copiedRows' },
      `A line of the new text starts with the anchor ${prefix}.`,
      REMEDIATIONS.E_SERVED_ECHO,
    ),
  suspectContent: (cause: Cause, subject: string, sample: string) =>
    new ToolError('E_SUSPECT_TEXT', cause, `The text ${subject}: ${quoteText(sample)}.`),
  placeholderComment: (comment: string, deletedLineCount: number) =>
    new ToolError(
      'E_SUSPECT_TEXT',
      { kind: 'placeholderComment', comment, deletedLineCount },
      `${quoteText(comment)} would be saved literally, and ${deletedLineCount} lines would be lost.`,
    ),
}

export const anchorErrors = {
  positionWord: (name: string) =>
    createBadAnchorError(
      { kind: 'malformedAnchor' },
      `${quoteText(name)} is not an anchor.`,
      'For the end or the start of the file, send ["append", text] or ["prepend", text].',
    ),
  wrongCase: (name: string, variant: { name: string; lineIndex: number }, ownerPath?: string) =>
    createStaleAnchorError(
      { kind: 'anchorCaseMismatch', line: variant.lineIndex + 1 },
      `Anchor ${name} ${ownerPath ? `belongs to ${ownerPath}` : 'is not in this file'}; anchors are case-sensitive.`,
      `If you mean ${variant.name}, send that.`,
    ),
  ambiguousSource: (name: string, { isReused }: { isReused: boolean }) =>
    markRetryable(
      createStaleAnchorError(
        { kind: 'ambiguousSource' },
        `Anchor ${name} ${isReused ? 'was used in several files' : "is another file's, and differs from one here only in case"}; it names the lines below.`,
        RETRY_REMEDIATION,
      ),
    ),
  fileNotRead: () =>
    new ToolError('E_NOT_OBSERVED', { kind: 'fileNotRead' }, 'You have not read this file in this session.'),
  unreadMatches: ({ hasMoreMatches }: { hasMoreMatches: boolean }) =>
    markRetryable(
      new ToolError(
        'E_NOT_OBSERVED',
        { kind: 'fileNotRead' },
        `You have not read this file. old_string matches in the rows below${hasMoreMatches ? ', and in later ones' : ''}.`,
        RETRY_REMEDIATION,
      ),
    ),
  unreadLine: () =>
    new ToolError(
      'E_NOT_OBSERVED',
      { kind: 'fileNotRead' },
      'You have not read this file.',
      REMEDIATIONS.E_STALE_ANCHOR,
    ),
  otherFile: (name: string, path: string) =>
    createStaleAnchorError(
      { kind: 'anchorOfOtherFile', path },
      `Anchor ${name} belongs to ${path}, not to this file.`,
    ),
  otherAgent: (name: string, { wasFileShown }: { wasFileShown: boolean }) =>
    new ToolError(
      wasFileShown ? 'E_STALE_ANCHOR' : 'E_NOT_OBSERVED',
      { kind: 'anchorOfOtherAgent' },
      `Anchor ${name} was shown to another agent, not to you.`,
    ),
  lineNumber: (name: string) =>
    createBadAnchorError(
      { kind: 'lineNumberAsAnchor', line: name },
      `${quoteText(name)} is a line number, not an anchor.`,
    ),
  malformed: (name: string) =>
    createBadAnchorError({ kind: 'malformedAnchor' }, `${quoteText(name)} is not a bare anchor.`),
  unknown: (name: string, { wasAllocated }: { wasAllocated: boolean }) =>
    createStaleAnchorError(
      { kind: 'unknownAnchor', wasAllocated },
      `Anchor ${name} ${wasAllocated ? 'is no longer in use' : 'was never allocated'}.`,
      'Read the file for its current anchors.',
    ),
  replacedByOwnChange: (name: string, lineIndex: number) =>
    createStaleAnchorError(
      { kind: 'lineReplaced', line: lineIndex + 1, isExternal: false },
      `Anchor ${name} named a line that your own change replaced.`,
    ),
  deletedExternally: (name: string, lineIndex: number) =>
    createStaleRangeError(
      { kind: 'lineReplaced', line: lineIndex + 1, isExternal: true },
      `The line at ${name} was changed or deleted externally, or has an ambiguous duplicate.`,
    ),
}

export const rangeErrors = {
  changed: (
    span: Span,
    { isExternal, unshownLineCount }: { isExternal: boolean; unshownLineCount: number },
  ) =>
    createStaleRangeError(
      { kind: 'rangeChanged', ...toNumberedRange(span), isExternal },
      `${formatLineRange(span)} ${isExternal ? 'changed externally since it was shown' : 'was changed by an earlier call of this step'}${unshownLineCount > 8 ? `, and has ${unshownLineCount} lines not shown to you` : ''}.`,
    ),
  staleMatches: (count: number, oldText: string) =>
    markRetryable(
      createStaleRangeError(
        { kind: 'staleMatches', text: oldText, count },
        `${quoteText(oldText)} matches ${count} ${count === 1 ? 'time' : 'times'} in lines that changed since they were shown.`,
        RETRY_REMEDIATION,
      ),
    ),
  duplicateMatchChanged: (match: Span, { isCertain }: { isCertain: boolean }) =>
    createStaleRangeError(
      { kind: 'duplicateMatchChanged', line: match.start + 1 },
      `old_string ${isCertain ? 'matched' : 'may have matched'} lines that changed since they were shown. Now it matches only at line ${match.start + 1}.`,
      'Edit the one you mean by its anchor.',
    ),
  notShown: (span: Span, count: number) =>
    markRetryable(
      createUnservedRangeError(
        { kind: 'rangeNotShown', ...toNumberedRange(span), unshownLineCount: count },
        count > 0 && getSpanLength(span) > 1
          ? `${formatLineRange(span)} has ${count} not shown to you.`
          : `${formatLineRange(span)} was not shown to you, or has left your context.`,
      ),
    ),
  extentChanged: (span: Span, extent: Span) =>
    createStaleRangeError(
      { kind: 'extentChanged', ...toNumberedRange(extent) },
      `${formatLineRange(span)} is no longer at the edge of its definition, which changed outside and now spans lines ${extent.start + 1}-${extent.end}.`,
    ),
  dropsPrefix: () =>
    markRetryable(
      createUnservedRangeError(
        { kind: 'dropsPrefix' },
        'The range includes decorators, annotations or comments that you have not seen, and your text lacks them.',
        'Add these rows to your text. To drop them, send the same call again.',
      ),
    ),
  dropsSharedLines: () =>
    markRetryable(
      createUnservedRangeError(
        { kind: 'dropsSharedLines' },
        'The range includes lines that you have not seen, and that other sections depend on.',
        'Keep these rows in the file. To drop them, send the same call again.',
      ),
    ),
  changedDuringApproval: () =>
    markRetryable(
      createStaleRangeError(
        { kind: 'changedDuringApproval' },
        'The file changed during approval, so the change is not the one approved.',
        'Send the same call again.',
      ),
    ),
  truncated: (span: Span) =>
    createUnservedRangeError(
      { kind: 'rangeTruncated', ...toNumberedRange(span) },
      `${formatLineRange(span)} was shown truncated, so it cannot be rewritten.`,
      'Change it with an "in" item, or read that line with limit 1 first.',
    ),
  concurrentChange: (attemptCount: number) =>
    markRetryable(
      createStaleRangeError(
        { kind: 'changedDuringWrite' },
        `Another program rewrote the file during each of ${attemptCount} attempts.`,
        'Send the same call again when it has finished.',
      ),
    ),
  staleVersion: () =>
    createStaleRangeError(
      { kind: 'staleVersion' },
      'The file was created, changed or deleted since you last read it.',
      'Read it, then write again.',
    ),
  overwrite: ({ isExternal, wasRead }: { isExternal: boolean; wasRead: boolean }) =>
    createStaleRangeError(
      { kind: 'overwritesChanges', isExternal },
      `The file ${isExternal ? 'changed externally' : 'changed'}, and that was not shown to you before this call.`,
      `${wasRead ? 'Check these rows' : 'Read the file'}, then write again with the lines to keep.`,
    ),
}

export const DISK_ERROR_MESSAGES: Readonly<Record<DiskErrorCode, string>> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is exceeded.',
  EROFS: 'The disk is read-only.',
  EFBIG: "The file would exceed the system's size limit.",
  EIO: 'The disk reported an I/O error.',
}

function listWriteCauses(writeError: Error | undefined): readonly Cause[] {
  if (writeError instanceof ToolError) return writeError.causes
  return [writeError ? { kind: 'hostError', detail: writeError.message } : { kind: 'changedDuringWrite' }]
}

export const fileErrors = {
  missing: (similarPaths: readonly string[]) =>
    new ToolError(
      'E_NOT_FOUND',
      { kind: 'fileNotFound', similarPaths },
      'The file does not exist.',
      similarPaths.length > 0
        ? `Did you mean ${similarPaths.map((path) => JSON.stringify(path)).join(' or ')}?`
        : undefined,
    ),
  unreadableAfterExternalChange: () =>
    createUnsupportedFileError(
      { kind: 'unreadableAfterExternalChange' },
      'The file changed externally, and is now too large or no longer text in its encoding.',
      'Inspect it with the shell. To replace it, delete it first.',
    ),
  markdownLinkPath: (labelPath: string) =>
    createPayloadError(
      { kind: 'markdownLinkPath' },
      'file_path is a Markdown link, not a path.',
      `Send ${JSON.stringify(labelPath)}.`,
    ),
  hostFailure: (code: RefusalCode, detail: string) =>
    new ToolError(
      code,
      code === 'E_NOT_FOUND' ? { kind: 'fileNotFound', similarPaths: [] } : { kind: 'hostError', detail },
      `${detail}.`,
    ),
  cannotWrite: (code: DiskErrorCode) =>
    new ToolError('E_WRITE_FAILED', { kind: 'diskError', code }, DISK_ERROR_MESSAGES[code]),
  win32Failure: (code: number) =>
    new ToolError('E_WRITE_FAILED', { kind: 'win32Error', code }, `Windows reported Win32 error ${code}.`),
  lockTimeout: (path: string, timeoutSeconds: number) =>
    new ToolError(
      'E_WRITE_FAILED',
      { kind: 'lockTimeout', timeoutSeconds },
      `Another dsh process did not release the write lock of ${path} within ${timeoutSeconds} seconds.`,
      'Send the call again. If it fails again, ask the user to resume or stop that process.',
    ),
  /** `writeError` is undefined if the write failed because a file had another version. */
  rollbackFailed: (writeError: Error | undefined, paths: readonly string[]) => {
    const message = writeError?.message ?? 'Another program changed a file meanwhile.'
    const error = new ToolError(
      'E_WRITE_FAILED',
      { kind: 'rollbackFailed', paths: truncateList(paths, paths.length) },
      `${terminateSentence(message)} These files were already changed and could not be rolled back: ${paths.join(', ')}.`,
      'Read them before continuing.',
    )
    error.causes = [...listWriteCauses(writeError), ...error.causes]
    error.isPartiallyWritten = true
    return error
  },
  totalSizeExceeded: () =>
    createLargeFileError(
      { kind: 'totalSizeExceeded' },
      'The files of one call can total 128 MiB at most.',
      'Send it for fewer files at a time.',
    ),
  notRegularFile: (path: string, { isDirectory }: { isDirectory: boolean }) =>
    createUnsupportedFileError(
      { kind: 'notRegularFile', isDirectory },
      `${path} is ${isDirectory ? 'a directory' : 'not a regular file'}.`,
    ),
  binary: () =>
    createUnsupportedFileError(
      { kind: 'binaryFile' },
      'The file is binary.',
      'Use read_image for an image, or encoding "utf-16le" for UTF-16 text with no BOM.',
    ),
  tooLarge: () =>
    createLargeFileError({ kind: 'fileTooLarge' }, 'Files over 32 MiB or 1,000,000 lines cannot be edited.'),
  tooManyMatches: () =>
    createLargeFileError({ kind: 'tooManyMatches' }, 'One call can replace at most 250,000 matches.'),
  largeNotUtf8: () =>
    createLargeFileError(
      { kind: 'largeNotUtf8' },
      'A file of this size can be read only as UTF-8.',
      'Convert or split it with a shell command.',
    ),
}

export const encodingErrors = {
  unknown: (name: string) =>
    createEncodingError(
      { kind: 'unknownEncoding', name },
      `${quoteText(name)} is not a known text encoding.`,
      'Name one such as "gbk", "big5", "shift_jis" or "windows-1252".',
    ),
  unsupportedCharacter: (character: string, encoding: string) =>
    createEncodingError(
      { kind: 'unsupportedCharacter', character, encoding },
      `${formatCharacter(character)} cannot be saved in ${encoding}.`,
    ),
  onlyInSuperset: (character: string, encoding: string, superset: string) =>
    createEncodingError(
      { kind: 'unsupportedCharacter', character, encoding },
      `${formatCharacter(character)} cannot be saved in ${encoding}.`,
      `${REMEDIATIONS.E_BAD_ENCODING} If the file may be ${superset}, read or write it with that encoding.`,
    ),
  invalid: (lineIndex: number, encoding: string) =>
    createDecodeError(
      { kind: 'invalidBytes', line: lineIndex + 1, encoding },
      `Line ${lineIndex + 1} is not valid ${encoding === 'utf8' ? 'UTF-8' : encoding}.`,
    ),
  becameUtf8: (previousEncoding: string) =>
    createDecodeError(
      { kind: 'becameUtf8', previousEncoding },
      `The file was ${previousEncoding}, but now it is valid UTF-8.`,
      'Read it with encoding "utf-8", or with the encoding that it has.',
    ),
  onlyUtf8: () =>
    createEncodingError(
      { kind: 'onlyUtf8' },
      'This file system can save only UTF-8.',
      'Convert the file to UTF-8, or change it with a shell command.',
    ),
}

const APPROVAL_OUTCOME_PHRASES: Readonly<Record<ApprovalFailure, string>> = {
  rejected: 'The user rejected',
  cancelled: 'The user cancelled',
  unavailable: 'No user is available to approve',
}

export const accessErrors = {
  /** dsh's system prompt instructs the model to detect this exact string. */
  sandbox: (mode: string | undefined) =>
    createAccessError(
      { kind: 'sandboxDenied', mode },
      `[sandbox: file access denied under ${mode ?? 'the current'} mode]`,
      '\n[sandbox: escalation available — retry this exact operation once with sandbox_permissions (the narrowest wider mode that suffices) + justification; the approval prompt asks the user]',
    ),
  approval: (outcome: ApprovalFailure, subject: string) =>
    createAccessError(
      { kind: 'approvalFailed', outcome },
      `${APPROVAL_OUTCOME_PHRASES[outcome]} ${subject}.`,
    ),
  readOnlyFile: () =>
    createAccessError(
      { kind: 'readOnlyFile' },
      'The file is read-only: its permissions do not allow writing.',
      'If the user intends it to change, make it writable with the shell, and send the call again.',
    ),
  lockedFile: (systemCode: string) =>
    createAccessError(
      { kind: 'lockedFile' },
      `The file is locked: another program has it open (${systemCode}).`,
      'Send the call again. If it fails again, ask the user to close the file in that program.',
    ),
  openDatabase: () =>
    createAccessError(
      { kind: 'openDatabase' },
      'The file is a store or lock that dsh-better-edit has open, and opening it here would release its locks.',
      'Inspect it with the shell.',
    ),
  deniedByGuard: (reason: string) =>
    createAccessError({ kind: 'deniedByGuard', reason }, terminateSentence(reason)),
  cancelledByGuard: () => createAccessError({ kind: 'deniedByGuard' }, 'A guard cancelled the call.'),
  guardsUnavailable: () =>
    createAccessError(
      { kind: 'guardsUnavailable' },
      'The guards of this dsh cannot be consulted for other files.',
      'Change one file a call.',
    ),
  maskedTransfer: (path: string, lineNumbers: readonly number[]) =>
    createAccessError(
      { kind: 'maskedTransfer', path, lines: truncateList(lineNumbers) },
      `A mask on read hides ${lineNumbers.length === 1 ? 'line' : 'lines'} ${formatList(lineNumbers, MAX_RANGES_LISTED)} of ${path}, and this call would expose that text in another file.`,
      'Move or copy only the other lines, or ask the user.',
    ),
  deniedByPlugin: (reason: string) =>
    createAccessError(
      { kind: 'deniedByPlugin', reason },
      `Another plugin refused the change: ${terminateSentence(reason)}`,
    ),
}

export const undoErrors = {
  nothingToUndo: () =>
    createUndoUnavailableError(
      { kind: 'nothingToUndo' },
      'You have no change left to undo, or it has expired.',
    ),
  ownerStillRunning: () =>
    createUndoUnavailableError(
      { kind: 'undoOwnerRunning' },
      'The latest change of this file belongs to a session that is still running.',
    ),
  corruptRecord: () =>
    createUndoUnavailableError({ kind: 'undoRecordCorrupt' }, 'The record of the latest change is corrupt.'),
  unrecorded: () =>
    createUndoUnavailableError(
      { kind: 'undoUnrecorded' },
      'The latest change could not be recorded, and undo never reverts an older one instead.',
    ),
  otherTool: (toolName: string) =>
    createUndoUnavailableError(
      { kind: 'undoOtherTool', toolName },
      `The latest change was made by dsh's own ${toolName}, which keeps no undo record, and undo never reverts an older one instead.`,
    ),
  revertedElsewhere: () =>
    createUndoUnavailableError(
      { kind: 'undoRevertedElsewhere' },
      'Another branch of this conversation has reverted the latest change, and undo never reverts an older one instead.',
    ),
  revertedByUser: () =>
    createUndoUnavailableError(
      { kind: 'undoRevertedByUser' },
      'The user has reverted the latest change, and undo never reverts an older one instead.',
    ),
  rolledBack: () =>
    createUndoUnavailableError(
      { kind: 'undoRolledBack' },
      'The latest change was interrupted, and its files have since been rolled back.',
      'Undo again only to revert the change before it.',
    ),
  fileCreation: () =>
    createUndoUnavailableError(
      { kind: 'undoFileCreation' },
      'write created this file, and undo does not delete files.',
      'To remove it, use the shell.',
    ),
  concurrentChange: (path: string) => {
    const error = createUndoUnavailableError(
      { kind: 'undoLaterChange' },
      'That call also changed this file, which you have changed again since.',
      'Undo that first.',
    )
    error.path = path
    return error
  },
  fileDeleted: () =>
    new ToolError('E_UNDO_STALE', { kind: 'undoFileDeleted' }, 'The file was deleted since that change.'),
  unconfirmed: () =>
    new ToolError(
      'E_UNDO_STALE',
      { kind: 'undoUnconfirmed' },
      'Undo would revert the older change, in the lines below.',
    ),
  formatConverted: () =>
    new ToolError(
      'E_UNDO_STALE',
      { kind: 'undoFormatConverted' },
      'The file was converted to another encoding or line ending since that change.',
    ),
  changed: (removedLinesQuote: string) =>
    new ToolError(
      'E_UNDO_STALE',
      { kind: 'undoLinesChanged' },
      'The lines of that change have changed since.',
      `${REMEDIATIONS.E_UNDO_STALE}\n${removedLinesQuote}`,
    ),
}

const MAX_RANGES_LISTED = 8

/** A sentence that an E_UNDO_STALE refusal adds to its message. */
export interface UndoWarning {
  readonly cause: Cause
  readonly text: string
}

export const undoWarnings = {
  otherAgent: (path: string): UndoWarning => ({
    cause: { kind: 'undoOtherAgent', path },
    text: `A sub-agent or another agent of this conversation changed ${path} after you did, and only that agent can undo its change.`,
  }),
  otherSession: (): UndoWarning => ({
    cause: { kind: 'undoOtherSession' },
    text: 'You have no change to undo: the latest recorded one was made by an earlier session, and the file has changed since by other means, such as a shell command.',
  }),
  createsFile: (path: string): UndoWarning => ({
    cause: { kind: 'undoCreatesFile', path },
    text: `Undo would create ${path} with only the lines that the change removed.`,
  }),
  skipsFile: (path: string): UndoWarning => ({
    cause: { kind: 'undoSkipsFile', path },
    text: `${path} would stay deleted.`,
  }),
  replacesLines: (path: string, spans: readonly Span[]): UndoWarning => {
    const ranges = spans.map(formatLineNumbers)
    return {
      cause: { kind: 'undoReplacesLines', path, ranges: truncateList(ranges) },
      text:
        spans.length === 0
          ? `No line of ${path} would be lost.`
          : `These lines of ${path} would be lost: ${formatList(ranges, MAX_RANGES_LISTED)}.`,
    }
  },
  moreFiles: (count: number): UndoWarning => ({
    cause: { kind: 'undoMoreFiles', count },
    text: `The number of other stale files is ${count}.`,
  }),
}

/** Returns `character` quoted, followed by its code point, as in `"é" (U+00E9)`. */
export function formatCharacter(character: string): string {
  const codePoint = character.codePointAt(0) ?? 0
  return `${quoteText(character)} (U+${codePoint.toString(16).toUpperCase().padStart(4, '0')})`
}
