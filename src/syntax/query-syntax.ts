import type {
  Definition,
  Diagnostic,
  Source,
  SourceEdit,
  SupportStatus,
  Syntax,
  UnsupportedReason,
} from '../hashline/syntax.ts'
import { findLanguage } from './languages.ts'
import type { Span } from './lines.ts'
import { removeUnlisted } from './outline-entries.ts'
import type { EditCheck, Operation, Query, Response, Results } from './protocol.ts'

export const MAX_FILE_BYTES = 1024 * 1024
const MAX_LARGE_FILE_BYTES = 32 * 1024 * 1024

/** Implements `Syntax.getSupportStatus`. */
export function getSupportStatus(
  path: string,
  sizeBytes: number,
  getFirstLine?: () => string,
): SupportStatus {
  const language = findLanguage(path, getFirstLine)
  if (!language) return 'no grammar'
  return sizeBytes <= (language.allowsLargeFiles ? MAX_LARGE_FILE_BYTES : MAX_FILE_BYTES)
    ? 'supported'
    : 'too large'
}

/** Implements `Syntax` by queries. If a query fails, the method returns its conservative result. */
export class QuerySyntax implements Syntax {
  readonly #getResponse: (query: Query) => Response
  /** Three methods share one query. */
  readonly #editChecks = new WeakMap<SourceEdit, EditCheck | undefined>()

  constructor(getResponse: (query: Query) => Response) {
    this.#getResponse = getResponse
  }

  getSupportStatus(path: string, sizeBytes: number, getFirstLine?: () => string): SupportStatus {
    return getSupportStatus(path, sizeBytes, getFirstLine)
  }

  getOutline(source: Source): readonly Definition[] | UnsupportedReason {
    const symbols = this.getSymbols(source)
    return typeof symbols === 'string' ? symbols : removeUnlisted(symbols)
  }

  getSymbols({ path, text }: Source): readonly Definition[] | UnsupportedReason {
    if (!findLanguage(path, () => text)) return 'no grammar'
    const response = this.#runQuery({ kind: 'getOutline' }, path, [text])
    if (response.status === 'ok') return response.result
    return response.status === 'not-loaded' ? 'not loaded' : 'too large'
  }

  isFormattingOnlyChange({ path, text }: Source, previousLines: ReadonlyMap<number, string>): boolean {
    const response = this.#runQuery(
      { kind: 'isFormattingOnlyChange', previousLines: [...previousLines] },
      path,
      [text],
    )
    return response.status === 'ok' && response.result
  }

  findLinesInStrings({ path, text }: Source, { start, end }: Span): number[] {
    const response = this.#runQuery({ kind: 'findLinesInStrings', span: { start, end } }, path, [text])
    return response.status === 'ok' ? response.result : []
  }

  findLinesInIndentableStrings({ path, text }: Source, { start, end }: Span): number[] {
    const response = this.#runQuery({ kind: 'findLinesInIndentableStrings', span: { start, end } }, path, [
      text,
    ])
    return response.status === 'ok' ? response.result : []
  }

  canCheckEdit(edit: SourceEdit): boolean {
    return this.#checkEdit(edit) !== undefined
  }

  findNewDiagnostic(edit: SourceEdit): Diagnostic | undefined {
    return this.#checkEdit(edit)?.diagnostic
  }

  findRemovedDefinitions(edit: SourceEdit): string[] {
    return this.#checkEdit(edit)?.removedDefinitions ?? []
  }

  #checkEdit(edit: SourceEdit): EditCheck | undefined {
    if (this.#editChecks.has(edit)) return this.#editChecks.get(edit)
    // The caller's hunks may have other properties, which must not be copied to the worker.
    const hunks = edit.hunks.map(({ before, after }) => ({
      before: { start: before.start, end: before.end },
      after: { start: after.start, end: after.end },
    }))
    const response = this.#runQuery({ kind: 'checkEdit', hunks }, edit.after.path, [
      edit.before.text,
      edit.after.text,
    ])
    const check = response.status === 'ok' ? response.result : undefined
    this.#editChecks.set(edit, check)
    return check
  }

  #runQuery<Kind extends Operation['kind']>(
    operation: Operation & { readonly kind: Kind },
    path: string,
    texts: readonly string[],
  ): Response<Results[Kind]> {
    const maxLength = Math.max(...texts.map(({ length }) => length))
    if (getSupportStatus(path, maxLength, () => texts.at(-1) ?? '') !== 'supported')
      return { status: 'failed' }
    return this.#getResponse({ operation, path, texts }) as Response<Results[Kind]>
  }
}
