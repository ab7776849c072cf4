import { renameSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { CARD, newClaimOf, place } from '../support/claims';
import { openOffice } from '../support/office';
import { postgresServer } from '../support/postgres';

test.skipIf(postgresServer)(
  'a full disk gives a clear error and no half-booked claim, and work goes on once there is room',
  async () => {
    const office = await openOffice();
    await office.manager.call('office.changeSettings', { body: { claimsPerMinute: 1000 } });
    // SQLite answers this cap with the error that a full disk gives. It cannot be set below the present size.
    const capPages = (pages: number) =>
      sql.raw(`pragma max_page_count = ${pages}`).execute(office.service.database.writer);
    await capPages(1);
    const orders = await Promise.all(Array.from({ length: 60 }, () => newClaimOf(office.guest)));
    const answers = await Promise.all(orders.map((body) => office.guest.send('claims.place', { body })));

    const refused = answers.filter(({ status }) => status !== 201);
    expect(new Set(refused.map(({ status, body }) => `${status} ${body.code}`))).toEqual(
      new Set(['503 storage_full']),
    );
    expect((await office.cashier.call('desk.claims', { query: { status: 'open' } })).count).toBe(
      answers.length - refused.length,
    );
    expect(office.logged.join()).not.toContain(CARD);
    await capPages(1_000_000);
    await place(office.guest);
  },
);

test.skipIf(postgresServer || process.platform === 'win32')(
  'nothing is booked into a database file that is gone',
  async () => {
    const office = await openOffice();
    const body = await newClaimOf(office.guest);
    const file = office.service.database.file!;
    renameSync(file, `${file}.gone`);
    expect(await office.guest.refusal('claims.place', { body })).toMatchObject({
      status: 503,
      code: 'storage_unavailable',
    });
    expect((await office.guest.refusal('service.health')).status).toBe(503);
    renameSync(`${file}.gone`, file);
    await place(office.guest);
  },
);
