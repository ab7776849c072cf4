import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Payment } from '#shared/claims/schemas';
import { MAX_SCALE } from '#shared/money/amount';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { DateTimeField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { CurrencySelect } from '../catalogue/currency-select';
import { Sum } from '../catalogue/sum';
import { readClaimReference } from '../claims/claim-reference';
import { blankId, shownIdOf } from '../customers/id-fields';
import { CustomerIdFields } from '../desk/customer-id-fields';
import { t } from './texts';
import { blankTransfer, TransferFields, transferOf, transferProblems } from './transfer-fields';

export const RecordDialog = observer(function RecordDialog({ onDone }: { onDone: () => void }): ReactNode {
  const { catalogue } = useRoot();
  const form = useForm({
    initial: { ...blankTransfer, ...blankId, currency: '', amount: '', arrivedAt: '', note: '' },
    required: ['currency', 'amount'],
    validate: (values) => transferProblems(catalogue.currency(values.currency), values),
    submit: ({ currency, amount, arrivedAt, note, ...transfer }, send) =>
      send('desk.recordUnmatched', {
        body: {
          ...transferOf(transfer),
          currency,
          amount,
          note,
          arrivedAt: arrivedAt || undefined,
          customer: shownIdOf(transfer),
        },
      }).then(onDone),
  });
  const currency = catalogue.currency(form.values.currency);
  return (
    <FormDialog title={t.action.receive} description={t.receiveHint} submitLabel={t.record} form={form}>
      <Grid columns={2} align="start">
        <CurrencySelect label={common.currency} autoFocus {...form.field('currency')} />
        <AmountField
          label={common.amount}
          scale={currency?.scale ?? MAX_SCALE}
          unit={currency?.asset}
          {...form.field('amount')}
        />
      </Grid>
      <TransferFields currency={currency} form={form} />
      <DateTimeField label={t.arrivedAt} hint={t.unmatched.arrivedHint} {...form.field('arrivedAt')} />
      <TextField label={t.unmatched.note} hint={t.unmatched.noteHint} {...form.field('note')} />
      <CustomerIdFields form={form} />
    </FormDialog>
  );
});

export const AttachDialog = observer(function AttachDialog({
  payment,
  onDone,
}: {
  payment: Payment;
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    initial: { claimNumber: '' },
    required: ['claimNumber'],
    validate: ({ claimNumber }) => ({
      claimNumber: !readClaimReference(claimNumber) && t.unmatched.notANumber,
    }),
    submit: async (values, send) => {
      const claimNumber = readClaimReference(values.claimNumber)?.number ?? 0;
      await send('desk.attachUnmatched', { params: { id: payment.id }, body: { claimNumber } });
      toast.success(t.unmatched.attached(claimNumber));
      onDone();
    },
  });
  return (
    <FormDialog title={t.unmatched.attach} submitLabel={t.unmatched.attach} form={form}>
      <Sum label={t.received} amount={payment.amount} currency={payment.currency} />
      <TextField
        label={t.unmatched.claimNumber}
        inputMode="numeric"
        autoFocus
        {...form.field('claimNumber')}
      />
    </FormDialog>
  );
});
