import type { SpanPair } from '../hashline/span.ts'
import type { Text } from '../hashline/text/text.ts'

export interface LineSource {
  readonly lineCount: number
  /** An empty text still counts one line, which no diff shows. */
  readonly isEmpty: boolean
  getLineText(index: number, maxBytes?: number): string
}

/** The other end of a run of moved lines. */
export interface MoveCounterpart {
  /** The index of its file among the changed files of the call. */
  readonly fileIndex: number
  readonly lineIndex: number
  /** Whether every line of the run differs from its counterpart. If false, none does. */
  readonly isChanged: boolean
}

/** A region that a diff marks. With `move`, it has lines on one side only. */
export interface DiffHunk extends SpanPair {
  readonly move?: MoveCounterpart
}

export interface ChangedFile {
  readonly path: string
  readonly before: LineSource
  readonly after: LineSource
  /** In file order. */
  readonly hunks: readonly DiffHunk[]
  /** The changes that no row can show, as remarks in the format of `meta.ts`. */
  readonly remarks: readonly string[]
}

export type Side = 'before' | 'after'

export const OPPOSITE_SIDE = { before: 'after', after: 'before' } as const

export type TextPair = Readonly<Record<Side, Text>>

/** Returns the number of lines of `hunk` on `side`, which is 0 for an empty file. */
export function getHunkLineCount(file: Pick<ChangedFile, Side>, hunk: SpanPair, side: Side): number {
  return file[side].isEmpty ? 0 : hunk[side].end - hunk[side].start
}
