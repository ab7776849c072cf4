export const claimStatuses = [
  'awaiting_payment',
  'paid_reported',
  'needs_decision',
  'verification',
  'received',
  'refund_due',
  'expired',
  'cancelled',
  'completed',
  'refunded',
  'reversed',
] as const;
export type ClaimStatus = (typeof claimStatuses)[number];

/** The payout is held, and no money has come. */
export const unpaidStatuses: readonly ClaimStatus[] = ['awaiting_payment', 'paid_reported'];
/** The customer's money is with the office. */
export const fundedStatuses: readonly ClaimStatus[] = [
  'needs_decision',
  'verification',
  'received',
  'refund_due',
];
export const openStatuses: readonly ClaimStatus[] = [...unpaidStatuses, ...fundedStatuses];
/** Ended with no money; a late payment opens these again. */
export const lapsedStatuses: readonly ClaimStatus[] = ['expired', 'cancelled'];
/** No exchange comes of these. */
export const fruitlessStatuses: readonly ClaimStatus[] = [
  ...lapsedStatuses,
  'refund_due',
  'refunded',
  'reversed',
];

/** Whether a list filtered by this has open claims alone. */
export function isOpenFilter(status: ClaimStatus | 'open' | undefined): boolean {
  return status === 'open' || openStatuses.some((open) => open === status);
}

const transitions: Record<ClaimStatus, readonly ClaimStatus[]> = {
  awaiting_payment: ['paid_reported', 'received', 'needs_decision', 'verification', 'cancelled', 'expired'],
  paid_reported: ['received', 'needs_decision', 'verification', 'cancelled', 'expired'],
  needs_decision: ['received', 'verification', 'refund_due'],
  verification: ['received', 'refund_due'],
  received: ['completed', 'refund_due'],
  refund_due: ['refunded'],
  expired: ['needs_decision'],
  cancelled: ['needs_decision'],
  completed: ['reversed'],
  refunded: [],
  reversed: [],
};

/** The moves that a second payment, a voided payment, a bounced payout and one that was never recorded add. */
const corrections: Partial<Record<ClaimStatus, readonly ClaimStatus[]>> = {
  needs_decision: ['awaiting_payment', 'expired'],
  verification: ['needs_decision', 'awaiting_payment', 'expired'],
  received: ['needs_decision', 'verification', 'awaiting_payment', 'expired'],
  refund_due: ['expired', 'completed'],
  completed: ['received', 'verification'],
};

export function canMove(from: ClaimStatus, to: ClaimStatus): boolean {
  return transitions[from].includes(to) || (corrections[from]?.includes(to) ?? false);
}
