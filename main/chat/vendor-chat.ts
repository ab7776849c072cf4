import type { BrowserWindow, Rectangle } from 'electron';
import type { CallReply } from '#shared/api/table';
import type { SlotName } from '#shared/chat/rules';
import { Partitions } from '../window/partitions';
import { VendorPage } from './vendor-page';

type Slots = CallReply<'calculator.chat'>;

/** Apart from the app's own, so that no vendor's page ever comes to a partition that serves the app. */
const partitions = new Partitions();

/** The vendors' pages of one window, by address: slots with the same address share a page. */
export class VendorChat {
  readonly #window: BrowserWindow;
  readonly #pages = new Map<string, VendorPage>();
  #slots?: Slots;
  /** In memory only. There is none until a page is loaded. */
  #partition?: string;
  /** Resolves once every page dropped so far is destroyed. */
  #dropped: Promise<unknown> = Promise.resolve();
  #resets = 0;
  /** Kept for a page that replaces a crashed one. */
  #shown?: [SlotName, Rectangle];

  constructor(window: BrowserWindow) {
    this.#window = window;
    // A page that reloads or crashes has had no chance to ask for this.
    window.webContents.on('did-navigate', () => this.hide());
    window.webContents.on('render-process-gone', () => this.hide());
    window.once('closed', () => this.reset());
  }

  /** Whether the slot's page is there to be shown. One that failed is tried afresh the next time. */
  async load(slot: SlotName, readSlots: () => Promise<Slots>): Promise<boolean> {
    const resets = this.#resets;
    const slots = await readSlots();
    if (resets !== this.#resets) return false;
    this.#slots = slots;
    const inUse = Object.values(slots).map((one) => one?.kind === 'external' && one.url);
    this.#drop((page, url) => !inUse.includes(url) || !page.isAlive);

    const url = this.#urlOf(slot);
    if (!url) return false;
    this.#partition ??= partitions.take();
    const page = this.#pages.get(url) ?? new VendorPage(this.#window, this.#partition, url);
    this.#pages.set(url, page);
    const loaded = await page.loaded;
    if (!loaded) this.#drop((other) => other === page);
    else if (this.#shown) this.show(...this.#shown);
    return loaded;
  }

  show(slot: SlotName, place: Rectangle, focus = false): void {
    this.#shown = [slot, place];
    const { x, y, width, height } = place;
    const zoom = this.#window.webContents.getZoomFactor();
    const scaled = (pixels: number): number => Math.round(pixels * zoom);
    const bounds = { x: scaled(x), y: scaled(y), width: scaled(width), height: scaled(height) };
    for (const [url, page] of this.#pages) {
      if (url === this.#urlOf(slot) && page.isAlive) page.show(bounds, focus);
      else page.hide();
    }
  }

  type(key: string): void {
    const url = this.#shown && this.#urlOf(this.#shown[0]);
    if (url) this.#pages.get(url)?.type(key);
  }

  hide(): void {
    this.#shown = undefined;
    for (const page of this.#pages.values()) page.hide();
  }

  /** Destroys the pages and all that they stored, so that a vendor cannot tell the next person from a stranger. */
  reset(): void {
    this.#resets += 1;
    this.#shown = undefined;
    this.#drop(() => true);
    const used = this.#partition;
    if (used) void this.#dropped.then(() => partitions.giveBack(used));
    this.#partition = undefined;
  }

  #urlOf(name: SlotName): string | undefined {
    const slot = this.#slots?.[name];
    return slot?.kind === 'external' ? slot.url : undefined;
  }

  #drop(unwanted: (page: VendorPage, url: string) => boolean): void {
    for (const [url, page] of this.#pages) {
      if (!unwanted(page, url)) continue;
      this.#pages.delete(url);
      this.#dropped = Promise.all([this.#dropped, page.destroyed]);
      page.destroy();
    }
  }
}
