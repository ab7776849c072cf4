import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import type { StaffClaim } from '#shared/claims/schemas';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { modal } from '../../ui/modal-store';
import { toast } from '../../ui/toast-store';
import { filtersIn } from './queue-filters';
import { t } from './settle-texts';

/**
 * The claim that has waited longest and that nobody has taken, within the queue's direction and branch.
 * Nor the cashier themselves: they may have sent its money, and be waiting for the reference.
 */
async function nextWaiting(filters: string): Promise<string | undefined> {
  const { direction, branchId } = filtersIn(filters);
  const { results } = await call('desk.claims', {
    query: { status: 'open', order: 'waiting', direction, branchId, size: 100 },
  });
  return results.find(({ waitingSince, takenBy }) => waitingSince && !takenBy)?.uuid;
}

/** Cash is left out: it is handed over after it is booked, with the claim still in view. */
function transferRecordedBy({ history, payout, deposit }: StaffClaim): string | undefined {
  const last = history.at(-1);
  return (last?.event === 'paid_out' && payout) || (last?.event === 'refunded' && deposit)
    ? last.actor
    : undefined;
}

/** Once the cashier has settled the claim on the screen by a transfer, opens the next one that waits. For an observer. */
export function useNextClaim(claim: StaffClaim): void {
  const { session, navigate } = useRoot();
  const { search } = useLocation();
  const email = session.user?.email;
  const settled = email !== undefined && transferRecordedBy(claim) === email;
  const covered = modal.isOpen;
  const seenUnsettled = useRef(false);
  useEffect(() => {
    if (!settled) seenUnsettled.current = true;
    if (!settled || covered || !seenUnsettled.current) return undefined;
    seenUnsettled.current = false;
    let wanted = true;
    nextWaiting(search)
      .then(async (uuid) => {
        if (!uuid || !wanted) return;
        toast.success(t.settled(claim.number));
        await navigate(`/desk/claims/${uuid}${search}`);
      })
      .catch(toast.failure);
    return () => void (wanted = false);
  }, [settled, covered, search, claim.number, navigate]);
}
