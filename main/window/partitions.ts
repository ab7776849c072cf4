import { randomUUID } from 'node:crypto';
import { session } from 'electron';

/**
 * Partitions in memory, each for one person at a time. Electron never frees a session, so one for
 * each of a kiosk's visitors would grow without end. A name is given out again only after its pages
 * are destroyed and all its data is gone; if that fails, it is never used again.
 */
export class Partitions {
  readonly #emptied: string[] = [];

  take(): string {
    return this.#emptied.shift() ?? randomUUID();
  }

  /** Its pages must be destroyed first, or they could write again. */
  async giveBack(name: string): Promise<void> {
    const used = session.fromPartition(name);
    await Promise.all([
      used.closeAllConnections(),
      used.clearData(),
      // `clearData` leaves what pages of the app's own scheme have stored.
      used.clearStorageData(),
      used.clearAuthCache(),
      used.clearHostResolverCache(),
    ]);
    this.#emptied.push(name);
  }
}
