import { heldFor } from '../ledger/holds';
import type { Tx } from '../office/transact';
import { holdIncoming, payoutHold } from './holds';
import { coveredPart, newOffer } from './offer';
import { record, type HistoryLine } from './record';
import type { ClaimRow } from './tables';
import { giveOnReceiving } from './unique-sum';

async function verdictOn(tx: Tx, claim: ClaimRow): Promise<Partial<ClaimRow>> {
  const payoutHeld = (await heldFor(tx, payoutHold(claim))) > 0n;
  if (claim.received === 0n)
    return { status: payoutHeld && tx.now < claim.expiresAt ? 'awaiting_payment' : 'expired' };
  if (claim.status === 'refund_due') return {};
  const asClaimed =
    payoutHeld && claim.received === claim.give && (await coveredPart(tx, claim)) === claim.give;
  return asClaimed
    ? { status: await tx.hooks.statusOnceFunded(tx, claim) }
    : { status: 'needs_decision', ...(await newOffer(tx, claim)) };
}

/** Judges a claim again, after a payment has added `change` to its money or a void has taken it away. */
export async function judge(tx: Tx, claim: ClaimRow, change: bigint, line: HistoryLine): Promise<ClaimRow> {
  const received = claim.received + change;
  await holdIncoming(tx, claim, received);
  const changes = {
    received,
    ...giveOnReceiving(claim, received),
    ...(await tx.hooks.reliefOnReopening(tx, claim)),
  };
  return record(tx, claim, line, { ...changes, ...(await verdictOn(tx, { ...claim, ...changes })) });
}
