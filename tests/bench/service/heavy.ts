import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '#server/db/database';
import { openDatabase, using } from '#server/db/open';
import { createLog } from '#server/log';
import { writeSheet } from '#server/sheets/write';
import type { Client } from '../../service/support/client';
import { percentile, rounded, type Figure } from '../figure';
import { dealerOf, peakMegabytes, prepare, timesDuring } from './dealing-desk';
import { copyDeal } from './many-deals';
import { Rig, signIn } from './rig';

const DEALS = 1_000_000;
const REGISTER_ROWS = 49_000;
const IDLE_MS = 4000;
/** What follows an answer, such as the rate book's reload, counts too. */
const AFTERMATH_MS = 1000;
const CODES = Array.from({ length: 142 }, (_, index) => `C${index}`);
const many = (count: number) => count.toLocaleString('en');

type Work = (manager: Client) => Promise<unknown>;

/** On a service of its own, whose peak memory is then this work's. `whole` work may hold the other writers. */
export async function* measure(rig: Rig, what: string, work: Work, whole = false): AsyncGenerator<Figure> {
  const { guest, pid, stop } = await rig.serve('office');
  const manager = await signIn(guest, 'manager');
  const deal = await dealerOf(await signIn(guest, 'cashier'));
  await timesDuring(sleep(1000), deal);
  const idle = percentile(await timesDuring(sleep(IDLE_MS), deal), 0.99);

  const started = performance.now();
  const took = work(manager).then(() => (performance.now() - started) / 1000);
  const over = took.then(() => sleep(AFTERMATH_MS));
  const [deals, reads] = await Promise.all([
    timesDuring(over, deal),
    whole ? timesDuring(over, () => guest.call('calculator.reserves')) : [],
  ]);
  const peak = peakMegabytes(pid);
  await stop();

  const p99 = (who: string, times: number[]): Figure => ({
    what: `${what}: ${who} p99`,
    measured: `a deal's is ${rounded(idle)} ms when idle`,
    value: percentile(times, 0.99),
    unit: 'ms',
    target: { atMost: Math.max(100, Math.round(3 * idle)) },
  });
  yield whole ? p99("a read's", reads) : p99("a deal's", deals);
  if (whole) {
    const longest = { value: Math.max(...deals), unit: 'ms', target: { atMost: 1000 } };
    yield { what: `${what}: a deal's longest wait`, measured: `of ${deals.length} deals`, ...longest };
  }
  const measured = `answered in ${rounded(await took)} s`;
  yield { what: `${what}: peak memory`, measured, value: peak, unit: 'MB', target: { atMost: 400 } };
}

/** Not by `fetch`, which fails if the answer comes before the whole file is sent. */
function upload(
  name: 'office.previewRateSheet' | 'office.applyRateSheet',
  file: Buffer,
  status: number,
): Work {
  return async (manager) => {
    const headers = {
      ...manager.headers,
      'content-type': 'application/octet-stream',
      'content-length': file.length,
    };
    const sending = request(manager.urlOf(name, { query: { confirm: 'true' } }), { method: 'POST', headers });
    const pieces = Array.from({ length: Math.ceil(file.length / 65_536) }, (_, index) =>
      file.subarray(index * 65_536, (index + 1) * 65_536),
    );
    Readable.from(pieces).pipe(sending.on('error', () => undefined));
    const [response] = await once(sending, 'response');
    sending.destroy();
    assert.equal(response.statusCode, status);
  };
}

function register(day: string, status: number): Work {
  return async (manager) => {
    const reply = await manager.send('desk.exportRegister', {
      query: { from: day, to: day, format: 'xlsx' },
    });
    assert.equal(reply.status, status);
  };
}

const checkLedger: Work = async (manager) =>
  assert.deepEqual((await manager.call('office.checkLedger')).problems, []);

function commas(rows: number) {
  const line = (start: string) => `${start}${','.repeat(107)}\r\n`;
  return Buffer.from(line('From,To') + line('BTC,ETH') + line(',').repeat(rows));
}

function directions(rows: number, out: string) {
  const pairs = CODES.flatMap((from) => CODES.filter((to) => to !== from).map((to) => `${from},${to}`));
  const lines = Array.from(
    { length: rows },
    (_, index) => `${pairs[index % pairs.length]},1,${out},2,0,1,1000`,
  );
  return Buffer.from(['From,To,In,Out,Margin,Fee,Min,Max', ...lines].join('\r\n'));
}

async function workbook(rows: number) {
  const pieces: Uint8Array[] = [];
  const titled = (en: string) => ({ title: { en, ru: en } });
  await writeSheet<number>({ write: (piece) => pieces.push(piece) }, 'xlsx', {
    name: 'rates',
    language: 'en',
    columns: [
      ...['From', 'To'].map((title) => ({ ...titled(title), text: () => 'BTC' })),
      ...['In', 'Out', 'Min', 'Max'].map((title, index) => ({
        ...titled(title),
        number: (row: number) => row + index,
      })),
    ],
    pages: Readable.from(
      Array.from({ length: rows / 1000 }, (_, page) =>
        Array.from({ length: 1000 }, (__, row) => page * 1000 + row),
      ),
    ),
  });
  return Buffer.concat(pieces);
}

async function addCurrencies({ writer }: Database) {
  const model = await writer
    .selectFrom('currencies')
    .selectAll()
    .where('code', '=', 'SBPRUB')
    .executeTakeFirstOrThrow();
  await writer
    .insertInto('currencies')
    .values(CODES.map((code) => ({ ...model, code })))
    .execute();
  await writer
    .insertInto('depositAccounts')
    .values(CODES.map((currency) => ({ currency, account: currency, holder: '', enabled: true })))
    .execute();
}

/** Changes the office's database while no service has it open. */
export function editorOf(rig: Rig) {
  const place = { folder: join(rig.folder, 'office', 'demo') };
  return async (work: (database: Database) => Promise<unknown>) =>
    using(await openDatabase(place, createLog(process.stderr)), work);
}

export async function* tenfoldLedger(): AsyncGenerator<Figure> {
  const rig = new Rig('sqlite');
  const edit = editorOf(rig);
  try {
    const dealId = await prepare(rig);
    for (let step = 0; step < 10; step++) await edit((database) => copyDeal(database, dealId, DEALS));
    yield* measure(rig, `The ledger check, ${many(10 * DEALS)} deals`, checkLedger);
  } finally {
    await rig.close();
  }
}

export default async function* heavy(): AsyncGenerator<Figure> {
  const rig = new Rig('sqlite');
  const edit = editorOf(rig);
  const preview = (file: Buffer, status: number) => upload('office.previewRateSheet', file, status);
  const apply = (file: Buffer, status: number) => upload('office.applyRateSheet', file, status);
  try {
    const dealId = await prepare(rig);
    yield* measure(rig, 'A CSV of 90,000 rows of commas', preview(commas(90_000), 200));
    yield* measure(rig, 'A CSV of 900,000, refused', preview(commas(900_000), 413));
    yield* measure(rig, 'An XLSX of 95,000 rows, refused', preview(await workbook(95_000), 400));
    yield* measure(rig, 'An XLSX of 950,000, refused', preview(await workbook(950_000), 413));

    await edit(addCurrencies);
    yield* measure(rig, 'Adding 19,900 directions', apply(directions(19_900, '1'), 200), true);
    yield* measure(rig, 'Changing 19,900 directions', apply(directions(19_900, '1.01'), 200), true);
    yield* measure(rig, 'A sheet of 200,000, refused', apply(directions(200_000, '1'), 400));
    await edit(({ writer }) => writer.deleteFrom('directions').where('from', 'in', CODES).execute());

    await edit((database) => copyDeal(database, dealId, REGISTER_ROWS, '2020-01-01'));
    yield* measure(rig, `The register as XLSX, ${many(REGISTER_ROWS)} rows`, register('2020-01-01', 200));
    await edit((database) => copyDeal(database, dealId, 10 * REGISTER_ROWS, '2020-01-02'));
    yield* measure(
      rig,
      `The register, ${many(10 * REGISTER_ROWS)} rows, refused`,
      register('2020-01-02', 400),
    );

    await edit((database) => copyDeal(database, dealId, DEALS - 11 * REGISTER_ROWS));
    yield* measure(rig, `The ledger check, ${many(DEALS)} deals`, checkLedger);
  } finally {
    await rig.close();
  }
}
