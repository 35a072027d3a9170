// Lists the definitions in the syntax trees of Babel, js-yaml and Scalameta.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { type FileChange, PACKAGES_DIRECTORY } from '../slips/corpus.ts'
import type { ReferenceDefinition } from './reference-definitions.ts'

const requireFromCorpus = createRequire(join(PACKAGES_DIRECTORY, 'any.js'))

const getChildNodes = <Node extends object>(node: Node): Node[] =>
  Object.values(node).filter((value) => typeof value === 'object' && value !== null)

interface BabelNode {
  readonly type?: string
  readonly name?: string
  readonly computed?: boolean
  readonly id?: BabelNode
  readonly key?: BabelNode
  readonly loc?: { readonly start: { readonly line: number } }
}

/** The nodes that are definitions at any depth. */
const BABEL_DEFINITION_PATTERN =
  /^((Function|Class)Declaration|ObjectMethod|Class(Private)?(Method|Property)|TS((Interface|TypeAlias|Enum|Module)Declaration|EnumMember|Declare\w+))$/
/** The nodes that are definitions outside functions. */
const BABEL_VARIABLE_PATTERN = /^(VariableDeclarator|TS(Property|Method)Signature)$/
const BABEL_FUNCTION_PATTERN = /Function(Declaration|Expression|Type)?$|Method(Signature)?$|StaticBlock/

/** Returns the text of a Vue or Svelte component with only its scripts and its line breaks. */
const extractScripts = (text: string): string =>
  text.replace(
    /(<script\b[^>]*>)([\s\S]*?)<\/script>|./g,
    (_, startTag = '', script = '') => startTag.replace(/./g, '') + script,
  )

/** Lists Babel's definitions in a script or a component. A file that Babel rejects has none. */
export function findScriptDefinitions(file: FileChange): ReferenceDefinition[] {
  const visitNode = (node: BabelNode, scope: 'global' | 'local'): ReferenceDefinition[] => {
    const { type: kind = '', computed } = node
    const { name, loc } = node.id ?? node.key ?? {}
    const isDefinition =
      BABEL_DEFINITION_PATTERN.test(kind) || (scope === 'global' && BABEL_VARIABLE_PATTERN.test(kind))
    const childScope = BABEL_FUNCTION_PATTERN.test(kind) ? 'local' : scope
    const descendants = getChildNodes(node).flatMap((child) => visitNode(child, childScope))
    return isDefinition && name && loc && !computed
      ? [{ file, name, kind, lineIndex: loc.start.line - 1 }, ...descendants]
      : descendants
  }
  const isComponent = /\.(vue|svelte)$/.test(file.path)
  const types = isComponent || /\.[cm]?tsx?$/.test(file.path) ? 'typescript' : 'flow'
  const plugins = [types, 'decorators-legacy', ...(file.path.endsWith('ts') ? [] : ['jsx'])]
  const options = { sourceType: 'unambiguous', errorRecovery: true, attachComment: false, plugins }
  try {
    const { program } = requireFromCorpus('@babel/parser').parse(
      isComponent ? extractScripts(file.newText) : file.newText,
      options,
    )
    return visitNode(program, 'global')
  } catch (error) {
    if (error instanceof SyntaxError) return []
    throw error
  }
}

/** Lists the paths of the keys of block mappings outside sequences, from js-yaml's parse events. */
export function findYamlKeys(file: FileChange): ReferenceDefinition[] {
  const keys: ReferenceDefinition[] = []
  const ancestors: { column: number; name: string | undefined }[] = []
  const listener = (
    event: string,
    state: { result: unknown; input: string; position: number; lineStart: number; line: number },
  ): void => {
    if (event !== 'close' || typeof state.result !== 'string' || state.input[state.position] !== ':') return
    const [prefix = ''] = /^[ -]*/.exec(state.input.slice(state.lineStart, state.position)) ?? []
    if (/^[ -]*[{[]|: /.test(state.input.slice(state.lineStart, state.position))) return
    const dashColumn = prefix.indexOf('-')
    const column = dashColumn < 0 ? prefix.length : dashColumn + 1
    while ((ancestors.at(-1)?.column ?? -1) >= column) ancestors.pop()
    ancestors.push({ column, name: dashColumn < 0 ? state.result : undefined })
    const names = ancestors.map(({ name }) => name)
    if (!names.includes(undefined))
      keys.push({ file, name: names.join('.'), kind: 'key', lineIndex: state.line })
  }
  try {
    requireFromCorpus('js-yaml').loadAll(file.newText, () => {}, { listener })
    return keys
  } catch {
    return []
  }
}

interface ScalaNode {
  readonly type?: string
  readonly name?: ScalaNode
  readonly value?: string
  readonly pats?: readonly ScalaNode[]
  readonly pos?: { readonly start: number }
}

/** Lists Scalameta's definitions and declarations, except those inside a block or a function. */
export function findScalaDefinitions(file: FileChange): ReferenceDefinition[] {
  const visitNode = (node: ScalaNode): ReferenceDefinition[] => {
    const { type: kind = '', pats = [node] } = node
    if (/^Term\.(Block|.*Function)$/.test(kind)) return []
    const nameNodes = /^(Defn|Decl)\./.test(kind) ? pats.flatMap(({ name }) => name ?? []) : []
    const definitions = nameNodes.map(({ value: name = '', pos }) => {
      return { file, name, kind, lineIndex: file.newText.slice(0, pos?.start).split('\n').length - 1 }
    })
    return [...definitions, ...getChildNodes(node).flatMap(visitNode)]
  }
  return visitNode(requireFromCorpus('scalameta-parsers').parseSource(file.newText, { dialect: 'Scala213' }))
}
