import { describe, expect, test } from 'vitest';
import { openOffice } from '../support/office';
import { allowRelief, change, offered, RUB_USDT, USDT_RUB } from '../support/rates';

const rate = (out: string) => ({ rate: { in: '1', out } });

test('a direction takes exactly the published body, and guests see it at once', async () => {
  const office = await openOffice();
  const body = { ...rate('90'), margin: '2', fee: '10', min: '5', max: '1000', enabled: true };
  const saved = await office.manager.call('office.setDirection', { params: USDT_RUB, body });
  expect(saved).toMatchObject({ ...rate('90'), source: null, pause: null, fee: '10.00' });
  expect(await offered(office, USDT_RUB)).toBe('1:88.2');

  await change(office, USDT_RUB, { enabled: false });
  expect(await offered(office, USDT_RUB)).toBeUndefined();
  await change(office, USDT_RUB, { enabled: true });
  expect((await office.guest.call('calculator.directions')).directions[0]).toMatchObject(USDT_RUB);
});

test('a new direction takes its place in the order, and is measured against the market prices', async () => {
  const office = await openOffice();
  const params = { from: 'USDTTRC20', to: 'USDTERC20' };
  const terms = { margin: '1', fee: '0', min: '1', max: '100', enabled: true };
  const refusal = await office.manager.refusal('office.setDirection', {
    params,
    body: { ...terms, ...rate('10') },
  });
  expect(refusal.detail).toContain('900% away from the market price');

  await office.manager.call('office.setDirection', { params, body: { ...terms, ...rate('1') } });
  const { directions } = await office.guest.call('calculator.directions');
  expect(directions.slice(3, 6).map(({ to }) => to)).toEqual(['ETH', 'USDTERC20', 'SEPAEUR']);
});

test('wrong terms are refused by field, and only a manager sets any', async () => {
  const office = await openOffice();
  const cases = [
    [{ rate: { in: '1', out: '0' } }, 'rate.out'],
    [{ ...rate('92'), source: { feed: 'cbr' } }, 'rate'],
    [{ source: { feed: 'nowhere' } }, 'source'],
    [{ source: { feed: 'cbr', fallback: { feed: 'nowhere' } } }, 'source'],
    [{ margin: '100' }, 'margin'],
    [{ fee: '0.001' }, 'fee'],
    [{ min: '60000' }, 'max'],
    [{ ttlSeconds: 0 }, 'ttlSeconds'],
  ] as const;
  for (const [changes, field] of cases) {
    const { status, body } = await change(office, USDT_RUB, changes);
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect((await office.cashier.refusal('office.setDirection', { params: USDT_RUB, body: {} })).status).toBe(
    403,
  );
});

describe('the jump guard', () => {
  test('stops a slipped decimal point until it is confirmed', async () => {
    const office = await openOffice();
    const { status, body } = await change(office, USDT_RUB, rate('9.25'));
    expect(status).toBe(409);
    expect(body).toMatchObject({ code: 'confirm_required', guards: [{ guard: 'jump', percent: '90' }] });
    expect(await offered(office, USDT_RUB)).toBe('1:91.1125');

    await change(office, USDT_RUB, { ...rate('9.25'), confirm: true });
    expect(await offered(office, USDT_RUB)).toBe('1:9.11125');
  });

  test('lets through exactly the set percentage, however the rate is spelt', async () => {
    const office = await openOffice();
    await office.manager.call('office.changeSettings', { body: { rateJumpPercent: '4' } });
    expect((await change(office, USDT_RUB, rate('88.79'))).status).toBe(409);
    expect((await change(office, USDT_RUB, { rate: { in: '100', out: '8880' } })).status).toBe(200);
  });
});

describe('the round-trip guard', () => {
  test.each([
    { relief: '0', passes: '95.33', gains: '95.35' },
    { relief: '50', passes: '93.90', gains: '93.91' },
    { relief: '100', passes: '92.502', gains: '92.503' },
  ])('counts margins, fees and a fullest discount of $relief%', async ({ relief, passes, gains }) => {
    const office = await openOffice();
    await allowRelief(office, relief);
    const { status, body } = await change(office, USDT_RUB, rate(gains));
    expect([status, body.guards[0].guard]).toEqual([409, 'round_trip']);
    expect(body.detail).toContain(`USDTTRC20 → SBERRUB → USDTTRC20`);
    expect((await change(office, USDT_RUB, rate(passes))).status).toBe(200);
  });

  test("lets the demo's directions move by a percent or two", async () => {
    const office = await openOffice();
    for (const out of ['93.43', '90.65', '94'])
      expect((await change(office, USDT_RUB, rate(out))).status).toBe(200);
  });

  test('has nothing against a market move that is given to both directions', async () => {
    const office = await openOffice();
    expect((await change(office, USDT_RUB, rate('99'))).status).toBe(409);
    expect((await change(office, USDT_RUB, { ...rate('99'), mirror: true })).status).toBe(200);
    expect(await offered(office, RUB_USDT)).toBe('99:0.985');
  });

  test('ignores a way back that is off, and objects when it is turned on', async () => {
    const office = await openOffice();
    await change(office, RUB_USDT, { enabled: false });
    expect((await change(office, USDT_RUB, rate('99'))).status).toBe(200);
    expect((await change(office, RUB_USDT, { enabled: true })).status).toBe(409);
  });

  test('does not ask twice about a confirmed rate, unless the terms get sweeter', async () => {
    const office = await openOffice();
    await change(office, USDT_RUB, { ...rate('99'), confirm: true });
    expect((await change(office, USDT_RUB, { min: '20' })).status).toBe(200);
    expect((await change(office, USDT_RUB, { fee: '0' })).status).toBe(409);
  });
});

test('the list is searched by one currency or a pair, and filtered by state', async () => {
  const office = await openOffice();
  await change(office, USDT_RUB, { enabled: false });
  const found = async (query: object) =>
    (await office.manager.call('office.directions', { query })).results.map(
      ({ from, to }) => `${from}/${to}`,
    );
  expect(await found({ search: 'btc → сбер' })).toEqual(['BTC/SBERRUB']);
  expect(await found({ search: 'Bitcoin' })).toHaveLength(18);
  expect(await found({ search: 'cash euros', size: 100 })).toContain('BTC/CASHEUR');
  expect(await found({ state: 'off' })).toEqual(['USDTTRC20/SBERRUB']);
});

test('a discount that lets a round trip gain at standing rates needs confirming', async () => {
  const office = await openOffice();
  const { manager } = office;
  await allowRelief(office, '0');
  expect((await change(office, USDT_RUB, rate('94.3'))).status).toBe(200);
  const refused = { status: 409, code: 'confirm_required', guards: [{ guard: 'round_trip' }] };
  const tiers = [{ turnover: '1000', discount: '90' }];
  expect(await manager.refusal('office.changeSettings', { body: { tiers } })).toMatchObject(refused);
  expect((await manager.call('office.settings')).tiers).toEqual([]);

  const code = (value: string) => ({ body: { code: `OFF${value}`, value } });
  expect(await manager.refusal('office.addPromocode', code('90'))).toMatchObject(refused);
  const { id } = await manager.call('office.addPromocode', code('1'));
  const raised = { params: { id }, body: { value: '90' } };
  expect(await manager.refusal('office.changePromocode', raised)).toMatchObject(refused);
  await manager.call('office.changePromocode', { ...raised, query: { confirm: 'true' } });
  await manager.call('office.addPromocode', code('80'));
});

test('a longer chain that gains money is shown to the manager, until one of its directions is mended', async () => {
  const office = await openOffice();
  const chain = async () => (await office.manager.call('office.gainingChain')).chain;
  await allowRelief(office, '0');
  expect(await chain()).toBeNull();

  expect((await change(office, USDT_RUB, { ...rate('99'), mirror: true })).status).toBe(200);
  const { currencies, percent } = (await chain())!;
  expect(currencies.length).toBeGreaterThan(2);
  expect([...currencies, currencies[0]].join()).toContain('USDTTRC20,SBERRUB');
  // The rate is 7% up, and each of at least three margins takes 1% or more.
  expect(Number(percent)).toSatisfy((gain: number) => gain > 0 && gain < 4);

  await change(office, USDT_RUB, { enabled: false });
  expect(await chain()).toBeNull();
});
