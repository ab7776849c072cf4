import { describe, expect, test } from 'vitest';
import type { NewDeal } from '#shared/desk/calls';
import { addDays } from '#shared/reports/period';
import { CARD, complete, openShift, payOut, place, receive } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const DAY = 86_400;
const OTHER_CARD = '4111111111111111';
const PASSPORT = { name: 'Образцов Тест', document: '45 10 123456' };

/** 1000 USDT is worth 92,500, so two claims reach the threshold for one, and three the period's. */
async function strictOffice() {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { checkClaimFrom: '185000', checkPeriodFrom: '277500' },
  });
  await openShift(office.cashier);
  return office;
}

async function sellDollars({ cashier }: TestOffice, give: string, customer?: NewDeal['customer']) {
  const pair = { from: 'CASHUSD', to: 'CASHRUB' };
  const { get } = await cashier.call('calculator.quote', { body: { ...pair, give } });
  return cashier.send('desk.deal', { body: { ...pair, give, get, customer } });
}

async function statusOf(office: TestOffice, ...[client, wish]: Parameters<typeof place>) {
  return (await receive(office, await place(client, wish))).status;
}

/** Each time under a new address. */
async function collectCash(office: TestOffice, give: string, customer: typeof PASSPORT | null) {
  const claim = await place(office.guest, { to: 'CASHUSD', give, payout: undefined });
  await receive(office, claim);
  await office.cashier.call('desk.payOut', {
    params: claim.params,
    body: { pickupCode: claim.pickupCode, customer },
  });
}

async function approve(office: TestOffice, claim: Awaited<ReturnType<typeof place>>, expiresOn?: string) {
  await receive(office, claim);
  const identity = { ...PASSPORT, expiresOn };
  await office.cashier.call('desk.approveCheck', { params: claim.params, body: { identity } });
  await payOut(office, claim);
}

const large = (account: string, holder?: string) => ({
  give: '2000',
  email: 'known@example.com',
  payout: { account, holder },
});
const flagsOf = async ({ manager }: TestOffice) => (await manager.call('desk.flags')).results;

describe("the period's sum", () => {
  test('follows a card from one address to the next, and an address from one card to the next', async () => {
    const office = await strictOffice();
    const { guest } = office;
    await complete(office, guest, { email: 'first@example.com' });
    await complete(office, guest, { email: 'second@example.com' });
    const elsewhere = { account: OTHER_CARD };
    expect(
      await statusOf(office, guest, { email: 'stranger@example.com', payout: elsewhere, give: '500' }),
    ).toBe('received');
    expect(await statusOf(office, guest, { email: 'third@example.com' })).toBe('verification');
    const fresh = { account: '5555555555554444' };
    expect(await statusOf(office, guest, { email: 'second@example.com', payout: fresh })).toBe(
      'verification',
    );
  });

  test('is judged again when a paid claim is turned to a card that has had its fill', async () => {
    const office = await strictOffice();
    await complete(office, office.guest);
    await complete(office, office.guest);
    const claim = await place(office.guest, { payout: { account: OTHER_CARD } });
    await receive(office, claim);
    const body = { payout: { account: CARD } };
    expect((await claim.owner.call('claims.correctPayout', { params: claim.params, body })).status).toBe(
      'verification',
    );
  });

  test("counts the deals made under a customer's document, and flags the deal that reaches it", async () => {
    const office = await strictOffice();
    await office.manager.call('office.changeSettings', {
      body: { identityDays: 0, checkPeriodFrom: '400000' },
    });
    await approve(office, await place(office.guest, large(CARD)));
    await sellDollars(office, '1500', { name: 'OBRAZTSOV TEST', document: '4510123456' });
    const next = await place(office.guest, { email: 'known@example.com', payout: { account: OTHER_CARD } });
    expect((await next.owner.call('verification.get', { params: next.params })).state).toBe('expected');
    expect(await flagsOf(office)).toEqual([]);
    office.pass(2 * DAY);
    await sellDollars(office, '1000', PASSPORT);
    await sellDollars(office, '100', PASSPORT);
    expect(await flagsOf(office)).toMatchObject([
      { cause: 'period', threshold: '400000.00', parts: { length: 4 } },
    ]);
  });

  test('follows an account that is free text, however it is spaced', async () => {
    const office = await strictOffice();
    await office.service.transact(async (tx) => {
      await tx.db
        .updateTable('currencies')
        .set({ requisite: 'text' })
        .where('code', '=', 'SBERRUB')
        .execute();
      tx.notify({ topic: 'catalogue', to: ['everyone'] });
    });
    for (const account of ['kz 4081 7810', 'KZ-40817810'])
      await complete(office, office.guest, { payout: { account } });
    expect(await statusOf(office, office.guest, { payout: { account: 'Kz40817810' } })).toBe('verification');
  });

  test('is flagged when cash is collected under new addresses with one passport', async () => {
    const office = await strictOffice();
    await office.manager.call('office.changeSettings', { body: { idThreshold: '40000' } });
    for (let day = 0; day < 3; day++) {
      expect(await flagsOf(office)).toEqual([]);
      await collectCash(office, '1100', PASSPORT);
      office.pass(2 * DAY);
    }
    expect(await flagsOf(office)).toMatchObject([{ cause: 'period', parts: { length: 3 } }]);
  });
});

describe('a deal', () => {
  test('needs an unexpired ID from the sum at which a claim is checked, unless an earlier program sends it', async () => {
    const office = await strictOffice();
    expect((await sellDollars(office, '1999', null)).status).toBe(201);
    expect((await sellDollars(office, '2000', null)).body).toMatchObject({
      code: 'id_required',
      detail: "The sum is at least 185,000 RUB: record the customer's ID",
    });
    expect(
      (await sellDollars(office, '2000', { ...PASSPORT, expiresOn: '2020-01-01' })).body.fields,
    ).toHaveProperty(['customer.expiresOn']);
    expect((await sellDollars(office, '2000', PASSPORT)).status).toBe(201);
    expect((await sellDollars(office, '2000')).status).toBe(201);
  });
});

describe('a split sum', () => {
  test('is flagged when its parts reach the threshold within a day, and stops nothing by itself', async () => {
    const office = await strictOffice();
    await office.manager.call('office.changeSettings', { body: { checkPeriodFrom: null } });
    await complete(office, office.guest);
    office.pass(DAY);
    const first = await complete(office, office.guest);
    const second = await place(office.guest);
    expect(await flagsOf(office)).toEqual([]);
    expect((await receive(office, second)).status).toBe('received');
    const third = await complete(office, office.guest);
    const [flag, ...more] = await flagsOf(office);
    expect(more).toEqual([]);
    expect(flag).toMatchObject({ cause: 'split', total: '277500.00' });
    expect(flag!.parts.map(({ claim }) => claim!.number)).toEqual([
      first.number,
      second.number,
      third.number,
    ]);
    expect((await office.manager.call('office.waiting')).flags).toBe(1);

    const { claim } = await office.cashier.call('desk.startCheck', { params: second.params });
    expect(claim.status).toBe('verification');
    const review = { params: { id: flag!.id }, body: { reason: 'Two salaries' } };
    expect((await office.cashier.refusal('desk.reviewFlag', review)).status).toBe(403);
    const stale = { ...review, body: { ...review.body, total: '185000.00' } };
    expect((await office.manager.refusal('desk.reviewFlag', stale)).code).toBe('changed_meanwhile');
    await office.manager.call('desk.reviewFlag', review);
    expect((await office.manager.refusal('desk.reviewFlag', review)).code).toBe('wrong_status');

    await complete(office, office.guest);
    expect(await flagsOf(office)).toEqual([]);
    await complete(office, office.guest);
    expect(await flagsOf(office)).toMatchObject([{ total: '185000.00' }]);
  });

  test("is seen when a paid claim is turned to the first part's card, and in cash that shows an ID", async () => {
    const office = await strictOffice();
    await office.manager.call('office.changeSettings', { body: { idThreshold: '40000' } });
    await complete(office, office.guest);
    const claim = await place(office.guest, { payout: { account: OTHER_CARD } });
    await receive(office, claim);
    await claim.owner.call('claims.correctPayout', {
      params: claim.params,
      body: { payout: { account: CARD } },
    });
    await collectCash(office, '1100', PASSPORT);
    await collectCash(office, '1100', PASSPORT);
    const split = { cause: 'split', threshold: '185000.00', parts: { length: 2 } };
    expect(await flagsOf(office)).toMatchObject([split, split]);
  });

  test('is seen in cash that is collected with no ID, part after part, under new addresses', async () => {
    const office = await strictOffice();
    await collectCash(office, '1100', null);
    expect(await flagsOf(office)).toEqual([]);
    await collectCash(office, '1100', null);
    expect(await flagsOf(office)).toMatchObject([{ cause: 'unnamed', parts: { length: 2 } }]);
  });

  test('is seen in deals from paper by when they were made, and so is a large one with no ID', async () => {
    const office = await strictOffice();
    await office.manager.call('office.changeSettings', { body: { checkPeriodFrom: null } });
    const { id } = (await office.cashier.call('desk.ownShift')).shift!;
    const enter = (dollars: number, daysAgo: number, customer?: typeof PASSPORT) => {
      const madeAt = new Date(Date.parse(office.now) - daysAgo * DAY * 1000).toISOString();
      const sums = { from: 'CASHUSD', to: 'CASHRUB', give: String(dollars), get: String(dollars * 91) };
      return office.manager.call('office.paperDeal', {
        params: { id },
        body: { ...sums, madeAt, reference: `P${daysAgo}`, customer },
      });
    };
    await enter(1100, 2, PASSPORT);
    await enter(1100, 5, PASSPORT);
    expect(await flagsOf(office)).toEqual([]);
    await enter(1100, 4.9, PASSPORT);
    await enter(2100, 1);
    expect(await flagsOf(office)).toMatchObject([
      { cause: 'unnamed', parts: { length: 1 } },
      { cause: 'split', parts: { length: 2 } },
    ]);
  });

  test('is seen in large deals with no ID that follow one another, and not in small or distant ones', async () => {
    const office = await strictOffice();
    for (let deal = 0; deal < 6; deal++) await sellDollars(office, '400', null);
    await sellDollars(office, '1500', null);
    office.pass(3600);
    await sellDollars(office, '1500', null);
    expect(await flagsOf(office)).toEqual([]);
    await sellDollars(office, '1500', null);
    expect(await flagsOf(office)).toMatchObject([
      { cause: 'unnamed', customerId: null, parts: { length: 2 } },
    ]);
  });
});

describe('an approved identity', () => {
  test("holds for an account's payouts in that name, until the set time runs out or staff withdraw it", async () => {
    const office = await strictOffice();
    const { customer, cashier, manager } = office;
    await manager.call('office.changeSettings', { body: { identityDays: 10 } });
    const approved = await place(customer, large(CARD, 'Test Obraztsov'));
    await approve(office, approved);
    expect(await customer.call('verification.thresholds')).toEqual([]);
    expect(await statusOf(office, customer, large(OTHER_CARD, 'Иной Получатель'))).toBe('verification');
    expect(await statusOf(office, customer, large(OTHER_CARD))).toBe('verification');

    const covered = await place(customer, large(OTHER_CARD, 'OBRAZTSOV TEST'));
    expect((await receive(office, covered)).status).toBe('received');
    const body = { payout: { account: OTHER_CARD, holder: 'Иной Получатель' } };
    expect((await customer.call('claims.correctPayout', { params: covered.params, body })).status).toBe(
      'verification',
    );

    office.pass(10 * DAY);
    expect(await statusOf(office, customer, large(CARD, 'Test Obraztsov'))).toBe('verification');
    await manager.call('office.changeSettings', { body: { identityDays: 30 } });
    const { customerId } = await office.service.database.reader
      .selectFrom('identities')
      .select('customerId')
      .executeTakeFirstOrThrow();
    expect(await cashier.call('desk.identities', { params: { id: customerId } })).toMatchObject([
      { name: PASSPORT.name, claimNumber: approved.number },
    ]);
    await cashier.call('desk.withdrawIdentities', { params: { id: customerId } });
    expect(await statusOf(office, customer, large(CARD, 'Test Obraztsov'))).toBe('verification');
  });

  test("holds for a guest's approved card alone, and no longer than the document", async () => {
    const office = await strictOffice();
    const { guest } = office;
    await approve(
      office,
      await place(guest, large(CARD, PASSPORT.name)),
      addDays(office.now.slice(0, 10), 3),
    );
    expect(await statusOf(office, guest, large(OTHER_CARD, PASSPORT.name))).toBe('verification');
    expect(await statusOf(office, guest, large(CARD, PASSPORT.name))).toBe('received');
    office.pass(5 * DAY);
    expect(await statusOf(office, guest, large(CARD, PASSPORT.name))).toBe('verification');
  });

  test("does not come to cover a card in another's name", async () => {
    const office = await strictOffice();
    await approve(office, await place(office.customer, large(CARD, 'Иной Получатель')));
    expect(await statusOf(office, office.customer, large(CARD))).toBe('verification');
  });
});
