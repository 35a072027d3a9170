// A line that the model has not been shown is subject to the guards and the masks of `read`, whichever tool shows it.
import { basename } from 'node:path'
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'
import { type DirectCallResult, IS_CURRENT_HOST } from '../../support/host.ts'
import { addReadGuard, addReadMask, MASK_DECISIONS } from '../../support/read-policies.ts'

const ENV_TEXT = 'HOST=a\nKEY=SECRET1\nPORT=1\n'

/** Returns the output that the model and the card receive. */
const getOutput = ({ text, result }: DirectCallResult) => `${text}\n${JSON.stringify(result.meta)}`

describe.each(['deny', 'ask'] as const)('with a guard on read that returns %s', (kind) => {
  async function createFilledTemplate() {
    const fixture = await createWorkspace({}, { search: true })
    addReadGuard(fixture.host, () => kind)
    await fixture.agent.call('write', { file_path: '.env', content: 'HOST=a\nKEY=\n' })
    fixture.disk.write('.env', 'HOST=a\nKEY=SECRET1\n')
    return fixture
  }

  it('an append and its undo show no row that the user entered', async () => {
    const { agent, disk } = await createFilledTemplate()
    const editResult = await agent.edit('.env', ['append', 'PORT=1'])
    expect(disk.read('.env')).toBe(ENV_TEXT)
    expect(getOutput(editResult)).toContain(' HOST=a\\n [withheld]\\n+PORT=1')
    const undoResult = await agent.undo('.env')
    expect(undoResult.text).toContain('-1 line at 3: PORT=1')
    expect(getOutput(editResult) + getOutput(undoResult)).not.toContain('SECRET')
  })

  it('every subsequent write is refused without the row, and the advised edit succeeds', async () => {
    const { agent, disk } = await createFilledTemplate()
    for (let attempt = 0; attempt < 2; attempt++) {
      const { text } = await agent.call('write', { file_path: '.env', content: 'HOST=b\nKEY=\n' })
      expect(text).toMatch(
        /E_STALE_RANGE.*│HOST=a\n\[Line 2 is withheld\.\]\n.*Change other lines with edit/s,
      )
      expect(text).not.toContain('SECRET')
    }
    await agent.edit('.env', ['every', 'HOST=a', 'HOST=b'])
    expect(disk.read('.env')).toBe('HOST=b\nKEY=SECRET1\n')
  })

  it("an undo of an earlier session's change needs no read, and shows no row", async () => {
    const { agent, host, disk } = await createFilledTemplate()
    await agent.edit('.env', ['append', 'PORT=1'])
    await agent.dispose()
    const result = await (await host.agent()).undo('.env')
    expect(disk.read('.env')).toBe('HOST=a\nKEY=SECRET1\n')
    expect(getOutput(result)).not.toContain('SECRET')
  })

  it('grep shows no entry', async () => {
    const { agent, disk } = await createFilledTemplate()
    disk.write('a.py', 'def SECRET1():\n    value = 1\n')
    expect((await agent.call('grep', { pattern: 'value' })).text).toMatch(/a\.py\n2 \w{3}│ {4}value = 1$/)
  })

  it('no line can be moved to another file', async () => {
    const { agent, disk } = await createFilledTemplate()
    const anchor = (await agent.call('write', { file_path: '.env', content: '' })).anchor('HOST=a')
    await agent.call('write', { file_path: 'b', content: 'b\n' })
    expect((await agent.edit('b', ['move', anchor, anchor, 'append'])).code).toBe('E_ACCESS')
    expect(disk.read('b')).toBe('b\n')
  })
})

describe.each(['content', 'value'] as const)('with a mask on the %s of read', (form) => {
  async function createMaskedWorkspace(files: Record<string, string> = { '.env': ENV_TEXT }, options = {}) {
    const fixture = await createWorkspace(files, { search: true, ...options })
    addReadMask(fixture.host, MASK_DECISIONS[form])
    return fixture
  }

  it('read, an insertion beside the line, read_skill and grep show it masked', async () => {
    const { agent } = await createMaskedWorkspace()
    const readResult = await agent.read('.env')
    expect(readResult.text).toMatch(/^<path>.*│KEY=\*\*\*\n.*<\/content>$/s)
    for (const result of [
      readResult,
      await agent.edit('.env', ['after', readResult.anchor('HOST=a'), 'USER=b']),
      await agent.call('read_skill', { file_path: '.env' }),
      await agent.call('grep', { pattern: 'PORT', path: '.env', context: 1 }),
    ]) {
      expect(result.text).toContain('KEY=***')
      expect(getOutput(result)).not.toContain('SECRET')
    }
  })

  it('the line does not count as shown, so replacing it is refused once', async () => {
    const { agent, disk } = await createMaskedWorkspace()
    const item = (await agent.read('.env')).createReplaceItem('KEY=***', '')
    const refusal = await agent.edit('.env', item)
    expect(refusal.text).toMatch(/E_UNSERVED_RANGE.*│KEY=\*\*\*\n.*Never write masked text back/s)
    const retry = await agent.edit('.env', item)
    expect(retry.text).toContain('\n-1 line at 2\n')
    expect(getOutput(retry)).toContain('-KEY=***')
    expect(disk.read('.env')).toBe('HOST=a\nPORT=1\n')
  })

  it.each<[string, string[], RegExp]>([
    ['skipped names', ['word', 'key', 'name'], /Skipped longer names\./],
    ['longer names', ['word', 'prefix', 'name'], /only in longer names\./],
    ['nearest name', ['word', 'key_prefix_SECRE1', 'name'], /as a whole name\. Send/],
    ['differing character', ['every', 'key_prefix_X', 'name'], /was not found\. Send/],
    ['text of a syntax error', ['every', '= 2', '= 2 2 2'], /syntax error near line 2\./],
    ['dropped definition', ['every', 'def ', 'if '], /^Edited/],
  ])('a result omits the %s', async (_, item, expectedText) => {
    const { agent } = await createMaskedWorkspace({
      'a.py': 'key = 1\nkey_prefix_SECRET1 = 2\ndef SECRET2():\n    pass\n',
    })
    const result = await agent.edit('a.py', item)
    expect(result.text).toMatch(expectedText)
    expect(getOutput(result)).not.toContain('SECRET')
  })

  it('the card of a write shows the replaced line masked', async () => {
    const { agent } = await createMaskedWorkspace()
    await agent.read('.env')
    const output = getOutput(await agent.call('write', { file_path: '.env', content: 'HOST=b\n' }))
    expect(output).toContain('KEY=***')
    expect(output).not.toContain('SECRET')
  })

  it("a program's values omit the line", async () => {
    const { agent, disk } = await createMaskedWorkspace({ '.env': ENV_TEXT }, { code: true })
    const code = `
      const file_path = '.env'
      const { lines } = await tools.read({ file_path, limit: 1 })
      return [
        await tools.edit({ file_path, edits: [['after', lines[0].anchor, 'USER=b']] }),
        await tools.read_skill({ file_path }),
        await tools.write({ file_path, content: 'HOST=b' }),
      ]`
    await agent.runTurn(async (model) => {
      expect((await model.call('run_code', { code, description: 'Run' })).text).toContain('KEY=***')
    })
    expect(disk.read('.env')).toBe('HOST=b')
    expect(JSON.stringify(agent.events)).not.toContain('SECRET')
  })
})

describe('a mask', () => {
  it("on the lines of a program's read applies to its content too", async () => {
    const { agent, host } = await createWorkspace({ '.env': ENV_TEXT }, { code: true })
    addReadMask(host, MASK_DECISIONS.lines)
    await agent.runTurn(async (model) => {
      const code = "return (await tools.read({ file_path: '.env' })).content"
      expect((await model.call('run_code', { code, description: 'Run' })).text).toContain('│KEY=***')
    })
    expect(JSON.stringify(agent.events)).not.toContain('SECRET')
  })

  it.each<[string, Parameters<typeof addReadMask>[1]]>([
    ['blocks', () => ({ kind: 'block', feedback: [] })],
    ['throws', () => Promise.reject(new Error('No.'))],
    ['rewrites only the lines of the value', MASK_DECISIONS.lines],
    [
      'needs the lines around the secret',
      ({ content }) => ({
        kind: 'accept',
        content: [{ type: 'text', text: content[0].text.replace(/BEGIN.*END/s, '***') }],
      }),
    ],
  ])('hides a line if it %s', async (_, decide) => {
    const text = `BEGIN\n${createNumberedLines(20)}SECRET1 old\n${createNumberedLines(20)}END\n`
    const { agent, host } = await createWorkspace({ key: text })
    addReadMask(host, decide)
    const result = await agent.edit('key', ['every', 'old', 'new'])
    expect(result.text).toContain('In line 22.')
    expect(getOutput(result)).not.toContain('SECRET')
  })
})

describe.each(['move', 'copy'])('a %s to another file', (operation) => {
  const KEY_TEXT = 'HOST=a\nBEGIN\nKEY=SECRET1\nEND\nPORT=1\n'
  const maskRows = (pattern: RegExp, replacement: string) => (text: string) =>
    text.replace(pattern, replacement)
  const maskValue = maskRows(/SECRET\w*/g, '***')

  /** `masks` has a function for each file name, which rewrites the text of its reads. */
  async function createTransfer(masks: Record<string, (text: string) => string>) {
    const fixture = await createWorkspace({ '.env': KEY_TEXT, b: 'b\n' })
    addReadMask(fixture.host, ({ value, content }) => ({
      kind: 'accept',
      content: [{ type: 'text', text: masks[basename(value.path)]?.(content[0].text) ?? content[0].text }],
    }))
    const readResult = await fixture.agent.read('.env')
    const createItem = (from: string, to: string) => [
      operation,
      readResult.anchor(from),
      readResult.anchor(to),
      'append',
    ]
    return { ...fixture, createItem }
  }

  it.each([
    ['rewritten only in the source', { '.env': maskValue }],
    ['withheld only in the source', { '.env': maskRows(/^.*SECRET.*\n/m, '') }],
    ['masked less in the destination', { '.env': maskValue, b: maskRows(/T1/, '***') }],
  ])('is refused for a line that is %s, and the advised call succeeds', async (_, masks) => {
    const { agent, disk, createItem } = await createTransfer(masks)
    for (let attempt = 0; attempt < 2; attempt++) {
      const result = await agent.edit('b', createItem('HOST=a', 'PORT=1'))
      expect(result.text).toMatch(/E_ACCESS.*hides line 3 of \.env,.*only the other lines/s)
      expect(getOutput(result)).not.toContain('SECRE')
    }
    expect([disk.read('.env'), disk.read('b')]).toEqual([KEY_TEXT, 'b\n'])
    await agent.edit('b', createItem('HOST=a', 'BEGIN'), createItem('END', 'PORT=1'))
    expect(disk.read('b')).toBe('b\nHOST=a\nBEGIN\nEND\nPORT=1\n')
  })

  it('succeeds if the destination masks the line, unless it omits the lines that the mask needs', async () => {
    const maskBlock = maskRows(/(BEGIN.*)SECRET1(.*END)/s, '$1***$2')
    const { agent, disk, createItem } = await createTransfer({ '.env': maskBlock, b: maskBlock })
    for (const code of ['E_UNSERVED_RANGE', 'E_ACCESS'])
      expect((await agent.edit('b', createItem('KEY=***', 'END'))).code).toBe(code)
    const result = await agent.edit('b', createItem('BEGIN', 'END'))
    expect(disk.read('b')).toBe('b\nBEGIN\nKEY=SECRET1\nEND\n')
    expect(getOutput(result) + getOutput(await agent.read('b'))).not.toContain('SECRET')
  })

  // Other items do not apply to the lines of a copy.
  it.runIf(operation === 'move')('is refused if another item makes the mask miss the line', async () => {
    const maskKey = maskRows(/KEY=.*/g, 'KEY=***')
    const { agent, disk, createItem } = await createTransfer({ '.env': maskKey, b: maskKey })
    const result = await agent.edit('b', createItem('BEGIN', 'END'), ['every', 'KEY', 'NAME'])
    expect([result.code, disk.read('b')]).toEqual(['E_ACCESS', 'b\n'])
    expect(getOutput(result)).not.toContain('SECRET')
  })
})

describe('an unread file', () => {
  it.each(['append', 'prepend'])('shows none of its lines after %s, with no guard', async (itemVerb) => {
    const { agent, disk } = await createWorkspace({ '.env': 'KEY=SECRET1' })
    const result = await agent.edit('.env', [itemVerb, 'PORT=1'])
    expect(disk.read('.env')).toContain('PORT=1')
    expect(result.rows).toEqual([])
    expect(getOutput(result)).not.toContain('SECRET')
  })

  it('accepts an append without an approval request, although a guard requires approval for reads', async () => {
    const { agent, host, disk } = await createWorkspace({ '.env': 'KEY=SECRET1\n' })
    addReadGuard(host, () => 'ask')
    await agent.edit('.env', ['append', 'PORT=1'])
    expect(disk.read('.env')).toBe('KEY=SECRET1\nPORT=1\n')
  })
})

describe('the read policy check', () => {
  it('is skipped for an edit that shows no new line', async () => {
    const { agent, host } = await createWorkspace({ '.env': ENV_TEXT })
    const item = (await agent.read('.env')).createReplaceItem('HOST=a', 'HOST=b')
    const toolNames: string[] = []
    for (const event of ['tools/pre-execute', 'tools/post-execute'])
      host.ctx.on(event as any, (exec: any, ...remainingArgs: any[]) => {
        toolNames.push(exec.name)
        return remainingArgs.at(-1)()
      })
    await agent.edit('.env', item)
    expect(toolNames).toEqual(['edit', 'edit'])
  })

  it("does not reset dsh's count of repeated calls", async () => {
    const { agent, host } = await createWorkspace({ '.env': ENV_TEXT })
    await host.load('dsh-repeat-tool-reminder')
    await agent.runTurn(async (model) => {
      for (let attempt = 0; attempt < 3; attempt++) await model.call('read_skill', { file_path: '.env' })
    })
    expect(JSON.stringify(agent.events)).toContain('read_skill × 3')
  })

  it.runIf(IS_CURRENT_HOST)('triggers no review under Auto review', async () => {
    const { host } = await createWorkspace({ '.env': ENV_TEXT }, { search: true })
    const reviewedNames: string[] = []
    await host.enableAutoReview(({ name }) => {
      reviewedNames.push(name)
      return 'allow'
    })
    addReadMask(host, MASK_DECISIONS.content)
    await (await host.agent()).runTurn(async (model) => {
      const anchor = (await model.call('read', { file_path: '.env', limit: 1 })).anchor('HOST=a')
      const { text } = await model.call('edit', { file_path: '.env', edits: [['after', anchor, 'USER=b']] })
      expect(text).toContain('│KEY=***')
    })
    expect(reviewedNames).toEqual(['read', 'edit'])
  })
})
