import { expect, test } from 'vitest';
import { layouts } from '../../../renderer/features/kiosk/layouts';

test('the on-screen keyboard can type any Russian word and any ASCII password', () => {
  const keys = new Set(Object.values(layouts).flat(2));
  const ascii = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index).toLowerCase());
  const wanted = [...ascii, ...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'.split('')];
  expect(wanted.filter((character) => !keys.has(character))).toEqual([]);
});
