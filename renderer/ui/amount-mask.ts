import MaskedNumber from 'imask/esm/masked/number';
import type { Language } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import { readAmount, type AmountReading } from '#shared/money/read-amount';

/** What an amount field shows, and what that means. */
export interface AmountEntry {
  text: string;
  reading: AmountReading;
}

/** Spaces separate thousands in both languages, so any comma or dot in the field was typed by the person. */
function grouped(digits: string): string {
  const radix = digits.includes(',') ? ',' : '.';
  const masked = new MaskedNumber({
    mask: Number,
    radix,
    mapToRadix: [],
    thousandsSeparator: ' ',
    // Limits are checked outside the mask, because the mask would enforce them by dropping digits.
    scale: digits.length,
    min: 0,
    max: Infinity,
    normalizeZeros: false,
  });
  masked.resolve(digits, { input: true, raw: true });
  return masked.value.replaceAll(' ', '') === digits ? masked.value : digits;
}

export function amountText(amount: Decimal, language: Language): string {
  return grouped(language === 'ru' ? amount.replace('.', ',') : amount);
}

/** A paste is laid out afresh if it can be read, and otherwise stays as it came, beside its message. */
export function pastedAmount(text: string, scale: number, language: Language): AmountEntry {
  const reading = readAmount(text, { scale });
  return { text: reading.ok ? amountText(reading.amount, language) : text, reading };
}

/** Invalid characters stay in the field: dropping them would turn `1e3` into 13. */
export function typedAmount(text: string, scale: number, language: Language): AmountEntry {
  const compact = text.replace(/\s/g, '');
  if (!/^\d*[.,]?\d*$/.test(compact)) return { text, reading: readAmount(text, { scale }) };
  const digits = compact.replace(/^[.,]/, '0$&');
  return { text: grouped(digits), reading: readAmount(digits, { scale, decimalComma: language === 'ru' }) };
}
