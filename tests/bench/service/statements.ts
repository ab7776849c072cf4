import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import type { Client } from '../../service/support/client';
import { percentile, rounded, type Figure } from '../figure';
import { dealerOf, peakMegabytes, prepare } from './dealing-desk';
import { Rig, signIn } from './rig';
import { ACCOUNT, COLUMNS, formats, linesOf, type Line } from './statement-files';

const LINES = 100_000;
/** As many as the import writes at once. */
const BATCH = 250;
const PAUSE_MS = 100;

/** The least that an import can do: durably keep lines that are already read, each once. */
function floorSeconds(folder: string, lines: Line[]) {
  const db = new Libsql(join(folder, 'floor.db'));
  db.exec('pragma journal_mode = wal; pragma synchronous = full');
  db.exec('create table lines (number unique, day, amount, payer, payerAccount, purpose)');
  const insert = db.prepare('insert into lines values (?, ?, ?, ?, ?, ?)');
  const keep = db.transaction((batch: Line[]) => batch.forEach((line) => insert.run(Object.values(line))));
  const started = performance.now();
  for (let first = 0; first < lines.length; first += BATCH) keep(lines.slice(first, first + BATCH));
  const seconds = (performance.now() - started) / 1000;
  db.close();
  return seconds;
}

/** One desk, which sends its next deal a moment after the last is answered. Returns how long each took. */
async function dealingDuring(work: Promise<unknown>, deal: () => Promise<unknown>) {
  const times = [];
  const over = work.then(() => true);
  while (!(await Promise.race([over, sleep(PAUSE_MS)]))) {
    const sent = performance.now();
    await deal();
    times.push(performance.now() - sent);
  }
  return times;
}

async function addAccount(manager: Client) {
  const code = 'WIRERUB';
  const names = { code, name: 'Wire', nameEn: 'Wire', asset: 'RUB' };
  await manager.call('office.addCurrency', {
    body: { ...names, kind: 'bank', scale: 2, step: '0.01', requisite: 'text' },
  });
  const body = { account: ACCOUNT, holder: 'Obmen' };
  return (await manager.call('office.addDepositAccount', { params: { code }, body })).id;
}

async function* imports(format: string, file: Buffer, lines: Line[]): AsyncGenerator<Figure> {
  const rig = new Rig('sqlite');
  try {
    await prepare(rig);
    const floor = floorSeconds(rig.folder, lines);
    const { guest, pid } = await rig.serve('office');
    const manager = await signIn(guest, 'manager');
    const id = await addAccount(manager);
    const deal = await dealerOf(await signIn(guest, 'cashier'));
    const idle = percentile(await dealingDuring(sleep(3000), deal), 0.99);

    const what = `${format}, ${LINES.toLocaleString('en')} lines`;
    for (const [time, added] of [['first', LINES] as const, ['repeated', 0] as const]) {
      const started = performance.now();
      const query = { columns: JSON.stringify(COLUMNS) };
      const took = manager
        .send('office.importStatement', { params: { id }, query, file })
        .then(({ body }) => {
          assert.deepEqual(body, { added, repeated: LINES - added, warnings: [] });
          return (performance.now() - started) / 1000;
        });
      const deals = await dealingDuring(took, deal);
      yield {
        what: `${what}: the ${time} import`,
        measured: `${rounded(await took)} s; the floor is ${rounded(floor)} s`,
        value: (await took) / floor,
        unit: '×',
      };
      yield {
        what: `${what}: a deal's longest wait meanwhile`,
        measured: `p99 ${rounded(percentile(deals, 0.99))} ms, and ${rounded(idle)} ms when idle`,
        value: Math.max(...deals),
        unit: 'ms',
        target: { atMost: 1000 },
      };
    }
    const measured = `the file has ${rounded(file.length / 2 ** 20)} MB`;
    yield {
      what: `${what}: peak memory`,
      measured,
      value: peakMegabytes(pid),
      unit: 'MB',
      target: { atMost: 400 },
    };
  } finally {
    await rig.close();
  }
}

export default async function* statements(): AsyncGenerator<Figure> {
  const lines = linesOf(LINES);
  for (const [format, write] of Object.entries(formats))
    yield* imports(format, Buffer.from(write(lines)), lines);
}
