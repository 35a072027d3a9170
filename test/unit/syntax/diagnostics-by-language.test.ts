import { expect, it } from 'vitest'
import { createNewFileEdit, createSharedService, findDiagnostic, parseDiff } from './support.ts'

const service = createSharedService()

async function formatDiagnostic(path: string, diff: string) {
  const diagnostic = await findDiagnostic(service, parseDiff(path, diff))
  return diagnostic && `${diagnostic.lineIndex + 1}: ${diagnostic.message}`
}

it.each([
  ['Cargo.toml', '[dependencies]\n-log = "0.3"\n+log = "0.4\nurl = "2"', '2: a string is not closed'],
  ['a.toml', '[a]\nb = 1\n+b = 2', '3: this key is repeated'],
  ['a.toml', 'a = [\n+  1\n  2,\n]', '2: a "," is missing'],
  ['a.toml', 'a = [\n  1,\n-]\nb = 2', '3: a "]" is missing'],
  ['a.xml', '<a>\n  <b>\n    <c/>\n-  </b>\n  <d/>\n</a>', '4: a "</b>" is missing'],
  ['a.xml', '<a>\n+  <b c="1" c="2"/>\n</a>', '2: this attribute is repeated'],
  ['a.xml', '<a>\n+  R&D\n</a>', '2: "&D" does not fit here'],
  ['a.svg', '<svg>\n</svg>\n+<g/>', '3: "<g/>" does not fit here'],
  ['a.csproj', '<a>\n  <b\n-    c="1">\n+    c="2"\n  </b>\n</a>', '3: a ">" is missing'],
  ['a.yaml', '-a: &base\n+a:\n  b: 1\nc: *base', '3: no anchor "&base" precedes this alias'],
  ['a.yaml', 'a: 1\n+b: [*base]\nc: &base 2', '2: no anchor "&base" precedes this alias'],
  [
    'a.yaml',
    'a: [\n  1,\n-]\nb: 2',
    '3: flow sequence in block collection must be sufficiently indented and end with a ]',
  ],
  ['a.json', '{\n  "a": 1,\n  "b": { "a": 1 },\n+  "a": 2,\n  "c": 3\n}', '4: this key is repeated'],
  ['tsconfig.json', '{\n  // "a": 0,\n+  "a": 1,\n  "a": 2,\n}', '4: this key is repeated'],
  ['a.html', '<div>\n  <div>\n    <p>a\n-  </div>\n</div>', '4: a "</div>" is missing'],
  ['a.html', '<main>\n  <div>\n+  </div>\n  </div>\n</main>', '4: a "</div>" is one too many'],
  ['a.html', '<script>\nf(1,\n-  2)\n+  3\n</script>', '3: a ")" is missing'],
  ['a.html', '<style>\na {\n  top: 0;\n-}\n</style>', '4: a "}" is missing'],
  ['a.vue', '<template>\n  <p>\n-  </p>\n</template>', '3: a "</p>" is missing'],
  ['a.vue', '<script lang="ts">\nconst a: A = {\n+  b: 1\n  c: 2,\n}\n</script>', '3: a "," is missing'],
  ['a.vue', '<template>\n  <a :class="{\n+    b: 1\n    c: 2 }" />\n</template>', '3: a "," is missing'],
  ['a.vue', '<style lang="less">\na {\n+  top: 0\n  left: 0;\n}\n</style>', '3: a ";" is missing'],
  ['a.svelte', '{#if a}\n  <p>b</p>\n-{/if}\n<hr>', '3: a "{/if}" is missing'],
  ['a.svelte', '<p>a</p>\n+{:else}', '2: "{:else}" does not fit here'],
  ['a.svelte', '<a on:click={() => {\n  b()\n-}}>c</a>\n+}>c</a>', '1: a "}" is missing'],
  ['a.kt', 'fun f() {\n    if (a) {\n        b()\n-    }\n    c()\n}', '4: a "}" is missing'],
  ['a.kt', 'fun f(\n+    a: Int\n    b: Int,\n) {}', '2: a "," is missing'],
  ['a.scala', 'object A {\n  def f = {\n    1\n+  }\n  }\n}', '5: a "}" is one too many'],
  ['a.scala', '-class A\n+class A {\n+}\n  extends B', '3: "extends" does not fit here'],
  ['a.lua', 'function f()\n  if a then\n    b()\n-  end\n  c()\nend', '4: an "end" is missing'],
  ['a.ex', 'defmodule A do\n  def b do\n    1\n-  end\nend', '4: an "end" is missing'],
  ['a.exs', 'a = %{\n+  b: c\n  d: 1\n}', '2: a "," is missing'],
  ['a.ex', 'def a,\n-  do: 1\ndef b, do: 2', '2: "def b, do: 2" does not fit here'],
  ['a.zig', 'const a = .{\n+    .b = c // Why.\n    .d = 1,\n};', '2: a "," is missing'],
  ['main.tf', 'locals {\n  a = 1\n+  a = 2\n}', '3: this key is repeated'],
  ['main.tf', 'locals {\n  a = [\n-  ]\n}', '3: a "]" is missing'],
  ['a.swift', 'func f() {\n    if a {\n-    }\n    b()\n}', '3: a "}" is missing'],
  ['a.swift', 'import A\n+#if os(macOS)\nimport B', '2: a "#endif" is missing'],
  ['a.dart', 'void f() {\n  g(\n+    a: 1\n    b: 2,\n  );\n}', '3: a "," is missing'],
  ['a.scss', 'a {\n  b {\n    top: 0;\n-  }\n}', '4: a "}" is missing'],
  ['a.scss', '$a: (\n+  b: 1\n  c: 2\n);', '2: a "," is missing'],
  ['a.less', 'a {\n}\n+top: 0;', '3: "top: 0;" does not fit here'],
  ['a.ps1', 'if ($a) {\n  "}"\n-}\nb', '3: a "}" is missing'],
  ['a.ps1', 'param(\n+  [int]$a\n  [int]$b\n)', '2: a "," is missing'],
  ['a.ps1', 'try {\n} catch {\n+} catch {\n}', '3: "} catch {" does not fit here'],
  ['a.ps1', 'param(\n+  [string]\n+  ${a}\n  [int]$b\n)', '3: a "," is missing'],
  ['a.ps1', 'a\n-if ($b)\n{\n  c\n} else {\n}', '2: "{" does not fit here'],
  ['a.ex', 'a(\n+  b\n  c,\n  d\n)', '2: a "," is missing'],
  ['a.svelte', '<a\n  class:b__c={d}\n+  class:b__c={d}\n>e</a>', '3: this attribute is repeated'],
  ['a.svelte', '{#if a}\n{:else}\n+{:else}\n{/if}', '3: "{:else}" does not fit here'],
  ['a.svelte', '{#if a}\n  <p>\n-  </p>\n{/if}', '3: a "</p>" is missing'],
  ['a.svelte', '-<input\n  {...a}\n/>', '1: "{...a}" does not fit here'],
  ['a.svelte', '<a on:click={() => {\n+  }\n}}>b</a>', '3: a "}" is one too many'],
  ['a.html', '<p id="a">b</p>\n+<p id="a">c</p>', '2: this id is repeated'],
  ['a.html', '<html>\n<head>\n</head>\n+<meta name="a">\n<body>', '4: "<meta name="a">" does not fit here'],
  ['a.html', '<script>\nf("{{ a }}", [\n+  1\n  2])\n</script>', '3: a "," is missing'],
])('reports the syntax error that an edit introduces in %s: %j', async (path, diff, expected) => {
  expect(await formatDiagnostic(path, diff)).toBe(expected)
})

it.each([
  ['a.toml', 'a = 1\n+b = {{ cookiecutter.b }}'],
  ['a.toml', 'a = 1\n+b = 9007199254740993'],
  ['a.xml', '<a>\n+  {% if b < c %}<d>{% else %}<d e="1">{% endif %}</d>\n</a>'],
  ['a.xml', '<!DOCTYPE a [\n+  <!ENTITY b "<c>">\n]>\n<a>&b;</a>'],
  ['a.html', '<ul>\n+  <li>a < b\n+  <li><img src=c/d.png>\n</ul>'],
  ['a.html', '<p>\n+{{#if a}}<div>{{else}}<div class="b">{{/if}}</div>\n</p>'],
  ['a.html', '<script>\n+var a = {{ b | tojson }};\n</script>'],
  ['a.html', '<div>\n-a\n+b'],
  ['a.vue', '<template lang="pug">\n+p a <b\n</template>'],
  [
    'a.vue',
    '<template>\n+  <Input v-for="(a, b) of c" #d="{ e = 1 }" @f="g(); h()">{{ a < b }}</Input>\n</template>',
  ],
  ['a.vue', '<style lang="stylus">\n+a\n+  top 0\n</style>'],
  ['a.svelte', '<a\n+  {...b} {c} d="e {f ? "}" : /}/} g" on:h on:h={i}\n>j</a>'],
  ['a.svelte', '{#each a as b (b.id)}\n+  {@const c = b}\n+{:else}\n{/each}'],
  ['a.kt', 'fun f() {\n+    a?.let { override ->\n+        b = (override * 2).toInt()\n+    }\n}'],
  ['a.lua', 'local a = 1\n+local b: number = 2\n+a += 1'],
  ['a.scss', 'a {\n+  font: {\n+    size: 1px;\n+  }\n+  b:hover,\n+  c:focus { top: 0 }\n}'],
  ['a.less', 'a {\n+  .b({ top: 0; });\n+  @c();\n+  &:extend(.d);\n}'],
  ['a.ps1', 'a\n+$b = @"\n+} "\n+"@\n+"$(c "(")" # it\'s'],
  ['a.ps1', 'a\n+if ($b)\n+{\n+}\n+elseif ($c) # why\n+{\n+}\n+else\n+{\n+}'],
  ['a.ps1', 'param(\n+  [string]\n+  ${a},\n+  [ValidateSet("b")]\n+  $c =\n+    "d",\n  [int]$e\n)'],
  ['a.ex', 'a\n+b \\\n+  c\n+d(\n+  e\n+)'],
  ['a.svelte', '{#if a}\n+  <ul><li>b<li>c</ul>\n+{:else if d}\n+  {#if e}{:else}{/if}\n{:else}\n{/if}'],
  ['a.html', '{% if a %}\n<p id="b">c</p>\n{% else %}\n+<p id="b">d</p>\n{% endif %}'],
  ['a.html', '<p v-if="a" id="b">c</p>\n+<p v-else id="b">d</p>'],
])('reports no diagnostic for an edit of %s: %j', async (path, diff) => {
  expect(await formatDiagnostic(path, diff)).toBeUndefined()
})

it('checks the tags of a new page, but not those of a new fragment', async () => {
  const findInNewFile = (text: string) => findDiagnostic(service, createNewFileEdit('a.html', text))
  expect(await findInNewFile('<html>\n<div>\n</html>')).toMatchObject({ token: '</div>' })
  expect(await findInNewFile('<html>\n<body>\n<div>')).toBeUndefined()
})
