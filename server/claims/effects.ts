import type { Tx } from '../db/transact';
import { keepContestEntries } from '../loyalty/contests';
import { keepPromocodeUses } from '../loyalty/promocodes';
import { keepTurnoverAndRewards } from '../loyalty/rewards';
import { queueClaimLetter } from '../mail/outbox';
import { countClaimTakings } from '../office/takings';
import { keepCounts } from './counts';
import type { ClaimRow } from './tables';

/** `before` is null for a claim that has just been placed. */
export type ClaimEffect = (tx: Tx, claim: ClaimRow, before: ClaimRow | null) => Promise<void>;

/**
 * What else happens when a claim takes a new status, in the same transaction. A claim can leave
 * `completed` (a bounce, a reversal) and `expired` or `cancelled` (a late payment), and enter them again.
 */
export const claimEffects: ClaimEffect[] = [
  keepCounts,
  countClaimTakings,
  keepPromocodeUses,
  keepTurnoverAndRewards,
  keepContestEntries,
  queueClaimLetter,
];
