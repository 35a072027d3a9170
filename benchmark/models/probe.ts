// A dsh plugin that logs each tool call without modifying it. It records what model requests omit: dsh's
// error codes, and which shell calls changed files.
import { appendFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { DirectoryChangeDetector } from './change-detector.ts'

export interface ProbeConfig {
  readonly directory: string
  /** The files to monitor, relative to the directory. If undefined, all source files are monitored. */
  readonly paths?: readonly string[]
  /** The path of the log, which contains one `ProbedCall` as JSON per line. */
  readonly log: string
}

export interface ProbedCall {
  readonly tool: string
  /** The code of the refusal, if the call was refused. */
  readonly refusal?: string
  /** The files that changed across a shell call. Undefined if no file changed. */
  readonly shellEdit?: readonly string[]
}

const SHELL_TOOLS = ['bash', 'pwsh']

function getRefusalCode({ error }: ToolExecutionResult): string | undefined {
  if (!error) return undefined
  return /^\[(E_\w+)\]/.exec(error.message)?.[1] ?? error.info?.code ?? 'OTHER'
}

export const name = 'benchmark-probe'

export function apply(ctx: Context, { directory, paths, log }: ProbeConfig): void {
  const changeDetector = new DirectoryChangeDetector(directory, paths)
  const shellEdits = new Map<string, string[]>()
  ctx.on('tools/execute', async (exec, next) => {
    if (!SHELL_TOOLS.includes(exec.name)) return next()
    const oldSnapshot = changeDetector.takeSnapshot()
    try {
      return await next()
    } finally {
      const changedPaths = changeDetector.findChangedPaths(oldSnapshot)
      if (changedPaths.length > 0) shellEdits.set(exec.callId, changedPaths)
    }
  })
  ctx.on('tools/result', (exec, result) => {
    // A sub-call, such as the plugin's call for an additional file, is not a call by the model.
    if (exec.parent) return undefined
    const call: ProbedCall = {
      tool: exec.name,
      refusal: getRefusalCode(result),
      shellEdit: shellEdits.get(exec.callId),
    }
    shellEdits.delete(exec.callId)
    appendFileSync(log, `${JSON.stringify(call)}\n`)
    return undefined
  })
}
