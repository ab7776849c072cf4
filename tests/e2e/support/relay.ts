import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { test as base } from './fixtures';

export const mishaps = ['request dropped', 'answer dropped', 'answer cut', 'answer delayed'] as const;
export type Mishap = (typeof mishaps)[number];

/** Stands between the app and the office on loopback, to see requests and to lose an answer. */
export interface Relay {
  url: string;
  /** Such as `POST /api/v1/claims/`, oldest first. */
  requests: string[];
  /** The next such request reaches the office, and its answer never comes back. */
  loseAnswerTo: string | undefined;
  /** What befalls the next such requests, in turn. A delayed answer is held until the app has given up. */
  mishaps: Record<string, Mishap[]>;
  /** While set, requests to this path do not reach the office. */
  cutOff?: string;
  /** While true, live events do not reach the app. */
  muted: boolean;
  /** While set, requests whose line matches are left waiting, or answered with a 500. */
  trouble?: { with: RegExp; kind: 'stalls' | 'fails' };
  /** Requests that the office is answering now. Event streams, which never end, are not counted. */
  underWay: number;
}

export const test = base.extend<{ relay: Relay }>({
  relay: async ({ office }, use) => {
    const relay: Relay = {
      url: '',
      requests: [],
      loseAnswerTo: undefined,
      mishaps: {},
      muted: false,
      underWay: 0,
    };
    const server = http.createServer((request, response) => {
      const { method, url, headers } = request;
      const line = `${method} ${url}`;
      relay.requests.push(line);
      const mishap = relay.mishaps[line]?.shift();
      if (mishap === 'request dropped' || (relay.cutOff && url?.endsWith(relay.cutOff)))
        return void response.destroy();
      if (relay.trouble?.with.test(line)) {
        if (relay.trouble.kind === 'fails') response.writeHead(500).end();
        return;
      }
      if (!line.includes('/events/')) {
        relay.underWay++;
        response.once('close', () => relay.underWay--);
      }
      const onward = http.request(`${office.url}${url}`, { method, headers, agent: false }, (answer) => {
        if (mishap === 'answer delayed') {
          answer.resume();
        } else if (mishap === 'answer cut') {
          response.writeHead(answer.statusCode!, answer.headers);
          answer.once('data', (bytes: Buffer) =>
            response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy()),
          );
        } else if (mishap === 'answer dropped' || relay.loseAnswerTo === line) {
          relay.loseAnswerTo = undefined;
          answer.resume();
          response.destroy();
        } else {
          const heard = answer.filter(() => !(relay.muted && line.includes('/events/')));
          pipeline(heard, response.writeHead(answer.statusCode!, answer.headers), () => {});
        }
      });
      request.pipe(onward).on('error', () => response.destroy());
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    relay.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await use(relay);
    server.close();
    server.closeAllConnections();
  },
});
