// The lexical rules of `word`, through the library and without a parser.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Session } from '../../../src/hashline/library.ts'

const applyWord = (path: string, text: string, oldText: string, newText: string) =>
  new Session().apply(path, text, [['word', oldText, newText]])

/** In each source, `§` is an occurrence of the name that must be renamed. Nothing else may change. */
const CASES: [path: string, name: string, source: string][] = [
  // `$name` is a use of `name`.
  ['a.sh', 'dir', '§=out\nrm -rf "$§/build" ${§}x ${§:-$§} ${#§} $§-old $dir_2 "${§%/*}"'],
  ['a.sh', 'n', '§=$((§-1)); ((§%2)); a[§-1]=${s:§-1:§}; let §=§-1; echo "$((a%§))" -n "\\n" \\n'],
  ['a.sh', 'lib', '§=/usr/lib; cp lib.a $§/lib-old; local §; for § in a; do :; done'],
  ['a.sh', 's', '§=$(date +%s); printf \'%s\\n\' "$§" "${t%s}"'],
  ['a.sh', 'x', 'cat <<EOF\nit\'s $§-1\nEOF\necho "$(case $§ in a) echo "$§";; esac)-y" $((§-1))'],
  ['deploy', 'dir', '#!/usr/bin/env bash\n§=1; echo $§ --dir'],
  [
    'a.php',
    'id',
    '<?php $§ = 1; echo "user_$§ {$§} ${§} $§-x $a->§-y", $§-1, $a%$§, $idx; ?><p data-id="1">',
  ],
  ['a.php', 'User', "<?php new \\App\\§(); $c = 'App\\§';"],
  ['a.php', 's', '<?php $§ = sprintf(\'%1$s %s \\s\', "%1\\$s $§");'],
  ['a.kt', 'n', 'val § = "$§-1 ${§-1} \\n a$§ $next" + a%§ + \'n\''],
  ['a.scala', 's', 'val § = s"$§ %s"'],
  ['a.dart', 'n', "var § = '$§$§ ${§-1} \\n' + _$n + r'\\n';"],
  ['a.pl', 's', 'my ($§, @§, %§); $§ =~ s/\\s+/$§/s; printf "%s $§-x", $#§;'],
  ['a.ps1', 'n', '$§ = "$§-1 `n $($§-1)"; Get-Item -n $script:§ $a.§-1'],
  ['a.scss', 'gap', '$§: 1px; a { margin: -$§ $§-$§ #{$§} $gap-x; row-gap: 0 }'],
  ['a.less', 'gap', '@§: 1px; a { margin: -@§ @§-@§ @gap-x }'],
  ['a.svelte', 'count', '<script>let § = $§-1</script>{#if $§-1}<p class="count-x {§-1}">{/if}{§-1}'],
  ['a.svelte', 'state', '<script>let § = $state(0)</script>'],
  // `$` is part of the name.
  ['a.js', 'el', 'let §, $el, el$ = `${§}a$el` + "$el" // $el'],
  ['a.ts', '$el', 'let §, el, $$el, a$el'],
  ['A.java', 'x', 'int §, x$1, a$x;'],
  // Escapes, formats, classes, prefixes and character literals.
  ['a.py', 'n', '§ = 1\nprint("a\\n", §, "\\\\n", "\\t§", a%§)'],
  ['a.py', 's', '§ = "%s %-5s %(a)s {:s} {a!s}" % §; f"{§!s:>{§}s} {a%§}"; r"\\s [s] (?s)"'],
  ['a.py', 'x', 'f"{§:x} {a[§:§]} {§-1}" "\\x41"'],
  ['a.py', 'f', '§ = f"{§:.2f}" + rf"\\{§}"'],
  ['a.py', 'sigma', '§ = r"\\sigma \\b§\\b"'],
  ['a.go', 'v', '§ := Sprintf("%v %+v %[1]v", a%§, `%v`, \'v\')'],
  ['a.go', 'd', '§ := `\\` + a%§ + "%5.2d %*d % d"'],
  ['a.c', 'h', '#include <stdio.h>\n#include "a.h"\nint § = \'h\' + a%§;'],
  ['a.c', 'f', "float § = 1.f + 1.0f; char q = '\"'; § = a%§;"],
  ['a.cpp', 'R', 'auto § = R"x(")x" + a%§;'],
  ['A.java', 'd', 'var § = "\\\\d+ %,d [a-d]"; var t = """\n"%d\n""" + a%§;'],
  ['a.rs', 'a', "fn f<'a>(§: &'a str) { r#\"\"\"#; b%§; 'a' }"],
  ['a.rs', 'x', 'println!("{§} {:x} {:§$x}", §);'],
  ['a.cs', 'N2', 'var § = $"{§:N2} {§-1}" + "{0:N2}" + @"\\" + a%§;'],
  ['a.swift', 'n', 'let § = "\\(§-1)\\n"'],
  ['a.rb', 'w', '§ = %w[a] + "#{§-1}" + w? + /\\w#{§-1}/'],
  ['a.lua', 'd', 'local § = ("%d"):format(a%§) -- it\'d'],
  ['a.hs', 'x', "§ = x' + 'x'"],
  ['a.js', 'g', 'let § = /\\g[g]/g.test(a / § / 2), b = x! / a[§] / 2'],
  ['a.js', 's', 'let § = /\\s"/; a%§; `${a%§}\\s`'],
  ['a.json', 'n', '{"§": "a\\n"}'],
  ['a.unknown', 'n', '§ = a-§ + a%§ + "a\\n %n" + \'\\n\''],
  // Contractions.
  ['a.go', 't', "§ := now() // don't, DON’T"],
  ['a.py', 'it', "§ = 'it\\'s' # it's §"],
  ['a.py', 'can', "§ = 1 # can't"],
  ['a.py', 'user', "§ = 1 # the §'s name"],
  ['a.py', 'e', '§ = 1 # e.g. or i.e. this'],
  ['a.sh', 'who', 'echo "$§\'s"'],
  // Hyphens.
  ['a.css', 'card', '.§, .card-title, .my-card, .card\\:x { --card: 1 } /* card-title */'],
  ['a.css', 'card-title', '.§, .card-title-x {}'],
  ['a.css', 'media', '@media print { .§ { background: url(//a/b) } }'],
  [
    'a.html',
    'card',
    '<§ class="§ card-title card-" data-card=1><card-list></card-list></§><style>.§,.card-a{}</style>',
  ],
  ['a.html', 'n', '<a onclick="f(§-1)">{{ §-1 }}</a><script>a = §-1</script>'],
  ['a.html', 'amp', '§ &amp;'],
  [
    'a.vue',
    'n',
    '<n-tag :a="§-1" v-if="b-§" @click="§-=1" class="n-1">{{ §-1 }}</n-tag><script lang="ts">x = <T>§-1</script>',
  ],
  ['a.vue', 'tab', '<script>f(§-1, <tab-nav/>)</script>'],
  [
    'a.tsx',
    'label',
    'f(<A aria-label={§-1} className="§ label-x">it\'s {a%§} <B<T> /></A>, §-1, <T,>(x) => §-1)',
  ],
  ['a.js', 'user', 'import § from "./user-service"; §-1'],
  ['a.yml', 'on', '§: push\nruns-on: [a-b, §]'],
  ['a.md', 'n', '[§](a) n-gram\n```py\n§-1\n```\nn-gram'],
  // CJK text.
  ['a.md', 'getUser', '调用§函数，§を呼ぶ，getUserById函数'],
  ['a.py', 'id', '§ = 用户id # 返回§值\n"的§是"'],
  ['a.sh', 'dir', 'echo $§目录'],
  ['a.py', '用户', '§ = 用户名'],
  ['a.py', 'caf', '§ = café'],
  // Search texts that are not one name.
  ['a.py', 'self.n', '§ + myself.n + self.name'],
  ['a.py', '%s', '"§ %sx"'],
]

it.each(CASES)('in %s renames %s in %j', (path, name, source) => {
  const substituteName = (text: string) => source.replaceAll('§', () => text)
  expect(applyWord(path, substituteName(name), name, 'NEW').text).toBe(substituteName('NEW'))
})

describe('an item with `$name`', () => {
  it.each([
    ['a.php', '$§ = 1; echo "user_$§ ${§}", $a->id, $idx;'],
    ['a.scss', '$§: 1px; a { id: -$§; b: $id-x }'],
    ['a.sh', '§=1; local a §; §+=2; read -r §; echo $§ ${§:-0} $((§+1)); id -u'],
    ['a.kt', '"$§ ${§}"'],
  ])('renames the variable, and no bare word, in %s', (path, source) => {
    const { text } = applyWord(path, source.replaceAll('§', 'id'), '$id', '$key')
    expect(text).toBe(source.replaceAll('§', 'key'))
  })

  it('reports a bare word of a shell script as skipped', () => {
    expect(applyWord('a.sh', 'echo $id; getopts a id', '$id', '$key').report).toContain('Skipped id.')
  })

  it('can replace the variable with other text', () => {
    expect(applyWord('a.sh', 'a=1; echo $a $ab', '$a', 'b').text).toBe('a=1; echo b $ab')
  })
})

it('renames a PowerShell variable in any case, and other words only in the same case', () => {
  expect(applyWord('a.ps1', '$Path; $PATH; path; Test-Path', 'Path', 'File').text).toBe(
    '$File; $File; path; Test-Path',
  )
})

const EXTENSIONS =
  'js ts py go rs java c cs swift kt dart php pl rb lua sql hs sh ps1 css html vue svelte md json yml x'.split(
    ' ',
  )
const FRAGMENTS = [
  ...'n n n " \' ` \\ $ { } ( ) [ ] / < > # % - : = é 😀 ${ $( {{ }} /* */ // <? ?> <a f" <<A ``` <script> \\('.split(
    ' ',
  ),
  ' ',
  '\n',
]

it('changes nothing but occurrences of the name, in any text of any language', () => {
  const source = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(fc.constantFrom(...EXTENSIONS), source, (extension, fragments) => {
      const text = `n ${fragments.join('')} n`
      expect(applyWord(`a.${extension}`, text, 'n', 'NEW').text.replaceAll('NEW', 'n')).toBe(text)
    }),
    { seed: 1, numRuns: 1500 },
  )
})

// A quadratic scan of these would take minutes, and a recursive one would overflow the stack.
it.each([
  ['js', '`${'],
  ['js', '=/['],
  ['js', '(<a>{'],
  ['py', 'f"{'],
  ['sh', '<<A '],
  ['sh', '"$(<<A\n'],
  ['html', '<script '],
  ['md', '```md\n'],
  ['css', 'n-'],
  ['c', 'nn'],
])('scans a .%s file that repeats %j', (extension, fragment) => {
  const text = `n ${fragment.repeat(50_000)}x n`
  expect(applyWord(`a.${extension}`, text, 'n', 'NEW').text.startsWith(`NEW ${fragment}`)).toBe(true)
})
