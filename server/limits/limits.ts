import { horizon, isPending, later, secondsBetween } from '../clock';
import type { Tx, View } from '../office/transact';
import { Refusal } from '../refusal';

/** At most `max` of something in `seconds`. Counts live in the database, so instances and restarts share them. */
export interface Limit {
  key: string;
  max: number;
  seconds: number;
}

/** Refuses with 429 if the limit is used up. */
export async function checkLimit({ db, now }: View, { key, max, seconds }: Limit): Promise<void> {
  const row = await db.selectFrom('limits').selectAll().where('key', '=', key).limit(1).executeTakeFirst();
  if (!row || row.used < max || !isPending(row.resetsAt, now, seconds)) return;

  const retryAfterSeconds = Math.ceil(secondsBetween(now, row.resetsAt));
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const detail = {
    ru: `Слишком много попыток. Повторите через ${minutes} мин.`,
    en: `Too many attempts. Try again in ${minutes} min.`,
  };
  throw new Refusal(429, 'too_many_requests', detail, { retryAfterSeconds });
}

/** Counts one use, or refuses with 429. */
export async function spendLimit(tx: Tx, limit: Limit): Promise<void> {
  const { key, max, seconds } = limit;
  const { numUpdatedRows } = await tx.db
    .updateTable('limits')
    .set((eb) => ({ used: eb('used', '+', 1) }))
    .where('key', '=', key)
    .where('resetsAt', '>', tx.now)
    .where('resetsAt', '<=', horizon(tx.now, seconds))
    .where('used', '<', max)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) return;

  await checkLimit(tx, limit);
  const window = { used: 1, resetsAt: later(tx.now, seconds) };
  await tx.db
    .insertInto('limits')
    .values({ key, ...window })
    .onConflict((row) => row.column('key').doUpdateSet(window))
    .execute();
}

export async function resetLimit(tx: Tx, { key }: Limit): Promise<void> {
  await tx.db.deleteFrom('limits').where('key', '=', key).execute();
}

export async function forgetSpentLimits(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('limits').where('resetsAt', '<=', tx.now).execute();
}
