import { describe, expect, test } from 'vitest';
import { complete, place } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const sum = (currency: string, amount: string) => ({ currency, amount });
const costs = async ({ manager }: TestOffice) =>
  (await manager.call('office.overview', { query: { days: 1 } })).total.costs;
const stockOf = async ({ manager }: TestOffice, code: string) =>
  (await manager.call('office.reserves')).find(({ currency }) => currency === code);

describe('bookings', () => {
  test('a restock moves two reserves and costs what it loses at book rates; a reversal undoes both, once', async () => {
    const office = await openOffice();
    const { id, cost } = await office.manager.call('office.book', {
      body: { kind: 'restock', paid: sum('SBERRUB', '930000'), got: sum('USDTTRC20', '10000') },
    });
    expect([cost, await costs(office)]).toEqual(['5000.00', '5000.00']);
    expect([await office.reserve('SBERRUB'), await office.reserve('USDTTRC20')]).toEqual([
      '17070000.00',
      '260000.000000',
    ]);

    office.pass(86_400);
    const undo = { params: { id }, body: { reason: 'Typo' } };
    await office.manager.call('office.reverseBooking', undo);
    expect(await office.manager.refusal('office.reverseBooking', undo)).toMatchObject({
      code: 'wrong_status',
    });
    expect([await office.reserve('SBERRUB'), await office.reserve('USDTTRC20')]).toEqual([
      '18000000.00',
      '250000.000000',
    ]);
    expect(await costs(office)).toBe('-5000.00');
    expect(await office.manager.call('office.bookings')).toMatchObject({
      count: 1,
      results: [{ reversedAt: office.now }],
    });
  });

  test("a transfer's shortfall is its fee, and cash goes from vault to vault", async () => {
    const office = await openOffice();
    const { manager } = office;
    await manager.call('office.book', {
      body: { kind: 'transfer', paid: sum('USDTTRC20', '1000'), got: sum('USDTERC20', '996') },
    });
    expect(await costs(office)).toBe('370.00');

    const { id } = await manager.call('office.addBranch', {
      body: { name: 'Второе', address: 'Тверь', timeZone: 'Europe/Moscow' },
    });
    const cash = sum('CASHUSD', '5000');
    await manager.call('office.book', {
      body: { kind: 'transfer', paid: { ...cash, branchId: 1 }, got: { ...cash, branchId: id } },
    });
    const dollars = (await manager.call('office.reserves')).filter(({ currency }) => currency === 'CASHUSD');
    expect(dollars.map(({ available }) => available)).toEqual(['115000.00', '5000.00']);
  });

  test('a booking that cannot be is refused at its field, and books nothing', async () => {
    const office = await openOffice();
    const paid = sum('SBERRUB', '100');
    for (const [field, body] of [
      ['got.currency', { kind: 'transfer', paid, got: sum('BTC', '1') }],
      ['got.currency', { kind: 'restock', paid, got: paid }],
      ['got.amount', { kind: 'transfer', paid, got: sum('SBPRUB', '101') }],
      ['paid.amount', { kind: 'expense', paid: sum('SBERRUB', '0.001'), note: 'Tea' }],
      ['paid.currency', { kind: 'expense', paid: sum('NONE', '1'), note: 'Tea' }],
      ['note', { kind: 'expense', paid }],
      ['claimNumber', { kind: 'payout_fee', paid, claimNumber: 999 }],
    ] as const) {
      expect(Object.keys((await office.manager.refusal('office.book', { body })).fields)).toEqual([field]);
    }
    expect((await office.manager.call('office.bookings')).count).toBe(0);
  });

  test('an expense takes neither held money nor the cash in a till, but a fee already charged always books', async () => {
    const office = await openOffice();
    const { number } = await place(office.guest);
    const everything = sum('SBERRUB', '18000000');
    for (const paid of [everything, sum('CASHRUB', '9000000')]) {
      expect(
        await office.manager.refusal('office.book', { body: { kind: 'expense', paid, note: 'Rent' } }),
      ).toMatchObject({ code: 'insufficient_reserve' });
    }
    await office.manager.call('office.book', {
      body: { kind: 'payout_fee', paid: everything, claimNumber: number },
    });
    expect(await stockOf(office, 'SBERRUB')).toMatchObject({
      balance: '0.00',
      available: '-91082.50',
      level: 'overdrawn',
    });
  });

  test('the same key books once', async () => {
    const office = await openOffice();
    const manager = office.manager.with({ 'idempotency-key': 'rent-for-march' });
    const body = { kind: 'expense', paid: sum('SBERRUB', '100'), note: 'Rent' } as const;
    await Promise.all([manager.call('office.book', { body }), manager.call('office.book', { body })]);
    expect(await costs(office)).toBe('100.00');
  });
});

test('a reserve is low under its mark, and empty at nothing', async () => {
  const office = await openOffice();
  const params = { currency: 'ETH' };
  const takeOut = (amount: string) =>
    office.manager.call('office.adjustReserve', { params, body: { amount: `-${amount}`, reason: 'Owner' } });
  await office.manager.call('office.setLowMark', { params, body: { amount: '60' } });
  expect(await stockOf(office, 'ETH')).toMatchObject({ level: 'enough', value: '17760000.00' });
  await takeOut('0.00000001');
  expect(await stockOf(office, 'ETH')).toMatchObject({ level: 'low' });
  await takeOut('59.99999999');
  expect(await stockOf(office, 'ETH')).toMatchObject({ level: 'empty' });
});

test('a statement lists the entries newest first, with the balance after each and the claim behind it', async () => {
  const office = await openOffice();
  const { uuid, number } = await complete(office, office.guest);
  const statement = (currency: string, query = {}) =>
    office.manager.call('office.statement', { params: { currency }, query });
  expect(await statement('USDTTRC20')).toMatchObject({
    count: 2,
    results: [
      {
        kind: 'receipt',
        amount: '1000.000000',
        balanceAfter: '251000.000000',
        claim: { uuid, number },
        actor: 'cashier@example.com',
      },
      { kind: 'adjustment', balanceAfter: '250000.000000', claim: null },
    ],
  });
  expect(await statement('SBERRUB', { size: 1 })).toMatchObject({
    results: [{ kind: 'payout', amount: '-91082.50', claim: { number } }],
  });
  expect((await statement('CASHUSD')).results[0]).toMatchObject({ kind: 'top_up', balanceAfter: '80000.00' });
  expect(await statement('CASHUSD', { tillId: 2 })).toMatchObject({
    count: 1,
    results: [{ amount: '20000.00' }],
  });
});
