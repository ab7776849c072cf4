import { isTied, type Ties } from '#shared/accounts/branch-ties';
import { sum, toDecimal, type Decimal } from '#shared/money/amount';
import type { BalanceRow, BalanceSheet, TurnoverSheet } from '#shared/reports/book-calls';
import { addDays, type Period } from '#shared/reports/period';
import { currencyOf } from '../catalogue/currencies';
import { branchOf } from '../ledger/accounts';
import type { View } from '../office/transact';
import { Books } from './books/books';
import { unitsOf, valueAt, valueText } from './books/exact';
import { closingPrice } from './books/prices';
import { isDebt } from './books/results';
import { holdingsOf, worthOf } from './books/worth';
import { inSheetOrder, placeOf } from './places';

export async function readBalanceSheet(view: View, day: string): Promise<BalanceSheet> {
  const { office } = view;
  const books = await Books.open(view);
  const { balances, capital } = await books.closing(day);
  const standing = balances.rows.filter(({ sums }) => sums.amount !== 0n);
  const holdings = holdingsOf(office, standing);
  const prices = new Map<string, Decimal>();
  for (const { key: asset } of holdings.rows) prices.set(asset, await closingPrice(view, asset, day));

  function side(owed: boolean): { rows: BalanceRow[]; total: bigint } {
    const pockets = standing.map(({ key }) => key).filter(([account]) => isDebt(account) === owed);
    const rows = inSheetOrder(pockets).map((pocket) => {
      const currency = currencyOf(office, pocket[1]);
      const amount = balances.of(pocket).amount * (owed ? -1n : 1n);
      const price = prices.get(currency.asset) ?? '0';
      const value = valueAt(unitsOf(amount, currency), price);
      return { ...placeOf(office, pocket), amount: toDecimal(amount, currency.scale), price, value };
    });
    return {
      rows: rows.map((row) => ({ ...row, value: valueText(row.value) })),
      total: sum(rows.map(({ value }) => value)),
    };
  }

  const [held, owed] = [side(false), side(true)];
  const worth = worthOf([...prices].map(([asset, price]) => ({ units: holdings.of(asset).units, price })));
  return {
    day,
    ...(await books.standing({ from: day, to: day })),
    held: held.rows,
    owed: owed.rows,
    totalHeld: valueText(held.total),
    totalOwed: valueText(owed.total),
    rounding: valueText(worth - held.total + owed.total),
    worth: valueText(worth),
    capital: valueText(capital),
    earned: valueText(worth - capital),
  };
}

/** Staff who are tied to branches see their vaults, tills and cash in transit alone. */
export async function readTurnoverSheet(
  view: View,
  { from, to, reader }: Period & { reader: Ties },
): Promise<TurnoverSheet> {
  const books = await Books.open(view);
  const { moves } = await books.totals({ from, to });
  const opening = (await books.closing(addDays(from, -1))).balances;
  const closing = (await books.closing(to)).balances;
  const still = opening.rows.filter(({ key, sums }) => sums.amount !== 0n && moves.of(key).count === 0n);
  const pockets = [...moves.rows, ...still]
    .map(({ key }) => key)
    .filter(([account]) => !isTied(reader) || reader.branchIds.some((id) => id === branchOf(account)));
  const rows = inSheetOrder(pockets).map((pocket) => {
    const text = (amount: bigint): Decimal => toDecimal(amount, currencyOf(view.office, pocket[1]).scale);
    return {
      ...placeOf(view.office, pocket),
      opening: text(opening.of(pocket).amount),
      in: text(moves.of(pocket).in),
      out: text(moves.of(pocket).out),
      closing: text(closing.of(pocket).amount),
    };
  });
  // Nothing here rests on a price.
  return { from, to, ...(await books.standing({ from, to })), storedUntil: null, rows };
}
