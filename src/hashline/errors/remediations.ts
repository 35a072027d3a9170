// The library's declarations include this module, so it must import nothing that needs Node's types.

/** The default remediation for each error code. */
export const REMEDIATIONS = {
  E_BAD_PAYLOAD: 'Correct the call and send it again.',
  E_BAD_ANCHOR: 'Send the three characters before │ of a row you were shown.',
  E_SERVED_ECHO:
    'Send the text without the anchor and │. If it is intended, add "literal": true to the call.',
  E_SUSPECT_TEXT: 'Send only file content. If it is intended, add "literal": true to the call.',
  E_NOT_OBSERVED: 'Read the file first.',
  E_STALE_ANCHOR: 'Retry with an anchor from the current rows of this file.',
  E_STALE_RANGE: 'Check the current rows, then retry with their anchors.',
  E_UNSERVED_RANGE: 'If you mean these lines, send the same call again.',
  E_BATCH_ABORT: 'Merge the items that overlap.',
  E_EMPTY_RANGE: 'To empty a file, use write.',
  E_NOOP_LOOP: 'The file already has this text. Continue, or send different text.',
  E_NOT_FOUND: 'Check the path. To create a file, use write; an edit may follow in the same step.',
  E_ACCESS: 'Ask the user for access, or use another file.',
  E_WRITE_FAILED: 'Tell the user, or fix the cause and send the call again.',
  E_UNSUPPORTED_FILE: 'Name a text file.',
  E_LARGE_FILE: 'Change it with a shell command.',
  E_BAD_ENCODING: 'Use other characters, or an escape sequence.',
  E_DECODE_FAILED: 'Read it with the encoding argument, such as "gbk", "shift_jis" or "windows-1252".',
  E_UNDO_STALE: 'To undo it all the same, send the same call again.',
  E_UNDO_UNAVAILABLE: 'Use edit to change the file.',
} as const

export type RefusalCode = keyof typeof REMEDIATIONS
