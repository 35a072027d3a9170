// The card of a change that has no result yet, or was stopped before it had one.

import { type ReactNode, useEffect, useMemo, useState } from 'react'
import {
  type Arguments,
  getArgumentPath,
  getCallArguments,
  getCallState,
  resolveArgumentPath,
} from './call.ts'
import { CallRow, type RowKind, RowText } from './call-row.tsx'
import type { FileDiff } from './diff-rows.ts'
import { ChangeCounts, DiffView } from './diff-view.tsx'
import type { CallBlock, CardCall } from './host.ts'
import { useCallApproval } from './pending-approval.ts'
import { describeRequestedEdits, listAlsoInPaths } from './requested-edits.ts'
import { RequestedEditsView } from './requested-edits-view.tsx'
import { createFileDiff, diffHostHunk } from './saved-change.ts'

const SIZE_POLL_MS = 250

/** dsh renders a streaming call again only when a string argument grows, and `edits` is an array. */
function StreamedSize({ args }: Pick<CallBlock, 'args'>): ReactNode {
  const [length, setLength] = useState(0)
  useEffect(() => {
    const updateLength = (): void =>
      setLength(args?.chunks?.reduce((sum, chunk) => sum + chunk.length, 0) ?? 0)
    updateLength()
    const timer = setInterval(updateLength, SIZE_POLL_MS)
    return () => clearInterval(timer)
  }, [args])
  if (length === 0) return null
  return (
    <span className="dbe-summary">
      <RowText>{`${Math.ceil(length / 1024)}KB`}</RowText>
    </span>
  )
}

/** Returns the diff that the arguments state by themselves. Anchors cannot be resolved in the browser. */
function getRequestedDiffs(args: Arguments): FileDiff[] | undefined {
  const { old_string: oldText, new_string: newText } = args
  const path = getArgumentPath(args)
  if (path === undefined) return undefined
  if (typeof oldText !== 'string' || typeof newText !== 'string' || args.edits) return undefined
  return [createFileDiff(path, diffHostHunk({ path, oldText, newText }))]
}

/** Expands to the diff that awaits approval, or else to the requested change. */
export function PendingCard({ call, kind }: { call: CardCall; kind: RowKind }): ReactNode {
  const { block, cwd, home, openFile } = call
  const approval = useCallApproval(call)
  const args = useMemo(() => getCallArguments(block), [block])
  const requestedDiffs = useMemo(() => getRequestedDiffs(args), [args])
  const edits = useMemo(() => describeRequestedEdits(args), [args])
  const path = resolveArgumentPath(call)
  const state = getCallState(block)
  if (state === 'preparing') {
    return <CallRow call={call} kind={kind} path={path} summary={<StreamedSize args={block.args} />} />
  }

  const verifiedDiffs = approval?.files
  const files = verifiedDiffs ?? requestedDiffs
  return (
    <CallRow
      call={call}
      kind={kind}
      path={path}
      summary={state === 'running' && files && <ChangeCounts files={files} />}
    >
      {files ? (
        <DiffView files={files} cwd={cwd} home={home} openFile={verifiedDiffs && openFile} />
      ) : (
        edits.length > 0 && <RequestedEditsView edits={edits} alsoInPaths={listAlsoInPaths(args)} />
      )}
    </CallRow>
  )
}
