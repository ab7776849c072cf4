import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { AmountField } from '../../ui/amount-field';
import { Text } from '../../ui/text';
import { chosenCurrencies, Step, type StepProps } from './step';
import { t } from './texts';
import styles from './first-start.module.css';

export const RatesStep = observer(function RatesStep({ draft, save, back }: StepProps): ReactNode {
  const base = draft.office?.baseCurrency;
  const assets = [...new Set(chosenCurrencies(draft).map(({ asset }) => asset))].filter(
    (asset) => asset !== base,
  );
  const form = useForm({
    initial: Object.fromEntries(assets.map((asset) => [asset, draft.bookRates?.[asset] ?? ''])),
    required: assets,
    validate: (rates) =>
      Object.fromEntries(assets.map((asset) => [asset, Number(rates[asset]) === 0 && common.aboveZero])),
    submit: (bookRates) => save({ bookRates }),
  });
  return (
    <Step
      name="bookRates"
      form={form}
      back={back && (() => back({ bookRates: { ...draft.bookRates, ...form.values } }))}
    >
      {assets.length === 0 && <Text>{t.bookRates.none}</Text>}
      <div className={styles.options}>
        {assets.map((asset, index) => (
          <AmountField
            key={asset}
            label={t.bookRates.one(asset)}
            scale={10}
            unit={base}
            autoFocus={index === 0}
            {...form.field(asset, `bookRates.${asset}`)}
          />
        ))}
      </div>
    </Step>
  );
});
