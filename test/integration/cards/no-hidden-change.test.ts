// Every added or removed line is marked or counted, on the card and in the approval request. The oracle is a diff
// of the files on disk by the `diff` package.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { diffArrays } from 'diff'
import { expect, it } from 'vitest'
import { parseApprovalReason } from '../../../src/client/diff-rows.ts'
import { parseSavedChange } from '../../../src/client/saved-change.ts'
import { createWorkspace } from '../../fixture.ts'
import { SeededRandom } from '../../model-based/generators/seeded-random.ts'
import { type FileView, getClientViews, getPlainTextViews, type Sign } from './diff-views.ts'
import { CallFactory } from './random-calls.ts'

const ESCALATION = { sandbox_permissions: 'workspace-write', justification: 'The sandbox is read-only.' }
const SIGNS = ['removed', 'added'] as const
const OPPOSITE_SIGN = { added: 'removed', removed: 'added' } as const

/** Each record has the old file under `removed`, and the new file under `added`. */
interface ActualChange {
  readonly path: string
  readonly contents: Record<Sign, string>
  readonly lines: Record<Sign, string[]>
  readonly changedLineNumbers: Record<Sign, number[]>
}

const splitLines = (content: string) => (content === '' ? [] : content.replace(/\r?\n$/, '').split(/\r?\n/))

function diffContents(path: string, oldContent: string, newContent: string): ActualChange {
  const lines = { removed: splitLines(oldContent), added: splitLines(newContent) }
  const parts = diffArrays(lines.removed, lines.added)
  const listChangedLineNumbers = (sign: Sign) =>
    parts
      .filter((part) => !part[OPPOSITE_SIGN[sign]])
      .flatMap((part) => part.value.map(() => part[sign]))
      .flatMap((isChanged, index) => (isChanged ? index + 1 : []))
  return {
    path,
    contents: { removed: oldContent, added: newContent },
    lines,
    changedLineNumbers: {
      removed: listChangedLineNumbers('removed'),
      added: listChangedLineNumbers('added'),
    },
  }
}

/** `oppositeTexts` has the lines of all files on the other side. A line that is not among them was not just moved. */
function expectSideIsCovered(view: FileView, change: ActualChange, sign: Sign, oppositeTexts: Set<string>) {
  const lines = change.lines[sign]
  const markedLines = view.markedLines.filter((line) => line.sign === sign)
  const isRewritten = (lineNumber: number) => !oppositeTexts.has(lines[lineNumber - 1])
  expect(markedLines.filter(({ lineNumber, text }) => !lines[lineNumber - 1].includes(text))).toEqual([])
  expect(
    markedLines.filter(({ lineNumber, isOnlyMoved }) => isOnlyMoved && isRewritten(lineNumber)),
    'changed lines that are presented as only moved',
  ).toEqual([])

  const markedLineNumbers = new Set(markedLines.map(({ lineNumber }) => lineNumber))
  const unmarkedLineNumbers = change.changedLineNumbers[sign].filter(
    (lineNumber) => isRewritten(lineNumber) && !markedLineNumbers.has(lineNumber),
  )
  expect(view.noticeCounts[sign]).toBeGreaterThanOrEqual(unmarkedLineNumbers.length)
  expect(markedLines.length + view.noticeCounts[sign]).toBe(view.totals[sign])
  // A diff may align moved and repeated lines differently, but it cannot be shorter than the minimal one.
  expect(view.totals[sign]).toBeGreaterThanOrEqual(change.changedLineNumbers[sign].length)
}

function expectUnmarkedLinesAreEqual({ markedLines, noticeCounts }: FileView, { lines }: ActualChange) {
  if (noticeCounts.added + noticeCounts.removed > 0) return
  const [oldLines, newLines] = SIGNS.map((sign) =>
    lines[sign].filter(
      (_, index) => !markedLines.some((line) => line.sign === sign && line.lineNumber === index + 1),
    ),
  )
  expect(newLines).toEqual(oldLines)
}

function expectFormatIsReported({ remarks, totals }: FileView, { contents, lines }: ActualChange) {
  const { removed: oldContent, added: newContent } = contents
  if (remarks === undefined || oldContent === '' || newContent === '') return
  expect(/final ?newline/i.test(remarks)).toBe(oldContent.endsWith('\n') !== newContent.endsWith('\n'))
  const hasUnmarkedEnding = lines.added.length - totals.added > 2
  if (hasUnmarkedEnding && !oldContent.includes('\r') && !/(?<!\r)\n/.test(newContent))
    expect(remarks).toMatch(/endings ?changed/i)
}

function expectChangesAreCovered(views: readonly FileView[], changes: readonly ActualChange[]) {
  expect(views.map(({ path }) => path).toSorted()).toEqual(changes.map(({ path }) => path).toSorted())
  for (const change of changes) {
    const view = views.find(({ path }) => path === change.path) ?? expect.fail('The file has no view.')
    for (const sign of SIGNS) {
      const oppositeTexts = new Set(changes.flatMap(({ lines }) => lines[OPPOSITE_SIGN[sign]]))
      expectSideIsCovered(view, change, sign, oppositeTexts)
    }
    expectUnmarkedLinesAreEqual(view, change)
    expectFormatIsReported(view, change)
  }
}

/** Starts an agent whose every change needs approval. */
async function createCheckedWorkspace(seed: number) {
  const { host, agent, disk } = await createWorkspace({}, { mode: 'read-only' })
  const random = new SeededRandom(seed)
  const reasons: string[] = []
  await host.load('dsh-user-approval', { policy: 'ask' })
  host.ctx.on('approval/request', async ({ reason }) => {
    reasons.push(reason)
    return 'allowed-once'
  })

  /** Makes a call that may change `paths`, and checks every view of it. Returns false if it changed nothing. */
  async function checkCall(paths: readonly string[], toolName: string, args: object): Promise<boolean> {
    const oldContents = paths.map((path) => (existsSync(join(disk.workspace, path)) ? disk.read(path) : ''))
    const { result } = await agent.call(toolName, { file_path: paths[0], ...args, ...ESCALATION })
    const changes = paths
      .map((path, index) => diffContents(path, oldContents[index], disk.read(path)))
      .filter(({ contents }) => contents.removed !== contents.added)
    if (changes.length === 0) return false
    const reason = reasons.at(-1) ?? ''
    const cardFiles = parseSavedChange(result.meta, '')?.files ?? []
    const viewsByName = {
      'collapsed card': getClientViews(cardFiles),
      'expanded card': getClientViews(cardFiles, { isFullyExpanded: true }),
      'approval panel': getClientViews(parseApprovalReason(reason)?.files ?? [], { isFullyExpanded: true }),
      'plain text': getPlainTextViews(reason),
    }
    for (const [name, views] of Object.entries(viewsByName)) {
      try {
        expectChangesAreCovered(views, changes)
      } catch (cause) {
        const call = `${toolName} ${JSON.stringify(args).slice(0, 500)}`
        throw new Error(`The ${name} hides a change of ${call}:\n${reason.slice(0, 3000)}`, { cause })
      }
    }
    return true
  }

  async function checkCallAndUndo(paths: readonly string[], toolName: string, args: object) {
    const isChanged = await checkCall(paths, toolName, args)
    if (isChanged) expect(await checkCall(paths, 'undo_last_edit', {})).toBe(true)
    return isChanged
  }
  return { agent, disk, random, factory: new CallFactory(random), reasons, checkCall, checkCallAndUndo }
}

const CALL_COUNT = 60

it.for([1, 2])(
  'marks or counts every line of random edits, writes and their undos (seed %i)',
  async (seed) => {
    const { agent, disk, random, factory, reasons, checkCallAndUndo } = await createCheckedWorkspace(seed)
    let changeCount = 0
    // An approval needs an open turn.
    await agent.runTurn(async () => {
      for (let index = 0; index < CALL_COUNT; index++) {
        const paths = [`a${index}.txt`, `b${index}.txt`]
        const content = factory.createContent()
        disk.write(paths[0], content)
        disk.write(paths[1], factory.createContent())
        const target = await agent.read(paths[0])
        const other = await agent.read(paths[1])
        const isChanged = random.isOneIn(5)
          ? await checkCallAndUndo(paths, 'write', { content: factory.mutateContent(content), literal: true })
          : await checkCallAndUndo(paths, 'edit', {
              edits: factory.createItems(target, other),
              literal: true,
            })
        changeCount += Number(isChanged)
      }
    })
    expect(changeCount).toBeGreaterThan(CALL_COUNT / 2)
    for (const pattern of [
      /changed and moved to line \d+$/m,
      /changed and moved to line \d+ in/,
      /final newline/,
    ])
      expect(reasons.join('\n')).toMatch(pattern)
  },
)

it('marks or counts every line of changes that exceed the size limit, or have many files', async () => {
  const { agent, disk, factory, reasons, checkCall, checkCallAndUndo } = await createCheckedWorkspace(3)
  const content = factory.createLargeContent()
  const paths = Array.from({ length: 8 }, (_, index) => `file${index}.txt`)
  for (const path of paths) disk.write(path, factory.createContent())
  await agent.runTurn(async () => {
    await checkCall(['new.txt'], 'write', { content })
    await checkCallAndUndo(['new.txt'], 'write', { content: factory.createLargeContent() })
    const alternatingLines = content
      .split('\n')
      .map((line, index) => (index % 2 ? line : 'x'.repeat(1990 + index)))
    await checkCallAndUndo(['new.txt'], 'write', { content: alternatingLines.join('\n') })

    const [from = ''] = (await agent.read('new.txt', { offset: 2, limit: 1 })).anchors
    const [to = ''] = (await agent.read('new.txt', { offset: 330, limit: 1 })).anchors
    const edits = [
      ['move', from, to, 'append'],
      ['every', '7 padding', '7 changed'],
    ]
    await checkCallAndUndo(['new.txt'], 'edit', { edits })

    await checkCallAndUndo(paths, 'edit', { also_in: paths.slice(1), edits: [['word', 'fee', 'toll']] })
    await agent.read(paths[0])
    await checkCallAndUndo(paths, 'edit', { old_string: 'fee', new_string: 'a\nb', replace_all: true })
  })
  expect(reasons).toHaveLength(11)
  for (const pattern of [/added lines not shown/, /removed lines not shown/, /more places .* not shown/])
    expect(reasons.some((reason) => pattern.test(reason))).toBe(true)
})
