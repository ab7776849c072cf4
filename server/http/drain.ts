import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const MAX_DRAIN_MS = 8000;
const POLL_MS = 10;

/** On closing, lets the requests under way finish and then drops every connection. Node would wait on a silent one. */
export function drainOnClose(app: FastifyInstance): void {
  let underWay = 0;
  const finished = (): number => underWay--;
  app.server.on('request', (_, response: ServerResponse) => {
    underWay++;
    response.on('close', finished);
  });

  async function drain(): Promise<void> {
    const deadline = performance.now() + MAX_DRAIN_MS;
    const busy = (): boolean => app.server.listening || underWay > 0;
    while (busy() && performance.now() < deadline) await sleep(POLL_MS);
    app.server.closeAllConnections();
  }
  app.addHook('preClose', async () => void drain());
}
