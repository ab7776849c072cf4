import type { ReactNode } from 'react';
import type { Tone } from './tone';
import styles from './emblem.module.css';

interface Props {
  tone?: Tone;
  large?: boolean;
  /** An icon, or a figure of a digit or two. */
  children: ReactNode;
}

/** The round sign at the head of a message. */
export function Emblem({ tone = 'info', large, children }: Props): ReactNode {
  return (
    <span className={styles.emblem} data-tone={tone} data-emblem={large ? 'large' : 'regular'}>
      {children}
    </span>
  );
}
