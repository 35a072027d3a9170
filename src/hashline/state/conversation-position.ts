/** The point in the conversation at which a call is made. It determines which results the model has received. */
export interface ConversationPosition {
  /** `turn` and `step` are both absent for a call that is made outside any model step. */
  readonly turn?: number
  readonly step?: number
  /** The number of times that the model's context has been compacted or pruned. */
  readonly generation: number
}

/** Returns true if both positions have the same `turn` and `step`. */
export function isSameStep(
  firstPosition: ConversationPosition,
  secondPosition: ConversationPosition,
): boolean {
  return firstPosition.turn === secondPosition.turn && firstPosition.step === secondPosition.step
}
