import type { Payer } from '#shared/claims/staff-calls';
import { idIn } from '#shared/ledger/subjects';
import { raiseFlag } from '../blocks/flags';
import { screen } from '../blocks/screen';
import { amountText } from '../catalogue/currencies';
import { payerOf } from '../claims/parties';
import { notePayer } from '../claims/payers';
import { screenClaimAgain } from '../claims/screen-again';
import type { Tx } from '../office/transact';
import { claimNumbered } from './lines';
import { currencyOfLine } from './reading';
import type { LineRow } from './tables';

export function senderOf({ payer, payerAccount }: LineRow): Payer {
  return { name: payer ?? undefined, account: payerAccount ?? undefined };
}

/** Tells the managers of money from a listed sender, whether or not it is ever explained. */
export async function flagListedSenders(tx: Tx, lines: LineRow[]): Promise<void> {
  const bySender = new Map(
    lines
      .filter(({ direction }) => direction === 'in')
      .map((line) => [payerOf({ name: line.payer ?? '', account: line.payerAccount ?? '' }, ''), line]),
  );
  for (const match of await screen(tx, [...bySender.keys()])) {
    const line = bySender.get(match.party);
    if (!line || match.likeness === 'near') continue;
    bySender.delete(match.party);
    await raiseFlag(tx, `line:${line.id}`, amountText(line.amount, currencyOfLine(tx.office, line)), match);
  }
}

/** A payment that staff recorded learns its sender from its line, which may stop its claim. */
export async function learnSender(tx: Tx, line: LineRow): Promise<void> {
  const receiptId = line.subject && line.direction === 'in' && idIn(line.subject, 'receipt');
  if (!receiptId || !(await notePayer(tx, receiptId, senderOf(line)))) return;
  // The claim may be in the middle of a change.
  tx.atEnd(async () => {
    const payment = await tx.db
      .selectFrom('receipts')
      .select('claimNumber')
      .where('id', '=', receiptId)
      .executeTakeFirst();
    const claim = await claimNumbered(tx, payment?.claimNumber ?? null);
    if (claim) await screenClaimAgain(tx, claim, null);
  });
}
