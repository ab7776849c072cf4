import type { Language } from '#shared/i18n/language';
import { trimmed } from '#shared/money/amount';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import type { SheetFormat } from '#shared/sheets/format';
import type { Column } from '../../sheets/sheet';
import { writeSheet } from '../../sheets/write';
import { inPages } from '../../tasks/pages';
import type { TaskView } from '../../tasks/task';
import type { FileLabel } from '../../tasks/tasks';
import { inCatalogueOrder, readDirections } from '../direction-store';
import { presentDirection } from '../directions';
import { feedsOf } from '../feeds/market';
import { titles } from './columns';

const yesNo = { ru: ['да', 'нет'], en: ['yes', 'no'] } as const;

const MARKET = { ru: 'рыночные цены', en: 'market prices' };
const PRICE_LIST = { ru: 'прайс-лист', en: 'price list' };

/** What the rate follows. Empty for one that is set by hand. */
function ruleOf({ source, followsMarket, onPriceList }: OfficeDirection, language: Language): string {
  if (onPriceList) return PRICE_LIST[language];
  return followsMarket ? MARKET[language] : feedsOf(source).join(', ');
}

/** A rate that follows something is left empty: brought back, it would be out of date, and would follow it no longer. */
function columnsIn(language: Language): Column<OfficeDirection>[] {
  return [
    { title: titles.from, text: ({ from }) => from },
    { title: titles.to, text: ({ to }) => to },
    { title: titles.in, number: (row) => (ruleOf(row, language) ? null : row.rate.in) },
    { title: titles.out, number: (row) => (ruleOf(row, language) ? null : row.rate.out) },
    { title: titles.margin, number: ({ margin, onPriceList }) => (onPriceList ? null : margin) },
    { title: titles.fee, number: ({ fee }) => trimmed(fee) },
    { title: titles.min, number: ({ min }) => trimmed(min) },
    { title: titles.max, number: ({ max }) => trimmed(max) },
    { title: titles.enabled, text: ({ enabled }) => yesNo[language][enabled ? 0 : 1] },
    { title: titles.source, text: (row) => ruleOf(row, language) },
  ];
}

export async function exportRateSheet(
  view: TaskView,
  { format, language }: { format: SheetFormat; language: Language },
): Promise<FileLabel> {
  const rows = inCatalogueOrder(view.office, await readDirections(view));
  return writeSheet(view, format, {
    name: `rates-${view.now.slice(0, 10)}`,
    language,
    columns: columnsIn(language),
    pages: inPages(view.progress, rows, (page) => page.map((row) => presentDirection(view, row))),
  });
}
