import type { Selectable } from 'kysely';
import { audit } from '../audit/audit';
import { nameInFull, tellManagers } from '../bulletins/tell-managers';
import type { Db } from '../db/database';
import type { Tables } from '../db/tables';
import { staffWhoMay } from '../office/staff';
import type { Tx, View } from '../office/transact';
import { dropCodes } from './codes';
import { endLoginsOf } from './logins';

export type UserRow = Selectable<Tables['users']>;

/** `email` is in lower case, as the `email` schema leaves it. */
export function findAccount({ db }: View, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** One who is tied to no branch, and so can appoint others. */
export async function hasManager({ db }: View): Promise<boolean> {
  return (await staffWhoMay(db, 'manage-staff')).length > 0;
}

export async function tellOfNewManager(tx: Tx, userId: number, actorId: number | null): Promise<void> {
  const name = await nameInFull(tx.db, userId);
  await tellManagers(tx, actorId, {
    title: { ru: 'Новый управляющий', en: 'A new manager' },
    text: { ru: `Права управляющего теперь есть у ${name}.`, en: `${name} now has a manager's rights.` },
    path: '/office/staff',
  });
}

/** Hashing is slow, so call `hashPassword` before the transaction. The address must be free. */
export function createAccount(
  tx: Tx,
  account: Pick<UserRow, 'email' | 'passwordHash' | 'activated' | 'staff'>,
): Promise<UserRow> {
  return tx.db
    .insertInto('users')
    .values({ ...account, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function activate(tx: Tx, userId: number): Promise<void> {
  const confirmed = await tx.db
    .updateTable('users')
    .set({ activated: true })
    .where('id', '=', userId)
    .where('activated', '=', false)
    .returning('email')
    .executeTakeFirst();
  if (confirmed) await tx.hooks.joinAccounts(tx, [confirmed.email]);
  await dropCodes(tx, userId, 'activation');
  tx.notify({ topic: 'account', to: [`user:${userId}`] });
}

/** Ends whatever the old password let in: every login but `keepLoginId`, and the codes for restoring it. */
export async function setPassword(
  tx: Tx,
  userId: number,
  passwordHash: string,
  { actorId, keepLoginId }: { actorId: number | null; keepLoginId?: string },
): Promise<void> {
  await tx.db.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await endLoginsOf(tx, userId, keepLoginId);
  await dropCodes(tx, userId, 'restore');
  await audit(tx, { actorId, action: 'account.password_set', subject: `user:${userId}` });
}

export async function emailOf(db: Db, userId: number): Promise<string> {
  const user = await db
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return user.email;
}
