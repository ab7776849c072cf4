import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { useBaseCurrency } from './base-currency';
import { Money } from './money';

/** A sum in the currency that the office counts in. */
export const BaseMoney = observer(function BaseMoney({ amount }: { amount: Decimal }): ReactNode {
  return <Money amount={amount} currency={useBaseCurrency()} />;
});
