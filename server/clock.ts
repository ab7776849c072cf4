/** An ISO 8601 moment in UTC with milliseconds. Such strings sort by time, in code and in SQL. */
export type Time = string;

export type Clock = () => Time;

export const systemClock: Clock = () => new Date().toISOString();

export function later(time: Time, seconds: number): Time {
  return new Date(Date.parse(time) + seconds * 1000).toISOString();
}

export function secondsBetween(from: Time, to: Time): number {
  return (Date.parse(to) - Date.parse(from)) / 1000;
}
