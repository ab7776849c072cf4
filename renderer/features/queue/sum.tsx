import type { ReactNode } from 'react';
import { CurrencyLabel } from '../../ui/currency-icon';
import { Stack } from '../../ui/layout';
import { Money } from '../../ui/money';
import { Text } from '../../ui/text';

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
export function SumCell({ amount, currency }: Props): ReactNode {
  return (
    <Stack gap={0}>
      <Text strong>
        <Money amount={amount} currency={currency} />
      </Text>
      <Text tone="neutral" size="small">
        {currency}
      </Text>
    </Stack>
  );
}
