import type { AppState } from '#shared/bridge/state';
import type { Snapshot } from './catalogue-store';

/**
 * The embedded service stops when the window closes, so the next start mostly finds the office as this window last saw it.
 * That catalogue is drawn while the service starts. It serves once: after a crash there is none.
 */
export class ClosingCatalogue {
  private constructor(
    private readonly key: string,
    private readonly version: string,
  ) {}

  /** None for a server, whose rates move on meanwhile, nor for a kiosk, whose window keeps nothing. */
  static of({ office, kiosk, version }: AppState): ClosingCatalogue | undefined {
    if (!office || office.kind === 'server' || kiosk) return undefined;
    return new ClosingCatalogue(`catalogue ${office.kind}`, version);
  }

  take(): Snapshot | undefined {
    const text = localStorage.getItem(this.key);
    localStorage.removeItem(this.key);
    if (!text) return undefined;
    const { version, snapshot } = JSON.parse(text) as { version: string; snapshot: Snapshot };
    if (version !== this.version) return undefined;
    // Opening hours pass whether or not the service runs.
    return { ...snapshot, tech: { ...snapshot.tech, resumesAt: undefined, closesAt: undefined } };
  }

  keepOnClose(current: () => Snapshot | undefined): void {
    window.addEventListener('pagehide', () => {
      const snapshot = current();
      if (snapshot) localStorage.setItem(this.key, JSON.stringify({ version: this.version, snapshot }));
    });
  }
}
