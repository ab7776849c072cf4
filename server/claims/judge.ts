import { MAX_AMOUNT } from '#shared/money/amount';
import { honours, quote } from '#shared/rates/pricing';
import type { Tx } from '../db/transact';
import { heldFor } from '../ledger/holds';
import { reliefOnReopening } from '../loyalty/relief';
import { currencyOf } from '../rates/currencies';
import { valuationOf } from '../rates/valuation';
import { statusOnceFunded } from '../verification/gate';
import { holdIncoming, payoutHold } from './holds';
import { coveredPart, newOffer } from './offer';
import { record, type Happening } from './record';
import type { ClaimRow } from './tables';

/**
 * The calculator trims a typed 1000 to the least sum that buys whole banknotes, and people still send 1000. If that
 * buys the same notes, and the office would have booked it as a claim, the customer has nothing to decide.
 */
function withSlightExcess({ office }: Tx, claim: ClaimRow): Partial<ClaimRow> {
  const [from, to] = [currencyOf(office, claim.from), currencyOf(office, claim.to)];
  if (claim.received <= claim.give || to.step === 1n) return {};
  const rate = { in: claim.rateIn, out: claim.rateOut };
  const terms = { from, to, rate, fee: claim.fee, min: 0n, max: MAX_AMOUNT };
  const figures = { give: claim.received, get: claim.get };
  if (quote(terms, 'give', figures.give).get !== figures.get || !honours(terms, figures)) return {};
  return { ...figures, ...valuationOf(from, to, { in: claim.baseIn, out: claim.baseOut }, rate, figures) };
}

async function verdictOn(tx: Tx, claim: ClaimRow): Promise<Partial<ClaimRow>> {
  const payoutHeld = (await heldFor(tx, payoutHold(claim))) > 0n;
  if (claim.received === 0n)
    return { status: payoutHeld && tx.now < claim.expiresAt ? 'awaiting_payment' : 'expired' };
  if (claim.status === 'refund_due') return {};
  const excess = withSlightExcess(tx, claim);
  const agreed = { ...claim, ...excess };
  const asAgreed =
    payoutHeld && agreed.received === agreed.give && (await coveredPart(tx, agreed)) === agreed.give;
  return asAgreed
    ? { ...excess, status: await statusOnceFunded(tx, agreed) }
    : { status: 'needs_decision', ...(await newOffer(tx, claim)) };
}

/** Judges a claim again, after a receipt has added `change` to its money or a void has taken it away. */
export async function judge(
  tx: Tx,
  claim: ClaimRow,
  change: bigint,
  happening: Happening,
): Promise<ClaimRow> {
  const received = claim.received + change;
  await holdIncoming(tx, claim, received);
  const changes = { received, ...(await reliefOnReopening(tx, claim)) };
  return record(tx, claim, happening, { ...changes, ...(await verdictOn(tx, { ...claim, ...changes })) });
}
