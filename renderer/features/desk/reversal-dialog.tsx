import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { TillDocument } from '#shared/desk/schemas';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { magnitudeOf } from '../catalogue/amount-sign';
import { ApprovalFields, useApproval } from './approval';
import { DealStore } from './deal-store';
import { documentTitle } from './figures';
import { t } from './texts';

type DealDocument = TillDocument & { deal: NonNullable<TillDocument['deal']> };

export function canReverse(document: TillDocument): document is DealDocument {
  return document.kind === 'deal' && document.deal !== null && !document.reversed;
}

export const ReversalDialog = observer(function ReversalDialog({
  document,
}: {
  document: DealDocument;
}): ReactNode {
  const root = useRoot();
  const approval = useApproval();
  const dealId = document.deal.id;
  const { from } = document.deal;
  const till = useQuery('desk.tills', {}, { topics: ['till'] }).data?.find(
    ({ id }) => id === document.till.id,
  );
  const [inTill, toReturn] = [till?.balances, document.cash].map(
    (cash) => cash?.find(({ currency }) => currency === from.currency)?.amount,
  );
  const overdraw = inTill !== undefined && new Big(inTill).lt(toReturn ?? 0);
  const form = useForm({
    initial: { reason: '', ...approval.initial },
    required: ['reason', ...approval.required],
    async submit(values, send) {
      const approvalId = await approval.obtain(values, { kind: 'reversal', dealId });
      const reversal = await send('desk.reverseDeal', {
        params: { id: dealId },
        body: { reason: values.reason, approvalId, overdraw },
      });
      const deals = root.store(DealStore);
      if (deals.booked) deals.clear();
      toast.success(t.booked(documentTitle(reversal)));
    },
  });
  const [taken = '', given = ''] = document.cash.map(({ amount, currency }) =>
    root.catalogue.money(magnitudeOf(amount), currency),
  );
  return (
    <FormDialog
      title={`${t.key.reversal}: ${documentTitle(document)}`}
      description={t.reversalHint(given, taken)}
      submitLabel={overdraw ? t.reverseAnyway : t.reverse}
      danger
      form={form}
    >
      {overdraw && <Notice tone="warning">{t.wouldOverdraw(from.asset)}</Notice>}
      <TextField label={common.reason} maxLength={500} autoFocus {...form.field('reason')} />
      <ApprovalFields email={form.field('email')} password={form.field('password')} />
    </FormDialog>
  );
});
