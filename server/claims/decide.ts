import type { RefundRequest } from '#shared/claims/calls';
import type { Offer } from '#shared/claims/schemas';
import type { Localized } from '#shared/i18n/language';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { plus, roundDown, times, whole, type Fraction } from '#shared/money/fraction';
import { minorRate, type Rate } from '#shared/rates/pricing';
import { maskAccount } from '#shared/requisites/mask';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { endHold, takeHold } from '../ledger/holds';
import type { Tx } from '../office/transact';
import { rateChanged } from '../rates/prices';
import { valuationOf, type PriceRecord } from '../rates/valuation';
import { conflict, type Refusal } from '../refusal';
import type { Actor } from './actor';
import { refundColumns } from './blocked';
import { payoutHold, payoutPool } from './holds';
import { coveredPart, currentPrice, obstacleToOffer, withLiveOffer } from './offer';
import { claimFor } from './read';
import { record } from './record';
import type { ClaimRow } from './tables';

const obstacles: Record<NonNullable<Offer['obstacle']>, [code: string, Localized]> = {
  closed: [
    'no_offer',
    {
      ru: 'Эту сумму сейчас не обменять. Возможен только возврат.',
      en: 'This sum cannot be exchanged now. Only a refund is open.',
    },
  ],
  below_min: [
    'outside_limits',
    {
      ru: 'Сумма меньше минимальной. Доплатите или выберите возврат.',
      en: 'The sum is below the minimum. Pay the rest or choose a refund.',
    },
  ],
  above_max: [
    'outside_limits',
    {
      ru: 'Сумма больше максимальной. Возможен только возврат.',
      en: 'The sum is above the maximum. Only a refund is open.',
    },
  ],
  above_reserve: [
    'insufficient_reserve',
    {
      ru: 'Не хватает резерва. Возможен только возврат.',
      en: 'The reserve is too small. Only a refund is open.',
    },
  ],
};

/** The base rate behind an offer: the claim's own for the covered part, and the current one for the rest. */
async function baseRateOf(tx: Tx, claim: ClaimRow, covered: bigint): Promise<Rate> {
  const fixed = { in: claim.baseIn, out: claim.baseOut };
  const price = covered < claim.received && (await currentPrice(tx, claim));
  if (!price) return fixed;
  const current = price.base;
  if (covered === 0n) return current;
  const worth = (amount: bigint, rate: Rate): Fraction => times(whole(amount), minorRate({ ...price, rate }));
  const out = roundDown(plus(worth(covered, fixed), worth(claim.received - covered, current)));
  return { in: toDecimal(claim.received, price.from.scale), out: toDecimal(out, price.to.scale) };
}

/** The claim's price at the accepted figures. If they mix the fixed rate and the current one, the stored rate is their ratio. */
async function repriced(tx: Tx, claim: ClaimRow, get: bigint): Promise<Partial<PriceRecord>> {
  const from = currencyOf(tx.office, claim.from);
  const to = currencyOf(tx.office, claim.to);
  const figures = { give: claim.received, get };
  const covered = await coveredPart(tx, claim);
  const base = await baseRateOf(tx, claim, covered);
  const rate =
    covered === figures.give
      ? { in: claim.rateIn, out: claim.rateOut }
      : { in: toDecimal(figures.give, from.scale), out: toDecimal(get + claim.fee, to.scale) };
  const valuation = valuationOf(from, to, base, rate, figures);
  const postedDecimals = covered === figures.give ? claim.postedDecimals : null;
  return {
    ...figures,
    ...valuation,
    postedDecimals,
    baseIn: base.in,
    baseOut: base.out,
    rateIn: rate.in,
    rateOut: rate.out,
  };
}

/** Returns, and does not throw, `rate_changed`: the fresh offer that it quotes must be kept. */
export async function acceptOffer(
  tx: Tx,
  uuid: string,
  actor: Actor,
  seen: Decimal | undefined,
): Promise<ClaimRow | Refusal> {
  const stored = await claimFor(tx, uuid, 'accept', actor);
  const claim = await withLiveOffer(tx, stored);
  const { offerGet: get } = claim;
  const obstacle = await obstacleToOffer(tx, claim);
  if (obstacle || get === null) throw conflict(...obstacles[obstacle ?? 'closed']);

  const to = currencyOf(tx.office, claim.to);
  if (get !== (seen === undefined ? stored.offerGet : amountIn(to, 'get', seen))) {
    return rateChanged({
      give: toDecimal(claim.received, currencyOf(tx.office, claim.from).scale),
      get: toDecimal(get, to.scale),
    });
  }

  const price = await repriced(tx, claim, get);
  await endHold(tx, payoutHold(claim), 'released');
  await takeHold(tx, payoutHold(claim), payoutPool(tx, claim), get);
  await tx.db.updateTable('receipts').set({ onTime: true }).where('claimNumber', '=', claim.number).execute();
  const status = await tx.hooks.statusOnceFunded(tx, { ...claim, ...price });
  return record(tx, claim, { event: 'accepted', actorId: actor.id }, { ...price, status });
}

export async function requestRefund(
  tx: Tx,
  uuid: string,
  actor: Actor,
  { account, memo }: RefundRequest,
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'request-refund', actor);
  const columns = await refundColumns(tx, claim.from, { account: account || undefined, memo });
  return record(
    tx,
    claim,
    { event: 'refund_requested', actorId: actor.id },
    { status: 'refund_due', ...columns },
  );
}

/** A refund that the clock or the staff decided on has no account yet. */
export async function setRefundAccount(
  tx: Tx,
  uuid: string,
  actor: Actor,
  where: RefundRequest,
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'refund-account', actor);
  const { refundAccount, refundMemo } = await refundColumns(tx, claim.from, where);
  if (refundAccount === null)
    throw conflict('wrong_status', {
      ru: 'Наличные возвращаются в отделении',
      en: 'Cash is returned at the branch',
    });
  return record(
    tx,
    claim,
    { event: 'refund_requested', actorId: actor.id, note: maskAccount(refundAccount) },
    { refundAccount, refundMemo },
  );
}
