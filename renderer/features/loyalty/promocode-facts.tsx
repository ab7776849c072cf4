import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Promocode, PromocodeState } from '#shared/loyalty/promocode-calls';
import type { Pair } from '#shared/rates/schemas';
import { formatDateTime } from '../../i18n/times';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';
import { currencyName } from '../catalogue/currency-name';
import { t } from './texts';

const tones: Partial<Record<PromocodeState, Tone>> = { active: 'success', upcoming: 'info' };

export const PromocodeBadge = observer(function PromocodeBadge({
  state,
}: {
  state: PromocodeState;
}): ReactNode {
  return <Badge tone={tones[state]}>{t.promocodes.state[state]}</Badge>;
});

export function datesOf({ startsAt, endsAt }: Pick<Promocode, 'startsAt' | 'endsAt'>): string {
  const bounds = [
    startsAt && t.promocodes.since(formatDateTime(startsAt)),
    endsAt && t.promocodes.until(formatDateTime(endsAt)),
  ];
  return bounds.filter(Boolean).join(' ') || t.promocodes.always;
}

export function usesOf(used: number, cap: number | null): string {
  return cap === null ? String(used) : t.promocodes.outOf(used, cap);
}

export function directionName(catalogue: CatalogueStore, { from, to }: Pair): string {
  return `${currencyName(catalogue, from)} → ${currencyName(catalogue, to)}`;
}
