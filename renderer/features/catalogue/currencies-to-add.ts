import { describeCurrency, isoAssets, knownCurrencies } from '#shared/catalogue/known-currencies';
import type { Currency } from '#shared/rates/schemas';

let everything: Currency[] | undefined;

/** The catalogue and then cash in every other ISO currency, without those that are `taken`. */
export function currenciesToAdd(taken: readonly string[]): Currency[] {
  // Describing hundreds of currencies through `Intl` takes a moment, so it waits for the first who asks.
  everything ??= [
    ...new Set([...knownCurrencies, ...isoAssets.flatMap((asset) => describeCurrency(`CASH${asset}`) ?? [])]),
  ];
  return everything.filter(({ code }) => !taken.includes(code));
}
