import { expect, it } from 'vitest'
import { CODE_SAMPLES } from './code-samples.ts'
import { FORMAT_SAMPLES } from './format-samples.ts'
import { createNewFileEdit, createSharedService, findDiagnostic, flattenOutline } from './support.ts'

const service = createSharedService()
const SAMPLES = Object.entries({ ...CODE_SAMPLES, ...FORMAT_SAMPLES })

/** A `~` marks a symbol that the outline omits. */
it.each(SAMPLES)('returns the expected symbols of %s', async (path, text) => {
  const symbols = await service.withSyntax((syntax) => syntax.getSymbols({ path, text }))
  if (typeof symbols === 'string') throw new Error(`${path} has no symbols: ${symbols}`)
  const rows = flattenOutline(symbols).map(
    ({ start, end, name, signature, isUnlisted }) =>
      `${start + 1}-${end} ${name} ${isUnlisted ? '~' : '|'} ${signature}`,
  )
  expect(rows.join('\n')).toMatchSnapshot()
})

it.each(SAMPLES)('reports no diagnostic for the creation of %s', async (path, text) => {
  expect(await findDiagnostic(service, createNewFileEdit(path, text))).toBeUndefined()
})
