import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { CopyButton } from '../../ui/copy-button';
import { Fact } from '../../ui/facts';
import { formatAccount } from '../../ui/requisite-mask';
import { Text } from '../../ui/text';

interface Props {
  label: string;
  text: string | null | undefined;
  /** Makes it an account of this currency, shown in groups and copied without them. */
  currency?: string;
}

/** Something that the cashier carries over to a bank app or wallet. Draws nothing when there is none. */
export const CopyFact = observer(function CopyFact({ label, text, currency = '' }: Props): ReactNode {
  const kind = useRoot().catalogue.currency(currency)?.requisite;
  if (!text) return null;
  return (
    <Fact label={label}>
      <Text mono>{kind ? formatAccount(kind, text) : text}</Text>
      <CopyButton label={label} text={text} />
    </Fact>
  );
});
