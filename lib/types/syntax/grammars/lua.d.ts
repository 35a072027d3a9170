import type { Grammar } from '../tree-sitter/grammar.ts';
export declare const LUA: Grammar;
