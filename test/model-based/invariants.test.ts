// invariants.ts lists what these tests assert.
import { defineSeedTests } from './seeds.ts'

defineSeedTests('1-8')
