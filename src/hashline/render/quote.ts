// Identifies the lines whose text a note or an error quotes, so that a guard or a mask can suppress the quote.
import type { FileRef } from '../anchors/anchor-allocator.ts'
import type { Span } from '../span.ts'
import type { LineTable } from '../state/line-table.ts'
import type { Text } from '../text/text.ts'

/** Current or previous lines of a file. `FileState` satisfies this interface. */
export interface QuoteSource {
  readonly file: FileRef
  readonly text: Pick<Text, 'lineCount' | 'getLineText'>
  /** If undefined, no line is treated as shown. */
  readonly lineTable?: LineTable
}

export interface QuotedLines {
  readonly source: QuoteSource
  /** The spans may overlap, and extend past the text. */
  readonly spans: readonly Span[]
}

export interface Quote<Fallback> {
  readonly lines: readonly QuotedLines[]
  /** Replaces the quoting note or error if any of `lines` is masked or withheld. */
  readonly fallback: Fallback
}
