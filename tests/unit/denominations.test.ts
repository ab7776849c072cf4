import fc from 'fast-check';
import { expect, test } from 'vitest';
import { knownCurrencies } from '#shared/catalogue/known-currencies';
import { denominationsOf, suggestNotes } from '#shared/desk/denominations';
import { readNotes } from '#shared/desk/read-notes';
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

test('the suggested notes make up any amount exactly, in every currency whose notes are known', () => {
  const currency = fc.constantFrom(...knownCurrencies.filter(({ kind }) => kind === 'cash'));
  fc.assert(
    fc.property(currency, fc.bigInt(0n, 10n ** 9n), (cash, steps) => {
      const amount = steps * toMinor(cash.step, cash.scale);
      const piles = suggestNotes(cash, amount);
      expect(sum(piles.map(({ value, count }) => value * count))).toBe(amount);
      expect(denominationsOf(cash)).toEqual(expect.arrayContaining(piles.map(({ value }) => value)));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test.for([
  ['AED', 1000n],
  ['TRY', 200n],
  ['UZS', 200_000n],
] as const)('the largest note of %s is %i', ([asset, largest]) => {
  expect(suggestNotes({ asset, scale: 0, step: '1' }, 1_000_000n)[0]?.value).toBe(largest);
});

test("no note is made up, and the office's own list comes first", () => {
  const pesos = { asset: 'MXN', scale: 0, step: '1' };
  expect([denominationsOf(pesos), suggestNotes(pesos, 700n)]).toEqual([[], []]);
  const listed = { ...dollars, scale: 0, notes: { usual: ['50', '20'], rare: ['100'] } };
  expect(denominationsOf(listed)).toEqual([100n, 50n, 20n]);
  expect(suggestNotes(listed, 100n)).toEqual([{ value: 50n, count: 2n }]);
  expect(suggestNotes(listed, 55n)).toEqual([]);
});

test.for<[string, string[] | null]>([
  ['5000; 1 000; 0,5;', ['5000', '1000', '0.5']],
  ['100, 50, 0.25', ['100', '50', '0.25']],
  ['500 200 2,5 0.005', ['500', '200', '2.5', '0.005']],
  ['', []],
  ['1,000; 500', null],
  ['1.000; 500', null],
  ['100,50', null],
  ['5 000 1 000', null],
  ['10; 0', null],
  ['ten', null],
])('the notes %j are read as %j', ([typed, values]) => {
  expect(readNotes(typed)).toEqual(values);
});
