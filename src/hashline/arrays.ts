/** Returns `array[index]` where an invariant guarantees that it exists. Throws a `RangeError` otherwise. */
export function getElement<Element>(array: ArrayLike<Element>, index: number): Element {
  const element = array[index]
  if (element === undefined)
    throw new RangeError(`Index ${index} is outside an array of length ${array.length}.`)
  return element
}

/** Returns the last element of `array`. Throws a `RangeError` if it is empty. */
export function getLastElement<Element>(array: ArrayLike<Element>): Element {
  return getElement(array, array.length - 1)
}
