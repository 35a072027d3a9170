import type { ReactNode } from 'react'
import { escapeControlCharacters } from '../cards/control-characters.ts'
import { CollapsibleRows } from './card-components.tsx'
import { type Messages, useMessages } from './messages.ts'
import type { RequestedEdit } from './requested-edits.ts'

interface Row {
  readonly kind: 'heading' | 'removed' | 'added'
  readonly text: string
}

function listRows({ operation, oldText, newText }: RequestedEdit, messages: Messages): Row[] {
  const createRows = (kind: Row['kind'], text: string | undefined): Row[] =>
    text
      ? text
          .replace(/\r?\n$/, '')
          .split(/\r?\n/)
          .map((line) => ({ kind, text: line }))
      : []
  return [
    { kind: 'heading', text: messages.operations[operation] },
    ...createRows('removed', oldText),
    ...createRows('added', newText),
  ]
}

function renderRow({ kind, text }: Row, key: number): ReactNode {
  if (kind === 'heading')
    return (
      <div key={key} className="dbe-remark">
        {text}
      </div>
    )
  return (
    <div key={key} className="dbe-line" data-row={kind}>
      <span className="dbe-sign">{kind === 'added' ? '+' : '-'}</span>
      <span className="dbe-text">{escapeControlCharacters(text)}</span>
    </div>
  )
}

/** Shows the operation and the texts of each of `edits`. */
export function RequestedEditsView({
  edits,
  alsoInPaths,
}: {
  edits: readonly RequestedEdit[]
  alsoInPaths: readonly string[]
}): ReactNode {
  const messages = useMessages()
  const rows = edits.flatMap((edit) => listRows(edit, messages))
  if (alsoInPaths.length > 0) rows.unshift({ kind: 'heading', text: messages.alsoIn(alsoInPaths) })
  return (
    <div className="dbe-card" data-card="requested" data-wrap="true">
      <div>
        <CollapsibleRows rows={rows} renderRows={(visibleRows) => visibleRows.map(renderRow)} />
      </div>
    </div>
  )
}
