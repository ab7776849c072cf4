import type { AuditSubject } from '#shared/audit/subjects';
import type { TakenBy } from '#shared/claims/schemas';
import type { View } from '../office/transact';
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

/** Whether a manager has said, after a restore, that this money had already left. It outlasts their take. */
export async function wasFoundPaid({ db }: View, subject: AuditSubject): Promise<boolean> {
  const entry = await db
    .selectFrom('audit')
    .select('id')
    .where('subject', '=', subject)
    .where('action', '=', 'backup.found_paid')
    .executeTakeFirst();
  return entry !== undefined;
}
