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
  'other_sum',
  'claim_taken',
  'claim_ended',
  'maybe_recorded',
  'refused',
  'undone',
] as const;
export type Doubt = (typeof doubts)[number];

/** What became of a line after it had entered the books. */
export const alarms = ['dropped', 'changed'] as const;
export type Alarm = (typeof alarms)[number];
