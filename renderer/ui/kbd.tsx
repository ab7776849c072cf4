import type { ReactNode } from 'react';
import styles from './kbd.module.css';

/** A hotkey hint. It stays out of the name of the button that it is in; give that `aria-keyshortcuts`. */
export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className={styles.kbd} aria-hidden>
      {children}
    </kbd>
  );
}
