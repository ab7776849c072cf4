import { expect, test } from 'vitest';
import { dayIn } from '#shared/desk/days';
import { CARD, complete, payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

async function listed({ cashier }: TestOffice, query: object) {
  return (await cashier.call('desk.claims', { query })).results.map(({ number }) => number);
}

test('a sum, the end of an account or a name finds a claim, alone or as a notice, open or ended', async () => {
  const office = await openOffice();
  const { guest } = office;
  const petr = await place(guest, {
    give: '123.45',
    payout: { account: '5555555555554444', holder: 'Пётр Орлов' },
  });
  const anna = await place(guest, { give: '123.45', payout: { account: CARD, holder: 'РОМАНОВА АННА' } });
  const nameless = await place(guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '17000' });
  const claims = [nameless, anna, petr];
  const searches: [string, typeof claims][] = [
    ['123,45', [anna, petr]],
    ['123.450 USDT', [anna, petr]],
    [petr.get, [anna, petr]],
    ['17 000', [nameless]],
    ['17\u00a0000,00 ₽', [nameless]],
    ['17,000', [nameless]],
    ['4444', [petr]],
    ['•• 4444', [petr]],
    ['555555******4444', [petr]],
    [`…${TRON_ADDRESS.slice(-4)}`, [nameless]],
    ['ПЕТР', [petr]],
    ['орл', [petr]],
    ['Анна Р.', [anna]],
    ['Пётр Ильич О.', [petr]],
    ['123,45 from Пётр О. to card …4444', [petr]],
    ['4444 123,45', [petr]],
    ['123,45 анна', [anna]],
    ['MIR-4444 14:05 Перевод 123,45р от Петр О. Баланс: 52 000р', [petr]],
    // The claim does not know who pays it, and the card is the office's.
    [`17,000 from Пётр О. to card …${nameless.deposit!.account.replaceAll('-', '').slice(-4)}`, [nameless]],
    ['123,45 *4445', []],
    ['123,45 Олег', []],
    ['Пётр Р.', []],
    ['123,4', []],
    ['*', []],
  ];
  const expectFound = async () => {
    for (const [search, found] of searches)
      expect(await listed(office, { search }), search).toEqual(found.map(({ number }) => number));
  };

  await expectFound();
  for (const claim of [petr, nameless]) {
    await receive(office, claim);
    await payOut(office, claim);
  }
  await office.cashier.call('desk.cancel', anna);
  await expectFound();
});

test('a claim is found by the payer whom it names', async () => {
  const office = await openOffice();
  const { number } = await place(office.guest, { payer: { name: 'Пётр Орлов' } });
  await place(office.guest, { payer: { name: 'Анна Соколова' } });
  expect(await listed(office, { search: 'петр о' })).toEqual([number]);
});

test('a claim is found as it stands, after a correction and after ending twice', async () => {
  const office = await openOffice();
  const claim = await complete(office, office.guest, { payout: { account: CARD, holder: 'Орлов' } });
  const reason = 'Wrong card';
  await office.manager.call('office.bounce', { ...claim, body: { reason } });
  const payout = { account: '5555555555554444', holder: 'Соколов' };
  await office.cashier.call('desk.correctPayout', { ...claim, body: { payout, reason } });
  await payOut(office, claim);
  expect(await listed(office, { search: 'соколов 4444' })).toEqual([claim.number]);
  expect(await listed(office, { search: 'орлов' })).toEqual([]);
});

test('what has waited longest for staff comes first, and being taken does not restart the wait', async () => {
  const office = await openOffice();
  const { guest, cashier } = office;
  const unpaid = await place(guest, { give: '100' });
  const cash = await place(guest, { to: 'CASHRUB', give: '200' });
  const paid = await place(guest, { give: '400' });
  const reported = await place(guest, { give: '300' });
  await receive(office, cash);
  const { history } = await reported.owner.call('claims.reportPaid', reported);
  office.pass(60);
  await receive(office, paid);
  await cashier.call('desk.take', reported);

  const { results } = await cashier.call('desk.claims', { query: { status: 'open', order: 'waiting' } });
  expect(results).toMatchObject([
    { number: reported.number, waitingSince: history.at(-1)!.at, depositAccount: reported.deposit!.account },
    { number: paid.number, payoutAccount: CARD },
    { number: unpaid.number, waitingSince: null },
    { number: cash.number, waitingSince: null },
  ]);
  expect(await listed(office, { status: 'open', order: 'largest' })).toEqual(
    [paid, reported, cash, unpaid].map(({ number }) => number),
  );
  expect((await cashier.refusal('desk.claims', { query: { order: 'largest' } })).fields).toHaveProperty(
    'order',
  );
});

test('the queue is filtered by direction, branch and day', async () => {
  const office = await openOffice();
  const { guest, cashier } = office;
  const wish = { to: 'CASHRUB', give: '200' };
  const [ended, open] = [await place(guest, wish), await place(guest, wish)];
  await cashier.call('desk.cancel', ended);
  const online = await place(guest);
  const [direction, branchId] = ['USDTTRC20/CASHRUB', open.branch!.id];

  for (const filter of [{ direction }, { branchId }, { direction, branchId }]) {
    expect((await listed(office, filter)).slice(0, 2)).toEqual([open.number, ended.number]);
    expect(await listed(office, { ...filter, status: 'open' })).toEqual([open.number]);
  }
  expect(await listed(office, { branchId: branchId + 1 })).toEqual([]);
  // These two zones are 25 hours apart, so they never share a day.
  const [timeZone, behind] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
  const day = dayIn(online.createdAt, timeZone);
  expect(await listed(office, { day, timeZone, size: 1 })).toEqual([online.number]);
  expect(await listed(office, { day, timeZone: behind })).toEqual([]);
  for (const farOff of ['0000-01-01', '9999-12-31'])
    expect(await listed(office, { day: farOff })).toEqual([]);
});
