import { sum, type Decimal } from '#shared/money/amount';
import type { Revaluation } from '#shared/reports/book-calls';
import { addDays, type Period } from '#shared/reports/period';
import { currencyOf } from '../../catalogue/currencies';
import type { Office } from '../../office/office';
import { conflict } from '../../refusal';
import type { Books } from './books';
import { exactValue, rounded, unitsOf, unitsText, valueAt, valueText } from './exact';
import { closingPrice } from './prices';
import { isDebt } from './results';
import { Tally, type Sums } from './tally';
import type { Pocket, Totals } from './totals';

/** By asset, across rails and branches. `units` is `held` less `owed`. */
export type Holdings = Tally<string, 'held' | 'owed' | 'units'>;

export function holdingsOf(office: Office, balances: { key: Pocket; sums: Sums<'amount'> }[]): Holdings {
  const holdings: Holdings = new Tally(['held', 'owed', 'units']);
  for (const { key, sums } of balances) {
    const currency = currencyOf(office, key[1]);
    const units = unitsOf(sums.amount, currency);
    const sides = isDebt(key[0]) ? { held: 0n, owed: -units } : { held: units, owed: 0n };
    holdings.add(currency.asset, { ...sides, units });
  }
  return holdings;
}

export interface Holding {
  units: bigint;
  price: Decimal;
}

export const worthOf = (holdings: Holding[]): bigint =>
  sum(holdings.map(({ units, price }) => valueAt(units, price)));

export interface Revalued {
  opening: Holding;
  closing: Holding;
  value: bigint;
  rounding: bigint;
}

/**
 * What price moves did to one asset. The opening holding felt the whole move, and each later gain or loss of it the
 * move from its own moment on. That explains the change in the holding's value, but for rounding, whatever the
 * prices and days are. Only damaged books can give a flow that does not lead from one holding to the other.
 */
export function revalue(
  opening: Holding,
  closing: Holding,
  flow: ReturnType<Totals['flows']['of']>,
): Revalued {
  if (opening.units + flow.units !== closing.units) {
    throw conflict('unbalanced', {
      ru: 'Остатки не сходятся с проводками. Откройте «Резервы» и нажмите «Сверить учёт».',
      en: 'The balances disagree with the entries. Open Reserves and press “Check the ledger”.',
    });
  }
  const onOpening = exactValue(opening.units, closing.price) - exactValue(opening.units, opening.price);
  const onFlow = exactValue(flow.units, closing.price) - flow.exact;
  const moved = rounded(onOpening + onFlow);

  const rounding = worthOf([closing]) - worthOf([opening]) - flow.value - moved;
  return { opening, closing, value: moved + rounding, rounding };
}

/** By asset: those that the office had or dealt in during the period, whose `totals` these are. */
export async function revalueAll(
  books: Books,
  { from, to }: Period,
  totals: Totals,
): Promise<Map<string, Revalued>> {
  const { view } = books;
  const eve = addDays(from, -1);
  const before = holdingsOf(view.office, (await books.closing(eve)).balances.rows);
  const after = holdingsOf(view.office, (await books.closing(to)).balances.rows);
  const revalued = new Map<string, Revalued>();
  for (const asset of [...view.office.market.keys()].toSorted()) {
    const [opening, closing, flow] = [before.of(asset).units, after.of(asset).units, totals.flows.of(asset)];
    if (opening === 0n && closing === 0n && flow.count === 0n) continue;
    const atStart = { units: opening, price: await closingPrice(view, asset, eve) };
    const atEnd = { units: closing, price: await closingPrice(view, asset, to) };
    revalued.set(asset, revalue(atStart, atEnd, flow));
  }
  return revalued;
}

export function presentRevaluation({ opening, closing, value, rounding }: Revalued): Revaluation {
  return {
    openingAmount: unitsText(opening.units),
    openingPrice: opening.price,
    closingAmount: unitsText(closing.units),
    closingPrice: closing.price,
    value: valueText(value),
    rounding: valueText(rounding),
  };
}
