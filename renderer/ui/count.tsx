import type { ReactNode } from 'react';
import styles from './count.module.css';

const MAX_SHOWN = 99;

/** How many things wait, as beside a link. `label` says it in words. */
export function Count({ count, label }: { count: number; label: string }): ReactNode {
  if (count === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a figure that is read out in words
    <span className={styles.count} role="img" aria-label={label}>
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
    </span>
  );
}
