import { app } from 'electron';
import type { FrontServer } from './front-server';

let windingDown: Promise<void> | undefined;

async function finish({ visit, parts }: FrontServer): Promise<void> {
  visit.close();
  const [keychainFinished = true] = await Promise.all([
    visit.storage.keychain?.finish(),
    parts.office.embedded?.stop(),
  ]);
  // A call to a hanging keychain cannot be cancelled, and an orderly exit would wait for its thread.
  if (!keychainFinished) app.once('quit', () => process.kill(process.pid, 'SIGKILL'));
}

/** Resolves when the embedded service has stopped and the keychain has the latest tokens. There is no way back. */
export function windDown(front: FrontServer): Promise<void> {
  return (windingDown ??= finish(front));
}

/** Holds the quit back until the app has wound down. */
export function quitCleanly(front: FrontServer): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a quit that comes while it is still handling the last one.
    void windDown(front).then(() => setImmediate(() => app.quit()));
  });
}
