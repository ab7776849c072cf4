import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { changeDirection } from '../support/directions';
import { startNginx } from '../support/nginx';
import { openOffice, type TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';
import { scratchFolder } from '../support/process';

async function behindNginx(office: TestOffice) {
  const folder = scratchFolder();
  const { url, cert, logs, stop } = await startNginx(folder, office.running.url);
  const agent = new Agent({ ca: cert });
  onTestFinished(async () => {
    agent.destroy();
    await stop();
  });

  async function send(path: string, body?: string) {
    const options = { agent, method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json' } };
    const sent = request(url + path, options).end(body);
    return (await once(sent, 'response'))[0] as IncomingMessage;
  }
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
    expect((await send('/verify/ABCD-EFGH-JKMN')).statusCode).toBe(502);
    expect(logs()).not.toContain('ABCD-EFGH-JKMN');
  });
});
