import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { CallReply } from '#shared/api/table';
import { isDefinite } from '../api/call-failure';
import type { Store } from '../storage/store';

const MAX_UNANSWERED = 200;
/**
 * For how long after a request turned out done an identical one still counts as its retry. A customer
 * does not mean to place the same claim twice, but a cashier's next deal may well equal the last.
 */
const RETRY_WINDOW_MS = { customer: 15 * 60_000, staff: 10_000 };

/** What is saved before a request is sent. The input is not: it may hold a card number. */
export const keyedRequest = z.object({
  digest: z.string(),
  key: z.string(),
  name: z.string(),
  /** A digest of the account's id, or null for a guest. Only the same sender can ask what became of it. */
  sender: z.string().nullable(),
  byStaff: z.boolean(),
  /** When it turned out to be done, in milliseconds since 1970. The name is part of the stored format. */
  settledAt: z.number().optional(),
});
export type KeyedRequest = z.infer<typeof keyedRequest>;

export type RequestOutcome = CallReply<'service.settle'>;

export interface KeyedRequestParts {
  store: Store<KeyedRequest[]>;
  /** Asks the service. Its `void` is final: the key can never book anything afterwards. */
  askOutcome: (request: KeyedRequest) => Promise<RequestOutcome>;
  onOutcome: (request: KeyedRequest, outcome: RequestOutcome) => void;
}

/** The order of an object's keys makes no difference. */
export function digestOf(value: unknown): string {
  const sorted = (_key: string, part: unknown): unknown =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex');
}

function inRetryWindow({ byStaff, settledAt }: KeyedRequest): boolean {
  return settledAt === undefined || Date.now() - settledAt < RETRY_WINDOW_MS[byStaff ? 'staff' : 'customer'];
}

/**
 * Gives each request that moves money its idempotency key, and sees to it that the request is booked at
 * most once: a key is given up only when the service has said what became of it.
 */
export class KeyedRequests {
  readonly #parts: KeyedRequestParts;
  readonly #sending = new Map<string, Promise<unknown>>();
  readonly #asking = new Map<string, Promise<void>>();

  constructor(parts: KeyedRequestParts) {
    this.#parts = parts;
  }

  /** An identical request that is still on its way is joined. */
  send(request: Omit<KeyedRequest, 'key'>, send: (key: string) => Promise<unknown>): Promise<unknown> {
    const { digest } = request;
    const sending =
      this.#sending.get(digest) ?? this.#send(request, send).finally(() => this.#sending.delete(digest));
    this.#sending.set(digest, sending);
    return sending;
  }

  /** Whether a request with this digest would count as a retry. */
  expectsRetry(digest: string): boolean {
    return this.#parts.store.get().some((saved) => saved.digest === digest && inRetryWindow(saved));
  }

  /** Finds out what became of the unanswered requests of these senders. A failure leaves them for the next time. */
  async askOutcomes(senders: (string | null)[]): Promise<void> {
    for (const request of this.#parts.store.get()) {
      const { digest, sender, settledAt } = request;
      const busy = this.#sending.has(digest) || this.#asking.has(digest);
      if (busy || settledAt !== undefined || !senders.includes(sender)) continue;
      const asking = this.#learnOutcome(request).catch(() => {});
      this.#asking.set(
        digest,
        asking.finally(() => this.#asking.delete(digest)),
      );
    }
    await Promise.all(this.#asking.values());
  }

  /** Unanswered requests stay: a cashier whose login ended mid-deal must still learn whether it was booked. */
  forgetAnswered(): void {
    this.#keep((saved) => saved.settledAt === undefined);
  }

  async #send(request: Omit<KeyedRequest, 'key'>, send: (key: string) => Promise<unknown>): Promise<unknown> {
    const { store, askOutcome } = this.#parts;
    await this.#asking.get(request.digest);
    // A request known to be done is forgotten once its retry window ends, or a different request is sent.
    this.#keep(
      (saved) => saved.settledAt === undefined || (saved.digest === request.digest && inRetryWindow(saved)),
    );

    const earlier = store.get().find(({ digest }) => digest === request.digest);
    if (earlier) {
      // Unanswered again, so that it does not lapse if this reply is lost too.
      this.#save({ ...earlier, settledAt: undefined });
      try {
        return this.#answered(earlier, await send(earlier.key));
      } catch (error) {
        if (!isDefinite(error)) throw error;
      }
      // A refusal of the retry says nothing of the first try, which may be booked, or still on its way.
      const learned = await askOutcome(earlier);
      if (learned.outcome === 'done') return this.#answered(earlier, learned.reply);
    }

    const fresh = { ...request, key: randomUUID() };
    this.#save(fresh);
    try {
      return this.#answered(fresh, await send(fresh.key));
    } catch (error) {
      if (isDefinite(error)) this.#answered(fresh, undefined);
      throw error;
    }
  }

  async #learnOutcome(request: KeyedRequest): Promise<void> {
    const learned = await this.#parts.askOutcome(request);
    // The person may press "retry" before they see the news. That must get this answer, not a second booking.
    if (learned.outcome === 'done') this.#save({ ...request, settledAt: Date.now() });
    else this.#answered(request, undefined);
    this.#parts.onOutcome(request, learned);
  }

  #answered(request: KeyedRequest, reply: unknown): unknown {
    this.#keep(({ key }) => key !== request.key);
    return reply;
  }

  #save(request: KeyedRequest): void {
    const others = this.#parts.store.get().filter(({ digest }) => digest !== request.digest);
    this.#parts.store.set([...others, request].slice(-MAX_UNANSWERED));
  }

  #keep(test: (request: KeyedRequest) => boolean): void {
    const { store } = this.#parts;
    const kept = store.get().filter(test);
    if (kept.length < store.get().length) store.set(kept);
  }
}
