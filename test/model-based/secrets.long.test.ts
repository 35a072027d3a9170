// Runs generated calls on files with secrets protected by a guard or a mask on `read`, and searches the session's log,
// which has every result and card, for the secrets.
import { expect, it } from 'vitest'
import { createWorkspace } from '../fixture.ts'
import { getItem } from '../support/lookup.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { addReadGuard, addReadMask, MASK_DECISIONS } from '../support/read-policies.ts'
import type { ScriptedModel, ToolCall } from '../support/script.ts'
import { CallGenerator } from './generators/call-generator.ts'
import { FileGenerator, PATHS } from './generators/file-generator.ts'
import { SeededRandom } from './generators/seeded-random.ts'
import { serializeFile } from './oracle/file-snapshot.ts'
import type { ReferenceModel } from './oracle/reference-model.ts'

const ITERATION_COUNT = 8
const STEPS_PER_ITERATION = 10
const ITEM_VERBS = 'after before append prepend in every word move copy indent dedent'.split(' ')

/** A stub of the reference model, which does not support masks. It stores the rows of each file's latest read. */
class ReadRows {
  readonly files = new Map<string, { lines: object[] }>()
  readonly anchors = new Map<string, { path: string; line: object }>()

  setRows(path: string, { rows }: ParsedToolResult): void {
    const lines = rows.map((row) => ({ ...row, isShown: true }))
    this.files.set(path, { lines })
    for (const line of lines) this.anchors.set(line.anchor, { path, line })
  }

  getIssuedAnchors(path: string): string[] {
    return [...this.anchors].filter(([, owner]) => owner.path === path).map(([anchor]) => anchor)
  }
}

/** Returns `text` with secrets as new lines, as names, as definitions and at the ends of existing lines. */
function insertSecrets(random: SeededRandom, text: string): string {
  return text.replace(/^.+$/gm, (line) => {
    if (!random.isOneIn(5)) return line
    const secret = `SECRET${random.nextInt(1000)}`
    return random.pick([
      `${line} + ${secret}`,
      `${line}\n    w1_${secret} = w${random.nextInt(14)}`,
      `${line}\ndef ${secret}(w1):\n    verify = True`,
    ])
  })
}

/** Returns a call that the call generator produces rarely or never. */
function generateExtraCall(random: SeededRandom): ToolCall {
  const file_path = random.pick(PATHS)
  return random.pick<ToolCall>([
    ['read_skill', { file_path }],
    [
      'edit',
      {
        file_path,
        edits: [
          ['append', 'w1'],
          ['prepend', 'w2'],
        ],
      },
    ],
    ['read', { file_path, symbol: 'unknown' }],
    ['edit', { file_path, edits: [['word', 'w', 'x']] }],
    ['edit', { file_path, edits: [['every', 'w1_none', 'x']] }],
    ['edit', { file_path, old_string: 'verify', new_string: 'x' }],
  ])
}

it.each([
  ['guard', 1],
  ['content', 2],
  ['value', 3],
] as const)(
  'shows no secret in any result or card (%s, seed %i)',

  async (policy, seed) => {
    const { agent, host, disk, getWarnings } = await createWorkspace({}, { search: true })
    const random = new SeededRandom(seed)
    const fileGenerator = new FileGenerator(random)
    const readRows = new ReadRows()
    const callGenerator = new CallGenerator(readRows as unknown as ReferenceModel, random, fileGenerator, {
      composesItems: true,
    })
    let isGuardActive = false
    addReadGuard(host, () => (isGuardActive ? 'deny' : 'allow'))
    if (policy !== 'guard') addReadMask(host, MASK_DECISIONS[policy])
    // dsh's own search returns the matching lines, regardless of the policies on `read`.
    addReadMask(host, MASK_DECISIONS.value, 'grep')

    const plantInFile = (path: string) => disk.write(path, insertSecrets(random, disk.read(path)))
    async function startIteration(model: ScriptedModel): Promise<void> {
      isGuardActive = false
      for (const path of PATHS) {
        disk.write(path, serializeFile(fileGenerator.generateFile(path)))
        if (policy !== 'guard' && random.isOneIn(2)) plantInFile(path)
        readRows.setRows(path, await model.call('read', { file_path: path, offset: 1 }))
        plantInFile(path)
      }
      isGuardActive = policy === 'guard'
    }

    const coveredCases = new Set<string | undefined>()
    async function runStep(model: ScriptedModel): Promise<void> {
      if (random.isOneIn(8)) plantInFile(random.pick(PATHS))
      const calls = random.createList(1, 3, (): ToolCall => {
        if (random.isOneIn(5)) return generateExtraCall(random)
        const { name, args } = callGenerator.generateCall()
        return [name, args]
      })
      // The second step is the retry that many refusals advise.
      for (const stepCalls of [calls, calls.slice(-1)]) {
        for (const [index, result] of (await model.step(...stepCalls)).entries()) {
          const [name, args] = getItem(stepCalls, index)
          expect(result.text, `${name} ${JSON.stringify(args)}`).not.toContain('SECR')
          coveredCases.add(name).add(result.code)
          for (const [verb] of (args as { edits?: string[][] }).edits ?? []) coveredCases.add(verb)
        }
      }
    }

    await agent.runTurn(async (model) => {
      for (let iterationIndex = 0; iterationIndex < ITERATION_COUNT; iterationIndex++) {
        await startIteration(model)
        for (let step = 0; step < STEPS_PER_ITERATION; step++) await runStep(model)
      }
    })
    const logText = JSON.stringify(agent.events)
    expect(logText.match(/.{0,300}SECR.{0,100}/)?.[0]).toBeUndefined()
    expect(logText).toContain(policy === 'guard' ? 'is withheld' : '***')
    expect(getWarnings()).toEqual([])
    const toolNames = ['read', 'read_skill', 'grep', 'edit', 'write', 'undo_last_edit']
    const refusalCodes = ['E_STALE_RANGE', 'E_STALE_ANCHOR', 'E_BAD_PAYLOAD', 'E_BATCH_ABORT', 'E_UNDO_STALE']
    expect([...toolNames, ...ITEM_VERBS, ...refusalCodes].filter((name) => !coveredCases.has(name))).toEqual(
      [],
    )
  },
)
