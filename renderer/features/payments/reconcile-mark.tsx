import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Standing } from '#shared/payments/reconcile-calls';
import { Badge } from '../../ui/badge';
import { isZero } from '../catalogue/amount-sign';
import { t } from './reconcile-texts';

/** How an account stands against its bank or chain, in a word. */
export const ReconcileMark = observer(function ReconcileMark({
  standing,
}: {
  standing?: Standing;
}): ReactNode {
  if (!standing) return null;
  const { neverSeen, leftUnbooked, comparison } = standing;
  if (neverSeen + leftUnbooked > 0) return <Badge tone="danger">{t.overdue(neverSeen + leftUnbooked)}</Badge>;
  if (!comparison) return null;
  if (!isZero(comparison.unexplained)) return <Badge tone="warning">{t.mark.differs}</Badge>;
  if (isZero(comparison.unbooked) && isZero(comparison.unseen))
    return <Badge tone="success">{t.mark.agrees}</Badge>;
  return <Badge tone="info">{t.mark.pending}</Badge>;
});
