import { leftBy } from '#shared/claims/left-by';
import type { StaffClaim } from '#shared/claims/schemas';
import { call } from '../../data/client';
import type { Query } from '../../data/query';
import { claimStanding, seenIn, type Job } from './job';
import { PayOutDialog } from './payout-dialogs';
import { RefundDialog } from './refund-dialogs';
import { openJob } from './send-dialog';

/** The cashier sends the money from a bank app while the dialog is open, so the claim is taken before it opens. */
export async function startSending(
  action: 'pay-out' | 'refund',
  { uuid }: StaffClaim,
  live: Query<StaffClaim>,
  account?: string,
): Promise<void> {
  const params = { uuid };
  const taken = await call('desk.take', { params, body: { account } });
  live.set(taken);
  const { refund, deposit } = taken;
  // The block list may have sent the claim to a check, or struck out its refund account.
  if (!taken.takenBy || !taken.actions.includes(action) || (refund && deposit && !refund.account)) return;
  const job: Job = {
    standing: () => claimStanding(taken, live),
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
        leftBy={leftBy(taken)}
        record={(body, send) =>
          send('desk.refund', { params, body: { ...body, seen: seenIn(taken) } }).then(onChange)
        }
      />
    ) : (
      <PayOutDialog job={job} claim={taken} onChange={onChange} />
    );
  });
}
