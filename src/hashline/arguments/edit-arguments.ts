// The arguments of `edit` and `undo_last_edit`, except the path.
import { argumentErrors } from '../errors/error-messages.ts'
import { ARGUMENT_TYPES, ArgumentParser, type ParsedArguments } from './argument-parser.ts'
import type { EditItem } from './edit-item.ts'
import { type Arguments, isAbsent, parseIfJson } from './parse-arguments.ts'
import { createOldStringItem, parseItems } from './parse-items.ts'

const ESCALATION_FIELDS = { sandbox_permissions: ARGUMENT_TYPES.text, justification: ARGUMENT_TYPES.text }

const EDIT_FIELDS = {
  edits: { ...ARGUMENT_TYPES.unknown, aliases: 'edit items changes' },
  also_in: ARGUMENT_TYPES.paths,
  literal: ARGUMENT_TYPES.boolean,
  old_string: { ...ARGUMENT_TYPES.string, aliases: 'old_text old_str' },
  new_string: { ...ARGUMENT_TYPES.unknown, aliases: 'new_text new_str' },
  replace_all: ARGUMENT_TYPES.boolean,
  ...ESCALATION_FIELDS,
}

/** The arguments with which a call requests sandbox escalation. */
export type EscalationArguments = ParsedArguments<typeof ESCALATION_FIELDS>

export interface EditArguments extends EscalationArguments {
  readonly items: readonly EditItem[]
  readonly alsoInPaths: readonly string[]
  readonly isLiteral: boolean
}

export const ESCALATION_ARGUMENTS = new ArgumentParser(ESCALATION_FIELDS)
export const EDIT_ARGUMENTS = new ArgumentParser(EDIT_FIELDS)

/** A call has either `edits` or, like dsh's own `edit`, `old_string`. */
function getItems(values: ParsedArguments<typeof EDIT_FIELDS>): EditItem[] {
  if (values.old_string === undefined) {
    if (isAbsent(values.new_string)) return parseItems(values.edits)
    throw argumentErrors.missingOldString()
  }
  const edits = parseIfJson(values.edits)
  const hasEdits = !isAbsent(edits) && !(Array.isArray(edits) && edits.length === 0)
  if (hasEdits) throw argumentErrors.editsWithOldString()
  return [
    createOldStringItem({ old: values.old_string, text: values.new_string, replace_all: values.replace_all }),
  ]
}

/** Parses the arguments of `edit`. Throws E_BAD_PAYLOAD for an invalid argument. */
export function parseEditArguments(args: Arguments): EditArguments {
  const values = EDIT_ARGUMENTS.parse(args)
  const { also_in: alsoInPaths = [], literal: isLiteral = false, sandbox_permissions, justification } = values
  return { items: getItems(values), alsoInPaths, isLiteral, sandbox_permissions, justification }
}
