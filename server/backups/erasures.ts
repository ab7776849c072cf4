import type { Db } from '../db/database';

/**
 * Marks the customers who were erased after the backup, for the service to erase again. An id alone could be
 * somebody else's after an earlier restore, so the record must have been made at the same moment too.
 */
export async function keepErasures(restored: Db, replaced: Db): Promise<void> {
  const erased = await replaced
    .selectFrom('customers')
    .select(['id', 'createdAt'])
    .select((eb) => eb.fn.coalesce('erasureDueSince', 'erasedAt').as('at'))
    .where((eb) => eb('erasedAt', 'is not', null).or('erasureDueSince', 'is not', null))
    .execute();
  for (const { at, ...record } of erased) {
    await restored
      .updateTable('customers')
      .set({ erasureDueSince: at })
      .where((eb) => eb.and(record))
      .where('erasedAt', 'is distinct from', at)
      .execute();
  }
}
