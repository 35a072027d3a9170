// Reads with `symbol` and `outline`, through the library.
import { afterAll, describe, expect, it } from 'vitest'
import { TOKENIZERS } from '../../../scripts/tokenizers.ts'
import { loadSyntax, Session, type ShowOptions } from '../../../src/library.ts'

const syntax = await loadSyntax([])
afterAll(() => syntax.dispose())

async function readSource(path: string, text: string, options: ShowOptions) {
  await syntax.load(path)
  const output = new Session({ syntax }).show(path, text, options)
  return {
    output,
    rows: (output.match(/(?<=^\w{3}│).*/gm) ?? []).join('\n').trimEnd(),
    labels: output.match(/(?<=^ *\d+-\d+ \w{3}\.\.\w{3} ).*/gm) ?? [],
  }
}

/** Asserts that a read of `symbol` returns exactly the lines between `«` and `»`, without a text search. */
async function expectDefinition(path: string, markedText: string, symbol: string) {
  const { rows, output } = await readSource(path, markedText.replace(/[«»]/g, ''), { symbol })
  expect(rows).toBe(markedText.match(/(?<=«)[^»]*/g)?.join('\n'))
  expect(output).not.toContain('text search')
}

describe('constants and variables', () => {
  it.each([
    ['a.py', 'import a\n«ROUTES = {\n    "a": 1,\n}»\ndef f():\n    ROUTES = 1\n', 'ROUTES'],
    ['a.py', 'class A:\n«    size: int»\n    x, y = 1, 2\n', 'A.size'],
    ['a.py', 'class A:\n    size: int\n«    x, y = 1, 2»\n', 'y'],
    ['a.ts', 'f()\n«/** Why. */\nexport const MAX = 1»\nf(() => { const MAX = 2 })\n', 'MAX'],
    ['a.ts', 'enum Kind {\n  A,\n«  B = 2,»\n}\n', 'Kind.B'],
    ['a.ts', 'class A {\n«  static #count = 0»\n}\n', '#count'],
    ['a.js', '«const { a: first, ...rest } = f()»\ng()\n', 'first'],
    ['a.ts', 'class A {\n  constructor(\n«    private size: number,»\n  ) {}\n}\n', 'size'],
    ['a.js', '«exports.limit = 1»\ng()\n', 'limit'],
    ['a.go', 'package a\nconst (\n\tA = iota\n«\tB»\n)\n', 'B'],
    ['a.go', 'package a\ntype S struct {\n«\tx, y int»\n}\n', 'S.y'],
    ['a.rs', 'use a;\n«#[used]\nstatic MAX: u8 = 1;»\n', 'MAX'],
    ['A.java', 'class A {\n«  static final int X = 1, Y = 2;»\n}\n', 'A.Y'],
    ['a.c', '«static const char *names[] = {\n  "a",\n};»\nint f() { int names; }\n', 'names'],
    ['a.c', '«#define MAX(a, b) \\\n  (a)»\nint x;\n', 'MAX'],
    ['a.cs', 'class A {\n«  const int Max = 1;»\n  int B { get; }\n}\n', 'Max'],
    ['a.php', '<?php\nclass A {\n«  private $size = 1;»\n  const B = 2;\n}\n', 'A::size'],
    ['a.rb', 'class A\n«  QUERY = <<~SQL\n    select\n  SQL»\nend\n', 'A::QUERY'],
    ['a.sh', 'set -e\n«export ROOT=/a»\nROOT=b make\n', 'ROOT'],
    ['a.scala', 'object A {\n«  val NONE, XRET = f()»\n  val b = 1\n}\n', 'XRET'],
    ['a.css', ':root {\n«  --gap: 1px;»\n}\n', '--gap'],
  ])('are symbols in %s (%#)', expectDefinition)

  it('are in the outline only if they have several lines and are not local', async () => {
    const text = 'A = 1\nB = [\n  1,\n]\nclass C:\n    d = (\n    )\ndef f():\n    e = [\n    ]\n'
    expect((await readSource('a.py', text, { outline: true })).labels).toEqual([
      'B = [',
      'class C',
      'd = ()',
      'def f()',
    ])
  })

  it('are not listed as entries if they share a line', async () => {
    const { labels, output } = await readSource('a.js', 'const first = 1, second = 2\n', { symbol: 'secnd' })
    expect(labels).toEqual([])
    expect(output).toContain('Nearest:]\n1 second')
  })
})

describe('C and C++ macros', () => {
  const text = `CJSON_PUBLIC(cJSON *) cJSON_Detach(cJSON *array, int which)
{
    cJSON_ArrayForEach(item, array) {
        use(item);
    }
}
XMLPARSEAPI(void)
XML_Stop(int code)
{
}
`

  it('do not hide a function, and a loop macro is not a definition', async () => {
    const { output } = await readSource('a.c', text, { outline: true })
    expect(output).toMatch(/^1-6 \S+ .*cJSON_Detach.*\n7-10 \S+ .*XML_Stop.*\n\[Outline/)
    expect((await readSource('a.c', text, { symbol: 'cJSON_Detach' })).rows).toBe(text.split('\nXML')[0])
    expect((await readSource('a.c', text, { symbol: 'cJSON_ArrayForEach' })).output).toContain(
      'No definition',
    )
  })

  it('before a return type do not hide a method', () =>
    expectDefinition('a.h', 'class A {\n«  _IMP json::array& as_array();»\n  int b();\n};\n', 'A::as_array'))

  it('of Qt do not hide members', async () => {
    const qtText =
      'class A : public QObject {\n  Q_OBJECT\n  Q_PROPERTY(int a READ a)\npublic slots:\n  void first();\nsignals:\n  void second();\npublic:\n  Q_INVOKABLE int third();\n};\n'
    expect((await readSource('a.h', qtText, { outline: true })).labels.slice(1)).toEqual([
      'void first()',
      'void second()',
      'Q_INVOKABLE int third()',
    ])
  })
})

describe('the name in symbol', () => {
  const text = 'class S {\n«  void find(String a, String b) {}»\n  void skip() {}\n}\n'

  it.each(['S.find(String, String)', 'find(Map<A, B> a, int b)', 'S#find()', 'public find(String'])(
    'may be written as %s',
    (symbol) => expectDefinition('S.java', text, symbol),
  )

  it('may be one of several with parameter lists', () =>
    expectDefinition('a.py', '«def a(x, y): pass»\ndef b(): pass\n«def c(): pass»\n', 'a(x, y), c()'))

  it('may be a class in the selectors of style rules', () =>
    expectDefinition(
      'a.css',
      '«.card { top: 0 }»\n.card-title { top: 0 }\n«a, b > .card:hover { top: 0 }»\n',
      '.card',
    ))

  it.each([
    ['a.scss', '.a {\n  top: 0;\n«  > .card, b { top: 0; }»\n}\n', '.card'],
    ['a.less', '«@media print { .card { top: 0; } }»\n.b { top: 0; }\n', '.card'],
    ['a.html', '<p>a</p>\n«<div><h2>Get <b>started</b></h2></div>»\n<p>b</p>\n', 'Get started'],
    ['a.html', '<p>a</p>\n«<label>Size <input id="size"></label>»\n<p>b</p>\n', 'size'],
  ])('may be part of a selector or of a line of markup in %s (%#)', expectDefinition)

  it('may be a test title with parentheses', () =>
    expectDefinition('a.js', "function add() {}\n«it('add (a, b)', () => {})»\n", 'add (a, b)'))
})

describe('a comment that blank lines separate from a definition', () => {
  it('is shown if it is a doc comment, and stays outside the entry', async () => {
    const text = 'f()\n«/**\n * Adds.\n */\n\nfunction add() {}»\n'
    await expectDefinition('a.js', text, 'add')
    expect((await readSource('a.js', text.replace(/[«»]/g, ''), { outline: true })).output).toMatch(/^6-6 /)
  })

  it.each(['// Helpers', '/** Copyright 2020 A. */'])('is not shown if it is %s', (comment) =>
    expectDefinition('a.js', `${comment}\n\n«function add() {}»\n`, 'add'),
  )
})

describe('the text search', () => {
  const paddingText = 'sub other {\n    target(1);\n}\n'.repeat(400)
  const definition = '# Why.\nsub target {\n    if ($a) {\n    }\n}'

  it('shows the block at the declaration in a language with no grammar', async () => {
    const { rows, output } = await readSource('a.pl', `${paddingText}${definition}\n${paddingText}`, {
      symbol: 'target',
    })
    expect(rows).toBe(definition)
    expect(output).toMatch(/no grammar.*\n.*text search for "target" found a likely declaration at line 1202/)
  })

  it('shows no row if the name is absent', async () => {
    const { rows, output } = await readSource('a.pl', paddingText, { symbol: 'absent' })
    expect([rows, output]).toEqual(['', expect.stringContaining('did not find "absent"')])
  })

  it("finds symbols beyond the parser's size limit, with a qualified name", async () => {
    const text = `class A:\n    def run(self):\n        a()\n${`# ${'x'.repeat(1000)}\n`.repeat(1100)}class B:\n    def run(self):\n        b()\n`
    const { rows, output } = await readSource('a.py', text, { symbol: 'B.run' })
    expect([rows, output]).toEqual(['    def run(self):\n        b()', expect.stringContaining('too large')])
  })

  it('finds a local variable that is not among the definitions', async () => {
    const text = 'def f():\n    use(table)\n    table = {\n        1: 2,\n    }\n    return table\n'
    const { rows, output } = await readSource('a.py', text, { symbol: 'table' })
    expect(rows).toBe('    table = {\n        1: 2,\n    }')
    expect(output).toContain('No definition "table". A text search found a likely declaration at line 3.')
  })

  it('searches inside a definition that is named without its qualifiers', async () => {
    const text = 'class A:\n    def f():\n        size = 1\n    def g():\n        size = 2\n'
    expect((await readSource('a.py', text, { symbol: 'g.size' })).output).toContain('declaration at line 5.')
  })

  it('reports that an import is only a reference', async () => {
    const { rows, output } = await readSource('a.py', 'from a import thing\n', { symbol: 'thing' })
    expect([rows, output]).toEqual([
      'from a import thing',
      expect.stringContaining('only a mention at line 1'),
    ])
  })

  it('finds a key nested deeper than the outline', async () => {
    const text =
      'a:\n  b:\n    c:\n      d:\n        f:\n          - 1\n      e:\n        f:\n          - 2\n'
    expect((await readSource('a.yaml', text, { symbol: 'a.b.c.e.f' })).rows).toBe('        f:\n          - 2')
  })
})

it('prefers the least indented key of a path to a phrase that resembles a declaration', async () => {
  const text = 'a:\n  b:\n    c:\n      d:\n        note: the data type\n      type:\n        type: 1\n'
  expect((await readSource('a.yaml', text, { symbol: 'a.b.c.type' })).rows).toBe(
    '      type:\n        type: 1',
  )
})

it('keeps the outline of a long changelog within a tenth of its tokens', async () => {
  const countTokens = TOKENIZERS.deepseek()
  const text = Array.from(
    { length: 300 },
    (_, index) => `## 5.${index}.1 (2020-01-02)\n\nFix a crash in the editor.\n\n`,
  ).join('')
  const { output } = await readSource('a.md', text, { outline: true })
  expect(countTokens(output)).toBeLessThan(countTokens(text) / 10)
})

describe('a result without the requested name costs under 1,500 tokens', () => {
  const countTokens = TOKENIZERS.deepseek()
  const functions = Array.from({ length: 300 }, (_, index) => `def function_${index}():\n    pass\n`).join('')
  const absentNames = Array.from({ length: 50 }, (_, index) => `absent_${index}`).join()

  it.each([
    ['an absent member', 'a.py', `def big():\n${'    call(1, 2)\n'.repeat(2000)}`, 'big.absent'],
    ['50 absent names', 'a.py', functions, absentNames],
    ['a minified line', 'a.js', `${'a(1, 2);'.repeat(2000)}function absent() {}\n`.repeat(9), 'absent'],
  ])('for %s', async (_, path, text, symbol) => {
    expect(countTokens((await readSource(path, text, { symbol })).output)).toBeLessThan(1500)
  })

  it('starts at the signature if the comment would exhaust the limit', async () => {
    const text = `x = 1\n${'# A comment.\n'.repeat(400)}def target(): pass\n`
    expect((await readSource('a.py', text, { symbol: 'target', limit: 300 })).rows).toBe('def target(): pass')
  })
})

it.each([true, false])('reports that a symbol ends before the offset (outline: %s)', async (outline) => {
  const text = 'class A:\n    def a(): pass\n\n\ndef b():\n    pass\n'
  expect((await readSource('a.py', text, { symbol: 'A', outline, offset: 5 })).output).toBe(
    '[The symbol ends at line 2, before the offset.]',
  )
})

it.each([
  ['a table', '| a | b |\n| - | - |\n| 1 | 2 |\n---\n'],
  ['a link definition', '[docs]: ./docs.md\n---\n'],
  ['front matter that opens with "--- "', '--- \ntitle: A\n---\n'],
])('finds no Markdown heading in %s', async (_, text) => {
  expect((await readSource('a.md', `${text}\nReal\n---\n`, { outline: true })).labels).toEqual(['## Real'])
})
