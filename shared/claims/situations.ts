import type { ClaimLetterKind } from '../mail/calls';
import type { ClaimAction } from './actions';
import { eventOf, type Claim, type HistoryEvent } from './schemas';
import { fundedStatuses, type ClaimStatus } from './status';

interface Row {
  /** What the page asks the customer to do. With null it says that they need only wait, or that all is over. */
  asks: 'pay' | 'decide' | 'show_documents' | 'check_details' | 'name_account' | 'visit' | 'contact' | null;
  /** The buttons beside those words. Each is shown while the service allows its action. */
  offers: readonly ClaimAction[];
  /** Goes when the claim comes into the situation, unless it has left it by the time of sending. */
  letter: ClaimLetterKind | null;
}

const table = {
  transfer: { asks: 'pay', offers: ['report-paid', 'cancel'], letter: 'awaiting_payment' },
  bring: { asks: 'visit', offers: ['cancel'], letter: 'awaiting_payment' },
  checking: { asks: null, offers: ['cancel'], letter: null },
  decide: { asks: 'decide', offers: ['accept', 'request-refund'], letter: 'needs_decision' },
  verify: { asks: 'show_documents', offers: [], letter: 'verification' },
  sending: { asks: null, offers: [], letter: null },
  bounced: { asks: 'check_details', offers: ['correct-payout', 'request-refund'], letter: 'bounced' },
  collect: { asks: 'visit', offers: [], letter: 'collect' },
  held: { asks: null, offers: [], letter: null },
  refund_unaddressed: { asks: 'name_account', offers: ['refund-account'], letter: 'refund_unaddressed' },
  refund_addressed: { asks: null, offers: ['refund-account'], letter: null },
  refund_in_cash: { asks: 'visit', offers: [], letter: 'refund_in_cash' },
  completed: { asks: null, offers: [], letter: 'completed' },
  expired: { asks: null, offers: [], letter: 'expired' },
  cancelled: { asks: null, offers: [], letter: 'cancelled' },
  refunded: { asks: null, offers: [], letter: 'refunded' },
  reversed: { asks: 'contact', offers: [], letter: 'reversed' },
  // These two stand beside one of the above: they are about money that came after the claim had ended.
  surplus: { asks: 'contact', offers: [], letter: 'surplus' },
  surplus_returned: { asks: null, offers: [], letter: 'surplus_returned' },
} as const satisfies Record<string, Row>;

export type Situation = keyof typeof table;
export type SurplusSituation = Extract<Situation, `surplus${string}`>;
export type MainSituation = Exclude<Situation, SurplusSituation>;

/** Where a customer can stand. The claim's page and its letters both follow this table. */
export const situations: Record<Situation, Row> = table;

export interface Circumstances {
  status: ClaimStatus;
  frozen: boolean;
  givesCash: boolean;
  getsCash: boolean;
  hasRefundAccount: boolean;
  /** Oldest first. Only a `received` claim's are looked at. */
  events: readonly HistoryEvent[];
}

export function situationIn(claim: Circumstances): MainSituation {
  const { status, events } = claim;
  if (claim.frozen && fundedStatuses.includes(status)) return 'held';
  switch (status) {
    case 'awaiting_payment':
      return claim.givesCash ? 'bring' : 'transfer';
    case 'paid_reported':
      return 'checking';
    case 'needs_decision':
      return 'decide';
    case 'verification':
      return 'verify';
    case 'received':
      if (claim.getsCash) return 'collect';
      return events.lastIndexOf('bounced') > events.lastIndexOf('payout_corrected') ? 'bounced' : 'sending';
    case 'refund_due':
      if (claim.givesCash) return 'refund_in_cash';
      return claim.hasRefundAccount ? 'refund_addressed' : 'refund_unaddressed';
    default:
      return status;
  }
}

export function situationOf({ status, frozen, deposit, payout, refund, history }: Claim): MainSituation {
  return situationIn({
    status,
    frozen,
    givesCash: deposit === null,
    getsCash: payout === null,
    hasRefundAccount: Boolean(refund?.account),
    events: history.map(eventOf),
  });
}

export function surplusSituationOf({ returned }: Claim['surplus'][number]): SurplusSituation {
  return returned ? 'surplus_returned' : 'surplus';
}
