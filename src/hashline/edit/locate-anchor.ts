// Resolves an anchor name to a line, or to the error that reports why resolution failed.

import { type Anchor, foldAnchorCase, formatAnchor, NO_ANCHOR, parseAnchor } from '../anchors/anchor.ts'
import { POSITION_WORDS } from '../anchors/reserved.ts'
import { anchorErrors } from '../errors/error-messages.ts'
import type { ToolError } from '../errors/tool-error.ts'
import { createLineSpan, type Span } from '../span.ts'
import { type FileState, findAnchorSpan } from '../state/file-state.ts'
import type { DeletedAnchor } from '../state/line-table-data.ts'
import type { EditContext } from './context.ts'

/**
 * A current anchor has only `span`. Any other anchor has `error`, and also `span` if there are relevant lines
 * to show.
 */
export interface AnchorLocation {
  readonly span?: Span | undefined
  readonly error?: ToolError
}

const POSITION_WORD_PATTERN = /^(start|first|last|bottom|\$)$/i

const isDeletedAnchor = (span: Span | DeletedAnchor): span is DeletedAnchor => 'anchor' in span

/** Returns the index of a line whose anchor differs from `anchor` only in letter case. */
export function findCaseVariant(fileState: FileState, anchor: Anchor): number | undefined {
  const foldedAnchor = foldAnchorCase(anchor)
  return fileState.lineTable.findLineIndexWhere(
    (other) => other !== anchor && foldAnchorCase(other) === foldedAnchor,
  )
}

/** Returns the file among `sources` to which the anchor `name` is allocated. */
export function findSourceFile(
  { sources, anchorAllocator }: EditContext,
  name: string,
): FileState | undefined {
  return sources.find(({ file }) => anchorAllocator.isAllocatedTo(file, parseAnchor(name) ?? NO_ANCHOR))
}

/** Resolves `name`, which may be any string that the model sent as an anchor, in one file. Never throws. */
export function locateAnchor(context: EditContext, fileState: FileState, name: string): AnchorLocation {
  const anchor = parseAnchor(name)
  const span =
    anchor !== undefined && context.anchorAllocator.isAllocatedTo(fileState.file, anchor)
      ? findAnchorSpan(fileState, anchor)
      : undefined
  if (span) {
    if (!isDeletedAnchor(span)) return { span }
    const createError = span.isExternal ? anchorErrors.deletedExternally : anchorErrors.replacedByOwnChange
    return { span, error: createError(name, Math.min(span.start, Math.max(0, fileState.text.lineCount - 1))) }
  }
  if (/^\d+$/.test(name)) {
    const lineIndex = Number(name) - 1
    const isInFile = lineIndex >= 0 && lineIndex < fileState.text.lineCount
    return { span: isInFile ? createLineSpan(lineIndex) : undefined, error: anchorErrors.lineNumber(name) }
  }
  if (POSITION_WORDS.has(name.toLowerCase()) || POSITION_WORD_PATTERN.test(name))
    return { error: anchorErrors.positionWord(name) }
  if (anchor === undefined) return { error: anchorErrors.malformed(name) }
  return diagnoseUnknownAnchor(context, fileState, anchor)
}

/** Returns the error for a well-formed anchor that is neither current nor among the deleted anchors of the file. */
function diagnoseUnknownAnchor(
  { anchorAllocator, findForeignAnchorSpan }: EditContext,
  fileState: FileState,
  anchor: Anchor,
): AnchorLocation {
  const name = formatAnchor(anchor)
  const allocation = anchorAllocator.getAllocation(anchor)
  const owner = allocation?.file
  const wasFileShown = fileState.status.wasShown
  if (owner?.key === fileState.file.key && owner.session !== fileState.file.session) {
    return {
      span: findForeignAnchorSpan?.(fileState, anchor),
      error: anchorErrors.otherAgent(name, { wasFileShown }),
    }
  }
  const variantIndex = findCaseVariant(fileState, anchor)
  if (variantIndex !== undefined) {
    const variantName = formatAnchor(fileState.lineTable.getAnchor(variantIndex))
    return {
      span: createLineSpan(variantIndex),
      error: anchorErrors.wrongCase(name, { name: variantName, lineIndex: variantIndex }, owner?.path),
    }
  }
  if (owner && owner.key !== fileState.file.key) return { error: anchorErrors.otherFile(name, owner.path) }
  if (!wasFileShown) return { error: anchorErrors.fileNotRead() }
  return { error: anchorErrors.unknown(name, { wasAllocated: allocation !== undefined }) }
}
