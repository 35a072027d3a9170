// The container of lines of code, with the wrap and copy buttons of dsh's own cards.
import { type ReactNode, useState } from 'react'
import { Icon, type IconName } from './icons.tsx'
import { useMessages } from './messages.ts'
import { PRIMITIVES } from './primitives.ts'

const { Tooltip, writeClipboard } = PRIMITIVES

const COPIED_LABEL_MS = 1000

interface ActionProps {
  readonly icon: IconName
  readonly label: string
  /** Defaults to `label`. */
  readonly tooltip?: string
  readonly isPressed?: boolean
  readonly onClick: () => void
}

function ActionButton({ icon, label, tooltip = label, isPressed, onClick }: ActionProps): ReactNode {
  const button = (
    <button
      type="button"
      className="dbe-action"
      aria-label={label}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )
  if (!Tooltip) return button
  return (
    <Tooltip label={tooltip} side="top" portal>
      {button}
    </Tooltip>
  )
}

function CopyButton({ getText }: { getText: () => string }): ReactNode {
  const messages = useMessages()
  const [isCopied, setCopied] = useState(false)
  if (!writeClipboard) return null
  const copyText = async (): Promise<void> => {
    setCopied(await writeClipboard(getText()))
    setTimeout(() => setCopied(false), COPIED_LABEL_MS)
  }
  const state = isCopied ? 'copied' : 'copy'
  return <ActionButton icon={state} label={messages[state]} onClick={copyText} />
}

interface Props {
  /** The `data-file` attribute. */
  readonly path: string
  readonly heading: ReactNode
  readonly isInitiallyWrapped: boolean
  /** If undefined, no copy button is rendered. */
  readonly getCopyText?: () => string
  readonly children: ReactNode
}

/** One file's part of a card: a header with `heading` and the buttons, above `children`. */
export function FileSection({ path, heading, isInitiallyWrapped, getCopyText, children }: Props): ReactNode {
  const messages = useMessages()
  const [isWrapped, setWrapped] = useState(isInitiallyWrapped)
  return (
    <div className="dbe-file" data-file={path} data-wrap={isWrapped}>
      <div className="dbe-banner">
        {heading}
        <span className="dbe-actions">
          <ActionButton
            icon={isWrapped ? 'unwrap' : 'wrap'}
            label={messages.wrap}
            tooltip={isWrapped ? messages.unwrap : messages.wrap}
            isPressed={isWrapped}
            onClick={() => setWrapped(!isWrapped)}
          />
          {getCopyText && <CopyButton getText={getCopyText} />}
        </span>
      </div>
      {children}
    </div>
  )
}
