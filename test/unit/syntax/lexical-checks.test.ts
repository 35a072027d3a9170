// The checks that work on masked text: exact bracket counts, line rules and misplaced directives.
import { expect, it } from 'vitest'
import { createNewFileEdit, createSharedService, findDiagnostic, parseDiff } from './support.ts'

const service = createSharedService()

/** Code that each grammar rejects. Next to it, the parser's errors alone confirm no mistake. */
const REJECTED_LINE = '= = ='

async function formatDiagnostic(path: string, diff: string) {
  const diagnostic = await findDiagnostic(service, parseDiff(path, diff))
  return diagnostic && `${diagnostic.lineIndex + 1}: ${diagnostic.message}`
}

const MISSING_COMMA = 'a "," is missing'

it.each([
  ['a.kt', 'val a = f(\n+  "b"\n  "c",\n)', `2: ${MISSING_COMMA}`],
  ['a.kt', 'class A(\n+  val b: List<B>\n  // Why.\n  val c: C,\n)', `2: ${MISSING_COMMA}`],
  ['a.kt', 'class A :\n  B()\n+  B()', '3: "B()" does not fit here'],
  ['a.kt', 'class A {\n  fun b() {}\n+  Log.c()\n}', '3: "Log.c()" does not fit here'],
  ['a.dart', 'var a = f(\n+  b: c!\n  d: 1,\n);', `2: ${MISSING_COMMA}`],
  ['a.swift', 'f(\n+  a: .b\n  c: nil\n)', `2: ${MISSING_COMMA}`],
  ['a.swift', 'f([\n+  "a": b as Any\n  "c": 1,\n])', `2: ${MISSING_COMMA}`],
  ['a.zig', 'const a = .{\n+  .b = .{}\n  .c = 1,\n};', `2: ${MISSING_COMMA}`],
  ['a.zig', 'const a = .{\n+  &b\n  &c,\n};', `2: ${MISSING_COMMA}`],
  ['a.zig', 'const a = asm (""\n+  : [b] "=r" (b)\n    [c] "=r" (c),\n);', `2: ${MISSING_COMMA}`],
  ['a.zig', 'const a = asm (""\n  : [b] "=r" (b),\n-  :\n  : .{}\n);', '3: ": .{}" does not fit here'],
  ['a.zig', 'const a = asm (""\n  :\n+  :\n  : [c] "r" (c)\n);', '4: ": [c] "r" (c)" does not fit here'],
  ['a.cpp', 'int a = f(\n+  g(b)\n  c);', `2: ${MISSING_COMMA}`],
  ['a.cpp', 'int a = f(\n+  b->c\n  d);', `2: ${MISSING_COMMA}`],
  ['a.cpp', 'int a = f(b, c,\n+  d\n  e);', `2: ${MISSING_COMMA}`],
  ['a.c', 'int f(\n+  const float a\n  const float b);', `2: ${MISSING_COMMA}`],
  ['a.cpp', 'template <class T>\n-void f(T a)\n{\n}', '2: "{" does not fit here'],
  ['a.cpp', 'void f() NOTHROW {\n}\n+{\n+}', '3: "{" does not fit here'],
  ['a.cpp', 'int b;\nclass A {\n  int a;\n-  void f()\n  {\n  }\n};', '4: "{" does not fit here'],
  ['a.cpp', 'void f() NOTHROW\n+void f() NOTHROW\n{\n}', '2: "void f() NOTHROW" does not fit here'],
  ['a.cpp', 'class Base<int>\n+class Base<int>\n{\n};', '2: "class Base<int>" does not fit here'],
  ['a.swift', 'f()\n+/**\n/**\n a\n */', '2: a "*/" is missing'],
  ['a.c', '#if A\n#else\n+#else\n#endif', '3: "#else" does not fit here'],
  ['a.c', '#define A(b) \\\n+#define A(b) \\\n  b', '2: "#define A(b) \\" does not fit here'],
])('reports an error that the parser cannot confirm in %s: %j', async (path, diff, expected) => {
  expect(await formatDiagnostic(path, `${diff}\n${REJECTED_LINE}`)).toBe(expected)
})

it.each([
  ['a.kt', 'val a = "${f("{", \'{\')} \\${" + """\\${"{"}{"""" /* /* */ { */ + `{` + $$"${"'],
  ['a.dart', "var a = '${f('{')} \\'{' + r'${\\' + '''\n{'''; /* /* */ { */"],
  ['a.swift', 'let a = "\\(f("{")) \\\\({" + #"\\({"# + f(/\\{/) + """\n{\n""" // {'],
  ['a.zig', 'const a = "/*{\\"" ++ \'{\' ++\n  \\\\{"\n;'],
  ['a.cpp', 'auto a = R"b()"{)b" + 1\'000 + \'{\' + "\\"{"; /* /* { */'],
])('counts only the brackets outside comments and literals in %s', async (path, literals) => {
  const insertion = literals.replace(/^/gm, '+')
  expect(await formatDiagnostic(path, `${REJECTED_LINE}\n${insertion}`)).toBeUndefined()
  const edit = parseDiff(path, `${REJECTED_LINE}\n${literals}\nf {\n-}`)
  expect(await findDiagnostic(service, edit)).toMatchObject({ kind: 'missing-token', token: '}' })
})

it('counts the brackets of the conditional branch that contains the edit', async () => {
  const diff = `${REJECTED_LINE}\n#if A\n#else\nvoid f() {\n}\n+}\n#endif`
  expect(await formatDiagnostic('a.c', diff)).toBe('6: a "}" is one too many')
})

it('reports no bracket for an edit that restores the balance', async () => {
  expect(await formatDiagnostic('a.kt', `fun f() {\n-}\n}\n${REJECTED_LINE}`)).toBeUndefined()
})

it.each([
  ['a.kt', 'val a = f(\n  "b" to\n    C(),\n  d\n    or e,\n  if (g)\n    h\n  else\n    i,\n)'],
  ['a.kt', 'class A(\n  @field:B("c")\n  val d: D,\n  private\n  val e: E,\n)'],
  ['a.kt', 'enum class A {\n  @B("c")\n  D(),\n  E;\n}\nval f by\n  G.h()\nfun <T>\n  I.j() {}'],
  ['a.kt', 'fun f() {\n  data class A(val b: B)\n  for (c in d) {\n    e()\n    Log.g()\n  }\n}'],
  ['a.kts', 'a()\nSystem.exit(0)'],
  ['a.dart', 'var a = f(\n  b ? await\n  c: d,\n);'],
  ['a.swift', 'func f(\n  @Builder\n  a: A,\n  for\n  b: B\n) {}\ng(Button {}\n  label: {})'],
  ['a.zig', 'fn f() void {\n  a()\n    .b = 1;\n  g(if (c)\n    &d\n  else\n    &e);\n}'],
  ['a.zig', `const a = asm (""\n  :\n  : ${'[b] "r" (b),\n'.repeat(50)}  : .{}\n);`],
  ['a.cpp', 'void f(decltype(a)\n  b, STACK_OF(C)\n  d, const Type\n  e, struct g\n  __user *h);'],
  ['a.cpp', 'bool a = f(b & c\n  and d);\nMACRO(e()\n  g())'],
  ['a.cpp', 'Base::Base() : a(), b{}\n{\n}\nstruct Item c[] {\n  {1},\n};'],
  ['a.cpp', 'static printf_like(1, 2)\nvoid f() {\n}\ntemplate <class Key>\nclass Map {};'],
  ['a.c', '// a/*\nchar *b = "/*"; /* /* */'],
  ['a.c', 'int f(a)\n  int a;\n{\n}'],
  ['a.c', '#if A\n/*\n#else\n*/\n#else\n#if B\n#else\n#endif\n#endif'],
])('reports no diagnostic for a new file %s: %j', async (path, text) => {
  expect(await findDiagnostic(service, createNewFileEdit(path, text))).toBeUndefined()
})
