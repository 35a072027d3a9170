import type { Node } from '@vscode/tree-sitter-wasm';
export declare const splitWords: (list: string) => string[];
export declare const mapNodeTypes: <Value>(types: string, value: Value) => Record<string, Value>;
export declare const joinPatterns: (...patterns: RegExp[]) => RegExp;
export declare const findChildren: (node: Node | null | undefined, typePattern: RegExp) => Node[];
/** Returns the texts of the children whose types match `typePattern`, without quotes or backticks. */
export declare const getChildTexts: (node: Node | null | undefined, typePattern: RegExp) => string[];
