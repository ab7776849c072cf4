import type { ClaimRow } from './tables';

/** In minor units. */
export const MOST_LOWERED = 99n;

type Given = Pick<ClaimRow, 'give' | 'baseValue' | 'earnings'>;

/** The same payout for a slightly different sum, valued as on the day of the claim. The difference is the office's. */
export function withGive(before: Given, give: bigint): Given {
  const baseValue = (before.baseValue * give + before.give / 2n) / before.give;
  return { give, baseValue, earnings: before.earnings + baseValue - before.baseValue };
}

/** One who pays the quoted sum, and not the lowered one, has paid in full. Voiding that payment lowers the sum again. */
export function giveOnReceiving(claim: ClaimRow, received: bigint): Partial<Given> {
  const { give, quotedGive, uniqueGive } = claim;
  if (quotedGive === null || uniqueGive === null || (give !== quotedGive && give !== uniqueGive)) return {};
  return withGive(claim, received === quotedGive ? quotedGive : uniqueGive);
}
