import type { Language } from '#shared/i18n/language';
import { valuedTransactions, type ValuedTransaction } from '../reports/books/transactions';
import { staffNames } from '../reports/staff-names';
import type { Column } from '../sheets/sheet';
import { PAGE_SIZE } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import { entryName, subjectName, titles } from './words';

export type NamedTransaction = ValuedTransaction & { staff: string | null };

/** One day's transactions in the ledger's order, a page at a time. */
export async function* transactionsOf(view: TaskView, day: string): AsyncGenerator<NamedTransaction[]> {
  async function named(page: ValuedTransaction[]): Promise<NamedTransaction[]> {
    const names = await staffNames(
      view.db,
      page.map(({ actorId }) => actorId),
    );
    return page.map((transaction) => ({ ...transaction, staff: names.get(transaction.actorId) ?? null }));
  }
  const page: ValuedTransaction[] = [];
  for await (const transaction of valuedTransactions(view, { day }))
    if (page.push(transaction) === PAGE_SIZE) yield named(page.splice(0));
  if (page.length > 0) yield named(page);
}

/** Puts what a table tells of each row's transaction around the table's own columns. */
export function aroundTransaction<Row extends { transaction: NamedTransaction }>(
  language: Language,
  own: Column<Row>[],
): Column<Row>[] {
  return [
    { title: titles.day, day: ({ transaction }) => transaction.day },
    { title: titles.time, time: ({ transaction }) => transaction.at },
    { title: titles.transaction, number: ({ transaction }) => transaction.id },
    { title: titles.entry, text: ({ transaction }) => entryName(transaction.kind, language) },
    { title: titles.subject, text: ({ transaction }) => subjectName(transaction.subject, language) },
    ...own,
    { title: titles.reverses, number: ({ transaction }) => transaction.reverses },
    { title: titles.staff, text: ({ transaction }) => transaction.staff },
    { title: titles.note, text: ({ transaction }) => transaction.note },
  ];
}
