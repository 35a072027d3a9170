// Shows the lines in which `word` changed a string, because such a match may not be a use of the name.
import { truncateList } from '../card-message.ts'
import type { FileChange } from '../edit/change.ts'
import { createLineSpan } from '../span.ts'
import { formatList } from '../text/format-list.ts'
import { createCardNote, createPlainNote, createRowsSegment, type Segment } from './segments.ts'

const MAX_ROW_COUNT = 8
const MAX_ROW_LENGTH = 200
const MAX_LOCATIONS_LISTED = 8

/**
 * Returns the first rows that have a renamed string, then the locations of the remaining rows. Empty if there
 * are none.
 */
export function buildRenamedStringSegments(
  changes: readonly FileChange[],
  shortenPath = (path: string): string => path,
): Segment[] {
  const segments: Segment[] = []
  const furtherLocations: string[] = []
  const locations: string[] = []
  let rowCount = 0
  for (const { after, renamedStringLines = [] } of changes) {
    const path = changes.length > 1 ? shortenPath(after.file.path) : undefined
    const rows: Segment[] = []
    for (const lineIndex of renamedStringLines) {
      const location = path ? `${path}:${lineIndex + 1}` : `${lineIndex + 1}`
      locations.push(location)
      // A truncated row might not include the replacement.
      if (rowCount < MAX_ROW_COUNT && after.text.getLineBytes(lineIndex).length <= MAX_ROW_LENGTH) {
        rows.push({
          ...createRowsSegment(after, createLineSpan(lineIndex), MAX_ROW_LENGTH),
          isNumbered: true,
        })
        rowCount++
      } else furtherLocations.push(location)
    }
    if (rows.length > 0)
      segments.push(createPlainNote(path ? `In strings of ${path}:` : 'In strings:'), ...rows)
  }
  if (furtherLocations.length > 0) {
    const list = formatList(furtherLocations, MAX_LOCATIONS_LISTED)
    segments.push(createPlainNote(`${rowCount > 0 ? 'Also in' : 'In'} strings at ${list}.`))
  }
  // The first segment is always a note. The card lists all locations once, because its diff has the rows.
  const [heading, ...otherSegments] = segments
  if (heading?.kind !== 'note') return []
  return [
    createCardNote('plain', heading.text, { kind: 'renamedInStrings', locations: truncateList(locations) }),
    ...otherSegments,
  ]
}
