// Valid code that a grammar or a parser rejects must produce no syntax note.
import { expect, it } from 'vitest'
import { createNewFileEdit, createSharedService, findDiagnostic, parseDiff } from './support.ts'

const service = createSharedService()

/** Each diff is checked as an edit, and its result as a new file. */
it.each([
  ['a.yaml', 'a: 1\n+image: "{{ .a }}:{{ .b | default "x" }}"'],
  ['a.yaml', "a: 1\n+b: '{{ lookup('env', 'HOME') }}/c'"],
  ['a.yaml', 'a: 1\n+b: "<%= ENV["B"] %>"'],
  ['a.yml', 'server:\n+  port: @server.port@\n+  urls: [@first@, @second@]'],
  ['a.yml', 'a:\n+  b: [\n+  1,\n+  2\n+  ]\n  c: 3'],
  ['a.yml', 'a: [\n1,\n+2,\n]\nb: 1'],
  ['a.yml', ' - a: {\n+   b: "}", # ]\n   c: 1\n }\n - d'],
  ['a.yml', 'a: &base 1\n+b: *base\n+c: 2 *d\n+e: |\n+  *f'],
  ['a.json', '{\n  "//": "one",\n+  "//": "two",\n  "a": { "b": 1 },\n+  "c": { "b": "\\"b\\": 2" }\n}'],
  ['a.tsx', 'x = (\n  <p>\n+    Note: R&D costs\n  </p>\n)'],
  ['a.jsx', 'x = (\n  <p>\n+    Costs (R&D) = {a} Q&A\n  </p>\n)'],
  ['a.jsx', 'x = (\n  <p>\n+    {a} R&D\n+    <b>Note: a & b\n+    </b>\n  </p>\n)'],
  ['a.ts', 'interface A {\n  a: string\n+  abstract: string\n  b: string\n}'],
  ['a.ts', 'interface A {\n  a: string;\n+  abstract?: string;\n}'],
  ['a.ts', 'class A {\n  a = 1\n+  abstract: string\n+  accessor = 1\n}'],
  [
    'a.ts',
    'type A = {\n  a: 1\n+  abstract(): void\n+  declare: 1\n+  override: 1\n+  readonly: 1\n+  static: 1\n}',
  ],
  ['a.ts', 'a()\n+interface B<in out T> {}'],
  ['a.ts', 'a()\n+type B<\n+  in out T,\n+  out u,\n+> = 1'],
  ['a.ts', 'class A<\n  T,\n+  in out U,\n> {}'],
  ['a.js', 'a()\n+const b = await import.defer("b")'],
  ['a.ts', 'a()\n+import.source("b")'],
  ['a.py', 'a = 1\n+b = f"{a:=^10}"'],
  ['a.py', "print(\n    1,\n+    rf'{a:=10} {a!r:=>{a}}',\n)"],
  ['a.cs', 'class A {\n+  bool B(int[] a) => a is [1, .. var r];\n}'],
  [
    'a.cs',
    'class A {\n  int B(int[] a) => a switch {\n+    [var b, .. { Length: 1 }] => 1,\n    _ => 0,\n  };\n}',
  ],
  ['a.php', '<?php\nclass A {\n+  function __construct(public private(set) int $x) {}\n}'],
  ['a.php', '<?php\nclass A {\n  function __construct(\n    int $a,\n+    protected(set) int $x,\n  ) {}\n}'],
  ['a.sh', 'a\n+time {\n+  b\n+}'],
  ['a.sh', 'a\n+time { b; }'],
  ['a.sh', 'a\n+time -p for b in c; do\n+  d\n+done\n+coproc e {\n+  f\n+}\n+! {\n+  g\n+}'],
  ['a.sh', 'a && time while b; do\n+  c\n  d\ndone'],
  ['a.cpp', 'int a;\n+MACRO inline bool f() {\n+  return true;\n+}'],
  ['a.cpp', 'class A {\n  int a;\n+  MACRO inline bool f() const;\n};'],
  ['a.cpp', 'int a;\n-inline bool f() {\n+MACRO inline bool f() {\n  return true;\n}'],
  ['a.cpp', 'template <typename T>\n-bool\n+MACRO inline bool\nf(T a) {\n  return true;\n}'],
  ['a.rs', 'fn f() {\n+    let S { #[cfg(a)] x, .. } = s;\n}'],
  ['a.rs', 'fn f() {\n    let S {\n+        #[cfg(a)]\n        x,\n        ..\n    } = s;\n}'],
  ['a.zig', 'fn f() void {\n+    asm volatile ("" ::: .{ .memory = true });\n}'],
  [
    'a.zig',
    'fn f() void {\n    asm volatile (""\n        :\n        : [a] "r" (a),\n+        : .{ .memory = true });\n}',
  ],
])('reports no diagnostic for %s: %j', async (path, diff) => {
  const edit = parseDiff(path, diff)
  expect(await findDiagnostic(service, edit)).toBeUndefined()
  expect(await findDiagnostic(service, createNewFileEdit(path, edit.after.text.trimEnd()))).toBeUndefined()
})

it('reports no diagnostic for a surrogate pair at any offset', async () => {
  for (let length = 220; length < 280; length++) {
    const text = `// ${'a'.repeat(length)}\nconst A: char = '😀';`
    expect(
      await findDiagnostic(service, createNewFileEdit(`a${length}.rs`, text)),
      `${length}`,
    ).toBeUndefined()
  }
})
