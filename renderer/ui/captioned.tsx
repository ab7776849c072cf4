import type { ReactNode } from 'react';
import { Stack } from './layout';
import { Text } from './text';

/** A table cell's value with a quieter line under it. */
export function Captioned({ caption, children }: { caption: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Stack gap={0}>
      <div>{children}</div>
      {caption && (
        <Text tone="neutral" size="small" as="div">
          {caption}
        </Text>
      )}
    </Stack>
  );
}
