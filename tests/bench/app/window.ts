import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { root } from '../../../scripts/setup/commands.mjs';
import { App } from '../../e2e/support/app';
import { openDesktop } from '../../e2e/support/desktop';
import globalSetup from '../../e2e/support/global-setup';
import type { Client } from '../../service/support/client';
import { median, percentile, rounded, type Figure } from '../figure';
import { Rig, signIn } from '../service/rig';
import { RATE } from './launch';
import { lap } from './stopwatch';
import { DIRECTIONS, serveWideOffice } from './wide-office';

const FRAME_MS = 1000 / 60;
const SAMPLES = 100;
/** A quick typist's pace. */
const PAUSE_MS = 80;
const SETTLE_MS = 1000;
const pair = { from: 'USDTTRC20', to: 'SBERRUB' };

async function sample(count: number, measure: (index: number) => Promise<number>) {
  const samples: number[] = [];
  for (let index = 0; index < count; index++) {
    await delay(PAUSE_MS);
    samples.push(await measure(index));
  }
  return samples;
}

function p95(what: string, samples: number[], frames?: number): Figure {
  return {
    what: `${what}, p95`,
    measured: `${samples.length} times; median ${rounded(median(samples))} ms`,
    value: percentile(samples, 0.95),
    unit: 'ms',
    target: frames ? { atMost: Number((frames * FRAME_MS).toFixed(1)) } : undefined,
  };
}

/** Types `text` and rubs it out, over and over. Each key must change `result`. */
function keystrokes(page: Page, text: string, result: string) {
  const keys = [...text.split(''), ...Array<string>(text.length).fill('Backspace')];
  return sample(SAMPLES, async (index) => {
    return (await lap(page, result, () => page.keyboard.press(keys[index % keys.length]!))).sinceInput;
  });
}

/** All that the home page has fetched once it is at rest, the parts that it loads late included. */
async function firstScreenScript(app: App): Promise<Figure> {
  const files = new Set<string>();
  await app.page.locator(RATE).first().waitFor();
  await delay(SETTLE_MS);
  app.page.on('request', (request) => files.add(new URL(request.url()).pathname));
  await app.goto(`/?from=${pair.from}&to=${pair.to}`);
  await app.page.locator(RATE).first().waitFor();
  await delay(SETTLE_MS);
  const sizes = [...files]
    .filter((file) => file.endsWith('.js'))
    .map((file) => gzipSync(readFileSync(join(root, 'out', 'renderer', file))).length);
  return {
    what: 'Script loaded for the first screen, gzipped',
    measured: `${sizes.length} files`,
    value: sizes.reduce((sum, size) => sum + size) / 1000,
    unit: 'KB',
    target: { atMost: 250 },
  };
}

/** What the machine takes with no app in the way: most of it is the wait for the next frame. */
async function bareField({ page }: App): Promise<Figure> {
  await page.evaluate(`{
    const field = document.createElement('input');
    field.id = 'bare';
    field.style = 'position: fixed; top: 0; z-index: 100';
    field.oninput = () => field.setAttribute('value', field.value);
    document.body.append(field);
    field.focus();
  }`);
  const samples = await keystrokes(page, '12345', '#bare');
  await page.evaluate(`document.getElementById('bare').remove()`);
  return p95('Keystroke in a bare text field, as the floor', samples);
}

async function* typing({ page, electron }: App): AsyncIterable<Figure> {
  const requests = await electron.evaluateHandle(() => {
    const seen = { count: 0 };
    process
      .getBuiltinModule('node:diagnostics_channel')
      .subscribe('http.client.request.start', () => seen.count++);
    return seen;
  });
  await page.locator('[name=give]').focus();
  const amounts = await keystrokes(page, '12345', '[name=get]');
  yield p95(`Keystroke to painted result, ${DIRECTIONS} directions`, amounts, 1);

  await page.getByRole('button', { name: /^Исходная валюта/ }).click();
  await page.getByLabel('Поиск').fill('bank ');
  await delay(SETTLE_MS);
  yield p95(
    'Keystroke in the currency search',
    await keystrokes(page, '12', '[role=option][data-focused]'),
    1,
  );
  await page.keyboard.press('Escape');
  yield {
    what: 'Requests on keystrokes',
    measured: `${2 * SAMPLES} keystrokes`,
    value: await requests.evaluate(({ count }) => count),
    unit: 'requests',
    target: { atMost: 0 },
  };
}

/** From main's having read the event off the stream. */
async function pushes({ page, electron }: App, manager: Client): Promise<Figure> {
  const sent = await electron.evaluateHandle(({ BrowserWindow }) => {
    const last = { at: 0 };
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    const send = webContents.send.bind(webContents);
    webContents.send = (channel, push) => {
      if (push.event?.type === 'rates') last.at = Date.now();
      send(channel, push);
    };
    return last;
  });
  await page.locator('[name=give]').fill('1000');
  const terms = { rate: { in: '1', out: '92.5' }, fee: '30', min: '10', max: '50000', enabled: true };
  const samples = await sample(SAMPLES, async (index) => {
    const body = { ...terms, margin: index % 2 ? '1.6' : '1.7', confirm: true };
    const { endedAt } = await lap(page, RATE, () =>
      manager.call('office.setDirection', { params: pair, body }),
    );
    return endedAt - (await sent.evaluate(({ at }) => at));
  });
  return p95(`Rate push to painted result, ${DIRECTIONS} directions`, samples, 1);
}

/** Goes round the pages of the header and the footer. Pointing at a link is what prefetches it. */
async function routes({ page }: App): Promise<Figure> {
  const paths = ['/cash', '/news', '/discounts', '/faq', '/rules', '/contacts', '/login', '/'];
  const samples = await sample(paths.length * 5, async (index) => {
    await page
      .locator(`a[href="${paths[index % paths.length]}"]`)
      .first()
      .hover();
    await delay(index < paths.length ? 400 : PAUSE_MS);
    await page.mouse.down();
    return (await lap(page, 'h1', () => page.mouse.up())).sinceInput;
  });
  return p95('Opening a prefetched route', samples, 3);
}

/** The spread beside the cell follows each key. */
async function priceList(app: App): Promise<Figure> {
  await app.signIn('manager');
  await app.goto('/office/price-list');
  for (const side of ['buy', 'sell']) await app.page.locator(`[name=${side}]`).first().fill('1');
  const samples = await keystrokes(app.page, '2345', 'tbody:first-of-type td:nth-of-type(3)');
  return p95(`Keystroke in the price list, ${DIRECTIONS} directions`, samples, 1);
}

export default async function* window(): AsyncIterable<Figure> {
  globalSetup();
  const closeDesktop = await openDesktop();
  const rig = new Rig('sqlite');
  const office = await serveWideOffice(rig);
  const app = new App(join(rig.folder, 'app'), { office });
  try {
    await app.start();
    yield await firstScreenScript(app);
    const { directions } = await app.call('calculator.directions', {});
    if (directions.length !== DIRECTIONS)
      throw new Error(`The office offers ${directions.length} directions`);
    yield await bareField(app);
    yield* typing(app);
    yield await pushes(app, await signIn(office.guest, 'manager'));
    yield await routes(app);
    yield await priceList(app);
  } finally {
    await app.stop();
    await rig.close();
    closeDesktop();
  }
}
