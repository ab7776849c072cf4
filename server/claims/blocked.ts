import { emailOf } from '../accounts/accounts';
import { findBlock } from '../blocks/blocks';
import type { View } from '../office/transact';
import type { ClaimRow } from './tables';

/** The block list's entry that names the claim's customer or payout account. */
export async function blockOn(view: View, claim: ClaimRow): ReturnType<typeof findBlock> {
  const accountEmail = claim.userId === null ? null : await emailOf(view.db, claim.userId);
  return findBlock(view, [claim.email, accountEmail, claim.payoutAccount]);
}
