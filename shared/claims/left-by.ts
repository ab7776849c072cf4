import type { StaffClaim } from './schemas';

/**
 * Who had the claim ready to send and lost it without letting go themselves: to a manager, a closed shift or the clock.
 * They may have sent the money and not recorded it.
 */
export function leftBy({ history }: Pick<StaffClaim, 'history'>): string | undefined {
  let taker: string | undefined;
  let left: string | undefined;
  for (const { event, status, actor } of history) {
    const sendable = status === 'received' || status === 'refund_due';
    if (event === 'taken') taker = actor;
    if (event === 'released' && sendable && actor !== taker) left = taker;
    if (event === 'paid_out') left = undefined;
  }
  return left;
}
