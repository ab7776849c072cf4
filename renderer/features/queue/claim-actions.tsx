import type { ClaimAction } from '#shared/claims/actions';
import { call } from '../../data/client';
import { askToConfirm } from '../../ui/confirm';
import { modal } from '../../ui/modal-store';
import type { DeskClaimProps } from './desk-claim';
import { CorrectPayoutDialog, PayOutDialog, RefundDialog } from './payout-dialogs';
import { ReceiveDialog } from './receive-dialog';
import { askToRelease } from './taken';
import { t } from './texts';

/**
 * The actions on a whole claim. Voiding has a button beside each payment, and the other two are the
 * customer's.
 */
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

interface ActionContext {
  /** The offered figures, as text for the confirmation. */
  offerText: string;
  /** Who else has taken the claim. */
  colleague?: string;
}

/** Carries out the action, or opens the dialog that will. */
export async function startAction(
  action: DeskAction,
  { claim, onChange }: DeskClaimProps,
  { offerText, colleague }: ActionContext,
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
      // The cashier sends the money from a bank app while the dialog is open, so the claim is taken before
      // the dialog opens.
      const taken = claim.actions.includes('take') ? await call('desk.take', { params }) : claim;
      onChange(taken);
      if (!taken.actions.includes(action)) return;
      if (action === 'pay-out') return modal.open(<PayOutDialog claim={taken} onChange={onChange} />);
      return modal.open(
        <RefundDialog
          amount={taken.refund?.amount ?? taken.received}
          currency={taken.from}
          account={taken.refund?.account ?? ''}
          record={(body, send) => send('desk.refund', { params, body }).then(onChange)}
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
        run: (reason, send) => send(`office.${action}`, { params, body: { reason } }).then(onChange),
      });
  }
}
