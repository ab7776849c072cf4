import type { Sums } from '#shared/desk/order-calls';
import type { Transit } from '#shared/desk/transit-calls';
import { trimmed } from '#shared/money/amount';
import { formatNumber } from '../../i18n/numbers';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Tone } from '../../ui/tone';
import { t } from './transit-texts';

const MOST_NAMED = 3;
const TONES = { sent: 'info', declined: 'warning', accepted: 'success', recalled: 'warning' } as const;

export function isShipment({ to }: Transit): boolean {
  return to.till === null;
}

export function toneOf({ state, cash }: Transit): Tone {
  return cash.some(({ missing }) => missing) ? 'danger' : TONES[state];
}

/** By the assets' codes, since yen and yuan share a sign. */
export function sumsOf(cash: Sums, catalogue: CatalogueStore, most = MOST_NAMED): string {
  const named = cash
    .slice(0, most)
    .map(
      ({ amount, currency }) =>
        `${formatNumber(trimmed(amount))}\u00a0${catalogue.currency(currency)?.asset ?? currency}`,
    );
  return named.join(' · ') + (cash.length > most ? ` ${t.andMore(cash.length - most)}` : '');
}

/** A shipment goes from branch to branch, and any other transit from till to till. */
export function routeOf(transit: Transit, catalogue: CatalogueStore): string {
  return [transit.from, transit.to]
    .map(({ branchId, till }) =>
      isShipment(transit) ? catalogue.everyBranch.find(({ id }) => id === branchId)?.name : till?.name,
    )
    .join(' → ');
}
