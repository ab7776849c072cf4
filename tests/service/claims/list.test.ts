import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import type { CallInput } from '#shared/api/table';
import { signUp } from '../support/accounts';
import { complete, place } from '../support/claims';
import { openOffice } from '../support/office';

test("an account's claims are paged newest first and filtered by status, and hold nobody else's", async () => {
  const office = await openOffice();
  const { email, client } = await signUp(office);
  const done = await complete(office, client);
  const lapsed = await place(client);
  office.pass(600);
  const open = await place(client);
  await place(office.customer, { email });
  await place(office.guest, { email });
  office.pass(301);

  const list = async (query: CallInput<'orders.list'>['query']) => {
    const { count, results } = await client.call('orders.list', { query });
    return [count, results.map(({ number }) => number)];
  };
  expect(await list({ status: 'expired' })).toEqual([1, [lapsed.number]]);
  expect(await list({ status: 'open' })).toEqual([1, [open.number]]);
  expect(await list({ size: 2 })).toEqual([3, [open.number, lapsed.number]]);
  expect(await list({ size: 2, page: 2 })).toEqual([3, [done.number]]);
  expect(await list({ page: 9 })).toEqual([3, []]);
  expect((await client.refusal('orders.list', { query: { status: 'nonsense' } })).fields).toHaveProperty(
    'status',
  );
});

test("the export follows the filter and the caller's time zone, and masks the account", async () => {
  const office = await openOffice();
  const { client } = await signUp(office);
  const done = await complete(office, client);
  await place(client);
  await complete(office, office.guest);

  const file = await client.call('orders.export', { query: { status: 'completed', timeZone: 'Asia/Tokyo' } });
  const inTokyo = new Date(Date.parse(office.now) + 9 * 3600_000)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
  expect(parse(Buffer.from(file.bytes), { bom: true, columns: true })).toEqual([
    {
      Number: String(done.number),
      Placed: inTokyo,
      Status: 'Completed',
      Give: '1000.000000',
      From: 'USDTTRC20',
      Get: '91082.50',
      To: 'SBERRUB',
      Fee: '30.00',
      'Payout account': '•••• 0004',
      Completed: inTokyo,
    },
  ]);
  expect((await client.refusal('orders.export', { query: { timeZone: 'Mars' } })).fields).toHaveProperty(
    'timeZone',
  );
});
