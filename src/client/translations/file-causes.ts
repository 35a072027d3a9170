// The translations of the causes of refusals that concern a file, access to it, or its undo log.
import type { ApprovalFailure, CauseParameters, DiskErrorCode } from '../../hashline/card-message.ts'
import { EN, type Language, quoteCharacter, quoteText, type Translations, ZH } from './phrases.ts'

type CauseTranslations = Partial<Translations<CauseParameters>>

const DISK_ERRORS: Readonly<Record<DiskErrorCode, Record<Language, string>>> = {
  ENOSPC: { en: 'The disk is full.', zh: '磁盘空间不足。' },
  EDQUOT: { en: 'The disk quota is exceeded.', zh: '已超出磁盘配额。' },
  EROFS: { en: 'The disk is read-only.', zh: '磁盘为只读。' },
  EFBIG: { en: 'The file would exceed the system’s size limit.', zh: '文件大小会超出系统限制。' },
  EIO: { en: 'The disk reported an I/O error.', zh: '磁盘发生 I/O 错误。' },
}

const APPROVAL_FAILURES: Readonly<Record<ApprovalFailure, Record<Language, string>>> = {
  rejected: { en: 'The approval request was rejected.', zh: '审批请求已被拒绝。' },
  cancelled: { en: 'The approval request was cancelled.', zh: '审批请求已取消。' },
  unavailable: {
    en: 'The call needs approval, and no user was available.',
    zh: '此调用需要审批，但当前无人可以审批。',
  },
}

const formatEncoding = (encoding: string): string => (encoding === 'utf8' ? 'UTF-8' : encoding)

export const FILE_CAUSES = {
  fileNotFound: {
    en: ({ similarPaths }) =>
      `The file does not exist.${similarPaths.length > 0 ? ` Similar names: ${similarPaths.join(', ')}.` : ''}`,
    zh: ({ similarPaths }) =>
      `文件不存在。${similarPaths.length > 0 ? `名称相近的文件：${similarPaths.join('、')}。` : ''}`,
  },
  notRegularFile: {
    en: ({ isDirectory }) => `The path is ${isDirectory ? 'a directory' : 'not a regular file'}.`,
    zh: ({ isDirectory }) => (isDirectory ? '该路径是一个目录。' : '该路径不是普通文件。'),
  },
  binaryFile: { en: 'The file is binary.', zh: '这是二进制文件。' },
  unreadableAfterExternalChange: {
    en: 'The file changed externally, and is now too large or no longer text in its encoding.',
    zh: '文件已被外部修改，现在过大，或无法再按原编码读取。',
  },
  fileTooLarge: {
    en: 'Files over 32 MiB or 1,000,000 lines cannot be edited.',
    zh: '无法编辑超过 32 MiB 或 100 万行的文件。',
  },
  totalSizeExceeded: {
    en: 'The files of the call total more than 128 MiB.',
    zh: '此调用涉及的文件总大小超过了 128 MiB。',
  },
  tooManyMatches: {
    en: 'The call would replace more than 250,000 matches.',
    zh: '此调用要替换的匹配项超过了 25 万处。',
  },
  largeNotUtf8: { en: 'A file of this size can be read only as UTF-8.', zh: '文件过大，只能按 UTF-8 读取。' },
  diskError: { en: ({ code }) => DISK_ERRORS[code].en, zh: ({ code }) => DISK_ERRORS[code].zh },
  win32Error: {
    en: ({ code }) => `Windows reported Win32 error ${code}.`,
    zh: ({ code }) => `Windows 返回了 Win32 错误 ${code}。`,
  },
  lockTimeout: {
    en: ({ timeoutSeconds }) =>
      `Another dsh process did not release its write lock within ${timeoutSeconds} seconds.`,
    zh: ({ timeoutSeconds }) => `另一个 dsh 进程在 ${timeoutSeconds} 秒内未释放写锁。`,
  },
  rollbackFailed: {
    en: ({ paths }) =>
      `These files were already changed, and could not be rolled back: ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `以下文件已被修改，且未能回滚：${ZH.formatList(paths)}。`,
  },
  hostError: {
    en: ({ detail }) => `The file could not be accessed: ${detail}`,
    zh: ({ detail }) => `无法访问文件：${detail}`,
  },
  internalError: {
    en: ({ detail }) => `dsh-better-edit failed, and the session continues with dsh’s own tools: ${detail}`,
    zh: ({ detail }) => `dsh-better-edit 发生内部错误，本会话已改用 dsh 自带的工具：${detail}`,
  },

  unknownEncoding: {
    en: ({ name }) => `${quoteText(name)} is not a known text encoding.`,
    zh: ({ name }) => `无法识别文本编码${quoteText(name)}。`,
  },
  unsupportedCharacter: {
    en: ({ character, encoding }) =>
      `${quoteCharacter(character)} cannot be saved in ${formatEncoding(encoding)}.`,
    zh: ({ character, encoding }) =>
      `${formatEncoding(encoding)} 编码无法保存字符${quoteCharacter(character)}。`,
  },
  invalidBytes: {
    en: ({ line, encoding }) => `Line ${line} is not valid ${formatEncoding(encoding)}.`,
    zh: ({ line, encoding }) => `第 ${line} 行不是有效的 ${formatEncoding(encoding)} 文本。`,
  },
  moreUndecodableFiles: {
    en: ({ paths }) => `These files cannot be decoded either: ${EN.formatList(paths)}.`,
    zh: ({ paths }) => `以下文件同样无法解码：${ZH.formatList(paths)}。`,
  },
  becameUtf8: {
    en: ({ previousEncoding }) => `The file was ${previousEncoding}, but now it is valid UTF-8.`,
    zh: ({ previousEncoding }) => `文件原为 ${previousEncoding} 编码，现在却是有效的 UTF-8。`,
  },
  onlyUtf8: { en: 'This file system can save only UTF-8.', zh: '当前文件系统只能以 UTF-8 保存。' },

  sandboxDenied: {
    en: ({ mode }) => `The sandbox denies access to this file${mode ? ` in ${mode} mode` : ''}.`,
    zh: ({ mode }) => `沙箱${mode ? `在 ${mode} 模式下` : ''}不允许访问此文件。`,
  },
  approvalFailed: {
    en: ({ outcome }) => APPROVAL_FAILURES[outcome].en,
    zh: ({ outcome }) => APPROVAL_FAILURES[outcome].zh,
  },
  readOnlyFile: { en: 'The file is read-only.', zh: '文件为只读。' },
  lockedFile: { en: 'The file is locked by another program.', zh: '文件正被其他程序占用。' },
  openDatabase: {
    en: 'The file is a database or lock that dsh-better-edit has open.',
    zh: '这是 dsh-better-edit 正在使用的数据库或锁文件。',
  },
  deniedByGuard: {
    en: ({ reason }) => (reason ? `A guard denied access: ${reason}` : 'A guard cancelled the call.'),
    zh: ({ reason }) => (reason ? `访问被防护规则拒绝：${reason}` : '此调用已被防护规则取消。'),
  },
  deniedByPlugin: {
    en: ({ reason }) => `Another plugin refused the change: ${reason}`,
    zh: ({ reason }) => `其他插件拒绝了此改动：${reason}`,
  },
  maskedTransfer: {
    en: ({ path, lines }) =>
      `A mask hides ${EN.formatLineList(lines)} of ${path} from the model, and moving or copying that text to this file would expose it.`,
    zh: ({ path, lines }) =>
      `${path} ${ZH.formatLineList(lines)}已脱敏，移动或复制到此文件会让模型看到原文。`,
  },
  guardsUnavailable: {
    en: 'This dsh cannot check its guards for further files, so a call can change only one.',
    zh: '当前版本的 dsh 无法对其他文件执行防护检查，因此每次调用只能修改一个文件。',
  },
} satisfies CauseTranslations

export const UNDO_CAUSES = {
  nothingToUndo: {
    en: 'No change is left to undo, or its record has expired.',
    zh: '没有可撤销的改动，或其记录已过期。',
  },
  undoOwnerRunning: {
    en: 'The latest change of this file belongs to a session that is still running.',
    zh: '此文件最近一次改动来自另一个仍在运行的会话。',
  },
  undoRecordCorrupt: { en: 'The record of the latest change is corrupt.', zh: '最近一次改动的记录已损坏。' },
  undoUnrecorded: { en: 'The latest change has no undo record.', zh: '最近一次改动没有撤销记录。' },
  undoOtherTool: {
    en: ({ toolName }) => `The latest change was made by dsh’s own ${toolName}, which keeps no undo record.`,
    zh: ({ toolName }) => `最近一次改动由 dsh 自带的 ${toolName} 完成，没有撤销记录。`,
  },
  undoRevertedElsewhere: {
    en: 'Another branch of this conversation has already reverted the latest change.',
    zh: '最近一次改动已在此对话的另一个分支中撤销。',
  },
  undoRevertedByUser: { en: 'You have already reverted the latest change.', zh: '你已撤销最近一次改动。' },
  undoRolledBack: {
    en: 'The latest change was interrupted, and its files have since been rolled back.',
    zh: '最近一次改动曾被中断，相关文件已回滚。',
  },
  undoFileCreation: {
    en: 'The latest change created this file, and this tool does not delete files.',
    zh: '此文件由最近一次改动创建，而此工具不会删除文件。',
  },
  undoLaterChange: {
    en: 'The call to undo also changed this file, which the model has changed again since.',
    zh: '要撤销的调用也修改过此文件，而模型之后又再次修改了它。',
  },
  undoFileDeleted: { en: 'The file was deleted after that change.', zh: '文件在那次改动之后已被删除。' },
  undoUnconfirmed: {
    en: 'The undo would revert an older change, so the model must confirm it.',
    zh: '此次撤销会还原一项更早的改动，需要模型确认。',
  },
  undoFormatConverted: {
    en: 'The file was converted to another encoding or line ending after that change.',
    zh: '那次改动之后，文件的编码或换行符已被转换。',
  },
  undoLinesChanged: {
    en: 'The lines of that change have changed again since.',
    zh: '那次改动涉及的行之后又被修改过。',
  },
  undoOtherAgent: {
    en: ({ path }) => `Another agent of this conversation changed ${path} later, and only it can undo that.`,
    zh: ({ path }) => `此对话中的另一个智能体之后修改过 ${path}，那次改动只能由它撤销。`,
  },
  undoOtherSession: {
    en: 'The latest recorded change is an earlier session’s, and the file has since changed by other means.',
    zh: '最近记录的改动来自之前的会话，且文件此后又通过其他途径被修改过。',
  },
  undoCreatesFile: {
    en: ({ path }) => `The undo would create ${path} with only the lines that the change removed.`,
    zh: ({ path }) => `撤销会重新创建 ${path}，其中只有那次改动删除的行。`,
  },
  undoSkipsFile: {
    en: ({ path }) => `${path} would stay deleted.`,
    zh: ({ path }) => `${path} 不会被恢复。`,
  },
  undoReplacesLines: {
    en: ({ path, ranges }) =>
      `The undo would overwrite ${ranges.items.length > 0 ? EN.formatLineList(ranges) : 'no line'} of ${path}.`,
    zh: ({ path, ranges }) =>
      ranges.items.length > 0
        ? `撤销会覆盖 ${path} 的${ZH.formatLineList(ranges)}。`
        : `撤销不会覆盖 ${path} 的任何一行。`,
  },
  undoMoreFiles: {
    en: ({ count }) => `${EN.formatCount(count, 'more file')} changed after that change.`,
    zh: ({ count }) => `另有 ${count} 个文件在那次改动之后发生了变化。`,
  },
} satisfies CauseTranslations
