import type { Permission } from '../accounts/permissions';
import { claimStatuses, fundedStatuses, openStatuses, unpaidStatuses, type ClaimStatus } from './status';

/** What lets a person act on a claim: owning it, or a permission. */
export type ClaimRight = 'owner' | Permission;

interface ActionRule {
  by: readonly ClaimRight[];
  in: readonly ClaimStatus[];
  /** Open even while another cashier has taken the claim. */
  whileTaken?: true;
  whileFrozen?: true;
}

/** Who may do what to a claim, and when. Each name is the last part of the action's path. */
const rules = {
  'report-paid': { by: ['owner'], in: ['awaiting_payment'], whileTaken: true, whileFrozen: true },
  cancel: { by: ['owner', 'settle-claims'], in: unpaidStatuses },
  accept: { by: ['owner', 'settle-claims'], in: ['needs_decision'] },
  'request-refund': { by: ['owner', 'settle-claims'], in: ['needs_decision', 'verification', 'received'] },
  'refund-account': { by: ['owner'], in: ['refund_due'] },
  'correct-payout': {
    by: ['owner', 'settle-claims'],
    in: [...unpaidStatuses, 'needs_decision', 'verification', 'received'],
  },
  receive: { by: ['settle-claims'], in: claimStatuses, whileFrozen: true },
  take: { by: ['settle-claims'], in: openStatuses },
  release: { by: ['settle-claims'], in: openStatuses, whileFrozen: true },
  'pay-out': { by: ['settle-claims'], in: ['received'] },
  refund: { by: ['settle-claims'], in: ['refund_due'] },
  'void-receipt': { by: ['supervise'], in: fundedStatuses, whileFrozen: true },
  freeze: { by: ['supervise'], in: openStatuses },
  unfreeze: { by: ['supervise'], in: claimStatuses, whileTaken: true, whileFrozen: true },
  bounce: { by: ['supervise'], in: ['completed'] },
  reverse: { by: ['supervise'], in: ['completed'] },
} as const satisfies Record<string, ActionRule>;

export type ClaimAction = keyof typeof rules;
export const claimActions = Object.keys(rules) as [ClaimAction, ...ClaimAction[]];

/** A claim as one person finds it. */
export interface Standing {
  rights: readonly ClaimRight[];
  status: ClaimStatus;
  taken: 'no' | 'by_me' | 'by_another';
  frozen: boolean;
  /** A refund is due, and nobody has said where to. */
  unaddressed?: boolean;
}

export type Obstacle = 'forbidden' | 'wrong_status' | 'claim_taken' | 'claim_frozen';

export function obstacleTo(action: ClaimAction, standing: Standing): Obstacle | null {
  const { rights, status, taken, frozen, unaddressed } = standing;
  const rule: ActionRule = rules[action];
  // A manager frees a claim whose cashier has gone home. Nobody can be sending a refund that has no account.
  const passesTake =
    rule.whileTaken ||
    (action === 'release' && rights.includes('supervise')) ||
    (action === 'refund-account' && unaddressed);
  if (!rule.by.some((right) => rights.includes(right))) return 'forbidden';
  if (!rule.in.includes(status)) return 'wrong_status';
  if (taken === 'by_another' && !passesTake) return 'claim_taken';
  return frozen && !rule.whileFrozen ? 'claim_frozen' : null;
}

function changesNothing(action: ClaimAction, { taken, frozen }: Standing): boolean {
  if (action === 'take') return taken === 'by_me';
  if (action === 'release') return taken === 'no';
  return action === 'unfreeze' && !frozen;
}

export function openActions(standing: Standing): ClaimAction[] {
  return claimActions.filter((action) => !obstacleTo(action, standing) && !changesNothing(action, standing));
}
