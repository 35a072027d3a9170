// Samples one language's trials from the corpus, independently of the product.
import type { FileChange } from './corpus.ts'
import type { ReferenceParser } from './reference-parsers/adapters.ts'
import {
  createCorrectTrial,
  createMistakeTrials,
  createSteps,
  createWholeFileTrial,
  type Random,
  sampleItems,
  type Trial,
} from './trials.ts'
import type { ValidationCache } from './validation-cache.ts'

/** The maximum sample sizes for one language. */
const SAMPLE_LIMITS = { files: 600, correctHunks: 2000, mistakeHunks: 400 }

export interface Sample {
  readonly correctTrials: readonly Trial[]
  /** `parser` accepts each text before the edit, and rejects it afterwards. */
  readonly mistakeTrials: readonly Trial[]
}

const getReleasedCase = (file: FileChange) => ({ file, text: file.newText })
const getCaseBefore = ({ file, oldText }: Trial) => ({ file, text: oldText })
const getCaseAfter = ({ file, newText }: Trial) => ({ file, text: newText })

export async function sampleTrials(
  changes: readonly FileChange[],
  parser: ReferenceParser,
  cache: ValidationCache,
  random: Random,
): Promise<Sample> {
  const files = sampleItems(
    changes.map((file) => ({ file })),
    SAMPLE_LIMITS.files,
    random,
  ).map(({ file }) => file)
  const acceptedFiles = await cache.select(parser, files, getReleasedCase, 'valid', 'unclear')
  const validFiles = new Set(await cache.select(parser, files, getReleasedCase, 'valid'))
  const wholeFileTrials = acceptedFiles.map(createWholeFileTrial)
  const steps = wholeFileTrials.flatMap((trial) => createSteps(trial, random))
  const hunkTrials = sampleItems(steps, SAMPLE_LIMITS.correctHunks, random).map(createCorrectTrial)

  const validSteps = steps.filter(({ file }) => validFiles.has(file))
  const candidates = sampleItems(validSteps, SAMPLE_LIMITS.mistakeHunks, random).flatMap((step) =>
    createMistakeTrials(step, random),
  )
  const initiallyValid = await cache.select(parser, candidates, getCaseBefore, 'valid')
  return {
    correctTrials: [...wholeFileTrials, ...hunkTrials],
    mistakeTrials: await cache.select(parser, initiallyValid, getCaseAfter, 'broken'),
  }
}
