import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** Clients open connections in advance. Node does not count those as idle, and would wait for them when it stops. */
export function dropSilentConnectionsOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  app.addHook('preClose', async () => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  });
}
