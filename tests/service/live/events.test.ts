import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { expect, test } from 'vitest';
import { systemClock } from '#server/clock';
import { Streams } from '#server/live/streams';
import { place, receive } from '../support/claims';
import { changeDirection } from '../support/directions';
import { listen } from '../support/events';
import { openOffice } from '../support/office';

test('a changed rate, a closed direction and a moved reserve reach everyone as data', async () => {
  const office = await openOffice();
  const stream = await listen(office.guest);
  await place(office.guest);
  await stream.next(({ reserves }) => reserves?.some(({ available }: any) => available === '17908917.50'));
  await changeDirection(office, { out: '90' });
  expect(await stream.next(({ type }) => type === 'rates')).toMatchObject({
    changed: [{ from: 'USDTTRC20', to: 'SBERRUB', out: '88.65' }],
  });
  await changeDirection(office, { enabled: false });
  await stream.next(({ removed }) => removed?.length === 1);
});

test("a claim's changes reach its owner, its watchers and staff, and nobody else", async () => {
  const office = await openOffice();
  const claim = await place(office.customer);
  const stranger = await listen(office.guest);
  const [owner, watcher, desk] = [
    await listen(office.customer),
    await listen(office.guest, { claims: claim.uuid }),
    await listen(office.cashier),
  ];
  await receive(office, claim);
  for (const stream of [owner, watcher, desk])
    await stream.next(({ topic, key }) => topic === 'claim' && key === claim.uuid);
  await desk.next(({ topic }) => topic === 'queue');

  // Events keep their order, so by this one the stranger has had all that it will get.
  await office.manager.call('office.changeSettings', { body: { name: 'Renamed' } });
  await stranger.next(({ topic }) => topic === 'settings');
  expect(JSON.stringify(stranger.events)).not.toMatch(new RegExp(`${claim.uuid}|queue`));
});

test('a stream ends with its login', async () => {
  const { guest } = await openOffice();
  const { access, refresh } = await guest.call('token.obtain', {
    body: { email: 'cashier@example.com', password: 'demo-password' },
  });
  const stream = await listen(guest.with({ authorization: `Bearer ${access}` }));
  await guest.call('token.blacklist', { body: { refresh } });
  await stream.ended;
  expect(stream.events.at(-1)).toMatchObject({ topic: 'access' });
});

test('a stream hears nothing once its token has expired', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', { body: { accessTtlSeconds: 60 } });
  const stream = await listen(await office.signIn('cashier@example.com'));
  office.pass(62);
  await place(office.guest);
  await stream.ended;
  expect(stream.events.filter(({ type }) => type === 'changed')).toEqual([]);
});

test('one address cannot take all the streams, and gets back those that end', () => {
  const streams = new Streams(systemClock);
  const open = (address: string) =>
    streams.open(new ServerResponse(new IncomingMessage(new Socket())), {
      channels: ['everyone'],
      address,
      until: null,
    });
  for (let count = 0; count < 2000; count++) open('hall');
  expect(() => open('hall')).toThrow('Too many event streams');
  open('home');
  streams.endAll(['everyone']);
  open('hall');
  expect(streams.count).toBe(1);
  streams.close();
});
