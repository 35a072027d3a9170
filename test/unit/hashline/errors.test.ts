import { expect, it } from 'vitest'
import {
  accessErrors,
  anchorErrors,
  fileErrors,
  rangeErrors,
} from '../../../src/hashline/errors/error-messages.ts'
import { mergeErrors } from '../../../src/hashline/errors/tool-error.ts'
import { buildRefusalSegments } from '../../../src/hashline/render/refusal.ts'
import { formatSegments } from '../../../src/hashline/render/segments.ts'

const createRetryableError = () => rangeErrors.notShown({ start: 0, end: 1 }, 1)
const createPermanentError = () => anchorErrors.malformed('?')

it.each([
  ['first', createPermanentError(), createRetryableError()],
  ['second', createRetryableError(), createPermanentError()],
])('merges to the code of the non-retryable error when that is the %s', (_, firstError, secondError) => {
  expect(mergeErrors(firstError, secondError)).toMatchObject({
    code: 'E_BAD_ANCHOR',
    isRetryable: false,
    message: `${firstError.message} ${secondError.message}`,
  })
})

it('merges two retryable errors to a retryable error, without repeating an identical message', () => {
  const { message } = createRetryableError()
  expect(mergeErrors(createRetryableError(), createRetryableError())).toMatchObject({
    code: 'E_UNSERVED_RANGE',
    isRetryable: true,
    message,
  })
})

it.each([
  [
    'a failed write',
    fileErrors.cannotWrite('ENOSPC'),
    '[E_WRITE_FAILED] Nothing was written to a.txt. The disk is full.',
  ],
  [
    'a failed rollback',
    fileErrors.rollbackFailed(new Error('Disk full.'), ['b.txt']),
    '[E_WRITE_FAILED] a.txt: Disk full.',
  ],
])('states whether anything was written after %s', (_, error, expected) => {
  const segments = buildRefusalSegments(error, { path: 'a.txt', isWrite: true, fileStates: new Map() })
  expect(formatSegments(segments)).toContain(expected)
})

it.each([
  ['guarded', 'guarded.'],
  ['guarded\n', 'guarded.'],
  ['It is guarded.', 'It is guarded.'],
  ['文件受保护。', '文件受保护。'],
])('ends the external reason %j with exactly one period', (reason, expected) => {
  expect(accessErrors.deniedByGuard(reason).message).toBe(expected)
  expect(accessErrors.deniedByPlugin(reason).message).toBe(`Another plugin refused the change: ${expected}`)
  expect(fileErrors.rollbackFailed(new Error(reason), ['a.txt']).message).toContain(`${expected} These files`)
})
