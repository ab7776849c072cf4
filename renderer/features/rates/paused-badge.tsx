import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/numbers';
import { Badge } from '../../ui/badge';
import { usePausedCount } from './paused-count';
import { t } from './texts';

/** In the menu, so that a pause is seen from any page of the back office. */
export default observer(function PausedBadge(): ReactNode {
  const count = usePausedCount();
  if (count === 0) return null;
  return (
    <span title={t.pausedCount(count)}>
      <Badge tone="warning">{formatNumber(count)}</Badge>
    </span>
  );
});
