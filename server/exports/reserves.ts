import { toDecimal } from '#shared/money/amount';
import type { StatementLine } from '#shared/reserves/calls';
import { costCategoryNames } from '#shared/reserves/cost-categories';
import { currencyOf } from '../catalogue/currencies';
import { findMoneyAccount } from '../catalogue/money-accounts';
import { moneyAccount } from '../ledger/accounts';
import { officeZone } from '../office/office';
import { accountsBehind, entryIds, readLines } from '../reserves/statement';
import type { BookingRow } from '../reserves/tables';
import { upToLimit } from '../sheets/limit';
import { writeSheet } from '../sheets/write';
import { inPages } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { type Wanted } from './wanted';
import { accountName, branchName, entryName, subjectName, titles } from './words';

export async function exportStatement(
  view: TaskView,
  { accountId, format, language, ...place }: Wanted<'office.exportStatement'>,
): Promise<FileLabel> {
  const { office } = view;
  const currency = currencyOf(office, place.currency);
  const accounts = accountId
    ? [moneyAccount(findMoneyAccount(office, accountId).id)]
    : await accountsBehind(view, currency, place);
  const ids = (await upToLimit(entryIds(view, accounts, currency))).map(({ id }) => id);
  return writeSheet<StatementLine>(view, format, {
    name: ['statement', currency.code, accountId].filter(Boolean).join('-'),
    language,
    timeZone: officeZone(office),
    pages: inPages(view.progress, ids, (page) => readLines(view, accounts, currency, page)),
    columns: [
      { title: titles.time, time: (row) => row.at },
      { title: titles.entry, text: (row) => entryName(row.kind, language) },
      { title: titles.subject, text: (row) => subjectName(row.subject, language) },
      { title: titles.claim, number: (row) => row.claim?.number ?? null },
      { title: titles.account, text: (row) => accountName(office, row.accountId) },
      { title: titles.amount, number: (row) => row.amount },
      { title: { ru: 'Остаток', en: 'Balance' }, number: (row) => row.balanceAfter },
      { title: titles.currency, text: () => currency.code },
      { title: titles.staff, text: (row) => row.actor },
      { title: titles.note, text: (row) => row.note },
    ],
  });
}

export async function exportBookings(
  view: TaskView,
  { format, language }: Wanted<'office.exportBookings'>,
): Promise<FileLabel> {
  const { db, office } = view;
  const sum = (minor: bigint, code: string): string => toDecimal(minor, currencyOf(office, code).scale);
  const bookings = db.selectFrom('bookings').orderBy('id', 'desc');
  const ids = (await upToLimit(bookings.select('id'))).map(({ id }) => id);
  return writeSheet<BookingRow>(view, format, {
    name: 'bookings',
    language,
    timeZone: officeZone(office),
    pages: inPages(view.progress, ids, (page) => bookings.selectAll().where('id', 'in', page).execute()),
    columns: [
      { title: titles.number, number: (row) => row.id },
      { title: titles.time, time: (row) => row.at },
      { title: titles.entry, text: (row) => entryName(row.kind, language) },
      { title: titles.line, text: (row) => row.category && costCategoryNames[row.category][language] },
      { title: { ru: 'Отдано', en: 'Paid' }, number: (row) => sum(row.paid, row.paidCurrency) },
      { title: { ru: 'Валюта расхода', en: 'Currency paid' }, text: (row) => row.paidCurrency },
      {
        title: { ru: 'Откуда', en: 'From' },
        text: (row) => accountName(office, row.paidAccountId) ?? branchName(office, row.paidBranchId),
      },
      {
        title: { ru: 'Получено', en: 'Got' },
        number: (row) => row.gotCurrency && sum(row.got, row.gotCurrency),
      },
      { title: { ru: 'Валюта прихода', en: 'Currency got' }, text: (row) => row.gotCurrency },
      {
        title: { ru: 'Куда', en: 'To' },
        text: (row) => accountName(office, row.gotAccountId) ?? branchName(office, row.gotBranchId),
      },
      { title: titles.claim, number: (row) => row.claimNumber },
      { title: { ru: 'Сторнирована', en: 'Reversed' }, time: (row) => row.reversedAt },
      { title: titles.note, text: (row) => row.note },
    ],
  });
}
