import { later, secondsBetween, type Time } from '../clock';
import { ONE, prepared, preparedChange } from '../db/prepared';
import type { Tx, View } from '../db/transact';
import { Refusal } from '../refusal';

/** At most `max` of something in `seconds`. Counts live in the database, so instances and restarts share them. */
export interface Limit {
  key: string;
  max: number;
  seconds: number;
}

const limitRow = prepared((db, { key }: Pick<Limit, 'key'>) =>
  db.selectFrom('limits').selectAll().where('key', '=', key).limit(ONE),
);

const startWindow = prepared((db, { key, resetsAt }: { key: string; resetsAt: Time }) =>
  db
    .insertInto('limits')
    .values({ key, used: 1, resetsAt })
    .onConflict((row) => row.column('key').doUpdateSet({ used: 1, resetsAt })),
);

const spendOneMore = preparedChange((db, { key, max, now }: { key: string; max: number; now: Time }) =>
  db
    .updateTable('limits')
    .set((eb) => ({ used: eb('used', '+', ONE) }))
    .where('key', '=', key)
    .where('resetsAt', '>', now)
    .where('used', '<', max),
);

/** Refuses with 429 if the limit is used up. */
export async function checkLimit({ db, now }: View, { key, max }: Limit): Promise<void> {
  const [row] = await limitRow(db, { key });
  if (!row || row.resetsAt <= now || row.used < max) return;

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
  if (await spendOneMore(tx.db, { key, max, now: tx.now })) return;
  await checkLimit(tx, limit);
  await startWindow(tx.db, { key, resetsAt: later(tx.now, seconds) });
}

export async function resetLimit(tx: Tx, { key }: Limit): Promise<void> {
  await tx.db.deleteFrom('limits').where('key', '=', key).execute();
}

export async function forgetSpentLimits(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('limits').where('resetsAt', '<=', tx.now).execute();
}
