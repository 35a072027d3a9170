// Our `write`: dsh's, with our checks and undo record before it, and anchors in its result.

import { isUtf8 } from 'node:buffer'
import type { JsonSchemaNode, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { type Arguments, isRecord } from '../hashline/arguments/parse-arguments.ts'
import { Refusal } from '../hashline/errors/refusal.ts'
import { RAW_BYTES, UTF8 } from '../hashline/text/codec.ts'
import type { Text } from '../hashline/text/text.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { redactPreviousText } from '../tools/card-redaction.ts'
import { loadHandlers } from '../tools/load-handlers.ts'
import { attachCard, findCard } from '../tools/values.ts'
import type { PreparedWrite } from '../tools/write.ts'
import { addProperties, runWithFallback, type ToolOwner } from './tool-definition.ts'

const ADDED_PARAMETERS = { encoding: { type: 'string' }, literal: { type: 'boolean' } }

/** dsh's default limit on the size of a file whose `write` gets a diff. */
const MAX_DIFF_BYTES = 10 * 1024 * 1024

/** Returns `schema` with `before` and `after` optional, and with `additionalProperties` allowed. */
function getOutputSchema(schema: JsonSchemaNode): JsonSchemaNode {
  const required = (schema.required ?? []).filter((name) => name !== 'before' && name !== 'after')
  return addProperties({ ...schema, required }, {})
}

function isUtf8Text({ bytes, format }: Text): boolean {
  return format.encoding === UTF8 || (format.encoding === RAW_BYTES && isUtf8(bytes))
}

/** Performs `write`, and returns the value that dsh's tool has for it: no BOM in `before`, and LF line endings. */
async function performWrite(
  executeHostWrite: (args: Arguments) => Promise<unknown>,
  call: ToolCallContext,
  args: Arguments,
  write: PreparedWrite,
): Promise<unknown> {
  const { bytes, change, oldText, target } = write
  const { delegateWrite, needsDirectWrite, performDirectWrite } = await loadHandlers()
  if (!change || !needsDirectWrite(call, args, write))
    return delegateWrite(call, executeHostWrite, { ...args, content: bytes.toString() })
  await performDirectWrite(call, args, write, change)
  const hasDiff = oldText && oldText.format.encoding !== RAW_BYTES && bytes.length < MAX_DIFF_BYTES
  return {
    path: target.displayPath,
    operation: write.previousVersion === undefined ? 'create' : 'update',
    before: hasDiff ? oldText.toString() : null,
    after: change.after.text.toString(),
  }
}

/** Returns `hostValue` with a `before` and an `after` whose UTF-8 encodings are the file's bytes, or with neither. */
function withExactTexts(hostValue: Arguments, { bytes, encoding, oldText }: PreparedWrite): Arguments {
  const { before, after: _after, ...otherFields } = hostValue
  if (encoding !== UTF8 || (oldText && !isUtf8Text(oldText))) return otherFields
  return { ...otherFields, before: oldText?.bytes.toString() ?? before, after: bytes.toString() }
}

/** Returns a definition that delegates a UTF-8 write that needs no approval to `hostWrite`. */
export function defineWrite(hostWrite: ToolDefinition, owner: ToolOwner): ToolDefinition {
  const { output, parameters } = hostWrite

  /** dsh derives the card from its own `before` and `after`, so a value that changes them includes the card. */
  async function buildValue(
    call: ToolCallContext,
    args: Arguments,
    hostValue: Arguments,
    write: PreparedWrite,
  ): Promise<Arguments> {
    const value = withExactTexts(hostValue, write)
    const redactedText = write.change && (await redactPreviousText(call, write.change.before))
    // A program receives no redacted text, because a review plugin would write it back to the file.
    const { before: _before, ...valueWithoutBefore } = value
    if (call.isCodeMode) return redactedText === undefined ? value : valueWithoutBefore
    const before = hostValue.before && (redactedText ?? hostValue.before)
    if (before === hostValue.before && value.before === before && value.after === hostValue.after)
      return value
    const cardValue = { ...hostValue, before, after: write.text?.toString() ?? hostValue.after }
    const meta = output.presentationMeta?.(args, cardValue as never)
    return meta === undefined ? value : { ...value, meta }
  }

  async function execute(args: unknown, exec: ToolRunContext): Promise<unknown> {
    const handlers = await runWithFallback(owner, exec, loadHandlers)
    if (!handlers) return hostWrite.execute(args, exec)
    const { prepareWrite, abortWrite, commitWrite, buildWriteCard } = handlers
    const call = owner.createCallContext(exec)
    const write = await runWithFallback(owner, exec, () =>
      prepareWrite(call).catch((error: unknown) =>
        error instanceof Refusal ? error : Promise.reject(error),
      ),
    )
    if (write instanceof Refusal) throw write
    if (!write || !isRecord(args)) return hostWrite.execute(args, exec)

    let hostValue: unknown
    try {
      hostValue = await performWrite((hostArgs) => hostWrite.execute(hostArgs, exec), call, args, write)
    } catch (error) {
      await runWithFallback(owner, exec, () => abortWrite(call, write))
      throw error
    }
    const report = await runWithFallback(owner, exec, () => commitWrite(call, write))
    if (!isRecord(hostValue)) return hostValue
    const { change } = write
    const card = change && (await runWithFallback(owner, exec, () => buildWriteCard(call, write, change)))
    const plainValue = await buildValue(call, args, hostValue, write)
    const changeId = write.transaction?.changeId
    const value = card ? attachCard(call, plainValue, { ...card, ...(changeId && { changeId }) }) : plainValue
    return owner.hasTool('edit') && report ? { ...value, report } : value
  }

  return {
    ...hostWrite,
    parameters: {
      ...parameters,
      properties: { ...(isRecord(parameters.properties) && parameters.properties), ...ADDED_PARAMETERS },
    },
    output: {
      schema: getOutputSchema(output.schema),
      render(args, value) {
        const content = output.render(args, value)
        const report = isRecord(value) && value.report
        return report ? [...content, { type: 'text', text: `\n${report}` }] : content
      },
      presentationMeta(args, value) {
        const fields: Arguments = isRecord(value) ? value : {}
        const meta = fields.meta ?? output.presentationMeta?.(args, { before: null, ...fields } as never)
        return { ...(isRecord(meta) && meta), ...findCard(args, fields), isRecorded: true }
      },
    },
    execute,
  }
}
