import type { Localized } from '#shared/i18n/language';
import type { Cell } from '../../sheets/grid';

export const titles = {
  from: { ru: 'Из', en: 'From' },
  to: { ru: 'В', en: 'To' },
  in: { ru: 'Курс: отдаёт', en: 'Rate: in' },
  out: { ru: 'Курс: получает', en: 'Rate: out' },
  margin: { ru: 'Маржа, %', en: 'Margin, %' },
  fee: { ru: 'Комиссия', en: 'Fee' },
  min: { ru: 'Минимум', en: 'Minimum' },
  max: { ru: 'Максимум', en: 'Maximum' },
  enabled: { ru: 'Включено', en: 'Enabled' },
  /** For the reader only: a source is set on the direction's own form. */
  source: { ru: 'Источник', en: 'Source' },
} satisfies Record<string, Localized>;

export type Field = keyof typeof titles;

export const priceTitles = {
  code: { ru: 'Код', en: 'Code' },
  currency: { ru: 'Валюта', en: 'Currency' },
  per: { ru: 'Единиц', en: 'Units' },
  buy: { ru: 'Покупка', en: 'Buy' },
  sell: { ru: 'Продажа', en: 'Sell' },
} satisfies Record<string, Localized>;

export type PriceField = keyof typeof priceTitles;

const MAX_TITLE_LENGTH = 100;

/** Letters alone, so that case, spacing and punctuation do not matter. */
export function bare(text: string): string {
  return text
    .slice(0, MAX_TITLE_LENGTH)
    .normalize()
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[^\p{L}\d]/gu, '');
}

/** `aliases` are what else people call the columns. */
function byName<F extends string>(own: Record<F, Localized>, aliases: Record<F, string[]>): Map<string, F> {
  return new Map(
    (Object.keys(own) as F[]).flatMap((field) =>
      [own[field].ru, own[field].en, ...aliases[field]].map((name) => [bare(name), field] as const),
    ),
  );
}

/** With no column for what is given, these titles mean the price of one unit. */
export const UNIT_RATE_TITLES = ['курс', 'rate'];

const fields = byName(titles, {
  from: ['откуда', 'из валюты', 'from currency'],
  to: ['куда', 'в валюту', 'to currency'],
  in: ['in', 'отдаёт', 'вход', 'за'],
  out: ['out', 'получает', 'выход', ...UNIT_RATE_TITLES],
  margin: ['наценка'],
  fee: ['сбор', 'tofee'],
  min: ['мин', 'мин. сумма', 'min', 'min amount'],
  max: ['макс', 'макс. сумма', 'max', 'max amount'],
  enabled: ['вкл', 'включён', 'активно', 'active'],
  source: [],
});

const priceFields = byName(priceTitles, {
  code: ['код валюты', 'букв. код', 'буквенный код', 'currency code', 'iso', 'iso code', 'asset'],
  currency: [
    'наименование',
    'наименование валюты',
    'название',
    'название валюты',
    'name',
    'currency name',
    'ccy',
  ],
  per: [
    'за',
    'за единиц',
    'ед.',
    'единица',
    'единицы',
    'кол-во',
    'количество',
    'кол-во единиц',
    'количество единиц',
    'номинал',
    'кратность',
    'per',
    'unit',
    'nominal',
    'quantity',
    'qty',
    'amount',
  ],
  buy: [
    'покупаем',
    'курс покупки',
    'цена покупки',
    'we buy',
    'buying',
    'buy rate',
    'buying rate',
    'buy price',
    'purchase',
    'bid',
  ],
  sell: [
    'продаём',
    'курс продажи',
    'цена продажи',
    'we sell',
    'selling',
    'sell rate',
    'selling rate',
    'sell price',
    'sale',
    'ask',
  ],
});

export function fieldOf({ text }: Cell): Field | undefined {
  return fields.get(bare(text));
}

/** A price's title often ends with its currency: `Покупка, руб.`, `Sell (RUB)`. */
export function priceFieldOf({ text }: Cell): PriceField | undefined {
  const short = text.slice(0, MAX_TITLE_LENGTH).replace(/[,(] ?[\p{L}\p{Sc}]{1,6}\.?\)?$/u, '');
  return priceFields.get(bare(text)) ?? priceFields.get(bare(short));
}

export function headsDirections(cells: Cell[]): boolean {
  const found = cells.map(fieldOf);
  return found.includes('from') && found.includes('to');
}

export function headsPrices(cells: Cell[]): boolean {
  const found = cells.map(priceFieldOf);
  return (
    (found.includes('code') || found.includes('currency')) &&
    (found.includes('buy') || found.includes('sell'))
  );
}
