import { expect, test } from 'vitest';
import { currencyInput } from '#shared/catalogue/currency-calls';
import { describeCurrency, isoAssets, knownCurrencies } from '#shared/catalogue/known-currencies';

test.for<[string, object]>([
  ['CASHJPY', { kind: 'cash', scale: 0, step: '1', name: 'Японская иена, наличные' }],
  ['CASHKWD', { scale: 3, nameEn: 'Kuwaiti Dinar, cash' }],
  ['CASHUZS', { step: '100' }],
  ['KSPBKZT', { asset: 'KZT', requisite: 'card', network: null }],
  ['CARDUZS', { asset: 'UZS', requisite: 'card' }],
  ['WIREGBP', { asset: 'GBP', requisite: 'text' }],
  ['USDTTON', { asset: 'USDT', requisite: 'text', network: 'ton' }],
  ['BNBBEP20', { asset: 'BNB', network: 'bsc' }],
  ['DAIERC20', { asset: 'DAI', requisite: 'ethereum', network: 'ethereum' }],
])('%s is described by its code', ([code, described]) => {
  expect(describeCurrency(code)).toMatchObject({ code, ...described });
});

test('a code that says nothing certain is not guessed at', () => {
  expect(['CASHQQQ', 'CASH', 'ERC20', 'PMUSD', 'TUSD'].filter(describeCurrency)).toEqual([]);
});

test('the service would take every currency that is offered', () => {
  const offered = [...knownCurrencies, ...isoAssets.map((asset) => describeCurrency(`CASH${asset}`))];
  const refused = offered.filter(
    (currency) => !currencyInput.safeParse({ ...currency, bookRate: '1' }).success,
  );
  expect(refused).toEqual([]);
  expect(new Set(knownCurrencies.map(({ code }) => code)).size).toBe(knownCurrencies.length);
});
