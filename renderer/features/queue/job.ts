import type { Page } from '#shared/api/fields';
import type { Seen, StaffClaim, TakenBy } from '#shared/claims/schemas';
import type { Query } from '../../data/query';

export type Standing = 'mine' | 'lost' | 'changed' | 'stopped' | 'sent' | 'unknown';

/** What the statement says of money that may have left. */
export type Finding = 'sent' | 'not_sent';

/** Money that a member of staff has taken to send. */
export interface Job {
  /** Observable: it follows the service while a dialog is open. */
  standing: () => Standing;
  release: () => Promise<unknown>;
}

export function seenIn(claim: StaffClaim): Seen {
  const { refund } = claim;
  return refund ? { amount: refund.amount, account: refund.account, memo: refund.memo } : payoutIn(claim);
}

export function payoutIn({ get, payout }: StaffClaim): Seen {
  return {
    amount: get,
    account: payout?.account ?? null,
    holder: payout?.holder ?? null,
    memo: payout?.memo ?? null,
  };
}

/** How a claim stands for the cashier who took it as `taken`. */
export function claimStanding(
  taken: StaffClaim,
  { data: now, error }: Pick<Query<StaffClaim>, 'data' | 'error'>,
): Standing {
  // The news of the cashier's own record can outrun its answer, and cash that is booked must be handed over.
  const recorded = now?.history
    .slice(taken.history.length)
    .some(
      ({ event, actor }) => (event === 'paid_out' || event === 'refunded') && actor === taken.takenBy?.email,
    );
  if (recorded) return 'mine';
  if (!now || now.takenBy?.id !== taken.takenBy?.id || now.status !== taken.status || now.frozen)
    return 'lost';
  if (JSON.stringify(seenIn(now)) !== JSON.stringify(seenIn(taken))) return 'changed';
  if (now.stopped) return 'stopped';
  return error ? 'unknown' : 'mine';
}

interface Row {
  id: number;
  takenBy: TakenBy;
  foundPaid: boolean;
}

/** The same for a row of a list, which is read again first, so that it shows the take. */
export async function rowStanding<R extends Row>(
  list: Query<Page<R>>,
  id: number,
  userId: number | string | undefined,
  isStopped: (row: R) => boolean,
  finding?: Finding,
): Promise<Job['standing']> {
  await list.reload();
  return () => {
    if (list.error) return 'unknown';
    const row = list.data?.results.find((listed) => listed.id === id);
    if (!row || row.takenBy?.id !== userId) return 'lost';
    if (row.foundPaid && finding !== 'not_sent') return 'sent';
    return isStopped(row) ? 'stopped' : 'mine';
  };
}
