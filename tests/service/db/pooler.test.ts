import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { isRoot } from '../../../scripts/setup/commands.mjs';
import { freePort, ordinaryUser } from '../../../scripts/setup/postgres.mjs';
import { place } from '../support/claims';
import { changeDirection } from '../support/directions';
import { listen } from '../support/events';
import { newOffice, openOffice } from '../support/office';
import { postgresServer, testDatabase } from '../support/postgres';
import { scratchFolder } from '../support/process';

/** The address of a database through a real PgBouncer, which has its default settings but for the mode. */
async function pooled(database: string, mode: string) {
  const [folder, port, url] = [scratchFolder(), await freePort(), new URL(database)];
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
`,
  );
  const pooler = spawn('pgbouncer', ['--quiet', 'pgbouncer.ini'], {
    ...(isRoot && ordinaryUser()),
    cwd: folder,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await once(pooler, 'spawn');
  onTestFinished(() => void pooler.kill('SIGKILL'));
  url.port = String(port);
  await vi.waitFor(
    async () => {
      const client = new pg.Client(url.href);
      await client.connect();
      await client.end();
    },
    { timeout: 15_000 },
  );
  return url.href;
}

describe.skipIf(!postgresServer)('behind PgBouncer (skipped unless run by `npm run test:postgres`)', () => {
  const waits = { silenceMs: 1000, turnMs: 10_000 };

  test('in session mode an instance writes, hears the others, backs up and sits out a long read', async () => {
    const direct = await openOffice();
    const office = await newOffice(true, await pooled(direct.parts.url!, 'session'));
    office.now = direct.now;
    office.parts.waits = waits;
    await office.start();

    const stream = await listen(office.guest);
    await changeDirection(direct, { out: '90' });
    expect(await stream.next(({ type }) => type === 'rates')).toMatchObject({ changed: [{ out: '88.65' }] });
    await place(office.guest);
    expect((await backUp(office.service, 'manual')).bytes).toBeGreaterThan(0);
    await sql`select pg_sleep(2.5)`.execute(office.service.database.reader);
  });

  test.each([
    ['transaction', 'pool_mode = session'],
    // PgBouncer hangs up on the first transaction.
    ['statement', 'Connection terminated'],
  ])('in %s mode it does not start', async (mode, cause) => {
    const office = await newOffice(false, await pooled(await testDatabase(), mode));
    office.parts.waits = waits;
    await expect(office.start()).rejects.toThrow(cause);
  });
});
