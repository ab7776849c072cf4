import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '#server/db/sqlite';
import { openOffice } from '../support/office';

test('a row whose number is read back still meets every constraint', async () => {
  const { service, now } = await openOffice();
  const event = { at: now, actorId: null, action: 'test', subject: 'test:1', details: '{}' };
  const create = (changes = {}) =>
    service.transact(({ db }) =>
      db
        .insertInto('audit')
        .values({ ...event, ...changes })
        .returning('id')
        .executeTakeFirstOrThrow(),
    );

  await expect(create({ actorId: 999 })).rejects.toThrow(/foreign key/i);
  await expect(create({ actorId: 1, action: null })).rejects.toThrow(/null/i);
  const { id } = await create();
  const rows = await service.database.reader
    .selectFrom('audit')
    .selectAll()
    .where('subject', '=', 'test:1')
    .execute();
  expect(rows).toEqual([{ ...event, id, details: {} }]);
});

test('a statement that has failed runs next with its new values', async () => {
  const { service } = await openOffice();
  const insert = (key: string, used: number | null) =>
    service.transact(({ db }) =>
      db
        .insertInto('limits')
        .values({ key, used: used as number, resetsAt: '' })
        .execute(),
    );
  await expect(insert('first', null)).rejects.toThrow(/null/i);
  await insert('second', 2);

  // Both engines refuse to take the sign off their least integer.
  for (const ending of [sql``, sql` limit ${1}`]) {
    const absolute = (value: bigint) =>
      sql<{
        value: bigint;
      }>`select abs(cast(${value} as bigint)) as value from limits where key = 'second'${ending}`.execute(
        service.database.reader,
      );
    await expect(absolute(-(2n ** 63n))).rejects.toThrow(/overflow|out of range/);
    expect((await absolute(-5n)).rows).toEqual([{ value: 5n }]);
  }
});

test('one statement gives as many rows as each run asks for', async () => {
  const { service } = await openOffice();
  for (const limit of [1, 3, 1, 0, 2]) {
    const rows = await service.database.reader.selectFrom('currencies').select('code').limit(limit).execute();
    expect(rows).toHaveLength(limit);
  }
});

test('a reading that is under way when the database closes does not take the process with it', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'obmen-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const database = openSqlite(join(folder, 'office.db'));
  const reading = database.snapshot(async (db) => {
    await sql`select 1`.execute(db);
    await database.close();
    await sql`select 1`.execute(db);
  });
  await expect(reading).rejects.toThrow(/not open/);
});

test('a connection that was open before a migration reads the columns that it added', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'obmen-'));
  const database = openSqlite(join(folder, 'office.db'));
  onTestFinished(() => database.close().then(() => rm(folder, { recursive: true, force: true })));
  await sql`create table tills as select 1 as id`.execute(database.writer);
  await sql`select id from tills`.execute(database.reader);
  await sql`alter table tills add column open boolean default true`.execute(database.writer);
  expect((await sql`select * from tills`.execute(database.reader)).rows).toMatchObject([{ open: true }]);
});
