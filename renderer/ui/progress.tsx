import type { ReactNode } from 'react';
import styles from './progress.module.css';

/** `share` runs from 0 to 1. Without it, the bar is empty. */
export function Progress({ label, share }: { label: string; share?: number }): ReactNode {
  return (
    <label className={styles.progress}>
      <progress value={share ?? 0} />
      {label}
    </label>
  );
}
