import { Readable } from 'node:stream';
import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { readTable } from '#server/sheets/read';
import { writeSheet } from '#server/sheets/write';
import { Progress } from '#server/tasks/progress';

const rows = [
  { who: '=HYPERLINK("x")', sum: '-1200.50', at: '2026-01-31T22:05:00.000Z' },
  { who: 'Иван; ООО <Рога> & Ко', sum: '0.00000001', at: null },
  { who: 'a,=1+1', sum: '1234567890.123456789', at: null },
];

function sheet(language) {
  return {
    name: 'deals',
    language,
    timeZone: 'Europe/Moscow',
    pages: Readable.from([rows.slice(0, 2), rows.slice(2)]),
    columns: [
      { title: { ru: 'Клиент', en: 'Customer' }, text: (row) => row.who },
      { title: { ru: 'Сумма', en: 'Sum' }, number: (row) => row.sum },
      { title: { ru: 'Время', en: 'Time' }, time: (row) => row.at },
    ],
  };
}

async function fileOf(format, table) {
  const pieces = [];
  const label = await writeSheet({ write: (piece) => pieces.push(piece) }, format, table);
  return { ...label, bytes: Buffer.concat(pieces) };
}

test('a Russian CSV has a byte order mark, semicolons, decimal commas and no formula', async () => {
  const file = await fileOf('csv', sheet('ru'));
  expect(file.name).toBe('deals.csv');
  expect(Buffer.from(file.bytes).toString().split('\r\n')).toEqual([
    '\uFEFFКлиент;Сумма;Время',
    `"'=HYPERLINK(""x"")";-1200,50;2026-02-01 01:05:00`,
    '"Иван; ООО <Рога> & Ко";0,00000001;',
    '"a,=1+1";1234567890,123456789;',
    '',
  ]);
});

test('an English CSV has commas and decimal points', async () => {
  const lines = Buffer.from((await fileOf('csv', sheet('en'))).bytes)
    .toString()
    .split('\r\n');
  expect(lines[2]).toBe('"Иван; ООО <Рога> & Ко",0.00000001,');
});

test('an XLSX keeps numbers, times and text as such, and loses no digit', async () => {
  const file = await fileOf('xlsx', sheet('ru'));
  const [header, first, ...rest] = await readSheet(Buffer.from(file.bytes));
  expect(header).toEqual(['Клиент', 'Сумма', 'Время']);
  expect(first.slice(0, 2)).toEqual(['=HYPERLINK("x")', -1200.5]);
  expect(Number(first[2])).toBeCloseTo(Date.parse('2026-02-01T01:05:00Z'), -1);
  expect(rest).toEqual([
    ['Иван; ООО <Рога> & Ко', 0.00000001, null],
    ['a,=1+1', '1234567890.123456789', null],
  ]);
});

test('any text comes back from an XLSX as it went in, in any column', async () => {
  const unit = fc.constantFrom(
    '<',
    '&amp;',
    '"',
    ']]>',
    '_x0041_',
    '\u0001',
    '\r',
    '\n',
    ' ',
    'я',
    '😀',
    '\uFFFF',
  );
  const columns = Array.from({ length: 30 }, () => ({ title: { en: 'Title' }, text: String }));
  const wanted = { isHeader: ([{ text }]) => text === 'Title', maxRows: 100, progress: new Progress() };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit }).map((text) => `[${text}]`)), async (texts) => {
      const pages = Readable.from(texts.map((text) => [text]));
      const { bytes } = await fileOf('xlsx', { name: 'texts', language: 'en', columns, pages });
      const table = await readTable(bytes, wanted);
      expect(table.rows.map(({ cells }) => cells[29].text)).toEqual(texts);
    }),
    { seed: 14, numRuns: 30 },
  );
});
