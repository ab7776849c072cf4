import type { Language } from '#shared/i18n/language';
import { abs, toDecimal } from '#shared/money/amount';
import type { FigureFilter } from '#shared/reports/book-calls';
import { costKindNames } from '#shared/reports/names';
import { currencyOf } from '../catalogue/currencies';
import { officeZone, type Office } from '../office/office';
import type { Part } from '../reports/books/results';
import { periodOf } from '../reports/calendar';
import { daysWith, figureOf, type Share } from '../reports/entries';
import { limitRows } from '../sheets/limit';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { aroundTransaction, transactionsOf, type NamedTransaction } from './transactions';
import { fileName, type Wanted } from './wanted';
import { branchName, inBase, mark, titles } from './words';

interface Row {
  transaction: NamedTransaction;
  line: Share['line'];
  in: Part | undefined;
  out: Part | undefined;
  value: string | null;
}

const sides = {
  in: {
    currency: { ru: 'Валюта прихода', en: 'Currency in' },
    price: { ru: 'Цена прихода', en: 'Price in' },
  },
  out: {
    currency: { ru: 'Валюта расхода', en: 'Currency out' },
    price: { ru: 'Цена расхода', en: 'Price out' },
  },
};

/** A row has one sum each way, so a count of many currencies takes several. The first has the value of all. */
function rowsOf(transaction: NamedTransaction, { line, parts, value }: Share, scale: number): Row[] {
  const gained = parts.filter(({ amount }) => amount > 0n);
  const lost = parts.filter(({ amount }) => amount < 0n);
  return Array.from({ length: Math.max(1, gained.length, lost.length) }, (_, index) => ({
    transaction,
    line,
    in: gained[index],
    out: lost[index],
    value: index === 0 ? toDecimal(value, scale) : null,
  }));
}

function columnsOf(office: Office, { figure, currency }: FigureFilter, language: Language): Column<Row>[] {
  if (figure === 'account') {
    return [
      { title: titles.amount, number: ({ value }) => value },
      { title: titles.currency, text: () => currency ?? null },
    ];
  }
  const amountOf = (part: Part): string =>
    toDecimal(abs(part.amount), currencyOf(office, part.currency).scale);
  const splits: Record<typeof figure, Column<Row>[]> = {
    margin: [
      {
        title: titles.branch,
        text: ({ line }) => (line?.figure === 'margin' ? branchName(office, line.branchId) : null),
      },
    ],
    costs: [
      {
        title: titles.line,
        text: ({ line }) => (line?.figure === 'costs' ? costKindNames[line.kind][language] : null),
      },
    ],
    capital: [],
  };
  return [
    ...splits[figure],
    { title: inBase(office, titles[figure]), number: ({ value }) => value },
    ...(['in', 'out'] as const).flatMap((side): Column<Row>[] => [
      { title: titles[side], number: ({ [side]: part }) => (part ? amountOf(part) : null) },
      { title: sides[side].currency, text: (row) => row[side]?.currency ?? null },
      { title: sides[side].price, number: (row) => row[side]?.price ?? null },
    ]),
    { title: titles.stored, text: ({ transaction }) => mark(transaction.stored, language) },
  ];
}

/** Oldest first. */
export async function exportEntries(
  view: TaskView,
  wanted: Wanted<'office.exportEntries'>,
): Promise<FileLabel> {
  const { format, language } = wanted;
  const period = periodOf(view, wanted);
  const figure = figureOf(view.office, wanted);
  const { days } = await daysWith(view, figure, period);
  limitRows(days.reduce((rows, { count }) => rows + count, 0));

  async function* pages(): AsyncGenerator<Row[]> {
    for (const [done, { day }] of days.entries()) {
      view.progress.report(done, days.length);
      for await (const page of transactionsOf(view, day))
        yield page.flatMap((one) =>
          figure.sharesOf(one).flatMap((share) => rowsOf(one, share, figure.scale)),
        );
    }
  }
  return writeSheet(view, format, {
    name: fileName(wanted.figure, period),
    language,
    timeZone: officeZone(view.office),
    columns: aroundTransaction(language, columnsOf(view.office, wanted, language)),
    pages: pages(),
  });
}
