import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { UnseenRecord } from '#shared/payments/reconcile-calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { DateField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { officeToday } from '../catalogue/office-day';
import type { AccountSectionProps } from '../reserves/money-account-page';
import { partyOf, timeOf } from './line-words';
import { t } from './reconcile-texts';

export const BalanceDialog = observer(function BalanceDialog({ account }: AccountSectionProps): ReactNode {
  const root = useRoot();
  const currency = root.catalogue.currency(account.currency);
  const today = officeToday(root);
  const form = useForm({
    initial: { amount: '', day: today },
    required: ['amount', 'day'],
    submit: (body) => call('office.typeBalance', { params: { id: account.id }, body }),
  });
  return (
    <FormDialog title={t.enter} description={t.enterHint} submitLabel={common.save} form={form}>
      <AmountField
        label={t.balance}
        scale={currency?.scale ?? 0}
        unit={currency?.asset}
        autoFocus
        {...form.field('amount')}
      />
      <DateField label={t.day} hint={t.dayHint} {...form.field('day')} />
    </FormDialog>
  );
});

export const TieDialog = observer(function TieDialog({
  record,
  summary,
}: {
  record: UnseenRecord;
  summary: string;
}): ReactNode {
  const { transactionId, candidates } = record;
  const form = useForm({
    initial: { id: candidates[0]?.id ?? 0 },
    submit: (params, send) =>
      send('desk.explainPayment', { params, body: { as: 'recorded', transactionId } }),
  });
  const options = candidates.map((line) => ({
    value: line.id,
    label: [timeOf(line), partyOf(line)[0], line.purpose].filter(Boolean).join(' · '),
  }));
  return (
    <FormDialog title={t.tieTitle} description={`${summary}. ${t.tieHint}`} submitLabel={t.tie} form={form}>
      <Select label={t.line} options={options} autoFocus {...form.field('id')} />
    </FormDialog>
  );
});
