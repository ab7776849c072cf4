import type { ClaimAction } from '#shared/claims/actions';
import type { RefundRequest } from '#shared/claims/calls';
import type { StaffClaim } from '#shared/claims/schemas';
import { call } from '../../data/client';
import type { Query } from '../../data/query';
import { askToConfirm } from '../../ui/confirm';
import { modal } from '../../ui/modal-store';
import { canServe, ServeDialog } from '../desk/serve-dialog';
import type { DeskClaimProps } from './desk-claim';
import { CorrectPayoutDialog } from './payout-dialogs';
import { ReceiveDialog } from './receive-dialog';
import { RefundAccountDialog } from './refund-dialogs';
import { startSending } from './start-sending';
import { askToRelease } from './taken';
import { t } from './texts';
import { askToUndo } from './undo-dialog';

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
  /** The claim as the service has it from moment to moment. */
  live: Query<StaffClaim>;
  /** The offered figures, as text for the confirmation. */
  offerText: string;
  /** Who else has taken the claim. */
  colleague?: string;
}

/** Carries out the action, or opens the dialog that will. */
export async function startAction(
  action: DeskAction,
  { claim, onChange }: DeskClaimProps,
  { offerText, colleague, live }: ActionContext,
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
      if (canServe(claim)) return modal.open(<ServeDialog claim={claim} />);
      return modal.open(
        <ReceiveDialog
          claim={claim}
          onChange={onChange}
          payOut={(paid) => startSending('pay-out', paid, live)}
        />,
      );
    case 'correct-payout':
      return modal.open(<CorrectPayoutDialog claim={claim} onChange={onChange} />);
    case 'pay-out':
      return startSending(action, claim, live);
    case 'refund': {
      const take = (where?: RefundRequest): Promise<void> => startSending(action, claim, live, where);
      return claim.deposit
        ? modal.open(<RefundAccountDialog known={claim.refund} currency={claim.from} take={take} />)
        : take();
    }
    case 'accept':
      return askToConfirm({
        ...question,
        description: `${offerText} ${t.effect.accept}`,
        run: (_, send) =>
          send('desk.accept', { params, body: { get: claim.offer?.get ?? undefined } }).then(onChange),
      });
    case 'request-refund':
    case 'cancel':
      return askToConfirm({
        ...question,
        description: t.effect[action],
        danger: true,
        run: (_, send) =>
          send(action === 'cancel' ? 'desk.cancel' : 'desk.requestRefund', { params }).then(onChange),
      });
    case 'reverse':
      return askToUndo({
        action,
        run: (body, send) => send('office.reverse', { params, body }).then(onChange),
      });
    case 'freeze':
    case 'unfreeze':
    case 'bounce':
      return askToConfirm({
        ...question,
        description: t.effect[action],
        withReason: true,
        run: (reason, send) => send(`office.${action}`, { params, body: { reason } }).then(onChange),
      });
  }
}
