import { createSecureContext } from 'node:tls';
import { app } from 'electron';

/**
 * Ends the process before Electron is ready. Node reads its root certificates on another thread as it starts, and
 * aborts if the process exits under that thread; making a context waits for it.
 */
export function exitEarly(code: number): void {
  createSecureContext();
  app.exit(code);
}
