import path from 'node:path';
import { type BrowserWindow, type Rectangle, screen as displays } from 'electron';
import { z } from 'zod';
import type { Store } from '#shared/visit/store';
import type { Log } from '../log';
import { fileStore } from '../storage/store';
import { fitToDisplays } from './fit';

const size = z.int32().positive();
const place = z
  .object({ x: z.int32(), y: z.int32(), width: size, height: size, maximized: z.boolean() })
  .nullable();

/** Where a desktop's window was when it was last closed. */
export class WindowBounds {
  readonly #store: Store<z.infer<typeof place>>;

  constructor(data: string, log: Log) {
    this.#store = fileStore(path.join(data, 'window.json'), place, null, log);
  }

  /** For the displays that there are now. */
  recall(): Rectangle | undefined {
    const saved = this.#store.get();
    if (!saved) return undefined;
    const areas = displays.getAllDisplays().map(({ workArea }) => workArea);
    return fitToDisplays(saved, displays.getPrimaryDisplay().workArea, areas);
  }

  follow(window: BrowserWindow): void {
    if (this.#store.get()?.maximized) window.maximize();
    window.on('close', () =>
      this.#store.set({ ...window.getNormalBounds(), maximized: window.isMaximized() }),
    );
  }
}
