import { Page, READ_LIMITS } from '../hashline/render/page.ts'

/** Line counting stops once the page is full and this many characters have been scanned. */
const MAX_COUNTED_LENGTH = 256 * 1024 * 1024
/** Exceeds the maximum length that any page shows of one line. */
const MAX_KEPT_LINE_LENGTH = 256 * 1024

/** Fills `page` from a file that is too large to load into memory, and counts its lines. */
export async function fillFromStream(
  page: Page,
  chunks: AsyncIterable<string>,
): Promise<{ total: number; isExact: boolean }> {
  let total = 0
  let scannedLength = 0
  let hasCapacity = true
  let currentLine = ''
  let isMidLine = false
  const endLine = (): void => {
    if (hasCapacity && total >= page.start) hasCapacity = page.addLine(currentLine.replace(/\r$/, ''))
    total++
    currentLine = ''
  }

  for await (const chunk of chunks) {
    if (!hasCapacity && scannedLength > MAX_COUNTED_LENGTH) return { total, isExact: false }
    scannedLength += chunk.length
    for (let startIndex = 0; startIndex < chunk.length;) {
      const lineEnd = chunk.indexOf('\n', startIndex)
      const endIndex = lineEnd < 0 ? chunk.length : lineEnd
      if (hasCapacity && total >= page.start && currentLine.length < MAX_KEPT_LINE_LENGTH)
        currentLine += chunk.slice(startIndex, endIndex)
      isMidLine = lineEnd < 0
      if (!isMidLine) endLine()
      startIndex = endIndex + 1
    }
  }
  if (isMidLine) endLine()
  return { total, isExact: true }
}

export async function countLines(chunks: AsyncIterable<string>): Promise<number> {
  return (await fillFromStream(new Page({ offset: Number.MAX_SAFE_INTEGER }, READ_LIMITS), chunks)).total
}
