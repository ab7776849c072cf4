import { expect, test } from 'vitest';
import { readRateSheet } from '#server/rates/sheet/read';
import { Progress } from '#server/tasks/progress';

const office = {
  settings: { baseCurrency: 'RUB' },
  market: new Map(),
  branches: [],
  currencies: new Map(
    ['RUB', 'USD', 'EUR', 'CNY', 'KZT', 'CAD'].map((asset) => [`CASH${asset}`, { asset, kind: 'cash' }]),
  ),
} as never;

async function read(text: string) {
  return (await readRateSheet(office, Buffer.from(text), new Progress())).prices;
}

test.each([
  ['usd', 'USD'],
  ['CASHUSD', 'USD'],
  ['$', 'USD'],
  ['Доллар', 'USD'],
  ['Доллар США', 'USD'],
  ['US Dollar', 'USD'],
  ['🇺🇸 USD', 'USD'],
  ['Доллар США (USD)', 'USD'],
  ['$ Доллар США', 'USD'],
  ['USD/RUB', 'USD'],
  ['Канадский доллар', 'CAD'],
  ['€', 'EUR'],
  ['ЕВРО', 'EUR'],
  ['¥', 'CNY'],
  ['Юань', 'CNY'],
  ['₸', 'KZT'],
  ['Фунт стерлингов', 'GBP'],
  ['Дирхам ОАЭ', 'AED'],
  ['₺', 'TRY'],
  ['лари', 'GEL'],
  ['100 KZT', 'KZT', '100'],
  ['KZT100', 'KZT', '100'],
  ['Тенге (за 100)', 'KZT', '100'],
  ['100 японских иен', 'JPY', '100'],
  ['10 000 UZS', 'UZS', '10000'],
])('%s is %s', async (name, asset, per?) => {
  expect(await read(`Валюта;Покупка;Продажа\n${name};17,44;18,1`)).toEqual([
    { row: 2, asset, per, buy: '17.44', sell: '18.1' },
  ]);
});

test.each([
  'Currency,Units,Buy,Sell\nKZT,100,17.44,18.10',
  'We sell\tWe buy\tPer\tCode\n18.10\t17.44\t100\tKZT',
  'Код;Валюта;Номинал;Покупка, руб.;Продажа (RUB)\n398;Казахстанский тенге;100;17,44 ₽;18,10 ₽',
  'Курсы на сегодня\n\nВалюта;За;Покупка;Продажа\n;;руб.;руб.\nRUB;1;1;1\nСтраны СНГ\nKZT;100;17,44;18,10\nEUR;;—;—\nКурс может измениться',
])('%j prices 100 tenge', async (text) => {
  expect(await read(text)).toMatchObject([{ asset: 'KZT', per: '100', buy: '17.44', sell: '18.1' }]);
});

test.each([
  ['Крона;8;9', 'This could be'],
  ['EUR/USD;1,05;1,1', 'This could be EUR, USD'],
  ['BTC;1;2', 'No cash currency is called this'],
  [';91;93', 'required'],
  ['RUB;0,9;1,1', 'base currency'],
  ['USD;0;93', 'more than zero'],
  ['USD;91;93\n$;92;94', 'already in row 2'],
])('%j is refused rather than guessed at', async (rows, message) => {
  await expect(read(`Валюта;Покупка;Продажа\n${rows}`)).rejects.toThrow(message);
});
