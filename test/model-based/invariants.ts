// The invariants of the model-based test, with one assertion each. Start reading here.
//
// A seed generates a simulation: two sessions call the tools on three files, interleaved with external
// changes, context compaction, host restarts and store faults. With an even seed, the second session is a
// sub-agent of the first. After every call, the oracle checks that:
//
// An edit applies to the lines that were shown, or nothing is written.
//   assertEditWasAllowed               An edit with stale lines or invalid items is refused.
//   assertWriteErasesNoUnshownChange   A `write` over a change that was not shown is refused.
//   assertNoUnexpectedWrite            A refused call, a read and a search write nothing.
// New text is written exactly as sent, and every other byte is preserved.
//   assertExpectedLines                The file has exactly the expected lines.
//   assertWriteIsExact                 After a `write`, the file equals its `content`.
//   assertBomPreserved                 The byte order mark is unchanged.
//   assertLineEndingPreserved          A line keeps its ending; a new line inherits an adjacent line's.
//   assertFinalNewlinePreserved        The final newline is neither added nor removed.
//   assertBlankLastLinePreserved       An existing blank line does not become the final newline.
// A refusal has a cause, and contains the data for the retry.
//   assertRefusalHasCause              A valid call on current lines succeeds.
//   assertAdvisedRetrySucceeds         A retry that follows a refusal's advice succeeds.
// Results describe the file correctly.
//   assertReportedLineExists           A reported line number is within the file.
//   assertRowMatchesFile               A row has the text of its line.
//   assertAnchorIsStable               An anchor never identifies a second line.
//   assertTruncatedRowWasShown         Only a line that was shown, and is unchanged, is truncated.
//   assertFoldHidesNoChange            A fold covers only lines that this turn has read, unchanged.
//   assertTrailingRemovalIsReported    A fold at the end of a file reports lines removed after it.
// Undo reverts the latest call, or nothing.
//   assertUndoIsUnavailable            With no change to revert, it returns E_UNDO_UNAVAILABLE.
//   assertUndoRevertsLatestCall        It never skips a later change of the session.
//   assertUndoPreservesLaterChanges    It does not overwrite lines that have changed since, except as below.
//   assertUndoRestoresContent          If the file has not changed since, it restores every byte.
//   assertRepeatedUndoIsRecognized     A step's undo of another file of a reverted call reverts nothing.
//   assertUndoWasRefusedFirst          A stale undo, or one before a sub-agent's change, is refused once.
// Overwritten text can be recovered, and the recovery is a change that undo reverts.
//   assertRemovedTextIsRestored        The repeated call restores every line that the change removed.
//   assertLostLinesWereShown           It removes only lines that the refusal showed.
//
// The oracle imports nothing from src/. Its inputs are the tool results, the file contents, and line ids that
// the tools never receive.
//
//   seeds.ts        selects seeds and defines their tests; documents MODEL_SEEDS and MODEL_LOG
//   simulation.ts   runs one seed
//   generators/     generates files, external changes, calls and retries
//   oracle/         computes the expected outcome of each call; its entry point is oracle.ts
import { expect } from 'vitest'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import type { AppliedChange } from './oracle/expected-change.ts'
import {
  type ExpectedFile,
  type ExpectedLine,
  findStaleIndices,
  getLine,
  hasStaleText,
} from './oracle/expected-file.ts'
import {
  type FileSnapshot,
  getIndices,
  lacksFinalNewline,
  parseFile,
  type Span,
  serializeFile,
} from './oracle/file-snapshot.ts'

/** `refusalReasons` are the oracle's reasons to refuse an edit that succeeded. */
export function assertEditWasAllowed(refusalReasons: readonly string[]): void {
  expect(refusalReasons, 'the edit succeeded, but had to be refused').toEqual([])
}

/** `overwritten` is the file as it was before a `write` that succeeded. */
export function assertWriteErasesNoUnshownChange(overwritten: ExpectedFile): void {
  const message = `write erased changes at these line indices of ${overwritten.snapshot.path}, which were not shown`
  expect(findStaleIndices(overwritten), message).toEqual([])
}

/** `expected` already includes the changes of the call, if it succeeded. */
export function assertNoUnexpectedWrite(content: string, expected: FileSnapshot): void {
  expect(content, `${expected.path} was modified unexpectedly`).toBe(serializeFile(expected))
}

export function assertExpectedLines(actual: FileSnapshot, expectedLines: readonly { text: string }[]): void {
  const actualTexts = actual.lines.map(({ text }) => text)
  expect(actualTexts, `${actual.path} has unexpected lines`).toEqual(expectedLines.map(({ text }) => text))
}

/** `contentArgument` has LF endings and no BOM, so the file must keep the BOM and the endings of `before`. */
export function assertWriteIsExact(before: FileSnapshot, fileContent: string, contentArgument: string): void {
  expect(fileContent.replaceAll('\r\n', '\n'), 'the file differs from the content argument of write').toBe(
    before.bom + contentArgument,
  )
  const oldEndings = before.lines.map(({ ending }) => ending).filter(Boolean)
  for (const [index, { ending }] of parseFile(before.path, fileContent).lines.entries())
    assertLineEndingPreserved(index, ending, oldEndings.length > 0 ? oldEndings : ['\n'])
}

export function assertBomPreserved(actual: FileSnapshot, expectedBom: string): void {
  expect(actual.bom, `the BOM of ${actual.path} changed`).toBe(expectedBom)
}

/** An empty `allowedEndings` accepts any ending. An empty `ending` is a missing final newline. */
export function assertLineEndingPreserved(
  index: number,
  ending: string,
  allowedEndings: readonly string[],
): void {
  if (ending === '' || allowedEndings.length === 0) return
  expect(allowedEndings, `line ${index + 1} has an unexpected line ending`).toContain(ending)
}

export function assertFinalNewlinePreserved(
  actual: FileSnapshot,
  expected: { lacksFinalNewline: boolean },
): void {
  expect(lacksFinalNewline(actual), `the final newline of ${actual.path} changed`).toBe(
    expected.lacksFinalNewline,
  )
}

/** `droppedLine` is an expected blank last line that was written as the final newline only. */
export function assertBlankLastLinePreserved(droppedLine: {
  isInHunk: boolean
  keptIndex?: number | undefined
}): void {
  const isNewLine = droppedLine.isInHunk && droppedLine.keptIndex === undefined
  expect(isNewLine, 'an existing blank line at the end of the file was removed').toBe(true)
}

export function assertRefusalHasCause(toolName: string, { hasCause }: { hasCause: boolean }): void {
  expect(hasCause, `${toolName} was refused without cause`).toBe(true)
}

export function assertAdvisedRetrySucceeds(reply: ParsedToolResult): void {
  expect(reply.isError, 'a retry that follows the advice of a refusal was refused').toBe(false)
}

export function assertReportedLineExists({ snapshot, lines }: ExpectedFile, index: number): void {
  expect(
    lines[index],
    `the result reports line ${index + 1}, which ${snapshot.path} does not have`,
  ).toBeDefined()
}

/** A `rowText` that ends with an ellipsis must be a prefix of the line. */
export function assertRowMatchesFile({ path, lines }: FileSnapshot, index: number, rowText: string): void {
  const lineText = lines[index]?.text
  const expectedText = rowText.endsWith('…') ? `${lineText?.slice(0, rowText.length - 1)}…` : lineText
  expect(rowText, `the row for line ${index + 1} of ${path} differs from the file`).toBe(expectedText)
}

/** `boundLine` is the line for which an earlier result reported `anchor`, if any did. */
export function assertAnchorIsStable(
  anchor: string,
  boundLine: ExpectedLine | undefined,
  file: ExpectedFile,
  index: number,
): void {
  const isStable = boundLine === undefined || boundLine === file.lines[index]
  expect(
    isStable,
    `anchor ${anchor} now identifies another line, ${index + 1} of ${file.snapshot.path}`,
  ).toBe(true)
}

export function assertTruncatedRowWasShown(file: ExpectedFile, index: number): void {
  const isKnown = getLine(file, index).isShown && !hasStaleText(file, index)
  expect(isKnown, `line ${index + 1} was truncated, but its current text was never shown`).toBe(true)
}

export function assertFoldHidesNoChange(file: ExpectedFile, fold: Span): void {
  for (const index of getIndices(fold)) {
    const { readText, previousLine } = getLine(file, index)
    expect(readText, `a fold hides line ${index + 1}, which is unread or changed`).toBe(
      file.snapshot.lines[index]?.text,
    )
    expect(previousLine === file.lines[index - 1], `a fold hides a change above line ${index + 1}`).toBe(true)
  }
}

export function assertTrailingRemovalIsReported(
  { lines }: ExpectedFile,
  fold: Span,
  reply: ParsedToolResult,
): void {
  if (fold.end !== lines.length || !lines.at(-1)?.nextLine) return
  expect(reply.text, 'a fold hides the removal of the last lines').toContain('removed here')
}

export function assertUndoIsUnavailable(reply: ParsedToolResult): void {
  expect(reply.code, 'the session has no change to undo').toBe('E_UNDO_UNAVAILABLE')
}

export function assertUndoRevertsLatestCall({ isLatest }: { isLatest: boolean }): void {
  expect(isLatest, 'undo skipped a later change of the session').toBe(true)
}

/** `isIntact` is whether the hunk at `index` was still in the file as the reverted call had written it. */
export function assertUndoPreservesLaterChanges(
  path: string,
  index: number,
  { isIntact }: { isIntact: boolean },
): void {
  expect(isIntact, `undo overwrote a later change near line ${index + 1} of ${path}`).toBe(true)
}

export function assertUndoRestoresContent(content: string, originalSnapshot: FileSnapshot): void {
  expect(content, `undo did not restore the content of ${originalSnapshot.path}`).toBe(
    serializeFile(originalSnapshot),
  )
}

/** `isRepeated` is whether an earlier undo of the step reverted the named file as a part of its call. */
export function assertRepeatedUndoIsRecognized(
  reply: ParsedToolResult,
  { isRepeated }: { isRepeated: boolean },
): void {
  expect(reply.text.includes('is already reverted'), 'whether undo reports a repetition').toBe(isRepeated)
}

/** `wasRefused` is whether an earlier step was refused this undo while its files had their present content. */
export function assertUndoWasRefusedFirst({ wasRefused }: { wasRefused: boolean }): void {
  expect(wasRefused, 'undo succeeded, but had to be refused once').toBe(true)
}

function getLineTexts({ lines }: FileSnapshot): string[] {
  return lines.map(({ text }) => text)
}

/** Returns the texts that occur more often in `sourceSnapshot` than in `targetSnapshot`. */
function findMissingTexts(sourceSnapshot: FileSnapshot, targetSnapshot: FileSnapshot): string[] {
  const missingTexts = getLineTexts(sourceSnapshot)
  for (const text of getLineTexts(targetSnapshot)) {
    if (missingTexts.includes(text)) missingTexts.splice(missingTexts.indexOf(text), 1)
  }
  return missingTexts
}

export function assertRemovedTextIsRestored({ before, after }: AppliedChange, restored: FileSnapshot): void {
  expect(getLineTexts(restored), `undo did not restore the removed lines of ${restored.path}`).toEqual(
    expect.arrayContaining(findMissingTexts(before, after)),
  )
}

/** A refusal whose rows exceed its size limit lists `read` calls for the omitted rows. */
export function assertLostLinesWereShown(
  currentSnapshot: FileSnapshot,
  restored: FileSnapshot,
  refusalText: string,
): void {
  if (refusalText.includes('For the remaining rows')) return
  const rowTexts = refusalText.split('\n').flatMap((row) => /^\w{3}│(.*)$/.exec(row)?.[1] ?? [])
  expect(rowTexts, `undo removed lines of ${currentSnapshot.path} that its refusal did not show`).toEqual(
    expect.arrayContaining(findMissingTexts(currentSnapshot, restored)),
  )
}
