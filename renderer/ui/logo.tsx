import { ArrowRightLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './logo.module.css';

export function Logo(): ReactNode {
  return (
    <span className={styles.logo}>
      <ArrowRightLeft />
    </span>
  );
}
