import { isDeepStrictEqual } from 'node:util';
import type { Pause, RateSource } from '#shared/rates/direction-calls';
import type { Rate } from '#shared/rates/pricing';
import { audit } from '../audit/audit';
import { horizon, type Time } from '../clock';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { byPair, movesOffer, readDirections, saveDirections, type Change } from './direction-store';
import { feedsOf, Market, type Reading } from './feeds/market';
import { jumpWarning } from './guards/jump';
import { RoundTrips } from './guards/round-trips';
import { readPrices, takePrices } from './market/follow-feeds';
import { withPrices } from './market/prices';
import { hasGoneStale, type Aged } from './pauses';
import { baseRateOf, type DirectionRow } from './prices';

const MAX_PAUSES_AUDITED = 100;

/** Its last good rate stays, as the measure for the next one. */
function paused(row: DirectionRow, pause: Pause, heldRate: Rate | null = null): DirectionRow {
  return { ...row, pause, heldRate, fetchedAt: null, freshUntil: null };
}

export function withReading(row: DirectionRow, reading: Reading): DirectionRow {
  if ('fault' in reading) return paused(row, reading.fault);
  const { rate, ...age } = reading;
  return { ...row, baseIn: rate.in, baseOut: rate.out, ...age, pause: null, heldRate: null };
}

function stamped(change: Change, now: Time): Change {
  return movesOffer(change) ? { ...change, after: { ...change.after, updatedAt: now } } : change;
}

async function tellOfPauses(tx: Tx, changes: Change[]): Promise<void> {
  const pauses = changes
    .filter(({ before, after }) => after.enabled && after.pause && after.pause !== before?.pause)
    .map(({ after }) => ({ from: after.from, to: after.to, pause: after.pause }));
  if (pauses.length === 0) return;
  const details = { count: pauses.length, directions: pauses.slice(0, MAX_PAUSES_AUDITED) };
  await audit(tx, { actorId: null, action: 'directions.paused', subject: 'directions', details });
  tx.notify({ topic: 'feeds', to: ['set-rates'] });
}

/** Gives the chosen directions their sources' present rates, and pauses those whose rate does not pass the guards. */
export async function followFeeds(tx: Tx, chosen: (row: DirectionRow) => boolean): Promise<void> {
  const sourced = await tx.db
    .selectFrom('directions')
    .select('from')
    .where('source', 'is not', null)
    .limit(1)
    .execute();
  if (sourced.length === 0) return;
  const rows = await readDirections(tx);
  const followers = rows.filter(chosen);
  const market = await Market.of(
    tx,
    followers.map(({ source }) => source),
  );

  const moves = followers.flatMap((before) => {
    if (!before.source) return [];
    const after = withReading(before, market.read(before, before.source));
    const jumps = jumpWarning(tx, { before, after });
    return { before, after: jumps ? paused(before, 'jump', baseRateOf(after)) : after };
  });
  // Opposite directions that move together are judged by their new rates, not one by the other's old rate.
  const trips = await RoundTrips.among(tx, byPair([...rows, ...moves.map(({ after }) => after)]));
  const changes = moves
    .map(({ before, after }) => ({
      before,
      after: trips.warningFor({ before, after }) ? paused(before, 'round_trip', baseRateOf(after)) : after,
    }))
    .filter(({ before, after }) => !isDeepStrictEqual(before, after))
    .map((change) => stamped(change, tx.now));

  await saveDirections(tx, changes);
  await tellOfPauses(tx, changes);
}

/** Whatever takes its rate from a feed: a market price or a direction. */
type Follower = Aged & { source: RateSource | null };

/** Directions are judged at the new market prices, and those prices beside the directions' new rates. */
async function follow(tx: Tx, chosen: (row: Follower) => boolean): Promise<void> {
  const moves = await readPrices(tx, chosen);
  const proposed = withPrices(
    tx,
    moves.map(({ after }) => after),
  );
  await followFeeds(proposed, chosen);
  await takePrices(tx, moves);
}

/** Passes on what a feed now says to all that follows it. */
export function followFeed(tx: Tx, id: string): Promise<void> {
  return follow(tx, ({ source }) => feedsOf(source).includes(id));
}

/** A stale rate closes its direction by itself. This moves it to its fallback, or else tells everyone. */
export async function replaceStaleRates({ database, clock, office, transact }: Service): Promise<void> {
  const now = clock();
  const stale = await database.reader
    .selectFrom('directions')
    .select('from')
    .where((eb) => eb.or([eb('freshUntil', '<=', now), eb('fetchedAt', '>', horizon(now))]))
    .limit(1)
    .executeTakeFirst();
  const prices = [...(await office.get()).market.values()];
  if (stale || prices.some((row) => hasGoneStale(row, now)))
    await transact((tx) => follow(tx, (row) => hasGoneStale(row, tx.now)));
}
