import type { ClaimAction } from '#shared/claims/actions';
import type { Claim } from '#shared/claims/schemas';
import { situationOf, situations } from '#shared/claims/situations';

export interface ClaimProps {
  claim: Claim;
  /** Shows the claim as an action's answer has it. */
  onChange: (claim: Claim) => void;
}

/** Staff who open a customer's page get staff actions in `actions`; those are offered only at the desk. */
export function ownerMay({ owned, actions }: Claim, action: ClaimAction): boolean {
  return owned && actions.includes(action);
}

/** Whether the action is open, and is the customer's next step. */
export function isOffered(claim: Claim, action: ClaimAction): boolean {
  return ownerMay(claim, action) && situations[situationOf(claim)].offers.includes(action);
}
