import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { replyOf } from '#main/api/table-request';
import { answerFront } from '#main/bridge/front-handler';
import { calculatorInit } from '#main/visit/calculator-init';
import { visitHandlers } from '#main/visit/handlers';
import type { Call } from '#shared/api/call';
import { fileReply } from '#shared/api/file';
import type { FrontHandlers } from '#shared/bridge/front-table';
import type { CallFailure } from '#shared/visit/call-failure';
import { requestFor } from '#shared/visit/request';
import { isOnPath } from '../../../scripts/setup/commands.mjs';
import { listen, serve, startProxy, temporaryFolder } from './support/loopback';
import { openVisit, transportTo } from './support/visit';

const get = { method: 'GET', url: '/api/v1/health/' } as const;

async function startSecureServer() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(temporaryFolder(), name)) as [
    string,
    string,
  ];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=office -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const certificate = readFileSync(cert, 'utf8');
  const server = https.createServer({ key: readFileSync(key), cert: certificate }, (_, reply) =>
    reply.end('secret'),
  );
  return { host: await listen(server), certificate };
}

describe('a call to the office', () => {
  test.each([
    ['never answers', () => {}],
    ['stops halfway', (response: http.ServerResponse) => void response.writeHead(200).write('{')],
  ])('times out, and is not repeated, when the server %s', async (_how, answer) => {
    const server = await serve((_request, response) => answer(response));
    await expect(transportTo(server.url, { timeoutMs: 200 }).send(get)).rejects.toThrow(
      '0 offline (ETIMEDOUT)',
    );
    expect(server.seen.length).toBeLessThan(2);
  });

  test("goes through the system's proxy", async () => {
    const [server, proxy] = await Promise.all([serve(() => [200, 'here']), startProxy()]);
    const reply = await transportTo(server.url, { resolveProxy: async () => `${proxy.rule}; DIRECT` }).send(
      get,
    );
    expect([reply.body.toString(), proxy.asked]).toEqual(['"here"', [new URL(server.url).host]]);
  });

  test('does not go around a proxy that it cannot use', async () => {
    const server = await serve(() => [200, {}]);
    const transport = transportTo(server.url, {
      resolveProxy: async () => `SOCKS5 ${new URL(server.url).host}`,
    });
    await expect(transport.send(get)).rejects.toThrow('only HTTP and HTTPS proxies');
    expect(server.seen).toEqual([]);
  });

  test.skipIf(!isOnPath('openssl'))(
    "trusts the system's certificates and no others, through a proxy too",
    async () => {
      const [{ host, certificate }, proxy] = await Promise.all([startSecureServer(), startProxy()]);
      for (const rule of ['DIRECT', proxy.rule]) {
        const trusting = (...list: string[]) =>
          transportTo(`https://${host}`, { certificates: () => list, resolveProxy: async () => rule }).send(
            get,
          );
        expect((await trusting(certificate)).body.toString()).toBe('secret');
        await expect(trusting()).rejects.toThrow('SELF_SIGNED');
      }
      expect(proxy.asked).toEqual([host, host]);
    },
  );

  test('follows no redirect', async () => {
    const server = await serve(
      (_request, response) => void response.writeHead(307, { location: '/moved' }).end(),
    );
    await expect(transportTo(server.url).send(get)).rejects.toMatchObject({ status: 307 });
    expect(server.seen).toHaveLength(1);
  });

  test("carries the language, and brings back the service's error whole", async () => {
    const error = {
      code: 'rate_changed',
      detail: 'It moved',
      fields: { get: ['Less'] },
      quote: { get: '1' },
    };
    const server = await serve(() => [409, error]);
    const refusal: CallFailure = await transportTo(server.url)
      .send(get)
      .then(expect.unreachable as never, (thrown) => thrown);
    expect(refusal.toCallError('en')).toEqual({ ...error, status: 409, url: server.url + get.url });
    expect(server.seen[0]!.headers['accept-language']).toBe('en');
  });

  test('uploads bytes with progress, and downloads a file with its name', async () => {
    const server = await serve(({ method, bytes }, response) => {
      if (method === 'POST') return [200, { size: bytes.length }];
      const disposition = `attachment; filename="report.csv"; filename*=UTF-8''${encodeURIComponent('отчёт.csv')}`;
      response.writeHead(200, { 'content-type': 'text/csv', 'content-disposition': disposition }).end('a;b');
    });
    const transport = transportTo(server.url);
    const common = { path: '/files/', summary: '', access: 'public' } as const;
    const upload: Call = { ...common, method: 'POST', kind: 'upload', reply: z.object({ size: z.int() }) };
    const download: Call = { ...common, method: 'GET', kind: 'file', reply: fileReply };
    const progress: number[] = [];

    const request = requestFor(upload, { file: new Uint8Array(500_000) });
    const reply = await transport.send({
      ...request,
      onProgress: (sent, total) => progress.push(sent / total),
    });
    expect(replyOf(upload, reply)).toEqual({ size: 500_000 });
    expect(progress.some((share) => share > 0 && share < 1)).toBe(true);
    expect(progress.at(-1)).toBe(1);
    expect(replyOf(download, await transport.send(requestFor(download, {})))).toEqual({
      name: 'отчёт.csv',
      type: 'text/csv',
      bytes: new TextEncoder().encode('a;b'),
    });
  });
});

describe('the bridge', () => {
  test('checks replies against the table, and lets unknown fields pass', async () => {
    const replies: unknown[] = [{ maintenance: false, message: '', until: 'noon' }, { maintenance: 'no' }];
    const server = await serve(({ path }) =>
      path === '/calculator/tech/' ? [200, replies.shift()] : [404, {}],
    );
    const { visit } = await openVisit(server.url);
    expect(await visit.call('calculator.tech', {})).toEqual({
      maintenance: false,
      message: '',
      until: 'noon',
    });
    await expect(visit.call('calculator.tech', {})).rejects.toThrow('502 bad_reply (maintenance)');
  });

  test.each([
    ['a token call', 'token.refresh', { body: { refresh: 'x' } }, 403],
    ['the event stream', 'service.events', {}, 403],
    ['a name outside the table', 'constructor', {}, 403],
    ['headers of its own', 'calculator.tech', { headers: { authorization: 'x' } }, 400],
    ['a missing parameter', 'claims.get', {}, 400],
    ['a parameter that climbs the path', 'claims.get', { params: { uuid: '..' } }, 400],
    ['a body that is not JSON', 'calculator.quote', { body: { give: 1n } }, 400],
    ['a body over the limit', 'calculator.quote', { body: { promocode: 'x'.repeat(2 ** 20) } }, 413],
  ])('refuses %s without asking the service', async (_what, name, input, status) => {
    const server = await serve(() => [404, {}]);
    const { visit } = await openVisit(server.url);
    await expect(visit.call(name, input)).rejects.toMatchObject({ status });
    expect(server.seen.filter(({ path }) => path !== '/events/')).toEqual([]);
  });

  test('refuses an unknown front call, and a known one with the wrong input', async () => {
    const { visit } = await openVisit((await serve(() => [404, {}])).url);
    const handlers = visitHandlers(visit) as FrontHandlers;
    await expect(answerFront(handlers, 'toString', undefined)).rejects.toMatchObject({ status: 403 });
    await expect(answerFront(handlers, '/front-api/auth/login', { email: 1 })).rejects.toThrow(
      '400 invalid (email)',
    );
  });

  test('a failure to load directions names their address', async () => {
    const server = await serve(() => [500, {}]);
    const { visit } = await openVisit(server.url);
    const refusal = await calculatorInit(visit, {}).catch((thrown) => thrown);
    expect(refusal.toCallError('en')).toMatchObject({ status: 500, url: `${server.url}/api/v1/calculator/` });
  });
});
