/** A small file in each of these languages, with the constructs that are most likely to be outlined incorrectly. */
export const FORMAT_SAMPLES: Record<string, string> = {
  'a.vue': `<template>
  <template v-if="a < b">
    <form id="login">
    </form>
  </template>
</template>

<script setup lang="ts">
const limit = 10
/** Doc. */
function run(a: number) {
}
</script>
<script>function inline() {}</script>

<style lang="scss">
.a {
  // Why.
  &:hover { top: 0 }
}
</style>
<i18n>
{ "a": "<b>" }
</i18n>`,
  'a.svelte': `<script>
  export function run() {}
</script>

{#snippet row(a)}
  <td>{a < 1 ? \`}\` : '{'}</td>
{/snippet}
<main on:click={() => { run() }}>
</main>
<style>
  p { top: 0 }
</style>`,
  'a.html': `<!doctype html>
<html>
<head>
  <script type="text/template">
    function text() {}
  </script>
  <style>
    p { top: 0 }
  </style>
</head>
<body>
  <!-- Doc. -->
  <div id="app">
    <p>One<br>
    <input id=name>
  </div>
  <script>
    function run() { return '</div>' }
  </script>
</body>
</html>`,
  'pom.xml': `<?xml version="1.0"?>
<project>
  <version>1</version>
  <!-- Doc. -->
  <dependencies>
    <dependency>
      <name><![CDATA[<a>]]></name>
    </dependency>
  </dependencies>
  <target name="build">
  </target>
</project>`,
  'a.toml': `title = "a"

# Doc.
[tool."a b"]
list = [
  ["[not.a.table]"],
]
text = """
[neither]
"""

[[bin]] # Why.
name = 'b'`,
  'a.scss': `$gap: 1px;
$sizes: (
  small: 1px,
);
/**

 Doc. */
@mixin pad($a: 1px) {
  @if $a { top: $a; }
}
.a-#{$name} {
  background: url(//a.b/c.png);
  &:hover { content: '}' }
}`,
  'a.less': `@gap: 1px;
// Doc.
.pad(@a: 1px; @b: 2px) when (@a > 0) {
  top: @a;
}
.@{name} {
  .pad();
}`,
  'a.rst': `=====
Title
=====

.. _usage:

Usage
=====

Example::

  Not a title
  -----------

Options
-------

----

Limits
======`,
  'a.ipynb': `{
 "cells": [
  {
   "cell_type": "markdown",
   "source": [
    "\\n",
    "# Title"
   ]
  },
  {
   "cell_type": "code",
   "metadata": {
    "source": "other"
   },
   "source": "import os\\nos.sep"
  }
 ],
 "metadata": {
  "a": {}
 }
}`,
}
