import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { Currency } from '#shared/rates/schemas';
import { accountKindOf } from '#shared/requisites/networks';
import { checkOwnAccount } from '#shared/requisites/own-account';
import { useForm, type Binding } from '../../data/form-state';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { Grid } from '../../ui/layout';
import { MemoField } from '../../ui/memo-field';
import { RequisiteField, requisiteProblem } from '../../ui/requisite-field';
import { TextField } from '../../ui/text-field';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { t as currencyTexts } from '../catalogue/currency-texts';
import { chosenCurrencies, Group, Step, type StepProps } from './step';
import { t } from './texts';

const parts = ['reserve', 'account', 'holder', 'memo'] as const;
type Part = (typeof parts)[number];

/** Fields are named as the service names them, so that its messages land beside them. */
const nameFor = (code: string, part: Part): string => `money.${code}.${part}`;

export const MoneyStep = observer(function MoneyStep({ draft, found, back }: StepProps): ReactNode {
  const currencies = chosenCurrencies(draft);
  const given = new Set(draft.dealing?.directions.map(({ from }) => from));
  const [keepShiftOpen, setKeepShiftOpen] = useState(true);
  const form = useForm({
    initial: Object.fromEntries(
      currencies.flatMap(({ code }) =>
        parts.map((part) => [nameFor(code, part), draft.money?.[code]?.[part] ?? '']),
      ),
    ),
    validate: (values) =>
      Object.fromEntries(
        currencies.map((currency) => {
          const { code } = currency;
          const requisite = accountKindOf(currency);
          const typed = values[nameFor(code, 'account')];
          return [
            nameFor(code, 'account'),
            requisite && typed ? requisiteProblem(requisite, typed, checkOwnAccount) : undefined,
          ];
        }),
      ),
    submit: (values, send) => found({ money: moneyOf(values), keepShiftOpen }, send),
  });
  function moneyOf(values: Record<string, string>): NonNullable<StepProps['draft']['money']> {
    const answers = (code: string): object =>
      Object.fromEntries(parts.map((part) => [part, values[nameFor(code, part)] || undefined]));
    return Object.fromEntries(currencies.map(({ code }) => [code, answers(code)]));
  }
  const field = (code: string, part: Part): Binding<string> => form.field(nameFor(code, part));
  const cash = currencies.filter(({ kind }) => kind === 'cash');
  const others = currencies.filter(({ kind }) => kind !== 'cash');
  const reserveField = (currency: Currency, label: string): ReactNode => (
    <AmountField
      label={label}
      scale={currency.scale}
      unit={currency.asset}
      autoFocus={currency === (cash[0] ?? others[0])}
      {...field(currency.code, 'reserve')}
    />
  );
  return (
    <Step
      name="money"
      heading={others.length === 0 ? t.cash : undefined}
      form={form}
      back={back && (() => back({ money: moneyOf(form.values) }))}
      submitLabel={t.money.finish}
    >
      {cash.length > 0 && (
        <Grid columns={3} align="start">
          {cash.map((currency) => (
            <Group key={currency.code} legend={<CurrencyLabel currency={currency} />}>
              {reserveField(currency, t.money.inTill)}
            </Group>
          ))}
        </Grid>
      )}
      {others.map((currency) => {
        const { code, kind } = currency;
        const requisite = accountKindOf(currency);
        return (
          <Group key={code} legend={<CurrencyLabel currency={currency} />}>
            <Grid columns={[3, 5, 3]} align="start">
              {reserveField(currency, t.money.reserve)}
              {requisite && (
                <RequisiteField
                  check={checkOwnAccount}
                  kind={requisite}
                  hint={given.has(code) && !field(code, 'account').value && t.money.noAccount}
                  {...field(code, 'account')}
                />
              )}
              <MemoField kind={requisite} hint={t.money.memoHint} {...field(code, 'memo')} />
              {kind === 'bank' && (
                <TextField label={currencyTexts.holder} maxLength={100} {...field(code, 'holder')} />
              )}
            </Grid>
          </Group>
        );
      })}
      {cash.some(({ code }) => Number(field(code, 'reserve').value) > 0) && (
        <Checkbox
          label={t.money.keepShiftOpen}
          hint={t.money.keepShiftOpenHint}
          value={keepShiftOpen}
          onChange={setKeepShiftOpen}
        />
      )}
    </Step>
  );
});
