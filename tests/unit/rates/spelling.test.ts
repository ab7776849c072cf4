import { expect, test } from 'vitest';
import { spellPrice, type SpelledRate } from '#shared/rates/spelling';

function line(rate: SpelledRate, from: string, to: string) {
  const { per, asset, price, quote } = spellPrice(rate, from, to, 'RUB');
  return `${per} ${asset} = ${price} ${quote}`;
}

test.each([
  ['KZT', 'RUB', '100', '17.4', { side: 'buy', per: '100', decimals: 2 }, '100 KZT = 17.40 RUB'],
  ['RUB', 'KZT', '18.1', '100', { side: 'sell', per: '100', decimals: 3 }, '100 KZT = 18.100 RUB'],
  ['KZT', 'RUB', '1', '0.1744', { side: 'buy', per: '1', decimals: 4 }, '1 KZT = 0.1744 RUB'],
  ['USD', 'RUB', '1', '92', { side: 'buy', per: '1', decimals: 0 }, '1 USD = 92 RUB'],
  ['USD', 'RUB', '1', '93.835', { side: 'buy', per: '1', decimals: 2 }, '1 USD = 93.835 RUB'],
] as const)(
  'a posted price keeps its unit and every digit: %s to %s at %s : %s',
  (from, to, rateIn, out, posted, text) => {
    expect(line({ in: rateIn, out, posted }, from, to)).toBe(text);
  },
);

test.each([
  ['EUR', 'RUB', '1', '99.396', '1 EUR = 99.396 RUB'],
  ['KZT', 'RUB', '1', '0.17444', '100 KZT = 17.444 RUB'],
  ['RUB', 'KZT', '0.18', '1', '100 KZT = 18.00 RUB'],
  ['UZS', 'RUB', '1000', '7.2', '1000 UZS = 7.20 RUB'],
  ['USD', 'EUR', '1.08', '1', '1 EUR = 1.08 USD'],
  ['RUB', 'RUB', '1', '0.5', '1 RUB = 2.00 RUB'],
])(
  'any other rate is the price of the foreign or dearer asset: %s to %s at %s : %s',
  (from, to, rateIn, out, text) => {
    expect(line({ in: rateIn, out }, from, to)).toBe(text);
  },
);

test('a price that has no end is rounded against the customer', () => {
  expect(line({ in: '3', out: '278' }, 'USD', 'RUB')).toBe('1 USD = 92.6666 RUB');
  expect(line({ in: '277', out: '3' }, 'RUB', 'USD')).toBe('1 USD = 92.3334 RUB');
  expect(line({ in: '3', out: '20000000' }, 'BTC', 'RUB')).toBe('1 BTC = 6666666.66 RUB');
});
