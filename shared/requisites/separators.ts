/** Drops what a paste brings along: spaces and dashes of every kind, brackets and invisible marks. */
export function withoutSeparators(typed: string): string {
  return typed.replace(/[\s\p{Pd}\p{Cf}−()]/gu, '');
}

export function withoutSpaces(typed: string): string {
  return typed.replace(/[\s\p{Cf}]/gu, '');
}
