// The entry point of `dsh-better-edit/hashline`.
import type { Syntax } from './hashline/syntax.ts'

export { Refusal } from './hashline/errors/refusal.ts'
export type { RefusalCode } from './hashline/errors/remediations.ts'
export {
  type Applied,
  type ApplyOptions,
  Session,
  type SessionOptions,
  type ShowOptions,
} from './hashline/library.ts'

/**
 * Loads the grammars for `paths` and returns the `syntax` option of a `Session`. No parser is loaded before
 * this call.
 */
export async function loadSyntax(paths: Iterable<string>): Promise<LoadedSyntax> {
  const { BlockingSyntax } = await import('./syntax/blocking-syntax.ts')
  const syntax = new BlockingSyntax()
  for (const path of paths) await syntax.load(path)
  return syntax
}

export interface LoadedSyntax extends Syntax {
  /** Adds the grammar for the file name in `path`. */
  load(path: string): Promise<void>
  /** Frees the trees and grammars. */
  dispose(): void
}
