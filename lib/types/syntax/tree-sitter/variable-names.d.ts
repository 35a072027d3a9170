import type { VariableExtractor } from './grammar.ts';
/** Creates an extractor for the names in every child that has the field `fieldName`. */
export declare function createFieldNamesExtractor(fieldName: string): VariableExtractor;
/** Creates an extractor for a declaration whose declarators match `typePattern` and start with their name. */
export declare function createChildNamesExtractor(typePattern: RegExp): VariableExtractor;
/** Extracts the property that a JavaScript statement such as `exports.a = 1` defines. */
export declare const getAssignedProperty: VariableExtractor;
/** Extracts the field that a TypeScript constructor's parameter with `private` or `readonly` declares. */
export declare const getParameterProperty: VariableExtractor;
/** Extracts the name inside each declarator of a C declaration. */
export declare const getDeclaredVariables: VariableExtractor;
/** Extracts the name in PHP's `define('NAME', value)`. */
export declare const getPhpDefinedName: VariableExtractor;
/** Extracts the methods that Ruby's `attr_reader`, `alias_method` and similar calls define. */
export declare const getRubyAttributeNames: VariableExtractor;
/** Excludes `NAME=value command`, which sets the variable for one command. */
export declare const getShellVariableName: VariableExtractor;
export declare const getCssSelectors: VariableExtractor;
/** Extracts `--name` from a CSS declaration. */
export declare const getCustomPropertyName: VariableExtractor;
