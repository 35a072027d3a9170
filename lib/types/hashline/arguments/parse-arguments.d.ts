export type Arguments = Readonly<Record<string, unknown>>;
/** Returns true for an object that is neither null nor an array. */
export declare function isRecord(value: unknown): value is Arguments;
/** Returns true for undefined, null and `''`. Some providers fill every optional field with one of these. */
export declare function isAbsent(value: unknown): boolean;
/** Parses `value` if it is a string that contains a JSON array or object. Returns any other value unchanged. */
export declare function parseIfJson(value: unknown): unknown;
/** Builds the map for `resolveAliases` from each name and its space-separated aliases. Case, `_` and `-` are ignored. */
export declare function createAliasMap(aliasesByName: Readonly<Record<string, string>>): ReadonlyMap<string, string>;
/**
 * Returns the arguments under their canonical names as `known`. `unknown` lists each key that is not in
 * `nameByAlias` or that conflicts with another alias of its name, unless its value is absent, false or zero.
 */
export declare function resolveAliases(args: Arguments, nameByAlias: ReadonlyMap<string, string>): {
    known: Arguments;
    unknown: string[];
};
