import type { Claim, SavedOrder } from './schemas';

export interface LeftBy {
  email: string;
  /** When they first took it. */
  since: string;
  /** What they may have sent is the refund, not the payout. */
  refunding: boolean;
}

type History = Pick<Claim, 'history'> & Record<'payout' | 'deposit', unknown> & { order?: SavedOrder };

/** "Already paid", after a restore, unfreezes a claim with no reason given and takes it in the same moment. */
function isRestoreCheck(line: Claim['history'][number] | undefined, takenAt: string): boolean {
  return line?.event === 'unfrozen' && !line.note && line.at === takenAt;
}

/**
 * Who had a transfer ready to send and lost the claim without letting go themselves: to a manager, a closed shift or
 * the clock. They may have sent it and recorded nothing. A manager who has found a restored claim already paid counts
 * too, as does one who saved it as a payment order. The doubt stands until a payout or a refund is recorded, whatever else
 * becomes of the claim.
 */
export function leftBy({ history, payout, deposit, order }: History): LeftBy | undefined {
  let taker: Omit<LeftBy, 'refunding'> | undefined;
  let left: LeftBy | undefined;
  for (const [index, { event, status, actor, at }] of history.entries()) {
    const sendable = (status === 'received' && payout) || (status === 'refund_due' && deposit);
    if (event === 'taken' && actor && actor !== taker?.email) taker = { email: actor, since: at };
    const lost = event === 'released' && sendable && actor !== taker?.email;
    const foundPaid = event === 'taken' && isRestoreCheck(history[index - 1], at);
    if (taker && (lost || foundPaid)) left ??= { ...taker, refunding: status === 'refund_due' };
    if (event === 'released') taker = undefined;
    if (event === 'paid_out' || event === 'refunded') [taker, left] = [undefined, undefined];
  }
  return left ?? (order && { email: order.email, since: order.at, refunding: false });
}
