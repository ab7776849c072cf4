import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookedSum, BookingInput, BookingKind } from '#shared/reserves/booking-calls';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { useBaseCurrency } from '../catalogue/base-currency';
import { readClaimReference } from '../claims/claim-reference';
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

export const BookingDialog = observer(function BookingDialog({
  kind,
  onBooked,
}: {
  kind: BookingKind;
  onBooked: () => void;
}): ReactNode {
  const { catalogue } = useRoot();
  const branch = useFirstBranch();
  const twoSided = kind === 'restock' || kind === 'transfer';
  const form = useForm({
    initial: {
      from: '',
      paid: '',
      fromBranch: branch,
      to: '',
      got: '',
      toBranch: branch,
      note: '',
      claim: '',
    },
    required: [
      'from',
      'paid',
      ...(twoSided ? (['to', 'got'] as const) : []),
      ...(kind === 'expense' ? (['note'] as const) : []),
    ],
    validate: ({ claim }) => ({ claim: claim.trim() !== '' && !readClaimReference(claim) && t.notANumber }),
    submit: async (_values, send) => {
      await send('office.book', { body: booking() });
      toast.success(t.booked);
      onBooked();
    },
  });
  const { values } = form;
  const paid = { currency: values.from, amount: values.paid, branchId: values.fromBranch };
  const got = { currency: values.to, amount: values.got, branchId: values.toBranch };
  function booking(): BookingInput {
    const { note, claim } = values;
    if (twoSided) return { kind, paid, got, note };
    return kind === 'expense'
      ? { kind, paid, note }
      : { kind, paid, note, claimNumber: readClaimReference(claim)?.number };
  }
  const sent = catalogue.currency(values.from)?.asset;
  return (
    <FormDialog title={t.kind[kind]} description={t.about[kind]} submitLabel={t.book} form={form}>
      <SumFields
        autoFocus
        labels={{ currency: t.from, amount: t.paid }}
        currency={form.field('from', 'paid.currency')}
        amount={form.field('paid', 'paid.amount')}
        branch={form.field('fromBranch')}
      />
      {twoSided && (
        <>
          <SumFields
            labels={{ currency: t.to, amount: t.got }}
            currencies={catalogue.currencies.filter(
              ({ asset }) => !sent || (asset === sent) === (kind === 'transfer'),
            )}
            currency={form.field('to', 'got.currency')}
            amount={form.field('got', 'got.amount')}
            branch={form.field('toBranch')}
          />
          <TradeSummary paid={paid} got={got} />
        </>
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
