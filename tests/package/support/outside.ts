import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Browser, chromium, expect } from '@playwright/test';

/** Lets a test into an app that Playwright did not start. */
export const DEBUG_SWITCH = '--remote-debugging-port=0';

/** Where Chromium notes the port that it took. */
export function portFile(data: string) {
  return path.join(data, 'browser', 'DevToolsActivePort');
}

/** The window of an app that runs on this data folder with `DEBUG_SWITCH`. */
export async function windowOn(data: string) {
  let browser!: Browser;
  await expect(async () => {
    const [port] = readFileSync(portFile(data), 'utf8').split('\n');
    browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  }).toPass({ timeout: 60_000, intervals: [250] });
  const context = browser.contexts()[0]!;
  const find = () => context.pages().find((page) => page.url().startsWith('app://obmen/'));
  await expect.poll(() => Boolean(find())).toBe(true);
  return find()!;
}

/** Ends a process that a test started, and waits until it has gone. */
export async function end(pid: number) {
  const signal = (name: 'SIGTERM' | 0) => {
    try {
      process.kill(pid, name);
      // An orphan stays a zombie where nothing reaps it, as in a container.
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  };
  signal('SIGTERM');
  await expect.poll(() => signal(0)).toBe(false);
}
