import { isDeepStrictEqual } from 'node:util';
import { pairKey } from '#shared/rates/pair-key';
import { audit } from '../../audit/audit';
import type { MarketPriceRow } from '../../office/office';
import type { Tx, View } from '../../office/transact';
import { byPair } from '../direction-store';
import { Market } from '../feeds/market';
import { priceJumpWarning } from '../guards/jump';
import { RoundTrips } from '../guards/round-trips';
import type { Warning } from '../guards/warning';
import type { DirectionRow } from '../prices';
import { atMarket, withPrices } from './prices';
import { atFeedPrice, paused } from './readings';
import { saveMarketPrices, type PriceChange } from './store';

type Move = PriceChange & { before: MarketPriceRow };

/** The feeds' present prices for the chosen assets, with any jump held back. Nothing is saved yet. */
export async function readPrices(view: View, chosen: (row: MarketPriceRow) => boolean): Promise<Move[]> {
  const followers = [...view.office.market.values()].filter(chosen);
  const feeds = await Market.of(
    view,
    followers.map(({ source }) => source),
  );
  return followers.map((before) => {
    const after = atFeedPrice(view.office, feeds, before);
    return {
      before,
      after: priceJumpWarning(view, before, after.price) ? paused(before, 'jump', after.price) : after,
    };
  });
}

/** Opposite directions of which only one follows the market, or the price list. Two that move together cannot start to gain. */
function unevenPairs({ db }: View): Promise<DirectionRow[]> {
  return db
    .selectFrom('directions')
    .innerJoin('directions as back', (join) =>
      join.onRef('back.from', '=', 'directions.to').onRef('back.to', '=', 'directions.from'),
    )
    .selectAll('directions')
    .where((eb) =>
      eb.or([
        eb('back.followsMarket', '<>', eb.ref('directions.followsMarket')),
        eb('back.onPriceList', '<>', eb.ref('directions.onPriceList')),
      ]),
    )
    .execute();
}

async function gainingTrips(view: View, stored: DirectionRow[]): Promise<Warning[]> {
  return (await RoundTrips.among(view, byPair(stored.map((row) => atMarket(view.office, row))))).standing();
}

/** The assets in round trips that the moves would make gain. One that gains already has been confirmed. */
async function assetsInNewTrips(view: View, moves: Move[]): Promise<Set<string | undefined>> {
  const uneven = await unevenPairs(view);
  const known = new Set((await gainingTrips(view, uneven)).map(pairKey));
  const moved = withPrices(
    view,
    moves.map(({ after }) => after),
  );
  const trips = (await gainingTrips(moved, uneven)).filter((trip) => !known.has(pairKey(trip)));
  return new Set(
    trips.flatMap(({ from, to }) => [from, to].map((code) => view.office.currencies.get(code)?.asset)),
  );
}

/** Saves what `readPrices` found, and holds back a price that would let a round trip gain. */
export async function takePrices(tx: Tx, moves: Move[]): Promise<void> {
  if (moves.length === 0) return;
  const gaining = await assetsInNewTrips(tx, moves);
  const changes = moves
    .map(({ before, after }) => {
      const suspect = gaining.has(after.asset) && !after.pause && after.price !== before.price;
      return { before, after: suspect ? paused(before, 'round_trip', after.price) : after };
    })
    .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  await saveMarketPrices(tx, changes);
  for (const { before, after } of changes) {
    const { asset, pause, price, heldPrice } = after;
    if (!pause || pause === before.pause) continue;
    const details = { pause, price, heldPrice };
    await audit(tx, { actorId: null, action: 'market.paused', subject: `asset:${asset}`, details });
  }
}
