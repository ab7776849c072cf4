import { action, makeObservable, observableRef } from 'mobx';
import type { Push } from '#shared/bridge/bridge';
import type { Root } from '../../stores/root';

export type RequestOutcome = Extract<Push, { type: 'outcome' }>;

/**
 * What became of the desk's requests whose answers were lost to a crash or an outage. Main may tell
 * before any page of the desk has loaded, so the outcomes wait here until the cashier has seen them.
 */
export class LostRequests {
  outcomes: readonly RequestOutcome[] = [];

  constructor(private readonly root: Root) {
    makeObservable(this, { outcomes: observableRef, add: action, dismiss: action });
  }

  add(outcome: RequestOutcome): void {
    if (!outcome.name.startsWith('desk.') && outcome.name !== 'office.paperDeal') return;
    this.outcomes = [...this.outcomes, outcome];
    if (!window.location.pathname.startsWith('/desk')) void this.root.navigate('/desk/deal');
  }

  dismiss(): void {
    this.outcomes = [];
  }
}
