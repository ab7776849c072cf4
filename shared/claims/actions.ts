import { claimStatuses, fundedStatuses, openStatuses, unpaidStatuses, type ClaimStatus } from './status';

export type ClaimRole = 'owner' | 'cashier' | 'manager';

interface ActionRule {
  by: readonly ClaimRole[];
  in: readonly ClaimStatus[];
  /** Open even while another cashier has taken the claim. */
  whileTaken?: true;
  whileFrozen?: true;
}

const staff = ['cashier', 'manager'] as const;

/** Who may do what to a claim, and when. Each name is the last part of the action's path. */
const rules = {
  'report-paid': { by: ['owner'], in: ['awaiting_payment'], whileTaken: true, whileFrozen: true },
  cancel: { by: ['owner', ...staff], in: unpaidStatuses },
  accept: { by: ['owner', ...staff], in: ['needs_decision'] },
  'request-refund': { by: ['owner', ...staff], in: ['needs_decision', 'verification', 'received'] },
  'refund-account': { by: ['owner'], in: ['refund_due'] },
  'correct-payout': {
    by: ['owner', ...staff],
    in: [...unpaidStatuses, 'needs_decision', 'verification', 'received'],
  },
  receive: { by: staff, in: claimStatuses, whileFrozen: true },
  take: { by: staff, in: openStatuses },
  release: { by: staff, in: openStatuses, whileFrozen: true },
  'pay-out': { by: staff, in: ['received'] },
  refund: { by: staff, in: ['refund_due'] },
  'void-receipt': { by: ['manager'], in: fundedStatuses, whileFrozen: true },
  freeze: { by: ['manager'], in: openStatuses },
  unfreeze: { by: ['manager'], in: claimStatuses, whileTaken: true, whileFrozen: true },
  bounce: { by: ['manager'], in: ['completed'] },
  reverse: { by: ['manager'], in: ['completed'] },
} as const satisfies Record<string, ActionRule>;

export type ClaimAction = keyof typeof rules;
export const claimActions = Object.keys(rules) as [ClaimAction, ...ClaimAction[]];

/** A claim as one person finds it. */
export interface Standing {
  role: ClaimRole;
  status: ClaimStatus;
  taken: 'no' | 'by_me' | 'by_another';
  frozen: boolean;
  /** A refund is due, and nobody has said where to. */
  unaddressed?: boolean;
}

export type Obstacle = 'forbidden' | 'wrong_status' | 'claim_taken' | 'claim_frozen';

export function obstacleTo(action: ClaimAction, standing: Standing): Obstacle | null {
  const { role, status, taken, frozen, unaddressed } = standing;
  const rule: ActionRule = rules[action];
  // A manager frees a claim whose cashier has gone home. Nobody can be sending a refund that has no account.
  const passesTake =
    rule.whileTaken ||
    (action === 'release' && role === 'manager') ||
    (action === 'refund-account' && unaddressed);
  if (!rule.by.includes(role)) return 'forbidden';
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
