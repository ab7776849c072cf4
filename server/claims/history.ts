import { leftBy, type LeftBy } from '#shared/claims/left-by';
import { staffEvent, type Claim, type ClaimEvent } from '#shared/claims/schemas';
import { toDecimal } from '#shared/money/amount';
import { currencyOf } from '../catalogue/currencies';
import type { Time } from '../clock';
import type { View } from '../office/transact';
import type { ClaimRow } from './tables';

export async function historyOf(
  { db, office }: View,
  claim: ClaimRow,
  forStaff: boolean,
): Promise<Claim['history']> {
  const { scale } = currencyOf(office, claim.from);
  const events = await db
    .selectFrom('claimEvents')
    .leftJoin('users', 'users.id', 'claimEvents.actorId')
    .select(['event', 'status', 'at', 'amount', 'note', 'users.email'])
    .where('claimNumber', '=', claim.number)
    .orderBy('claimEvents.id')
    .execute();
  return events
    .filter(({ event }) => forStaff || !staffEvent.safeParse(event).success)
    .map(({ event, status, at, amount, note, email }) => ({
      ...(event === 'payout_voided' ? { event: 'bounced' as const, mistaken: true } : { event }),
      status,
      at,
      amount: amount === null ? undefined : toDecimal(amount, scale),
      ...(forStaff && { actor: email ?? undefined, note: note ?? undefined }),
    }));
}

/** Who may have sent the claim's money and recorded nothing, going by its history alone. */
export async function whoLeft(view: View, claim: ClaimRow): Promise<LeftBy | undefined> {
  const history = await historyOf(view, claim, true);
  return leftBy({ history, payout: claim.payoutAccount, deposit: claim.depositAccount });
}

/** When `event` first happened to the claim, if it has. */
export async function firstTimeOf(
  { db }: View,
  claim: ClaimRow,
  event: ClaimEvent,
): Promise<Time | undefined> {
  const first = await db
    .selectFrom('claimEvents')
    .select('at')
    .where('claimNumber', '=', claim.number)
    .where('event', '=', event)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return first?.at;
}
