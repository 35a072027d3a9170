// A model that expects one undo per file sends several in one step, although the first reverts all files of a call.
import { type ConversationPosition, isSameStep } from '../hashline/state/conversation-position.ts'

export interface RevertedFile {
  readonly fileKey: string
  /** The id of the session's latest undo entry of the file after the undo, or 0. */
  readonly latestEntryId: number
}

/** The files that the undos of the current step reverted without naming them. Each makes one later undo a no-op. */
export class RevertedFiles {
  #position: ConversationPosition | undefined
  #files: RevertedFile[] = []

  /** Records that an undo at `position` reverted `file`. A call outside any step is not recorded. */
  addFile(position: ConversationPosition, file: RevertedFile): void {
    if (position.step === undefined) return
    this.#files = [...this.#listFiles(position), file]
    this.#position = position
  }

  /** Returns true if the step has reverted `file`, and the session has not changed it again since. */
  hasFile(position: ConversationPosition, file: RevertedFile): boolean {
    return this.#findIndex(position, file) >= 0
  }

  /** Deletes one record of `file`, so that a further undo reverts an older change. */
  deleteFile(position: ConversationPosition, file: RevertedFile): void {
    const index = this.#findIndex(position, file)
    if (index >= 0) this.#files.splice(index, 1)
  }

  #listFiles(position: ConversationPosition): readonly RevertedFile[] {
    return this.#position && isSameStep(this.#position, position) ? this.#files : []
  }

  #findIndex(position: ConversationPosition, { fileKey, latestEntryId }: RevertedFile): number {
    return this.#listFiles(position).findLastIndex(
      (file) => file.fileKey === fileKey && file.latestEntryId >= latestEntryId,
    )
  }
}
