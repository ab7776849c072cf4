import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Relay } from '../e2e/support/relay';

/** React keeps a lazy part's placeholder up for 300 ms, even when its script has come sooner. */
const REVEAL_MS = 400;
/** Time for a call to get from the window, through main, to the relay. */
const TRANSIT_MS = 80;

/** Gives a function that waits until the window has stopped fetching scripts and data, and has drawn them. */
export function watchForRest(
  page: Page,
  relay: Pick<Relay, 'underWay' | 'requests'> = { underWay: 0, requests: [] },
): () => Promise<void> {
  let lastFileAt = 0;
  page.on('request', () => (lastFileAt = Date.now()));
  page.on('requestfinished', () => (lastFileAt = Date.now()));

  return async () => {
    let seen;
    do {
      seen = relay.underWay === 0 && Date.now() - lastFileAt > REVEAL_MS ? relay.requests.length : -1;
      await page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      });
      await sleep(TRANSIT_MS);
    } while (seen !== relay.requests.length || Date.now() - lastFileAt < REVEAL_MS);
  };
}
