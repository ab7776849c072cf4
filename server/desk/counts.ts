import Big from 'big.js';
import type { CashCounts, CountLine, ShownBooks } from '#shared/desk/schemas';
import { MAX_AMOUNT, toDecimal, toMinor } from '#shared/money/amount';
import { whole } from '#shared/money/fraction';
import { amountIn, currencyOf } from '../catalogue/currencies';
import type { AssetAccount } from '../ledger/accounts';
import { balanceOf } from '../ledger/pools';
import { move, post, type Heading } from '../ledger/post';
import type { Tx, View } from '../office/transact';
import { bookValue, TOO_LARGE_TO_BOOK } from '../rates/valuation';
import { conflict, invalid } from '../refusal';
import { namedTwice } from './sums';
import { cashCurrencies, cashCurrency } from './tills';

export const EXPLAIN = { ru: 'Объясните расхождение', en: 'Explain the difference' };

function countedAmounts({ office }: View, counts: CashCounts): Map<string, bigint> {
  const amounts = new Map<string, bigint>();
  for (const [index, { currency: code, amount, notes }] of counts.entries()) {
    const field = `counts.${index}`;
    const currency = cashCurrency(office, `${field}.currency`, code);
    if (amounts.has(code)) throw namedTwice(`${field}.currency`);
    amounts.set(code, amountIn(currency, `${field}.amount`, amount));

    const piles = Object.entries(notes ?? {});
    const total = piles.reduce((all, [value, count]) => all.plus(new Big(value).times(count)), new Big(0));
    if (piles.length > 0 && !total.eq(amount)) {
      throw invalid(`${field}.notes`, {
        ru: `Купюры дают ${total.toFixed()}, а не ${amount}`,
        en: `The notes add up to ${total.toFixed()}, not ${amount}`,
      });
    }
  }
  return amounts;
}

/** Holds a count against the books, for every cash currency. */
export async function compareCount(
  view: View,
  account: AssetAccount,
  counts: CashCounts,
): Promise<CountLine[]> {
  const amounts = countedAmounts(view, counts);
  const lines: CountLine[] = [];
  for (const { code, asset, scale } of cashCurrencies(view.office)) {
    const expected = await balanceOf(view, account, code);
    const counted = amounts.get(code) ?? expected;
    lines.push({
      currency: code,
      asset,
      expected: toDecimal(expected, scale),
      counted: toDecimal(counted, scale),
      difference: toDecimal(counted - expected, scale),
      uncounted: !amounts.has(code),
      notes: counts.find(({ currency }) => currency === code)?.notes,
    });
  }
  return lines;
}

/** Nobody signs for a difference that they have not seen. */
export function requireAsShown(lines: CountLine[], shown: ShownBooks | undefined): void {
  if (!shown) return;
  const seen = new Map(shown.map(({ currency, expected }) => [currency, expected]));
  const moved = lines.filter(({ currency, expected }) => !new Big(expected).eq(seen.get(currency) ?? 0));
  if (moved.length === 0) return;
  const assets = moved.map(({ asset }) => asset).join(', ');
  const detail = {
    ru: `После пересчёта изменился остаток: ${assets}. Посмотрите новые цифры или пересчитайте.`,
    en: `The books have moved since the count, in ${assets}. Look at the new figures, or count again.`,
  };
  throw conflict('books_changed', detail, { lines });
}

type Gap = Pick<CountLine, 'currency' | 'difference'>;

export function differing<Line extends Gap>(lines: Line[]): Line[] {
  return lines.filter(({ difference }) => !new Big(difference).eq(0));
}

/** Brings the books to what was counted. The count is the truth, so it is booked even if it overdraws the branch. */
export async function bookDifferences(
  tx: Tx,
  heading: Heading,
  account: AssetAccount,
  lines: Gap[],
): Promise<void> {
  const gaps = differing(lines).map(({ currency: code, difference }) => {
    const currency = currencyOf(tx.office, code);
    const surplus = toMinor(difference, currency.scale);
    return { legs: move(surplus, code, 'differences', account), cost: bookValue(currency, whole(-surplus)) };
  });
  if (gaps.length === 0) return;
  if (gaps.some(({ cost }) => cost > MAX_AMOUNT || cost < -MAX_AMOUNT))
    throw invalid('counts', TOO_LARGE_TO_BOOK);

  await post(
    tx,
    heading,
    gaps.flatMap(({ legs }) => legs),
  );
}
