import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigation } from 'react-router-dom';
import { common } from '../i18n/common';
import { useRoot } from '../stores/root';
import styles from './loading-bar.module.css';

const THROTTLE_MS = 200;

const DelayedBar = observer(function DelayedBar(): ReactNode {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), THROTTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return due && <progress className={styles.bar} aria-label={common.loading} />;
});

/** Shown while a page or the first directions are on their way, unless they come quickly. */
export const LoadingBar = observer(function LoadingBar(): ReactNode {
  const { catalogue } = useRoot();
  const navigating = useNavigation().state !== 'idle';
  return (navigating || (!catalogue.loaded && !catalogue.error)) && <DelayedBar />;
});
