import type { Localized } from '#shared/i18n/language';
import { MAX_AMOUNT, toMinor } from '#shared/money/amount';
import type { Cell } from '../../sheets/grid';
import { readNumber, type Mark } from '../../sheets/numbers';
import { badValue } from './statement';

const MINUS = /^(\p{Sc}?)\s*[\p{Pd}−]\s*|\s*[\p{Pd}−]$/u;
const IN_BRACKETS = /^\((.*)\)$/;
const TOO_LARGE: Localized = { ru: 'Слишком большая сумма', en: 'The sum is too large' };

export interface SignedSum {
  amount: bigint;
  sign: '+' | '-' | undefined;
}

/** A sum as banks write it: `-,01`, `+82 604,01`, `1,200.00-` or `(1,200.00)`. */
export function readSum(cell: Cell, scale: number, place: Localized, mark?: Mark): SignedSum {
  const signed = cell.text.replace(/^'/, '');
  const text = signed.replace(IN_BRACKETS, '$1').replace(MINUS, '$1');
  const reading = readNumber({ ...cell, text: text.replace(/^\+\s*/, '') }, scale, mark);
  if (!reading.ok) throw badValue(place, cell.text, reading.message);
  const amount = toMinor(reading.amount, scale);
  if (amount > MAX_AMOUNT) throw badValue(place, cell.text, TOO_LARGE);
  return { amount, sign: text !== signed ? '-' : text.startsWith('+') ? '+' : undefined };
}

/** A sum in a format that has no separator of thousands. */
export function readPlainSum(text: string, scale: number, place: Localized): bigint {
  const { amount, sign } = readSum({ text, exact: true }, scale, place);
  return sign === '-' ? -amount : amount;
}
