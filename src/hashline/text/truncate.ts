/** Returns at most the first `maxLength` UTF-16 code units of `text`, without splitting a surrogate pair. */
export function truncateText(text: string, maxLength: number): string {
  return text.slice(0, maxLength).replace(/[\uD800-\uDBFF]$/, '')
}

/** Like `truncateText`, but appends an ellipsis if `text` is longer than `maxLength`. */
export function truncateWithEllipsis(text: string, maxLength: number): string {
  return text.length > maxLength ? `${truncateText(text, maxLength)}…` : text
}
