import { describe, expect, test } from 'vitest';
import type { Language } from '#shared/i18n/language';
import { amountText, pastedAmount, typedAmount } from '../../renderer/ui/amount-mask';
import { layOut } from '../../renderer/ui/pattern-mask';

describe('a pattern mask', () => {
  test.each([
    ['00-aa-**', '12Юz3q', '12-Юz-3q'],
    ['0000 0000', '12345', '1234 5'],
    ['+0 (000) 000', '+7912345', '+7 (912) 345'],
    ['0000', '', ''],
  ])('%s lays %j out as %j', (mask, characters, text) => {
    expect(layOut(mask, characters)).toBe(text);
  });

  test.each([
    ['00', '1a', 'a letter for a digit'],
    ['aa', 'a1', 'a digit for a letter'],
    ['**', 'a!', 'a sign for an alphanumeric'],
    ['0000', '12345', 'a digit too many'],
    ['+7 000', '8912', 'another prefix'],
  ])('%s does not fit %j: %s', (mask, characters) => {
    expect(layOut(mask, characters)).toBeNull();
  });
});

describe('an amount field', () => {
  const typeKeys = (keys: string, scale: number, language: Language) =>
    keys
      .split('')
      .reduce(
        (entry, key) => typedAmount(entry.text + key, scale, language),
        typedAmount('', scale, language),
      );

  test.each<[string, number, Language, string, string]>([
    ['1234567,5', 2, 'ru', '1 234 567,5', '1234567.5'],
    ['1 000.50', 2, 'ru', '1 000.50', '1000.5'],
    ['1,5', 2, 'en', '1,5', '1.5'],
    ['1,000.50', 2, 'en', '1,000.50', '1000.5'],
    ['1.000,50', 2, 'ru', '1.000,50', '1000.5'],
    [',001', 8, 'ru', '0,001', '0.001'],
    ['1,234', 8, 'ru', '1,234', '1.234'],
  ])('typing %j with %i decimals in %s shows %j and means %s', (keys, scale, language, text, amount) => {
    expect(typeKeys(keys, scale, language)).toEqual({ text, reading: { ok: true, amount } });
  });

  test.each<[string, number, Language]>([
    ['1e3', 2, 'ru'],
    ['-5', 2, 'ru'],
    ['50,000', 2, 'ru'],
    ['1,000', 6, 'en'],
    ['0.123', 2, 'en'],
  ])('%j with %i decimals in %s stays on view with a message, typed or pasted', (text, scale, language) => {
    expect(typeKeys(text, scale, language)).toMatchObject({ text, reading: { ok: false } });
    expect(pastedAmount(text, scale, language)).toMatchObject({ text, reading: { ok: false } });
  });

  test('a paste is laid out in the language of the screen', () => {
    expect(pastedAmount('$1,234.56', 2, 'ru').text).toBe('1 234,56');
  });

  test('an amount past the precision of a float keeps every digit', () => {
    expect(amountText('999999999999999.99999999', 'en')).toBe('999 999 999 999 999.99999999');
  });
});
