// The two wire protocols in which dsh requests a model response: chat completions before 0.2, Messages since.
import { randomUUID } from 'node:crypto'
import type { ModelResponse } from './script.ts'

export interface ChatMessage {
  role: string
  content: string | null
  tool_call_id?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
}

/** A request of either protocol, in the shape of chat completions. The system prompt is the first message. */
export interface ChatRequest {
  readonly sessionId: string
  readonly messages: ChatMessage[]
  readonly tools?: { function: { name: string; description?: string; parameters?: object } }[]
}

export type RequestBody = Omit<ChatRequest, 'sessionId'>

/** Splits the JSON arguments of a tool call into the fragments that are streamed as separate events. */
export type ArgumentSplitter = (json: string) => AsyncIterable<string>

export interface Protocol {
  parseRequest(body: unknown): RequestBody
  /** Yields the server-sent events of `response`. */
  formatEvents(response: ModelResponse, splitArguments: ArgumentSplitter): AsyncIterable<string>
}

function createCallId(): string {
  return `call_${randomUUID()}`
}

function formatChunk(delta: object, finishReason?: string): string {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finishReason }] })}\n\n`
}

const chatCompletionsProtocol: Protocol = {
  parseRequest: (body) => body as RequestBody,

  async *formatEvents(response, splitArguments) {
    if ('answer' in response) {
      yield formatChunk({ content: response.answer })
      yield formatChunk({}, 'stop')
    } else {
      for (const [index, [name, args]] of response.calls.entries()) {
        const call = { index, id: createCallId(), type: 'function', function: { name, arguments: '' } }
        yield formatChunk({ tool_calls: [call] })
        for await (const fragment of splitArguments(JSON.stringify(args)))
          yield formatChunk({ tool_calls: [{ index, function: { arguments: fragment } }] })
      }
      yield formatChunk({}, 'tool_calls')
    }
    yield 'data: [DONE]\n\n'
  },
}

type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content: ContentBlock[] }
  | { type: 'tool_addition' | 'tool_removal'; tool: { name: string } }
  | { type: 'image' | 'thinking' }

interface MessagesRequest {
  readonly system?: string
  readonly messages: { role: string; content: ContentBlock[] }[]
  readonly tools?: { name: string; description: string; input_schema: object }[]
}

/** A block that has no text is represented by its type in brackets. */
function formatBlock(block: ContentBlock): string {
  if (block.type === 'text') return block.text
  if (block.type === 'tool_result') return block.content.map(formatBlock).join('')
  return 'tool' in block ? `[${block.type}: ${block.tool.name}]` : `[${block.type}]`
}

/** dsh merges consecutive messages of one role, so each block of a user message becomes a message again. */
function toChatMessages({ role, content }: MessagesRequest['messages'][number]): ChatMessage[] {
  if (role === 'assistant') {
    const text = content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('')
    const calls = content.filter((block) => block.type === 'tool_use')
    return [
      {
        role,
        content: text,
        tool_calls: calls.map(({ id, name, input }) => ({
          id,
          function: { name, arguments: JSON.stringify(input) },
        })),
      },
    ]
  }
  return content.map((block) =>
    block.type === 'tool_result'
      ? { role: 'tool', tool_call_id: block.tool_use_id, content: formatBlock(block) }
      : { role, content: formatBlock(block) },
  )
}

function formatEvent(type: string, fields: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
}

const messagesProtocol: Protocol = {
  parseRequest(body) {
    const { system = '', messages, tools } = body as MessagesRequest
    return {
      messages: [{ role: 'system', content: system }, ...messages.flatMap(toChatMessages)],
      tools: tools?.map(({ name, description, input_schema: parameters }) => ({
        function: { name, description, parameters },
      })),
    }
  },

  async *formatEvents(response, splitArguments) {
    yield formatEvent('message_start', { message: { usage: { input_tokens: 0, output_tokens: 0 } } })
    if ('answer' in response) {
      yield formatEvent('content_block_start', { index: 0, content_block: { type: 'text', text: '' } })
      yield formatEvent('content_block_delta', {
        index: 0,
        delta: { type: 'text_delta', text: response.answer },
      })
      yield formatEvent('content_block_stop', { index: 0 })
    } else {
      for (const [index, [name, args]] of response.calls.entries()) {
        const block = { type: 'tool_use', id: createCallId(), name, input: {} }
        yield formatEvent('content_block_start', { index, content_block: block })
        for await (const fragment of splitArguments(JSON.stringify(args))) {
          const delta = { type: 'input_json_delta', partial_json: fragment }
          yield formatEvent('content_block_delta', { index, delta })
        }
        yield formatEvent('content_block_stop', { index })
      }
    }
    yield formatEvent('message_delta', {
      delta: { stop_reason: 'answer' in response ? 'end_turn' : 'tool_use' },
    })
    yield formatEvent('message_stop')
  },
}

export const PROTOCOLS_BY_URL: ReadonlyMap<string | undefined, Protocol> = new Map([
  ['/chat/completions', chatCompletionsProtocol],
  ['/v1/messages', messagesProtocol],
])
