// Components that several cards share.
import { type CSSProperties, type ReactNode, useState } from 'react'
import { getCollapsedRowCount } from './collapsed-rows.ts'
import { useMessages } from './messages.ts'

/** Returns the style that makes a card's line numbers `digitCount` characters wide. */
export const getGutterStyle = (digitCount: number): CSSProperties =>
  ({ '--dbe-digits': digitCount }) as CSSProperties

/** The first rows of `rows`, and a button for the rest. */
export function CollapsibleRows<T>(props: {
  rows: readonly T[]
  /** The number of rows that are never hidden. */
  minVisibleRowCount?: number
  renderRows: (rows: readonly T[]) => ReactNode
  /** Returns the label of the button. By default it counts `hiddenRows`. */
  formatHiddenRows?: (hiddenRows: readonly T[]) => string
}): ReactNode {
  const messages = useMessages()
  const [isExpanded, setExpanded] = useState(false)
  const { rows, formatHiddenRows = ({ length }) => messages.showMore(length) } = props
  const visibleRowCount = getCollapsedRowCount(rows.length, props.minVisibleRowCount)
  const isCollapsible = visibleRowCount < rows.length
  return (
    <>
      <div className="dbe-body">{props.renderRows(isExpanded ? rows : rows.slice(0, visibleRowCount))}</div>
      {isCollapsible && (
        <button
          type="button"
          className="dbe-more"
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        >
          {isExpanded ? messages.showLess : formatHiddenRows(rows.slice(visibleRowCount))}
        </button>
      )}
    </>
  )
}

export function NumberedLine({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="dbe-line">
      <span className="dbe-number">{label}</span>
      <span className="dbe-text">{children}</span>
    </div>
  )
}
