// npm run benchmark:models
import { createInterface } from 'node:readline/promises'
import { runBenchmark } from './benchmark.ts'
import { BenchmarkError } from './benchmark-error.ts'
import { readCorpus } from './corpus.ts'
import { generateTasks } from './tasks.ts'

async function askConfirmation(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  // Ctrl-C and Ctrl-D reject the question.
  const answer = await terminal.question(question).catch(() => '')
  terminal.close()
  return /^y(es)?$/i.test(answer.trim())
}

const interruption = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => interruption.abort(new BenchmarkError('Interrupted.')))

try {
  await runBenchmark(process.argv.slice(2), {
    tasks: (seed) => generateTasks(readCorpus(), seed),
    print: console.log,
    log: console.error,
    confirm: process.stdin.isTTY ? askConfirmation : undefined,
    signal: interruption.signal,
  })
} catch (error) {
  if (!(error instanceof BenchmarkError)) throw error
  console.error(error.message)
  process.exitCode = 1
}
