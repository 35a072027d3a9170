import type { Grammar } from '../tree-sitter/grammar.ts';
export declare const DART: Grammar;
