import { action, makeObservable, observableRef } from 'mobx';
import type { Push } from '#shared/bridge/bridge';
import type { Root } from '../../stores/root';

export type Settled = Extract<Push, { type: 'settled' }>;

/**
 * What became of the desk's requests whose answers were lost to a crash or an outage. Main may tell
 * before any page of the desk has loaded, so the news waits here until the cashier has seen it.
 */
export class LostAnswers {
  news: readonly Settled[] = [];

  constructor(private readonly root: Root) {
    makeObservable(this, { news: observableRef, hear: action, dismiss: action });
  }

  hear(settled: Settled): void {
    if (!settled.name.startsWith('desk.') && settled.name !== 'office.paperDeal') return;
    this.news = [...this.news, settled];
    if (!window.location.pathname.startsWith('/desk')) void this.root.navigate('/desk/deal');
  }

  dismiss(): void {
    this.news = [];
  }
}
