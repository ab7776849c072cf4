import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_SCALE } from '#shared/money/amount';
import type { MarginTier } from '#shared/rates/direction-calls';
import type { Binding } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { RATE_SCALE } from './direction-terms';
import { p } from './price-texts';
import { t } from './texts';
import { TierFields } from './tier-fields';

export function tiersProblem(tiers: readonly MarginTier[]): string | false {
  return tiers.some(({ from, margin }) => !from || !margin) && p.tierIncomplete;
}

/** A direction's tiers. `from` is the currency that the customer gives. */
export const MarginTiers = observer(function MarginTiers({
  from,
  ...binding
}: Binding<MarginTier[]> & { from: string }): ReactNode {
  const { scale = MAX_SCALE, asset } = useRoot().catalogue.currency(from) ?? {};
  return (
    <TierFields
      hint={p.marginTiersHint}
      columns={[
        { name: 'from', label: p.tierFrom, scale, unit: asset },
        { name: 'margin', label: t.margin, scale: RATE_SCALE, unit: '%' },
      ]}
      {...binding}
    />
  );
});
