type NumberedSubject =
  | 'booking'
  | 'claim'
  | 'deal'
  | 'receipt'
  | 'reward'
  | 'shift'
  | 'transit'
  | 'vault'
  | 'withdrawal';

/** What a transaction or a hold is about, such as `claim:12` or `reserve:BTC`. */
export type LedgerSubject = `${NumberedSubject}:${number}` | `reserve:${string}`;

/** The 12 of `claim:12`, or null for a subject of another kind. */
export function idIn(subject: LedgerSubject, kind: NumberedSubject): number | null {
  return subject.startsWith(`${kind}:`) ? Number(subject.slice(kind.length + 1)) : null;
}
