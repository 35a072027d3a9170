// The one-line row of a call, which expands to its card. dsh's own row component supplies the layout.
import type { ReactNode } from 'react'
import { getCallArguments, getCallState, isFileSubCall } from './call.ts'
import type { CardCall, FileOpener } from './host.ts'
import { Icon } from './icons.tsx'
import { ENGLISH_TITLES, type Messages, useMessages } from './messages.ts'
import { formatPath } from './paths.ts'
import { PRIMITIVES } from './primitives.ts'

const { DisclosureRow, StateDot, TextShimmer } = PRIMITIVES

const ROW_ICONS = {
  edit: 'edit',
  write: 'edit',
  undo: 'undo',
  read: 'read',
  outline: 'read',
  skill: 'read',
  grep: 'search',
} as const

export type RowKind = keyof typeof ROW_ICONS

const HOST_TITLED_KINDS: readonly RowKind[] = ['edit', 'write', 'read', 'grep']

const ROW_KINDS: Readonly<Record<string, RowKind>> = {
  write: 'write',
  undo_last_edit: 'undo',
  read: 'read',
  read_skill: 'skill',
  grep: 'grep',
}

/** Returns the kind of row for `call`. A sub-call for a further file has the kind of its parent. */
export function getRowKind({ toolName, block }: CardCall): RowKind {
  const args = getCallArguments(block)
  const kind = ROW_KINDS[isFileSubCall(block) ? String(args.part_of) : toolName] ?? 'edit'
  return kind === 'read' && args.outline === true ? 'outline' : kind
}

/** Text in a row. It is included in dsh's animation of a running call. */
export function RowText({ children }: { children: string }): ReactNode {
  return TextShimmer ? <TextShimmer>{children}</TextShimmer> : children
}

/** The content of a `dbe-path`, which is right-to-left so that an overflow cuts its start and not the file name. */
export function PathLabel({ children }: { children: ReactNode }): ReactNode {
  return <bdi dir="ltr">{children}</bdi>
}

export interface FileLinkProps extends FileOpener {
  /** Absolute, or relative to the project directory. */
  readonly path: string
  readonly lineNumber?: number
  /** Defaults to the formatted `path`. */
  readonly children?: ReactNode
}

/** A button that opens `path`, or plain text without `openFile`. It does not toggle the row around it. */
export function FileLink({ path, lineNumber, openFile, children, ...directories }: FileLinkProps): ReactNode {
  const label = <PathLabel>{children ?? formatPath(path, directories)}</PathLabel>
  if (!openFile) return <span className="dbe-path">{label}</span>
  return (
    <button
      type="button"
      className="dbe-path dbe-link"
      title={path}
      onClick={(event) => {
        event.stopPropagation()
        openFile(path, lineNumber === undefined ? undefined : { line: lineNumber })
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter' || event.key === ' ') event.stopPropagation()
      }}
    >
      {label}
    </button>
  )
}

/** dsh 0.1 uses English titles in every locale. Later versions translate the titles of their own tools. */
function getTitle(kind: RowKind, { t: translate }: CardCall, messages: Messages): string {
  const findHostTitle = (name: string): string | undefined => {
    const key = `tool.title.${name}`
    const title = translate?.(key)
    return title === key ? undefined : title
  }
  if (!findHostTitle('edit')) return ENGLISH_TITLES[kind]
  return (HOST_TITLED_KINDS.includes(kind) && findHostTitle(kind)) || messages[kind]
}

interface Props {
  readonly call: CardCall
  readonly kind: RowKind
  readonly path?: string
  /** The line at which the link opens `path`. */
  readonly lineNumber?: number
  /** Follows the path. */
  readonly summary?: ReactNode
  /** Mounted only while the row is expanded. */
  readonly children?: ReactNode
}

/** @throws if dsh has no `DisclosureRow`, so that the error boundary delegates rendering to dsh. */
export function CallRow({ call, kind, path, lineNumber, summary, children }: Props): ReactNode {
  const messages = useMessages()
  if (!DisclosureRow) throw new Error("dsh's page does not export DisclosureRow.")
  const { block, cwd, home, disclosure, inspect } = call
  const state = getCallState(block)
  const isUnsuccessful = state === 'failed' || state === 'stopped'
  const openFile = isUnsuccessful ? undefined : call.openFile
  // dsh 0.1 has no shimmer, and marks an unsuccessful call by a dot in place of its icon.
  const hasStateDot = isUnsuccessful && !TextShimmer
  const icon =
    hasStateDot && StateDot ? (
      <StateDot state={state === 'failed' ? 'error' : 'warning'} />
    ) : (
      <Icon name={ROW_ICONS[kind]} />
    )
  const rowContent = (path || summary) && (
    <span className="dbe-row-content">
      <span className="dbe-separator" data-shimmer-decoration />
      {path && (
        <FileLink path={path} lineNumber={lineNumber} openFile={openFile}>
          <RowText>{formatPath(path, { cwd, home })}</RowText>
        </FileLink>
      )}
      {summary}
    </span>
  )
  return (
    <div
      className="dbe-call"
      data-tool={call.toolName}
      data-state={state}
      data-legacy={!TextShimmer || undefined}
    >
      {state !== 'ok' && <span className="dbe-status">{messages[state]}</span>}
      <DisclosureRow
        rowClassName="dbe-row"
        icon={icon}
        title={getTitle(kind, call, messages)}
        running={state === 'preparing' || state === 'running'}
        open={disclosure.expanded && Boolean(children)}
        expandable={Boolean(children)}
        expandOnRowClick
        keepContentWhenOpen
        onToggle={disclosure.toggle}
        collapsedContent={rowContent}
      >
        {children}
        {inspect && (
          <button type="button" className="dbe-inspect" onClick={inspect}>
            <Icon name="inspect" size={12} />
            {messages.inspect}
          </button>
        )}
      </DisclosureRow>
    </div>
  )
}
