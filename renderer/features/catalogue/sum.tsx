import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Captioned } from '../../ui/captioned';
import { CopyButton } from '../../ui/copy-button';
import { Row, Stack } from '../../ui/layout';
import { Text } from '../../ui/text';
import { CurrencyLabel } from './currency-icon';
import { currencyName } from './currency-name';
import { Money } from './money';

interface Props {
  amount: string;
  currency: string;
}

/** A sum with its rail, since "1 000 USDT" alone does not say which network to look at. */
export function Sum({ label, amount, currency }: Props & { label: string }): ReactNode {
  return (
    <Stack gap={0.5}>
      <Text tone="neutral">{label}</Text>
      <Text size="figure">
        <Money amount={amount} currency={currency} />
      </Text>
      <CurrencyLabel currency={currency} />
    </Stack>
  );
}

/** The same in a table's cell. */
export const SumCell = observer(function SumCell({ amount, currency }: Props): ReactNode {
  const name = currencyName(useRoot().catalogue, currency);
  return (
    <Captioned caption={<Text truncate>{name}</Text>}>
      <Text strong>
        <Money amount={amount} currency={currency} />
      </Text>
    </Captioned>
  );
});

/** The same in a dialog, ready to be carried over to a bank app or wallet. */
export const SumToSend = observer(function SumToSend({
  label,
  amount,
  currency,
}: Props & { label: string }): ReactNode {
  const inCash = useRoot().catalogue.currency(currency)?.kind === 'cash';
  return (
    <Row justify="space-between">
      <Sum label={label} amount={amount} currency={currency} />
      {!inCash && <CopyButton label={common.amount} text={trimmed(amount)} />}
    </Row>
  );
});
