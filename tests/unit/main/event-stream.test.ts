import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { credentials, notValid, tokenServer } from './support/token-server';
import { eventually, openVisit } from './support/visit';

const hello = { type: 'hello', now: '2030-01-01T00:00:00Z' };

async function listening() {
  const server = await tokenServer();
  const streams: ServerResponse[] = [];
  const office = { down: false };
  server.overrides['/events/'] = ({ headers }, response) => {
    if (office.down) return void response.destroy();
    if (headers.authorization && !server.live.has(headers.authorization.slice(7))) return notValid;
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(`data: ${JSON.stringify(hello)}\n\n`);
    streams.push(response);
  };
  const app = await openVisit(server.url);
  const hellos = () => app.pushed('live').filter(({ event }) => event.type === 'hello').length;
  await eventually(hellos).toBe(1);
  return { ...app, server, streams, office, hellos, last: () => server.to('/events/').at(-1)! };
}

test('events are pushed whole, however they are cut, and unknown kinds are skipped', async () => {
  const { streams, pushed } = await listening();
  const event = { type: 'changed', topic: 'content', key: 'новости' };
  const bytes = Buffer.from(
    `: heartbeat\n\ndata: {"type":"of-tomorrow"}\n\ndata: ${JSON.stringify(event)}\n\n`,
  );
  for (const byte of bytes) await new Promise((written) => streams[0]!.write(Buffer.of(byte), written));
  await eventually(() => pushed('live').map((push) => push.event)).toEqual([hello, event]);
});

test('a lost service shows as offline, logs nobody out, and is found again', async () => {
  const { visit, session, streams, office, hellos } = await listening();
  await session.login(credentials, true);
  await eventually(hellos).toBe(2);
  office.down = true;
  streams.at(-1)!.destroy();
  await eventually(() => visit.online).toBe(false);
  office.down = false;
  await eventually(hellos).toBe(3);
  expect([visit.online, session.state.status]).toEqual([true, 'signed_in']);
});

test('the stream follows login, an expired token and logout', async () => {
  const { session, server, streams, hellos, last } = await listening();
  await session.login(credentials, true);
  await eventually(hellos).toBe(2);
  expect(last().headers.authorization).toBe('Bearer access-1');

  server.expireAccess();
  streams.at(-1)!.end();
  await eventually(hellos).toBe(3);
  expect(last().headers.authorization).toBe('Bearer access-2');

  await session.logout();
  await eventually(hellos).toBe(4);
  expect(last().headers.authorization).toBeUndefined();
});

test('the stream opens anew for other watched claims, but not for the same', async () => {
  const { visit, streams, hellos, last } = await listening();
  const uuid = randomUUID();
  visit.watch([uuid]);
  await eventually(hellos).toBe(2);
  expect(last().query.get('claims')).toBe(uuid);
  visit.watch([uuid.toUpperCase()]);
  streams[1]!.write(`data: ${JSON.stringify(hello)}\n\n`);
  await eventually(hellos).toBe(3);
  expect(streams).toHaveLength(2);
});
