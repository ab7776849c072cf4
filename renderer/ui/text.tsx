import type { ReactNode } from 'react';
import type { Tone } from './tone';
import styles from './text.module.css';

interface Props {
  /** `neutral` is the quiet grey of secondary text. */
  tone?: Tone;
  size?: 'small' | 'heading' | 'figure';
  strong?: boolean;
  /** For addresses, codes and references, which are read sign by sign. */
  mono?: boolean;
  nowrap?: boolean;
  /** Cuts a long value, such as an e-mail in a table, to one short line. */
  truncate?: boolean;
  as?: 'span' | 'p' | 'div';
  children: ReactNode;
}

export function Text({
  tone,
  size,
  strong,
  mono,
  nowrap,
  truncate,
  as: Tag = 'span',
  children,
}: Props): ReactNode {
  const classes = [
    styles.text,
    size && styles[size],
    strong && styles.strong,
    mono && styles.mono,
    nowrap && styles.nowrap,
    truncate && styles.truncate,
  ];
  return (
    <Tag className={classes.filter(Boolean).join(' ')} data-tone={tone}>
      {children}
    </Tag>
  );
}
