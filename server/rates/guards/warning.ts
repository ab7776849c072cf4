import { createHash } from 'node:crypto';
import type { Localized } from '#shared/i18n/language';
import { abs, toDecimal, trimmed, type Decimal } from '#shared/money/amount';
import { plus, roundUp, times, whole, type Fraction } from '#shared/money/fraction';
import { guard as rateGuard, type Guard } from '#shared/rates/direction-calls';
import type { Pair } from '#shared/rates/schemas';
import { conflict, type Refusal } from '../../refusal';

const MAX_WARNINGS_NAMED = 20;
const MAX_WARNINGS_SAID = 5;

export interface Warning extends Pair {
  guard: Guard | 'margin' | 'fee' | 'unchecked';
  /** How far the rate or margin moves, how much the round trip gains, or how much the fee takes. */
  percent: Decimal;
  message: Localized;
}

/** How far a ratio is from 1, in percent. */
export function deviationOf(ratio: Fraction): Fraction {
  const { top, over } = times(plus(ratio, whole(-1n)), whole(100n));
  return { top: abs(top), over };
}

export function rounded(percent: Fraction): Decimal {
  return trimmed(toDecimal(roundUp(times(percent, whole(100n))), 2));
}

export const withComma = (number: Decimal): string => number.replace('.', ',');

/** What a request says to the guards; see `warned` in the contract. */
export interface Consent {
  confirm?: boolean | 'true' | 'false';
  warned?: string;
}

export function digestOf(warnings: readonly Warning[]): string {
  const hash = createHash('sha256');
  for (const { guard, from, to, percent } of warnings) hash.update(`${guard} ${from} ${to} ${percent}\n`);
  return hash.digest('base64url');
}

/** The warnings that a request must answer. One without `warned` may be from a program that knows only the guards of the rate. */
export function heeded(warnings: readonly Warning[], { warned }: Consent): Warning[] {
  return warnings.filter(({ guard }) => warned !== undefined || guard in rateGuard.enum);
}

export function requireConsent(all: readonly Warning[], consent: Consent): void {
  const warnings = heeded(all, consent);
  if (warnings.length === 0) return;
  const { confirm, warned } = consent;
  const covered = warned === undefined || warned === digestOf(warnings);
  if (String(confirm) !== 'true' || !covered) throw confirmRequired(warnings);
}

export function confirmRequired(warnings: readonly Warning[]): Refusal {
  const unsaid = warnings.length - MAX_WARNINGS_SAID;
  const messages = warnings.slice(0, MAX_WARNINGS_SAID).map(({ message }) => message);
  if (unsaid > 0) messages.push({ ru: `Других предупреждений: ${unsaid}.`, en: `More warnings: ${unsaid}.` });
  const said = (language: keyof Localized): string => messages.map((message) => message[language]).join(' ');
  return conflict(
    'confirm_required',
    { ru: said('ru'), en: said('en') },
    {
      warned: digestOf(warnings),
      guards: warnings
        .slice(0, MAX_WARNINGS_NAMED)
        .map(({ guard, from, to, percent }) => ({ guard, from, to, percent })),
    },
  );
}
