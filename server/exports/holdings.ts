import type { Language } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { BalanceRow, Place, Position, TurnoverRow } from '#shared/reports/book-calls';
import { placeTitle } from '#shared/reports/names';
import { currencyOf } from '../catalogue/currencies';
import { bookDay, type Office } from '../office/office';
import { periodOf } from '../reports/calendar';
import { readPosition } from '../reports/position';
import { readBalanceSheet, readTurnoverSheet } from '../reports/sheets';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { fileName, type Wanted } from './wanted';
import { inBase, mark, titles } from './words';

const WHERE = { ru: 'Где', en: 'Where' };
const ROUNDING = { ru: 'Округление', en: 'Rounding' };

const isOf =
  (office: Office, asset: string | undefined) =>
  ({ currency }: Place): boolean =>
    !asset || currencyOf(office, currency).asset === asset;

const negated = (amount: Decimal): Decimal =>
  amount.startsWith('-') || Number(amount) === 0 ? amount.replace('-', '') : `-${amount}`;

export async function exportPosition(
  view: TaskView,
  { format, language }: Wanted<'office.exportPosition'>,
): Promise<FileLabel> {
  const { office, now } = view;
  return writeSheet<Position>(view, format, {
    name: `position-${bookDay(office, now)}`,
    language,
    pages: [await readPosition(view)],
    columns: [
      { title: titles.asset, text: (row) => row.asset },
      { title: { ru: 'Есть', en: 'Held' }, number: (row) => row.held },
      { title: { ru: 'Должны', en: 'Owed' }, number: (row) => row.owed },
      { title: { ru: 'Позиция', en: 'Position' }, number: (row) => row.amount },
      { title: { ru: 'Открытые заявки', en: 'Open claims' }, number: (row) => row.pending },
      { title: titles.price, number: (row) => row.price },
      { title: { ru: 'Себестоимость', en: 'Average cost' }, number: (row) => row.averageCost },
      { title: inBase(office, titles.value), number: (row) => row.value },
      {
        title: inBase(office, { ru: 'Переоценка за сегодня', en: "Today's revaluation" }),
        number: (row) => row.revaluationToday,
      },
      { title: { ru: 'Лимит', en: 'Limit' }, number: (row) => row.limit },
    ],
  });
}

type BalanceLine = Partial<BalanceRow> & { where: string; value: Decimal };

/** Debts are negative and the rounding has a row, so that the values add up to worth. */
export async function exportBalanceSheet(
  view: TaskView,
  { day, asset, format, language }: Wanted<'office.exportBalanceSheet'>,
): Promise<FileLabel> {
  const { office, now } = view;
  const sheet = await readBalanceSheet(view, day ?? bookDay(office, now));
  const debts = sheet.owed.map((row) => ({ ...row, amount: negated(row.amount), value: negated(row.value) }));
  const rows: BalanceLine[] = [...sheet.held, ...debts]
    .filter(isOf(office, asset))
    .map((row) => ({ ...row, where: placeTitle(row, language) }));
  if (!asset && Number(sheet.rounding) !== 0) rows.push({ where: ROUNDING[language], value: sheet.rounding });
  return writeSheet<BalanceLine>(view, format, {
    name: `balance-${sheet.day}`,
    language,
    pages: [rows],
    columns: [
      { title: WHERE, text: (row) => row.where },
      { title: titles.currency, text: (row) => row.currency ?? null },
      { title: titles.amount, number: (row) => row.amount ?? null },
      { title: titles.price, number: (row) => row.price ?? null },
      { title: inBase(office, titles.value), number: (row) => row.value },
      { title: titles.stored, text: () => mark(sheet.storedUntil !== null, language) },
    ],
  });
}

function turnoverColumns(language: Language): Column<TurnoverRow>[] {
  return [
    { title: WHERE, text: (row) => placeTitle(row, language) },
    { title: titles.currency, text: (row) => row.currency },
    { title: { ru: 'На начало', en: 'Opening' }, number: (row) => row.opening },
    { title: titles.in, number: (row) => row.in },
    { title: titles.out, number: (row) => row.out },
    { title: { ru: 'На конец', en: 'Closing' }, number: (row) => row.closing },
  ];
}

export async function exportTurnoverSheet(
  view: TaskView,
  { asset, format, language, reader, ...query }: Wanted<'office.exportTurnoverSheet'>,
): Promise<FileLabel> {
  const sheet = await readTurnoverSheet(view, { ...periodOf(view, query), reader });
  return writeSheet(view, format, {
    name: fileName('turnover', sheet),
    language,
    pages: [sheet.rows.filter(isOf(view.office, asset))],
    columns: turnoverColumns(language),
  });
}
