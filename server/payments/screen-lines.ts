import type { Payer } from '#shared/claims/staff-calls';
import { idIn } from '#shared/ledger/subjects';
import { raiseFlag } from '../blocks/flags';
import { isListEmpty, screen } from '../blocks/screen';
import { amountText } from '../catalogue/currencies';
import { payerOf } from '../claims/parties';
import { notePayers } from '../claims/payers';
import { screenClaimAgain } from '../claims/screen-again';
import type { Tx } from '../office/transact';
import { claimNumbered } from './lines';
import { currencyOfLine } from './reading';
import type { LineRow } from './tables';

export function senderOf({ payer, payerAccount }: LineRow): Payer {
  return { name: payer ?? undefined, account: payerAccount ?? undefined };
}

function sendersOf(line: LineRow): Payer[] {
  return [senderOf(line), ...(line.otherSenders?.split(' ') ?? []).map((account) => ({ account }))];
}

/** Tells the managers of money from a listed sender, whether or not it is ever explained. */
export async function flagListedSenders(tx: Tx, lines: LineRow[]): Promise<void> {
  const incoming = lines.filter(({ direction }) => direction === 'in');
  if (incoming.length === 0 || (await isListEmpty(tx))) return;
  const bySender = new Map(
    incoming.flatMap((line) =>
      sendersOf(line).map(({ name = '', account = '' }) => [payerOf({ name, account }, ''), line] as const),
    ),
  );
  const flagged = new Set<LineRow>();
  for (const match of await screen(tx, [...bySender.keys()], { near: false })) {
    const line = bySender.get(match.party);
    if (!line || flagged.has(line)) continue;
    flagged.add(line);
    await raiseFlag(tx, `line:${line.id}`, amountText(line.amount, currencyOfLine(tx.office, line)), match);
  }
}

/** A payment that staff recorded learns its sender from its line, which may stop its claim. */
export async function learnSender(tx: Tx, line: LineRow): Promise<void> {
  const receiptId = line.subject && line.direction === 'in' && idIn(line.subject, 'receipt');
  if (!receiptId || !(await notePayers(tx, receiptId, sendersOf(line)))) return;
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
