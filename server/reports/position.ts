import type { ClaimStatus } from '#shared/claims/status';
import type { Position } from '#shared/reports/book-calls';
import { working } from '../catalogue/archived';
import { currencyOf } from '../catalogue/currencies';
import { bookDay } from '../office/office';
import type { View } from '../office/transact';
import { Books } from './books/books';
import { unitsOf, unitsText, valueAt, valueText } from './books/exact';
import { Tally } from './books/tally';
import { revalueAll } from './books/worth';
import { currentHoldings, isPastLimit, readLimits } from './limits';

/** A claim that awaits a decision or a refund has no agreed figures. */
const AGREED: ClaimStatus[] = ['awaiting_payment', 'paid_reported', 'verification', 'received'];

async function pendingByAsset({ db, office }: View): Promise<Tally<string, 'units'>> {
  const pairs = await db
    .selectFrom('claims')
    .select((eb) => ['from', 'to', eb.fn.sum<bigint>('give').as('give'), eb.fn.sum<bigint>('get').as('get')])
    .where('status', 'in', AGREED)
    .groupBy(['from', 'to'])
    .execute();
  const pending = new Tally<string, 'units'>(['units']);
  for (const pair of pairs) {
    const [from, to] = [currencyOf(office, pair.from), currencyOf(office, pair.to)];
    pending.add(from.asset, { units: unitsOf(pair.give, from) });
    pending.add(to.asset, { units: -unitsOf(pair.get, to) });
  }
  return pending;
}

/** In the order of the currencies. */
export async function readPosition(view: View): Promise<Position[]> {
  const { db, office, now } = view;
  const books = await Books.open(view);
  const today = { from: bookDay(office, now), to: bookDay(office, now) };
  const revalued = await revalueAll(books, today, await books.totals(today));
  const holdings = await currentHoldings(view);
  const pending = await pendingByAsset(view);
  const limits = await readLimits(db);
  const dealtIn = new Set(working(office.currencies.values()).map(({ asset }) => asset));
  return [...office.market.values()]
    .filter(({ asset }) => dealtIn.has(asset) || revalued.has(asset))
    .map(({ asset, price }) => {
      const { held, owed, units } = holdings.of(asset);
      const averageCost = books.averageCosts.of(asset);
      return {
        asset,
        held: unitsText(held),
        owed: unitsText(owed),
        amount: unitsText(units),
        pending: unitsText(pending.of(asset).units),
        price,
        value: valueText(valueAt(units, price)),
        averageCost: averageCost && (asset === office.settings.baseCurrency ? price : averageCost),
        revaluationToday: valueText(revalued.get(asset)?.value ?? 0n),
        limit: limits.get(asset) ?? null,
        pastLimit: isPastLimit(units, limits.get(asset)),
      };
    });
}
