import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { Money } from '../../ui/money';
import { useBaseCurrency } from '../loyalty/base-currency';

/** A sum in the currency that the office counts in. */
export const BaseMoney = observer(function BaseMoney({ amount }: { amount: Decimal }): ReactNode {
  return <Money amount={amount} currency={useBaseCurrency()} />;
});
