import type { ClaimAction } from '#shared/claims/actions';
import { call } from '../../data/client';
import { askToConfirm } from '../../ui/confirm';
import { modal } from '../../ui/modal-store';
import type { DeskClaimProps } from './desk-claim';
import { CorrectPayoutDialog, PayOutDialog, RefundDialog } from './payout-dialogs';
import { ReceiveDialog } from './receive-dialog';
import { askToRelease } from './taken';
import { t } from './texts';

/** Voiding stands by each receipt, and "I have paid" is the customer's alone. */
export type DeskAction = Exclude<ClaimAction, 'void-receipt' | 'report-paid' | 'refund-account'>;

/** In the order of their buttons. */
export const deskActions: readonly DeskAction[] = [
  'pay-out',
  'refund',
  'receive',
  'accept',
  'request-refund',
  'take',
  'release',
  'unfreeze',
  'correct-payout',
  'cancel',
  'freeze',
  'bounce',
  'reverse',
];

interface Circumstances {
  /** What accepting would agree to. */
  offerText: string;
  /** Who else has taken the claim. */
  colleague?: string;
}

/** Carries out the action, or opens the dialog that will. */
export async function startAction(
  action: DeskAction,
  { claim, onChange }: DeskClaimProps,
  { offerText, colleague }: Circumstances,
): Promise<void> {
  const params = { uuid: claim.uuid };
  const title = t.action[action];
  const question = { title, submitLabel: title };
  switch (action) {
    case 'take':
      return onChange(await call('desk.take', { params }));
    case 'release': {
      const release = (): Promise<void> => call('desk.release', { params }).then(onChange);
      return colleague ? askToRelease(colleague, release) : release();
    }
    case 'receive':
      return modal.open(<ReceiveDialog claim={claim} onChange={onChange} />);
    case 'correct-payout':
      return modal.open(<CorrectPayoutDialog claim={claim} onChange={onChange} />);
    case 'pay-out':
    case 'refund': {
      // The money leaves from a bank app while the dialog is open, so the claim is taken before it is shown.
      const taken = claim.actions.includes('take') ? await call('desk.take', { params }) : claim;
      onChange(taken);
      if (!taken.actions.includes(action)) return;
      if (action === 'pay-out') return modal.open(<PayOutDialog claim={taken} onChange={onChange} />);
      return modal.open(
        <RefundDialog
          amount={taken.refund?.amount ?? taken.received}
          currency={taken.from}
          account={taken.refund?.account ?? ''}
          record={(body) => call('desk.refund', { params, body }).then(onChange)}
        />,
      );
    }
    case 'accept':
      return askToConfirm({
        ...question,
        description: `${offerText} ${t.effect.accept}`,
        run: () =>
          call('desk.accept', { params, body: { get: claim.offer?.get ?? undefined } }).then(onChange),
      });
    case 'request-refund':
    case 'cancel':
      return askToConfirm({
        ...question,
        description: t.effect[action],
        danger: true,
        run: () =>
          call(action === 'cancel' ? 'desk.cancel' : 'desk.requestRefund', { params }).then(onChange),
      });
    case 'freeze':
    case 'unfreeze':
    case 'bounce':
    case 'reverse':
      return askToConfirm({
        ...question,
        description: t.effect[action],
        danger: action === 'reverse',
        withReason: true,
        run: (reason) => call(`office.${action}`, { params, body: { reason } }).then(onChange),
      });
  }
}
