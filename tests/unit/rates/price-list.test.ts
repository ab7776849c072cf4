import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toDecimal } from '#shared/money/amount';
import { followed, movedTo, relieved } from '#shared/rates/price-list';

const seeded = { seed: 20_240_611, numRuns: 1000 };
const price = fc.bigInt(1n, 10n ** 9n).map((minor) => toDecimal(minor, 5));

test("a followed price is rounded in the office's favour, by less than its last digit", () => {
  expect(followed('92.4567', { unit: 'amount', buy: '1', sell: '0.5' }, 2)).toEqual({
    buy: '91.45',
    sell: '92.96',
  });
  fc.assert(
    fc.property(price, fc.nat(99), fc.nat(4), (market, percent, decimals) => {
      const { buy, sell } = followed(
        market,
        { unit: 'percent', buy: `${percent}`, sell: `${percent}` },
        decimals,
      );
      const away = new Big(market).times(percent).div(100);
      for (const kept of [new Big(market).minus(away).minus(buy), new Big(sell).minus(market).minus(away)])
        expect(kept.gte(0) && kept.lt(`1e-${decimals}`)).toBe(true);
    }),
    seeded,
  );
});

test('tiers keep their distance from a price that moves', () => {
  const row = {
    per: '1',
    decimals: 2,
    buy: '91.50',
    sell: '93.40',
    tiers: [{ from: '1000', buy: '91.80', sell: '93.00' }],
  };
  expect(movedTo(row, { buy: '92', sell: '93.9' })).toEqual({
    ...row,
    buy: '92.00',
    sell: '93.90',
    tiers: [{ from: '1000', buy: '92.30', sell: '93.50' }],
  });
});

test('relief never worsens a price, and never takes it past the market', () => {
  fc.assert(
    fc.property(fc.constantFrom('buy', 'sell'), price, price, fc.nat(150), (side, posted, market, relief) => {
      const sign = side === 'buy' ? 1 : -1;
      const offered = relieved({ side, price: posted, decimals: 5 }, market, String(relief));
      const [gain, room] = [offered, market].map((each) => new Big(each).minus(posted).times(sign));
      if (relief === 0 || room!.lte(0)) expect(offered).toBe(posted);
      else expect(gain!.gt(0) && gain!.lte(room!)).toBe(true);
    }),
    seeded,
  );
});
