// Loads tree-sitter's WebAssembly module and runs its parser.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type * as TreeSitter from '@vscode/tree-sitter-wasm'
import { ParseInterruptedError, type ParserOptions, ParserTrapError } from '../parser-options.ts'
import { getGrammarPath } from './grammar-files.ts'

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Memory }
interface Memory {
  readonly buffer: ArrayBuffer
}

const PAGE_BYTES = 64 * 1024
/** The module requires 32 MiB. */
const INITIAL_PAGE_COUNT = 512
/** tree-sitter copies each chunk that it requests, and an incremental parse uses little of most chunks. */
const CHUNK_LENGTH = 256

/** A tree retains its input callback, whose closure would retain the previous tree and so every earlier text. */
function replaceTextCallback(tree: TreeSitter.Tree, text: string): TreeSitter.Tree {
  return Object.assign(tree, { textCallback: (offset: number): string => text.slice(offset) })
}

/** The package has one heap per thread, so a thread creates at most one instance. */
export class TreeSitterRuntime {
  readonly #api: typeof TreeSitter
  readonly #memory: Memory
  readonly #isInterrupted: () => boolean

  private constructor(api: typeof TreeSitter, memory: Memory, options: ParserOptions) {
    this.#api = api
    this.#memory = memory
    this.#isInterrupted = options.isInterrupted
  }

  static async create(options: ParserOptions): Promise<TreeSitterRuntime> {
    const require = createRequire(import.meta.url)
    const modulePath = require.resolve('@vscode/tree-sitter-wasm')
    const api: typeof TreeSitter = require(modulePath)
    const directory = dirname(modulePath)
    const wasmMemory = new WebAssembly.Memory({
      initial: INITIAL_PAGE_COUNT,
      maximum: options.maxHeapBytes / PAGE_BYTES,
    })
    const moduleOptions = { locateFile: (name: string) => join(directory, name), wasmMemory, printErr() {} }
    await api.Parser.init(moduleOptions)
    return new TreeSitterRuntime(api, wasmMemory, options)
  }

  get heapBytes(): number {
    return this.#memory.buffer.byteLength
  }

  async loadLanguage(name: string): Promise<TreeSitter.Language> {
    return this.#api.Language.load(await readFile(getGrammarPath(name)))
  }

  /**
   * Parses `text`, reusing `oldTree`, which must have been edited to match it. The caller deletes the result.
   * @throws ParseInterruptedError if `isInterrupted` returned true during the parse.
   * @throws ParserTrapError if the WebAssembly code failed.
   */
  parse(language: TreeSitter.Language, text: string, oldTree?: TreeSitter.Tree): TreeSitter.Tree {
    let wasInterrupted = false
    const checkInterrupt = (): boolean => {
      wasInterrupted ||= this.#isInterrupted()
      return wasInterrupted
    }
    const readChunk = (offset: number): string => {
      // The parser reports no progress while it scans one token. The end of the input stops that scan.
      if (checkInterrupt()) return ''
      // Some grammars require a final newline that the language does not.
      if (offset === text.length) return '\n'
      // The parser would decode the halves of a split surrogate pair as two characters.
      const isPairSplit = (text.codePointAt(offset + CHUNK_LENGTH - 1) ?? 0) > 0xffff
      return text.slice(offset, offset + CHUNK_LENGTH + Number(isPairSplit))
    }
    let tree: TreeSitter.Tree | null
    try {
      const parser = new this.#api.Parser().setLanguage(language)
      tree = parser.parse(readChunk, oldTree, { progressCallback: checkInterrupt })
      parser.delete()
    } catch (cause) {
      throw new ParserTrapError('tree-sitter failed during a parse.', { cause })
    }
    if (tree && !wasInterrupted) return replaceTextCallback(tree, text)
    tree?.delete()
    throw new ParseInterruptedError()
  }
}
