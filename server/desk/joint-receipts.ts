import { netOfDocuments } from '#shared/desk/net-cash';
import type { BookingTerms, JointReceipt, Tender, TillDocument } from '#shared/desk/schemas';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { amountIn, amountText } from '../catalogue/currencies';
import type { CurrencyRow } from '../office/office';
import type { Tx, View } from '../office/transact';
import { invalid } from '../refusal';

// Each ledger transaction at a till has a numbered document. A joint receipt is several of them on one paper.

/** What the customer handed over for the sum that is `due`, and the change. */
export function tenderOf(currency: CurrencyRow, due: bigint, handedOver: Decimal): Tender {
  const amount = amountIn(currency, 'tendered', handedOver);
  if (amount < due) {
    const short = amountText(due - amount, currency);
    throw invalid('tendered', {
      ru: `Клиент дал меньше, чем нужно: не хватает ${short}`,
      en: `This is ${short} less than the sum to take`,
    });
  }
  const { code, asset, scale } = currency;
  return { currency: code, asset, amount: toDecimal(amount, scale), change: toDecimal(amount - due, scale) };
}

/** Marks the place after which `joinDocuments` begins. */
export async function lastDocumentId({ db }: Tx): Promise<number> {
  const last = await db.selectFrom('tillDocuments').select('id').orderBy('id', 'desc').limit(1).execute();
  return last[0]?.id ?? 0;
}

/** Puts the documents made since `afterId` on one receipt at each till. */
export async function joinDocuments(
  { db }: Tx,
  afterId: number,
  { tender, booking }: { tender?: Tender; booking?: BookingTerms } = {},
): Promise<void> {
  const made = await db
    .selectFrom('tillDocuments')
    .select(['id', 'tillId'])
    .where('id', '>', afterId)
    .orderBy('id')
    .execute();
  const firsts = made.filter((each) => each === made.find(({ tillId }) => tillId === each.tillId));
  for (const { id, tillId } of firsts) {
    await db
      .updateTable('tillDocuments')
      .set({ firstId: id })
      .where('id', '>=', id)
      .where('tillId', '=', tillId)
      .execute();
    await db
      .updateTable('tillDocuments')
      .set({
        tender: tender ? JSON.stringify(tender) : null,
        booking: booking ? JSON.stringify(booking) : null,
      })
      .where('id', '=', id)
      .execute();
  }
}

/** Gives each document that is part of a joint receipt the whole of it. */
export async function withJointReceipts(
  { db }: View,
  documents: TillDocument[],
  read: (wanted: { id: number }[]) => Promise<TillDocument[]>,
): Promise<TillDocument[]> {
  if (documents.length === 0) return [];
  const firstIds = db
    .selectFrom('tillDocuments')
    .select('firstId')
    .where(
      'id',
      'in',
      documents.map(({ id }) => id),
    );
  const rows = await db
    .selectFrom('tillDocuments')
    .select(['id', 'firstId', 'tender', 'booking'])
    .where('firstId', 'in', firstIds)
    .orderBy('id')
    .execute();
  const known = new Map(documents.map((document) => [document.id, document]));
  for (const other of await read(rows.filter(({ id }) => !known.has(id)))) known.set(other.id, other);

  const joints = new Map<number, JointReceipt>();
  for (const { id: firstId, tender, booking } of rows.filter(({ id, firstId }) => id === firstId)) {
    const parts = rows.filter((row) => row.firstId === firstId).flatMap(({ id }) => known.get(id) ?? []);
    const joint = {
      firstId,
      cash: netOfDocuments(parts),
      tender,
      booking,
      parts: parts.map(({ id, number, cash, deal, reverses, reversed }) => ({
        id,
        number,
        cash,
        deal,
        reverses,
        reversed,
      })),
    };
    for (const { id } of parts) joints.set(id, joint);
  }
  return documents.map((document) => ({ ...document, joint: joints.get(document.id) }));
}
