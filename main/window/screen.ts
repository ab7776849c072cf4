import { once } from 'node:events';
import type { BrowserWindow, Rectangle } from 'electron';
import { channels, type Push } from '#shared/bridge/bridge';
import { openAppWindow } from './app-window';
import type { WindowBounds } from './bounds';
import { clearClipboard } from './clipboard';
import { Partitions } from './partitions';

/** Held back while a page loads. It needs no others, as it begins by reading the state. */
const KEPT_PUSHES: Push['type'][] = ['navigate'];
const MAX_KEPT_PUSHES = 200;

/** The window of the person at the screen. */
export class Screen {
  window!: BrowserWindow;
  partition!: string;
  readonly #kiosk: boolean;
  readonly #partitions = new Partitions();
  /** Set while the page is not listening yet. */
  #kept?: Push[];

  constructor(kiosk: boolean, bounds?: WindowBounds) {
    this.#kiosk = kiosk;
    this.#open(bounds?.recall());
    bounds?.follow(this.window);
  }

  /** Replaces a kiosk's window at once, by one in an empty partition. Resolves when the old one's data is gone. */
  async renew(): Promise<void> {
    const { window, partition } = this;
    const destroyed = once(window.webContents, 'destroyed');
    this.#open();
    window.destroy();
    await destroyed;
    await this.#partitions.giveBack(partition);
  }

  /** Removes what the last person left outside the page's own memory, and keeps the window. */
  async forgetPerson(): Promise<void> {
    if (this.window.isDestroyed()) return;
    const { navigationHistory, session } = this.window.webContents;
    clearClipboard();
    navigationHistory.clear();
    await session.clearStorageData({ storages: ['localstorage', 'indexdb'] });
  }

  push(push: Push): void {
    if (this.window.isDestroyed()) return;
    if (this.#kept && KEPT_PUSHES.includes(push.type))
      this.#kept = [...this.#kept, push].slice(-MAX_KEPT_PUSHES);
    else this.window.webContents.send(channels.push, push);
  }

  /** The page is up, and its preload script takes pushes. */
  pageIsListening(): void {
    const kept = this.#kept ?? [];
    this.#kept = undefined;
    for (const push of kept) this.push(push);
  }

  isInFront(): boolean {
    return !this.window.isDestroyed() && this.window.isFocused();
  }

  bringForward(path?: string): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
    if (path) this.push({ type: 'navigate', path });
  }

  #open(place?: Rectangle): void {
    // The empty name is the default session, which is kept on disk.
    this.partition = this.#kiosk ? this.#partitions.take() : '';
    this.#kept = [];
    this.window = openAppWindow({ partition: this.partition, route: '/', kiosk: this.#kiosk, ...place });
    this.window.webContents.on('did-navigate', () => (this.#kept ??= []));
  }
}
