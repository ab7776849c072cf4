import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { knownCurrencies } from '#shared/catalogue/known-currencies';
import { useForm } from '../../data/form-state';
import { Checkbox } from '../../ui/checkbox';
import { Notice } from '../../ui/notice';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { t as currencyTexts } from '../catalogue/currency-texts';
import { Group, Step, toggled, type StepProps } from './step';
import { t } from './texts';
import styles from './first-start.module.css';

export const CurrenciesStep = observer(function CurrenciesStep({ draft, save, back }: StepProps): ReactNode {
  const baseCash = knownCurrencies.filter(
    ({ kind, asset }) => kind === 'cash' && asset === draft.office?.baseCurrency,
  );
  const form = useForm({
    initial: { codes: draft.currencies ?? baseCash.map(({ code }) => code) },
    validate: ({ codes }) => ({ codes: codes.length < 2 && t.currencies.tooFew }),
    submit: ({ codes }) =>
      save({ currencies: knownCurrencies.map(({ code }) => code).filter((code) => codes.includes(code)) }),
  });
  const { value: codes, onChange, error } = form.field('codes', 'currencies');
  return (
    <Step name="currencies" form={form} back={back}>
      {(['cash', 'bank', 'crypto'] as const).map((kind) => (
        <Group key={kind} legend={currencyTexts.kinds[kind]}>
          <div className={styles.options}>
            {knownCurrencies
              .filter((currency) => currency.kind === kind)
              .map((currency) => (
                <Checkbox
                  key={currency.code}
                  label={<CurrencyLabel currency={currency} />}
                  value={codes.includes(currency.code)}
                  onChange={(on) => onChange(toggled(codes, currency.code, on))}
                />
              ))}
          </div>
        </Group>
      ))}
      {error && <Notice tone="danger">{error}</Notice>}
    </Step>
  );
});
