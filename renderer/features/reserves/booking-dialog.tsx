import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookedSum, BookingInput, BookingKind } from '#shared/reserves/booking-calls';
import { costCategories, costCategoryNames, type CostCategory } from '#shared/reserves/cost-categories';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { useBaseCurrency } from '../catalogue/base-currency';
import { readClaimReference } from '../claims/claim-reference';
import { accountProblem } from './account-field';
import { t } from './booking-texts';
import { SumFields, useFirstBranch } from './sum-fields';

const UNUSUAL_SHARE = '0.1';

/** What a trade comes to, so that a lost or a spare zero shows before it is booked. */
const TradeSummary = observer(function TradeSummary({
  paid,
  got,
}: Record<'paid' | 'got', BookedSum>): ReactNode {
  const { catalogue } = useRoot();
  const base = useBaseCurrency();
  const currencies = useQuery('office.currencies', {}).data;
  const [out, back] = [paid, got].map(({ currency, amount }) => {
    const bookRate = currencies?.find(({ code }) => code === currency)?.bookRate;
    return amount && bookRate ? new Big(amount).times(bookRate).round(2, Big.roundDown) : undefined;
  });
  if (!out || !back || out.eq(back)) return null;
  const gap = out.minus(back).abs();
  const unusual = gap.gt(out.times(UNUSUAL_SHARE));
  const said = (out.gt(back) ? t.loses : t.gains)(catalogue.money(gap.toFixed(), base));
  return <Notice tone={unusual ? 'warning' : 'info'}>{unusual ? `${said}. ${t.unusual}` : said}</Notice>;
});

interface Props {
  kind: BookingKind;
  /** Where the money starts from, if the page knows. */
  currency?: string;
  accountId?: number;
  onBooked?: () => void;
}

export const BookingDialog = observer(function BookingDialog({
  kind,
  currency = '',
  accountId,
  onBooked,
}: Props): ReactNode {
  const { catalogue } = useRoot();
  const branch = useFirstBranch();
  const twoSided = kind === 'restock' || kind === 'transfer';
  const form = useForm({
    initial: {
      from: currency,
      paid: '',
      fromBranch: branch,
      fromAccount: null as number | null,
      to: kind === 'transfer' ? currency : '',
      got: '',
      toBranch: branch,
      toAccount: null as number | null,
      category: 'other' as CostCategory,
      note: '',
      claim: '',
    },
    required: [
      'from',
      'paid',
      ...(twoSided ? (['to', 'got'] as const) : []),
      ...(kind === 'expense' ? (['note'] as const) : []),
    ],
    validate: ({ claim, fromAccount, toAccount }) => ({
      claim: claim.trim() !== '' && !readClaimReference(claim) && t.notANumber,
      fromAccount: accountProblem(fromAccount),
      toAccount: accountProblem(toAccount),
    }),
    submit: async (_values, send) => {
      await send('office.book', { body: booking() });
      toast.success(t.booked);
      onBooked?.();
    },
  });
  const { values } = form;
  const paid = {
    currency: values.from,
    amount: values.paid,
    branchId: values.fromBranch,
    accountId: values.fromAccount ?? undefined,
  };
  const got = {
    currency: values.to,
    amount: values.got,
    branchId: values.toBranch,
    accountId: values.toAccount ?? undefined,
  };
  function booking(): BookingInput {
    const { note, claim, category } = values;
    if (twoSided) return { kind, paid, got, note };
    return kind === 'expense'
      ? { kind, paid, note, category }
      : { kind, paid, note, claimNumber: readClaimReference(claim)?.number };
  }
  const sent = catalogue.currency(values.from)?.asset;
  return (
    <FormDialog title={t.kind[kind]} description={t.about[kind]} submitLabel={t.book} form={form}>
      <SumFields
        autoFocus
        labels={{ currency: t.from, amount: t.paid, account: t.fromAccount }}
        currency={form.field('from', 'paid.currency')}
        amount={form.field('paid', 'paid.amount')}
        branch={form.field('fromBranch')}
        account={{ ...form.field('fromAccount', 'paid.accountId'), usual: accountId }}
      />
      {twoSided && (
        <>
          <SumFields
            labels={{ currency: t.to, amount: t.got, account: t.toAccount }}
            currencies={catalogue.currencies.filter(
              ({ asset }) => !sent || (asset === sent) === (kind === 'transfer'),
            )}
            currency={form.field('to', 'got.currency')}
            amount={form.field('got', 'got.amount')}
            branch={form.field('toBranch')}
            account={{ ...form.field('toAccount', 'got.accountId'), except: values.fromAccount }}
          />
          <TradeSummary paid={paid} got={got} />
        </>
      )}
      {kind === 'expense' && (
        <Select
          label={t.category}
          options={costCategories.map((value) => ({ value, label: localize(costCategoryNames[value]) }))}
          {...form.field('category')}
        />
      )}
      {kind === 'payout_fee' && (
        <TextField
          label={t.claimNumber}
          hint={t.optional}
          inputMode="numeric"
          {...form.field('claim', 'claimNumber')}
        />
      )}
      <TextField
        label={kind === 'expense' ? t.purpose : common.note}
        maxLength={500}
        {...form.field('note')}
      />
    </FormDialog>
  );
});
