import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import { accountKindOf } from '#shared/requisites/networks';
import { type Reply } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { RecipientMemoField, recipientMemoProblem } from '../../ui/memo-field';
import { RequisiteField } from '../../ui/requisite-field';
import { toast } from '../../ui/toast-store';
import { CurrencySelect } from '../catalogue/currency-select';
import { t } from './texts';

export const WithdrawalDialog = observer(function WithdrawalDialog({
  referral,
}: {
  referral: Reply<'loyalty.referral'>;
}): ReactNode {
  const { catalogue } = useRoot();
  const rails = catalogue.currencies.filter(({ code }) => referral.payoutCurrencies.includes(code));
  const form = useForm({
    initial: { amount: trimmed(referral.available), currency: referral.currency, account: '', memo: '' },
    required: ['amount', 'account'],
    validate: ({ currency, memo }) => ({
      memo: recipientMemoProblem(accountKindOf(catalogue.currency(currency)), memo),
    }),
    submit: async (body, send) => {
      await send('loyalty.withdraw', { body });
      toast.success(t.referrals.requested);
    },
  });
  const rail = catalogue.currency(form.values.currency);
  return (
    <FormDialog
      title={t.referrals.withdrawal}
      description={t.referrals.withdrawalHint}
      submitLabel={t.referrals.withdraw}
      form={form}
    >
      <AmountField
        label={common.amount}
        hint={t.referrals.least(catalogue.money(referral.minWithdrawal, referral.currency))}
        scale={rail?.scale ?? 0}
        unit={rail?.asset}
        autoFocus
        {...form.field('amount')}
      />
      <CurrencySelect
        label={t.referrals.payTo}
        currencies={rails}
        {...form.field('currency')}
        onChange={(currency) => form.reset({ ...form.values, currency, account: '', memo: '' })}
      />
      <RequisiteField key={rail?.code} kind={accountKindOf(rail) ?? 'text'} {...form.field('account')} />
      <RecipientMemoField kind={accountKindOf(rail)} {...form.field('memo')} />
    </FormDialog>
  );
});
