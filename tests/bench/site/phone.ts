import { setTimeout as delay } from 'node:timers/promises';
import { buildIfNeeded } from '../../../scripts/setup/build.mjs';
import { providePackages, TEST_PACKAGES } from '../../../scripts/setup/debian.mjs';
import { phone, serveSite, type ServedSite } from '../../site/support/served-site';
import { median, rounded, type Figure } from '../figure';

const ROUNDS = 7;
const SETTLE_MS = 3000;

/** Lighthouse's phone: 1.6 Mbit/s down, 750 kbit/s up, 150 ms a round trip, and a processor four times as slow. */
const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;

/** A string, because tsx adds helpers to a function that the page does not have. */
const watcher = (selector: string) => `
  window.shifts = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifts += value))).observe({ type: 'layout-shift' });
  window.shown = new Promise((resolve) => {
    const look = () => document.querySelector('${selector}')
      ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });`;

/** A first visit: nothing is cached, and the connection is new. */
async function visit({ browser, url }: ServedSite, path: string, selector: string, settleMs = 0) {
  const context = await browser.newContext(phone);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', network);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(watcher(selector));
  await page.goto(url + path, { waitUntil: 'commit' });
  const ms = await page.evaluate<number>('shown');
  await delay(settleMs);
  const shifts = await page.evaluate<number>('shifts');
  const scripts = await page.evaluate<number[]>(
    `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((entry) => entry.encodedBodySize)`,
  );
  await context.close();
  return { ms, shifts, scripts };
}

export default async function* site(): AsyncIterable<Figure> {
  providePackages(TEST_PACKAGES);
  buildIfNeeded();
  const served = await serveSite();
  const calculator = () => visit(served, '/?from=USDTTRC20&to=SBERRUB', 'form dl dd', SETTLE_MS);
  try {
    // The service compresses each file for its first visitor.
    await calculator();
    const visits = [];
    const floors = [];
    for (let round = 0; round < ROUNDS; round++) {
      visits.push(await calculator());
      floors.push((await visit(served, '/robots.txt', 'pre')).ms);
    }
    const [ms, floorMs] = [median(visits.map((one) => one.ms)), median(floors)];
    const { scripts } = visits[0]!;
    yield {
      what: 'A first visit to a calculator with a live rate, on a slow phone',
      measured: `a line of text ${rounded(floorMs)} ms; ${rounded(ms / floorMs)} × that`,
      value: ms,
      unit: 'ms',
      target: { atMost: 2500 },
    };
    yield {
      what: 'Script that the home page loads, as sent',
      measured: `${scripts.length} files`,
      value: scripts.reduce((sum, size) => sum + size) / 1000,
      unit: 'KB',
      target: { atMost: 250 },
    };
    yield {
      what: 'Layout shift until it is at rest',
      measured: `the worst of ${ROUNDS} visits`,
      value: Math.max(...visits.map(({ shifts }) => shifts)),
      unit: '',
      target: { atMost: 0 },
    };
  } finally {
    await served.stop();
  }
}
