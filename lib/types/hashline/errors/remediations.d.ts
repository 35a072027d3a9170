/** The default remediation for each error code. */
export declare const REMEDIATIONS: {
    readonly E_BAD_PAYLOAD: 'Correct the call and send it again.';
    readonly E_BAD_ANCHOR: 'Send the three characters before │ of a row you were shown.';
    readonly E_SERVED_ECHO: 'Send the text without the anchor and │. If it is intended, add "literal": true to the call.';
    readonly E_SUSPECT_TEXT: 'Send only file content. If it is intended, add "literal": true to the call.';
    readonly E_NOT_OBSERVED: 'Read the file first.';
    readonly E_STALE_ANCHOR: 'Retry with an anchor from the current rows of this file.';
    readonly E_STALE_RANGE: 'Check the current rows, then retry with their anchors.';
    readonly E_UNSERVED_RANGE: 'If you mean these lines, send the same call again.';
    readonly E_BATCH_ABORT: 'Merge the items that overlap.';
    readonly E_EMPTY_RANGE: 'To empty a file, use write.';
    readonly E_NOOP_LOOP: 'The file already has this text. Continue, or send different text.';
    readonly E_NOT_FOUND: 'Check the path. To create a file, use write; an edit may follow in the same step.';
    readonly E_ACCESS: 'Ask the user for access, or use another file.';
    readonly E_WRITE_FAILED: 'Tell the user, or fix the cause and send the call again.';
    readonly E_UNSUPPORTED_FILE: 'Name a text file.';
    readonly E_LARGE_FILE: 'Change it with a shell command.';
    readonly E_BAD_ENCODING: 'Use other characters, or an escape sequence.';
    readonly E_DECODE_FAILED: 'Read it with the encoding argument, such as "gbk", "shift_jis" or "windows-1252".';
    readonly E_UNDO_STALE: 'To undo it all the same, send the same call again.';
    readonly E_UNDO_UNAVAILABLE: 'Use edit to change the file.';
};
export type RefusalCode = keyof typeof REMEDIATIONS;
