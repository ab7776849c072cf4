/** Stands for an erased value where an empty one would mean something else: a claim with no account is paid in cash. */
export const ERASED = '••••••';
