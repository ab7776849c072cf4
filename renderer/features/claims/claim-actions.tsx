import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ClaimAction } from '#shared/claims/actions';
import type { Claim } from '#shared/claims/schemas';
import { call } from '../../app/client';
import { useForm } from '../../app/form-state';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { Button, type ButtonProps } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { RequisiteField, requisiteProblem } from '../../ui/requisite-field';
import { modal } from '../modal/modal-store';
import { t } from './texts';

export interface ClaimProps {
  claim: Claim;
  /** Shows the claim as an action's answer has it. */
  onChange: (claim: Claim) => void;
}

/** Staff who open a customer's page are told their own actions, which belong at the desk. */
export function ownerMay({ owned, actions }: Claim, action: ClaimAction): boolean {
  return owned && actions.includes(action);
}

function refundLabel({ refund }: Claim): string {
  return refund ? t.nameRefundAccount : t.refund;
}

const RefundDialog = observer(function RefundDialog({ claim, onChange }: ClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const kind = catalogue.currency(claim.from)?.requisite;
  const form = useForm({
    initial: { account: '' },
    validate: ({ account }) => ({ account: kind && requisiteProblem(kind, account) }),
    submit: async (body) => {
      const params = { uuid: claim.uuid };
      onChange(
        await (claim.refund
          ? call('claims.setRefundAccount', { params, body })
          : call('claims.requestRefund', { params, body: kind ? body : {} })),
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

/** The buttons for what the service says the owner may do now. */
export const ClaimActions = observer(function ClaimActions({ claim, onChange }: ClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const params = { uuid: claim.uuid };
  const offered = claim.offer?.get;

  const reportPaid = async (): Promise<void> => onChange(await call('claims.reportPaid', { params }));
  const accept = async (get: string): Promise<void> => {
    try {
      onChange(await call('claims.accept', { params, body: { get } }));
    } catch (refusal) {
      // The offer may have been renewed, and its new figures must be seen before they are taken.
      onChange(await call('claims.get', { params }));
      throw refusal;
    }
  };
  const cancel = (): void =>
    askToConfirm({
      title: t.cancelTitle,
      description: t.cancelHint,
      submitLabel: t.cancel,
      dismissLabel: t.keep,
      danger: true,
      run: async () => onChange(await call('claims.cancel', { params })),
    });

  const buttons = [
    ownerMay(claim, 'report-paid') && claim.deposit && (
      <Button key="paid" variant="primary" size="large" onPress={reportPaid}>
        {t.reportPaid}
      </Button>
    ),
    ownerMay(claim, 'accept') && offered && (
      <Button key="accept" variant="primary" onPress={() => accept(offered)}>
        {t.accept(catalogue.money(offered, claim.to))}
      </Button>
    ),
    ownerMay(claim, 'request-refund') && claim.offer && (
      <RefundButton
        key="refund"
        claim={claim}
        onChange={onChange}
        variant={claim.offer.obstacle ? 'primary' : 'secondary'}
      />
    ),
    ownerMay(claim, 'refund-account') && (
      <RefundButton
        key="account"
        claim={claim}
        onChange={onChange}
        variant={claim.refund?.account ? 'secondary' : 'primary'}
      />
    ),
    ownerMay(claim, 'cancel') && (
      <Button
        key="cancel"
        variant={claim.status === 'awaiting_payment' && claim.deposit ? 'quiet' : 'secondary'}
        onPress={cancel}
      >
        {t.cancel}
      </Button>
    ),
  ].filter(Boolean);
  return buttons.length > 0 && <Row>{buttons}</Row>;
});
