import { type ArgumentField, ArgumentParser } from './argument-parser.ts';
import { type Arguments } from './parse-arguments.ts';
/** The fields, with their aliases, of an item that was sent as an object. */
export declare const OBJECT_ITEM_FIELDS: ArgumentParser<{
    op: {
        schema: import("zod/mini").ZodMiniString<string>;
        expected: string;
        aliases: string;
    };
    from: ArgumentField<unknown>;
    to: ArgumentField<unknown>;
    anchor: ArgumentField<unknown>;
    side: ArgumentField<unknown>;
    after: ArgumentField<unknown>;
    before: ArgumentField<unknown>;
    text: ArgumentField<unknown>;
    old: {
        schema: import("zod/mini").ZodMiniString<string>;
        expected: string;
        aliases: string;
    };
    whitespace: ArgumentField<unknown>;
    replace_all: {
        schema: import("zod/mini").ZodMiniUnion<readonly [import("zod/mini").ZodMiniBoolean<boolean>, import("zod/mini").ZodMiniCodec<import("zod/mini").ZodMiniString<unknown>, import("zod/mini").ZodMiniBoolean<unknown>>]>;
        expected: string;
    };
}>;
/**
 * Returns the array form of the item with the canonical `fields`. Returns undefined if the item is ambiguous:
 * it has no recognizable form, or has a field that its form does not use.
 */
export declare function convertToElements(fields: Arguments): unknown[] | undefined;
