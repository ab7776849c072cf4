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

/** What else people call the columns. */
const aliases: Record<Field, string[]> = {
  from: ['откуда', 'из валюты', 'from currency'],
  to: ['куда', 'в валюту', 'to currency'],
  in: ['in', 'отдаёт', 'вход', 'за'],
  out: ['out', 'получает', 'выход', 'курс', 'rate'],
  margin: ['наценка'],
  fee: ['сбор', 'tofee'],
  min: ['мин', 'мин. сумма', 'min', 'min amount'],
  max: ['макс', 'макс. сумма', 'max', 'max amount'],
  enabled: ['вкл', 'включён', 'активно', 'active'],
  source: [],
};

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

const fieldsByName = new Map(
  (Object.keys(titles) as Field[]).flatMap((field) =>
    [titles[field].ru, titles[field].en, ...aliases[field]].map((name) => [bare(name), field] as const),
  ),
);

export function fieldOf({ text }: Cell): Field | undefined {
  return fieldsByName.get(bare(text));
}

export function isHeader(cells: Cell[]): boolean {
  const fields = cells.map(fieldOf);
  return fields.includes('from') && fields.includes('to');
}
