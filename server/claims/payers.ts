import type { Payer } from '#shared/claims/staff-calls';
import { raiseFlag } from '../blocks/flags';
import { screen } from '../blocks/screen';
import { amountText, currencyOf } from '../catalogue/currencies';
import type { Time } from '../clock';
import type { Tx } from '../office/transact';
import { payersOfPayment } from './parties';
import type { PaymentRow } from './tables';

/** Keeps who sent a payment. Returns whether that is news. */
export async function notePayer(tx: Tx, receiptId: number, { name, account }: Payer = {}): Promise<boolean> {
  if (!name && !account) return false;
  const noted = await tx.db
    .insertInto('payers')
    .values({ receiptId, name: name ?? '', account: account ?? '', notedAt: tx.now })
    .onConflict((clash) => clash.doNothing())
    .returning('receiptId')
    .executeTakeFirst();
  return noted !== undefined;
}

/** Tells the managers of a payer who is on the list, as of `since`. A name that is only near is left to the desk. */
export async function flagIfListed(tx: Tx, payment: PaymentRow, since: Time = ''): Promise<void> {
  const matches = await screen(tx, await payersOfPayment(tx, payment.id));
  const match = matches.find(({ likeness, entry }) => likeness !== 'near' && entry.createdAt >= since);
  if (!match) return;
  const sum = amountText(payment.amount, currencyOf(tx.office, payment.currency));
  await raiseFlag(tx, `receipt:${payment.id}`, sum, match);
}
