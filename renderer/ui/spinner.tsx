import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../i18n/common';
import styles from './spinner.module.css';

export function Spinner(): ReactNode {
  return <span className={styles.spinner} aria-hidden />;
}

/** Holds the place of something on its way. It appears after a moment, so a quick answer causes no flicker. */
export const Loading = observer(function Loading(): ReactNode {
  return (
    <output className={styles.loading} aria-label={common.loading} data-loading>
      <span />
      <span />
      <span />
    </output>
  );
});
