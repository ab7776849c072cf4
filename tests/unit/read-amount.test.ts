import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toDecimal, trimmed } from '#shared/money/amount';
import { readAmount } from '#shared/money/read-amount';

const seeded = { seed: 20_240_611, numRuns: 2000 };

test.each([
  '1 000,50',
  '1\u00a0000,50',
  '1\u202f000,50',
  '1\u2009000.5',
  '1000.50',
  '1,000.50',
  '1.000,50',
  "1'000.50",
  '1 000,50 ₽',
  '1000,50 руб.',
  '$1,000.50',
  'USD 1000.5',
  '\t01000,500\r\n',
])('%j is a thousand and a half', (typed) => {
  expect(readAmount(typed, { scale: 2 })).toEqual({ ok: true, amount: '1000.5' });
});

test.each([
  ['0,001', 8, '0.001'],
  ['.5', 2, '0.5'],
  ['1.234', 8, '1.234'],
  ['1,2345', 8, '1.2345'],
  ['1,000,000', 2, '1000000'],
  ['1.000.000', 8, '1000000'],
  ['50 000', 2, '50000'],
  ['100,', 2, '100'],
  ['0', 0, '0'],
])('%j with %i decimals is %s', (typed, scale, amount) => {
  expect(readAmount(typed, { scale })).toEqual({ ok: true, amount });
});

test.each([
  ['50,000', 2, 'ambiguous'],
  ['50.000', 2, 'ambiguous'],
  ['1,000', 6, 'ambiguous'],
  ['1e3', 2, 'format'],
  ['10k', 2, 'format'],
  ['5 млн', 2, 'format'],
  ['1 000 50', 2, 'format'],
  ['1,000,50', 2, 'format'],
  ['12.05.2024', 2, 'format'],
  ['₽', 2, 'format'],
  ['-5', 2, 'negative'],
  ['−5 ₽', 2, 'negative'],
  ['-$5', 2, 'negative'],
  ['(5.00)', 2, 'negative'],
  ['0,001', 2, 'decimals'],
  ['1.5', 0, 'decimals'],
  ['1'.repeat(16), 2, 'too_large'],
  ['0'.repeat(65), 2, 'too_large'],
  [' ', 2, 'empty'],
])('%j with %i decimals gets a message: %s', (typed, scale, reason) => {
  expect(readAmount(typed, { scale })).toMatchObject({ ok: false, reason });
});

test('a source known to use a decimal comma is not asked about three decimals', () => {
  expect(readAmount('92,505', { scale: 8, decimalComma: true })).toEqual({ ok: true, amount: '92.505' });
  expect(readAmount('92,505', { scale: 2, decimalComma: true })).toMatchObject({ reason: 'ambiguous' });
});

test('an amount as Intl writes it is read as itself, or asked about', () => {
  const locales = fc.constantFrom('ru', 'en', 'fr', 'de-CH');
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 15n - 1n), fc.nat(8), locales, (minor, scale, locale) => {
      const amount = trimmed(toDecimal(minor, scale));
      const written = new Intl.NumberFormat(locale, { maximumFractionDigits: scale }).format(
        amount as `${number}`,
      );
      const reading = readAmount(written, { scale });
      if (/^[1-9]\d{0,2},\d{3}$/.test(written)) expect(reading).toMatchObject({ reason: 'ambiguous' });
      else expect(reading).toEqual({ ok: true, amount });
    }),
    seeded,
  );
});

test('whatever is accepted has the very digits that were written', () => {
  const scrawl = fc.string({ unit: fc.constantFrom(...'0011259 ,.-e₽k'.split('')), maxLength: 12 });
  const significant = (text: string) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  fc.assert(
    fc.property(scrawl, fc.nat(8), (typed, scale) => {
      const reading = readAmount(typed, { scale });
      if (!reading.ok) return;
      expect(typed).not.toMatch(/[-ek]/);
      expect(significant(reading.amount)).toBe(significant(typed));
      expect(readAmount(reading.amount, { scale })).toEqual(reading);
    }),
    seeded,
  );
});
