import { idIn } from '#shared/ledger/subjects';
import { abs } from '#shared/money/amount';
import { accountsOf } from '../catalogue/money-accounts';
import type { ClaimRow } from '../claims/tables';
import { DAY_SECONDS, later } from '../clock';
import { BATCH } from '../db/batches';
import { moneyAccountIdOf } from '../ledger/accounts';
import type { Heading, Leg } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict } from '../refusal';
import { refuseFeeIfBooked } from './fees';
import { changeLine, claimNumbered, UNTIED } from './lines';
import { match } from './match';
import { trackUnseen } from './reconciling/track';
import { findRecorded, RECORDING_SECONDS } from './recorded';
import type { LineRow } from './tables';

export function returnToInbox(tx: Tx, line: LineRow): Promise<LineRow> {
  const state = line.state === 'explained' ? 'unexplained' : line.state;
  return changeLine(tx, line, { ...UNTIED, state, doubt: 'undone' });
}

async function untieReversed(tx: Tx, transactionId: number): Promise<void> {
  const lines = await tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where('transactionId', '=', transactionId)
    .execute();
  for (const line of lines) {
    // A payout that bounced did leave, and comes back as a line of its own.
    const bounced =
      line.explanation === 'payout' &&
      line.state !== 'dropped' &&
      (await claimNumbered(tx, line.claimNumber))?.status !== 'reversed';
    if (!bounced) await returnToInbox(tx, line);
  }
}

/** Keeps the lines in step with the ledger: a record made by hand finds its line, and a reversed one lets it go. */
export async function followLedger(
  tx: Tx,
  transactionId: number,
  heading: Heading,
  legs: Leg[],
): Promise<void> {
  await trackUnseen(tx, transactionId);
  if (heading.reverses) return untieReversed(tx, heading.reverses);
  if (heading.kind === 'payout_fee' && heading.actorId !== null)
    await refuseFeeIfBooked(tx, idIn(heading.subject, 'booking') ?? 0);
  for (const { account, currency, amount } of legs) {
    const accountId = moneyAccountIdOf(account);
    if (accountId === null) continue;
    const waiting = await tx.db
      .selectFrom('paymentLines')
      .selectAll()
      .where('amount', '=', abs(amount))
      .where('at', '>', later(tx.now, -RECORDING_SECONDS))
      .where('accountId', '=', accountId)
      .where('explanation', 'is', null)
      .where('state', '!=', 'dropped')
      .orderBy('at', 'desc')
      .limit(BATCH)
      .execute();
    if (waiting.length > 0 && (await findRecorded(tx, currency, { transactionId })).length > 0)
      await match(tx, accountId, waiting, transactionId);
  }
}

/** A line that waited for a cashier goes on when the claim is let go, settled or taken. */
export async function followClaim(tx: Tx, claim: ClaimRow): Promise<void> {
  const waiting = await tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where('claimNumber', '=', claim.number)
    .where('doubt', 'in', ['claim_taken', 'not_taken'])
    .where('state', '!=', 'dropped')
    .limit(BATCH)
    .execute();
  for (const line of waiting) await match(tx, line.accountId, [line]);
}

/** Unmatched money has been counted towards a claim. */
export async function followPayment(tx: Tx, paymentId: number, claimNumber: number): Promise<void> {
  await tx.db
    .updateTable('paymentLines')
    .set({ claimNumber, explanation: 'claim' })
    .where('subject', '=', `receipt:${paymentId}`)
    .execute();
}

/** Staff type another reference than the bank's statement gives, so the same money is known by its sum and its claim. */
export async function refuseIfBookedFromLine(tx: Tx, paymentId: number): Promise<void> {
  const payment = await tx.db
    .selectFrom('receipts')
    .selectAll()
    .where('id', '=', paymentId)
    .executeTakeFirstOrThrow();
  const lines = await tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where('amount', '=', payment.amount)
    .where('at', '>', later(tx.now, -RECORDING_SECONDS))
    .where('explanation', 'in', ['claim', 'unmatched'])
    .where('state', '!=', 'dropped')
    .execute();
  if (lines.some(({ subject }) => subject === `receipt:${paymentId}`)) return;
  const accountIds = new Set(accountsOf(tx.office, payment.currency).map(({ id }) => id));
  const twin = lines.find(({ booked, accountId, claimNumber, seenAt }) => {
    if (!booked || !accountIds.has(accountId)) return false;
    if (claimNumber !== null && payment.claimNumber !== null) return claimNumber === payment.claimNumber;
    return accountId === (payment.accountId ?? accountId) && seenAt > later(tx.now, -DAY_SECONDS);
  });
  if (!twin) return;
  const where = twin.claimNumber
    ? { ru: `в заявке № ${twin.claimNumber}`, en: `on claim ${twin.claimNumber}` }
    : { ru: 'среди неопознанных', en: 'as unmatched money' };
  throw conflict(
    'duplicate_reference',
    {
      ru: `Платёж на эту сумму уже замечен на счёте и учтён ${where.ru}`,
      en: `A payment of this sum was already seen on the account, and is recorded ${where.en}`,
    },
    { onAnotherAccount: false, bookedFromLine: true },
  );
}

/** A round sum that may have been this claim's goes on once the claim has been paid its lowered one. */
export async function followLowered(
  tx: Tx,
  { depositAccountId, quotedGive, createdAt }: ClaimRow,
): Promise<void> {
  if (depositAccountId === null || quotedGive === null) return;
  const waiting = await tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where('amount', '=', quotedGive)
    .where('at', '>', later(createdAt, -DAY_SECONDS))
    .where('accountId', '=', depositAccountId)
    .where('doubt', '=', 'several_fit')
    .where('explanation', 'is', null)
    .where('state', '!=', 'dropped')
    .limit(BATCH)
    .execute();
  await match(tx, depositAccountId, waiting);
}
