// `word` through the tool: the written files and the result text.
import { describe, expect, it } from 'vitest'
import { Session } from '../../../src/library.ts'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

/** Applies `item` to all of `files`. The returned result has no anchors. */
async function editFiles(files: Record<string, string>, ...item: string[]) {
  const { agent, disk } = await createWorkspace(files)
  const [file_path, ...also_in] = Object.keys(files)
  const { text } = await agent.call('edit', { file_path, also_in, edits: [item] })
  return { result: stripAnchors(text), contents: Object.keys(files).map((name) => disk.read(name)) }
}

const stripAnchors = (text: string) => text.replace(/\w{3}│/g, '│')

const createFiles = (count: number, extension: string, content: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}.${extension}`, content]))

it.each([
  ['a.sh', 'dir=out\nrm -rf "$dir/build"\n', 'dir', 'target', 'target=out\nrm -rf "$target/build"\n'],
  ['a.php', '$id = 1; echo "user_$id";\n', '$id', '$key', '$key = 1; echo "user_$key";\n'],
  ['a.scss', 'a { margin: -$gap }\n', '$gap', '$space', 'a { margin: -$space }\n'],
  ['a.py', 'n = 1\nprint("a\\n", n)\n', 'n', 'count', 'count = 1\nprint("a\\n", count)\n'],
  ['a.go', "t := now() // don't\n", 't', 'start', "start := now() // don't\n"],
  ['a.md', '调用getUser函数\n', 'getUser', 'loadUser', '调用loadUser函数\n'],
  ['a.py', '\uFEFFn = "é\\n"\r\nn\r\n', 'n', 'count', '\uFEFFcount = "é\\n"\r\ncount\r\n'],
])(
  'renames by the rules of %s in %j, as the library does',
  async (name, content, oldText, newText, expected) => {
    const { contents, result } = await editFiles({ [name]: content }, 'word', oldText, newText)
    expect(contents).toEqual([expected])
    const { text, report } = new Session().apply(name, content, [['word', oldText, newText]])
    expect([text, stripAnchors(report)]).toEqual([expected, result])
  },
)

it('applies the rules of each also_in file', async () => {
  const files = {
    'a.css': '.card, .card-title {}\n',
    'a.html': '<p class="card card-title"></p>\n',
    'a.js': 'card-title + $card\n',
  }
  const { contents, result } = await editFiles(files, 'word', 'card', 'tile')
  expect(contents).toEqual([
    '.tile, .card-title {}\n',
    '<p class="tile card-title"></p>\n',
    'tile-title + $card\n',
  ])
  expect(result).toMatch(/\nReplaced "card" 3 times\. Skipped card-title, \$card\.$/)
})

it('classifies moved lines in their source file, and reports only on those lines', async () => {
  const source = 'n_kept = 0\n"""\nan n\\n\n"""\nprint(n, n_moved)\n'
  const { agent, disk } = await createWorkspace({ 'a.py': source, 'b.py': 'pass\n' })
  const { anchors } = await agent.read('a.py')
  const { text } = await agent.edit(
    'b.py',
    ['move', anchors[1], anchors[4], 'append'],
    ['word', 'n', 'count'],
  )
  expect(disk.read('b.py')).toBe('pass\n"""\nan count\\n\n"""\nprint(count, n_moved)\n')
  expect(stripAnchors(text)).toContain(
    'Replaced "n" 2 times (1 in a string). Skipped n_moved.\nIn strings of b.py:\n3 │an count\\n',
  )
})

describe('the result', () => {
  it('has only the count if every match is in code and no name was skipped', async () => {
    const { result } = await editFiles({ 'a.py': 'n = 1\nprint(n)\n' }, 'word', 'n', 'count')
    expect(result).toMatch(/\nReplaced "n" 2 times\.$/)
  })

  it('counts strings and comments, shows the strings once, and lists the longer names', async () => {
    const content = 'user = 1  # user, user\nlog("user", user_id, superuser)\nf"{user}"\n'
    const { result } = await editFiles({ 'a.py': content }, 'word', 'user', 'owner')
    expect(result.split('\n').slice(2)).toEqual([
      '1 │owner = 1  # owner, owner',
      '3 │f"{owner}"',
      'Replaced "user" 5 times (1 in a string, 2 in comments). Skipped user_id, superuser.',
      'In strings:',
      '2 │log("owner", user_id, superuser)',
    ])
  })

  it('shows a string as a row that the next edit can revert', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', 'id = 1\nrow["id"]\n')
    const { text } = await agent.edit(
      'a.py',
      ['word', 'id', 'key'],
      ['before', readResult.anchors[0], 'pass'],
    )
    const [, anchor] = /In strings:\n3 (\w{3})│/.exec(text)
    await agent.edit('a.py', ['in', anchor, 'key', 'id'])
    expect(disk.read('a.py')).toBe('pass\nkey = 1\nrow["id"]\n')
  })

  it('is bounded', async () => {
    const content = Array.from({ length: 500 }, (_, index) => `name_${index} = "name"\n`).join('')
    const { result } = await editFiles({ 'a.py': content }, 'word', 'name', 'label')
    expect(result).toContain('(500 in strings). Skipped name_0, name_1, name_2, name_3, name_4 and 495 more.')
    expect(result).toMatch(/In strings:\n(\d │.*\n){8}Also in strings at 9, .*, 16 and 484 more\.$/)
  })

  it('reports the line number of a string in a long line', async () => {
    const { result } = await editFiles({ 'a.py': `x = "${'.'.repeat(300)} name"\n` }, 'word', 'name', 'label')
    expect(result).toMatch(/\nIn strings at 1\.$/)
  })

  it('lists all line numbers if that is no longer than a count of the remainder', async () => {
    const files = { 'a.txt': 'old\n'.repeat(4), 'b.txt': 'old\n'.repeat(20) }
    const { result } = await editFiles(files, 'word', 'old', 'new')
    expect(result).toContain('a.txt: 1, 2, 3, 4\n')
    expect(result).toContain('b.txt: 1, 2, 3 and 17 more\n')
  })

  it("reports a line that exceeds Prettier's default width, unless the file has wider lines", async () => {
    const content = `const total = '${'.'.repeat(62)}'\n`
    const { result } = await editFiles({ 'a.ts': content }, 'word', 'total', 'totalCost')
    expect(result).toContain('Note: 1 line is now wider than the 80 columns')
    const wideFile = { 'a.ts': `${content}// ${'.'.repeat(90)}\n` }
    expect((await editFiles(wideFile, 'word', 'total', 'totalCost')).result).not.toContain('Note:')
  })
})

describe('the syntax check', () => {
  const FUNCTION = 'def f(kind):\n    return kind\n'

  it('covers a rename in several files', async () => {
    const { result } = await editFiles({ 'a.py': FUNCTION, 'b.py': FUNCTION }, 'word', 'kind', 'class')
    expect(result.match(/(?<=Note: syntax error near line \d in )\S+(?=:)/g)).toEqual(['a.py', 'b.py'])
  })

  it('lists or counts every file with syntax errors', async () => {
    const { result } = await editFiles(createFiles(40, 'py', FUNCTION), 'every', '):', ':')
    expect(result.match(/Note: syntax error near/g)).toHaveLength(5)
    const listedLocations = Array.from({ length: 25 }, (_, index) => `f${index + 5}.py:1`).join(', ')
    expect(result).toContain(`Note: syntax errors also in ${listedLocations} and 10 more.`)
  })

  it('lists the files that exceed the per-file limit or the per-call budget', async () => {
    const createJson = (length: number) => `{"old": 1,\n"text": "${'.'.repeat(length)}"}\n`
    const files = {
      'large.py': `old = 1\n# ${'.'.repeat(1_100_000)}\n`,
      ...createFiles(5, 'json', createJson(1_000_000)),
      'a.txt': 'old\n',
    }
    const { result } = await editFiles(files, 'word', 'old', 'new')
    expect(result).toMatch(/\nNote: The syntax was not checked in large\.py, f4\.json\.$/)
  })
})

describe('an item without a match', () => {
  const CONTENT = `${createNumberedLines(3, '# get the value')}def getUserName(): pass\n`

  async function refuseBatch(name: string) {
    const { agent } = await createWorkspace({ 'a.py': CONTENT, 'b.py': 'fetch_order()\n' })
    const edits = [
      ['word', 'pass', 'return'],
      ['word', name, 'x'],
    ]
    const { text, isError } = await agent.call('edit', { file_path: 'a.py', also_in: ['b.py'], edits })
    expect(isError).toBe(true)
    return stripAnchors(text)
  }

  it.each([
    ['getUsreName', 'getUserName', '│def getUserName(): pass'],
    ['fetchOrder', 'fetch_order', '│fetch_order()'],
  ])('suggests the most similar identifier to %s, with its row', async (name, expectedName, expectedRow) => {
    const result = await refuseBatch(name)
    expect(result).toContain(`The nearest name is "${expectedName}".`)
    expect(result).toContain(expectedRow)
  })

  it('lists the longer identifiers that contain the search text', async () => {
    expect(await refuseBatch('getUser')).toContain('not found as a whole name, only in getUserName.')
  })

  it('returns no hint if no identifier is similar', async () => {
    const result = await refuseBatch('getTheTotal')
    expect(result).toContain('"getTheTotal" was not found as a whole name.')
    expect(result).not.toMatch(/nearest|Where you sent|│/)
  })
})
