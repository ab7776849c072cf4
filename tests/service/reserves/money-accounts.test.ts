import { describe, expect, test } from 'vitest';
import { checkOf } from '../health/support';
import { CARD, newClaimOf, payOut, place, receive } from '../support/claims';
import { openOffice, signInEveryone, type TestOffice } from '../support/office';

const currency = 'SBERRUB';
const reason = 'A test';
const fromCard = (give = '10000') => ({ from: currency, to: 'USDTTRC20', give });
const on = (accountId: number, amount: string) => ({ currency, amount, accountId });

/** The demo's account with its 18,000,000, and a second one with 100,000 of them. */
async function twoCards() {
  const office = await openOffice();
  const { manager } = office;
  const first = (await accountsOf(office))[0]!.id;
  const body = { account: '4111111111111111' };
  const second = (await manager.call('office.addDepositAccount', { params: { code: currency }, body })).id;
  await manager.call('office.book', {
    body: { kind: 'transfer', paid: on(first, '100000'), got: on(second, '100000') },
  });
  const change = (id: number, changes: object) =>
    manager.call('office.changeDepositAccount', { params: { id }, body: changes });
  return { office, manager, first, second, change };
}

async function accountsOf({ manager }: TestOffice) {
  return (await manager.call('office.moneyAccounts')).filter((account) => account.currency === currency);
}

const balances = async (office: TestOffice) =>
  (await accountsOf(office)).map(({ balance }) => Number(balance));
const unassigned = async ({ manager }: TestOffice) =>
  Number((await manager.call('office.reserves')).find((stock) => stock.currency === currency)!.unassigned);

async function givenAccount(office: TestOffice, give?: string) {
  const { params } = await place(office.guest, fromCard(give));
  return (await office.cashier.call('desk.claim', { params })).depositAccountId;
}

describe('postings', () => {
  test("a payment comes to its claim's account, and its refund leaves from there", async () => {
    const { office, first, change } = await twoCards();
    await change(first, { enabled: false });
    const claim = await place(office.guest, fromCard());
    await receive(office, claim);
    expect(await balances(office)).toEqual([17_900_000, 110_000]);
    await office.cashier.call('desk.requestRefund', { params: claim.params, body: { account: CARD } });
    await office.cashier.call('desk.refund', {
      params: claim.params,
      body: { account: CARD, reference: 'R' },
    });
    expect(await balances(office)).toEqual([17_900_000, 100_000]);
  });

  test('a payout leaves a paying account that covers it, and a bounce returns there', async () => {
    const { office, manager, first, second, change } = await twoCards();
    await change(first, { pays: false });
    const claim = await place(office.guest);
    await receive(office, claim);
    expect((await payOut(office, claim)).paidFromId).toBe(second);
    expect(await balances(office)).toEqual([17_900_000, 8917.5]);
    await change(first, { pays: true });
    await manager.call('office.bounce', { params: claim.params, body: { reason } });
    expect(await balances(office)).toEqual([17_900_000, 100_000]);
  });

  test('a payout is never refused for its account: it is unassigned, or overdraws the named one and is reported', async () => {
    const { office, first, second, change } = await twoCards();
    await change(first, { pays: false });
    const [one, other] = [
      await place(office.guest, { give: '2000' }),
      await place(office.guest, { give: '2000' }),
    ];
    for (const claim of [one, other]) await receive(office, claim);
    expect((await payOut(office, one)).paidFromId).toBeNull();
    expect(await unassigned(office)).toBe(-Number(one.get));
    expect(await checkOf(office, 'accountBalances')).toMatchObject({ state: 'ok' });

    await office.cashier.call('desk.payOut', {
      params: other.params,
      body: { reference: 'P', accountId: second },
    });
    expect(await balances(office)).toEqual([17_900_000, 100_000 - Number(other.get)]);
    expect(await checkOf(office, 'accountBalances')).toMatchObject({ state: 'failing' });
  });

  test('a referral withdrawal leaves the named account', async () => {
    const { office, manager, second } = await twoCards();
    const { id } = await office.customer.call('loyalty.withdraw', {
      body: { amount: '1000', account: CARD },
    });
    await manager.call('office.payWithdrawal', {
      params: { id },
      body: { reference: 'W', accountId: second },
    });
    expect(await balances(office)).toEqual([17_900_000, 99_000]);
  });

  test('a transfer moves held money too, but no more than its account has, and only between two named accounts', async () => {
    const { office, manager, first, second } = await twoCards();
    await place(office.guest);
    const transfer = (paid: object, got: object) =>
      manager.send('office.book', { body: { kind: 'transfer', paid, got } as never });
    const unnamed = { currency, amount: '1' };
    expect((await transfer(on(second, '100000.01'), on(first, '1'))).body.code).toBe('insufficient_reserve');
    expect((await transfer(on(first, '1'), on(first, '1'))).status).toBe(400);
    expect((await transfer(unnamed, unnamed)).status).toBe(400);
    expect((await transfer(on(1, '1'), on(first, '1'))).body.fields).toHaveProperty(['paid.accountId']);
    await transfer(on(second, '100000'), on(first, '100000'));
    expect((await transfer(on(first, '18000000'), on(second, '17999950'))).body).toMatchObject({
      cost: '50.00',
      paid: { accountId: first },
      got: { accountId: second },
    });
    expect(await balances(office)).toEqual([0, 17_999_950]);
  });

  test("an expense keeps its category, an old program's is `other`, and a fee is the bank's", async () => {
    const { office, manager, second } = await twoCards();
    const paid = on(second, '100');
    for (const [body, category] of [
      [{ kind: 'expense', paid, note: reason, category: 'rent' }, 'rent'],
      [{ kind: 'expense', paid, note: reason }, 'other'],
      [{ kind: 'payout_fee', paid }, 'bank'],
    ] as const)
      expect(await manager.call('office.book', { body })).toMatchObject({ category });
    expect(await balances(office)).toEqual([17_900_000, 99_700]);
  });

  test("an account's statement has its own balances, and the reserve's has those of all its accounts", async () => {
    const { manager, first, second } = await twoCards();
    await manager.call('office.book', { body: { kind: 'expense', paid: on(second, '100'), note: reason } });
    await manager.call('office.book', { body: { kind: 'expense', paid: on(first, '5'), note: reason } });
    expect(
      await manager.call('office.moneyAccountEntries', { params: { id: second }, query: {} }),
    ).toMatchObject({
      count: 2,
      results: [{ balanceAfter: '99900.00' }, { kind: 'transfer', balanceAfter: '100000.00' }],
    });
    expect(
      await manager.call('office.statement', { params: { currency }, query: { size: 1, page: 2 } }),
    ).toMatchObject({
      count: 5,
      results: [{ accountId: second, amount: '-100.00', balanceAfter: '17999900.00' }],
    });
  });
});

describe('unassigned money', () => {
  test('is shared out, and no further than to zero', async () => {
    const { office, manager, first, second } = await twoCards();
    const params = { currency };
    await manager.call('office.adjustReserve', { params, body: { amount: '1000', reason } });
    const share = async (...shares: [number, string][]) => {
      const body = { shares: shares.map(([accountId, amount]) => ({ accountId, amount })) };
      return (await manager.send('office.shareOut', { params, body })).status;
    };
    expect([await share([first, '1000.01']), await share([first, '-1']), await share([1, '1'])]).toEqual([
      409, 409, 400,
    ]);
    expect(await share([first, '0'])).toBe(400);
    expect(await share([first, '-200'], [second, '900'])).toBe(201);
    expect([await unassigned(office), ...(await balances(office))]).toEqual([300, 17_899_800, 100_900]);
  });

  test("moves into its currency's first account, and so does the reversal of an older entry", async () => {
    const { manager } = await openOffice();
    const code = 'TBANKRUB';
    await manager.call('office.addCurrency', {
      body: { code, name: 'Т-Банк', nameEn: '', asset: 'RUB', kind: 'bank', scale: 2, requisite: 'card' },
    });
    await manager.call('office.adjustReserve', {
      params: { currency: code },
      body: { amount: '500', reason },
    });
    const paid = { currency: code, amount: '100' };
    const { id } = await manager.call('office.book', { body: { kind: 'expense', paid, note: reason } });
    await manager.call('office.addDepositAccount', { params: { code }, body: { account: CARD } });
    await manager.call('office.reverseBooking', { params: { id }, body: { reason } });
    expect((await manager.call('office.moneyAccounts')).at(-1)).toMatchObject({
      currency: code,
      balance: '500.00',
    });
  });
});

describe('limits', () => {
  test('an unpaid claim takes room until it lapses, and one that fits nowhere is refused', async () => {
    const { office, first, second, change } = await twoCards();
    await change(first, { dailySum: '25000' });
    await change(second, { dailyCount: 1 });
    expect(await givenAccount(office, '30000')).toBe(second);
    expect([await givenAccount(office), await givenAccount(office)]).toEqual([first, first]);
    expect(await accountsOf(office)).toMatchObject([
      { room: '5000.00', awaited: { sum: '20000.00', count: 2 } },
      { room: '0.00' },
    ]);
    const body = await newClaimOf(office.guest, fromCard());
    expect((await office.guest.refusal('claims.place', { body })).code).toBe('no_deposit_account');
    office.pass(3600);
    expect(await accountsOf(office)).toMatchObject([{ room: '25000.00' }, { room: null }]);
  });

  test("a payment takes room for the office's day and month, unless it is voided", async () => {
    const { office, manager, first, change } = await twoCards();
    await change(first, { dailySum: '30000', monthlySum: '35000' });
    const roomAt = async (now: string) => {
      office.now = now;
      return (await accountsOf(office))[0]!.room;
    };
    const paidAt = (arrivedAt: string) =>
      office.cashier.call('desk.recordUnmatched', {
        body: { ...on(first, '10000'), reference: arrivedAt, arrivedAt },
      });
    await office.manager.call('office.changeSettings', { body: { accessTtlSeconds: 365 * 86_400 } });
    await signInEveryone(office);
    // Moscow's midnight is at 21:00 UTC.
    const month = new Date(Date.parse(office.now) + 31 * 86_400_000).toISOString().slice(0, 7);
    office.now = `${month}-10T20:59:00.000Z`;
    await paidAt(`${month}-01T00:00:00.000Z`);
    const { id } = await paidAt(`${month}-09T21:00:00.000Z`);
    await paidAt(`${month}-09T20:59:59.000Z`);
    expect(await accountsOf(office)).toMatchObject([
      { today: { count: 1 }, thisMonth: { count: 3 }, room: '5000.00' },
      {},
    ]);
    await manager.call('office.voidUnmatched', { params: { id }, body: { reason } });
    expect(await roomAt(office.now)).toBe('15000.00');
    expect(await roomAt(new Date(Date.parse(office.now) + 31 * 86_400_000).toISOString())).toBe('30000.00');
  });

  test('a frozen account is given to no claim, and the manager is told when none has room', async () => {
    const { office, first, second, change } = await twoCards();
    await change(first, { frozen: true });
    await change(second, { monthlyCount: 2 });
    expect(await givenAccount(office)).toBe(second);
    expect(await checkOf(office, 'accountRoom')).toMatchObject({ state: 'ok' });
    expect(await givenAccount(office)).toBe(second);
    expect(await checkOf(office, 'accountRoom')).toMatchObject({ state: 'failing' });
    await change(second, { monthlyCount: null });
    expect(await checkOf(office, 'accountRoom')).toMatchObject({ state: 'ok' });
  });
});

describe('freezing', () => {
  const available = async ({ guest }: TestOffice) =>
    (await guest.call('calculator.reserves')).find((reserve) => reserve.currency === currency)!.available;

  test("a frozen account's money is promised to nobody, and is still the office's worth", async () => {
    const { office, manager, first, change } = await twoCards();
    const { worth } = await manager.call('office.balanceSheet', { query: {} });
    const body = await newClaimOf(office.guest, { give: '2000' });
    await change(first, { frozen: true });
    expect(await available(office)).toBe('100000.00');
    expect((await manager.call('office.reserves')).find((one) => one.currency === currency)).toMatchObject({
      balance: '18000000.00',
      frozen: '17900000.00',
      available: '100000.00',
    });
    expect((await office.guest.refusal('claims.place', { body })).code).toBe('insufficient_reserve');
    expect(await manager.call('office.balanceSheet', { query: {} })).toMatchObject({ worth });
    await change(first, { frozen: false });
    await office.guest.call('claims.place', { body });
  });

  test('a freeze that leaves claims uncovered is reported, and the account can still be emptied', async () => {
    const { office, manager, first, second, change } = await twoCards();
    const claim = await place(office.guest, { give: '2000' });
    await receive(office, claim);
    await change(first, { frozen: true });
    expect(await checkOf(office, 'overdrawn')).toMatchObject({ state: 'failing' });

    const spend = async (paid: object) =>
      (await manager.send('office.book', { body: { kind: 'expense', paid, note: reason } as never })).status;
    expect([await spend(on(second, '1')), await spend(on(first, '17900000.01'))]).toEqual([409, 409]);
    expect(await spend(on(first, '17000000'))).toBe(201);
    await manager.call('office.book', {
      body: { kind: 'transfer', paid: on(first, '900000'), got: on(second, '900000') },
    });
    expect(Number(await available(office))).toBe(1_000_000 - Number(claim.get));
    expect((await payOut(office, claim)).paidFromId).toBe(second);
  });

  test('a frozen account is marked on the claims that name it, and a payment that comes anyway is recorded there', async () => {
    const { office, first, change } = await twoCards();
    const claim = await place(office.guest, fromCard());
    const deposit = async () => (await office.guest.call('claims.get', { params: claim.params })).deposit;
    expect(await deposit()).not.toHaveProperty('frozen');
    await change(first, { frozen: true });
    expect(await deposit()).toMatchObject({ frozen: true });
    await receive(office, claim);
    expect(await balances(office)).toEqual([17_910_000, 100_000]);
  });
});
