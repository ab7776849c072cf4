import { lapsedStatuses, unpaidStatuses, type ClaimStatus } from './status';

/** Whether a claim is served at the counter like a walk-in: its customer has all of the cash still to bring. */
export function awaitsCash(claim: { status: ClaimStatus; paysCash: boolean; hasPaid: boolean }): boolean {
  return claim.paysCash && !claim.hasPaid && [...unpaidStatuses, ...lapsedStatuses].includes(claim.status);
}
