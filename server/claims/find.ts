import type { Db } from '../db/database';
import { notFound } from '../refusal';
import type { ClaimRow } from './tables';

export const NO_SUCH_CLAIM = { ru: 'Такой заявки нет', en: 'There is no such claim' };

export async function findClaim(db: Db, uuid: string): Promise<ClaimRow> {
  const claim = await db.selectFrom('claims').selectAll().where('uuid', '=', uuid).executeTakeFirst();
  if (!claim) throw notFound(NO_SUCH_CLAIM);
  return claim;
}

/** For a number that the books themselves name, and so must have. */
export function claimNumbered(db: Db, number: number): Promise<ClaimRow> {
  return db.selectFrom('claims').selectAll().where('number', '=', number).executeTakeFirstOrThrow();
}

/** How the ledger and the audit log name a claim. */
export function subjectOf({ number }: Pick<ClaimRow, 'number'>): `claim:${number}` {
  return `claim:${number}`;
}

/** What the customer quotes with the payment. */
export function paymentReferenceOf({ number }: ClaimRow): string {
  return `OB-${number}`;
}
