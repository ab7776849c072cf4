// Usage: npx tsx tests/bench/kiosk-memory.ts [visitors]. Linux only, because it reads PSS from /proc.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { App } from '../e2e/support/app';
import setUpDesktop from '../e2e/support/global-setup';
import { nextVisitor } from '../e2e/support/kiosk';
import { Office } from '../e2e/support/office';

const VISITORS = Number(process.argv[2] ?? 500);
const WARM_UP = 50;
const ALLOWED_GROWTH = 0.1;
/** Garbage comes and goes, so a figure is the median over this many visitors. */
const SAMPLES = 11;

function megabytes(pid: number, field: string) {
  try {
    return (
      Number(
        new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1],
      ) / 1024
    );
  } catch {
    // The last visitor's renderer may be just leaving.
    return 0;
  }
}

function family(pid: number): number[] {
  const children = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(family)];
}

/** PSS falls when another Electron shares the same files. Its anonymous part does not, and is where a leak would be. */
function measure(app: App) {
  const pids = family(app.electron.process().pid!);
  const total = (field: string) => pids.reduce((sum, pid) => sum + megabytes(pid, field), 0);
  return { pss: total('Pss'), anonymous: total('Pss_Anon') };
}

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Begins, has a sum worked out, and presses Finish. */
async function visit(app: App) {
  const { page } = app;
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByLabel('Отдаёте').fill('1000');
  await nextVisitor(app, () => page.getByRole('button', { name: 'Завершить' }).press('Enter'));
}

const stopDesktop = await setUpDesktop();
const folder = mkdtempSync(path.join(tmpdir(), 'obmen-bench-'));
const office = new Office(path.join(folder, 'office'));
await office.start();
const app = new App(path.join(folder, 'app'), { office, args: ['--kiosk'] });
try {
  await app.start();
  await app.page.getByRole('dialog').waitFor();
  const medians: number[] = [];
  let samples: ReturnType<typeof measure>[] = [];
  for (let visitor = 1; visitor <= VISITORS; visitor++) {
    await visit(app);
    const checkpoint = Math.min(Math.ceil(visitor / WARM_UP) * WARM_UP, VISITORS);
    if (checkpoint - visitor >= SAMPLES) continue;
    samples.push(measure(app));
    if (visitor < checkpoint) continue;
    const pss = median(samples.map((sample) => sample.pss));
    const anonymous = median(samples.map((sample) => sample.anonymous));
    medians.push(pss);
    console.log(
      `after ${visitor} visitors: ${pss.toFixed(1)} MB, of which ${anonymous.toFixed(1)} anonymous`,
    );
    samples = [];
  }
  const growth = medians.at(-1)! / medians[0]! - 1;
  console.log(
    `growth after the first ${WARM_UP}: ${(growth * 100).toFixed(1)}% (limit ${ALLOWED_GROWTH * 100}%)`,
  );
  if (growth >= ALLOWED_GROWTH) process.exitCode = 1;
} finally {
  await app.stop();
  await office.stop();
  stopDesktop();
  rmSync(folder, { recursive: true, force: true });
}
