import type { Syntax } from './syntax.ts';
export interface SessionOptions {
    /** Enables outlines, symbols, syntax notes, and edits across formatting-only external changes. */
    readonly syntax?: Syntax;
}
export interface ShowOptions {
    /** The first line number. A negative value counts from the end of the file. */
    readonly offset?: number;
    readonly limit?: number;
    /** Prints the line number before each anchor. */
    readonly numbers?: boolean;
    readonly outline?: boolean;
    /** Comma-separated names or line numbers of the definitions to show. */
    readonly symbol?: string;
}
/** `alsoIn` and `sources` map the path of each other file to its current text. */
export interface ApplyOptions {
    /** The files that `every` and `word` also apply to. */
    readonly alsoIn?: Readonly<Record<string, string>>;
    /** The files that `move` may remove lines from. */
    readonly sources?: Readonly<Record<string, string>>;
    /** Accepts text that would otherwise be refused as suspect. */
    readonly literal?: boolean;
}
export interface Applied {
    /** The complete new text, which the caller must save. */
    readonly text: string;
    /** The complete new text of each other file that changed, by path. */
    readonly others: Record<string, string>;
    /** The result to send to the model. */
    readonly report: string;
}
/** The anchor state of one conversation. Every method throws a `Refusal` for a request that it rejects. */
export declare class Session {
    #private;
    constructor({ syntax }?: SessionOptions);
    /** Returns a page of `text` as anchored rows. `path` identifies the file and determines its language. */
    show(path: string, text: string, options?: ShowOptions): string;
    /** Records that the file changed externally. `show` and `apply` detect such changes themselves. */
    rebase(path: string, text: string): void;
    /** Applies the model's `edits` to the file's current `text` atomically. */
    apply(path: string, text: string, edits: unknown, { alsoIn, sources, literal }?: ApplyOptions): Applied;
}
