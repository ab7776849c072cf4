import type { ReactNode } from 'react';
import { CopyButton } from '../../ui/copy-button';
import { Fact } from '../../ui/facts';
import { Text } from '../../ui/text';

/** Something that the cashier carries over to a bank app or wallet. Draws nothing when there is none. */
export function CopyFact({ label, text }: { label: string; text: string | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <Fact label={label}>
      <Text mono>{text}</Text>
      <CopyButton label={label} text={text} />
    </Fact>
  );
}
