// Accessors for a tool call, whether pending or settled.
import { type CallBlock, type CardCall, tryOrUndefined } from './host.ts'
import { resolvePath } from './paths.ts'

export type Arguments = Readonly<Record<string, unknown>>

/** Our tools that change files. */
export const CHANGE_TOOL_NAMES = ['edit', 'undo_last_edit', 'write']

/** Returns an empty object unless `raw` is a JSON object. */
export function parseArguments(json: string | undefined): Arguments {
  const parsed: unknown = tryOrUndefined(() => JSON.parse(json ?? ''))
  return typeof parsed === 'object' && parsed !== null ? (parsed as Arguments) : {}
}

export const getCallArguments = (block: CallBlock): Arguments =>
  parseArguments(block.call?.argsRaw ?? block.argsRaw)

/** Returns `file_path`, or else its alias `path`. */
export function getArgumentPath({ file_path, path }: Arguments): string | undefined {
  return [file_path, path].find((value): value is string => typeof value === 'string' && value !== '')
}

/** Returns the text parts of the result, or an empty string for a pending call. */
export function getResultText({ content = [] }: CallBlock): string {
  return content.flatMap(({ text }) => text ?? []).join('\n')
}

export type CallState = 'preparing' | 'running' | 'stopped' | 'failed' | 'ok'

export function getCallState(block: CallBlock): CallState {
  if (block.kind === undefined) return block.phase === 'preparing' ? 'preparing' : 'running'
  if (block.error?.code === 'interrupted') return 'stopped'
  return block.isError ? 'failed' : 'ok'
}

/** Returns the path in the arguments, resolved as the tool resolves it. A streamed path is used only once complete. */
export function resolveArgumentPath({ block, workingDirectory }: CardCall): string | undefined {
  const getStreamedText = (key: string): string | undefined =>
    tryOrUndefined(() => (block.args?.complete(key) ? block.args.text(key) : undefined))
  const path =
    getArgumentPath(getCallArguments(block)) ??
    getArgumentPath({ file_path: getStreamedText('file_path'), path: getStreamedText('path') })
  return path && resolvePath(path, workingDirectory)
}

/** Whether the result's meta has the `files` that our changes save. */
export function hasSavedFiles({ meta }: CallBlock): boolean {
  return Array.isArray((meta as { files?: unknown } | null | undefined)?.files)
}

/**
 * Whether `block` is the sub-call that Auto review receives for one additional file of its parent's change.
 * A program can send `part_of` too, but its result has `files`.
 */
export function isFileSubCall(block: CallBlock): boolean {
  return (
    block.parentCallId !== undefined &&
    !hasSavedFiles(block) &&
    typeof getCallArguments(block).part_of === 'string'
  )
}
