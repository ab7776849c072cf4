import type { ClaimAction } from '#shared/claims/actions';
import type { ClaimEvent } from '#shared/claims/schemas';
import type { Tx } from '../office/transact';
import type { Actor } from './actor';
import { claimFor } from './read';
import { record } from './record';
import type { ClaimRow } from './tables';

/** The actions that touch no money themselves. */
const steps = {
  'report-paid': { event: 'reported_paid', changes: { status: 'paid_reported' } },
  cancel: { event: 'cancelled', changes: { status: 'cancelled' } },
  freeze: { event: 'frozen', changes: { frozen: true } },
  unfreeze: { event: 'unfrozen', changes: { frozen: false } },
} satisfies Partial<Record<ClaimAction, { event: ClaimEvent; changes: Partial<ClaimRow> }>>;

export async function takeStep(
  tx: Tx,
  uuid: string,
  actor: Actor,
  action: keyof typeof steps,
  note?: string,
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, action, actor);
  const { event, changes } = steps[action];
  return record(tx, claim, { event, actorId: actor.id, note }, changes);
}
