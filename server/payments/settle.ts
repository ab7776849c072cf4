import { toDecimal } from '#shared/money/amount';
import type { Recorder, StaffActor } from '../claims/actor';
import { firstTimeOf } from '../claims/history';
import { creditClaim, takesMoney } from '../claims/payments';
import type { IncomingPayment } from '../claims/references';
import { payOut, refund } from '../claims/settle';
import type { ClaimRow } from '../claims/tables';
import type { Time } from '../clock';
import type { Tx, View } from '../office/transact';
import { Refusal } from '../refusal';
import { currencyOfLine, earlier, referenceOf, type Reading } from './reading';
import { senderOf } from './screen-lines';
import type { LineRow } from './tables';
import { bookAndTie } from './tie';

export function paymentOf({ office }: View, line: LineRow, arrivedAt: Time): IncomingPayment {
  const amount = toDecimal(line.amount, currencyOfLine(office, line).scale);
  return {
    amount,
    reference: referenceOf(line),
    accountId: line.accountId,
    arrivedAt,
    payer: senderOf(line),
    observed: true,
  };
}

/** The time that decides whether the fixed rate covers the money. */
async function arrivalOf(tx: Tx, line: Reading, claim: ClaimRow): Promise<Time> {
  if (line.dayOnly) {
    // As with a cashier's record: where nobody knows the hour, the customer's word for it stands.
    const reportedAt = await firstTimeOf(tx, claim, 'reported_paid');
    return reportedAt && line.at <= reportedAt && reportedAt < line.movedBy ? reportedAt : line.movedBy;
  }
  // Being seen early counts only while the claim waits for confirmations. After that, the block's time does.
  const waitedOut = claim.awaitedUntil !== null && claim.awaitedUntil <= line.at;
  return waitedOut ? earlier(line.at, tx.now) : line.movedBy;
}

export async function bookPaymentFor(
  tx: Tx,
  line: Reading,
  claim: ClaimRow,
  actor: Recorder,
): Promise<LineRow> {
  const payment = paymentOf(tx, line, await arrivalOf(tx, line, claim));
  const explanation = takesMoney(claim) ? 'claim' : 'unmatched';
  return bookAndTie(tx, line, { explanation, claimNumber: claim.number, explainedBy: actor.id }, () =>
    creditClaim(tx, claim, actor, payment),
  );
}

/** Records the claim's payout or refund in the name of `sender`. */
export function bookSendingFor(
  tx: Tx,
  line: LineRow,
  claim: ClaimRow,
  sender: StaffActor,
  explainedBy: number | null,
): Promise<LineRow> {
  const proof = { reference: referenceOf(line), accountId: line.accountId, alreadySent: true };
  const explanation = claim.status === 'received' ? 'payout' : 'refund';
  return bookAndTie(tx, line, { explanation, claimNumber: claim.number, explainedBy }, async () => {
    const account = claim.refundAccount ?? line.address ?? undefined;
    const outcome = await (explanation === 'payout'
      ? payOut(tx, claim.uuid, sender, proof)
      : refund(tx, claim.uuid, sender, { ...proof, account }));
    if (outcome instanceof Refusal) throw outcome;
  });
}
