import { later, secondsBetween, type Time } from '../clock';
import { ONE, prepared } from '../db/prepared';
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

const setUsed = prepared((db, { key, used }: { key: string; used: number }) =>
  db.updateTable('limits').set({ used }).where('key', '=', key),
);

/** Refuses with 429 if the limit is used up; otherwise says how much of it is used. */
export async function checkLimit({ db, now }: View, { key, max }: Limit): Promise<number> {
  const [row] = await limitRow(db, { key });
  if (!row || row.resetsAt <= now) return 0;
  if (row.used < max) return row.used;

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
  const used = (await checkLimit(tx, limit)) + 1;
  if (used > 1) await setUsed(tx.db, { key: limit.key, used });
  else await startWindow(tx.db, { key: limit.key, resetsAt: later(tx.now, limit.seconds) });
}

export async function resetLimit(tx: Tx, { key }: Limit): Promise<void> {
  await tx.db.deleteFrom('limits').where('key', '=', key).execute();
}

export async function forgetSpentLimits(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('limits').where('resetsAt', '<=', tx.now).execute();
}
