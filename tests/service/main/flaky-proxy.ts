import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { type Seen, serve } from '../../unit/main/support/loopback';

/** `pass` sends the request on to the service. The client gets the reply returned, or else a cut connection. */
export type Fault = (pass: () => Promise<Response>) => Promise<Response | void>;

export const loseReply: Fault = (pass) => pass().then(() => {});
export const loseRequest: Fault = async () => {};

const PASSED_HEADERS = ['authorization', 'content-type', 'idempotency-key', 'x-claim-secret'];

/** Stands between main and a real service, and spoils the requests that it is told to. */
export async function flakyProxy(target: string) {
  const faults = new Map<string, Fault[]>();
  const pass = ({ method, path, query, headers, bytes }: Seen) =>
    fetch(`${target}/api/v1${path}?${query.toString()}`, {
      method,
      headers: PASSED_HEADERS.filter((name) => headers[name]).map((name): [string, string] => [
        name,
        String(headers[name]),
      ]),
      body: method === 'GET' ? undefined : new Uint8Array(bytes),
    });
  const server = await serve(async (request, response) => {
    const fault = faults.get(request.path)?.shift() ?? ((send) => send());
    const reply = await fault(() => pass(request)).catch(() => undefined);
    if (!reply) return void response.destroy();
    response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? '' });
    const body = Readable.fromWeb(reply.body as ReadableStream).on('error', () => response.destroy());
    body.pipe(response).on('close', () => body.destroy());
  });
  return { ...server, spoil: (path: string, ...next: Fault[]) => faults.set(path, next) };
}
