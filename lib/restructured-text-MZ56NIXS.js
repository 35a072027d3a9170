// Generated from src/ by `npm run build`. Do not edit.
import {
  findSections
} from "./chunk-CD3OCT3G.js";
import {
  nestEntries,
  truncateSignature
} from "./chunk-RWQKTZEP.js";

// src/syntax/formats/restructured-text.ts
var ADORNMENT_PATTERN = /^([!-/:-@[-`{-~])\1*\s*$/;
var MIN_SHORT_ADORNMENT_LENGTH = 4;
var TARGET_PATTERN = /^\.\. _.*:\s*$/;
function findTargetStart(lines, lineIndex) {
  let start = lineIndex;
  for (let index = lineIndex - 1; index >= 0; index--) {
    if (TARGET_PATTERN.test(lines.getLineText(index))) start = index;
    else if (lines.getFirstCharacter(index) !== "") break;
  }
  return start;
}
function findHeadings(lines) {
  const headings = [];
  const styles = [];
  let previousUnderlineIndex = -1;
  for (let titleIndex = 0; titleIndex < lines.lineCount; titleIndex++) {
    const underline = lines.getLineText(titleIndex + 1).trimEnd();
    const title = lines.getLineText(titleIndex).trim();
    if (!ADORNMENT_PATTERN.test(underline) || title === "" || ADORNMENT_PATTERN.test(title)) continue;
    if (underline.length < Math.min(title.length, MIN_SHORT_ADORNMENT_LENGTH)) continue;
    const hasOverline = titleIndex - 1 > previousUnderlineIndex && lines.getLineText(titleIndex - 1).trimEnd() === underline;
    const start = hasOverline ? titleIndex - 1 : titleIndex;
    const previousLine = lines.getLineText(start - 1);
    const startsBlock = start - 1 === previousUnderlineIndex || /^(\s|$|\.\. )/.test(previousLine);
    if (!startsBlock || !hasOverline && lines.getIndentLength(titleIndex) > 0) continue;
    const style = underline.charAt(0).repeat(hasOverline ? 2 : 1);
    if (!styles.includes(style)) styles.push(style);
    const level = styles.indexOf(style) + 1;
    headings.push({ level, lineIndex: findTargetStart(lines, start), title });
    previousUnderlineIndex = titleIndex + 1;
  }
  return headings;
}
var restructuredTextParser = {
  parse: (lines) => ({
    lines,
    getOutline: () => nestEntries(
      findSections(findHeadings(lines), lines.lineCount).map(({ title, span }) => ({
        ...span,
        name: title,
        signature: truncateSignature(title, 60)
      }))
    ),
    findNamesInSpan: (span) => lines.getSpanText(span).match(/^.*\w.*(?=\n([^\w\s])\1+ *$)/gm) ?? []
  })
};
export {
  restructuredTextParser
};
