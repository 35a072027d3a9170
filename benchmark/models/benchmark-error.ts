/** Ends the run with a message for the user. The session in which it occurs is not scored. */
export class BenchmarkError extends Error {}
