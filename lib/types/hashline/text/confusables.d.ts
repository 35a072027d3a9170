/** Replaces curly quotes, Unicode dashes and Unicode spaces with their ASCII equivalents. Preserves the length. */
export declare function normalizeConfusables(text: string): string;
/** Returns a key that is equal for names which differ only in case, confusables, whitespace or underscores. */
export declare function normalizeName(name: string): string;
