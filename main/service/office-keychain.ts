import { KEYCHAIN_SERVICE } from '#shared/sealing/lock';
import type { Keytar } from '../auth/keychain';
import { within } from '../deadline';
import { type Log, messageOf } from '../log';

export interface OfficeKeychainParts {
  /** keytar throws on import where libsecret is missing, so it is loaded when first needed. */
  load: () => Promise<Keytar>;
  /** A locked keychain can wait for ever on its prompt. */
  timeoutMs: number;
  /** A kiosk signs in by itself, which leaves the keychain locked, so it must not come to depend on one. */
  readOnly: boolean;
  log: Log;
}

/** The embedded office's key in the system's keychain. A failure is never thrown. */
export class OfficeKeychain {
  readonly #parts: OfficeKeychainParts;
  #underWay?: Promise<string | null>;

  constructor(parts: OfficeKeychainParts) {
    this.#parts = parts;
  }

  /** A call that has not ended cannot be cancelled. */
  get hangs(): boolean {
    return this.#underWay !== undefined;
  }

  /** `onLate` is told if the key comes after all, as when a person has typed the keychain's password. */
  read(id: string, onLate: () => void): Promise<string | null> {
    return this.#ask((keytar) => keytar.getPassword(KEYCHAIN_SERVICE, id), onLate);
  }

  /** True only if the keychain gives the key back. */
  async write(id: string, key: string): Promise<boolean> {
    if (this.#parts.readOnly) return false;
    const kept = await this.#ask(async ({ getPassword, setPassword }) => {
      if ((await getPassword(KEYCHAIN_SERVICE, id)) !== key) await setPassword(KEYCHAIN_SERVICE, id, key);
      return getPassword(KEYCHAIN_SERVICE, id);
    });
    return kept === key;
  }

  /** Each call that hangs takes one of Node's few threads, so a second one waits for the first one's answer. */
  #ask(work: (keytar: Keytar) => Promise<string | null>, onLate?: () => void): Promise<string | null> {
    const { load, timeoutMs, log } = this.#parts;
    const answer = (this.#underWay ??= load()
      .then(work)
      .catch((error: unknown) => {
        log.warn(`The keychain cannot be used for the office key: ${messageOf(error)}`);
        return null;
      })
      .finally(() => (this.#underWay = undefined)));
    return within(timeoutMs, answer, () => {
      log.warn('The keychain does not answer about the office key');
      void answer.then((key) => key && onLate?.());
      return null;
    });
  }
}
