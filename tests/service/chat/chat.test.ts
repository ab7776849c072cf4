import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { MAX_MESSAGE_LENGTH } from '#shared/chat/rules';
import { place } from '../support/claims';
import type { Client } from '../support/client';
import { openOffice, type TestOffice } from '../support/office';

function newGuest({ guest }: TestOffice) {
  return guest.with({ 'x-chat-secret': randomBytes(32).toString('base64url') });
}

function say(client: Client, text: string) {
  return client.call('chat.send', { body: { text } });
}

async function textsOf(client: Client) {
  return (await client.call('chat.messages')).results.map(({ text }) => text);
}

async function latestChat({ cashier }: TestOffice) {
  return (await cashier.call('desk.chats')).results[0]!;
}

/** Opens an event stream until the service stops, and returns a reader of all that has come. */
async function listenAs(client: Client) {
  const { body } = await fetch(client.urlOf('service.events'), {
    headers: client.headers,
  });
  let heard = '';
  const sink = new WritableStream<string>({ write: (chunk) => void (heard += chunk) });
  body!
    .pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => {});
  return () => heard;
}

test("a guest and the staff talk, and each side's unread count follows what it has seen", async () => {
  const office = await openOffice();
  const { cashier, manager } = office;
  const guest = newGuest(office);
  const first = await say(guest, 'Hello');
  const second = await say(guest, 'Anyone there?');
  const chat = await latestChat(office);
  const params = { id: chat.id };
  expect(chat).toMatchObject({ email: null, unread: 2, last: { text: 'Anyone there?' } });
  expect(await manager.call('desk.unreadChats')).toEqual({ unread: 1 });

  await cashier.call('desk.markChatRead', { params, body: { messageId: first.id } });
  expect((await latestChat(office)).unread).toBe(1);
  expect(await cashier.refusal('desk.closeChat', { params })).toMatchObject({
    status: 409,
    code: 'wrong_status',
  });
  await cashier.call('desk.markChatRead', { params, body: { messageId: second.id } });
  await manager.call('desk.markChatRead', { params, body: { messageId: first.id } });
  expect(await manager.call('desk.unreadChats')).toEqual({ unread: 0 });

  const answer = await cashier.call('desk.answerChat', { params, body: { text: 'Yes' } });
  await office.restart();
  expect(await guest.call('chat.unread')).toEqual({ unread: 1 });
  expect(await textsOf(guest)).toEqual(['Yes', 'Anyone there?', 'Hello']);
  expect(JSON.stringify(await guest.call('chat.messages'))).not.toContain('cashier@');
  expect((await manager.call('desk.chatMessages', { params })).results[0]?.staffEmail).toBe(
    'cashier@example.com',
  );
  await guest.call('chat.markRead', { body: { messageId: answer.id } });
  expect(await guest.call('chat.unread')).toEqual({ unread: 0 });

  await cashier.call('desk.closeChat', { params });
  expect((await latestChat(office)).id).not.toBe(chat.id);
  expect((await cashier.call('desk.chats', { query: { status: 'closed' } })).results).toMatchObject([params]);
  expect(await cashier.call('desk.chat', { params })).toMatchObject({ status: 'closed', unread: 0 });
  await say(guest, 'One more thing');
  expect(await latestChat(office)).toMatchObject({ id: chat.id, status: 'open' });
});

test('nobody but its owner and the staff reads a conversation, or marks it read', async () => {
  const office = await openOffice();
  const { guest, customer, cashier } = office;
  const [one, other] = [newGuest(office), newGuest(office)];
  await say(customer, 'From the account');
  await say(one, 'From a guest');
  const params = { id: (await latestChat(office)).id };
  const { id: messageId } = await cashier.call('desk.answerChat', { params, body: { text: 'Private' } });

  for (const stranger of [guest, other, customer])
    await stranger.call('chat.markRead', { body: { messageId } });
  expect(await one.call('chat.unread')).toEqual({ unread: 1 });
  expect(await textsOf(guest)).toEqual([]);
  expect(await textsOf(other)).toEqual([]);
  expect(await textsOf(customer.with(one.headers))).toEqual(['From the account']);
  expect(await customer.refusal('desk.chatMessages', { params })).toMatchObject({ status: 403 });
  expect(await one.refusal('desk.chatMessages', { params })).toMatchObject({ status: 401 });

  for (const unnamed of [guest, guest.with({ 'x-chat-secret': 'short' })]) {
    expect(await unnamed.refusal('chat.send', { body: { text: 'Hi' } })).toMatchObject({
      code: 'chat_secret_required',
    });
  }
});

test('a message is announced to its own customer and the staff alone', async () => {
  const office = await openOffice();
  const guest = newGuest(office);
  const streams = await Promise.all(
    [guest, office.customer, office.cashier, newGuest(office), office.guest].map(listenAs),
  );
  await say(guest, 'First');
  await say(office.customer, 'Second');
  // Everyone hears this, and after the chat's events if they were to hear those.
  await office.manager.call('office.writePage', { params: { slug: 'faq' }, body: { body: {} } });
  for (const heard of streams) await expect.poll(heard, { timeout: 20_000 }).toContain('"content"');

  const keys = streams.map((heard) => [...heard().matchAll(/"chat","key":"(\d+)"/g)].map(([, key]) => key));
  const [second, first] = (await office.cashier.call('desk.chats')).results.map(({ id }) => String(id));
  expect(keys).toEqual([[first], [second], [first, second], [], []]);
});

test("a conversation is tied to a claim, and staff are told whether the writer is the claim's owner", async () => {
  const office = await openOffice();
  const { params, number, uuid, owner } = await place(office.guest);
  const input = { params, body: { text: 'Where is my money?' } };
  const guest = newGuest(office).with(owner.headers);
  expect(await guest.call('chat.sendAboutClaim', input)).toMatchObject({ claimNumber: number });
  await say(guest, 'Well?');
  expect((await latestChat(office)).claim).toEqual({ uuid, number, owned: true });

  await office.customer.call('chat.sendAboutClaim', input);
  expect(await latestChat(office)).toMatchObject({
    email: 'customer@example.com',
    claim: { uuid, owned: false },
  });
});

test('a message that is sent again with its key is stored once', async () => {
  const guest = newGuest(await openOffice()).with({ 'idempotency-key': 'once' });
  await say(guest, 'Hello');
  await say(guest, 'Hello');
  expect(await textsOf(guest)).toEqual(['Hello']);
});

test('messages are limited in size and rate, and new conversations by network address', async () => {
  const office = await openOffice();
  const guest = newGuest(office);
  for (const text of [' \n ', 'x'.repeat(MAX_MESSAGE_LENGTH + 1), 'a\u0000b']) {
    expect((await guest.refusal('chat.send', { body: { text } })).fields).toHaveProperty('text');
  }
  const body = { text: 'я'.repeat(MAX_MESSAGE_LENGTH) };
  const acceptedOf = async (clients: Client[]) => {
    const replies = await Promise.all(clients.map((client) => client.send('chat.send', { body })));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201, 429]));
    return replies.filter(({ status }) => status === 201).length;
  };
  expect(await acceptedOf(Array.from({ length: 25 }, () => guest))).toBe(20);
  expect(await acceptedOf(Array.from({ length: 65 }, () => newGuest(office)))).toBe(59);
  office.pass(60);
  await say(guest, 'A minute later');
});

test('with no built-in slot the office takes no messages, and a slot takes only a web address', async () => {
  const { customer, manager, guest } = await openOffice();
  const chat = {
    main: { kind: 'external', url: 'https://chat.example.com/room' },
    alternative: null,
    cash: null,
  } as const;
  await manager.call('office.changeSettings', { body: { chat } });
  expect(await guest.call('calculator.chat')).toEqual(chat);
  expect(await customer.refusal('chat.send', { body: { text: 'Hi' } })).toMatchObject({ code: 'chat_off' });

  const body = { chat: { ...chat, main: { kind: 'external', url: 'app://obmen/' } } };
  expect((await manager.refusal('office.changeSettings', { body })).fields).toHaveProperty(['chat.main.url']);
});
