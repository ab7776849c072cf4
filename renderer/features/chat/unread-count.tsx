import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { t } from './texts';
import styles from './unread-count.module.css';

const MAX_SHOWN = 99;

export const UnreadCount = observer(function UnreadCount({ count = 0 }: { count?: number }): ReactNode {
  if (count === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a figure that is read out in words
    <span className={styles.count} role="img" aria-label={t.unread(count)}>
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
    </span>
  );
});
