import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { readOnly } from '#server/db/read-only';
import { openOffice } from '../support/office';

/** Takes seconds to read. */
const file = Buffer.from(`From,To${','.repeat(98)}\n${`${','.repeat(99)}\n`.repeat(99_000)}BTC,ETH`);
const SOON = { timeout: 30_000, interval: 20 };

async function progressOf(client, task) {
  return (await client.call('tasks.progress', { params: { task } })).done;
}

test('a caller sees how far its task is and cancels it, and nobody else can', async () => {
  const office = await openOffice();
  const task = randomUUID();
  const refused = office.manager.refusal('office.previewRateSheet', { file, query: { task } });
  await expect.poll(() => progressOf(office.manager, task), SOON).not.toBeNull();
  expect(await progressOf(office.cashier, task)).toBeNull();

  await office.cashier.call('tasks.cancel', { params: { task } });
  const before = await progressOf(office.manager, task);
  await expect.poll(async () => (await progressOf(office.manager, task)) > before, SOON).toBe(true);

  await office.manager.call('tasks.cancel', { params: { task } });
  expect(await refused).toMatchObject({ status: 409, code: 'cancelled' });
});

test('hanging up stops the work where it is', async () => {
  const office = await openOffice();
  const [task, hangUp] = [randomUUID(), new AbortController()];
  const [run, progress] = [
    vi.spyOn(office.service.tasks, 'run'),
    vi.spyOn(office.service.tasks, 'progressOf'),
  ];
  fetch(`${office.running.url}/api/v1/office/rate-sheet/?task=${task}`, {
    method: 'POST',
    headers: office.manager.headers,
    body: file,
    signal: hangUp.signal,
  }).catch(() => undefined);
  await expect.poll(() => progressOf(office.manager, task), SOON).not.toBeNull();
  hangUp.abort();
  await expect(run.mock.results[0].value).rejects.toMatchObject({ code: 'cancelled' });
  expect(progress.mock.results.at(-1).value.share).toBeLessThan(0.9);
});

test('past ten tasks the next is refused, customers sooner, and stopping cancels the rest', async () => {
  const office = await openOffice();
  const start = () =>
    office.service.tasks.run('preview rate sheet', { file, language: 'en' }).catch(({ code }) => code);
  const underWay = Array.from({ length: 6 }, start);
  expect(await office.customer.refusal('orders.export', { query: {} })).toMatchObject({
    status: 429,
    code: 'busy',
  });
  underWay.push(...Array.from({ length: 4 }, start));
  expect(await start()).toBe('busy');
  await office.stop();
  expect(await Promise.all(underWay)).toEqual(Array(10).fill('cancelled'));
});

test('a written file has a length and a tag, and leaves nothing in the folder', async () => {
  const office = await openOffice();
  const get = (headers = {}) =>
    fetch(`${office.running.url}/api/v1/office/rate-sheet/?format=csv`, {
      headers: { ...office.manager.headers, ...headers },
    });
  const first = await get();
  expect((await first.arrayBuffer()).byteLength).toBe(Number(first.headers.get('content-length')));
  expect((await get({ 'if-none-match': first.headers.get('etag') })).status).toBe(304);
  expect(readdirSync(office.folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test("a task's connection cannot write", async () => {
  const { service } = await openOffice();
  await expect(
    readOnly(service.database.source, (db) => sql`delete from settings`.execute(db)),
  ).rejects.toThrow(/read-?only/);
});

test('a file that is handed over is read by the worker, and no copy stays behind', async () => {
  const { service } = await openOffice();
  const statement = Buffer.from(`Date,Amount\n${'2020-03-01,7\n'.repeat(1000)}`);
  const input = { file: statement, columns: undefined };
  const { titles } = await service.tasks.run('read statement columns', input, { handOver: statement });
  expect(titles).toEqual(['Date', 'Amount']);
  expect(statement).toHaveLength(0);
});
