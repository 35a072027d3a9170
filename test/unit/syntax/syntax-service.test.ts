import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createSeededRandom } from '../../../benchmark/shared.ts'
import { BlockingSyntax } from '../../../src/syntax/blocking-syntax.ts'
import type { WorkerLimits } from '../../../src/syntax/query-queue.ts'
import { getSupportStatus } from '../../../src/syntax/query-syntax.ts'
import { SyntaxService } from '../../../src/syntax/syntax-service.ts'
import { SAMPLES } from './samples.ts'
import {
  createFunctions,
  createSharedService,
  findDiagnostic,
  getOutline,
  parseDiff,
  replaceLine,
} from './support.ts'

const sharedService = createSharedService()

/** Exceeds the test timeout. */
const NO_TIMEOUT_MS = 3_600_000
/** The parser scans to the end of the text from each comment opener, so its time is quadratic. */
const QUADRATIC_SOURCE = { path: 'a.c', text: '/* '.repeat(300_000) }
const SMALL_SOURCE = { path: 'b.c', text: 'int f() {}\n' }

function createService(limits?: WorkerLimits) {
  const service = new SyntaxService(limits)
  onTestFinished(() => service.dispose())
  return service
}

function createBlockingSyntax() {
  const syntax = new BlockingSyntax()
  onTestFinished(() => syntax.dispose())
  return syntax
}

it('determines the support status from the file name and size', () => {
  const supportedPaths = [
    'A.TSX',
    'src/a.d.mts',
    'Gemfile',
    'C:\\home\\.bashrc',
    '.eslintrc',
    'a.H',
    'ci.YML',
    'README.md',
  ]
  expect(supportedPaths.filter((path) => getSupportStatus(path, 1) !== 'supported')).toEqual([])
  const unsupportedPaths = ['a.jsonl', 'Makefile', 'a.ts/notes', 'a.blade.php', 'ts', '']
  expect(unsupportedPaths.filter((path) => getSupportStatus(path, 1) !== 'no grammar')).toEqual([])
  expect(getSupportStatus('a.ts', 2 ** 20 + 1)).toBe('too large')
})

describe('withSyntax', () => {
  it('returns to the event loop while the worker parses', async () => {
    const service = createService({ timeoutMs: NO_TIMEOUT_MS })
    const edit = replaceLine({ path: 'a.js', text: createFunctions(5000) }, 2, '')
    const events: string[] = []
    const outline = getOutline(service, edit.before).finally(() => events.push('outline'))
    setImmediate(() => events.push('immediate'))
    expect(await outline).toHaveLength(5000)
    expect(events).toEqual(['immediate', 'outline'])
    expect(await findDiagnostic(service, edit)).toMatchObject({ message: 'a "}" is missing' })
  })

  it('resolves a query that depends on the result of another query', async () => {
    const source = { path: 'a.js', text: 'function f() {\n  return `\n`\n}\n' }
    const lineIndexes = await sharedService.withSyntax((syntax) => {
      const outline = syntax.getOutline(source)
      if (typeof outline === 'string') throw new Error(outline)
      return syntax.findLinesInStrings(source, outline[0])
    })
    expect(lineIndexes).toEqual([2])
  })

  it('rejects with the error of the run that had every response', async () => {
    const result = sharedService.withSyntax((syntax) => {
      throw new Error(JSON.stringify(syntax.getOutline(SMALL_SOURCE)))
    })
    await expect(result).rejects.toThrow('"name":"f"')
  })

  it('resolves concurrent queries about more paths than the cache capacity', async () => {
    const edits = Array.from({ length: 150 }, (_, index) => {
      const source = {
        path: `${index % 70}.${index % 2 ? 'ts' : 'js'}`,
        text: createFunctions(150, `f${index}_`),
      }
      return replaceLine(source, 3 * index + 2, index % 3 ? '}' : '')
    })
    const diagnostics = await Promise.all(edits.map((edit) => findDiagnostic(sharedService, edit)))
    expect(diagnostics.map((diagnostic) => diagnostic !== undefined)).toEqual(
      edits.map((_, index) => index % 3 === 0),
    )
  })

  it('resolves pending queries on dispose, and starts another worker for the next query', async () => {
    const service = createService({ timeoutMs: NO_TIMEOUT_MS })
    await getOutline(service, SMALL_SOURCE)
    const outlines = [QUADRATIC_SOURCE, SMALL_SOURCE].map((source) =>
      service.withSyntax((syntax) => syntax.getOutline(source)),
    )
    service.dispose()
    expect(await Promise.all(outlines)).toEqual(['not loaded', 'not loaded'])
    expect(await getOutline(service, SMALL_SOURCE)).toHaveLength(1)
  })

  it.each(Object.keys(SAMPLES))(
    'returns the same outline of %s after random edits are reverted',
    async (path) => {
      const random = createSeededRandom(1)
      const source = { path, text: SAMPLES[path] }
      const expected = await getOutline(sharedService, source)
      const lines = source.text.split('\n')
      for (let iterationIndex = 0; iterationIndex < 20; iterationIndex++) {
        let currentText = source
        // Three edits evict the original text, so that it is parsed again without hunks.
        for (let step = 0; step < 3; step++) {
          const edit = replaceLine(
            currentText,
            random(lines.length),
            `${lines[random(lines.length)]} é😀${step}`,
          )
          expect((await findDiagnostic(sharedService, edit))?.lineIndex ?? 0).toBeLessThan(lines.length)
          currentText = edit.after
        }
        expect(await getOutline(sharedService, source)).toEqual(expected)
      }
    },
  )
})

describe('limits', () => {
  it.each([
    ['unclosed comments', QUADRATIC_SOURCE.path, QUADRATIC_SOURCE.text],
    ['900,000 lines', 'a.py', '\n'.repeat(900_000)],
  ])('reports a text of %s as too large, then parses another text of that path', async (_, path, text) => {
    const service = createService()
    const edit = replaceLine({ path, text }, 0, `${text}\n(`)
    const results = await service.withSyntax((syntax) => [
      syntax.getOutline(edit.before),
      syntax.findNewDiagnostic(edit),
    ])
    expect(results).toEqual(['too large', undefined])
    expect(await getOutline(service, { path, text: SAMPLES[path] ?? SMALL_SOURCE.text })).not.toEqual([])
  })

  it('resolves the queries that were pending when another query timed out', async () => {
    const outlines = await createService().withSyntax((syntax) =>
      [QUADRATIC_SOURCE, SMALL_SOURCE].map((source) => syntax.getOutline(source)),
    )
    expect(outlines).toEqual(['too large', [expect.objectContaining({ name: 'f' })]])
  })

  it('replaces the worker after a trap, and does not parse that text again', async () => {
    const service = createService({ timeoutMs: NO_TIMEOUT_MS, maxHeapBytes: 32 * 1024 * 1024 })
    // Its ambiguity exhausts the WebAssembly heap.
    const source = { path: 'a.ts', text: 'a<'.repeat(400_000) }
    expect(await service.withSyntax((syntax) => syntax.getOutline(source))).toBe('too large')

    const nextTurn = new Promise((resolve) => setImmediate(resolve, 'next turn'))
    const retry = service.withSyntax((syntax) => syntax.getOutline(source))
    expect(await Promise.race([nextTurn, retry])).toBe('too large')

    const sample = { path: 'a.ts', text: SAMPLES['a.ts'] }
    expect(await getOutline(service, sample)).toEqual(await getOutline(sharedService, sample))
  })

  it('parses a file again after an edit that exceeded the line limit is reverted', async () => {
    const source = { path: 'a.js', text: createFunctions(20) }
    const edit = replaceLine(source, 1, '\n'.repeat(50_000))
    expect(await findDiagnostic(sharedService, edit)).toBeUndefined()
    expect(await sharedService.withSyntax((syntax) => syntax.getOutline(edit.after))).toBe('too large')
    expect(await getOutline(sharedService, replaceLine(source, 1, '  return 1').after)).toHaveLength(20)
  })

  it.each(['a.json', 'a.yaml', 'a.md', 'a.go'])('does not throw on deep nesting in %s', async (path) => {
    const edit = replaceLine({ path, text: '' }, 0, `${path === 'a.md' ? '> ' : '['}`.repeat(20_000))
    const results = await sharedService.withSyntax((syntax) => {
      syntax.getOutline(edit.after)
      return [
        syntax.findRemovedDefinitions(edit),
        syntax.isFormattingOnlyChange(edit.after, new Map([[5, '']])),
      ]
    })
    expect(results).toEqual([[], false])
  })
})

describe('prefetch', () => {
  it('is interrupted by each query about another file', async () => {
    const service = createService({ timeoutMs: NO_TIMEOUT_MS })
    await getOutline(service, SMALL_SOURCE)
    service.prefetch(QUADRATIC_SOURCE.path, QUADRATIC_SOURCE.text.length, () => QUADRATIC_SOURCE.text)
    expect(await getOutline(service, SMALL_SOURCE)).toHaveLength(1)
    expect(await getOutline(service, { path: 'c.js', text: createFunctions(3) })).toHaveLength(3)
  })

  it('caches no partial tree when it is interrupted', async () => {
    const service = createService({ timeoutMs: NO_TIMEOUT_MS })
    const source = { path: 'a.js', text: createFunctions(5000) }
    await getOutline(service, { path: 'b.js', text: '' })
    service.prefetch(source.path, source.text.length, () => source.text)
    await getOutline(service, { path: 'b.js', text: '' })
    expect(await getOutline(service, source)).toHaveLength(5000)
  })

  it('does not decode a file that cannot be parsed', () => {
    const getText = vi.fn(() => '')
    sharedService.prefetch('a.txt', 1, getText)
    sharedService.prefetch('a.ts', 2 ** 20 + 1, getText)
    expect(getText).not.toHaveBeenCalled()
  })
})

describe('BlockingSyntax', () => {
  it('returns conservative results before load and after dispose', async () => {
    const syntax = createBlockingSyntax()
    const getResults = () => {
      const edit = parseDiff('a.ts', 'function f() {\n-}')
      return [syntax.getOutline(edit.before), syntax.findNewDiagnostic(edit)?.message]
    }
    expect(getResults()).toEqual(['not loaded', undefined])
    await syntax.load('b.ts')
    expect(getResults()).toEqual([[expect.objectContaining({ name: 'f' })], 'a "}" is missing'])
    syntax.dispose()
    expect(getResults()).toEqual(['not loaded', undefined])
  })

  it('replaces the worker after a timeout without returning to the event loop', async () => {
    const syntax = createBlockingSyntax()
    await syntax.load('a.c')
    expect(syntax.getOutline(QUADRATIC_SOURCE)).toBe('too large')
    expect(syntax.getOutline(SMALL_SOURCE)).toMatchObject([{ name: 'f' }])
  })

  it('responds while another grammar is loading', async () => {
    const syntax = createBlockingSyntax()
    await syntax.load('a.c')
    const loading = syntax.load('a.py')
    expect(syntax.getOutline(SMALL_SOURCE)).toMatchObject([{ name: 'f' }])
    await loading
    expect(syntax.getOutline({ path: 'a.py', text: 'def g(): pass\n' })).toMatchObject([{ name: 'g' }])
  })
})
