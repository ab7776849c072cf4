import { app } from 'electron';
import type { FrontServer } from './front-server';

async function finish({ visit, parts }: FrontServer): Promise<void> {
  visit.close();
  const [keychainFinished = true] = await Promise.all([
    visit.storage.keychain?.finish(),
    parts.office.embedded?.stop(),
  ]);
  // A call to a hanging keychain cannot be cancelled, and an orderly exit would wait for its thread.
  if (!keychainFinished) app.once('quit', () => process.kill(process.pid, 'SIGKILL'));
  // Electron ignores a quit that comes while it is still handling the last one.
  setImmediate(() => app.quit());
}

/** Holds the quit back until the embedded service has stopped and the keychain has the latest tokens. */
export function quitCleanly(front: FrontServer): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void finish(front);
  });
}
