import { expect, it } from 'vitest'
import { createSharedService } from './support.ts'

const service = createSharedService()

/** Replaces the line that starts with `>`, and classifies that change and its reverse. */
async function classifyBothDirections(path: string, markedText: string, replacement: string) {
  const lineIndex = markedText.split('\n').findIndex((text) => text.startsWith('>'))
  const lines = markedText.replace(/^>/m, '').split('\n')
  const classifyChange = (currentText: string, previousText: string) =>
    service.withSyntax((syntax) =>
      syntax.isFormattingOnlyChange(
        { path, text: `${lines.with(lineIndex, currentText).join('\n')}\n` },
        new Map([[lineIndex, previousText]]),
      ),
    )
  return [
    await classifyChange(replacement, lines[lineIndex]),
    await classifyChange(lines[lineIndex], replacement),
  ]
}

it.each([
  ['a.ts', '>f(a,b)', 'f(a, b)'],
  ['A.TS', '>\tif(x){\n}', '    if (x) {'],
  ['a.ts', '>x=-1;  ', 'x = -1;'],
  ['a.ts', '>const half=total/2', 'const half = total / 2'],
  ['a.ts', "// don't `\n>f(a,'x y')", "f(a, 'x y')"],
  ['a.ts', 'const s = `a\n${b({})}`\n>f(a,b)', 'f(a, b)'],
  ['a.ts', 'const r = /`/\n>f(a,b)', 'f(a, b)'],
  ['a.ts', '>s=`open\nclose`', '  s = `open'],
  ['a.ts', '>  ', ''],
  ['a.ts', '>// a comment ', '    // a comment'],
  ['a.ts', '>f()// why', 'f()  // why'],
  ['a.ts', '/**\n> * text\n */', '\t * text'],
  ['a.ts', 'function broken( {\n}\nlet x = = 1\nfunction g() {\n>f(a,b)\n}', '  f(a, b)'],
  ['a.json', '>{"a":1}', '{ "a": 1 }'],
  ['tsconfig.json', '{\n>// a b\n}', '  // a b'],
  ['a.css', '>a{color:red}', 'a { color: red }'],
  ['a.css', '>a>b,c{margin:0  1px;}', 'a > b, c { margin: 0 1px; }'],
  ['a.scss', '$gap: 1px;\na {\n  &:hover {\n>color:red;\n  }\n}', '    color: red;'],
  ['a.less', 'a {\n  b {\n>color:red;\n  }\n}', '    color: red;'],
  ['a.go', 'func g() {\n>x:=f(a,b)\n}', '\tx := f(a, b)'],
  ['a.rs', ">fn f<'a>(x:&'a str){}", "fn f<'a>(x: &'a str) {}"],
  ['a.rs', '>/// text\nfn f() {}', '  /// text'],
  ['a.py', 'if x:\n>    f(a,b)', '    f(a, b)'],
  ['a.py', 'if x:\n># why\n    f()', '    # why'],
  ['a.py', 'f(\n>  a,\n)', '    a,'],
  ['a.py', '>g(x,f"a","b")', 'g(x, f"a", "b")'],
  ['a.c', '>int*p=&x;', 'int *p = &x;'],
  ['a.java', 'class A {\n>int[] a={1,2};\n}', '  int[] a = { 1, 2 };'],
  ['a.php', '<?php\n>f($a,$b);', '  f( $a, $b );'],
  ['a.cs', '>F("a","b");', 'F("a", "b");'],
  ['a.cs', '>F(x,$"{a} b");', '  F(x, $"{a} b");'],
  ['a.tsx', '>f(a,b)\nx = <p>\n<br/>a</p>', 'f(a, b)'],
  ['a.tsx', 'x = <>a</>\n>f<T>(a,b)\ny = <p/>', 'f<T>(a, b)'],
  ['a.tsx', 'x = <p>\n>Hello, world\n</p>', '  Hello, world'],
  ['a.ts', '>f(a,b)\ns = "</p>"', 'f(a, b)'],
])('classifies a change as formatting in %s: %j', async (path, markedText, replacement) => {
  expect(await classifyBothDirections(path, markedText, replacement)).toEqual([true, true])
})

it.each([
  ['a.ts', '>sep = ", "', 'sep = ","'],
  ['a.ts', '>return x', 'returnx'],
  ['a.ts', '>a + +b', 'a ++b'],
  ['a.ts', '>f(a)', 'f(b)'],
  ['a.ts', '>s.split(/, /)', 's.split(/,/)'],
  ['a.ts', '>if (x) /a, b/.test(s)', 'if (x) /a,b/.test(s)'],
  ['a.ts', 's = `\n>  a,b\n`', '  a, b'],
  ['a.ts', 's = `\n>  \n`', ''],
  ['a.ts', 's = `${f(`\n>  a\n`)}`', '    a'],
  ['a.ts', 'const r = /`/\ns = `\n>  a\n`', '    a'],
  ['a.ts', '>s = `open \nclose`', 's = `open'],
  ['a.ts', 's = "a\\\n>  b"', 'b"'],
  ['a.ts', '>// a, b', '// a,b'],
  ['a.json', '>{"a b": 1}', '{"ab": 1}'],
  ['a.json', ">['a, b']", "['a,b']"],
  ['a.json', '>[1 2]', '[12]'],
  ['a.tsx', '><b>a</b> <i>b</i>', '<b>a</b><i>b</i>'],
  ['a.tsx', '><p><b>a</b> <i>b</i></p>', '<p><b>a</b><i>b</i></p>'],
  ['a.tsx', 'x = <p>\n>  Hello, world\n</p>', '  Hello,world'],
  ['a.jsx', '>x = <p>Hello, world\n</p>', 'x = <p>Hello,world'],
  ['a.js', 'x = <div>\n>{a}, {b}\n<div /><i>c</i>\n</div>', '{a},{b}'],
  ['a.cs', '>s = $"{string.Join(", ", xs)}";', 's = $"{string.Join(",", xs)}";'],
  ['a.cs', '>s = $@"{F(", ")}";', 's = $@"{F(",")}";'],
  ['a.py', '>s = f"{", ".join(xs)}"', 's = f"{",".join(xs)}"'],
  ['a.py', ">s = FR'{g(', ')}'", "s = FR'{g(',')}'"],
  ['a.py', '>s = f"{x = }"', 's = f"{x=}"'],
  ['a.scss', '>a { content: "#{join(", ")}" }', 'a { content: "#{join(",")}" }'],
  ['a.scss', '>a { margin: $a -$b }', 'a { margin: $a - $b }'],
  ['a.go', '>c <- v', 'c < -v'],
  ['a.go', '>// go:embed a.txt\nvar s string', '//go:embed a.txt'],
  ['a.rs', '>/// a\nfn f() {}', '// / a'],
  ['a.css', '>a .b {}', 'a.b {}'],
  ['a.css', '>a :hover {}', 'a:hover {}'],
  ['a.css', '>a { top: calc(1px + 2px) }', 'a { top: calc(1px +2px) }'],
  ['a.css', '>@media a and (b) {}', '@media a and(b) {}'],
  ['a.c', '>#define F (x)', '#define F(x)'],
  ['a.c', '>char *s = L "x";', 'char *s = L"x";'],
  ['a.c', '>#define A b \\ \nint c;', '#define A b \\'],
  ['a.c', '#define A "b\\\n>  c"', 'c"'],
  ['a.cpp', 'auto s = R"x(\n)"\n>  a\n)x";', 'a'],
  ['a.java', 's = """\n>  a\n""";', 'a'],
  ['a.cs', 's = @"\n>  a\n";', 'a'],
  ['a.go', 's := `\n>  a\n`', 'a'],
  ['a.rs', 'let s = r#"\n"\n>  a\n"#;', 'a'],
  ['a.php', '<?php\n$s = <<<A\n>  a\nA;', 'a'],
  ['a.php', '><pre>\n<?php f();', '  <pre>'],
  ['a.php', '<?php f(); ?>\n><pre>', '<pre>  '],
  ['a.py', '>    go()', 'go()'],
  ['a.py', 'if x:\n    a()\n>    go()', 'go()'],
  ['a.py', "s = '''\n>a,b\n'''", 'a, b'],
  ['Makefile', '>\tcc a.c', '    cc a.c'],
  ['a.md', '>- a', '  - a'],
  ['a.sh', '>a=b', 'a = b'],
  ['a.rb', '>f(a,b)', 'f(a, b)'],
  ['a.yaml', '>  a: 1', 'a: 1'],
  ['a.unknown', '>f(a,b)', 'f(a, b)'],
])('classifies a change as significant in %s: %j', async (path, markedText, replacement) => {
  expect(await classifyBothDirections(path, markedText, replacement)).toEqual([false, false])
})

it('classifies a change of several lines as formatting only if each is', async () => {
  const source = { path: 'a.ts', text: 'f(a, b)\ng("x y")\nh(c, d)\n' }
  const previousLines = new Map([
    [2, 'h(c,d)'],
    [0, 'f( a,b )'],
  ])
  expect(await service.withSyntax((syntax) => syntax.isFormattingOnlyChange(source, previousLines))).toBe(
    true,
  )
  previousLines.set(1, 'g("xy")')
  expect(await service.withSyntax((syntax) => syntax.isFormattingOnlyChange(source, previousLines))).toBe(
    false,
  )
})

it('classifies a change as significant in a file over the size limit', async () => {
  expect(await classifyBothDirections('a.json', `["${'\\n'.repeat(1_000_000)}",\n>1,2]`, '1, 2]')).toEqual([
    false,
    false,
  ])
})

/** The lines that start inside a string are marked with `>`. */
it.each([
  ['a.ts', 'a = `x\n>y ${f(\n1,\n)}\n>`\n/*\n*/'],
  ['a.py', 'def f():\n    """a\n>    b\n>    """\n    c'],
  ['a.go', 'var a = `\n>b\n>`\nvar c = 1'],
  ['a.rs', 'const A: &str = "a\n>b";\nfn f() {}'],
  ['a.java', 'class A { String s = """\n>  a\n>  """;\n}'],
  ['a.cpp', 'auto s = R"(\n>a)";\nint b;'],
  ['a.cs', 'var s = @"\n>a";\nF();'],
  ['a.php', '<?php\n$a = <<<A\n>b\n>A;\nf();'],
  ['a.rb', 'a = <<A\n>b\n>A\nc'],
  ['a.sh', 'cat <<A\n>  b $c\n>d\n>A\necho "e\n>f"\ng'],
  ['a.yaml', 'a:\n  b: |\n>    c\n>      d\n>    e: f\n  g: "h\n>    i"\nj: k'],
  ['a.json', '{\n"a": 1\n}'],
])('finds the lines inside strings in %s', async (path, markedText) => {
  const lines = markedText.split('\n')
  const source = { path, text: `${markedText.replace(/^>/gm, '')}\n` }
  const expected = [...lines.keys()].filter((lineIndex) => lines[lineIndex].startsWith('>'))
  expect(
    await service.withSyntax((syntax) => syntax.findLinesInStrings(source, { start: 0, end: lines.length })),
  ).toEqual(expected)
  const singleLineResults = await service.withSyntax((syntax) =>
    [...lines.keys()].flatMap((start) => syntax.findLinesInStrings(source, { start, end: start + 1 })),
  )
  expect(singleLineResults).toEqual(expected)
})
