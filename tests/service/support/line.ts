import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A line to a server on loopback. It can go silent as a network does: nothing passes, and nobody is told. */
export async function lineTo(address: string) {
  const links: { sent: string; silent: boolean; sockets: Socket[] }[] = [];
  let down = false;
  let lastWords: string | undefined;

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(address).port), noDelay: true });
    const link = { sent: '', silent: down, sockets: [near, far] };
    links.push(link);
    for (const [from, to] of [link.sockets, [far, near]] as [Socket, Socket][]) {
      from.on('data', (bytes) => link.silent || to.write(bytes));
      from.on('end', () => link.silent || to.end());
      from.on('error', () => link.silent || to.destroy());
    }
    near.on('data', (bytes) => {
      link.sent += bytes.toString('latin1');
      if (!lastWords || !bytes.includes(lastWords)) return;
      link.silent = true;
      lastWords = undefined;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const { sockets } of links) for (const socket of sockets) socket.destroy();
  });

  /** Silences for good the connections that have sent these words. */
  const silence = (words: string) => {
    for (const link of links) link.silent ||= link.sent.includes(words);
  };
  return {
    url: Object.assign(new URL(address), { port: (server.address() as AddressInfo).port }).href,
    silence,
    /** The next connection to send these words gets them through, and nothing after. */
    silenceAfter: (words: string) => void (lastWords = words),
    refuseNew: () => void (down = true),
    admitNew: () => void (down = false),
  };
}
