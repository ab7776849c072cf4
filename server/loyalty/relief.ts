import type { Decimal } from '#shared/money/amount';
import { NO_RELIEF } from '../rates/prices';
import { invalid } from '../refusal';

/** The share of the margin, in percent, that this customer is let off. */
export function reliefFor(promocode: string | null | undefined): Decimal {
  if (promocode)
    throw invalid('promocode', { ru: 'Такого промокода нет', en: 'There is no such promo code' });
  return NO_RELIEF;
}
