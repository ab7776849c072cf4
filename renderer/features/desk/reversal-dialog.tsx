import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { netOfDocuments } from '#shared/desk/net-cash';
import type { JointReceipt, TillDocument } from '#shared/desk/schemas';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { ApprovalFields, useApproval } from '../approvals/approval';
import { isNegative, magnitudeOf } from '../catalogue/amount-sign';
import { DealStore } from './deal-store';
import { receiptTitle } from './figures';
import { t as receipt } from './receipt-texts';
import { t } from './texts';

const MAX_NOTE_LENGTH = 500;

type Part = JointReceipt['parts'][number];

function standingParts(document: TillDocument): Part[] {
  return (document.joint?.parts ?? [document]).filter(({ reversed }) => !reversed);
}

/** A deal, or a booking whose cash came in and went out on this one receipt. */
export function canReverse(document: TillDocument): boolean {
  const { kind, joint } = document;
  const standing = standingParts(document).length;
  return kind === 'deal' ? standing > 0 : kind !== 'reversal' && Boolean(joint?.booking) && standing > 1;
}

export const ReversalDialog = observer(function ReversalDialog({
  document,
}: {
  document: TillDocument;
}): ReactNode {
  const root = useRoot();
  const approval = useApproval();
  const standing = standingParts(document);
  const hasLines = document.kind === 'deal' && standing.length > 1;
  const till = useQuery('desk.tills', {}, { topics: ['till'] }).data?.find(
    ({ id }) => id === document.till.id,
  );

  const partsOf = (only: number | null): Part[] => standing.filter(({ id }) => only === null || id === only);
  const lackedFor = (parts: Part[]): string[] =>
    netOfDocuments(parts).flatMap(({ currency, asset, amount }) => {
      const inTill = till?.balances.find((balance) => balance.currency === currency)?.amount;
      return !isNegative(amount) && inTill !== undefined && new Big(inTill).lt(amount) ? asset : [];
    });
  const sumsOf = (parts: Part[], out: boolean): string =>
    netOfDocuments(parts)
      .filter(({ amount }) => isNegative(amount) === out)
      .map(({ amount, currency }) => root.catalogue.money(magnitudeOf(amount), currency))
      .join(' + ') || receipt.nothing;

  const form = useForm({
    initial: { only: null as number | null, reason: '', ...approval.initial },
    required: ['reason'],
    validate: approval.problemsOf,
    async submit({ only, reason, ...credentials }, send) {
      const parts = partsOf(only);
      const lacking = lackedFor(parts).join(', ');
      const overdraw = lacking !== '';
      const note = overdraw ? `${t.wouldOverdraw(lacking)} ${reason}`.slice(0, MAX_NOTE_LENGTH) : reason;
      const [dealId, ...alongWith] = parts.flatMap(({ deal }) => deal?.id ?? []);
      let reversal: TillDocument;
      if (dealId) {
        const approvalId = await approval.obtain(credentials, { kind: 'reversal', dealId, alongWith }, note);
        const body = { reason, approvalId, overdraw, alongWith };
        reversal = await send('desk.reverseDeal', { params: { id: dealId }, body });
      } else {
        const claimNumber = Number(document.claimNumber);
        const approvalId = await approval.obtain(credentials, { kind: 'visit_reversal', claimNumber }, note);
        reversal = await send('desk.reverseVisit', {
          params: { number: claimNumber },
          body: { reason, approvalId, overdraw },
        });
      }
      const deals = root.store(DealStore);
      if (deals.booked) deals.clear();
      toast.success(t.booked(receiptTitle(reversal)));
    },
  });
  const chosen = partsOf(form.values.only);
  const lacked = lackedFor(chosen).join(', ');
  return (
    <FormDialog
      title={`${t.key.reversal}: ${receiptTitle(document)}`}
      description={t.reversalHint(sumsOf(chosen, true), sumsOf(chosen, false))}
      submitLabel={lacked ? t.reverseAnyway : t.reverse}
      danger
      form={form}
    >
      {lacked && <Notice tone="warning">{t.wouldOverdraw(lacked)}</Notice>}
      {hasLines && (
        <Select
          label={receipt.whatToReverse}
          autoFocus
          options={[
            { value: null, label: receipt.wholeReceipt },
            ...standing.map((part) => ({
              value: part.id,
              label: `${t.number(part.number)}: ${sumsOf([part], false)} → ${sumsOf([part], true)}`,
            })),
          ]}
          {...form.field('only')}
        />
      )}
      <TextField
        label={common.reason}
        maxLength={MAX_NOTE_LENGTH}
        autoFocus={!hasLines}
        {...form.field('reason')}
      />
      <ApprovalFields approval={approval} form={form} />
    </FormDialog>
  );
});
