import { expect, test } from 'vitest';
import { PASSWORD } from '../support/accounts';
import { CARD, complete, payOut } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

/** The cashier, whose balance starts empty, invites a new account. */
async function invite(office: TestOffice, email = 'new@example.com') {
  const { code } = await office.cashier.call('loyalty.referral');
  await office.guest.call('users.signUp', {
    body: { email, password: PASSWORD, referrer: ` ${code.toLowerCase()} ` },
  });
  return office.signIn(email, PASSWORD);
}

async function balance(office: TestOffice) {
  return (await office.cashier.call('loyalty.referral')).balance;
}

test('every account has a code of its own, and keeps it', async () => {
  const { manager, customer } = await openOffice();
  const [first, second] = await Promise.all([
    manager.call('loyalty.referral'),
    manager.call('loyalty.referral'),
  ]);
  expect(first.link).toBe(`obmen://register?ref=${second.code}`);
  expect((await customer.call('loyalty.referral')).code).not.toBe(first.code);
});

test('a reward is a share of the margin left after discounts, booked at completion', async () => {
  const office = await openOffice();
  const invited = await invite(office);
  await complete(office, invited);
  await complete(office, invited, { promocode: 'WELCOME' });
  // 20% of a margin of 1387.50, then of 90% of it.
  expect((await office.cashier.call('loyalty.movements')).results).toMatchObject([
    { status: 'refsucc', amount: '249.75', party: 'n••••@example.com' },
    { status: 'refsucc', amount: '277.50' },
  ]);
  const statistics = await office.cashier.call('loyalty.statistics');
  expect(statistics).toMatchObject({ invited: 1, earned: '527.25' });
  expect(statistics.days).toHaveLength(30);
  expect(statistics.days.at(-1)).toEqual({ date: office.now.slice(0, 10), earned: '527.25' });
});

test('a reward stands once through a bounce, and goes with a reversal', async () => {
  const office = await openOffice();
  const claim = await complete(office, await invite(office));
  const correction = { params: claim.params, body: { reason: 'The bank sent it back' } };
  await office.manager.call('office.bounce', correction);
  expect(await balance(office)).toBe('0.00');
  await payOut(office, claim);
  expect(await balance(office)).toBe('277.50');
  await office.manager.call('office.reverse', correction);
  expect(await balance(office)).toBe('0.00');
  expect((await office.cashier.call('loyalty.movements')).count).toBe(0);
  expect((await office.cashier.call('loyalty.movements', { query: { status: 'refback' } })).count).toBe(2);
});

test('nobody earns from a second account or a claim of their own', async () => {
  const office = await openOffice();
  await complete(office, await invite(office, 'cashier+again@example.com'));
  await complete(office, await invite(office), { email: 'cashier@example.com' });
  await complete(office, office.cashier);
  expect(await office.cashier.call('loyalty.statistics')).toMatchObject({ invited: 1, earned: '0.00' });
});

test('a withdrawal holds the balance until it is rejected, or paid out of the reserve', async () => {
  const office = await openOffice();
  const { customer, manager } = office;
  const body = { amount: '1000', account: CARD };
  const answers = await Promise.all([1, 2].map(() => customer.send('loyalty.withdraw', { body })));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 400]);
  expect(await customer.call('loyalty.referral')).toMatchObject({
    balance: '1881.45',
    held: '1000.00',
    available: '881.45',
  });

  const [first] = (await manager.call('office.withdrawals')).results;
  expect(first).toMatchObject({ account: CARD, email: 'customer@example.com' });
  await manager.call('office.rejectWithdrawal', {
    params: { id: first!.id },
    body: { reason: 'Wrong card' },
  });
  const { id } = await customer.call('loyalty.withdraw', {
    body: { amount: '1881.45', currency: 'SBPRUB', account: '+7 912 345-67-89', memo: 'T-Bank' },
  });
  const { results: withdrawals } = await manager.call('office.withdrawals');
  expect(withdrawals[0]).toMatchObject({ account: '+79123456789', memo: 'T-Bank' });
  const payment = { params: { id }, body: { reference: 'PAY-1' } };
  await manager.call('office.payWithdrawal', payment);
  expect(await manager.refusal('office.payWithdrawal', payment)).toMatchObject({
    status: 409,
    code: 'wrong_status',
  });

  expect(await office.reserve('SBPRUB')).toBe('8998118.55');
  expect(await customer.call('loyalty.referral')).toMatchObject({ balance: '0.00', held: '0.00' });
  expect((await customer.call('loyalty.withdrawals')).results).toMatchObject([
    { status: 'wdsucc', note: 'PAY-1' },
    { status: 'wdfail', note: 'Wrong card', party: '•••• 0004' },
  ]);
  expect((await office.cashier.call('loyalty.withdrawals')).count).toBe(0);
});

test('a withdrawal that one manager has taken is closed to another until it is released', async () => {
  const office = await openOffice();
  const { customer, manager } = office;
  const email = 'second@example.com';
  await manager.call('office.addStaff', { body: { email, password: PASSWORD, staff: 'manager' } });
  const second = await office.signIn(email, PASSWORD);
  const { id } = await customer.call('loyalty.withdraw', { body: { amount: '600', account: CARD } });
  const params = { id };
  const payment = { params, body: { reference: 'PAY-1' } };

  await manager.call('office.takeWithdrawal', { params });
  await manager.call('office.takeWithdrawal', { params });
  expect((await second.call('office.withdrawals')).results).toMatchObject([
    { takenBy: { email: 'manager@example.com' } },
  ]);
  const refusals = await Promise.all([
    second.refusal('office.takeWithdrawal', { params }),
    second.refusal('office.payWithdrawal', payment),
    second.refusal('office.rejectWithdrawal', { params, body: { reason: 'No' } }),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual(['taken', 'taken', 'taken']);

  await second.call('office.releaseWithdrawal', { params });
  await second.call('office.payWithdrawal', payment);
  const paid = await manager.call('office.withdrawals', { query: { status: 'wdsucc' } });
  expect(paid.results[0]).toMatchObject({ id, takenBy: { email } });
  expect((await manager.refusal('office.takeWithdrawal', { params })).code).toBe('wrong_status');
});

test('a withdrawal that a reversal has left uncovered cannot be paid', async () => {
  const office = await openOffice();
  const claim = await complete(office, await invite(office), { give: '2000' });
  const { id } = await office.cashier.call('loyalty.withdraw', { body: { amount: '555', account: CARD } });
  await office.manager.call('office.reverse', { params: claim.params, body: { reason: 'Charged back' } });
  expect((await office.manager.call('office.withdrawals')).results).toMatchObject([
    { obstacle: 'uncovered' },
  ]);
  expect(
    await office.manager.refusal('office.payWithdrawal', { params: { id }, body: { reference: 'PAY-1' } }),
  ).toMatchObject({ code: 'insufficient_balance' });
});

test('a withdrawal to an account that has been listed since cannot be paid', async () => {
  const { customer, manager } = await openOffice();
  const { id } = await customer.call('loyalty.withdraw', { body: { amount: '600', account: CARD } });
  await manager.call('office.addBlock', { body: { kind: 'card', value: CARD, reason: 'Stolen' } });
  expect((await manager.call('office.withdrawals')).results).toMatchObject([{ obstacle: 'blocked' }]);
  expect(
    await manager.refusal('office.payWithdrawal', { params: { id }, body: { reference: 'PAY-1' } }),
  ).toMatchObject({ code: 'blocked' });
  expect((await manager.refusal('office.takeWithdrawal', { params: { id } })).code).toBe('blocked');
});

test("a customer's mistakes in a withdrawal are named by field", async () => {
  const { customer } = await openOffice();
  for (const mistake of [
    { amount: '499' },
    { amount: '600.001' },
    { amount: '5000' },
    { account: '2200' },
    { currency: 'BTC' },
    { currency: 'CASHRUB' },
  ]) {
    const { fields } = await customer.refusal('loyalty.withdraw', {
      body: { amount: '600', account: CARD, ...mistake },
    });
    expect(Object.keys(fields)).toEqual(Object.keys(mistake));
  }
});

test("the ledger's check notices a referral balance that was tampered with", async () => {
  const office = await openOffice({ checkLedger: false });
  await office.service.transact((tx) => tx.db.updateTable('members').set({ earned: 1n }).execute());
  expect((await office.manager.call('office.checkLedger')).problems).toContainEqual(
    expect.stringContaining('referral balance'),
  );
});
