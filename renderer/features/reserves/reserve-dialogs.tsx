import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import type { Stock } from '#shared/reserves/calls';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { Segmented } from '../../ui/segmented';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { accountProblem } from './account-field';
import { t } from './reserve-texts';
import { SumFields, useFirstBranch } from './sum-fields';

export const AdjustDialog = observer(function AdjustDialog({ stock }: { stock?: Stock }): ReactNode {
  const firstBranch = useFirstBranch();
  const form = useForm({
    initial: {
      way: 'in',
      currency: stock?.currency ?? '',
      amount: '',
      branchId: stock?.branchId ?? firstBranch,
      accountId: null as number | null,
      reason: '',
    },
    required: ['currency', 'amount', 'reason'],
    validate: ({ accountId }) => ({ accountId: accountProblem(accountId) }),
    submit: async ({ way, currency, amount, accountId, ...body }, send) => {
      await send('office.adjustReserve', {
        params: { currency },
        body: { ...body, accountId: accountId ?? undefined, amount: way === 'in' ? amount : `-${amount}` },
      });
      toast.success(t.adjusted);
    },
  });
  const ways = [
    { value: 'in', label: t.putIn },
    { value: 'out', label: t.takeOut },
  ];
  return (
    <FormDialog
      title={t.adjust}
      description={t.adjustHint}
      submitLabel={form.values.way === 'in' ? t.putIn : t.takeOut}
      form={form}
    >
      <Row>
        <Segmented label={t.adjust} options={ways} {...form.field('way')} />
      </Row>
      <SumFields
        autoFocus
        currency={form.field('currency')}
        amount={form.field('amount')}
        branch={form.field('branchId')}
        account={form.field('accountId')}
      />
      <TextField label={common.reason} maxLength={500} {...form.field('reason')} />
    </FormDialog>
  );
});

export const LowMarkDialog = observer(function LowMarkDialog({
  stock,
  onSaved,
}: {
  stock: Stock;
  onSaved: () => void;
}): ReactNode {
  const currency = useRoot().catalogue.currency(stock.currency);
  const { form } = useEditForm({
    record: stock,
    valuesOf: ({ lowMark }) => ({ amount: trimmed(lowMark) }),
    save: ({ amount }, shown) =>
      call('office.setLowMark', {
        params: { currency: stock.currency },
        body: { amount: amount || '0', shown },
      }).then(onSaved),
  });
  return (
    <FormDialog title={t.lowMark} description={t.lowMarkHint} submitLabel={common.save} form={form}>
      <AmountField
        label={common.amount}
        scale={currency?.scale ?? 0}
        unit={currency?.asset}
        autoFocus
        {...form.field('amount')}
      />
    </FormDialog>
  );
});
