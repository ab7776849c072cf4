import type { Generated } from 'kysely';
import type { Decimal } from '#shared/money/amount';
import type { Pause, RateSource } from '#shared/rates/direction-calls';
import type { PriceOrigin } from '#shared/rates/market-calls';
import type { Time } from '../../clock';
import type { Json } from '../tables';

export interface MarketTables {
  marketPrices: {
    asset: string;
    /** Of one unit, in the base currency. While paused, the last that passed the guards. */
    price: Decimal;
    /** Between the main price list's buy and sell, if the list sets them. */
    middle: Decimal | null;
    /** Null without a feed, as are the four below. */
    source: Json<RateSource | null>;
    fetchedAt: Time | null;
    freshUntil: Time | null;
    pause: Pause | null;
    /** The feed's price that a guard is holding back. */
    heldPrice: Decimal | null;
    /** Null for a price that is older than the history. */
    movedAt: Time | null;
  };
  /** Every price that an asset has had. A row holds until the asset's next one, and is never changed or thinned out. */
  marketHistory: {
    id: Generated<number>;
    asset: string;
    at: Time;
    /** Its `bookDay`. */
    day: string;
    /** The ledger's last transaction before it, or 0. This orders a price and a deal of the same instant. */
    afterTransaction: number;
    price: Decimal;
    origin: PriceOrigin;
  };
}

declare module '../../db/tables' {
  interface Tables extends MarketTables {}
}
