import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { followed, movedTo, shifted } from '#shared/rates/price-list';
import { MAX_PRICE_DECIMALS } from '#shared/rates/price-list-calls';
import type { ListSide, Pair } from '#shared/rates/schemas';
import { working } from '../../catalogue/archived';
import { currencyOf } from '../../catalogue/currencies';
import type { CurrencyRow, Office, PriceListRow } from '../../office/office';
import type { RowTerms } from './tables';

/** A branch's own row, or with no branch the main list's. */
export function rowOf(
  { priceList }: Office,
  asset: string,
  branchId: number | null,
): PriceListRow | undefined {
  return priceList.get(asset)?.find((row) => row.branchId === branchId);
}

/** The market price of `per` units of an asset that the office deals in. */
export function marketOf({ market }: Office, asset: string, per: Decimal = '1'): Decimal {
  const row = market.get(asset);
  if (!row) throw new Error(`${asset} has no market price`);
  return new Big(row.price).times(per).toFixed();
}

/** The prices that hold now, in a branch or in the main list. */
export function pricesIn(office: Office, asset: string, branchId: number | null): RowTerms | undefined {
  const terms = rowOf(office, asset, branchId)?.terms;
  if (terms?.follow)
    return movedTo(terms, followed(marketOf(office, asset, terms.per), terms.follow, terms.decimals));
  if (branchId === null || (terms && !terms.distance)) return terms;
  const main = pricesIn(office, asset, null);
  if (!main || !terms?.distance) return main;
  // The distance was set for the unit that the main list had then.
  const inUnit = (amount: Decimal): Decimal =>
    new Big(amount).times(main.per).div(terms.per).round(MAX_PRICE_DECIMALS).toFixed();
  const distance = { buy: inUnit(terms.distance.buy), sell: inUnit(terms.distance.sell) };
  return { ...shifted(main, distance), follow: null, distance };
}

/** A distance can take a price to nothing, once what it is measured from has fallen. */
export function isPositive({ buy, sell, tiers }: RowTerms): boolean {
  return [buy, sell, ...tiers.map((tier) => tier.sell)].every((price) => new Big(price).gt(0));
}

export function cashOf({ currencies }: Office, asset: string): CurrencyRow[] {
  return [...currencies.values()].filter((currency) => currency.kind === 'cash' && currency.asset === asset);
}

/** The foreign assets that the office has cash of, in the order of that cash. */
export function listableAssets({ currencies, settings }: Office): string[] {
  const cash = working(currencies.values()).filter(
    ({ kind, asset }) => kind === 'cash' && asset !== settings.baseCurrency,
  );
  return [...new Set(cash.map(({ asset }) => asset))];
}

/** The directions that an asset's row prices: its cash against the base currency's, both ways. */
export function pairsOf(office: Office, asset: string): Pair[] {
  return cashOf(office, asset).flatMap(({ code }) =>
    cashOf(office, office.settings.baseCurrency).flatMap((base) => [
      { from: code, to: base.code },
      { from: base.code, to: code },
    ]),
  );
}

/** Which of a listed direction's currencies is the row's, and what the office does with it. */
export function sideOf(office: Office, { from, to }: Pair): { side: ListSide; listed: CurrencyRow } {
  const taken = currencyOf(office, from);
  return taken.asset === office.settings.baseCurrency
    ? { side: 'sell', listed: currencyOf(office, to) }
    : { side: 'buy', listed: taken };
}
