// Generated from src/ by `npm run build`. Do not edit.

// src/hashline/text/common-affixes.ts
function findEqualLength(maxLength, isEqual) {
  let length = 0;
  for (let chunkLength = 1 << 16; chunkLength >= 1; chunkLength >>= 2) {
    while (length + chunkLength <= maxLength && isEqual(length, length + chunkLength)) length += chunkLength;
  }
  return length;
}
function getCommonAffixLengths(firstSequence, secondSequence) {
  const maxLength = Math.min(firstSequence.length, secondSequence.length);
  const prefixLength = findEqualLength(
    maxLength,
    (start, end) => firstSequence.compare(secondSequence, start, end, start, end) === 0
  );
  const isSuffixEqual = (start, end) => firstSequence.compare(
    secondSequence,
    secondSequence.length - end,
    secondSequence.length - start,
    firstSequence.length - end,
    firstSequence.length - start
  ) === 0;
  return [prefixLength, findEqualLength(maxLength - prefixLength, isSuffixEqual)];
}
function getCommonStringAffixLengths(firstSequence, secondSequence) {
  const maxLength = Math.min(firstSequence.length, secondSequence.length);
  const prefixLength = findEqualLength(
    maxLength,
    (start, end) => firstSequence.slice(start, end) === secondSequence.slice(start, end)
  );
  const isSuffixEqual = (start, end) => firstSequence.slice(firstSequence.length - end, firstSequence.length - start) === secondSequence.slice(secondSequence.length - end, secondSequence.length - start);
  return [prefixLength, findEqualLength(maxLength - prefixLength, isSuffixEqual)];
}

export {
  getCommonAffixLengths,
  getCommonStringAffixLengths
};
