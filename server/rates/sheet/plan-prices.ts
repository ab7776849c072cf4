import Big from 'big.js';
import type { Language } from '#shared/i18n/language';
import { decimalsOf, type Decimal } from '#shared/money/amount';
import { pairKey } from '#shared/rates/pair-key';
import { movedTo, type BuyAndSell, type Prices } from '#shared/rates/price-list';
import { MAX_PRICE_DECIMALS, priceRowInput, type PriceRowInput } from '#shared/rates/price-list-calls';
import type { Rate } from '#shared/rates/pricing';
import { listSide, type ListSide } from '#shared/rates/schemas';
import { validate } from '../../http/validate';
import type { Office } from '../../office/office';
import type { View } from '../../office/transact';
import { invalid } from '../../refusal';
import type { Warning } from '../guards/warning';
import { baseCashDirections } from '../price-list/directions';
import { rowWarnings } from '../price-list/guards';
import { pairsOf, pricesIn, rowOf, sideOf } from '../price-list/rows';
import type { RowTerms } from '../price-list/tables';
import { termsOf } from '../price-list/terms';
import { NO_RELIEF, priceOf, type DirectionRow } from '../prices';
import { priceTitles } from './columns';
import { Problems } from './problems';
import type { PriceLine, RateSheet } from './sheet';

/** Of a price that has to be worked out from its inverse. */
const PRICE_DIGITS = 6;

const NEEDS_BOTH = {
  ru: 'У этой валюты ещё нет цены, поэтому нужны и покупка, и продажа',
  en: 'This currency has no price yet, so it needs both a buying and a selling one',
};

export interface PriceChange {
  row: number;
  branchId: number | null;
  /** What a manager would have sent for it. */
  input: PriceRowInput;
  before: RowTerms | undefined;
  after: Prices;
  warnings: Warning[];
}

/** The price of `per` units, rounded in the office's favour if it has no end. */
export function priceOfRate(rate: Rate, side: ListSide, per: Decimal): Decimal {
  const [money, units] = side === 'buy' ? [rate.out, rate.in] : [rate.in, rate.out];
  const price = new Big(money).times(per).div(units);
  if (decimalsOf(price.toFixed()) <= MAX_PRICE_DECIMALS) return price.toFixed();
  const mode = side === 'buy' ? Big.roundDown : Big.roundUp;
  return price.prec(PRICE_DIGITS, mode).round(MAX_PRICE_DECIMALS, mode).toFixed();
}

/** A currency's first row. A price that the line leaves out is the one that its direction deals at. */
function firstRequest(
  office: Office,
  line: PriceLine,
  directions: ReadonlyMap<string, DirectionRow>,
): unknown {
  const { asset, per = '1' } = line;
  const dealt = pairsOf(office, asset).flatMap((pair) => directions.get(pairKey(pair)) ?? []);
  const [buy, sell] = listSide.options.map((side) => {
    const direction = dealt.find((each) => sideOf(office, each).side === side);
    const price =
      line[side] ?? (direction && priceOfRate(priceOf(office, direction, NO_RELIEF).rate, side, per));
    if (!price) throw invalid(side, NEEDS_BOTH);
    return price;
  });
  return { asset, per, buy, sell };
}

/** The same prices, for another number of units. */
function forUnits(prices: Prices, per: Decimal): Prices {
  const price = (each: Decimal): Decimal => new Big(each).times(per).div(prices.per).toFixed();
  const both = ({ buy, sell }: BuyAndSell): BuyAndSell => ({ buy: price(buy), sell: price(sell) });
  return { ...prices, ...both(prices), per, tiers: prices.tiers.map((tier) => ({ ...tier, ...both(tier) })) };
}

/** What the line leaves out stays, and the tiers keep their distance from the new prices. */
function requestFor({ asset, per, buy, sell }: PriceLine, standing: Prices): unknown {
  const kept = forUnits(standing, per ?? standing.per);
  const moved = movedTo(kept, { buy: buy ?? kept.buy, sell: sell ?? kept.sell });
  return { asset, per: moved.per, buy: moved.buy, sell: moved.sell, tiers: moved.tiers };
}

function samePrices(a: Prices, b: Prices): boolean {
  return a.per === b.per && new Big(a.buy).eq(b.buy) && new Big(a.sell).eq(b.sell);
}

/** What the sheet changes in the price list, by that list's own rules and guards. The main list's rows come first. */
export async function planPrices(view: View, sheet: RateSheet, language: Language): Promise<PriceChange[]> {
  const { office } = view;
  const directions = await baseCashDirections(view);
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
      const input = validate(
        priceRowInput,
        standing ? requestFor(line, standing) : firstRequest(office, line, directions),
      );
      const after = termsOf(office, input, branchId);
      if (standing && samePrices(standing, after)) return [];
      if (branchId === null) main.set(asset, after);
      return [{ row, branchId, input, before, after, warnings: rowWarnings(office, asset, branchId, after) }];
    }),
  );
  problems.refuseIfAny();
  return changes;
}
