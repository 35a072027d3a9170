/** Returns `array[index]` where an invariant guarantees that it exists. Throws a `RangeError` otherwise. */
export declare function getElement<Element>(array: ArrayLike<Element>, index: number): Element;
/** Returns the last element of `array`. Throws a `RangeError` if it is empty. */
export declare function getLastElement<Element>(array: ArrayLike<Element>): Element;
