import { setTimeout as delay } from 'node:timers/promises';
import { KEYCHAIN_SERVICE } from '#shared/sealing/lock';
import type { Keychain } from '../office/keyring';
import { nextFrom, type ParentPort } from '../parent';
import { OfficeKey } from '../sealing/office-key';

/** Time for a person to type the keychain's password. */
const PROMPT_WAIT_MS = 30_000;

function keyIn(text: string | null, id: string): OfficeKey | undefined {
  return text ? OfficeKey.withId(text, id) : undefined;
}

/** The embedded service's: the app works the keychain, and always answers within seconds. */
export function appKeychain(app: ParentPort): Keychain {
  return {
    async read(id) {
      app.postMessage({ type: 'read-key', id });
      return keyIn((await nextFrom(app, 'read-key')).key, id);
    },
    async write(key) {
      app.postMessage({ type: 'write-key', id: key.id, key: key.toText() });
      return (await nextFrom(app, 'write-key')).kept;
    },
  };
}

async function readEntry(id: string): Promise<string | null> {
  // A call to a hanging keychain cannot be cancelled, and an orderly exit would wait for its thread.
  const kill = (): void => void process.kill(process.pid, 'SIGKILL');
  process.on('exit', kill);
  try {
    return await (await import('keytar')).default.getPassword(KEYCHAIN_SERVICE, id);
  } catch {
    // A server usually has no keychain, or not even its library.
    return null;
  } finally {
    process.off('exit', kill);
  }
}

/** A command's, for a data folder whose key the app has put in the keychain. It asks once for a key. */
export function commandKeychain(): Keychain {
  const asked = new Map<string, Promise<string | null>>();
  return {
    async read(id) {
      const entry = asked.get(id) ?? Promise.race([readEntry(id), delay(PROMPT_WAIT_MS, null)]);
      asked.set(id, entry);
      return keyIn(await entry, id);
    },
  };
}
