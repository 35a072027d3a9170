import type { Rule } from './grammar.ts';
/**
 * Creates a rule against a keyword outside its construct, which the grammar parses as an identifier.
 * @param keywordPattern Matches the keyword at the start of a line.
 * @param typePattern Matches `<type> in <parent type>` of such a token.
 */
export declare function createOrphanKeywordRule(keywordPattern: RegExp, typePattern: RegExp): Rule;
/** Creates a rule against a node for which `typePattern` matches `<type> in <parent type>`. */
export declare function createInvalidParentRule(typePattern: RegExp): Rule;
/** Creates a rule against a `try` statement without clauses. It reports `handlerKeyword` as missing. */
export declare function createMissingHandlerRule(handlerKeyword: string): Rule;
/**
 * Creates a rule against a list item that the grammar parses as a continuation of the previous item.
 * @param itemPattern Matches a line that starts an item.
 * @param separatorPattern Matches the code that may precede an item, at its end.
 */
export declare function createMissingCommaRule(itemPattern: RegExp, separatorPattern: RegExp): Rule;
/** In Elixir, a call with several arguments and no parentheses cannot be a later argument of another call. */
export declare const checkNestedCall: Rule;
/** In Elixir, the first argument of a call without parentheses must start on the line of the function's name. */
export declare const checkDetachedArgument: Rule;
/** In Go, a list whose closing bracket starts a line requires a trailing comma. */
export declare const checkTrailingComma: Rule;
/** In a shell script, a block must contain a command. */
export declare const checkEmptyBlock: Rule;
/** In Python, a block's statements share one indentation, deeper than its header's, and clauses align with their statement. */
export declare const checkIndentation: Rule;
