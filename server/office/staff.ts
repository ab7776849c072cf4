import { may, type Permission, type Post } from '#shared/accounts/permissions';
import type { Db } from '../db/database';

export async function staffWhoMay(
  db: Db,
  permission: Permission,
): Promise<(Post & { id: number; email: string })[]> {
  const staff = await db
    .selectFrom('users')
    .select(['id', 'email', 'staff', 'branchIds'])
    .where('staff', 'is not', null)
    .execute();
  return staff.filter((person) => may(person, permission));
}
