import type { RefundRequest } from '#shared/claims/calls';
import { leftBy } from '#shared/claims/left-by';
import type { StaffClaim } from '#shared/claims/schemas';
import type { Sending } from '#shared/desk/approval-calls';
import { call } from '../../data/client';
import type { Query } from '../../data/query';
import { formatDateTime } from '../../i18n/times';
import { modal } from '../../ui/modal-store';
import { DoubtDialog } from './doubt-dialog';
import { claimStanding, seenIn, type Finding, type Job } from './job';
import { PayOutDialog } from './payout-dialogs';
import { RefundDialog } from './refund-dialogs';
import { unlessSecondPerson } from './second-person';
import { openJob } from './send-dialog';
import { t } from './send-texts';

/** For a transfer that left with no second person. There is nothing to send, so nothing is taken. */
function recordSent(sending: Sending, claim: StaffClaim, onChange: (claim: StaffClaim) => void): void {
  if (sending.of === 'payout') return recordUnrecordedPayout(claim, onChange);
  const { amount, currency, account } = sending;
  const params = { uuid: claim.uuid };
  modal.open(
    <RefundDialog
      job={{ standing: () => 'sent' }}
      {...{ amount, currency, account }}
      record={(body, send) =>
        send('desk.refund', { params, body: { ...body, seen: { amount } } }).then(onChange)
      }
    />,
  );
}

/**
 * The cashier sends the money from a bank app while the dialog is open, so the claim is taken before it opens.
 * If someone may have sent it already, the cashier is first asked for a `finding`.
 */
export async function startSending(
  action: 'pay-out' | 'refund',
  shown: StaffClaim,
  live: Query<StaffClaim>,
  where?: RefundRequest,
  finding?: Finding,
): Promise<void> {
  function asksFirst(claim: StaffClaim): boolean {
    const left = !finding && leftBy(claim);
    if (!left) return false;
    const onFinding = (found: Finding): Promise<void> => startSending(action, claim, live, where, found);
    modal.closeAll();
    modal.open(
      <DoubtDialog
        cause={t.leftBy(left.email, formatDateTime(left.since))}
        advice={t.lookFirst}
        recordable={left.refunding === (action === 'refund')}
        onFinding={onFinding}
      />,
    );
    return true;
  }

  if (asksFirst(shown)) return;
  const params = { uuid: shown.uuid };
  const body = { ...where, statementChecked: finding === 'not_sent' };
  const taken = await unlessSecondPerson(call('desk.take', { params, body }), {
    goOn: () => startSending(action, shown, live, where, finding),
    recordSent: (sending) => recordSent(sending, shown, (claim) => live.set(claim)),
  });
  if (!taken) return;
  live.set(taken);
  // Again, since the page may have been out of date.
  if (asksFirst(taken)) return;
  const { refund, deposit } = taken;
  // The block list may have sent the claim to a check, or struck out its refund account.
  if (!taken.takenBy || !taken.actions.includes(action) || (refund && deposit && !refund.account))
    return modal.closeAll();
  const job: Job = {
    standing: () => (finding === 'sent' ? 'sent' : claimStanding(taken, live)),
    release: async () => live.set(await call('desk.release', { params })),
  };
  openJob(job, (onRecorded) => {
    const onChange = (settled: StaffClaim): void => {
      onRecorded();
      live.set(settled);
    };
    return refund ? (
      <RefundDialog
        job={job}
        {...refund}
        currency={taken.from}
        cameTo={taken.receipts.find(({ state }) => state === 'attached')?.accountId}
        record={(body, send) =>
          send('desk.refund', { params, body: { ...body, seen: seenIn(taken) } }).then(onChange)
        }
      />
    ) : (
      <PayOutDialog job={job} claim={taken} onChange={onChange} />
    );
  });
}

/** For a payout that has left, also on a claim that has since become due a refund. There is nothing to send, so nothing is taken. */
export function recordUnrecordedPayout(claim: StaffClaim, onChange: (claim: StaffClaim) => void): void {
  modal.open(<PayOutDialog job={{ standing: () => 'sent' }} claim={claim} onChange={onChange} />);
}
