import Big from 'big.js';
import { MapPin } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Select } from '../../ui/select';
import { CheckoutStore } from './checkout-store';
import { t } from './texts';

export const BranchField = observer(function BranchField(): ReactNode {
  const root = useRoot();
  const { catalogue } = root;
  const { form, to, agreed } = root.store(CheckoutStore);
  const stocks = to && catalogue.reserves.get(to.code)?.branches;
  const branches = catalogue.settings?.branches ?? [];
  const hours = branches.find(({ id }) => id === form.values.branchId)?.hours;
  const purpose = to?.kind === 'cash' ? t.pickupHint : t.bringHint;
  const options = branches.map(({ id, name, address }) => {
    const stock = stocks?.find(({ branchId }) => branchId === id);
    const short = stock && agreed && new Big(stock.available).lt(agreed.get);
    return { value: id, label: `${name} · ${short ? t.branchShort : address}` };
  });
  return (
    <Select<number | null>
      label={common.branch}
      hint={hours ? `${purpose} · ${hours}` : purpose}
      before={<MapPin />}
      options={options}
      {...form.field('branchId')}
    />
  );
});
