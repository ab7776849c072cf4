import type { Localized } from '../i18n/language';
import { decimalsOf, trimmed, type Decimal } from './amount';

export type AmountFault = 'empty' | 'negative' | 'format' | 'ambiguous' | 'decimals' | 'too_large';

export type AmountReading =
  | { ok: true; amount: Decimal }
  | { ok: false; reason: AmountFault; message: Localized };

export interface AmountRules {
  /** The most decimals that the amount may have. */
  scale: number;
  /** Set where the source is known to write decimals with a comma, so that `92,505` needs no question. */
  decimalComma?: boolean;
}

const MAX_LENGTH = 64;
const MAX_WHOLE_DIGITS = 15;

// Only known names are dropped: any other word, such as "k" or "млн", may change the number.
const CURRENCY = String.raw`(?:(?!¢)\p{Sc}|руб(?:л[а-я]{1,3})?\.?|р\.?|евро|usd[tc]?|ru[br]|eur|gbp|chf|cny|kzt|btc|eth|trx)`;
const CURRENCY_AT_AN_END = new RegExp(`^${CURRENCY} ?| ?${CURRENCY}$`, 'giu');

/** Whole digits, plain or in threes with one kind of separator, then decimals after a different mark. */
const NUMBER =
  /^(?<whole>\d*|[1-9]\d{0,2}(?<group>[ ,.'’])\d{3}(?:\k<group>\d{3})*)(?:(?<mark>[.,])(?<decimals>\d*))?$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;

function fault(reason: AmountFault, ru: string, en: string): AmountReading {
  return { ok: false, reason, message: { ru, en } };
}

function ambiguous(text: string): AmountReading {
  const [thousands, decimal] = [text.replace(/[.,]/, ''), trimmed(text.replace(',', '.'))];
  return fault(
    'ambiguous',
    `«${text}» — это ${thousands} или ${decimal.replace('.', ',')}? Наберите нужное число`,
    `Is “${text}” ${thousands} or ${decimal}? Type the one you mean`,
  );
}

function tooManyDecimals(scale: number): AmountReading {
  if (scale === 0) return fault('decimals', 'Нужно целое число', 'Use a whole number');
  return fault('decimals', `Знаков после запятой — не больше ${scale}`, `Use at most ${scale} decimals`);
}

/**
 * Reads an amount as people write it: `1 000,50 ₽`, `1,000.50`, `1.000,50`. The answer is that very
 * number without trailing zeros, or the reason why it is in doubt. Nothing is rounded or cut.
 */
export function readAmount(typed: string, { scale, decimalComma = false }: AmountRules): AmountReading {
  const tooLarge = fault('too_large', 'Слишком длинное число', 'The number is too long');
  if (typed.length > MAX_LENGTH) return tooLarge;
  const spaced = typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (spaced === '') return fault('empty', 'Введите сумму', 'Enter an amount');

  const text = spaced.replace(CURRENCY_AT_AN_END, '');
  if (/^[\p{Pd}−]\D*\d|^\(.*\d.*\)$/u.test(text)) {
    return fault('negative', 'Сумма не может быть отрицательной', 'An amount cannot be negative');
  }
  const { whole = '', group, mark, decimals = '' } = NUMBER.exec(text)?.groups ?? {};
  if (whole + decimals === '' || (mark !== undefined && mark === group)) {
    return fault('format', 'Введите сумму цифрами, например 1000,50', 'Use digits, such as 1000.50');
  }
  // Neither Russian nor English puts a dot between thousands, so a lone dot is in doubt only where three decimals cannot be.
  const commaInDoubt = mark === ',' && !decimalComma;
  if (THOUSANDS_OR_DECIMALS.test(text) && (scale < 3 || commaInDoubt)) return ambiguous(text);

  const amount = trimmed(`0${whole.replace(/\D/g, '')}.${decimals}0`);
  if (decimalsOf(amount) > scale) return tooManyDecimals(scale);
  return amount.replace(/\..*/, '').length > MAX_WHOLE_DIGITS ? tooLarge : { ok: true, amount };
}
