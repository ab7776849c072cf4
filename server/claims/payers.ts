import type { Payer } from '#shared/claims/staff-calls';
import { raiseFlag } from '../blocks/flags';
import { screen } from '../blocks/screen';
import { amountText, currencyOf } from '../catalogue/currencies';
import { batchesOf } from '../db/batches';
import type { Tx } from '../office/transact';
import { payersOfPayment } from './parties';
import type { PaymentRow } from './tables';

/** Keeps who sent a payment. Returns whether that is news. */
export async function notePayers(tx: Tx, receiptId: number, payers: Payer[]): Promise<boolean> {
  const rows = payers.flatMap(({ name = '', account = '' }) =>
    name || account ? { receiptId, name, account } : [],
  );
  let isNews = false;
  for (const batch of batchesOf(rows)) {
    const noted = await tx.db
      .insertInto('payers')
      .values(batch)
      .onConflict((clash) => clash.doNothing())
      .returning('receiptId')
      .execute();
    isNews ||= noted.length > 0;
  }
  return isNews;
}

/** Tells the managers of a payer who is on the list. A name that is only near is left to the desk. */
export async function flagIfListed(tx: Tx, payment: PaymentRow): Promise<void> {
  const [match] = await screen(tx, await payersOfPayment(tx, payment.id), { near: false });
  if (!match) return;
  const subject = `receipt:${payment.id}` as const;
  // Money that was seen is flagged by its line, and so only once.
  const line = await tx.db
    .selectFrom('paymentLines')
    .select('id')
    .where('subject', '=', subject)
    .executeTakeFirst();
  const sum = amountText(payment.amount, currencyOf(tx.office, payment.currency));
  await raiseFlag(tx, line ? `line:${line.id}` : subject, sum, match);
}
