import type { WebContents } from 'electron';
import { within } from '../deadline';
import type { Log } from '../log';
import { APP_ORIGIN, isAppUrl } from '../window/bundle';

const PULSE_MS = 5000;
const HUNG_AFTER_MS = 10_000;
const MAX_REVIVALS = 3;
const REVIVAL_SPAN_MS = 5 * 60_000;
const REST_MS = 60_000;

/** It has no script, since the app's own is what keeps failing. */
const RESTING_PAGE = `data:text/html;charset=utf-8,${encodeURIComponent(`<!doctype html>
<html lang="ru" style="color-scheme: light dark"><title>Obmen</title>
<body style="display: grid; place-content: center; min-height: 95vh; font: 1.5rem system-ui; text-align: center">
<h1>Терминал временно не работает</h1><p>Пожалуйста, обратитесь в кассу.</p>
<p lang="en">This kiosk is out of order for now. Please go to the desk.</p>`)}`;

/** Brings a crashed or hung page back. The visit lives in main, so its login and claims come through. */
export class Watchdog {
  readonly #log: Log;
  #revivedAt: number[] = [];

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
      after(PULSE_MS, feelPulse);
    };
    // Electron's own `unresponsive` needs someone to be pressing keys.
    const feelPulse = async (): Promise<void> => {
      const mine = timer;
      const answer = contents.mainFrame.executeJavaScript('true').catch(() => true);
      const isAlive = await within(HUNG_AFTER_MS, answer, () => false);
      if (timer !== mine || contents.isDestroyed()) return;
      if (isAlive) after(PULSE_MS, feelPulse);
      else contents.forcefullyCrashRenderer();
    };

    // A question put to the last page is never answered.
    contents.on('did-navigate', (_event, url) => isAppUrl(url) && after(PULSE_MS, feelPulse));
    contents.on('render-process-gone', (_event, { reason }) => {
      this.#log.error(`The kiosk's page is gone: ${reason}`);
      const address = isAppUrl(contents.getURL()) ? contents.getURL() : `${APP_ORIGIN}/`;
      // Not from inside this event, where Chromium is still taking the old page apart.
      if (this.#mayRevive()) after(0, () => load(address));
      else {
        after(0, () => {
          if (contents.getURL() !== RESTING_PAGE) load(RESTING_PAGE);
          after(REST_MS, () => load(`${APP_ORIGIN}/`));
        });
      }
    });
    contents.once('destroyed', () => clearTimeout(timer));
    after(PULSE_MS, feelPulse);
  }

  #mayRevive(): boolean {
    this.#revivedAt = this.#revivedAt.filter((time) => performance.now() - time < REVIVAL_SPAN_MS);
    if (this.#revivedAt.length >= MAX_REVIVALS) return false;
    this.#revivedAt.push(performance.now());
    return true;
  }
}
