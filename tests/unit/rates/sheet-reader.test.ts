import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readRateSheet } from '#server/rates/sheet/read';
import { Refusal } from '#server/refusal';
import { Progress } from '#server/tasks/progress';

const scales = { USDT: 6, RUB: 2, BTC: 8 };
const office = {
  currencies: new Map(Object.entries(scales).map(([code, scale]) => [code, { code, scale }])),
} as never;
const seeded = { seed: 1251, numRuns: 150 };

const CP1251 = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const encoders = {
  utf8: (text) => Buffer.from(text),
  bom: (text) => Buffer.from(`\uFEFF${text}`),
  cp1251: (text) => Buffer.from(Array.from(text, (letter: string) => CP1251.indexOf(letter))),
};

async function read(file: string | Buffer) {
  return (await readRateSheet(office, Buffer.from(file), new Progress())).lines;
}

const decimal = (scale: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: 99_999_999 }), fc.nat(scale))
    .map(([units, places]) => new Big(units).times(`1e-${places}`).toFixed());

const line = fc.record({
  in: decimal(8),
  out: decimal(8),
  margin: fc.constant('1.5'),
  fee: decimal(2),
  max: decimal(6),
  enabled: fc.boolean(),
});
const headers = fc.constantFrom(
  ['From', 'To', 'Rate: in', 'Rate: out', 'Margin, %', 'Fee', 'Maximum', 'Enabled'],
  ['Из', 'В', 'Курс: отдаёт', 'Курс: получает', 'Маржа, %', 'Комиссия', 'Максимум', 'Включено'],
  [' ИЗ ', 'в', 'отдает', 'OUT', 'маржа (%)', 'fee', 'Макс.', 'вкл'],
);

test('a row means the same however Excel saves it', async () => {
  const saving = fc.record({
    header: headers,
    russian: fc.boolean(),
    grouped: fc.boolean(),
    encoding: fc.constantFrom(...Object.keys(encoders)),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    above: fc.subarray(['Курсы на завтра; черновик, 1', '', 'sep=;']),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(
      line,
      saving,
      async (terms, { header, russian, grouped, encoding, newline, above, order }) => {
        const delimiter = russian ? ';' : ',';
        const format = new Intl.NumberFormat(russian ? 'ru' : 'en', {
          useGrouping: grouped,
          maximumFractionDigits: 8,
        });
        const numbers = [terms.in, terms.out, terms.margin, terms.fee, terms.max].map((value) =>
          format.format(value as never),
        );
        const flag = (russian ? ['ЛОЖЬ', 'Да'] : ['no', 'TRUE'])[Number(terms.enabled)];
        const row = (cells) =>
          order
            .map((index) => (cells[index].includes(delimiter) ? `"${cells[index]}"` : cells[index]))
            .join(delimiter);
        const text = [
          ...above,
          row(header),
          delimiter.repeat(7),
          row(['usdt', ' RUB', ...numbers, flag]),
          '',
          '',
        ].join(newline);
        expect(await read(encoders[encoding](text))).toEqual([
          { row: above.length + 3, from: 'USDT', to: 'RUB', ...terms },
        ]);
      },
    ),
    seeded,
  );
});

test("a workbook's numbers are read to the digit", async () => {
  await fc.assert(
    fc.asyncProperty(line, headers, async (terms, header) => {
      const numbers = [terms.in, terms.out, terms.margin, terms.fee, terms.max].map(Number);
      const file = await writeXlsxFile([
        ['Rates'],
        [],
        header,
        ['USDT', 'RUB', ...numbers, terms.enabled],
      ]).toBuffer();
      expect(await read(file)).toEqual([{ row: 4, from: 'USDT', to: 'RUB', ...terms }]);
    }),
    { ...seeded, numRuns: 25 },
  );
});

test.each([
  ['from;to;rate\nUSDT;RUB;92,505', '92.505'],
  ['from,to,rate\nUSDT,RUB,92.505', '92.505'],
  ['from,to,rate,margin\nUSDT,RUB,"92,505","1,5%"', '92.505'],
  ['from,to,rate,margin\nUSDT,RUB,"92,505",1.5', '92505'],
  ['from;to;rate\nUSDT;RUB;6.012.500,5', '6012500.5'],
  ['from,to,rate,max\nRUB,BTC,"250,000","5,000,000"', '250000'],
  ['from;to;rate\nUSDT;BTC;1,53846E-05', '0.0000153846'],
  ['from,to,rate\nBTC,RUB,6.0000005E+06', '6000000.5'],
  ['from\tto\trate\nUSDT\tRUB\t92,5 ₽', '92.5'],
])('%j has the rate %s', async (text, out) => {
  expect(await read(text)).toMatchObject([{ out }]);
});

test.each([
  ['from,to,rate\nUSDT,RUB,"92,505"', 'Is “92,505” 92505 or 92.505?'],
  ['from;to;max;margin\nUSDT;RUB;50.000;1,5', 'Is “50.000” 50000 or 50?'],
  ['from;to;rate\nBTC;RUB;6,01E+06', 'may have rounded'],
  ['from;to;rate;min\nUSDT;RUB;92,505;1.0', 'Is “92,505” 92505 or 92.505?'],
  ['from;to;rate;max\nRUB;BTC;250,000;5,000,000', 'Is “250,000” 250000 or 250?'],
  ['from;to;max\nRUB;BTC;50,000', 'Is “50,000” 50000 or 50?'],
  ['from;to;fee\nUSDT;RUB;1%', 'Use digits'],
  ['from;to;fee\nUSDT;RUB;-1', 'cannot be negative'],
  ['from;to;rate;out\nUSDT;RUB;1;1', 'This column is already there'],
])('%j is refused rather than guessed at', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a damaged file is read or refused, and never breaks the reader', async () => {
  const samples = [
    Buffer.from('Из;В;Курс;Маржа\r\nUSDT;RUB;"92,5";1,5\r\nBTC;RUB;6 012 500;2\r\n'),
    await writeXlsxFile([
      ['From', 'To', 'Rate'],
      ['USDT', 'RUB', 92.5],
    ]).toBuffer(),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.nat(),
      fc.nat(4),
      fc.uint8Array({ maxLength: 6 }),
      (sample, place, cut, bytes) => {
        const at = place % sample.length;
        return read(Buffer.concat([sample.subarray(0, at), bytes, sample.subarray(at + cut)])).then(
          (lines) => lines.length > 0,
          (error) => error instanceof Refusal && error.status === 400,
        );
      },
    ),
    { ...seeded, numRuns: 400 },
  );
});
