import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../../scripts/setup/postgres.mjs';
import { changeDirection } from '../support/directions';
import { makeCertificate, recipes } from '../support/manual';
import { openOffice, type TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';
import { scratchFolder } from '../support/process';

/** A real nginx with the manual's text, but for its ports and paths. Around it are logs as Debian sets them. */
async function behindNginx(office: TestOffice) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const { cert } = makeCertificate(folder);
  const [main, site] = recipes('nginx');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; worker_processes 1; pid nginx.pid; error_log error.log;
    ${main}
    http {
      access_log access.log; gzip on; ${temporary.join(' ')}
      ${site!
        .replace('listen 443', `listen 127.0.0.1:${port}`)
        .replaceAll('/etc/ssl/obmen', folder)
        .replaceAll('http://127.0.0.1:8470', office.running.url)}
    }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'ignore',
  });
  await once(nginx, 'spawn');
  const agent = new Agent({ ca: cert });
  onTestFinished(async () => {
    agent.destroy();
    if (nginx.kill()) await once(nginx, 'exit');
  });

  async function send(path: string, body?: string) {
    const options = { agent, method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json' } };
    const sent = request(`https://127.0.0.1:${port}${path}`, options).end(body);
    return (await once(sent, 'response'))[0] as IncomingMessage;
  }
  await vi.waitFor(async () => expect((await send('/api/v1/health/')).statusCode).toBe(200), 15_000);
  const logs = () =>
    ['error.log', 'access.log'].map((name) => readFileSync(join(folder, name), 'utf8')).join();
  return { send, logs };
}

describe.skipIf(!postgresServer)("the manual's nginx (skipped unless run by `npm run test:postgres`)", () => {
  test("carries more event streams than Debian's defaults allow, and holds no event back", async () => {
    const office = await openOffice();
    const { send } = await behindNginx(office);
    const path = new URL(office.guest.urlOf('service.events', {})).pathname;
    const heard: string[] = [];
    for (let index = 0; index < 600; index++) {
      heard[index] = '';
      (await send(path)).on('data', (text) => (heard[index] += text)).on('error', () => {});
    }
    await changeDirection(office, { out: '90' });
    await vi.waitFor(() => expect(heard.filter((text) => text.includes('88.65'))).toHaveLength(600), 15_000);
  });

  test('logs no restore code, whatever goes wrong', async () => {
    const office = await openOffice();
    const { send, logs } = await behindNginx(office);
    const path = '/api/v1/users/restore/ABCD-EFGH-JKMN/';
    await office.stop();
    expect((await send(path, '{}')).statusCode).toBe(502);
    expect((await send(path.replace('v1', 'v2'))).statusCode).toBe(404);
    expect(logs()).not.toContain('ABCD-EFGH-JKMN');
  });
});
