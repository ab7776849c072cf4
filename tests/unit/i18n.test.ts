import { autorun } from 'mobx';
import { beforeEach, expect, test } from 'vitest';
import { defineTexts } from '../../renderer/i18n/define-texts';
import { setLanguage } from '../../renderer/i18n/language';
import { formatMoney, formatRate } from '../../renderer/i18n/numbers';
import { plural } from '../../renderer/i18n/plural';
import { formatCountdown, formatDate, formatDuration } from '../../renderer/i18n/times';

const plain = (text: string) => text.replace(/\s/g, ' ');
const rouble = { asset: 'RUB', kind: 'bank' } as const;
const tether = { asset: 'USDT', kind: 'crypto' } as const;

beforeEach(() => setLanguage('ru'));

test('texts, templates and groups follow the language switch', () => {
  const t = defineTexts({
    hello: (name: string) => ({ ru: `Привет, ${name}`, en: `Hello, ${name}` }),
    group: { yes: { ru: 'да', en: 'yes' } },
  });
  const seen: string[] = [];
  const stop = autorun(() => seen.push(`${t.hello('X')} ${t.group.yes}`));
  setLanguage('en');
  stop();
  expect(seen).toEqual(['Привет, X да', 'Hello, X yes']);
});

test.each([
  [1, 'заявка'],
  [3, 'заявки'],
  [0, 'заявок'],
  [11, 'заявок'],
  [21, 'заявка'],
])('%i takes the form %s', (count, form) => {
  expect(plural.ru(count, 'заявка', 'заявки', 'заявок')).toBe(`${count} ${form}`);
});

test.each([
  ['91082.50', rouble, '91 082,50 ₽', '₽91,082.50'],
  ['500.00', rouble, '500 ₽', '₽500'],
  ['-0.00', rouble, '0 ₽', '₽0'],
  ['549.101386', tether, '549,101386 USDT', '549.101386 USDT'],
  ['9007199254740993.01', rouble, '9 007 199 254 740 993,01 ₽', '₽9,007,199,254,740,993.01'],
])('%s is written with every digit', (amount, currency, russian, english) => {
  expect(plain(formatMoney(amount, currency))).toBe(russian);
  setLanguage('en');
  expect(plain(formatMoney(amount, currency))).toBe(english);
});

test('a rate names the dearer currency first, whichever way the exchange goes', () => {
  expect(plain(formatRate({ in: '1', out: '91.1125' }, tether, rouble))).toBe('1 USDT = 91,1125 RUB');
  expect(plain(formatRate({ in: '93.20', out: '1' }, rouble, tether))).toBe('1 USDT = 93,20 RUB');
});

test.each([
  [-5, '0 с', '0:00'],
  [45, '45 с', '0:45'],
  [899, '14 мин', '14:59'],
  [3600, '1 ч', '1:00:00'],
  [7505, '2 ч 5 мин', '2:05:05'],
  [97_200, '1 дн. 3 ч', '27:00:00'],
])('%i seconds are "%s", and "%s" on a countdown', (seconds, duration, countdown) => {
  expect(plain(formatDuration(seconds * 1000))).toBe(duration);
  expect(formatCountdown(seconds * 1000)).toBe(countdown);
});

test('a bare day is the same day in every time zone', () => {
  expect(plain(formatDate('2026-03-08', 'Pacific/Honolulu'))).toBe('8 марта 2026 г.');
});

test.each(['ru', 'en'] as const)('no two currencies are written alike in %s', (language) => {
  setLanguage(language);
  const sums = Intl.supportedValuesOf('currency').map((asset) => formatMoney('5', { asset, kind: 'cash' }));
  expect(new Set(sums).size).toBe(sums.length);
});
