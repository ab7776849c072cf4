import type { Language, Localized } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { Profit, Revaluation, Takings } from '#shared/reports/book-calls';
import { channelNames, costKindNames } from '#shared/reports/names';
import { periodOf } from '../reports/calendar';
import { readProfit } from '../reports/profit';
import { readRevaluationDays } from '../reports/revaluation-days';
import { writeSheet } from '../sheets/write';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { fileName, type Wanted } from './wanted';
import { inBase, mark, titles } from './words';

const words = {
  summary: { ru: 'Итоги', en: 'Summary' },
  worthAtStart: { ru: 'Чистые активы на начало', en: 'Worth at the start' },
  worthAtEnd: { ru: 'Чистые активы на конец', en: 'Worth at the end' },
  net: { ru: 'Прибыль', en: 'Profit' },
  byDirection: { ru: 'Маржа по направлениям', en: 'Margin by direction' },
  byBranch: { ru: 'Маржа по отделениям', en: 'Margin by branch' },
  byCashier: { ru: 'Маржа по кассирам', en: 'Margin by cashier' },
  byChannel: { ru: 'Маржа: касса и онлайн', en: 'Margin: desk and online' },
  noBranch: { ru: 'Без отделения', en: 'No branch' },
  noCashier: { ru: 'Без кассира', en: 'No cashier' },
};

const SUMMARY = ['worthAtStart', 'capital', 'margin', 'revaluation', 'costs', 'net', 'worthAtEnd'] as const;

interface Row {
  section: Localized;
  line: string;
  value: Decimal;
  takings?: Takings;
}

function rowsOf(profit: Profit, language: Language): Row[] {
  const split = <T extends Takings>(section: Localized, rows: T[], nameOf: (row: T) => string): Row[] =>
    rows.map((row) => ({ section, line: nameOf(row), value: row.margin, takings: row }));
  return [
    ...SUMMARY.map((figure) => ({
      section: words.summary,
      line: { ...titles, ...words }[figure][language],
      value: profit[figure],
      takings: figure === 'margin' ? profit : undefined,
    })),
    ...split(words.byDirection, profit.marginByDirection, ({ from, to }) => `${from} → ${to}`),
    ...split(words.byBranch, profit.marginByBranch, ({ name }) => name ?? words.noBranch[language]),
    ...split(words.byCashier, profit.marginByCashier, ({ name }) => name ?? words.noCashier[language]),
    ...split(words.byChannel, profit.marginByChannel, ({ channel }) => channelNames[channel][language]),
    ...profit.revaluationByAsset.map(({ asset, value }) => ({
      section: titles.revaluation,
      line: asset,
      value,
    })),
    ...profit.costsByKind.map(({ kind, value }) => ({
      section: titles.costs,
      line: costKindNames[kind][language],
      value,
    })),
  ];
}

export async function exportProfit(
  view: TaskView,
  wanted: Wanted<'office.exportProfit'>,
): Promise<FileLabel> {
  const { format, language } = wanted;
  const profit = await readProfit(view, periodOf(view, wanted));
  return writeSheet<Row>(view, format, {
    name: fileName('profit', profit),
    language,
    pages: [rowsOf(profit, language)],
    columns: [
      { title: { ru: 'Раздел', en: 'Section' }, text: ({ section }) => section[language] },
      { title: titles.line, text: ({ line }) => line },
      { title: inBase(view.office, titles.amount), number: ({ value }) => value },
      { title: { ru: 'Обменов', en: 'Exchanges' }, number: ({ takings }) => takings?.exchanges ?? null },
      {
        title: inBase(view.office, { ru: 'Оборот', en: 'Turnover' }),
        number: ({ takings }) => takings?.turnover ?? null,
      },
      { title: titles.stored, text: () => mark(profit.storedUntil !== null, language) },
    ],
  });
}

export async function exportRevaluation(
  view: TaskView,
  { asset, format, language, ...query }: Wanted<'office.exportRevaluation'>,
): Promise<FileLabel> {
  const period = periodOf(view, query);
  const { revaluationByAsset, storedUntil } = await readProfit(view, period);
  const rows = asset
    ? (await readRevaluationDays(view, { ...period, asset })).map((row) => ({ ...row, asset }))
    : revaluationByAsset;
  return writeSheet<Revaluation & { asset: string; day?: string }>(view, format, {
    name: fileName('revaluation', period),
    language,
    pages: [rows],
    columns: [
      { title: titles.asset, text: (row) => row.asset },
      { title: { ru: 'Первый день', en: 'First day' }, day: ({ day }) => day ?? period.from },
      { title: { ru: 'Последний день', en: 'Last day' }, day: ({ day }) => day ?? period.to },
      { title: { ru: 'На начало', en: 'Opening' }, number: (row) => row.openingAmount },
      { title: { ru: 'Цена на начало', en: 'Opening price' }, number: (row) => row.openingPrice },
      { title: { ru: 'На конец', en: 'Closing' }, number: (row) => row.closingAmount },
      { title: { ru: 'Цена на конец', en: 'Closing price' }, number: (row) => row.closingPrice },
      { title: inBase(view.office, titles.revaluation), number: (row) => row.value },
      { title: { ru: 'В т. ч. округление', en: 'Of which rounding' }, number: (row) => row.rounding },
      { title: titles.stored, text: () => mark(storedUntil !== null, language) },
    ],
  });
}
