import { startsOf } from '#shared/desk/days';
import type { BookingInput } from '#shared/reserves/booking-calls';
import { DAY_SECONDS, HOUR_SECONDS, later, secondsBetween, type Time } from '../../clock';
import { renewShownCash } from '../../ledger/reserves';
import type { Installation } from '../../office/installation';
import type { Tx } from '../../office/transact';
import { book } from '../../reserves/bookings';
import { demoUser } from '../accounts';
import { seedPromotions } from '../loyalty';
import { seedRateSettings } from '../rates';
import { bookingsOf } from './bookings';
import { byOwner, exchange, place } from './claims';
import { closeCounter, levelTill, openCounter, serveWalkIn } from './counter';
import { openPremises, type Premises } from './premises';
import { respellPrices, setPrices } from './prices';
import { inTurn, Story, type Counter } from './story';
import { leaveWaiting } from './waiting';

/** Each day adds to the time of the first start. */
const DAYS = 15;
/** The branches' own, in which every day has 24 hours. */
const ZONE = 'Europe/Moscow';
/** The claims that wait have come within so long, since the last shift closed. */
const WAITING_SECONDS = 10 * 60;
const SHORT_DAYS_AGO = 10;

/** What the office takes in one, it pays out in another, so the reserves end near where they began. */
const exchanges = [
  { from: 'USDTTRC20', to: 'SBERRUB' },
  { from: 'SBPRUB', to: 'USDTTRC20' },
  { from: 'BTC', to: 'SBERRUB' },
  { from: 'USDTTRC20', to: 'CASHUSD' },
  { from: 'SBERRUB', to: 'USDTTRC20' },
  { from: 'USDTERC20', to: 'SBPRUB' },
  { from: 'SBPRUB', to: 'ETH' },
  { from: 'CASHRUB', to: 'USDTTRC20' },
  { from: 'SEPAEUR', to: 'USDTERC20' },
] as const;

type Scene = () => Promise<unknown>;

/** All that happens in a day, in order. Prices move every other day, and the second branch works every third. */
function scenesOf(story: Story, premises: Premises, daysAgo: number, booking?: BookingInput): Scene[] {
  const { manager, station } = premises;
  const city = inTurn(premises.city, daysAgo);
  const counters = daysAgo % 3 === 0 ? [city, station] : [city];
  const shiftIds = new Map<Counter, number>();

  const opening = counters.map((counter) => async () => {
    shiftIds.set(counter, await story.step((tx) => openCounter(tx, counter)));
    if (counter === station) await story.next((tx) => levelTill(tx, counter));
  });
  const walkIns = (first: number): Scene[] =>
    [first, first + 1].flatMap((nth) =>
      counters.map((counter) => () => serveWalkIn(story, counter, daysAgo + counter.tillId + nth)),
    );
  const claim = async (): Promise<void> => {
    const wish = { ...inTurn(exchanges, daysAgo), worth: story.between(150_000, 650_000) };
    const user = daysAgo % 4 === 1 ? await story.step((tx) => demoUser(tx, 'invited')) : undefined;
    await exchange(story, { ...wish, user }, city.cashier);
  };
  const changeOfMind = async (): Promise<void> => {
    const placed = await place(story, { ...exchanges[0], worth: story.between(20_000, 90_000) });
    await story.next((tx) => byOwner(tx, placed, 'cancel'));
  };
  const closing = async (): Promise<void> => {
    await story.step((tx) => levelTill(tx, city));
    for (const [counter, shiftId] of shiftIds)
      await story.next((tx) => closeCounter(tx, counter, shiftId, daysAgo === SHORT_DAYS_AGO));
  };
  return [
    ...(daysAgo % 2 === 0 ? [() => story.step((tx) => setPrices(tx, daysAgo, manager.id))] : []),
    ...opening,
    ...walkIns(0),
    claim,
    ...(booking ? [() => story.step((tx) => book(tx, booking, manager.id))] : []),
    ...(daysAgo % 7 === 3 ? [changeOfMind] : []),
    ...walkIns(2),
    closing,
  ];
}

/** Spreads the scenes over the hours from 9 to 20, or over as much of the day as there is before `end`. */
async function playDay(story: Story, scenes: Scene[], midnight: Time, end: Time): Promise<void> {
  const closes = Math.min(20 * HOUR_SECONDS, secondsBetween(midnight, end));
  const opens = Math.min(9 * HOUR_SECONDS, closes / 2);
  const slot = (closes - opens) / scenes.length;
  story.beatSeconds = Math.min(180, slot / 5);
  for (const [index, scene] of scenes.entries()) {
    story.waitUntil(later(midnight, opens + slot * (index + story.between(0, 50) / 100)));
    await scene();
  }
}

/** Founds the office `DAYS` days ago, and runs it up to now as its staff and customers would have. */
export async function playHistory(tx: Tx, installation: Installation): Promise<void> {
  const end = later(tx.now, -WAITING_SECONDS);
  const midnightOf = (daysAgo: number): Time => later(startsOf(end, ZONE).day, -daysAgo * DAY_SECONDS);
  const story = new Story(tx, installation, later(midnightOf(DAYS), 12 * HOUR_SECONDS));
  const premises = await openPremises(story, DAYS);
  const bookings = bookingsOf(premises);
  for (let daysAgo = DAYS - 1; daysAgo >= 0; daysAgo--)
    await playDay(story, scenesOf(story, premises, daysAgo, bookings.get(daysAgo)), midnightOf(daysAgo), end);

  story.waitUntil(end);
  story.beatSeconds = WAITING_SECONDS / 5;
  await leaveWaiting(story, premises);
  story.waitUntil(tx.now);
  for (const last of [respellPrices, seedRateSettings, seedPromotions, renewShownCash])
    await story.step(last);
  // The demo's mailbox is for the letters of whoever tries it.
  await tx.db.deleteFrom('letters').execute();
}
