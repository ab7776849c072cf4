import type { ReactNode } from 'react';
import { Card } from '../../ui/card';
import { Text } from '../../ui/text';
import type { Tone } from '../../ui/tone';
import styles from './figures.module.css';

/** A strip of `Figure`s. Each takes the width that it needs, since a crypto sum can be twenty signs long. */
export function Figures({ children }: { children: ReactNode }): ReactNode {
  return (
    <Card>
      <div className={styles.frame}>
        <dl className={styles.figures}>{children}</dl>
      </div>
    </Card>
  );
}

interface Props {
  label: string;
  hint?: ReactNode;
  tone?: Tone;
  children: ReactNode;
}

export function Figure({ label, hint, tone, children }: Props): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <Text size="figure" tone={tone} as="div">
          {children}
        </Text>
        <Text tone="neutral" size="small">
          {hint}
        </Text>
      </dd>
    </div>
  );
}
