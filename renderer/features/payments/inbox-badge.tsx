import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { Count } from '../../ui/count';
import { t } from './inbox-texts';

/** Beside the inbox's link: all that waits there for a person. */
export default observer(function InboxBadge(): ReactNode {
  const counts = useQuery('desk.paymentCounts', {}, { topics: ['queue'] }).data;
  const count = counts ? counts.unexplained + counts.alarming + counts.unmatched : 0;
  return <Count count={count} label={t.waiting(count)} />;
});
