import type { FileState } from './state/file-state.ts';
import type { SupportStatus, Syntax } from './syntax.ts';
/** Returns whether `syntax` can parse the file, without decoding more than its first line. */
export declare function getFileSupportStatus(syntax: Syntax | undefined, { file, text }: FileState, sizeBytes?: number): SupportStatus;
