import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { MAX_AT_START } from '#shared/first-start/calls';
import { useForm } from '../../data/form-state';
import { Checkbox } from '../../ui/checkbox';
import { Notice } from '../../ui/notice';
import { toggled } from '../../ui/toggled';
import { currenciesToAdd } from '../catalogue/currencies-to-add';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { CurrencyPicker } from '../catalogue/currency-picker';
import { t as currencyTexts } from '../catalogue/currency-texts';
import { chosenCurrencies, Group, Step, type StepProps } from './step';
import { t } from './texts';
import styles from './first-start.module.css';

/** On view from the start. The rest are found by a search. */
const commonest = [
  'CASHRUB CASHUSD CASHEUR CASHCNY CASHGBP CASHKZT CASHTRY CASHAED CASHGEL',
  'SBERRUB TCSBRUB SBPRUB ACRUB CARDRUB KSPBKZT CARDUSD CARDEUR SEPAEUR',
  'USDTTRC20 USDTERC20 USDTBEP20 BTC ETH TON',
].flatMap((codes) => codes.split(' '));

export const CurrenciesStep = observer(function CurrenciesStep({ draft, save, back }: StepProps): ReactNode {
  const baseCash = chosenCurrencies({ currencies: [`CASH${draft.office?.baseCurrency}`] });
  const initial = draft.currencies ?? baseCash.map(({ code }) => code);
  const [listed, setListed] = useState([...new Set([...commonest, ...initial])]);
  const currencies = chosenCurrencies({ currencies: listed });
  const form = useForm({
    initial: { codes: initial },
    validate: ({ codes: { length } }) => ({
      codes:
        (length < 2 && t.currencies.tooFew) || (length > MAX_AT_START && t.currencies.tooMany(MAX_AT_START)),
    }),
    submit: ({ codes }) => save({ currencies: listed.filter((code) => codes.includes(code)) }),
  });
  const { value: codes, onChange, error } = form.field('codes', 'currencies');
  const add = (code: string): void => {
    setListed([...listed, code]);
    onChange([...codes, code]);
  };
  return (
    <Step name="currencies" form={form} back={back && (() => back({ currencies: codes }))}>
      {(['cash', 'bank', 'crypto'] as const).map((kind) => (
        <Group key={kind} legend={currencyTexts.kinds[kind]}>
          <div className={styles.options}>
            {currencies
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
      <Group legend={t.currencies.others}>
        <CurrencyPicker
          label={t.currencies.others}
          currencies={currenciesToAdd(listed)}
          value={undefined}
          onChange={add}
        />
      </Group>
      {error && <Notice tone="danger">{error}</Notice>}
    </Step>
  );
});
