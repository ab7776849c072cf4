import type { ReactNode } from 'react';
import { Card } from './card';
import { Text } from './text';
import type { Tone } from './tone';
import styles from './stat.module.css';

interface Props {
  label: string;
  hint?: ReactNode;
  tone?: Tone;
  children: ReactNode;
}

/** One figure on a tile. Put a few in a `Grid`. */
export function Stat({ label, hint, tone, children }: Props): ReactNode {
  return (
    <Card>
      <div className={styles.stat}>
        <Text tone="neutral">{label}</Text>
        <Text size="figure" tone={tone}>
          {children}
        </Text>
        {hint && (
          <Text tone="neutral" size="small">
            {hint}
          </Text>
        )}
      </div>
    </Card>
  );
}
