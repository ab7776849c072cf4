import type { Offer } from '#shared/claims/schemas';
import { MAX_AMOUNT, sum } from '#shared/money/amount';
import { plus, roundDown, times, whole } from '#shared/money/fraction';
import { ERASED } from '#shared/privacy/erased';
import { breachOf, minorRate, quote } from '#shared/rates/pricing';
import { currencyOf } from '../catalogue/currencies';
import { isPending, later } from '../clock';
import { heldFor } from '../ledger/holds';
import { availableIn } from '../ledger/pools';
import type { Tx, View } from '../office/transact';
import { findDirection, findPrice, priceAt, priceOf, type Price } from '../rates/prices';
import { payoutHold, payoutPool } from './holds';
import { notifyOfClaim } from './record';
import type { ClaimRow } from './tables';

type OfferColumns = Pick<ClaimRow, 'offerCause' | 'offerGet' | 'offerExpiresAt'>;

/** How much of what came in the fixed rate covers: up to the claimed sum, if it arrived on time. */
export async function coveredPart({ db }: View, claim: ClaimRow): Promise<bigint> {
  const payments = await db
    .selectFrom('receipts')
    .select(['amount', 'onTime', 'state'])
    .where('claimNumber', '=', claim.number)
    .execute();
  const onTime = sum(
    payments.filter((payment) => payment.onTime && payment.state === 'attached').map(({ amount }) => amount),
  );
  return onTime < claim.give ? onTime : claim.give;
}

/** Today's price in the claim's branch, at the tier that all that came in reaches. */
export async function currentPrice(view: View, claim: ClaimRow): Promise<Price | undefined> {
  const price = await findPrice(view, claim, claim.relief);
  return price && priceAt(price, { give: claim.received, get: quote(price, 'give', claim.received).get });
}

/** The covered part at the fixed rate, the rest at the current one, and the fee once. */
async function worthOf(view: View, claim: ClaimRow): Promise<bigint | null> {
  const to = currencyOf(view.office, claim.to);
  const fixed = minorRate({
    from: currencyOf(view.office, claim.from),
    to,
    rate: { in: claim.rateIn, out: claim.rateOut },
  });
  const covered = await coveredPart(view, claim);
  let value = plus(times(whole(covered), fixed), whole(-claim.fee));
  if (claim.received > covered) {
    const current = await currentPrice(view, claim);
    if (!current) return null;
    value = plus(value, times(whole(claim.received - covered), minorRate(current)));
  }
  const get = roundDown(value, to.step);
  return get > 0n && get <= MAX_AMOUNT ? get : null;
}

export async function newOffer(view: View, claim: ClaimRow): Promise<OfferColumns> {
  const mismatch = claim.received < claim.give ? 'short' : 'over';
  return {
    offerCause: claim.received === claim.give ? 'late' : mismatch,
    offerGet: await worthOf(view, claim),
    offerExpiresAt: later(view.now, view.office.settings.claimTtlSeconds),
  };
}

export function offerExpired({ offerExpiresAt }: ClaimRow, { now, office }: View): boolean {
  return offerExpiresAt !== null && !isPending(offerExpiresAt, now, office.settings.claimTtlSeconds);
}

/** Replaces an expired offer with one at the current rate. */
export async function withLiveOffer(tx: Tx, claim: ClaimRow): Promise<ClaimRow> {
  if (!offerExpired(claim, tx)) return claim;
  const offer = await newOffer(tx, claim);
  await tx.db.updateTable('claims').set(offer).where('number', '=', claim.number).execute();
  notifyOfClaim(tx, claim);
  return { ...claim, ...offer };
}

/** Why the claim's offer cannot be accepted now, if there is a reason. */
export async function obstacleToOffer(view: View, claim: ClaimRow): Promise<Offer['obstacle']> {
  const direction = await findDirection(view, claim);
  // With its account erased, a payout has nowhere to go.
  if (!direction || claim.payoutAccount === ERASED) return 'closed';
  const available =
    (await availableIn(view, payoutPool(view, claim))) + (await heldFor(view, payoutHold(claim)));
  const figures = { give: claim.received, get: claim.offerGet ?? 1n };
  return (
    breachOf(priceOf(view.office, direction, claim.relief), figures, available) ??
    (claim.offerGet === null ? 'closed' : null)
  );
}
