import type { FeedKind } from '#shared/rates/feed-kinds';
import { DAY_SECONDS, horizon, HOUR_SECONDS, isMisdated, later, type Time } from '../../clock';
import type { DatedRate, StoredRate } from '../tables';
import { FeedFailure } from './failure';
import type { FeedRow } from './feeds';

/** A bank dates its rate with the day on which it takes effect, which may be after a long weekend. */
const MAX_AHEAD_SECONDS = 4 * DAY_SECONDS;

interface Pulse {
  /** How long a price may show no sign of life before it is taken for dead, though the feed answers. */
  stillSeconds: number;
  /** Whether a price that comes with no date has to move to count as alive. */
  mustMove?: boolean;
  /** What to add to the address so that the answer tells live prices from dead ones. */
  query?: Record<string, string>;
}

const pulses: Record<FeedKind, Pulse> = {
  // A bank's date stands still at weekends, and for up to twelve days at the New Year.
  cbr: { stillSeconds: 15 * DAY_SECONDS },
  ecb: { stillSeconds: 15 * DAY_SECONDS },
  // Unless it is filtered out, a delisted pair keeps its last price for ever.
  binance: { stillSeconds: HOUR_SECONDS, mustMove: true, query: { symbolStatus: 'TRADING' } },
  coingecko: { stillSeconds: 15 * 60, query: { include_last_updated_at: 'true' } },
};

export function addressToPoll(kind: FeedKind, url: string): string {
  const address = new URL(url);
  for (const [name, value] of Object.entries(pulses[kind].query ?? {})) address.searchParams.set(name, value);
  return address.href;
}

/** Why an answer of this date cannot replace the feed's last one. An answer that is merely old is kept, as stale. */
export function objectionToDate(feed: FeedRow, asOf: Time | null, now: Time): FeedFailure | null {
  if (!asOf) return null;
  const latest = horizon(now, MAX_AHEAD_SECONDS);
  const day = asOf.slice(0, 10);
  if (asOf > latest) {
    return new FeedFailure({
      ru: `Источник прислал курсы на ${day}, а до этого дня ещё далеко. Проверьте его адрес и часы сервера.`,
      en: `The feed sent rates for ${day}, which is far ahead. Check its address and the server's clock.`,
    });
  }
  if (!feed.asOf || asOf >= feed.asOf || feed.asOf > latest) return null;
  const last = feed.asOf.slice(0, 10);
  return new FeedFailure({
    ru: `Источник прислал курсы на ${day}, хотя уже давал на ${last}.`,
    en: `The feed sent rates for ${day} after those for ${last}.`,
  });
}

const keyOf = ({ base, quote }: DatedRate): string => `${base}/${quote}`;

/** The rates to store after an answer. A price never gives way to one with an earlier date. */
export function ratesAfter(feed: FeedRow, answered: DatedRate[], askedAt: Time): StoredRate[] {
  const known = new Map(feed.rates.map((rate) => [keyOf(rate), rate]));
  return answered.map((rate) => {
    const stored = known.get(keyOf(rate));
    const last = isMisdated(stored?.datedAt ?? stored?.movedAt, askedAt) ? undefined : stored;
    const { datedAt } = rate;
    if (datedAt && last?.datedAt && datedAt < last.datedAt) return last;
    if (datedAt) return { ...rate, movedAt: datedAt < askedAt ? datedAt : askedAt };
    const still = pulses[feed.kind].mustMove && last?.price === rate.price;
    return { ...rate, movedAt: still ? last.movedAt : askedAt };
  });
}

/** When a rate was read, and when it goes stale. */
export interface Age {
  fetchedAt: Time;
  freshUntil: Time;
}

/** Null for a stale rate. */
export function ageOf({ kind, fetchedAt, staleSeconds }: FeedRow, rate: StoredRate, now: Time): Age | null {
  if (!fetchedAt || isMisdated(fetchedAt, now)) return null;
  const answered = later(fetchedAt, staleSeconds);
  const alive = later(rate.movedAt, Math.max(pulses[kind].stillSeconds, staleSeconds));
  const freshUntil = alive < answered ? alive : answered;
  return freshUntil <= now ? null : { fetchedAt, freshUntil };
}
