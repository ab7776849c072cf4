import type { Doubt } from '#shared/payments/lines';
import { takesMoney } from '../claims/payments';
import type { ClaimRow } from '../claims/tables';
import type { MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { claimsNear, dueOn, hadLongLapsed, isOlderThan, sendingStatuses } from './candidates';
import { compareAccounts, comparePayers } from './parties';
import type { Reading } from './reading';
import {
  compareParties,
  hasReferenceOf,
  isAnotherTransfer,
  isOnAccountOf,
  isRecordedInTime,
  recordedNear,
  type Recorded,
} from './recorded';

/** All that the books know which bears on some lines of one account. */
export interface Evidence {
  account: MoneyAccountRow;
  claims: ClaimRow[];
  recorded: Recorded[];
}

export async function evidenceOn(
  view: View,
  account: MoneyAccountRow,
  lines: readonly Reading[],
): Promise<Evidence> {
  const claims = await claimsNear(view, account, lines);
  const numbers = claims.map(({ number }) => number);
  return { account, claims, recorded: await recordedNear(view, account, lines, numbers) };
}

/** A tie is `sure` if more than the sum speaks for it. */
export type Verdict =
  | { kind: 'tie'; recorded: Recorded; sure: boolean }
  | { kind: 'book'; claim: ClaimRow; sure: boolean }
  | { kind: 'ask'; doubt: Doubt; claimNumber: number | null };

function ask(doubt: Doubt, claimNumber: number | null = null): Verdict {
  return { kind: 'ask', doubt, claimNumber };
}

function cameToOwnAddress(line: Reading, claim: ClaimRow): boolean {
  return line.ownAddress !== null && line.ownAddress === claim.depositAccount;
}

/** By the claim's own address, or by its reference. */
export function pointsAt(line: Reading, claim: ClaimRow): boolean {
  return line.quoted.includes(claim.number) || cameToOwnAddress(line, claim);
}

/** A reference can be mistyped, or left over from an earlier payment. The sum or the address shows that it was not. */
function isBorneOut(line: Reading, named: ClaimRow[], rivals: ClaimRow[]): boolean {
  return named.some((claim) => rivals.includes(claim) || cameToOwnAddress(line, claim));
}

function expectsSumOf(line: Reading, claim: ClaimRow, { currency }: MoneyAccountRow): boolean {
  const due = dueOn(claim, line.direction, currency);
  if (due?.amount !== line.amount || isOlderThan(line, claim) || hadLongLapsed(line, claim)) return false;
  return line.direction === 'in' || compareAccounts(line.address, due.account) !== 'other';
}

/** Whether staff have recorded the line already. `rivals` are claims that still expect its sum. */
function byRecords(line: Reading, all: Recorded[], named: ClaimRow[], rivals: ClaimRow[]): Verdict | null {
  const recorded = all.filter((one) => one.direction === line.direction);
  const isNamed = (one: Recorded): boolean => named.some(({ number }) => number === one.claimNumber);
  const isExact = (one: Recorded): boolean =>
    one.amount === line.amount &&
    isOnAccountOf(line, one) &&
    !one.takenBack &&
    (!one.lost || hasReferenceOf(line, one));

  const byReference = recorded.filter((one) => hasReferenceOf(line, one));
  const possible = recorded.filter((one) => !isAnotherTransfer(line, one));
  const telling = [...byReference, ...possible.filter(isNamed)];
  const sure = telling.find(isExact);
  if (sure) return { kind: 'tie', recorded: sure, sure: true };
  const [near] = telling;
  if (near)
    return ask(near.amount === line.amount ? 'maybe_recorded' : 'recorded_otherwise', near.claimNumber);

  const bySum = possible.filter(
    (one) =>
      one.amount === line.amount &&
      isOnAccountOf(line, one) &&
      isRecordedInTime(line, one) &&
      (one.claimNumber === null || !isBorneOut(line, named, rivals)) &&
      // Someone else may pay for a customer, but a payout goes to one address.
      (line.direction === 'in' || compareParties(line, one) !== 'other'),
  );
  const [first, second] = bySum;
  if (!first) return null;
  const alone =
    !second &&
    named.length === 0 &&
    rivals.length === 0 &&
    isExact(first) &&
    compareParties(line, first) !== 'other';
  return alone ? { kind: 'tie', recorded: first, sure: false } : ask('maybe_recorded', named[0]?.number);
}

function forPayment(line: Reading, claim: ClaimRow, named: boolean): Verdict {
  if (!takesMoney(claim)) return ask('claim_ended', claim.number);
  if (comparePayers(line, claim) === 'other') return ask('other_payer', claim.number);
  if (claim.takenBy !== null && sendingStatuses.includes(claim.status))
    return ask('claim_taken', claim.number);
  return { kind: 'book', claim, sure: named };
}

function forSending(claim: ClaimRow, named: boolean): Verdict {
  return claim.takenBy === null ? ask('not_taken', claim.number) : { kind: 'book', claim, sure: named };
}

function byName(line: Reading, claim: ClaimRow, account: MoneyAccountRow): Verdict {
  if (line.direction === 'out')
    return expectsSumOf(line, claim, account) ? forSending(claim, true) : ask('other_details', claim.number);
  if (claim.from !== account.currency) return ask('other_details', claim.number);
  return !cameToOwnAddress(line, claim) && isOlderThan(line, claim)
    ? ask('older', claim.number)
    : forPayment(line, claim, true);
}

/** Those that the sum could be meant for: of a payment, the claims that were given this account; of a payout, the taken ones. */
function closest(line: Reading, expecting: ClaimRow[], { account }: MoneyAccountRow): ClaimRow[] {
  return expecting.filter((claim) =>
    line.direction === 'in' ? claim.depositAccount === account : claim.takenBy !== null,
  );
}

/** Whether a customer whose sum was lowered may have paid the round one anyway. */
function mayHavePaidRound(line: Reading, lowered: ClaimRow): boolean {
  return (
    line.direction === 'in' &&
    lowered.quotedGive === line.amount &&
    lowered.depositAccountId === line.accountId &&
    lowered.received === 0n &&
    !isOlderThan(line, lowered) &&
    !hadLongLapsed(line, lowered) &&
    comparePayers(line, lowered) !== 'other'
  );
}

/** What a line is: first by what staff have recorded, then by the one claim that it can belong to. Null if nothing fits. */
export function verdictOn(line: Reading, { account, claims, recorded }: Evidence): Verdict | null {
  const named = claims.filter((claim) => pointsAt(line, claim));
  const expecting = claims.filter((claim) => expectsSumOf(line, claim, account));
  const rivals = closest(line, expecting, account);
  const known = byRecords(line, recorded, named, rivals);
  if (known) return known;

  const [claim, another] = named.length > 0 ? named : rivals;
  if (another) return ask('several_fit');
  if (!claim)
    return expecting[0]
      ? ask(line.direction === 'in' ? 'other_account' : 'not_taken', expecting[0].number)
      : null;
  if (named.length > 0)
    return rivals.length === 0 || isBorneOut(line, named, rivals)
      ? byName(line, claim, account)
      : ask('several_fit');
  // It quotes a claim that is not there, so it is hardly meant for this one.
  if (line.quoted.length > 0) return ask('other_details', claim.number);
  if (claims.some((other) => mayHavePaidRound(line, other))) return ask('several_fit');
  return line.direction === 'in' ? forPayment(line, claim, false) : forSending(claim, false);
}
