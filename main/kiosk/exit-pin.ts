import path from 'node:path';
import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import type { Localized } from '#shared/i18n/language';
import { CallFailure } from '#shared/visit/call-failure';
import type { Store } from '#shared/visit/store';
import type { Log } from '../log';
import { fileStore } from '../storage/store';

const FREE_GUESSES = 5;
const LONGEST_WAIT_MINUTES = 15;
const MINUTE_MS = 60_000;

const savedPin = z.object({
  hash: z.string().startsWith('$argon2'),
  /** In a row. They are kept on disk, so that pulling the plug earns no more guesses. */
  misses: z.int().min(0).default(0),
});
type SavedPin = z.infer<typeof savedPin>;

const texts = {
  noPin: { ru: 'PIN для выхода не задан', en: 'No exit PIN is set' },
  wrong: { ru: 'Неверный PIN', en: 'Wrong PIN' },
  wait: (minutes: number): Localized => ({
    ru: `Слишком много попыток. Повторите через ${minutes} мин`,
    en: `Too many tries. Try again in ${minutes} min`,
  }),
};

/** The PIN that closes a kiosk. It is checked on this machine, so it works with the service gone. */
export class ExitPin {
  readonly #store: Store<SavedPin | null>;
  readonly #now: () => number;
  /** After a restart, a wait begins again. */
  #missedAt: number;

  constructor(data: string, log: Log, now: () => number) {
    this.#store = fileStore(path.join(data, 'exit-pin.json'), savedPin.nullable(), null, log);
    this.#now = now;
    this.#missedAt = now();
  }

  get isSet(): boolean {
    return this.#store.get() !== null;
  }

  async set(pin: string): Promise<void> {
    this.#store.set({ hash: await hash(pin), misses: 0 });
  }

  /** Rejects unless this is the PIN. */
  async check(pin: string): Promise<void> {
    const saved = this.#store.get();
    if (!saved) throw new CallFailure(409, 'no_pin', texts.noPin);
    const minutes = this.#minutesToWait(saved.misses);
    if (minutes > 0) throw new CallFailure(429, 'too_many_guesses', texts.wait(minutes));
    // Counted before the slow check, so that guesses made at once cannot all slip under the limit.
    this.#store.set({ ...saved, misses: saved.misses + 1 });
    this.#missedAt = this.#now();
    if (!(await verify(saved.hash, pin))) throw new CallFailure(403, 'wrong_pin', texts.wrong);
    this.#store.set({ ...saved, misses: 0 });
  }

  #minutesToWait(misses: number): number {
    if (misses < FREE_GUESSES) return 0;
    const minutes = Math.min(2 ** (misses - FREE_GUESSES), LONGEST_WAIT_MINUTES);
    return Math.ceil(minutes - (this.#now() - this.#missedAt) / MINUTE_MS);
  }
}
