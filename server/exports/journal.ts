import type { Language } from '#shared/i18n/language';
import { abs, toDecimal, type Decimal } from '#shared/money/amount';
import { placeTitle } from '#shared/reports/names';
import type { Period } from '#shared/reports/period';
import { currencyOf } from '../catalogue/currencies';
import type { Leg } from '../ledger/post';
import { officeZone, type Office } from '../office/office';
import { unitsOf, valueAt, valueText } from '../reports/books/exact';
import { BookingPrices } from '../reports/books/prices';
import { isOwn } from '../reports/books/results';
import { periodOf } from '../reports/calendar';
import { placeOf } from '../reports/places';
import { limitRows } from '../sheets/limit';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { chartName } from './chart';
import { writeHledger } from './hledger';
import { aroundTransaction, transactionsOf, type NamedTransaction } from './transactions';
import { fileName, type Wanted } from './wanted';
import { inBase, titles } from './words';

/** Excel holds 1,048,576 rows. */
const MAX_ENTRIES = 1_000_000;

interface Row extends Leg {
  transaction: NamedTransaction;
  /** Null before prices had a history. */
  price: Decimal | null;
}

/** The days that have entries, oldest first. */
async function daysOf({ db }: TaskView, { from, to }: Period): Promise<string[]> {
  const booked = db.selectFrom('transactions').where('day', '>=', from).where('day', '<=', to);
  const entries = booked
    .innerJoin('entries', 'entries.transactionId', 'transactions.id')
    .select('entries.id');
  const { count } = await db
    .selectFrom(entries.limit(MAX_ENTRIES + 1).as('some'))
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  limitRows(Number(count), MAX_ENTRIES);
  return (await booked.select('day').distinct().orderBy('day').execute()).map(({ day }) => day);
}

async function* pagesOf(view: TaskView, days: string[]): AsyncGenerator<Row[]> {
  const prices = new BookingPrices(view.db);
  for (const [done, day] of days.entries()) {
    view.progress.report(done, days.length);
    for await (const page of transactionsOf(view, day)) {
      const rows: Row[] = [];
      for (const transaction of page) {
        const { id, reverses, stored, legs } = transaction;
        for (const leg of legs) {
          const { asset } = currencyOf(view.office, leg.currency);
          rows.push({ ...leg, transaction, price: stored ? null : await prices.at(asset, reverses ?? id) });
        }
      }
      yield rows;
    }
  }
}

function columnsOf(office: Office, language: Language): Column<Row>[] {
  const sumOf = ({ amount, currency }: Row): Decimal =>
    toDecimal(abs(amount), currencyOf(office, currency).scale);
  return aroundTransaction<Row>(language, [
    { title: titles.account, text: (row) => chartName(row, row.transaction) },
    {
      title: { ru: 'Название счёта', en: "Account's name" },
      text: ({ account, currency }) =>
        isOwn(account) ? null : placeTitle(placeOf(office, [account, currency]), language),
    },
    { title: { ru: 'Дебет', en: 'Debit' }, number: (row) => (row.amount > 0n ? sumOf(row) : null) },
    { title: { ru: 'Кредит', en: 'Credit' }, number: (row) => (row.amount < 0n ? sumOf(row) : null) },
    { title: titles.currency, text: ({ currency }) => currency },
    { title: titles.asset, text: ({ currency }) => currencyOf(office, currency).asset },
    { title: titles.price, number: ({ price }) => price },
    {
      title: inBase(office, titles.value),
      number: ({ amount, currency, price }) =>
        price && valueText(valueAt(unitsOf(amount, currencyOf(office, currency)), price)),
    },
  ]);
}

export async function exportJournal(view: TaskView, wanted: Wanted<'office.journal'>): Promise<FileLabel> {
  const { format, language } = wanted;
  const period = periodOf(view, wanted);
  const days = await daysOf(view, period);
  const name = fileName('journal', period);
  if (format === 'hledger') {
    await writeHledger(view, period, days);
    return { name: `${name}.journal`, type: 'text/plain; charset=utf-8' };
  }
  return writeSheet(view, format, {
    name,
    language,
    timeZone: officeZone(view.office),
    columns: columnsOf(view.office, language),
    pages: pagesOf(view, days),
  });
}
