import type { ReactNode } from 'react';
import { Kbd } from '../../ui/kbd';
import { Text } from '../../ui/text';

export function KeyHint({ keys, children }: { keys: string; children: ReactNode }): ReactNode {
  return (
    <Text tone="neutral" size="small" nowrap>
      <Kbd>{keys}</Kbd> {children}
    </Text>
  );
}
