/**
 * Joins the first `maxCount` of `items` with commas and counts the rest, unless the complete list is at most
 * as long.
 */
export declare function formatList(items: readonly (string | number)[], maxCount: number): string;
