/** Returns at most the first `maxLength` UTF-16 code units of `text`, without splitting a surrogate pair. */
export declare function truncateText(text: string, maxLength: number): string;
/** Like `truncateText`, but appends an ellipsis if `text` is longer than `maxLength`. */
export declare function truncateWithEllipsis(text: string, maxLength: number): string;
