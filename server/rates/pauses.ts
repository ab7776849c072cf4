import type { Pause } from '#shared/rates/direction-calls';
import { isMisdated, type Time } from '../clock';

/** A direction or a market price, either of which may come from a feed. */
export interface Aged {
  fetchedAt: Time | null;
  freshUntil: Time | null;
}

/** A feed's rate goes stale by the clock, whether or not anything has run to notice. So does one whose age is unknown. */
export function hasGoneStale({ fetchedAt, freshUntil }: Aged, now: Time): boolean {
  return freshUntil !== null && (freshUntil <= now || isMisdated(fetchedAt, now));
}

export function pauseOf(row: Aged & { pause: Pause | null }, now: Time): Pause | null {
  return row.pause ?? (hasGoneStale(row, now) ? 'stale' : null);
}
