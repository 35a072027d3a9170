export declare const ONE_TOKEN: readonly string[];
