import type { Decimal } from '#shared/money/amount';
import { atMost, dividedBy, fractionOf, type Fraction } from '#shared/money/fraction';
import type { Rate } from '#shared/rates/pricing';
import type { MarketPriceRow } from '../../office/office';
import type { View } from '../../office/transact';
import type { Change } from '../direction-store';
import { marketRateOf } from '../market/prices';
import { baseRateOf } from '../prices';
import { deviationOf, rounded, withComma, type Warning } from './warning';

function ratioOf(rate: Rate): Fraction {
  return dividedBy(fractionOf(rate.out), fractionOf(rate.in));
}

export function jumpWarning({ office }: View, { before, after }: Change): Warning | null {
  const { from, to } = after;
  const usual = before ? baseRateOf(before) : marketRateOf(office, after);
  const jump = deviationOf(dividedBy(ratioOf(baseRateOf(after)), ratioOf(usual)));
  const limit = office.settings.rateJumpPercent;
  if (atMost(jump, fractionOf(limit))) return null;
  const percent = rounded(jump);
  const message = {
    ru: `Курс ${from} → ${to} отличается от ${before ? 'прежнего' : 'рыночного'} на ${withComma(percent)}%, а без подтверждения можно не больше ${withComma(limit)}%.`,
    en: `The rate of ${from} → ${to} is ${percent}% away from the ${before ? 'last one' : 'market price'}; more than ${limit}% needs confirming.`,
  };
  return { guard: 'jump', from, to, percent, message };
}

export function priceJumpWarning({ office }: View, before: MarketPriceRow, price: Decimal): Warning | null {
  const { baseCurrency: to, rateJumpPercent: limit } = office.settings;
  const jump = deviationOf(dividedBy(fractionOf(price), fractionOf(before.price)));
  if (atMost(jump, fractionOf(limit))) return null;
  const percent = rounded(jump);
  const message = {
    ru: `Цена 1 ${before.asset} — ${withComma(price)} ${to} вместо ${withComma(before.price)}: разница ${withComma(percent)}%, а без подтверждения можно не больше ${withComma(limit)}%.`,
    en: `1 ${before.asset} at ${price} ${to} is ${percent}% away from its market price of ${before.price}; more than ${limit}% needs confirming.`,
  };
  return { guard: 'jump', from: before.asset, to, percent, message };
}
