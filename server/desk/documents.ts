import type { DocumentKind, TillDocument } from '#shared/desk/schemas';
import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import { toDecimal } from '#shared/money/amount';
import { chosenBranch, presentBranch } from '../catalogue/branches';
import { currencyOf } from '../catalogue/currencies';
import type { Tx, View } from '../office/transact';
import { postedIn } from '../rates/price-list/stored-price';
import { notFound } from '../refusal';
import { customerIn } from './customer-id';
import { withJointReceipts } from './joint-receipts';
import { keepPaperNames, withPaperNames } from './paper-names';
import type { DealRow } from './tables';

/** No row has the id 0, which keeps an SQL list from being empty. */
function idsIn(rows: { subject: LedgerSubject }[], kind: 'deal' | 'receipt'): number[] {
  return rows.map(({ subject }) => idIn(subject, kind) ?? 0);
}

function presentDeal({ office, key }: View, deal: DealRow): TillDocument['deal'] {
  const from = currencyOf(office, deal.from);
  const to = currencyOf(office, deal.to);
  const { tendered, paperReference: reference } = deal;
  return {
    id: deal.id,
    terms: deal.terms,
    from: { currency: from.code, asset: from.asset },
    to: { currency: to.code, asset: to.asset },
    rate: { in: deal.rateIn, out: deal.rateOut, posted: postedIn(office, deal) },
    fee: toDecimal(deal.fee, to.scale),
    tendered: tendered === null ? null : toDecimal(tendered, from.scale),
    change: tendered === null ? null : toDecimal(tendered - deal.give, from.scale),
    customer: customerIn(key, deal),
    paper: reference ? { reference, madeAt: deal.madeAt } : null,
  };
}

async function readEach(view: View, wanted: { id: number }[]): Promise<TillDocument[]> {
  const { db, office } = view;
  if (wanted.length === 0) return [];
  const rows = await db
    .selectFrom('tillDocuments as document')
    .innerJoin('transactions', 'transactions.id', 'document.transactionId')
    .innerJoin('tills', 'tills.id', 'document.tillId')
    .innerJoin('shifts', 'shifts.id', 'document.shiftId')
    .innerJoin('users as cashier', 'cashier.id', 'shifts.cashierId')
    .leftJoin('users', 'users.id', 'transactions.actorId')
    .leftJoin('tillDocuments as undone', 'undone.transactionId', 'transactions.reverses')
    .leftJoin('transactions as reversal', 'reversal.reverses', 'transactions.id')
    .selectAll('document')
    .select(['transactions.at', 'transactions.kind', 'transactions.subject', 'transactions.note'])
    .select(['tills.name as tillName', 'tills.branchId', 'users.email', 'cashier.email as cashier'])
    .select(['undone.number as reverses', 'reversal.id as reversalId'])
    .where(
      'document.id',
      'in',
      wanted.map(({ id }) => id),
    )
    .execute();
  if (rows.length === 0) return [];
  const entries = await db
    .selectFrom('entries')
    .select(['transactionId', 'shiftId', 'currency', 'amount'])
    .where(
      'transactionId',
      'in',
      rows.map(({ transactionId }) => transactionId),
    )
    .orderBy('id')
    .execute();
  const deals = await db
    .selectFrom('deals')
    .leftJoin('users as approver', 'approver.id', 'deals.approvedBy')
    .leftJoin('users as reverser', 'reverser.id', 'deals.reversalApprovedBy')
    .selectAll('deals')
    .select(['approver.email as approver', 'reverser.email as reversalApprover'])
    .where('deals.id', 'in', idsIn(rows, 'deal'))
    .execute();
  const payments = await db
    .selectFrom('receipts')
    .select(['id', 'claimNumber'])
    .where('id', 'in', idsIn(rows, 'receipt'))
    .execute();

  function present(row: (typeof rows)[number]): TillDocument {
    const { id, series, number, at, shiftId, subject, note, reverses, giver, receiver } = row;
    const deal = deals.find((each) => each.id === idIn(subject, 'deal'));
    const payment = payments.find((each) => each.id === idIn(subject, 'receipt'));
    const cash = entries
      .filter((entry) => entry.transactionId === row.transactionId && entry.shiftId === shiftId)
      .toSorted((a, b) => Number(a.amount < 0n) - Number(b.amount < 0n))
      .map(({ currency, amount }) => {
        const { asset, scale } = currencyOf(office, currency);
        return { currency, asset, amount: toDecimal(amount, scale) };
      });
    return {
      id,
      series,
      number,
      at,
      shiftId,
      cash,
      note,
      reverses,
      kind: row.kind as DocumentKind,
      office: office.settings.name,
      branch: presentBranch(chosenBranch(office, row.branchId)),
      till: { id: row.tillId, name: row.tillName },
      cashier: row.cashier,
      staff: row.email,
      claimNumber: idIn(subject, 'claim') ?? payment?.claimNumber ?? null,
      reversed: row.reversalId !== null,
      approver: (row.kind === 'reversal' ? deal?.reversalApprover : deal?.approver) ?? null,
      deal: deal ? presentDeal(view, deal) : null,
      customer: customerIn(view.key, deal ?? row),
      customerId: deal?.customerId,
      parties: giver && receiver ? { giver, receiver } : null,
    };
  }
  return withPaperNames(
    view,
    wanted.flatMap(({ id }) => rows.filter((row) => row.id === id).map(present)),
  );
}

/** The documents with these ids, in the same order. */
export async function readDocuments(view: View, wanted: { id: number }[]): Promise<TillDocument[]> {
  return withJointReceipts(view, await readEach(view, wanted), (others) => readEach(view, others));
}

async function readDocument(view: View, which: { id: number }): Promise<TillDocument> {
  const [document] = await readDocuments(view, [which]);
  if (!document) throw notFound({ ru: 'Такого документа нет', en: 'There is no such document' });
  return document;
}

/** The till's document of the latest transaction about a subject. */
export async function documentAbout(
  view: View,
  subject: LedgerSubject,
  tillId: number,
): Promise<TillDocument> {
  const latest = view.db
    .selectFrom('transactions')
    .select('id')
    .where('subject', '=', subject)
    .orderBy('id', 'desc')
    .limit(1);
  const which = await view.db
    .selectFrom('tillDocuments')
    .select('id')
    .where('transactionId', '=', latest)
    .where('tillId', '=', tillId)
    .executeTakeFirstOrThrow();
  return readDocument(view, which);
}

export async function firstDocumentAfter(view: View, id: number): Promise<TillDocument> {
  const next = view.db.selectFrom('tillDocuments').select('id').where('id', '>', id).orderBy('id').limit(1);
  return readDocument(view, await next.executeTakeFirstOrThrow());
}

export async function takeForPrinting(
  tx: Tx,
  id: number,
): Promise<{ document: TillDocument; copy: boolean }> {
  const original = await tx.db
    .updateTable('tillDocuments')
    .set({ printed: true })
    .where('id', '=', id)
    .where('printed', '=', false)
    .returning('id')
    .executeTakeFirst();
  const document = await readDocument(tx, { id });
  await keepPaperNames(tx, document);
  return { document, copy: !original };
}
