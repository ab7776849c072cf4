import type { ColumnType } from 'kysely';
import type { Localized } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { MarginTier, Pause, RateSource } from '#shared/rates/direction-calls';
import type { FeedRate } from '#shared/rates/feed-calls';
import type { FeedKind } from '#shared/rates/feed-kinds';
import type { Rate } from '#shared/rates/pricing';
import type { Time } from '../clock';
import type { Sealed } from '../sealing/office-key';

/** Written as text, read as its value. */
export type Json<T> = ColumnType<T, string | Extract<T, null>, string | Extract<T, null>>;

export interface DatedRate extends FeedRate {
  /** The feed's own date for this price, where it gives one. */
  datedAt?: Time;
}

export interface StoredRate extends DatedRate {
  /** When the feed last showed that this price is alive: its date, or else when it moved. */
  movedAt: Time;
}

export interface RateTables {
  directions: {
    from: string;
    to: string;
    baseIn: Decimal;
    baseOut: Decimal;
    /** In percent. */
    margin: Decimal;
    fee: bigint;
    min: bigint;
    max: bigint;
    enabled: boolean;
    ttlSeconds: number | null;
    /** If so, `atMarket` supplies its rate, age and pause, and those stored mean nothing. */
    followsMarket: boolean;
    /** Null unless the rate is a feed's, as are the four below. */
    source: Json<RateSource | null>;
    /** When the source's rate was read. Null while paused. */
    fetchedAt: Time | null;
    /** When the source's rate goes stale. Null while paused. */
    freshUntil: Time | null;
    pause: Pause | null;
    heldRate: Json<Rate | null>;
    /** Smaller margins for larger amounts. The price list's tiers take their place where it holds. */
    tiers: Json<MarginTier[]>;
    /** The price list sets its rate, wherever the list has a row for its asset. */
    onPriceList: boolean;
    updatedAt: Time;
  };
  feeds: {
    id: string;
    kind: FeedKind;
    /** It may hold a key. */
    url: Sealed;
    enabled: boolean;
    pollSeconds: number;
    staleSeconds: number;
    /** When the two times below were set. They hold only if this has passed. */
    scheduledAt: Time | null;
    nextPollAt: Time;
    /** The end of the wait that the feed itself asked for. Not even a manager polls before it. */
    notBefore: Time | null;
    /** In a row. */
    failures: number;
    error: Json<Localized | null>;
    /** These three are of the last good answer. */
    asOf: Time | null;
    fetchedAt: Time | null;
    rates: Json<StoredRate[]>;
  };
  /** The last rate offered to guests in the hour that starts `at`. */
  rateHistory: {
    from: string;
    to: string;
    at: Time;
    in: Decimal;
    out: Decimal;
    /** Set if, until its next row, the direction followed the market at this margin. */
    marketMargin: Decimal | null;
  };
}

declare module '../db/tables' {
  interface Tables extends RateTables {}
}
