/** Sorts after every other, so `start + LAST_LETTER` ends the range of all that begins with `start`. */
export const LAST_LETTER = '\u{10ffff}';
