import type { ClaimRight } from '../claims/actions';

export const lineStates = ['confirming', 'unexplained', 'explained', 'dropped'] as const;
export type LineState = (typeof lineStates)[number];

export const lineDirections = ['in', 'out'] as const;
export type LineDirection = (typeof lineDirections)[number];

/** Who saw a line: a chain's watcher, a bank's statement, or a program that called `POST /payments/`. */
export const lineSources = ['chain', 'statement', 'api'] as const;
export type LineSource = (typeof lineSources)[number];

/** What a line turned out to be. `earlier` is money that the opening balance already counts. */
export const explanations = [
  'claim',
  'unmatched',
  'payout',
  'refund',
  'withdrawal',
  'owner',
  'transfer',
  'cost',
  'earlier',
] as const;
export type Explanation = (typeof explanations)[number];

/** Why a line that seems to belong somewhere was left to a person. */
export const doubts = [
  'several_fit',
  'other_payer',
  'other_account',
  'other_details',
  'older',
  'claim_taken',
  'claim_ended',
  'not_taken',
  'maybe_recorded',
  'recorded_otherwise',
  'refused',
  'undone',
] as const;
export type Doubt = (typeof doubts)[number];

/** What became of a line after it had entered the books. */
export const alarms = ['dropped', 'changed'] as const;
export type Alarm = (typeof alarms)[number];

/** What speaks for a suggestion, or against it. */
export const clues = [
  'reference',
  'sum',
  'round_sum',
  'near_sum',
  'hint',
  'payer',
  'payee',
  'other_payer',
  'other_account',
  'older',
] as const;
export type Clue = (typeof clues)[number];

export function speaksAgainst(clue: Clue): boolean {
  return clue === 'other_payer' || clue === 'other_account' || clue === 'older';
}

/** What a person can say that a line is. */
export type MeaningName = 'claim' | 'recorded' | 'unmatched' | 'owner' | 'transfer' | 'cost' | 'earlier';

/** A cashier books customers' money. The office's own takes a manager, here as everywhere. */
export function meaningsOpenTo(rights: readonly ClaimRight[], direction: LineDirection): MeaningName[] {
  const customers: MeaningName[] =
    direction === 'in' ? ['claim', 'recorded', 'unmatched'] : ['claim', 'recorded'];
  const own: MeaningName[] =
    direction === 'in' ? ['owner', 'transfer', 'earlier'] : ['owner', 'transfer', 'cost', 'earlier'];
  return [
    ...(rights.includes('settle-claims') ? customers : []),
    ...(rights.includes('keep-books') ? own : []),
  ];
}

export function isCustomers(explanation: Explanation): boolean {
  return ['claim', 'unmatched', 'payout', 'refund'].includes(explanation);
}

/** A cashier may only part a line from a record. To reverse a booking, or to end an alarm, takes a manager. */
export function mayUndo(
  rights: readonly ClaimRight[],
  { explanation, booked, alarm }: { explanation: Explanation | null; booked: boolean; alarm: Alarm | null },
): boolean {
  if (explanation === null) return false;
  if (!isCustomers(explanation)) return rights.includes('keep-books');
  return rights.includes(booked || alarm ? 'supervise' : 'settle-claims');
}
