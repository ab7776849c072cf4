import { expect, test } from 'vitest';
import { readPassportLines } from '#shared/customers/passport-lines';
import type { Key } from '../../../renderer/features/claims/scanner';
import { PassportReader } from '../../../renderer/features/customers/passport-reader';

// The specimens of ICAO Doc 9303, parts 4, 5 and 6.
const PASSPORT = [
  'P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<',
  'L898902C36UTO7408122F1204159ZE184226B<<<<<10',
];
const CARD = [
  'I<UTOD231458907<<<<<<<<<<<<<<<',
  '7408122F1204159UTO<<<<<<<<<<<6',
  'ERIKSSON<<ANNA<MARIA<<<<<<<<<<',
];
const OLDER_CARD = ['I<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<', 'D231458907UTO7408122F1204159<<<<<<<6'];
const ANNA = { name: 'Eriksson Anna Maria', expiresOn: '2012-04-15' };

function checked(field: string) {
  const values = field.split('').map((sign, index) => (parseInt(sign, 36) || 0) * [7, 3, 1][index % 3]!);
  return field + (values.reduce((sum, value) => sum + value) % 10);
}

function russianInternal() {
  const [number, born, other] = [checked('001100001'), checked('900101'), checked('2100101000000<')];
  const composite = checked(`${number}${born}<<<<<<<${other}`).at(-1);
  return [
    'PNRUSOBRAZCOVA<<7LI8<IL9INI3NA'.padEnd(44, '<'),
    `${number}RUS${born}F<<<<<<<${other}${composite}`,
  ];
}

test.each([
  ['a passport', PASSPORT, { ...ANNA, document: 'L898902C3' }],
  ['an ID card', CARD, { ...ANNA, document: 'D23145890' }],
  ['an older card', OLDER_CARD, { ...ANNA, document: 'D23145890' }],
  [
    "Russia's internal passport",
    russianInternal(),
    { name: 'Образцова Юлия Ильинична', document: '0012 100001' },
  ],
])('the lines of %s give its holder and number', (_, lines, expected) => {
  expect(readPassportLines(lines.join(''))).toEqual(expected);
});

test('a misread digit of the number or of a date is refused', () => {
  const text = PASSPORT.join('');
  for (const index of [45, 52, 53, 58, 66, 71]) {
    const misread = text.slice(0, index) + ((Number(text[index]) + 1) % 10) + text.slice(index + 1);
    expect(readPassportLines(misread), `sign ${index}`).toBeUndefined();
  }
});

/** The keys of a text, as a Russian layout names them. */
function keysOf(text: string): Key[] {
  return text.split('').map((sign) => {
    if (sign === '\n') return { key: 'Enter', code: 'Enter', timeStamp: 0 };
    if (/\d/.test(sign)) return { key: sign, code: `Digit${sign}`, timeStamp: 0 };
    if (sign === ' ') return { key: sign, code: 'Space', timeStamp: 0 };
    const shiftKey = !/[a-z]/.test(sign);
    const code = sign === '<' ? 'Comma' : `Key${sign.toUpperCase()}`;
    return { key: shiftKey ? 'Ы' : 'ы', code, shiftKey, timeStamp: 0 };
  });
}

function hear(text: string) {
  const [reads, reached]: [unknown[], Key[]] = [[], []];
  const reader = new PassportReader({
    read: (shown) => reads.push(shown),
    typing: (keys) => reached.push(...keys),
  });
  for (const key of keysOf(text)) if (!reader.hear(key)) reached.push(key);
  reader.settle();
  return { reads, reached };
}

test.each([`${PASSPORT.join('\n')}\n\n`, PASSPORT.join(''), `${CARD.join('\n')}\n`])(
  "none of a reader's keys reaches the page: %j",
  (text) => expect(hear(text)).toEqual({ reads: [expect.objectContaining(ANNA)], reached: [] }),
);

test('lines that are cut short are reported, and their Enters press nothing', () => {
  expect(hear(`${PASSPORT[0]}\n${PASSPORT[1]!.slice(3)}\n`)).toEqual({ reads: [undefined], reached: [] });
});

test.each(['Ivanov Ivan', 'PETROV IVAN\n', 'C01X00T47\n', 'C1000\n\n', 'AB1234567'])(
  "a person's keys all reach the page, in order: %j",
  (text) => expect(hear(text)).toEqual({ reads: [], reached: keysOf(text) }),
);
