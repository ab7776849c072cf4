import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { spelled } from '#shared/rates/price-list';
import type { Currency } from '#shared/rates/schemas';
import { spellPrice, USUAL_DECIMALS } from '#shared/rates/spelling';
import type { CashDirection } from '../desk/cash-directions';

export interface BoardRow {
  currency: Currency;
  /** The prices are for this many units. */
  per: Decimal;
  buy?: Decimal;
  sell?: Decimal;
}

export function boardRows(directions: readonly CashDirection[]): BoardRow[] {
  const rows = new Map<string, BoardRow>();
  for (const { kind, from, to, direction } of directions) {
    if (kind === 'cross') continue;
    const [currency, base] = kind === 'buy' ? [from, to] : [to, from];
    const { per, price } = spellPrice(direction, from.asset, to.asset, base.asset);
    const row = rows.get(currency.code) ?? { currency, per };
    // Two directions that are not on the price list can have different units, and a row has room for one.
    row[kind] = per === row.per ? price : spelled(new Big(price).times(row.per).div(per), USUAL_DECIMALS);
    rows.set(currency.code, row);
  }
  return [...rows.values()];
}
