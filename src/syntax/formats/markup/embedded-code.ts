// Extracts the scripts and styles of a markup text, each on its original lines.
import { Lines, type Span } from '../../lines.ts'
import type { Element } from './elements.ts'
import type { CodeRange } from './expressions.ts'

/** The file extensions of the languages that may be embedded. */
export const EMBEDDED_EXTENSIONS = ['js', 'ts', 'css', 'scss', 'less'] as const
export type EmbeddedExtension = (typeof EMBEDDED_EXTENSIONS)[number]

/** By the value of a `lang` or `type` attribute. The grammar of `js` also parses TSX. */
const SCRIPT_EXTENSIONS: readonly (readonly [RegExp, EmbeddedExtension])[] = [
  [/^(ts|(text\/)?typescript)$/, 'ts'],
  [/^(|js|[jt]sx|module|(text|application)\/(javascript|ecmascript|babel|jsx))$/, 'js'],
]
const STYLE_EXTENSIONS: readonly (readonly [RegExp, EmbeddedExtension])[] = [
  [/^(|(text\/)?css)$/, 'css'],
  [/^(text\/)?scss$/, 'scss'],
  [/^(text\/)?less$/, 'less'],
]

function getExtension({ startTag: { name, attributes } }: Element): EmbeddedExtension | undefined {
  if (name !== 'script' && name !== 'style') return undefined
  const language = (attributes.get('lang') ?? attributes.get('type') ?? '').toLowerCase()
  return (name === 'script' ? SCRIPT_EXTENSIONS : STYLE_EXTENSIONS).find(([pattern]) =>
    pattern.test(language),
  )?.[1]
}

/** Returns the contents of the `<script>` and `<style>` elements in the language of `extension`. */
export function findEmbeddedCode(elements: readonly Element[], extension: EmbeddedExtension): CodeRange[] {
  return elements
    .filter((element) => getExtension(element) === extension)
    .flatMap(({ startTag, endTag }) => {
      if (!endTag || endTag === startTag) return []
      const prefix = startTag.name === 'script' ? ';' : ''
      return { startOffset: startTag.endOffset, endOffset: endTag.startOffset, prefix, suffix: '' }
    })
}

/** Returns a text with as many lines as `lines`, which has only the code in `ranges`. */
export function extractCode({ text }: Lines, ranges: readonly CodeRange[]): Lines {
  const keepNewlines = (start: number, end?: number): string => text.slice(start, end).replace(/[^\n]+/g, '')
  let code = ''
  let offset = 0
  for (const { startOffset, endOffset, prefix, suffix } of ranges) {
    code += keepNewlines(offset, startOffset) + prefix + text.slice(startOffset, endOffset) + suffix
    offset = endOffset
  }
  return new Lines(code + keepNewlines(offset))
}

/** Tests whether the lines of `span` lie within one of `ranges`, and so contain no markup. */
export function containsSpan(lines: Lines, ranges: readonly CodeRange[], { start, end }: Span): boolean {
  return ranges.some(
    ({ startOffset, endOffset }) =>
      startOffset <= lines.getStartOffset(start) && endOffset >= lines.getEndOffset(end - 1),
  )
}
