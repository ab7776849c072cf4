import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const TRICKLE_BYTES = 16 * 1024;

/** An update feed on loopback. */
export class Feed {
  url = '';
  files = new Map<string, Buffer>();
  /** The names asked for, oldest first. */
  requests: string[] = [];
  /** What becomes of a download. A slow one speeds up when this changes. */
  line: 'good' | 'slow' | 'cut' = 'good';

  readonly #server = createServer(({ url = '' }, response) => {
    const name = path.posix.basename(url.split('?')[0]!);
    const bytes = this.files.get(name);
    this.requests.push(name);
    if (!bytes) return void response.writeHead(404).end();
    response.writeHead(200, { 'content-length': bytes.length });
    if (name.endsWith('.yml')) response.end(bytes);
    else if (this.line === 'cut')
      response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
    else void this.#trickle(bytes, response);
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/obmen/`;
  }

  reset() {
    Object.assign(this, { files: new Map(), requests: [], line: 'good' });
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #trickle(bytes: Buffer, response: NodeJS.WritableStream) {
    let sent = 0;
    for (; this.line === 'slow' && sent < bytes.length; sent += TRICKLE_BYTES) {
      response.write(bytes.subarray(sent, sent + TRICKLE_BYTES));
      await delay(100);
    }
    response.end(bytes.subarray(sent));
  }
}
