import transliterate from '@sindresorhus/transliterate';
import type { ClaimRow } from '../claims/tables';
import type { LineRow } from './tables';

/** `unknown`: one side says nothing, or the two cannot be compared, such as a card and a bank account. */
export type Likeness = 'same' | 'other' | 'unknown';

/** Banks and people spell one name differently in Latin letters: Sergey, Sergei, Sergej. */
function wordsOf(name: string): string[] {
  const folded = transliterate(name.toLowerCase().replaceAll('ё', 'е'))
    .replaceAll(/['’]/g, '')
    .replaceAll(/[yj]/g, 'i')
    .replaceAll('kh', 'h')
    .replaceAll('x', 'ks')
    .replaceAll('ie', 'e')
    .replaceAll(/(\p{L})\1+/gu, '$1');
  return folded.match(/\p{L}+/gu) ?? [];
}

/** A bank may put the words in any order, add a patronymic, and cut any of them to an initial. One word names too many people. */
export function compareNames(one: string | null, other: string | null): Likeness {
  const [fewer = [], more = []] = [wordsOf(one ?? ''), wordsOf(other ?? '')].sort(
    (a, b) => a.length - b.length,
  );
  if (fewer.length === 0) return 'unknown';
  if (fewer.length === 1 && more.length > 1) return 'other';
  const takeOut = (fits: (word: string) => boolean): boolean => {
    const index = more.findIndex(fits);
    return index >= 0 && more.splice(index, 1).length > 0;
  };
  const cut = fewer.filter((word) => word.length === 1 || !takeOut((full) => full === word));
  const initialsFit = cut.every((word) => takeOut((rest) => rest === word[0] || word === rest[0]));
  return cut.length < fewer.length && initialsFit ? 'same' : 'other';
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
export function comparePayers(line: LineRow, claim: Pick<ClaimRow, 'payerName' | 'payerAccount'>): Likeness {
  // A program has one field for the payer, and may put a card in it.
  const isAccount = /^\S*\d\S*$|^[\d\s*•.+()-]+$/.test(line.payer ?? '');
  const found = [
    compareNames(isAccount ? null : line.payer, claim.payerName),
    compareAccounts(line.payerAccount ?? (isAccount ? line.payer : null), claim.payerAccount),
  ];
  return (['other', 'same'] as const).find((likeness) => found.includes(likeness)) ?? 'unknown';
}
