import type { AuditAction } from '#shared/audit/actions';
import type { Time } from '../clock';
import type { Db } from '../db/database';

const CHANGES: AuditAction[] = ['staff.right_set', 'account.manager_appointed', 'account.password_set'];

/**
 * Keeps the rights and passwords that were changed after the backup, as its lost events name them. New staff come
 * along, since the backup's last manager may be among the dismissed. Each change is audited again, so that a
 * second restore keeps it too.
 */
export async function keepAccess(restored: Db, replaced: Db, now: Time): Promise<void> {
  const changes = await restored
    .selectFrom('lostEvents')
    .select(['action', 'subject'])
    .distinct()
    .where('action', 'in', CHANGES)
    .execute();
  for (const { action, subject } of changes) {
    const { email, passwordHash, activated, staff, branchIds, createdAt } = await replaced
      .selectFrom('users')
      .selectAll()
      .where('id', '=', Number(subject.slice('user:'.length)))
      .executeTakeFirstOrThrow();
    const access = { passwordHash, activated, staff, branchIds: JSON.stringify(branchIds) };
    const write = staff
      ? restored
          .insertInto('users')
          .values({ email, createdAt, ...access })
          .onConflict((row) => row.column('email').doUpdateSet(access))
          .returning('id')
      : restored.updateTable('users').set(access).where('email', '=', email).returning('id');
    const user = await write.executeTakeFirst();
    if (!user) continue;
    await restored
      .insertInto('audit')
      .values({ at: now, action, subject: `user:${user.id}`, details: JSON.stringify({ email, staff }) })
      .execute();
  }
}

/** An API key outlasts a restore only if the replaced books show that it has not been revoked since. */
export async function revokeDoubtfulKeys(restored: Db, replaced: Db | undefined, now: Time): Promise<void> {
  const live = await replaced
    ?.selectFrom('apiKeys')
    .select('digest')
    .where('revokedAt', 'is', null)
    .execute();
  await restored
    .updateTable('apiKeys')
    .set({ revokedAt: now })
    .where('revokedAt', 'is', null)
    .where('digest', 'not in', ['', ...(live ?? []).map(({ digest }) => digest)])
    .execute();
}
