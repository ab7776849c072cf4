import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { RefundRequest } from '#shared/claims/calls';
import type { RefundRecord } from '#shared/claims/staff-calls';
import { accountKindOf } from '#shared/requisites/networks';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { RecipientMemoField, recipientMemoProblem } from '../../ui/memo-field';
import { TextField } from '../../ui/text-field';
import { CopyFact } from '../catalogue/copy-fact';
import { SumToSend } from '../catalogue/sum';
import { blankId, fillId, shownIdOf } from '../customers/id-fields';
import { usePassports } from '../customers/passports';
import { asksForId, CustomerIdFields } from '../desk/customer-id-fields';
import { PayerField } from '../reserves/account-field';
import type { Job } from './job';
import { MemoFact } from './memo-fact';
import { WithPaymentQr } from './payment-qr';
import { SendDialog } from './send-dialog';
import { t as sending } from './send-texts';
import { t } from './texts';

interface WhereProps {
  currency: string;
  /** What is known so far. */
  known: { account: string | null; memo?: string } | null;
  /** Is given the details only if the cashier has typed others. */
  take: (where: RefundRequest) => Promise<unknown>;
}

/** Comes before the take, so that a listed account is refused while the money is still here. */
export const RefundAccountDialog = observer(function RefundAccountDialog({
  known,
  currency,
  take,
}: WhereProps): ReactNode {
  const kind = accountKindOf(useRoot().catalogue.currency(currency));
  const initial = { account: known?.account ?? '', memo: known?.memo ?? '' };
  const form = useForm({
    initial,
    required: ['account'],
    validate: ({ memo }) => ({ memo: recipientMemoProblem(kind, memo) }),
    submit: (where) => take(where.account === initial.account && where.memo === initial.memo ? {} : where),
  });
  return (
    <FormDialog
      title={t.action.refund}
      description={sending.whereHint}
      submitLabel={sending.next}
      form={form}
    >
      <TextField label={t.refundAccount} autoFocus {...form.field('account')} />
      <RecipientMemoField kind={kind} {...form.field('memo')} />
    </FormDialog>
  );
});

interface RefundProps {
  job: Pick<Job, 'standing'>;
  amount: string;
  currency: string;
  /** Null for cash. */
  account: string | null;
  memo?: string;
  /** The office's account that the money came to. */
  cameTo?: number | null;
  record: (refund: RefundRecord, send: Send) => Promise<unknown>;
}

export const RefundDialog = observer(function RefundDialog({
  job,
  amount,
  currency,
  account,
  memo,
  cameTo,
  record,
}: RefundProps): ReactNode {
  const form = useForm({
    initial: { ...blankId, reference: '', accountId: null as number | null },
    required: account ? ['reference'] : [],
    submit: ({ reference, accountId, ...id }, send) =>
      record(
        account
          ? { account, reference, accountId: accountId ?? undefined, alreadySent: true }
          : { customer: shownIdOf(id) },
        send,
      ),
  });
  usePassports((shown) => fillId(form, shown));
  return (
    <SendDialog
      job={job}
      title={t.action.refund}
      hint={account ? t.transferHint : t.cashHint}
      order={
        <>
          <WithPaymentQr currency={currency} amount={amount} to={account ? { account, memo } : null}>
            <SumToSend label={t.owedBack} amount={amount} currency={currency} />
          </WithPaymentQr>
          {account && (
            <Facts>
              <CopyFact label={t.refundAccount} text={account} currency={currency} />
              <MemoFact currency={currency} text={memo} />
            </Facts>
          )}
        </>
      }
      submitLabel={t.confirmRefund}
      form={form}
    >
      {account ? (
        <>
          <PayerField currency={currency} sending={amount} usual={cameTo} {...form.field('accountId')} />
          <TextField label={t.reference} hint={t.referenceHint} autoFocus {...form.field('reference')} />
        </>
      ) : (
        asksForId(form) && <CustomerIdFields form={form} />
      )}
    </SendDialog>
  );
});
