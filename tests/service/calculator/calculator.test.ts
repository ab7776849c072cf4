import { expect, test } from 'vitest';
import { openOffice } from '../support/office';

const params = { from: 'USDTTRC20', to: 'SBERRUB' };

test("the calculator's calls agree with one another", async () => {
  const { guest, customer } = await openOffice();
  const { currencies, directions } = await guest.call('calculator.directions');
  expect(currencies).toContainEqual(
    expect.objectContaining({ code: 'CASHUSD', kind: 'cash', scale: 2, step: '1' }),
  );
  const pair = await guest.call('calculator.pair', { params });
  expect(pair).toMatchObject({ in: '1', out: '91.1125', fee: '30.00' });
  expect(directions).toContainEqual(pair);
  expect(await customer.call('calculator.course', { params })).toMatchObject(pair);

  expect(await guest.call('calculator.from')).toEqual(currencies);
  const targets = await guest.call('calculator.to', { params });
  expect(targets.map(({ code }) => code)).toEqual(
    directions.filter(({ from }) => from === params.from).map(({ to }) => to),
  );
  expect((await guest.call('calculator.reserves')).map(({ currency }) => currency)).toEqual(
    currencies.map(({ code }) => code),
  );
  expect(await guest.call('calculator.settings')).toMatchObject({
    captchaClaim: false,
    office: { demo: true },
  });
  expect(await guest.call('calculator.tech')).toMatchObject({ maintenance: false, message: '' });
  expect((await guest.call('calculator.chat')).main).toEqual({ kind: 'builtin' });
  expect((await guest.refusal('calculator.pair', { params: { ...params, to: 'NOPE' } })).status).toBe(404);
});

test('a quote works from either side, and out of range it offers the nearest valid one', async () => {
  const { guest } = await openOffice();
  expect(await guest.call('calculator.quote', { body: { ...params, get: '50000' } })).toMatchObject({
    give: '549.101386',
    get: '50000.00',
  });
  expect(await guest.refusal('calculator.quote', { body: { ...params, give: '1' } })).toMatchObject({
    status: 400,
    nearest: { give: '10.000000' },
  });
  for (const sides of [{}, { give: '100', get: '100' }])
    expect((await guest.refusal('calculator.quote', { body: { ...params, ...sides } })).status).toBe(400);
});

test('a setting that does not exist is refused, not ignored', async () => {
  const { manager } = await openOffice();
  expect((await manager.refusal('office.changeSettings', { body: { claimTtl: 5 } })).fields).toHaveProperty(
    'claimTtl',
  );
});
