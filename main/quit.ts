import { app } from 'electron';
import type { EmbeddedService } from './service/embedded-service';
import type { Visit } from './visit/visit';

/** Resolves when the embedded service has stopped and the keychain has the latest tokens. The app must then quit. */
export async function shutDown(visit: Visit, embedded?: EmbeddedService): Promise<void> {
  visit.close();
  const [keychainFinished = true] = await Promise.all([visit.storage.keychain?.finish(), embedded?.stop()]);
  // A call to a hanging keychain cannot be cancelled, and an orderly exit would wait for its thread.
  if (!keychainFinished || embedded?.keychain.hangs)
    app.once('quit', () => process.kill(process.pid, 'SIGKILL'));
}

/** Holds a quit back until `work` is done. */
export function beforeQuitting(work: () => Promise<void>): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a quit that comes while it is still handling the last one.
    void work().then(() => setImmediate(() => app.quit()));
  });
}
