import type { Db } from '../db/database';

/** 0 while the ledger is empty. */
export async function lastTransactionId(db: Db): Promise<number> {
  const last = db.selectFrom('transactions').select('id').orderBy('id', 'desc').limit(1);
  return (await last.executeTakeFirst())?.id ?? 0;
}
