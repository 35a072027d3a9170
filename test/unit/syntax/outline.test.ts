import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parsers as babel } from 'prettier/plugins/babel'
import { expect, it } from 'vitest'
import { SAMPLES } from './samples.ts'
import { createSharedService, flattenOutline, getOutline } from './support.ts'

const service = createSharedService()

it('returns the expected outline of the sample of each language', async () => {
  let output = ''
  for (const [path, text] of Object.entries(SAMPLES)) {
    output += `${path}\n`
    for (const { start, end, name, signature } of flattenOutline(await getOutline(service, { path, text }))) {
      output += `  ${start + 1}-${end} ${name} | ${signature}\n`
    }
  }
  expect(output).toMatchInlineSnapshot(`
    "a.ts
      3-14 Group | export default class Group<T> extends…
      6-11 Group.command | async command(name: string, options…
      10-10 Group.command.inner | const inner = () => 1
      13-13 Group.handler | handler = () => {}
      15-17 f | export const f = async (a) => {}
      18-21 N | export namespace N
      19-19 N.I | export interface I
      20-20 N.T | type T = 1
    a.js
      2-2 f | exports.f = function () {}
      3-4 X.g | X.prototype.g = function (a)
      5-8 api | const api =
      6-6 api.get | get()
      7-7 api.put | put: () => {}
      15-19 Group | describe('Group'
      16-18 Group.adds %s | it.each([1])("adds %s"
      20-20 Row | const Row = memo(() => <p>It's</p>)
    a.py
      1-10 Group | class Group(Base)
      2-8 Group.command | def command(self, name
      9-10 Group.run | async def run(self)
      12-12 square | square = lambda x: x * x
    a.go
      3-5 Server | type Server[T any] struct
      7-7 A | A int
      8-10 B | B interface
      9-9 B.Run | Run()
      12-15 Server.Start | func (s *Server[T]) Start() error
      13-14 Server.Start.starts | t.Run("starts"
    a.rs
      2-5 Foo | pub struct Foo<T>
      6-9 Foo | impl<T> fmt::Display for a::Foo<T>
      7-8 Foo.fmt | fn fmt(&self)
      11-12 m | macro_rules! m { () => {} }
    A.java
      1-8 A | public class A
      4-6 A.lookUp | lookUp(String key)
      7-7 A.A | A()
    a.cpp
      1-11 n | namespace n
      2-7 n.A | class LIB_EXPORT A
      5-5 n.A.~A | ~A()
      8-10 n.A.b | const char *A<T>::b(int c) const
      12-13 point_t | typedef struct point point_t
      14-17 main_loop | static int main_loop(void)
      18-19 Suite.Adds | TEST(Suite, Adds)
    a.cs
      1-12 N | namespace N
      3-11 N.A | public record A
      8-9 N.A.C | public void C()
      10-10 N.A.operator + | public static A operator +(A a, A b)
    a.php
      2-6 A | final class A
      5-5 A.b | public function b(): void
      7-8 adds | it('adds'
    a.rb
      1-7 A.B | module A::B
      2-4 A.B.c | def self.c(d)
      5-6 A.B.e | private def e
      8-11 Group | RSpec.describe Group
      9-10 Group.adds | it 'adds'
    a.sh
      2-4 a | a()
      5-8 c | function c
    a.css
      1-5 a, b > .c | a, b > .c
      6-8 @media (min-width: 1px) | @media (min-width: 1px)
      7-7 @media (min-width: 1px).d | d { top: 0 }
    a.md
      4-10 One | # One
      8-10 One.Two | ## Two
      11-11 Three | # Three
    tsconfig.json
      2-12 a | "a"
      4-6 a.b | "b"
      7-11 a.d | "d"
      9-10 a.d.f | "f"
    a.yaml
      1-10 jobs | jobs:
      3-6 jobs.build | "build":
      5-6 jobs.build.run | run:
      8-10 jobs.list | list:
      12-12 d | d:
    "
  `)
})

it('omits a definition that a macro splits into two nodes', async () => {
  const text = 'template <typename T>\nENABLE_IF((a::B<T>), (T&))\nf(T c) {\n}\n\nint g() {\n}\n'
  const outline = await getOutline(service, { path: 'a.cpp', text })
  expect(outline.map(({ start }) => start)).not.toContain(2)
  expect(outline.at(-1)).toMatchObject({ name: 'g', start: 5, end: 7 })
})

interface Node {
  readonly start: number
  readonly end: number
}

/** Returns the offsets of the statements and members that Babel finds. Each can be deleted on its own. */
function findStatementsAndMembers(text: string): Node[] {
  const items: Node[] = []
  const visitNode = (node: any): void => {
    for (const [key, value] of Object.entries<any>(node)) {
      if (/comments$|^(tokens|loc|extra)$/i.test(key) || typeof value !== 'object' || !value) continue
      if (Array.isArray(value) && /^(body|properties|members|consequent|declarations)$/.test(key))
        items.push(...value)
      visitNode(value)
    }
  }
  visitNode(babel['babel-ts'].parse(text, {} as any))
  return items
}

const PACKAGES_DIRECTORY = join(import.meta.dirname, '../../../node_modules')
const SOURCE_DIRECTORIES = [
  'zod/src/v3',
  'zod/src/v4/core',
  'zod/src/v4/classic/tests',
  'yaml/browser/dist/nodes',
  'postcss/lib',
]

it('assigns each definition in published packages a span of exactly one statement or member', async () => {
  let checkedCount = 0
  for (const directory of SOURCE_DIRECTORIES) {
    for (const name of readdirSync(join(PACKAGES_DIRECTORY, directory)).filter((file) =>
      /\.[jt]s$/.test(file),
    )) {
      const text = readFileSync(join(PACKAGES_DIRECTORY, directory, name), 'utf8')
      const lineOffsets = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)]
      const items = findStatementsAndMembers(text)
      for (const entry of flattenOutline(await getOutline(service, { path: name, text }))) {
        const startOffset = lineOffsets[entry.start]
        const endOffset = lineOffsets[entry.end] ?? text.length
        const containedNodes = items.filter(({ start, end }) => start >= startOffset && end <= endOffset)
        const [item = { start: endOffset, end: endOffset }] = containedNodes.sort(
          (left, right) => left.start - right.start || right.end - left.end,
        )
        const remainingText = (text.slice(startOffset, item.start) + text.slice(item.end, endOffset)).replace(
          /\/\*[\s\S]*?\*\/|\/\/.*|\s/g,
          '',
        )
        expect(remainingText, `${directory}/${name}:${entry.start + 1}`).toMatch(/^[,;]?$/)
        checkedCount++
      }
    }
  }
  expect(checkedCount).toBeGreaterThan(3000)
})
