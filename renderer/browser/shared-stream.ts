import { EventStream, type EventStreamParts } from '#shared/visit/event-stream';

/** An event's data, or whether the office can be reached. */
type News = string | boolean;

const isInSight = (): boolean => document.visibilityState === 'visible';

/**
 * One event stream for all tabs, since a browser allows a site six connections. The tab that holds the lock keeps the
 * stream and passes on what it hears. A tab that comes into sight takes the lock, because a phone freezes the others.
 */
export class SharedStream {
  readonly #stream: EventStream;
  /** Aborted to give up the lock, or the place in the queue for it. */
  #turn?: AbortController;
  #leads = false;

  constructor({ open, onData, onReach }: EventStreamParts) {
    const tabs = new BroadcastChannel('events');
    const hear = (news: News): void => (typeof news === 'string' ? onData(news) : onReach(news));
    const tell = (news: News): void => {
      tabs.postMessage(news);
      hear(news);
    };
    tabs.addEventListener('message', ({ data }: MessageEvent<News>) => hear(data));
    this.#stream = new EventStream({ open, onData: tell, onReach: tell });

    const resume = (): void => {
      if (this.#turn) this.reopen();
    };
    document.addEventListener('visibilitychange', () => isInSight() && resume());
    window.addEventListener('focus', () => this.#leads || resume());
    window.addEventListener('online', resume);
    window.addEventListener('offline', resume);
  }

  reopen(): void {
    if (this.#leads) this.#stream.reopen();
    else this.#queue({ steal: isInSight() });
  }

  close(): void {
    this.#turn?.abort();
    this.#turn = undefined;
    this.#leads = false;
    this.#stream.close();
  }

  #queue({ steal }: { steal: boolean }): void {
    this.close();
    const { signal } = (this.#turn = new AbortController());
    navigator.locks
      .request('events', steal ? { steal } : { signal }, async () => {
        if (signal.aborted) return;
        this.#leads = true;
        this.#stream.reopen();
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
      })
      // Another tab has taken the lock.
      .catch(() => signal.aborted || this.#queue({ steal: false }));
  }
}
