import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { backUpDaily } from '#server/backups/daily';
import { listBackups, backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { lapseOverdue } from '#server/claims/overdue';
import { openDatabase, using } from '#server/db/open';
import { openSqlite } from '#server/db/sqlite';
import { createLog } from '#server/log';
import { newClaimOf, place, receive } from '../support/claims';
import { contentsOf } from '../support/contents';
import { changeDirection, leaveReserve } from '../support/directions';
import { listen } from '../support/events';
import { newOffice, openOffice } from '../support/office';
import { administer, postgresServer, testDatabase } from '../support/postgres';
import { command, scratchFolder, serve } from '../support/process';

async function twoInstances() {
  const first = await openOffice();
  const second = await newOffice(true, first.parts.url);
  second.now = first.now;
  await second.start();
  second.manager = second.guest.with(first.manager.headers);
  return { first, second };
}

describe.skipIf(!postgresServer)('on PostgreSQL (skipped unless run by `npm run test:postgres`)', () => {
  test('of 50 claims at once on two instances, for a reserve that covers 10, exactly 10 succeed', async () => {
    const { first, second } = await twoInstances();
    await first.manager.call('office.changeSettings', { body: { unpaidPercentPerAddress: 100 } });
    await leaveReserve(first, 'SBERRUB', '910825');
    const orders = await Promise.all(Array.from({ length: 50 }, () => newClaimOf(first.guest)));
    const answers = await Promise.all(
      orders.map((body, index) => (index % 2 ? first : second).guest.send('claims.place', { body })),
    );
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(10);
    expect(await second.reserve('SBERRUB')).toBe('0.00');
  });

  test('cashiers on two instances pay a claim out once, and one key places one claim', async () => {
    const { first, second } = await twoInstances();
    const body = await newClaimOf(first.guest);
    const [claim, copy] = await Promise.all(
      [first, second].map(({ guest }) =>
        guest.with({ 'idempotency-key': 'one' }).call('claims.place', { body }),
      ),
    );
    expect(copy).toEqual(claim);
    await receive(first, claim!);
    const payout = { params: { uuid: claim!.uuid }, body: { reference: 'r' } };
    const answers = await Promise.all(
      [first.cashier, second.manager].map((staff) => staff.send('desk.payOut', payout)),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(await second.reserve('SBERRUB')).toBe('17908917.50');
  });

  test('events, settings and limits are shared', async () => {
    const { first, second } = await twoInstances();
    const stream = await listen(second.guest);
    await changeDirection(first, { out: '90' });
    expect(await stream.next(({ type }) => type === 'rates')).toMatchObject({ changed: [{ out: '88.65' }] });
    await first.manager.call('office.changeSettings', { body: { claimsPerMinute: 1 } });
    await place(second.guest);
    await expect(place(first.guest)).rejects.toThrow('429');
  });

  test('scheduled work is done once', async () => {
    const { first, second } = await twoInstances();
    const claim = await place(first.guest);
    for (const office of [first, second]) office.pass(3600);
    await Promise.all(
      [first, second].flatMap(({ service }) => [lapseOverdue(service), backUpDaily(service)]),
    );
    expect((await first.guest.call('claims.get', claim)).history.map(({ event }) => event)).toEqual([
      'placed',
      'expired',
    ]);
    expect([...(await listBackups(first.folder)), ...(await listBackups(second.folder))]).toHaveLength(1);
  });

  test('a lost database gives a clear error, and service and events come back with it', async () => {
    const office = await openOffice();
    const body = await newClaimOf(office.guest);
    const stream = await listen(office.guest);
    const name = new URL(office.parts.url!).pathname.slice(1);
    await administer(`alter database ${name} allow_connections false`);
    await administer(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    expect(await office.guest.refusal('claims.place', { body })).toMatchObject({
      status: 503,
      code: 'storage_unavailable',
    });
    expect((await office.guest.refusal('service.health')).status).toBe(503);

    await administer(`alter database ${name} allow_connections true`);
    await stream.ended;
    await vi.waitFor(() => office.guest.call('claims.place', { body }));
    expect((await office.cashier.call('desk.claims', { query: { status: 'open' } })).count).toBe(1);
  });

  test('a restore is refused while an instance runs', async () => {
    const office = await openOffice();
    const { name } = await backUp(office.service, 'manual');
    await expect(restore(office.parts, join(backupsFolderOf(office.folder), name))).rejects.toThrow(
      'Stop every instance',
    );
  });

  test('one command moves an office from SQLite, row for row, and only into an empty database', async () => {
    const [folder, url] = [scratchFolder(), await testDatabase()];
    const data = ['--demo', '--data', folder];
    const onSqlite = await serve(data);
    const claim = await place(onSqlite.guest);
    await onSqlite.stop();
    const file = join(folder, 'demo', 'obmen.db');
    const contents = await using(openSqlite(file), contentsOf);

    expect((await command(['move', ...data, '--database', (await openOffice()).parts.url!])).err).toContain(
      'already holds an office',
    );
    expect(await command(['move', ...data, '--database', url])).toMatchObject({ code: 0, err: '' });
    const moved = await using(await openDatabase({ folder, url }, createLog(process.stderr)), contentsOf);
    // Given no key, the instances find it in the database.
    const facts = moved.installation!.filter((row) => !row.includes('"name":"officeKey"'));
    expect(facts).toHaveLength(moved.installation!.length - 1);
    expect({ ...moved, installation: facts }).toEqual(contents);
    expect(existsSync(file)).toBe(false);

    const { guest } = await serve([...data, '--database', url]);
    expect((await guest.with(claim.owner.headers).call('claims.get', claim)).owned).toBe(true);
    expect((await place(guest)).number).toBe(claim.number + 1);
  });
});
