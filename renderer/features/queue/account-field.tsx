import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import type { Binding } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { formatAccount } from '../../ui/requisite-mask';
import { Select } from '../../ui/select';

interface Props extends Binding<number | null> {
  label: string;
  currency: string;
  /** The account to start with, unless that is the currency's first. */
  usual?: string;
}

/** One of the office's own accounts. It shows only where there is a choice. */
export const AccountField = observer(function AccountField({ currency, usual, ...field }: Props): ReactNode {
  const kind = useRoot().catalogue.currency(currency)?.requisite;
  const accounts = useQuery('desk.accounts', kind ? { params: { code: currency } } : null).data ?? [];
  const chosen =
    accounts.find(({ id }) => id === field.value) ??
    accounts.find(({ account }) => account === usual) ??
    accounts[0];
  const chosenId = chosen?.id ?? null;
  useEffect(() => {
    if (field.value !== chosenId) field.onChange(chosenId);
  }, [chosenId, field]);

  const options = accounts.map(({ id, account, holder }) => ({
    value: id,
    label: [formatAccount(kind, account), holder].filter(Boolean).join(' · '),
  }));
  return options.length > 1 && <Select {...field} options={options} />;
});
