import type { FileChange } from '../slips/corpus.ts'

export interface TrialResult {
  readonly file: FileChange
  readonly lineIndex: number
  /** Describes how the trial failed. Undefined if it passed. */
  readonly failure: string | undefined
}

export const removeWhitespace = (text: string): string => text.replace(/\s/g, '')
