import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_SCALE, trimmed } from '#shared/money/amount';
import type { LineMeaning, PaymentLine } from '#shared/payments/calls';
import { costCategories, costCategoryNames, type CostCategory } from '#shared/reserves/cost-categories';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { currencyName } from '../catalogue/currency-name';
import { Sum } from '../catalogue/sum';
import { readClaimReference } from '../claims/claim-reference';
import { t as queue } from '../queue/texts';
import { accountName } from '../reserves/account-name';
import { t } from './inbox-texts';

export interface DialogProps {
  line: PaymentLine;
  explain: (meaning: LineMeaning, send: Send) => Promise<void>;
}

const LineSum = observer(function LineSum({ line }: { line: PaymentLine }): ReactNode {
  return <Sum label={t.heading[line.direction]} amount={line.amount} currency={line.currency} />;
});

export const ClaimDialog = observer(function ClaimDialog({ line, explain }: DialogProps): ReactNode {
  const form = useForm({
    initial: { claimNumber: '' },
    required: ['claimNumber'],
    validate: ({ claimNumber }) => ({
      claimNumber: !readClaimReference(claimNumber) && queue.unmatched.notANumber,
    }),
    submit: ({ claimNumber }, send) =>
      explain({ as: 'claim', claimNumber: readClaimReference(claimNumber)?.number ?? 0 }, send),
  });
  return (
    <FormDialog
      title={t.meaning.claim}
      submitLabel={line.direction === 'in' ? t.count : t.record}
      form={form}
    >
      <LineSum line={line} />
      <TextField
        label={queue.unmatched.claimNumber}
        inputMode="numeric"
        autoFocus
        {...form.field('claimNumber')}
      />
    </FormDialog>
  );
});

export const TransferDialog = observer(function TransferDialog({ line, explain }: DialogProps): ReactNode {
  const { catalogue } = useRoot();
  const currency = catalogue.currency(line.currency);
  const others = useQuery('office.moneyAccounts', {}).data?.filter(
    (one) => one.id !== line.accountId && catalogue.currency(one.currency)?.asset === currency?.asset,
  );
  const form = useForm({
    initial: { accountId: null as number | null, amount: trimmed(line.amount) },
    required: ['accountId', 'amount'],
    submit: ({ accountId, amount }, send) =>
      explain({ as: 'transfer', accountId: accountId ?? 0, amount, note: '' }, send),
  });
  return (
    <FormDialog title={t.meaning.transfer} submitLabel={t.record} form={form}>
      <LineSum line={line} />
      {others?.length === 0 && <Notice tone="neutral">{t.noOtherAccount}</Notice>}
      <Select
        label={t.otherAccount[line.direction]}
        autoFocus
        options={(others ?? []).map((one) => ({
          value: one.id,
          label: `${currencyName(catalogue, one.currency)} · ${accountName(catalogue.currency(one.currency), one)}`,
        }))}
        {...form.field('accountId')}
      />
      <AmountField
        label={t.otherAmount[line.direction]}
        hint={t.differenceIsFee}
        scale={currency?.scale ?? MAX_SCALE}
        unit={currency?.asset}
        {...form.field('amount')}
      />
    </FormDialog>
  );
});

export const CostDialog = observer(function CostDialog({ line, explain }: DialogProps): ReactNode {
  const form = useForm({
    initial: { category: 'bank' as CostCategory, note: line.purpose?.slice(0, 500) ?? '' },
    submit: (values, send) => explain({ as: 'cost', ...values }, send),
  });
  return (
    <FormDialog title={t.meaning.cost} submitLabel={t.record} form={form}>
      <LineSum line={line} />
      <Select
        label={t.category}
        autoFocus
        options={costCategories.map((value) => ({ value, label: localize(costCategoryNames[value]) }))}
        {...form.field('category')}
      />
      <TextField label={common.note} maxLength={500} {...form.field('note')} />
    </FormDialog>
  );
});

export const EarlierDialog = observer(function EarlierDialog({ line, explain }: DialogProps): ReactNode {
  const form = useForm({
    initial: { andOlder: false },
    submit: (values, send) => explain({ as: 'earlier', ...values }, send),
  });
  return (
    <FormDialog title={t.meaning.earlier} description={t.earlierHint} submitLabel={t.record} form={form}>
      <LineSum line={line} />
      <Checkbox label={t.andOlder} {...form.field('andOlder')} />
    </FormDialog>
  );
});
