import { sql } from 'kysely';
import { lapsedStatuses, unpaidStatuses, type ClaimStatus } from '#shared/claims/status';
import type { LineDirection } from '#shared/payments/lines';
import { payoutOf, refundOf } from '../claims/seen';
import type { ClaimRow } from '../claims/tables';
import { MOST_LOWERED } from '../claims/unique-sum';
import { DAY_SECONDS, later } from '../clock';
import type { MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { spanOf, type Reading } from './reading';

/** For this long after its time to pay, a claim's sum may still come, and so is nobody else's alone. */
export const LATELY_LAPSED_SECONDS = DAY_SECONDS;
/** Longer than any claim that is paid by transfer waits for its money. */
const WAITING_SECONDS = 7 * DAY_SECONDS;
/** A bank may give a time to the minute. */
const ROUNDING_SECONDS = 60;

export const sendingStatuses: readonly ClaimStatus[] = ['received', 'refund_due'];

/** What the claim expects to move in this direction and currency, if anything. */
export function dueOn(
  claim: ClaimRow,
  direction: LineDirection,
  currency: string,
): { amount: bigint; account: string | null } | null {
  const { status } = claim;
  if (direction === 'out') {
    const due = status === 'received' ? payoutOf(claim) : refundOf(claim);
    return sendingStatuses.includes(status) && due.currency === currency ? due : null;
  }
  const awaits =
    unpaidStatuses.includes(status) || lapsedStatuses.includes(status) || claim.offerCause === 'short';
  return awaits && claim.from === currency
    ? { amount: claim.give - claim.received, account: claim.depositAccount }
    : null;
}

/** Money that is older than a claim is not its money. */
export function isOlderThan(line: Reading, { createdAt }: ClaimRow): boolean {
  return line.seenAt < createdAt || later(line.movedBy, ROUNDING_SECONDS) < createdAt;
}

export function hadLongLapsed(line: Reading, { status, expiresAt }: ClaimRow): boolean {
  return lapsedStatuses.includes(status) && later(expiresAt, LATELY_LAPSED_SECONDS) < line.at;
}

/** The claims that the lines point at, and those that expect one of their sums or were lowered from it. */
export async function claimsNear(
  { db }: View,
  { id, currency }: MoneyAccountRow,
  lines: readonly Reading[],
): Promise<ClaimRow[]> {
  const sums = (direction: LineDirection): bigint[] => [
    ...new Set(lines.filter((line) => line.direction === direction).map(({ amount }) => amount)),
  ];
  const [incoming, outgoing] = [sums('in'), sums('out')];
  const ascending = incoming.toSorted((a, b) => Number(a - b));
  const [least = 0n, most = 0n] = [ascending[0], ascending.at(-1)];
  const numbers = lines.flatMap(({ quoted, claimNumber }) => [
    ...quoted,
    ...(claimNumber ? [claimNumber] : []),
  ]);
  const addresses = [...new Set(lines.flatMap(({ ownAddress }) => ownAddress ?? []))];
  const claims = db.selectFrom('claims').selectAll();
  const queries = [
    numbers.length > 0 && claims.where('number', 'in', numbers),
    addresses.length > 0 && claims.where('depositAccount', 'in', addresses),
    incoming.length > 0 &&
      claims
        .where('give', 'in', incoming)
        .where((eb) => eb.between('createdAt', ...spanOf(lines, WAITING_SECONDS, ROUNDING_SECONDS)))
        .where('from', '=', currency)
        .where('received', '=', 0n),
    incoming.length > 0 &&
      claims
        .where('depositAccountId', '=', id)
        .where((eb) => eb.between('give', least - MOST_LOWERED, most))
        .where('expiresAt', '>=', spanOf(lines, LATELY_LAPSED_SECONDS, 0)[0])
        // Written out, so that the partial index is used.
        .where('received', '=', sql.lit(0n))
        .where('quotedGive', 'in', incoming),
    incoming.length > 0 && claims.where('status', '=', 'needs_decision').where('from', '=', currency),
    outgoing.length > 0 &&
      claims
        .where('status', 'in', sendingStatuses)
        .where((eb) => eb.or([eb('get', 'in', outgoing), eb('received', 'in', outgoing)])),
  ];
  const found = new Map<number, ClaimRow>();
  for (const query of queries)
    if (query) for (const claim of await query.execute()) found.set(claim.number, claim);
  return [...found.values()];
}
