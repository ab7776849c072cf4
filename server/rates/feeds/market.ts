import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { Pause, RateSource, Route } from '#shared/rates/direction-calls';
import type { FeedKind } from '#shared/rates/feed-kinds';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { Time } from '../../clock';
import type { View } from '../../office/transact';
import { invalid } from '../../refusal';
import type { StoredRate } from '../tables';
import type { FeedRow } from './feeds';
import { ageOf, type Age } from './freshness';

/** As many as a spreadsheet keeps. */
const CROSS_DIGITS = 15;

interface Habits {
  /** The one asset that all of its prices are in, through which any two others are crossed. */
  anchor?: string;
  /** Its own names for well-known assets. */
  names?: ReadonlyMap<string, string>;
}

const habits: Record<FeedKind, Habits> = {
  cbr: { anchor: 'RUB' },
  ecb: { anchor: 'EUR' },
  binance: {},
  coingecko: {
    names: new Map([
      ['BITCOIN', 'BTC'],
      ['ETHEREUM', 'ETH'],
      ['TETHER', 'USDT'],
      ['USD-COIN', 'USDC'],
      ['TRON', 'TRX'],
      ['LITECOIN', 'LTC'],
      ['SOLANA', 'SOL'],
      ['BINANCECOIN', 'BNB'],
    ]),
  },
};

/** A source's rate, or why it has none. */
export type Reading = ({ rate: Rate } & Age) | { fault: Extract<Pause, 'missing' | 'zero' | 'stale'> };

export function feedsOf(source: RateSource | null): string[] {
  return [source, source?.fallback].flatMap((route) => [route?.feed ?? [], route?.via?.feed ?? []].flat());
}

function crossed(first: Reading, second: Reading): Reading {
  if ('fault' in first) return first;
  if ('fault' in second) return second;
  const product = (side: keyof Rate): string =>
    new Big(first.rate[side]).times(second.rate[side]).prec(CROSS_DIGITS).toFixed();
  return {
    rate: { in: product('in'), out: product('out') },
    fetchedAt: first.fetchedAt > second.fetchedAt ? first.fetchedAt : second.fetchedAt,
    freshUntil: first.freshUntil < second.freshUntil ? first.freshUntil : second.freshUntil,
  };
}

function withPremium(reading: Reading, percent: Decimal): Reading {
  if ('fault' in reading) return reading;
  const out = new Big(percent).plus(100).times('0.01').times(reading.rate.out).prec(CROSS_DIGITS).toFixed();
  return { ...reading, rate: { in: reading.rate.in, out } };
}

/** One feed's last good rates, to be asked for any pair either way round. */
class PriceList {
  private readonly habits: Habits;
  private readonly rates: Map<string, StoredRate>;

  constructor(
    private readonly feed: FeedRow,
    private readonly now: Time,
  ) {
    this.habits = habits[feed.kind];
    this.rates = new Map(feed.rates.map((rate) => [this.keyOf(rate.base, rate.quote), rate]));
  }

  read(base: string, quote: string): Reading {
    const direct = this.rates.get(this.keyOf(base, quote));
    if (direct) return this.judge(direct, { in: '1', out: direct.price });
    const inverse = this.rates.get(this.keyOf(quote, base));
    if (inverse) return this.judge(inverse, { in: inverse.price, out: '1' });
    const { anchor } = this.habits;
    if (!anchor || anchor === base || anchor === quote) return { fault: 'missing' };
    return crossed(this.read(base, anchor), this.read(anchor, quote));
  }

  private keyOf(...assets: [base: string, quote: string]): string {
    return assets
      .map((asset) => this.habits.names?.get(asset.toUpperCase()) ?? asset.toUpperCase())
      .join('/');
  }

  private judge(stored: StoredRate, rate: Rate): Reading {
    if (stored.price === '0') return { fault: 'zero' };
    const age = ageOf(this.feed, stored, this.now);
    return age ? { rate, ...age } : { fault: 'stale' };
  }
}

/** What the feeds say at one moment. */
export class Market {
  private constructor(
    private readonly view: View,
    private readonly lists: ReadonlyMap<string, PriceList>,
  ) {}

  /** Reads the feeds that these sources name. */
  static async of(view: View, sources: (RateSource | null)[]): Promise<Market> {
    const ids = [...new Set(sources.flatMap(feedsOf))];
    const feeds =
      ids.length > 0 ? await view.db.selectFrom('feeds').selectAll().where('id', 'in', ids).execute() : [];
    return new Market(view, new Map(feeds.map((feed) => [feed.id, new PriceList(feed, view.now)])));
  }

  /** Refuses a source that names a feed which does not exist. */
  require(source: RateSource | null = null): void {
    const unknown = feedsOf(source).find((id) => !this.lists.has(id));
    if (unknown)
      throw invalid('source', { ru: `Источника ${unknown} нет`, en: `There is no feed ${unknown}` });
  }

  read({ from, to }: Pair, source: RateSource): Reading {
    const { office } = this.view;
    return this.readAssets(currencyOf(office, from).asset, currencyOf(office, to).asset, source);
  }

  readAssets(base: string, quote: string, source: RateSource): Reading {
    const first = this.along({ base, quote }, source);
    if ('rate' in first || !source.fallback) return first;
    const second = this.along({ base, quote }, source.fallback);
    return 'rate' in second ? second : first;
  }

  private along(assets: { base: string; quote: string }, route: Route): Reading {
    const { feed, via, premium, base = assets.base, quote = assets.quote } = route;
    const reading = via
      ? crossed(this.leg(feed, base, via.asset), this.leg(via.feed, via.asset, quote))
      : this.leg(feed, base, quote);
    return premium ? withPremium(reading, premium) : reading;
  }

  private leg(feed: string, base: string, quote: string): Reading {
    return this.lists.get(feed)?.read(base, quote) ?? { fault: 'missing' };
  }
}
