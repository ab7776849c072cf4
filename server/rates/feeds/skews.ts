import { HOUR_SECONDS, isPending, later, secondsBetween, type Clock, type Time } from '../../clock';

/** The clock may have been put right since. */
const BELIEVED_SECONDS = 6 * HOUR_SECONDS;

declare module '../../office/service' {
  interface Service {
    skews: Skews;
  }
}

/** How far this machine's clock is from those of the feeds, going by the `Date` header of their answers. */
export class Skews {
  private readonly heard = new Map<string, { at: Time; aheadSeconds: number }>();

  constructor(private readonly clock: Clock) {}

  hear(feed: string, { date = '' }: { date?: string }): void {
    const at = this.clock();
    const aheadSeconds = secondsBetween(date, at);
    if (!Number.isNaN(aheadSeconds)) this.heard.set(feed, { at, aheadSeconds });
  }

  /** The feed that agrees best: one may be wrong itself, or answer from a cache. */
  least(): { at: Time; aheadSeconds: number } | undefined {
    return [...this.heard.values()]
      .filter(({ at }) => isPending(later(at, BELIEVED_SECONDS), this.clock(), BELIEVED_SECONDS))
      .sort((one, other) => Math.abs(one.aheadSeconds) - Math.abs(other.aheadSeconds))[0];
  }
}
