import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { ContextTracker } from '../../scripts/play/context-tracker.ts'
import { TOKENIZERS } from '../../scripts/tokenizers.ts'
import { PROJECT_DIRECTORY } from '../support/cli.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { skipUnlessSupported } from '../support/platform.ts'
import { createTempWorkspace } from './fixture.ts'

async function runPlay(args: string[], input = '') {
  const child = spawn(process.execPath, [join(PROJECT_DIRECTORY, 'scripts/play/run.ts'), ...args])
  child.stdin.end(input)
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { status, stdout, stderr }
}

const createCall = (name: string, args: object) => ({ name, arguments: args })
const createBashCall = (command: string) => createCall('bash', { command, description: 'Run it' })
const READ = createCall('read', { file_path: 'a.txt' })

async function startDetachedSession(...flags: string[]) {
  const disk = createTempWorkspace({ 'a.txt': 'a\nb\n', '.gitignore': '*.log\n' })
  execFileSync('git', ['init', '-q'], { cwd: disk.workspace })
  const sessionArgs = ['--session', join(disk.root, 'session')]
  onTestFinished(async () => void (await runPlay([...sessionArgs, '--stop'])))
  return {
    disk,
    sessionArgs,
    firstView: (await runPlay([...sessionArgs, ...flags, '--folder', disk.workspace, 'Shout the b.'])).stdout,
    respond: (response: unknown) =>
      runPlay(sessionArgs, typeof response === 'string' ? response : JSON.stringify(response, null, 2)),
    readUsage: () => JSON.parse(disk.read('../session/bill.json')),
  }
}

it('runs a detached session one command at a time, and reports its token usage', async () => {
  skipUnlessSupported('bash')
  const { disk, firstView, respond, readUsage } = await startDetachedSession()
  expect(firstView).toMatch(
    /System prompt.*"name":"undo_last_edit".*\nShout the b\.\n.*Step 1: your response/s,
  )

  for (const [invalidInput, expectedMessage] of [
    ['{"name": "read"', 'JSON'],
    ['{"name": "read", "args": {}}', 'arguments'],
    ['[]', 'Too small'],
  ])
    expect(await respond(invalidInput)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`no step.\n[^]*${expectedMessage}[^]*A response is`),
    })

  const firstStepCalls = [
    READ,
    createBashCall('cat a.txt; echo ignored > test.log'),
    createCall('read', { file_path: 'absent' }),
  ]
  const { stdout } = await respond(firstStepCalls)
  expect(disk.read('../session/2-screen.txt')).toBe(stdout)
  const secondStepCalls = [
    createCall('edit', {
      file_path: 'a.txt',
      edits: [new ParsedToolResult(stdout).createReplaceItem('b', 'B')],
    }),
    createBashCall('echo c >> a.txt; echo d > d.txt'),
  ]
  expect((await respond(secondStepCalls)).stdout).toMatch(/^===== Result of edit.*Step 3: your response/s)
  expect((await respond({ answer: 'Done.' })).stdout).toContain(
    '| Edits through the shell (a.txt, d.txt) | 1 |',
  )

  const countTokens = TOKENIZERS.deepseek()
  const sumTokens = (texts: string[]) => texts.reduce((sum, text) => sum + countTokens(text), 0)
  const findSections = (view: string, title: string) =>
    [...view.matchAll(new RegExp(`===== (?:${title}) =====\n(.*?)\n(?======)`, 'gs'))].map(
      (match) => match[1] ?? '',
    )
  expect(disk.read('a.txt')).toBe('a\nB\nc\n')
  expect(readUsage()).toMatchObject({
    steps: 3,
    calls: { read: 2, bash: 2, edit: 1 },
    refusals: ['E_NOT_FOUND'],
    read: {
      prompt: sumTokens(findSections(firstView, 'System prompt|Tools|User')),
      results: { read: sumTokens(findSections(stdout, 'Result of read')) },
    },
    written: {
      calls: sumTokens(
        [...firstStepCalls, ...secondStepCalls].map(
          (toolCall) => toolCall.name + JSON.stringify(toolCall.arguments),
        ),
      ),
      answers: countTokens('Done.'),
    },
    shellEdits: [['a.txt', 'd.txt']],
  })
  const { cost, read, written } = readUsage()
  const newInputTokens = Object.values(read.results).reduce(
    (sum, count) => sum + count,
    read.prompt + read.messages,
  )
  expect(cost.tokenCounts).toMatchObject({
    cacheMiss: newInputTokens,
    output: written.calls + written.answers,
  })
  expect(cost.tokenCounts.cacheHit).toBeGreaterThan(2 * read.prompt)
  expect(disk.read('../session/bill.txt')).toContain(
    `| Cost, without reasoning | $${cost.dollars.toFixed(6)} |`,
  )
  expect((await respond(READ)).stderr).toContain('No session is running')
})

it('shows the requests of a sub-agent too, and ends on --stop', async () => {
  skipUnlessSupported('junctions')
  const { disk, sessionArgs, respond, readUsage } = await startDetachedSession('--no-plugin')
  const subagentCall = createCall('subagent', {
    description: 'Help',
    prompt: 'Count.',
    run_in_background: false,
  })
  // dsh 0.2.1 runs the sub-agent in the background, so the main agent has one more step, in either order.
  const stepCount = IS_CURRENT_HOST ? 3 : 2
  const views = [(await respond(subagentCall)).stdout]
  while (views.length < stepCount) {
    const isSubagent = views.at(-1)?.includes('as sub-agent')
    views.push((await respond({ answer: isSubagent ? 'Two lines.' : 'Waiting.' })).stdout)
  }
  expect(views).toContainEqual(
    expect.stringMatching(/\nCount\.\n.*Step [23]: your response, as sub-agent 1/s),
  )
  expect(views.join('')).toMatch(/Result of subagent.*Two lines\./s)
  expect((await runPlay([...sessionArgs, '--folder', disk.workspace, 'Again.'])).stderr).toContain(
    'is not empty',
  )
  expect((await runPlay([...sessionArgs, '--stop'])).stdout).toContain('Stopped')
  expect(readUsage()).toMatchObject({ steps: stepCount, calls: { subagent: 1 } })
})

it("runs at a terminal, one response per line, with dsh's own tools", async () => {
  skipUnlessSupported('bash')
  const disk = createTempWorkspace({ 'a.txt': 'a\n' })
  const edit = createCall('edit', { file_path: 'a.txt', old_string: 'a', new_string: 'A' })
  const lines = [
    READ,
    'oops',
    [edit, createBashCall('mkdir __pycache__; echo > __pycache__/a')],
    { answer: 'Done.' },
  ].map((response) => JSON.stringify(response))
  const { status, stdout, stderr } = await runPlay(
    ['--folder', disk.workspace, '--no-plugin', 'Shout.'],
    lines.join('\n'),
  )
  expect([status, disk.read('a.txt'), stdout.includes('undo_last_edit')]).toEqual([0, 'A\n', false])
  expect(stdout).toMatch(/\n1: a\n.*Finished.*\| Steps \| 3 \|.*\| Edits through the shell \| 0 \|/s)
  expect(stderr).toContain('cost no step')
})

it.each([
  [['Task.'], 'give --folder and a task'],
  [['--folder', join(PROJECT_DIRECTORY, 'package.json'), 'Task.'], 'is not a directory'],
  [
    ['--folder', PROJECT_DIRECTORY, '--session', join(PROJECT_DIRECTORY, 'session'), 'Task.'],
    'must be outside --folder',
  ],
  [['--fodler', '.'], "Unknown option '--fodler'"],
])('rejects the arguments %j', async (args, message) => {
  expect(await runPlay(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
})

it('shows a repeated message again, and a pruned result without counting its tokens again', () => {
  const tracker = new ContextTracker()
  const findNewEntries = (...messages) =>
    tracker.findNewEntries({ sessionId: 'id', messages }).map(({ kind, text }) => [kind, text])
  const user = { role: 'user', content: 'Go.' }
  const createResult = (content: string) => ({ role: 'tool', tool_call_id: 'one', content })
  expect([
    findNewEntries(user),
    findNewEntries(user, createResult('whole')),
    findNewEntries(user, createResult('wh'), user),
  ]).toEqual([
    [['prompt', 'Go.']],
    [['result', 'whole']],
    [
      ['pruned', 'wh'],
      ['message', 'Go.'],
    ],
  ])
})
