export type { RefusalCode } from './fault.ts';
export { Refusal } from './render/refusal.ts';
export interface ShowOptions {
    /** The first line, from 1. */
    readonly offset?: number;
    readonly limit?: number;
    /** Puts the line number before each anchor. */
    readonly numbers?: boolean;
}
export interface Applied {
    /** The whole new text, for the caller to save. */
    readonly text: string;
    /** The answer for the model: a diff whose anchors work in the next call. */
    readonly report: string;
}
/** The anchors of one conversation. Every method throws a `Refusal` for what it cannot do. */
export declare class Session {
    #private;
    /** A page of `text` as rows. `path` names the file; its extension tells layout from meaning. */
    show(path: string, text: string, options?: ShowOptions): string;
    /** Tells the session that a file's text changed outside. `show` and `apply` do this themselves. */
    rebase(path: string, text: string): void;
    /** Applies a model's `edits` to the file's current `text`: all of them, or none. */
    apply(path: string, text: string, edits: unknown): Applied;
}
