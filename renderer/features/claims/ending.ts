import { openStatuses, type ClaimStatus } from '#shared/claims/status';

/** The page at which a claim in this status ends; none while it is open. */
export function endingOf(status: ClaimStatus): '/claim/success' | '/claim/fail' | undefined {
  if (openStatuses.includes(status)) return undefined;
  return status === 'completed' ? '/claim/success' : '/claim/fail';
}
