import { join } from 'node:path';
import { App } from '../../e2e/support/app';
import { openDesktop } from '../../e2e/support/desktop';
import globalSetup from '../../e2e/support/global-setup';
import { nextVisitor } from '../../e2e/support/kiosk';
import { median, rounded, type Figure } from '../figure';
import { Rig } from '../service/rig';
import { memoryOf } from './memory';

const VISITORS = 500;
const WARM_UP = 50;
/** Garbage comes and goes, so a reading is the median over this many visitors. */
const SAMPLES = 11;

/** Begins, has a sum worked out, and presses Finish. */
async function visit(app: App) {
  const { page } = app;
  await page.keyboard.press('a');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByLabel('Отдаёте').fill('1000');
  await nextVisitor(app, () => page.getByRole('button', { name: 'Завершить' }).press('Enter'));
}

/** What main's JavaScript still holds after a full garbage collection, in MB. */
function liveHeapOf({ electron }: App) {
  return electron.evaluate(() => {
    globalThis.gc!();
    return process.memoryUsage().heapUsed / 2 ** 20;
  });
}

async function memoryAfter(app: App, visitors: number) {
  const pid = app.electron.process().pid!;
  const samples = [];
  for (let left = visitors; left > 0; left--) {
    await visit(app);
    if (left <= SAMPLES) samples.push({ all: memoryOf(pid), anonymous: memoryOf(pid, 'Pss_Anon') });
  }
  return {
    all: median(samples.map(({ all }) => all)),
    anonymous: median(samples.map(({ anonymous }) => anonymous)),
    liveHeap: await liveHeapOf(app),
  };
}

function growth(what: string, before: number, after: number): Figure {
  return {
    what: `Kiosk: growth of ${what} from ${WARM_UP} visitors to ${VISITORS}`,
    measured: `${rounded(before)} MB, then ${rounded(after)} MB`,
    value: (after / before - 1) * 100,
    unit: '%',
    target: { atMost: 10 },
  };
}

export default async function* kiosk(): AsyncIterable<Figure> {
  if (process.platform !== 'linux') return console.error('The kiosk is skipped: only Linux reports PSS.');
  globalSetup();
  const closeDesktop = await openDesktop();
  const rig = new Rig('sqlite');
  const app = new App(join(rig.folder, 'app'), {
    office: await rig.serve('office'),
    args: ['--kiosk', '--js-flags=--expose-gc'],
  });
  try {
    await app.start();
    await app.page.getByRole('dialog').waitFor();
    const before = await memoryAfter(app, WARM_UP);
    const after = await memoryAfter(app, VISITORS - WARM_UP);
    yield growth('memory', before.all, after.all);
    yield growth('its anonymous part', before.anonymous, after.anonymous);
    yield growth("main's live heap", before.liveHeap, after.liveHeap);
  } finally {
    await app.stop();
    await rig.close();
    closeDesktop();
  }
}
