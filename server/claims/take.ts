import type { TakenBy } from '#shared/claims/schemas';
import { conflict } from '../refusal';

/** Staff send money from a bank app that the service cannot see, so whoever is about to send it takes the job first. */
interface Takeable {
  takenBy: number | null;
}

export function refuseIfTaken({ takenBy }: Takeable, actorId: number): void {
  if (takenBy === null || takenBy === actorId) return;
  throw conflict('taken', {
    ru: 'Этим уже занимается другой сотрудник',
    en: 'A colleague has already taken this',
  });
}

export function presentTaker({ takenBy, takerEmail }: Takeable & { takerEmail: string | null }): TakenBy {
  return takenBy === null ? null : { id: takenBy, email: takerEmail ?? '' };
}
