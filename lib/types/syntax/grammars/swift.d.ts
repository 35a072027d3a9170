import type { Grammar } from '../tree-sitter/grammar.ts';
export declare const SWIFT: Grammar;
