import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A rate feed on loopback that answers as it is told. */
export class FeedServer {
  url = '';
  asked = 0;
  respond: (response: ServerResponse) => void = (response) => response.writeHead(503).end();

  private readonly server = createServer((_, response) => {
    this.asked += 1;
    this.respond(response);
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/rates`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  serve(body: string | Buffer, status = 200, headers: Record<string, string> = {}) {
    this.respond = (response) => response.writeHead(status, headers).end(body);
  }
}

export function binanceAnswer(prices: Record<string, string>) {
  return JSON.stringify(Object.entries(prices).map(([symbol, price]) => ({ symbol, price })));
}

/** `day` starts with an ISO date. */
export function cbrAnswer(day: string, values: Record<string, string>) {
  const date = day.slice(0, 10).split('-').reverse().join('.');
  const rows = Object.entries(values).map(
    ([code, value]) =>
      `<Valute><CharCode>${code}</CharCode><Nominal>1</Nominal><Value>${value}</Value></Valute>`,
  );
  return `<?xml version="1.0" encoding="windows-1251"?><ValCurs Date="${date}">${rows.join('')}</ValCurs>`;
}
