import type { FactorRow } from '../accounts/second-factor';
import type { Db } from '../db/database';

/**
 * Second factors stay as they were just before the restore. The backup's would bring back a lost phone's secret and
 * codes that have been used, and would lack those set up since.
 */
export async function keepSecondFactors(restored: Db, replaced: Db): Promise<void> {
  const factorsIn = (db: Db): Promise<(FactorRow & { email: string })[]> =>
    db
      .selectFrom('secondFactors')
      .innerJoin('users', 'users.id', 'userId')
      .selectAll('secondFactors')
      .select('email')
      .execute();
  const accountIn = (db: Db, email: string): Promise<{ id: number } | undefined> =>
    db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();

  for (const { userId, email } of await factorsIn(restored))
    if (await accountIn(replaced, email))
      await restored.deleteFrom('secondFactors').where('userId', '=', userId).execute();
  for (const { email, ...factor } of await factorsIn(replaced)) {
    const account = await accountIn(restored, email);
    if (account)
      await restored
        .insertInto('secondFactors')
        .values({ ...factor, userId: account.id })
        .execute();
  }
}
