import { expect, test } from 'vitest';
import { isBlock, MAX_BLOCK_CHARACTERS, readBlock } from '../../../renderer/features/rates/price-block';

const rows = [
  { asset: 'USD', names: ['CASHUSD', 'Доллары наличными'], per: 1 },
  { asset: 'EUR', names: ['CASHEUR'], per: 1 },
  { asset: 'KZT', names: ['CASHKZT'], per: 100 },
];

function read(text: string, asset = 'USD', column: 'buy' | 'sell' = 'buy') {
  const block = readBlock(text, rows, { asset, column }, false);
  if (!block.ok) return block.fault;
  return [...block.cells.map((cell) => `${cell.asset} ${cell.column} ${cell.text}`), ...block.unknown].join(
    ', ',
  );
}

test.each([
  ['bare figures', '91,50\t93,40\r\n99,1\t101\r\n'],
  ['decimal points', '91.50\t93.40\n99.10\t101.00'],
  ['a header', 'Покупка\tПродажа\n91,50\t93,40\n99,10\t101'],
  ['currencies in another order', 'eur\t99,10\t101\nUSD\t91,50\t93,40'],
  [
    'a title, and swapped columns',
    'Курсы на 26.12\t\t\nCurrency\tSell\tBuy\nUSD\t93,40\t91,50\nEUR\t101\t99,10',
  ],
  [
    'names, signs and other columns',
    'Валюта\tЕд.\tПокупка\tПродажа\tЦБ\nДоллары наличными\t1\t91,50 ₽\t93,40 ₽\t92\nЕвро (EUR)\t1\t99,10 руб.\t101\t100',
  ],
  ['a units column with no header', 'USD\t1\t91,50\t93,40\nEUR\t10\t991\t1 010,00'],
  ['semicolons and quotes', '"USD";"91,50";"93,40"\n"EUR";"99,10";"101"'],
])('a block with %s gives the same prices', (_name, text) => {
  expect(read(text).split(', ').sort()).toEqual([
    'EUR buy 99.1',
    'EUR sell 101',
    'USD buy 91.5',
    'USD sell 93.4',
  ]);
});

test.each([
  ['one column goes down from the caret', '101\n18,1', 'EUR sell 101, KZT sell 18.1'],
  ['an empty cell or a dash leaves its price', 'USD\t\t93,4\nEUR\t99\t—', 'USD sell 93.4, EUR buy 99'],
  ['an empty line keeps the rows in step', '\n18,1', 'KZT sell 18.1'],
  [
    'a price for another unit is brought to the row’s',
    '1000 KZT\t174,4\t181',
    'KZT buy 17.44, KZT sell 18.1',
  ],
  ['a currency that is not listed is named', 'CHF\t104\t107\nUSD\t91\t93', 'USD buy 91, USD sell 93, CHF'],
  [
    'an unreadable cell is kept as it came',
    '99,5O\t101\n17\t18',
    'EUR buy 99,5O, EUR sell 101, KZT buy 17, KZT sell 18',
  ],
  [
    'a word among bare figures stays in its cell',
    'нет\t101\n17\t18',
    'EUR buy нет, EUR sell 101, KZT buy 17, KZT sell 18',
  ],
  ['three decimals are read by the other cells', '99,505\t101,20', 'EUR buy 99.505, EUR sell 101.2'],
  ['or else left in doubt', '99,505\t101', 'EUR buy 99,505, EUR sell 101'],
])('%s', (_name, text, cells) => {
  expect(read(text, 'EUR', 'sell')).toBe(cells);
});

test.each([
  ['too_long', '1\n2\n3\n4'],
  ['too_wide', 'USD\t92\t91\t93'],
  ['repeated', 'USD\t91\t93\nUSD\t92\t94'],
  ['no_prices', 'Покупка\tПродажа'],
  ['bad_unit', 'Валюта\tЗа\tПокупка\nUSD\t0\t91'],
  ['too_large', '1\t'.repeat(MAX_BLOCK_CHARACTERS)],
])('a doubtful block is refused whole: %s', (fault, text) => {
  expect(read(text)).toBe(fault);
});

test('one copied cell is typed like any text', () => {
  expect([isBlock('91,50\r\n'), isBlock('91,50\t93')]).toEqual([false, true]);
});
