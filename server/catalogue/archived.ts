import { audit } from '../audit/audit';
import type { Tx } from '../office/transact';

/** What is archived stays in the books and the history, and takes no new work. */
export type Archivable = { kind: 'currency'; key: string } | { kind: 'branch' | 'till'; key: number };

export function working<Row extends { archived: boolean }>(rows: Iterable<Row>): Row[] {
  return [...rows].filter(({ archived }) => !archived);
}

async function mark({ db }: Tx, { kind, key }: Archivable, archived: boolean): Promise<boolean> {
  const update =
    kind === 'currency'
      ? db
          .updateTable('currencies')
          .set({ archived })
          .where('code', '=', key)
          .where('archived', '=', !archived)
      : db
          .updateTable(kind === 'branch' ? 'branches' : 'tills')
          .set({ archived })
          .where('id', '=', key)
          .where('archived', '=', !archived);
  return (await update.executeTakeFirst()).numUpdatedRows > 0n;
}

/** Whether it may be archived is the caller's check. A repeat changes nothing. */
export async function setArchived(
  tx: Tx,
  thing: Archivable,
  archived: boolean,
  actorId: number | null,
): Promise<void> {
  if (!(await mark(tx, thing, archived))) return;
  await audit(tx, {
    actorId,
    action: `${thing.kind}.${archived ? 'archived' : 'brought_back'}`,
    subject: thing.kind === 'currency' ? `currency:${thing.key}` : `${thing.kind}:${thing.key}`,
  });
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
  tx.notify({ topic: 'till', to: ['staff'] });
}

/** A late payment or a reversal always books. The currency and branch come back with it, so no money is ever out of sight. */
export async function bringBackFor(tx: Tx, pool: { currency: string; branchId: number }): Promise<void> {
  const { currencies, branches } = tx.office;
  if (currencies.get(pool.currency)?.archived)
    await setArchived(tx, { kind: 'currency', key: pool.currency }, false, null);
  if (branches.some(({ id, archived }) => archived && id === pool.branchId))
    await setArchived(tx, { kind: 'branch', key: pool.branchId }, false, null);
}
