import type { Seen } from '#shared/claims/schemas';
import type { RefundRecord } from '#shared/claims/staff-calls';
import type { ShownId } from '#shared/desk/schemas';
import type { LedgerSubject } from '#shared/ledger/subjects';
import { blocked } from '../blocks/blocks';
import { ONLINE, type Pool } from '../ledger/accounts';
import { endHold } from '../ledger/holds';
import { payingAccountId } from '../ledger/money-accounts';
import { exchangeLegs, move, post } from '../ledger/post';
import { checkLimit, spendLimit } from '../limits/limits';
import type { Tx } from '../office/transact';
import { invalid, REQUIRED, type Refusal } from '../refusal';
import { sameSecret } from '../sealing/same-secret';
import type { StaffActor } from './actor';
import { isStopped, requireRecordable } from './blocked';
import { identifyCustomer, payerAt } from './counter';
import { requirePayoutDetails } from './erased';
import { subjectOf } from './find';
import { incomingHold, incomingPool, payoutHold, payoutPool } from './holds';
import { attachedPayments } from './payments';
import { claimFor } from './read';
import { record } from './record';
import { checkSender, payoutJob, refundJob } from './second-person';
import { payoutOf, refundOf, requireAsSeen } from './seen';
import type { ClaimRow, PaymentRow } from './tables';
import { claimPaidUnrecorded, setSurplusAside } from './unrecorded-payout';

const PICKUP_GUESSES = { max: 5, seconds: 15 * 60 };

/** Returns, and does not throw, the refusal of a wrong code: the guess must stay counted. */
export async function checkPickupCode(
  tx: Tx,
  claim: ClaimRow,
  expected: string,
  typed: string | undefined,
): Promise<Refusal | null> {
  if (!typed) throw invalid('pickupCode', REQUIRED);
  const limit = { key: `pickup:${claim.number}`, ...PICKUP_GUESSES };
  await checkLimit(tx, limit);
  if (sameSecret(typed.replace(/[\s-]/g, ''), expected)) return null;
  await spendLimit(tx, limit);
  return invalid('pickupCode', { ru: 'Неверный код получения', en: 'This pickup code is wrong' });
}

export async function payOut(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  proof: {
    reference?: string;
    pickupCode?: string;
    customer?: ShownId;
    seen?: Seen;
    accountId?: number;
    insteadOfRefund?: boolean;
    alreadySent?: boolean;
  },
): Promise<ClaimRow | Refusal> {
  const claim = await (proof.insteadOfRefund
    ? claimPaidUnrecorded(tx, uuid, actor)
    : claimFor(tx, uuid, 'pay-out', actor));
  requirePayoutDetails(claim);
  requireAsSeen(tx, payoutOf(claim), proof.seen);
  if (claim.status === 'received' && claim.takenBy === null && (await isStopped(tx, claim))) throw blocked();
  const paidFromId = await payingAccountId(tx, {
    currency: claim.to,
    amount: claim.get,
    accountId: proof.accountId,
  });
  const payer = await payerAt(tx, payoutPool(tx, claim), paidFromId, actor.id, claim.get);
  if (claim.pickupCode === null && !proof.reference) throw invalid('reference', REQUIRED);
  const wrongCode =
    claim.pickupCode !== null && (await checkPickupCode(tx, claim, claim.pickupCode, proof.pickupCode));
  if (wrongCode) return wrongCode;
  await checkSender(tx, payoutJob(claim), actor.id, proof.alreadySent || proof.insteadOfRefund);

  if (proof.insteadOfRefund) await setSurplusAside(tx, claim, actor);
  await endHold(tx, payoutHold(claim), 'paid');
  await endHold(tx, incomingHold(claim), 'released');
  await post(
    tx,
    { kind: 'payout', subject: subjectOf(claim), actorId: actor.id },
    exchangeLegs(claim, 'customers', payer),
  );
  const customerId = await identifyCustomer(
    tx,
    { subject: subjectOf(claim), currency: claim.to, amount: claim.get, claim },
    proof.customer,
  );
  return record(
    tx,
    claim,
    { event: 'paid_out', actorId: actor.id },
    {
      status: 'completed',
      customerId,
      received: claim.give,
      refundAccount: null,
      completedAt: tx.now,
      settlementReference: proof.reference || null,
      paidFromId,
    },
  );
}

/** Books money going back as it came: the same currency, the same amount. */
export async function bookRefund(
  tx: Tx,
  subject: LedgerSubject,
  pool: Pool,
  { amount, accountId: cameTo }: Pick<PaymentRow, 'amount' | 'accountId'>,
  actor: StaffActor,
  where: RefundRecord,
): Promise<void> {
  if (pool.branchId === ONLINE && !where.account) throw invalid('account', REQUIRED);
  if (pool.branchId === ONLINE && !where.reference) throw invalid('reference', REQUIRED);
  const accountId = await payingAccountId(tx, {
    currency: pool.currency,
    amount,
    accountId: where.accountId,
    cameTo,
  });
  const payer = await payerAt(tx, pool, accountId, actor.id, amount);
  await post(
    tx,
    { kind: 'refund', subject, actorId: actor.id },
    move(amount, pool.currency, payer, 'customers'),
  );
}

type RefundAddress = Pick<ClaimRow, 'refundAccount' | 'refundMemo'>;

/** Where a refund went. The memo that was asked for goes with its account, and with no other. */
export function refundedTo(
  { refundAccount, refundMemo }: RefundAddress,
  { account }: RefundRecord,
): RefundAddress {
  return account && account !== refundAccount
    ? { refundAccount: account, refundMemo: null }
    : { refundAccount, refundMemo };
}

export async function refund(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  where: RefundRecord & { seen?: Seen },
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'refund', actor);
  requireAsSeen(tx, refundOf(claim), where.seen);
  await requireRecordable(tx, claim, where.account);
  const sentTo = refundedTo(claim, where);
  await checkSender(tx, { ...refundJob(claim), account: sentTo.refundAccount }, actor.id, where.alreadySent);
  const [first] = await attachedPayments(tx, claim);
  const came = { amount: claim.received, accountId: first?.accountId ?? null };
  await bookRefund(tx, subjectOf(claim), incomingPool(tx, claim), came, actor, where);
  await identifyCustomer(
    tx,
    { subject: subjectOf(claim), currency: claim.from, amount: claim.received, claim },
    where.customer,
  );
  await endHold(tx, incomingHold(claim), 'paid');
  return record(
    tx,
    claim,
    { event: 'refunded', actorId: actor.id, amount: claim.received },
    { status: 'refunded', ...sentTo, settlementReference: where.reference || null },
  );
}
