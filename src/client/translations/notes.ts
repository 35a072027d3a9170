// The translations of the notes on a result.
import type { IndentStyle, NoteParameters, SymbolMatch, TruncatedList } from '../../hashline/card-message.ts'
import type { UnsupportedReason } from '../../hashline/syntax.ts'
import { EN, type Language, quoteCharacter, quoteText, type Translations, ZH } from './phrases.ts'
import { formatSyntaxDetail } from './syntax-errors.ts'

const UNSUPPORTED_REASONS: Readonly<Record<UnsupportedReason, Record<Language, string>>> = {
  'no grammar': { en: 'there is no grammar for this file type', zh: '不支持解析此类文件' },
  'too large': { en: 'the file is too large to parse', zh: '文件过大，无法解析' },
  'not loaded': { en: 'the grammar is not loaded', zh: '语法解析器尚未加载' },
}

const CHINESE_INDENT_STYLES: Readonly<Record<IndentStyle, string>> = { tabs: '制表符', spaces: '空格' }

function formatEnglishMatch({ lines, isDeclaration }: SymbolMatch): string {
  const location = EN.formatLineList({ items: lines, omittedCount: 0 })
  return `${isDeclaration ? 'a likely declaration' : 'only a mention'} at ${location}`
}

function formatChineseMatch({ lines, isDeclaration }: SymbolMatch): string {
  const location = ZH.formatLineList({ items: lines, omittedCount: 0 })
  return isDeclaration ? `在${location}找到疑似声明` : `仅在${location}找到对它的提及`
}

function formatEnglishContext(count: number, context: string): string {
  return count === 1 ? `1 in a ${context}` : `${count} in ${context}s`
}

/** A location has a path only if the call changed several files. */
const hasPaths = ({ items }: TruncatedList): boolean => String(items[0]).includes(':')

export const NOTE_TRANSLATIONS: Translations<NoteParameters> = {
  syntaxError: {
    en: ({ line, path, detail }) =>
      `Syntax error near line ${line}${EN.formatFileSuffix(path)}${formatSyntaxDetail(detail, 'en')}.`,
    zh: ({ line, path, detail }) =>
      `${ZH.formatFilePrefix(path)}第 ${line} 行附近有语法错误${formatSyntaxDetail(detail, 'zh')}。`,
  },
  moreSyntaxErrors: {
    en: ({ locations }) => `More syntax errors: ${EN.formatList(locations)}.`,
    zh: ({ locations }) => `${ZH.formatList(locations)}也有语法错误。`,
  },
  syntaxNotChecked: {
    en: ({ paths }) => `The syntax was not checked in ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `${ZH.formatList(paths)}未做语法检查。`,
  },
  removedDefinitions: {
    en: ({ names, path }) =>
      `The change removes ${names ? `the definition of ${EN.formatList(names)}` : 'a definition'}${EN.formatFileSuffix(path)}.`,
    zh: ({ names, path }) =>
      `此改动删除了${path ? ` ${path} 中` : ''}${names ? ` ${ZH.formatList(names)}的` : '部分'}定义。`,
  },
  overlongLines: {
    en: ({ lines, width, path }) =>
      `Wider than the ${width} columns of the other lines${EN.formatFileSuffix(path)}: ${EN.formatLineList(lines)}.`,
    zh: ({ lines, width, path }) =>
      `${ZH.formatFilePrefix(path)}${ZH.formatLineList(lines)}超出了其余代码的行宽（${width} 列）。`,
  },
  moreOverlongLines: { en: 'More files have overlong lines.', zh: '其他文件中也有超宽的行。' },

  duplicatedLines: {
    en: ({ line, lineCount, side }) =>
      `The new text at line ${line} repeats the ${lineCount === 1 ? 'line' : `${lineCount} lines`} ${side} it.`,
    zh: ({ line, lineCount, side }) =>
      `第 ${line} 行处的新内容与其${side === 'above' ? '上' : '下'}方的 ${lineCount} 行重复。`,
  },
  escapedNewline: {
    en: ({ line }) => `Line ${line} has \\n as two characters, not as a line break.`,
    zh: ({ line }) => `第 ${line} 行中的 \\n 是两个字面字符，而不是换行。`,
  },
  retypedCharacter: {
    en: ({ line, original, replacement }) =>
      `The change at line ${line} replaces ${quoteCharacter(original)} with ${quoteCharacter(replacement)}.`,
    zh: ({ line, original, replacement }) =>
      `第 ${line} 行处的改动把${quoteCharacter(original)} 换成了${quoteCharacter(replacement)}。`,
  },
  mixedIndent: {
    en: ({ line, newStyle, surroundingStyle }) =>
      `The new text at line ${line} is indented with ${newStyle}; the lines around it use ${surroundingStyle}.`,
    zh: ({ line, newStyle, surroundingStyle }) =>
      `第 ${line} 行处的新内容用${CHINESE_INDENT_STYLES[newStyle]}缩进，而周围的行用${CHINESE_INDENT_STYLES[surroundingStyle]}。`,
  },
  escapedTag: {
    en: ({ line, tag }) =>
      `The new text at line ${line} has the escaped tag ${quoteText(tag)}; the old tags were not escaped.`,
    zh: ({ line, tag }) => `第 ${line} 行处的新内容含有转义后的标签${quoteText(tag)}，而原来的标签并未转义。`,
  },

  replacedAll: {
    en: ({ text, count, stringCount, commentCount }) => {
      const parts = [
        stringCount > 0 && formatEnglishContext(stringCount, 'string'),
        commentCount > 0 && formatEnglishContext(commentCount, 'comment'),
      ].filter(Boolean)
      return `Replaced ${EN.formatCount(count, 'occurrence')} of ${quoteText(text)}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}.`
    },
    zh: ({ text, count, stringCount, commentCount }) => {
      const parts = [
        stringCount > 0 && `字符串中 ${stringCount} 处`,
        commentCount > 0 && `注释中 ${commentCount} 处`,
      ].filter(Boolean)
      return `已替换 ${count} 处${quoteText(text)}${parts.length > 0 ? `（${parts.join('，')}）` : ''}。`
    },
  },
  skippedNames: {
    en: ({ names }) =>
      `Longer names that contain it were not changed${names ? `: ${EN.formatList(names)}` : ''}.`,
    zh: ({ names }) => `包含它的更长名称未作改动${names ? `：${ZH.formatList(names)}` : ''}。`,
  },
  renamedInStrings: {
    en: ({ locations }) =>
      `The rename also changed strings, at ${hasPaths(locations) ? EN.formatList(locations) : EN.formatLineList(locations)}.`,
    zh: ({ locations }) =>
      `重命名还改动了${hasPaths(locations) ? ` ${ZH.formatList(locations)}` : ZH.formatLineList(locations)}中的字符串。`,
  },
  filesWithoutMatch: {
    en: ({ paths }) => `No match in ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `${ZH.formatList(paths)}中没有匹配项。`,
  },

  reversedRange: {
    en: (range) => `The model gave the ends of ${EN.formatRange(range)} in reverse order; they were swapped.`,
    zh: (range) => `模型把${ZH.formatRange(range)}的起止写反了，已自动调换。`,
  },
  stringsNotReindented: {
    en: 'The contents of multi-line strings were not reindented.',
    zh: '多行字符串的内容保持原有缩进。',
  },
  reformattedExternally: {
    en: 'These lines had been reformatted externally, so the new text may not match their formatting.',
    zh: '这些行此前已被外部重新格式化，新内容的格式可能与之不一致。',
  },
  externalChangesKept: {
    en: 'The file had changed externally; those changes are kept.',
    zh: '文件此前已被外部修改，这些修改均已保留。',
  },
  lostLines: {
    en: ({ path, lines, omittedCount }) => {
      const items = lines.map(
        ({ line, text, isRemoved }) =>
          `former line ${line}${text === undefined ? '' : ` ${quoteText(text)}`} was ${isRemoved ? 'removed' : 'altered'}`,
      )
      return `Lines that the model wrote in ${path} changed externally: ${EN.formatList({ items, omittedCount })}.`
    },
    zh: ({ path, lines, omittedCount }) => {
      const items = lines.map(
        ({ line, text, isRemoved }) =>
          `原第 ${line} 行${text === undefined ? '' : quoteText(text)}被${isRemoved ? '删除' : '修改'}`,
      )
      return `模型写入 ${path} 的内容已被外部改动：${items.join('；')}${omittedCount > 0 ? `；另有 ${omittedCount} 行` : ''}。`
    },
  },
  moreLostLines: {
    en: ({ paths }) => `Lines that the model wrote in ${EN.formatList(paths)} changed externally too.`,
    zh: ({ paths }) => `模型写入 ${ZH.formatList(paths)}的内容也已被外部改动。`,
  },
  ignoredArguments: {
    en: ({ names }) => `Unsupported arguments were ignored: ${EN.formatList(names)}.`,
    zh: ({ names }) => `已忽略不支持的参数：${ZH.formatList(names)}。`,
  },

  convertedEncoding: {
    en: ({ from, to }) => `The file was converted from ${from} to ${to}.`,
    zh: ({ from, to }) => `文件编码已从 ${from} 转换为 ${to}。`,
  },
  formatKept: {
    en: 'The file is unchanged, because a write keeps its BOM and line endings.',
    zh: '文件没有变化：写入会保留原有的 BOM 和换行符。',
  },
  similarFileExists: {
    en: ({ path }) => `A file with a similar name already exists: ${path}.`,
    zh: ({ path }) => `已有名称相近的文件：${path}。`,
  },

  alreadyRevertedExternally: {
    en: 'That change was already reverted externally.',
    zh: '该改动已在外部被还原。',
  },
  alreadyRevertedInStep: {
    en: ({ path }) => `An earlier undo of this step already reverted ${path}.`,
    zh: ({ path }) => `本步骤中较早的一次撤销已还原 ${path}。`,
  },
  revertedEarlierSession: { en: 'That change was made by an earlier session.', zh: '该改动来自之前的会话。' },
  restoredPreviousText: {
    en: 'The previous text was restored over later changes. Another undo reverts this restoration.',
    zh: '已恢复原先的内容，并覆盖了其后的改动。再次撤销即可取消本次恢复。',
  },
  restoredRawBytes: {
    en: ({ path }) => `${path} was restored to its earlier bytes, which are not UTF-8 text.`,
    zh: ({ path }) => `${path} 已恢复为原先的字节内容（不是 UTF-8 文本）。`,
  },

  noOutline: {
    en: ({ reason }) => `No outline: ${UNSUPPORTED_REASONS[reason].en}.`,
    zh: ({ reason }) => `无法生成大纲：${UNSUPPORTED_REASONS[reason].zh}。`,
  },
  noSymbols: {
    en: ({ reason }) => `No symbols: ${UNSUPPORTED_REASONS[reason].en}.`,
    zh: ({ reason }) => `无法提取符号：${UNSUPPORTED_REASONS[reason].zh}。`,
  },
  outlinePage: {
    en: ({ shownCount, totalCount, nextLine }) =>
      `This is one page of the outline: ${shownCount} of ${totalCount} definitions. The rest start at line ${nextLine}.`,
    zh: ({ shownCount, totalCount, nextLine }) =>
      `这只是大纲的一页：共 ${totalCount} 个定义，显示了 ${shownCount} 个；其余从第 ${nextLine} 行开始。`,
  },
  outlineRange: {
    en: (range) => `The outline covers only ${EN.formatRange(range)}.`,
    zh: (range) => `大纲只包含${ZH.formatRange(range)}。`,
  },
  innerDefinitionsOmitted: {
    en: ({ count }) => `Inner definitions are not listed (${count}).`,
    zh: ({ count }) => `另有 ${count} 个内层定义未列出。`,
  },
  symbolTruncated: {
    en: ({ nextLine }) => `Only a part was read. The rest starts at line ${nextLine}.`,
    zh: ({ nextLine }) => `只读取了一部分；其余从第 ${nextLine} 行开始。`,
  },
  contextReduced: {
    en: ({ lineCount }) => `The context was reduced to ${EN.formatCount(lineCount, 'line')}.`,
    zh: ({ lineCount }) => `上下文已缩减为 ${lineCount} 行。`,
  },
  wholeDefinitionsOmitted: {
    en: 'The result is too large to include every definition whole.',
    zh: '结果过大，未能完整包含所有定义。',
  },
  noEnclosingDefinition: {
    en: ({ matchCount }) =>
      `Matches with no enclosing definition that fits have only a few lines of context (${matchCount}).`,
    zh: ({ matchCount }) => `${matchCount} 处匹配没有大小合适的外层定义，只显示了几行上下文。`,
  },
  guardedContext: {
    en: ({ paths }) => `A guard allows only the matching lines of ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `受访问规则限制，${ZH.formatList(paths)}只显示匹配行。`,
  },
  ignoredSearchOptions: {
    en: ({ keys }) => `The search ignored ${EN.formatList(keys)}.`,
    zh: ({ keys }) => `搜索时 ${ZH.formatList(keys)}被忽略。`,
  },
  notSearched: {
    en: ({ paths }) => `Not UTF-8, so not searched for non-ASCII text: ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `${ZH.formatList(paths)}不是 UTF-8 编码，未搜索其中的非 ASCII 文本。`,
  },
  noDefinitionsInRange: {
    en: (range) => `No definitions in ${EN.formatRange(range)}.`,
    zh: (range) => `${ZH.formatRange(range)}中没有定义。`,
  },
  noSuchLine: {
    en: ({ line }) => `The file has no line ${line}.`,
    zh: ({ line }) => `文件中没有第 ${line} 行。`,
  },
  noSuchDefinition: {
    en: ({ name, match }) =>
      `No definition of ${quoteText(name)}.${match ? ` A text search found ${formatEnglishMatch(match)}.` : ''}`,
    zh: ({ name, match }) =>
      `未找到${quoteText(name)}的定义。${match ? `文本搜索${formatChineseMatch(match)}。` : ''}`,
  },
  textSearch: {
    en: ({ name, match }) =>
      `A text search for ${quoteText(name)} found ${match ? formatEnglishMatch(match) : 'nothing'}.`,
    zh: ({ name, match }) =>
      `按文本搜索${quoteText(name)}，${match ? formatChineseMatch(match) : '没有结果'}。`,
  },
  symbolBeforeOffset: {
    en: ({ line }) => `The symbol ends at line ${line}, before the first requested line.`,
    zh: ({ line }) => `该符号结束于第 ${line} 行，在请求的起始行之前。`,
  },

  linesWithheld: {
    en: 'A guard or a mask on reading hides some of these lines from the model.',
    zh: '其中部分行受读取限制或已脱敏，模型看不到原文。',
  },
  moreNotes: {
    en: ({ count }) => `${EN.formatCount(count, 'more note')} not shown.`,
    zh: ({ count }) => `另有 ${count} 条提示未显示。`,
  },
}
