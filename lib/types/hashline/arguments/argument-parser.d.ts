import * as z from 'zod/mini';
import { type Arguments } from './parse-arguments.ts';
export interface ArgumentField<Value = unknown> {
    readonly schema: z.ZodMiniType<Value>;
    /** Completes the error message "<name> must be …". */
    readonly expected: string;
    /** Other names of the argument, separated by spaces. */
    readonly aliases?: string;
    /** An empty string or zero is a value, and not a placeholder for an absent argument. */
    readonly allowsEmpty?: boolean;
}
type Fields = Readonly<Record<string, ArgumentField>>;
/** The values of `fields`. Each value is optional. */
export type ParsedArguments<Of extends Fields> = {
    readonly [Name in keyof Of]?: z.output<Of[Name]['schema']> | undefined;
};
/** The types of arguments. Each type accepts the alternative representations of its values that models send. */
export declare const ARGUMENT_TYPES: {
    string: {
        schema: z.ZodMiniString<string>;
        expected: string;
    };
    /** A string of whitespace is treated as absent. */
    text: {
        schema: z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string | undefined, string>>;
        expected: string;
    };
    boolean: {
        schema: z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniCodec<z.ZodMiniString<unknown>, z.ZodMiniBoolean<unknown>>]>;
        expected: string;
    };
    positiveInteger: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
    };
    lineOffset: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
    };
    /** One path, a list, or a list as JSON. */
    paths: {
        schema: z.ZodMiniPipe<z.ZodMiniPipe<z.ZodMiniTransform<unknown, unknown>, z.ZodMiniArray<z.ZodMiniString<string>>>, z.ZodMiniTransform<string[], string[]>>;
        expected: string;
    };
    /** The consumer validates the value, with a more specific message. */
    unknown: {
        schema: z.ZodMiniUnknown;
        expected: string;
        allowsEmpty: true;
    };
};
export declare class ArgumentParser<Of extends Fields> {
    #private;
    constructor(fields: Of);
    /** Returns the keys of `args` that match no field, or that conflict with another alias of their field. */
    findUnknownKeys(args: Arguments): string[];
    /** Returns the values of the fields, ignoring other keys. Throws E_BAD_PAYLOAD for the first invalid value. */
    parse(args: Arguments): ParsedArguments<Of>;
}
export {};
