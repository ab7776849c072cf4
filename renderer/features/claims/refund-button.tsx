import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { accountKindOf } from '#shared/requisites/networks';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button, type ButtonProps } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { RecipientMemoField, recipientMemoProblem } from '../../ui/memo-field';
import { modal } from '../../ui/modal-store';
import { RequisiteField, requisiteProblem } from '../../ui/requisite-field';
import type { ClaimProps } from './claim-props';
import { t } from './texts';

function refundLabel({ refund }: Claim): string {
  if (!refund) return t.refund;
  return refund.account ? t.changeRefundAccount : t.nameRefundAccount;
}

const RefundDialog = observer(function RefundDialog({ claim, onChange }: ClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const kind = accountKindOf(catalogue.currency(claim.from));
  const form = useForm({
    initial: { account: '', memo: '' },
    validate: ({ account, memo }) => ({
      account: kind && requisiteProblem(kind, account),
      memo: recipientMemoProblem(kind, memo),
    }),
    submit: async (body, send) => {
      const params = { uuid: claim.uuid };
      onChange(
        await (claim.refund
          ? send('claims.setRefundAccount', { params, body })
          : send('claims.requestRefund', { params, body: kind ? body : {} })),
      );
    },
  });
  return (
    <FormDialog
      title={refundLabel(claim)}
      description={t.refundHint(catalogue.money(claim.received, claim.from))}
      submitLabel={claim.refund ? common.save : t.refund}
      form={form}
    >
      {kind && <RequisiteField kind={kind} hint={t.refundAccountHint} autoFocus {...form.field('account')} />}
      <RecipientMemoField kind={kind} {...form.field('memo')} />
    </FormDialog>
  );
});

export const RefundButton = observer(function RefundButton({
  claim,
  onChange,
  ...look
}: ClaimProps & Pick<ButtonProps, 'variant' | 'size'>): ReactNode {
  return (
    <Button {...look} onPress={() => modal.open(<RefundDialog claim={claim} onChange={onChange} />)}>
      {refundLabel(claim)}
    </Button>
  );
});
