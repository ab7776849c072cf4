import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Stock } from '#shared/reserves/calls';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Row } from '../../ui/layout';
import { Text } from '../../ui/text';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { t } from './reserve-texts';

/** A currency, and for cash its branch where the office has several. */
export const Place = observer(function Place({
  currency,
  branchId,
}: Pick<Stock, 'currency' | 'branchId'>): ReactNode {
  const branches = useRoot().catalogue.everyBranch;
  const branch = branches.length > 1 && branches.find(({ id }) => id === branchId);
  return (
    <Row>
      <CurrencyLabel currency={currency} />
      {branch && <Text tone="neutral">{branch.name}</Text>}
    </Row>
  );
});

export const LevelBadge = observer(function LevelBadge({ level }: Pick<Stock, 'level'>): ReactNode {
  return (
    level !== 'enough' && <Badge tone={level === 'overdrawn' ? 'danger' : 'warning'}>{t.level[level]}</Badge>
  );
});

export function statementPath({ currency, branchId }: Pick<Stock, 'currency' | 'branchId'>): string {
  return `/office/reserves/${currency}${branchId ? `?branch=${branchId}` : ''}`;
}
