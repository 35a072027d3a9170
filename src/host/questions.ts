// Merges the guards' questions about the files of one call into one approval request.
import type { PreToolDecision } from '@deepseek-ai/dsh-tools'

export type Question = Extract<PreToolDecision, { kind: 'ask' }>

export interface LabelledQuestion {
  /** The access that the question is about, such as `edit a.ts`. Empty for the call itself. */
  readonly label: string
  readonly question: Question
}

function formatLines(
  questions: readonly LabelledQuestion[],
  getText: (question: Question) => string | undefined,
): string {
  return questions
    .map(({ label, question }) => [label, getText(question)].filter(Boolean).join(': '))
    .filter(Boolean)
    .join('\n')
}

/** Returns one question with a line for each of `questions`, in every language that one of them has. */
export function mergeQuestions(questions: readonly LabelledQuestion[]): Question {
  const reason = formatLines(questions, (question) => question.reason)
  const languages = new Set(questions.flatMap(({ question }) => Object.keys(question.displayReason ?? {})))
  if (languages.size === 0) return { kind: 'ask', reason }
  const translate = (language: string): string =>
    formatLines(
      questions,
      ({ displayReason, reason }) => displayReason?.[language] ?? displayReason?.en ?? reason,
    )
  const translations = Object.fromEntries([...languages].map((language) => [language, translate(language)]))
  return { kind: 'ask', reason, displayReason: { ...translations, en: translate('en') } }
}
