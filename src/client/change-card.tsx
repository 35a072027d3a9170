import { type ReactNode, useMemo } from 'react'
import { getCallState, getResultText, hasSavedFiles, isFileSubCall, resolveArgumentPath } from './call.ts'
import { CallRow, getRowKind } from './call-row.tsx'
import { ChangeCounts, DiffView } from './diff-view.tsx'
import type { CallBlock, CardCall } from './host.ts'
import { useMessages } from './messages.ts'
import { Notes } from './notes.tsx'
import { PendingCard } from './pending-card.tsx'
import { RevertButton } from './revert-button.tsx'
import { parseSavedChange, type SavedChange } from './saved-change.ts'
import { isSyntaxNote } from './saved-notes.ts'
import { TextCard } from './text-card.tsx'

function findSavedChange(block: CallBlock): SavedChange | undefined {
  if (block.isError) return undefined
  const change = parseSavedChange(block.meta, getResultText(block))
  // Version 0.2.0 saved an empty `diffs` for every call of a program, whatever it changed.
  const isPlaceholder =
    block.parentCallId !== undefined && !hasSavedFiles(block) && change?.files.length === 0
  return isPlaceholder ? undefined : change
}

export function ChangeCard({ call }: { call: CardCall }): ReactNode {
  const { block, cwd, home, openFile } = call
  const messages = useMessages()
  const change = useMemo(() => findSavedChange(block), [block])
  const isSubCall = isFileSubCall(block)
  const kind = getRowKind(call)
  const state = getCallState(block)
  if (state !== 'ok' && state !== 'failed') return <PendingCard call={call} kind={kind} />
  if (isSubCall) {
    const summary = (
      <span className="dbe-summary">{state === 'ok' ? messages.partOfCall : messages.fileNotChanged}</span>
    )
    return <CallRow call={call} kind={kind} path={resolveArgumentPath(call)} summary={summary} />
  }
  if (!change) return <TextCard call={call} kind={kind} />

  const { files, notes } = change
  const summary = (
    <>
      {files.length > 1 && <span className="dbe-summary">{messages.moreFiles(files.length - 1)}</span>}
      {files.length > 0 ? (
        <ChangeCounts files={files} />
      ) : (
        <span className="dbe-summary">{messages.unchanged}</span>
      )}
      {notes.some(isSyntaxNote) && <span className="dbe-badge">{messages.syntax}</span>}
    </>
  )
  const path = files[0]?.path ?? resolveArgumentPath(call)
  return (
    <CallRow call={call} kind={kind} path={path} summary={summary}>
      {files.length + notes.length > 0 && (
        <>
          <Notes notes={notes} />
          {files.length > 0 && <DiffView files={files} cwd={cwd} home={home} openFile={openFile} />}
          <RevertButton call={call} />
        </>
      )}
    </CallRow>
  )
}
