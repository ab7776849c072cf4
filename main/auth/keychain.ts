import type * as keytar from 'keytar';
import { within } from '../deadline';
import { type Log, messageOf } from '../log';
import type { Tokens } from './auth-client';

export type Keytar = Pick<typeof keytar, 'getPassword' | 'setPassword' | 'deletePassword'>;

export interface SavedLogin extends Tokens {
  persistent: boolean;
  /** The idempotency key of a refresh that has had no answer. */
  refreshKey?: string;
}

export interface KeychainParts {
  /** keytar throws on import where libsecret is missing, so it is loaded when first needed. */
  load: () => Promise<Keytar>;
  /** Keeps apart the entries of different data folders and offices. */
  service: string;
  /** A locked keychain can wait for ever on its prompt. */
  timeoutMs: number;
  log: Log;
}

export const KEYCHAIN_TIMEOUT_MS = 5000;
const FINISH_WAIT_MS = 2000;

/** In the order of writing: a rotated refresh token is the one entry that cannot be had again. */
const ENTRIES = ['refresh_token', 'access_token', 'persistent', 'refresh_key'] as const;

/** The login's entries in the system's keychain. A failure is never thrown: it turns `works` off. */
export class Keychain {
  works = true;
  readonly #parts: KeychainParts;
  #last: Promise<unknown> = Promise.resolve();
  #hasAnswered = false;

  constructor(parts: KeychainParts) {
    this.#parts = parts;
  }

  read(): Promise<SavedLogin | undefined> {
    return this.#inTurn(async (keytar, service) => {
      const values: (string | undefined)[] = [];
      for (const name of ENTRIES) values.push((await keytar.getPassword(service, name)) ?? undefined);
      const [refresh, access, persistent, refreshKey] = values;
      return access || refresh
        ? { access, refresh, persistent: persistent === 'yes', refreshKey }
        : undefined;
    });
  }

  /** With no login, deletes the entries. */
  async write(login: SavedLogin | undefined): Promise<void> {
    const values = login
      ? [login.refresh, login.access, login.persistent ? 'yes' : 'no', login.refreshKey]
      : [];
    await this.#inTurn(async (keytar, service) => {
      for (const [index, name] of ENTRIES.entries()) {
        const value = values[index];
        await (value ? keytar.setPassword(service, name, value) : keytar.deletePassword(service, name));
      }
    });
  }

  /** Gives what is under way a moment to end. False if the keychain hangs. */
  finish(): Promise<boolean> {
    return within(
      FINISH_WAIT_MS,
      this.#last.then(() => true),
      () => false,
    );
  }

  async #inTurn<T>(work: (keytar: Keytar, service: string) => Promise<T>): Promise<T | undefined> {
    const { load, service, timeoutMs, log } = this.#parts;
    // A keychain that has never answered holds nothing from this run, so it is not waited for again.
    if (!this.works && !this.#hasAnswered) return undefined;
    // Even a turn that timed out is waited for, so that a late write cannot undo the logout after it.
    const turn = this.#last.then(async () => work(await load(), service));
    this.#last = turn.catch(() => {});
    try {
      const result = await within(timeoutMs, turn, () => {
        throw new Error('it does not answer');
      });
      this.works = this.#hasAnswered = true;
      return result;
    } catch (error) {
      this.works = false;
      log.warn(`The keychain cannot be used: ${messageOf(error)}`);
      return undefined;
    }
  }
}
