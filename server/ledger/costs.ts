import type { Tx } from '../office/transact';

/** `cost` is in hundredths of the base currency, and negative where something is gained or undone. */
export async function addToCosts(tx: Tx, day: string, cost: bigint, bookings = 0): Promise<void> {
  await tx.db
    .insertInto('dailyCosts')
    .values({ day, bookings, cost })
    .onConflict((row) =>
      row.column('day').doUpdateSet((eb) => ({
        bookings: eb('dailyCosts.bookings', '+', bookings),
        cost: eb('dailyCosts.cost', '+', cost),
      })),
    )
    .execute();
}
