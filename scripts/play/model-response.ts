// Parses the user's input for one step.
import { z } from 'zod'
import type { ModelResponse } from '../../test/support/script.ts'

export const RESPONSE_HELP = `A response is JSON, in one of three forms:
  {"name": "read", "arguments": {"file_path": "a.txt"}}         one call
  [{"name": …, "arguments": {…}}, {"name": …, "arguments": {…}}]  several calls in one step
  {"answer": "Done."}                                           the final answer`

/** An error caused by the user's input. It is printed without a stack trace. */
export class InvalidInputError extends Error {}

const callSchema = z.strictObject({ name: z.string().min(1), arguments: z.record(z.string(), z.unknown()) })
const answerSchema = z.strictObject({ answer: z.string().trim().min(1) })

/** Parses `input`, and throws an `InvalidInputError` unless it has a form of `RESPONSE_HELP`. */
export function parseModelResponse(input: string): ModelResponse {
  try {
    const value: unknown = JSON.parse(input)
    if (Object.hasOwn(Object(value), 'answer')) return answerSchema.parse(value)
    const calls = Array.isArray(value) ? z.array(callSchema).min(1).parse(value) : [callSchema.parse(value)]
    return { calls: calls.map((call) => [call.name, call.arguments]) }
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message
    throw new InvalidInputError(
      `The input is not a valid response, and it cost no step.\n${detail}\n${RESPONSE_HELP}`,
    )
  }
}
