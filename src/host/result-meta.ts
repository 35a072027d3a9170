// Saves the meta that dsh would not: that of a failed call and, on dsh 0.1.0, that of a program's call.
// Neither reaches the model.
import type {
  PostToolDecision,
  ToolDefinition,
  ToolExecution,
  ToolExecutionResult,
} from '@deepseek-ai/dsh-tools'
import { joinText } from './compatibility.ts'

type Content = ToolExecutionResult['content']

interface Failure {
  /** The message of the error that `meta` describes. */
  readonly text: string
  readonly meta: object
}

const failures = new WeakMap<object, Failure>()
/** Keyed by the content of a result, which is all that dsh's event for the log has in common with the result. */
const programMetaGetters = new WeakMap<Content, (loggedText: string) => unknown>()

/** Records `meta` for the call `exec`. It is saved only if the call fails with an error that contains `text`. */
export function recordFailureMeta(exec: object, text: string, meta: object): void {
  failures.set(exec, { text, meta })
}

/** Returns `result` with the meta that was recorded for its error. dsh builds a meta only from a value. */
export function attachFailureMeta(exec: ToolExecution, result: ToolExecutionResult): ToolExecutionResult {
  const failure = failures.get(exec)
  if (!failure || !result.isError || !joinText(result.content).includes(failure.text)) return result
  return { ...result, meta: failure.meta as ToolExecutionResult['meta'] }
}

/**
 * Empties the meta of a failed call if `decision` rewrites its error, because the meta would undo a mask.
 * A decision cannot replace the meta, but dsh has not yet copied it.
 */
export function clearRewrittenFailureMeta(exec: ToolExecution, decision: PostToolDecision): void {
  const failure = failures.get(exec)
  if (!failure || decision.kind !== 'accept' || !decision.content) return
  if (joinText(decision.content).includes(failure.text)) return
  for (const key of Object.keys(failure.meta)) Reflect.deleteProperty(failure.meta, key)
}

/** Records the final `result` of a program's call to the tool `definition`, for `embedProgramMeta`. */
export function recordProgramResult(
  { output }: ToolDefinition,
  exec: ToolExecution,
  result: ToolExecutionResult,
): void {
  programMetaGetters.set(result.content, (loggedText) => {
    const content = result.isError ? result.content : output.render(exec.arguments, result.value)
    // Another plugin masked or shortened the text, and the meta would have all of it.
    if (!loggedText.includes(joinText(content))) return undefined
    return result.isError ? result.meta : output.presentationMeta?.(exec.arguments, result.value)
  })
}

/**
 * Returns `loggedContent` with the meta of the result that has `resultContent` in its first block.
 * dsh 0.1.0 logs only the content of a program's call.
 */
export function embedProgramMeta(resultContent: Content, loggedContent: Content): Content {
  const meta = programMetaGetters.get(resultContent)?.(joinText(loggedContent))
  return meta === undefined
    ? loggedContent
    : loggedContent.map((block, index) => (index === 0 ? { ...block, meta } : block))
}
