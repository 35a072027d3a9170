import { expect, it } from 'vitest'
import type { SourceEdit } from '../../../src/hashline/syntax.ts'
import { createNewFileEdit, createSharedService, findDiagnostic, parseDiff } from './support.ts'

const service = createSharedService()

/** Returns `<line number>: <message>` for the error that `edit` introduced. */
async function formatDiagnostic(edit: SourceEdit) {
  const diagnostic = await findDiagnostic(service, edit)
  return diagnostic && `${diagnostic.lineIndex + 1}: ${diagnostic.message}`
}

it.each([
  [
    'a.ts',
    'function f() {\n  if (a) {\n-    b()\n-  }\n+    c()\n  d()\n}\nfunction g() {}',
    '4: a "}" is missing',
  ],
  ['a.js', 'function f() {\n  if (a) {\n-    b()\n+    c()\n+  }\n  }\n}\ng()', '5: a "}" is one too many'],
  [
    'a.ts',
    '-function f() {\n+function f(a) {\n+  b()\n+}\n  b()\n}',
    '4: the old body still follows the new one',
  ],
  ['a.js', 'x = {\n-  a: 1,\n+  a: 2\n  b: 3,\n}', '2: a "," is missing'],
  ['a.ts', 'a()\n+const x = ;\nb()', '2: ";" does not fit here'],
  ['a.py', 'def f():\n\ta()\n+\t\tb()\n\tc()', '3: the indent does not match its block'],
  ['a.py', 'def f():\n-    a()\n+a()', '2: an indented block is missing'],
  ['a.py', 'def f():\n    a()\n+b()\n    c()', '4: the indent does not match its block'],
  ['a.py', 'if a:\n    b\n+  else:\n+    c', '3: the indent does not match its block'],
  ['a.py', 'try:\n    a\n-except B:\n    c\nd', '3: an "except" is missing'],
  ['a.go', 'package a\nvar x = []int{\n\t1,\n+\t2\n}', '4: a "," is missing'],
  ['a.rs', 'fn f() {\n    g(\n-        1,\n-    );\n+        2,\n}', '4: a ")" is missing'],
  ['A.java', 'class A {\n  void f() {\n-    g();\n+    h()\n  }\n}', '3: "h()" does not fit here'],
  ['a.c', 'int f(void) {\n  if (a) {\n-    b();\n-  }\n+    c();\n  return 0;\n}', '4: a "}" is missing'],
  ['a.c', '#if A\nint a;\n-#endif\n+int b;', '3: a "#endif" is missing'],
  ['a.c', 'void f(void) {\n-  fprintf(stderr,\n+  fprintf(stdout\n    "a");\n}', '2: a "," is missing'],
  ['a.c', 'void f(void) {\n-  printf("%i",\n+  printf("%d"\n    (int) a);\n}', '2: a "," is missing'],
  ['a.c', 'int a[] = {\n  1, 2, 3, 4,\n+  5, 6, 7, 8\n  9, 10, 11, 12,\n};', '3: a "," is missing'],
  ['a.c', 'void f(void) {\n#if A\n  if (a) {\n#else\n  if (b) {\n#endif\n  }\n-}', '7: a "}" is missing'],
  ['a.cpp', 'enum A {\n  kOne,\n+  kTwo\n  kThree,\n};', '3: a "," is missing'],
  [
    'a.cs',
    'class A\n{\n-  void F()\n+  void G()\n+  {\n+    H();\n+  }\n  {\n    H();\n  }\n}',
    '7: the old body still follows the new one',
  ],
  ['a.php', '<?php\n$a = [\n+  1\n  2,\n];', '3: a "," is missing'],
  ['Gemfile', 'group :a do\n  if b\n-    c\n-  end\n+    d\n  e\nend', '4: an "end" is missing'],
  ['a.rb', 'class A\n  def b\n+  end\n  end\n\n  def c\n  end\nend', '4: an "end" is one too many'],
  ['.bashrc', 'if a; then\n  b\n+fi\nfi', '4: a "fi" is one too many'],
  ['a.sh', 'if a; then\n-  b\nfi', '2: a block is empty'],
  ['a.css', 'a {\n-  top: 0;\n-}\n+  top: 1px;\nb {\n  top: 0;\n}', '3: a "}" is missing'],
  ['a.json', '{\n  "a": 1\n+  "b": 2\n}', '2: a "," is missing'],
  ['package.json', '{\n  "a": 1,\n-  "b": 2\n}', '2: this kind of JSON allows no trailing comma'],
  ['package.json', '{\n+  // why\n  "a": 1\n}', '2: this kind of JSON allows no comments'],
  ['tsconfig.json', '{\n  // why\n  "a": {\n-  },\n  "b": 1,\n}', '4: a "}" is missing'],
  ['a.yml', 'a:\n  b:\n    c: 1\n+   d: 2\n    e: 3', '4: the indent does not match its block'],
  ['a.yaml', 'a:\n  b: 1\n  c: 2\n  d: 3\n+  b: 4', '5: this key is repeated'],
])('reports the syntax error that an edit introduces in %s: %j', async (path, diff, expected) => {
  expect(await formatDiagnostic(parseDiff(path, diff))).toBe(expected)
})

it.each([
  ['tsconfig.base.json', '{\n+  // why\n+  "a": 1,\n}'],
  ['.vscode/tasks.json', '{\n+  /* why */\n}'],
  ['a.json', '{\n  // one\n+  // two\n}'],
  ['a.jsonl', '{}\n+{}'],
  ['a.jsx', 'x = <p>\n+  It\'s Q&A, see <a href="?a=1&b=2">this</a>\n</p>'],
  ['a.js', '+function f(a: ?string, b: {| c: number |}): Array<T> {}\ng()'],
  ['a.js', '// @flow\n+type A = {+a: 1, ...B}'],
  ['a.ts', 'a()\n+export type * from "b"\n+interface C<in out T> {}'],
  ['a.c', 'int f(void) {\n+  FOR_EACH(a, struct b *) {\n+    g(a);\n+  }\n}\n+API(int) h(void) NOTHROW;'],
  ['a.c', '+#if A\n+int f(int a) {\n+#else\nint f(void) {\n+#endif\n}'],
  ['a.c', 'void f(void) {\n#if A\n  if (a) {\n#else\n  if (b) {\n#endif\n+  if (c) {\n  }\n  }\n}'],
  ['a.c', 'char *f(void) {\n+  printf("%" PRIu64\n+    "{"); // {\n+  return\n+    "a";\n}'],
  ['a.cs', 'class A {\n+  int[] b = [];\n}'],
  ['a.go', 'package a\n+var b = new(1 + 2)'],
  ['a.py', 'def f():\n+    a = (1,\n+  2)\n+# why\n+    b = """\n+c\n+"""\n    d'],
  ['a.sh', 'case $a in\n+  b) c ;;\nesac'],
  ['a.sh', 'if a; then\n+  end=$((10#${b}))\n  c\nfi'],
  ['a.css', '+@container a (width > 1px) { b { & > c { top: 0 } } }'],
  ['a.yaml', 'a: 1\n+b: !Ref c\n+---\n+a: ${{ d }}'],
  ['a.yaml', 'a:\n+  {{- if .b }}\n  c: 1\n+  {{- end }}'],
  ['a.yaml', 'a: [\n  1,\n+  2,\n  3\n]'],
  ['a.md', '# a\n+```'],
  ['a.ts', 'function f( {\n-a()\n+b()'],
  ['a.ts', 'function f() {\n  a()\n+}'],
  ['a.py', 'def f():\n    a\n      b\n-    c\n+    d'],
  ['a.json', '{\n  "a": 1\n-  "b": 2\n+  "b": 3\n}'],
])('reports no diagnostic for an edit of %s: %j', async (path, diff) => {
  expect(await formatDiagnostic(parseDiff(path, diff))).toBeUndefined()
})

it.each([
  ['a.rb', 'def a\n-end', { kind: 'missing-token', token: 'end' }],
  ['a.js', 'f()\n+}', { kind: 'extra-token', token: '}' }],
  ['a.ts', 'a()\n+const x = ;\nb()', { kind: 'unexpected-text', token: ';' }],
  ['a.py', 'def f():\n\ta()\n+\t\tb()', { kind: 'indentation' }],
  ['a.yaml', 'a: 1\n+a: 2', { kind: 'duplicate-key' }],
  ['a.ts', '-function f() {\n+function f(a) {\n+  b()\n+}\n  b()\n}', { kind: 'wrong-range' }],
  ['a.json', '{\n+// a\n}', { kind: 'invalid-syntax', reason: 'jsonComment' }],
])('sets the kind of a diagnostic in %s: %j', async (path, diff, expected) => {
  expect(await findDiagnostic(service, parseDiff(path, diff))).toMatchObject(expected)
})

it('reports a new error in a file that already had a syntax error', async () => {
  expect(await formatDiagnostic(parseDiff('a.ts', 'let a = = 1\nfunction f() {\n  b()\n-}'))).toMatch(
    /"}" is missing/,
  )
})

it('checks a new file, and locates a missing brace by indentation', async () => {
  expect(await formatDiagnostic(createNewFileEdit('a.c', 'int f(void) {\n  g();\n\nint h(void) {\n}'))).toBe(
    '4: a "}" is missing',
  )
  expect(await formatDiagnostic(createNewFileEdit('a.json', '{"a": }'))).toBe('1: "}" does not fit here')
  expect(await formatDiagnostic(createNewFileEdit('a.go', 'package a\nfunc f() {}'))).toBeUndefined()
})

it('handles hunks that omit a change to the final newline', async () => {
  const hunks = [{ before: { start: 1, end: 1 }, after: { start: 1, end: 2 } }]
  const createAppendEdit = (text: string) => ({
    before: { path: 'a.go', text: 'package a' },
    after: { path: 'a.go', text },
    hunks,
  })
  expect(await formatDiagnostic(createAppendEdit('package a\nvar b = 1'))).toBeUndefined()
  expect(await formatDiagnostic(createAppendEdit('package a\nvar b = ('))).toBe('2: a ")" is missing')
})

it.each([
  ['a.ts', '-function a() {}\n-function b() {}\n+function a(x) {}', ['b']],
  ['a.ts', 'class A {\n  // why\n-  run() {}\n+  x = 1\n}\nclass B {\n  run() {}\n}', ['A.run']],
  ['a.py', '-class A:\n-    def b(self): pass\n+c = 1', ['A']],
  ['a.md', '# A\n-## B\n-text\n+other\n## C', ['A.B']],
  ['a.json', '{\n-  "a": 1,\n-  "b": 2\n+  "a": 3\n}', ['b']],
  ['a.yaml', 'a:\n-  b: 1\n-  c: 2\n+  b: 3', ['a.c']],
  ['a.ts', '-function a() {}\n+function renamed() {}', []],
  ['a.ts', '-function a() {}\nb()', []],
  ['a.ts', '-function a() {}\n+b()\nc()\n+function a() {}', []],
  ['a.ts', '-function a() {\n+if (x) {\n  b()\n}', []],
  ['a.ts', '-function a() {}\n-function b() {}\n+function a() {\n+function b( {', []],
])('lists the definitions that an edit removed from %s: %j', async (path, diff, expected) => {
  const edit = parseDiff(path, diff)
  expect(await service.withSyntax((syntax) => syntax.findRemovedDefinitions(edit))).toEqual(expected)
})
