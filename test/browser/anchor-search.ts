// Searches the page for the anchors that a session issued.
import type { Page } from 'playwright-core'

/** Rows, outline entries, ranges of new lines, single new lines, and folds. */
const ANCHOR_PATTERNS = [
  /(\w{3})│/g,
  /\d (\w{3})\.\.(\w{3})/g,
  /^\+\d+ (\w{3})\b/gm,
  /\((\w{3}) to (\w{3})\)/g,
]

/** Returns the anchors in the results that the model received. */
export function listIssuedAnchors(resultTexts: readonly string[]) {
  const matches = resultTexts.flatMap((text) =>
    ANCHOR_PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)]),
  )
  return new Set(matches.flatMap((match) => match.slice(1)))
}

/**
 * Returns each occurrence of one of `anchors` as a word in a text, a tooltip or a label, with its context. An anchor
 * depends only on the text of its line, so a fixture whose anchors are not words of the UI gives no false match.
 */
export async function findAnchorsOnPage(page: Page, anchors: ReadonlySet<string>) {
  const texts = await page.evaluate(() => [
    // Text nodes include the text that is clipped or not rendered.
    ...Array.from(document.body.querySelectorAll(':not(script, style)'))
      .flatMap((element) => Array.from(element.childNodes))
      .flatMap((node) => (node.nodeType === Node.TEXT_NODE ? (node.textContent ?? '').split('\n') : [])),
    ...Array.from(document.querySelectorAll('[title], [aria-label]'), (element) =>
      ['title', 'aria-label'].map((name) => element.getAttribute(name) ?? '').join(' '),
    ),
  ])
  return texts.flatMap((text) =>
    text
      .split(/[^A-Za-z\d]+/)
      .filter((word) => anchors.has(word))
      .map((anchor) => `${anchor} in: ${text}`),
  )
}

/** Expands every row and every card, except the row of a program, which dsh draws from its source and output. */
export async function expandAllCalls(page: Page) {
  const collapsedElements = page.locator(
    '[data-chat-call-id] [data-tool]:not([data-tool=run_code]) [aria-expanded=false]:not([aria-haspopup])',
  )
  // Expanding a row reveals the button for the rest of its card.
  while ((await collapsedElements.count()) > 0)
    await collapsedElements.evaluateAll((elements) => {
      for (const element of elements) (element as HTMLElement).click()
    })
}
