import { notifyOfClaim } from '../claims/record';
import type { ClaimRow } from '../claims/tables';
import type { Tx, View } from '../office/transact';
import { notFound } from '../refusal';
import { trackLine } from './reconciling/track';
import type { LineRow } from './tables';

export async function findLine({ db }: View, id: number): Promise<LineRow> {
  const line = await db.selectFrom('paymentLines').selectAll().where('id', '=', id).executeTakeFirst();
  if (!line) throw notFound({ ru: 'Такого платежа нет', en: 'There is no such payment' });
  return line;
}

export function claimNumbered({ db }: View, number: number | null): Promise<ClaimRow | undefined> {
  return db
    .selectFrom('claims')
    .selectAll()
    .where('number', '=', number ?? 0)
    .executeTakeFirst();
}

export function notifyOfLines(tx: Tx): void {
  tx.notify({ topic: 'queue', to: ['staff'] });
}

/** A customer sees the count of a line that is being confirmed, so its claim's watchers are told as well. */
export async function changeLine(tx: Tx, line: LineRow, changes: Partial<LineRow>): Promise<LineRow> {
  await tx.db.updateTable('paymentLines').set(changes).where('id', '=', line.id).execute();
  const changed = { ...line, ...changes };
  await trackLine(tx, line, changed);
  notifyOfLines(tx);
  const shown = [line, changed].filter(({ state }) => state === 'confirming');
  for (const number of new Set(shown.map(({ claimNumber }) => claimNumber))) {
    const claim = number !== null && (await claimNumbered(tx, number));
    if (claim) notifyOfClaim(tx, claim);
  }
  return changed;
}

/** The columns of a line that nothing in the books stands for. */
export const UNTIED = {
  explanation: null,
  subject: null,
  transactionId: null,
  claimNumber: null,
  booked: false,
  explainedBy: null,
  alarm: null,
} as const;
