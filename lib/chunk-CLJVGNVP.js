// Generated from src/ by `npm run build`. Do not edit.

// src/syntax/selector-names.ts
var MAX_NAME_COUNT = 100;
function findSelectorNames(selectorList) {
  if (selectorList.startsWith("@")) return [];
  const text = selectorList.replace(/\/\*[\s\S]*?\*\//g, "").replace(/\s+/g, " ");
  const selectors = text.split(/,(?![^([]{0,200}[)\]])/).map((selector) => selector.trim());
  const simpleSelectors = text.replace(/\[.*?\]/g, "").match(/[.#%][\p{L}_-](?:[\p{L}\p{N}_-]|\\.)*/gu) ?? [];
  return [.../* @__PURE__ */ new Set([...selectors, ...simpleSelectors])].slice(0, MAX_NAME_COUNT);
}

export {
  findSelectorNames
};
