import { describe, expect, test } from 'vitest';
import { complete, newClaimOf, openShift, place, receive } from '../support/claims';
import { openOffice } from '../support/office';
import { addBranch, BUY, quoted, rowOf, saved, SELL, tiers, USD } from '../support/price-list';
import { change, offered, USDT_RUB } from '../support/rates';

describe('tiers', () => {
  test('start at their edge, whichever side is typed', async () => {
    const office = await openOffice();
    await saved(office, [{ ...USD, decimals: 2, tiers }]);
    const cases = [
      [BUY, { give: '999' }, '999', '93706', '93.80'],
      [BUY, { give: '1000' }, '1000', '94100', '94.10'],
      [BUY, { get: '93900' }, '1000', '94100', '94.10'],
      [SELL, { get: '999' }, '95105', '999', '95.20'],
      [SELL, { get: '1000' }, '94900', '1000', '94.90'],
      [SELL, { give: '94899' }, '94820', '996', '95.20'],
      [SELL, { give: '94900' }, '94900', '1000', '94.90'],
    ] as const;
    for (const [pair, typed, give, get, price] of cases) {
      const figures = { give: `${give}.00`, get: `${get}.00`, posted: { price } };
      expect(await quoted(office, { ...pair, ...typed })).toMatchObject(figures);
    }
    expect((await quoted(office, { ...SELL, get: '900' })).nextTier).toEqual({
      side: 'get',
      from: '1000.00',
      more: '100.00',
      in: '94.90',
      out: '1',
    });
  });

  test("need no manager at the desk, and a smaller deal is not booked at a tier's price", async () => {
    const office = await openOffice();
    await saved(office, [{ ...USD, decimals: 2, tiers }]);
    await openShift(office.cashier);
    const deal = (give: string, get: string) =>
      office.cashier.send('desk.deal', { body: { ...SELL, give, get } });
    expect((await deal('94900', '1000')).body.receipt.deal).toMatchObject({
      terms: 'listed',
      rate: { in: '94.90' },
    });
    expect((await deal('94806', '999')).body.code).toBe('rate_changed');
  });

  test("lower an online direction's margin, and the claim stores that margin", async () => {
    const office = await openOffice();
    const steps = [
      { from: '5000', margin: '0.5' },
      { from: '2000', margin: '1' },
    ];
    await change(office, USDT_RUB, { tiers: steps });
    await change(office, USDT_RUB, { tiers: undefined, fee: '0' });
    const outs = ['1999.999999', '2000', '5000'].map(
      async (give) => (await quoted(office, { ...USDT_RUB, give })).get,
    );
    expect(await Promise.all(outs)).toEqual(['182224.99', '183150.00', '460187.50']);
    await complete(office, office.guest, { give: '2000' });
    const stored = await office.service.database.reader.selectFrom('claims').selectAll().executeTakeFirst();
    expect(stored).toMatchObject({ margin: '1', marginValue: 185_000n });

    const { body } = await change(office, USDT_RUB, { tiers: [{ from: '10', margin: '2' }] });
    expect(Object.keys(body.fields)).toEqual(['tiers.0.margin']);
  });

  test('price what is paid over a claim at the tier that the whole sum reaches', async () => {
    const office = await openOffice();
    await change(office, USDT_RUB, { fee: '0', tiers: [{ from: '2000', margin: '1' }] });
    const { offer } = await receive(office, await place(office.guest), '2000');
    expect(offer!.get).toBe('182687.50');
  });
});

describe("a branch's prices", () => {
  test('hold in its quotes and claims, and nowhere else', async () => {
    const office = await openOffice();
    const branchId = await addBranch(office);
    await office.manager.call('office.adjustReserve', {
      params: { currency: 'CASHRUB' },
      body: { amount: '1000000', reason: 'Opening', branchId },
    });
    await saved(office, [{ asset: 'USD', buy: '90', sell: '95', decimals: 2 }], { branchId });
    const gets = [branchId, 1, undefined].map(
      async (id) => (await quoted(office, { ...BUY, give: '100', branchId: id })).get,
    );
    expect(await Promise.all(gets)).toEqual(['9000.00', '9157.00', '9157.00']);
    expect(await office.guest.call('calculator.pair', { params: BUY })).toMatchObject({
      out: '91.575',
      branches: [{ branchId, out: '90.00', posted: { price: '90.00' } }],
    });
    expect([await rowOf(office, 'USD', branchId), await rowOf(office, 'EUR', branchId)]).toMatchObject([
      { buy: '90.00', inherited: false, market: '92.5' },
      { buy: '99.40', inherited: true },
    ]);

    const body = await newClaimOf(office.guest, { ...BUY, give: '100', branchId });
    const refusal = await office.guest.refusal('claims.place', { body });
    expect(refusal).toMatchObject({ code: 'rate_changed', quote: { get: '9000.00' } });
    await office.guest.call('claims.place', { body: { ...body, get: '9000' } });

    await saved(office, [], { branchId, remove: ['USD'] });
    expect((await quoted(office, { ...BUY, give: '100', branchId })).get).toBe('9157.00');
  });

  test('hold at its desk, and for every caller of an office with no other branch', async () => {
    const office = await openOffice();
    await saved(office, [{ asset: 'USD', buy: '90', sell: '95' }], { branchId: 1 });
    expect(await offered(office, BUY)).toBe('1:90.000');
    await openShift(office.cashier);
    await addBranch(office);
    const deal = (get: string) => office.cashier.send('desk.deal', { body: { ...BUY, give: '100', get } });
    expect([(await deal('9157')).status, (await deal('9000')).status]).toEqual([409, 201]);
  });

  test('at a distance move with the main list, tiers too, and go with the branch', async () => {
    const office = await openOffice();
    const branchId = await addBranch(office);
    await saved(office, [{ asset: 'USD', distance: { buy: '-0.5', sell: '1' } }], { branchId });
    await saved(office, [{ ...USD, decimals: 2, tiers }]);
    expect(await rowOf(office, 'USD', branchId)).toMatchObject({
      buy: '93.30',
      sell: '96.20',
      tiers: [{ from: '1000', buy: '93.60', sell: '95.90' }],
    });
    expect((await quoted(office, { ...SELL, get: '1000', branchId })).give).toBe('95900.00');

    await saved(office, [{ asset: 'USD', per: '10', buy: '938', sell: '952' }]);
    expect(await rowOf(office, 'USD', branchId)).toMatchObject({ buy: '933.00', distance: { buy: '-5' } });

    await office.manager.call('office.removeBranch', { params: { id: branchId } });
    expect((await rowOf(office, 'USD', await addBranch(office))).inherited).toBe(true);
  });
});
