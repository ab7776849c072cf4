import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { electronSwitches } from '../../scripts/setup/electron.mjs';
import { expect } from '../e2e/support/fixtures';
import { Client } from '../service/support/client';
import { cbrAnswer } from '../service/support/feed-server';
import { makeCertificate, recipes } from '../service/support/manual';
import { listenForMail } from '../service/support/smtp';
import { test } from './support/release';

test.skip(process.platform !== 'linux', 'Knows the layout of the Linux package alone');

/** Gives `work` the service as the fused app runs it, with no variables but these. */
async function serving(
  obmen: string,
  args: string[],
  env: Record<string, string>,
  work: (guest: Client) => Promise<void>,
) {
  const service = spawn(obmen, [...args, '--port', '0', ...electronSwitches], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(service, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(service.stdout), 'line'), exited]);
    expect(line).toMatch(/^listening on /);
    await work(new Client(() => line.split(' ').at(-1)));
  } finally {
    service.kill();
  }
  expect(await exited).toEqual([0, null]);
}

test("the manual's systemd unit runs for a user with no writable home", async ({ release, folder }) => {
  const [unit] = recipes('ini');
  const [, ...args] = /^ExecStart=(.*)$/m.exec(unit!)![1]!.split(' ');
  // Not even root can make a folder inside a file.
  writeFileSync(path.join(folder, 'file'), '');
  await serving(
    release.fused,
    args.map((arg) => arg.replace('/var/lib/obmen', folder)),
    { HOME: path.join(folder, 'file', 'home') },
    async (guest) => expect(await guest.call('service.health')).toMatchObject({ ok: true }),
  );
});

test("mail and feeds trust the system's certificates, and no others", async ({ release, folder }) => {
  const { file, key, cert } = makeCertificate(folder);
  const smtp = await listenForMail({ secure: true, key, cert });
  let polled = 0;
  const feed = createServer({ key, cert }, (_, reply) => {
    polled += 1;
    reply.end(cbrAnswer('01.01.2026', { USD: '90,00' }));
  });
  await once(feed.listen(0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(feed.address() as AddressInfo).port}/rates`;

  const tryBoth = (data: string, env: Record<string, string>) =>
    serving(
      release.fused,
      ['serve', '--demo', '--data', path.join(folder, data)],
      { HOME: folder, ...env },
      async (guest) => {
        const account = { email: 'manager@example.com', password: 'demo-password' };
        const { access } = await guest.call('token.obtain', { body: account });
        const manager = guest.with({ authorization: `Bearer ${access}` });
        await manager.call('office.setMailServer', { body: { ...smtp.settings, security: 'tls' } });
        await manager.send('office.sendTestLetter', { body: { to: 'owner@example.com' } });
        const params = { id: 'bank' };
        await manager.call('office.setFeed', { params, body: { kind: 'cbr', url } });
        await manager.send('office.refreshFeed', { params });
      },
    );
  const tests = () => smtp.letters.filter(({ recipients }) => recipients.includes('owner@example.com'));
  try {
    await tryBoth('untrusting', {});
    expect([tests().length, polled]).toEqual([0, 0]);
    // Where OpenSSL's convention lets a test name the system's store.
    await tryBoth('trusting', { SSL_CERT_FILE: file });
    expect(tests()).toHaveLength(1);
    expect(polled).toBeGreaterThan(0);
  } finally {
    feed.close();
    await smtp.stop();
  }
});
