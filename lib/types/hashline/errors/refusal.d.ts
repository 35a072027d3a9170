import type { RefusalCode } from './remediations.ts';
/** The error of a refused call. `message` has the cause, the remediation and the rows needed for a retry. */
export declare class Refusal extends Error {
    readonly name = "Refusal";
    readonly code: RefusalCode;
    constructor(code: RefusalCode, message: string);
}
