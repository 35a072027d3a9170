// The installed plugin completes an end-to-end task on the executable of the current dsh, in each of its modes.
import { resolve } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { STAND_IN_PATCHES } from '../hosts/stand-ins/index.ts'
import { AUTO_REVIEW_PATCH, Cli, PTC_ENV, type TaskOptions, type TaskResult } from '../support/cli.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { ReviewedCall } from '../support/model-server.ts'
import type { Script, ScriptedModel } from '../support/script.ts'
import { TempWorkspace } from '../support/temp-workspace.ts'
import { createGitUrl, createTarball, createTempWorkspace } from './fixture.ts'
import { type CallTool, callFromProgram, RepositoryTask } from './repository-task.ts'

interface Mode extends TaskOptions {
  /** Returns the function through which the task calls tools. */
  readonly createCaller?: (model: ScriptedModel) => CallTool
}

const PTC_MODE: Mode = { env: PTC_ENV, createCaller: callFromProgram }

/** Returns the session ids of `result`, the main agent's first. */
function listSessionIds(result: TaskResult): string[] {
  return [...new Set(result.requests.map(({ sessionId }) => sessionId))]
}

/** Returns the standard error of `result`, without the warning that dsh's own ptc runtime causes. */
function getWarnings({ stderr }: TaskResult): string {
  return stderr.replace(/^\(node:\d+\) ExperimentalWarning: stripTypeScriptTypes .*\n\(Use .*\n/m, '')
}

/** Runs `task` in one process of dsh, and completes it in a second that resumes the session. */
async function runAndResume(dsh: Cli, task: RepositoryTask, mode: Mode = {}): Promise<void> {
  const { createCaller = (model) => model.call, ...options } = mode
  const firstRun = await dsh.runTask((model) => task.runFirstSession(createCaller(model)), options)
  const [sessionId] = listSessionIds(firstRun)
  const resumedRun = await dsh.runTask((model) => task.runResumedSession(createCaller(model)), {
    ...options,
    sessionId,
  })
  expect([getWarnings(firstRun), getWarnings(resumedRun), listSessionIds(resumedRun)]).toEqual([
    '',
    '',
    [sessionId],
  ])
}

describe.runIf(IS_CURRENT_HOST).each([
  ['git URL', createGitUrl],
  ['tarball', createTarball],
])('added by %s', (_, createSource) => {
  let installation: TempWorkspace

  beforeAll(async () => {
    installation = new TempWorkspace()
    await new Cli(installation).addPlugin(createSource(installation.root))
  })
  afterAll(() => installation.remove())

  /** Creates a new repository, and a CLI that runs in it with the shared dsh home. */
  function createRepository(pathPrefix?: string) {
    const disk = createTempWorkspace()
    const dsh = new Cli({ root: disk.root, workspace: disk.workspace, home: installation.home })
    return { disk, dsh, task: new RepositoryTask(disk, pathPrefix) }
  }

  it('completes the task in the default mode', async () => {
    const { dsh, task } = createRepository()
    await runAndResume(dsh, task)
  })

  it('completes the task in ptc', async () => {
    const { dsh, task } = createRepository()
    await runAndResume(dsh, task, PTC_MODE)
  })

  it.each(Object.entries(STAND_IN_PATCHES))('completes the task with the stub %s', async (name, patch) => {
    const { dsh, task } = createRepository()
    await runAndResume(dsh, task, { patch, ...(name === 'ptc-hidden-tools' && PTC_MODE) })
  })

  it('completes the task in ptc with all stubs together', async () => {
    const { dsh, task } = createRepository()
    await runAndResume(dsh, task, { ...PTC_MODE, patch: Object.values(STAND_IN_PATCHES).flat() })
  })

  it('completes the task after a change of directory', async () => {
    const { disk, dsh, task } = createRepository('')
    const firstRun = await dsh.runTask(async (model) => {
      expect((await model.call('working_directory', { cd: 'lib' })).text).toBe(disk.getPath('lib'))
      await task.runFirstSession(model.call)
    })
    const [sessionId] = listSessionIds(firstRun)
    const resumedRun = await dsh.runTask((model) => task.runResumedSession(model.call), { sessionId })
    expect([getWarnings(firstRun), getWarnings(resumedRun)]).toEqual(['', ''])
  })

  it('completes the task in a sub-agent that starts in a subdirectory', async () => {
    const { dsh, task } = createRepository('')
    const firstRun = await dsh.runTask([
      (model) => model.call('subagent', { description: 'Refactor', prompt: 'Refactor.', cwd: 'lib' }),
      (model) => task.runFirstSession(model.call),
    ])
    const [sessionId, subagentId] = listSessionIds(firstRun)
    const resumedRun = await dsh.runTask(
      [
        (model) => model.call('send_message', { agent_id: subagentId, message: 'Undo the rest.' }),
        (model) => task.runResumedSession(model.call),
      ],
      { sessionId },
    )
    expect([getWarnings(firstRun), getWarnings(resumedRun), listSessionIds(resumedRun)]).toEqual([
      '',
      '',
      [sessionId, subagentId],
    ])
  })

  describe.each([
    ['direct calls', {}],
    ['ptc', PTC_MODE],
  ])('under Auto review, with %s', (_, mode: Mode) => {
    it('completes the task with one review per call, and at most one more per changed file', async () => {
      const { disk, dsh, task } = createRepository()
      const reviews: ReviewedCall[] = []
      const checkedTools: string[] = []
      const createCaller =
        (model: ScriptedModel): CallTool =>
        async (name, args) => {
          const before = task.readSources()
          const result = await (mode.createCaller?.(model) ?? model.call)(name, args)
          const changedNames = Object.entries(task.readSources())
            .filter((entry) => !Object.values(before).includes(entry[1]))
            .map(([fileName]) => fileName)
          const callReviews = reviews.splice(0)
          expect(callReviews[0]).toMatchObject({ name, arguments: args })
          expect(callReviews.length, name).toBeLessThanOrEqual(1 + changedNames.length)
          const reviewedPaths = callReviews.map((review) =>
            resolve(disk.workspace, String(review.arguments.file_path)),
          )
          for (const fileName of changedNames)
            expect(reviewedPaths).toContain(disk.getPath(`lib/${fileName}`))
          checkedTools.push(name)
          return result
        }
      const reviewCall = (call: ReviewedCall) => {
        reviews.push(call)
        return 'allow' as const
      }
      await runAndResume(dsh, task, { ...mode, patch: AUTO_REVIEW_PATCH, reviewer: reviewCall, createCaller })
      expect(checkedTools).toHaveLength(8)
    })

    it.each([
      ['the call', 'constants.js', 'requires approval'],
      ['one further file', 'utils.js', '[E_ACCESS] Nothing was written'],
    ])('writes no file if the reviewer denies %s', async (_, deniedName, expectedMessage) => {
      const { dsh, task } = createRepository()
      const script: Script = async (model) => {
        const result = await (mode.createCaller?.(model) ?? model.call)('edit', task.renameArguments)
        expect(result.isError, result.text).toBe(true)
        // A denied call needs the user's approval, which a headless session cannot request.
        expect(result.text).toContain(expectedMessage)
      }
      const isDenied = (call: ReviewedCall) => String(call.arguments.file_path).endsWith(deniedName)
      const { reviews } = await dsh.runTask(script, {
        env: mode.env,
        patch: AUTO_REVIEW_PATCH,
        reviewer: (call) => (isDenied(call) ? 'deny' : 'allow'),
      })
      expect(reviews.some(isDenied)).toBe(true)
      expect(task.listChangedPaths()).toEqual([])
    })
  })
})
