import { openStatuses } from '#shared/claims/status';
import type { Tx } from '../office/transact';
import { isStopped } from './blocked';
import { flagIfListed } from './payers';
import { notifyOfClaim } from './record';
import type { ClaimRow } from './tables';
import { stopIfListed } from './taking';

/** A taken claim is left with its cashier, who may have sent the money already and must be able to record that. */
export async function screenClaimAgain(tx: Tx, claim: ClaimRow, actorId: number | null): Promise<void> {
  if (claim.takenBy === null) await stopIfListed(tx, claim, actorId);
  else if (await isStopped(tx, claim)) notifyOfClaim(tx, claim);
}

export async function screenAgain(tx: Tx, actorId: number): Promise<void> {
  const { db } = tx;
  const ready = await db
    .selectFrom('claims')
    .selectAll()
    .where('status', 'in', ['received', 'refund_due'])
    .execute();
  for (const claim of ready) await screenClaimAgain(tx, claim, actorId);

  const withPayer = db
    .selectFrom('receipts')
    .selectAll()
    .where((eb) =>
      eb.exists(eb.selectFrom('payers').select('receiptId').whereRef('receiptId', '=', 'receipts.id')),
    );
  const open = db.selectFrom('claims').select('number').where('status', 'in', openStatuses);
  const held = [
    ...(await withPayer.where('state', '=', 'unmatched').execute()),
    ...(await withPayer.where('claimNumber', 'in', open).execute()).filter(
      ({ state }) => state === 'attached',
    ),
  ];
  for (const payment of held) await flagIfListed(tx, payment);
}
