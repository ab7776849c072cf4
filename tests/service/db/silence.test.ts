import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { storageFault } from '#server/db/faults';
import { readFact, writeFact } from '#server/office/facts';
import { newClaimOf, place } from '../support/claims';
import { changeDirection } from '../support/directions';
import { lineTo } from '../support/line';
import { newOffice, openOffice, type TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';

const waits = { silenceMs: 1000, turnMs: 5000 };
const UNAVAILABLE = { status: 503, code: 'storage_unavailable' };
const soon = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 15_000, interval: 100 });
const ratesOf = (office: TestOffice) => office.guest.call('calculator.directions');

test('a write whose turn does not come in time is refused, and never done', async () => {
  const office = await openOffice();
  const { transact, database } = office.service;
  const body = await newClaimOf(office.guest);
  let release!: () => void;
  await new Promise<void>(
    (begun) => void transact(() => new Promise<void>((end) => ((release = end), begun()))),
  );
  database.waits = { ...waits, turnMs: 200 };
  expect(await office.guest.refusal('claims.place', { body })).toMatchObject(UNAVAILABLE);

  database.waits = office.parts.waits;
  release();
  await place(office.guest);
  expect((await office.cashier.call('desk.claims', { query: { status: 'open' } })).count).toBe(1);
});

describe.skipIf(!postgresServer)('on PostgreSQL (skipped unless run by `npm run test:postgres`)', () => {
  /** Two instances, of which `far` reaches the database over a line that can fail. */
  async function twoInstances() {
    const near = await openOffice();
    const line = await lineTo(near.parts.url!);
    const far = await newOffice(true, line.url);
    far.now = near.now;
    far.manager = far.guest.with(near.manager.headers);
    far.parts.waits = waits;
    await far.start();
    return { near, far, line };
  }

  test('a write on a silent connection gets a 503, and the next one goes through', async () => {
    const { near, far, line } = await twoInstances();
    const body = await newClaimOf(far.guest);
    line.silenceAfter('insert into "claims"');
    expect(await far.guest.refusal('claims.place', { body })).toMatchObject(UNAVAILABLE);
    await far.guest.call('claims.place', { body });
    expect((await near.cashier.call('desk.claims', { query: { status: 'open' } })).count).toBe(1);
  });

  test('with the whole line silent, health and every queued write fail, and the instance comes back', async () => {
    const { far, line } = await twoInstances();
    line.refuseNew();
    line.silence('');
    const writes = Array.from({ length: 2000 }, () =>
      far.service.transact(({ db }) => writeFact(db, 'a', 'b')),
    );
    const outcomes = Promise.allSettled(writes);
    expect(await far.guest.refusal('service.health')).toMatchObject({ status: 503 });
    expect((await outcomes).filter(({ status }) => status === 'fulfilled')).toEqual([]);

    line.admitNew();
    await soon(() => place(far.guest));
    expect(await readFact(far.service.database.reader, 'a')).toBeUndefined();
  });

  test('an instance stops though its line is silent', async () => {
    const { far, line } = await twoInstances();
    line.refuseNew();
    line.silence('');
    await expect(far.stop()).resolves.toBeUndefined();
  });

  test('a silent LISTEN leaves no old rates, even while it cannot be made again', async () => {
    const { near, far, line } = await twoInstances();
    const old = await ratesOf(far);
    line.refuseNew();
    line.silence('listen obmen');
    await changeDirection(near, { out: '90' });
    expect(await ratesOf(near)).not.toEqual(old);
    await soon(async () => expect(await ratesOf(far)).toEqual(await ratesOf(near)));

    line.admitNew();
    await changeDirection(near, { out: '91' });
    await soon(async () => expect(await ratesOf(far)).toEqual(await ratesOf(near)));
  });

  test('a commit whose answer is lost leaves no old rates on its own instance', async () => {
    const { near, far, line } = await twoInstances();
    const old = await ratesOf(far);
    line.silenceAfter('commit\0');
    await expect(changeDirection(far, { out: '90' })).rejects.toThrow('503');
    expect(await ratesOf(far)).not.toEqual(old);
    expect(await ratesOf(far)).toEqual(await ratesOf(near));
  });

  test('an instance that freezes in mid-write loses that write, and the others go on', async () => {
    const { near, far } = await twoInstances();
    let thaw!: () => void;
    let frozen!: Promise<void>;
    await new Promise<void>((begun) => {
      frozen = near.service.transact(async ({ db }) => {
        await writeFact(db, 'half', 'done');
        await new Promise<void>((end) => ((thaw = end), begun()));
      });
    });
    await place(far.guest);
    thaw();
    await expect(frozen).rejects.toSatisfy((error: Error) => storageFault(error)?.status === 503);
    expect(await readFact(near.service.database.reader, 'half')).toBeUndefined();
    await place(near.guest);
  });

  test('long statements are not cut off, nor is a snapshot that pauses', async () => {
    const { far } = await twoInstances();
    const { database } = far.service;
    const slow = sql`select pg_sleep(3)`;
    const done = await Promise.all([
      slow.execute(database.reader),
      database.exclusively((db) => slow.execute(db)),
      database.snapshot((db) => delay(3000).then(() => sql`select 1`.execute(db))),
      delay(300).then(() => far.service.transact(({ db }) => sql`select 1`.execute(db))),
    ]);
    expect(done.map(({ rows }) => rows.length)).toEqual([1, 1, 1, 1]);
  });
});
