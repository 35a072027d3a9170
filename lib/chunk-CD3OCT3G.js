// Generated from src/ by `npm run build`. Do not edit.

// src/syntax/formats/sections.ts
function findSections(headings, lineCount) {
  const maxLevel = headings.reduce((maximum, { level }) => Math.max(maximum, level), 0);
  const sectionEnds = new Array(maxLevel).fill(lineCount);
  const sections = headings.toReversed().map((heading) => {
    const span = { start: heading.lineIndex, end: sectionEnds[heading.level - 1] ?? lineCount };
    sectionEnds.fill(span.start, heading.level - 1);
    return { ...heading, span };
  });
  return sections.reverse();
}

export {
  findSections
};
