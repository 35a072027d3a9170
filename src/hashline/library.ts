// The library API, for harnesses other than dsh. It performs no I/O.

import { AnchorAllocator } from './anchors/anchor-allocator.ts'
import { parseItems } from './arguments/parse-items.ts'
import { parseReadRequest } from './arguments/read-arguments.ts'
import { buildResultSegments, planEditRequest } from './edit-service.ts'
import { fileErrors } from './errors/error-messages.ts'
import { Refusal } from './errors/refusal.ts'
import { ToolError, withErrorPath } from './errors/tool-error.ts'
import { markSegmentsShown } from './render/delivery.ts'
import { buildEditNotes } from './render/notes.ts'
import { READ_LIMITS } from './render/page.ts'
import { buildReadSegments } from './render/read-result.ts'
import { buildRefusalSegments } from './render/refusal.ts'
import { formatSegments, type Segment } from './render/segments.ts'
import { FileState, type ResultKind } from './state/file-state.ts'
import type { Syntax } from './syntax.ts'
import { encode, UTF8 } from './text/codec.ts'
import { MAX_BYTES, Text } from './text/text.ts'

export interface SessionOptions {
  /** Enables outlines, symbols, syntax notes, and edits across formatting-only external changes. */
  readonly syntax?: Syntax
}

export interface ShowOptions {
  /** The first line number. A negative value counts from the end of the file. */
  readonly offset?: number
  readonly limit?: number
  /** Prints the line number before each anchor. */
  readonly numbers?: boolean
  readonly outline?: boolean
  /** Comma-separated names or line numbers of the definitions to show. */
  readonly symbol?: string
}

/** `alsoIn` and `sources` map the path of each other file to its current text. */
export interface ApplyOptions {
  /** The files that `every` and `word` also apply to. */
  readonly alsoIn?: Readonly<Record<string, string>>
  /** The files that `move` may remove lines from. */
  readonly sources?: Readonly<Record<string, string>>
  /** Accepts text that would otherwise be refused as suspect. */
  readonly literal?: boolean
}

export interface Applied {
  /** The complete new text, which the caller must save. */
  readonly text: string
  /** The complete new text of each other file that changed, by path. */
  readonly others: Record<string, string>
  /** The result to send to the model. */
  readonly report: string
}

/** The anchor state of one conversation. Every method throws a `Refusal` for a request that it rejects. */
export class Session {
  readonly #anchorAllocator = new AnchorAllocator()
  readonly #fileStates = new Map<string, FileState>()
  readonly #syntax: Syntax | undefined

  constructor({ syntax }: SessionOptions = {}) {
    this.#syntax = syntax
  }

  /** Returns a page of `text` as anchored rows. `path` identifies the file and determines its language. */
  show(path: string, text: string, options: ShowOptions = {}): string {
    return this.#runWithRefusals({ path, isWrite: false }, () => {
      const readOptions = { limits: READ_LIMITS, syntax: this.#syntax }
      return this.#finalizeResult(
        buildReadSegments(this.#openFile(path, text), parseReadRequest({ ...options }), readOptions),
        'read',
      )
    })
  }

  /** Records that the file changed externally. `show` and `apply` detect such changes themselves. */
  rebase(path: string, text: string): void {
    this.#runWithRefusals({ path, isWrite: false }, () => this.#openFile(path, text))
  }

  /** Applies the model's `edits` to the file's current `text` atomically. */
  apply(
    path: string,
    text: string,
    edits: unknown,
    { alsoIn = {}, sources = {}, literal = false }: ApplyOptions = {},
  ): Applied {
    return this.#runWithRefusals({ path, isWrite: true }, () => {
      const items = parseItems(edits)
      const fileState = this.#openFile(path, text)
      const otherTexts = new Map(Object.entries({ ...sources, ...alsoIn }).filter(([name]) => name !== path))
      for (const [name, content] of otherTexts) withErrorPath(name, () => this.#openFile(name, content))
      const others = [...this.#fileStates.values()]
        .filter((other) => other !== fileState)
        .map((other) => other.advanceToPosition({ generation: 0 }, () => []))
      const anchorAllocator = this.#anchorAllocator
      const syntax = this.#syntax
      const alsoInStates = others.filter(({ file }) => Object.hasOwn(alsoIn, file.key))
      const mayChange = ({ file }: FileState): boolean => otherTexts.has(file.key)
      const plan = planEditRequest(
        {
          fileState,
          anchorAllocator,
          syntax,
          sources: others,
          alsoIn: alsoInStates,
          mayChange,
          isLiteral: literal,
          allowsUnreadOldString: false,
          shortenPath: (filePath) => filePath,
        },
        items,
      )
      const segments = buildResultSegments({ verb: 'Edited', ...plan, notes: buildEditNotes(plan, syntax) })
      for (const { after } of plan.changes) this.#fileStates.set(after.file.key, after)
      const { [path]: newText = text, ...otherNewTexts } = Object.fromEntries(
        plan.changes.map(({ after }) => [after.file.key, after.text.bytes.toString()]),
      )
      return { text: newText, others: otherNewTexts, report: this.#finalizeResult(segments, 'change') }
    })
  }

  #openFile(path: string, text: string): FileState {
    const bytes = encode(text, UTF8)
    if (bytes.length > MAX_BYTES) throw fileErrors.tooLarge()
    let fileState =
      this.#fileStates.get(path) ?? new FileState({ session: '', key: path, path }, Text.parse(bytes))
    if (!fileState.text.bytes.equals(bytes))
      fileState = FileState.rebase(fileState, Text.parse(bytes, UTF8, { allowsNul: fileState.text.hasNul }))
    this.#fileStates.set(
      path,
      fileState.advanceToPosition({ generation: 0 }, () => []),
    )
    return fileState
  }

  #finalizeResult(segments: readonly Segment[], resultKind: ResultKind): string {
    markSegmentsShown(this.#anchorAllocator, segments, { resultKind, isImmediate: true })
    return formatSegments(segments)
  }

  /** Runs `action`, and converts a `ToolError` that it throws into a `Refusal`. */
  #runWithRefusals<Result>(
    { path, isWrite }: { path: string; isWrite: boolean },
    action: () => Result,
  ): Result {
    try {
      return action()
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      const target = this.#fileStates.get(path)
      const fileStates = target
        ? new Map([[path, target], ...this.#fileStates])
        : new Map<string, FileState>()
      throw new Refusal(
        error.code,
        this.#finalizeResult(
          buildRefusalSegments(error, { path, isWrite, fileStates, syntax: this.#syntax }),
          'refusal',
        ),
      )
    }
  }
}
