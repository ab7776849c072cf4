import { action, makeObservable, observable, reaction } from 'mobx';
import type { QueuedClaim } from '#shared/claims/schemas';
import { call, onStale } from '../../data/client';
import { Query } from '../../data/query';
import { chime } from '../../ui/chime';

type Entry = Pick<QueuedClaim, 'number' | 'status'>;

const MUTED = 'queue-muted';

/** Whether a claim was placed, or a customer has said "I have paid", between two readings of the queue. */
export function callsForCashier(before: readonly Entry[], after: readonly Entry[]): boolean {
  const known = new Map(before.map(({ number, status }) => [number, status]));
  const newest = Math.max(0, ...known.keys());
  return after.some(
    ({ number, status }) =>
      number > newest || (status === 'paid_reported' && known.get(number) === 'awaiting_payment'),
  );
}

/** Rings for new work from the first look at the queue until logout, whatever page or filter is shown. */
export class QueueBell {
  on = localStorage.getItem(MUTED) === null;

  private readonly stops: (() => void)[];

  constructor() {
    makeObservable(this, { on: observable, turn: action });
    const open = new Query<Entry[]>();
    this.stops = [
      onStale({ topics: ['queue'] }, open.refresh),
      reaction(
        () => open.data,
        (after, before) => {
          if (this.on && before && after && callsForCashier(before, after)) chime();
        },
      ),
    ];
    void open.load(async () => (await call('desk.claims', { query: { status: 'open', size: 100 } })).results);
  }

  turn(on: boolean): void {
    this.on = on;
    if (on) {
      localStorage.removeItem(MUTED);
      chime();
    } else localStorage.setItem(MUTED, 'yes');
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }
}
