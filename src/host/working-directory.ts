// The directory that relative paths resolve against. From dsh 0.2.1 on, an agent can change it.
import { isAbsolute, relative, sep } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'

interface WorkingDirectoryService {
  get(session: Session): string
  ensure(agent: Agent, signal: AbortSignal): Promise<string>
}

const PARENT_SEGMENT = /(^|[\\/])\.\.([\\/]|$)/

function findService(ctx: Context): WorkingDirectoryService | undefined {
  return ctx.get('workingDirectory')
}

/** Returns the agent's working directory without checking that it exists. */
export function getWorkingDirectory(ctx: Context, { session }: Agent): string | undefined {
  return findService(ctx)?.get(session) ?? session.header.cwd
}

/**
 * Returns the agent's working directory, which dsh resets to the project directory if it was deleted.
 * Rejects if the project directory was deleted too.
 */
export async function ensureWorkingDirectory(
  ctx: Context,
  agent: Agent,
  signal: AbortSignal,
): Promise<string | undefined> {
  return (await findService(ctx)?.ensure(agent, signal)) ?? agent.session.header.cwd
}

/** Whether `path` has a `..` segment. After a symbolic link, that segment cannot be normalized lexically. */
export function hasParentSegment(path: string): boolean {
  return PARENT_SEGMENT.test(path)
}

/**
 * Returns `path` relative to `directory` if it is inside it, and otherwise unchanged. A relative result has forward
 * slashes on Windows too, because a backslash that the model copies into JSON unescaped changes the path.
 */
export function shortenPath(directory: string | undefined, path: string): string {
  if (directory === undefined || !isAbsolute(path) || hasParentSegment(path)) return path
  const relativePath = relative(directory, path)
  const isInside = relativePath !== '' && !hasParentSegment(relativePath) && !isAbsolute(relativePath)
  return isInside ? relativePath.replaceAll(sep, '/') : path
}
