import { createParser } from 'eventsource-parser';
import { isDefinite } from './call-failure';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;
/** A stream that lasted this long was healthy, and its end is no reason to back off. */
const HEALTHY_MS = 1000;
const MAX_EVENT_LENGTH = 16 * 1024 * 1024;

export interface EventStreamParts {
  open: (signal: AbortSignal) => Promise<AsyncIterable<Uint8Array>>;
  onData: (data: string) => void;
  /** Called after every attempt to connect. */
  onReach: (reachable: boolean) => void;
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}

/** Keeps a stream of server-sent events open, from `reopen` until `close`. */
export class EventStream {
  readonly #parts: EventStreamParts;
  #current?: AbortController;

  constructor(parts: EventStreamParts) {
    this.#parts = parts;
  }

  /** Starts afresh, as when the login or the watched claims have changed. */
  reopen(): void {
    this.close();
    this.#current = new AbortController();
    void this.#keepOpen(this.#current.signal);
  }

  close(): void {
    this.#current?.abort();
  }

  async #keepOpen(signal: AbortSignal): Promise<void> {
    let failures = 0;
    while (!signal.aborted) {
      const lastedMs = await this.#connect(signal);
      failures = lastedMs >= HEALTHY_MS ? 0 : failures + 1;
      // The random part keeps a hall of kiosks from all coming back in the same instant.
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
      await pause(pauseMs, signal);
    }
  }

  /** Resolves when the stream has ended, to how long it was open. */
  async #connect(signal: AbortSignal): Promise<number> {
    let chunks: AsyncIterable<Uint8Array>;
    try {
      chunks = await this.#parts.open(signal);
    } catch (error) {
      // A server that refuses the stream is still there for other calls.
      if (!signal.aborted) this.#parts.onReach(isDefinite(error));
      return 0;
    }
    if (!signal.aborted) this.#parts.onReach(true);
    const openedAt = performance.now();
    // The service also ends healthy streams, when a token expires. Only the next attempt shows whether it is down.
    await this.#read(chunks, signal).catch(() => {});
    return performance.now() - openedAt;
  }

  async #read(chunks: AsyncIterable<Uint8Array>, signal: AbortSignal): Promise<void> {
    const decoder = new TextDecoder();
    const parser = createParser({
      maxBufferSize: MAX_EVENT_LENGTH,
      onEvent: ({ data }) => {
        if (!signal.aborted) this.#parts.onData(data);
      },
    });
    for await (const chunk of chunks) parser.feed(decoder.decode(chunk, { stream: true }));
  }
}
