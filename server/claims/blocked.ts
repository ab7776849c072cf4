import type { RefundRequest } from '#shared/claims/calls';
import type { ShownIdentity } from '#shared/verification/calls';
import { refuseMatches } from '../blocks/at-desk';
import { findBlock, refuseBlocked } from '../blocks/blocks';
import { isListEmpty, screen, type Match, type Party } from '../blocks/screen';
import type { BlockRow } from '../blocks/tables';
import { currencyOf } from '../catalogue/currencies';
import { memoIn } from '../catalogue/money-accounts';
import type { Time } from '../clock';
import type { Tx, View } from '../office/transact';
import { Refusal } from '../refusal';
import { markOf, partiesOf, payersOfClaim, payersOfPayment } from './parties';
import { payableAccount } from './payout-details';
import type { ClaimRow, PaymentRow } from './tables';

/** All that the block list holds against anyone in the claim, the surest first. */
export async function matchesOn(view: View, claim: ClaimRow): Promise<Match[]> {
  return (await isListEmpty(view)) ? [] : screen(view, await partiesOf(view, claim));
}

/** Up to 0.4.0 the list had only typed addresses and accounts, and an approval overruled them. For programs of that time it still does. */
function yieldsToApproval({ entry, party }: Match): boolean {
  return entry.listId === null && entry.kind !== 'name' && entry.kind !== 'document' && !party.paid;
}

/** The entry for which the claim must wait for a person, in spite of an approval given at `approvedAt`. */
export async function blockOn(
  view: View,
  claim: ClaimRow,
  approvedAt: Time = '',
): Promise<BlockRow | undefined> {
  const matches = await matchesOn(view, claim);
  return matches.find((match) => !yieldsToApproval(match) || match.entry.createdAt > approvedAt)?.entry;
}

/** An approval says who the customer is, and lifts no block. The app always sends `identity`. */
export async function refuseApproval(view: View, claim: ClaimRow, identity?: ShownIdentity): Promise<void> {
  const shown: Party[] = identity ? [{ role: 'customer', ...identity, knownBy: markOf(claim) }] : [];
  const matches = await screen(view, [...shown, ...(await partiesOf(view, claim))]);
  await refuseMatches(view, identity ? matches : matches.filter((match) => !yieldsToApproval(match)), {
    ru: 'Выплату запрещает стоп-лист. Откажите в проверке, чтобы вернуть деньги, или позовите управляющего.',
    en: 'The block list forbids this payout. Reject the check to return the money, or call a manager.',
  });
}

async function listedSinceCheck(view: View, claim: ClaimRow): Promise<boolean> {
  if (await isListEmpty(view)) return false;
  const approval = await view.db
    .selectFrom('verifications')
    .select('updatedAt')
    .where('claimNumber', '=', claim.number)
    .where('state', '=', 'approved')
    .executeTakeFirst();
  return (await blockOn(view, claim, approval?.updatedAt)) !== undefined;
}

/** Whether the block list stands against the money that the claim is about to send. */
export async function isStopped(view: View, claim: ClaimRow): Promise<boolean> {
  if (claim.status !== 'refund_due')
    return claim.status === 'received' && (await listedSinceCheck(view, claim));
  if (await findBlock(view, [claim.refundAccount])) return true;
  return (await screen(view, await payersOfClaim(view, claim))).length > 0;
}

/** What the block list changes in a claim that nobody is sending: a payout waits for a check, and a refund for another account. */
export async function stopping(tx: Tx, claim: ClaimRow): Promise<Partial<ClaimRow> | null> {
  if (claim.status === 'refund_due')
    return (await findBlock(tx, [claim.refundAccount])) ? { refundAccount: null } : null;
  return (await isStopped(tx, claim)) ? { status: await tx.hooks.statusOnceFunded(tx, claim) } : null;
}

/**
 * A listed customer gets their own money back, but a listed payer's waits for a person. Whoever had taken the refund
 * before may have sent it, and can record that.
 */
export async function refuseHeldRefund(view: View, refund: ClaimRow | PaymentRow): Promise<void> {
  if (refund.takenBy !== null) return;
  const payers = await ('uuid' in refund ? payersOfClaim(view, refund) : payersOfPayment(view, refund.id));
  if ((await screen(view, payers)).length === 0) return;
  throw new Refusal(403, 'blocked', {
    ru: 'Отправитель этих денег совпал со стоп-листом. Возврат возможен после решения по этому совпадению.',
    en: 'The sender of this money matches the block list. It can be refunded once that match is decided.',
  });
}

/** Where a refund may go, in its canonical spelling. Cash goes to no account. */
export async function refundColumns(
  view: View,
  code: string,
  where: RefundRequest,
): Promise<Pick<ClaimRow, 'refundAccount' | 'refundMemo'>> {
  const currency = currencyOf(view.office, code);
  if (where.account === undefined || currency.kind === 'cash')
    return { refundAccount: null, refundMemo: null };
  const memo = memoIn(currency, 'memo', where.memo);
  const account = await payableAccount(view, currency, 'account', where.account, memo);
  await refuseBlocked(view, [account]);
  return { refundAccount: account, refundMemo: memo || null };
}

/** An account that passed when the job was taken may have been paid since, so that much can always be recorded. */
export async function requireRecordable(
  view: View,
  job: ClaimRow | PaymentRow,
  account: string | undefined,
): Promise<void> {
  await refuseHeldRefund(view, job);
  if (job.takenBy !== null && account === job.refundAccount) return;
  if (!(await findBlock(view, [account]))) return;
  throw new Refusal(403, 'blocked', {
    ru: 'Эти реквизиты в стоп-листе: не отправляйте на них деньги. Если они уже ушли, управляющий снимет запись на время, чтобы вы учли возврат.',
    en: 'This account is on the block list: send it nothing. If the money has already left, a manager lifts the entry while you record it.',
  });
}
