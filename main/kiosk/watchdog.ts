import type { WebContents } from 'electron';
import { within } from '../deadline';
import type { Log } from '../log';
import { APP_ORIGIN, isAppUrl } from '../window/bundle';

const PING_MS = 5000;
const HUNG_AFTER_MS = 10_000;
const MAX_RELOADS = 3;
const RELOAD_SPAN_MS = 5 * 60_000;
const OUT_OF_ORDER_MS = 60_000;

/** It has no script, since the app's own is what keeps failing. */
const OUT_OF_ORDER_PAGE = `data:text/html;charset=utf-8,${encodeURIComponent(`<!doctype html>
<html lang="ru" style="color-scheme: light dark"><title>Obmen</title>
<body style="display: grid; place-content: center; min-height: 95vh; font: 1.5rem system-ui; text-align: center">
<h1>Терминал временно не работает</h1><p>Пожалуйста, обратитесь в кассу.</p>
<p lang="en">This kiosk is out of order for now. Please go to the desk.</p>`)}`;

/** Brings a crashed or hung page back. The visit lives in main, so its login and claims come through. */
export class Watchdog {
  readonly #log: Log;
  #reloadedAt: number[] = [];

  constructor(log: Log) {
    this.#log = log;
  }

  watch(contents: WebContents): void {
    let timer: NodeJS.Timeout;
    const after = (delayMs: number, step: () => unknown): void => {
      clearTimeout(timer);
      if (!contents.isDestroyed()) timer = setTimeout(step, delayMs);
    };
    const load = (url: string): void => {
      contents.loadURL(url).catch(() => {});
      after(PING_MS, ping);
    };
    // Electron's own `unresponsive` needs someone to be pressing keys.
    const ping = async (): Promise<void> => {
      const mine = timer;
      const answer = contents.mainFrame.executeJavaScript('true').catch(() => true);
      const isAlive = await within(HUNG_AFTER_MS, answer, () => false);
      if (timer !== mine || contents.isDestroyed()) return;
      if (isAlive) after(PING_MS, ping);
      else contents.forcefullyCrashRenderer();
    };

    // A ping sent to the previous page is never answered, so the wait begins anew.
    contents.on('did-navigate', (_event, url) => isAppUrl(url) && after(PING_MS, ping));
    contents.on('render-process-gone', (_event, { reason }) => {
      this.#log.error(`The kiosk's page is gone: ${reason}`);
      const address = isAppUrl(contents.getURL()) ? contents.getURL() : `${APP_ORIGIN}/`;
      // Not from inside this event, where Chromium is still taking the old page apart.
      if (this.#mayReload()) after(0, () => load(address));
      else {
        after(0, () => {
          if (contents.getURL() !== OUT_OF_ORDER_PAGE) load(OUT_OF_ORDER_PAGE);
          after(OUT_OF_ORDER_MS, () => load(`${APP_ORIGIN}/`));
        });
      }
    });
    contents.once('destroyed', () => clearTimeout(timer));
    after(PING_MS, ping);
  }

  #mayReload(): boolean {
    this.#reloadedAt = this.#reloadedAt.filter((time) => performance.now() - time < RELOAD_SPAN_MS);
    if (this.#reloadedAt.length >= MAX_RELOADS) return false;
    this.#reloadedAt.push(performance.now());
    return true;
  }
}
