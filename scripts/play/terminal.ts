import { createInterface } from 'node:readline'
import { InteractiveSession, type SessionOptions } from './interactive-session.ts'
import { InvalidInputError, parseModelResponse, RESPONSE_HELP } from './model-response.ts'

/** Reads one response per line, until the final answer, the end of the input or an interruption. */
export async function runTerminalSession(options: SessionOptions): Promise<void> {
  const session = new InteractiveSession(options)
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: '' })
  // Created immediately, because lines that arrive while dsh starts would otherwise be lost.
  const lines = terminal[Symbol.asyncIterator]()
  const handleInterrupt = (): void => {
    terminal.close()
    session.stop().catch(() => undefined)
  }
  terminal.on('SIGINT', handleInterrupt)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, handleInterrupt)

  try {
    let view = await session.getFirstView()
    process.stdout.write(`${RESPONSE_HELP}\nWrite each on one line.\n${view.text}`)
    while (!view.usage) {
      const { done, value } = await lines.next()
      if (!done && value.trim() === '') continue
      try {
        view = await (done ? session.stop() : session.sendResponse(parseModelResponse(value)))
        process.stdout.write(view.text)
      } catch (error) {
        if (!(error instanceof InvalidInputError)) throw error
        console.error(error.message)
      }
    }
  } finally {
    terminal.close()
  }
}
