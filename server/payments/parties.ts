import { normalName } from '#shared/identity/name-words';
import { agreeButForShortening } from '#shared/identity/names';
import type { ClaimRow } from '../claims/tables';
import type { LineRow } from './tables';

/** `unknown`: one side says nothing, or the two cannot be compared, such as a card and a bank account. */
export type Likeness = 'same' | 'other' | 'unknown';

function comparePayerNames(one: string | null, other: string | null): Likeness {
  if (!one || !other || !normalName(one) || !normalName(other)) return 'unknown';
  return agreeButForShortening(one, other) ? 'same' : 'other';
}

const MASKED_CARD = /^\d*(?:[*•…]+|\.{2,}|x{2,})(\d+)$/;
const CARD = /^\d{13,19}$/;

function compact(account: string): string {
  return account.toLowerCase().replaceAll(/[\s()+-]/g, '');
}

/** With the end that is known of it, and whether that is only a part. */
function readAccount(account: string): { kind: string; tail: string; cut: boolean } {
  const tail = MASKED_CARD.exec(account)?.[1] ?? /^\d{4}$/.exec(account)?.[0];
  if (tail) return { kind: 'card', tail, cut: true };
  const kind = CARD.test(account) ? 'card' : /^\d+$/.test(account) ? `${account.length} digits` : 'address';
  return { kind, tail: account, cut: false };
}

/** A card may be masked, or be given by its last four digits. */
export function compareAccounts(one: string | null, other: string | null): Likeness {
  if (!one || !other) return 'unknown';
  const [a, b] = [compact(one), compact(other)];
  if (a === b) return 'same';
  const [left, right] = [readAccount(a), readAccount(b)];
  if (left.kind !== right.kind) return 'unknown';
  const endsAlike = left.tail.endsWith(right.tail) || right.tail.endsWith(left.tail);
  return (left.cut || right.cut) && endsAlike ? 'same' : 'other';
}

/** Whether the money came from the one whom the customer named. */
export function comparePayers(
  line: Pick<LineRow, 'payer' | 'payerAccount'>,
  claim: Pick<ClaimRow, 'payerName' | 'payerAccount'>,
): Likeness {
  // A program has one field for the payer, and may put a card in it.
  const isAccount = /^\S*\d\S*$|^[\d\s*•.+()-]+$/.test(line.payer ?? '');
  const found = [
    comparePayerNames(isAccount ? null : line.payer, claim.payerName),
    compareAccounts(line.payerAccount ?? (isAccount ? line.payer : null), claim.payerAccount),
  ];
  return (['other', 'same'] as const).find((likeness) => found.includes(likeness)) ?? 'unknown';
}
