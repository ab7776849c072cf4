import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import { accountKindOf, type AccountKind } from '#shared/requisites/networks';
import { checkOwnAccount } from '#shared/requisites/own-account';
import type { MoneyAccount } from '#shared/reserves/account-calls';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { MemoField, memoProblem } from '../../ui/memo-field';
import { RequisiteField, requisiteProblem } from '../../ui/requisite-field';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { CurrencySelect } from '../catalogue/currency-select';
import { t } from './account-texts';

export const AddAccountDialog = observer(function AddAccountDialog({
  currency,
}: {
  currency: string;
}): ReactNode {
  const { catalogue } = useRoot();
  const kindOf = (code: string): AccountKind => accountKindOf(catalogue.currency(code)) ?? 'text';
  const offered = catalogue.currencies.filter(({ requisite }) => requisite);
  const [first, second] = offered;
  const chosen = currency || (first && !second ? first.code : '');
  const form = useForm({
    initial: { code: chosen, account: '', holder: '', memo: '', enabled: true, pays: true },
    required: ['code'],
    validate: ({ code, account, memo }) => ({
      account: requisiteProblem(kindOf(code), account, checkOwnAccount),
      memo: memoProblem(kindOf(code), memo),
    }),
    submit: ({ code, ...body }) => call('office.addDepositAccount', { params: { code }, body }),
  });
  const kind = kindOf(form.values.code);
  return (
    <FormDialog title={t.add} submitLabel={common.add} form={form}>
      <CurrencySelect
        label={common.currency}
        currencies={offered}
        autoFocus={!chosen}
        {...form.field('code')}
      />
      <RequisiteField
        key={kind}
        kind={kind}
        check={checkOwnAccount}
        hint={kind === 'bitcoin' && t.walletKeyHint}
        autoFocus={Boolean(chosen) && form.values.code === chosen}
        {...form.field('account')}
      />
      <MemoField kind={kind} hint={t.memoHint} {...form.field('memo')} />
      <TextField label={t.holder} hint={t.holderHint} maxLength={100} {...form.field('holder')} />
      <Checkbox label={t.takes} {...form.field('enabled')} />
      <Checkbox label={t.pays} {...form.field('pays')} />
    </FormDialog>
  );
});

export const TermsDialog = observer(function TermsDialog({ account }: { account: MoneyAccount }): ReactNode {
  const currency = useRoot().catalogue.currency(account.currency);
  const { form } = useEditForm({
    record: account,
    valuesOf: ({ holder, enabled, pays, uniqueSums, dailySum, dailyCount, monthlySum, monthlyCount }) => ({
      uniqueSums,
      holder,
      enabled,
      pays,
      dailySum: dailySum ? trimmed(dailySum) : '',
      dailyCount: String(dailyCount ?? ''),
      monthlySum: monthlySum ? trimmed(monthlySum) : '',
      monthlyCount: String(monthlyCount ?? ''),
    }),
    async save({ dailySum, dailyCount, monthlySum, monthlyCount, ...others }, shown) {
      const limits = {
        dailySum: dailySum || null,
        dailyCount: dailyCount ? Number(dailyCount) : null,
        monthlySum: monthlySum || null,
        monthlyCount: monthlyCount ? Number(monthlyCount) : null,
      };
      await call('office.changeDepositAccount', {
        params: { id: account.id },
        body: { ...others, ...limits, shown },
      });
    },
  });
  const sum = { scale: currency?.scale ?? 0, unit: currency?.asset };
  return (
    <FormDialog title={t.terms} submitLabel={common.save} form={form}>
      <TextField label={t.holder} hint={t.holderHint} maxLength={100} autoFocus {...form.field('holder')} />
      <Checkbox label={t.takes} {...form.field('enabled')} />
      <Checkbox label={t.pays} {...form.field('pays')} />
      <Checkbox label={t.uniqueSums} hint={t.uniqueSumsHint} {...form.field('uniqueSums')} />
      <Grid columns={2} align="start">
        <AmountField label={t.dailySum} {...sum} {...form.field('dailySum')} />
        <AmountField label={t.dailyCount} scale={0} {...form.field('dailyCount')} />
        <AmountField label={t.monthlySum} {...sum} {...form.field('monthlySum')} />
        <AmountField label={t.monthlyCount} scale={0} {...form.field('monthlyCount')} />
      </Grid>
      <Text tone="neutral" size="small">
        {t.limitsHint}
      </Text>
    </FormDialog>
  );
});
