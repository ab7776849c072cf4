import type { OfficeKey } from '../sealing/office-key';
import type { ClaimRow } from './tables';

/**
 * What a guest's letter carries in place of the claim's secret. An address can be mistyped, so the key opens
 * the claim only together with its payout account. A payout in cash has no account, and so no key.
 */
export function letterKeyOf(key: OfficeKey, { uuid, userId, payoutAccount }: ClaimRow): string | undefined {
  return userId === null && payoutAccount !== null ? key.digest('claim letter', uuid) : undefined;
}
