import type { Db } from '../db/database';

/** `name+tag@host` is delivered to `name@host`. */
export function mailboxOf(email: string): string {
  return email.replace(/\+[^@]*@/, '@');
}

export async function emailOf(db: Db, userId: number): Promise<string> {
  const user = await db
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return user.email;
}
