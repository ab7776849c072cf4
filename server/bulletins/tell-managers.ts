import type { Localized } from '#shared/i18n/language';
import type { Db } from '../db/database';
import { staffWhoMay } from '../office/staff';
import type { Tx } from '../office/transact';
import type { BulletinRow } from './tables';

export interface Wording {
  title: Localized;
  /** Whole sentences. They go to mail and Telegram, so no secret or full account number belongs here. */
  text: Localized;
  /** The page of the app where the change can be seen. */
  path: string;
}

export function wordingOf({ wording }: Pick<BulletinRow, 'wording'>): Wording {
  return JSON.parse(wording) as Wording;
}

export function notifyOfBulletins(tx: Tx): void {
  tx.notify({ topic: 'health', key: 'bulletins', to: ['supervise'] });
}

/** Anyone can be given any name, so the address goes with it. */
export async function nameInFull(db: Db, userId: number): Promise<string> {
  const { email, staffName } = await db
    .selectFrom('users')
    .select(['email', 'staffName'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return staffName ? `${staffName} (${email})` : email;
}

async function doneBy({ db }: Tx, actorId: number | null): Promise<Localized> {
  if (actorId === null)
    return { ru: 'Сделано командой на сервере обменника.', en: "Done by a command on the office's server." };
  const name = await nameInFull(db, actorId);
  return { ru: `Кто сделал: ${name}.`, en: `Done by ${name}.` };
}

/**
 * Tells every manager of a sensitive change and who made it: by letter and Telegram where the office has them, and
 * in the app. Whoever made it gets only the letter. `actorId` is null for a command at the server.
 */
export async function tellManagers(
  tx: Tx,
  actorId: number | null,
  { text, ...rest }: Wording,
): Promise<void> {
  const by = await doneBy(tx, actorId);
  await postBulletin(
    tx,
    { ...rest, text: { ru: `${text.ru} ${by.ru}`, en: `${text.en} ${by.en}` } },
    actorId,
  );
}

/** The same, naming nobody: for what the service has found by itself. */
export async function postBulletin(tx: Tx, wording: Wording, actorId: number | null = null): Promise<void> {
  const { id: bulletinId } = await tx.db
    .insertInto('bulletins')
    .values({ at: tx.now, dueAt: tx.now, wording: JSON.stringify(wording) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const managers = await staffWhoMay(tx.db, 'supervise');
  const unread = managers.filter(({ id }) => id !== actorId).map(({ id }) => ({ userId: id, bulletinId }));
  if (unread.length > 0) await tx.db.insertInto('unreadBulletins').values(unread).execute();
  notifyOfBulletins(tx);
}
