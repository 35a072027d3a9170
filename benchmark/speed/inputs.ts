import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { CORPUS_DIRECTORY } from '../shared.ts'

export interface Input {
  readonly lines: readonly string[]
  readonly ending?: string
  readonly extension?: string
  /** dsh's own tools cannot read a file for which this is set. */
  readonly encoding?: string
}

export const MARKER = '// marker'

export function readCorpusLines(path: string): string[] {
  return readFileSync(join(CORPUS_DIRECTORY, path), 'utf8').trimEnd().split(/\r?\n/)
}

/** Returns the file's bytes, with `marker` inserted as a unique line in the middle. */
export function encodeInput(
  { lines, ending = '\n', encoding = 'utf8' }: Input,
  marker = `${MARKER} 0`,
): Buffer {
  return iconv.encode(lines.toSpliced(lines.length >> 1, 0, marker).join(ending) + ending, encoding)
}

export function loadLargeInput(): Input {
  return {
    lines: [...readCorpusLines('typescript/lib/typescript.js'), ...readCorpusLines('lodash/lodash.js')].slice(
      0,
      200_000,
    ),
  }
}

export function loadMediumInput(): Input {
  return { lines: readCorpusLines('lodash/lodash.js').slice(0, 12_000) }
}

export function loadSmallInput(): Input {
  return { lines: readCorpusLines('react-dom/lib/ReactDOMComponent.js').slice(0, 1000) }
}

const loadChineseLines = (): string[] =>
  readCorpusLines('typescript/lib/zh-cn/diagnosticMessages.generated.json')

/** Loaded one at a time: a large heap would slow the garbage collector for every other input. */
export const INPUTS: Record<string, () => Input> = {
  '100 lines': () => ({
    lines: readCorpusLines('ajv/lib/compile/resolve.ts').slice(0, 100),
    extension: 'ts',
  }),
  '1,000 plain': () => ({ ...loadSmallInput(), extension: 'txt' }),
  '1,000': loadSmallInput,
  '5,000': () => ({
    lines: readCorpusLines('typescript/lib/lib.es5.d.ts').concat(
      readCorpusLines('typescript/lib/lib.es2015.core.d.ts'),
    ),
    extension: 'ts',
  }),
  '12,000': loadMediumInput,
  '200,000': loadLargeInput,
  '50,000 same': () => ({ lines: Array(50_000).fill('  }') }),
  CRLF: () => ({ ...loadMediumInput(), ending: '\r\n' }),
  CJK: () => ({ lines: loadChineseLines() }),
  GBK: () => ({ lines: loadChineseLines(), encoding: 'gbk' }),
  '2 MB line': () => ({
    lines: [
      loadLargeInput()
        .lines.join(' ')
        .slice(0, 2 << 20),
      'end',
    ],
  }),
}
