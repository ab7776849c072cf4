import { permissionsOf, type Permission } from '#shared/accounts/permissions';
import {
  obstacleTo,
  type ClaimAction,
  type ClaimRight,
  type Obstacle,
  type Standing,
} from '#shared/claims/actions';
import type { Localized } from '#shared/i18n/language';
import type { User } from '../http/caller';
import { conflict, forbidden } from '../refusal';
import type { ClaimRow } from './tables';

/** Who acts on a claim. Staff always have an id; a guest has none. */
export interface Actor {
  rights: readonly ClaimRight[];
  id: number | null;
}

export interface StaffActor extends Actor {
  id: number;
}

/** Who records money: one of the staff or, with no id, the service itself. */
export type Recorder = Pick<Actor, 'id'>;

export function asOwner(user: User | null): Actor {
  return { rights: ['owner'], id: user?.id ?? null };
}

export function isOwner({ rights }: Actor): boolean {
  return rights.includes('owner');
}

export function asStaff(user: User): StaffActor {
  return { rights: permissionsOf(user), id: user.id };
}

/** For a step that the service takes in the name of someone who has already allowed it. */
export function onBehalfOf(id: number, permission: Permission): StaffActor {
  return { rights: [permission], id };
}

export function standingOf({ status, frozen, takenBy, refundAccount }: ClaimRow, actor: Actor): Standing {
  const holder = !isOwner(actor) && takenBy === actor.id ? 'by_me' : 'by_another';
  return {
    rights: actor.rights,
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
