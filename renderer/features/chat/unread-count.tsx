import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Count } from '../../ui/count';
import { t } from './texts';

export const UnreadCount = observer(function UnreadCount({ count = 0 }: { count?: number }): ReactNode {
  return <Count count={count} label={t.unread(count)} />;
});
