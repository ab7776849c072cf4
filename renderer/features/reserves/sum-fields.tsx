import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { Currency } from '#shared/rates/schemas';
import type { Binding } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { CurrencySelect } from '../catalogue/currency-select';
import { AccountField } from './account-field';
import { t } from './account-texts';

interface Props {
  labels?: { currency: string; amount: string; account: string };
  currencies?: readonly Currency[];
  currency: Binding<string>;
  amount: Binding<Decimal>;
  branch: Binding<number>;
  account: Binding<number | null> & { usual?: number; except?: number | null };
  autoFocus?: boolean;
}

/** The branch that a form starts with. */
export function useFirstBranch(): number {
  return useRoot().catalogue.branches[0]?.id ?? 1;
}

/** A currency and an amount of it; its account too, or for cash its branch, where there are several. */
export const SumFields = observer(function SumFields({
  labels = { currency: common.currency, amount: common.amount, account: t.account },
  currencies,
  currency,
  amount,
  branch,
  account,
  autoFocus,
}: Props): ReactNode {
  const { catalogue } = useRoot();
  const chosen = catalogue.currency(currency.value);
  const branches = catalogue.branches;
  return (
    <>
      <Grid columns={2} align="start">
        <CurrencySelect
          label={labels.currency}
          currencies={currencies}
          autoFocus={autoFocus && !chosen}
          {...currency}
        />
        <AmountField
          label={labels.amount}
          scale={chosen?.scale ?? 8}
          unit={chosen?.asset}
          autoFocus={autoFocus && Boolean(chosen)}
          {...amount}
        />
      </Grid>
      <AccountField key={currency.value} label={labels.account} currency={currency.value} {...account} />
      {chosen?.kind === 'cash' && branches.length > 1 && (
        <Select
          label={common.branch}
          options={branches.map(({ id, name }) => ({ value: id, label: name }))}
          {...branch}
        />
      )}
    </>
  );
});
