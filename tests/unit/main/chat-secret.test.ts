import { expect, test } from 'vitest';
import { kioskStorage } from '#main/visit/storage';
import { openOffice } from '../../service/support/office';
import { temporaryFolder } from './support/loopback';
import { eventually, openVisit, silentLog } from './support/visit';

const hello = { body: { text: 'Hello' } };

test("a guest's conversation is live, outlives a restart, and is lost at a logout", async () => {
  const office = await openOffice();
  const first = await openVisit(office.running.url);
  await first.visit.call('chat.send', hello);

  const { visit, session, pushed } = await first.restart();
  const events = () => pushed('live').map(({ event }) => event);
  await eventually(events).toMatchObject([{ type: 'hello' }]);
  const { id } = (await office.cashier.call('desk.chats')).results[0]!;
  await office.cashier.call('desk.answerChat', { params: { id }, body: { text: 'Hi' } });
  await eventually(events).toContainEqual({ type: 'changed', topic: 'chat', key: String(id) });
  expect(await visit.call('chat.messages', {})).toMatchObject({ count: 2 });

  await session.login({ email: 'customer@example.com', password: 'demo-password' }, false);
  await session.logout();
  expect(await visit.call('chat.messages', {})).toMatchObject({ count: 0 });
});

test("a kiosk's next visitor does not get the last one's conversation", async () => {
  const office = await openOffice();
  const place = { data: temporaryFolder(), office: 'test', log: silentLog };
  const nextVisitor = () => openVisit(office.running.url, { data: place.data, storage: kioskStorage(place) });
  const first = await nextVisitor();
  await first.visit.call('chat.send', hello);
  expect(await first.visit.call('chat.messages', {})).toMatchObject({ count: 1 });
  await first.visit.end();
  expect(await (await nextVisitor()).visit.call('chat.messages', {})).toMatchObject({ count: 0 });
});
