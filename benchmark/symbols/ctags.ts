// Lists the definitions that Universal Ctags finds.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface Tag {
  readonly name: string
  readonly kind: string
  /** The 1-based line number. */
  readonly line: number
  /** A search command for the tag's line: `/^text$/`. */
  readonly pattern?: string
  /** The type of a variable, or the return type of a function. */
  readonly typeref?: string
  readonly scope?: string
  readonly scopeKind?: string
  readonly extras?: string
}

/** Throws unless `ctags` on PATH is Universal Ctags 6.2 or later. Earlier versions lack several parsers. */
export function assertCtagsVersion(): void {
  const [, major = 0, minor = 0] =
    /^Universal Ctags (\d+)\.(\d+)/
      .exec(execFileSync('ctags', ['--version'], { encoding: 'utf8' }))
      ?.map(Number) ?? []
  if (major * 100 + minor < 602) throw new Error('The ctags on PATH must be Universal Ctags 6.2 or later.')
}

/** Returns the tags of each of `texts`, which the Ctags parser `parserName` reads. */
export function runCtags(parserName: string, texts: readonly string[]): Tag[][] {
  if (texts.length === 0) return []
  const cwd = mkdtempSync(join(tmpdir(), 'dsh-better-edit-ctags-'))
  try {
    const fileNames = texts.map((_, index) => String(index))
    for (const [index, text] of texts.entries()) writeFileSync(join(cwd, String(index)), text)
    const options = [
      '--quiet',
      '--options=NONE',
      `--languages=+${parserName}`,
      `--language-force=${parserName}`,
      '--extras=-{subparser}',
      '--kinds-C=+p',
      '--kinds-C++=+p',
      '--kinds-TOML=+{key}',
      '--fields=+nE',
      '--output-format=json',
      '--sort=no',
    ]
    const output = execFileSync('ctags', [...options, ...fileNames], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
      stdio: 'pipe',
    })
    const tags = output
      .split('\n')
      .flatMap((line): (Tag & { path: string })[] => (line ? [JSON.parse(line)] : []))
    const tagsByFile = Map.groupBy(tags, ({ path }) => path)
    return fileNames.map((fileName) => tagsByFile.get(fileName) ?? [])
  } finally {
    rmSync(cwd, { recursive: true })
  }
}
