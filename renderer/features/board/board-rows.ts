import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { Currency } from '#shared/rates/schemas';
import type { CashDirection } from '../desk/cash-directions';

export interface BoardRow {
  currency: Currency;
  /** The prices are for this many units, so that a weak currency does not show as 0.00. */
  units: number;
  buy?: Decimal;
  sell?: Decimal;
}

/** Prices are rounded against the customer, so the desk never gives less than the board has promised. */
export function boardRows(directions: readonly CashDirection[]): BoardRow[] {
  const rows = new Map<string, BoardRow>();
  for (const { kind, from, to, direction } of directions) {
    if (kind === 'cross') continue;
    const currency = kind === 'buy' ? from : to;
    const price =
      kind === 'buy' ? new Big(direction.out).div(direction.in) : new Big(direction.in).div(direction.out);
    // `e` is the price's power of ten.
    const row = rows.get(currency.code) ?? { currency, units: price.e < 0 ? 10 ** (1 - price.e) : 1 };
    row[kind] = price.times(row.units).toFixed(2, kind === 'buy' ? Big.roundDown : Big.roundUp);
    rows.set(currency.code, row);
  }
  return [...rows.values()];
}
