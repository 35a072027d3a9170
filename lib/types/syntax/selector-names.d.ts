/** Returns the names by which `symbol` finds a style rule: each selector of its list, and each class and id. */
export declare function findSelectorNames(selectorList: string): string[];
