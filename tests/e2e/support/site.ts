import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base } from './fixtures';

export interface Site {
  url: string;
  /** The path and cookie of every request, but for icons. */
  requests: { path: string; cookie?: string }[];
  /** While true, it answers 503. */
  down: boolean;
}

const PAGE = '<!doctype html><title>Vendor</title><body style="background:#fff"><h1>Vendor chat</h1><input>';

/** Adds `site`: somebody else's web site, on loopback, that sets a cookie. */
export const test = base.extend<{ site: Site }>({
  site: async ({}, use) => {
    const site: Site = { url: '', requests: [], down: false };
    const server = createServer(({ url: path = '', headers }, response) => {
      if (path !== '/favicon.ico') site.requests.push({ path, cookie: headers.cookie });
      response.writeHead(site.down ? 503 : 200, { 'content-type': 'text/html', 'set-cookie': 'visitor=1' });
      response.end(PAGE);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await use(site);
    server.close();
    server.closeAllConnections();
  },
});
