import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EmbeddedService } from '#main/service/embedded-service';
import { download } from '#server/rates/feeds/download';
import { proxyFor } from '#server/rates/feeds/proxy';
import { serve, startProxy } from '../main/support/loopback';
import { silentLog } from '../main/support/visit';

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => void vi.unstubAllEnvs());

test('a feed is read through a proxy, also after a redirect', async () => {
  const [feed, proxy] = [await serve(() => [200, 'rates']), await startProxy()];
  const moved = await serve((_, response) => void response.writeHead(302, { location: feed.url }).end());
  expect(String(await download(moved.url, proxy.url))).toBe('"rates"');
  expect(proxy.asked).toEqual([moved, feed].map(({ url }) => new URL(url).host));
});

test('the usual variables name the proxy, but never for loopback', async () => {
  expect(await proxyFor('https://rates.example.com/daily')).toBeNull();
  vi.stubEnv('HTTPS_PROXY', 'http://127.0.0.1:3128');
  vi.stubEnv('NO_PROXY', '.example.org');
  const feeds = ['https://rates.example.com/daily', 'https://rates.example.org/', 'https://127.0.0.1/'];
  expect(await Promise.all(feeds.map((url) => proxyFor(url)))).toEqual(['http://127.0.0.1:3128', null, null]);
});

test("an embedded service asks the app for the system's proxy, and goes without one that cannot be used", async () => {
  const [child, app] = [new EventEmitter(), new EventEmitter()];
  const findProxy = async (origin: string) =>
    origin.endsWith('.com') ? 'http://127.0.0.1:3128' : Promise.reject(new Error('SOCKS'));
  const process = Object.assign(child, { postMessage: (data) => app.emit('message', { data }), kill() {} });
  const port = Object.assign(app, { postMessage: (message) => child.emit('message', message) });
  new EmbeddedService(() => process, silentLog, findProxy, {} as never).start();

  const feeds = ['https://rates.example.org/', 'https://rates.example.com/daily?key=secret'];
  expect(await Promise.all(feeds.map((url) => proxyFor(url, port)))).toEqual([null, 'http://127.0.0.1:3128']);
  expect(app.listenerCount('message')).toBe(0);
});
