import { describe, expect, it } from 'vitest'
import { replaceTables } from '../../benchmark/shared.ts'
import { createOhMyPiPatch } from '../../benchmark/tokens/baseline-formats.ts'
import { createTokenCounter } from '../../benchmark/tokens/count.ts'
import { createDefinitionTasks } from '../../benchmark/tokens/definitions.ts'
import { planDshCalls } from '../../benchmark/tokens/dsh-calls.ts'
import { createRevision } from '../../benchmark/tokens/hunks.ts'
import { replaySessions } from '../../benchmark/tokens/replay.ts'
import { SCENARIOS, type Scenario } from '../../benchmark/tokens/scenarios.ts'
import { Planner, type Side } from '../../benchmark/tokens/scripted-agent.ts'
import { TOKENIZERS } from '../../scripts/tokenizers.ts'
import { requireDefined } from '../support/lookup.ts'

const count = createTokenCounter('o200k')

/** Returns the arguments of the edit calls. `replaySessions` throws if the resulting file is incorrect. */
async function replayEditCalls(
  side: Side,
  before: string,
  after: string,
  scenario: Scenario = SCENARIOS.edit,
) {
  const change = {
    release: 'demo 1 to 2',
    path: 'a.js',
    kind: 'code',
    oldText: before,
    newText: after,
  } as const
  const task = { change, revision: createRevision(change.path, before, after) }
  const transcripts = await replaySessions(side, scenario, [[task]], new Planner(count))
  return transcripts
    .flat(2)
    .flatMap(({ tool, call }) => (tool === 'edit' ? JSON.parse(call.slice(tool.length)) : []))
}

const generateLines = (length: number, line: (index: number) => string) =>
  Array.from({ length }, (_, index) => `${line(index)}\n`).join('')

const LONG_LINE =
  'const total = await computeTotal(orders, { currency: "EUR", rounding: "bankers", limit: 10 })\n'
const OTHER_LINES = generateLines(8, (index) => `step${index}(alpha, beta, gamma, delta)`)
const RENAME_SOURCE = generateLines(
  4,
  (index) => `use${index}(oldName, ${index})\nother${index}(alpha, beta, gamma)`,
)

const CASES: Record<string, [before: string, after: string]> = {
  in: [LONG_LINE + OTHER_LINES, LONG_LINE.replace('10', '20') + OTHER_LINES],
  after: [`first\n${OTHER_LINES}`, `first\nsecond\n\n${OTHER_LINES}`],
  before: [OTHER_LINES, `\n${OTHER_LINES}`],
  every: [RENAME_SOURCE, RENAME_SOURCE.replaceAll('oldName', 'newName')],
  move: [LONG_LINE + OTHER_LINES, OTHER_LINES + LONG_LINE],
  copy: [LONG_LINE + OTHER_LINES, LONG_LINE + OTHER_LINES + LONG_LINE],
}

describe("the plugin's item planner", () => {
  it.each(Object.entries(CASES))('uses one "%s" where that is cheapest', async (form, [before, after]) => {
    const [call] = await replayEditCalls('ours', before, after)
    expect(call.edits.map(([itemVerb]: string[]) => itemVerb)).toEqual([form])
  })

  it('splits more than 32 items into calls', async () => {
    const createFile = (value: (index: number) => string) =>
      generateLines(40, (index) => `${value(index)}\n${OTHER_LINES.replaceAll('step', `s${index}_`)}`)
    const calls = await replayEditCalls(
      'ours',
      createFile((index) => `a${index}z`),
      createFile((index) => `b${index}y`),
    )
    expect(calls.map((call) => call.edits.length)).toEqual([32, 8])
  })
})

describe("the planner of dsh's calls", () => {
  it('quotes the fewest whole lines that are unique', () => {
    expect(
      planDshCalls(createRevision('a.js', 'one\nsame\ntwo\nsame\n', 'one\nsame\ntwo\nother\n'), count).calls,
    ).toEqual([{ file_path: 'a.js', old_string: 'two\nsame', new_string: 'two\nother' }])
  })

  it('merges adjacent hunks and sends distant ones as separate calls', async () => {
    expect(await replayEditCalls('dsh', 'p1\nx\nq2\n', 'r3\nx\ns4\n')).toHaveLength(1)
    expect(await replayEditCalls('dsh', `p1\n${OTHER_LINES}q2\n`, `r3\n${OTHER_LINES}s4\n`)).toHaveLength(2)
  })

  it('renames with replace_all', async () => {
    expect(await replayEditCalls('dsh', ...requireDefined(CASES.every, 'the test case'))).toMatchObject([
      { old_string: 'oldName', replace_all: true },
    ])
  })

  it('trims old_string to the changed words', () => {
    const { calls } = planDshCalls(
      createRevision('a.js', ...requireDefined(CASES.in, 'the test case')),
      count,
      true,
    )
    expect(calls).toMatchObject([{ old_string: '10', new_string: '20' }])
  })
})

it.each(['ours', 'dsh'] as const)(
  'the %s side produces the expected bytes for duplicate lines and missing final newlines',
  async (side) => {
    const pairs: [string, string][] = [
      ...Object.values(CASES),
      ['one\ntwo', 'one'],
      ['one\ntwo', 'one\ntwo\nthree'],
      ['}\n}\n}\n', '}\n}\n'],
      ['one\n\n\ntwo\n', 'one\n\ntwo\n\n'],
    ]
    for (const scenario of [SCENARIOS.edit, SCENARIOS.search])
      for (const pair of pairs) expect(await replayEditCalls(side, ...pair, scenario)).not.toEqual([])
  },
)

it('rejects a replay whose file differs from the expected bytes', async () => {
  await expect(replayEditCalls('ours', 'a\n', 'b\n', async () => 'b\n')).rejects.toThrow('wrong bytes')
})

it('writes an oh-my-pi patch against the original line numbers', () => {
  const revision = createRevision('a.js', `one\n${OTHER_LINES}two\n`, `zero\none\n${OTHER_LINES}`)
  expect(createOhMyPiPatch(revision, count)).toMatch(/^\[a\.js#[0-9A-F]{4}\]\nPUT <1:\n\+zero\nCUT 10\.=10$/)
})

it.each(['deepseek', 'cl100k', 'o200k'] as const)(
  'returns the same %s token count for split text as for whole text',
  (name) => {
    const page =
      '<content>\nter│  a = {\nAbq│\nk3F│}  \n12: x\n13: \n1400:a3|// é\n\n+ter│b\n7 ion│c\n</content>'
    expect(createTokenCounter(name)(page)).toBe(TOKENIZERS[name]()(page))
  },
)

it('replaces only the text between the markers of a table', () => {
  expect(replaceTables('a\n<!-- t -->old<!-- /t -->\nb', { t: '$&' })).toBe(
    'a\n<!-- t -->\n\n$&\n\n<!-- /t -->\nb',
  )
})

describe('a task that names definitions', () => {
  const createMethod = (name: string) => `  /** Does it. */\n  ${name}() {\n    return '${name}'\n  }\n`
  const before = `class Big {\n  size = 1\n  kind = 2\n${generateLines(120, (index) => createMethod(`m${index}`))}}\n`
  it.each([
    ['the method that changes', "return 'm70'", 'return 70', 'Big.m70'],
    [
      'a neighbour of a new method',
      createMethod('m70'),
      `${createMethod('m70')}\n${createMethod('added')}`,
      'Big.m71',
    ],
    ['the class, for a change beside no method', 'size = 1', 'size = 3', 'Big'],
  ])('specifies %s, and both sides apply the change', async (_, old, text, name) => {
    const after = before.replace(old, text)
    const change = {
      release: 'demo 1 to 2',
      path: 'a.js',
      kind: 'code',
      oldText: before,
      newText: after,
    } as const
    const tasks = await createDefinitionTasks([{ change, revision: createRevision('a.js', before, after) }])
    expect(
      tasks.map((task) => [
        requireDefined(task.targetDefinitions, 'the target definitions').map((definition) => definition.name),
        task.change.newText,
      ]),
    ).toEqual([[[name], after]])
    for (const side of ['ours', 'dsh'] as const)
      await replaySessions(side, SCENARIOS.definitions, [tasks], new Planner(count))
  })
})
