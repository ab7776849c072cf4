import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Currency } from '#shared/rates/schemas';
import type { Binding } from '../../data/form-state';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import type { FieldProps } from '../../ui/field';
import { Select } from '../../ui/select';
import { CurrencyIcon } from './currency-icon';

interface Props extends FieldProps, Binding<string> {
  /** The whole catalogue unless given. */
  currencies?: readonly Currency[];
  disabled?: boolean;
  autoFocus?: boolean;
}

/** Its value is a currency's code, or '' before a choice. */
export const CurrencySelect = observer(function CurrencySelect({ currencies, ...select }: Props): ReactNode {
  const { catalogue } = useRoot();
  const offered = currencies ?? catalogue.currencies;
  const chosen = offered.find(({ code }) => code === select.value);
  return (
    <Select
      {...select}
      before={chosen && <CurrencyIcon currency={chosen} size="small" />}
      options={offered.map((currency) => ({ value: currency.code, label: nameOf(currency) }))}
    />
  );
});
