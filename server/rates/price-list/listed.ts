import Big from 'big.js';
import { toMinor, type Decimal } from '#shared/money/amount';
import { rateAt, relieved } from '#shared/rates/price-list';
import type { Posted } from '#shared/rates/schemas';
import { working } from '../../catalogue/archived';
import type { Office, PriceListRow } from '../../office/office';
import type { Offer, TieredOffer } from '../offers';
import type { DirectionRow } from '../prices';
import { isPositive, marketOf, pricesIn, rowOf, sideOf } from './rows';

/** A posted price's margin is only a record, and is seldom a round number. */
const MARGIN_DECIMALS = 10;
const SHOWN_MARGIN_DECIMALS = 4;

/** The base rate is the market's. A price that is no worse than the market has no margin, and is its own base. */
function postedOffer(posted: Posted, market: Decimal, relief: Decimal): Offer {
  const { side, per, price } = posted;
  const worth = new Big(market).times(per);
  const [less, more] = side === 'buy' ? [new Big(price), worth] : [worth, new Big(price)];
  if (less.gte(more))
    return { rate: rateAt(posted, price), base: rateAt(posted, price), margin: '0', posted };
  const offered = relieved(posted, worth.toFixed(), relief);
  return {
    rate: rateAt(posted, offered),
    base: rateAt({ side, per: '1' }, market),
    margin: more.minus(less).times(100).div(more).round(MARGIN_DECIMALS, Big.roundDown).toFixed(),
    posted: { ...posted, price: offered },
  };
}

/** Undefined where the price list has nothing to say, and the direction's own rate holds. */
export function listedOffer(
  office: Office,
  direction: DirectionRow,
  relief: Decimal,
  branchId: number | null,
): TieredOffer | undefined {
  if (!direction.onPriceList) return undefined;
  const { side, listed } = sideOf(office, direction);
  const prices = pricesIn(office, listed.asset, branchId);
  if (!prices) return undefined;
  const { per, decimals } = prices;
  const at = (price: Decimal): Offer =>
    postedOffer({ side, per, decimals, price }, marketOf(office, listed.asset), relief);
  return {
    ...at(prices[side]),
    tiers: prices.tiers.map((tier) => ({
      ...at(tier[side]),
      side: side === 'buy' ? 'give' : 'get',
      from: toMinor(tier.from, listed.scale),
    })),
  };
}

/** The branches at work that have prices of their own for this direction. */
export function ownBranches(office: Office, direction: DirectionRow): number[] {
  if (!direction.onPriceList) return [];
  const { asset } = sideOf(office, direction).listed;
  return working(office.branches).flatMap(({ id }) => (rowOf(office, asset, id) ? id : []));
}

/** The main list's row that sets this direction's rate, if there is one. */
export function mainRowOf(office: Office, direction: DirectionRow): PriceListRow | undefined {
  return direction.onPriceList ? rowOf(office, sideOf(office, direction).listed.asset, null) : undefined;
}

/** A listed direction as it stands now: its base rate and margin describe the main list's price, and it ages with the row's feed. */
export function atList(office: Office, direction: DirectionRow): DirectionRow | undefined {
  const row = mainRowOf(office, direction);
  const offer = row && listedOffer(office, direction, '0', null);
  if (!row || !offer) return undefined;
  const feed = row.terms.follow ? office.market.get(row.asset) : undefined;
  const everywhere = [null, ...ownBranches(office, direction)].flatMap(
    (id) => pricesIn(office, row.asset, id) ?? [],
  );
  return {
    ...direction,
    baseIn: offer.base.in,
    baseOut: offer.base.out,
    margin: new Big(offer.margin).round(SHOWN_MARGIN_DECIMALS).toFixed(),
    fetchedAt: feed?.fetchedAt ?? null,
    freshUntil: feed?.freshUntil ?? null,
    pause: feed?.pause ?? (everywhere.every(isPositive) ? null : 'zero'),
  };
}
