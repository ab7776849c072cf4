import type { Db } from '../db/database';

/** By id: the name that the manager gave, or else the login. */
export async function staffNames(db: Db, ids: (number | null)[]): Promise<Map<number | null, string>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const users = await db
    .selectFrom('users')
    .select(['id', 'email', 'staffName'])
    .where('id', 'in', wanted)
    .execute();
  return new Map(users.map(({ id, email, staffName }) => [id, staffName ?? email]));
}
