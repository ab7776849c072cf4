import type { Tx } from '../office/transact';
import { conflict, forbidden } from '../refusal';
import type { StaffActor } from './actor';
import { whoLeft } from './history';
import { attachedPayments, keepUnmatched } from './payments';
import { claimFor } from './read';
import type { ClaimRow } from './tables';

/** The payout answered the first payments alone. What came after them is still the customer's. */
export async function setSurplusAside(tx: Tx, claim: ClaimRow, actor: StaffActor): Promise<void> {
  let answered = 0n;
  for (const payment of await attachedPayments(tx, claim)) {
    if (answered < claim.give) answered += payment.amount;
    else {
      await tx.db.updateTable('receipts').set({ state: 'unmatched' }).where('id', '=', payment.id).execute();
      await keepUnmatched(tx, payment, actor);
    }
  }
  if (answered !== claim.give)
    throw conflict('wrong_status', {
      ru: 'Поступления заявки больше не складываются в сумму, за которую шла выплата. Сначала исправьте их.',
      en: "The claim's payments no longer add up to the sum that the payout was for. Put them right first.",
    });
}

/** A claim that is due a refund, provided that its payout may have left with no record. */
export async function claimPaidUnrecorded(tx: Tx, uuid: string, actor: StaffActor): Promise<ClaimRow> {
  if (!actor.rights.includes('supervise')) throw forbidden();
  const claim = await claimFor(tx, uuid, 'refund', actor);
  const left = await whoLeft(tx, claim);
  if (!left || left.refunding)
    throw conflict('wrong_status', {
      ru: 'Выплату по этой заявке никто не оставлял без записи',
      en: "Nobody has left this claim's payout without a record",
    });
  return claim;
}
