import { isDeepStrictEqual } from 'node:util';
import { trimmed, type Decimal } from '#shared/money/amount';
import type { RateSource } from '#shared/rates/direction-calls';
import { auditAll } from '../../audit/audit';
import type { MarketPriceRow } from '../../office/office';
import type { Tx } from '../../office/transact';
import { Market } from '../feeds/market';
import { priceJumpWarning } from '../guards/jump';
import type { Warning } from '../guards/warning';
import { marketPriceOf, originOf } from './prices';
import { atFeedPrice, NO_READING } from './readings';
import { saveMarketPrices } from './store';

/** What to change of an asset's market price. What is left out stays; prices are of one unit. */
export interface PriceSetting {
  asset: string;
  source?: RateSource | null;
  /** Null once the main price list no longer sets the asset's buy and sell itself. */
  middle?: Decimal | null;
  /** Counts only while there is neither a source nor a middle. */
  typed?: Decimal;
  /** Takes the feed's price, though a guard has been holding it back. */
  accept?: boolean;
}

function rowAfter(tx: Tx, feeds: Market, before: MarketPriceRow, setting: PriceSetting): MarketPriceRow {
  const { source = before.source, middle = before.middle, typed = before.price, accept } = setting;
  const row = { ...before, source, middle: middle && trimmed(middle) };
  if (!source) return { ...row, ...NO_READING, price: row.middle ?? trimmed(typed) };
  return accept || !isDeepStrictEqual(source, before.source) ? atFeedPrice(tx.office, feeds, row) : row;
}

/** A new middle is judged even where a feed outranks it, since the list is dealt at all the same. */
function jumpOf(tx: Tx, before: MarketPriceRow, after: MarketPriceRow): Warning | null {
  const middle = after.middle !== before.middle && after.middle;
  return priceJumpWarning(tx, before, middle || after.price);
}

function termsOf(row: MarketPriceRow): { price: Decimal; origin: string; source: RateSource | null } {
  return { price: trimmed(row.price), origin: originOf(row), source: row.source };
}

/**
 * Sets market prices, with their history and audit, and returns the transaction as it is with them. The caller
 * passes the warnings to `requireConsent`, with its own and `chainWarnings`; a refusal undoes all of it.
 */
export async function setMarketPrices(
  tx: Tx,
  settings: readonly PriceSetting[],
  actorId: number | null,
): Promise<{ priced: Tx; warnings: Warning[] }> {
  const feeds = await Market.of(
    tx,
    settings.map(
      ({ asset, source, accept }) => source ?? (accept ? marketPriceOf(tx.office, asset).source : null),
    ),
  );
  const changes = settings
    .map((setting) => {
      const before = marketPriceOf(tx.office, setting.asset);
      feeds.require(setting.source);
      const after = rowAfter(tx, feeds, before, setting);
      return { before, after, jump: setting.accept ? null : jumpOf(tx, before, after) };
    })
    .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  const events = changes
    .filter(({ before, after }) => !isDeepStrictEqual(termsOf(before), termsOf(after)))
    .map(({ before, after, jump }) => ({
      actorId,
      action: 'market.set' as const,
      subject: `asset:${after.asset}` as const,
      details: { ...termsOf(after), overruled: jump ? [jump.guard] : [] },
      before: termsOf(before),
    }));
  if (events.length > 0) await auditAll(tx, events);
  return { priced: await saveMarketPrices(tx, changes), warnings: changes.flatMap(({ jump }) => jump ?? []) };
}

/** A currency's `bookRate`: the first price of a new asset, or else a typed one. No guard judges it. */
export async function typeMarketPrice(
  tx: Tx,
  asset: string,
  typed: Decimal,
  actorId: number | null,
): Promise<void> {
  const after = { asset, price: typed, middle: null, source: null, ...NO_READING, movedAt: null };
  if (tx.office.market.has(asset)) await setMarketPrices(tx, [{ asset, typed }], actorId);
  else await saveMarketPrices(tx, [{ before: undefined, after }]);
}
