import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { UnreadCount } from './unread-count';

/** Beside the inbox's link, on every page of the desk. */
export default observer(function InboxBadge(): ReactNode {
  return <UnreadCount count={useQuery('desk.unreadChats', {}, { topics: ['chat'] }).data?.unread} />;
});
