import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { RefundRequest } from '#shared/claims/calls';
import type { RefundRecord } from '#shared/claims/staff-calls';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { TextField } from '../../ui/text-field';
import { CopyFact } from '../catalogue/copy-fact';
import { SumToSend } from '../catalogue/sum';
import { t as payouts } from '../claims/payout-texts';
import { asksForId, blankId, CustomerIdFields, shownIdOf } from '../desk/customer-id-fields';
import type { Job } from './job';
import { WithPaymentQr } from './payment-qr';
import { SendDialog } from './send-dialog';
import { t as sending } from './send-texts';
import { t } from './texts';

interface WhereProps {
  /** The account that is known so far. */
  known: string | null | undefined;
  knownBank?: string;
  /** A claim's. If it goes by SBP, the recipient's bank is asked for too. */
  currency?: string;
  /** Is given the details only if the cashier has typed others. */
  take: (where: RefundRequest) => Promise<unknown>;
}

/** Comes before the take, so that a listed account is refused while the money is still here. */
export const RefundAccountDialog = observer(function RefundAccountDialog({
  known,
  knownBank = '',
  currency = '',
  take,
}: WhereProps): ReactNode {
  const byPhone = useRoot().catalogue.currency(currency)?.requisite === 'phone';
  const form = useForm({
    initial: { account: known ?? '', bank: knownBank },
    required: byPhone ? ['account', 'bank'] : ['account'],
    submit: (where) => take(where.account === known && where.bank === knownBank ? {} : where),
  });
  return (
    <FormDialog
      title={t.action.refund}
      description={sending.whereHint}
      submitLabel={sending.next}
      form={form}
    >
      <TextField label={t.refundAccount} autoFocus {...form.field('account')} />
      {byPhone && <TextField label={payouts.bank} maxLength={100} {...form.field('bank')} />}
    </FormDialog>
  );
});

interface RefundProps {
  job: Job;
  amount: string;
  currency: string;
  /** Null for cash. */
  account: string | null;
  bank?: string;
  record: (refund: RefundRecord, send: Send) => Promise<unknown>;
}

export const RefundDialog = observer(function RefundDialog({
  job,
  amount,
  currency,
  account,
  bank,
  record,
}: RefundProps): ReactNode {
  const form = useForm({
    initial: { ...blankId, reference: '' },
    required: account ? ['reference'] : [],
    submit: ({ reference, ...id }, send) =>
      record(account ? { account, reference } : { customer: shownIdOf(id) }, send),
  });
  return (
    <SendDialog
      job={job}
      title={t.action.refund}
      hint={account ? t.transferHint : t.cashHint}
      order={
        <>
          <WithPaymentQr currency={currency} amount={amount} to={account ? { account } : null}>
            <SumToSend label={t.owedBack} amount={amount} currency={currency} />
          </WithPaymentQr>
          {account && (
            <Facts>
              <CopyFact label={t.refundAccount} text={account} currency={currency} />
              <CopyFact label={payouts.bank} text={bank} />
            </Facts>
          )}
        </>
      }
      submitLabel={t.confirmRefund}
      form={form}
    >
      {account ? (
        <TextField label={t.reference} hint={t.referenceHint} autoFocus {...form.field('reference')} />
      ) : (
        asksForId(form) && <CustomerIdFields form={form} />
      )}
    </SendDialog>
  );
});
