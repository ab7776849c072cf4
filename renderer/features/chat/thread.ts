import { makeObservable, observable, observableRef, runInAction } from 'mobx';
import type { Page } from '#shared/api/fields';
import type { Message } from '#shared/chat/calls';
import { Query } from '../../data/query';

export const PAGE_SIZE = 50;

export type ReadMessages = (query: { page: number; size: number }) => Promise<Page<Message>>;

/** The newest part of a conversation, with no gaps. It grows at either end. */
export class Thread {
  /** Oldest first. */
  messages: readonly Message[] = [];
  count = 0;
  /** The reading of the newest page. */
  readonly newest = new Query<true>();

  constructor(private readonly read: ReadMessages) {
    makeObservable(this, { messages: observableRef, count: observable });
  }

  get hasEarlier(): boolean {
    return this.messages.length < this.count;
  }

  start(): Promise<void> {
    return this.newest.load(async () => {
      const { count, results } = await this.read({ page: 1, size: PAGE_SIZE });
      runInAction(() => {
        // More than a page came at once, as after a time offline: what was held no longer joins on.
        if (count - this.count > PAGE_SIZE) this.messages = [];
        this.count = count;
        this.merge(results);
      });
      return true;
    });
  }

  async readEarlier(): Promise<void> {
    const { length, 0: oldest } = this.messages;
    const { results } = await this.read({ page: Math.floor(length / PAGE_SIZE) + 1, size: PAGE_SIZE });
    if (!oldest || oldest.id !== this.messages[0]?.id) return;
    runInAction(() => this.merge(results.filter(({ id }) => id < oldest.id)));
  }

  private merge(more: Message[]): void {
    const byId = new Map([...more, ...this.messages].map((message) => [message.id, message]));
    this.messages = [...byId.values()].sort((a, b) => a.id - b.id);
  }
}
