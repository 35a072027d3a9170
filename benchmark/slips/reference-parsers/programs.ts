// The reference parsers that are programs on PATH.
import { dirname, join } from 'node:path'
import { getItem, getValue, requireDefined } from '../../../test/support/lookup.ts'
import { listFiles, PACKAGES_DIRECTORY } from '../corpus.ts'
import {
  createBatchParser,
  createStdinParser,
  type ReferenceParser,
  runCommand,
  type ValidationCase,
  type Verdict,
} from './adapters.ts'

export function createClangParser(language: 'c' | 'c++'): ReferenceParser {
  const findHeaderDirectories = (root: string): string[] => {
    const directories = listFiles(root)
      .filter((path) => /\.h(pp)?$/.test(path))
      .map(dirname)
    return [...new Set(directories.flatMap((directory) => [directory, dirname(directory)]))]
  }
  const flags = [
    '-x',
    language,
    language === 'c' ? '-D_GNU_SOURCE' : '-std=c++17',
    '-fsyntax-only',
    '-w',
    '-ferror-limit=1',
  ]
  const validate = async (cases: readonly ValidationCase[]): Promise<Verdict[]> => {
    const directories = new Map(
      [...new Set(cases.map(({ file }) => file.directory))].map((root) => [
        root,
        findHeaderDirectories(root),
      ]),
    )
    return cases.map(({ file, text }) => {
      const paths = [
        '-iquote',
        dirname(file.path),
        ...getValue(directories, file.directory).flatMap((includeDirectory) => [
          '-idirafter',
          includeDirectory,
        ]),
      ]
      const command = ['clang', ...flags, '-fdiagnostics-show-category=name', ...paths, '-']
      const { succeeded, output } = runCommand(command, { input: text, cwd: file.directory })
      const firstError = /^.*\berror: .*/m.exec(output)?.[0] ?? ''
      const isSyntaxError =
        /^<stdin>.*\[(Parse|Lexical or Preprocessor) Issue\]/.test(firstError) &&
        !/not found|redefinition|unknown type name|undeclared/.test(firstError)
      if (succeeded) return 'valid'
      return isSyntaxError ? 'broken' : 'unclear'
    })
  }
  return { name: 'clang', versionCommand: ['clang', '--version'], validate }
}

/** `statement` is Python code that raises an exception if the binary stream `file` is invalid. */
function createPythonParser(name: string, statement: string): ReferenceParser {
  const script = `import ast, pyexpat, sys, tomllib
for name in sys.argv[1:]:
    with open(name, 'rb') as file:
        try: ${statement}
        except (SyntaxError, ValueError, pyexpat.ExpatError): print(name)`
  return createBatchParser(
    name,
    ['python3', '-V'],
    (names, cwd) => runCommand(['python3', '-W', 'ignore', '-c', script, ...names], { cwd }).output,
  )
}

/** `sourceFile` is a Java program in this directory, and `jarPaths` are relative to the corpus. */
function createJavaParser(name: string, sourceFile: string, jarPaths: string[] = []): ReferenceParser {
  const classPath = jarPaths.flatMap((path) => ['-cp', join(PACKAGES_DIRECTORY, path)])
  return createBatchParser(
    name,
    ['javac', '-version'],
    (names, cwd) =>
      runCommand(['java', ...classPath, join(import.meta.dirname, sourceFile), ...names], { cwd }).output,
  )
}

function runRoslyn(names: string[], cwd: string): string {
  const sdk = requireDefined(
    /(\S+) \[(.*)\]\s*$/.exec(runCommand(['dotnet', '--list-sdks']).output),
    'an installed .NET SDK',
  )
  const compiler = join(getItem(sdk, 2), getItem(sdk, 1), 'Roslyn', 'bincore', 'csc.dll')
  const { output } = runCommand(
    ['dotnet', compiler, '-nologo', '-t:library', '-langversion:preview', ...names],
    {
      cwd,
    },
  )
  return output.replace(/^.*: warning .*/gm, '')
}

const ELIXIR_SCRIPT = `for name <- System.argv() do
  {result, _} = Code.with_diagnostics(fn -> Code.string_to_quoted(File.read!(name)) end)
  if elem(result, 0) == :error, do: IO.puts(name)
end`

/** The parser also reports types and modules that it cannot resolve, which are not syntax errors. */
const POWERSHELL_SCRIPT = `foreach ($file in Get-ChildItem) {
  $errors = $null
  $null = [Management.Automation.Language.Parser]::ParseFile($file.FullName, [ref]$null, [ref]$errors)
  if ($errors | Where-Object ErrorId -NotMatch 'NotFound') { $file.Name }
}`

/** The formatters also print the names of the valid files that they would change. */
const removeBareNames = (output: string): string => output.replace(/^case\d+\.\w+$/gm, '')

export const cpython = createPythonParser('CPython', 'ast.parse(file.read())')
export const tomllib = createPythonParser('tomllib', 'tomllib.load(file)')
export const expat = createPythonParser('Expat', 'pyexpat.ParserCreate().ParseFile(file)')
export const javac = createJavaParser('javac', 'JavaCheck.java')
export const kotlinc = createJavaParser('kotlinc', 'KotlinCheck.java', [
  'kotlin-compiler/lib/kotlin-compiler.jar',
])
export const nuHtmlParser = createJavaParser('Nu', 'HtmlCheck.java', ['vnu-jar/build/dist/vnu.jar'])
export const roslyn = createBatchParser('Roslyn', ['dotnet', '--list-sdks'], runRoslyn)
export const rustfmt = createStdinParser(['rustfmt', '--edition', '2021'])
export const bash = createStdinParser(['bash', '-O', 'extglob', '-n'])

export const gofmt = createBatchParser('gofmt', ['gofmt'], (names, cwd) =>
  removeBareNames(runCommand(['gofmt', '-l', ...names], { cwd }).output),
)

export const zigFmt = createBatchParser('zig fmt', ['zig', 'version'], (names, cwd) =>
  removeBareNames(runCommand(['zig', 'fmt', '--check', '--color', 'off', ...names], { cwd }).output),
)

export const elixir = createBatchParser(
  'Elixir',
  ['elixir', '--version'],
  (names, cwd) => runCommand(['elixir', '-e', ELIXIR_SCRIPT, '--', ...names], { cwd }).output,
)

export const swiftc = createBatchParser(
  'swiftc',
  ['swiftc', '-frontend', '-version'],
  (names, cwd) =>
    runCommand(['swiftc', '-frontend', '-parse', '-suppress-warnings', ...names], { cwd }).output,
)

export const dartFormat = createBatchParser('dart format', ['dart', '--version'], (names, cwd) => {
  const { output } = runCommand(['dart', '--suppress-analytics', 'format', '--output=none', ...names], {
    cwd,
  })
  return output.replace(/^line \d+, column \d+ of /gm, '')
})

export const powershell = createBatchParser(
  'PowerShell',
  ['pwsh', '-Version'],
  (_, cwd) => runCommand(['pwsh', '-NoProfile', '-Command', POWERSHELL_SCRIPT], { cwd }).output,
)
