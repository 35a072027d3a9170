import type { RefusalCode } from './remediations.ts'

/** The error of a refused call. `message` has the cause, the remediation and the rows needed for a retry. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
  readonly code: RefusalCode

  constructor(code: RefusalCode, message: string) {
    super(message)
    this.code = code
  }
}
