import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { linesOf } from '#shared/backups/recovery-key';
import { version } from '../../../package.json';
import { serviceScript } from '../../../scripts/setup/build.mjs';
import { CARD, newClaimOf, place } from '../support/claims';
import { postgresServer, testDatabase } from '../support/postgres';
import { command, scratchFolder, serve } from '../support/process';

test('--help and --version answer, and a wrong argument is named', async () => {
  expect((await command(['--help'])).out).toContain('--database');
  expect((await command(['--version'])).out).toBe(version);
  const mistakes = [
    [['--port', 'many'], '--port must be a number'],
    [['--demo', '--host', '0.0.0.0'], 'loopback only'],
    [['--database', 'office.db'], 'postgres://'],
    [['serv'], 'no command "serv"'],
  ] as const;
  for (const [args, cause] of mistakes) {
    expect(await command(['--data', scratchFolder(), ...args])).toMatchObject({
      code: 1,
      err: expect.stringContaining(cause),
    });
  }
});

test('the manager command makes the first manager, and resets a lost password while the service runs', async () => {
  const data = ['--data', scratchFolder()];
  const appoint = (password: string) =>
    command(['manager', '--email', 'Owner@Example.com', ...data], `${password}\n`);
  expect(await appoint('short')).toMatchObject({
    code: 1,
    err: expect.stringContaining('password: At least'),
  });
  expect((await appoint('first password')).code).toBe(0);

  const { guest } = await serve(data);
  const signIn = (password: string) =>
    guest.call('token.obtain', { body: { email: 'owner@example.com', password } });
  const owner = guest.with({ authorization: `Bearer ${(await signIn('first password')).access}` });
  expect((await owner.call('users.me')).staff).toBe('manager');
  await appoint('second password');
  expect((await owner.refusal('users.me')).status).toBe(401);
  await signIn('second password');
});

test('where standard input is always empty, the manager command says how else to give the password', async () => {
  const args = ['manager', '--email', 'owner@example.com', '--data', scratchFolder()];
  expect(await command(args)).toMatchObject({ code: 1, err: expect.stringContaining('OBMEN_PASSWORD') });
  expect((await command(args, '', { OBMEN_PASSWORD: 'from the variable' })).code).toBe(0);
  const { guest } = await serve(args.slice(3));
  const body = { email: 'owner@example.com', password: 'from the variable' };
  expect((await guest.send('token.obtain', { body })).status).toBe(200);
});

test('a backup is made while the service runs, and restored once it has stopped', async () => {
  const data = ['--demo', '--data', scratchFolder()];
  const first = await serve(data);
  const kept = await place(first.guest);
  const { out: file } = await command(['backup', ...data]);
  const later = await place(first.guest);
  expect((await command(['restore', file, ...data])).err).toContain('A service is running');
  expect((await command(['serve', '--port', '0', ...data])).err).toContain('A service is running');

  await first.stop('SIGKILL');
  expect((await command(['restore', file, ...data])).out).toMatch(
    /^Restored.*replaced\.db\nEvery login has ended/,
  );
  const { guest } = await serve(data);
  expect((await guest.call('claims.get', kept)).number).toBe(kept.number);
  expect((await guest.refusal('claims.get', later)).status).toBe(404);
});

test('on a new machine, restore takes the recovery key from standard input, a file or a variable', async () => {
  const data = ['--demo', '--data', scratchFolder()];
  const { guest } = await serve(data);
  const claim = await place(guest);
  const password = 'demo-password';
  const { access } = await guest.call('token.obtain', { body: { email: 'manager@example.com', password } });
  const manager = guest.with({ authorization: `Bearer ${access}` });
  const { id, recoveryKey } = await manager.call('office.makeRecoveryKey', { body: { password } });
  await manager.call('office.confirmRecoveryKey', { body: { recoveryKey } });
  const { out: file } = await command(['backup', ...data]);

  const elsewhere = ['--demo', '--data', scratchFolder()];
  const restore = ['restore', file, ...elsewhere];
  expect((await command(restore)).err).toContain(`This needs recovery key ${id}`);
  expect((await command(restore, linesOf(recoveryKey).join('\n'))).out).toMatch(/^Restored/);
  expect((await command(restore, '', { OBMEN_RECOVERY_KEY: 'not a key' })).err).toContain('58 signs');
  const keyFile = join(scratchFolder(), 'key.txt');
  writeFileSync(keyFile, `\uFEFF${recoveryKey}\r\n`, 'utf16le');
  expect((await command([...restore, '--recovery-key-file', keyFile])).out).toMatch(
    /^Restored.*replaced-key-/,
  );
  expect((await (await serve(elsewhere)).guest.call('claims.get', claim)).number).toBe(claim.number);
});

test('SIGTERM lets a request under way finish, and the log is JSON with no card in it', async () => {
  const folder = scratchFolder();
  const { guest, stop } = await serve(['--demo', '--data', folder]);
  const body = JSON.stringify(await newClaimOf(guest));
  const headers = { 'content-type': 'application/json', 'idempotency-key': 'slow', expect: '100-continue' };
  const slow = request(guest.urlOf('claims.place'), { method: 'POST', headers });
  await once(slow, 'continue');

  const stopped = stop();
  await vi.waitFor(() => expect(guest.call('service.health')).rejects.toThrow(), { timeout: 5000 });
  const [response] = await once(slow.end(body), 'response');
  expect(await json(response)).toMatchObject({ status: 'awaiting_payment' });
  expect(await stopped).toBe(0);

  const log = readFileSync(join(folder, 'demo', 'logs', 'service.log'), 'utf8');
  expect(
    log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(['Listening', 'Stopped']);
  expect(log).not.toContain(CARD);
});

test('behind a trusted proxy each forwarded address or IPv6 network has its own limit; otherwise the header is ignored', async () => {
  for (const [flags, other] of [
    [['--trust-proxy', '127.0.0.1'], 201],
    [[], 429],
  ] as const) {
    const { guest } = await serve(['--demo', '--data', scratchFolder(), ...flags]);
    const { access } = await guest.call('token.obtain', {
      body: { email: 'manager@example.com', password: 'demo-password' },
    });
    await guest
      .with({ authorization: `Bearer ${access}` })
      .call('office.changeSettings', { body: { claimsPerMinute: 1 } });
    const from = async (address: string) =>
      guest.with({ 'x-forwarded-for': address }).send('claims.place', { body: await newClaimOf(guest) });
    const statuses = [];
    for (const address of [
      '192.0.2.1',
      '::ffff:192.0.2.1',
      '192.0.2.2',
      '2001:db8::1',
      '2001:DB8:0:0:7::2',
      '2001:db8:0:1::1',
      '192.0.2.2:50123',
      '[2001:db8::1]:443',
    ])
      statuses.push((await from(address)).status);
    expect(statuses).toEqual([201, 429, other, other, 429, other, 429, 429]);
  }
});

test.skipIf(process.platform === 'win32')(
  'on SQLite, a data folder that cannot be written is refused at the start',
  async () => {
    const data = scratchFolder();
    await (await serve(['--data', data])).stop();
    const folder = join(data, 'office');
    chmodSync(data, 0o755);
    chmodSync(folder, 0o555);
    // Root may write anywhere.
    const user = process.getuid?.() === 0 ? { uid: 65_534 } : {};
    const args = [serviceScript, '--port', '0', '--data', data];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      ...user,
      encoding: 'utf8',
      timeout: 30_000,
    });
    chmodSync(folder, 0o700);
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`${folder} cannot be written`),
    });
  },
);

test.skipIf(!postgresServer || process.platform === 'win32')(
  'on PostgreSQL, such a folder only fails a health check',
  async () => {
    const data = scratchFolder();
    chmodSync(data, 0o755);
    mkdirSync(join(data, 'demo'), { mode: 0o555 });
    const user = process.getuid?.() === 0 ? { uid: 65_534 } : {};
    const { guest } = await serve(['--demo', '--data', data, '--database', await testDatabase()], user);
    const { access } = await guest.call('token.obtain', {
      body: { email: 'manager@example.com', password: 'demo-password' },
    });
    const { body } = await guest.with({ authorization: `Bearer ${access}` }).send('office.health');
    expect(JSON.stringify(body)).toContain(join(data, 'demo'));
  },
);
