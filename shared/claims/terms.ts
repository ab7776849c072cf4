import { trimmed, type Decimal } from '../money/amount';
import { pairKey } from '../rates/pair-key';
import type { Pair } from '../rates/schemas';

// A term is one thing that a claim can be found by, in one spelling. Ended claims have theirs stored,
// so a change of spelling needs a migration that works them out again.

const MAX_NAME_WORDS = 6;

/** In lower case and without accents, so that ё is е. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

export function lastFourOf(account: string): string {
  return account.replace(/[^a-z\d]/gi, '').slice(-4);
}

export const term = {
  sum: (amount: Decimal): string => `sum:${trimmed(amount)}`,
  account: (account: string): string => `account:${lastFourOf(account).toLowerCase()}`,
  name: (word: string): string => `name:${word}`,
  direction: (pair: Pair): string => `direction:${pairKey(pair)}`,
  branch: (id: number): string => `branch:${id}`,
};

export interface Findable extends Pair {
  give: Decimal;
  get: Decimal;
  received: Decimal;
  depositAccount: string | null;
  payoutAccount: string | null;
  payoutHolder: string | null;
  payerName?: string | null;
  payerAccount?: string | null;
  branchId: number | null;
}

export function termsOf(claim: Findable): string[] {
  const { give, get, received, depositAccount, payoutAccount, payoutHolder, branchId } = claim;
  const { payerName, payerAccount = null } = claim;
  const terms = [
    ...[give, get, received].filter((amount) => /[1-9]/.test(amount)).map(term.sum),
    ...[depositAccount, payoutAccount, payerAccount].filter((account) => account !== null).map(term.account),
    ...[payoutHolder, payerName]
      .flatMap((name) => wordsOf(name ?? '').slice(0, MAX_NAME_WORDS))
      .map(term.name),
    term.direction(claim),
    ...(branchId === null ? [] : [term.branch(branchId)]),
  ];
  return [...new Set(terms)];
}
