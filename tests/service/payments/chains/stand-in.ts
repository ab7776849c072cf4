import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Asked {
  url: URL;
  headers: IncomingHttpHeaders;
  body: any;
}

export class Refused {
  constructor(
    readonly status: number,
    readonly body = '',
    readonly headers: Record<string, string> = {},
  ) {}
}

/** A provider on loopback. It answers with text as it is, and with anything else as JSON. */
export abstract class StandIn {
  url = '';
  readonly asked: Asked[] = [];
  /** Answers in its place, unless it returns nothing. */
  interfere?: (asked: Asked) => unknown;

  private readonly server = createServer((request, response) => void this.respond(request, response));

  private async respond(request: IncomingMessage, response: ServerResponse) {
    const body = JSON.parse((await text(request)) || '{}');
    const asked = { url: new URL(request.url!, this.url), headers: request.headers, body };
    this.asked.push(asked);
    const answer = (await this.interfere?.(asked)) ?? (await this.answer(asked));
    if (answer instanceof Refused) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  }

  protected abstract answer(asked: Asked): unknown;

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}

/** Stands before a real node, as a provider does. */
export class Gateway extends StandIn {
  constructor(private readonly node: string) {
    super();
  }

  protected async answer({ body }: Asked) {
    const headers = { 'content-type': 'application/json' };
    return (await fetch(this.node, { method: 'POST', headers, body: JSON.stringify(body) })).text();
  }
}
