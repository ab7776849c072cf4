import Big from 'big.js';
import { atMost, dividedBy, fractionOf, times, whole } from '#shared/money/fraction';
import { minorRate } from '#shared/rates/pricing';
import { amountText } from '../../catalogue/currencies';
import type { View } from '../../office/transact';
import type { Change } from '../direction-store';
import { NO_RELIEF, priceOf } from '../prices';
import { rounded, withComma, type Warning } from './warning';

// A margin or a fee moves what the customer gets as a rate does, so both are held to the jump guard's limit.

export function marginWarning({ office }: View, { before, after }: Change): Warning | null {
  const { from, to, margin } = after;
  const move = new Big(margin).minus(before?.margin ?? 0).abs();
  if (move.lte(office.settings.rateJumpPercent)) return null;
  const message = {
    ru: `Маржа ${from} → ${to} станет ${withComma(margin)}%${before ? ` вместо ${withComma(before.margin)}%` : ''}.`,
    en: `The margin of ${from} → ${to} will be ${margin}%${before ? ` instead of ${before.margin}%` : ''}.`,
  };
  return { guard: 'margin', from, to, percent: move.toFixed(), message };
}

/** A fee is judged again only when it rises or the maximum falls. */
export function feeWarning({ office }: View, { before, after }: Change): Warning | null {
  const { from, to, fee, max } = after;
  if (fee === 0n || (before && fee <= before.fee && max >= before.max)) return null;
  const price = priceOf(office, after, NO_RELIEF);
  const share = dividedBy(whole(fee * 100n), times(whole(max), minorRate(price)));
  if (atMost(share, fractionOf(office.settings.rateJumpPercent))) return null;
  const percent = rounded(share);
  const [charged, largest] = [amountText(fee, price.to), amountText(max, price.from)];
  const message = {
    ru: `Комиссия ${from} → ${to}, ${charged}, — это ${withComma(percent)}% даже самого крупного обмена, на ${largest}.`,
    en: `The fee of ${from} → ${to}, ${charged}, is ${percent}% of even the largest exchange, of ${largest}.`,
  };
  return { guard: 'fee', from, to, percent, message };
}
