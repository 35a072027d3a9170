// Our `grep`: dsh's search with more arguments, and with anchored rows in added fields of its value.

import { crc32 } from 'node:zlib'
import type { Context } from '@deepseek-ai/cordis'
import type {
  JsonSchemaNode,
  ToolDefinition,
  ToolExecution,
  ToolExecutionResult,
  ToolRunContext,
} from '@deepseek-ai/dsh-tools'
import { buildFailureMeta } from '../cards/refusal-meta.ts'
import { toSavedMessages } from '../cards/saved-messages.ts'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { createPlainNote, formatSegments } from '../hashline/render/segments.ts'
import { truncateText } from '../hashline/text/truncate.ts'
import { joinText } from '../host/compatibility.ts'
import { recordFailureMeta } from '../host/result-meta.ts'
import { anchorMatches, buildSearchNotes, type HostMatch, isCapped } from '../tools/grep/anchor-matches.ts'
import { GREP_PARAMETERS, type GrepRequest, parseGrepRequest } from '../tools/grep/arguments.ts'
import { createExcludePredicate, type PathPredicate } from '../tools/grep/exclude.ts'
import { addOtherEncodings } from '../tools/grep/other-encodings.ts'
import { attachCard, findCard } from '../tools/values.ts'
import { addProperties, runWithFallback, type ToolOwner } from './tool-definition.ts'

type JsonValue = Parameters<ToolDefinition['output']['render']>[1]

interface GrepValue {
  readonly matches: readonly HostMatch[]
  /** The result with anchors, context and entries. */
  readonly content?: string
  /** The checksum of the `matches` that `content` was built from. Another plugin may mask or filter them afterwards. */
  readonly checksum?: number
}

interface SpillStore {
  saveText(request: object): Promise<{ locator: string; retrievalHint: string }>
}

/** With `context` and `whole`, this advice only adds an unnecessary step. */
const READ_AFTER_GREP = / Use read on a matched file[^.]*\./
/** The last paragraph of dsh's text when there are more matches than it shows. */
const OVERFLOW_NOTICE = /^\(The complete result could not be saved.*\)$/m
const OVERFLOW_LINE_LENGTH = 2000

function computeChecksum(matches: unknown): number {
  return crc32(JSON.stringify(matches ?? null))
}

/** Returns `value` without our rows if another plugin has changed its matches, as the rows would undo a mask. */
export function removeStaleRows(value: JsonValue): JsonValue {
  if (!isRecord(value) || value.checksum === computeChecksum(value.matches)) return value
  const { content: _content, checksum: _checksum, card: _card, ...rest } = value
  return rest as JsonValue
}

function extendValueSchema(schema: JsonSchemaNode): JsonSchemaNode {
  const matches = schema.properties?.matches
  const match = matches?.items && addProperties(matches.items, { anchor: { type: 'string' } })
  return addProperties(schema, {
    matches: { ...matches, ...(match && { items: match }) },
    content: { type: 'string', description: 'Rows with anchors and context, ready to print.' },
  })
}

/** Whether `definition` returns matches as dsh's `grep` does. Another plugin's may not. */
export function isSupportedGrep({ output }: ToolDefinition): boolean {
  return output.schema.properties?.matches?.items?.properties?.lineNumber !== undefined
}

/** Returns a definition that delegates the search to `hostGrep`. */
export function defineGrep(hostGrep: ToolDefinition, owner: ToolOwner): ToolDefinition {
  const { output } = hostGrep
  return {
    ...hostGrep,
    description: hostGrep.description.replace(READ_AFTER_GREP, ''),
    parameters: {
      ...hostGrep.parameters,
      properties: { ...(hostGrep.parameters.properties as object), ...GREP_PARAMETERS },
    },
    output: {
      ...output,
      schema: extendValueSchema(output.schema),
      render(args, value) {
        const { content } = removeStaleRows(value) as unknown as GrepValue
        return content === undefined ? output.render(args, value) : [{ type: 'text', text: content }]
      },
      presentationMeta(args, value) {
        const meta = output.presentationMeta?.(args, value)
        return { ...(isRecord(meta) && meta), ...findCard(args, value) } as JsonValue
      },
    },
    async execute(args, exec) {
      try {
        return await executeGrep(hostGrep, owner, parseGrepRequest(args), exec)
      } catch (error) {
        if (error instanceof ToolError) recordFailureMeta(exec, error.message, buildFailureMeta(error.causes))
        throw error
      }
    },
  }
}

async function executeGrep(
  hostGrep: ToolDefinition,
  owner: ToolOwner,
  request: GrepRequest,
  exec: ToolRunContext,
): Promise<GrepValue> {
  const { hostArguments } = request
  const isExcluded = await createExcludePredicate(request, owner.session.workingDirectory)
  const runHostGrep = async (pattern: string): Promise<GrepValue> => {
    const value = (await hostGrep.execute({ ...hostArguments, pattern }, exec)) as GrepValue
    return { ...value, matches: excludeMatches(value.matches, isExcluded) }
  }
  const hostValue = await runHostGrep(hostArguments.pattern)
  const anchoredValue = await runWithFallback(owner, exec, async () => {
    const call = owner.createCallContext(exec)
    const searchFiles = async (pattern: string): Promise<readonly HostMatch[]> =>
      (await runHostGrep(pattern)).matches
    const { matches, skippedPaths } = await addOtherEncodings(
      call,
      hostArguments.pattern,
      hostValue.matches,
      searchFiles,
    )
    const hostText = joinText(
      hostGrep.output.render(hostArguments, { ...hostValue, matches } as unknown as JsonValue),
    )
    const anchoredResult = await anchorMatches(call, request, hostText, matches)
    const notes = buildSearchNotes(request, skippedPaths)
    const content = formatSegments([createPlainNote(anchoredResult.content), ...notes])
    const messages = toSavedMessages([...call.resultSegments, ...notes])
    const value = {
      ...hostValue,
      matches: anchoredResult.matches,
      content,
      checksum: computeChecksum(anchoredResult.matches),
    }
    return messages.length > 0 ? attachCard(call, value, { messages }) : value
  })
  return anchoredValue ?? hostValue
}

function excludeMatches(
  matches: readonly HostMatch[],
  isExcluded: PathPredicate | undefined,
): readonly HostMatch[] {
  if (!isExcluded) return matches
  const excludedPaths = new Set([...new Set(matches.map(({ path }) => path))].filter(isExcluded))
  return matches.filter(({ path }) => !excludedPaths.has(path))
}

function formatAllMatches(matches: readonly HostMatch[]): string {
  const files = Array.from(
    Map.groupBy(matches, ({ path }) => path),
    ([path, fileMatches]) => {
      const lines = fileMatches.map(({ lineNumber, line }) => {
        const suffix = line.length > OVERFLOW_LINE_LENGTH ? ' (line truncated)' : ''
        return `Line ${lineNumber}: ${truncateText(line, OVERFLOW_LINE_LENGTH)}${suffix}`
      })
      return [path, ...lines].join('\n')
    },
  )
  return [`Found ${matches.length} matches`, ...files].join('\n\n')
}

/**
 * Saves all matches of a capped search to a file, which dsh does only for its own definition.
 * @returns the content that names the file, or undefined if nothing was saved.
 */
export async function saveGrepOverflow(
  ctx: Context,
  exec: ToolExecution,
  result: ToolExecutionResult,
): Promise<ToolExecutionResult['content'] | undefined> {
  const text = joinText(result.content)
  const spillStore: SpillStore | undefined = ctx.get('spillStore')
  if (!spillStore || exec.parent !== undefined || result.isError || !isCapped(text)) return undefined
  const savedFile = await spillStore
    .saveText({
      owner: { sessionId: exec.agent?.id },
      source: { kind: 'tool', toolName: exec.name, callId: exec.callId, label: 'result' },
      suggestedName: 'grep-results.txt',
      content: formatAllMatches((result.value as unknown as GrepValue).matches),
    })
    // The notice then still reports that the result could not be saved.
    .catch(() => undefined)
  if (!savedFile) return undefined
  const notice = `(Full grep result stored at: ${savedFile.locator}. ${savedFile.retrievalHint})`
  return [{ type: 'text', text: text.replace(OVERFLOW_NOTICE, () => notice) }]
}
