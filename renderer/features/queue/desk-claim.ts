import type { StaffClaim } from '#shared/claims/schemas';

/** A claim on the cashier's screen, and the way to show what an action made of it. */
export interface DeskClaimProps {
  claim: StaffClaim;
  onChange: (claim: StaffClaim) => void;
}
