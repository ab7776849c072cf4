import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { CustomerSummary } from '#shared/customers/schemas';
import type { Decimal } from '#shared/money/amount';
import { formatPercent } from '../../i18n/numbers';
import { Badge } from '../../ui/badge';
import { isZero } from '../catalogue/amount-sign';
import { t } from './texts';

export const DiscountBadge = observer(function DiscountBadge({ discount }: { discount: Decimal }): ReactNode {
  return !isZero(discount) && <Badge tone="success">{t.discountOf(formatPercent(discount))}</Badge>;
});

export const StandingBadge = observer(function StandingBadge({
  standing,
}: Pick<CustomerSummary, 'standing'>): ReactNode {
  return <Badge tone={standing === 'account' ? 'info' : 'neutral'}>{t.standings[standing]}</Badge>;
});
