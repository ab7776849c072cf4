import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import http from 'node:http';
import net, { type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Seen {
  method: string;
  /** Without `/api/v1`. */
  path: string;
  query: URLSearchParams;
  headers: http.IncomingHttpHeaders;
  bytes: Buffer;
  body: any;
}

/** A status and a JSON body; or nothing, if the handler deals with the response itself. */
export type Answer = [number, unknown] | undefined | void;
export type Handler = (request: Seen, response: http.ServerResponse) => Answer | Promise<Answer>;

/** Listens on a free loopback port until the test ends. */
export async function listen(server: http.Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function serve(handler: Handler) {
  const seen: Seen[] = [];
  const respond = async (incoming: http.IncomingMessage, response: http.ServerResponse) => {
    const url = new URL(incoming.url!, 'http://127.0.0.1');
    const bytes = await buffer(incoming);
    const { method = 'GET', headers } = incoming;
    const body = headers['content-type']?.includes('json') ? JSON.parse(bytes.toString()) : undefined;
    const request = {
      method,
      path: url.pathname.replace('/api/v1', ''),
      query: url.searchParams,
      headers,
      bytes,
      body,
    };
    seen.push(request);
    const answer = await handler(request, response);
    if (answer)
      response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
  };
  const server = http.createServer((incoming, response) => void respond(incoming, response));
  return {
    url: `http://${await listen(server)}`,
    seen,
    to: (wanted: string) => seen.filter((request) => request.path === wanted),
  };
}

/** A proxy that tunnels to loopback ports, and notes where it was asked to go. */
export async function startProxy() {
  const asked: string[] = [];
  const server = http.createServer().on('connect', ({ url }, client: net.Socket) => {
    asked.push(url!);
    const target = net.connect(Number(url!.split(':')[1]), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(target).pipe(client);
    });
    target.on('error', () => client.destroy());
    client.on('error', () => target.destroy());
  });
  const host = await listen(server);
  return { asked, url: `http://${host}`, rule: `PROXY ${host}` };
}

/** Holds an answer back until the test opens it. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'obmen-main-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
