// The translations of the causes of refusals that concern a call's arguments, or the lines that it addresses.
import type { CauseParameters, CharacterDifference } from '../../hashline/card-message.ts'
import { EN, quoteCharacter, quoteText, type Translations, ZH } from './phrases.ts'

type CauseTranslations = Partial<Translations<CauseParameters>>

/** The card shows the closest lines, in which a difference between printable ASCII characters is apparent. */
function isHardToSee(difference: CharacterDifference | undefined): difference is CharacterDifference {
  return difference !== undefined && !/^[ -~]{2}$/.test(difference.actual + difference.requested)
}

export const ARGUMENT_CAUSES = {
  invalidJson: { en: 'The arguments are not valid JSON.', zh: '参数不是有效的 JSON。' },
  unknownArguments: {
    en: ({ names }) => `Unsupported arguments: ${EN.formatList(names)}.`,
    zh: ({ names }) => `不支持的参数：${ZH.formatList(names)}。`,
  },
  invalidArgument: {
    en: ({ name }) => `The argument ${name} is invalid.`,
    zh: ({ name }) => `参数 ${name} 无效。`,
  },
  missingArgument: {
    en: ({ name }) => `The argument ${name} is missing.`,
    zh: ({ name }) => `缺少参数 ${name}。`,
  },
  conflictingArguments: {
    en: ({ names }) => `The arguments ${names.join(' and ')} conflict.`,
    zh: ({ names }) => `参数 ${names.join(' 与 ')} 相互冲突。`,
  },
  malformedItem: { en: 'The edit instruction is malformed.', zh: '编辑指令的格式不正确。' },
  invalidItemCount: {
    en: ({ count, maxCount }) => `The call has ${count} edits; it must have 1 to ${maxCount}.`,
    zh: ({ count, maxCount }) => `此调用包含 ${count} 项编辑，应为 1 到 ${maxCount} 项。`,
  },
  alsoInWithoutReplaceAll: {
    en: 'The call names further files, but has no replace-all to apply to them.',
    zh: '此调用指定了其他文件，却没有可用于这些文件的“全部替换”操作。',
  },
  tooManyFiles: {
    en: ({ count, maxCount }) => `The call names ${count} further files; the maximum is ${maxCount}.`,
    zh: ({ count, maxCount }) => `此调用另外指定了 ${count} 个文件，超过了 ${maxCount} 个的上限。`,
  },
  offsetPastEnd: {
    en: ({ offset, lineCount }) =>
      `Line ${offset} is past the end; the file has ${EN.formatCount(lineCount, 'line')}.`,
    zh: ({ offset, lineCount }) => `第 ${offset} 行超出了文件末尾，文件只有 ${lineCount} 行。`,
  },
  markdownLinkPath: { en: 'The path is a Markdown link.', zh: '给出的是 Markdown 链接，而不是文件路径。' },

  batchAborted: {
    en: ({ failedCount, itemCount }) => `${failedCount} of ${itemCount} edits failed.`,
    zh: ({ failedCount, itemCount }) => `${itemCount} 项编辑中有 ${failedCount} 项失败。`,
  },
  itemFailed: {
    en: ({ itemNumber, path, causes }, formatNested) =>
      `Edit ${itemNumber}${EN.formatFileSuffix(path)}: ${formatNested(causes)}`,
    zh: ({ itemNumber, path, causes }, formatNested) =>
      `第 ${itemNumber} 项${path ? `（${path}）` : ''}：${formatNested(causes)}`,
  },
  overlappingItem: {
    en: ({ itemNumber }) => `It overlaps edit ${itemNumber}.`,
    zh: ({ itemNumber }) => `与第 ${itemNumber} 项编辑的范围重叠。`,
  },
  replacesMovedRange: {
    en: ({ itemNumber }) => `It replaces all lines that edit ${itemNumber} moves.`,
    zh: ({ itemNumber }) => `它会替换第 ${itemNumber} 项编辑要移动的所有行。`,
  },
  circularMoves: {
    en: 'The moves are circular: each ends inside another.',
    zh: '多个移动操作的目标位置互相嵌套，形成了循环。',
  },
  destinationInsideSource: {
    en: (range) => `The destination is inside ${EN.formatRange(range)}, the lines to move.`,
    zh: (range) => `目标位置就在要移动的${ZH.formatRange(range)}之内。`,
  },
  indentOutsideMovedLines: {
    en: ({ path }) => `It reindents lines of ${path} that the call does not move or copy.`,
    zh: ({ path }) => `要调整缩进的行位于 ${path}，但不在此调用移动或复制的范围内。`,
  },
  emptiesFile: { en: 'The edit would leave the file empty.', zh: '此编辑会清空整个文件。' },
  noopLoop: {
    en: ({ count }) => `This edit changes nothing, and was sent ${count} times.`,
    zh: ({ count }) => `此编辑不会带来任何改动，却已连续提交 ${count} 次。`,
  },
} satisfies CauseTranslations

export const TEXT_CAUSES = {
  textNotFound: {
    en: ({ text, line, difference }) =>
      `${quoteText(text)} was not found${line ? ` in line ${line}` : ''}.${isHardToSee(difference) ? ` The closest text has ${quoteCharacter(difference.actual)} instead of ${quoteCharacter(difference.requested)}.` : ''}`,
    zh: ({ text, line, difference }) =>
      `${line ? `第 ${line} 行中` : ''}未找到${quoteText(text)}。${isHardToSee(difference) ? `最接近的文本中是${quoteCharacter(difference.actual)}，而不是${quoteCharacter(difference.requested)}。` : ''}`,
  },
  ambiguousInLine: {
    en: ({ text, line }) => `${quoteText(text)} occurs more than once in line ${line}.`,
    zh: ({ text, line }) => `${quoteText(text)}在第 ${line} 行中出现了不止一次。`,
  },
  ambiguousMatch: {
    en: ({ count }) => `The text to replace is ambiguous: it occurs ${count} times.`,
    zh: ({ count }) => `要替换的文本出现了 ${count} 次，无法确定是哪一处。`,
  },
  nameNotFound: {
    en: ({ text, closestName }) =>
      `The name ${quoteText(text)} was not found.${closestName ? ` The closest name is ${quoteText(closestName)}.` : ''}`,
    zh: ({ text, closestName }) =>
      `未找到名称${quoteText(text)}。${closestName ? `最接近的是${quoteText(closestName)}。` : ''}`,
  },
  onlyInLongerNames: {
    en: ({ text, names }) =>
      `${quoteText(text)} occurs only inside longer names${names ? `: ${EN.formatList(names)}` : ''}.`,
    zh: ({ text, names }) =>
      `${quoteText(text)}只出现在更长的名称中${names ? `：${ZH.formatList(names)}` : ''}。`,
  },
  lacksIndent: {
    en: ({ line }) => `Line ${line} lacks the indentation to remove.`,
    zh: ({ line }) => `第 ${line} 行没有足够的缩进可供减少。`,
  },

  copiedRows: {
    en: 'The new text includes line labels that were copied from a tool result.',
    zh: '新内容混入了从工具结果中复制的行标识。',
  },
  copiedMarker: {
    en: 'The new text includes a marker that was copied from a tool result.',
    zh: '新内容混入了工具结果中的提示标记。',
  },
  nulCharacter: { en: 'The new text contains a NUL character.', zh: '新内容含有 NUL 字符。' },
  replacementCharacter: {
    en: 'The new text contains U+FFFD, which stands for a corrupted character.',
    zh: '新内容含有乱码字符 U+FFFD。',
  },
  toolCallMarkup: {
    en: ({ sample }) => `The new text contains tool call markup: ${quoteText(sample)}.`,
    zh: ({ sample }) => `新内容混入了工具调用标记：${quoteText(sample)}。`,
  },
  placeholderComment: {
    en: ({ comment, deletedLineCount }) =>
      `The placeholder ${quoteText(comment)} would replace ${deletedLineCount} lines of the file.`,
    zh: ({ comment, deletedLineCount }) =>
      `占位注释${quoteText(comment)}会被原样写入，导致 ${deletedLineCount} 行内容丢失。`,
  },
} satisfies CauseTranslations

export const LINE_CAUSES = {
  malformedAnchor: {
    en: 'The model’s reference to a line is malformed.',
    zh: '模型给出的行标识格式不正确。',
  },
  lineNumberAsAnchor: {
    en: ({ line }) => `The model referred to line ${line} by its number, which cannot be verified.`,
    zh: ({ line }) => `模型直接用行号引用了第 ${line} 行，无法确认是否为它读到的那一行。`,
  },
  anchorCaseMismatch: {
    en: ({ line }) => `The model’s reference matches no line of this file. It may have meant line ${line}.`,
    zh: ({ line }) => `模型给出的行标识不属于此文件，它指的可能是第 ${line} 行。`,
  },
  ambiguousSource: {
    en: 'The reference to the source lines is ambiguous, so the model must confirm them.',
    zh: '对来源行的引用有歧义，需要模型确认。',
  },
  anchorOfOtherFile: {
    en: ({ path }) => `The model referred to a line of another file, ${path}.`,
    zh: ({ path }) => `模型引用的行属于另一个文件：${path}。`,
  },
  anchorOfOtherAgent: {
    en: 'The model referred to a line that only another agent has read.',
    zh: '模型引用的行只有其他智能体读取过。',
  },
  unknownAnchor: {
    en: ({ wasAllocated }) =>
      `The model referred to a line that ${wasAllocated ? 'can no longer be located' : 'it was never shown'}.`,
    zh: ({ wasAllocated }) =>
      wasAllocated ? '模型引用的行已无法定位。' : '模型引用了一个它从未读到过的行。',
  },
  fileNotRead: { en: 'The model has not read this file.', zh: '模型尚未读取此文件。' },
  lineReplaced: {
    en: ({ line, isExternal }) =>
      `The line to edit, near line ${line}, was ${isExternal ? 'changed or deleted externally, or has an ambiguous duplicate' : 'replaced by an earlier change of the model'}.`,
    zh: ({ line, isExternal }) =>
      `要编辑的行（第 ${line} 行附近）已被${isExternal ? '外部修改或删除，或与重复的行无法区分' : '模型先前的改动替换'}。`,
  },

  rangeChanged: {
    en: (range) =>
      `The text of ${EN.formatRange(range)} ${range.isExternal ? 'changed externally after the model read it' : 'was changed by an earlier call of this step'}.`,
    zh: (range) =>
      `${ZH.formatRange(range)}${range.isExternal ? '在模型读取之后被外部修改过' : '已被本步骤中较早的调用修改'}。`,
  },
  rangeNotShown: {
    en: (range) =>
      range.unshownLineCount > 0 && range.last > range.first
        ? `The model has not seen ${range.unshownLineCount} of ${EN.formatRange(range)}.`
        : `The model has not seen ${EN.formatRange(range)}, or no longer has that text in its context.`,
    zh: (range) =>
      range.unshownLineCount > 0 && range.last > range.first
        ? `${ZH.formatRange(range)}中有 ${range.unshownLineCount} 行模型没有读到过。`
        : `模型没有读到过${ZH.formatRange(range)}，或该内容已不在其上下文中。`,
  },
  rangeTruncated: {
    en: (range) => `The model saw ${EN.formatRange(range)} truncated, so it cannot rewrite that text.`,
    zh: (range) => `模型读到的${ZH.formatRange(range)}经过截断，因此不能整行重写。`,
  },
  extentChanged: {
    en: (range) => `The definition changed externally, and now spans ${EN.formatRange(range)}.`,
    zh: (range) => `该定义已被外部修改，现位于${ZH.formatRange(range)}。`,
  },
  staleMatches: {
    en: ({ text, count }) =>
      `${quoteText(text)} occurs ${EN.formatCount(count, 'time')} in lines that changed after the model read them.`,
    zh: ({ text, count }) => `${quoteText(text)}有 ${count} 处位于模型读取之后发生变化的行中。`,
  },
  duplicateMatchChanged: {
    en: ({ line }) =>
      `The text to replace now occurs only at line ${line}, but the model may have meant a line that has since changed.`,
    zh: ({ line }) => `要替换的文本现在只出现在第 ${line} 行，但模型指的可能是另一处已发生变化的内容。`,
  },
  dropsPrefix: {
    en: 'The edit would remove decorators, annotations or comments that the model has not seen.',
    zh: '此编辑会删除模型没有读到过的装饰器、注解或注释。',
  },
  dropsSharedLines: {
    en: 'The edit would remove lines that the model has not seen, and that other sections depend on.',
    zh: '此编辑会删除模型没有读到过、且其他章节仍在引用的行。',
  },
  changedDuringApproval: {
    en: 'The file changed during approval, so the change is not the one approved.',
    zh: '文件在审批期间发生了变化，实际改动已与批准的内容不一致。',
  },
  changedDuringWrite: {
    en: 'Another program changed the file during the write.',
    zh: '写入期间，文件被其他程序修改了。',
  },
  staleVersion: {
    en: 'The file was created, changed or deleted after the model last read it.',
    zh: '模型上次读取之后，文件已被创建、修改或删除。',
  },
  overwritesChanges: {
    en: ({ isExternal }) =>
      `The write would overwrite ${isExternal ? 'external changes' : 'changes'} that the model has not seen.`,
    zh: ({ isExternal }) => `此次写入会覆盖模型尚未看到的${isExternal ? '外部修改' : '改动'}。`,
  },
  inFile: {
    en: ({ path, messages }, formatNested) => `${path}: ${formatNested(messages)}`,
    zh: ({ path, messages }, formatNested) => `${path}：${formatNested(messages)}`,
  },
} satisfies CauseTranslations
