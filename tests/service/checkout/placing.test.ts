import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { CARD, newClaimOf, place, TRON_ADDRESS } from '../support/claims';
import { changeDirection, leaveReserve } from '../support/directions';
import { openOffice } from '../support/office';

test('a new claim is answered just as it is read afterwards', async () => {
  const { guest } = await openOffice();
  const { secret: _, params, owner, ...placed } = await place(guest);
  expect(await owner.call('claims.get', { params })).toEqual(placed);
});

test('claims of the same moment get valid uuids that share only their time', async () => {
  const { guest, now } = await openOffice();
  const uuids = [(await place(guest)).uuid, (await place(guest)).uuid];
  for (const uuid of uuids) {
    expect(z.uuidv7().safeParse(uuid).success).toBe(true);
    expect(parseInt(uuid.replace('-', '').slice(0, 12), 16)).toBe(Date.parse(now));
  }
  expect(new Set(uuids.map((uuid) => uuid.slice(-12))).size).toBe(2);
});

describe('the figures of a claim', () => {
  test('are booked exactly as the customer saw them, down to 99.5% of their value', async () => {
    const { guest } = await openOffice();
    const order = await newClaimOf(guest);
    expect((await guest.call('claims.place', { body: { ...order, get: '90627.09' } })).get).toBe('90627.09');
    for (const get of ['90627.08', '91082.51']) {
      expect(await guest.refusal('claims.place', { body: { ...order, get } })).toMatchObject({
        status: 409,
        code: 'rate_changed',
        quote: { get: '91082.50' },
      });
    }
  });

  test('are refused with a fresh quote once the rate has moved, while a placed claim keeps its own', async () => {
    const office = await openOffice();
    const order = await newClaimOf(office.guest);
    const earlier = await place(office.guest);
    await changeDirection(office, { out: '90' });
    expect(await office.guest.refusal('claims.place', { body: order })).toMatchObject({
      code: 'rate_changed',
      quote: { give: '1000.000000', get: '88620.00' },
    });
    expect((await office.guest.call('claims.get', earlier)).get).toBe('91082.50');
  });

  test('come from a quote of either side, in every direction of the demo', async () => {
    const { guest, manager } = await openOffice();
    await manager.call('office.changeSettings', {
      body: { claimsPerMinute: 1000, customersPerAddress: 1000 },
    });
    const { directions } = await guest.call('calculator.directions');
    const toCardOrCash = directions.filter(({ to }) => /^(SBER|CASH)/.test(to));
    for (const { from, to, min } of toCardOrCash) {
      const byGive = await newClaimOf(guest, {
        from,
        to,
        give: (Number(min) * 3).toFixed(Number(min) < 1 ? 4 : 0),
      });
      const { give, get } = await guest.call('calculator.quote', { body: { from, to, get: byGive.get } });
      for (const body of [byGive, { ...byGive, give, get }]) {
        expect(await guest.call('claims.place', { body })).toMatchObject({ give: body.give, get: body.get });
      }
    }
    expect(toCardOrCash.length).toBeGreaterThan(20);
  });
});

test('bad input is refused with 400 and the field at fault', async () => {
  const { guest } = await openOffice();
  const order = await newClaimOf(guest);
  const cash = await newClaimOf(guest, { from: 'CASHRUB', to: 'CASHUSD', give: '10000' });
  const cases: [string, object][] = [
    ['give', { ...order, give: '9', get: '790.01' }],
    ['give', { ...order, give: '50001' }],
    ['give', { ...order, give: '1000.0000001' }],
    ['give', { ...order, give: 1000 }],
    ['give', { ...order, give: '1e3' }],
    ['give', { ...order, give: '-1000' }],
    ['give', { ...order, give: '9'.repeat(18) }],
    ['get', { ...order, get: '0' }],
    ['get', { ...cash, get: '106.50' }],
    ['email', { ...order, email: 'nobody' }],
    ['to', { ...order, to: 'NOPE' }],
    ['from', { ...order, from: 'NOPE' }],
    ['payout.account', { ...order, payout: undefined }],
    ['payout.account', { ...order, payout: { account: '2200000000000005' } }],
    ['payout.account', { ...order, payout: { account: TRON_ADDRESS } }],
    ['payout.holder', { ...order, payout: { account: CARD, holder: 'a\0b' } }],
    ['branchId', { ...cash, branchId: 99 }],
  ];
  for (const [field, body] of cases) {
    const { status, fields } = await guest.refusal('claims.place', { body });
    expect([status, Object.keys(fields)], JSON.stringify(body)).toEqual([400, [field]]);
  }
});

test('a pasted card and a sloppy e-mail are stored in their clean spelling', async () => {
  const { guest } = await openOffice();
  const claim = await place(guest, {
    email: ' Guest@Example.COM ',
    payout: { account: '2200 0000-0000 0004' },
  });
  expect(claim).toMatchObject({ email: 'guest@example.com', payout: { account: CARD } });
});

test('a closed direction and maintenance stop new claims, and open ones go on', async () => {
  const office = await openOffice();
  const order = await newClaimOf(office.guest);
  const open = await place(office.guest);
  await office.manager.call('office.changeSettings', { body: { maintenance: true } });
  expect(await office.guest.refusal('claims.place', { body: order })).toMatchObject({
    status: 503,
    code: 'maintenance',
  });
  expect((await open.owner.call('claims.reportPaid', open)).status).toBe('paid_reported');

  await office.manager.call('office.changeSettings', { body: { maintenance: false } });
  await changeDirection(office, { enabled: false });
  expect((await office.guest.refusal('claims.place', { body: order })).fields).toHaveProperty('to');
});

test('of 50 claims at once for a reserve that covers 10, exactly 10 succeed', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', { body: { unpaidPercentPerAddress: 100 } });
  await leaveReserve(office, 'SBERRUB', '910825');
  const orders = await Promise.all(Array.from({ length: 50 }, () => newClaimOf(office.guest)));
  const answers = await Promise.all(orders.map((body) => office.guest.send('claims.place', { body })));
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(10);
  expect(answers.filter(({ body }) => body.code === 'insufficient_reserve')).toHaveLength(40);
  expect(await office.reserve('SBERRUB')).toBe('0.00');
});

describe('deposit accounts', () => {
  test('are dealt out in turn, are never paid out to, and the desk hears of equal sums on one', async () => {
    const { service, guest, cashier } = await openOffice();
    await service.transact(async (tx) => {
      await tx.db
        .insertInto('depositAccounts')
        .values({ currency: 'USDTTRC20', account: TRON_ADDRESS, holder: '', enabled: true })
        .execute();
      tx.notify({ topic: 'catalogue', to: [] });
    });
    const [first, second, third] = [await place(guest), await place(guest), await place(guest)];
    expect(second.deposit!.account).not.toBe(first.deposit!.account);
    expect(third.deposit).toMatchObject({ account: first.deposit!.account, reference: `OB-${third.number}` });
    expect((await cashier.call('desk.claim', first)).equalSums).toEqual([third.number]);
    expect((await cashier.call('desk.claim', second)).equalSums).toEqual([]);

    const toOwn = await newClaimOf(guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '10000' });
    expect((await guest.refusal('claims.place', { body: toOwn })).fields['payout.account'][0]).toMatch(
      /office's own/,
    );
  });
});

describe('guests cannot lock up the reserve', () => {
  test('one customer has only so many unpaid claims, by e-mail or by account', async () => {
    const { guest, customer, manager } = await openOffice();
    await manager.call('office.changeSettings', { body: { openClaimsPerCustomer: 1 } });
    const first = await place(guest, { email: 'one@example.com' });
    const again = { body: await newClaimOf(guest, { email: 'ONE@example.com' }) };
    expect(await guest.refusal('claims.place', again)).toMatchObject({
      status: 429,
      code: 'too_many_open_claims',
    });
    await first.owner.call('claims.cancel', first);
    await guest.call('claims.place', again);

    await place(customer);
    expect((await customer.refusal('claims.place', { body: await newClaimOf(customer) })).status).toBe(429);
  });

  test('one address serves many customers, up to its own cap', async () => {
    const { guest, manager } = await openOffice();
    await manager.call('office.changeSettings', {
      body: { openClaimsPerCustomer: 1, customersPerAddress: 3 },
    });
    await Promise.all([place(guest), place(guest), place(guest)]);
    expect((await guest.refusal('claims.place', { body: await newClaimOf(guest) })).code).toBe(
      'too_many_open_claims',
    );
  });

  test('one address places only so many a minute, and is told when to come back', async () => {
    const office = await openOffice();
    await office.manager.call('office.changeSettings', { body: { claimsPerMinute: 2 } });
    await Promise.all([place(office.guest), place(office.guest)]);
    office.pass(20);
    const { status, headers } = await office.guest.send('claims.place', {
      body: await newClaimOf(office.guest),
    });
    expect([status, headers.get('retry-after')]).toEqual([429, '40']);
    office.pass(40);
    await place(office.guest);
  });

  test('with the captcha on, a claim needs a solved one, which counts once', async () => {
    const { guest, manager } = await openOffice();
    await manager.call('office.changeSettings', { body: { captchaClaim: true } });
    const challenge: any = await guest.call('claims.captcha');
    const solution = (await solveChallenge({ challenge, deriveKey }))!;
    const placeWith = async (answer: object | undefined) =>
      guest.send('claims.place', {
        body: { ...(await newClaimOf(guest)), captcha: answer && btoa(JSON.stringify(answer)) },
      });

    const forged = { challenge, solution: { ...solution, derivedKey: '00'.repeat(32) } };
    const unsigned = { challenge: { parameters: challenge.parameters }, solution };
    for (const answer of [undefined, {}, forged, unsigned])
      expect((await placeWith(answer)).body.fields).toHaveProperty('captcha');
    expect((await placeWith({ challenge, solution })).status).toBe(201);
    expect((await placeWith({ challenge, solution })).body.fields).toHaveProperty('captcha');
  });
});

test("a saved phone number keeps its bank, which the cashier sees on the number's claims", async () => {
  const { customer, cashier } = await openOffice();
  const { id } = await customer.call('cards.save', {
    body: { currency: 'SBPRUB', account: '8 912 345-67-89' },
  });
  const named = await customer.call('cards.rename', { params: { id }, body: { label: '', memo: 'T-Bank' } });
  expect(named.bank).toBe('T-Bank');
  const body = { ...(await newClaimOf(customer, { to: 'SBPRUB' })), payout: null, cardId: id };
  const { uuid } = await customer.call('claims.place', { body });
  const { payout } = await cashier.call('desk.claim', { params: { uuid } });
  expect(payout).toEqual({ account: '+79123456789', memo: 'T-Bank' });
});
