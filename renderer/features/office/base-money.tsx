import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { useRoot } from '../../app/root';
import { Money } from '../../ui/money';

export function useBaseCurrency(): string {
  return useRoot().catalogue.settings?.office.baseCurrency ?? '';
}

/** A sum in the currency that the office counts in. */
export const BaseMoney = observer(function BaseMoney({ amount }: { amount: Decimal }): ReactNode {
  return <Money amount={amount} currency={useBaseCurrency()} />;
});
