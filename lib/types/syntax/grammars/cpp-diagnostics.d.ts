import type { DiagnosticRules } from '../tree-sitter/grammar.ts';
export declare const CPP_DIAGNOSTICS: DiagnosticRules;
