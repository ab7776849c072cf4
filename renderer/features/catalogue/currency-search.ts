import type { Currency } from '#shared/rates/schemas';

function fold(text: string): string {
  return text.toLowerCase().replaceAll('ё', 'е').replaceAll('-', '');
}

/** Those whose code, Russian name or English name has every word of the query. */
export function findCurrencies(currencies: readonly Currency[], query: string): Currency[] {
  const words = fold(query).split(/\s+/);
  return currencies.filter(({ code, name, nameEn }) => {
    const known = fold(`${code} ${name} ${nameEn}`);
    return words.every((word) => known.includes(word));
  });
}
