import { atMost, dividedBy, fractionOf, type Fraction } from '#shared/money/fraction';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { Office } from '../../office/office';
import type { View } from '../../office/transact';
import type { Change } from '../direction-store';
import { baseRateOf } from '../prices';
import { deviationOf, rounded, withComma, type Warning } from './warning';

/** What the office's books say, for a direction that has had no rate of its own yet. */
export function bookRateOf(office: Office, { from, to }: Pair): Rate {
  return { in: currencyOf(office, to).bookRate, out: currencyOf(office, from).bookRate };
}

function ratioOf(rate: Rate): Fraction {
  return dividedBy(fractionOf(rate.out), fractionOf(rate.in));
}

export function jumpWarning({ office }: View, { before, after }: Change): Warning | null {
  const { from, to } = after;
  const usual = before ? baseRateOf(before) : bookRateOf(office, after);
  const jump = deviationOf(dividedBy(ratioOf(baseRateOf(after)), ratioOf(usual)));
  const limit = office.settings.rateJumpPercent;
  if (atMost(jump, fractionOf(limit))) return null;
  const percent = rounded(jump);
  const message = {
    ru: `Курс ${from} → ${to} отличается от ${before ? 'прежнего' : 'учётного'} на ${withComma(percent)}%, а без подтверждения можно не больше ${withComma(limit)}%.`,
    en: `The rate of ${from} → ${to} is ${percent}% away from the ${before ? 'last one' : 'book rate'}; more than ${limit}% needs confirming.`,
  };
  return { guard: 'jump', from, to, percent, message };
}
