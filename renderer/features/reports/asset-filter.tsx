import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Place } from '#shared/reports/book-calls';
import { useTextParam } from '../../data/address';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Select } from '../../ui/select';
import { r } from './report-texts';

/** Whether a sheet's row is of the asset in the address, if one is there. */
export function useAssetFilter(): (row: Place) => boolean {
  const { catalogue } = useRoot();
  const [asset] = useTextParam('asset');
  return ({ currency }) => !asset || catalogue.currency(currency)?.asset === asset;
}

export const AssetSelect = observer(function AssetSelect({ labelled }: { labelled?: boolean }): ReactNode {
  const [asset, setAsset] = useTextParam('asset');
  const assets = new Set(useRoot().catalogue.currencies.map((currency) => currency.asset));
  const options = ['', ...assets].map((value) => ({ value, label: value || r.allCurrencies }));
  return (
    <Select
      label={common.currency}
      hideLabel={!labelled}
      options={options}
      value={asset}
      onChange={setAsset}
    />
  );
});
