import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { StaffClaim } from '#shared/claims/schemas';
import { lapsedStatuses, openStatuses } from '#shared/claims/status';
import { MAX_SCALE } from '#shared/money/amount';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { DateTimeField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast-store';
import { CopyFact } from '../catalogue/copy-fact';
import { blankId, shownIdOf } from '../customers/id-fields';
import { CustomerIdFields } from '../desk/customer-id-fields';
import type { DeskClaimProps } from './desk-claim';
import { MemoFact } from './memo-fact';
import { t as settling } from './settle-texts';
import { t } from './texts';
import { blankTransfer, TransferFields, transferOf, transferProblems } from './transfer-fields';

export const EqualSums = observer(function EqualSums({ claim }: { claim: StaffClaim }): ReactNode {
  return (
    claim.equalSums.length > 0 && (
      <Notice tone="warning">{t.equalSums(claim.equalSums.map(t.numbered).join(', '))}</Notice>
    )
  );
});

interface Props extends DeskClaimProps {
  /** Takes the claim, and opens its payout in place of this dialog. */
  payOut: (paid: StaffClaim) => Promise<void>;
}

/** The amount starts blank on purpose: a ready figure would be confirmed without a look at the statement. */
export const ReceiveDialog = observer(function ReceiveDialog({ claim, onChange, payOut }: Props): ReactNode {
  const { catalogue, clock } = useRoot();
  const currency = catalogue.currency(claim.from);
  const inCash = claim.deposit === null;
  const ended = ![...openStatuses, ...lapsedStatuses].includes(claim.status);
  // Whether the fixed rate holds depends on when the money came, not on when the cashier looked.
  const needsTime = !inCash && !ended && clock.now > Date.parse(claim.expiresAt);
  const owed = new Big(claim.give).minus(claim.received);
  // Cash is paid out when its customer comes for it.
  const mayGoOn = !ended && claim.payout !== null;

  const form = useForm({
    initial: { ...blankTransfer, ...blankId, amount: '', arrivedAt: '', goOn: mayGoOn },
    required: [
      'amount',
      ...(inCash ? [] : (['reference'] as const)),
      ...(needsTime ? (['arrivedAt'] as const) : []),
    ],
    validate: (values) => transferProblems(currency, values),
    submit: ({ amount, arrivedAt, goOn, ...transfer }, send) =>
      send('desk.receive', {
        params: { uuid: claim.uuid },
        body: {
          ...transferOf(transfer),
          amount,
          arrivedAt: arrivedAt || undefined,
          customer: shownIdOf(transfer),
        },
      }).then((paid) => {
        onChange(paid);
        // Not awaited: the payment is booked, and a take that fails must not look like its failure.
        if (goOn && paid.actions.includes('pay-out')) payOut(paid).catch(toast.failure);
      }),
  });

  const amountField = (
    <AmountField
      label={common.amount}
      scale={currency?.scale ?? MAX_SCALE}
      unit={currency?.asset}
      hint={!ended && owed.gt(0) && t.expected(catalogue.money(owed.toFixed(), claim.from))}
      autoFocus={inCash}
      {...form.field('amount')}
    />
  );

  return (
    <FormDialog
      title={t.action.receive}
      description={ended ? t.endedHint : t.receiveHint}
      submitLabel={t.record}
      form={form}
    >
      <EqualSums claim={claim} />
      {claim.deposit && (
        <Facts>
          <CopyFact label={t.depositAccount} text={claim.deposit.account} currency={claim.from} />
          <MemoFact currency={claim.from} text={claim.deposit.memo} />
          <CopyFact label={t.depositReference} text={claim.deposit.reference} />
        </Facts>
      )}
      {inCash ? (
        amountField
      ) : (
        <TransferFields currency={currency} usual={claim.depositAccountId} form={form}>
          {amountField}
        </TransferFields>
      )}
      {needsTime && (
        <DateTimeField
          label={t.arrivedAt}
          hint={t.lateHint(formatDateTime(claim.expiresAt))}
          {...form.field('arrivedAt')}
        />
      )}
      <CustomerIdFields form={form} />
      {mayGoOn && <Checkbox label={settling.thenPayOut} {...form.field('goOn')} />}
    </FormDialog>
  );
});
