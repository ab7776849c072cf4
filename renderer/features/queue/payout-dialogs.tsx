import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { accountKindOf } from '#shared/requisites/networks';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { memoLabel } from '../../ui/field-texts';
import { RequisiteField } from '../../ui/requisite-field';
import { TextField } from '../../ui/text-field';
import { Sum, SumToSend } from '../catalogue/sum';
import { readClaimReference } from '../claims/claim-reference';
import { useScans } from '../claims/scans';
import { blankId, shownIdOf } from '../customers/id-fields';
import { CustomerIdFields } from '../desk/customer-id-fields';
import { ScannedCode } from '../desk/scanned-code';
import { PayerField } from '../reserves/account-field';
import { PayoutFacts } from './claim-cards';
import type { DeskClaimProps } from './desk-claim';
import { payoutIn, type Job } from './job';
import { WithPaymentQr } from './payment-qr';
import { SendDialog } from './send-dialog';
import { t as settling } from './settle-texts';
import { t } from './texts';
import { isIncoming, LastPayout } from './used-references';

export const PayOutDialog = observer(function PayOutDialog({
  job,
  claim,
  onChange,
}: DeskClaimProps & { job: Pick<Job, 'standing'> }): ReactNode {
  const inCash = claim.payout === null;
  const insteadOfRefund = claim.status === 'refund_due';
  const scanned = useRoot().store(ScannedCode);
  const lastPayout = useRoot().store(LastPayout);
  const proof = inCash ? 'pickupCode' : 'reference';
  const form = useForm({
    initial: {
      ...blankId,
      proof: inCash ? scanned.for(claim.uuid) : '',
      accountId: null as number | null,
      paidBoth: false,
    },
    required: ['proof'],
    validate({ proof: typed, paidBoth }) {
      if (inCash) return {};
      const other = !paidBoth && lastPayout.claimPaidBy(typed);
      return { proof: other ? settling.alreadyPaid(other) : isIncoming(claim, typed) && settling.incoming };
    },
    submit({ proof: typed, accountId, ...id }, send) {
      // A whole ticket typed into the field has the claim's number before its code.
      const body = inCash
        ? { pickupCode: readClaimReference(typed)?.pickupCode ?? typed, customer: shownIdOf(id) }
        : { reference: typed, accountId: accountId ?? undefined, alreadySent: true };
      return send('desk.payOut', {
        params: { uuid: claim.uuid },
        body: { ...body, seen: payoutIn(claim), insteadOfRefund },
      }).then((paid) => {
        lastPayout.keep(paid);
        onChange(paid);
      });
    },
  });
  useScans(
    ({ number, pickupCode = '' }) => inCash && number === claim.number && form.set('proof', pickupCode),
  );
  return (
    <SendDialog
      job={job}
      title={settling.payOut(claim.number)}
      hint={inCash ? t.cashHint : t.transferHint}
      submitLabel={t.confirmPayout}
      form={form}
      order={
        <>
          <WithPaymentQr currency={claim.to} amount={claim.get} to={claim.payout}>
            <SumToSend label={t.gets} amount={claim.get} currency={claim.to} />
          </WithPaymentQr>
          {!inCash && (
            <Facts>
              <PayoutFacts claim={claim} />
            </Facts>
          )}
        </>
      }
    >
      {insteadOfRefund && <Sum label={t.gets} amount={claim.get} currency={claim.to} />}
      <PayerField currency={claim.to} sending={claim.get} {...form.field('accountId')} />
      <TextField
        label={t[proof]}
        hint={inCash ? t.pickupCodeHint : t.referenceHint}
        autoFocus
        {...form.field('proof', proof)}
      />
      {!inCash && lastPayout.claimPaidBy(form.values.proof) !== undefined && (
        <Checkbox label={settling.paidBoth} {...form.field('paidBoth')} />
      )}
      <CustomerIdFields form={form} />
    </SendDialog>
  );
});

export const CorrectPayoutDialog = observer(function CorrectPayoutDialog({
  claim,
  onChange,
}: DeskClaimProps): ReactNode {
  const kind = accountKindOf(useRoot().catalogue.currency(claim.to)) ?? 'text';
  const { account = '', holder = '', memo = '' } = claim.payout ?? {};
  const form = useForm({
    initial: { account, holder, memo, reason: '' },
    required: ['account', 'reason', ...(kind === 'phone' ? (['memo'] as const) : [])],
    submit: ({ reason, ...payout }, send) =>
      send('desk.correctPayout', { params: { uuid: claim.uuid }, body: { payout, reason } }).then(onChange),
  });
  return (
    <FormDialog title={t.action['correct-payout']} submitLabel={common.save} form={form}>
      <RequisiteField
        kind={kind}
        label={t.payoutAccount}
        autoFocus
        {...form.field('account', 'payout.account')}
      />
      <TextField label={t.holder} {...form.field('holder', 'payout.holder')} />
      <TextField label={memoLabel(kind)} {...form.field('memo', 'payout.memo')} />
      <TextField label={common.reason} {...form.field('reason')} />
    </FormDialog>
  );
});
