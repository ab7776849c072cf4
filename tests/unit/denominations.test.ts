import fc from 'fast-check';
import { expect, test } from 'vitest';
import { denominationsOf, suggestNotes } from '#shared/desk/denominations';
import { sum, toMinor } from '#shared/money/amount';

const dollars = { asset: 'USD', scale: 2, step: '1' };

test('a rare note is counted but not suggested', () => {
  expect(denominationsOf(dollars)).toEqual([10000n, 5000n, 2000n, 1000n, 500n, 200n, 100n]);
  expect(suggestNotes(dollars, 27200n)).toEqual([
    { value: 10000n, count: 2n },
    { value: 5000n, count: 1n },
    { value: 2000n, count: 1n },
    { value: 100n, count: 2n },
  ]);
});

test('the suggested notes make up any amount exactly, in any currency and step', () => {
  const currency = fc.record({
    asset: fc.constantFrom('RUB', 'USD', 'EUR', 'AMD'),
    scale: fc.constant(2),
    step: fc.constantFrom('0.01', '0.05', '1', '5', '20', '100'),
  });
  fc.assert(
    fc.property(currency, fc.bigInt(0n, 10n ** 9n), (cash, steps) => {
      const amount = steps * toMinor(cash.step, cash.scale);
      const piles = suggestNotes(cash, amount);
      expect(sum(piles.map(({ value, count }) => value * count))).toBe(amount);
      expect(denominationsOf(cash)).toEqual(expect.arrayContaining(piles.map(({ value }) => value)));
    }),
    { seed: 5 },
  );
});
