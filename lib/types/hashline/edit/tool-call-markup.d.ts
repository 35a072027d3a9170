/** Returns the offset of the first leaked markup in `text`, which is for the file at `path`, or undefined. */
export declare function findToolCallMarkup(text: string, path: string, getOriginalText: () => string): number | undefined;
