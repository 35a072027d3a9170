/**
 * Throws E_BAD_ENCODING if the new text has a character that is outside the character set of `encoding`, and that
 * the old text lacks. The getters are called only for an encoding that has a superset.
 */
export declare function assertInCharacterSet(encoding: string, getNewText: () => string, getOldText: () => string): void;
