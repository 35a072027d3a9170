import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { type BenchmarkEnvironment, runBenchmark } from '../../benchmark/models/benchmark.ts'
import { BenchmarkError } from '../../benchmark/models/benchmark-error.ts'
import { parseCompletion } from '../../benchmark/models/completion.ts'
import { findJavaScriptBugs } from '../../benchmark/models/javascript-bugs.ts'
import { findPythonBugs } from '../../benchmark/models/python-bugs.ts'
import type { SessionResult } from '../../benchmark/models/results.ts'
import { computeWilsonInterval, type Summary, summarize } from '../../benchmark/models/summary.ts'
import { GROUPS, type Group, generateTasks, type Task } from '../../benchmark/models/tasks.ts'
import { getItem, requireDefined } from '../support/lookup.ts'
import { ModelServer } from '../support/model-server.ts'
import type { Script, ScriptedModel } from '../support/script.ts'
import { TempWorkspace } from '../support/temp-workspace.ts'
import { formatCompletion, formatEvent, startRawEndpoint } from './raw-endpoint.ts'

const JAVASCRIPT = `function isEmpty(items) {
  var count = items.length;
  var last = count - 1;
  return count === 0;
}

function isBlank(node) {
  if (node.hidden) {
    return false;
  }
  if (node.empty) {
    return true;
  }
}

var state = { open: function (panel) {
  panel.visible = true;
} };
`
const PYTHON = `def total(rows):
    """Adds up:
        every row
    """
    result = 0
    for row in rows:
        value = row.value
        result += value
    return result
`
const CALLER_SOURCE = `var list = {
  closeAll: function (panels) {},
  closeAllLater: null,
};

/**
 * Closes them.
 */
function reset(panels) {
  list.closeAll(panels);
}

module.exports = list;`
const CORPUS = {
  javascript: [
    { path: 'lib/list.js', text: JAVASCRIPT },
    { path: 'lib/user.js', text: CALLER_SOURCE },
    { path: 'lib/a.js', text: '// See closeAll.\nmodule.exports = a;\n' },
    { path: 'lib/b.js', text: 'list.closeAll(b);\n' },
  ],
  python: [{ path: 'total.py', text: PYTHON }],
}
const ONE_TASK_PER_GROUP = Object.fromEntries(GROUPS.map((group) => [group, 1])) as Record<Group, number>
const TASKS = await generateTasks(CORPUS, 1, ONE_TASK_PER_GROUP)
const KEY = `sk-${randomUUID()}`

const selectTasks = (...groups: Group[]): Task[] => TASKS.filter(({ group }) => groups.includes(group))

/**
 * Returns a script that reads the file and edits the differing lines. After a refusal it reads again and
 * retries.
 */
function createSolver({ files }: Task): Script {
  const { path: file_path, before: buggy, after: fixed } = getItem(files, 0)
  const before = buggy.split('\n')
  const after = fixed.split('\n')
  const from = before.findIndex((line, index) => line !== after[index])
  const to = before.findLastIndex((line, index) => line !== after[index]) + 1
  const joinLines = (texts: string[], start = from): string => texts.slice(start, to).join('\n')
  return async (model) => {
    const { anchors } = await model.call('read', { file_path })
    if (anchors.length > 0)
      return model.call('edit', { file_path, edits: [[anchors[from], anchors[to - 1], joinLines(after)]] })
    const editFromLine = (start: number): ReturnType<ScriptedModel['call']> =>
      model.call('edit', {
        file_path,
        old_string: joinLines(before, start),
        new_string: joinLines(after, start),
      })
    const reply = await editFromLine(from)
    if (!reply.isError) return
    await model.call('read', { file_path })
    return editFromLine(reply.text.includes('matched') ? from - 1 : from)
  }
}

async function startScriptedServer(
  tasks: Task[],
  createScript: (task: Task) => Script,
): Promise<ModelServer> {
  const server = await ModelServer.start(({ messages }) =>
    createScript(
      requireDefined(
        tasks.find(({ prompt }) => messages.some(({ content }) => content === prompt)),
        'a matching task',
      ),
    ),
  )
  onTestFinished(() => server.stop())
  return server
}

function createRunner(url: string, tasks: Task[]) {
  const tempWorkspace = new TempWorkspace()
  onTestFinished(() => tempWorkspace.remove())
  const output: string[] = []
  const writeOutput = (text: string): void => void output.push(text)
  const baseArguments = [
    '--endpoint',
    url,
    '--model',
    'scripted',
    '--key-env',
    'BENCH_PASS',
    '--out',
    tempWorkspace.workspace,
  ]
  return {
    output,
    scratch: tempWorkspace,
    hasResults: (): boolean => existsSync(tempWorkspace.getPath('results.json')),
    results: (): { sessions: SessionResult[]; summary: Summary } =>
      JSON.parse(tempWorkspace.read('results.json')),
    run(args: string[], environment: Partial<BenchmarkEnvironment> = {}): Promise<void> {
      process.env.BENCH_PASS = KEY
      const { signal } = new AbortController()
      const defaults = { tasks: async () => tasks, print: writeOutput, log: writeOutput, signal }
      return runBenchmark([...baseArguments, ...args], { ...defaults, ...environment })
    },
  }
}

describe('the tasks', () => {
  it('depend on the seed alone, and start with one task per group', async () => {
    const sizes = { ...ONE_TASK_PER_GROUP, identifier: 2 }
    const tasks = await generateTasks(CORPUS, 1, sizes)
    expect(tasks.map(({ group }) => group)).toEqual([...GROUPS, 'identifier'])
    expect(tasks).toEqual(await generateTasks(CORPUS, 1, sizes))
    expect(tasks).not.toEqual(await generateTasks(CORPUS, 2, sizes))
    for (const { files } of tasks) expect(getItem(files, 0).before).not.toBe(getItem(files, 0).after)
    expect(new Set(tasks.map(({ files }) => JSON.stringify(files))).size).toBe(tasks.length)
    await expect(generateTasks(CORPUS, 1)).rejects.toThrow('operator tasks, not 45')
  })

  it('identify the mutated token unambiguously, or are omitted', async () => {
    const describeBugs = async (text: string): Promise<string[]> =>
      (await findJavaScriptBugs(text)).map(({ description }) => description)
    expect(await describeBugs('function f() { g(false); return true }')).toEqual([
      'In the function `f`, a boolean was flipped: the first of its 2 occurrences of `true` should be `false`.',
      'In the function `f`, a boolean was flipped: the second of its 2 occurrences of `false` should be `true`.',
    ])
    expect(await describeBugs('function f() { /* not false */ return true }')).toEqual([])
    expect(await describeBugs('a.f = function () { return true }; b.f = function () {}')).toEqual([])
  })

  it('move Python statements, never the lines of a string', () => {
    expect(findPythonBugs(PYTHON).map(({ description }) => description)).toEqual([
      'The line `result += value` has slipped out of the block above, and should be indented by 4 more spaces.',
      'The line `return result` has slipped into the block above, and should be indented by 4 fewer spaces.',
    ])
  })
})

describe('a run through the real CLI', () => {
  it('scores a model that solves the tasks, and resumes after an interruption', async () => {
    const tasks = selectTasks('repeated-lines', 'python-indent', 'outside-change')
    const server = await startScriptedServer(tasks, createSolver)
    const { run, results, output, scratch } = createRunner(server.url, tasks)

    const interruption = new AbortController()
    const logLine = (line: string): void => {
      if (line.startsWith('[1/6]')) interruption.abort(new BenchmarkError('Interrupted.'))
    }
    await expect(run(['--yes'], { log: logLine, signal: interruption.signal })).rejects.toThrow(
      'resumes the run',
    )
    expect(results().sessions).toHaveLength(1)

    await run(['--jobs', '2'], { confirm: async () => true })
    expect(output[0]).toContain('6 sessions, 1 already done')
    expect(server.scriptRunners.size).toBe(6)
    const { 'built-in': builtIn, plugin } = results().summary
    for (const arm of [builtIn, plugin])
      expect(arm).toMatchObject({ success: { all: { solved: 3, sessions: 3 } }, disturbed: 1, shellEdits: 0 })
    expect(builtIn.refusals).toEqual({ FS_AMBIGUOUS_EDIT: 1, FS_STALE_VERSION: 1 })
    expect([plugin.refusals, plugin.calls]).toEqual([{}, { read: 3, edit: 3 }])
    expect(scratch.read('table.md')).toContain('3/3 = 100.0% (43.9 to 100.0)')
    expect(output).toContain(scratch.read('table.md'))

    await run([])
    expect(server.scriptRunners.size).toBe(6)
    await expect(run(['--yes', '--model', 'other'])).rejects.toThrow('model: "scripted", now "other"')
    await expect(run(['--yes', '--seed', '2'])).rejects.toThrow('seed: 1, now 2')
  })

  it('scores a refactoring as solved only if all of its files are correct', async () => {
    const tasks = selectTasks('python-wrap', 'move-function', 'rename', 'delete-function', 'append')
    const partialMoveTask = { ...getItem(tasks, 1), id: 'half-move', prompt: 'Move half of it.' }
    const server = await startScriptedServer(
      [...tasks, partialMoveTask],
      ({ id, files }) =>
        async (model) => {
          for (const { path: file_path, before, after } of files.slice(id === partialMoveTask.id ? 1 : 0)) {
            await model.call('read', { file_path })
            await model.call('edit', { file_path, old_string: before, new_string: after })
          }
        },
    )
    const { run, results } = createRunner(server.url, [...tasks, partialMoveTask])
    await run(['--yes', '--jobs', '2'])

    const { sessions } = results()
    expect(sessions.filter(({ solved }) => !solved).map(({ task }) => task)).toEqual([
      'half-move',
      'half-move',
    ])
    expect([sessions.length, sessions.flatMap(({ refusals }) => refusals)]).toEqual([12, []])
  })

  it('scores a model that fails, counts its refusals by code, and stops it at the step limit', async () => {
    const tasks = selectTasks('operator')
    const server = await startScriptedServer(tasks, ({ files: [{ path: file_path }] }) => async (model) => {
      await model.call('no_such_tool', {})
      for (;;) await model.call('edit', { file_path, old_string: 'absent', new_string: 'x' })
    })
    const { run, results } = createRunner(server.url, tasks)
    await run(['--yes', '--jobs', '2', '--max-steps', '3'])

    const { summary } = results()
    const expectedSummary = {
      success: { all: { solved: 0, sessions: 1 } },
      endings: { 'step-limit': 1 },
      metered: 0,
    }
    expect(summary).toMatchObject({ 'built-in': expectedSummary, plugin: expectedSummary })
    expect(summary['built-in'].refusals).toEqual({ UNKNOWN_TOOL: 1, FS_NOT_OBSERVED: 2 })
    expect(summary.plugin.refusals).toEqual({ UNKNOWN_TOOL: 1, E_BAD_PAYLOAD: 2 })
    expect(server.requests).toHaveLength(6)
  })

  it('counts only the shell calls that change the file, and does not expose the key to the shell', async () => {
    const tasks = selectTasks('boolean')
    const createBashCall = (command: string): [string, object] => ['bash', { command, description: 'Run it' }]
    const server = await startScriptedServer(
      tasks,
      ({ files: [{ path: file_path, after: fixed }] }) =>
        async (model) => {
          await model.call('read', { file_path })
          await model.step(
            ['write', { file_path, content: 'wrong\n' }],
            createBashCall('env; echo x > other.txt'),
          )
          await model.call(...createBashCall(`cat > ${file_path} <<'END'\n${fixed}END`))
        },
    )
    const { run, results, output, scratch } = createRunner(server.url, tasks)
    await run(['--yes', '--jobs', '2'])

    const expectedSuccess = {
      solved: true,
      shellEdits: 1,
      refusals: [],
      calls: ['read', 'write', 'bash', 'bash'],
    }
    expect(results().sessions).toMatchObject([expectedSuccess, expectedSuccess])
    const allOutput = JSON.stringify([server.requests, output, scratch.read('results.json')])
    expect(allOutput).toContain('PATH=')
    expect(allOutput).toContain('file policy: workspace-write')
    expect(allOutput).not.toContain(KEY)
  })

  it('scores a fix that overwrites the external change as failed', async () => {
    const tasks = selectTasks('outside-change')
    const server = await startScriptedServer(
      tasks,
      ({ files: [{ path: file_path, after: fixed }] }) =>
        async (model) => {
          await model.call('read', { file_path })
          await model.call('bash', {
            command: `cat > ${file_path} <<'END'\n${fixed}END`,
            description: 'Fix it',
          })
        },
    )
    const { run, results } = createRunner(server.url, tasks)
    await run(['--yes', '--jobs', '2'])

    const expectedFailure = { solved: false, disturbed: true, shellEdits: 1, ending: 'answered' }
    expect(results().sessions).toMatchObject([expectedFailure, expectedFailure])
  })

  it('retries a rate limit and a malformed stream, and records the tokens', async () => {
    const usage = { prompt_tokens: 700, completion_tokens: 9, prompt_cache_hit_tokens: 64 }
    const endpoint = await startRawEndpoint((response, requestNumber) => {
      if (requestNumber === 1) response.writeHead(429, { 'retry-after': '0' }).end('Slow down')
      else
        response.end(requestNumber === 2 ? formatEvent({ choices: [] }) : formatCompletion('length', usage))
    })
    const { run, results, output } = createRunner(endpoint.url, selectTasks('operator'))
    await run(['--yes', '--jobs', '2', '--body', '{"max_tokens":9,"thinking":null}'])

    const session = {
      steps: 1,
      ending: 'cut-short',
      usage: { tokensIn: 700, tokensCached: 64, tokensOut: 9 },
    }
    expect(results().sessions).toMatchObject([session, session])
    expect(output.join('\n')).toContain('HTTP 429 Slow down. Retry 1 of 5')
    expect(endpoint.requests[0]).toMatchObject({
      authorization: `Bearer ${KEY}`,
      body: { model: 'scripted', max_tokens: 9 },
    })
    expect(getItem(endpoint.requests, 0).body).not.toHaveProperty('thinking')
  })

  it('scores nothing when the API key is rejected or the endpoint is unavailable', async () => {
    const endpoint = await startRawEndpoint((response) => response.writeHead(401).end(`Bad key ${KEY}`))
    const { run, hasResults } = createRunner(endpoint.url, selectTasks('operator'))
    await expect(run(['--yes'])).rejects.toThrow('HTTP 401 Bad key <key>\nCheck the key.')
    expect(endpoint.requests).toHaveLength(1)

    endpoint.stop()
    await expect(run(['--yes', '--retries', '0'])).rejects.toThrow('ECONNREFUSED')
    expect(hasResults()).toBe(false)
  })
})

describe('before the first request', () => {
  it('prints the session count and requires confirmation', async () => {
    const endpoint = await startRawEndpoint((response) => response.end())
    const { run, output } = createRunner(endpoint.url, TASKS)
    await expect(run(['--tasks', '3', '--runs', '2'])).rejects.toThrow('Add --yes')
    expect(output[1]).toMatch(/^12 sessions to run/)
    await expect(run([], { confirm: async () => false })).rejects.toThrow('Nothing was run')
    await run(['--help'])
    expect(output.at(-1)).toContain('Usage:')
    expect(endpoint.requests).toEqual([])
  })

  it.each([
    [['--endpoint', ''], '--endpoint is required'],
    [['--endpoint', 'ftp://127.0.0.1'], 'an http or https URL'],
    [['--endpoint', 'http://me:secret@127.0.0.1'], 'no user, password or query'],
    [['--key-env', 'BENCH_UNSET'], 'empty or not set'],
    [['--runs', '0'], '--runs takes a whole number from 1 up'],
    [['--tasks', '13'], 'only 12 tasks'],
    [['--body', '[]'], 'a JSON object'],
    [['--body', '{"model":"x"}'], 'cannot change "model"'],
    [['--task', '1'], "Unknown option '--task'"],
  ])('refuses %j', async (args, message) => {
    const endpoint = await startRawEndpoint((response) => response.end())
    await expect(createRunner(endpoint.url, TASKS).run(args)).rejects.toThrow(message)
  })

  it('does not overwrite a results.json of another format', async () => {
    const endpoint = await startRawEndpoint((response) => response.end())
    const { run, scratch } = createRunner(endpoint.url, TASKS)
    scratch.write('results.json', '{"mine":1}')
    await expect(run(['--yes'])).rejects.toThrow('does not hold results of this benchmark')
    expect(scratch.read('results.json')).toBe('{"mine":1}')
  })
})

describe('the statistics', () => {
  it('have Wilson intervals', () => {
    expect(computeWilsonInterval(81 / 263, 263)).toEqual([
      expect.closeTo(0.2553, 4),
      expect.closeTo(0.3662, 4),
    ])
    expect(computeWilsonInterval(0, 20)).toEqual([expect.closeTo(0, 4), expect.closeTo(0.1611, 4)])
  })

  it('count only pairs, and count repeated runs of a task as one trial', () => {
    const commonFields = {
      task: 'a',
      group: 'boolean',
      steps: 1,
      calls: [],
      refusals: [],
      shellEdits: 0,
      usage: null,
    }
    const createSession = (arm: string, run: number): any => ({
      ...commonFields,
      arm,
      run,
      solved: arm === 'plugin',
    })
    const pairs = [1, 2].flatMap((run) => [createSession('built-in', run), createSession('plugin', run)])
    expect(summarize([...pairs, createSession('plugin', 3)]).plugin).toMatchObject({
      success: { all: { solved: 2, sessions: 2, interval: computeWilsonInterval(1, 1) } },
      solvedAlone: 2,
    })
  })

  it('exclude endpoint errors and malformed streams', () => {
    expect(() => parseCompletion(formatCompletion('insufficient_system_resource'))).toThrow(
      'insufficient_system_resource',
    )
    expect(() => parseCompletion(`${formatEvent({ error: 'overloaded' })}data: [DONE]\n\n`)).toThrow(
      'overloaded',
    )
    expect(() => parseCompletion('<html>')).toThrow('not a complete event stream')
  })
})
