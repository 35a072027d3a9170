// Validates texts with parsers that are independent of the product's.
import type { Language } from '../corpus.ts'
import type { ReferenceParser } from './adapters.ts'
import * as libraries from './libraries.ts'
import * as programs from './programs.ts'

/** Checks a page's markup with the Nu validator's parser, and its scripts and styles with Babel and esbuild. */
const htmlParser: ReferenceParser = {
  ...programs.nuHtmlParser,
  async validate(cases) {
    const verdicts = await programs.nuHtmlParser.validate(cases)
    return cases.map(({ text }, index) =>
      verdicts[index] === 'valid' && libraries.hasValidEmbeddedCode(text) ? 'valid' : 'broken',
    )
  },
}

/** Markdown has no parser here, because any text is valid Markdown. */
export const REFERENCE_PARSERS: Record<Exclude<Language, 'Markdown'>, ReferenceParser> = {
  JavaScript: libraries.babel,
  TypeScript: libraries.babel,
  TSX: libraries.babel,
  Python: programs.cpython,
  Go: programs.gofmt,
  Rust: programs.rustfmt,
  Java: programs.javac,
  C: programs.createClangParser('c'),
  'C++': programs.createClangParser('c++'),
  'C#': programs.roslyn,
  PHP: libraries.phpParser,
  Ruby: libraries.prism,
  shell: programs.bash,
  CSS: libraries.esbuild,
  JSON: libraries.jsonParse,
  YAML: libraries.jsYaml,
  Vue: libraries.vue,
  Svelte: libraries.svelte,
  HTML: htmlParser,
  XML: programs.expat,
  TOML: programs.tomllib,
  Kotlin: programs.kotlinc,
  Scala: libraries.scalameta,
  Lua: libraries.luaparse,
  Elixir: programs.elixir,
  Zig: programs.zigFmt,
  HCL: libraries.hcl2json,
  Swift: programs.swiftc,
  Dart: programs.dartFormat,
  SCSS: libraries.sass,
  Less: libraries.less,
  PowerShell: programs.powershell,
}
