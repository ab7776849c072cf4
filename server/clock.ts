/** An ISO 8601 moment in UTC with milliseconds. Such strings sort by time, in code and in SQL. */
export type Time = string;

export type Clock = () => Time;

export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 24 * HOUR_SECONDS;
/** A cashier's clock may run a little ahead of the service's. */
export const CLOCK_SLACK_SECONDS = 5 * 60;

export const systemClock: Clock = () => new Date().toISOString();

export function later(time: Time, seconds: number): Time {
  return new Date(Date.parse(time) + seconds * 1000).toISOString();
}

export function secondsBetween(from: Time, to: Time): number {
  return (Date.parse(to) - Date.parse(from)) / 1000;
}
