const MAX_NAME_COUNT = 100

/** Returns the names by which `symbol` finds a style rule: each selector of its list, and each class and id. */
export function findSelectorNames(selectorList: string): string[] {
  if (selectorList.startsWith('@')) return []
  const text = selectorList.replace(/\/\*[\s\S]*?\*\//g, '').replace(/\s+/g, ' ')
  const selectors = text.split(/,(?![^([]{0,200}[)\]])/).map((selector) => selector.trim())
  const simpleSelectors = text.replace(/\[.*?\]/g, '').match(/[.#%][\p{L}_-](?:[\p{L}\p{N}_-]|\\.)*/gu) ?? []
  return [...new Set([...selectors, ...simpleSelectors])].slice(0, MAX_NAME_COUNT)
}
