import type { Node } from '@vscode/tree-sitter-wasm';
import type { NameExtractor } from './grammar.ts';
export declare const getField: (node: Node | null | undefined, fieldName: string) => Node | undefined;
/** Converts `a::b<T>::c` and `a\b\c` to `a.b.c`. */
export declare const toDottedName: (text: string) => string;
/** Extracts the node's `name` field. */
export declare const getNameField: NameExtractor;
/** Excludes references and forward declarations. */
export declare const getNameIfHasBody: NameExtractor;
export declare const getNameIfMultiline: NameExtractor;
/** Extracts the text before the node's block, such as the selector of a CSS rule. */
export declare const getBlockHeader: NameExtractor;
/** Creates an extractor for an assignment. A function value is a definition, and another multi-line value is a group. */
export declare function createBindingExtractor(targetField: string, valueField: string): NameExtractor;
/** Extracts the name of `export default <expression>`, which is `default` unless it is a named function. */
export declare const getDefaultExportName: NameExtractor;
/** Creates an extractor for the title of a call that matches `callPattern` and takes a title and a body. */
export declare function createTestTitleExtractor(callPattern: RegExp): NameExtractor;
/** Extracts `<receiver type>.<method name>`. */
export declare const getGoMethodName: NameExtractor;
/** Extracts the implementing type, without its path, reference and type arguments. */
export declare const getRustImplName: NameExtractor;
/** Extracts the name inside C's nested declarators. A test macro is named by its arguments. */
export declare const getDeclaratorName: NameExtractor;
/** Extracts the name of a C# operator, indexer or destructor, which have no `name` field. */
export declare const getSpecialMemberName: NameExtractor;
