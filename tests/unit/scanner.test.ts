import { expect, test } from 'vitest';
import { Scanner } from '../../renderer/features/claims/scanner';

const named: Record<string, { key: string; code: string; ctrlKey?: boolean; shiftKey?: boolean }> = {
  '⎈': { key: 'Enter', code: 'Enter', ctrlKey: true },
  '-': { key: '-', code: 'Minus' },
  '⏎': { key: 'Enter', code: 'Enter' },
  '⇥': { key: 'Tab', code: 'Tab' },
  б: { key: 'б', code: 'Comma' },
  р: { key: 'р', code: 'KeyH' },
  е: { key: 'е', code: 'KeyT' },
  з: { key: 'з', code: 'KeyP' },
  '⇧': { key: 'Shift', code: 'ShiftLeft', shiftKey: true },
  '#': { key: '#', code: 'Digit3', shiftKey: true },
  '№': { key: '№', code: 'Digit3', shiftKey: true },
  // The number pad with Num Lock off.
  '↓': { key: 'ArrowDown', code: 'Numpad2' },
};

/** What the page gets, in order, with each scan in brackets. */
function seen(text: string, pauseMs: number, stallsMs: Record<number, number> = {}) {
  let page = '';
  let timeStamp = 0;
  const scanner = new Scanner({
    scan: ({ number, pickupCode }) => (page += `[${number} ${pickupCode}]`),
    typing: (keys) => (page += keys.map(({ key }) => key).join('')),
  });
  for (const [index, sign] of text.split('').entries()) {
    const key = named[sign] ?? {
      key: sign,
      code: /\d/.test(sign) ? `Digit${sign}` : `Key${sign.toUpperCase()}`,
    };
    timeStamp += stallsMs[index] ?? pauseMs;
    if (!scanner.hear({ ...key, timeStamp })) page += sign;
  }
  scanner.settle();
  return page;
}

test.each(['⏎', '⏎⏎', '⇥', ''])('nothing of a scan that ends in "%s" reaches the page', (suffix) => {
  expect(seen(`9-046819${suffix}`, 2)).toBe('[9 046819]');
  expect(seen(`9-046819${suffix}`, 45)).toBe('[9 046819]');
});

test("a person's Enter soon after a scan's own is not swallowed", () => {
  expect(seen('9-468199⏎⏎', 5, { 9: 100 })).toBe('[9 468199]⏎');
});

test.each([
  ['a Latin layout', 'https⇧://obmen-24.example/ticket⇧#9-046819⏎'],
  ['a Russian one', 'реезы⇧Ж..щиьут-24юучфьзду.ешслуе⇧№9-046819⏎'],
])('a ticket that is a link is read under %s', (_, keys) => {
  expect(seen(keys, 5)).toBe('[9 046819]');
  expect(seen(`${keys}9-468199⏎`, 5, { 12: 300 })).toBe('[9 046819][9 468199]');
});

test('words and other links reach the page whole', () => {
  for (const text of ['hot tip', 'http', 'https://obmen.example/#1⏎'])
    expect([seen(text, 5), seen(text, 150)]).toEqual([text, text]);
});

test('two tickets in a row are two scans', () => {
  expect(seen('9-468199⏎10-000001⏎', 5)).toBe('[9 468199][10 000001]');
});

test.each([
  ['12-345678⏎', 70],
  ['12345678⏎', 5],
  ['4111111111111111⇥', 5],
  ['2026-03-08⏎', 5],
  ['12-3456789⏎', 5],
  ['-100б50↓⏎', 5],
])('%s typed with pauses of %i ms arrives whole and in order', (text, pauseMs) => {
  expect(seen(text, pauseMs)).toBe(text);
});

test('a scanner that stalls within the code still gives one scan', () => {
  expect(seen('9-468199⏎', 5, { 5: 300 })).toBe('[9 468199]');
});

test('digits that are typed just before a scan stay typed, and a chord just after it is no suffix', () => {
  expect(seen('150009-468199⏎⎈', 2, { 5: 30 })).toBe('15000[9 468199]⎈');
  expect(seen('512-468199⏎', 8, { 1: 45 })).toBe('5[12 468199]');
});

test('a typist whose first two keys overlap is no scanner', () => {
  expect(seen('8-916123⏎', 150, { 1: 20 })).toBe('8-916123⏎');
});
