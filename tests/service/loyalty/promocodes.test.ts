import { expect, test } from 'vitest';
import { later } from '#server/clock';
import { complete, newClaimOf, payOut, place, receive } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const wish = { from: 'USDTTRC20', to: 'SBERRUB', give: '1000' };
const promocode = 'HALF';

async function officeWith(terms = {}) {
  const office = await openOffice();
  await office.manager.call('office.addPromocode', { body: { code: promocode, value: '50', ...terms } });
  return office;
}

async function used(office: TestOffice) {
  return (await office.manager.call('office.promocodes')).results[0]!.used;
}

test('a code shows its effect in money, whatever its case and spaces', async () => {
  const { guest } = await officeWith();
  expect(
    await guest.call('calculator.quote', { body: { ...wish, promocode: ' ha\u00a0lf ' } }),
  ).toMatchObject({
    get: '91776.25',
    saving: '693.75',
  });
  const claim = await place(guest, { promocode: 'h a l f' });
  expect(claim).toMatchObject({ get: '91776.25', promocode: { code: 'HALF', lost: false } });
  expect((await guest.call('claims.get', { params: claim.params })).promocode).toBeNull();
});

test('a discount and a code together never sell below the base rate', async () => {
  const office = await officeWith({ value: '90' });
  await office.manager.call('office.changeSettings', {
    body: { tiers: [{ turnover: '0', discount: '30' }] },
  });
  expect(await office.customer.call('calculator.quote', { body: { ...wish, promocode } })).toMatchObject({
    out: '92.5',
    saving: '971.25',
  });
});

test('each refusal of a code says why', async () => {
  const office = await openOffice();
  const reasons = {
    'switched off': { enabled: false },
    'not valid yet': { startsAt: later(office.now, 60) },
    expired: { endsAt: office.now },
    'this direction': { directions: [{ from: 'BTC', to: 'SBERRUB' }] },
    'no such': null,
  };
  for (const [code, terms] of Object.entries(reasons)) {
    if (terms) await office.manager.call('office.addPromocode', { body: { code, value: '10', ...terms } });
    const order = { ...(await newClaimOf(office.guest)), promocode: code };
    const refused = { status: 400, fields: { promocode: [expect.stringContaining(code)] } };
    expect(
      await office.guest.refusal('calculator.quote', { body: { ...wish, promocode: code } }),
    ).toMatchObject(refused);
    expect(await office.guest.refusal('claims.place', { body: order })).toMatchObject(refused);
  }
});

test('of many who reach for the last use at once, one gets it', async () => {
  const office = await officeWith({ totalCap: 1 });
  const orders = await Promise.all(Array.from({ length: 8 }, () => newClaimOf(office.guest, { promocode })));
  const answers = await Promise.all(orders.map((body) => office.guest.send('claims.place', { body })));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    201, 400, 400, 400, 400, 400, 400, 400,
  ]);
  expect(await used(office)).toBe(1);
});

test("a customer's cap counts the account and the e-mail address", async () => {
  const office = await officeWith({ customerCap: 1 });
  const order = await newClaimOf(office.guest, { promocode });
  await place(office.customer, { promocode, email: 'first@example.com' });
  const already = { fields: { promocode: ['You have already used this promo code'] } };
  expect(await office.customer.refusal('claims.place', { body: order })).toMatchObject(already);
  expect(
    await office.guest.refusal('claims.place', { body: { ...order, email: 'FIRST@example.com' } }),
  ).toMatchObject(already);
  await office.guest.call('claims.place', { body: order });
});

test('a claim that is cancelled, expires or is reversed gives the use back, and a bounce does not', async () => {
  const office = await officeWith({ totalCap: 1, customerCap: 1 });
  const cancelled = await place(office.customer, { promocode });
  await cancelled.owner.call('claims.cancel', { params: cancelled.params });
  await place(office.customer, { promocode });
  office.pass(901);
  const claim = await complete(office, office.customer, { promocode });
  const correction = { params: claim.params, body: { reason: 'A mistake' } };
  await office.manager.call('office.bounce', correction);
  expect(await used(office)).toBe(1);
  await payOut(office, claim);
  await office.manager.call('office.reverse', correction);
  expect(await used(office)).toBe(0);
});

test('a late payment takes the use again while one is left', async () => {
  const office = await officeWith({ totalCap: 1 });
  const claim = await place(office.guest, { promocode });
  office.pass(901);
  expect((await receive(office, claim)).offer?.get).toBe('91776.25');
  expect(await used(office)).toBe(1);
});

test.each(['late', 'on time'])(
  'money that came %s for a lapsed claim is priced without a code that has gone',
  async (when) => {
    const office = await officeWith({ totalCap: 1 });
    const claim = await place(office.guest, { promocode });
    office.pass(901);
    await place(office.guest, { promocode });
    const reopened = await receive(office, claim, claim.give, when === 'late' ? undefined : claim.createdAt);
    expect(reopened).toMatchObject({ offer: { get: '91082.50' }, promocode: { lost: true } });
    expect(await claim.owner.call('claims.accept', { params: claim.params })).toMatchObject({
      get: '91082.50',
    });
    await claim.owner.call('claims.requestRefund', { params: claim.params });
    expect(await used(office)).toBe(1);
  },
);

test('an account lists the codes on offer and its own, never a secret one', async () => {
  const office = await officeWith({ customerCap: 1 });
  const listed = async () =>
    (await office.customer.call('loyalty.promocodes')).results.map(({ code, state }) => `${code} ${state}`);
  expect(await listed()).toEqual(['WELCOME active', 'TETHER active']);
  await place(office.customer, { promocode });
  expect(await listed()).toEqual(['HALF used_up', 'WELCOME active', 'TETHER active']);
});

test('guessing codes is slowed, at the quote and at the claim alike', async () => {
  const office = await officeWith();
  const order = await newClaimOf(office.guest);
  await Promise.all(
    Array.from({ length: 30 }, (_, guess) => [
      office.guest.refusal('calculator.quote', { body: { ...wish, promocode: `Q${guess}` } }),
      office.guest.refusal('claims.place', { body: { ...order, promocode: `C${guess}` } }),
    ]).flat(),
  );
  expect(await office.guest.refusal('calculator.quote', { body: { ...wish, promocode } })).toMatchObject({
    status: 429,
  });
  await place(office.guest);
  office.pass(601);
  await place(office.guest, { promocode });
});

test("a manager's mistakes in a code are named by field", async () => {
  const office = await officeWith();
  const mistakes = {
    code: { code: 'ha lf' },
    value: { value: '0' },
    endsAt: { startsAt: office.now, endsAt: office.now },
    directions: { directions: [{ from: 'BTC', to: 'BTC' }] },
  };
  for (const [field, mistake] of Object.entries(mistakes)) {
    const { fields } = await office.manager.refusal('office.addPromocode', {
      body: { code: 'NEW', value: '5', ...mistake },
    });
    expect(Object.keys(fields)).toEqual([field]);
  }
});
