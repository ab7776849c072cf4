import {
  obstacleTo,
  type ClaimAction,
  type ClaimRole,
  type Obstacle,
  type Standing,
} from '#shared/claims/actions';
import type { Localized } from '#shared/i18n/language';
import type { User } from '../http/caller';
import { conflict, forbidden } from '../refusal';
import type { ClaimRow } from './tables';

/** Who acts on a claim. Staff always have an id; a guest has none. */
export interface Actor {
  role: ClaimRole;
  id: number | null;
}

export interface StaffActor extends Actor {
  id: number;
}

/** Who records money: one of the staff or, with no id, the service itself. */
export type Recorder = Pick<Actor, 'id'>;

export function asOwner(user: User | null): Actor {
  return { role: 'owner', id: user?.id ?? null };
}

export function asStaff({ id, staff }: User): StaffActor {
  return { role: staff ?? 'cashier', id };
}

export function standingOf(
  { status, frozen, takenBy, refundAccount }: ClaimRow,
  { role, id }: Actor,
): Standing {
  const holder = role !== 'owner' && takenBy === id ? 'by_me' : 'by_another';
  return {
    role,
    status,
    frozen,
    taken: takenBy === null ? 'no' : holder,
    unaddressed: refundAccount === null,
  };
}

const explanations: Record<Exclude<Obstacle, 'forbidden'>, Localized> = {
  wrong_status: {
    ru: 'В нынешнем статусе заявки это сделать нельзя',
    en: "The claim's status does not allow this",
  },
  claim_taken: { ru: 'Заявкой уже занимается кассир', en: 'A cashier has already taken this claim' },
  claim_frozen: { ru: 'Заявка приостановлена управляющим', en: 'A manager has frozen this claim' },
};

export function requireAction(claim: ClaimRow, action: ClaimAction, actor: Actor): void {
  const obstacle = obstacleTo(action, standingOf(claim, actor));
  if (obstacle === 'forbidden') throw forbidden();
  if (obstacle) throw conflict(obstacle, explanations[obstacle], { claimStatus: claim.status });
}
