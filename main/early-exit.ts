import { createSecureContext } from 'node:tls';
import { app } from 'electron';

/**
 * Importing `node:tls` starts a thread that parses the root certificates. Before Electron is ready, an exit does not
 * wait for that thread, and the process may abort. Making a TLS context needs those certificates, and so does wait.
 */
export function prepareEarlyExit(): void {
  createSecureContext();
}

/** Exits at once. It is safe before Electron is ready, unlike `app.exit` alone. */
export function exitEarly(code: number): void {
  prepareEarlyExit();
  app.exit(code);
}
