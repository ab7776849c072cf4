import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { createAccount } from '#server/accounts/accounts';
import { demoUser } from '#server/demo/accounts';
import type { ShownCustomer } from '#shared/customers/shown';
import { deal, MANAGER, openDesk, refusedDeal, SELL_200_USD } from '../desk/support';
import { CARD, complete, place } from '../support/claims';
import type { Client } from '../support/client';
import { contentsOf } from '../support/contents';
import type { TestOffice } from '../support/office';

const MIKHAIL = { name: 'Тестов Михаил Юрьевич', document: 'Паспорт 00 17 № 765432' };

async function find(client: Client, search: string) {
  return (await client.call('desk.findCustomers', { query: { search } })).map(({ id }) => id);
}

async function walkIn(cashier: Client, customer: ShownCustomer) {
  return (await deal(cashier, { customer })).receipt.customerId!;
}

function recordOf({ manager }: TestOffice, id: number) {
  return manager.call('office.customerRecord', { params: { id } });
}

async function customerOf({ cashier }: TestOffice, { uuid }: { uuid: string }) {
  return (await cashier.call('desk.claim', { params: { uuid } })).customerId!;
}

test('a customer is found by any of their details, as people type them, and none that is secret is readable', async () => {
  const { office, cashier, manager } = await openDesk();
  const id = await walkIn(cashier, MIKHAIL);
  expect(await walkIn(cashier, { name: 'TESTOV MIKHAIL', document: '0017765432' })).toBe(id);
  const params = { id };
  await manager.call('office.addIdentifier', { params, body: { kind: 'phone', value: '8 (912) 000-11-22' } });
  await manager.call('office.addIdentifier', {
    params,
    body: { kind: 'account', value: '2200 0000 0000 7777' },
  });
  for (const _ of [1, 2])
    await cashier.call('desk.addCustomerNote', { params, body: { text: 'Водит трамвай' } });
  const payout = { account: CARD, holder: 'Sample Aliev' };
  const claim = await place(office.guest, { email: 'Guest.One@example.com', payout });
  const guest = await customerOf(office, claim);

  const expected = {
    [id]: [
      'тест',
      'TESTOV',
      'mikh тес',
      'Mik',
      'юрь',
      '0017',
      '432',
      '7654',
      '00-17 765432',
      'тестов 5432',
      '+7 912 000 11 22',
      '1122',
      '2200-0000-0000-7777',
      '*7777',
      'трамв',
      '№ 2',
    ],
    [guest]: ['guest.one@', 'GUEST.O', 'али', CARD, claim.uuid, `OB-${claim.number}`],
  };
  for (const [who, searches] of Object.entries(expected))
    for (const search of searches) expect(await find(cashier, search), search).toContain(Number(who));
  for (const search of ['тестов 9999', 'тестов анна', '—', '%', '17'])
    expect(await find(cashier, search), search).toEqual([]);

  const stored = JSON.stringify(await contentsOf(office.service.database));
  for (const secret of ['765432', '9120001122', '0000 7777', '00007777'])
    expect(stored).not.toContain(secret);

  const { identifiers, notes } = await recordOf(office, id);
  expect(notes).toHaveLength(1);
  expect(identifiers).toContainEqual(
    expect.objectContaining({ kind: 'account', value: '•••• 7777', source: 'staff' }),
  );
  const card = await cashier.call('desk.customer', { params });
  expect(card.identifiers.map(({ kind }) => kind)).not.toContain('account');
  expect(card).not.toHaveProperty('turnover');

  await manager.call('office.removeIdentifier', {
    params: { id: identifiers.find(({ kind }) => kind === 'phone')!.id },
  });
  await manager.call('office.removeCustomerNote', { params: { id: notes[0]!.id } });
  for (const search of ['1122', 'трамв']) expect(await find(cashier, search)).toEqual([]);
  expect(await find(cashier, 'тест')).toEqual([id]);
});

test('records that share something stay apart until staff merge them, and each merge is undone exactly', async () => {
  const { office, cashier, manager } = await openDesk();
  const a = await walkIn(cashier, MIKHAIL);
  const b = await walkIn(cashier, { ...MIKHAIL, name: 'Другов Пётр' });
  const c = await customerOf(office, await complete(office, office.guest));
  const all = () => Promise.all([a, b, c].map((id) => recordOf(office, id)));
  const merge = (id: number, into: number) =>
    manager.call('office.mergeCustomer', { params: { id }, body: { into } });
  const undo = (id: number, from: number) =>
    manager.call('office.unmergeCustomer', { params: { id }, body: { from } });

  const apart = await all();
  expect(apart[0]!.sharers).toMatchObject([{ id: b, identifiers: [{ kind: 'document' }] }]);
  const counted = async () => (await manager.call('office.customerRecords', { query: { size: 1 } })).count;
  const before = await counted();
  await merge(a, b);
  await merge(a, b);
  expect(await counted()).toBe(before - 1);
  const two = await all();
  expect(
    await manager.refusal('office.mergeCustomer', { params: { id: c }, body: { into: a } }),
  ).toMatchObject({ code: 'changed_meanwhile' });
  await merge(b, c);
  expect(await recordOf(office, a)).toMatchObject({
    id: c,
    exchanges: 3,
    turnover: '129500.00',
    sharers: [],
  });
  expect(await find(cashier, 'тестов')).toEqual([c]);
  const { results } = await cashier.call('desk.customerHistory', { params: { id: a } });
  expect(results.map(({ kind, number }) => `${kind} ${number}`).sort()).toEqual([
    'claim 1',
    'deal 1',
    'deal 2',
  ]);

  await undo(b, c);
  await undo(b, c);
  expect(await all()).toEqual(two);
  await undo(a, b);
  expect(await all()).toEqual(apart);

  for (const _ of [1, 2])
    await manager.call('office.keepCustomersApart', { params: { id: a }, body: { from: b } });
  expect((await recordOf(office, b)).sharers).toMatchObject([{ id: a, apart: true }]);
  const listed = await manager.call('office.customerRecords', { query: { search: '765432' } });
  expect(listed.results.map(({ shares }) => shares)).toEqual([false, false]);
});

test("an unconfirmed address joins nobody's record, and gets nobody's turnover or discount", async () => {
  const { office, cashier, manager } = await openDesk();
  const [regular] = await find(cashier, 'образцов 100001');
  const own = await customerOf(office, await place(office.customer, { email: 'customer@example.com' }));
  const typed = await customerOf(office, await place(office.guest, { email: 'customer@example.com' }));
  expect((await recordOf(office, own)).sharers).toMatchObject([{ id: typed, standing: 'guest' }]);

  await office.service.transact(async (tx) => {
    const { passwordHash } = await demoUser(tx, 'customer');
    await createAccount(tx, { email: 'new@example.com', passwordHash, activated: false, staff: null });
  });
  const unconfirmed = await office.signIn('new@example.com');
  const fresh = await customerOf(office, await place(unconfirmed));
  for (const id of [own, typed, fresh])
    await manager.call('office.mergeCustomer', { params: { id }, body: { into: regular! } });

  expect((await office.customer.call('loyalty.discounts')).mine).toMatchObject({
    turnover: '2100000.00',
    discount: '6',
  });
  expect((await unconfirmed.call('loyalty.discounts')).mine).toMatchObject({
    turnover: '0.00',
    discount: '0',
  });
  expect((await place(office.guest, { email: 'customer@example.com' })).get).toBe('91082.50');
  expect((await manager.call('office.customers', { query: { search: 'customer@' } })).results).toMatchObject([
    { turnover: '0.00' },
  ]);
});

test("a returning customer's discount is booked as it was shown, and only when it is asked for", async () => {
  const { office, cashier, manager } = await openDesk();
  office.pass(60);
  const shown = { name: 'Obraztsov Ivan', document: '0000100001' };
  const { id, discount, directions } = await cashier.call('desk.walkIn', { query: shown });
  // 6% of the way from the posted 91.575 to the market's 92.50.
  expect([discount, directions.find(({ from, to }) => from === 'CASHUSD' && to === 'CASHRUB')?.out]).toEqual([
    '6',
    '91.6305',
  ]);
  const better = { get: '18326', customer: { ...shown, id: id! }, discount };

  expect(await refusedDeal(cashier, { get: better.get, customer: shown })).toMatchObject({
    code: 'rate_changed',
  });
  expect(await refusedDeal(cashier, { ...better, customer: MIKHAIL })).toMatchObject({
    code: 'discount_changed',
  });
  expect(await refusedDeal(cashier, { ...better, discount: '8' })).toMatchObject({
    code: 'discount_changed',
  });
  expect((await deal(cashier, { customer: shown })).receipt.deal?.rate.out).toBe('91.575');
  const booked = await deal(cashier, better);
  expect(booked.receipt).toMatchObject({ customerId: id, deal: { rate: { out: '91.6305' } } });
  expect(await recordOf(office, id!)).toMatchObject({ exchanges: 2, turnover: '2137000.00' });

  const action = { kind: 'reversal', dealId: booked.id } as const;
  const approval = await cashier.call('desk.approve', { body: { ...MANAGER, action } });
  await cashier.call('desk.reverseDeal', {
    params: { id: booked.id },
    body: { reason: 'Mistake', approvalId: approval.id },
  });
  expect(await recordOf(office, id!)).toMatchObject({ exchanges: 1, turnover: '2118500.00' });
  expect(
    (await manager.call('office.customerRecords', { query: { search: 'образцов' } })).results,
  ).toMatchObject([
    { id, shares: true },
    { standing: 'guest', shares: true },
  ]);
});

test("a stranger who uses a customer's address, or fetches their cash, gets neither their name nor their discount", async () => {
  const { office, cashier, manager } = await openDesk();
  const [regular = 0, guest = 0] = await find(cashier, 'образцов');
  await manager.call('office.mergeCustomer', { params: { id: guest }, body: { into: regular } });
  const serve = async (client: Client, email: string, customer: ShownCustomer) => {
    const { give, get, uuid, pickupCode } = await client.call('claims.place', {
      body: { ...SELL_200_USD, email },
    });
    await cashier.call('desk.serveVisit', { params: { uuid }, body: { give, get, pickupCode, customer } });
    return customerOf(office, { uuid });
  };
  const whose = (query: ShownCustomer) => cashier.call('desk.walkIn', { query });

  await serve(office.guest, 'obraztsov@example.com', MIKHAIL);
  expect(await whose(MIKHAIL)).toMatchObject({ id: null, discount: '0' });
  const record = await recordOf(office, regular);
  expect(record.name).toBe('Образцов Иван Демович');
  expect(record.identifiers.filter(({ doubtful }) => doubtful)).toMatchObject([
    { kind: 'document', holder: MIKHAIL.name, claimNumber: 1 },
    { kind: 'name' },
  ]);
  const { items } = await manager.call('office.customerBlockOffer', { params: { id: regular } });
  expect(items.filter(({ doubt }) => doubt === 'typed')).toHaveLength(2);
  const body = { kind: 'document', value: MIKHAIL.document } as const;
  await manager.call('office.addIdentifier', { params: { id: regular }, body });
  expect(await whose(MIKHAIL)).toMatchObject({ id: regular, discount: '6' });

  const owner = { name: 'Владелец Олег', document: '11 11 111111' };
  const courier = { name: 'Курьеров Пётр', document: '22 22 222222' };
  const account = await serve(office.customer, 'customer@example.com', owner);
  await serve(office.customer, 'customer@example.com', courier);
  expect([(await whose(owner)).id, (await whose(courier)).id]).toEqual([account, null]);
  expect((await recordOf(office, account)).name).toBe(owner.name);

  const typed = (holder: string) =>
    place(office.guest, { email: 'one@example.com', payout: { account: CARD, holder } });
  const id = await customerOf(office, await typed('First Holder'));
  await typed('Second Holder');
  expect((await recordOf(office, id)).name).toBe('First Holder');
  expect((await whose({ id, name: 'First Holder', document: '333333' })).id).toBeNull();
});

test('a deal goes to whoever showed the ID, though a merge was undone meanwhile, and the profit adds up', async () => {
  const { office, cashier, manager } = await openDesk();
  office.pass(60);
  const [regular = 0] = await find(cashier, 'образцов 100001');
  const own = await walkIn(cashier, MIKHAIL);
  await manager.call('office.mergeCustomer', { params: { id: own }, body: { into: regular } });
  const customer = { ...MIKHAIL, id: regular };
  const line = { ...SELL_200_USD, get: '18326' };
  const lines = [line, { from: 'CASHRUB', to: 'CASHUSD', give: '9337', get: '100' }];
  await cashier.call('desk.jointDeal', { body: { lines, customer, discount: '6' } });
  // Against the market's 92.50: 185 in full, then 174 and 87 with the discount.
  const day = office.now.slice(0, 10);
  expect(await manager.call('office.profit', { query: { from: day, to: day } })).toMatchObject({
    margin: '446.00',
    net: '446.00',
  });

  await manager.call('office.unmergeCustomer', { params: { id: own }, body: { from: regular } });
  expect(await refusedDeal(cashier, { ...line, customer, discount: '6' })).toMatchObject({
    code: 'discount_changed',
  });
  expect(await walkIn(cashier, customer)).toBe(own);
  expect((await recordOf(office, regular)).documents).toHaveLength(1);
});

test("a nameless booking, a paper deal and a guest's chat all lead to their customer", async () => {
  const { office, cashier, manager, params } = await openDesk();
  const { give, get, uuid, pickupCode } = await office.guest.call('claims.place', { body: SELL_200_USD });
  expect(await customerOf(office, { uuid })).toBeNull();
  await cashier.call('desk.serveVisit', {
    params: { uuid },
    body: { give, get, pickupCode, customer: MIKHAIL },
  });
  const id = await customerOf(office, { uuid });
  const paper = { ...SELL_200_USD, reference: 'A-1', madeAt: office.now, customer: MIKHAIL };
  await manager.call('office.paperDeal', { params, body: paper });
  expect(await recordOf(office, id)).toMatchObject({ exchanges: 2, turnover: '37000.00' });

  const claim = await place(office.guest);
  const write = (client: Client) =>
    client
      .with({ 'x-chat-secret': randomBytes(32).toString('base64url') })
      .call('chat.sendAboutClaim', { params: claim.params, body: { text: 'Hello' } });
  await write(claim.owner);
  await write(office.guest);
  const {
    results: [stranger, owner],
  } = await cashier.call('desk.chats', { query: { status: 'open' } });
  expect([stranger!.customerId, owner!.customerId]).toEqual([null, await customerOf(office, claim)]);
  expect((await recordOf(office, owner!.customerId!)).chats).toMatchObject([{ id: owner!.id }]);
});
