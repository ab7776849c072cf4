import Big from 'big.js';
import type { Language } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import { movedTo, type BuyAndSell, type Prices } from '#shared/rates/price-list';
import { priceRowInput, type PriceRowInput } from '#shared/rates/price-list-calls';
import { validate } from '../../http/validate';
import type { Office } from '../../office/office';
import type { Warning } from '../guards/warning';
import { rowWarnings } from '../price-list/guards';
import { pricesIn, rowOf } from '../price-list/rows';
import type { RowTerms } from '../price-list/tables';
import { termsOf } from '../price-list/terms';
import { priceTitles } from './columns';
import { Problems } from './problems';
import type { PriceLine, RateSheet } from './sheet';

export interface PriceChange {
  row: number;
  branchId: number | null;
  /** What a manager would have sent for it. */
  input: PriceRowInput;
  before: RowTerms | undefined;
  after: Prices;
  warnings: Warning[];
}

/** The same prices, for another number of units. */
function forUnits(prices: Prices, per: Decimal): Prices {
  const price = (each: Decimal): Decimal => new Big(each).times(per).div(prices.per).toFixed();
  const both = ({ buy, sell }: BuyAndSell): BuyAndSell => ({ buy: price(buy), sell: price(sell) });
  return { ...prices, ...both(prices), per, tiers: prices.tiers.map((tier) => ({ ...tier, ...both(tier) })) };
}

/** What the line leaves out stays, and the tiers keep their distance from the new prices. */
function requestFor({ asset, per, buy, sell }: PriceLine, standing: Prices | undefined): unknown {
  if (!standing) return { asset, per, buy, sell };
  const kept = forUnits(standing, per ?? standing.per);
  const moved = movedTo(kept, { buy: buy ?? kept.buy, sell: sell ?? kept.sell });
  return { asset, per: moved.per, buy: moved.buy, sell: moved.sell, tiers: moved.tiers };
}

function samePrices(a: Prices, b: Prices): boolean {
  return a.per === b.per && new Big(a.buy).eq(b.buy) && new Big(a.sell).eq(b.sell);
}

/** What the sheet changes in the price list, by that list's own rules and guards. The main list's rows come first. */
export function planPrices(office: Office, sheet: RateSheet, language: Language): PriceChange[] {
  const problems = new Problems(sheet.layout);
  const titleOf = (path: string): string | null => {
    const field = path.replace(/.*\./, '');
    const usual = (['per', 'buy', 'sell'] as const).find((each) => each === field);
    return (
      sheet.titles.get(field) ?? (usual && sheet.layout === 'table' ? priceTitles[usual][language] : null)
    );
  };
  const main = new Map<string, Prices>();
  const lines = sheet.prices.toSorted((a, b) => (a.branchId ?? 0) - (b.branchId ?? 0));
  const changes = lines.flatMap((line) =>
    problems.within(line.row, titleOf, (): PriceChange[] => {
      const { row, asset, branchId = null } = line;
      const before = pricesIn(office, asset, branchId);
      const standing = (rowOf(office, asset, branchId) ? undefined : main.get(asset)) ?? before;
      const input = validate(priceRowInput, requestFor(line, standing));
      const after = termsOf(office, input, branchId);
      if (standing && samePrices(standing, after)) return [];
      if (branchId === null) main.set(asset, after);
      return [{ row, branchId, input, before, after, warnings: rowWarnings(office, asset, branchId, after) }];
    }),
  );
  problems.refuseIfAny();
  return changes;
}
