import { useSyncExternalStore } from 'react'
import type { Operation } from './requested-edits.ts'
import { EN, type Language } from './translations/phrases.ts'

const { formatCount } = EN

export const ENGLISH_TITLES = {
  edit: 'Edit',
  write: 'Write',
  undo: 'Undo',
  read: 'Read',
  outline: 'Outline',
  skill: 'Read reference',
  grep: 'Grep',
}

const ENGLISH_MESSAGES = {
  ...ENGLISH_TITLES,
  preparing: 'Preparing',
  running: 'Running',
  failed: 'Failed',
  stopped: 'Stopped',
  inspect: 'Inspect',
  copy: 'Copy',
  copied: 'Copied',
  wrap: 'Wrap lines',
  unwrap: 'Do not wrap lines',
  awaitingApproval: 'Waiting for approval',
  reject: 'Reject',
  allowOnce: 'Allow once',
  escalation: (mode: string, justification: string): string =>
    `This change needs ${mode} permissions: ${justification}`,
  partOfCall: 'part of the change above',
  unchanged: 'No changes',
  syntax: 'Syntax error',
  ending: 'Only the line ending changed',
  newFile: 'New file',
  previousOmitted: 'The previous content of the file is replaced, and not shown',
  bomAdded: 'Byte order mark added',
  bomRemoved: 'Byte order mark removed',
  finalNewlineAdded: 'Final newline added',
  finalNewlineRemoved: 'Final newline removed',
  encodingChanged: (from: string, to: string): string => `Encoding changed from ${from} to ${to}`,
  endingsChanged: (from: string, to: string, lineCount: number): string =>
    `${formatCount(lineCount, 'line ending')} changed from ${from} to ${to}`,
  changeTruncated: 'The change goes on past the cut',
  showLess: 'Show less',
  expandAll: 'Expand all',
  collapseAll: 'Collapse all',
  partial: 'Part of this change is too large to show, and will be written too.',
  files: (fileCount: number): string => formatCount(fileCount, 'file'),
  moreFiles: (fileCount: number): string => `and ${formatCount(fileCount, 'more file')}`,
  moved: (lineCount: number): string => `${lineCount} moved`,
  changed: (lineCount: number): string => `${lineCount} changed`,
  alsoChanged: ', and changed',
  movedTo: (lineCount: number, lineNumber: number, path?: string): string =>
    `${formatCount(lineCount, 'line')} moved to line ${lineNumber}${path ? ` of ${path}` : ''}`,
  movedFrom: (lineCount: number, lineNumber: number, path?: string): string =>
    `${formatCount(lineCount, 'line')} moved here from line ${lineNumber}${path ? ` of ${path}` : ''}`,
  columns: (first: number, last: number): string => `cut to columns ${first}–${last}`,
  linesOmitted: (lineCount: number): string => `${formatCount(lineCount, 'more line')} not shown`,
  hunksOmitted: (hunkCount: number): string => `${formatCount(hunkCount, 'more place')} changed, not shown`,
  showMore: (lineCount: number): string => `Show ${formatCount(lineCount, 'more line')}`,
  shownLines: (lineCount: number, total: number): string => `${lineCount} of ${formatCount(total, 'line')}`,
  lines: (lineCount: number): string => formatCount(lineCount, 'line'),
  matches: (matchCount: number): string => `${matchCount} ${matchCount === 1 ? 'match' : 'matches'}`,
  lineRange: (first: number, last: number): string => `Lines ${first}–${last}`,
  withheld: 'withheld',
  fold: (first: number, last: number): string => `Lines ${first}–${last} are unchanged since the last read`,
  nothingWritten: 'Nothing was written',
  fileNotChanged: 'The file was not changed',
  currentContent: (path: string): string => `${path} at the time of the call`,
  alsoIn: (paths: readonly string[]): string => `Also in ${paths.join(', ')}`,
  operations: {
    replace: 'Replace lines with',
    delete: 'Delete lines',
    after: 'Insert after a line',
    before: 'Insert before a line',
    append: 'Insert at the end of the file',
    prepend: 'Insert at the start of the file',
    in: 'Replace in one line',
    every: 'Replace every match',
    word: 'Rename',
    move: 'Move lines',
    copy: 'Copy lines',
    indent: 'Indent lines',
    dedent: 'Dedent lines',
    other: 'Edit lines',
  } satisfies Record<Operation, string>,
  currentLines: (lineNumber: number, path?: string): string =>
    `Now at line ${lineNumber}${path ? ` of ${path}` : ''}`,
}

export type Messages = typeof ENGLISH_MESSAGES

const CHINESE_MESSAGES: Messages = {
  edit: '编辑',
  write: '写入',
  undo: '撤销',
  read: '读取',
  outline: '大纲',
  skill: '读取参考资料',
  grep: '搜索',
  preparing: '准备中',
  running: '运行中',
  failed: '失败',
  stopped: '已停止',
  inspect: '查看',
  copy: '复制',
  copied: '复制成功',
  wrap: '自动换行',
  unwrap: '取消自动换行',
  awaitingApproval: '等待审批',
  reject: '拒绝',
  allowOnce: '允许一次',
  escalation: (mode, justification) => `此改动需要 ${mode} 权限：${justification}`,
  partOfCall: '上方改动的一部分',
  unchanged: '没有改动',
  syntax: '语法错误',
  ending: '仅换行符有变化',
  newFile: '新文件',
  previousOmitted: '文件的原有内容被替换，未显示',
  bomAdded: '添加了 BOM',
  bomRemoved: '移除了 BOM',
  finalNewlineAdded: '添加了文件末尾的换行符',
  finalNewlineRemoved: '移除了文件末尾的换行符',
  encodingChanged: (from, to) => `编码由 ${from} 改为 ${to}`,
  endingsChanged: (from, to, lineCount) => `${lineCount} 行的换行符由 ${from} 改为 ${to}`,
  changeTruncated: '截断处之后还有改动',
  showLess: '收起',
  expandAll: '全部展开',
  collapseAll: '全部收起',
  partial: '改动过大，有一部分未显示；这部分同样会写入。',
  files: (fileCount) => `${fileCount} 个文件`,
  moreFiles: (fileCount) => `及另外 ${fileCount} 个文件`,
  moved: (lineCount) => `移动 ${lineCount} 行`,
  changed: (lineCount) => `修改 ${lineCount} 行`,
  alsoChanged: '，且有修改',
  movedTo: (lineCount, lineNumber, path) =>
    `${lineCount} 行移至${path ? ` ${path} ` : ''}第 ${lineNumber} 行`,
  movedFrom: (lineCount, lineNumber, path) =>
    `${lineCount} 行从${path ? ` ${path} ` : ''}第 ${lineNumber} 行移到此处`,
  columns: (first, last) => `仅显示第 ${first}–${last} 列`,
  linesOmitted: (lineCount) => `另有 ${lineCount} 行未显示`,
  hunksOmitted: (hunkCount) => `另有 ${hunkCount} 处改动未显示`,
  showMore: (lineCount) => `展开其余 ${lineCount} 行`,
  shownLines: (lineCount, total) => `显示 ${lineCount} / ${total} 行`,
  lines: (lineCount) => `${lineCount} 行`,
  matches: (matchCount) => `${matchCount} 处匹配`,
  lineRange: (first, last) => `第 ${first}–${last} 行`,
  withheld: '已隐去',
  fold: (first, last) => `第 ${first}–${last} 行自上次读取后未变`,
  nothingWritten: '未写入任何内容',
  fileNotChanged: '文件未被修改',
  currentContent: (path) => `调用时 ${path} 的内容`,
  alsoIn: (paths) => `同时应用于 ${paths.join('、')}`,
  operations: {
    replace: '将若干行替换为',
    delete: '删除若干行',
    after: '在某行之后插入',
    before: '在某行之前插入',
    append: '在文件末尾插入',
    prepend: '在文件开头插入',
    in: '行内替换',
    every: '全部替换',
    word: '重命名',
    move: '移动若干行',
    copy: '复制若干行',
    indent: '增加缩进',
    dedent: '减少缩进',
    other: '编辑若干行',
  },
  currentLines: (lineNumber, path) => `${path ? `${path} ` : ''}第 ${lineNumber} 行起的当前内容`,
}

function subscribeToLanguage(listener: () => void): () => void {
  const observer = new MutationObserver(listener)
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  return () => observer.disconnect()
}

/** Returns the language for the page's `lang`, which follows dsh's setting. The default is English. */
export function useLanguage(): Language {
  return useSyncExternalStore(subscribeToLanguage, () =>
    document.documentElement.lang.startsWith('zh') ? 'zh' : 'en',
  )
}

/** Returns the messages in the page's language. */
export function useMessages(): Messages {
  return useLanguage() === 'zh' ? CHINESE_MESSAGES : ENGLISH_MESSAGES
}
