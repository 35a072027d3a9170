import type { Mode } from '../scanner.ts';
export declare const SHELL: Mode;
/** A hyphen joins the parts of a command's name, and starts a parameter or an operator. */
export declare const POWERSHELL: Mode;
