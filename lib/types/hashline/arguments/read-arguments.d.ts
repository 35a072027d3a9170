import * as z from 'zod/mini';
import { ArgumentParser } from './argument-parser.ts';
import type { Arguments } from './parse-arguments.ts';
/** The lines that a read requests. */
export interface ReadWindow {
    /** The first line number. A negative value counts from the end of the file. */
    readonly offset?: number | undefined;
    readonly limit?: number | undefined;
}
export interface PlainReadRequest extends ReadWindow {
    /** Normalized by `parseEncoding`. */
    readonly encoding?: string | undefined;
}
export interface ReadRequest extends PlainReadRequest {
    readonly numbers: boolean;
    readonly outline: boolean;
    readonly symbol: string | undefined;
}
export declare const PLAIN_READ_ARGUMENTS: ArgumentParser<{
    offset: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
        aliases: string;
    };
    limit: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
        aliases: string;
    };
    end_line: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
        aliases: string;
    };
    encoding: {
        schema: z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string | undefined, string>>;
        expected: string;
    };
}>;
export declare const READ_ARGUMENTS: ArgumentParser<{
    offset: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
        aliases: string;
    };
    limit: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
        aliases: string;
    };
    end_line: {
        schema: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniNumber<number>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<number, any>>]>, z.ZodMiniInt>;
        expected: string;
        aliases: string;
    };
    encoding: {
        schema: z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string | undefined, string>>;
        expected: string;
    };
    numbers: {
        schema: z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniCodec<z.ZodMiniString<unknown>, z.ZodMiniBoolean<unknown>>]>;
        expected: string;
        aliases: string;
    };
    outline: {
        schema: z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniCodec<z.ZodMiniString<unknown>, z.ZodMiniBoolean<unknown>>]>;
        expected: string;
    };
    symbol: {
        expected: string;
        schema: z.ZodMiniPipe<z.ZodMiniTransform<unknown, unknown>, z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string | undefined, string>>>;
        aliases: string;
    };
}>;
/** Parses the arguments of `read_skill`. Throws a `ToolError` for an invalid argument. */
export declare function parsePlainReadRequest(args: Arguments): PlainReadRequest;
/** Parses the arguments of `read`. Throws a `ToolError` for an invalid argument. */
export declare function parseReadRequest(args: Arguments): ReadRequest;
