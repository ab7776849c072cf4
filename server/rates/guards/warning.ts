import type { Localized } from '#shared/i18n/language';
import { toDecimal, trimmed, type Decimal } from '#shared/money/amount';
import { plus, roundUp, times, whole, type Fraction } from '#shared/money/fraction';
import type { Guard } from '#shared/rates/direction-calls';
import type { Pair } from '#shared/rates/schemas';
import { conflict, type Refusal } from '../../refusal';

const MAX_WARNINGS_NAMED = 20;

export interface Warning extends Pair {
  guard: Guard;
  /** How far the rate moves, or how much the round trip gains. */
  percent: Decimal;
  message: Localized;
}

/** How far a ratio is from 1, in percent. */
export function deviationOf(ratio: Fraction): Fraction {
  const { top, over } = times(plus(ratio, whole(-1n)), whole(100n));
  return { top: top < 0n ? -top : top, over };
}

export function rounded(percent: Fraction): Decimal {
  return trimmed(toDecimal(roundUp(times(percent, whole(100n))), 2));
}

export const withComma = (number: Decimal): string => number.replace('.', ',');

export function confirmRequired(warnings: readonly Warning[]): Refusal {
  const said = (language: keyof Localized): string =>
    warnings
      .slice(0, 2)
      .map(({ message }) => message[language])
      .join(' ');
  return conflict(
    'confirm_required',
    { ru: said('ru'), en: said('en') },
    {
      guards: warnings
        .slice(0, MAX_WARNINGS_NAMED)
        .map(({ guard, from, to, percent }) => ({ guard, from, to, percent })),
    },
  );
}
