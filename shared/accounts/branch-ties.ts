/** Someone on the staff, with the branches that they are tied to. With none named, they work in all. */
export interface Ties {
  branchIds: readonly number[];
}

export const EVERY_BRANCH: Ties = { branchIds: [] };

export function isTied({ branchIds }: Ties): boolean {
  return branchIds.length > 0;
}

/** What has no branch, such as a claim with no cash in it, is within everyone's reach. */
export function reaches(ties: Ties, branchId: number | null): boolean {
  return !isTied(ties) || !branchId || ties.branchIds.includes(branchId);
}
