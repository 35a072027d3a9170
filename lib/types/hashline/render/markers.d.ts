import type { Anchor } from '../anchors/anchor.ts';
import type { Span } from '../span.ts';
/** `total` is the file's line count, or a phrase such as `over 5000`. */
export declare function formatPageMarker({ start, end }: Span, total: number | string): string;
/** Returns the marker that replaces the rows of a folded span. */
export declare function formatFoldMarker({ start, end }: Span, firstAnchor: Anchor, lastAnchor: Anchor): string;
/** Returns the marker that replaces rows which the call may not show. */
export declare function formatWithheldMarker({ start, end }: Span): string;
export declare const DELETED_LINES_MARKER = "[Lines were removed here.]";
export declare const TRUNCATED_ROWS_MARKER = "[limit=1 shows a whole truncated line.]";
export declare const ANCHORS_EXHAUSTED_MARKER = "[This file has exhausted the anchors. Change numbered lines with old_string and new_string.]";
export declare const LARGE_FILE_MARKER = "[This file is too large to edit, so it has no anchors.]";
/** Matches a marker or an anchor range at the start of a line, and a truncation suffix anywhere. */
export declare const MARKER_PATTERN: RegExp;
