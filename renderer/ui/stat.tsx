import type { ReactNode } from 'react';
import { Card } from './card';
import { Stack } from './layout';
import { Text } from './text';
import type { Tone } from './tone';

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
      <Stack gap={0.5}>
        <Text tone="neutral">{label}</Text>
        <Text size="figure" tone={tone}>
          {children}
        </Text>
        {hint && (
          <Text tone="neutral" size="small">
            {hint}
          </Text>
        )}
      </Stack>
    </Card>
  );
}
