import { fundedStatuses } from '#shared/claims/status';
import type { TypedBalance } from '#shared/payments/reconcile-calls';
import { maskAccount } from '#shared/requisites/mask';
import { audit } from '../../audit/audit';
import { amountIn, amountText, currencyOf } from '../../catalogue/currencies';
import { findMoneyAccount } from '../../catalogue/money-accounts';
import type { StaffActor } from '../../claims/actor';
import { officeDay, type MoneyAccountRow } from '../../office/office';
import type { Tx, View } from '../../office/transact';
import { conflict, invalid } from '../../refusal';
import { claimNumbered, notifyOfLines } from '../lines';
import { findRecorded, type Recorded } from '../recorded';
import { unbook } from '../undo';

export async function findUnseen(
  view: View,
  { id, currency }: MoneyAccountRow,
  transactionId: number,
): Promise<Recorded | undefined> {
  return (await findRecorded(view, currency, { transactionId })).find(({ accountId }) => accountId === id);
}

/** A payment that has been paid out for is undone by reversing its claim. A refund or a withdrawal cannot be undone. */
export async function mayVoid(
  view: View,
  { explanation, takenBack, claimNumber }: Recorded,
): Promise<boolean> {
  if (takenBack || explanation === 'refund' || explanation === 'withdrawal') return false;
  const claim = explanation === 'claim' && (await claimNumbered(view, claimNumber));
  return !claim || fundedStatuses.includes(claim.status);
}

/** Ends a record's wait for a line: the books are right without one, or the record is reversed. */
export async function settleUnseen(
  tx: Tx,
  { id: accountId, transactionId }: { id: number; transactionId: number },
  outcome: 'accepted' | 'voided',
  reason: string,
  actor: StaffActor,
): Promise<void> {
  const account = findMoneyAccount(tx.office, accountId);
  const record = await findUnseen(tx, account, transactionId);
  const waiting = await tx.db
    .updateTable('unseenEntries')
    .set({ accepted: true })
    .where((eb) => eb.and({ transactionId, accountId, accepted: false }))
    .returning('transactionId')
    .executeTakeFirst();
  if (!record || !waiting)
    throw conflict('wrong_status', {
      ru: 'Эта запись уже связана с платежом, принята или аннулирована',
      en: 'This record has already been tied to a line, accepted or voided',
    });
  if (outcome === 'voided') {
    if (!(await mayVoid(tx, record)))
      throw conflict('wrong_status', {
        ru: 'Эту запись нельзя аннулировать отдельно. Выполненную заявку сторнируют на её странице.',
        en: 'This record cannot be voided by itself. A completed claim is reversed on its own page.',
      });
    await unbook(tx, record, reason, actor);
  }
  const details = {
    account: maskAccount(account.account),
    amount: amountText(record.amount, currencyOf(tx.office, account.currency)),
    claimNumber: record.claimNumber ?? undefined,
    reason,
  };
  await audit(tx, {
    actorId: actor.id,
    action: `unseen.${outcome}`,
    subject: `currency:${account.currency}`,
    details,
  });
  notifyOfLines(tx);
}

export async function typeBalance(
  tx: Tx,
  accountId: number,
  { day, amount }: TypedBalance,
  actorId: number,
): Promise<void> {
  const account = findMoneyAccount(tx.office, accountId);
  const currency = currencyOf(tx.office, account.currency);
  if (day > officeDay(tx.office, tx.now))
    throw invalid('day', { ru: 'Этот день ещё не наступил', en: 'This day is in the future' });
  const typed = { day, amount: amountIn(currency, 'amount', amount), typedAt: tx.now };
  await tx.db
    .insertInto('typedBalances')
    .values({ accountId, ...typed })
    .onConflict((known) => known.column('accountId').doUpdateSet(typed))
    .execute();
  const details = { account: maskAccount(account.account), amount: amountText(typed.amount, currency), day };
  await audit(tx, { actorId, action: 'balance.typed', subject: `currency:${account.currency}`, details });
  notifyOfLines(tx);
}
