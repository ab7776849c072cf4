import { expect, test } from 'vitest';
import { viewOf } from '#server/office/service';
import { rateWithRelief } from '#server/rates/price-list/stored-price';
import { priceAsked } from '#server/rates/prices';
import { priceRecordOf } from '#server/rates/valuation';
import { spellPrice } from '#shared/rates/spelling';
import { deal, openDesk } from '../desk/support';
import { openOffice } from '../support/office';
import { BUY, SELL } from '../support/price-list';

test("a receipt and a claim keep the list's spelling after the list has changed", async () => {
  const { office, cashier, manager } = await openDesk();
  const post = (row: object) =>
    manager.call('office.savePriceList', { body: { rows: [{ asset: 'USD', ...row }], confirm: true } });
  await post({ decimals: 0, buy: '91', sell: '94' });
  const { receipt } = await deal(cashier, { get: '18200' });
  const sale = {
    from: 'CASHRUB',
    to: 'CASHUSD',
    give: '9400',
    get: '100',
    branchId: 1,
    email: 'guest@example.com',
  };
  const { uuid } = await office.customer.call('claims.place', { body: sale });
  await post({ per: '10', decimals: 3, buy: '915', sell: '935' });

  const { document } = await cashier.call('desk.printDocument', { params: { id: receipt.id } });
  expect(spellPrice(document.deal!.rate, 'USD', 'RUB', 'RUB')).toMatchObject({ per: '1', price: '91' });
  const claim = await office.customer.call('claims.get', { params: { uuid } });
  expect(claim.posted).toEqual({ side: 'sell', per: '1', decimals: 0, price: '94' });
});

test('a special rate in another unit is not taken for a posted price', async () => {
  const { manager } = await openDesk();
  await manager.call('office.savePriceList', {
    body: { rows: [{ asset: 'USD', buy: '91', sell: '94' }], confirm: true },
  });
  await manager.call('desk.openShift', { body: { tillId: 2, counts: [] } });
  const { receipt } = await deal(manager, { get: '18400', rate: { in: '200', out: '18400' } });
  expect(spellPrice(receipt.deal!.rate, 'USD', 'RUB', 'RUB')).toMatchObject({ per: '1', price: '92.00' });
});

test.each([
  [BUY, '0', { in: '10', out: '915.10' }],
  [BUY, '10', { in: '10', out: '916.055' }],
  [SELL, '0', { in: '934.20', out: '10' }],
  [SELL, '10', { in: '933.245', out: '10' }],
])(
  'a claim %j that loses its promo code goes back to the posted price, less %s%%',
  async (pair, left, rate) => {
    const office = await openOffice();
    const rows = [{ asset: 'USD', per: '10', buy: '915.10', sell: '934.20' }];
    await office.manager.call('office.savePriceList', { body: { rows } });
    const view = await viewOf(office.service);
    const record = priceRecordOf(await priceAsked(view, pair, '60'), { give: 100n, get: 100n });
    expect(rateWithRelief(view.office, record, left)).toEqual(rate);
  },
);
