/** An ISO 8601 moment in UTC with milliseconds. Such strings sort by time, in code and in SQL. */
export type Time = string;

export type Clock = () => Time;

export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 24 * HOUR_SECONDS;
/** A cashier's clock may run a little ahead of the service's. */
export const CLOCK_SLACK_SECONDS = 5 * 60;
/** How far apart the clocks of one office's instances may be. */
const SKEW_SECONDS = 5;

export const systemClock: Clock = () => new Date().toISOString();

export function later(time: Time, seconds: number): Time {
  return new Date(Date.parse(time) + seconds * 1000).toISOString();
}

export function secondsBetween(from: Time, to: Time): number {
  return (Date.parse(to) - Date.parse(from)) / 1000;
}

/**
 * The latest that a time can be if it was set `intervalSeconds` ahead. A stored time past this was written while
 * the clock ran fast, and is not to be waited for or relied on.
 */
export function horizon(now: Time, intervalSeconds = 0): Time {
  return later(now, intervalSeconds + SKEW_SECONDS);
}

/** Whether a stored time, which was set at most `intervalSeconds` ahead, is still to come and can be believed. */
export function isPending(time: Time | null | undefined, now: Time, intervalSeconds: number): boolean {
  return !!time && now < time && time <= horizon(now, intervalSeconds);
}

/** Whether something is recorded as done at a time that has not come yet. */
export function isMisdated(doneAt: Time | null | undefined, now: Time): boolean {
  return !!doneAt && doneAt > now && doneAt > horizon(now);
}
