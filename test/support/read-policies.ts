// Stubs of a user's guard on `read`, and of plugins that mask secrets in its results.
import type { TestHost } from './host.ts'

const maskSecrets = (text: string) => text.replace(/SECRET\w*/g, '***')

/** Each returns a `tools/post-execute` decision that masks one form of a result. */
export const MASK_DECISIONS = {
  content: ({ content }: any) => ({
    kind: 'accept',
    content: [{ type: 'text', text: maskSecrets(content[0].text) }],
  }),
  value: ({ value }: any) => ({ kind: 'accept', value: JSON.parse(maskSecrets(JSON.stringify(value))) }),
  lines: ({ value }: any) => ({
    kind: 'accept',
    value: { ...value, lines: value.lines.map((line: any) => ({ ...line, text: maskSecrets(line.text) })) },
  }),
}

/** Adds a guard that returns `decide(file_path)` for each `read`. */
export function addReadGuard({ ctx }: TestHost, decide: (path: string) => 'allow' | 'ask' | 'deny'): void {
  ctx.on('tools/pre-execute', async (exec: any, next) => {
    const kind = exec.name === 'read' ? decide(exec.arguments.file_path) : 'allow'
    return kind === 'allow' ? next() : { kind, reason: 'It has secrets.' }
  })
}

/** Adds a listener that returns `decide(result)` for each successful result of `toolName`. */
export function addReadMask({ ctx }: TestHost, decide: (result: any) => unknown, toolName = 'read'): void {
  ctx.on('tools/post-execute', async (exec, result, next) =>
    exec.name === toolName && !result.isError ? (decide(result) as never) : next(),
  )
}
