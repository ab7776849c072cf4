import path from 'node:path';
import {
  type BrowserWindow,
  type Display,
  powerSaveBlocker,
  screen as displays,
  type WebContents,
} from 'electron';
import { z } from 'zod';
import { channels, type Push } from '#shared/bridge/bridge';
import type { FrontHandlers } from '#shared/bridge/front-table';
import type { AppState } from '#shared/bridge/state';
import { CallFailure } from '#shared/visit/call-failure';
import type { Store } from '#shared/visit/store';
import type { Configuration } from '../config/configuration';
import type { Log } from '../log';
import { fileStore } from '../storage/store';
import { calculatorInit } from '../visit/calculator-init';
import type { Visit } from '../visit/visit';
import { openAppWindow } from '../window/app-window';
import type { Screen } from '../window/screen';

const RELOAD_DELAY_MS = 5000;
const PUBLIC_TOPICS = ['catalogue', 'settings'];

export interface BoardParts {
  configuration: Pick<Configuration, 'data' | 'kiosk'>;
  screen: Pick<Screen, 'window'>;
  log: Log;
  state: () => AppState;
  visit: () => Visit;
}

const wanted = z.object({ shown: z.boolean(), branchId: z.int().optional() });

/** The board always sees a guest, whoever is signed in at the desk. */
function publicState(state: AppState, branchId = state.branchId): AppState {
  return {
    ...state,
    branchId,
    kiosk: false,
    session: { status: 'guest', user: null, persistent: false, canRemember: false },
  };
}

/** The rate board's window. It has a partition of its own, outlives a kiosk's wipes, and is told only what is public. */
export class Board {
  readonly #parts: BoardParts;
  readonly #wanted: Store<z.infer<typeof wanted>>;
  #window?: BrowserWindow;

  constructor(parts: BoardParts) {
    const { configuration, log } = parts;
    this.#parts = parts;
    this.#wanted = fileStore(path.join(configuration.data, 'board.json'), wanted, { shown: false }, log);
    displays.on('display-added', () => this.#restore());
    // Otherwise the system would move the board onto the cashier's display.
    displays.on('display-removed', () => {
      this.#close();
      this.#restore();
    });
    this.#closeWithScreen();
    this.#restore();
  }

  handlers(): FrontHandlers<'/front-api/board/'> {
    return {
      '/front-api/board/toggle': () => {
        this.#requireStaff();
        const shown = !this.#window;
        if (shown) this.#open();
        else this.#close();
        this.#wanted.set({ ...this.#wanted.get(), shown });
      },
      '/front-api/board/branch': ({ branchId }) => {
        this.#requireStaff();
        this.#wanted.set({ ...this.#wanted.get(), branchId });
        this.push({ type: 'state', state: this.#parts.state() });
      },
    };
  }

  owns(sender: WebContents): boolean {
    return this.#window?.webContents === sender;
  }

  /** All that the board's page may ask. */
  async answer(name: unknown): Promise<unknown> {
    if (name === '/front-api/app/state') return publicState(this.#parts.state(), this.#wanted.get().branchId);
    if (name !== '/front-api/calculator/init') throw CallFailure.of('forbidden');
    return { ...(await calculatorInit(this.#parts.visit(), {})), pair: null };
  }

  push(push: Push): void {
    const send = (news: Push): void => this.#window?.webContents.send(channels.push, news);
    if (push.type === 'state') send({ ...push, state: publicState(push.state, this.#wanted.get().branchId) });
    if (push.type === 'live' && (push.event.type !== 'changed' || PUBLIC_TOPICS.includes(push.event.topic)))
      send(push);
  }

  #requireStaff(): void {
    if (!this.#parts.visit().session.state.user?.staff) throw CallFailure.of('forbidden');
  }

  #secondDisplay(): Display | undefined {
    const { window } = this.#parts.screen;
    if (window.isDestroyed()) return undefined;
    const taken = displays.getDisplayMatching(window.getBounds());
    return displays.getAllDisplays().find(({ id }) => id !== taken.id);
  }

  #restore(): void {
    if (this.#wanted.get().shown && !this.#window && this.#secondDisplay()) this.#open();
  }

  /** With one display it is an ordinary window, except on a kiosk, which has no room for one. */
  #open(): void {
    const display = this.#secondDisplay();
    if (!display && this.#parts.configuration.kiosk) {
      throw new CallFailure(409, 'no_display', {
        ru: 'Для табло подключите второй экран',
        en: 'Connect a second display for the board',
      });
    }
    const place = display && { ...display.bounds, fullscreen: true, frame: false };
    const window = openAppWindow({
      partition: 'board',
      route: '/board',
      show: false,
      backgroundColor: '#0e1218',
      ...place,
    });
    // The keyboard stays with the cashier.
    window.showInactive();
    const awake = powerSaveBlocker.start('prevent-display-sleep');
    window.webContents.on('render-process-gone', () => {
      setTimeout(() => window.isDestroyed() || window.reload(), RELOAD_DELAY_MS);
    });
    window.once('closed', () => {
      powerSaveBlocker.stop(awake);
      if (this.#window === window) this.#window = undefined;
    });
    this.#window = window;
  }

  #close(): void {
    this.#window?.destroy();
    this.#window = undefined;
  }

  /** An open board would keep the app running after the main window has closed. A kiosk's wipe only replaces that window. */
  #closeWithScreen(): void {
    const { screen } = this.#parts;
    screen.window.once('closed', () =>
      screen.window.isDestroyed() ? this.#close() : this.#closeWithScreen(),
    );
  }
}
